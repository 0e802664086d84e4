//! Bad usage and bad input end with a clear message and exit code 2.

use crate::{PLAIN_PROFILE, Ran, Sandbox};

#[test]
fn a_missing_compiler_is_named() {
    let sandbox = Sandbox::new();
    sandbox.lanefuzz("run mve --toolchain 99").exits(2).says("toolchain `99`");
    sandbox.write("empty/notes", "");
    sandbox.lanefuzz("run mve --toolchain empty").exits(2).says("no clang or llc in empty");
    sandbox.lanefuzz("run mve --toolchain empty/notes").exits(2).says("cannot run");
    for command in ["run", "doctor"] {
        Ran::of(sandbox.command(env!("CARGO_BIN_EXE_lanefuzz")).arg(command).env("PATH", ""))
            .exits(2)
            .says("no clang or llc was found");
    }
}

#[test]
fn flags_and_cpus_that_the_compiler_lacks_are_named() {
    let sandbox = Sandbox::new();
    sandbox.lanefuzz("run mve -- -fno-such-flag").exits(2).says("-fno-such-flag");
    sandbox.lanefuzz("run mve -- -mcpu=cortex-m4").exits(2).says("do not enable MVE");
    sandbox
        .lanefuzz("run mve --transform nothing")
        .exits(2)
        .says("unknown transform `nothing`")
        .says("tail-predication");
    sandbox
        .write("flag.toml", format!("{PLAIN_PROFILE}[[transform]]\nname = 'mine'\nflags = ['-arm-no-such-option']\n"));
    sandbox.lanefuzz("run flag.toml").exits(2).says("lacks the transform mine").says("-arm-no-such-option");
    let cpu = "[[cpu]]\nname = 'm99'\nllc = ['-mtriple=thumbv8.1m.main-none-eabihf', '-mcpu=cortex-m99']\nfeatures = { floats = [], vector_bits = [128] }\n";
    sandbox.write("cpu.toml", format!("{PLAIN_PROFILE}{cpu}"));
    sandbox.lanefuzz("run cpu.toml").exits(2).says("'cortex-m99' is not a recognized processor");
}

#[test]
fn a_bad_profile_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    let faults = [
        (PLAIN_PROFILE.replace("mve", "x86"), "line 1: unknown target `x86`"),
        (PLAIN_PROFILE.replace("branches", "trees"), "line 2: unknown variant `trees`"),
        (PLAIN_PROFILE.replace("\"ir\"", "ir"), "line 3"),
        (PLAIN_PROFILE.replace("cortex-m55", "z80"), "line 4: unknown cpu `z80`"),
        (PLAIN_PROFILE.replace("hardware-loops", "hardware"), "line 5: unknown transform `hardware`"),
        (format!("{PLAIN_PROFILE}levels = ['-Os']"), "line 6: a level must be one of"),
        (format!("{PLAIN_PROFILE}weight = 0"), "line 6: a weight must be"),
        (format!("{PLAIN_PROFILE}batch_size = 0"), "line 6: a batch must have"),
        (format!("{PLAIN_PROFILE}\n\ncolour = 1"), "line 8: unknown field `colour`"),
        (String::new(), "missing field `target`"),
    ];
    for (profile, message) in faults {
        sandbox.write("bad.toml", profile);
        sandbox.lanefuzz("run bad.toml").exits(2).says("bad.toml").says(message);
    }
    sandbox.lanefuzz("run absent.toml").exits(2).says("cannot read absent.toml");
    sandbox.lanefuzz("run neon").exits(2).says("`neon` is not a profile").says("mve-ir");
}

#[test]
fn an_unwritable_folder_is_refused_before_any_fuzzing() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    for command in ["run mve-ir", "gen mve-ir"] {
        sandbox.lanefuzz(&format!("{command} --out file/findings")).exits(2).says("cannot write in file/findings");
    }
}

#[test]
fn numbers_out_of_range_are_refused() {
    let sandbox = Sandbox::new();
    for options in
        ["--jobs 0", "--cases 0", "--shard 4/4", "--shard 1", "--time soon", "--stop-after 0", "--vector-bits 192"]
    {
        sandbox.lanefuzz(&format!("run sve {options}")).exits(2).says(options.rsplit(' ').next().unwrap());
    }
}

#[test]
fn a_command_that_is_given_an_id_asks_for_the_folder() {
    for command in ["bisect", "explain", "export", "reduce", "promote"] {
        let ran = Sandbox::new().lanefuzz(&format!("{command} aa79fe")).exits(2);
        ran.says("cannot read aa79fe").says("give its folder, such as findings/ID");
    }
}

//! Kernels for waves, from generation to a stored finding.

use std::fs;

use serde_json::Value;

use crate::{Sandbox, program, text};

/// Adds the lane's number to its word.
const KERNEL: &str = "declare i32 @llvm.amdgcn.workitem.id.x()
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %word = load i32, ptr addrspace(1) %own
  %sum = add i32 %word, %lane
  store i32 %sum, ptr addrspace(1) %own
  ret void
}
";

/// The first finding of a run on an llc whose assembly goes through an awk script.
fn planted(script: &str, programs: &str, cpu: &str) -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    let script = format!("{}/tests/amdgpu/{script}.awk", env!("CARGO_MANIFEST_DIR"));
    let body = format!(
        r#""$real" "$@" || exit
[ "$output" = /dev/null ] || {{ awk -f '{script}' "$output" >"$output.new" && mv "$output.new" "$output"; }}"#
    );
    sandbox.wrapper("odd", "llc", &body);
    let profile =
        format!("target = 'amdgpu'\nprograms = '{programs}'\nlanguage = 'ir'\ncpus = ['{cpu}']\nflipped_percent = 0");
    sandbox.write("own.toml", profile);
    let options = format!("--baseline {} --seed 1 --cases 900 --stop-after 1 --jobs 1 --json", program("llc"));
    let finding = sandbox.lanefuzz(&format!("run own.toml --toolchain ./odd {options}")).exits(1).findings().remove(0);
    assert_eq!(finding["kind"], "wrong-value");

    // The stored source shows the fault by itself, in the lane that the finding names.
    let ran = sandbox.evaluate(finding["command"].as_array().unwrap(), text(&finding["source"]), "--target amdgpu");
    assert_eq!(ran.stdout.lines().nth(finding["lane"].as_u64().unwrap() as usize), finding["actual"].as_str());
    assert_ne!(finding["actual"], finding["expected"]);
    (sandbox, finding)
}

#[test]
fn the_wrong_half_of_a_constant_is_found_and_reduced() {
    let (sandbox, finding) = planted("low-half", "wave-idioms", "gfx90a");
    let source = sandbox.read(text(&finding["source"]));
    assert!(source.contains("i64") && source.lines().filter(|line| line.starts_with("  %")).count() <= 9, "{source}");

    // Of the buffer's hundreds of words, one lane reads a few.
    let folder = format!("findings/{}", text(&finding["id"]));
    let explained = sandbox.lanefuzz(&format!("explain {folder} --toolchain ./odd --json")).exits(1).json();
    let words = explained["input"].as_array().unwrap();
    assert!(words.len() == 2 && text(&words[0]["name"]).starts_with("buffer["), "{}", explained["input"]);
}

#[test]
fn a_lane_mask_that_is_taken_for_a_value_is_found() {
    let (_, finding) = planted("shared-mask", "wave-branches", "gfx1100");
    assert!(text(&finding["needs"]).contains("loop"), "{finding}");
}

#[test]
fn a_compiler_that_declares_too_few_registers_is_caught() {
    let sandbox = Sandbox::new();
    sandbox.write("own.ll", KERNEL);
    let lowers = r#"[ ! -f "$output" ] || sed -i 's/next_free_vgpr .*/next_free_vgpr 1/' "$output""#;
    sandbox.wrapper("odd", "llc", &format!(r#""$real" "$@" || exit; {lowers}"#));
    let check = "check own.ll --target amdgpu --expect 0x9e3779b2 --lane 1";
    sandbox.lanefuzz(&format!("{check} --toolchain ./odd")).exits(1).says("uses a VGPR that .amdhsa_next_free_vgpr");
}

#[test]
fn the_compiler_says_what_size_of_wave_the_flags_give() {
    let sandbox = Sandbox::new();
    // Several releases lack this macro.
    sandbox.wrapper(
        "odd",
        "clang",
        r#""$real" "$@" || exit; [ ! -f "$output" ] || sed -i /WAVEFRONT_SIZE/d "$output""#,
    );
    for size in ["-mwavefrontsize64", "-mwavefrontsize64 -mno-wavefrontsize64"] {
        let flags = format!("--target=amdgcn-amd-amdhsa -mcpu=gfx1100 {size} -nogpulib -O2");
        let run = format!("run amdgpu-idioms --toolchain ./odd --seed 1 --cases 8 --no-reduce --json -- {flags}");
        let result = sandbox.lanefuzz(&run).json();
        assert_eq!((&result["cases"], &result["unsupported"]), (&8.into(), &0.into()), "{size}");
        // LLVM 19 gets one of them wrong.
        assert!(result["failed"].as_u64().unwrap() <= 1, "{result}");
    }
}

#[test]
fn the_reference_agrees_with_lli() {
    // The last two numbers are the cases that LLVM 19 cannot compile, and those that it gets wrong. LLVM 22 does better.
    for (profile, cases, without_code, wrong) in
        [("amdgpu-idioms", 96, 0, 2), ("amdgpu-branches", 96, 0, 0), ("amdgpu-calls", 24, 1, 4)]
    {
        let result =
            Sandbox::new().lanefuzz(&format!("crosscheck {profile} --seed 1 --cases {cases} --json")).exits(0).json();
        assert!(result["compared"].as_u64() >= Some(cases - without_code) && result["unsupported"] == 0, "{result}");
        assert!(result["differ_from_reference"].as_u64().unwrap() <= wrong, "{result}");
    }
}

#[test]
fn machine_programs_are_valid_and_mean_what_the_reference_says() {
    for cpu in ["gfx90a", "gfx1100"] {
        let sandbox = Sandbox::new();
        // Without the optional passes there is little that a release could get wrong.
        let flags = "['-start-after=finalize-isel', '-opt-bisect-limit=0', '-verify-machineinstrs']";
        let profile =
            format!("target = 'amdgpu'\nprograms = 'machine-instructions'\nlanguage = 'mir'\ncpus = ['{cpu}']");
        sandbox
            .write("own.toml", format!("{profile}\nflags = {flags}\ntransforms = ['peephole']\nflipped_percent = 0"));
        assert_eq!(sandbox.lanefuzz("run own.toml --seed 1 --cases 300 --json").exits(0).json()["unsupported"], 0);
    }
}

#[test]
fn standalone_sources_leave_their_checksums() {
    for profile in ["amdgpu-idioms", "amdgpu-branches", "amdgpu-mir", "amdgpu-calls"] {
        let sandbox = Sandbox::new();
        let generated =
            sandbox.lanefuzz(&format!("gen {profile} --seed 2 --cases 4 --out cases --json")).exits(0).json();
        let is_right = |record: &&Value| {
            let flags = record["flags"].as_array().unwrap().iter().map(text).collect::<Vec<_>>().join(" ");
            let (source, expected) = (text(&record["source"]), text(&record["lanes"][9]));
            sandbox.lanefuzz(&format!("check {source} --expect {expected} --lane 9 -- {flags}")).code == 0
        };
        assert_eq!(generated["sources"].as_array().unwrap().iter().filter(is_right).count(), 4, "{profile}");
    }
}

#[test]
fn check_judges_the_lane_that_it_is_given() {
    let sandbox = Sandbox::new();
    sandbox.write("own.ll", KERNEL);
    sandbox.lanefuzz("check own.ll --target amdgpu --expect 0x9e3779b2 --lane 1").exits(0);
    sandbox.lanefuzz("check own.ll --target amdgpu --expect 0 --lane 64").exits(2).says("no lane 64");
    let finding =
        sandbox.lanefuzz("check own.ll --target amdgpu --expect 7 --lane 2 --json").exits(1).findings().remove(0);
    assert_eq!((&finding["lane"], &finding["actual"]), (&2.into(), &"0x3c6ef364".into()));
}

#[test]
fn a_sum_with_zero_is_not_explained_as_a_copy() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "own.ll",
        KERNEL.replace("%sum = add i32 %word,", "%wrong = xor i32 %word, 21\n  %sum = add i32 %wrong,"),
    );
    sandbox.wrapper("odd", "llc", r#""$real" "$@" || exit; [ ! -f "$output" ] || sed -i 's/, 21\b/, 22/' "$output""#);
    let check = "check own.ll --toolchain ./odd --expect 21 --out findings --json -- -mtriple=amdgcn-amd-amdhsa";
    let found = sandbox.lanefuzz(&format!("{check} -mcpu=gfx90a -O0")).exits(1).findings();
    let ran = sandbox.lanefuzz(&format!("explain findings/{} --toolchain ./odd --json", text(&found[0]["id"])));
    let trail = ran.exits(1).json()["trail"].as_array().unwrap().clone();
    let sum = trail.iter().find(|it| text(&it["line"]["text"]).contains("_u32 "));
    assert!(sum.is_some_and(|it| text(&it["effect"]).starts_with("puts 0x00000016 in lane 0 of v")), "{trail:?}");
}

#[test]
fn functions_that_an_error_names_are_split_off_together() {
    let sandbox = Sandbox::new();
    let body = r#"echo "$(grep -c '^define' "$source")" >>sizes
names=$(awk -F '[@(]' '/^define/ { name = $2 } / = mul / && name { print name; name = "" }' "$source")
[ -n "$names" ] || exec "$real" "$@"
printf 'error: <unknown>:0:0: in function %s void (ptr): illegal VGPR to SGPR copy\n' $names >&2
exit 1"#;
    sandbox.wrapper("odd", "llc", body);
    sandbox.write("own.toml", "target = 'amdgpu'\nprograms = 'wave-idioms'\nlanguage = 'ir'\nflipped_percent = 0");
    let result =
        sandbox.lanefuzz("run own.toml --toolchain ./odd --seed 1 --cases 96 --no-reduce --json").exits(1).json();
    let batches = sandbox.read("sizes").lines().filter(|size| size.parse::<u32>().unwrap() > 8).count();
    assert!(result["failed"] == 23 && batches == 2, "{batches} {result}");
}

#[test]
fn a_toolchain_without_the_wave_transform_says_so() {
    let sandbox = Sandbox::new();
    sandbox.lanefuzz("run amdgpu-wave-transform").exits(2).says("this toolchain lacks the transform");
    assert_eq!(fs::read_dir(sandbox.path("findings")).map_or(0, Iterator::count), 0);
}

#[test]
fn a_profile_cannot_ask_a_target_for_programs_that_it_lacks() {
    let sandbox = Sandbox::new();
    for (target, programs, language) in
        [("amdgpu", "vector-loops", "ir"), ("amdgpu", "calls", "c"), ("mve", "wave-idioms", "ir")]
    {
        sandbox.write("own.toml", format!("target = '{target}'\nprograms = '{programs}'\nlanguage = '{language}'"));
        sandbox.lanefuzz("run own.toml").exits(2).says("line 2").says("has no such programs");
    }
}

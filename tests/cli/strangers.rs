//! A finding that someone else has written runs no program of theirs, and reads and writes no file of the user's.

use std::{fs, os::unix::fs::symlink};

use lanefuzz::finding::{Finding, corpus};

use crate::{PLAIN_PROFILE, Ran, Sandbox, program, text};

const SECRET: &str = "the_users_secret";
const C_SOURCE: &str = "volatile unsigned a = 300, b = 7;\nunsigned run(void) { return a + b; }\n";

impl Sandbox {
    /// Runs lanefuzz as a user who has named no compiler and stored no finding.
    fn as_other_user(&self, line: &str) -> Ran {
        let mut command = self.command(env!("CARGO_BIN_EXE_lanefuzz"));
        let state = tempfile::tempdir().unwrap();
        Ran::of(command.env("XDG_STATE_HOME", state.path()).args(shlex::split(line).unwrap()))
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        assert!(self.read(file).contains(old), "no {old} in {file}");
        self.write(file, self.read(file).replace(old, new));
    }

    /// The folder of a finding in `source`, which every compiler has, since its expected value is wrong.
    fn with_c_finding(&self, source: &str, flags: &str) -> String {
        self.write("project/sum.c", source);
        let options = "--target mve --expect 5 --transform machine-sink --out findings --json";
        let found = self.lanefuzz(&format!("check project/sum.c {options} -- {flags}")).exits(1).findings();
        format!("findings/{}", text(&found[0]["id"]))
    }
}

#[test]
fn only_a_compiler_that_the_user_has_named_is_run() {
    let (sandbox, folder) = Sandbox::with_finding();
    sandbox.lanefuzz(&format!("explain {folder}")).exits(1);
    let record = format!("{folder}/finding.toml");
    sandbox.wrapper(&format!("{folder}/llc"), "llc", r#"touch ran; exec "$real" "$@""#);
    sandbox.edit(&record, "/bad\"", &format!("/{folder}/llc\""));
    for command in ["explain", "bisect", "export", "reduce"] {
        sandbox.lanefuzz(&format!("{command} {folder}")).exits(3).says("is not run");
    }
    sandbox.lanefuzz(&format!("promote {folder}")).says("is not run");
    sandbox.lanefuzz("triage --gather --html report").exits(1).says("is not run");
    sandbox.lanefuzz(&format!("triage --finding {folder}")).says("compile     llc -m");
    assert!(!sandbox.path("ran").exists());

    // Nor is a program on PATH that is no compiler.
    sandbox.wrapper("bin/tool", "llc", "touch ran");
    sandbox.edit(&record, &sandbox.path(format!("{folder}/llc")).display().to_string(), "tool");
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    Ran::of(sandbox.command(env!("CARGO_BIN_EXE_lanefuzz")).env("PATH", path).args(["explain", &folder])).exits(0);
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn a_state_folder_that_cannot_be_written_fails_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(".state", "a file");
    sandbox.write("plain.toml", PLAIN_PROFILE);
    sandbox.llc("good", "LLVM version 30.1.0", "");
    sandbox.lanefuzz("run plain.toml --toolchain ./good --seed 1 --cases 4 --jobs 1").exits(0);
}

#[test]
fn a_flag_that_writes_is_refused_by_every_command_wherever_it_is_recorded() {
    let (sandbox, folder) = Sandbox::with_finding();
    sandbox.write("plain.toml", PLAIN_PROFILE);
    let (record, flag) = (format!("{folder}/finding.toml"), "-pass-remarks-output=written");
    let original = sandbox.read(&record);
    for key in ["\nflags = [", "\noff_flags = [", "/bad\", "] {
        sandbox.write(&record, &original);
        sandbox.edit(&record, key, &format!("{key}\"{flag}\", "));
        for command in ["explain", "bisect", "export", "reduce", "promote", "replay"] {
            sandbox.lanefuzz(&format!("{command} {folder} --toolchain ./bad")).exits(2).says(flag);
        }
        sandbox.lanefuzz("run plain.toml --toolchain ./good --seed 1 --cases 4 --jobs 1").exits(0).says(flag);
        let listed = sandbox.lanefuzz(&format!("triage --gather --html report --finding {folder}")).exits(1).says(flag);
        assert!(!listed.stdout.contains("-o case.s") && !sandbox.path("written").exists());
    }
}

#[test]
fn every_entry_of_the_corpus_is_safe_to_compile() {
    for entry in corpus::built_in() {
        assert_eq!(entry.check_safety().map_err(|hazard| hazard.to_string()), Ok(()), "{}", entry.id);
    }
}

#[test]
fn a_projects_headers_are_read_for_anyone_and_other_files_only_for_its_owner() {
    let sandbox = Sandbox::new();
    sandbox.write("project/beside.h", "#include \"../include/types.h\"\n");
    sandbox.write("include/types.h", "#include <stdint.h>\n");
    let source = format!("#include \"beside.h\"\n#include <types.h>\n{C_SOURCE}");
    let folder = sandbox.with_c_finding(&source, "-Iinclude '-DSIZE=(1+2)' --sysroot=none -ffreestanding");
    sandbox.as_other_user(&format!("replay {folder} --json")).exits(0).says("known failure 1");

    let folder = sandbox.with_c_finding(C_SOURCE, "-include include/types.h -ffreestanding");
    sandbox.lanefuzz(&format!("bisect {folder} --toolchain {}", program("clang"))).exits(1);
    sandbox.lanefuzz(&format!("explain {folder}")).exits(1);
    sandbox.as_other_user(&format!("explain {folder}")).exits(2).says("`-include`");
    sandbox.edit(&format!("{folder}/case.c"), "300", "301");
    sandbox.lanefuzz(&format!("explain {folder}")).exits(2).says("`-include`");
}

#[test]
fn a_source_brings_no_file_into_a_report() {
    let sandbox = Sandbox::new();
    let folder = sandbox.with_c_finding(C_SOURCE, "-O2");
    sandbox.write("private/key.h", format!("int {SECRET}(void) {{ return 1; }}\n"));
    let key = sandbox.path("private/key.h").display().to_string();
    let sources = [
        (format!("#include \"{key}\""), "private/key.h"),
        (format!("#define KEY \"{key}\"\n#/**/inc\\\nlude KEY"), "private/key.h"),
        (format!("#include <../../../../../../../../..{key}>"), "private/key.h"),
        (format!("__asm__(\".inc\" \"bin \\\"{key}\\\"\");"), "`.incbin`"),
        (format!("__asm__(\".irp x,bin\\n.inc\\\\x \\\"{key}\\\"\\n.endr\");"), "`.irp`"),
    ];
    for (start, message) in sources {
        sandbox.write(&format!("{folder}/case.c"), format!("{start}\n{C_SOURCE}"));
        let ran = sandbox.lanefuzz(&format!("explain {folder} --json")).says(message);
        assert!(ran.code >= 2 && !ran.stdout.contains(SECRET), "{start}");
    }

    let (sandbox, folder) = Sandbox::with_finding();
    let source = format!("{folder}/case.ll");
    sandbox.write(&source, format!("module asm \"\\2Eincbin \\22{key}\\22\"\n{}", sandbox.read(&source)));
    sandbox.lanefuzz(&format!("export {folder}")).exits(3).says("`.incbin`");
}

#[test]
fn no_link_or_pipe_in_a_finding_is_opened() {
    let (sandbox, folder) = Sandbox::with_finding();
    sandbox.write("private/report.md", SECRET);
    let link = |name: &str, target: &str| {
        _ = fs::remove_file(sandbox.path(name));
        fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
        symlink(sandbox.path(target), sandbox.path(name)).unwrap();
    };
    let export = format!("export {folder} --good ./good");
    link(&format!("{folder}/export"), "private");
    sandbox.lanefuzz(&export).exits(2).says("symbolic link");
    fs::remove_file(sandbox.path(format!("{folder}/export"))).unwrap();
    for name in ["export/report.md", "export/confirm.sh", "notes.txt"] {
        link(&format!("{folder}/{name}"), "private/report.md");
    }
    sandbox.lanefuzz(&export).exits(0);
    link("report/index.html", "private/report.md");
    sandbox.triage("--html report --out merged").exits(1);
    assert!(!sandbox.path(folder.replace("findings", "merged")).join("notes.txt").exists());

    link(&format!("{folder}/unreduced"), "private");
    let finding = Finding::read(&sandbox.path(&folder)).unwrap();
    assert!(Finding::reduce_in(&sandbox.path(&folder), finding).unwrap_err().to_string().contains("symbolic link"));
    assert_eq!(sandbox.read("private/report.md"), SECRET);
    assert_eq!(fs::read_dir(sandbox.path("private")).unwrap().count(), 1);

    link(&format!("{folder}/case.ll"), "private/report.md");
    assert!(sandbox.triage("--out again --json").exits(3).says("symbolic link").findings().is_empty());
    fs::remove_file(sandbox.path(format!("{folder}/case.ll"))).unwrap();
    Ran::of(sandbox.command("mkfifo").args([&format!("{folder}/case.ll"), "findings/.campaign.json"])).exits(0);
    sandbox.write("plain.toml", PLAIN_PROFILE);
    let run = "run plain.toml --toolchain ./good --seed 1 --cases 4 --jobs 1";
    sandbox.lanefuzz(run).exits(0).says("not an ordinary file");
}

#[test]
fn an_id_cannot_lead_out_of_a_store() {
    let (sandbox, folder) = Sandbox::with_finding();
    let finding = Finding::read(&sandbox.path(folder)).unwrap();
    let absolute = sandbox.path("up").display().to_string();
    sandbox.store("small", ["../up", &absolute].map(|id| Finding { id: id.into(), ..finding.clone() }));
    assert!(sandbox.path("small/___up").exists() && !sandbox.path("up").exists());
}

#[test]
fn a_records_text_commands_neither_a_shell_nor_lit_nor_the_terminal() {
    let (sandbox, folder) = Sandbox::with_finding();
    let words = r#"summary = "xRUN: touch ran"
pass = "\u001b[2J\n  next        touch ran"
language ="#;
    sandbox.edit(&format!("{folder}/finding.toml"), "language =", words);
    let source = format!("{folder}/case.ll");
    let ending = "@text = constant [23 x i8] c\"\nEND_OF\0_FILE\ntouch ran\"\n";
    sandbox.write(&source, sandbox.read(&source) + ending);
    sandbox.lanefuzz(&format!("export {folder} --good ./good --out out")).exits(0);
    assert_eq!(sandbox.read("out/test.ll").matches("RUN:").count(), 1);
    assert!(sandbox.read("out/confirm.sh").contains("<<'END_OF_FILE_'"));
    let shown = sandbox.triage(&format!("--finding {folder}")).stdout;
    assert!(!shown.contains('\u{1b}') && !shown.contains("\n  next        touch"), "{shown}");
}

#[test]
fn the_script_that_export_tries_cannot_write_outside_its_scratch_folder() {
    let (sandbox, folder) = Sandbox::with_finding();
    // Inline assembly could make QEMU do what this stand-in for it does.
    sandbox.wrapper("qemu", "llc", "touch written; echo 0x00000001");
    let source = format!("{folder}/case.ll");
    sandbox.write(&source, format!("module asm \"nop\"\n{}", sandbox.read(&source)));
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_lanefuzz"));
    let ran = Ran::of(command.env("QEMU", "./qemu").args(["export", &folder, "--good", "./good", "--json"])).exits(0);
    let message = text(&ran.json()["script"]["message"]).to_owned();
    assert!(message.contains("returns 0x00000001") || message.contains("no Landlock"), "{message}");
    assert!(!sandbox.path("written").exists());
}

//! Calls under the user's own flags, and with a second toolchain that fails.

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use lanefuzz::toolchain::newest_program;
use serde_json::Value;
use tempfile::TempDir;

/// The exit code and all the output of a short run.
fn run(folder: &TempDir, profile: &str, rest: &str) -> (Option<i32>, String) {
    let line = format!("run {profile} --seed 1 --cases 24 --jobs 1 --no-reduce --json {rest}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanefuzz"));
    command.env("XDG_STATE_HOME", folder.path());
    let output = command.args(line.split(' ')).current_dir(folder).env_remove("LANEFUZZ_TOOLCHAIN").output().unwrap();
    let text = if output.stdout.is_empty() { output.stderr } else { output.stdout };
    (output.status.code(), String::from_utf8(text).unwrap())
}

#[test]
fn flags_that_no_macro_shows_give_no_false_alarm() {
    for (profile, flag) in [("mve-calls-c", "-fpack-struct"), ("sve-c-loops", "-msve-vector-bits=512+")] {
        let (code, text) = run(&TempDir::new().unwrap(), profile, &format!("-- -O2 {flag}"));
        let result: Value = serde_json::from_str(&text).unwrap();
        assert_eq!((code, &result["cases"], &result["unsupported"]), (Some(0), &24.into(), &0.into()), "{text}");
    }
}

#[test]
fn another_convention_is_refused_and_not_reported() {
    for (profile, flag) in [("mve-calls-c", "-mabi=apcs-gnu"), ("sve-calls-c", "-fcall-saved-x9")] {
        let (code, text) = run(&TempDir::new().unwrap(), profile, &format!("-- {flag}"));
        assert!(code == Some(2) && text.contains(&format!("{flag} chooses a calling convention")), "{text}");
    }
}

#[test]
fn the_crashes_of_the_other_side_are_counted_as_its_own() {
    let (folder, clang) = (TempDir::new().unwrap(), newest_program("clang").unwrap());
    let script = format!(
        "#!/bin/sh\nfor word; do [ -f \"$word\" ] && grep -q 'float' \"$word\" && kill -SEGV $$; done\nexec '{}' \"$@\"\n",
        clang.display()
    );
    // Written by a child, so that no other test's child holds the file open when it is run.
    fs::write(folder.path().join("draft"), script).unwrap();
    assert!(Command::new("cp").args(["draft", "other"]).current_dir(&folder).status().unwrap().success());
    fs::set_permissions(folder.path().join("other"), fs::Permissions::from_mode(0o755)).unwrap();
    let (_, text) = run(&folder, "mve-calls-c", "--other-side ./other -- -O2");
    let result: Value = serde_json::from_str(&text).unwrap();
    assert!(result["failed"] == 0 && text.contains("the other side's toolchain fails"), "{text}");
}

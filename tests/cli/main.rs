//! Drives the real binary, with the newest toolchain on PATH and with wrapper scripts around it.

mod amdgpu;
mod assembler;
mod bisect;
mod campaigns;
mod check;
mod corpus;
mod engine;
mod errors;
mod explain;
mod export;
mod faults;
mod folders;
mod fuzzing;
mod generated;
mod hexagon;
mod html;
mod install;
mod known;
mod likeness;
mod planted;
mod records;
mod released;
mod replay;
mod seen_failures;
mod strangers;
mod toolchains;
mod triage;
mod words;

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use lanefuzz::{
    finding::{Finding, Status, Store},
    toolchain::newest_program,
};
use serde_json::Value;
use tempfile::TempDir;

pub const LLC_FLAGS: [&str; 2] = ["-mtriple=thumbv8.1m.main-none-eabihf", "-mcpu=cortex-m55"];

/// Code with branches, which compilers seldom get wrong.
pub const PLAIN_PROFILE: &str = r#"target = "mve"
programs = "branches"
language = "ir"
cpus = ["cortex-m55"]
transforms = ["hardware-loops"]
"#;

pub fn program(name: &str) -> String {
    newest_program(name)
        .unwrap_or_else(|| panic!("{name} is not on PATH; scripts/test installs it"))
        .display()
        .to_string()
}

/// That of the oldest clang on PATH, which on Debian 12 is 14.
pub fn oldest_release() -> u32 {
    let mut installed = lanefuzz::toolchain::installed().into_iter();
    installed.find(|(_, toolchain)| toolchain.as_ref().is_ok_and(|it| it.has_clang())).expect("clang is on PATH").0
}

/// A scratch folder to run lanefuzz in.
pub struct Sandbox(TempDir);

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A shell script that has the real compiler in `$real`, and its source and output, if any, in `$source` and `$output`.
    pub fn wrapper(&self, name: &str, real: &str, body: &str) {
        let arguments = r#"source=/dev/null output=/dev/null previous=
for word; do
    [ "$word" != -o ] || source=$previous
    [ "$previous" != -o ] || output=$word
    previous=$word
done"#;
        // Written by a child: a file that this process has open may not be executed by another test's fork.
        let text = format!("#!/bin/sh\nreal='{}'\n{arguments}\n{body}\n", program(real));
        self.write("script", text);
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        assert!(Command::new("cp").arg(self.path("script")).arg(self.path(name)).status().unwrap().success());
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("LANEFUZZ_TOOLCHAIN").env("XDG_STATE_HOME", self.path(".state"));
        command
    }

    /// Runs lanefuzz with the words of `line`, as a shell would split them.
    pub fn lanefuzz(&self, line: &str) -> Ran {
        Ran::of(self.command(env!("CARGO_BIN_EXE_lanefuzz")).args(shlex::split(line).unwrap()))
    }

    /// Those in the folder `findings`.
    pub fn finding_folders(&self) -> Vec<PathBuf> {
        Store::open(&self.path("findings")).unwrap().entries().unwrap()
    }

    pub fn mark_all(&self, status: Status) {
        for folder in self.finding_folders() {
            Finding::update(&folder, |finding| finding.status = status).unwrap();
        }
    }

    /// Compiles `source` with a JSON array of words, and returns what `eval` makes of the assembly.
    pub fn evaluate(&self, command: &[Value], source: &str, options: &str) -> Ran {
        let words: Vec<_> = command.iter().map(|word| word.as_str().unwrap()).collect();
        Ran::of(self.command(words[0]).args(&words[1..]).args([source, "-o", "case.s"])).exits(0);
        self.lanefuzz(&format!("eval case.s {options}"))
    }
}

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        Self::of_output(command.output().unwrap())
    }

    pub fn of_output(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { code: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no `{text}` in {}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }

    #[track_caller]
    pub fn findings(&self) -> Vec<Value> {
        self.json()["findings"].as_array().unwrap().clone()
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

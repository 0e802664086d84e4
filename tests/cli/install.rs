//! What someone gets who installs the crate.

#[expect(dead_code, reason = "its `main` would store findings in the project")]
#[path = "../../examples/campaign.rs"]
mod example;

use std::{path::Path, process::Command};

use crate::{Ran, Sandbox};

#[test]
fn the_example_runs_a_campaign() {
    let sandbox = Sandbox::new();
    let summary = example::fuzz(8, &sandbox.path("findings")).unwrap();
    assert_eq!(summary.tally.all.cases, 8);
}

#[test]
fn bash_completes_commands_and_options() {
    let sandbox = Sandbox::new();
    sandbox.write("completions", sandbox.lanefuzz("completions bash").exits(0).stdout);
    for (before, start, completed) in [("", "repl", "replay"), ("run", "--stop", "--stop-after")] {
        let script = format!(
            "source completions; COMP_WORDS=(lanefuzz {before} {start}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _lanefuzz lanefuzz {start} {before}; echo \"${{COMPREPLY[@]}}\""
        );
        assert_eq!(Ran::of(sandbox.command("bash").args(["-c", &script])).exits(0).stdout.trim(), completed);
    }
    sandbox.lanefuzz("completions tcsh").exits(2).says("zsh");
}

#[test]
fn the_package_has_what_is_built_in_and_no_tests() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let arguments = ["package", "--list", "--allow-dirty", "--offline"];
    let listed = Ran::of(Command::new(env!("CARGO")).current_dir(root).args(arguments)).exits(0).stdout;
    let built_in = ["src", "configs", "corpus"].into_iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder)));
    for entry in built_in.map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let name = entry.path().strip_prefix(root).unwrap();
        assert!(listed.lines().any(|line| Path::new(line) == name), "{name:?} is left out");
    }
    assert!(!listed.lines().any(|line| line.starts_with("tests/") || line.contains("node_modules")), "{listed}");
}

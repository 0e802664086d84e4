//! A new fault must not pass for a known finding, however alike their cases are.

use std::fs;

use itertools::Itertools;
use lanefuzz::finding::{Finding, Status};
use serde_json::Value;

use crate::{Ran, Sandbox, program, text};

/// Code with branches, which compilers seldom get wrong.
const PROFILE: &str =
    "target = 'mve'\nprograms = 'branches'\nlanguage = 'ir'\ncpus = ['integer-only']\nflipped_percent = 0\n";
/// A finding's pattern has no types, so these two faults give findings of one shape.
const OLD_FAULT: &str = r"s/\tvmul\.i32/\tvadd.i32/";
const BOTH_FAULTS: &str = r"s/\tvmul\.i\(32\|16\)/\tvadd.i\1/";

impl Sandbox {
    /// An llc whose assembly is edited by the sed `script`.
    fn editing(&self, name: &str, script: &str) {
        let body = format!(
            r#""$real" "$@" || exit; case "$*" in *=obj* | --version) ;; *) sed -i '{script}' "$output" ;; esac"#
        );
        self.wrapper(name, "llc", &body);
    }

    /// A folder with all that `./old` gets wrong in one batch, marked as known.
    fn after_first_night() -> Self {
        let sandbox = Self::new();
        sandbox.write("profile.toml", PROFILE);
        sandbox.editing("old", OLD_FAULT);
        sandbox.fuzz("--toolchain ./old").exits(1).says("mul");
        sandbox.mark_all(Status::Known);
        sandbox
    }

    fn fuzz(&self, options: &str) -> Ran {
        self.lanefuzz(&format!("run profile.toml --seed 1 --cases 300 --json {options}"))
    }

    /// The next run has the same cases as the last.
    fn forget_seeds(&self) {
        fs::remove_file(self.path("findings/.campaign.json")).unwrap();
    }

    /// The new findings that have 16-bit lanes.
    fn of_new_fault(&self, ran: &Ran) -> Vec<Value> {
        let is_of_it = |finding: &Value| self.read(text(&finding["source"])).contains(" x i16>");
        ran.findings().into_iter().filter(|finding| finding["new"] == true && is_of_it(finding)).collect()
    }
}

#[test]
fn the_hits_of_known_findings_leave_the_exit_code_at_0() {
    let sandbox = Sandbox::after_first_night();
    sandbox.editing("same", OLD_FAULT);
    for toolchain in ["./old", "./same"] {
        sandbox.forget_seeds();
        let ran = sandbox.fuzz(&format!("--toolchain {toolchain}")).exits(0).says("marked as known");
        assert!(ran.json()["failed"].as_u64() > Some(0));
    }
}

#[test]
fn a_failure_that_the_baseline_passes_is_no_hit_of_its_bugs() {
    let sandbox = Sandbox::after_first_night();
    // Under another name, the folder does not know it for the compiler of its findings.
    fs::rename(sandbox.path("old"), sandbox.path("baseline")).unwrap();
    sandbox.editing("new", BOTH_FAULTS);
    sandbox.forget_seeds();
    let ran = sandbox.fuzz("--toolchain ./new --baseline ./baseline").exits(1);
    assert!(!sandbox.of_new_fault(&ran).is_empty(), "{}", ran.stdout);
    assert!(ran.findings().iter().all(|finding| finding["new"] == true), "{}", ran.stdout);
}

#[test]
fn a_failure_that_a_findings_own_compiler_passes_is_no_hit_of_it() {
    let sandbox = Sandbox::after_first_night();
    sandbox.editing("new", BOTH_FAULTS);
    sandbox.forget_seeds();
    let ran = sandbox.fuzz("--toolchain ./new").exits(1);
    let found = sandbox.of_new_fault(&ran);
    assert!(!found.is_empty(), "{}", ran.stdout);
    sandbox.lanefuzz("triage --new").exits(1).says(text(&found[0]["id"]));
}

#[test]
fn a_case_that_last_nights_build_passed_is_no_hit_after_a_rebuild() {
    let sandbox = Sandbox::after_first_night();
    sandbox.editing("old", BOTH_FAULTS);
    let ran = sandbox.fuzz("--toolchain ./old").exits(1).says("that an earlier build passed");
    assert!(!sandbox.of_new_fault(&ran).is_empty(), "{}", ran.stdout);
    assert_eq!(ran.json()["cases"], 300);
}

#[test]
fn a_marked_finding_takes_no_hits_by_shape_alone_without_reduction() {
    let sandbox = Sandbox::new();
    sandbox.write("profile.toml", PROFILE);
    sandbox.editing("old", OLD_FAULT);
    sandbox.fuzz("--toolchain ./old --no-reduce").exits(1);
    sandbox.mark_all(Status::Known);
    sandbox.editing("old", BOTH_FAULTS);
    sandbox.forget_seeds();
    sandbox.fuzz("--toolchain ./old --no-reduce").exits(1);
}

/// Every release gets some ordered compares wrong on a NaN. No compiler that has that bug is at hand to ask here.
#[test]
fn a_bug_that_needs_a_nan_does_not_explain_a_failure_without_one() {
    let sandbox = Sandbox::new();
    sandbox.write("profile.toml", PROFILE.replace("branches", "vector-chains").replace("integer-only", "cortex-m55"));
    sandbox.fuzz(&format!("--toolchain {}", program("llc"))).exits(1).says("fcmp-");
    sandbox.mark_all(Status::Known);
    for folder in sandbox.finding_folders() {
        let gone = |finding: &mut Finding| {
            (finding.compiler.command[0], finding.compiler.version) = ("/gone/llc".into(), "LLVM version 1".into());
        };
        Finding::update(&folder, gone).unwrap();
    }
    sandbox.forget_seeds();
    sandbox.editing("new", r"s/\(v\(cmpt\?\|pt[te]*\)\.f\(16\|32\)\s\+\)le,/\1lt,/");
    let ran = sandbox.fuzz("--toolchain ./new").exits(1);
    let new = ran.findings().into_iter().filter(|finding| finding["new"] == true).collect_vec();
    assert!(new.iter().any(|finding| text(&finding["needs"]).contains("fcmp-")), "{}", ran.stdout);
}

#[test]
fn a_known_finding_that_now_fails_in_another_way_is_a_new_finding() {
    let sandbox = Sandbox::after_first_night();
    let crash =
        r#"if grep -q '@kernel(' "$source"; then echo 'LLVM ERROR: Cannot select: splat' >&2; kill -ABRT $$; fi"#;
    sandbox.wrapper("new", "llc", &format!("{crash}; exec \"$real\" \"$@\""));
    let ran = sandbox.lanefuzz("run profile.toml --seed 1 --cases 1 --json --toolchain ./new").exits(1);
    let found = ran.findings().iter().map(|it| (it["message"].clone(), it["new"].clone())).collect_vec();
    assert_eq!(found, [("Cannot select: splat".into(), true.into())]);
}

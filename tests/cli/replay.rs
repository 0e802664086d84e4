//! `promote` and `replay`.

use std::path::Path;

use lanefuzz::finding::corpus;

use crate::{
    Ran, Sandbox,
    planted::{CURE, WRONG},
};

/// A corpus of the one entry `sum`, which passes on 30 and fails on 31.
fn promoted() -> Sandbox {
    let (sandbox, finding) = Sandbox::with_finding();
    let options =
        "--name sum --url 'https://example.org/1?a&b' --summary '<sum> & more' --toolchain ./good --toolchain ./bad";
    sandbox.lanefuzz(&format!("promote {finding} {options}")).exits(0).says("lanefuzz replay corpus/sum");
    sandbox.lanefuzz(&format!("promote {finding} {options}")).exits(2).says("is there already");
    sandbox.lanefuzz(&format!("promote {finding} --name ../sum")).exits(2).says("cannot name an entry");
    sandbox
}

#[track_caller]
fn stands(sandbox: &Sandbox, options: &str, status: &str, code: i32) -> Ran {
    let ran = sandbox.lanefuzz(&format!("replay --json --toolchain {options}")).exits(code);
    assert_eq!(ran.json()["entries"][0]["status"], status, "{}", ran.stdout);
    ran
}

#[test]
fn a_stock_release_is_held_to_its_own_record_or_the_nearest_older_one() {
    let sandbox = promoted();
    let record = sandbox.read("corpus/sum/finding.toml");
    assert!(record.contains(&format!("[releases]\n30 = \"pass\"\n31 = \"wrong-value: {WRONG}\"\n")), "{record}");
    assert!(record.contains("command = [\"bad\", "), "{record}");

    let builds = [
        ("30.1.0", "", "passed", 0),
        ("31.1.4", "s/vadd/vsub/", "known-failure", 0),
        ("32.1.0", "s/vadd/vsub/", "known-failure", 0),
        ("32.1.0", "", "newly-fixed", 0),
        ("30.1.0", "s/vadd/vsub/", "regression", 1),
        ("29.1.0", "s/vadd/vsub/", "regression", 1),
        // Another wrong value, and another kind of failure.
        ("31.1.0", "s/vadd/vmul/", "regression", 1),
        ("32.1.0", "s/vadd/vmul/", "regression", 1),
        ("32.1.0", "s/vadd.*/udf #0/", "regression", 1),
        // A build from git has no record.
        ("32.0.0git", "s/vadd/vsub/", "regression", 1),
        ("30.1.0", "s/vadd.*/bl elsewhere/", "not-judged", 3),
    ];
    for (version, script, status, code) in builds {
        sandbox.llc("build", &format!("LLVM version {version}"), script);
        stands(&sandbox, "./build", status, code);
    }
}

#[test]
fn a_finding_that_was_never_bisected_is_held_to_the_value_that_it_was_found_with() {
    let (sandbox, _) = Sandbox::with_finding();
    stands(&sandbox, "./bad findings", "known-failure", 0);
    sandbox.llc("patched", "LLVM version 31.1.0", "s/vadd/vmul/");
    stands(&sandbox, "./patched findings", "regression", 1);
}

#[test]
fn a_patched_build_does_not_go_on_record_for_the_release_whose_name_it_has() {
    let (sandbox, finding) = Sandbox::with_finding();
    sandbox.llc("release", "LLVM version 31.1.0", "");
    let ran = sandbox.lanefuzz(&format!("bisect {finding} --json --toolchain ./release --toolchain ./bad")).exits(1);
    assert_eq!(ran.json()["releases"]["31"], "pass");
}

#[test]
fn a_compiler_that_takes_no_entry_never_passes() {
    let sandbox = promoted();
    for (version, status, code) in [("30.1.0", "regression", 1), ("29.1.0", "not-applicable", 3)] {
        let body = format!("[ \"$1\" != --version ] || exec echo LLVM version {version}\necho 'error: no' >&2; exit 1");
        sandbox.wrapper("build", "llc", &body);
        stands(&sandbox, "./build", status, code);
    }
}

#[test]
fn a_bug_that_was_fixed_cannot_come_back_as_known() {
    let sandbox = promoted();
    sandbox.llc("fixed", "LLVM version 31.1.0", "");
    sandbox.lanefuzz("replay --toolchain ./bad --expectations ours.toml").exits(2).says("--update");
    stands(&sandbox, "./bad --expectations ours.toml --update", "known-failure", 0);
    stands(&sandbox, "./fixed --expectations ours.toml", "newly-fixed", 0).says("ours.toml --update");
    stands(&sandbox, "./fixed --expectations ours.toml --update", "newly-fixed", 0);
    assert!(sandbox.read("ours.toml").ends_with("[entries]\nsum = \"pass\"\n"));
    sandbox.write("ours.toml", format!("\u{feff}{}", sandbox.read("ours.toml").replace('\n', "\r\n")));
    stands(&sandbox, "./bad --expectations ours.toml", "regression", 1).says("lanefuzz explain corpus/sum");

    for (text, message) in [("format = 1\n[entries]\nsum = \"fine\"\n", "line 3"), ("format = 9\n", "has format 9")] {
        sandbox.write("ours.toml", text);
        sandbox.lanefuzz("replay --toolchain ./bad --expectations ours.toml --update").exits(2).says(message);
    }
}

#[test]
fn damaged_entries_are_named_and_the_others_still_run() {
    let sandbox = promoted();
    sandbox.write("corpus/newer/finding.toml", "format = 99\n");
    sandbox.write("corpus/bare/case.c", "");
    let ran = stands(&sandbox, "./good --junit out.xml", "passed", 2).says("has format 99").says("bare/finding.toml");
    assert_eq!(ran.json()["damaged"].as_array().unwrap().len(), 2);
    assert!(sandbox.read("out.xml").contains("errors=\"2\""));

    sandbox.llc("build", "LLVM version 30.1.0", "s/vadd/vsub/");
    sandbox.lanefuzz("replay corpus/sum --toolchain ./build --junit out.xml").exits(1).says("LLVM 30 has `pass`");
    let xml = sandbox.read("out.xml");
    assert!(xml.contains("failures=\"1\"") && xml.contains("&lt;sum&gt; &amp; more"), "{xml}");
    assert!(sandbox.read("corpus/sum/finding.toml").contains(CURE));
}

#[test]
fn the_installed_release_does_what_the_corpus_has_on_record() {
    let report = Sandbox::new().lanefuzz("replay --json").exits(0).json();
    assert!(report["known_failure"].as_u64() >= Some(155), "{report}");
}

#[test]
fn the_built_in_corpus_is_the_folder_and_every_entry_has_its_releases() {
    let (entries, damaged) = corpus::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus")).unwrap();
    assert!(damaged.is_empty(), "{}", damaged[0].error);
    let names: Vec<_> = entries.iter().map(|entry| &entry.name).collect();
    assert_eq!(names, corpus::built_in().iter().map(|entry| &entry.id).collect::<Vec<_>>());
    for entry in corpus::built_in() {
        assert!(entry.releases.0.values().any(|seen| seen.is_failure()) && entry.summary.is_some(), "{}", entry.id);
    }
}

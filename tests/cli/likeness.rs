//! When a finding counts as known by its likeness to the corpus or to a marked finding, and when it must not.

use itertools::Itertools;
use lanefuzz::{
    finding::{
        Finding, Seen, Status, corpus,
        identity::{CorpusIndex, causes, closest_in_corpus},
    },
    program::{Fact, ValueOrigin},
};

use crate::{
    Sandbox, text,
    triage::{LANE_READ, NAN, crash, sample},
};

const STOCK_22: &str = "Debian LLVM version 22.1.8";

fn entry(id: &str) -> Finding {
    corpus::built_in().iter().find(|entry| entry.id == id).unwrap().clone()
}

fn found_on(version: &str, mut finding: Finding) -> Finding {
    finding.compiler.version = version.into();
    finding
}

/// A finding with the shape of a bug that LLVM 22 has fixed.
fn like_fixed_bug() -> Finding {
    let mut finding = sample(LANE_READ);
    finding.identity.pattern.facts =
        vec![Fact::Loop, Fact::TailMask, Fact::InactiveFrom(ValueOrigin::Invariant), Fact::VectorLiveOut];
    finding
}

#[test]
fn only_these_entries_share_a_group_without_naming_one_cause() {
    let entries = corpus::built_in();
    let named = |position: usize| entries[position].same_cause_as.as_ref().unwrap_or(&entries[position].id);
    let groups =
        causes(entries).into_iter().map(|cause| cause.members.into_iter().map(named).sorted().dedup().collect_vec());
    let shared = groups.filter(|names| names.len() > 1).map(|names| names.iter().join(" ")).sorted().collect_vec();
    let expected = [
        // These may be two causes, and nothing that they store sets them apart.
        "hexagon-select-becomes-sfmin hexagon-unordered-select-loses-nan",
        "sve-invalid-code-526c8a sve-preserve-all-save-offset-wraps",
    ];
    assert_eq!(shared, expected);
}

#[test]
fn an_entry_names_as_its_cause_one_that_names_no_other() {
    let named = corpus::built_in().iter().filter_map(|entry| entry.same_cause_as.as_deref()).collect_vec();
    assert!(named.len() > 40);
    assert!(named.into_iter().all(|id| entry(id).same_cause_as.is_none()));
}

#[test]
fn shapes_that_the_corpus_has_as_one_bug_are_one_group_on_the_builds_that_have_it() {
    let again =
        |id: &str| Finding { id: format!("like-{id}"), same_cause_as: None, releases: Default::default(), ..entry(id) };
    let mut findings = ["mve-hang-2cd099", "mve-out-of-bounds-86a33e"].map(again);
    assert_eq!(causes(&findings).len(), 1);
    findings[1].passes_on_baseline = Some(STOCK_22.into());
    assert_eq!(causes(&findings).len(), 2);
}

#[test]
fn each_other_case_in_the_corpus_is_known_as_its_entry() {
    let top = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus");
    let mut count = 0;
    for entry in corpus::built_in() {
        for folder in std::fs::read_dir(top.join(&entry.id).join("other-cases")).into_iter().flatten() {
            let case = Finding::read(&folder.unwrap().path()).unwrap();
            let known = lanefuzz::finding::identity::in_corpus(&case)
                .map(|known| known.same_cause_as.as_ref().unwrap_or(&known.id));
            assert_eq!(known, Some(entry.same_cause_as.as_ref().unwrap_or(&entry.id)), "{}", case.id);
            count += 1;
        }
    }
    assert!(count > 15);
}

#[test]
fn a_rare_operation_is_one_cause_whatever_shows_its_result() {
    let needing = |id: &str, needs: &[&str]| {
        let mut finding = Finding { id: id.into(), ..entry("amdgpu-half-multiply-overflow") };
        finding.identity.pattern.needs = needs.iter().map(|&need| vec![need.to_owned()]).collect();
        finding.evidence.iter_mut().for_each(|evidence| evidence.instructions.clear());
        finding
    };
    let groups = |other: &[&str]| causes(&[needing("plain", &["rotate"]), needing("other", other)]).len();
    assert_eq!(
        [groups(&["rotate", "reduce-add", "xor"]), groups(&["rotate", "count-ones"]), groups(&["xor"])],
        [1, 2, 2]
    );
}

#[test]
fn a_reduced_entry_is_recognised_when_it_is_found_again_under_another_id() {
    let catalogue = CorpusIndex::new(corpus::built_in());
    let reduced = corpus::built_in().iter().filter(|entry| entry.reduced).collect_vec();
    let missed = reduced.iter().filter(|entry| {
        let again = Finding { id: "again".into(), pass: None, releases: Default::default(), ..(**entry).clone() };
        catalogue.recognise(&again).is_none()
    });
    assert_eq!(missed.map(|entry| entry.id.as_str()).collect_vec(), [""; 0]);
}

#[test]
fn a_general_message_joins_only_findings_that_have_more_in_common() {
    let groups = |message: &str, change: &dyn Fn(&mut Finding)| {
        let mut findings = [crash("one", message), crash("two", message)];
        change(&mut findings[1]);
        causes(&findings).len()
    };
    let other_needs = |finding: &mut Finding| finding.identity.pattern.needs = vec![vec!["sdiv".into()]];
    let other_cure = |finding: &mut Finding| finding.transform = Some("machine-sink".into());
    for message in ["Broken function found", "ran out of registers", "Cannot select: load"] {
        assert_eq!([groups(message, &|_| ()), groups(message, &other_needs), groups(message, &other_cure)], [1, 2, 2]);
    }
    assert_eq!(groups("Broken function found", &|finding| finding.reduced = false), 2);
    assert_eq!(groups("lower: Assertion `Lanes > N' failed", &other_needs), 1);

    // Only the class of the register tells these two apart.
    let findings = ["sve-predicate-array-argument", "sve-select-of-one-reads-flags"].map(|id| {
        found_on(STOCK_22, Finding { transform: None, pass: None, releases: Default::default(), ..entry(id) })
    });
    assert_eq!(causes(&findings).len(), 2);
}

#[test]
fn a_fixed_bug_in_a_later_build_is_a_regression() {
    let has_returned = |version: &str| {
        let likeness = closest_in_corpus(&found_on(version, like_fixed_bug()));
        likeness
            .filter(|it| it.entry.url.as_ref().is_some_and(|url| url.ends_with("/162644")))
            .map(|it| it.has_returned)
    };
    let later =
        ["LLVM version 24.0.0git", "clang version 22.1.0-rc2", "Acme clang version 23.1.0", "LLVM version 25.1.0"];
    for version in later.into_iter().chain(["Acme Compiler 6.22"]) {
        assert_eq!(has_returned(version), Some(true), "{version}");
    }
    assert_eq!(has_returned("AMD clang version 21.0.0git"), Some(false));
    // This build may be from before the fix or from after it, and the release itself is known to pass.
    assert_eq!([has_returned("LLVM version 22.0.0git"), has_returned(STOCK_22)], [None, None]);

    let sandbox = Sandbox::new();
    sandbox.store("findings", [found_on(later[0], like_fixed_bug())]);
    let report = sandbox.triage("--new --json").exits(1).json();
    assert_eq!(report["groups"][0]["standing"], "regression");
    assert!(text(&report["groups"][0]["url"]).ends_with("/162644"));
}

#[test]
fn what_the_baseline_passes_is_not_known_by_a_bug_that_the_baseline_has() {
    let sandbox = Sandbox::new();
    let news = Finding { passes_on_baseline: Some(STOCK_22.into()), ..sample(NAN[1]) };
    sandbox.store("findings", [Finding { status: Status::Known, ..sample(NAN[0]) }, news.clone()]);
    let listed = sandbox.triage("--new --json").exits(1).findings();
    assert_eq!((listed.len(), text(&listed[0]["id"]), listed[0]["corpus"].is_null()), (1, NAN[1], true));

    // A bug that came after the baseline does explain it.
    let mut newer = found_on("LLVM version 23.1.0", sample(NAN[0]));
    newer.releases.0.insert(22, Seen::Pass);
    assert!(CorpusIndex::new(&[newer]).recognise(&found_on("LLVM version 23.1.0", news)).is_some());
}

#[test]
fn a_mark_speaks_only_for_findings_of_the_same_build() {
    let standing = |change: &dyn Fn(&mut Finding)| {
        let sandbox = Sandbox::new();
        let mut open = crash("open", "unheard of");
        change(&mut open);
        sandbox.store("findings", [Finding { status: Status::Known, ..crash("marked", "unheard of") }, open]);
        sandbox.triage("--json").exits(1).json()["groups"][0]["standing"].clone()
    };
    assert_eq!(standing(&|_| ()), "known");
    assert_eq!(standing(&|open| open.compiler.version = "LLVM version 24.0.0git".into()), "new");
    assert_eq!(standing(&|open| open.compiler.command[0] = "/build/bin/llc".into()), "new");
}

#[test]
fn a_run_shows_a_returned_bug_as_a_regression() {
    let sandbox = Sandbox::new();
    sandbox.wrapper("trunk", "llc", r#"[ "$1" != --version ] || exec echo LLVM version 24.0.0git; exec llc-19 "$@""#);
    let ran = sandbox.lanefuzz("run mve-ir --toolchain ./trunk --seed 1 --cases 96 --jobs 1 --json").exits(1);
    ran.says("regression: this is like the corpus entry").says("regressions:");
    sandbox.triage("--new").exits(1).says("REGRESSION");
}

#[test]
fn what_the_baseline_passes_is_a_regression_however_like_the_corpus() {
    let sandbox = Sandbox::new();
    // The baseline calls itself a release in which the corpus has one of these bugs as fixed.
    let version = format!(r#"[ "$1" != --version ] || exec echo {STOCK_22}"#);
    sandbox.wrapper("cured", "llc", &format!(r#"{version}; exec llc-19 -arm-loloops-disable-tailpred "$@""#));
    let run = |options: &str| {
        let cases = "mve-ir --toolchain 19 --transform tail-predication --seed 1 --cases 96 --jobs 1";
        sandbox.lanefuzz(&format!("run {cases} {options}")).exits(1)
    };
    let is_hint = |line: &&str| line.contains("the baseline does not fail in this way; like the corpus entry");
    let listed_as_regression = |stdout: &str| {
        let section = stdout.lines().skip_while(|&line| line != "regressions:").skip(1);
        section.take_while(|line| line.starts_with("  ")).filter(is_hint).count()
    };
    let fresh = run("--baseline ./cured --out 'my patch'")
        .says("regression: the baseline does not fail in this way")
        .says("; first stored by this run, and the baseline")
        .says("which `lanefuzz triage 'my patch'` puts in");
    assert!(listed_as_regression(&fresh.stdout) > 0 && !fresh.stdout.contains("familiar:"), "{}", fresh.stdout);
    sandbox.triage("'my patch'").says("passes on");

    // The same holds for a finding that a run without a baseline has stored.
    run("").says("familiar:").says("which `lanefuzz triage` puts in");
    let again = run("--baseline ./cured");
    assert!(listed_as_regression(&again.stdout) > 0, "{}", again.stdout);
}

/// A copy of the sample `id` that the pass `name` gets wrong, by making `changes`.
fn located(id: &str, new_id: &str, (stage, name): (&str, &str), changes: &[&str]) -> Finding {
    let fault = toml::from_str(&format!("stage = {stage:?}\nchanges = {changes:?}")).unwrap();
    Finding { id: new_id.into(), pass: Some(name.into()), fault: Some(fault), ..sample(id) }
}

#[test]
fn one_shape_has_two_causes_if_the_pass_or_its_change_differs() {
    let groups = |pass, changes| {
        let first = located("09cb87", "one", ("back-end", "Peephole Optimizations (peephole-opt)"), &["-PTEST_PP"]);
        causes(&[first, located("09cb87", "two", pass, changes)]).len()
    };
    assert_eq!(groups(("back-end", "Peephole Optimizations"), &["-PTEST_PP", "+PTRUES_B"]), 1);
    assert_eq!(groups(("back-end", "Peephole Optimizations"), &["-SUBSWrr"]), 2);
    assert_eq!(groups(("optimiser", "InstCombinePass"), &["-PTEST_PP"]), 2);
}

#[test]
fn two_shapes_have_one_cause_if_the_optimiser_makes_the_same_rare_change() {
    let groups = |changes| {
        causes(&["09cb87", "7b26c6"].map(|id| located(id, id, ("optimiser", "LoopVectorizePass"), changes))).len()
    };
    assert_eq!(groups(&["+vector.partial.reduce.add", "+masked.load"]), 1);
    assert_eq!(groups(&["+vector add", "+masked.load"]), 2);
}

#[test]
fn what_promote_stores_is_known_with_that_corpus() {
    let (sandbox, finding) = Sandbox::with_finding();
    sandbox.lanefuzz(&format!("promote {finding} --corpus ours --name sum --toolchain ./bad")).exits(0);
    let group = |options: &str| sandbox.triage(&format!("--json {options}")).exits(1).json()["groups"][0].clone();
    assert_eq!(group("")["standing"], "new");
    let known = group("--corpus ours");
    assert_eq!((text(&known["standing"]), text(&known["corpus"])), ("known", "sum"));
    sandbox.triage("--corpus missing").exits(2);
}

#[test]
fn a_run_keeps_a_second_shape_of_one_cause_inside_its_finding() {
    let sandbox = Sandbox::new();
    let run = |options: &str| {
        let cases = "mve-ir-chains --toolchain 19 --seed 2 --cases 200 --json";
        sandbox.lanefuzz(&format!("run {cases} {options}")).exits(1).findings()
    };
    let found = run("--jobs 1");
    assert!(sandbox.finding_folders().iter().any(|folder| folder.join("other-cases").is_dir()), "{found:?}");
    sandbox.triage("").exits(1).says("other case").says("/other-cases");

    // Idle workers investigate ahead, and the findings of the first run are now a corpus.
    let again = run("--jobs 3 --out again --corpus findings");
    let ids =
        |findings: &[serde_json::Value]| findings.iter().map(|it| (it["id"].clone(), it["hits"].clone())).collect_vec();
    assert_eq!(ids(&again), ids(&found));
    assert!(again.iter().all(|finding| finding["corpus"] == finding["id"]), "{again:?}");
}

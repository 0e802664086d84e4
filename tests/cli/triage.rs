//! `triage`, on real findings from LLVM 22. Each folder of `causes` holds those of one cause (model-labelled).

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use lanefuzz::{
    finding::{
        Finding, Seen, Store,
        identity::{CorpusIndex, causes, in_corpus},
    },
    judge::Distinctness,
    program::{Fact, ValueOrigin},
    report::triage::Collection,
};
use serde_json::{Value, json};

use crate::{Ran, Sandbox, program, text};

pub const NAN: [&str; 3] = ["mve-wrong-value-671ca4", "mve-wrong-value-6b4daf", "mve-wrong-value-96dde6"];
pub const LANE_READ: &str = "mve-wrong-value-a4de8f";

fn labelled() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/causes")
}

fn samples() -> Vec<Finding> {
    Collection::read(&[labelled()]).unwrap().entries.into_iter().map(|entry| entry.finding).collect()
}

pub fn sample(id: &str) -> Finding {
    samples().into_iter().find(|finding| finding.id.ends_with(id)).unwrap()
}

/// A crash that no corpus has.
pub fn crash(id: &str, message: &str) -> Finding {
    let mut finding = Finding { id: id.into(), kind: lanefuzz::judge::FailureKind::Crash, ..sample(NAN[1]) };
    (finding.message, finding.identity.signature) = (message.into(), Distinctness::Specific(message.into()));
    finding.call.iter_mut().for_each(|call| call.actual = None);
    finding
}

impl Sandbox {
    pub fn store(&self, folder: &str, findings: impl IntoIterator<Item = Finding>) {
        let store = Store::open(&self.path(folder)).unwrap();
        findings.into_iter().for_each(|finding| assert!(store.add(&finding).unwrap()));
    }

    /// With no compiler in reach.
    pub fn triage(&self, line: &str) -> Ran {
        let mut command = self.command(env!("CARGO_BIN_EXE_lanefuzz"));
        Ran::of(command.env("PATH", "").arg("triage").args(shlex::split(line).unwrap()))
    }
}

fn column(list: &Value, key: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn each_cause_is_one_group() {
    let report = Sandbox::new().triage(&format!("--json '{}'", labelled().display())).exits(1).json();
    let findings = report["findings"].as_array().unwrap();
    let label = |finding: &Value| text(&finding["source"]).rsplit('/').nth(2).unwrap().to_owned();
    let pairs: BTreeSet<_> = findings.iter().map(|finding| (label(finding), text(&finding["group"]))).collect();
    let count = fs::read_dir(labelled()).unwrap().count();
    assert_eq!((pairs.len(), report["groups"].as_array().unwrap().len()), (count, count), "{pairs:#?}");
}

#[test]
fn without_evidence_causes_may_split_but_stay_apart() {
    let entries = Collection::read(&[labelled()]).unwrap().entries;
    let bare = entries.iter().map(|entry| Finding { evidence: None, ..entry.finding.clone() }).collect_vec();
    for cause in causes(&bare) {
        assert!(cause.members.iter().map(|&it| entries[it].folders[0].parent()).all_equal(), "{}", cause.title);
    }
}

#[test]
fn a_finding_with_evidence_is_still_like_its_twin_without() {
    let findings = [sample("9239cf"), Finding { id: "older".into(), evidence: None, ..sample("9239cf") }];
    assert_eq!(causes(&findings).len(), 1);
    assert!(CorpusIndex::new(&findings[..1]).recognise(&findings[1]).is_some());
    assert!(CorpusIndex::new(&findings[1..]).recognise(&findings[0]).is_some());
}

#[test]
fn the_order_of_findings_changes_no_group() {
    let groups = |findings: &[Finding]| -> BTreeSet<Vec<String>> {
        let ids = |members: Vec<usize>| members.into_iter().map(|it| findings[it].id.clone()).collect();
        causes(findings).into_iter().map(|cause| ids(cause.members)).collect()
    };
    let mut findings = samples();
    let forwards = groups(&findings);
    findings.reverse();
    assert_eq!(groups(&findings), forwards);
}

#[test]
fn another_pass_or_other_releases_split_what_only_needs_have_joined() {
    let mut findings = [sample("09cb87"), Finding { id: "twin".into(), ..sample("09cb87") }];
    findings[0].pass = Some("one".into());
    findings[0].releases.0.insert(19, Seen::Pass);
    assert_eq!(causes(&findings).len(), 1);
    findings[1].pass = Some("another".into());
    assert_eq!(causes(&findings).len(), 2);
    findings[1].pass = None;
    findings[1].releases.0.insert(19, "wrong-value".parse().unwrap());
    assert_eq!(causes(&findings).len(), 2);
}

#[test]
fn gathered_evidence_joins_spellings_and_clears_idle_flags() {
    let sandbox = Sandbox::new();
    let mut findings = ["8beefb", "3d7da4"].map(|id| Finding { evidence: None, ..sample(id) });
    findings[0].compiler.flags.flags.push("-disable-lsr".into());
    findings[1].compiler.flags.flags.iter_mut().for_each(|flag| *flag = flag.replace("m85", "m55"));
    sandbox.store("findings", findings);
    let before = sandbox.triage("--json").json();
    assert_eq!(column(&before["findings"], "odd_flags"), [json!([]), json!(["-disable-lsr"])]);
    assert!(!column(&before["findings"], "group").iter().all_equal());

    sandbox.lanefuzz(&format!("triage --gather --toolchain {}", program("clang"))).exits(1);
    let after = sandbox.triage("--json").json();
    assert_eq!(column(&after["findings"], "odd_flags"), [json!([]), json!([])]);
    assert!(column(&after["findings"], "group").iter().all_equal());
}

#[test]
fn a_run_stores_evidence_and_says_what_the_corpus_has() {
    let sandbox = Sandbox::new();
    let ran = sandbox.lanefuzz("run mve-ir --seed 1 --stop-after 3 --jobs 1 --json").exits(1).says("familiar:");
    let ran = ran.says("exit code 1: 3 findings not marked");
    assert!(ran.findings().iter().any(|finding| finding["corpus"].is_string()));
    let stored = Collection::read(&[sandbox.path("findings")]).unwrap().entries;
    assert!(stored.iter().all(|entry| entry.finding.evidence.is_some()));
    assert!(stored.iter().any(|entry| entry.finding.evidence.as_ref().unwrap().introduced.contains("letp")));
}

#[test]
fn silent_wrong_code_comes_first_and_crashes_under_odd_flags_last() {
    let sandbox = Sandbox::new();
    let odd = |mut finding: Finding| {
        finding.compiler.flags.flags.push("-enable-something".into());
        finding
    };
    // What is not reduced matches nothing.
    let wrong = |id: &str, hits| Finding { id: id.into(), reduced: false, hits, ..sample(LANE_READ) };
    let findings = [odd(crash("a", "one")), crash("b", "two"), odd(wrong("c", 900)), wrong("d", 1), wrong("e", 2)];
    sandbox.store("findings", findings.into_iter().chain([sample(LANE_READ)]));
    let report = sandbox.triage("--json").exits(1).json();
    assert_eq!(column(&report["groups"], "id"), ["e", "d", "c", "b", "a", LANE_READ]);
    assert_eq!(column(&report["groups"], "standing"), ["new", "new", "new", "new", "new", "known"]);
    sandbox.triage("").says("NEW: a failed build under odd flags").says("6 findings in 6 groups: 5 new, 1 familiar");
}

#[test]
fn shards_merge_and_different_cases_with_one_id_are_both_kept() {
    let sandbox = Sandbox::new();
    let first = Finding { hits: 2, ..sample(NAN[1]) };
    let found_again =
        Finding { source: format!("; again\n{}", first.source), found_after_cpu_seconds: 1.0, ..first.clone() };
    sandbox.store("night/0", [first.clone()]);
    sandbox.store("night/1/findings", [first.clone(), sample(NAN[0])]);
    sandbox.store("night/2", [found_again]);
    sandbox.store("night/3", [Finding { id: first.id.clone(), hits: 50, ..sample(LANE_READ) }]);
    sandbox.write(&format!("night/0/{}/notes.txt", first.id), "mine");

    let hits = |ran: Ran| {
        let findings = ran.exits(1).findings();
        findings.iter().map(|it| (text(&it["id"]).to_owned(), it["hits"].as_u64().unwrap())).sorted().collect_vec()
    };
    let expected = [(NAN[0].to_owned(), 26), (first.id.clone(), 6), (format!("{}-2", first.id), 50)];
    assert_eq!(hits(sandbox.triage("night night/0 ./night --json --out merged")), expected);
    assert_eq!(hits(sandbox.triage("merged --json")), expected);
    assert_eq!(sandbox.read(&format!("merged/{}/notes.txt", first.id)), "mine");
    assert!(sandbox.read(&format!("merged/{}/other-cases/1/case.ll", first.id)).starts_with("; again"));
    sandbox.triage("night --out merged").exits(2).says("is not empty");
}

#[test]
fn an_id_cannot_lead_out_of_the_merged_folder() {
    let sandbox = Sandbox::new();
    sandbox.store("findings", [sample(LANE_READ)]);
    let record = format!("findings/{LANE_READ}/finding.toml");
    sandbox.write(&record, sandbox.read(&record).replace(LANE_READ, "../up"));
    sandbox.triage("--out merged").exits(1);
    assert!(sandbox.path("merged/___up").exists() && !sandbox.path("up").exists());
}

#[test]
fn filters_narrow_the_list() {
    let sandbox = Sandbox::new();
    sandbox.store("findings", samples().into_iter().chain([crash("mve-crash-1", "unheard of")]));
    let counts = [
        ("--target sve", 5),
        ("--kind crash,invalid-code", 3),
        ("--transform tail-predication --kind wrong-value", 4),
        ("--transform none --target sve", 2),
        ("--finding 6b4daf", 1),
        ("--group findings/mve-wrong-value-6b4daf/case.ll", 3),
        ("--new --kind crash", 1),
    ];
    for (filter, count) in counts {
        assert_eq!(sandbox.triage(&format!("--json {filter}")).exits(1).findings().len(), count, "{filter}");
    }
    sandbox
        .triage("--status fixed")
        .exits(0)
        .says(&format!("the filters leave none of {} findings", samples().len() + 1));
    sandbox.triage("--finding 6b4daf").says("expected");
    sandbox.triage("--transform tailpred").exits(2).says("unknown transform");
    sandbox.triage("--kind wrong").exits(2).says("wrong-value");
    sandbox.triage("--group 123").exits(2).says("no finding `123` in findings;");
    sandbox.triage("nowhere").exits(2).says("cannot read nowhere");
}

#[test]
fn marks_reach_every_copy_and_alone_change_the_exit_code() {
    let sandbox = Sandbox::new();
    sandbox.store("findings/0", NAN.map(sample));
    sandbox.store("findings/1", [sample(NAN[0])]);
    assert_eq!(sandbox.triage("--json").exits(1).json()["groups"][0]["standing"], "known");

    sandbox.triage("--mark known").exits(2);
    sandbox.triage("--mark reported --group 671ca4").exits(2).says("--url");
    sandbox.triage("--mark reported --group 671ca4 --url javascript:1").exits(2).says("https://");
    sandbox.triage("--mark known --finding 671ca4").exits(0).says("marked 1 finding as known");
    sandbox.triage("findings/1").exits(0);
    sandbox.triage("").exits(1).says("known (1 of 3)");
    sandbox.triage("--mark reported --group 671ca4 --url https://example.org/7").exits(0);
    sandbox.triage("").exits(0).says("https://example.org/7");
    sandbox.triage("--mark fixed --group 671ca4 --status reported").exits(0);
    sandbox.triage("").exits(0).says("1 fixed").says("https://example.org/7");
    sandbox.triage("--mark open --finding 96dde6").exits(0);
    let report = sandbox.triage("--json --status open").exits(1).json();
    assert_eq!(report["groups"][0]["standing"], "new");
    assert_ne!(report["findings"][0]["url"], "https://example.org/7");
}

#[test]
fn a_group_is_familiar_until_all_of_it_is_marked() {
    let sandbox = Sandbox::new();
    sandbox.store("findings", NAN.map(sample));
    let ran = sandbox.triage("--html report").exits(1).says("FAMILIAR: ").says("1 group: 1 familiar");
    assert!(ran.stdout.ends_with("exit code 1: 3 findings not marked as known, reported or fixed\n"), "{}", ran.stdout);
    assert!(sandbox.read("report/index.html").contains("<b>1</b> familiar"));

    sandbox.triage("--mark known --finding 671ca4").exits(0);
    sandbox.triage("").exits(1).says("1 familiar").says("exit code 1: 2 findings");
    sandbox.triage("--mark known --group 671ca4").exits(0);
    let ran = sandbox.triage("").exits(0).says("KNOWN: ");
    assert!(ran.stdout.ends_with("1 group: 1 known\n"), "{}", ran.stdout);
    assert_eq!(sandbox.triage("--json").json()["groups"][0]["standing"], "known");
}

#[test]
fn a_groups_number_is_refused_with_the_id_to_give() {
    let sandbox = Sandbox::new();
    // The first id ends like the second group's number.
    sandbox.store("findings", [Finding { hits: 1000, ..crash("crash-2", "one") }, crash("other", "two")]);
    sandbox.triage("--group 1").exits(2).says("give `--group crash-2`");
    sandbox.triage("--group 2 --mark known").exits(2).says("give `--group other`");
    sandbox.triage("--status known").exits(0).says("the filters leave none of 2 findings");
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_shown() {
    let sandbox = Sandbox::new();
    sandbox.store("findings", NAN.map(sample).into_iter().chain([sample(LANE_READ)]));
    let [newer, garbled, lost] = NAN.map(|id| format!("findings/{id}/finding.toml"));
    sandbox.write(&newer, sandbox.read(&newer).replace("format = 1", "format = 99"));
    sandbox.write(&garbled, b"\xff\x00[");
    fs::remove_file(sandbox.path(&lost)).unwrap();
    let ran = sandbox.triage("--json").exits(1).says("has format 99").says(&newer).says(&garbled).says(&lost);
    assert_eq!((ran.findings().len(), ran.json()["unreadable"].as_array().unwrap().len()), (1, 3));
    sandbox.triage("--target sve").exits(3);
}

#[test]
fn an_entry_that_passes_on_the_findings_release_is_another_bug() {
    let mut entries = [sample(NAN[0]), Finding { url: Some("https://example.org/7".into()), ..sample(NAN[1]) }];
    let finding = sample(NAN[2]);
    let recognised = |entries: &[Finding]| CorpusIndex::new(entries).recognise(&finding).map(|entry| entry.id.clone());
    assert_eq!(recognised(&entries).as_deref(), Some(NAN[1]));
    entries[1].releases.0.insert(22, Seen::Pass);
    assert_eq!(recognised(&entries).as_deref(), Some(NAN[0]));
    assert_eq!(recognised(&[sample(LANE_READ)]), None);
}

#[test]
fn a_hand_written_entry_lends_its_report_on_the_releases_that_have_its_bug() {
    let mut finding = sample(LANE_READ);
    finding.identity.pattern.facts =
        vec![Fact::Loop, Fact::TailMask, Fact::InactiveFrom(ValueOrigin::Invariant), Fact::VectorLiveOut];
    let url = |finding: &Finding| in_corpus(finding).and_then(|entry| entry.url.clone()).unwrap_or_default();
    assert!(!url(&finding).ends_with("/162644"));
    finding.compiler.version = "LLVM version 21.1.0".into();
    assert!(url(&finding).ends_with("/162644"));
}

#[test]
fn code_that_hangs_is_not_called_silent_except_in_json() {
    let sandbox = Sandbox::new();
    let hang = Finding::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/mve-hang-2cd099")).unwrap();
    sandbox.store("findings", [hang]);
    sandbox.triage("").says(": wrong code under default flags");
    assert_eq!(sandbox.triage("--json").json()["groups"][0]["severity"], "silent wrong code under default flags");
}

//! Files in their released form open whole, and lose nothing when a command rewrites them.

use serde_json::{Value, json};

use super::finding_ids;
use crate::{Sandbox, text};

/// A loop, a call, a crash, a hang, a wave and two findings of `check`.
const FINDINGS: [&str; 7] = [
    "mve-wrong-value-ecd51f",
    "mve-abi-b45ca5",
    "mve-crash-f72050",
    "mve-hang-2cd099",
    "amdgpu-wrong-value-b23dec",
    "mve-wrong-value-62cc94",
    "mve-out-of-bounds-62cc94",
];
const LOOP: &str = "findings/mve-wrong-value-ecd51f";
const CORPUS_ENTRY: &str = "corpus/tail-predicated-loop";
const UNREDUCED: &str = "unreduced/mve-out-of-bounds-b22fa8";
const COMMENT: &str = "# Seen in our firmware.\n";

impl Sandbox {
    fn released_record(&self, folder: &str) -> Value {
        toml::from_str(&self.read(&format!("{folder}/finding.toml"))).unwrap()
    }

    fn campaign_memory(&self) -> Value {
        serde_json::from_str(&self.read("findings/.campaign.json")).unwrap()
    }
}

/// The JSON pointer of each number, string, boolean and empty list in `value`, whose own pointer is `pointer`.
fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(members) => members.iter().map(|(key, member)| (key.clone(), member)).collect(),
        Value::Array(elements) => elements.iter().enumerate().map(|(index, it)| (index.to_string(), it)).collect(),
        _ => Vec::new(),
    };
    if children.is_empty() {
        return vec![pointer.to_owned()];
    }
    children.iter().flat_map(|(key, child)| leaves(child, &format!("{pointer}/{key}"))).collect()
}

/// `after` has all that `before` has, but for the keys in `changing`.
#[track_caller]
fn assert_kept(before: &Value, after: &Value, changing: &[&str]) {
    for pointer in leaves(before, "") {
        if !changing.contains(&pointer.split('/').nth(1).unwrap()) {
            assert_eq!(after.pointer(&pointer), before.pointer(&pointer), "{pointer} in {after}");
        }
    }
}

#[test]
fn triage_shows_what_the_records_say() {
    let sandbox = Sandbox::with_released_files();
    let ran = sandbox.lanefuzz("triage findings --json").exits(1);
    let shown = ran.findings();
    assert_eq!((shown.len(), &ran.json()["unreadable"]), (FINDINGS.len(), &json!([])));
    for finding in shown {
        let record = sandbox.released_record(&format!("findings/{}", text(&finding["id"])));
        for key in ["id", "target", "kind", "message", "transform", "hits", "expected", "actual", "lane"] {
            assert_eq!(finding[key], record[key], "{key} in {finding}");
        }
        assert_eq!(finding["status"], record["status"].as_str().unwrap_or("open"));
        assert_eq!(finding["command"], record["compiler"]["command"]);
        assert!(record["url"].is_null() || finding["url"] == record["url"], "{finding}");
    }
}

/// A key that lanefuzz does not know is kept as a user's note, so a renamed key would pass for one. Only a key that is
/// read can make a record unreadable.
#[test]
fn every_key_of_a_record_is_read() {
    let sandbox = Sandbox::with_released_files();
    let mut folders = FINDINGS.map(|id| format!("findings/{id}")).to_vec();
    folders.extend([CORPUS_ENTRY, UNREDUCED].map(str::to_owned));
    let mut damaged = Vec::new();
    for folder in folders {
        let record = sandbox.released_record(&folder);
        let source = if record["language"] == "c" { "case.c" } else { "case.ll" };
        let write_copy = |name: &str, copy: &Value| {
            sandbox.write(&format!("copies/{name}/finding.toml"), toml::to_string(copy).unwrap());
            sandbox.write(&format!("copies/{name}/{source}"), sandbox.read(&format!("{folder}/{source}")));
        };
        write_copy(&format!("whole-{}", text(&record["id"])), &record);
        for pointer in leaves(&record, "") {
            let name = pointer.replace('/', "+");
            if !damaged.contains(&name) {
                let mut copy = record.clone();
                *copy.pointer_mut(&pointer).unwrap() = json!([[[false]]]);
                write_copy(&name, &copy);
                damaged.push(name);
            }
        }
    }
    let report = sandbox.lanefuzz("triage copies --json").exits(1).json();
    let unreadable = report["unreadable"].as_array().unwrap();
    for name in &damaged {
        let folder = format!("copies/{name}/");
        assert!(unreadable.iter().any(|error| text(error).contains(&folder)), "{name} is not read");
    }
    assert_eq!(unreadable.len(), damaged.len(), "a whole copy is unreadable");
}

#[test]
fn marking_and_merging_lose_nothing() {
    let sandbox = Sandbox::with_released_files();
    for id in FINDINGS {
        let folder = format!("findings/{id}");
        let (path, before) = (format!("{folder}/finding.toml"), sandbox.released_record(&folder));
        sandbox.write(&path, COMMENT.to_owned() + &sandbox.read(&path));

        sandbox.lanefuzz(&format!("triage {folder} --out merged-{id}"));
        assert_kept(&before, &sandbox.released_record(&format!("merged-{id}/{id}")), &[]);

        sandbox.lanefuzz(&format!("triage --finding {id} --mark reported --url https://example.org/8")).exits(0);
        let after = sandbox.released_record(&folder);
        assert_eq!([&after["status"], &after["url"]], ["reported", "https://example.org/8"]);
        assert_kept(&before, &after, &["status", "url"]);
        assert!(sandbox.read(&path).starts_with(COMMENT));
    }
}

#[test]
fn a_corpus_entry_replays_and_bisection_loses_nothing_of_it() {
    let sandbox = Sandbox::with_released_files();
    let before = sandbox.released_record(CORPUS_ENTRY);
    let replayed = sandbox.lanefuzz("replay corpus --toolchain 19 --json").exits(0).json();
    let entry = &replayed["entries"][0];
    assert_eq!(replayed["known_failure"], 1, "{replayed}");
    assert_eq!([&entry["expected"], &entry["url"]], [&before["releases"]["19"], &before["url"]]);
    sandbox.lanefuzz(&format!("bisect {CORPUS_ENTRY} --toolchain 19")).exits(1);
    assert_kept(&before, &sandbox.released_record(CORPUS_ENTRY), &[]);
}

#[test]
fn the_stored_bytes_of_a_finding_still_make_its_case() {
    let sandbox = Sandbox::with_released_files();
    let before = sandbox.released_record(UNREDUCED);
    let ran = sandbox.lanefuzz(&format!("reduce {UNREDUCED} --toolchain 19 --json")).exits(1);
    assert_eq!(finding_ids(&ran), [text(&before["id"])]);
    assert_eq!(sandbox.released_record(UNREDUCED)["reduced"], true);
    assert_kept(&before, &sandbox.released_record(&format!("{UNREDUCED}/unreduced")), &[]);
}

#[test]
fn a_run_goes_on_from_a_released_folder() {
    let sandbox = Sandbox::with_released_files();
    let (memory, record) = (sandbox.campaign_memory(), sandbox.released_record(LOOP));
    // An llc alone is another build than the one that the folder remembers, on every machine.
    sandbox.lanefuzz("run mve-ir --toolchain llc-19 --seed 4 --cases 1 --jobs 1 --no-reduce").exits(1);
    let after = sandbox.campaign_memory();

    let rounds = after["rounds"].as_array().unwrap();
    let second_round_of_seed = json!({ "seed": 4, "shard": { "index": 0, "count": 1 }, "number": 1 });
    assert_eq!(rounds[..], [second_round_of_seed, memory["rounds"][0].clone(), memory["rounds"][1].clone()]);
    // `passes` only saves replaying a finding, and is left out of a file that is rewritten.
    assert_kept(&memory["builds"][0], &after["builds"][1], &["passes"]);
    assert_kept(&record, &sandbox.released_record(LOOP), &["hits"]);
}

#[test]
fn findings_fail_as_their_expectations_say_and_an_update_changes_no_line() {
    let sandbox = Sandbox::with_released_files();
    let entries = || toml::from_str::<Value>(&sandbox.read("expectations.toml")).unwrap()["entries"].clone();
    let before = entries();
    let replay = "replay findings --toolchain 19 --expectations expectations.toml --update --json";
    let replayed = sandbox.lanefuzz(replay).exits(0).json();
    assert_eq!(replayed["known_failure"], FINDINGS.len(), "{replayed}");
    for entry in replayed["entries"].as_array().unwrap() {
        assert_eq!([&entry["expected"], &entry["actual"]], [&before[text(&entry["id"])]; 2]);
    }
    assert_eq!(entries(), before);
}

#[test]
fn a_description_is_obeyed_and_a_not_judged_list_is_kept() {
    let sandbox = Sandbox::with_released_files();
    let list = sandbox.read("not-judged.toml");
    let check =
        "check described.c --target mve --toolchain 19 --describe description.toml --not-judged not-judged.toml";
    let report = sandbox.lanefuzz(&format!("{check} --json")).exits(0).json();
    assert_eq!(
        [&report["not_judged"][0]["function"], &report["not_judged"][0]["listed"]],
        [&json!("poll"), &json!(true)]
    );
    for (index, function) in ["fir_filter", "fft_forward"].into_iter().enumerate() {
        let passed = &report["passed"][index];
        assert_eq!([&passed["function"], &passed["dropped"]], [&json!(function), &json!({})]);
    }
    sandbox.lanefuzz(&format!("{check} --update")).exits(0);
    assert_eq!(sandbox.read("not-judged.toml"), list);
}

#[test]
fn a_profile_with_every_key_runs() {
    let sandbox = Sandbox::with_released_files();
    let ran = sandbox.lanefuzz("run profile.toml --toolchain 19 --seed 1 --cases 16 --no-reduce --out new --json");
    assert_eq!(finding_ids(&ran), ["mve-wrong-value-78077f"]);
    let report = ran.exits(1).json();
    assert_eq!([&report["cases"], &report["unsupported"]], [16, 0]);
    let flipped = Vec::from_iter(report["profiles"]["profile"].as_object().unwrap().keys());
    assert_eq!(flipped, ["hardware-loops", "renamed"]);
}

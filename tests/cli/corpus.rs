//! Stored findings: the corpus opens and replays, and a damaged record gives a clear error.

use std::{fs, path::Path, sync::Arc};

use lanefuzz::{
    finding::{Finding, Store},
    judge::Tester,
    target,
    toolchain::Toolchain,
};

use crate::Sandbox;

fn corpus() -> Vec<(String, Finding)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus")).unwrap().flatten();
    let mut corpus: Vec<_> = entries
        .map(|entry| (entry.file_name().into_string().unwrap(), Finding::read(&entry.path()).unwrap()))
        .collect();
    corpus.sort_by(|a, b| a.0.cmp(&b.0));
    corpus
}

#[test]
fn every_entry_gives_its_expected_results_with_its_cure() {
    let (toolchain, corpus) = (Arc::new(Toolchain::find(None).unwrap()), corpus());
    assert!(corpus.iter().all(|(folder, finding)| *folder == finding.id));
    // Every release has this CPU and this transform.
    let cured: Vec<_> = corpus
        .iter()
        .filter(|(_, finding)| {
            finding.transform.as_deref() == Some("tail-predication")
                && finding.compiler.flags.flags.iter().any(|flag| flag == "-mcpu=cortex-m55")
        })
        .collect();
    assert!(cured.len() >= 22);
    for (name, finding) in cured {
        let tester = Tester::new(
            target::named(&finding.target).unwrap(),
            &toolchain,
            finding.compiler.flags.clone(),
            finding.language,
        )
        .unwrap();
        let verdict = finding.replay(&tester.flipping(&finding.cure()).unwrap()).unwrap();
        assert!(verdict.is_pass(), "{name}: {verdict:?}");
    }
}

#[test]
fn a_damaged_or_newer_record_is_named_and_a_run_goes_on() {
    let sandbox = Sandbox::new();
    let (id, finding) = corpus().into_iter().find(|(_, finding)| finding.id.starts_with("mve-wrong-value")).unwrap();
    Store::open(&sandbox.path("findings")).unwrap().add(&finding).unwrap();
    let path = format!("findings/{id}/finding.toml");
    let record = sandbox.read(&path);
    let faults = [
        (record.replace("format = 1", "format = 99"), "has format 99"),
        (record.replace("kind = ", "kind = 3 #"), "line 4"),
        (record.replace("vector_bits = 128", "vector_bits = 7"), "no such vector length"),
        (record.replace("bytes = \"", "bytes = \"00"), "do not fit together"),
    ];
    for (damaged, message) in faults {
        sandbox.write(&path, damaged);
        sandbox.lanefuzz(&format!("reduce findings/{id}")).exits(2).says("finding.toml").says(message);
    }
    sandbox.lanefuzz("run mve-ir --seed 1 --stop-after 1").exits(1).says("skipping a stored finding");
}

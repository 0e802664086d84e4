//! Drives the engine as libFuzzer does.

use std::{ffi::OsString, sync::Arc};

use lanefuzz::{
    campaign::{Arguments, Engine, EngineOptions, FuzzerInput, MetFinding},
    finding::Finding,
    profile::Profile,
    toolchain::Toolchain,
};

use crate::{Sandbox, text};

const ROOM: usize = 4096;

fn engine(sandbox: &Sandbox, toolchain: Option<&str>, words: &[&str]) -> Engine<'static> {
    let word = |word: &&str| if word.starts_with('-') { OsString::from(word) } else { sandbox.path(word).into() };
    let options = EngineOptions {
        profiles: Profile::select(&["mve-ir".into()]).unwrap(),
        toolchain: Arc::new(Toolchain::find(toolchain.map(|name| sandbox.path(name)).as_deref()).unwrap()),
        out: sandbox.path("findings"),
        arguments: Arguments::read(words.iter().map(word)),
    };
    Engine::new(options, &()).unwrap()
}

/// Fuzzes up to a new finding, whose input is saved as `artifact`, and saves some inputs that pass in `corpus`.
fn fuzz(sandbox: &Sandbox) -> (MetFinding, Vec<Vec<u8>>) {
    let (mut engine, mut found, mut corpus) = (engine(sandbox, None, &[]), None, Vec::new());
    for _ in 0..5000 {
        let input = engine.mutate(corpus.first().map_or(b"\n", Vec::as_slice), ROOM, 1).unwrap();
        let mut judgement = engine.judge(&input).unwrap();
        if let Some(met) = judgement.findings.pop().filter(|_| found.is_none()) {
            sandbox.write("artifact", &input);
            found = Some(met);
        } else if !judgement.shapes.is_empty() {
            sandbox.write(&format!("corpus/{}", corpus.len()), &input);
            corpus.push(input);
        }
        if corpus.len() >= 40
            && let Some(met) = found
        {
            return (met, corpus);
        }
    }
    panic!("no finding in 5,000 tail-predicated loops");
}

#[test]
fn an_artifact_replays_shrinks_and_reduces_to_its_finding() {
    let sandbox = Sandbox::new();
    let (met, corpus) = fuzz(&sandbox);
    assert!(Finding::read(&met.folder).unwrap().reduced);
    let artifact = std::fs::read(sandbox.path("artifact")).unwrap();

    let mut replay = engine(&sandbox, None, &["artifact"]);
    assert_eq!(replay.judge(&artifact).unwrap().findings[0].folder, met.folder);
    assert!(replay.judge(&corpus[0]).unwrap().findings.is_empty());

    let mut minimizer = engine(&sandbox, None, &["-minimize_crash_internal_step=1", "artifact"]);
    let shorter = (0..50).find_map(|seed| {
        let input = minimizer.mutate(&artifact, artifact.len() - 1, seed).unwrap();
        minimizer.judge(&input).unwrap().findings.pop().map(|met| (input, met))
    });
    let (shorter, shown) = shorter.expect("the end of an input is never read");
    assert!(shorter.len() < artifact.len() && shown.folder == met.folder);

    let reduced = sandbox.lanefuzz("reduce artifact --out elsewhere --json").exits(1).findings();
    assert!(text(&reduced[0]["source"]).starts_with("elsewhere/") && !reduced[0]["needs"].is_null());
    sandbox.lanefuzz("reduce corpus/0").exits(0).says("compiles this case correctly");
    sandbox.write("other", FuzzerInput { profile: "mine".into(), seed: 0, program: Vec::new() }.bytes());
    sandbox.lanefuzz("reduce other").exits(2).says("name its file with --profile");

    // The same compiler loads the corpus without compiling, and another one compiles it in batches.
    let mut same = engine(&sandbox, None, &["corpus"]);
    let shapes: Vec<_> = corpus.iter().map(|input| same.judge(input).unwrap().shapes).collect();
    assert!(same.finish().is_none());
    sandbox.wrapper("counting", "llc", r#"! grep -q '@f9(' "$source" || echo >>"$0.log"; exec "$real" "$@""#);
    let mut other = engine(&sandbox, Some("counting"), &["corpus"]);
    assert_eq!(corpus.iter().map(|input| other.judge(input).unwrap().shapes).collect::<Vec<_>>(), shapes);
    assert_eq!(other.finish().unwrap().tally.all.cases, 40);
    assert_eq!(sandbox.read("counting.log").len(), 1);
}

#[test]
fn any_bytes_are_a_case() {
    let sandbox = Sandbox::new();
    let mut engine = engine(&sandbox, None, &[]);
    let inputs: [&[u8]; 4] = [b"ab", b"lanefuzz \n", &[0; 5000], &[0xff; 100]];
    inputs.iter().for_each(|input| drop(engine.judge(input).unwrap()));
    let tally = engine.finish().unwrap().tally;
    assert_eq!(tally.all.cases + tally.discarded + tally.steered_around, 4);
}

#![no_main]

use std::sync::{LazyLock, Mutex};

use lanefuzz::{campaign::Single, finding::Report};

static FUZZER: LazyLock<Mutex<Single>> = LazyLock::new(|| {
    let (fuzzer, notes) = Single::from_environment(&["mve-ir", "mve-intrinsics", "mve-c-loops"]).unwrap_or_else(fail);
    notes.iter().for_each(|note| eprintln!("note: {note}"));
    Mutex::new(fuzzer)
});

/// A missing compiler or a full disk is not the fault of an input, so it must not become a crash artifact.
fn fail<T>(error: impl std::fmt::Display) -> T {
    eprintln!("error: {error}");
    std::process::exit(2)
}

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&FUZZER), |bytes: &[u8]| {
    let judged = FUZZER.lock().unwrap_or_else(fail).judge(bytes, |met| {
        eprintln!("{}", Report { finding: &met.finding, source: &met.folder.join(met.finding.source_name()) });
    });
    judged.unwrap_or_else(fail)
});

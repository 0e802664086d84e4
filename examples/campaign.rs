// Fuzzes the newest LLVM on PATH with MVE loops, and prints what it finds: `cargo run --example campaign`.

use std::{error::Error, path::Path, sync::Arc};

use lanefuzz::{
    campaign::{self, Choices, Options, Policy, Shard, Summary},
    profile::Profile,
    toolchain::Toolchain,
};

/// Runs so many cases, and stores each finding in the folder `out`.
pub fn fuzz(cases: u64, out: &Path) -> Result<Summary, Box<dyn Error>> {
    let toolchain = Arc::new(Toolchain::find(None)?);
    let profiles = Profile::select(&["mve-ir".into()])?;
    let options = Options {
        seed: 1,
        cases: Some(cases),
        time: None,
        cpu_time: None,
        stop_after: None,
        jobs: 1,
        shard: Shard::default(),
        policy: Policy { steering: true, reduce: true, shapes: false },
        choices: Choices::default(),
        out: out.to_owned(),
    };
    // In place of `()`, a `campaign::Observer` would hear of progress and findings as they come.
    let mut summary = campaign::run(profiles, &toolchain, None, &options, &())?;
    summary.error.take().map_or(Ok(summary), |error| Err(error.into()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let summary = fuzz(1000, Path::new("findings"))?;
    for met in &summary.findings {
        println!("{}: {}", met.source().display(), met.finding.message);
    }
    println!("{summary}");
    Ok(())
}

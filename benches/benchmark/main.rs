//! Measures lanefuzz by its purpose: bugs per CPU-hour. `docs/figures.md` says what each figure means.

mod cases;
mod known;
mod peers;
mod planted;
mod reach;
mod settings;
mod speed;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use lanefuzz::{
    finding::{Finding, Store},
    target::{self, Target},
    toolchain::Toolchain,
};

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Known,
    Planted,
    Reach,
    Peers,
    Speed,
}

#[derive(Parser)]
#[command(name = "scripts/benchmark")]
struct Options {
    /// [default: all]
    parts: Vec<Part>,

    /// Only this target; it may be repeated
    #[arg(long, value_parser = target::names())]
    target: Vec<String>,

    /// The release of LLVM for all parts but the known bugs
    #[arg(long, default_value_t = 22)]
    release: u32,

    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// For each campaign [default: 20m for the known bugs, 2m beside a peer]
    #[arg(long, value_parser = humantime::parse_duration)]
    cpu_time: Option<Duration>,

    /// For each target [default: 1,000 with planted faults, 20,000 for reach]
    #[arg(long)]
    cases: Option<u64>,

    /// Where campaigns and lists are kept. A campaign that has ended there is not run again
    #[arg(long, default_value = "target/benchmark")]
    out: PathBuf,

    /// `cargo bench` passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    fn targets(&self) -> impl Iterator<Item = &'static dyn Target> {
        target::all().iter().copied().filter(|it| self.target.is_empty() || self.target.contains(&it.name().into()))
    }

    /// A program of LLVM's, by the name that Debian gives it.
    fn tool(&self, name: &str) -> Command {
        Command::new(format!("{name}-{}", self.release))
    }

    /// The findings and the JSON of `lanefuzz run` from nothing, with one worker.
    fn campaign(&self, target: &str, release: u32, time: Duration) -> Result<(Vec<Finding>, serde_json::Value)> {
        let folder = self.out.join(format!("{target}-{release}-seed-{}-{}s", self.seed, time.as_secs()));
        let report = folder.with_extension("json");
        if !report.exists() {
            _ = fs::remove_dir_all(&folder);
            let line = format!("run {target} --toolchain {release} --seed {} --jobs 1 --json --cpu-time", self.seed);
            let mut command = lanefuzz(&line);
            command.arg(format!("{}s", time.as_secs())).arg("--out").arg(&folder);
            let output = command.stderr(fs::File::create(folder.with_extension("log"))?).output()?;
            if !matches!(output.status.code(), Some(0 | 1 | 3)) {
                bail!("a campaign failed; see {}", folder.with_extension("log").display());
            }
            fs::write(&report, output.stdout)?;
        }
        let findings = Store::open(&folder)?.entries()?.iter().map(|it| Finding::read(it)).collect::<Result<_, _>>()?;
        Ok((findings, serde_json::from_slice(&fs::read(report)?)?))
    }
}

/// The program, with these words as its first arguments.
fn lanefuzz(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanefuzz"));
    command.args(words.split_whitespace());
    command
}

fn toolchain(release: u32) -> Result<Arc<Toolchain>> {
    let found = Toolchain::find(Some(Path::new(&release.to_string())));
    found.map(Arc::new).with_context(|| format!("LLVM {release} must be on PATH"))
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

fn main() -> Result<()> {
    let mut options = Options::parse();
    fs::create_dir_all(&options.out)?;
    options.out = options.out.canonicalize()?;
    for part in if options.parts.is_empty() { Part::value_variants() } else { &options.parts } {
        match part {
            Part::Known => known::measure(&options),
            Part::Planted => planted::measure(&options),
            Part::Reach => reach::measure(&options),
            Part::Peers => peers::measure(&options),
            Part::Speed => speed::measure(&options),
        }?;
        println!();
    }
    Ok(())
}

use std::{
    collections::BTreeMap,
    io::IsTerminal,
    num::NonZero,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Exit,
    options::{CaseOptions, CorpusOption, JobsOption, JsonOption, ToolchainOption, find_if_named, parse_shard},
    output::{counted, finding_json, log, print_json, tell, tell_unmarked},
    signals,
};
use crate::{
    campaign::{self, Choices, MetFinding, Observer, Options, PROGRESS_INTERVAL, Policy, Shard, Summary, Tally},
    finding::Store,
};

/// Fuzz a compiler, until a limit is reached or you press Ctrl-C
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    generated: CaseOptions,
    #[command(flatten)]
    toolchain: ToolchainOption,

    /// A toolchain to compare with, such as one without your patch. A failure is left out if this toolchain also gives
    /// wrong code on the same input, or also crashes, hangs or gives invalid code
    #[arg(long, value_name = "T")]
    baseline: Option<PathBuf>,

    /// In calling-convention cases, build one side of each call with this toolchain. Only calls that the ABI document
    /// covers are generated
    #[arg(long, value_name = "T")]
    other_side: Option<PathBuf>,

    /// End after this many cases, counted over all shards
    #[arg(long, value_name = "N")]
    cases: Option<NonZero<u64>>,

    /// End after this much wall time, such as 90s or 8h
    #[arg(long, value_parser = humantime::parse_duration)]
    time: Option<Duration>,

    /// End after this much CPU time, including that of the compilers
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    cpu_time: Option<Duration>,

    /// End after this many distinct findings. Findings that you have marked do not count
    #[arg(long, value_name = "N")]
    stop_after: Option<NonZero<usize>>,

    #[command(flatten)]
    jobs: JobsOption,

    /// Split the cases into N shards and run only shard I, counting from 0
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,

    /// Do not skip the cases that are likely to repeat a stored finding
    #[arg(long)]
    no_steering: bool,

    /// Store findings as they were generated, without reducing them
    #[arg(long)]
    no_reduce: bool,

    /// Store findings in this folder. Those already in it are not reported as new
    #[arg(long, value_name = "DIR", default_value = Store::DEFAULT_FOLDER)]
    out: PathBuf,

    #[command(flatten)]
    corpus: CorpusOption,
    #[command(flatten)]
    output: JsonOption,

    /// Your own clang flags, to use in place of the profiles' CPUs
    #[arg(last = true)]
    flags: Vec<String>,
}

/// Prints a run's notes, progress and findings as they come.
struct Progress {
    bar: ProgressBar,
    json: bool,
    /// Whether a finding that was stored before is printed in full too. That suits `--stop-after`, which asks for only
    /// a few.
    shows_all: bool,
    findings: AtomicUsize,
    /// When progress was last logged. Without a terminal there is no bar, and a line is logged now and then.
    last_line: Mutex<Instant>,
}

impl Observer for Progress {
    fn note(&self, note: &str) {
        self.bar.suspend(|| log(format_args!("note: {note}")));
    }

    fn progress(&self, tally: &Tally) {
        let line = tally.progress(self.bar.elapsed(), self.findings.load(Relaxed));
        if let Ok(mut last) = self.last_line.lock()
            && !std::io::stderr().is_terminal()
            && last.elapsed() >= PROGRESS_INTERVAL
        {
            *last = Instant::now();
            log(format_args!("[{}] {line}", indicatif::FormattedDuration(self.bar.elapsed())));
        }
        self.bar.set_message(line);
    }

    fn met(&self, met: &MetFinding) {
        self.findings.fetch_add(1, Relaxed);
        self.bar.suspend(|| tell(self.json, met.announcement(self.shows_all)));
    }
}

impl Run {
    pub fn execute(self) -> Result<Exit> {
        self.corpus.load()?;
        let profiles = self.generated.profiles()?;
        let toolchain = self.toolchain.find()?;
        let baseline = find_if_named(self.baseline.as_deref())?;
        let other_side = find_if_named(self.other_side.as_deref())?;
        let options = Options {
            seed: self.generated.seed(),
            cases: self.cases.map(NonZero::get),
            time: self.time,
            cpu_time: self.cpu_time,
            stop_after: self.stop_after.map(NonZero::get),
            jobs: self.jobs.count(),
            shard: self.shard.unwrap_or_default(),
            policy: Policy { steering: !self.no_steering, reduce: !self.no_reduce, shapes: false },
            choices: Choices { other_side, ..self.generated.choices(&self.flags) },
            out: self.out,
        };
        log(format_args!("fuzzing {} with {}", toolchain.version(), counted(options.jobs, "worker")));
        let bar =
            ProgressBar::new_spinner().with_style(ProgressStyle::with_template("[{elapsed_precise}] {wide_msg}")?);
        let progress = Progress {
            bar,
            json: self.output.json,
            shows_all: self.stop_after.is_some(),
            findings: AtomicUsize::new(0),
            last_line: Mutex::new(Instant::now()),
        };
        let summary = campaign::run(profiles, &toolchain, baseline.as_ref(), &options, &progress);
        progress.bar.finish_and_clear();
        let summary = summary?;

        tell(self.output.json, &summary);
        if let Some(signal) = signals::received() {
            tell(self.output.json, format_args!("the run was cut short by {signal}"));
        }
        if self.output.json {
            print_json(&summary.tally, summary_json(&summary, options.seed));
        }
        if let Some(error) = summary.error {
            return Err(error.into());
        }
        let unmarked = summary.findings.iter().filter(|met| met.finding.status.needs_attention()).count();
        if unmarked > 0 {
            tell_unmarked(self.output.json, unmarked);
        }
        Ok(Exit::of(unmarked > 0, summary.tally.is_inconclusive()))
    }
}

/// The JSON keys of a run that its tally does not have.
fn summary_json(Summary { tally, findings, cured, passing, .. }: &Summary, seed: u64) -> Value {
    let findings = findings.iter().map(|met| {
        let mut finding = finding_json(&met.finding, &met.source());
        finding["new"] = met.is_new.into();
        finding
    });
    let seconds = tally.profiles.iter().map(|(profile, shares)| {
        (profile, shares.iter().map(|(transform, share)| (transform, share.cpu_seconds)).collect::<BTreeMap<_, _>>())
    });
    json!({
        "seed": seed,
        "findings": findings.collect_vec(),
        "fixed": cured.iter().map(|folder| folder.to_string_lossy()).collect_vec(),
        "passing": passing.iter().map(|folder| folder.to_string_lossy()).collect_vec(),
        "cut_short_by": signals::received().map(|signal| signal.as_str()),
        "never_fired": tally.idle_transforms().keys().collect_vec(),
        "cpu_seconds_by_profile": seconds.collect::<BTreeMap<_, _>>(),
        "cpu_seconds_reducing": tally.reducing_seconds,
    })
}

use std::{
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
use lanefuzz::{
    campaign::{self, Choices, Met, Observer, Options, Policy, Shard, Summary, Tally},
    finding::Report,
    toolchain::process::CpuSeconds,
};
use serde_json::json;

use super::{
    Exit,
    options::{CaseOptions, JobsOption, JsonOption, ToolchainOption, find_if_named, parse_shard},
    output::{counted, finding_json, known_note, list_findings, log, percent, print_json, tell},
};

/// How often progress is printed where there is no terminal to redraw.
const PLAIN_INTERVAL: Duration = Duration::from_secs(30);

/// Fuzz, until a limit is reached or Ctrl-C is pressed
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    what: CaseOptions,
    #[command(flatten)]
    toolchain: ToolchainOption,

    /// Leave out what this toolchain gets wrong in the same way
    #[arg(long, value_name = "T")]
    baseline: Option<PathBuf>,

    /// Build one side of each call with this toolchain, and make only the calls that the ABI document covers
    #[arg(long, value_name = "T")]
    other_side: Option<PathBuf>,

    /// End after this many cases, counted over all shards
    #[arg(long, value_name = "N")]
    cases: Option<NonZero<u64>>,

    /// End after this much wall time, such as 90s or 8h
    #[arg(long, value_parser = humantime::parse_duration)]
    time: Option<Duration>,

    /// End after this many distinct findings
    #[arg(long, value_name = "N")]
    stop_after: Option<NonZero<usize>>,

    #[command(flatten)]
    jobs: JobsOption,

    /// Run only this one of N disjoint shares of the cases, I from 0
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,

    /// Do not avoid the cases that are likely to hit a known finding
    #[arg(long)]
    no_steering: bool,

    /// Store findings as they were generated
    #[arg(long)]
    no_reduce: bool,

    /// Where findings go
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,

    #[command(flatten)]
    output: JsonOption,

    /// Your own clang flags, to fuzz what you ship
    #[arg(last = true)]
    flags: Vec<String>,
}

struct Progress {
    bar: ProgressBar,
    json: bool,
    /// Findings that were stored before are shown in full too, since the run is for just a few.
    shows_all: bool,
    findings: AtomicUsize,
    last_line: Mutex<Instant>,
}

impl Observer for Progress {
    fn note(&self, note: &str) {
        self.bar.suspend(|| log(format_args!("note: {note}")));
    }

    fn progress(&self, tally: &Tally) {
        let rate = tally.cases as f64 / self.bar.elapsed().as_secs_f64();
        let findings = counted(self.findings.load(Relaxed), "finding");
        let line = format!(
            "{}, {rate:.0} a second, {} fired, {} unsupported, {findings}",
            counted(tally.cases, "case"),
            percent(tally.fired, tally.cases),
            tally.unsupported
        );
        if let Ok(mut last) = self.last_line.lock()
            && !std::io::stderr().is_terminal()
            && last.elapsed() >= PLAIN_INTERVAL
        {
            *last = Instant::now();
            log(format_args!("[{}] {line}", indicatif::FormattedDuration(self.bar.elapsed())));
        }
        self.bar.set_message(line);
    }

    fn met(&self, Met { finding, folder, is_new, .. }: &Met) {
        self.findings.fetch_add(1, Relaxed);
        let source = folder.join(finding.source_name());
        let known = known_note(finding).map_or(String::new(), |note| format!("  known       {note}\n"));
        self.bar.suspend(|| match *is_new || self.shows_all {
            true => tell(self.json, format_args!("{}{known}", Report { finding, source: &source })),
            false => tell(self.json, format_args!("met again     {}\n{known}", source.display())),
        });
    }
}

impl Run {
    pub fn execute(self) -> Result<Exit> {
        let (profiles, toolchain) = (self.what.profiles()?, self.toolchain.find()?);
        let baseline = find_if_named(self.baseline.as_deref())?;
        let other_side = find_if_named(self.other_side.as_deref())?;
        let options = Options {
            seed: self.what.seed(),
            cases: self.cases.map(NonZero::get),
            time: self.time,
            stop_after: self.stop_after.map(NonZero::get),
            jobs: self.jobs.count(),
            shard: self.shard.unwrap_or_default(),
            policy: Policy { steering: !self.no_steering, reduce: !self.no_reduce },
            choices: Choices { other_side, ..self.what.choices(&self.flags) },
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

        tell(self.output.json, describe(&summary, progress.bar.elapsed()));
        if self.output.json {
            let findings = summary
                .findings
                .iter()
                .map(|met| finding_json(&met.finding, &met.folder.join(met.finding.source_name())));
            print_json(&summary.tally, json!({ "seed": options.seed, "findings": findings.collect_vec() }));
        }
        match summary.error {
            Some(error) => Err(error.into()),
            None => Ok(Exit::of(!summary.findings.is_empty(), summary.tally.is_inconclusive())),
        }
    }
}

fn describe(Summary { tally, findings, .. }: &Summary, elapsed: Duration) -> String {
    let mut lines =
        vec![format!("{:<22} {:<24} {:>9} {:>7} {:>7}", "profile", "transform", "cases", "fired", "failed")];
    for (profile, shares) in &tally.profiles {
        let rows = shares.iter().map(|(transform, share)| {
            format!(
                "{profile:<22} {transform:<24} {:>9} {:>7} {:>7}",
                share.cases,
                if transform == "none" { String::new() } else { percent(share.fired, share.cases) },
                share.failed
            )
        });
        lines.extend(rows);
    }
    let cpu = CpuSeconds::so_far();
    lines.push(format!(
        "\n{} in {:.1} s, {} fired; {:.1} CPU-seconds, {:.0}% of them in the compiler",
        counted(tally.cases, "case"),
        elapsed.as_secs_f64(),
        percent(tally.fired, tally.cases),
        cpu.total(),
        100.0 * cpu.compiler / cpu.total(),
    ));
    if tally.unsupported > 0 {
        let commonest = tally.unsupported_reasons.iter().sorted_by_key(|&(_, count)| std::cmp::Reverse(count)).take(5);
        lines.push(format!(
            "{} not judged ({}):",
            counted(tally.unsupported, "case"),
            percent(tally.unsupported, tally.cases)
        ));
        lines.extend(commonest.map(|(reason, count)| format!("  {count:>6}  {reason}")));
    }
    let left_out = [
        (tally.shared_with_baseline, "left out, since the baseline fails too"),
        (tally.unexamined, "not examined before the end"),
    ];
    lines.extend(
        left_out
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, why)| format!("{} {why}", counted(*count, "failing case"))),
    );
    lines.push(list_findings(&findings.iter().map(|met| (&met.finding, met.folder.as_path())).collect_vec()));
    lines.join("\n")
}

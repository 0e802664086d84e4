//! Words a run's progress, findings and counts for a person.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    time::Duration,
};

use itertools::Itertools;

use super::{CampaignError, MetFinding, Share, Tally};
use crate::{
    finding::{
        Status, Store, TerminalReport,
        identity::{causes, closest_in_corpus, in_corpus},
    },
    program::kernel::NoSingleResult,
    support::{
        process::CpuSeconds,
        shell::shell_word,
        text::{counted, percent},
    },
};

/// How often to print a line of progress when there is no terminal on which to redraw it.
pub const PROGRESS_INTERVAL: Duration = Duration::from_secs(30);

/// The results of a run. It prints as the run's closing report.
#[derive(Default)]
pub struct Summary {
    pub tally: Tally,
    pub findings: Vec<MetFinding>,
    /// The stored findings that this run has marked as fixed.
    pub cured: Vec<PathBuf>,
    /// The other stored findings that the toolchain passes. They keep their status.
    pub passing: Vec<PathBuf>,
    pub elapsed: Duration,
    /// The error that ended the run early, if one did. The findings until then are stored anyway.
    pub error: Option<CampaignError>,
}

/// The entries of `counts`, with the highest count first.
fn commonest<K>(counts: &BTreeMap<K, u64>) -> impl Iterator<Item = (&K, u64)> {
    counts.iter().map(|(key, count)| (key, *count)).sorted_by_key(|&(_, count)| Reverse(count))
}

/// The name that the JSON output has for this reason to drop an input.
fn word(why: &NoSingleResult) -> String {
    serde_json::json!(why).as_str().unwrap_or_default().to_owned()
}

impl Share {
    /// The percentage of inputs that were dropped.
    fn dropped(&self) -> String {
        let dropped = self.inputs_dropped.values().sum();
        percent(dropped, dropped + self.inputs)
    }
}

impl Tally {
    /// The line of progress for a run that is under way.
    pub fn progress(&self, elapsed: Duration, findings: usize) -> String {
        let Share { cases, fired, unsupported, .. } = self.all;
        format!(
            "{}, {:.0} a second, {} fired, {unsupported} unsupported, {}",
            counted(cases, "case"),
            cases as f64 / elapsed.as_secs_f64(),
            percent(fired, cases),
            counted(findings, "finding")
        )
    }
}

/// The sections of a run's list of findings, in the order in which they are printed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Section {
    Regressions,
    New,
    MetAgain,
    /// It was stored before and the compiler still has it, though no case of this run met it.
    StillOpen,
    /// It resembles a corpus entry, and has no mark.
    Familiar,
    /// A user has marked it.
    Known,
}

impl Section {
    fn heading(self) -> &'static str {
        match self {
            Self::Regressions => "regressions",
            Self::New => "new",
            Self::MetAgain => "met again",
            Self::StillOpen => "still open",
            Self::Familiar => "familiar",
            Self::Known => "known",
        }
    }
}

const ABSENT_FROM_BASELINE: &str = "the baseline does not fail in this way";

impl MetFinding {
    /// The user's mark, or else the corpus entry that the finding resembles, with the address of its report. The
    /// section says which of the two it is.
    fn mark_or_likeness(&self) -> Option<(Section, String)> {
        let (section, words, url) = match self.finding.status {
            Status::Regression => return None,
            Status::Open => {
                let entry = in_corpus(&self.finding)?;
                (Section::Familiar, format!("like the corpus entry {}", entry.id), &entry.url)
            }
            status => (Section::Known, format!("marked as {status}"), &self.finding.url),
        };
        Some((section, [&words].into_iter().chain(url).join(", ")))
    }

    /// The corpus entry that the finding resembles, if that entry's bug was fixed before this compiler was built.
    fn returned_entry(&self) -> Option<&str> {
        let likeness = closest_in_corpus(&self.finding).filter(|_| self.finding.status.is_open())?;
        likeness.has_returned.then_some(likeness.entry.id.as_str())
    }

    /// What a run prints when it meets the finding. One that was stored before gets a line, unless `in_full` is set.
    pub fn announcement(&self, in_full: bool) -> String {
        let report = TerminalReport { finding: &self.finding, source: &self.source() };
        if let Some(entry) = self.returned_entry() {
            return format!("regression: this is like the corpus entry {entry}, which a release has fixed\n{report}");
        }
        let mut text = match self.finding.status {
            Status::Regression => format!("regression: this was fixed, and the compiler has it again\n{report}"),
            Status::Open if self.is_new || in_full => report.to_string(),
            _ => format!("met again     {}\n", self.source().display()),
        };
        if self.is_regression_from_baseline() {
            text = format!("regression: {ABSENT_FROM_BASELINE}\n{text}");
        }
        if let Some((section, note)) = self.mark_or_likeness() {
            text += &format!("  {:<11} {note}\n", section.heading());
        }
        text
    }

    /// The finding's line in the closing list, and the section for it.
    fn listing(&self) -> (Section, String) {
        let transform = self.finding.transform.as_deref().unwrap_or("no transform");
        let mut line = format!("{}  {transform}, {}", self.folder.display(), counted(self.finding.hits, "hit"));
        let mut section = match self.finding.hits {
            _ if self.is_new => Section::New,
            0 => Section::StillOpen,
            _ => Section::MetAgain,
        };
        let is_regression_from_baseline = self.is_regression_from_baseline();
        if is_regression_from_baseline {
            // Beside a likeness to the corpus, "new" would read as "a new bug".
            let history = if self.is_new { "first stored by this run" } else { section.heading() };
            line += &format!("; {history}, and {ABSENT_FROM_BASELINE}");
        }
        if let Some((section_of_note, note)) = self.mark_or_likeness() {
            line += &format!("; {note}");
            section = section_of_note;
        }
        // A likeness is only a hint, and must not hide a regression.
        if is_regression_from_baseline || self.finding.status == Status::Regression || self.returned_entry().is_some() {
            section = Section::Regressions;
        }
        (section, line)
    }
}

impl Summary {
    fn list_findings(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", counted(self.findings.len(), "finding"))?;
        if self.findings.len() > 1 {
            let groups = causes(self.findings.iter().map(|met| &met.finding)).len();
            let folder = self.findings[0].folder.parent().filter(|&folder| folder != Path::new(Store::DEFAULT_FOLDER));
            let argument =
                folder.map(|folder| format!(" {}", shell_word(&folder.to_string_lossy()))).unwrap_or_default();
            write!(out, ", which `lanefuzz triage{argument}` puts in {}", counted(groups, "group"))?;
        }
        let sections = self.findings.iter().map(MetFinding::listing).into_group_map();
        for (section, lines) in sections.into_iter().sorted() {
            write!(out, "\n{}:\n  {}", section.heading(), lines.join("\n  "))?;
        }
        Ok(())
    }

    /// Writes a row for each profile and transform. `cpu` is the whole run's CPU time, in seconds.
    fn table(&self, out: &mut fmt::Formatter, cpu: f64) -> fmt::Result {
        let mut row = |[profile, transform, time, cases, fired, failed, dropped, why]: [&str; 8]| {
            let line =
                format!("{profile:<22} {transform:<24} {time:>6} {cases:>9} {fired:>6} {failed:>7} {dropped:>7} {why}");
            writeln!(out, "{}", line.trim_end())
        };
        row(["profile", "transform", "time", "cases", "fired", "failed", "dropped", "inputs, and why"])?;
        let time = |seconds: f64| format!("{:.1}%", 100.0 * seconds / cpu);
        for (profile, shares) in &self.tally.profiles {
            for (transform, share) in shares {
                let fired =
                    if transform == Tally::NO_TRANSFORM { String::new() } else { percent(share.fired, share.cases) };
                let why = commonest(&share.inputs_dropped).take(2).map(|(why, _)| word(why)).join(", ");
                let [cases, failed] = [share.cases, share.failed].map(|count| count.to_string());
                row([profile, transform, &time(share.cpu_seconds), &cases, &fired, &failed, &share.dropped(), &why])?;
                for (reason, count) in commonest(&share.unsupported_reasons).take(2) {
                    row([&format!("  {count} unsupported: {reason}"), "", "", "", "", "", "", ""])?;
                }
            }
        }
        row(["reducing new failures", "", &time(self.tally.reducing_seconds), "", "", "", "", ""])
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tally = &self.tally;
        let all = &tally.all;
        let cpu = CpuSeconds::so_far();
        if all.cases > 0 {
            self.table(out, cpu.total())?;
        }
        writeln!(
            out,
            "\n{} in {:.1} s, {} fired; {:.1} CPU-seconds, {:.0}% of them in the compiler",
            counted(all.cases, "case"),
            self.elapsed.as_secs_f64(),
            percent(all.fired, all.cases),
            cpu.total(),
            100.0 * cpu.compiler / cpu.total(),
        )?;
        if !all.inputs_dropped.is_empty() {
            writeln!(out, "{} of the inputs dropped, since the source has no single result on them:", all.dropped())?;
            commonest(&all.inputs_dropped)
                .try_for_each(|(why, count)| writeln!(out, "  {count:>9}  {}: {why}", word(why)))?;
        }
        if all.unsupported > 0 {
            writeln!(
                out,
                "{} not judged ({}):",
                counted(all.unsupported, "case"),
                percent(all.unsupported, all.cases)
            )?;
            commonest(&all.unsupported_reasons)
                .take(5)
                .try_for_each(|(reason, count)| writeln!(out, "  {count:>9}  {reason}"))?;
        }
        if tally.slow > 0 {
            writeln!(out, "{} passed only when given more time", counted(tally.slow, "case"))?;
        }
        if tally.retried > 0 {
            writeln!(out, "{} that an earlier build passed were judged again", counted(tally.retried, "more case"))?;
        }
        let left_out = [
            (tally.shared_with_baseline, "left out, since the baseline fails too"),
            (tally.unconfirmed, "left without a verdict"),
            (tally.unexamined, "not examined before the end"),
        ];
        for (count, why) in left_out.into_iter().filter(|(count, _)| *count > 0) {
            writeln!(out, "{} {why}", counted(count, "failing case"))?;
        }
        for (transform, cases) in tally.idle_transforms() {
            writeln!(out, "warning: the transform {transform} never fired, in {}", counted(cases, "case"))?;
        }
        if !self.cured.is_empty() {
            writeln!(
                out,
                "{} now marked fixed, since this compiler passes",
                counted(self.cured.len(), "stored finding")
            )?;
            self.cured.iter().try_for_each(|folder| writeln!(out, "  {}", folder.display()))?;
        }
        if !self.passing.is_empty() {
            let findings = counted(self.passing.len(), "stored finding");
            writeln!(
                out,
                "this compiler passes {findings} with a mark or from another compiler; each keeps its status"
            )?;
        }
        self.list_findings(out)
    }
}

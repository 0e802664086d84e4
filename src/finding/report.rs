//! A finding as a person reads it.

use std::{fmt, path::Path};

use itertools::Itertools;

use super::{Finding, RecordedCall, ShownLanes};
use crate::support::shell::{portable, shell_word, shell_words};

/// Displays a finding in the terminal.
pub struct TerminalReport<'a> {
    pub finding: &'a Finding,
    pub source: &'a Path,
}

impl Finding {
    pub(crate) fn title(&self) -> String {
        self.kind.to_string().replace('-', " ")
    }

    /// The vector length or the lane at which the finding fails, unless the target has only one.
    fn length_text(&self) -> Option<String> {
        let target = crate::target::named(&self.target)?;
        match (target.execution().lanes(self.vector_bits), self.lane) {
            (Some(lanes), Some(lane)) => Some(format!("lane {lane} of {lanes}")),
            (Some(lanes), None) => Some(format!("{lanes} lanes")),
            (None, _) => {
                (target.vector_lengths() != [self.vector_bits]).then(|| format!("{}-bit vectors", self.vector_bits))
            }
        }
    }

    /// What went wrong and what cures it, as labelled lines.
    fn rows(&self) -> Vec<(&'static str, String)> {
        let lanes = self.call.as_ref().and_then(|call| call.lanes(call.actual.as_ref()?));
        let comparison = self.comparison.as_ref();
        let mut rows = Vec::from_iter(comparison.map(|comparison| ("function", comparison.function.clone())));
        rows.extend((lanes.is_none() || comparison.is_some()).then(|| ("symptom", self.message.to_string())));
        rows.push(match (self.cure_arguments(), &self.transform) {
            (Some(flags), Some(transform)) => ("cured by", format!("{} ({transform})", shell_words(flags))),
            _ if self.does_not_recur => ("but", "it did not recur when the same source was compiled again".to_owned()),
            _ => ("cured by", "no transform's flag".to_owned()),
        });
        rows.extend(self.reduced.then(|| ("needs", self.identity.pattern.to_string())));
        let scalars = self.call.iter().flat_map(RecordedCall::inputs).filter(|input| input.is_scalar);
        let fields = comparison.iter().flat_map(|comparison| comparison.fields.clone());
        let input = scalars.map(|input| input.to_string()).chain(fields).chain(self.length_text()).join(", ");
        rows.extend((self.expected.is_some() || comparison.is_some()).then_some(("input", input)));
        let second_build = comparison.filter(|comparison| !comparison.is_reference());
        rows.extend(lanes.iter().flat_map(ShownLanes::rows).map(|(label, text)| match (label, second_build) {
            ("expected", Some(_)) => ("other build", text),
            ("actual", Some(_)) => ("this build", text),
            _ => (label, text),
        }));
        rows.extend(self.expected.map(|expected| match self.actual.filter(|&actual| actual != expected) {
            Some(actual) if second_build.is_some() => ("run()", format!("returns {actual}, and there {expected}")),
            Some(actual) => ("run()", format!("returns {actual}, not {expected}")),
            None if self.actual.is_some() && self.call.is_some() => {
                ("run()", format!("returns {expected}, as it must; only a stricter call shows the bug"))
            }
            None => ("run()", format!("must return {expected}")),
        }));
        rows.extend(
            self.rests_on_estimate
                .then(|| ("but", "it is right if the reciprocal is off by one ulp, as hardware's may be".to_owned())),
        );
        rows.extend(self.other_side.as_ref().map(|other| match &other.compiler {
            Some(compiler) => {
                let command = portable(&self.shown_command(compiler).unwrap_or_default());
                ("other side", shell_words(command.iter().chain([&other.file])))
            }
            None if comparison.is_some() => ("other side", format!("{}, with all that it is linked with", other.file)),
            None => ("other side", format!("{}, made from our model of the calling standard", other.file)),
        }));
        rows.retain(|(_, text)| !text.is_empty());
        rows
    }

    /// Names the compiler that is known to get the case right. A patched build may have the same version line as it.
    pub(crate) fn passing_build(&self) -> Option<String> {
        self.passes_on_baseline.as_ref().map(|version| format!("another build, {version}"))
    }

    /// What a user can paste to compile `source`; `None` if that would not be safe.
    pub(crate) fn compile_command(&self, source: &Path) -> Option<String> {
        let rest = [operand(source), "-o".to_owned(), "case.s".to_owned()];
        Some(shell_words(self.shown_command(&self.compiler)?.into_iter().chain(rest)))
    }

    /// The comment at the head of its source.
    pub(crate) fn headline(&self) -> Vec<String> {
        let mut lines = vec![
            format!("{} from {}, found by lanefuzz", self.title(), self.compiler.version),
            format!("  {} {}", shell_words(portable(&self.compiler.command)), self.source_name().display()),
        ];
        lines.extend(self.rows().iter().map(|(label, text)| format!("  {label:<9} {text}")));
        lines
    }
}

impl fmt::Display for TerminalReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let finding = self.finding;
        let mut rows = finding.rows();
        rows.extend(finding.confirmed_by.clone().map(|confirmer| ("confirmed", format!("by {confirmer}"))));
        rows.extend(finding.passing_build().map(|build| ("passes on", build)));
        rows.extend(
            finding.baseline_unable.clone().map(|reason| ("baseline", format!("could not judge it: {reason}"))),
        );
        let attached = finding.attachments.iter().map(|(attachment, _)| attachment.file_name()).join(", ");
        rows.extend((!attached.is_empty()).then_some(("kept", attached)));
        let source = self.source.display().to_string();
        let compile = finding.compile_command(self.source).unwrap_or_default();
        rows.extend(finding.place_of_fault().map(|pass| ("pass", pass)));
        rows.extend((!finding.releases.is_empty()).then(|| ("releases", finding.releases.to_string())));
        match self.source.parent().filter(|folder| Finding::is_in(folder)) {
            _ if compile.is_empty() => {
                rows.extend(finding.check_safety().err().map(|hazard| ("unsafe", hazard.to_string())))
            }
            Some(folder) => rows.extend([("compile", compile), ("next", NextStep::of(finding).command(folder))]),
            None => rows.push(("compile", compile)),
        }
        let head = format!("{:<13} {}, {}   {source}", finding.title(), finding.target, finding.compiler.version);
        let rows = rows.iter().map(|(label, text)| format!("  {label:<11} {}", text.trim_end()));
        // A record's text must not move the cursor, or pass for a line of ours.
        [head].into_iter().chain(rows).try_for_each(|line| writeln!(out, "{}", line.replace(char::is_control, " ")))
    }
}

/// The commands that take a stored finding to a bug report, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Reduce,
    Bisect,
    Explain,
    Export,
}

impl NextStep {
    /// The first step that the finding's record does not show as done.
    pub fn of(finding: &Finding) -> Self {
        let can_shrink = !finding.reduced && finding.origin.as_ref().is_some_and(|origin| !origin.bytes.is_empty());
        if can_shrink {
            Self::Reduce
        } else if finding.releases.is_empty() && finding.pass.is_none() {
            Self::Bisect
        } else if finding.stops_compiler() {
            // There is no code to explain.
            Self::Export
        } else {
            Self::Explain
        }
    }

    /// The command line that takes this step for the finding in `folder`.
    pub fn command(self, folder: &Path) -> String {
        let command = match self {
            Self::Reduce => "reduce",
            Self::Bisect => "bisect",
            Self::Explain => "explain",
            Self::Export => "export",
        };
        format!("lanefuzz {command} {}", shell_word(&operand(folder)))
    }
}

/// Writes a path as a word of a command. One that starts with `-` or `@` gets `./` in front, so that it is not read as
/// flags.
fn operand(path: &Path) -> String {
    let path = path.to_string_lossy();
    let start = if path.is_empty() || path.starts_with(['-', '@']) { "./" } else { "" };
    format!("{start}{path}")
}

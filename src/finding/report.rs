//! A finding as a person reads it.

use std::{fmt, path::Path};

use itertools::Itertools;

use super::{Call, Finding};
use crate::{
    machine::{Argument, Element, Type},
    oracle::first_difference,
};

/// The most lanes shown side by side.
const LANES_SHOWN: usize = 8;

/// For the terminal.
pub struct Report<'a> {
    pub finding: &'a Finding,
    pub source: &'a Path,
}

fn lane_text(element: Element, lane: u64) -> String {
    match element.bits {
        _ if !element.is_float() => format!("{lane:#x}"),
        64 => format!("{:?}", element.number(lane)),
        _ => format!("{:?}", element.number(lane) as f32),
    }
}

impl Call {
    /// The scalar arguments: `n = 6`.
    fn scalars(&self) -> Vec<String> {
        let arguments = self.parameters.iter().zip(&self.expectation.invocation.arguments);
        let scalars = arguments.filter_map(|(name, argument)| {
            let Argument::Value { r#type: Type::Scalar(element), bytes } = argument else { return None };
            let lane = element.read(bytes, 0);
            Some(format!(
                "{name} = {}",
                if element.is_float() { lane_text(*element, lane) } else { element.value(lane).to_string() }
            ))
        });
        scalars.collect()
    }

    /// A table of the first wrong lanes among their neighbours.
    fn lanes(&self) -> Option<Vec<(&'static str, String)>> {
        let difference = first_difference(&self.expectation, self.actual.as_ref()?)?;
        let (element, wrong) = (difference.element, difference.wrong_lanes().collect_vec());
        let first = wrong[0] / LANES_SHOWN * LANES_SHOWN;
        let columns = element
            .lanes(difference.expected)
            .zip(element.lanes(difference.actual))
            .enumerate()
            .skip(first)
            .take(LANES_SHOWN);
        let columns = columns
            .map(|(lane, (expected, actual))| {
                [lane.to_string(), lane_text(element, expected), lane_text(element, actual)]
            })
            .collect_vec();
        let width = columns.iter().flatten().map(String::len).max()?;
        let row = |row: usize| columns.iter().map(|column| format!("{:>width$}", column[row])).join("  ");
        let marks = (first..first + columns.len())
            .map(|lane| (if wrong.contains(&lane) { "^" } else { " " }).repeat(width))
            .join("  ");
        let mut pointers = self.parameters.iter().zip(&self.expectation.invocation.arguments);
        let pointer = pointers.find(
            |(_, argument)| matches!(argument, Argument::Pointer { buffer, .. } if Some(*buffer) == difference.buffer),
        );
        let place = pointer.map_or("the result", |(name, _)| name);
        Some(vec![("lane", format!("{}   of {place}", row(0))), ("expected", row(1)), ("actual", row(2)), ("", marks)])
    }
}

impl Finding {
    fn title(&self) -> String {
        self.kind.to_string().replace('-', " ")
    }

    /// What went wrong and what cures it, as labelled lines.
    fn rows(&self) -> Vec<(&'static str, String)> {
        let lanes = self.call.as_ref().and_then(Call::lanes);
        let mut rows = Vec::from_iter(lanes.is_none().then(|| ("symptom", self.message.clone())));
        rows.push(match (&self.off_flags, &self.transform) {
            (Some(flags), Some(transform)) => ("cured by", format!("{} ({transform})", flags.join(" "))),
            _ => ("cured by", "no transform's flag".to_owned()),
        });
        rows.extend(self.reduced.then(|| ("needs", self.identity.pattern.to_string())));
        let varies = crate::target::named(&self.target).is_some_and(|target| target.vector_lengths().len() > 1);
        let length = varies.then(|| format!("{}-bit vectors", self.vector_bits));
        rows.extend(
            self.expected.map(|_| ("input", self.call.iter().flat_map(Call::scalars).chain(length).join(", "))),
        );
        rows.extend(lanes.into_iter().flatten());
        rows.extend(self.expected.map(|expected| match self.actual.filter(|&actual| actual != expected) {
            Some(actual) => ("run()", format!("returns {actual}, not {expected}")),
            None => ("run()", format!("must return {expected}")),
        }));
        rows.extend(self.other_side.as_ref().map(|other| match &other.compiler {
            Some(compiler) => {
                ("other side", compiler.command.iter().chain([&other.file]).map(|word| shell_word(word)).join(" "))
            }
            None => ("other side", format!("{}, made from our model of the calling standard", other.file)),
        }));
        rows.retain(|(_, text)| !text.is_empty());
        rows
    }

    /// The comment at the head of its source.
    pub fn headline(&self) -> Vec<String> {
        let program = self
            .compiler
            .command
            .first()
            .and_then(|path| Path::new(path).file_name())
            .unwrap_or_default()
            .to_string_lossy();
        let command = [&*program]
            .into_iter()
            .chain(self.compiler.command.iter().skip(1).map(String::as_str))
            .map(shell_word)
            .join(" ");
        let mut lines = vec![
            format!("{} from {}, found by lanefuzz", self.title(), self.compiler.version),
            format!("  {command} {}", self.source_name().display()),
        ];
        lines.extend(self.rows().iter().map(|(label, text)| format!("  {label:<9} {text}")));
        lines
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let finding = self.finding;
        let mut rows = finding.rows();
        rows.extend(finding.confirmed_by.clone().map(|witness| ("confirmed", format!("by {witness}"))));
        rows.extend(
            finding.baseline_unable.clone().map(|reason| ("baseline", format!("could not judge it: {reason}"))),
        );
        let source = self.source.display().to_string();
        let words = finding.compiler.command.iter().map(String::as_str).chain([source.as_str(), "-o", "case.s"]);
        rows.push(("next", words.map(shell_word).join(" ")));
        writeln!(out, "{:<13} {}, {}   {source}", finding.title(), finding.target, finding.compiler.version)?;
        rows.iter().try_for_each(|(label, text)| writeln!(out, "  {label:<11} {}", text.trim_end()))
    }
}

/// A word as a shell takes it. Flags such as `-mattr=+mve` stay bare, where `shlex` alone would quote them.
pub fn shell_word(word: &str) -> String {
    let is_bare =
        !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_./=+,:".contains(letter));
    if is_bare { word.to_owned() } else { shlex::try_quote(word).map(Into::into).unwrap_or_default() }
}

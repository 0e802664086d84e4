//! The page of one finding.

use askama::Template;
use itertools::Itertools;

use super::{index::ReleaseCell, link};
use crate::{
    finding::{Finding, ShownArgument, ShownLane, ShownLanes},
    machine::assembly::{ListingLine, ListingRow},
    report::{
        explain::Explanation,
        triage::{Group, Member},
    },
    support::shell::shell_words,
};

/// The most lanes that a page shows, starting a little before the first wrong one. A buffer may have thousands.
const LANES_DRAWN: usize = 128;
/// The greatest width of a row of lanes, in characters.
const ROW_LETTERS: usize = 100;
/// The most findings of the same group that a page links to.
const SIBLINGS_NAMED: usize = 40;

#[derive(Template)]
#[template(path = "page.html")]
pub struct Page<'a> {
    group: &'a Group<'a>,
    member: &'a Member<'a>,
    finding: &'a Finding,
    url: Option<&'a str>,
    inputs: Vec<ShownArgument>,
    lanes: Option<ShownLanes>,
    explanation: Option<&'a Explanation>,
    why_unexplained: Option<&'a String>,
}

/// One function's assembly from the wrong and the right build, side by side.
struct FunctionListings<'a> {
    name: &'a str,
    /// Whether it is unfolded when the page opens.
    is_open: bool,
    differs: bool,
    rows: Vec<DiffRow<'a>>,
}

/// One row of that table. A side is `None` where only the other build has a line.
struct DiffRow<'a> {
    bad: Option<&'a ListingLine>,
    good: Option<&'a ListingLine>,
    is_same: bool,
    is_culprit: bool,
}

impl<'a> Page<'a> {
    pub fn new(group: &'a Group, member: &'a Member, explanation: &'a Result<Explanation, String>) -> Self {
        let finding = member.finding();
        let call = finding.call.as_ref().filter(|_| !finding.is_of_call() && !finding.stops_compiler());
        let lanes = match explanation {
            Ok(explanation) => explanation.lanes.clone(),
            Err(_) => call.and_then(|call| call.lanes(call.actual.as_ref()?)),
        };
        Self {
            group,
            member,
            finding,
            url: link(group),
            inputs: call.map(|call| call.inputs()).unwrap_or_default(),
            lanes,
            explanation: explanation.as_ref().ok(),
            why_unexplained: explanation.as_ref().err(),
        }
    }

    /// The labelled values at the top of the page.
    fn facts(&self) -> Vec<(&'static str, String)> {
        let finding = self.finding;
        let cure = Option::zip(finding.cure_arguments(), finding.transform.as_ref());
        let entry = finding.expected.filter(|_| !finding.stops_compiler());
        let has_several_lengths = crate::target::named(&finding.target)
            .is_some_and(|target| target.vector_lengths() != [finding.vector_bits]);
        let facts = [
            ("Symptom", Some(finding.message.to_string())),
            ("Harm", Some(self.member.severity.to_string())),
            ("Only with", Some(self.member.odd_flags.join(" "))),
            ("Compiler", Some(finding.compiler.version.clone())),
            ("Passes on", finding.passing_build()),
            ("Cured by", cure.map(|(flags, transform)| format!("{} ({transform})", flags.join(" ")))),
            ("Pass", finding.pass.clone()),
            ("Needs", finding.reduced.then(|| finding.identity.pattern.to_string())),
            ("Vectors", entry.filter(|_| has_several_lengths).map(|_| format!("{} bits", finding.vector_bits))),
            (
                "run()",
                entry.map(|expected| match finding.actual.filter(|&actual| actual != expected) {
                    Some(actual) => format!("returns {actual}, not {expected}"),
                    None => format!("must return {expected}"),
                }),
            ),
            ("Confirmed by", finding.confirmed_by.clone()),
            ("Hits", Some(finding.hits.to_string())),
            (
                "In the corpus",
                self.member.corpus_entry.map(|entry| [&entry.id].into_iter().chain(&entry.summary).join(": ")),
            ),
        ];
        facts.into_iter().filter_map(|(label, text)| Some((label, text.filter(|text| !text.is_empty())?))).collect()
    }

    fn releases(&self) -> Vec<(u32, ReleaseCell)> {
        self.finding.known_releases().0.iter().map(|(&major, seen)| (major, ReleaseCell::of(Some(seen)))).collect()
    }

    /// Splits the lanes that are shown into rows, with the number of each lane.
    fn lane_rows(&self) -> Vec<Vec<(usize, &ShownLane)>> {
        let lanes = self.lanes.as_ref().map_or(&[][..], |lanes| &lanes.lanes);
        let letters = lanes.iter().map(|lane| lane.expected.len().max(lane.actual.len()) + 2).max().unwrap_or(1);
        let width = [16, 8].into_iter().find(|width| width * letters <= ROW_LETTERS).unwrap_or(4);
        let first = lanes.iter().position(|lane| lane.is_wrong).unwrap_or(0).saturating_sub(LANES_DRAWN / 4);
        let drawn = lanes.iter().enumerate().skip(first / width * width).take(LANES_DRAWN).collect_vec();
        drawn.chunks(width).map(<[_]>::to_vec).collect()
    }

    fn functions(&self) -> Vec<FunctionListings<'a>> {
        let Some(explanation) = self.explanation else { return Vec::new() };
        let place = |line: &ListingLine| (line.unit, line.number);
        let diff_row = |row: &ListingRow| {
            let bad = row.bad.map(|index| &explanation.bad.listing.0[index]);
            let good = Option::zip(row.good, explanation.good.as_ref()).map(|(index, good)| &good.listing.0[index]);
            let is_culprit =
                bad.is_some() && bad.map(place) == explanation.culprit().map(|culprit| place(&culprit.line));
            DiffRow { bad, good, is_same: row.is_same || explanation.good.is_none(), is_culprit }
        };
        let name = |diff_row: &DiffRow<'a>| diff_row.bad.or(diff_row.good).map_or("", |line| line.function.as_str());
        let tested = self.finding.call.as_ref().map(|call| call.function.as_str());
        let runs = explanation.diff.iter().map(diff_row).chunk_by(name);
        let functions = runs.into_iter().map(|(name, rows)| {
            let rows = rows.collect_vec();
            let differs = rows.iter().any(|row| !row.is_same);
            let is_open = rows.iter().any(|row| row.is_culprit) || tested.is_none_or(|tested| name.starts_with(tested));
            FunctionListings { name, is_open, differs, rows }
        });
        functions.collect()
    }

    /// The name and text of each of the finding's source files.
    fn sources(&self) -> Vec<(String, &str)> {
        let own = (self.finding.source_name().display().to_string(), self.finding.source.as_str());
        let other = self.finding.other_side.as_ref().map(|other| {
            (other.file.clone(), if other.source.is_empty() { other.assembly.as_str() } else { other.source.as_str() })
        });
        [own].into_iter().chain(other).collect()
    }

    fn commands(&self) -> Vec<String> {
        let entry = self.member.entry;
        let bisect = shell_words(["lanefuzz", "bisect", &entry.folders[0].display().to_string()]);
        self.finding.compile_command(&entry.source()).map_or(Vec::new(), |compile| vec![compile, bisect])
    }

    fn siblings(&self) -> Vec<&'a Finding> {
        self.group.findings().take(SIBLINGS_NAMED).collect()
    }
}

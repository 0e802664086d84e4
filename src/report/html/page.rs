//! The page of one finding.

use askama::Template;
use itertools::Itertools;

use super::{index::ReleaseCell, link};
use crate::{
    finding::{Finding, Releases, ShownArgument, ShownLane, ShownLanes},
    machine::assembly::{ListingLine, ListingRow},
    report::{
        explain::{Explanation, UNPROVEN},
        triage::{Group, Member},
    },
    support::shell::shell_words,
};

/// The most lanes that a page shows, starting a little before the first wrong one. A buffer may have thousands.
const LANES_DRAWN: usize = 128;
/// The lanes that are drawn start at a multiple of this.
const LANE_STEP: usize = 8;
/// The most findings of the same group that a page links to.
const SIBLINGS_NAMED: usize = 40;

#[derive(Template)]
#[template(path = "page.html")]
pub struct Page<'a> {
    group: &'a Group<'a>,
    member: &'a Member<'a>,
    finding: &'a Finding,
    url: Option<&'a str>,
    releases: &'a Releases,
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
    /// Whether it is in the file that the finding's source is linked with.
    is_of_other_side: bool,
    rows: Vec<DiffRow<'a>>,
}

/// One row of that table. A side is `None` where only the other build has a line.
struct DiffRow<'a> {
    bad: Option<&'a ListingLine>,
    good: Option<&'a ListingLine>,
    is_same: bool,
    /// The words beside a line that is at fault.
    mark: Option<&'static str>,
}

impl<'a> Page<'a> {
    pub fn new(
        group: &'a Group,
        member: &'a Member,
        explanation: &'a Result<Explanation, String>,
        releases: &'a Releases,
    ) -> Self {
        let finding = member.finding();
        let call = finding.call.as_ref().filter(|_| !finding.is_of_call() && !finding.stops_compiler());
        let wave = crate::target::named(&finding.target).and_then(|it| it.execution().lanes(finding.vector_bits));
        let (mut lanes, inputs) = match (explanation, call) {
            (Ok(explanation), _) => (explanation.lanes.clone(), explanation.input.clone()),
            // Only a run tells which words of its buffer a wave reads.
            (Err(_), Some(call)) => {
                let inputs = if wave.is_some() { Vec::new() } else { call.inputs() };
                (call.actual.as_ref().and_then(|actual| call.lanes(actual)), inputs)
            }
            (Err(_), None) => (None, Vec::new()),
        };
        // After a word for each lane, the buffer of a wave has only its input.
        if let (Some(ShownLanes { lanes, .. }), Some(wave)) = (&mut lanes, wave.filter(|_| !finding.is_of_call())) {
            lanes.truncate(lanes.iter().rposition(|lane| lane.is_wrong).map_or(0, |last| last + 1).max(wave));
        }
        Self {
            group,
            member,
            finding,
            url: link(group),
            releases,
            inputs,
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
            ("Other side", self.other_side()),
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

    fn squares(&self) -> Vec<(u32, ReleaseCell)> {
        self.releases.0.iter().map(|(&major, seen)| (major, ReleaseCell::of(Some(seen)))).collect()
    }

    /// What the finding's source is linked with.
    fn other_side(&self) -> Option<String> {
        let other = self.finding.other_side.as_ref()?;
        Some(match &other.compiler {
            Some(compiler) => format!("{}, by {}", other.file, compiler.version),
            None if self.finding.is_of_call() => {
                format!("{}, from lanefuzz's model of the calling convention", other.file)
            }
            None => other.file.clone(),
        })
    }

    /// Says what the two columns of assembly are, for a call or a finding of two files.
    fn meaning_of_sides(&self) -> Option<String> {
        self.explanation?.good.as_ref()?;
        let own = self.finding.source_name().display().to_string();
        match &self.finding.other_side {
            Some(other) => Some(format!(
                "Each column has {own} and {}, which it is linked with. In the right build the two work together. \
                 Either may differ from the wrong build, and that does not show which of them was wrong.",
                other.file
            )),
            None => self.finding.is_of_call().then(|| {
                format!(
                    "Each column is a build of {own}, with both the caller and the callee. In the right one the two \
                     agree, which does not show that either follows the calling convention."
                )
            }),
        }
    }

    fn unproven(&self) -> &'static str {
        UNPROVEN
    }

    /// The lanes that are shown, each with its number.
    fn drawn_lanes(&self) -> Vec<(usize, &ShownLane)> {
        let lanes = self.lanes.as_ref().map_or(&[][..], |lanes| &lanes.lanes);
        let first = lanes.iter().position(|lane| lane.is_wrong).unwrap_or(0);
        lanes.iter().enumerate().skip(first / LANE_STEP * LANE_STEP).take(LANES_DRAWN).collect()
    }

    fn functions(&self) -> Vec<FunctionListings<'a>> {
        let Some(explanation) = self.explanation else { return Vec::new() };
        let diff_row = |row: &ListingRow| {
            let bad = row.bad.map(|index| &explanation.bad.listing.0[index]);
            let good = Option::zip(row.good, explanation.good.as_ref()).map(|(index, good)| &good.listing.0[index]);
            let mark = bad.and_then(|line| explanation.mark(line));
            DiffRow { bad, good, is_same: row.is_same || explanation.good.is_none(), mark }
        };
        let name = |diff_row: &DiffRow<'a>| diff_row.bad.or(diff_row.good).map_or("", |line| line.function.as_str());
        let tested = self.finding.call.as_ref().map(|call| call.function.as_str());
        let runs = explanation.diff.iter().map(diff_row).chunk_by(name);
        let functions = runs.into_iter().map(|(name, rows)| {
            let rows = rows.collect_vec();
            let differs = rows.iter().any(|row| !row.is_same);
            let is_open =
                rows.iter().any(|row| row.mark.is_some()) || tested.is_none_or(|tested| name.starts_with(tested));
            let is_of_other_side = rows[0].bad.or(rows[0].good).is_some_and(|line| line.unit > 0);
            FunctionListings { name, is_open, differs, is_of_other_side, rows }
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

    /// The commands that compile the sources under the names that the page gives them.
    fn commands(&self) -> Vec<String> {
        let finding = self.finding;
        let Some(own) = finding.compile_command(&finding.source_name()) else { return Vec::new() };
        let other = finding.other_side.as_ref().filter(|other| !other.source.is_empty()).and_then(|other| {
            let rest = [format!("./{}", other.file), "-o".to_owned(), "other-side.s".to_owned()];
            Some(shell_words(finding.shown_command(other.compiler.as_ref()?)?.into_iter().chain(rest)))
        });
        let enter = shell_words(["cd", "--", &self.member.entry.folders[0].display().to_string()]);
        [enter, own].into_iter().chain(other).chain(["lanefuzz bisect .".to_owned()]).collect()
    }

    fn siblings(&self) -> Vec<&'a Finding> {
        self.group.findings().take(SIBLINGS_NAMED).collect()
    }
}

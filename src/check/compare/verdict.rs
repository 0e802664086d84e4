//! Sums up what the inputs of one function have shown.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    function::FunctionJudge,
    input::{ROUNDING_DECIDES, UnusableInput},
};
use crate::{
    check::{Agreement, CheckResult, builds::unit::Variation},
    support::text::counted,
    target::loops::VectorLoop,
};

/// A function passes only if so many inputs agree for each on which a difference could not be judged.
const INPUTS_FOR_A_DIFFERENCE: usize = 8;

/// The result for one function.
pub struct Judgement {
    /// A transform changes the function's code.
    pub fired: bool,
    pub result: CheckResult,
    /// The lines that the user's build ran on the inputs that counted.
    pub ran: FxHashSet<usize>,
    /// Its vector loops, each with whether an input that could have failed has run it.
    pub loops: Vec<(VectorLoop, bool)>,
}

impl Judgement {
    /// For a function that was not run.
    pub fn unrun(result: CheckResult) -> Self {
        Self { fired: false, result, ran: FxHashSet::default(), loops: Vec::new() }
    }
}

impl FunctionJudge<'_, '_, '_, '_> {
    /// Why no input has counted, if none has.
    fn lack_of_inputs(&self) -> Option<String> {
        let (count, UnusableInput { reason, detail }) =
            self.dropped.values().max_by_key(|(count, _)| *count).filter(|_| self.inputs == 0)?;
        let detail = detail.as_ref().map(|detail| format!(" ({detail})")).unwrap_or_default();
        let tried = counted(self.dropped.values().map(|(count, _)| count).sum::<usize>(), "made-up input");
        Some(match self.subject.plan {
            Some(_) => format!(
                "none of {tried} is valid: on {count}, {reason}{detail}; describe its inputs, or give the file a `run` entry"
            ),
            None => format!("{reason}{detail}"),
        })
    }

    /// An input is dropped for its rounding only when a build has differed on it. A few of those are to be expected.
    fn unexplained_differences(&self) -> Option<String> {
        let (count, _) =
            self.dropped.get(ROUNDING_DECIDES).filter(|(count, _)| count * INPUTS_FOR_A_DIFFERENCE > self.inputs)?;
        Some(format!("a build differs from the reference on {}, on which {ROUNDING_DECIDES}", counted(*count, "input")))
    }

    pub(super) fn verdict(mut self) -> Judgement {
        let root = self.builds.linker.root;
        let stops = self.others.iter().filter_map(|other| Some((root.describe(other), self.stops.get(other)?)));
        let stops = stops.map(|(other, stop)| format!("the build with {other} is left out where it stops: {stop}"));
        let notes = self.notes.iter().cloned().chain(stops).unique().collect_vec();
        let doubt =
            self.doubt.take().or(self.compared.gap()).map(|doubt| [&doubt].into_iter().chain(&notes).join("; "));
        let reason = doubt.or(self.lack_of_inputs()).or(self.unexplained_differences());

        let coverage = self.coverage;
        let hidden = coverage
            .loops
            .iter()
            .filter(|it| it.inputs > 0 && it.showings == 0)
            .map(|it| format!("no result showed what {} computes", it.code));
        let result = match reason {
            _ if !self.findings.is_empty() => CheckResult::Found(self.findings),
            Some(reason) => CheckResult::NotJudged(reason),
            None => CheckResult::Agreed(Agreement {
                builds: 1 + self.same_builds + self.returned.len(),
                inputs: self.inputs,
                is_entry: self.subject.plan.is_none(),
                without_reference: self.unreferenced.as_ref().map_or(0, |(inputs, _)| *inputs),
                why_no_reference: self.unreferenced.map(|(_, reason)| reason),
                instructions: coverage.lines.len(),
                reached: coverage.lines.iter().filter(|line| coverage.ran.contains(line)).count(),
                vector_loops: coverage.loops.iter().filter(|it| it.inputs > 0).count(),
                dropped: self.dropped.into_iter().map(|(reason, (count, _))| (reason, count)).collect(),
                includes: Vec::new(),
                never_ran: Vec::new(),
                notes: notes.into_iter().chain(self.compared.notes().unique()).chain(hidden).collect(),
            }),
        };
        Judgement {
            fired: self.others.iter().any(|other| matches!(other, Variation::AllFlipped | Variation::Flipped(_))),
            loops: coverage.loops.into_iter().map(|it| (it.code, it.inputs > 0)).collect(),
            ran: coverage.ran,
            result,
        }
    }
}

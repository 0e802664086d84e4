//! Why a finding's code is wrong: its input, the wrong lanes, the difference from a build that is right, and the
//! instruction at which it first goes wrong.
//!
//! Nothing here knows a target. An evaluator shows its registers as bytes (see [`crate::target::watch`]), and all else
//! is learnt by running the code again with one thing changed.

mod builds;
mod decision;
mod good_run;
mod inputs;
mod lane_input;
mod text;
mod trace;
mod walk;

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use thiserror::Error;

pub use self::builds::ExplainedBuild;
use self::{
    good_run::GoodRun,
    trace::{Rerun, Storage, Trace},
    walk::{Action, Link, Walk},
};
use crate::{
    finding::{Finding, RecordedCall, ShownArgument, ShownLanes},
    judge::{
        Distinctness, FailureKey, FailureKind, JudgeError, Loaded, Message, assembler::Rejection, first_difference,
        judge_calls,
    },
    machine::{
        Stop, Trap,
        assembly::{Listing, ListingLine, ListingRow},
    },
    program::emit::ENTRY,
    target::{Execution, watch::RegisterClass},
    toolchain::Toolchain,
};

#[derive(Clone, Serialize)]
pub struct Explanation {
    pub kind: FailureKind,
    pub message: Message,
    #[serde(skip)]
    signature: Distinctness,
    /// The arguments of the call that goes wrong; for a wave, the words that its first wrong lane depends on. An entry
    /// has none.
    pub input: Vec<ShownArgument>,
    /// `None` unless the call returns.
    pub lanes: Option<ShownLanes>,
    pub bad: ExplainedBuild,
    /// `None` if no flag and no toolchain at hand gets it right.
    pub good: Option<ExplainedBuild>,
    /// The two listings side by side; without a good build, the bad one alone.
    pub diff: Vec<ListingRow>,
    /// The way of the first wrong lane, from the instruction at fault to the result. Empty if none can be named.
    pub trail: Vec<Waypoint>,
}

impl<'a> From<&'a Explanation> for FailureKey<'a> {
    fn from(explanation: &'a Explanation) -> Self {
        Self::new(explanation.kind, &explanation.signature)
    }
}

/// One run of an instruction of the bad build.
#[derive(Clone, Debug, Serialize)]
pub struct Waypoint {
    pub line: ListingLine,
    /// What it does to the wrong bytes, as the rest of a sentence.
    pub effect: String,
    /// Which of the line's runs it is, from 1, and how many there are.
    pub run: (usize, usize),
}

#[derive(Debug, Error)]
pub enum ExplainError {
    #[error("{version} does not have this bug")]
    Passes { version: String },
    #[error("it cannot be judged on {version}: {reason}")]
    NotJudged { version: String, reason: String },
    #[error(transparent)]
    Bench(#[from] JudgeError),
}

/// Explains the failure of `toolchain`. Where no flag cures it, one of `others` may serve as the good build.
pub fn explain(
    finding: &Finding,
    toolchain: &Arc<Toolchain>,
    others: &[Arc<Toolchain>],
) -> Result<Explanation, ExplainError> {
    let (bad, symptom) = ExplainedBuild::failing(finding, toolchain)?;
    let good = bad.passing(finding, others).next().transpose()?;
    let diff = bad.listing.beside(good.as_ref().map_or(&Listing::default(), |good| &good.listing));
    let mut explanation = Explanation {
        kind: symptom.kind,
        message: symptom.message,
        signature: symptom.signature,
        input: finding
            .call
            .iter()
            .filter(|call| !call.expectation.is_of_record())
            .flat_map(RecordedCall::inputs)
            .collect(),
        lanes: None,
        bad,
        good,
        diff,
        trail: Vec::new(),
    };
    if !explanation.bad.texts.is_empty() {
        (explanation.lanes, explanation.trail) = explanation.follow(finding);
    }
    if explanation.execution().has_result_per_lane() {
        explanation.input = explanation.input_of_lane(finding).unwrap_or_default();
    }
    Ok(explanation)
}

impl Explanation {
    /// The instruction at which the code first goes wrong.
    pub fn culprit(&self) -> Option<&Waypoint> {
        self.trail.first()
    }

    fn execution(&self) -> Execution {
        self.bad.tester.target.execution()
    }

    /// Wrong code may ignore a word that the source depends on, so the good build has a say too.
    fn input_of_lane(&self, finding: &Finding) -> Option<Vec<ShownArgument>> {
        let RecordedCall { function, expectation, .. } = finding.call.as_ref()?;
        let lane = self.lanes.as_ref()?.lanes.iter().position(|lane| lane.is_wrong)?;
        let words = [&self.bad].into_iter().chain(&self.good).flat_map(|built| {
            let mut evaluator = built.tester.link(&built.texts).evaluator;
            lane_input::words_read(&mut *evaluator, function, expectation, lane)
        });
        Some(lane_input::part_of(self.input.first()?, &words.collect()))
    }

    fn follow(&self, finding: &Finding) -> (Option<ShownLanes>, Vec<Waypoint>) {
        let mut loaded = self.bad.tester.link(&self.bad.texts);
        if finding.calls().is_empty() {
            let mut functions = self.bad.listing.0.iter().map(|line| &line.function).unique();
            let stop = functions.find_map(|function| refused(&mut loaded, function));
            return (None, stop.map(|stop| self.stopped(&stop, (1, 1))).unwrap_or_default());
        }
        for (function, expectation) in finding.calls() {
            if let Some(stop) = refused(&mut loaded, function) {
                return (None, self.stopped(&stop, (1, 1)));
            }
            let evaluator = &mut *loaded.evaluator;
            let verdict = judge_calls(&mut *evaluator, function, [&expectation]);
            let Some(symptom) = verdict.symptom() else { continue };
            let trace = Trace::record(&mut *evaluator, function, &expectation);
            let good = self.good.as_ref().map(|good| {
                (Trace::record(&mut *good.tester.link(&good.texts).evaluator, function, &expectation), &good.listing)
            });
            let good = good.as_ref().filter(|(trace, _)| trace.end.is_ok());
            let good_run = good.map(|(good, listing)| GoodRun::new((&trace, &self.bad.listing), (good, listing)));
            let mut rerun = Rerun::new(&mut *evaluator, function, &expectation);
            let mut walk = Walk { trace: &trace, rerun: &mut rerun, good_run: good_run.as_ref() };

            let parameters = finding.call.iter().flat_map(|call| call.parameters.clone()).collect();
            let call = RecordedCall {
                function: function.to_owned(),
                parameters,
                buffer_names: Vec::new(),
                expectation: expectation.clone(),
                actual: None,
            };
            let mut lanes = symptom.actual.as_ref().and_then(|actual| call.lanes(actual));
            let trail = match &trace.end {
                Ok(_) => self.waypoints(&trace, &wrong_value(&mut walk, &mut lanes)),
                // The call is longer than a trace may be.
                Err(stop) if Some(&stop.trap) != symptom.trap.as_ref() => Vec::new(),
                Err(stop) => {
                    let may_run_on = matches!(stop.trap, Trap::StepLimit | Trap::OutOfBounds { .. });
                    let links = may_run_on.then(|| walk.wrong_branch(true)).flatten().unwrap_or_default();
                    let runs = trace.steps.iter().filter(|step| step.line == stop.line).count().max(1);
                    [self.waypoints(&trace, &links), self.stopped(stop, (runs, runs))].concat()
                }
            };
            // With nothing to compare its values with, a walk ends in the entry's checksum.
            let is_lost =
                good_run.is_none() && trace.end.is_ok() && trail.first().is_some_and(|it| it.line.function == ENTRY);
            return (lanes, if is_lost { Vec::new() } else { trail });
        }
        (None, Vec::new())
    }

    fn stopped(&self, stop: &Stop, run: (usize, usize)) -> Vec<Waypoint> {
        let unit = self.bad.texts.iter().position(|text| stop.is_in(text));
        let line = unit.and_then(|unit| self.bad.listing.line(unit, stop.line)).cloned();
        let effect = match &stop.trap {
            Trap::Unsupported(_) => "is rejected by the assembler".to_owned(),
            trap => format!("is where it stops: {trap}"),
        };
        Vec::from_iter(line.map(|line| Waypoint { line, effect, run }))
    }

    fn waypoints(&self, trace: &Trace, links: &[Link]) -> Vec<Waypoint> {
        let waypoint = |link: &Link| {
            let named = trace.steps[link.step].responsible;
            let step = &trace.steps[named];
            let runs = trace.steps.iter().positions(|it| (it.unit, it.line) == (step.unit, step.line)).collect_vec();
            Some(Waypoint {
                line: self.bad.listing.line(step.unit, step.line)?.clone(),
                effect: effect(trace, link, self.execution()),
                run: (runs.partition_point(|&run| run <= named), runs.len()),
            })
        };
        links.iter().rev().filter_map(waypoint).collect()
    }
}

/// Where the evaluator or the assembler refuses the code of `function`.
fn refused(loaded: &mut Loaded, function: &str) -> Option<Stop> {
    loaded.evaluator.validate(function).err().or_else(|| {
        let Rejection { line, error, .. } = loaded.rejection(function).ok()??;
        Some(Stop { trap: Trap::Unsupported(error.into()), line, instruction: String::new() })
    })
}

/// The way back from the first wrong lane. It marks the inactive ones among `lanes`.
fn wrong_value(walk: &mut Walk, lanes: &mut Option<ShownLanes>) -> Vec<Link> {
    let (call, trace) = (walk.rerun.call, walk.trace);
    let Ok(actual) = trace.end.as_ref().map(|outcome| call.observed(outcome)) else { return Vec::new() };
    let Some(difference) = first_difference(call, &actual) else { return Vec::new() };
    let Some(links) = walk.start(&difference).and_then(|lead| walk.back_from(lead)) else { return Vec::new() };
    if call.is_of_record() {
        return links;
    }
    let inactive = walk.inactive(&difference, &links);
    for (lane, bytes) in lanes.iter_mut().flat_map(|it| &mut it.lanes).zip(inactive.chunks(difference.element.bytes()))
    {
        lane.is_inactive = bytes.iter().all(|&it| it);
    }
    // Where nothing was computed wrongly, the wrong thing was chosen.
    let is_only_moved =
        links.iter().all(|link| !link.is_masked && matches!(link.action, Action::Copies | Action::Keeps));
    let decision = walk.wrong_branch(!is_only_moved).or_else(|| is_only_moved.then(|| walk.wrong_mask()).flatten());
    decision.unwrap_or(links)
}

fn effect(trace: &Trace, link: &Link, execution: Execution) -> String {
    let span = link.cells.at.iter().copied().minmax().into_option().unwrap_or_default();
    let is_vector = trace.class(&link.cells) == Some(RegisterClass::Vector);
    let lane = execution.lane_owning(span.0..=span.1).filter(|_| is_vector);
    let place = match link.cells.place {
        Storage::Memory => "memory".to_owned(),
        Storage::Register(it) if link.cells.at.len() == trace.value(it, 0).len() => trace.registers[it].to_string(),
        Storage::Register(it) => match lane {
            Some(lane) => format!("lane {lane} of {}", trace.registers[it]),
            None if span.0 == span.1 => format!("byte {} of {}", span.0, trace.registers[it]),
            None => format!("bytes {}-{} of {}", span.0, span.1, trace.registers[it]),
        },
    };
    let bytes = trace
        .read(&link.cells, link.step + 1)
        .filter(|bytes| bytes.len() <= 16 && bytes.len() as u64 == span.1 - span.0 + 1);
    let value =
        bytes.map_or("a wrong value".to_owned(), |it| format!("0x{}", hex::encode(it.into_iter().rev().collect_vec())));
    match (link.action, link.cells.place) {
        (Action::Decides, _) => format!("goes the wrong way, by {place}: the other way gives the right result"),
        (Action::Skips, Storage::Memory) => "does not store the lane".to_owned(),
        (Action::Skips, _) => format!("leaves the old {value} in {place}, whose lane is inactive"),
        (Action::Keeps, _) => format!("leaves {value} in {place}"),
        (_, Storage::Memory) => format!("stores {value}"),
        (Action::Copies, _) => format!("copies {value} to {place}"),
        (Action::Computes, _) => format!("puts {value} in {place}"),
    }
}

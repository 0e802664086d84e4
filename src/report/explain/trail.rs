//! Finds the trail of an explanation: the instructions that lead to the wrong result or the trap.

use itertools::Itertools;

use super::{
    Explanation, Waypoint,
    decision::Branches,
    good_run::GoodRun,
    proof::{Deed, Proof, ProofKind, Proven, Prover, Trial},
    rerun::Rerun,
    trace::{Storage, Trace},
    walk::{Action, Link, Walk},
};
use crate::{
    finding::{Finding, RecordedCall, ShownLanes},
    judge::{Loaded, assembler::Rejection, first_difference, judge_calls},
    machine::{Stop, Trap},
    target::{Execution, watch::RegisterClass},
};

impl Explanation {
    /// Runs the bad build, and returns the lanes and the trail of its first call that fails.
    pub(super) fn lanes_and_trail(&self, finding: &Finding) -> (Option<ShownLanes>, Vec<Waypoint>) {
        let mut loaded = self.bad.tester.link(&self.bad.texts);
        if finding.calls().is_empty() {
            let mut functions = self.bad.listing.0.iter().map(|line| &line.function).unique();
            let stop = functions.find_map(|function| refused(&mut loaded, function));
            return (None, Vec::from_iter(stop.and_then(|stop| self.stopped(&stop, (1, 1)))));
        }
        for (function, expectation) in finding.calls() {
            if let Some(stop) = refused(&mut loaded, function) {
                return (None, Vec::from_iter(self.stopped(&stop, (1, 1))));
            }
            let evaluator = &mut *loaded.evaluator;
            let verdict = judge_calls(&mut *evaluator, function, [&expectation]);
            let Some(symptom) = verdict.symptom() else { continue };
            let mut good = self.good.as_ref().map(|good| good.tester.link(&good.texts).evaluator);
            let trials = Trial::all(&mut *evaluator, good.as_deref_mut(), function, &expectation);
            let trace = &trials[0].bad;
            let good = trials[0].good.as_ref().zip(self.good.as_ref().map(|good| &good.listing));
            let good_run = good.map(|good| GoodRun::new((trace, &self.bad.listing), good));
            let mut rerun = Rerun::new(&mut *evaluator, function, &expectation);
            let mut walk = Walk { trace, rerun: &mut rerun, good_run: good_run.as_ref() };

            let parameters = finding.call.iter().flat_map(|call| call.parameters.clone()).collect();
            let call = RecordedCall {
                function: function.to_owned(),
                parameters,
                buffer_names: Vec::new(),
                expectation: expectation.clone(),
                actual: None,
            };
            let mut lanes = symptom.actual.as_ref().and_then(|actual| call.lanes(actual));
            let stop = trace.end.as_ref().err();
            // The trace may have ended at its own step limit, before the call's failure.
            if stop.is_some_and(|stop| Some(&stop.trap) != symptom.trap.as_ref()) {
                return (lanes, Vec::new());
            }
            let proven = Prover { finding, explanation: self, walk: &mut walk, trials: &trials }.culprit();
            let links = match stop.map(|stop| &stop.trap) {
                None => wrong_value(&mut walk, &mut lanes, self.execution()),
                // A loop that goes on too long hangs, or runs off the end of a buffer.
                Some(Trap::StepLimit | Trap::OutOfBounds { .. }) => {
                    walk.back_from_branch(Branches::Loops).unwrap_or_default()
                }
                Some(_) => Vec::new(),
            };
            let mut trail = self.waypoints(trace, &links, proven);
            if let Some(stop) = stop {
                let runs = trace.steps.iter().filter(|step| step.line == stop.line).count().max(1);
                let last = self.stopped(stop, (runs, runs));
                trail.extend(last.filter(|last| trail.last().is_none_or(|other| other.effect != last.effect)));
            }
            return (lanes, trail);
        }
        (None, Vec::new())
    }

    /// The waypoint for the instruction at which the code traps or is rejected, if that line is in the listing.
    fn stopped(&self, stop: &Stop, run: (usize, usize)) -> Option<Waypoint> {
        let unit = self.bad.texts.iter().position(|text| stop.is_in(text))?;
        let line = self.bad.listing.line(unit, stop.line)?.clone();
        let (effect, rejection) = match &stop.trap {
            Trap::Unsupported(error) => ("is rejected by the assembler".to_owned(), Some(error.to_string())),
            trap @ Trap::Invalid(_) => (format!("is where it stops: {trap}"), Some(trap.to_string())),
            trap => (format!("is where it stops: {trap}"), None),
        };
        let proof = rejection.map(|reason| Proof { kind: ProofKind::Rejected, reason, together_with: Vec::new() });
        Some(Waypoint { line, effect, run, proof })
    }

    /// Describes the links of a walk, in the order in which they ran. They start at the step that is `proven` at fault.
    fn waypoints(&self, trace: &Trace, links: &[Link], proven: Option<Proven>) -> Vec<Waypoint> {
        let of_link = |link: &Link| self.waypoint(trace, link.step, effect(trace, link, self.execution()));
        let Some(Proven { step, deed, proof }) = proven else {
            return links.iter().rev().filter_map(of_link).collect();
        };
        let place = |step: usize| trace.steps[step].place();
        let suits = |link: &&Link| match proof.kind {
            ProofKind::WrongLine => place(link.step) == place(step),
            ProofKind::SkippedLanes => place(link.step) == place(step) && link.action == Action::Skips,
            _ => false,
        };
        let (step, first) = match (links.iter().rfind(suits), &deed) {
            (Some(link), _) | (None, Deed::Link(link)) => (link.step, of_link(link)),
            (None, Deed::Words(words)) => (step, self.waypoint(trace, step, words.clone())),
        };
        let later = links.iter().rev().filter(|link| link.step > step).filter_map(of_link);
        first.map(|first| Waypoint { proof: Some(proof), ..first }).into_iter().chain(later).collect()
    }

    fn waypoint(&self, trace: &Trace, step: usize, effect: String) -> Option<Waypoint> {
        let named = trace.steps[step].responsible;
        let step = &trace.steps[named];
        let runs =
            trace.steps.iter().positions(|other| (other.unit, other.line) == (step.unit, step.line)).collect_vec();
        Some(Waypoint {
            line: self.bad.listing.line(step.unit, step.line)?.clone(),
            effect,
            run: (runs.partition_point(|&run| run <= named), runs.len()),
            proof: None,
        })
    }
}

/// Finds where the evaluator or the assembler rejects the code of `function`.
fn refused(loaded: &mut Loaded, function: &str) -> Option<Stop> {
    loaded.evaluator.validate(function).err().or_else(|| {
        let Rejection { line, error, .. } = loaded.rejection(function).ok()??;
        Some(Stop { trap: Trap::Unsupported(error.into()), line, instruction: String::new() })
    })
}

/// Walks back from the first wrong lane of a call that returns, and marks which of `lanes` were inactive.
fn wrong_value(walk: &mut Walk, lanes: &mut Option<ShownLanes>, execution: Execution) -> Vec<Link> {
    let (call, trace) = (walk.rerun.call, walk.trace);
    let Ok(actual) = trace.end.as_ref().map(|outcome| call.observed(outcome)) else { return Vec::new() };
    let Some(difference) = first_difference(call, &actual) else { return Vec::new() };
    let Some(links) = walk.start(&difference).and_then(|wrong_bytes| walk.back_from(wrong_bytes)) else {
        return Vec::new();
    };
    if call.is_of_record() {
        return links;
    }
    // The buffer of a wave also has its input, which no build stores.
    let inactive = walk.inactive(&difference, &links, !execution.has_result_per_lane());
    for (lane, bytes) in
        lanes.iter_mut().flat_map(|shown| &mut shown.lanes).zip(inactive.chunks(difference.element.bytes()))
    {
        lane.is_inactive = !bytes.contains(&false);
    }
    // If the wrong value was only moved about, a branch or a mask is likely to have chosen the wrong one.
    let is_only_moved =
        links.iter().all(|link| !link.is_masked && matches!(link.action, Action::Copies | Action::Keeps));
    let decision = if is_only_moved {
        walk.back_from_branch(Branches::All).or_else(|| walk.wrong_mask())
    } else {
        walk.back_from_branch(Branches::Loops)
    };
    decision.unwrap_or(links)
}

/// Says what the instruction of `link` does to the wrong bytes, such as "puts 0x02 in byte 1 of q2".
fn effect(trace: &Trace, link: &Link, execution: Execution) -> String {
    let (low, high) = link.cells.at.iter().copied().minmax().into_option().unwrap_or_default();
    let is_vector = trace.class(&link.cells) == Some(RegisterClass::Vector);
    let lane = execution.lane_owning(low..=high).filter(|_| is_vector);
    let place = match link.cells.place {
        Storage::Memory => "memory".to_owned(),
        Storage::Register(register) if link.cells.at.len() == trace.value(register, 0).len() => {
            trace.registers[register].to_string()
        }
        Storage::Register(register) => match lane {
            Some(lane) => format!("lane {lane} of {}", trace.registers[register]),
            None if low == high => format!("byte {} of {}", low, trace.registers[register]),
            None => format!("bytes {}-{} of {}", low, high, trace.registers[register]),
        },
    };
    let bytes = trace
        .read(&link.cells, link.step + 1)
        .filter(|bytes| bytes.len() <= 16 && bytes.len() as u64 == high - low + 1);
    let number = bytes.map(|bytes| format!("0x{}", hex::encode(bytes.into_iter().rev().collect_vec())));
    let (value, some_value) = (number.as_deref().unwrap_or("value"), number.as_deref().unwrap_or("a value"));
    // A packet makes its stores together, so only with one store is it known which instruction wrote the bytes.
    let step = &trace.steps[link.step];
    let shares_stores = step.responsible != link.step && step.accesses.iter().filter(|it| it.write).count() > 1;
    match (link.action, link.cells.place) {
        (Action::Decides, _) => format!("branches by {place}, and the other way gives the right result"),
        (Action::Skips, Storage::Memory) => "does not store the lane".to_owned(),
        (Action::Skips, _) => format!("leaves the old {value} in {place}, whose lane is inactive"),
        (Action::Keeps, _) => format!("leaves {some_value} in {place}"),
        (_, Storage::Memory) if shares_stores => format!("is in the packet that stores {some_value}"),
        (_, Storage::Memory) => format!("stores {some_value}"),
        (Action::Copies, _) => format!("copies {some_value} to {place}"),
        (Action::Computes, _) => format!("puts {some_value} in {place}"),
    }
}

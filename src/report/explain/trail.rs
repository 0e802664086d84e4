//! Finds the trail of an explanation: the instructions from the one at fault to the wrong result or the trap.

use itertools::Itertools;

use super::{
    Explanation, Waypoint,
    decision::Branches,
    good_run::GoodRun,
    rerun::Rerun,
    trace::{Storage, Trace},
    walk::{Action, Link, Walk},
};
use crate::{
    finding::{Finding, RecordedCall, ShownLanes},
    judge::{Loaded, assembler::Rejection, first_difference, judge_calls},
    machine::{Stop, Trap},
    program::emit::ENTRY,
    target::{Execution, watch::RegisterClass},
};

impl Explanation {
    /// Runs the bad build, and returns the lanes and the trail of its first call that fails.
    pub(super) fn lanes_and_trail(&self, finding: &Finding) -> (Option<ShownLanes>, Vec<Waypoint>) {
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
                // The trace ended at its own step limit, before the call's failure.
                Err(stop) if Some(&stop.trap) != symptom.trap.as_ref() => Vec::new(),
                Err(stop) => {
                    // A loop that goes on too long hangs, or runs off the end of a buffer.
                    let may_run_on = matches!(stop.trap, Trap::StepLimit | Trap::OutOfBounds { .. });
                    let links =
                        if may_run_on { walk.wrong_branch(Branches::Loops).unwrap_or_default() } else { Vec::new() };
                    let runs = trace.steps.iter().filter(|step| step.line == stop.line).count().max(1);
                    [self.waypoints(&trace, &links), self.stopped(stop, (runs, runs))].concat()
                }
            };
            // Without a good run, the walk may stop in the entry's checksum code, which is not at fault.
            let is_lost = good_run.is_none()
                && trace.end.is_ok()
                && trail.first().is_some_and(|first| first.line.function == ENTRY);
            return (lanes, if is_lost { Vec::new() } else { trail });
        }
        (None, Vec::new())
    }

    /// The waypoint for the instruction at which the code traps or is rejected. It is empty if that line is not in the
    /// listing.
    fn stopped(&self, stop: &Stop, run: (usize, usize)) -> Vec<Waypoint> {
        let unit = self.bad.texts.iter().position(|text| stop.is_in(text));
        let line = unit.and_then(|unit| self.bad.listing.line(unit, stop.line)).cloned();
        let effect = match &stop.trap {
            Trap::Unsupported(_) => "is rejected by the assembler".to_owned(),
            trap => format!("is where it stops: {trap}"),
        };
        Vec::from_iter(line.map(|line| Waypoint { line, effect, run }))
    }

    /// Describes the links of a walk, in the order in which they ran.
    fn waypoints(&self, trace: &Trace, links: &[Link]) -> Vec<Waypoint> {
        let waypoint = |link: &Link| {
            let named = trace.steps[link.step].responsible;
            let step = &trace.steps[named];
            let runs =
                trace.steps.iter().positions(|other| (other.unit, other.line) == (step.unit, step.line)).collect_vec();
            Some(Waypoint {
                line: self.bad.listing.line(step.unit, step.line)?.clone(),
                effect: effect(trace, link, self.execution()),
                run: (runs.partition_point(|&run| run <= named), runs.len()),
            })
        };
        links.iter().rev().filter_map(waypoint).collect()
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
fn wrong_value(walk: &mut Walk, lanes: &mut Option<ShownLanes>) -> Vec<Link> {
    let (call, trace) = (walk.rerun.call, walk.trace);
    let Ok(actual) = trace.end.as_ref().map(|outcome| call.observed(outcome)) else { return Vec::new() };
    let Some(difference) = first_difference(call, &actual) else { return Vec::new() };
    let Some(links) = walk.start(&difference).and_then(|wrong_bytes| walk.back_from(wrong_bytes)) else {
        return Vec::new();
    };
    if call.is_of_record() {
        return links;
    }
    let inactive = walk.inactive(&difference, &links);
    for (lane, bytes) in
        lanes.iter_mut().flat_map(|shown| &mut shown.lanes).zip(inactive.chunks(difference.element.bytes()))
    {
        lane.is_inactive = !bytes.contains(&false);
    }
    // If the wrong value was only moved about, a branch or a mask is likely to have chosen the wrong one.
    let is_only_moved =
        links.iter().all(|link| !link.is_masked && matches!(link.action, Action::Copies | Action::Keeps));
    let decision = if is_only_moved {
        walk.wrong_branch(Branches::All).or_else(|| walk.wrong_mask())
    } else {
        walk.wrong_branch(Branches::Loops)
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
    let value = bytes.map_or("a wrong value".to_owned(), |bytes| {
        format!("0x{}", hex::encode(bytes.into_iter().rev().collect_vec()))
    });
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

//! Runs a recorded call again with some bytes changed, to see what depends on them.

use super::trace::{Cells, Storage, Trace, each_register};
use crate::{
    judge::first_difference,
    machine::{Access, Expectation, Invocation, Outcome, Stop},
    support::hash::mix,
    target::{Evaluator, watch::Moment},
};

/// The most instructions that all reruns for one explanation may execute together. That takes a few seconds.
const RERUN_STEPS: u64 = 100_000_000;

impl Cells {
    fn current_bytes(&self, moment: &mut Moment) -> Vec<u8> {
        if self.place == Storage::Memory {
            return self.at.iter().map(|&at| moment.memory.load(at, 1).unwrap_or(0) as u8).collect();
        }
        let mut found = Vec::new();
        each_register(moment, |index, _, bytes| {
            if self.place == Storage::Register(index) {
                found = self.at.iter().map(|&at| bytes[at as usize]).collect();
            }
        });
        found
    }
}

/// A way to change a byte. All are tried, because one alone may not change the result of a comparison or a saturating
/// operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Perturbation {
    Inverted,
    Zero,
    Random,
}

pub const PERTURBATIONS: [Perturbation; 3] = [Perturbation::Inverted, Perturbation::Zero, Perturbation::Random];

impl Perturbation {
    pub fn change(self, byte: u8, place: Storage, at: u64) -> u8 {
        match (self, place) {
            (Self::Inverted, _) => !byte,
            (Self::Zero, _) => 0,
            (Self::Random, Storage::Memory) => byte ^ (mix(0, at) as u8).max(1),
            (Self::Random, Storage::Register(index)) => byte ^ (mix(index as u64, at) as u8).max(1),
        }
    }
}

/// A change to the machine at one time.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub time: usize,
    pub cells: &'a [Cells],
    pub perturbation: Perturbation,
}

impl Change<'_> {
    fn apply(&self, moment: &mut Moment) {
        let change = |byte: &mut u8, place, at| *byte = self.perturbation.change(*byte, place, at);
        each_register(moment, |index, _, bytes| {
            for cells in self.cells.iter().filter(|cells| cells.place == Storage::Register(index)) {
                cells.at.iter().for_each(|&at| change(&mut bytes[at as usize], cells.place, at));
            }
        });
        for &at in self.cells.iter().filter(|cells| cells.place == Storage::Memory).flat_map(|cells| &cells.at) {
            moment.memory.access(at, 1, true).into_iter().flatten().for_each(|byte| change(byte, Storage::Memory, at));
        }
    }
}

/// What one step did in a rerun.
#[derive(Default, PartialEq, Eq)]
pub struct Effect {
    /// The watched bytes just after the change was made.
    pub before: Vec<u8>,
    /// The watched bytes after the step.
    pub bytes: Vec<u8>,
    pub accesses: Vec<Access>,
}

/// Runs a recorded call again. Evaluators are deterministic, so each run is the same up to the change.
pub struct Rerun<'a, 'text> {
    evaluator: &'a mut (dyn Evaluator + 'text),
    pub function: &'a str,
    pub call: &'a Expectation,
    steps_taken: u64,
}

impl<'a, 'text> Rerun<'a, 'text> {
    pub fn new(evaluator: &'a mut (dyn Evaluator + 'text), function: &'a str, call: &'a Expectation) -> Self {
        Self { evaluator, function, call, steps_taken: 0 }
    }

    /// Whether the reruns have used up their budget of steps.
    pub fn is_exhausted(&self) -> bool {
        self.steps_taken > RERUN_STEPS
    }

    /// Records any call of the function, for at most `steps`.
    pub fn record(&mut self, call: &Expectation, steps: usize) -> Trace {
        Trace::record(self.evaluator, self.function, &Expectation { steps: steps as u64, ..call.clone() })
    }

    /// Makes any call of the function. `edit` sees the machine at each time, and may change it.
    pub fn edited(
        &mut self,
        invocation: &Invocation,
        steps: usize,
        mut edit: impl FnMut(usize, &mut Moment),
    ) -> Result<Outcome, Stop> {
        let mut time = 0;
        let end = self.evaluator.watch(self.function, invocation, steps as u64, &mut |mut moment| {
            edit(time, &mut moment);
            time += 1;
        });
        self.steps_taken += time as u64;
        end
    }

    /// Whether `call` gives its expected outcome under `edit`.
    pub fn passes(&mut self, call: &Expectation, steps: usize, edit: impl FnMut(usize, &mut Moment)) -> bool {
        let end = (!self.is_exhausted()).then(|| self.edited(&call.invocation, steps, edit));
        end.and_then(Result::ok).is_some_and(|outcome| first_difference(call, &call.observed(&outcome)).is_none())
    }

    fn run(&mut self, change: Change, steps: usize, mut watcher: impl FnMut(usize, &mut Moment)) -> Option<Outcome> {
        let end = self.edited(&self.call.invocation, steps, |time, moment| {
            if time == change.time {
                change.apply(moment);
            }
            watcher(time, moment);
            if time <= change.time {
                moment.memory.log = (time == change.time).then(Vec::new);
            }
        });
        end.ok()
    }

    /// What `step` does to `cells` after the change.
    pub fn effect(&mut self, change: Change, step: usize, cells: &Cells) -> Effect {
        let mut effect = Effect::default();
        self.run(change, step + 1, |time, moment| {
            if time == change.time {
                effect.before = cells.current_bytes(moment);
            } else if time == step + 1 {
                effect.accesses = moment.memory.log.take().unwrap_or_default();
                effect.bytes = cells.current_bytes(moment);
            }
        });
        effect
    }

    /// The assembly text and line of the instruction that runs after `step`, once `change` is made.
    pub fn successor(&mut self, change: Change, step: usize) -> Option<(usize, usize)> {
        let mut next = None;
        self.run(change, step + 2, |time, moment| {
            if time == step + 2 {
                next = moment.executed.map(|executed| (executed.unit, executed.line));
            }
        });
        next
    }

    /// The result of the call after `change`. `None` if it does not return within `steps`.
    pub fn outcome(&mut self, change: Change, steps: usize) -> Option<Outcome> {
        self.run(change, steps, |_, _| ())
    }
}

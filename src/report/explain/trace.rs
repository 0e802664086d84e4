//! One run of a call with all that it wrote, and further runs with one thing changed.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    machine::{Access, Expectation, Outcome, Stop},
    support::hash::mix,
    target::{
        Evaluator,
        watch::{Executed, Moment, Register, RegisterClass, Visitor},
    },
};

/// The most instructions that are recorded.
const LONGEST: u64 = 100_000;
/// The instructions that all reruns for one explanation may take together: a few seconds.
const RERUN_STEPS: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// An index into the trace's registers.
    Register(usize),
    Memory,
}

/// Some bytes of one register by their offsets, or of memory by their addresses.
#[derive(Clone, Debug)]
pub struct Cells {
    pub place: Storage,
    pub at: Vec<u64>,
}

impl Cells {
    fn now(&self, moment: &mut Moment) -> Vec<u8> {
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

pub struct TraceStep {
    pub unit: usize,
    pub line: usize,
    pub text: String,
    pub accesses: Vec<Access>,
    /// The step before which it reads its inputs: itself, or the first of those that run as one with it. That step has
    /// the accesses of them all.
    pub first: usize,
    /// The step that a person would name for what this one does.
    pub responsible: usize,
}

/// Time `t` is the moment before step `t`.
pub struct Trace {
    pub registers: Vec<Register>,
    /// For each register, its value on entry and each later one, with the time from which it holds.
    pub values: Vec<Vec<(usize, Vec<u8>)>>,
    /// The same for each byte of memory that was written.
    pub stores: FxHashMap<u64, Vec<(usize, u8)>>,
    pub steps: Vec<TraceStep>,
    /// The addresses of the call's buffers.
    pub starts: Vec<u64>,
    pub end: Result<Outcome, Stop>,
}

fn each_register(moment: &mut Moment, mut visit: impl FnMut(usize, Register, &mut [u8])) {
    let mut indices = 0..;
    (moment.registers)(&mut Visitor(&mut |register, bytes| visit(indices.next().unwrap_or(0), register, bytes)));
}

fn latest<T>(history: &[(usize, T)], time: usize) -> Option<&(usize, T)> {
    history[..history.partition_point(|(from, _)| *from <= time)].last()
}

impl Trace {
    pub fn record(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation) -> Self {
        let mut trace = Self {
            registers: Vec::new(),
            values: Vec::new(),
            stores: FxHashMap::default(),
            steps: Vec::new(),
            starts: Vec::new(),
            end: Ok(Outcome::default()),
        };
        let steps = call.steps.min(LONGEST);
        trace.end = evaluator.watch(function, &call.invocation, steps, &mut |moment| trace.take_in(moment));
        for group in trace.steps.chunk_by_mut(|a, b| a.first == b.first).filter(|group| group.len() > 1) {
            let texts = group.iter().map(|step| step.text.as_str()).collect_vec();
            let positions = (0..texts.len()).map(|own| evaluator.responsible_statement(&texts, own)).collect_vec();
            for (step, position) in group.iter_mut().zip(positions) {
                step.responsible = step.first + position;
            }
        }
        trace
    }

    fn take_in(&mut self, mut moment: Moment) {
        let accesses = moment.memory.log.take().unwrap_or_default();
        if let Some(executed) = moment.executed {
            for access in accesses.iter().filter(|access| access.write) {
                for (address, &byte) in
                    (access.address..u64::MAX).zip(moment.memory.read(access.address, access.size).unwrap_or_default())
                {
                    self.stores.entry(address).or_default().push((self.steps.len() + 1, byte));
                }
            }
            let text = executed.text.split_whitespace().join(" ");
            let position = self.steps.len();
            let first = self.steps.last().filter(|_| executed.runs_with_previous).map_or(position, |last| last.first);
            let Executed { unit, line, .. } = executed;
            self.steps.push(TraceStep { unit, line, text, accesses, first, responsible: position });
        } else {
            self.starts = moment.memory.starts().to_vec();
        }
        let time = self.steps.len();
        each_register(&mut moment, |index, register, bytes| match self.values.get_mut(index) {
            Some(history) if history.last().is_some_and(|(_, last)| last == bytes) => {}
            Some(history) => history.push((time, bytes.to_vec())),
            None => {
                self.registers.push(register);
                self.values.push(vec![(0, bytes.to_vec())]);
            }
        });
        moment.memory.log = Some(Vec::new());
    }

    pub fn value(&self, register: usize, time: usize) -> &[u8] {
        latest(&self.values[register], time).map_or(&[], |(_, bytes)| bytes)
    }

    pub fn whole(&self, register: usize) -> Cells {
        Cells { place: Storage::Register(register), at: (0..self.value(register, 0).len() as u64).collect() }
    }

    /// Each register of these classes.
    pub fn all(&self, test: impl Fn(RegisterClass) -> bool) -> Vec<Cells> {
        self.registers.iter().positions(|register| test(register.class)).map(|index| self.whole(index)).collect()
    }

    /// `None` for memory.
    pub fn class(&self, cells: &Cells) -> Option<RegisterClass> {
        if let Storage::Register(index) = cells.place { Some(self.registers[index].class) } else { None }
    }

    /// `None` for memory that the call has not written by then.
    pub fn read(&self, cells: &Cells, time: usize) -> Option<Vec<u8>> {
        let byte = |&at: &u64| match cells.place {
            Storage::Register(register) => self.value(register, time).get(at as usize).copied(),
            Storage::Memory => Some(latest(self.stores.get(&at)?, time)?.1),
        };
        cells.at.iter().map(byte).collect()
    }

    /// The last step before `time` that changed any part of the register, or stored any of the bytes.
    pub fn producer(&self, cells: &Cells, time: usize) -> Option<usize> {
        let from = match cells.place {
            Storage::Register(register) => latest(&self.values[register], time)?.0,
            Storage::Memory => cells.at.iter().filter_map(|at| Some(latest(self.stores.get(at)?, time)?.0)).max()?,
        };
        from.checked_sub(1)
    }

    /// The addresses that a step reads, or those that it writes.
    pub fn touched(&self, step: usize, write: bool) -> Cells {
        let accesses = self.steps[self.steps[step].first].accesses.iter().filter(|access| access.write == write);
        let at = accesses.flat_map(|access| access.address..access.address.saturating_add(access.size as u64));
        Cells { place: Storage::Memory, at: at.collect() }
    }
}

/// What a byte is changed to. One way alone may leave a comparison or a saturating operation as it was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Noise {
    Inverted,
    Zero,
    Random,
}

pub const NOISES: [Noise; 3] = [Noise::Inverted, Noise::Zero, Noise::Random];

impl Noise {
    fn change(self, byte: u8, place: Storage, at: u64) -> u8 {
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
    pub noise: Noise,
}

impl Change<'_> {
    fn apply(&self, moment: &mut Moment) {
        let change = |byte: &mut u8, place, at| *byte = self.noise.change(*byte, place, at);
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

/// What one step did.
#[derive(Default, PartialEq, Eq)]
pub struct Effect {
    /// The cells that were asked for, just after the change and after the step.
    pub before: Vec<u8>,
    pub bytes: Vec<u8>,
    pub accesses: Vec<Access>,
}

/// Runs a recorded call again. Evaluators are deterministic, so each run is the same up to the change.
pub struct Rerun<'a, 'text> {
    evaluator: &'a mut (dyn Evaluator + 'text),
    function: &'a str,
    pub call: &'a Expectation,
    steps_taken: u64,
}

impl<'a, 'text> Rerun<'a, 'text> {
    pub fn new(evaluator: &'a mut (dyn Evaluator + 'text), function: &'a str, call: &'a Expectation) -> Self {
        Self { evaluator, function, call, steps_taken: 0 }
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps_taken > RERUN_STEPS
    }

    fn run(&mut self, change: Change, steps: usize, mut watcher: impl FnMut(usize, &mut Moment)) -> Option<Outcome> {
        let mut time = 0;
        let end = self.evaluator.watch(self.function, &self.call.invocation, steps as u64, &mut |mut moment| {
            if time == change.time {
                change.apply(&mut moment);
            }
            watcher(time, &mut moment);
            if time <= change.time {
                moment.memory.log = (time == change.time).then(Vec::new);
            }
            time += 1;
        });
        self.steps_taken += time as u64;
        end.ok()
    }

    /// What `step` does to `cells` after the change.
    pub fn effect(&mut self, change: Change, step: usize, cells: &Cells) -> Effect {
        let mut effect = Effect::default();
        self.run(change, step + 1, |time, moment| {
            if time == change.time {
                effect.before = cells.now(moment);
            } else if time == step + 1 {
                effect.accesses = moment.memory.log.take().unwrap_or_default();
                effect.bytes = cells.now(moment);
            }
        });
        effect
    }

    /// The text and line at which the code goes on after `step`.
    pub fn successor(&mut self, change: Change, step: usize) -> Option<(usize, usize)> {
        let mut next = None;
        self.run(change, step + 2, |time, moment| {
            if time == step + 2 {
                next = moment.executed.map(|executed| (executed.unit, executed.line));
            }
        });
        next
    }

    /// `None` if the call does not return within `steps`.
    pub fn outcome(&mut self, change: Change, steps: usize) -> Option<Outcome> {
        self.run(change, steps, |_, _| ())
    }
}

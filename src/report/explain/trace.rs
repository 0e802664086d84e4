//! The record of one run of a call, with all that it wrote.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    machine::{Access, Expectation, Outcome, Stop},
    target::{
        Evaluator,
        watch::{Executed, Moment, Register, RegisterClass, Visitor},
    },
};

/// The most instructions that are recorded.
const MOST_RECORDED_STEPS: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A register, by its index in the trace's registers.
    Register(usize),
    Memory,
}

/// Some bytes of one register by their offsets, or of memory by their addresses.
#[derive(Clone, Debug)]
pub struct Cells {
    pub place: Storage,
    pub at: Vec<u64>,
}

/// One executed instruction.
pub struct TraceStep {
    pub unit: usize,
    pub line: usize,
    pub text: String,
    pub accesses: Vec<Access>,
    /// The stack pointer, as the latest access to memory saw it.
    pub stack_pointer: u64,
    /// The first step of the packet that this one is in, or else this step itself. All steps of a packet read their
    /// inputs before that step, and it has the memory accesses of them all.
    pub first: usize,
    /// The step to name in an explanation for what this one does. In a packet, that may be another instruction.
    pub responsible: usize,
}

/// The number of an assembly text, and of a line in it.
pub type LinePlace = (usize, usize);

impl TraceStep {
    pub fn place(&self) -> LinePlace {
        (self.unit, self.line)
    }

    /// Whether its text has `register` as a word.
    pub fn names(&self, register: &str) -> bool {
        self.text.split(|letter: char| !letter.is_ascii_alphanumeric()).any(|word| word == register)
    }
}

/// The record of one call: each step, and each value that it wrote. Time `t` is the moment before step `t`.
pub struct Trace {
    pub registers: Vec<Register>,
    /// For each register, its value on entry and each later one, with the time from which it holds.
    pub values: Vec<Vec<(usize, Vec<u8>)>>,
    /// For each byte of memory that was written, its values with the time from which each holds.
    pub stores: FxHashMap<u64, Vec<(usize, u8)>>,
    pub steps: Vec<TraceStep>,
    /// The addresses of the call's buffers.
    pub starts: Vec<u64>,
    pub end: Result<Outcome, Stop>,
}

/// Calls `visit` with the index, the name and the bytes of each register.
pub fn each_register(moment: &mut Moment, mut visit: impl FnMut(usize, Register, &mut [u8])) {
    let mut indices = 0..;
    (moment.registers)(&mut Visitor(&mut |register, bytes| visit(indices.next().unwrap_or(0), register, bytes)));
}

/// Lets `edit` change the register with this index.
pub fn edit_register(moment: &mut Moment, register: usize, mut edit: impl FnMut(&mut [u8])) {
    each_register(moment, |index, _, bytes| {
        if index == register {
            edit(bytes);
        }
    });
}

/// The entry of `history` that holds at `time`.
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
        let steps = call.steps.min(MOST_RECORDED_STEPS);
        trace.end = evaluator.watch(function, &call.invocation, steps, &mut |moment| trace.record_moment(moment));
        for group in trace.steps.chunk_by_mut(|a, b| a.first == b.first).filter(|group| group.len() > 1) {
            let texts = group.iter().map(|step| step.text.as_str()).collect_vec();
            let positions = (0..texts.len()).map(|own| evaluator.responsible_statement(&texts, own)).collect_vec();
            for (step, position) in group.iter_mut().zip(positions) {
                step.responsible = step.first + position;
            }
        }
        trace
    }

    fn record_moment(&mut self, mut moment: Moment) {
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
            let stack_pointer = moment.memory.stack_pointer();
            self.steps.push(TraceStep { unit, line, text, accesses, stack_pointer, first, responsible: position });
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

    /// The steps of each line, with the lines in the order in which they first ran.
    pub fn runs_of_lines(&self) -> Vec<Vec<usize>> {
        let lines = (0..self.steps.len()).into_group_map_by(|&step| self.steps[step].place());
        lines.into_values().sorted().collect()
    }

    /// Each step that changes a register, with that register, in the order of the steps.
    pub fn changes(&self) -> Vec<(usize, usize)> {
        let histories = self.values.iter().enumerate();
        let changes = histories.flat_map(|(register, history)| history[1..].iter().map(move |it| (it.0 - 1, register)));
        changes.sorted().collect()
    }

    pub fn value(&self, register: usize, time: usize) -> &[u8] {
        latest(&self.values[register], time).map_or(&[], |(_, bytes)| bytes)
    }

    /// All the bytes of a register.
    pub fn whole(&self, register: usize) -> Cells {
        Cells { place: Storage::Register(register), at: (0..self.value(register, 0).len() as u64).collect() }
    }

    /// All the bytes of each register whose class passes `test`.
    pub fn registers_where(&self, test: impl Fn(RegisterClass) -> bool) -> Vec<Cells> {
        self.registers.iter().positions(|register| test(register.class)).map(|index| self.whole(index)).collect()
    }

    /// The class of the register that `cells` are in. `None` for memory.
    pub fn class(&self, cells: &Cells) -> Option<RegisterClass> {
        if let Storage::Register(index) = cells.place { Some(self.registers[index].class) } else { None }
    }

    /// The bytes in `cells` at `time`. `None` for memory that the call has not written by then.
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

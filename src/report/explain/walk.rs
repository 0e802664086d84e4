//! Walks back from a wrong lane of the result toward the instruction that first made it wrong.
//!
//! At each instruction, the walk moves on to an input that is wrong too. It ends at an instruction whose inputs are all
//! right. If the instruction only copies an input, that input must be wrong. Any other input is judged by the good run.
//!
//! Those verdicts are guesses, so the walk may end too early or too late. It shows the reader the lane's path, and
//! proves nothing.

use std::ops::Range;

use itertools::Itertools;

use super::{
    good_run::{GoodRun, ValueVerdict},
    inputs::{Dependency, governors, inactive_bytes, inputs, narrow, skipped_bytes, writer},
    rerun::{Change, Perturbation, Rerun},
    trace::{Cells, Storage, Trace},
};
use crate::{judge::Difference, target::watch::RegisterClass};

/// Bytes that are wrong at some time, and what they should be if that is known.
#[derive(Clone)]
pub struct WrongBytes {
    pub cells: Cells,
    pub time: usize,
    pub wanted: Option<Vec<u8>>,
}

/// What an instruction does to the wrong bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Computes,
    Copies,
    /// The instruction does not write them, because their lanes are inactive.
    Skips,
    /// The instruction writes only other bytes of their register.
    Keeps,
    /// The instruction is a branch that depends on them.
    Decides,
}

/// An instruction that the walk passes, with the wrong bytes that it leaves.
pub struct Link {
    pub step: usize,
    pub cells: Cells,
    pub action: Action,
    /// Whether those bytes depend on a mask.
    pub is_masked: bool,
}

pub struct Walk<'a, 'call, 'text> {
    pub trace: &'a Trace,
    pub rerun: &'a mut Rerun<'call, 'text>,
    pub good_run: Option<&'a GoodRun<'a>>,
}

/// The bytes of the first wrong lane.
fn first_lane(difference: &Difference) -> Option<Range<usize>> {
    let lane = difference.wrong_lanes().next()?;
    let size = difference.element.bytes();
    Some(lane * size..(lane + 1) * size)
}

impl Walk<'_, '_, '_> {
    /// Finds the register or memory that holds the first wrong lane when the call returns.
    pub fn start(&mut self, difference: &Difference) -> Option<WrongBytes> {
        let span = first_lane(difference)?;
        let time = self.trace.steps.len();
        let wanted = Some(difference.expected[span.clone()].to_vec());
        if let Some(buffer) = difference.buffer {
            let start = self.trace.starts.get(buffer)?;
            let cells = Cells { place: Storage::Memory, at: span.map(|at| start + at as u64).collect() };
            return Some(WrongBytes { cells, time, wanted });
        }
        let mut matters = |cells: &Cells| {
            let change = Change { time, cells: std::slice::from_ref(cells), perturbation: Perturbation::Inverted };
            let outcome =
                self.rerun.outcome(change, time).map(|outcome| self.rerun.call.observed(&outcome).into_owned());
            outcome.is_some_and(|outcome| outcome.result.get(span.clone()) != difference.actual.get(span.clone()))
        };
        // A large result is in memory, as is that of a kernel.
        let stored = Cells { place: Storage::Memory, at: self.trace.stores.keys().copied().sorted().collect() };
        let whole = self.trace.registers_where(|_| true).into_iter().chain([stored]).find(&mut matters)?;
        let cells = narrow(&whole, &mut matters);
        let is_copied = self.trace.read(&cells, time).as_deref() == difference.actual.get(span);
        Some(WrongBytes { cells, time, wanted: wanted.filter(|_| is_copied) })
    }

    /// Walks from the instruction that last wrote the wrong bytes back to the one at fault. `None` if the reruns take
    /// too long.
    pub fn back_from(&mut self, mut wrong_bytes: WrongBytes) -> Option<Vec<Link>> {
        let mut links = Vec::new();
        let mut step = writer(self.trace, self.rerun, &wrong_bytes.cells, wrong_bytes.time)
            .or_else(|| self.nearest_store(&wrong_bytes));
        while let Some(current) = step {
            let wanted = wrong_bytes.wanted.or_else(|| self.good_run?.value_after(current, &wrong_bytes.cells));
            let inputs = inputs(self.trace, self.rerun, current, &wrong_bytes.cells, wanted.as_deref());
            if self.rerun.is_exhausted() {
                return None;
            }
            let is_masked = inputs.iter().any(|input| input.class == Some(RegisterClass::Mask));
            let link = Link {
                step: current,
                is_masked,
                action: self.action(current, &wrong_bytes.cells, &inputs),
                cells: wrong_bytes.cells,
            };
            let next = self.wrong_input(&link, &inputs);
            links.push(link);
            let Some((next, writer)) = next else { break };
            wrong_bytes =
                WrongBytes { cells: next.cells.clone(), time: writer + 1, wanted: wanted.filter(|_| next.is_copied) };
            step = Some(writer);
        }
        Some(links)
    }

    /// Finds the store to blame for bytes that were never stored: the one that came closest to them, whose predicate
    /// may have left them out.
    fn nearest_store(&self, wrong_bytes: &WrongBytes) -> Option<usize> {
        /// The longest vector of any target.
        const REACH: u64 = 256;
        let first = wrong_bytes
            .cells
            .at
            .first()
            .filter(|_| wrong_bytes.cells.place == Storage::Memory && !self.rerun.call.is_of_record())?;
        let near = self.trace.stores.keys().filter(|at| at.abs_diff(*first) < REACH);
        let at = near.min_by_key(|&&at| (at.abs_diff(*first), at))?;
        self.trace.producer(&Cells { place: Storage::Memory, at: vec![*at] }, wrong_bytes.time)
    }

    fn action(&mut self, step: usize, cells: &Cells, inputs: &[Dependency]) -> Action {
        let is_kept =
            |input: &Dependency| input.is_copied && input.cells.place == cells.place && input.cells.at == cells.at;
        match cells.place {
            Storage::Memory if self.trace.producer(cells, step + 1) != Some(step) => Action::Skips,
            // Adding zero looks like a copy, but the zero is an operand.
            Storage::Register(_) if inputs.iter().any(|input| input.is_operand) => Action::Computes,
            Storage::Register(register) if inputs.iter().any(is_kept) => {
                let skipped = skipped_bytes(self.trace, self.rerun, step, register, governors(self.trace));
                if cells.at.iter().any(|&at| skipped[at as usize]) { Action::Skips } else { Action::Keeps }
            }
            _ if inputs.iter().any(|input| input.is_copied) => Action::Copies,
            _ => Action::Computes,
        }
    }

    /// Chooses the input of `link` to follow next, and returns it with the step that wrote it. `None` if the
    /// instruction itself is at fault.
    fn wrong_input<'i>(&mut self, link: &Link, found: &'i [Dependency]) -> Option<(&'i Dependency, usize)> {
        // An instruction that sets some flags keeps the others in their register. Those are not worth following.
        let is_kept_flag =
            |input: &&Dependency| input.class == Some(RegisterClass::Mask) && input.cells.place == link.cells.place;
        let judged = found.iter().filter(|input| !is_kept_flag(input)).filter_map(|input| {
            let producer = writer(self.trace, self.rerun, &input.cells, self.trace.steps[link.step].first)?;
            Some((
                input,
                producer,
                self.good_run.map_or(ValueVerdict::Unknown, |run| run.verdict(producer, &input.cells)),
            ))
        });
        let judged = judged.filter(|(.., verdict)| *verdict != ValueVerdict::Right).collect_vec();
        let find = |test: &dyn Fn(&Dependency, ValueVerdict) -> bool| {
            let fitting = judged.iter().filter(|(input, _, verdict)| test(input, *verdict));
            fitting.max_by_key(|(_, producer, _)| *producer).map(|&(input, producer, _)| (input, producer))
        };
        if let Some(mask) = find(&|input, _| input.can_repair && input.class == Some(RegisterClass::Mask)) {
            return Some(mask);
        }
        let should_have_written = match (self.good_run, link.cells.place) {
            (Some(good_run), Storage::Register(register)) => good_run.writes(link.step, register, &link.cells.at),
            _ => found.iter().any(|input| input.can_repair),
        };
        if link.action == Action::Skips && should_have_written {
            return None;
        }
        let moved = find(&|input, _| input.is_copied || input.class.is_none());
        let wrong = |is_scalar| {
            find(&|input, verdict| {
                verdict == ValueVerdict::Wrong && is_scalar == (input.class == Some(RegisterClass::Scalar))
            })
        };
        // If lanes were skipped, a scalar is not followed: it is their count, which the good build may keep in another form.
        let computed = wrong(false).or(wrong(true).filter(|_| link.action != Action::Skips));
        match (moved, find(&|input, _| input.class == Some(RegisterClass::Mask))) {
            // Where a mask chooses between constants, the choice is the likelier fault.
            (Some(moved), Some(mask)) if self.is_constant(moved) => Some(mask),
            (Some(moved), _) => Some(moved),
            // A constant that the good run lacks is not wrong for that. The good build may just compute in another way.
            (None, _) => computed.filter(|&computed| !self.is_constant(computed)),
        }
    }

    /// Whether `input` is a scalar or a vector that `writer` made without reading anything, and that the good run has
    /// no counterpart for.
    fn is_constant(&mut self, (input, writer): (&Dependency, usize)) -> bool {
        let is_compared = self.good_run.is_some_and(|good_run| good_run.value_after(writer, &input.cells).is_some());
        matches!(input.class, Some(RegisterClass::Scalar | RegisterClass::Vector))
            && !is_compared
            && self.trace.touched(writer, false).at.is_empty()
            && inputs(self.trace, self.rerun, writer, &input.cells, None).is_empty()
    }

    /// For each byte of the wrong result or buffer, whether its lane was inactive. `links` is the walk from the first
    /// wrong lane. With `marks_unstored`, so is each byte of a buffer that the good run never stores.
    pub fn inactive(&mut self, difference: &Difference, links: &[Link], marks_unstored: bool) -> Vec<bool> {
        let mut marks = vec![false; difference.actual.len()];
        let first = first_lane(difference).map_or(0, |lane| lane.start);
        if let (Some(buffer), Some(GoodRun { good, .. })) =
            (difference.buffer.filter(|_| marks_unstored), self.good_run)
        {
            let start = good.starts.get(buffer).copied().unwrap_or(0);
            (start..).zip(&mut marks).for_each(|(address, mark)| *mark = !good.stores.contains_key(&address));
        }
        // As long as the lane is only copied, its neighbours are assumed to move with it.
        for link in links.iter().take_while_inclusive(|link| link.action != Action::Computes) {
            let (Storage::Register(register), Some(&at)) = (link.cells.place, link.cells.at.first()) else { continue };
            let inactive = inactive_bytes(self.trace, self.rerun, link.step, register);
            if self.trace.registers[register].class == RegisterClass::Vector && inactive.contains(&true) {
                let placed = inactive
                    .iter()
                    .positions(|&is_inactive| is_inactive)
                    .filter_map(|byte| (first + byte).checked_sub(at as usize));
                placed.filter(|&byte| byte < difference.actual.len()).for_each(|byte| marks[byte] = true);
                break;
            }
        }
        marks
    }
}

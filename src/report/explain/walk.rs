//! Goes back from a wrong lane of the result to the instruction that first made it wrong.
//!
//! At each instruction the walk moves on to an input that is wrong too, and it ends at one that has none. A copy of a
//! wrong value is wrong; of any other input only a good run can say so. The walk names where the code first departs from
//! what is right, which need not be the line that a fix of the compiler would change.

use std::ops::Range;

use itertools::Itertools;

use super::{
    good_run::{GoodRun, ValueVerdict},
    inputs::{Dependency, inactive_bytes, inputs, narrow, writer},
    trace::{Cells, Change, Noise, Rerun, Storage, Trace},
};
use crate::{judge::Difference, target::watch::RegisterClass};

/// Wrong bytes at a time, and what they should be if that is known.
#[derive(Clone)]
pub struct WrongBytes {
    pub cells: Cells,
    pub time: usize,
    pub wanted: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Computes,
    Copies,
    /// It does not write those bytes, as their lanes are inactive.
    Skips,
    /// It writes other bytes of the register.
    Keeps,
    /// It is a branch.
    Decides,
}

/// An instruction on the way.
pub struct Link {
    pub step: usize,
    pub cells: Cells,
    pub action: Action,
    /// A mask has a say in those bytes.
    pub is_masked: bool,
}

pub struct Walk<'a, 'call, 'text> {
    pub trace: &'a Trace,
    pub rerun: &'a mut Rerun<'call, 'text>,
    pub good_run: Option<&'a GoodRun<'a>>,
}

/// The bytes of the first wrong lane.
fn first_lane(difference: &Difference) -> Option<Range<usize>> {
    let (lane, size) = (difference.wrong_lanes().next()?, difference.element.bytes());
    Some(lane * size..(lane + 1) * size)
}

impl Walk<'_, '_, '_> {
    /// Where the first wrong lane is when the call returns.
    pub fn start(&mut self, difference: &Difference) -> Option<WrongBytes> {
        let (span, time) = (first_lane(difference)?, self.trace.steps.len());
        let wanted = Some(difference.expected[span.clone()].to_vec());
        if let Some(buffer) = difference.buffer {
            let start = self.trace.starts.get(buffer)?;
            let cells = Cells { place: Storage::Memory, at: span.map(|at| start + at as u64).collect() };
            return Some(WrongBytes { cells, time, wanted });
        }
        let mut matters = |cells: &Cells| {
            let change = Change { time, cells: std::slice::from_ref(cells), noise: Noise::Inverted };
            let outcome =
                self.rerun.outcome(change, time).map(|outcome| self.rerun.call.observed(&outcome).into_owned());
            outcome.is_some_and(|outcome| outcome.result.get(span.clone()) != difference.actual.get(span.clone()))
        };
        // A large result is in memory, as is that of a kernel.
        let stored = Cells { place: Storage::Memory, at: self.trace.stores.keys().copied().sorted().collect() };
        let whole = self.trace.all(|_| true).into_iter().chain([stored]).find(&mut matters)?;
        let cells = narrow(&whole, &mut matters);
        let is_copied = self.trace.read(&cells, time).as_deref() == difference.actual.get(span);
        Some(WrongBytes { cells, time, wanted: wanted.filter(|_| is_copied) })
    }

    /// From the last instruction to the one at fault. `None` if the reruns that it needs take too long.
    pub fn back_from(&mut self, mut lead: WrongBytes) -> Option<Vec<Link>> {
        let mut links = Vec::new();
        let mut step = writer(self.trace, self.rerun, &lead.cells, lead.time).or_else(|| self.nearest_store(&lead));
        while let Some(current) = step {
            let wanted = lead.wanted.or_else(|| self.good_run?.value_after(current, &lead.cells));
            let inputs = inputs(self.trace, self.rerun, current, &lead.cells, wanted.as_deref());
            if self.rerun.is_exhausted() {
                return None;
            }
            let is_masked = inputs.iter().any(|input| input.class == Some(RegisterClass::Mask));
            let link = Link {
                step: current,
                is_masked,
                action: self.action(current, &lead.cells, &inputs),
                cells: lead.cells,
            };
            let next = self.wrong_input(&link, &inputs);
            links.push(link);
            let Some((next, writer)) = next else { break };
            lead =
                WrongBytes { cells: next.cells.clone(), time: writer + 1, wanted: wanted.filter(|_| next.is_copied) };
            step = Some(writer);
        }
        Some(links)
    }

    /// For bytes that were never stored: the last store that came closest to them, whose predicate may have left them out.
    fn nearest_store(&self, lead: &WrongBytes) -> Option<usize> {
        /// The longest vector of any target.
        const REACH: u64 = 256;
        let first =
            lead.cells.at.first().filter(|_| lead.cells.place == Storage::Memory && !self.rerun.call.is_of_record())?;
        let near = self.trace.stores.keys().filter(|at| at.abs_diff(*first) < REACH);
        let at = near.min_by_key(|&&at| (at.abs_diff(*first), at))?;
        self.trace.producer(&Cells { place: Storage::Memory, at: vec![*at] }, lead.time)
    }

    fn action(&mut self, step: usize, cells: &Cells, inputs: &[Dependency]) -> Action {
        let is_kept =
            |input: &Dependency| input.is_copied && input.cells.place == cells.place && input.cells.at == cells.at;
        match cells.place {
            Storage::Memory if self.trace.producer(cells, step + 1) != Some(step) => Action::Skips,
            // A sum with zero is no copy.
            Storage::Register(_) if inputs.iter().any(|input| input.is_operand) => Action::Computes,
            Storage::Register(register) if inputs.iter().any(is_kept) => {
                let inactive = inactive_bytes(self.trace, self.rerun, step, register);
                if cells.at.iter().any(|&at| inactive[at as usize]) { Action::Skips } else { Action::Keeps }
            }
            _ if inputs.iter().any(|input| input.is_copied) => Action::Copies,
            _ => Action::Computes,
        }
    }

    /// With the step that wrote it.
    fn wrong_input<'i>(&mut self, link: &Link, found: &'i [Dependency]) -> Option<(&'i Dependency, usize)> {
        // An instruction that sets flags keeps other bits of their register.
        let is_rest =
            |input: &&Dependency| input.class == Some(RegisterClass::Mask) && input.cells.place == link.cells.place;
        let judged = found.iter().filter(|input| !is_rest(input)).filter_map(|input| {
            let producer = writer(self.trace, self.rerun, &input.cells, self.trace.steps[link.step].first)?;
            Some((input, producer, self.good_run.map_or(ValueVerdict::None, |it| it.opinion(producer, &input.cells))))
        });
        let judged = judged.filter(|(.., opinion)| *opinion != ValueVerdict::Right).collect_vec();
        let find = |test: &dyn Fn(&Dependency, ValueVerdict) -> bool| {
            let fitting = judged.iter().filter(|(input, _, opinion)| test(input, *opinion));
            fitting.max_by_key(|(_, producer, _)| *producer).map(|&(input, producer, _)| (input, producer))
        };
        if let Some(mask) = find(&|input, _| input.repairs && input.class == Some(RegisterClass::Mask)) {
            return Some(mask);
        }
        let should_have_written = match (self.good_run, link.cells.place) {
            (Some(good_run), Storage::Register(register)) => good_run.writes(link.step, register, &link.cells.at),
            _ => found.iter().any(|input| input.repairs),
        };
        if link.action == Action::Skips && should_have_written {
            return None;
        }
        let moved = find(&|input, _| input.is_copied || input.class.is_none());
        let wrong = |is_scalar| {
            find(&|input, opinion| {
                opinion == ValueVerdict::Wrong && is_scalar == (input.class == Some(RegisterClass::Scalar))
            })
        };
        // The count that governs lanes is kept in other ways by other builds.
        let computed = wrong(false).or(wrong(true).filter(|_| link.action != Action::Skips));
        match (moved, find(&|input, _| input.class == Some(RegisterClass::Mask))) {
            // Where a mask chooses between constants, the choice is the likelier fault.
            (Some(moved), Some(mask)) if self.is_constant(moved) => Some(mask),
            (Some(moved), _) => Some(moved),
            // That the good build lacks a constant shows only that it goes another way about it.
            (None, _) => computed.filter(|&computed| !self.is_constant(computed)),
        }
    }

    /// Whether the step that wrote a scalar or a vector made it from nothing.
    fn is_constant(&mut self, (input, writer): (&Dependency, usize)) -> bool {
        let is_compared = self.good_run.is_some_and(|good_run| good_run.value_after(writer, &input.cells).is_some());
        matches!(input.class, Some(RegisterClass::Scalar | RegisterClass::Vector))
            && !is_compared
            && self.trace.touched(writer, false).at.is_empty()
            && inputs(self.trace, self.rerun, writer, &input.cells, None).is_empty()
    }

    /// For each byte of the wrong result or buffer, whether its lane was inactive. `links` start at its first wrong lane.
    pub fn inactive(&mut self, difference: &Difference, links: &[Link]) -> Vec<bool> {
        let (mut marks, first) =
            (vec![false; difference.actual.len()], first_lane(difference).map_or(0, |it| it.start));
        if let (Some(buffer), Some(GoodRun { good, .. })) = (difference.buffer, self.good_run) {
            let start = good.starts.get(buffer).copied().unwrap_or(0);
            (start..).zip(&mut marks).for_each(|(address, mark)| *mark = !good.stores.contains_key(&address));
        }
        // While the lane is only copied about, its neighbours are taken to keep their places beside it.
        for link in links.iter().take_while_inclusive(|link| link.action != Action::Computes) {
            let (Storage::Register(register), Some(&at)) = (link.cells.place, link.cells.at.first()) else { continue };
            let inactive = inactive_bytes(self.trace, self.rerun, link.step, register);
            if self.trace.registers[register].class == RegisterClass::Vector && inactive.contains(&true) {
                let placed =
                    inactive.iter().positions(|&it| it).filter_map(|byte| (first + byte).checked_sub(at as usize));
                placed.filter(|&byte| byte < difference.actual.len()).for_each(|byte| marks[byte] = true);
                break;
            }
        }
        marks
    }
}

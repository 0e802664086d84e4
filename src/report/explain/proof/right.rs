//! Shows that an instruction was given right inputs.
//!
//! Bytes are right if the caller gave them, if the good run has the same in every trial, or if they are a constant or a
//! plain copy of bytes that are right. Any others may be right as well, but that is not known.

use itertools::Itertools;

use super::Prover;
use crate::{
    report::explain::{
        good_run::is_distinctive,
        inputs::{Dependency, addresses, inputs},
        trace::{Cells, Storage},
    },
    target::watch::RegisterClass,
};

/// How many copies are followed back.
const MOST_COPIES: usize = 6;

impl Prover<'_, '_, '_, '_> {
    /// Whether all that `step` makes `output` from is right, addresses included.
    pub(super) fn has_right_inputs(&mut self, step: usize, output: &Cells) -> bool {
        let trace = self.walk.trace;
        let time = trace.steps[step].first;
        // An instruction may read what another of its packet writes, and a rerun cannot come between the two.
        let reads_packet = trace.registers.iter().zip(&trace.values).any(|(register, history)| {
            let mut writers = history[1..].iter().map(|(from, _)| from - 1);
            writers.any(|other| other != step && trace.steps[other].first == time)
                && trace.steps[trace.steps[step].responsible].names(&register.to_string())
        });
        let mut read = inputs(trace, self.walk.rerun, step, output, None).into_iter().map(|it| it.cells).collect_vec();
        read.extend(addresses(trace, self.walk.rerun, step, output));
        !reads_packet
            && read.iter().all(|cells| self.is_right(cells, time, MOST_COPIES))
            && !self.walk.rerun.is_exhausted()
    }

    fn is_right(&mut self, cells: &Cells, time: usize, copies: usize) -> bool {
        let trace = self.walk.trace;
        let Some(step) = trace.producer(cells, time) else { return true };
        if (self.is_telling(cells, time) || self.has_like_in_good_build(step)) && self.is_in_good_run(cells, time) {
            return true;
        }
        let Some(copies) = copies.checked_sub(1) else { return false };
        let (class, value) = (trace.class(cells), trace.read(cells, time).unwrap_or_default());
        let is_only_moved = |input: &Dependency| match input.class {
            None => true,
            Some(RegisterClass::Mask) => class != input.class,
            // A shuffle may have taken the wrong lane.
            Some(RegisterClass::Vector) => input.is_copied && (class.is_none() || input.cells.at == cells.at),
            Some(RegisterClass::Scalar) => {
                let scalar = trace.read(&input.cells, trace.steps[step].first).unwrap_or_default();
                class != Some(RegisterClass::Mask) && value.chunks(scalar.len().max(1)).all(|lane| lane == scalar)
            }
        };
        let inputs = inputs(trace, self.walk.rerun, step, cells, None);
        inputs.iter().all(is_only_moved)
            && inputs.iter().all(|input| self.is_right(&input.cells, trace.steps[step].first, copies))
    }

    /// Whether these bytes are unlikely to be in two runs by chance, as a few plain ones may be.
    fn is_telling(&self, cells: &Cells, time: usize) -> bool {
        let values = self.trials.iter().filter_map(|trial| trial.bad.read(cells, time)).collect_vec();
        !values.iter().all_equal() || values.first().is_some_and(|value| is_distinctive(value))
    }

    /// Whether at some moment a register of the good run has these bytes, in every trial.
    pub(super) fn is_in_good_run(&self, cells: &Cells, time: usize) -> bool {
        let (trace, Storage::Register(register)) = (self.walk.trace, cells.place) else { return false };
        let cells = if self.is_telling(cells, time) { cells.clone() } else { trace.whole(register) };
        let values = self.trials.iter().map(|trial| trial.bad.read(&cells, time)).collect_vec();
        let goods = self.trials.iter().filter_map(|trial| trial.good.as_ref()).collect_vec();
        let others = trace.registers.iter().positions(|other| other.class == trace.registers[register].class);
        others.into_iter().any(|other| {
            let theirs = Cells { place: Storage::Register(other), at: cells.at.clone() };
            let mut times = goods.iter().flat_map(|good| &good.values[other]).map(|&(time, _)| time);
            times.any(|time| goods.iter().zip(&values).all(|(good, value)| good.read(&theirs, time) == *value))
        })
    }
}

//! Tells a wrong value from a right one, by comparing with a run of a build that gets the call right.
//!
//! The two builds need not be alike. An instruction has a *counterpart* in the good build if both builds have its text
//! in the same function and execute it equally often. Without a counterpart, a value counts as right if the good run
//! ever has it, in any register of the same class.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::trace::{Cells, Storage, Trace};
use crate::machine::assembly::{Listing, split_mnemonic};

/// How many different bytes a value must have before it counts as right for being in both runs. A plainer value, such
/// as a count or a mask, may be in both by chance.
const DISTINCTIVE_BYTES: usize = 3;

pub fn is_distinctive(bytes: &[u8]) -> bool {
    bytes.iter().unique().count() >= DISTINCTIVE_BYTES
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueVerdict {
    Right,
    Wrong,
    Unknown,
}

pub struct GoodRun<'a> {
    bad: &'a Trace,
    pub good: &'a Trace,
    /// For each step of the bad run that has one, the good run's step with the same text.
    counterparts: FxHashMap<usize, usize>,
    /// For each step of the bad run that has one, the good run's step with the same mnemonic.
    same_mnemonic: FxHashMap<usize, usize>,
}

/// Pairs the steps of the first run with those of the second that have the same function and `key`, where both runs
/// have equally many.
fn pair_steps(runs: [(&Trace, &Listing); 2], key: fn(&str) -> &str) -> FxHashMap<usize, usize> {
    let [ours, theirs] = runs.map(|(trace, listing)| {
        let steps = trace.steps.iter().enumerate().map(|(index, step)| {
            ((listing.line(step.unit, step.line).map(|line| line.function.as_str()), key(&step.text)), index)
        });
        steps.into_group_map()
    });
    let alike = ours
        .iter()
        .filter_map(|(key, ours)| Some((ours, theirs.get(key).filter(|theirs| theirs.len() == ours.len())?)));
    alike.flat_map(|(ours, theirs)| ours.iter().copied().zip(theirs.iter().copied())).collect()
}

impl<'a> GoodRun<'a> {
    pub fn new(bad: (&'a Trace, &Listing), good: (&'a Trace, &Listing)) -> Self {
        Self {
            bad: bad.0,
            good: good.0,
            counterparts: pair_steps([bad, good], |text| text),
            same_mnemonic: pair_steps([bad, good], |text| split_mnemonic(text).0),
        }
    }

    pub fn has_counterpart(&self, step: usize) -> bool {
        self.counterparts.contains_key(&step)
    }

    /// The bytes that the counterpart of `step` leaves in `cells`. `None` for memory, or if there is no counterpart.
    pub fn value_after(&self, step: usize, cells: &Cells) -> Option<Vec<u8>> {
        let counterpart = self.counterparts.get(&step).filter(|_| cells.place != Storage::Memory)?;
        self.good.read(cells, counterpart + 1)
    }

    /// Whether the good run's step that matches `step` changes the bytes `at` of any register in the class of
    /// `register`.
    pub fn writes(&self, step: usize, register: usize, at: &[u64]) -> bool {
        let Some(&theirs) = self.counterparts.get(&step).or(self.same_mnemonic.get(&step)) else { return false };
        self.registers_like(register).any(|other| {
            let cells = Cells { place: Storage::Register(other), at: at.to_vec() };
            self.good.read(&cells, theirs) != self.good.read(&cells, theirs + 1)
        })
    }

    /// The good run's registers that have the class of the bad run's `register`.
    fn registers_like(&self, register: usize) -> impl Iterator<Item = usize> {
        let class = self.bad.registers[register].class;
        self.good.registers.iter().positions(move |other| other.class == class)
    }

    /// Judges the bytes that `step` of the bad run has left in `cells`.
    pub fn verdict(&self, step: usize, cells: &Cells) -> ValueVerdict {
        let Self { bad, good, .. } = self;
        let Storage::Register(register) = cells.place else {
            let stored = |trace: &Trace, step: usize| trace.read(&trace.touched(step, true), step + 1);
            let agrees = self.counterparts.get(&step).is_some_and(|&theirs| stored(good, theirs) == stored(bad, step));
            return if agrees { ValueVerdict::Right } else { ValueVerdict::Unknown };
        };
        let whole = bad.value(register, step + 1);
        let part = bad.read(cells, step + 1);
        let values = || self.registers_like(register).flat_map(|other| &good.values[other]).map(|(_, bytes)| bytes);
        let is_seen = values().any(|value| value == whole);
        let has_part = |value: &Vec<u8>| cells.at.iter().all(|&at| value.get(at as usize) == whole.get(at as usize));
        // If the step left the bytes unchanged, the good run may have had them earlier too, which does not make them right.
        let is_unchanged = bad.read(cells, step) == part;
        match self.value_after(step, cells) {
            theirs if theirs.is_some() && theirs == part => ValueVerdict::Right,
            Some(_) if is_unchanged => ValueVerdict::Wrong,
            _ if is_seen && is_distinctive(whole) => ValueVerdict::Right,
            Some(_) => ValueVerdict::Wrong,
            None if is_seen => ValueVerdict::Unknown,
            None if !is_unchanged && values().any(has_part) => ValueVerdict::Unknown,
            None => ValueVerdict::Wrong,
        }
    }
}

//! Tells a wrong value from a right one, by a run of a build that gets the call right.
//!
//! The two builds need not be alike. An instruction has a counterpart if both have its text in the same function and run
//! it equally often. Without one, a value is taken to be right if the good build has it anywhere, in any register.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::trace::{Cells, Storage, Trace};
use crate::machine::assembly::{Listing, split_mnemonic};

/// A value with fewer different bytes, such as a count or a mask, may well be in both runs by chance.
const DISTINCTIVE_BYTES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueVerdict {
    Right,
    Wrong,
    None,
}

pub struct GoodRun<'a> {
    bad: &'a Trace,
    pub good: &'a Trace,
    /// From the bad run's steps to the good one's, by their whole text and by their mnemonic alone.
    counterparts: FxHashMap<usize, usize>,
    namesakes: FxHashMap<usize, usize>,
}

fn pairs(runs: [(&Trace, &Listing); 2], key: fn(&str) -> &str) -> FxHashMap<usize, usize> {
    let [ours, theirs] = runs.map(|(trace, listing)| {
        let steps = trace.steps.iter().enumerate().map(|(index, step)| {
            ((listing.line(step.unit, step.line).map(|line| line.function.as_str()), key(&step.text)), index)
        });
        steps.into_group_map()
    });
    let alike =
        ours.iter().filter_map(|(key, ours)| Some((ours, theirs.get(key).filter(|it| it.len() == ours.len())?)));
    alike.flat_map(|(ours, theirs)| ours.iter().copied().zip(theirs.iter().copied())).collect()
}

impl<'a> GoodRun<'a> {
    pub fn new(bad: (&'a Trace, &Listing), good: (&'a Trace, &Listing)) -> Self {
        Self {
            bad: bad.0,
            good: good.0,
            counterparts: pairs([bad, good], |text| text),
            namesakes: pairs([bad, good], |text| split_mnemonic(text).0),
        }
    }

    /// What the counterpart of `step` leaves in those bytes of a register.
    pub fn value_after(&self, step: usize, cells: &Cells) -> Option<Vec<u8>> {
        let counterpart = self.counterparts.get(&step).filter(|_| cells.place != Storage::Memory)?;
        self.good.read(cells, counterpart + 1)
    }

    /// Whether the like instruction of the good build changes those bytes of the register that it writes.
    pub fn writes(&self, step: usize, register: usize, at: &[u64]) -> bool {
        let Some(&theirs) = self.counterparts.get(&step).or(self.namesakes.get(&step)) else { return false };
        self.like(register).any(|other| {
            let cells = Cells { place: Storage::Register(other), at: at.to_vec() };
            self.good.read(&cells, theirs) != self.good.read(&cells, theirs + 1)
        })
    }

    fn like(&self, register: usize) -> impl Iterator<Item = usize> {
        let class = self.bad.registers[register].class;
        self.good.registers.iter().positions(move |other| other.class == class)
    }

    /// Of what `step` has left in `cells`.
    pub fn opinion(&self, step: usize, cells: &Cells) -> ValueVerdict {
        let Self { bad, good, .. } = self;
        let Storage::Register(register) = cells.place else {
            let stored = |trace: &Trace, step: usize| trace.read(&trace.touched(step, true), step + 1);
            let agrees = self.counterparts.get(&step).is_some_and(|&theirs| stored(good, theirs) == stored(bad, step));
            return if agrees { ValueVerdict::Right } else { ValueVerdict::None };
        };
        let (whole, part) = (bad.value(register, step + 1), bad.read(cells, step + 1));
        let values = || self.like(register).flat_map(|other| &good.values[other]).map(|(_, bytes)| bytes);
        let is_seen = values().any(|value| value == whole);
        let has_part = |value: &Vec<u8>| cells.at.iter().all(|&at| value.get(at as usize) == whole.get(at as usize));
        // Lanes that the step left as they were are in the good run too, but from an earlier time.
        let is_unchanged = bad.read(cells, step) == part;
        match self.value_after(step, cells) {
            theirs if theirs.is_some() && theirs == part => ValueVerdict::Right,
            Some(_) if is_unchanged => ValueVerdict::Wrong,
            _ if is_seen && whole.iter().unique().count() >= DISTINCTIVE_BYTES => ValueVerdict::Right,
            Some(_) => ValueVerdict::Wrong,
            None if is_seen => ValueVerdict::None,
            None if !is_unchanged && values().any(has_part) => ValueVerdict::None,
            None => ValueVerdict::Wrong,
        }
    }
}

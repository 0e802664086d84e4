//! Finds a wrong decision, which a walk along values cannot see: a branch or a condition that, taken the other way,
//! makes the whole call come out right.

use itertools::Itertools;

use super::{
    trace::{Cells, Change, NOISES},
    walk::{Action, Link, Walk, WrongBytes},
};
use crate::{judge::first_difference, target::watch::RegisterClass};

/// How many runs of one branch, and how many values of one mask, are tried.
const TRIES: usize = 40;

impl Walk<'_, '_, '_> {
    fn comes_out_right(&mut self, change: Change) -> bool {
        let (call, steps) = (self.rerun.call, change.time + 2 * self.trace.steps.len().min(change.time + 5000));
        let outcome = (!self.rerun.is_exhausted()).then(|| self.rerun.outcome(change, steps)).flatten();
        outcome.is_some_and(|outcome| first_difference(call, &call.observed(&outcome)).is_none())
    }

    /// A branch, and then what made its condition. With `loops_only`, a branch that goes forwards is not tried: it may
    /// merely lead around the faulty code, as the guard of a vector loop does.
    pub fn wrong_branch(&mut self, loops_only: bool) -> Option<Vec<Link>> {
        let conditions = self.trace.all(|class| class != RegisterClass::Vector);
        let trace = self.trace;
        let place = |step: usize| trace.steps.get(step).map(|it| (it.unit, it.line));
        let lines = (0..trace.steps.len()).into_group_map_by(|&step| place(step));
        for (here, steps) in lines.into_iter().sorted().rev() {
            let mut others = |step: usize, cells: &[Cells]| {
                let time = trace.steps[step].first;
                let nexts = NOISES.map(|noise| (noise, self.rerun.successor(Change { time, cells, noise }, step)));
                nexts.into_iter().filter(move |(_, next)| next.is_some() && *next != place(step + 1))
            };
            let Some((_, other)) = others(steps[0], &conditions).next() else { continue };
            if loops_only && other.min(place(steps[0] + 1)) > here {
                continue;
            }
            let deciding = conditions.iter().map(std::slice::from_ref);
            let deciding = deciding.filter(|cells| others(steps[0], cells).next().is_some()).collect_vec();
            let tries = steps.into_iter().take(TRIES).cartesian_product(deciding).flat_map(|(step, cells)| {
                others(step, cells)
                    .map(move |(noise, _)| (step, Change { time: trace.steps[step].first, cells, noise }))
            });
            if let Some((step, change)) =
                tries.collect_vec().into_iter().find(|(_, change)| self.comes_out_right(*change))
            {
                let cells = change.cells[0].clone();
                let is_mask = trace.class(&cells) == Some(RegisterClass::Mask);
                let lead = is_mask.then(|| WrongBytes { cells: cells.clone(), time: change.time, wanted: None });
                let earlier = lead.and_then(|lead| self.back_from(lead)).unwrap_or_default();
                return Some(
                    [Link { step, cells, action: Action::Decides, is_masked: is_mask }]
                        .into_iter()
                        .chain(earlier)
                        .collect(),
                );
            }
        }
        None
    }

    /// What made a predicate or flags under which an instruction wrongly did nothing.
    pub fn wrong_mask(&mut self) -> Option<Vec<Link>> {
        let trace = self.trace;
        let masks = trace.registers.iter().positions(|it| it.class == RegisterClass::Mask);
        let writes = masks.flat_map(|index| trace.values[index][1..].iter().take(TRIES).map(move |it| (it.0, index)));
        let (time, index) = writes.sorted().rev().find(|&(time, index)| {
            NOISES.iter().any(|&noise| self.comes_out_right(Change { time, cells: &[trace.whole(index)], noise }))
        })?;
        self.back_from(WrongBytes { cells: trace.whole(index), time, wanted: None })
    }
}

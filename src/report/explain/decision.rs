//! Finds a wrong decision: a branch or a mask that makes the whole call come out right if it is changed. A walk that
//! follows values cannot see one.

use itertools::Itertools;

use super::{
    rerun::{Change, PERTURBATIONS},
    trace::Cells,
    walk::{Action, Link, Walk, WrongBytes},
};
use crate::{judge::first_difference, target::watch::RegisterClass};

/// How many executions of one branch, and how many values of one mask, are tried.
const TRIES: usize = 40;

/// The branches that are tried as the wrong decision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Branches {
    All,
    /// Only those that can go backwards. A forward branch may merely lead around the faulty code, as the guard of a vector
    /// loop does.
    Loops,
}

impl Walk<'_, '_, '_> {
    /// Whether the call gives the expected result after `change`.
    fn comes_out_right(&mut self, change: Change) -> bool {
        let call = self.rerun.call;
        // The changed run may be longer than the recorded one, but one that never returns must not use up all reruns.
        let steps = change.time + 2 * self.trace.steps.len().min(change.time + 5000);
        let outcome = (!self.rerun.is_exhausted()).then(|| self.rerun.outcome(change, steps)).flatten();
        outcome.is_some_and(|outcome| first_difference(call, &call.observed(&outcome)).is_none())
    }

    /// Finds a branch that went the wrong way. The links start with it, and go on to the instructions that made its
    /// condition.
    pub fn back_from_branch(&mut self, branches: Branches) -> Option<Vec<Link>> {
        let branch = self.wrong_branch(branches)?;
        let condition =
            WrongBytes { cells: branch.cells.clone(), time: self.trace.steps[branch.step].first, wanted: None };
        let earlier = branch.is_masked.then(|| self.back_from(condition)).flatten().unwrap_or_default();
        Some([branch].into_iter().chain(earlier).collect())
    }

    /// Finds a branch such that the call comes out right if it goes the other way.
    pub fn wrong_branch(&mut self, branches: Branches) -> Option<Link> {
        let conditions = self.trace.registers_where(|class| class != RegisterClass::Vector);
        let trace = self.trace;
        let place = |step: usize| trace.steps.get(step).map(|step| (step.unit, step.line));
        let lines = (0..trace.steps.len()).into_group_map_by(|&step| place(step));
        for (here, steps) in lines.into_iter().sorted().rev() {
            // The other places to which the code goes after `step` if `cells` are changed. Only a branch has any.
            let mut other_successors = |step: usize, cells: &[Cells]| {
                let time = trace.steps[step].first;
                let nexts = PERTURBATIONS.map(|perturbation| {
                    (perturbation, self.rerun.successor(Change { time, cells, perturbation }, step))
                });
                nexts.into_iter().filter(move |(_, next)| next.is_some() && *next != place(step + 1))
            };
            let Some((_, other)) = other_successors(steps[0], &conditions).next() else { continue };
            // The last step of a run has trapped or returned.
            let earlier = other.min(place(steps[0] + 1));
            if branches == Branches::Loops && earlier.is_none_or(|earlier| Some(earlier) > here) {
                continue;
            }
            let deciding = conditions.iter().map(std::slice::from_ref);
            let deciding = deciding.filter(|cells| other_successors(steps[0], cells).next().is_some()).collect_vec();
            let tries = steps.into_iter().take(TRIES).cartesian_product(deciding).flat_map(|(step, cells)| {
                other_successors(step, cells)
                    .map(move |(perturbation, _)| (step, Change { time: trace.steps[step].first, cells, perturbation }))
            });
            if let Some((step, change)) =
                tries.collect_vec().into_iter().find(|(_, change)| self.comes_out_right(*change))
            {
                let cells = change.cells[0].clone();
                let is_masked = trace.class(&cells) == Some(RegisterClass::Mask);
                return Some(Link { step, cells, action: Action::Decides, is_masked });
            }
        }
        None
    }

    /// Finds a predicate or flags that wrongly kept an instruction from acting, and walks back to what computed them.
    pub fn wrong_mask(&mut self) -> Option<Vec<Link>> {
        let trace = self.trace;
        let masks = trace.registers.iter().positions(|register| register.class == RegisterClass::Mask);
        let writes =
            masks.flat_map(|index| trace.values[index][1..].iter().take(TRIES).map(move |&(time, _)| (time, index)));
        let (time, index) = writes.sorted().rev().find(|&(time, index)| {
            PERTURBATIONS
                .iter()
                .any(|&perturbation| self.comes_out_right(Change { time, cells: &[trace.whole(index)], perturbation }))
        })?;
        self.back_from(WrongBytes { cells: trace.whole(index), time, wanted: None })
    }
}

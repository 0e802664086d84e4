//! Proves that a mask is wrong in some of its lanes. That needs no good build, since a lane of a mask has only two values.

use itertools::Itertools;

use super::{Deed, ProofKind, Proven, Prover};
use crate::{
    judge::first_difference,
    report::explain::{
        trace::{Cells, Storage, edit_register},
        walk::{Action, Link},
    },
    target::watch::RegisterClass,
};

/// How many bits a lane of a mask may have.
const LANE_BITS: [usize; 4] = [8, 4, 2, 1];
/// How many masks are tried, starting with the last that is written.
const MOST_MASKS: usize = 6;

impl Prover<'_, '_, '_, '_> {
    /// The call comes out right with some lanes of a mask inverted, and the mask is made from right inputs. If every lane
    /// had to be inverted, the fault might as well be in the instruction that uses the mask.
    pub(super) fn wrong_mask_lanes(&mut self) -> Option<Proven> {
        let (trace, call) = (self.walk.trace, &self.trials[0].call);
        let actual = call.observed(trace.end.as_ref().ok()?);
        let difference = first_difference(call, &actual)?;
        let wrong = difference.wrong_lanes().count();
        if wrong * difference.element.bytes() == difference.expected.len() {
            return None;
        }
        let masks = trace.registers.iter().positions(|register| register.class == RegisterClass::Mask);
        let writes = masks.flat_map(|mask| trace.values[mask][1..].iter().map(move |&(time, _)| (time - 1, mask)));
        let (step, mask, inverted) = writes.sorted().rev().take(MOST_MASKS).find_map(|(step, mask)| {
            let inverted = LANE_BITS.into_iter().find_map(|bits| self.lanes_to_invert(step, mask, bits, wrong))?;
            Some((step, mask, inverted))
        })?;
        let at = inverted.iter().positions(|&bits| bits != 0).map(|at| at as u64).collect();
        let cells = Cells { place: Storage::Register(mask), at };
        let is_proven = !self.has_like_in_good_build(step)
            && !self.is_surely_in_good_run(&cells, step + 1)
            && self.has_right_inputs(step, &cells);
        let reason = "its inputs are right, and with some lanes of its mask inverted the call comes out right";
        let link = Link { step, cells, action: Action::Computes, is_masked: false };
        is_proven.then(|| Proven::new(step, Deed::Link(link), ProofKind::WrongResult, reason))
    }

    /// The bits to invert after `step`, such that each lane of `bits` puts one of the `wrong` lanes right.
    fn lanes_to_invert(&mut self, step: usize, mask: usize, bits: usize, mut wrong: usize) -> Option<Vec<u8>> {
        let mut inverted = vec![0; self.walk.trace.value(mask, 0).len()];
        for first in (0..8 * inverted.len()).step_by(bits) {
            let mut tried = inverted.clone();
            tried[first / 8] ^= (0xff >> (8 - bits)) << (first % 8);
            if self.wrong_lanes_with(step, mask, &tried) == Some(wrong - 1) {
                (inverted, wrong) = (tried, wrong - 1);
            }
            if wrong == 0 {
                return Some(inverted);
            }
        }
        None
    }

    fn wrong_lanes_with(&mut self, step: usize, mask: usize, inverted: &[u8]) -> Option<usize> {
        let (call, steps) = (&self.trials[0].call, self.walk.trace.steps.len() + 1);
        let end = self.walk.rerun.edited(&call.invocation, steps, |time, moment| {
            if time == step + 1 {
                edit_register(moment, mask, |bytes| {
                    bytes.iter_mut().zip(inverted).for_each(|(byte, bits)| *byte ^= bits)
                });
            }
        });
        let outcome = end.ok()?;
        Some(first_difference(call, &call.observed(&outcome)).map_or(0, |difference| difference.wrong_lanes().count()))
    }
}

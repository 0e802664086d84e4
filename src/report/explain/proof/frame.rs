//! Proofs for a register that is lost in a call, and for an access below the stack pointer.

use std::ops::Range;

use itertools::Itertools;

use super::{Deed, ProofKind, Proven, Prover};
use crate::{
    machine::Trap,
    report::explain::trace::{Cells, Storage, edit_register},
};

/// How far below the stack pointer an access may be, and still be taken for one to the frame.
const REACH: u64 = 1 << 14;
/// How many of the calls that the code makes are searched for a lost register.
const MOST_CALLS: usize = 4;

impl Prover<'_, '_, '_, '_> {
    /// The call comes out right if the stack below the stack pointer may be used. So `address` is the one that the code
    /// means, and the frame does not have it at that time.
    pub(super) fn outside_frame(&mut self, address: u64) -> Option<Proven> {
        let (trace, call) = (self.walk.trace, &self.trials[0].call);
        let access = trace.steps.len().checked_sub(1)?;
        let depth =
            trace.steps[access].stack_pointer.checked_sub(address).filter(|depth| (1..REACH).contains(depth))?;
        if !self.walk.rerun.passes(call, call.steps as usize, |_, moment| moment.memory.spare_stack = REACH) {
            return None;
        }
        let reason = "the call comes out right if code may use the stack below the stack pointer";
        // A function may have passed on an address in its frame, freed the frame, and left by a tail call.
        let function = |step| self.line_of(step).map(|line| &line.function);
        let owner = trace.steps.iter().rposition(|step| step.stack_pointer <= address).map(function);
        let is_read = trace.end.as_ref().is_err_and(|it| matches!(it.trap, Trap::OutOfBounds { write: false, .. }));
        let (step, deed) = match owner.filter(|owner| is_read && *owner != function(access)) {
            Some(owner) => (
                (0..access).rfind(|&step| function(step) == owner)?,
                format!("leaves a function whose freed frame `{}` then reads", trace.steps[access].text),
            ),
            None => (access, format!("uses the stack {depth} bytes below the stack pointer")),
        };
        Some(Proven::new(step, Deed::Words(deed), ProofKind::OutsideFrame, reason))
    }

    /// The call comes out right if one register gets back, at the end of some call, the value that it had at the start.
    pub(super) fn lost_register(&mut self) -> Option<Proven> {
        let trace = self.walk.trace;
        if let Err(stop) = &trace.end
            && let Trap::Clobber(name) = &stop.trap
        {
            let register = trace.registers.iter().position(|register| register.to_string() == *name)?;
            let reason = format!("the function must preserve {name}, and returns with another value in it");
            return self.loser(0..trace.steps.len(), register, reason);
        }
        self.inner_calls().into_iter().take(MOST_CALLS).find_map(|steps| {
            let changed =
                (0..trace.registers.len()).filter(|&it| trace.value(it, steps.start) != trace.value(it, steps.end));
            let register = changed.filter(|&register| self.cures_if_kept(&steps, register)).exactly_one().ok()?;
            let name = trace.registers[register];
            self.loser(
                steps,
                register,
                format!("the caller needs {name}, and the call comes out right if it is preserved"),
            )
        })
    }

    /// The steps of each call that the function under test makes.
    fn inner_calls(&self) -> Vec<Range<usize>> {
        let (function, count) = (|step| self.line_of(step).map(|line| &line.function), self.walk.trace.steps.len());
        let own = (0..count).filter(|&step| function(step) == function(0));
        own.tuple_windows().map(|(call, next)| call + 1..next).filter(|steps| !steps.is_empty()).collect()
    }

    fn cures_if_kept(&mut self, steps: &Range<usize>, register: usize) -> bool {
        let (call, kept) = (&self.trials[0].call, self.walk.trace.value(register, steps.start));
        self.walk.rerun.passes(call, call.steps as usize, |time, moment| {
            if time == steps.end {
                edit_register(moment, register, |bytes| bytes.copy_from_slice(kept));
            }
        })
    }

    /// The one of `steps` that overwrites the last copy of what `register` had at their start.
    fn loser(&self, steps: Range<usize>, register: usize, reason: String) -> Option<Proven> {
        let trace = self.walk.trace;
        let (name, value) = (trace.registers[register], trace.value(register, steps.start));
        let writer = steps.clone().find(|&step| trace.value(register, step + 1) != value)?;
        // A convention may ask only for the low part of a register.
        let value = &value[..value.len().min(8)];
        let slot = (steps.start..=writer).rev().find_map(|step| {
            let stored = trace.touched(step, true);
            let start = trace.read(&stored, step + 1)?.windows(value.len()).position(|bytes| bytes == value)?;
            Some((step, Cells { place: Storage::Memory, at: stored.at[start..][..value.len()].to_vec() }))
        });
        let (step, deed) = match slot {
            Some((save, slot)) => {
                let store = (save..steps.end).find(|&step| trace.read(&slot, step + 1).as_deref() != Some(value))?;
                // A slot that is used again after the register has its value back shows nothing.
                let is_restored = (writer..store).any(|step| trace.value(register, step + 1).starts_with(value));
                (!is_restored).then(|| (store, format!("overwrites the saved copy of {name}")))?
            }
            None => {
                let function = |step| self.line_of(step).map(|line| &line.function);
                let own = (steps.start..=writer).rfind(|&step| function(step) == function(steps.start))?;
                let deed = if own == writer { "overwrites" } else { "calls code that overwrites" };
                (own, format!("{deed} {name}, which has not been saved"))
            }
        };
        Some(Proven::new(step, Deed::Words(deed), ProofKind::LostRegister, reason))
    }
}

//! Learns which kept registers each instruction can write, without waiting for a call to reach it.
//!
//! Instructions are run in the order of the text, whatever they branch to, and each from a new random state.

use std::{collections::BTreeSet, ops::Range};

use itertools::Itertools;

use super::{
    call::LoadedRoutine,
    input::EntryState,
    parts::{restore, take_snapshot},
};
use crate::{
    machine::{Trap, assembly::Destination},
    target::{
        traits::{Duty, Flow, RegisterContract},
        watch::RegisterClass,
    },
};

/// How many times each instruction is tried.
const SWEEPS: u64 = 42;
/// The most statements that any target runs as one packet.
const PACKET: usize = 8;

/// What one instruction can do.
#[derive(Clone, Default)]
pub struct Writes {
    /// The preserved registers that it can write, by their positions among the parts.
    pub kept: BTreeSet<usize>,
    /// Flags or predicates decide whether it does anything, so that to have reached it is not enough.
    pub is_conditional: bool,
    /// Execution can go on to the next instruction in the text.
    pub falls_through: bool,
}

impl<P: RegisterContract> LoadedRoutine<'_, '_, P> {
    /// What each instruction of one function can do. `kept` has a flag for each byte of a snapshot.
    pub fn writes(&mut self, instructions: Range<usize>, kept: &[bool]) -> Result<Vec<Writes>, Trap> {
        let mut all = vec![Writes::default(); instructions.len()];
        let (mut before, mut after) = (Vec::new(), Vec::new());
        let mut was_idle = vec![None; instructions.len()];
        for sweep in 0..SWEEPS {
            let (mut state, mut start) = self.start(&EntryState::new(sweep / 2))?;
            self.memory.log = None;
            let mut last_trap = None;
            for ((index, writes), was_idle) in instructions.clone().zip(&mut all).zip(&mut was_idle) {
                let Ok(operation) = &self.operations[index] else { continue };
                // Sweeps come in pairs that differ only in flags and predicates. Large registers keep the sweep's
                // values, since drawing them all again would take most of the time.
                for (number, is_mask) in [(sweep / 2, false), (sweep, true)] {
                    let is_chosen = |position: usize| {
                        let part = &self.parts[position];
                        (part.register.class == RegisterClass::Mask) == is_mask && part.span.len() <= 32
                    };
                    EntryState::new(number + (SWEEPS + 1) * index as u64).fill(&self.parts, &mut start, is_chosen);
                }
                restore(&mut state, &start);
                take_snapshot(&mut state, &mut before);
                let flow = state.execute(operation, self.memory);
                take_snapshot(&mut state, &mut after);

                writes.kept.extend(self.parts.lost(kept, &before, &after));
                let is_idle = flow.is_ok().then(|| before == after);
                writes.is_conditional |=
                    sweep % 2 == 1 && is_idle.zip(*was_idle).is_some_and(|(now, then)| now != then);
                *was_idle = is_idle;
                if flow.is_err() {
                    last_trap = Some(index);
                }
                let outside = match flow {
                    Ok(Flow::Branch(Destination::Outside(address)) | Flow::Jump(address)) => Some(address),
                    _ => None,
                };
                let calls_out = outside.is_some_and(|address| self.is_call_out(&state, index, address));
                if calls_out {
                    let is_caller_saved = |duty: &Duty| matches!(duty, Duty::Argument | Duty::Scratch);
                    writes
                        .kept
                        .extend(self.parts.iter().positions(|part| is_caller_saved(&part.duty) && part.is_kept(kept)));
                }
                // A packet that has trapped does not branch.
                writes.falls_through |=
                    flow == Ok(Flow::Next) && last_trap.is_none_or(|trapped| index - trapped > PACKET);
            }
        }
        for (index, writes) in instructions.zip(&mut all) {
            if let Some((names, is_conditional)) = self.operations[index].as_ref().ok().and_then(P::declared_writes) {
                writes
                    .kept
                    .extend(self.parts.iter().positions(|part| names.contains(&part.name) && part.is_kept(kept)));
                writes.is_conditional = is_conditional;
            }
        }
        Ok(all)
    }
}

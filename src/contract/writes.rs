//! Learns which kept registers each instruction can write, without waiting for a call to reach it.
//!
//! Instructions are run in the order of the text, whatever they branch to, and each from a new random state.

use std::{collections::BTreeSet, ops::Range};

use super::{
    Contracted, Duty,
    call::Rig,
    input::Input,
    parts::{restore, take_snapshot},
};
use crate::{assembly::Destination, machine::Trap, target::interpreter::Flow};

const SWEEPS: u64 = 42;

#[derive(Clone, Default)]
pub struct Writes {
    /// Positions among the parts.
    pub kept: BTreeSet<usize>,
    /// In some states it changes nothing, so that to have reached it is not enough.
    pub is_conditional: bool,
    pub falls_through: bool,
}

impl<P: Contracted> Rig<'_, '_, P> {
    /// For each of the instructions of one function. `kept` has a flag for each byte of a snapshot.
    pub fn writes(&mut self, instructions: Range<usize>, kept: &[bool]) -> Result<Vec<Writes>, Trap> {
        let mut all = vec![Writes::default(); instructions.len()];
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for sweep in 0..SWEEPS {
            let (mut state, mut start) = self.start(&Input::new(sweep))?;
            self.memory.log = None;
            for (index, writes) in instructions.clone().zip(&mut all) {
                let Ok(operation) = &self.operations[index] else { continue };
                // Large registers keep the sweep's values, since drawing them all again would take most of the time.
                let input = Input::new(sweep + SWEEPS * index as u64);
                input.fill(&self.parts, &mut start, |position| self.parts[position].span.len() <= 32);
                restore(&mut state, &start);
                take_snapshot(&mut state, &mut before);
                let flow = state.execute(operation, self.memory);
                take_snapshot(&mut state, &mut after);

                let differs =
                    |position: &usize| self.parts[*position].span.clone().any(|at| kept[at] && before[at] != after[at]);
                writes.kept.extend(self.parts.changed(&before, &after).filter(differs));
                writes.is_conditional |= flow.is_ok() && before == after;
                let outside = match flow {
                    Ok(Flow::Branch(Destination::Outside(address)) | Flow::Jump(address)) => Some(address),
                    _ => None,
                };
                let calls_out = outside.is_some_and(|address| self.is_call_out(&state, index, address));
                if calls_out {
                    let free = self
                        .parts
                        .iter()
                        .enumerate()
                        .filter(|(_, it)| matches!(it.duty, Duty::Argument | Duty::Scratch));
                    writes
                        .kept
                        .extend(free.filter(|(_, part)| kept[part.span.clone()].contains(&true)).map(|(at, _)| at));
                }
                writes.falls_through |= flow == Ok(Flow::Next);
            }
        }
        for (index, writes) in instructions.zip(&mut all) {
            if let Some((names, is_conditional)) = self.operations[index].as_ref().ok().and_then(P::declared_writes) {
                let named = self.parts.iter().enumerate().filter(|(_, part)| names.contains(&part.name));
                writes.kept.extend(named.filter(|(_, part)| kept[part.span.clone()].contains(&true)).map(|(at, _)| at));
                writes.is_conditional = is_conditional;
            }
        }
        Ok(all)
    }
}

//! Proves that an instruction must not have been masked.
//!
//! In a tail-predicated loop, a count switches lanes off in instructions that do not name it. If the good build has the
//! same instruction, and the call comes out right once it gets a large count, then those lanes were needed.

use itertools::Itertools;

use super::{Deed, ProofKind, Proven, Prover, form, is_instruction};
use crate::{report::explain::trace::edit_register, target::watch::RegisterClass};

/// This is more lanes than any vector has.
pub const LARGE_COUNT: u64 = 0x4000;
/// The most lines that are tried one by one.
const MOST_LINES: usize = 100;

/// Puts `count` into a scalar register, and returns what it held.
pub fn set_count(bytes: &mut [u8], count: u64) -> u64 {
    let old = bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte));
    bytes.iter_mut().zip(count.to_le_bytes()).for_each(|(byte, new)| *byte = new);
    old
}

impl Prover<'_, '_, '_, '_> {
    pub(super) fn skipped_lanes(&mut self) -> Option<Proven> {
        let trace = self.walk.trace;
        let mut lines = trace.runs_of_lines();
        lines.retain(|steps| {
            let text = &trace.steps[steps[0]].text;
            is_instruction(text) && self.good_code_around(steps[0]).any(|other| form(other) == form(text))
        });
        let mut counts = (0..trace.registers.len())
            .filter(|&index| trace.registers[index].class == RegisterClass::Scalar && trace.values[index].len() > 1);
        counts.find_map(|count| {
            let name = trace.registers[count].to_string();
            let is_unnamed = |steps: &&Vec<usize>| {
                let leaves_count = |&step: &usize| trace.value(count, step) == trace.value(count, step + 1);
                !trace.steps[steps[0]].names(&name) && steps.iter().all(leaves_count)
            };
            // The lines that run while the count still has its value from the entry are not in its loop.
            let in_reach = lines.iter().filter(|steps| steps[0] >= trace.values[count][1].0);
            let needed = self.lines_to_unmask(count, in_reach.filter(is_unnamed).take(MOST_LINES).collect())?;
            let others = needed[1..].iter().map(|steps| format!(" and `{}`", trace.steps[steps[0]].text)).join("");
            let reason = format!("with every lane on in it{others}, as in the right build, the call comes out right");
            let deed = Deed::Words(format!("leaves out the lanes that the count in {name} switches off"));
            Some(Proven::new(*needed[0].last()?, deed, ProofKind::SkippedLanes, reason))
        })
    }

    /// Finds as few lines as cure the call if `count` is large while they run. Each line is given by its steps.
    fn lines_to_unmask<'l>(&mut self, count: usize, mut lines: Vec<&'l Vec<usize>>) -> Option<Vec<&'l Vec<usize>>> {
        if !self.cures_unmasked(count, &lines) {
            // One of the others may need its mask.
            lines.retain(|steps| self.walk.trace.steps[steps[0]].accesses.is_empty());
            return lines.into_iter().map(|steps| vec![steps]).find(|alone| self.cures_unmasked(count, alone));
        }
        for position in (0..lines.len()).rev() {
            let line = lines.remove(position);
            if !self.cures_unmasked(count, &lines) {
                lines.insert(position, line);
            }
        }
        (!lines.is_empty()).then_some(lines)
    }

    fn cures_unmasked(&mut self, count: usize, lines: &[&Vec<usize>]) -> bool {
        let steps = lines.iter().copied().flatten().copied().sorted().collect_vec();
        let mut own = None;
        self.cures(|_, time, moment| {
            let is_next = steps.binary_search(&time).is_ok();
            own = own.take().filter(|_| time > 0);
            if is_next == own.is_some() {
                return;
            }
            edit_register(moment, count, |bytes| match own.take() {
                Some(own) => _ = set_count(bytes, own),
                None => own = Some(set_count(bytes, LARGE_COUNT)),
            });
        })
    }
}

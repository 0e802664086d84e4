//! Learns what an instruction read, by changing one thing before it and looking at what it then writes.
//!
//! That needs no knowledge of instructions, and it finds what their text does not show: an implicit predicate, or the
//! old value of a lane that is not written.

use super::trace::{Cells, Change, Effect, NOISES, Noise, Place, Rerun, Trace};
use crate::target::watch::Class;

/// Something on which the bytes in question depend.
pub struct Input {
    pub cells: Cells,
    /// `None` for memory.
    pub class: Option<Class>,
    /// The bytes are these, unchanged.
    pub is_copied: bool,
    /// With other contents here, the instruction would have given the wanted bytes.
    pub repairs: bool,
}

/// Those of `cells` that matter, by halving.
pub fn narrow(cells: &Cells, matters: &mut impl FnMut(&Cells) -> bool) -> Cells {
    if cells.at.len() < 2 {
        return cells.clone();
    }
    let mut at = Vec::new();
    for half in cells.at.chunks(cells.at.len().div_ceil(2)) {
        let half = Cells { place: cells.place, at: half.to_vec() };
        if matters(&half) {
            at.extend(narrow(&half, matters).at);
        }
    }
    // Bytes may matter only together, as those of a value that is compared with zero do.
    if at.is_empty() { cells.clone() } else { Cells { place: cells.place, at } }
}

/// The last step before `time` that wrote any part of the register, or stored any of the bytes.
///
/// A trace shows only changes. An instruction that gives a vector's active lanes the values that they had changes nothing,
/// and may yet be the one that should have written the others.
pub fn writer(trace: &Trace, rerun: &mut Rerun, cells: &Cells, time: usize) -> Option<usize> {
    /// How far back such an instruction is looked for.
    const REACH: usize = 200;
    let changer = trace.producer(cells, time);
    let Place::Register(register) = cells.place else { return changer };
    let whole = [trace.whole(register)];
    let writes = |&step: &usize| {
        let after = rerun.effect(Change { time: step, cells: &whole, noise: Noise::Inverted }, step, &whole[0]).bytes;
        after.iter().zip(trace.value(register, step)).any(|(after, before)| *after != !before)
    };
    let unseen = (changer.map_or(0, |step| step + 1)..time).rev().take(REACH);
    unseen.filter(|_| trace.registers[register].class == Class::Vector).find(writes).or(changer)
}

/// What `step` makes its bytes in `output` of. Addresses are left out, and so is what no earlier step has written, apart
/// from the output's own old value.
pub fn inputs(trace: &Trace, rerun: &mut Rerun, step: usize, output: &Cells, wanted: Option<&[u8]>) -> Vec<Input> {
    let time = trace.steps[step].first;
    let mut effect = |cells: &[Cells], noise| rerun.effect(Change { time, cells, noise }, step, output);
    let usual = effect(&[], Noise::Zero);
    let mut found = Vec::new();
    let registers = (0..trace.registers.len()).map(|index| (trace.whole(index), Some(trace.registers[index].class)));
    for (whole, class) in registers.chain([(trace.touched(step, false), None)]) {
        let is_own = whole.place == output.place && class.is_some();
        if trace.producer(&whole, time).is_none() && !is_own && class != Some(Class::Mask) {
            continue;
        }
        let effects = NOISES.map(|noise| effect(std::slice::from_ref(&whole), noise));
        let is_address = class == Some(Class::Scalar) && effects.iter().any(|it| it.accesses != usual.accesses);
        if is_address || effects.iter().all(|it| it.bytes == usual.bytes) {
            continue;
        }
        let mut matters =
            |part: &Cells| NOISES.iter().any(|&noise| effect(std::slice::from_ref(part), noise).bytes != usual.bytes);
        let cells = narrow(&whole, &mut matters);
        let is_copied = class != Some(Class::Mask) && trace.read(&cells, time).as_ref() == Some(&usual.bytes);
        let repairs = !is_copied && effects.iter().any(|Effect { bytes, .. }| Some(&bytes[..]) == wanted);
        found.push(Input { cells, class, is_copied, repairs });
    }
    found
}

/// For each byte of `register`, whether `step` leaves it alone because its lane is inactive: whatever it held stays,
/// and yet a predicate or a count could have had it written.
pub fn inactive_bytes(trace: &Trace, rerun: &mut Rerun, step: usize, register: usize) -> Vec<bool> {
    let (whole, time) = (trace.whole(register), trace.steps[step].first);
    let mut after = |cells: Cells, noise| rerun.effect(Change { time, cells: &[cells], noise }, step, &whole).bytes;
    let (before, inverted, zeroed) =
        (trace.value(register, time), after(whole.clone(), Noise::Inverted), after(whole.clone(), Noise::Zero));
    let usual = trace.value(register, step + 1);
    let is_kept =
        |at: usize| (usual[at], inverted.get(at), zeroed.get(at)) == (before[at], Some(&!before[at]), Some(&0));
    let kept = Cells {
        place: Place::Register(register),
        at: whole.at.iter().copied().filter(|&at| is_kept(at as usize)).collect(),
    };
    let mut is_governed = vec![false; usual.len()];
    let governors = trace.registers.iter().enumerate().filter(|(_, it)| it.class != Class::Vector);
    for (governor, _) in governors.filter(|_| !kept.at.is_empty()) {
        // The old bytes are changed as well, since a lane that is written may get the value that it had.
        let change = Change { time, cells: &[trace.whole(governor), kept.clone()], noise: Noise::Inverted };
        for (&at, byte) in kept.at.iter().zip(rerun.effect(change, step, &kept).bytes) {
            is_governed[at as usize] |= byte != !before[at as usize];
        }
    }
    is_governed
}

//! Learns what an instruction read, by changing one thing before it and looking at what it then writes.
//!
//! That needs no knowledge of instructions, and it finds what their text does not show: an implicit predicate, or the
//! old value of a lane that is not written.

use itertools::Itertools;

use super::{
    rerun::{Change, Effect, PERTURBATIONS, Perturbation, Rerun},
    trace::{Cells, Storage, Trace},
};
use crate::target::watch::RegisterClass;

/// Bytes that an instruction's output depends on.
pub struct Dependency {
    pub cells: Cells,
    /// The class of their register. `None` for memory.
    pub class: Option<RegisterClass>,
    /// The output is a plain copy of these bytes.
    pub is_copied: bool,
    /// The output is computed from these bytes. They do not merely decide whether it is written.
    pub is_operand: bool,
    /// With other contents here, the instruction would have given the correct output.
    pub can_repair: bool,
}

/// Narrows `cells` to the bytes that matter, by testing halves.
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

/// Finds the last step before `time` that wrote any part of the register, or stored any of the bytes.
///
/// A trace records only changes. It misses an instruction that rewrites a vector's active lanes with the values that
/// they had, though that may be the one that should have written the other lanes. Reruns find it.
pub fn writer(trace: &Trace, rerun: &mut Rerun, cells: &Cells, time: usize) -> Option<usize> {
    /// How many steps back to look for an instruction that changed nothing.
    const REACH: usize = 200;
    let changer = trace.producer(cells, time);
    let Storage::Register(register) = cells.place else { return changer };
    // All vectors and masks are changed, so that an instruction that adds zero, or has every lane off, shows a write too.
    let whole = trace.whole(register);
    let all = trace.registers_where(|class| class != RegisterClass::Scalar);
    let writes = |&step: &usize| {
        [Perturbation::Inverted, Perturbation::Random].iter().any(|&perturbation| {
            let effect = rerun.effect(Change { time: step, cells: &all, perturbation }, step, &whole);
            effect.bytes != effect.before
        })
    };
    let unseen = (changer.map_or(0, |step| step + 1)..time).rev().take(REACH);
    unseen.filter(|_| trace.class(&whole) != Some(RegisterClass::Scalar)).find(writes).or(changer)
}

/// Finds the bytes from which `step` makes its `output`. Registers that serve as addresses are left out. `wanted` is
/// the correct output, if that is known.
pub fn inputs(trace: &Trace, rerun: &mut Rerun, step: usize, output: &Cells, wanted: Option<&[u8]>) -> Vec<Dependency> {
    let time = trace.steps[step].first;
    let mut effect = |cells: &[Cells], perturbation| rerun.effect(Change { time, cells, perturbation }, step, output);
    let usual = effect(&[], Perturbation::Zero);
    let mut found = Vec::new();
    // An instruction reads few registers, so they are ruled out eight at a time.
    let mut registers = trace.registers_where(|class| class == RegisterClass::Mask);
    for group in trace.registers_where(|class| class != RegisterClass::Mask).chunks(8) {
        // The accesses are compared too: a changed address in the group may hide what another of its registers does.
        let differs = |other: Effect| other.bytes != usual.bytes || other.accesses != usual.accesses;
        let matters = PERTURBATIONS.iter().any(|&perturbation| differs(effect(group, perturbation)));
        registers.extend(group.iter().filter(|_| matters).cloned());
    }
    for whole in registers.into_iter().chain([trace.touched(step, false)]) {
        let class = trace.class(&whole);
        let effects = PERTURBATIONS.map(|perturbation| effect(std::slice::from_ref(&whole), perturbation));
        let is_address =
            class == Some(RegisterClass::Scalar) && effects.iter().any(|effect| effect.accesses != usual.accesses);
        if is_address || effects.iter().all(|effect| effect.bytes == usual.bytes) {
            continue;
        }
        let mut matters = |part: &Cells| {
            PERTURBATIONS
                .iter()
                .any(|&perturbation| effect(std::slice::from_ref(part), perturbation).bytes != usual.bytes)
        };
        let cells = narrow(&whole, &mut matters);
        let is_copied = ![class, trace.class(output)].contains(&Some(RegisterClass::Mask))
            && trace.read(&cells, time).as_ref() == Some(&usual.bytes);
        let can_repair = !is_copied && effects.iter().any(|Effect { bytes, .. }| Some(&bytes[..]) == wanted);
        let is_new = |Effect { before, bytes, .. }: &Effect| {
            bytes != before && *bytes != usual.bytes && bytes.iter().any(|&byte| byte != 0)
        };
        // A count of lanes gives the same new bytes with any value that switches them on.
        let least = if class == Some(RegisterClass::Scalar) { 2 } else { 1 };
        let new = effects.iter().filter(|effect| is_new(effect)).unique_by(|effect| &effect.bytes).count();
        let is_operand = !is_copied && class != Some(RegisterClass::Mask) && new >= least;
        found.push(Dependency { cells, class, is_copied, is_operand, can_repair });
    }
    found
}

/// The scalar registers that decide which memory `step` touches.
pub fn addresses(trace: &Trace, rerun: &mut Rerun, step: usize, output: &Cells) -> Vec<Cells> {
    let time = trace.steps[step].first;
    let mut accesses = |cells: &[Cells]| {
        rerun.effect(Change { time, cells, perturbation: Perturbation::Inverted }, step, output).accesses
    };
    let usual = accesses(&[]);
    let mut scalars = trace.registers_where(|class| class == RegisterClass::Scalar && !usual.is_empty());
    // The other accesses of a packet do not count.
    let text = &trace.steps[trace.steps[step].responsible];
    let is_named =
        |cells: &Cells| matches!(cells.place, Storage::Register(it) if text.names(&trace.registers[it].to_string()));
    scalars.retain(|cells| (time == step || is_named(cells)) && accesses(std::slice::from_ref(cells)) != usual);
    scalars
}

/// The registers that may decide which lanes an instruction writes: masks, and scalars that count lanes.
pub fn governors(trace: &Trace) -> Vec<Cells> {
    trace.registers_where(|class| class != RegisterClass::Vector)
}

/// For each byte of `register`, whether its lane is inactive in `step`.
///
/// A select whose destination is also its first source leaves bytes alone too, but those are the lanes that its mask
/// has on. So a mask counts only if `step` writes nothing when that mask is all off.
pub fn inactive_bytes(trace: &Trace, rerun: &mut Rerun, step: usize, register: usize) -> Vec<bool> {
    let whole = trace.whole(register);
    let time = trace.steps[step].first;
    let mut writes_nothing = |cells: &[Cells]| {
        let effect = rerun.effect(Change { time, cells, perturbation: Perturbation::Zero }, step, &whole);
        effect.before == effect.bytes
    };
    let mut governors = governors(trace);
    // Two old values are tried, since the step may write the very value that the register had.
    governors.retain(|governor| {
        trace.class(governor) != Some(RegisterClass::Mask)
            || (writes_nothing(std::slice::from_ref(governor)) && writes_nothing(&[governor.clone(), whole.clone()]))
    });
    skipped_bytes(trace, rerun, step, register, governors)
}

/// For each byte of `register`, whether `step` leaves it alone because of one of `governors`. Such a byte keeps any
/// value that it had, but another predicate or count would have had it written.
pub fn skipped_bytes(
    trace: &Trace,
    rerun: &mut Rerun,
    step: usize,
    register: usize,
    governors: Vec<Cells>,
) -> Vec<bool> {
    let whole = trace.whole(register);
    let time = trace.steps[step].first;
    let mut kept = |cells: &[Cells], perturbation| {
        let Effect { before, bytes, .. } = rerun.effect(Change { time, cells, perturbation }, step, &whole);
        before.iter().zip(&bytes).map(|(before, after)| before == after).collect_vec()
    };
    let tries = PERTURBATIONS.map(|perturbation| kept(std::slice::from_ref(&whole), perturbation));
    let is_kept = |at: usize| tries.iter().all(|kept| kept.get(at) == Some(&true));
    let mut is_skipped = vec![false; whole.at.len()];
    if !(0..whole.at.len()).any(is_kept) {
        return is_skipped;
    }
    // The old bytes are changed as well, since a lane that is written may get the value that it had.
    for (governor, perturbation) in governors.into_iter().cartesian_product(PERTURBATIONS) {
        let is_written = kept(&[governor, whole.clone()], perturbation).into_iter().positions(|kept| !kept);
        is_written.for_each(|at| is_skipped[at] |= is_kept(at));
    }
    is_skipped
}

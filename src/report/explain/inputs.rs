//! Learns what an instruction read, by changing one thing before it and looking at what it then writes.
//!
//! That needs no knowledge of instructions, and it finds what their text does not show: an implicit predicate, or the
//! old value of a lane that is not written.

use itertools::Itertools;

use super::trace::{Cells, Change, Effect, NOISES, Noise, Rerun, Storage, Trace};
use crate::target::watch::RegisterClass;

/// Something on which the bytes in question depend.
pub struct Dependency {
    pub cells: Cells,
    /// `None` for memory.
    pub class: Option<RegisterClass>,
    /// The bytes are these, unchanged.
    pub is_copied: bool,
    /// The bytes are computed with these, which do not just say whether they are written.
    pub is_operand: bool,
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
    let Storage::Register(register) = cells.place else { return changer };
    // Its sources and predicates are changed as well, so that adding zero, or running with every lane off, shows too.
    let (whole, all) = (trace.whole(register), trace.all(|class| class != RegisterClass::Scalar));
    let writes = |&step: &usize| {
        [Noise::Inverted, Noise::Random].iter().any(|&noise| {
            let effect = rerun.effect(Change { time: step, cells: &all, noise }, step, &whole);
            effect.bytes != effect.before
        })
    };
    let unseen = (changer.map_or(0, |step| step + 1)..time).rev().take(REACH);
    unseen.filter(|_| trace.class(&whole) != Some(RegisterClass::Scalar)).find(writes).or(changer)
}

/// What `step` makes its bytes in `output` of. Addresses are left out.
pub fn inputs(trace: &Trace, rerun: &mut Rerun, step: usize, output: &Cells, wanted: Option<&[u8]>) -> Vec<Dependency> {
    let time = trace.steps[step].first;
    let mut effect = |cells: &[Cells], noise| rerun.effect(Change { time, cells, noise }, step, output);
    let usual = effect(&[], Noise::Zero);
    let mut found = Vec::new();
    // Most of a large register file has nothing to do with one instruction, which one try shows for many at once.
    let mut registers = trace.all(|class| class == RegisterClass::Mask);
    for group in trace.all(|class| class != RegisterClass::Mask).chunks(8) {
        // A changed address keeps a store from happening, whatever else has changed.
        let differs = |other: Effect| other.bytes != usual.bytes || other.accesses != usual.accesses;
        let matters = NOISES.iter().any(|&noise| differs(effect(group, noise)));
        registers.extend(group.iter().filter(|_| matters).cloned());
    }
    for whole in registers.into_iter().chain([trace.touched(step, false)]) {
        let class = trace.class(&whole);
        let effects = NOISES.map(|noise| effect(std::slice::from_ref(&whole), noise));
        let is_address = class == Some(RegisterClass::Scalar) && effects.iter().any(|it| it.accesses != usual.accesses);
        if is_address || effects.iter().all(|it| it.bytes == usual.bytes) {
            continue;
        }
        let mut matters =
            |part: &Cells| NOISES.iter().any(|&noise| effect(std::slice::from_ref(part), noise).bytes != usual.bytes);
        let cells = narrow(&whole, &mut matters);
        let is_copied = ![class, trace.class(output)].contains(&Some(RegisterClass::Mask))
            && trace.read(&cells, time).as_ref() == Some(&usual.bytes);
        let repairs = !is_copied && effects.iter().any(|Effect { bytes, .. }| Some(&bytes[..]) == wanted);
        let is_new = |Effect { before, bytes, .. }: &Effect| {
            bytes != before && *bytes != usual.bytes && bytes.iter().any(|&byte| byte != 0)
        };
        let is_operand = !is_copied && class != Some(RegisterClass::Mask) && effects.iter().any(is_new);
        found.push(Dependency { cells, class, is_copied, is_operand, repairs });
    }
    found
}

/// For each byte of `register`, whether `step` leaves it alone because its lane is inactive: whatever it held stays,
/// and yet a predicate or a count could have had it written.
pub fn inactive_bytes(trace: &Trace, rerun: &mut Rerun, step: usize, register: usize) -> Vec<bool> {
    let (whole, time) = (trace.whole(register), trace.steps[step].first);
    let mut kept = |cells: &[Cells], noise| {
        let Effect { before, bytes, .. } = rerun.effect(Change { time, cells, noise }, step, &whole);
        before.iter().zip(&bytes).map(|(before, after)| before == after).collect_vec()
    };
    let tries = NOISES.map(|noise| kept(std::slice::from_ref(&whole), noise));
    let is_kept = |at: usize| tries.iter().all(|kept| kept.get(at) == Some(&true));
    let mut is_inactive = vec![false; whole.at.len()];
    if !(0..whole.at.len()).any(is_kept) {
        return is_inactive;
    }
    // The old bytes are changed as well, since a lane that is written may get the value that it had.
    for (governor, noise) in trace.all(|class| class != RegisterClass::Vector).into_iter().cartesian_product(NOISES) {
        let is_written = kept(&[governor, whole.clone()], noise).into_iter().positions(|kept| !kept);
        is_written.for_each(|at| is_inactive[at] |= is_kept(at));
    }
    is_inactive
}

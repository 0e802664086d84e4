//! The few features that one case draws from all there are. A bug needs a few things many times, not everything once.

use smallvec::SmallVec;

use super::{
    ProgramKind,
    choices::ChoiceBytes,
    moves::{MOVES, SPECIAL_MOVES},
};
use crate::{
    machine::{Element, LaneCount, NumberKind},
    program::{Language, Spelling},
};

pub struct Swarm {
    /// The lanes of one iteration; `None` in a scalar kernel.
    pub lanes: Option<LaneCount>,
    /// The element whose register has those lanes.
    pub element: Element,
    /// That element and a few more.
    pub elements: SmallVec<[Element; 4]>,
    /// For each of [`MOVES`] and then of [`SPECIAL_MOVES`]; zero for those that the case leaves out.
    pub weights: Vec<usize>,
    /// Each picks a row from whichever table an operation comes from, so that a case repeats a few operations.
    pub favourites: SmallVec<[usize; 4]>,
    pub moves: usize,
    /// Out of a hundred operations, how many get a mask.
    pub masked: u32,
    /// Out of a hundred masks in a tail-masked loop, how many are not the tail itself.
    pub other_masks: u32,
    /// Scales, in percent, the chance of each choice that a loop transform is likely to refuse. One refusal switches the
    /// transform off for the whole loop, and its bugs are refusals that it misses, so most loops take few such risks.
    pub daring: u32,
    /// Out of a hundred moves, how many leave the next to read the same values, and not their results.
    pub sharing: u32,
    /// Its intrinsics are mostly those that make masks, and its masks come less often from compares.
    pub likes_masks: bool,
    /// Set in a case for constant folding: many operands are constants, most of them at or near the one edge that this picks.
    pub anchor: Option<u64>,
    pub promises: bool,
    pub restrict: bool,
    pub small: bool,
    /// As the fields of a kernel with these names.
    pub stride: LaneCount,
    pub alignment: Option<usize>,
    pub padding: usize,
}

/// Enough iterations for a pipelined or unrolled scalar loop to reach its steady state, when inputs take up to four times as many.
const SCALAR_STRIDE: u32 = 16;

impl Swarm {
    pub fn draw(choices: &mut ChoiceBytes, spelling: &Spelling, programs: ProgramKind) -> Self {
        choices.next_part();
        let is_tame = match programs {
            // Scalable vectors are predicated by the source itself, so no transform is lost by daring.
            ProgramKind::VectorLoops => !spelling.dialect.register(Element::U8).scalable && !choices.chance(11),
            ProgramKind::ScalarLoops => !choices.chance(25),
            _ => false,
        };
        let daring = if is_tame { 12 } else { 100 };
        let has_vectors = match programs {
            ProgramKind::Instrumented => choices.chance(35),
            _ => matches!(programs, ProgramKind::VectorLoops | ProgramKind::VectorChains | ProgramKind::MixedVectors),
        };
        let fitted = |element: Element| element.with_bits(element.bits.min(spelling.dialect.widest_lane()));
        let element = draw_element(choices, spelling, daring);
        let element = if has_vectors { fitted(element) } else { element };
        let register = spelling.dialect.register(element);
        let lanes = match programs {
            ProgramKind::VectorLoops | ProgramKind::VectorChains => Some(register),
            ProgramKind::Branches if spelling.language == Language::Ir && choices.chance(35) => {
                Some(register).filter(|_| fitted(element) == element)
            }
            ProgramKind::Instrumented => Some(register).filter(|_| has_vectors),
            ProgramKind::MixedVectors => Some(any_lanes(choices, element, register)),
            ProgramKind::FixedVectors => {
                Some(LaneCount::fixed(choices.one_of([128, 64, 256, 128, 512]) / element.bits).max(LaneCount::fixed(2)))
            }
            _ => None,
        };
        let mut elements = smallvec::smallvec![element];
        for _ in 0..choices.weighted(&[if is_tame { 16 } else { 4 }, 4, 2]) {
            let other = draw_element(choices, spelling, daring);
            let other = if lanes.is_some() { fitted(other) } else { other };
            // Vectors of over two registers are slow to compile, and rule out tail predication.
            let too_wide =
                lanes.is_some() && other.bits > element.bits * if programs == ProgramKind::VectorLoops { 1 } else { 2 };
            elements.push(if too_wide && !other.is_float() {
                other.with_bits(element.bits)
            } else if too_wide {
                element
            } else {
                other
            });
        }
        let favourites = (0..=choices.below(4)).map(|_| choices.below(1 << 16)).collect();
        let moves = match programs {
            ProgramKind::Branches => 3 + choices.below(9),
            ProgramKind::Instrumented => 2 + choices.below(5),
            _ if is_tame => 1 + choices.weighted(&[20, 18, 8, 3, 1]),
            _ => 1 + choices.weighted(&[10, 16, 16, 12, 8, 5, 3, 2, 1, 1, 1, 1]),
        };
        let mut swarm = Self {
            lanes,
            element,
            elements,
            weights: Vec::new(),
            favourites,
            moves,
            masked: choices.one_of([50, 0, 25, 10, 80]),
            other_masks: choices.one_of([0, 0, 0, 20, 50]),
            daring,
            sharing: 0,
            likes_masks: false,
            anchor: None,
            promises: choices.chance(50),
            restrict: !choices.chance(if programs == ProgramKind::ScalarLoops { 8 } else { 50 }),
            small: spelling.language == Language::Ir
                && choices.chance(if programs == ProgramKind::VectorLoops { 2 } else { 10 }),
            stride: lanes.unwrap_or(LaneCount::fixed(match programs {
                ProgramKind::ScalarLoops => register.count,
                ProgramKind::Recurrences => choices.one_of([8, 4, 12, SCALAR_STRIDE]),
                _ => register.count.min(SCALAR_STRIDE),
            })),
            alignment: None,
            padding: 0,
        };
        if spelling.dialect.moves_whole_registers() && (lanes.is_some() || programs == ProgramKind::ScalarLoops) {
            let bytes = spelling.dialect.register(Element::U8).count as usize;
            swarm.alignment = Some(bytes).filter(|_| lanes.is_some() && choices.chance(60));
            // Where masked and short loads read whole registers, that fault would hide all others in a buffer with no room.
            swarm.padding = if choices.chance(2) { 0 } else { bytes.max(4 * swarm.stride.count as usize) };
        }
        choices.next_part();
        swarm.weights = MOVES
            .iter()
            .map(|row| (row.weight)(&swarm, spelling, programs) * usize::from(!choices.chance(row.left_out)))
            .collect();
        for row in SPECIAL_MOVES {
            let weight = (row.weight)(&swarm, spelling, programs);
            swarm.weights.push(if weight > 0 && !choices.chance(row.left_out) { weight } else { 0 });
        }
        swarm.sharing = choices.one_of([0, 0, 0, 0, 0, 30, 80]);
        swarm.likes_masks = !is_tame && choices.chance(12);
        swarm.anchor = choices.chance(if is_tame { 3 } else { 18 }).then(|| choices.bits());
        swarm
    }
}

/// Those of a word, a pair of words or a vector register, or a count that fills no register evenly.
fn any_lanes(choices: &mut ChoiceBytes, element: Element, register: LaneCount) -> LaneCount {
    let [word, whole] = [32 / element.bits, register.count];
    let counts =
        [whole, 2 * word, word, 4 * word, whole / 2, 2 * whole, whole / 4, 3 * whole / 4, 3 * whole / 2, 5 * whole / 2];
    LaneCount::fixed(counts[choices.weighted(&[30, 30, 10, 6, 6, 6, 3, 2, 2, 2])].clamp(2, 256))
}

fn draw_element(choices: &mut ChoiceBytes, spelling: &Spelling, daring: u32) -> Element {
    let wide = usize::from(daring == 100 || spelling.dialect.pointer_bits() == 64);
    let float = [Element::F32, Element::F16, Element::F64][choices.weighted(&[12, 7, wide])];
    let bits = [32, 16, 8, 64][choices.weighted(&[42, 28, 25, 6 * wide])];
    match [NumberKind::Unsigned, NumberKind::Signed, NumberKind::Float][choices.weighted(&[4, 4, 2])] {
        NumberKind::Float if spelling.features.floats.contains(&float) && spelling.has_type(spelling.vector(float)) => {
            float
        }
        NumberKind::Float => Element::signed(bits),
        kind => Element { kind, bits },
    }
}

//! Swarm testing: each case draws a few types and operations, and uses only those.
//!
//! A bug mostly needs a few things many times over, and seldom everything once.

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

/// The settings that one case has drawn.
pub struct Swarm {
    /// The lanes of one iteration; `None` in a scalar kernel.
    pub lanes: Option<LaneCount>,
    /// The main element type. In most kinds of kernel, `lanes` of it fill a register.
    pub element: Element,
    /// The element types that the case may use, the main one first.
    pub elements: SmallVec<[Element; 4]>,
    /// The weight of each row of [`MOVES`] and then of [`SPECIAL_MOVES`]. It is zero for a move that the case leaves
    /// out.
    pub weights: Vec<usize>,
    /// Row numbers, taken modulo the length of whichever table an operation comes from. They make a case repeat a few
    /// operations.
    pub favourites: SmallVec<[usize; 4]>,
    /// How many moves the case makes in all.
    pub moves: usize,
    /// Out of a hundred operations, how many get a mask.
    pub masked: u32,
    /// Out of a hundred masks in a tail-masked loop, how many are not the tail itself.
    pub other_masks: u32,
    /// The factor, in percent, on the chance of each choice that a loop transform is likely to refuse.
    ///
    /// One refusal switches the transform off for the whole loop, and its bugs are the refusals that it misses. So most
    /// loops are tame: they have a low factor, and take at most a few such risks.
    pub daring: u32,
    /// Out of a hundred moves, how many hide their results, so that the next move reads the same operands.
    pub sharing: u32,
    /// Whether the case prefers intrinsics that make masks, and takes fewer masks from compares.
    pub likes_masks: bool,
    /// Set in a case that aims at constant folding. Many of its operands are constants, mostly at or near the one edge
    /// value that this number picks.
    pub anchor: Option<u64>,
    /// Whether operations may promise not to wrap (`nsw`, `nuw`, `inbounds`).
    pub promises: bool,
    /// This field and those below are copied to the fields of the kernel with the same names.
    pub restrict: bool,
    pub small: bool,
    pub stride: LaneCount,
    pub alignment: Option<usize>,
    pub padding: usize,
}

/// Inputs run a loop for up to four strides. This is enough for a pipelined or unrolled scalar loop to reach its steady
/// state.
const SCALAR_STRIDE: u32 = 16;

/// The values of [`Swarm::daring`].
const TAME: u32 = 12;
const DARING: u32 = 100;

impl Swarm {
    pub fn is_tame(&self) -> bool {
        self.daring == TAME
    }

    pub fn draw(choices: &mut ChoiceBytes, spelling: &Spelling, programs: ProgramKind) -> Self {
        choices.next_part();
        let is_tame = match programs {
            // Scalable vectors are predicated by the source itself, so no transform is lost by daring.
            ProgramKind::VectorLoops => !spelling.dialect.register(Element::U8).scalable && !choices.chance(11),
            ProgramKind::ScalarLoops => !choices.chance(25),
            _ => false,
        };
        let daring = if is_tame { TAME } else { DARING };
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
            let most_registers = if programs == ProgramKind::VectorLoops { 1 } else { 2 };
            let too_wide = lanes.is_some() && other.bits > element.bits * most_registers;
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
            // On such a target, masked and short loads may read whole registers. Nearly all buffers get room for that,
            // or this one fault would hide all others.
            swarm.padding = if choices.chance(2) { 0 } else { bytes.max(4 * swarm.stride.count as usize) };
        }
        choices.next_part();
        for row in MOVES {
            let is_left_out = choices.chance(row.percent_left_out);
            swarm.weights.push(if is_left_out { 0 } else { row.weight_in(&swarm, spelling, programs) });
        }
        for row in SPECIAL_MOVES {
            let weight = row.weight_in(&swarm, spelling, programs);
            swarm.weights.push(if weight > 0 && !choices.chance(row.percent_left_out) { weight } else { 0 });
        }
        swarm.sharing = choices.one_of([0, 0, 0, 0, 0, 30, 80]);
        swarm.likes_masks = !is_tame && choices.chance(12);
        swarm.anchor = choices.chance(if is_tame { 3 } else { 18 }).then(|| choices.bits());
        swarm
    }
}

/// A lane count that fills a word, a few words or a vector register, or one that fills no register evenly.
fn any_lanes(choices: &mut ChoiceBytes, element: Element, register: LaneCount) -> LaneCount {
    let [word, whole] = [32 / element.bits, register.count];
    let counts =
        [whole, 2 * word, word, 4 * word, whole / 2, 2 * whole, whole / 4, 3 * whole / 4, 3 * whole / 2, 5 * whole / 2];
    LaneCount::fixed(counts[choices.weighted(&[30, 30, 10, 6, 6, 6, 3, 2, 2, 2])].clamp(2, 256))
}

fn draw_element(choices: &mut ChoiceBytes, spelling: &Spelling, daring: u32) -> Element {
    // A tame case on a 32-bit target has no 64-bit elements.
    let wide = usize::from(daring == DARING || spelling.dialect.pointer_bits() == 64);
    let float = choices.by_weight([(Element::F32, 12), (Element::F16, 7), (Element::F64, wide)]);
    let bits = choices.by_weight([(32, 42), (16, 28), (8, 25), (64, 6 * wide)]);
    match choices.by_weight([(NumberKind::Unsigned, 4), (NumberKind::Signed, 4), (NumberKind::Float, 2)]) {
        NumberKind::Float if spelling.features.floats.contains(&float) && spelling.has_type(spelling.vector(float)) => {
            float
        }
        NumberKind::Float => Element::signed(bits),
        kind => Element { kind, bits },
    }
}

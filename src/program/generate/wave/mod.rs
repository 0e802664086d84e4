//! Generates kernels that say what each lane of a wave does.
//!
//! Undefined behaviour in one lane would cost the whole input, so these kernels have none by construction. A value is
//! uniform if it is the same in all lanes, and otherwise divergent. Each move works either on uniform values alone or
//! on any, since a GPU computes the two in different units.

mod control;
mod idioms;
pub mod machine;

use std::ops::{Deref, DerefMut};

use super::{ProgramKind, builder::KernelBuilder};
use crate::{
    machine::{Element, NumberKind, Type},
    program::{
        input,
        kernel::{
            Arithmetic, Comparison, Id, Kernel, Launch, Op, Operand, Purpose, Var,
            arithmetic::{ADD, AND, MUL, OR, SHR, XOR},
        },
    },
    support::hash::mix,
};

/// The parameters of a kernel must fit in the buffer.
const MOST_PER_LANE_PARAMETERS: usize = 5;
const WORD: Type = Type::Scalar(Element::U32);

/// One step of the generator, with its weight in each of the two kinds of program.
struct WaveMove {
    make: fn(&mut WaveBuilder) -> Option<()>,
    weight_in_idioms: usize,
    weight_in_branches: usize,
    /// The share of cases that never make this move.
    percent_left_out: u32,
}

#[rustfmt::skip]
static MOVES: &[WaveMove] = &[
    WaveMove { make: |builder| builder.any_arithmetic(), weight_in_idioms: 22, weight_in_branches: 14, percent_left_out: 10 },
    WaveMove { make: |builder| builder.bitwise_logic(), weight_in_idioms: 12, weight_in_branches: 1, percent_left_out: 60 },
    WaveMove { make: |builder| builder.narrow_operands(), weight_in_idioms: 12, weight_in_branches: 1, percent_left_out: 55 },
    WaveMove { make: |builder| builder.division(), weight_in_idioms: 8, weight_in_branches: 0, percent_left_out: 70 },
    WaveMove { make: |builder| builder.dot_product(), weight_in_idioms: 8, weight_in_branches: 1, percent_left_out: 65 },
    WaveMove { make: |builder| builder.byte_pack(), weight_in_idioms: 8, weight_in_branches: 1, percent_left_out: 65 },
    WaveMove { make: |builder| builder.clamp(), weight_in_idioms: 8, weight_in_branches: 1, percent_left_out: 65 },
    WaveMove { make: |builder| builder.widened(), weight_in_idioms: 6, weight_in_branches: 1, percent_left_out: 70 },
    WaveMove { make: |builder| builder.selection(), weight_in_idioms: 10, weight_in_branches: 10, percent_left_out: 45 },
    WaveMove { make: |builder| builder.carry(), weight_in_idioms: 6, weight_in_branches: 5, percent_left_out: 55 },
    WaveMove { make: |builder| builder.halves(), weight_in_idioms: 9, weight_in_branches: 5, percent_left_out: 55 },
    WaveMove { make: |builder| builder.packed_elements(), weight_in_idioms: 14, weight_in_branches: 8, percent_left_out: 65 },
    WaveMove { make: |builder| builder.floats(), weight_in_idioms: 16, weight_in_branches: 2, percent_left_out: 80 },
    WaveMove { make: |builder| builder.own_word(), weight_in_idioms: 3, weight_in_branches: 5, percent_left_out: 60 },
    WaveMove { make: |builder| builder.update(), weight_in_idioms: 0, weight_in_branches: 12, percent_left_out: 15 },
    WaveMove { make: |builder| builder.fork(), weight_in_idioms: 1, weight_in_branches: 26, percent_left_out: 12 },
    WaveMove { make: |builder| builder.counted_loop(), weight_in_idioms: 0, weight_in_branches: 16, percent_left_out: 35 },
    WaveMove { make: |builder| builder.region(), weight_in_idioms: 0, weight_in_branches: 14, percent_left_out: 40 },
    WaveMove { make: |builder| builder.leave(), weight_in_idioms: 0, weight_in_branches: 14, percent_left_out: 30 },
];

pub struct WaveBuilder<'a> {
    builder: KernelBuilder<'a>,
    weights: Vec<usize>,
    /// The integer types that the case computes with.
    widths: [Element; 3],
    /// The sign with which the case extends all narrow values. If there is none, a value is mostly extended by the sign
    /// of its new type.
    extension: Option<NumberKind>,
    /// Out of a hundred moves, how many work on uniform values alone.
    uniform_share: u32,
    /// Whether the current move works on uniform values alone.
    is_uniform: bool,
    /// The variables that may differ between lanes.
    divergent: Vec<Var>,
    /// The open regions. Their ids come from a range of their own, since an exit names its region before that is added.
    regions: Vec<Id>,
    regions_made: Id,
}

impl<'a> Deref for WaveBuilder<'a> {
    type Target = KernelBuilder<'a>;

    fn deref(&self) -> &Self::Target {
        &self.builder
    }
}

impl DerefMut for WaveBuilder<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}

pub fn kernel(mut builder: KernelBuilder, programs: ProgramKind) -> Kernel {
    let has_branches = programs == ProgramKind::WaveBranches;
    builder.kernel.launch = Launch::EachLane;
    builder.kernel.small = false;
    builder.swarm.promises = false;
    let choices = &mut builder.choices;
    choices.next_part();
    let widths = [(); 3].map(|()| Element {
        bits: choices.by_weight([(32, 45), (64, 25), (16, 20), (8, 10)]),
        kind: choices.one_of([NumberKind::Unsigned, NumberKind::Signed]),
    });
    let uniform_share = choices.one_of([0, 0, 20, 50, 50, 90]);
    let mut weights = Vec::new();
    for row in MOVES {
        let weight = if has_branches { row.weight_in_branches } else { row.weight_in_idioms };
        weights.push(if choices.chance(row.percent_left_out) { 0 } else { weight });
    }
    let extension = choices.one_of([None, None, Some(NumberKind::Signed), Some(NumberKind::Unsigned)]);
    builder.budget = if has_branches { 4 + choices.below(12) } else { 1 + choices.below(5) };
    let mut wave = WaveBuilder {
        builder,
        weights,
        widths,
        extension,
        uniform_share,
        is_uniform: false,
        divergent: Vec::new(),
        regions: Vec::new(),
        regions_made: 0,
    };
    wave.body(has_branches);
    wave.builder.finish()
}

impl WaveBuilder<'_> {
    fn body(&mut self, has_branches: bool) -> Option<()> {
        self.choices.next_part();
        let result = self.variable(WORD)?;
        self.kernel.result = Some(result);
        if has_branches {
            self.declare_variables();
        }
        self.make_moves(usize::MAX);
        self.choices.next_part();
        self.is_uniform = false;
        let mut observed = std::mem::take(&mut self.unread);
        for var in self.accumulators.clone().into_iter().skip(1) {
            // Conditions are often left out of the result, since compilers take more liberties with one that only its loop reads.
            let is_hidden =
                self.unassigned.contains(&var) || (self.kernel.ty(var) == Type::BOOL && self.choices.chance(60));
            if !is_hidden {
                observed.push(var);
            }
        }
        if self.kernel.parameters.iter().any(|&var| self.kernel.ty(var).is_pointer()) {
            observed.extend(self.load_own(Element::U32)?.var());
        }
        for var in observed {
            let word = self.digest(var.into())?;
            let is_first = self.unassigned.contains(&result);
            let sum = if is_first { word } else { self.compute(Op::Arithmetic(ADD), &[result.into(), word])? };
            self.assign(result, sum)?;
        }
        Some(())
    }

    fn make_moves(&mut self, count: usize) {
        for _ in 0..count {
            let Some(budget) = self.budget.checked_sub(1) else { break };
            self.budget = budget;
            self.choices.next_part();
            self.is_uniform = self.builder.choices.chance(self.uniform_share);
            let chosen = self.builder.choices.weighted(&self.weights);
            if (MOVES[chosen].make)(self).is_none() {
                self.any_arithmetic();
            }
        }
    }

    /// Adds an operation whose result is a new value.
    fn make(&mut self, op: Op, operands: &[Operand], ty: Type) -> Option<Operand> {
        let value = self.apply(op, operands, ty)?;
        let is_divergent = operands.iter().filter_map(Operand::var).any(|var| self.divergent.contains(&var));
        self.divergent.extend(value.var().filter(|_| is_divergent));
        Some(value)
    }

    /// Adds an operation whose result has the type of its last operand.
    fn compute(&mut self, op: Op, operands: &[Operand]) -> Option<Operand> {
        self.make(op, operands, self.type_of(operands.last()?))
    }

    fn with_constant(&mut self, row: &'static Arithmetic, a: Operand, constant: i128) -> Option<Operand> {
        let constant = Operand::constant(self.type_of(&a), constant);
        self.compute(Op::Arithmetic(row), &[a, constant])
    }

    fn cast(&mut self, value: Operand, to: Element) -> Option<Operand> {
        let ty = self.type_of(&value);
        if ty.element() == to { Some(value) } else { self.make(Op::Convert, &[value], ty.with_element(to)) }
    }

    /// One of the case's integer types, now and then with the other sign.
    fn width(&mut self) -> Element {
        let element = self.widths[self.builder.choices.weighted(&[5, 3, 1])];
        if self.choices.chance(20) {
            element.with_kind(self.choices.one_of([NumberKind::Signed, NumberKind::Unsigned]))
        } else {
            element
        }
    }

    /// A new parameter, or an old one when there is no more room.
    fn fresh(&mut self, ty: Type) -> Option<Operand> {
        let per_lane = self.kernel.parameter_sources().filter(|(_, place)| place.is_per_lane).map(|(var, _)| var);
        let per_lane: Vec<_> = per_lane.collect();
        if !self.is_uniform && per_lane.len() >= MOST_PER_LANE_PARAMETERS {
            let old = self.choices.pick(&per_lane)?;
            return self.adapted(old.into(), ty);
        }
        let is_uniform = self.is_uniform || self.builder.choices.chance(self.uniform_share / 3);
        let is_lane = !is_uniform && self.choices.chance(6);
        let purpose = if is_lane {
            Purpose::Lane
        } else if is_uniform {
            Purpose::Uniform
        } else {
            Purpose::Data
        };
        let var = self.kernel.add_parameter(if is_lane { WORD } else { ty }, purpose);
        if !is_uniform {
            self.divergent.push(var);
        }
        self.offer(var);
        self.adapted(var.into(), ty)
    }

    /// A value of `ty`, which is an integer, a condition or a vector of integers. The latest unread value is preferred,
    /// and others are often read again, so that terms are shared.
    fn value(&mut self, ty: Type) -> Option<Operand> {
        let usable = |var: &Var| !self.is_uniform || !self.divergent.contains(var);
        let unread = self.unread.iter().copied().rfind(usable);
        let known: Vec<_> = self.values.iter().rev().copied().filter(usable).collect();
        let is_alike = |var: &Var| {
            let own = self.kernel.ty(*var);
            own.lanes() == ty.lanes() && own.element().bits == ty.element().bits
        };
        let alike: Vec<_> = known.iter().copied().filter(is_alike).collect();
        let chosen = match self.choices.weighted(&[40, 30, 12, 18]) {
            0 if unread.is_some() => unread,
            0 | 1 => self.choices.pick(&alike),
            2 => self.choices.pick(&known),
            _ => None,
        };
        chosen.and_then(|var| self.adapted(var.into(), ty)).or_else(|| self.fresh(ty))
    }

    fn integer(&mut self, element: Element) -> Option<Operand> {
        self.value(Type::Scalar(element))
    }

    /// A constant, or a value other than `first`.
    fn second(&mut self, first: &Operand, constant_share: u32) -> Option<Operand> {
        let ty = self.type_of(first);
        if self.choices.chance(constant_share) {
            return Some(self.literal(ty));
        }
        self.value(ty).filter(|value| value != first).or_else(|| self.fresh(ty))
    }

    fn literal(&mut self, ty: Type) -> Operand {
        let count = if self.choices.chance(70) { ty.lane_count(0) } else { 1 };
        let bits = self.choices.bits();
        Operand::Constant(ty, (0..count).map(|lane| constant(ty.element(), mix(bits, lane as u64))).collect())
    }

    /// `value` as another type of integers, in one of the ways that lose the least.
    fn adapted(&mut self, mut value: Operand, ty: Type) -> Option<Operand> {
        let from = self.type_of(&value);
        let whole = |ty: Type| Element::unsigned(ty.lane_count(0) as u32 * ty.element().bits);
        if from == ty {
            return Some(value);
        }
        if from.element().is_float() {
            let to = if self.choices.chance(30) { Element::U32 } else { Element::S32 };
            value = self.make(Op::SaturatingConvert, &[value], from.with_element(to))?;
        } else if ty == Type::BOOL {
            let word = self.digest(value)?;
            return self.test(word);
        } else if from.lanes() == ty.lanes() {
            return self.cast(value, ty.element());
        } else if from.is_mask() {
            value = self.cast(value, Element::S16)?;
        } else if from.is_vector() && self.choices.chance(50) {
            let lane = Operand::immediate(self.choices.below(from.lane_count(0)) as i128);
            value = self.make(Op::LaneRead, &[value, lane], Type::Scalar(from.element()))?;
        } else if from.is_vector() {
            value = self.make(Op::Reinterpret, &[value], Type::Scalar(whole(from)))?;
        } else {
            value = self.cast(value, whole(ty))?;
            return self.make(Op::Reinterpret, &[value], ty);
        }
        self.adapted(value, ty)
    }

    /// A word that depends on all of `value`.
    fn digest(&mut self, mut value: Operand) -> Option<Operand> {
        let mut ty = self.type_of(&value);
        if ty.element().is_float() || ty.is_mask() {
            ty = ty.with_element(if ty.is_mask() { Element::S16 } else { Element::S32 });
            value = self.adapted(value, ty)?;
        }
        let bits = ty.lane_count(0) as u32 * ty.element().bits;
        if ty.is_vector() {
            value = self.make(Op::Reinterpret, &[value], Type::Scalar(Element::unsigned(bits)))?;
        }
        if bits == 64 {
            let high = self.with_constant(SHR, value.clone(), 32)?;
            let halves = [self.cast(value, Element::U32)?, self.cast(high, Element::U32)?];
            return self.compute(Op::Arithmetic(ADD), &halves);
        }
        self.cast(value, Element::U32)
    }

    /// A condition on an integer, mostly one that some lanes meet and others do not.
    fn test(&mut self, a: Operand) -> Option<Operand> {
        let ty = self.type_of(&a);
        let (comparison, operands) = match self.choices.weighted(&[42, 22, 26, 10]) {
            0 => {
                let bit = 1 << self.choices.below(ty.element().bits as usize);
                let masked = self.with_constant(AND, a, bit)?;
                (self.choices.one_of([Comparison::EQUAL, Comparison::UNEQUAL]), [masked, Operand::constant(ty, 0)])
            }
            1 if ty.element().is_signed() => (Comparison::LESS, [a, Operand::constant(ty, 0)]),
            form => {
                let mut b = self.second(&a, 25)?;
                // A test for overflow, whose sum sets flags of its own.
                if form == 3 {
                    b = self.compute(Op::Arithmetic(ADD), &[a.clone(), b])?;
                }
                (self.choices.pick(&Comparison::all(false).collect::<Vec<_>>())?, [a, b])
            }
        };
        self.make(Op::Compare(comparison), &operands, ty.with_element(Element::BOOL))
    }

    /// A condition: one that is in scope, a new one, or a logical operation on two.
    fn decision(&mut self) -> Option<Operand> {
        let single = |builder: &mut Self| {
            let is_usable = |var: &Var| {
                builder.kernel.ty(*var) == Type::BOOL && (!builder.is_uniform || !builder.divergent.contains(var))
            };
            let known: Vec<_> = builder.values.iter().rev().copied().filter(is_usable).collect();
            let known = builder.choices.pick(&known).filter(|_| builder.choices.chance(50));
            known.map(Operand::from).or_else(|| {
                let element = builder.width();
                builder.integer(element).and_then(|value| builder.test(value))
            })
        };
        let first = single(self)?;
        match self.choices.weighted(&[80, 15, 5]) {
            0 => Some(first),
            1 => {
                let (row, second) = (self.choices.one_of([AND, OR, XOR]), single(self)?);
                self.compute(Op::Arithmetic(row), &[first, second])
            }
            _ => self.with_constant(XOR, first, 1),
        }
    }

    /// Assigns to `var` something that depends on `value`, and mostly on its old value too.
    fn fold_into(&mut self, var: Var, value: Operand) -> Option<()> {
        let ty = self.kernel.ty(var);
        let value = if ty == WORD { self.digest(value)? } else { self.adapted(value, ty)? };
        let value = match self.choices.weighted(&[35, 35, 20, 10]) {
            0 => value,
            _ if ty == Type::BOOL && self.choices.chance(60) => value,
            1 if ty != Type::BOOL => self.compute(Op::Arithmetic(ADD), &[var.into(), value])?,
            3 if ty != Type::BOOL => {
                let scaled = self.with_constant(MUL, var.into(), 5)?;
                self.compute(Op::Arithmetic(ADD), &[scaled, value])?
            }
            _ => self.compute(Op::Arithmetic(XOR), &[var.into(), value])?,
        };
        self.assign_tracking_divergence(var, value)
    }

    /// Assigns `value` to `var`, which becomes divergent if the value is.
    fn assign_tracking_divergence(&mut self, var: Var, value: Operand) -> Option<()> {
        if value.var().is_some_and(|source| self.divergent.contains(&source)) {
            self.divergent.push(var);
        }
        self.assign(var, value)
    }
}

/// A constant for which a GPU may have a special encoding: one near the limits of inline constants or of literals, a
/// mask, or the bits of a round float. A 64-bit constant mostly has two such halves.
fn constant(element: Element, bits: u64) -> u64 {
    let (kind, rest) = (bits % 16, bits >> 8);
    let value = match kind {
        0..6 if element.bits == 64 => constant(Element::U32, mix(rest, 0)) << 32 | constant(Element::U32, mix(rest, 1)),
        0..3 | 6 => (rest % 84).wrapping_sub(18),
        3 | 7 => (rest % 5).wrapping_sub(2),
        4 | 8 | 9 => input::edge(element, rest),
        5 | 10 => u64::MAX >> (rest % 64) >> (64 - element.bits),
        11 => {
            [0xff, 0xff00, 0xffff, 0x00ff_00ff, 0xff00_ff00, 0xffff_0000, 0x00ff_ffff, 0xff00_0000][rest as usize % 8]
        }
        12 if element.bits > 8 => element
            .with_kind(NumberKind::Float)
            .nearest([0.5, 1.0, 2.0, 4.0, -0.5, -1.0, -2.0, -4.0][rest as usize % 8]),
        13 => element.reverse_bits(rest % 64),
        _ => mix(rest, 2),
    };
    value & element.ones()
}

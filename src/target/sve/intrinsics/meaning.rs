//! Computes an intrinsic by running its instruction, and works out which lanes of the result have a value.

use std::ops::Range;

use smallvec::SmallVec;

use super::rows::Shape;
use crate::{
    machine::{Element, LaneCount, Type},
    program::kernel::{LaneMovement, NoSingleResult, Value},
    target::{
        arm::Condition,
        sve::{
            decode,
            operand::{General, Operand, Operands, Predicate, Vector},
            operation::Operation,
            registers::{Bits, Registers},
        },
    },
};

/// The register of a result that is tied to no operand. Operand `n` is in register `n`.
const FRESH: usize = 7;

/// What becomes of inactive lanes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// As the instruction leaves them.
    Whole,
    Merging,
    Zeroing,
    Undefined,
}

pub struct Definition {
    pub mnemonic: String,
    pub shape: Shape,
    pub form: Form,
    /// As in the signature, so without an operand that only supplies inactive lanes.
    pub slots: SmallVec<[Type; 4]>,
    pub predicate: Option<usize>,
    pub splats_last: bool,
    pub result: Type,
    /// The lane size that the instruction gives its predicates.
    pub size: u32,
    pub constant: Option<i64>,
    /// What a test reads from the flags.
    pub condition: Option<Condition>,
}

/// The bits that each lane of a vector or mask stands for.
fn pitch(ty: Type) -> Option<u32> {
    ty.lanes().map(|lanes| 128 / lanes.count)
}

/// The lanes of `ty` that overlap span `index` of `bits`. A scalar overlaps them all.
fn overlapping(ty: Type, bits: u32, index: usize) -> Range<usize> {
    let Some(shift) = pitch(ty).map(u32::ilog2) else { return 0..1 };
    (index * bits as usize) >> shift..(((index + 1) * bits as usize - 1) >> shift) + 1
}

impl Definition {
    /// The operand whose register receives the result.
    pub fn tied_slot(&self) -> Option<usize> {
        self.shape.operands[..1].parse().ok()
    }

    pub fn apply(&self, operands: &[&Value], vector_bits: u32) -> Result<Value, NoSingleResult> {
        let (supplier, operands) = operands.split_at(operands.len() - self.slots.len());
        let mut result = self.run(operands, vector_bits);
        let is_arithmetic = self.mnemonic.starts_with('f') || self.mnemonic.ends_with("cvtf");
        let has_floats = is_arithmetic && self.slots.iter().chain([&self.result]).any(|ty| ty.element().is_float());
        let has_gaps = operands.iter().any(|value| value.contains(&None));
        if !has_floats && !has_gaps && self.form == Form::Whole {
            return Ok(result);
        }

        // A span is one lane of the governing mask, or else the widest lane.
        let widest = self.slots.iter().chain([&self.result]).filter_map(|&ty| pitch(ty)).max().unwrap_or(vector_bits);
        let bits = self.predicate.and_then(|slot| pitch(self.slots[slot])).unwrap_or(widest);
        let crosses = matches!(self.shape.class, LaneMovement::Permute | LaneMovement::LaneRead);
        let inactive = supplier.first().copied().or(self.tied_slot().map(|slot| operands[slot]));
        for span in 0..(vector_bits / bits) as usize {
            let active =
                self.predicate.map_or(Some(1), |slot| operands[slot][span]).ok_or(NoSingleResult::UndefinedLane)? != 0;
            let mut is_undefined = crosses && has_gaps;
            if (active || crosses || !self.result.is_vector()) && (has_floats || has_gaps) {
                for (&ty, value) in self.slots.iter().zip(operands) {
                    // A reduction uses its scalar operand even when no lane is active.
                    let is_read = active || crosses || !ty.is_vector();
                    for &lane in value[overlapping(ty, bits, span)].iter().filter(|_| is_read) {
                        is_undefined |= lane.is_none();
                        portable(has_floats, ty, lane)?;
                    }
                }
            }
            for lane in overlapping(self.result, bits, span) {
                result[lane] = match self.form {
                    Form::Merging if !active => inactive.and_then(|value| value[lane]),
                    Form::Zeroing if !active => Some(0),
                    Form::Undefined if !active => None,
                    _ if is_undefined => None,
                    _ => portable(has_floats, self.result, result[lane])?,
                };
            }
        }
        let may_have_gaps = self.result.is_vector() && !self.result.is_mask();
        if may_have_gaps || !result.contains(&None) { Ok(result) } else { Err(NoSingleResult::UndefinedLane) }
    }

    /// The type in which the instruction gets an operand.
    fn held_as(&self, slot: usize) -> Type {
        let ty = self.slots[slot];
        if self.splats_last && slot + 1 == self.slots.len() { super::vector(ty.element()) } else { ty }
    }

    fn register(&self, number: usize, ty: Type) -> Operand {
        let Element { bits, .. } = ty.element();
        match ty {
            _ if ty.is_mask() => Operand::P(Predicate { number, bits: self.size, merging: false }),
            Type::Vector(_, lanes) => Operand::V(Vector { number, bits, lanes }),
            _ if ty.element().is_float() => Operand::V(Vector { number, bits, lanes: LaneCount::fixed(1) }),
            _ => Operand::X(General { number, bits: bits.max(32) }),
        }
    }

    fn instruction(&self, values: &[&Value]) -> Operands {
        let slot = |digit: u8| usize::from(digit - b'0');
        let value = |digit| values[slot(digit)][0].unwrap_or(0);
        let register = |digit| self.register(slot(digit), self.held_as(slot(digit)));
        let immediate = self.shape.signature.contains('#').then(|| self.slots.len() - 1);
        let words = self.shape.operands.split(' ').map(|word| match *word.as_bytes() {
            [b'r'] => self.register(FRESH, self.result),
            [b'v'] => self.register(FRESH, Type::Scalar(Element::float(self.result.element().bits))),
            [b'k'] => Operand::Immediate(self.constant.unwrap_or(0)),
            [b'#', ..] => Operand::Immediate(*super::range(&word[1..]).start()),
            [b'*', digit] => Operand::Times(value(digit) as u32),
            [b'@', digit] => Operand::Immediate((value(digit) * u64::from(self.size / 8)) as i64),
            [digit] if Some(slot(digit)) == immediate => Operand::Immediate(value(digit) as i64),
            [digit, ref rest @ ..] => match (register(digit), rest) {
                (Operand::P(predicate), b"/m") => Operand::P(Predicate { merging: true, ..predicate }),
                (Operand::V(vector), &[b'[', index, b']']) => Operand::Lane(vector, value(index) as usize),
                (Operand::V(vector), _) if self.mnemonic == "ext" => Operand::V(vector.as_lanes_of(8)),
                (register, _) => register,
            },
            [] => Operand::Close,
        });
        words.collect()
    }

    /// The instruction's result, with zero for each undefined lane of an operand. An immediate that is out of its
    /// range leaves every lane undefined.
    fn run(&self, values: &[&Value], vector_bits: u32) -> Value {
        let mut registers = Registers::zeroed(vector_bits);
        for (number, value) in values.iter().enumerate() {
            let ty = self.held_as(number);
            let lanes = value.iter().map(|lane| lane.unwrap_or(0)).cycle().take(ty.lane_count(vector_bits));
            match self.register(number, ty) {
                Operand::P(_) => registers.p[number] = Bits::from_lanes(pitch(ty).unwrap_or(8) / 8, lanes),
                Operand::V(vector) => registers.z[number] = Bits::from_lanes(vector.bits, lanes),
                _ => registers.x[number] = value[0].unwrap_or(0),
            }
        }
        let (operands, lanes) = (self.instruction(values), 0..self.result.lane_count(vector_bits));
        let Ok(Operation::Compute(run)) = decode::instruction(&self.mnemonic, &operands, 0) else {
            return lanes.map(|_| None).collect();
        };
        run(&mut registers);
        let (element, pitch) = (self.result.element(), pitch(self.result).unwrap_or(8));
        match (self.condition, operands[0]) {
            (Some(condition), _) => lanes.map(|_| Some(registers.flags.satisfy(condition).into())).collect(),
            (_, Operand::P(from)) => {
                lanes.map(|lane| Some(registers.p[from.number].is_active(pitch, lane).into())).collect()
            }
            (_, Operand::V(from)) => {
                lanes.map(|lane| Some(registers.z[from.number].lane(element.bits, lane))).collect()
            }
            _ => lanes.map(|_| Some(registers.x[self.tied_slot().unwrap_or(FRESH)] & element.ones())).collect(),
        }
    }
}

fn portable(matters: bool, ty: Type, lane: Option<u64>) -> Result<Option<u64>, NoSingleResult> {
    match lane {
        Some(lane) if matters && ty.element().is_float() => {
            NoSingleResult::unless_portable(ty.element(), lane).map(Some)
        }
        _ => Ok(lane),
    }
}

//! Computes an intrinsic by running its instruction, and works out which lanes of the result have a value.

use std::ops::Range;

use smallvec::SmallVec;

use super::rows::IntrinsicShape;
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

/// The register that receives a result which is not tied to an operand. Operand `n` is placed in register `n`.
const FRESH: usize = 7;

/// What an intrinsic leaves in the inactive lanes of its result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Predication {
    /// Whatever the instruction leaves there. The intrinsic's name has no `_m`, `_z` or `_x` form.
    Whole,
    Merging,
    Zeroing,
    Undefined,
}

/// All that is needed to evaluate one intrinsic.
pub struct Definition {
    pub mnemonic: String,
    pub shape: IntrinsicShape,
    pub form: Predication,
    /// The types of the operands in the signature. An extra first operand that only supplies inactive lanes is not
    /// here.
    pub slots: SmallVec<[Type; 4]>,
    /// The position of the governing predicate among `slots`.
    pub predicate: Option<usize>,
    /// Whether the last operand is a scalar that the instruction gets in every lane.
    pub splats_last: bool,
    pub result: Type,
    /// The lane size that the instruction gives its predicates.
    pub size: u32,
    /// The value of `k` in the instruction's operands.
    pub constant: Option<i64>,
    /// For `svptest`, the condition on the flags that gives the result.
    pub condition: Option<Condition>,
}

/// The bits of a Z register that each lane of a vector or a mask occupies or governs. `None` for a scalar.
fn container_bits(ty: Type) -> Option<u32> {
    ty.lanes().map(|lanes| 128 / lanes.count)
}

/// The lanes of `ty` that overlap span `index`, where the register is cut into spans of `bits`. A scalar overlaps all.
fn overlapping(ty: Type, bits: u32, index: usize) -> Range<usize> {
    let Some(shift) = container_bits(ty).map(u32::ilog2) else { return 0..1 };
    (index * bits as usize) >> shift..(((index + 1) * bits as usize - 1) >> shift) + 1
}

impl Definition {
    /// The operand whose register receives the result.
    pub fn tied_slot(&self) -> Option<usize> {
        self.shape.operands[..1].parse().ok()
    }

    /// Evaluates the intrinsic: runs the instruction, and then applies the form and marks the undefined lanes.
    pub fn apply(&self, operands: &[&Value], vector_bits: u32) -> Result<Value, NoSingleResult> {
        let (inactive_operand, operands) = operands.split_at(operands.len() - self.slots.len());
        let mut result = self.run(operands, vector_bits);
        let is_arithmetic = self.mnemonic.starts_with('f') || self.mnemonic.ends_with("cvtf");
        let has_floats = is_arithmetic && self.slots.iter().chain([&self.result]).any(|ty| ty.element().is_float());
        let has_undefined = operands.iter().any(|value| value.contains(&None));
        if !has_floats && !has_undefined && self.form == Predication::Whole {
            return Ok(result);
        }

        // Lanes of different sizes are matched up in spans. A span is one lane of the governing mask, or else the
        // widest lane.
        let widest =
            self.slots.iter().chain([&self.result]).filter_map(|&ty| container_bits(ty)).max().unwrap_or(vector_bits);
        let bits = self.predicate.and_then(|slot| container_bits(self.slots[slot])).unwrap_or(widest);
        let crosses_lanes = matches!(self.shape.class, LaneMovement::Permute | LaneMovement::LaneRead);
        let inactive = inactive_operand.first().copied().or(self.tied_slot().map(|slot| operands[slot]));
        for span in 0..(vector_bits / bits) as usize {
            let active =
                self.predicate.map_or(Some(1), |slot| operands[slot][span]).ok_or(NoSingleResult::UndefinedLane)? != 0;
            let mut is_undefined = crosses_lanes && has_undefined;
            if (active || crosses_lanes || !self.result.is_vector()) && (has_floats || has_undefined) {
                for (&ty, value) in self.slots.iter().zip(operands) {
                    // A reduction uses its scalar operand even when no lane is active.
                    let is_read = active || crosses_lanes || !ty.is_vector();
                    for &lane in value[overlapping(ty, bits, span)].iter().filter(|_| is_read) {
                        is_undefined |= lane.is_none();
                        portable(has_floats, ty, lane)?;
                    }
                }
            }
            for lane in overlapping(self.result, bits, span) {
                result[lane] = match self.form {
                    Predication::Merging if !active => inactive.and_then(|value| value[lane]),
                    Predication::Zeroing if !active => Some(0),
                    Predication::Undefined if !active => None,
                    _ if is_undefined => None,
                    _ => portable(has_floats, self.result, result[lane])?,
                };
            }
        }
        let may_have_undefined = self.result.is_vector() && !self.result.is_mask();
        if may_have_undefined || !result.contains(&None) { Ok(result) } else { Err(NoSingleResult::UndefinedLane) }
    }

    /// The type in which the instruction gets an operand.
    fn held_as(&self, slot: usize) -> Type {
        let ty = self.slots[slot];
        if self.splats_last && slot + 1 == self.slots.len() { super::vector(ty.element()) } else { ty }
    }

    /// The register operand with this `number` that holds a value of type `ty`.
    fn register(&self, number: usize, ty: Type) -> Operand {
        let Element { bits, .. } = ty.element();
        match ty {
            _ if ty.is_mask() => Operand::P(Predicate { number, bits: self.size, merging: false }),
            Type::Vector(_, lanes) => Operand::V(Vector { number, bits, lanes }),
            _ if ty.element().is_float() => Operand::V(Vector { number, bits, lanes: LaneCount::fixed(1) }),
            _ => Operand::X(General { number, bits: bits.max(32) }),
        }
    }

    /// Builds the instruction's operands from the row's `operands` column.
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
            [b'*', digit] => Operand::Multiplier(value(digit) as u32),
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

    /// Runs the instruction, with zero in each undefined lane of an operand. If an immediate is out of range, every
    /// lane of the result is undefined.
    fn run(&self, values: &[&Value], vector_bits: u32) -> Value {
        let mut registers = Registers::zeroed(vector_bits);
        for (number, value) in values.iter().enumerate() {
            let ty = self.held_as(number);
            let lanes = value.iter().map(|lane| lane.unwrap_or(0)).cycle().take(ty.lane_count(vector_bits));
            match self.register(number, ty) {
                Operand::P(_) => registers.p[number] = Bits::from_lanes(container_bits(ty).unwrap_or(8) / 8, lanes),
                Operand::V(vector) => registers.z[number] = Bits::from_lanes(vector.bits, lanes),
                _ => registers.x[number] = value[0].unwrap_or(0),
            }
        }
        let operands = self.instruction(values);
        let lanes = 0..self.result.lane_count(vector_bits);
        let Ok(Operation::Compute(run)) = decode::instruction(&self.mnemonic, &operands, 0) else {
            return lanes.map(|_| None).collect();
        };
        run(&mut registers);
        let element = self.result.element();
        let container_bits = container_bits(self.result).unwrap_or(8);
        match (self.condition, operands[0]) {
            (Some(condition), _) => lanes.map(|_| Some(registers.flags.satisfy(condition).into())).collect(),
            (_, Operand::P(from)) => {
                lanes.map(|lane| Some(registers.p[from.number].is_active(container_bits, lane).into())).collect()
            }
            (_, Operand::V(from)) => {
                lanes.map(|lane| Some(registers.z[from.number].lane(element.bits, lane))).collect()
            }
            _ => lanes.map(|_| Some(registers.x[self.tied_slot().unwrap_or(FRESH)] & element.ones())).collect(),
        }
    }
}

/// Passes a lane through, but if `matters` refuses a float for which more than one result is allowed.
fn portable(matters: bool, ty: Type, lane: Option<u64>) -> Result<Option<u64>, NoSingleResult> {
    match lane {
        Some(lane) if matters && ty.element().is_float() => {
            NoSingleResult::unless_portable(ty.element(), lane).map(Some)
        }
        _ => Ok(lane),
    }
}

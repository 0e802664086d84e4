//! Moves that take vectors and masks out of their registers, or keep them there across a call.

use super::builder::KernelBuilder;
use crate::{
    machine::{Element, Type},
    program::kernel::{Op, Operand, arithmetic::AND},
};

/// Identifiers of probes stay below this, since handlers use them as indices.
const PROBES: usize = 8;

impl KernelBuilder<'_> {
    /// A mask as an integer, or an integer as a mask.
    pub fn mask_bits(&mut self) -> Option<()> {
        let ty = self.working_type();
        let lanes = ty.lanes().filter(|lanes| [8, 16, 32, 64].contains(&lanes.count) && !lanes.scalable)?;
        let bits = Type::Scalar(Element::unsigned(lanes.count));
        if !self.choices.chance(40) {
            let mask = self.mask(lanes)?;
            return self.apply(Op::MaskBits, &[mask], bits).map(drop);
        }
        let bits = self.operand(bits)?;
        let mask = self.apply(Op::MaskBits, &[bits], Type::mask(lanes))?;
        let [a, b] = self.pair(ty)?;
        self.apply(Op::Select, &[mask, a, b], ty).map(drop)
    }

    /// The number of a mask's first active lane, or a vector's active lanes moved down.
    pub fn by_active_lanes(&mut self) -> Option<()> {
        let ty = self.working_type();
        let mask = self.mask(ty.lanes()?)?;
        if !self.choices.chance(45) {
            let count = Type::Scalar(self.choices.one_of([Element::U32, Element::U64]));
            return self.apply(Op::TrailingZeroLanes, &[mask], count).map(drop);
        }
        let operands = [self.first_operand(ty)?, mask, self.inactive(ty, None)?];
        self.apply(Op::Compress, &operands, ty).map(drop)
    }

    pub fn variable_lane(&mut self) -> Option<()> {
        let ty = self.working_type();
        let (vector, scalar) = (self.first_operand(ty)?, Type::Scalar(ty.element()));
        let any = self.invariant(Type::Scalar(Element::U32))?;
        let lane = self.arithmetic_with(AND, any, (1 << ty.lanes()?.count.ilog2()) - 1)?;
        if self.choices.chance(40) {
            return self.apply(Op::LaneReadAt, &[vector, lane], scalar).map(drop);
        }
        let operands = [vector, self.operand(scalar)?, lane];
        self.apply(Op::LaneWriteAt, &operands, ty).map(drop)
    }

    /// A few loads and stores of a vector's place in memory, as a whole and by single elements.
    pub fn overlapping_accesses(&mut self) -> Option<()> {
        let ty = self.working_type();
        let [pointer, start] = self.contiguous(ty.element());
        for position in 0..2 + self.choices.below(2) {
            let is_whole = (position == 0) != self.choices.chance(30);
            let (ty, index) = match is_whole {
                true => (ty, start.clone()),
                false if self.choices.chance(50) => (Type::Scalar(ty.element()), self.small_parameter(Element::U32)),
                false => (Type::Scalar(ty.element()), self.lane_number(ty)?),
            };
            if self.choices.chance(25) {
                self.apply(Op::Load, &[pointer.clone(), index], ty)?;
            } else {
                let value = self.operand(ty)?;
                self.store_to([pointer.clone(), index], value, None)?;
            }
        }
        Some(())
    }

    /// Calls the handler between the making of a value and its use.
    pub fn probe(&mut self) -> Option<()> {
        let (ty, identifier) = (self.working_type(), Operand::immediate(self.choices.below(PROBES) as i128));
        let (value, decides) = match self.choices.weighted(&[3, 2, 3]) {
            0 => (self.condition()?, true),
            1 => (self.predicate(ty)?, true),
            _ => (self.first_operand(ty)?, false),
        };
        let kept = self.type_of(&value);
        let kept = self.apply(Op::Probe, &[value, identifier], kept)?;
        if decides {
            let [a, b] = self.pair(ty)?;
            self.apply(Op::Select, &[kept, a, b], ty)?;
        }
        Some(())
    }
}

//! Operations that a vectoriser takes together: accesses that interleave, and terms of one sum.

use super::builder::KernelBuilder;
use crate::{
    machine::{Element, NumberKind, Type},
    program::kernel::{
        Op, Operand,
        arithmetic::{ADD, MUL, SUB, XOR},
    },
};

impl KernelBuilder<'_> {
    /// Loads or stores the members of this iteration's element in an array of small structs. One may be left out.
    pub fn interleaved_accesses(&mut self) -> Option<()> {
        let (ty, members) = (self.fresh_type(), self.choices.one_of([2, 2, 3, 4]));
        let (gap, is_store) = (self.choices.below(4 * members), self.choices.chance(45));
        let pointer = self.indexed_pointer(ty.element());
        let first = self.arithmetic_with(MUL, self.iteration.index?.into(), members as i128)?;
        self.values.retain(|&var| Some(var) != first.var());
        for member in (0..members).filter(|&member| member != gap) {
            let mut index = first.clone();
            if member > 0 {
                index = self.arithmetic_with(ADD, index, member as i128)?;
                self.values.pop();
            }
            if is_store {
                self.unread.retain(|&var| Some(var) != index.var());
                let value = self.operand(ty)?;
                self.store_to([pointer.into(), index], value, None)?;
            } else {
                self.apply(Op::Load, &[pointer.into(), index], ty)?;
            }
        }
        Some(())
    }

    /// Adds a few narrow values or their products to one wide total, as dot products and partial sums do.
    pub fn summed_terms(&mut self) -> Option<()> {
        let narrow = Some(self.integer_element()).filter(|element| element.bits < 64)?;
        let wide = narrow.with_bits((narrow.bits * self.choices.one_of([4, 4, 2, 8])).min(64));
        let total = self.accumulator(Type::Scalar(wide))?;
        let mut sum = Operand::from(total);
        // A sum whose running value has other readers is no reduction to the vectoriser.
        for _ in 0..=self.choices.weighted(&[2, 3, 1]) {
            self.values.retain(|&var| Some(var) != sum.var());
            self.unassigned.retain(|&var| var != total);
            self.unread.retain(|&var| Some(var) != sum.var());
            let mut term = self.widened_factor(narrow, wide)?;
            if self.choices.chance(45) {
                let other = self.widened_factor(narrow, wide)?;
                term = self.arithmetic(MUL, term, other)?;
            }
            if self.choices.chance(12) {
                let operands = [self.condition()?, term, Operand::constant(Type::Scalar(wide), 0)];
                term = self.apply(Op::Select, &operands, Type::Scalar(wide))?;
            }
            let row = if self.choices.chance(15) { SUB } else { ADD };
            sum = self.arithmetic(row, sum, term)?;
        }
        self.values.retain(|&var| Some(var) != sum.var());
        self.assign(total, sum)
    }

    fn widened_factor(&mut self, narrow: Element, wide: Element) -> Option<Operand> {
        let other_sign = if narrow.is_signed() { NumberKind::Unsigned } else { NumberKind::Signed };
        let ty = Type::Scalar(if self.choices.chance(15) { narrow.with_kind(other_sign) } else { narrow });
        let mut value = if self.choices.chance(30) { self.first_operand(ty)? } else { self.load(ty)? };
        if self.choices.chance(40) {
            let (row, other) = (self.choices.one_of([ADD, XOR, SUB]), self.second_operand(ty)?);
            value = self.arithmetic(row, value, other)?;
        }
        self.convert(value, wide)
    }
}

//! The moves that compute, in the patterns that a GPU's instructions match: bit fields, narrow products, byte packs,
//! clamps, carries, the halves of wide values, and packed elements.
//!
//! Each move is a row of the table in the parent module. It returns `None` if it could not be finished.

use super::WaveBuilder;
use crate::{
    machine::{Element, LaneCount, NumberKind, Type},
    program::kernel::{
        Arithmetic, Comparison, Op, Operand,
        arithmetic::{self, ADD, AND, ARITHMETIC, MAX, MIN, MUL, OR, SHL, SHR, SUB, SecondOperand, XOR},
    },
};

/// How many rows at the start of [`ARITHMETIC`] count as plain: those up to the minimum and the maximum.
const PLAIN_ROWS: usize = 10;

/// A way to show the compiler that a value is narrower than its type.
#[derive(Clone, Copy, PartialEq)]
enum Narrowing {
    /// An extension from a narrower type. Where no type has the width, an `and` with a mask.
    ExtendOrMask,
    /// An extension from a narrower type. Where no type has the width, a shift to the right.
    ExtendOrShift,
    /// A bit field, which is masked if it is unsigned, and shifted left and then right if it is signed.
    BitField,
    Shift,
}

impl WaveBuilder<'_> {
    fn binary(&mut self, row: &'static Arithmetic, a: Operand, b: Operand) -> Option<Operand> {
        self.compute(Op::Arithmetic(row), &[a, b])
    }

    fn sign(&mut self) -> NumberKind {
        self.choices.one_of([NumberKind::Unsigned, NumberKind::Signed])
    }

    /// Draws a shift amount below `bits`, often one that selects a byte, a half or the sign.
    fn shift_amount(&mut self, bits: u32) -> i128 {
        let any = self.choices.below(bits as usize) as u32;
        self.choices.one_of([8, any, any, 16, 1, bits - 1, bits / 2, 24, 2]).min(bits - 1).into()
    }

    /// Adds one operation on an integer.
    pub(super) fn any_arithmetic(&mut self) -> Option<()> {
        let element = self.width();
        let first = self.integer(element)?;
        self.operate_on(first).map(drop)
    }

    /// Applies any operation but division to `first`, with further operands for which it is defined.
    fn operate_on(&mut self, first: Operand) -> Option<Operand> {
        let ty = self.type_of(&first);
        let extra = arithmetic::FOR_WAVES.iter().filter(|row| (row.applies_to)(ty.element()));
        let rows =
            arithmetic::for_element(ty.element()).filter(|row| row.second != SecondOperand::NotZero).chain(extra);
        let row =
            if self.choices.chance(55) { self.choices.among(rows.take(PLAIN_ROWS)) } else { self.favourite(rows) }?;
        let bits = ty.element().bits;
        let mut operands = vec![first.clone()];
        for _ in 1..row.arity {
            operands.push(match row.second {
                SecondOperand::BelowWidth if self.choices.chance(70) => Operand::constant(ty, self.shift_amount(bits)),
                SecondOperand::BelowWidth => {
                    self.value(ty).and_then(|any| self.with_constant(AND, any, (bits - 1).into()))?
                }
                _ => self.second(&first, 40)?,
            });
        }
        if row.second == SecondOperand::Any && self.choices.chance(15) {
            operands.reverse();
        }
        self.compute(Op::Arithmetic(row), &operands)
    }

    /// Adds a few `and`, `or`, `xor` and `not` operations on three values. Any term may be used again.
    pub(super) fn bitwise_logic(&mut self) -> Option<()> {
        let element = self.width();
        let first = self.integer(element)?;
        let mut terms = vec![self.second(&first, 10)?, self.fresh(Type::Scalar(element))?, first];
        for _ in 0..2 + self.choices.below(5) {
            // One operand is the last term or the one before it, and the other is any different term.
            let latest = terms.len() - if self.choices.chance(35) { 2 } else { 1 };
            let other = (latest + 1 + self.choices.below(terms.len() - 1)) % terms.len();
            let term = match self.choices.one_of([Some(AND), Some(OR), Some(XOR), Some(AND), Some(XOR), None]) {
                Some(row) => self.binary(row, terms[latest].clone(), terms[other].clone())?,
                None => self.with_constant(XOR, terms[other].clone(), -1)?,
            };
            terms.push(term);
        }
        Some(())
    }

    /// Makes a value that the compiler can tell fits in about `bits`, in one of the ways to show that.
    fn narrowed(&mut self, element: Element, bits: u32) -> Option<Operand> {
        let bits = bits.clamp(1, element.bits);
        let spare = i128::from(element.bits - bits);
        let way = self.choices.one_of([
            Narrowing::ExtendOrMask,
            Narrowing::ExtendOrShift,
            Narrowing::BitField,
            Narrowing::Shift,
        ]);
        if matches!(way, Narrowing::ExtendOrMask | Narrowing::ExtendOrShift) && bits >= 8 && bits.is_power_of_two() {
            let kind =
                self.extension.unwrap_or_else(|| if self.choices.chance(20) { self.sign() } else { element.kind });
            let mut narrow = self.integer(Element { kind, bits })?;
            if self.choices.chance(35) {
                narrow = self.operate_on(narrow)?;
                let kind = self.sign();
                narrow = self.cast(narrow, Element { kind, bits })?;
            }
            return self.cast(narrow, element);
        }
        let mut value = self.integer(element)?;
        if way == Narrowing::ExtendOrMask || (way == Narrowing::BitField && !element.is_signed()) {
            if self.choices.chance(40) {
                let offset = self.shift_amount(element.bits);
                value = self.with_constant(SHR, value, offset)?;
            }
            return self.with_constant(AND, value, (1 << bits) - 1);
        }
        if way == Narrowing::BitField {
            let offset = self.shift_amount(element.bits).min(spare);
            value = self.with_constant(SHL, value, spare - offset)?;
        }
        self.with_constant(SHR, value, spare)
    }

    /// Draws a width below that of `element`, mostly at or next to one at which cheaper instructions take over.
    fn boundary_width(&mut self, element: Element) -> u32 {
        let any = 1 + self.choices.below(element.bits as usize) as u32;
        let bits = self.choices.one_of([8, 16, 24, 24, 32, 23, 25, any, 16, 31, 33]);
        if bits < element.bits { bits } else { element.bits / 2 }
    }

    /// Adds an operation whose operands are known to be narrower than their type.
    pub(super) fn narrow_operands(&mut self) -> Option<()> {
        let element = self.width();
        let element = element.with_bits(element.bits.max(self.choices.one_of([32, 32, 16])));
        let bits = self.boundary_width(element);
        let a = self.narrowed(element, bits)?;
        if self.choices.chance(50) {
            return self.operate_on(a).map(drop);
        }
        let b = self.narrowed(element, bits)?;
        let row = self.choices.one_of([MUL, ADD, MUL, SUB, OR, MIN, MAX]);
        self.binary(row, a, b).map(drop)
    }

    /// Adds a division or a remainder, by a divisor that is never zero.
    pub(super) fn division(&mut self) -> Option<()> {
        let element = self.width();
        let row = self.choices.among(ARITHMETIC.iter().filter(|row| row.second == SecondOperand::NotZero))?;
        // Division of all 64 bits is hundreds of instructions.
        let is_whole = self.choices.chance(if element.bits == 64 { 8 } else { 25 });
        let bits = if is_whole { element.bits } else { self.boundary_width(element) };
        let a = self.narrowed(element, bits)?;
        let b = match self.choices.weighted(&[55, 30, 15]) {
            0 => {
                let bits = if self.choices.chance(30) { self.boundary_width(element) } else { bits };
                self.narrowed(element, bits).and_then(|any| self.with_constant(OR, any, 1))?
            }
            1 => Some(self.literal(Type::Scalar(element))).filter(|constant| !constant.is_zero())?,
            // The divisor is at or just above the dividend, where an estimated quotient is most easily one too large.
            _ => self.with_constant(OR, a.clone(), 1)?,
        };
        self.binary(row, a, b).map(drop)
    }

    /// Takes field number `index`, of `bits` bits, out of `source` and extends it to `to`. The index wraps round.
    fn extract_field(&mut self, source: Operand, index: u32, bits: u32, to: Element) -> Option<Operand> {
        let from = self.type_of(&source).element();
        let offset = (index * bits) % from.bits;
        let shifted = if offset == 0 { source } else { self.with_constant(SHR, source, offset.into())? };
        // A shift that leaves only the field has extended it already, as far as its own width.
        let is_extended = offset + bits == from.bits && self.choices.chance(40);
        let narrow = self.cast(shifted, to.with_bits(if is_extended { from.bits } else { bits }))?;
        self.cast(narrow, to)
    }

    /// Adds a sum of products of bytes or halves. Later moves may read its terms too.
    pub(super) fn dot_product(&mut self) -> Option<()> {
        let element = Element { kind: self.sign(), bits: 32 };
        let bits = self.choices.one_of([8, 8, 16]);
        let a = self.integer(element)?;
        let b = self.fresh(Type::Scalar(element))?;
        let mut sum = if self.choices.chance(40) { self.integer(element) } else { None };
        // The fields of `b` may be one further on than those of `a`, and may have the other sign.
        let skew = self.choices.one_of([0, 0, 1]);
        let sign_of_b = if self.choices.chance(15) { self.sign() } else { element.kind };
        for index in 0..self.choices.one_of([1, 2, 2, 3, 4]) {
            let second = self.extract_field(b.clone(), index + skew, bits, element.with_kind(sign_of_b))?;
            let factors = [self.extract_field(a.clone(), index, bits, element)?, self.cast(second, element)?];
            let product = self.compute(Op::Arithmetic(MUL), &factors)?;
            let changed = if self.choices.chance(20) { self.operate_on(product.clone()) } else { None };
            for term in changed.into_iter().chain([product]) {
                sum = Some(match sum {
                    Some(sum) => self.binary(ADD, sum, term)?,
                    None => term,
                });
            }
        }
        Some(())
    }

    /// Puts bytes or halves of two values side by side in a word.
    pub(super) fn byte_pack(&mut self) -> Option<()> {
        let (first, second) = (self.width(), self.width());
        let sources = [self.integer(first)?, self.integer(second)?];
        let bits = self.choices.one_of([8, 8, 16]);
        let mut packed = None;
        for position in 0..32 / bits {
            let source = self.choices.pick(&sources)?;
            let index = self.choices.below(8) as u32;
            let to = if self.choices.chance(10) { Element::S32 } else { Element::U32 };
            if position > 0 && self.choices.chance(15) {
                continue;
            }
            let part = self.extract_field(source, index, bits, to).and_then(|part| self.cast(part, Element::U32))?;
            packed = Some(match packed {
                Some(lower) => {
                    let placed = self.with_constant(SHL, part, (position * bits).into())?;
                    self.binary(OR, placed, lower)?
                }
                None => part,
            });
        }
        Some(())
    }

    /// Adds a minimum and a maximum in either order. The bounds may be a narrower type's limits, and they may cross.
    pub(super) fn clamp(&mut self) -> Option<()> {
        let element = self.width();
        let range = Element { kind: self.sign(), bits: self.choices.one_of([16, 8, 32]).min(element.bits / 2).max(8) };
        let mut value = self.integer(element)?;
        let mut steps = [(MIN, range.largest()), (MAX, range.smallest())];
        steps.rotate_left(self.choices.below(2));
        let ty = Type::Scalar(element);
        // Both bounds are the limits of the range, constants within it, or any values.
        let bounds = self.choices.below(3);
        for (row, limit) in steps {
            let bound = match bounds {
                0 => Operand::constant(ty, limit),
                1 => Operand::constant(ty, range.value(super::constant(range, self.choices.bits()))),
                _ => self.second(&value, 60)?,
            };
            value = self.binary(row, value, bound)?;
        }
        if self.choices.chance(50) {
            self.cast(value, range);
        }
        Some(())
    }

    /// Computes in twice the width and keeps some of the bits. That gives high halves of products, averages and
    /// carries.
    pub(super) fn widened(&mut self) -> Option<()> {
        let narrow = self.width();
        let narrow = narrow.with_bits(narrow.bits.min(32));
        let wide = narrow.with_bits(2 * narrow.bits);
        let bits = if self.choices.chance(30) { self.boundary_width(narrow) } else { narrow.bits };
        let a = self.narrowed(wide, bits)?;
        let b = self.narrowed(wide, bits)?;
        let row = self.choices.one_of([MUL, MUL, ADD, SUB]);
        let mut value = self.binary(row, a, b)?;
        if self.choices.chance(40) {
            let addend = self.second(&value, 30)?;
            value = self.binary(ADD, value, addend)?;
        }
        let amount = self.choices.one_of([narrow.bits, narrow.bits, 1, 0]);
        self.with_constant(SHR, value, amount.into()).and_then(|shifted| self.cast(shifted, narrow)).map(drop)
    }

    /// Adds a select between two integers.
    pub(super) fn select_on(&mut self, condition: Operand) -> Option<()> {
        let element = self.width();
        let a = if self.choices.chance(30) { self.literal(Type::Scalar(element)) } else { self.integer(element)? };
        let b = self.second(&a, 45)?;
        self.compute(Op::Select, &[condition, a, b]).map(drop)
    }

    /// Adds a select, on any condition or on a compare of the values that it selects between.
    pub(super) fn selection(&mut self) -> Option<()> {
        if self.choices.chance(55) {
            return self.decision().and_then(|condition| self.select_on(condition));
        }
        // The arms are the two values that are compared, or are computed from them.
        let element = self.width();
        let a = self.integer(element)?;
        let b = if self.choices.chance(30) { self.operate_on(a.clone())? } else { self.second(&a, 35)? };
        let comparison = self.choices.pick(&Comparison::all(false).collect::<Vec<_>>())?;
        let test = self.make(Op::Compare(comparison), &[a.clone(), b.clone()], Type::BOOL)?;
        let mut arms = match self.choices.below(4) {
            0 => [a, b],
            1 => [self.binary(SUB, a.clone(), b.clone())?, self.binary(SUB, b, a)?],
            2 => [self.operate_on(a)?, self.literal(Type::Scalar(element))],
            _ => [a, self.literal(Type::Scalar(element))],
        };
        arms.rotate_left(self.choices.below(2));
        let [then, otherwise] = arms;
        self.compute(Op::Select, &[test, then, otherwise]).map(drop)
    }

    /// Uses a condition as a number, in a sum or as a mask.
    pub(super) fn carry(&mut self) -> Option<()> {
        let element = self.width();
        let condition = self.decision()?;
        let mut number = self.cast(condition, element)?;
        if self.choices.chance(40) {
            number = self.binary(SUB, Operand::constant(Type::Scalar(element), 0), number)?;
        }
        let other = self.integer(element)?;
        let row = self.choices.one_of([ADD, SUB, ADD, AND, XOR]);
        self.binary(row, other, number).map(drop)
    }

    /// Adds 64-bit operations with a constant, which the compiler splits in two. Their operand may be built from two
    /// words.
    pub(super) fn halves(&mut self) -> Option<()> {
        let element = Element { kind: self.sign(), bits: 64 };
        let mut value = self.integer(element)?;
        if self.choices.chance(25) {
            let high = self.with_constant(SHL, value, 32)?;
            let low = self.integer(Element::U32).and_then(|low| self.cast(low, element))?;
            value = self.binary(OR, high, low)?;
        }
        let constant = self.literal(Type::Scalar(element));
        for _ in 0..=self.choices.below(2) {
            let row = self.choices.one_of([ADD, ADD, SUB, AND, OR, XOR, MUL, MIN]);
            value = self.binary(row, value, constant.clone())?;
        }
        if self.choices.chance(25) {
            self.with_constant(SHR, value, 32).and_then(|high| self.cast(high, Element::U32))?;
        }
        Some(())
    }

    /// Adds one or two operations on a vector of at most 64 bits.
    pub(super) fn packed_elements(&mut self) -> Option<()> {
        let (bits, count) =
            self.favourite([(16, 2), (16, 2), (8, 4), (32, 2), (16, 4), (16, 2), (8, 2)].into_iter())?;
        let element = Element { kind: self.sign(), bits };
        let lanes = LaneCount::fixed(count);
        let ty = Type::Vector(element, lanes);
        let mut vector = self.value(ty)?;
        for _ in 0..=self.choices.below(2) {
            vector = match self.choices.weighted(&[55, 20, 15, 10]) {
                0 => self.operate_on(vector)?,
                1 => {
                    let numbers = (0..count).map(|_| self.choices.below(2 * count as usize) as u64).collect();
                    let numbers = Operand::Constant(Type::Vector(Element::S32, lanes), numbers);
                    let other = self.second(&vector, 25)?;
                    self.make(Op::Shuffle, &[vector, other, numbers], ty)?
                }
                2 => {
                    let scalar = self.integer(element)?;
                    let lane = self.choices.below(count as usize);
                    self.make(Op::LaneWrite, &[vector, scalar, Operand::immediate(lane as i128)], ty)?
                }
                _ => {
                    let mask = self.test(vector.clone())?;
                    let other = self.second(&vector, 40)?;
                    self.compute(Op::Select, &[mask, vector, other])?
                }
            };
        }
        Some(())
    }

    /// An earlier float, or a new one. A new one is converted from an integer, so it is neither a denormal nor a
    /// signalling NaN.
    fn float(&mut self, ty: Type) -> Option<Operand> {
        let known = self.values_of_type(ty);
        if let Some(var) = self.choices.pick(&known).filter(|_| self.choices.chance(40)) {
            return Some(var.into());
        }
        let scalar_bits = ty.element().bits.max(32);
        let most_bits = if ty.is_vector() { scalar_bits / 2 } else { scalar_bits };
        let bits = self.choices.one_of([8, 16, 32, 8, 64]).min(most_bits);
        let element =
            if ty.element().bits == 16 { Element::signed(bits.min(16)) } else { Element { kind: self.sign(), bits } };
        let integer = self.value(ty.with_element(element))?;
        self.cast(integer, ty.element())
    }

    /// Adds float operations whose results are exactly specified, which leaves out division and roots.
    pub(super) fn floats(&mut self) -> Option<()> {
        let spelling = self.spelling;
        let element = self.favourite(spelling.features.floats.iter().copied())?;
        let is_packed = element.bits < 64 && self.choices.chance(25);
        let ty = if is_packed { Type::Vector(element, LaneCount::fixed(2)) } else { Type::Scalar(element) };
        let mut value = self.float(ty)?;
        let operand = |builder: &mut Self, ty: Type| {
            let number = builder.choices.one_of([0.5, 1.0, 2.0, -4.0, 0.0, -1.0, 0.3, 255.0, -2.5, 1024.0]);
            let constant = Operand::Constant(ty, smallvec::smallvec![ty.element().nearest(number)]);
            if builder.choices.chance(40) { Some(constant) } else { builder.float(ty) }
        };
        for _ in 0..=self.choices.below(3) {
            let ty = self.type_of(&value);
            let rows = arithmetic::for_element(ty.element());
            // Old releases cannot select the minimum and maximum that pass on a NaN.
            let rows = rows.filter(|row| !["fdiv", "sqrt", "minimum", "maximum"].contains(&row.name));
            value = match self.choices.weighted(&[75, 15, 10]) {
                0 => {
                    let row = self.choices.among(rows)?;
                    let mut operands = vec![value];
                    for _ in 1..row.arity {
                        operands.push(operand(self, ty)?);
                    }
                    self.compute(Op::Arithmetic(row), &operands)?
                }
                1 => {
                    let comparison = self.choices.pick(&Comparison::all(true).collect::<Vec<_>>())?;
                    let pair = [value, operand(self, ty)?];
                    let test = self.make(Op::Compare(comparison), &pair, ty.with_element(Element::BOOL))?;
                    let [a, b] = pair;
                    self.compute(Op::Select, &[test, a, b])?
                }
                _ => {
                    let to = self
                        .choices
                        .pick(&[Element::F32, Element::F16])
                        .filter(|to| spelling.features.floats.contains(to))?;
                    self.cast(value, to)?
                }
            };
        }
        // A float is observed as an integer, so it is often scaled up to make some of its fraction show.
        let ty = self.type_of(&value);
        let scale = arithmetic::for_element(ty.element()).find(|row| row.name == "fmul")?;
        if self.choices.chance(50) {
            self.with_constant(scale, value, 16);
        }
        Some(())
    }
}

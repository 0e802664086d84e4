//! The moves that compute on values in registers: arithmetic, selects, conversions, reductions and shuffles.

use super::builder::KernelBuilder;
use crate::{
    machine::{Element, LaneCount, NumberKind, Type},
    program::{
        Language,
        emit::can_spell,
        kernel::{
            Arithmetic, Comparison, Op, Operand,
            arithmetic::{self, ADD, AND, MAX, MIN, MUL, OR, SHL, SHR, SUB, SecondOperand, XOR},
        },
    },
    support::hash::mix,
};

/// The shapes of shuffle that back ends have instructions for, and one for all the rest.
#[derive(Clone, Copy)]
enum Shuffle {
    Reverse,
    SwapGroups,
    Broadcast,
    Slide,
    Unzip,
    Zip,
    Transpose,
    Blend,
    Random,
}

impl Shuffle {
    const ALL: [Self; 9] = [
        Self::Reverse,
        Self::SwapGroups,
        Self::Broadcast,
        Self::Slide,
        Self::Unzip,
        Self::Zip,
        Self::Transpose,
        Self::Blend,
        Self::Random,
    ];

    fn has_one_input(self) -> bool {
        matches!(self, Self::Reverse | Self::SwapGroups | Self::Broadcast)
    }

    /// The lane that goes to `lane`, of two inputs with `count` lanes each. `bits` chooses among the shape's variants.
    fn source(self, lane: u64, count: u64, bits: u64) -> u64 {
        let odd = bits & 1;
        let any = (bits >> 1) % count;
        match self {
            Self::Reverse => count - 1 - lane,
            Self::SwapGroups => lane ^ any.max(1),
            Self::Broadcast => any,
            Self::Slide => lane + any,
            Self::Unzip => 2 * lane + odd,
            Self::Zip => lane / 2 + odd * count / 2 + (lane % 2) * count,
            Self::Transpose => (lane & !1) + odd + (lane % 2) * count,
            Self::Blend => lane + count * ((bits >> (8 + lane % 56)) & 1),
            Self::Random => mix(bits, lane) % (2 * count),
        }
    }
}

impl KernelBuilder<'_> {
    /// Puts `value` under a mask, as often as the case likes to. `first` is the first operand of the operation that
    /// gave it, from which inactive lanes often come.
    fn merged(&mut self, value: Operand, first: &Operand) -> Option<()> {
        let ty = self.type_of(&value);
        let is_masked = self.choices.chance(if ty.is_vector() { self.swarm.masked } else { self.swarm.masked / 5 });
        if is_masked {
            let (mask, inactive) = (self.predicate(ty)?, self.inactive(ty, Some(first))?);
            self.apply(Op::Select, &[mask, value, inactive], ty)?;
        }
        Some(())
    }

    /// One arithmetic operation on each lane.
    pub fn lane_wise(&mut self) -> Option<()> {
        let ty = self.working_type();
        let zeros = [(); 3].map(|()| Operand::constant(ty, 0));
        let spelling = self.spelling;
        let rows = arithmetic::for_element(ty.element());
        let spelled = |row: &&'static Arithmetic| {
            can_spell(spelling, Op::Arithmetic(row), &zeros[..row.arity], &[ty; 3][..row.arity], Some(ty))
        };
        // The first rows of the table are the commonest operations.
        let row = if self.choices.chance(35) {
            self.choices.among(rows.clone().take(6))
        } else {
            self.favourite(rows.clone())
        };
        // Vector units have no division, and do it lane by lane.
        let is_short = ty.lanes().is_none_or(|lanes| lanes.count <= 8) || !spelling.dialect.moves_whole_registers();
        let row = row
            .filter(|row| {
                spelled(row) && (!matches!(row.name, "div" | "rem" | "fdiv" | "sqrt") || (self.dares(100) && is_short))
            })
            .or_else(|| rows.clone().find(spelled))?;

        let first = self.first_operand(ty)?;
        let mut operands = vec![first.clone()];
        for _ in 1..row.arity {
            operands.push(self.apart_from(&first, |builder| builder.defined_second(row, ty))?);
        }
        if row.second == SecondOperand::Any && self.choices.chance(15) {
            operands.reverse();
        }
        let value = self.apply(Op::Arithmetic(row), &operands, ty)?;
        self.merged(value, &first)
    }

    /// A second operand on which `row` is defined.
    fn defined_second(&mut self, row: &Arithmetic, ty: Type) -> Option<Operand> {
        let bits = ty.element().bits as usize;
        match row.second {
            SecondOperand::Any => self.second_operand(ty),
            SecondOperand::BelowWidth if !self.choices.chance(35) => {
                Some(Operand::constant(ty, self.shift_amount(bits)))
            }
            SecondOperand::BelowWidth => {
                self.second_operand(ty).and_then(|amount| self.arithmetic_with(AND, amount, bits as i128 - 1))
            }
            SecondOperand::NotZero if !self.choices.chance(25) => {
                Some(Operand::constant(ty, self.choices.one_of([3, 1, 2, 4, 7, 10, -2, 64])))
            }
            SecondOperand::NotZero => self.operand(ty).and_then(|divisor| self.arithmetic_with(OR, divisor, 1)),
        }
    }

    fn shift_amount(&mut self, bits: usize) -> i128 {
        let any = self.choices.below(bits);
        self.choices.one_of([1, any, any, bits / 2, bits / 2 - 1, bits - 1]) as i128
    }

    pub fn select(&mut self) -> Option<()> {
        let ty = self.working_type();
        let mask = if self.dares(8) { self.condition()? } else { self.predicate(ty)? };
        let first = if self.dares(20) { self.constant(ty) } else { self.first_operand(ty)? };
        let operands = [mask, first.clone(), self.apart_from(&first, |builder| builder.inactive(ty, None))?];
        self.apply(Op::Select, &operands, ty).map(drop)
    }

    /// Converts a value to another element type, and at times back again.
    pub fn conversion(&mut self) -> Option<()> {
        let (from, to) = (self.working_type(), self.element());
        let value =
            if !to.is_float() && self.choices.chance(15) { self.predicate(from)? } else { self.first_operand(from)? };
        let to = match self.type_of(&value).element() {
            // There and back again, which keeps only the low bits.
            same if same == to && !to.is_float() && to.bits > 8 => {
                Element { kind: self.choices.one_of([NumberKind::Signed, NumberKind::Unsigned]), bits: to.bits / 2 }
            }
            _ => to,
        };
        let converted = self.adapt(value.clone(), from.with_element(to))?;
        let converted = if self.choices.chance(40) { self.adapt(converted, from)? } else { converted };
        self.merged(converted, &value)
    }

    /// Arithmetic in wider lanes, then rounded, shifted, clamped and narrowed in any combination. Averages, absolute
    /// differences, high halves of products and saturating operations are all of this form.
    pub fn widened_idiom(&mut self) -> Option<()> {
        let ty = Some(self.working_type()).filter(|ty| !ty.element().is_float() && ty.element().bits < 64)?;
        let narrow = Some(ty.element()).filter(|narrow| narrow.bits < 32 || self.dares(100))?;
        let bits = if self.dares(25) { (narrow.bits * 4).min(64) } else { narrow.bits * 2 };
        let wide = if self.choices.chance(30) { Element::signed(bits) } else { narrow.with_bits(bits) };
        let first = self.first_operand(ty)?;
        let second = self.apart_from(&first, |builder| builder.operand(ty))?;
        let row = self.choices.one_of([ADD, MUL, SUB, MUL, SHL]);
        let a = self.convert(first.clone(), wide)?;
        let b = if row == SHL {
            Operand::constant(ty.with_element(wide), self.shift_amount(narrow.bits as usize))
        } else {
            self.convert(second, wide)?
        };
        let mut value = self.arithmetic(row, a, b)?;
        if row == SUB && wide.is_signed() && self.choices.chance(50) {
            value = self.magnitude(value)?;
        }
        if self.choices.chance(55) {
            let amount = if row == MUL {
                self.shift_amount(2 * narrow.bits as usize)
            } else {
                self.shift_amount(narrow.bits as usize)
            };
            if amount > 0 && self.choices.chance(40) {
                value = self.arithmetic_with(ADD, value, 1 << (amount - 1))?;
            }
            value = self.arithmetic_with(SHR, value, amount)?;
        }
        if self.choices.chance(40) {
            let range = if self.choices.chance(20) { narrow.with_kind(NumberKind::Unsigned) } else { narrow };
            let mut limits = [
                (MIN, range.largest() - i128::from(self.choices.chance(8))),
                (MAX, if wide.is_signed() { range.smallest() } else { 0 }),
            ];
            limits.rotate_left(self.choices.below(2));
            for (row, limit) in &limits[usize::from(self.choices.chance(20))..] {
                value = self.arithmetic_with(row, value, *limit)?;
            }
        }
        if self.choices.chance(25) {
            return if ty.is_vector() { self.reduce(value, ADD) } else { self.fold_into_accumulator(value) };
        }
        let value = self.convert(value, narrow)?;
        self.merged(value, &first)
    }

    /// `value < 0 ? -value : value`
    fn magnitude(&mut self, value: Operand) -> Option<Operand> {
        let ty = self.type_of(&value);
        let zero = Operand::constant(ty, 0);
        let negative = self.compare(Comparison::LESS, value.clone(), zero.clone())?;
        let negated = self.arithmetic(SUB, zero, value.clone())?;
        self.apply(Op::Select, &[negative, negated, value], ty)
    }

    /// A select between the things compared, their differences and constants: minimum, maximum, absolute value, absolute
    /// difference, saturation, and their near misses.
    pub fn compared_idiom(&mut self) -> Option<()> {
        let ty = self.working_type();
        let [a, b] = self.pair(ty)?;
        let comparison =
            self.choices.among(Comparison::all(ty.element().is_float()).collect::<Vec<_>>().into_iter())?;
        let test = self.compare(comparison, a.clone(), b.clone())?;
        let minus = arithmetic::for_element(ty.element()).find(|row| row.name.ends_with("sub"))?;
        let zero = Operand::constant(ty, 0);
        let mut arms = match self.choices.below(5) {
            // Minimum or maximum.
            0 => [a.clone(), b],
            // Absolute difference.
            1 => [self.arithmetic(minus, a.clone(), b.clone())?, self.arithmetic(minus, b, a.clone())?],
            // Saturating subtraction.
            2 => [self.arithmetic(minus, a.clone(), b)?, zero],
            // Absolute value.
            3 => [self.arithmetic(minus, zero, a.clone())?, a.clone()],
            _ => [a.clone(), self.constant(ty)],
        };
        arms.rotate_left(self.choices.below(2));
        let [then, otherwise] = arms;
        let value = self.apply(Op::Select, &[test, then, otherwise], ty)?;
        self.merged(value, &a)
    }

    pub fn reduction(&mut self) -> Option<()> {
        let ty = self.working_type();
        let rows = arithmetic::for_element(ty.element()).filter(|row| row.reduction.is_some());
        let row = if self.dares(60) { self.choices.among(rows) } else { rows.clone().next() };
        let value = self.first_operand(ty)?;
        self.reduce(value, row?)
    }

    /// Combines the lanes of `vector` with `row`. Lanes that a mask switches off get the neutral value first.
    pub fn reduce(&mut self, mut vector: Operand, row: &'static Arithmetic) -> Option<()> {
        let ty = self.type_of(&vector);
        let is_masked =
            if self.iteration.tail.is_some() { !self.dares(80) } else { self.choices.chance(self.swarm.masked) };
        if is_masked {
            let neutral = Operand::Constant(ty, smallvec::smallvec![(row.reduction?.neutral)(ty.element())]);
            let mask = self.predicate(ty)?;
            vector = self.apply(Op::Select, &[mask, vector, neutral], ty)?;
        }
        self.apply(Op::Reduce(row), &[vector], Type::Scalar(ty.element())).map(drop)
    }

    /// Moves lanes within a vector or between two.
    pub fn shuffle(&mut self) -> Option<()> {
        let ty = self.working_type();
        let (lanes, first) = (ty.lanes()?, self.first_operand(ty)?);
        if lanes.scalable {
            let start = self.choices.below(2 * lanes.count as usize) as i128 - i128::from(lanes.count);
            let value = if self.spelling.language == Language::Ir && self.choices.chance(55) {
                let start = Operand::constant(Type::Scalar(Element::S32), start);
                let operands = [first.clone(), self.operand(ty)?, start];
                self.apply(Op::Splice, &operands, ty)?
            } else {
                self.apply(Op::Reverse, std::slice::from_ref(&first), ty)?
            };
            return self.merged(value, &first);
        }
        let count = u64::from(lanes.count);
        let bits = self.choices.bits();
        let pattern = self.choices.one_of(Shuffle::ALL);
        let source = |lane: u64| pattern.source(lane, count, bits);
        let numbers = Operand::Constant(Type::Vector(Element::S32, lanes), (0..count).map(source).collect());
        let second = if pattern.has_one_input() || self.choices.chance(25) { first.clone() } else { self.operand(ty)? };
        let value = self.apply(Op::Shuffle, &[first.clone(), second, numbers], ty)?;
        self.merged(value, &first)
    }

    /// Reads or writes one lane, whose number is a constant.
    pub fn single_lane(&mut self) -> Option<()> {
        let ty = self.working_type();
        let vector = self.first_operand(ty)?;
        if !self.choices.chance(35) {
            return self.lane_read(vector).map(drop);
        }
        let operands = [vector, self.operand(Type::Scalar(ty.element()))?, self.lane_number(ty)?];
        self.apply(Op::LaneWrite, &operands, ty).map(drop)
    }

    /// Reads a vector's bits as one or two vectors of other integer lanes.
    pub fn reinterpretation(&mut self) -> Option<()> {
        let ty = self.working_type();
        let (dialect, lanes) = (self.spelling.dialect, ty.lanes()?);
        let bits = lanes.count * ty.element().bits;
        let views = (0..=usize::from(self.dares(50))).filter_map(|_| {
            let to = self.integer_element().with_bits(self.choices.one_of([16, 32, 8, 64]));
            let count = bits / to.bits;
            let fits = (2..=dialect.register(Element::U8).count.max(64)).contains(&count) && count * to.bits == bits;
            (fits && to != ty.element() && to.bits <= dialect.widest_lane())
                .then_some(Type::Vector(to, LaneCount { count, ..lanes }))
        });
        let views = Some(views.collect::<Vec<_>>()).filter(|views| !views.is_empty())?;
        let value = [self.first_operand(ty)?];
        views.into_iter().try_for_each(|view| self.apply(Op::Reinterpret, &value, view).map(drop))
    }

    /// Combines two masks or conditions.
    pub fn mask_logic(&mut self) -> Option<()> {
        let ty = self.working_type();
        let (a, b, row) = (self.predicate(ty)?, self.comparison(ty)?, self.choices.one_of([AND, OR, XOR]));
        let b = if self.choices.chance(30) { self.arithmetic_with(XOR, b, 1)? } else { b };
        self.arithmetic(row, a, b).map(drop)
    }
}

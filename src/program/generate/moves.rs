//! What a body is made of: one row for each kind of computation.
//!
//! A move that the language cannot spell gives up, and leaves at most some values for later moves to read.

use super::{ProgramKind, builder::KernelBuilder, swarm::Swarm};
use crate::{
    machine::{Element, LaneCount, NumberKind, Type},
    program::{
        Language, Spelling,
        kernel::{
            Arithmetic, Comparison, Op, Operand,
            arithmetic::{self, ADD, AND, MAX, MIN, MUL, OR, SHL, SHR, SUB, SecondOperand, XOR},
        },
    },
};

pub struct Move {
    pub weight: fn(&Swarm, &Spelling, ProgramKind) -> usize,
    /// Out of a hundred cases, how many leave it out.
    pub left_out: u32,
    pub make: fn(&mut KernelBuilder) -> Option<()>,
}

/// Less in a case that avoids what loop transforms refuse.
fn risky(swarm: &Swarm, weight: usize) -> usize {
    weight * (swarm.daring as usize + 40) / 140
}

/// `generic` where generic operations are all there is, and `beside` where vectors have intrinsics.
fn unless_intrinsics(swarm: &Swarm, spelling: &Spelling, generic: usize, beside: usize) -> usize {
    if spelling.language == Language::C && swarm.lanes.is_some() { beside } else { generic }
}

fn on_vectors(swarm: &Swarm, weight: usize) -> usize {
    weight * usize::from(swarm.lanes.is_some())
}

fn with_branches(programs: ProgramKind, weight: usize) -> usize {
    match programs {
        ProgramKind::Branches => 12 * weight,
        ProgramKind::Instrumented => 3 * weight,
        ProgramKind::ScalarLoops | ProgramKind::VectorChains | ProgramKind::VectorLoops | ProgramKind::Recurrences => {
            weight
        }
        _ => 0,
    }
}

/// Nothing where a vector would be taken apart for it, which is slow to compile and tests little.
fn if_gathered(swarm: &Swarm, spelling: &Spelling, weight: usize) -> usize {
    weight * usize::from(swarm.lanes.is_none() || !spelling.dialect.moves_whole_registers())
}

fn only_in(kind: ProgramKind, programs: ProgramKind, weight: usize) -> usize {
    weight * usize::from(programs == kind)
}

#[rustfmt::skip]
pub static MOVES: &[Move] = &[
    Move { weight: |s, l, _| unless_intrinsics(s, l, 30, 6), left_out: 10, make: |b| b.lane_wise() },
    Move { weight: |s, l, _| unless_intrinsics(s, l, 0, 70), left_out: 3, make: |b| b.intrinsic() },
    Move { weight: |s, l, _| risky(s, unless_intrinsics(s, l, 8, 4)), left_out: 50, make: |b| b.select() },
    Move { weight: |s, l, _| unless_intrinsics(s, l, 8, 0), left_out: 55, make: |b| b.conversion() },
    Move { weight: |s, l, _| risky(s, unless_intrinsics(s, l, 14, 0)), left_out: 55, make: |b| b.widened_idiom() },
    Move { weight: |s, l, _| risky(s, unless_intrinsics(s, l, 6, 0)), left_out: 65, make: |b| b.compared_idiom() },
    Move { weight: |s, l, _| on_vectors(s, unless_intrinsics(s, l, 10, 0)), left_out: 55, make: |b| b.reduction() },
    Move { weight: |s, _, _| risky(s, on_vectors(s, 8)), left_out: 70, make: |b| b.shuffle() },
    Move { weight: |s, _, _| risky(s, on_vectors(s, 7)), left_out: 70, make: |b| b.single_lane() },
    Move { weight: |s, _, _| risky(s, on_vectors(s, 5)), left_out: 75, make: |b| b.reinterpretation() },
    Move { weight: |s, _, _| risky(s, 5), left_out: 70, make: |b| b.mask_logic() },
    Move { weight: |s, l, _| if_gathered(s, l, 10), left_out: 65, make: |b| b.gather().map(drop) },
    Move { weight: |s, l, _| if_gathered(s, l, 7), left_out: 75, make: |b| b.scatter() },
    Move { weight: |_, _, _| 5, left_out: 60, make: |b| b.observe_latest() },
    Move { weight: |s, _, p| with_branches(p, 5).min(36) * usize::from(s.lanes.is_none() || s.daring == 100), left_out: 30, make: |b| b.branch() },
    Move { weight: |s, _, p| with_branches(p, 2) * s.daring as usize / 100, left_out: 40, make: |b| b.early_exit() },
    Move { weight: |s, _, p| with_branches(p, 1) * usize::from(s.daring == 100 && (s.lanes.is_none() || p == ProgramKind::Branches)), left_out: 40, make: |b| b.inner_loop() },
];

/// Only some kinds of program have these, and the others spend no bytes on them.
#[rustfmt::skip]
pub static SPECIAL_MOVES: &[Move] = &[
    Move { weight: |_, _, p| only_in(ProgramKind::MixedVectors, p, 14), left_out: 50, make: |b| b.mask_bits() },
    Move { weight: |_, _, p| only_in(ProgramKind::MixedVectors, p, 10), left_out: 65, make: |b| b.variable_lane() },
    Move { weight: |_, _, p| only_in(ProgramKind::MixedVectors, p, 14), left_out: 55, make: |b| b.overlapping_accesses() },
    Move { weight: |_, _, p| only_in(ProgramKind::Instrumented, p, 45), left_out: 0, make: |b| b.probe() },
    Move { weight: |_, _, p| only_in(ProgramKind::ScalarLoops, p, 25), left_out: 75, make: |b| b.interleaved_accesses() },
    Move { weight: |_, _, p| only_in(ProgramKind::ScalarLoops, p, 25), left_out: 70, make: |b| b.summed_terms() },
    Move { weight: |s, l, _| on_vectors(s, unless_intrinsics(s, l, 6, 0)) * s.daring as usize / 100, left_out: 70, make: |b| b.by_active_lanes() },
    Move { weight: |_, _, p| only_in(ProgramKind::Recurrences, p, 40), left_out: 45, make: |b| b.chain_through_memory() },
    Move { weight: |_, l, p| only_in(ProgramKind::Branches, p, 50) * usize::from(l.language == Language::Ir), left_out: 80, make: |b| b.volatile_loads() },
];

impl KernelBuilder<'_> {
    /// Makes up to `count` moves, and has every value that they leave unread observed.
    pub fn moves(&mut self, count: usize) {
        for _ in 0..count {
            let Some(budget) = self.budget.checked_sub(1) else { break };
            self.budget = budget;
            self.choices.next_part();
            let chosen = self.choices.weighted(&self.swarm.weights);
            let row = MOVES.get(chosen).unwrap_or_else(|| &SPECIAL_MOVES[chosen - MOVES.len()]);
            let known = self.values.len();
            if (row.make)(self).is_none() && self.unread.is_empty() {
                self.lane_wise();
            }
            // With the results out of sight, the next move reads the same values again.
            if self.swarm.sharing > 0 && self.choices.chance(self.swarm.sharing) {
                self.observe_unread();
                let made = self.values.split_off(known.min(self.values.len()));
                let sources: Vec<_> = made.into_iter().filter(|&var| !self.is_computed(var)).collect();
                self.values.extend(sources);
            }
        }
        self.observe_unread();
    }

    /// Puts `value` under a mask, as often as the case likes to.
    fn merged(&mut self, value: Operand, first: &Operand) -> Option<()> {
        let ty = self.type_of(&value);
        let is_masked = self.choices.chance(if ty.is_vector() { self.swarm.masked } else { self.swarm.masked / 5 });
        if is_masked {
            let (mask, inactive) = (self.predicate(ty)?, self.inactive(ty, Some(first))?);
            self.apply(Op::Select, &[mask, value, inactive], ty)?;
        }
        Some(())
    }

    pub fn lane_wise(&mut self) -> Option<()> {
        let ty = self.working_type();
        let zeros = [(); 3].map(|()| Operand::constant(ty, 0));
        let spelling = self.spelling;
        let rows = arithmetic::for_element(ty.element());
        let spelled = |row: &&'static Arithmetic| {
            crate::program::emit::can_spell(
                spelling,
                Op::Arithmetic(row),
                &zeros[..row.arity],
                &[ty; 3][..row.arity],
                Some(ty),
            )
        };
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

    fn select(&mut self) -> Option<()> {
        let ty = self.working_type();
        let mask = if self.dares(8) { self.condition()? } else { self.predicate(ty)? };
        let first = if self.dares(20) { self.constant(ty) } else { self.first_operand(ty)? };
        let operands = [mask, first.clone(), self.apart_from(&first, |builder| builder.inactive(ty, None))?];
        self.apply(Op::Select, &operands, ty).map(drop)
    }

    fn conversion(&mut self) -> Option<()> {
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
    fn widened_idiom(&mut self) -> Option<()> {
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
    fn compared_idiom(&mut self) -> Option<()> {
        let ty = self.working_type();
        let [a, b] = self.pair(ty)?;
        let comparison =
            self.choices.among(Comparison::all(ty.element().is_float()).collect::<Vec<_>>().into_iter())?;
        let test = self.compare(comparison, a.clone(), b.clone())?;
        let minus = arithmetic::for_element(ty.element()).find(|row| row.name.ends_with("sub"))?;
        let zero = Operand::constant(ty, 0);
        let mut arms = match self.choices.below(5) {
            0 => [a.clone(), b],
            1 => [self.arithmetic(minus, a.clone(), b.clone())?, self.arithmetic(minus, b, a.clone())?],
            2 => [self.arithmetic(minus, a.clone(), b)?, zero],
            3 => [self.arithmetic(minus, zero, a.clone())?, a.clone()],
            _ => [a.clone(), self.constant(ty)],
        };
        arms.rotate_left(self.choices.below(2));
        let [then, otherwise] = arms;
        let value = self.apply(Op::Select, &[test, then, otherwise], ty)?;
        self.merged(value, &a)
    }

    fn reduction(&mut self) -> Option<()> {
        let ty = self.working_type();
        let rows = arithmetic::for_element(ty.element()).filter(|row| row.reduction.is_some());
        let row = if self.dares(60) { self.choices.among(rows) } else { rows.clone().next() };
        let value = self.first_operand(ty)?;
        self.reduce(value, row?)
    }

    pub fn reduce(&mut self, mut vector: Operand, row: &'static Arithmetic) -> Option<()> {
        let ty = self.type_of(&vector);
        if if self.iteration.tail.is_some() { !self.dares(80) } else { self.choices.chance(self.swarm.masked) } {
            let neutral = Operand::Constant(ty, smallvec::smallvec![(row.reduction?.neutral)(ty.element())]);
            let mask = self.predicate(ty)?;
            vector = self.apply(Op::Select, &[mask, vector, neutral], ty)?;
        }
        self.apply(Op::Reduce(row), &[vector], Type::Scalar(ty.element())).map(drop)
    }

    fn shuffle(&mut self) -> Option<()> {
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
        let (count, bits, pattern) = (u64::from(lanes.count), self.choices.bits(), self.choices.below(9));
        let (odd, any) = (bits & 1, (bits >> 1) % count);
        let source = |lane: u64| match pattern {
            0 => count - 1 - lane,
            1 => lane ^ any.max(1),
            2 => any,
            3 => lane + any,
            4 => 2 * lane + odd,
            5 => lane / 2 + odd * count / 2 + (lane % 2) * count,
            6 => (lane & !1) + odd + (lane % 2) * count,
            7 => lane + count * ((bits >> (8 + lane % 56)) & 1),
            _ => crate::support::hash::mix(bits, lane) % (2 * count),
        };
        let numbers = Operand::Constant(Type::Vector(Element::S32, lanes), (0..count).map(source).collect());
        let second = if pattern < 3 || self.choices.chance(25) { first.clone() } else { self.operand(ty)? };
        let value = self.apply(Op::Shuffle, &[first.clone(), second, numbers], ty)?;
        self.merged(value, &first)
    }

    fn single_lane(&mut self) -> Option<()> {
        let ty = self.working_type();
        let vector = self.first_operand(ty)?;
        if !self.choices.chance(35) {
            return self.lane_read(vector).map(drop);
        }
        let operands = [vector, self.operand(Type::Scalar(ty.element()))?, self.lane_number(ty)?];
        self.apply(Op::LaneWrite, &operands, ty).map(drop)
    }

    /// One or two views of a vector's bits.
    fn reinterpretation(&mut self) -> Option<()> {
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

    fn mask_logic(&mut self) -> Option<()> {
        let ty = self.working_type();
        let (a, b, row) = (self.predicate(ty)?, self.comparison(ty)?, self.choices.one_of([AND, OR, XOR]));
        let b = if self.choices.chance(30) { self.arithmetic_with(XOR, b, 1)? } else { b };
        self.arithmetic(row, a, b).map(drop)
    }
}

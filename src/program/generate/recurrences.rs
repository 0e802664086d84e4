//! Scalar loops for software pipeliners and hardware loops: values that go from one iteration to another through
//! memory, and counters whose start and bound the compiler knows nothing about.

use super::builder::{Iteration, KernelBuilder};
use crate::{
    machine::{Element, Type},
    program::kernel::{
        Comparison, Op, Operand, Purpose, Scope,
        arithmetic::{ADD, AND, MUL, ROTATE, SHL, SHR, SUB, XOR},
    },
    support::hash::mix,
};

impl KernelBuilder<'_> {
    pub fn recurrence_loop(&mut self) -> Option<()> {
        self.choices.next_part();
        let iteration = Iteration { lag: self.choices.one_of([1, 1, 2, 3, 4, 16]), ..Iteration::default() };
        if self.choices.chance(25) {
            return self.free_loop(iteration);
        }
        let ty = self.counter_type();
        let number = |number| Operand::constant(ty, number);
        let count: Operand = self.control(|builder| builder.count(ty, 35))?.into();
        let by = self.choices.one_of([1, 1, 1, 1, 2, 3]);
        let (bounds, comparison) = match self.choices.weighted(&[6, 4, 1, 2]) {
            1 if ty.element().is_signed() => ([count, number(0), number(-by)], Comparison::AT_LEAST),
            1 | 3 => ([count, number(0), number(-1)], self.choices.one_of([Comparison::GREATER, Comparison::UNEQUAL])),
            2 => ([number(0), count, number(1)], Comparison::UNEQUAL),
            _ => ([number(0), count, number(by)], Comparison::LESS),
        };
        self.counted_loop(bounds, comparison, iteration, None, |builder| {
            builder.moves(usize::MAX);
            Some(())
        })
    }

    /// A loop whose start and bound may be any numbers. Where they may be billions of steps apart, it also has an exit
    /// that depends on its data.
    fn free_loop(&mut self, iteration: Iteration) -> Option<()> {
        let ty = Type::Scalar(self.choices.one_of([Element::U32, Element::S32, Element::U32, Element::S64]));
        let (by, rises) = (self.choices.one_of([1, 1, 1, 2, 4, 3]), !self.choices.chance(35));
        let (row, orders) = match rises {
            true => (ADD, [Comparison::LESS, Comparison::AT_MOST, Comparison::UNEQUAL]),
            false => (SUB, [Comparison::GREATER, Comparison::AT_LEAST, Comparison::UNEQUAL]),
        };
        let (comparison, is_near) = (orders[self.choices.weighted(&[5, 2, 2])], self.choices.chance(30));
        let (counter, index, bound) = self.control(|builder| {
            let [start, bound] = [25, 15].map(|constant| match builder.choices.chance(constant) {
                true => builder.constant(ty),
                false => builder.kernel.add_parameter(ty, Purpose::Limit).into(),
            });
            let bound = if is_near {
                let count = builder.count(ty, 20)?;
                builder.arithmetic(row, start.clone(), count.into())?
            } else {
                bound
            };
            let counter = builder.counter(Purpose::Limit, start)?;
            Some((counter, builder.counter(Purpose::Index, Operand::immediate(0))?, bound))
        })?;
        self.accumulators.push(counter);
        let holds = |builder: &mut Self| builder.compare(comparison, counter.into(), bound.clone());
        let guard = if self.choices.chance(40) { self.control(holds) } else { None };
        self.guarded(guard, |builder| {
            builder.repeat(Iteration { index: Some(index), ..iteration }, None, |builder| {
                if !is_near {
                    let element = builder.integer_element();
                    let data = builder.load(Type::Scalar(element))?;
                    let bits = builder.arithmetic_with(AND, data, 7)?;
                    let stay =
                        builder.compare(Comparison::UNEQUAL, bits, Operand::constant(Type::Scalar(element), 0))?;
                    builder.exit_unless(stay, Scope::Loop);
                }
                let count = builder.choices.below(4);
                builder.moves(count);
                builder.control(|builder| {
                    builder.step(index, ADD, Operand::immediate(1))?;
                    builder.step(counter, row, Operand::constant(ty, by))?;
                    holds(builder).map(|stay| builder.exit_unless(stay, Scope::Loop))
                })
            })
        })
    }

    /// Works on elements of one array, and stores the result where another iteration reads it.
    pub fn chain_through_memory(&mut self) -> Option<()> {
        let ty = Type::Scalar(self.integer_element());
        let [pointer, index] = self.lagged(ty.element())?;
        let mut value = self.apply(Op::Load, &[pointer.clone(), index], ty)?;
        // A filter or a hash has many terms from the array, and more of them than fit in a few packets.
        let is_long = self.choices.chance(20);
        for _ in 0..=self.choices.below(4) {
            let other = if is_long || self.choices.chance(35) {
                let [_, index] = self.lagged(ty.element())?;
                let term = self.apply(Op::Load, &[pointer.clone(), index], ty)?;
                if is_long && self.choices.chance(60) { self.scrambled(term)? } else { term }
            } else {
                self.second_operand(ty)?
            };
            // A slow operation is what makes iterations overlap.
            let row = self.choices.one_of([MUL, ADD, MUL, XOR, SUB]);
            value = self.arithmetic(row, value, other)?;
        }
        let [_, index] = self.lagged(ty.element())?;
        self.store_to([pointer, index], value, None)
    }

    /// Shifted copies of `term`, combined.
    fn scrambled(&mut self, term: Operand) -> Option<Operand> {
        let (bits, amounts) = (self.type_of(&term).element().bits, self.choices.bits());
        let (shift, combine) = (self.choices.one_of([SHR, SHL, ROTATE]), self.choices.one_of([XOR, ADD]));
        (0..=amounts % 3).try_fold(term.clone(), |sum, number| {
            let shifted = self.arithmetic_with(shift, term.clone(), (mix(amounts, number) % u64::from(bits)).into())?;
            self.arithmetic(combine, sum, shifted)
        })
    }

    /// The pointer and index of an element up to `lag` past this iteration's own, mostly in an array that the loop uses
    /// already. `None` in a loop that has no lag.
    pub fn lagged(&mut self, element: Element) -> Option<[Operand; 2]> {
        let index = self.iteration.index.filter(|_| self.iteration.lag > 0)?;
        let pointer = self.pointer(element, &self.indexed.clone(), 80);
        self.indexed.push(pointer);
        let ty = self.kernel.ty(index);
        let distance = match self.choices.below(self.iteration.lag + 1) {
            0 => return Some([pointer.into(), index.into()]),
            _ if self.choices.chance(8) => self.small_parameter(ty.element()),
            distance => Operand::constant(ty, distance as i128),
        };
        let lagged = self.kernel.declare(ty, Purpose::Lagged);
        self.control(|builder| builder.perform(Some(lagged), Op::Arithmetic(ADD), &[index.into(), distance]))?;
        Some([pointer.into(), lagged.into()])
    }
}

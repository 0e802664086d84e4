//! A loop that handles one vector of elements in each iteration, as a person or the vectoriser writes it.
//!
//! A few loops are irregular: their step, start or exit test disagrees slightly with their tail mask. The source still has
//! one meaning, and a transform such as tail predication must notice the difference.

use super::{
    builder::{Iteration, KernelBuilder},
    control::LoopTest,
};
use crate::{
    machine::{LaneCount, Type},
    program::{
        Language,
        emit::can_spell,
        kernel::{
            Comparison, Op, Operand, Purpose, Var,
            arithmetic::{ADD, AND, MUL, SHR, SUB},
        },
    },
};

/// How a vector loop knows which lanes are live.
#[derive(Clone, Copy, PartialEq)]
enum Counting {
    /// `first_lanes(left)`, with `left` stepping down.
    Down,
    /// `lanes_below(i, n)`, with `i` stepping up, as the vectoriser writes it.
    Below,
    /// `first_lanes(n - i)`
    Difference,
    /// No mask: only whole vectors are handled.
    Whole,
}

/// The variables of a vector loop.
struct Counters {
    counting: Counting,
    lanes: LaneCount,
    count: Var,
    index: Var,
    step: Operand,
}

impl KernelBuilder<'_> {
    pub fn vector_loop(&mut self) -> Option<()> {
        self.choices.next_part();
        // At times the loop is nested in another.
        if self.loop_depth == 0 && self.choices.chance(4) {
            return self.small_loop(Self::vector_loop);
        }
        let (lanes, ty) = (self.swarm.lanes?, self.counter_type());
        let zero = Operand::constant(ty, 0);
        let spells = |op, operands: usize| {
            can_spell(
                self.spelling,
                op,
                &[zero.clone(), zero.clone()][..operands],
                &[ty; 2][..operands],
                Some(Type::mask(lanes)),
            )
        };
        let has_first_lanes = usize::from(spells(Op::FirstLanes, 1));
        let has_lanes_below = usize::from(spells(Op::LanesBelow, 2));
        let difference_weight = if self.spelling.language == Language::C { 12 } else { 1 };
        let counting = self.choices.by_weight([
            (Counting::Down, 56 * has_first_lanes),
            (Counting::Below, 40 * has_lanes_below),
            (Counting::Difference, difference_weight * has_first_lanes),
            (Counting::Whole, if self.spelling.dialect.moves_whole_registers() { 40 } else { 2 }),
        ]);
        let is_irregular = self.choices.chance(6) && !self.spelling.dialect.moves_whole_registers();
        // A loop that counts down mostly steps its pointers, and the others mostly index them.
        let stepped = (counting == Counting::Down) != self.choices.chance(20);

        let counters = self.control(|builder| {
            let mut count = builder.count(ty, 5)?;
            if counting == Counting::Down && builder.loop_depth > 0 {
                count = builder.counter(Purpose::Count, count.into())?;
            }
            let mut step = if lanes.scalable {
                builder.apply(Op::LaneCount(lanes), &[], ty)?
            } else {
                Operand::constant(ty, lanes.count.into())
            };
            if is_irregular && builder.choices.chance(20) {
                let (row, by) = builder.choices.one_of([(SUB, 1), (MUL, 2), (SHR, 1), (ADD, 1)]);
                step = builder.arithmetic_with(row, step, by)?;
            }
            let start = if is_irregular && builder.choices.chance(20) {
                builder.small_parameter(ty.element())
            } else {
                zero.clone()
            };
            Some(Counters { counting, lanes, count, index: builder.counter(Purpose::Index, start)?, step })
        })?;
        let top_tested = counting == Counting::Whole
            || self.choices.chance(if self.spelling.language == Language::C { 45 } else { 2 });
        // A loop that is tested at the bottom is mostly skipped when its count is zero.
        let guard_test =
            self.choices.by_weight([(Some(Comparison::GREATER), 20), (Some(Comparison::UNEQUAL), 1), (None, 9)]);
        let is_count_constant = !self.kernel.parameters.contains(&counters.count) && self.loop_depth == 0;
        let guard = match guard_test {
            Some(test) if !top_tested && !is_count_constant => {
                self.control(|builder| builder.compare(test, counters.count.into(), zero))
            }
            _ => None,
        };
        self.guarded(guard, |builder| {
            let test = builder.control(|builder| builder.loop_test(&counters, is_irregular, top_tested))?;
            let iteration =
                Iteration { index: Some(counters.index), stepped: stepped.then(Vec::new), ..Iteration::default() };
            builder.repeat(iteration, None, |builder| builder.vector_iteration(&counters, &test, top_tested))
        })
    }

    /// The body of the loop: the tail mask, the moves, the steps of the counters and the exit test.
    fn vector_iteration(&mut self, counters: &Counters, test: &LoopTest, top_tested: bool) -> Option<()> {
        let Counters { counting, lanes, count, index, ref step } = *counters;
        self.control(|builder| {
            if top_tested {
                builder.exit_unless_holds(test)?;
            }
            let (op, operands) = match counting {
                Counting::Down => (Op::FirstLanes, vec![count.into()]),
                Counting::Below => (Op::LanesBelow, vec![index.into(), count.into()]),
                Counting::Difference => (Op::FirstLanes, vec![builder.arithmetic(SUB, count.into(), index.into())?]),
                Counting::Whole => return Some(()),
            };
            let tail = builder.kernel.declare(Type::mask(lanes), Purpose::Tail);
            builder.iteration.tail = Some(tail);
            builder.perform(Some(tail), op, &operands)
        })?;
        self.moves(usize::MAX);
        self.control(|builder| {
            builder.step_pointers(step)?;
            if counting == Counting::Down {
                builder.step(count, SUB, step.clone())?;
            }
            if let Some(trips) = test.trips {
                builder.step(trips, SUB, Operand::constant(builder.kernel.ty(trips), 1))?;
            }
            builder.step(index, ADD, step.clone())?;
            if top_tested { Some(()) } else { builder.exit_unless_holds(test) }
        })
    }

    /// Chooses the loop's exit test, and computes its bound before the loop.
    fn loop_test(&mut self, counters: &Counters, is_irregular: bool, top_tested: bool) -> Option<LoopTest> {
        let Counters { counting, lanes, count, index, ref step } = *counters;
        let ty = self.kernel.ty(count);
        let number = |number| Operand::constant(ty, number);
        // An unsigned count that has stepped below zero is still above it.
        let wraps = counting == Counting::Down && !ty.element().is_signed();
        let own_counter =
            if is_irregular { self.choices.chance(35) } else { !lanes.scalable && (wraps || self.dares(10)) };
        if own_counter && counting != Counting::Whole {
            let trips = if is_irregular && self.choices.chance(60) {
                let small = self.small_parameter(ty.element());
                self.arithmetic_with(ADD, small, 1)?
            } else {
                let rounded = self.arithmetic_with(
                    ADD,
                    count.into(),
                    if is_irregular { 0 } else { i128::from(lanes.count) - 1 },
                )?;
                self.arithmetic_with(SHR, rounded, lanes.count.ilog2().into())?
            };
            let trips = self.counter(Purpose::Small, trips)?;
            let comparison = self.choices.one_of([Comparison::GREATER, Comparison::UNEQUAL]);
            return Some(LoopTest { counter: trips, comparison, bound: number(0), trips: Some(trips) });
        }
        let nudge = if is_irregular {
            self.choices.one_of([1, -1, lanes.count.into(), -i128::from(lanes.count), 0])
        } else {
            0
        };
        let (counter, comparison, bound) = match counting {
            Counting::Down => (count, Comparison::GREATER, number(nudge)),
            Counting::Whole => {
                let spare = self.arithmetic_with(SUB, step.clone(), 1)?;
                let spare = self.arithmetic(SUB, number(-1), spare)?;
                (index, Comparison::LESS, self.arithmetic(AND, count.into(), spare)?)
            }
            Counting::Below if !top_tested && !self.dares(if lanes.scalable { 60 } else { 15 }) => {
                let (spare, whole) = match lanes.scalable {
                    true => (
                        self.arithmetic_with(ADD, step.clone(), nudge - 1)?,
                        self.arithmetic(SUB, number(0), step.clone())?,
                    ),
                    false => (number(i128::from(lanes.count) - 1 + nudge), number(-i128::from(lanes.count))),
                };
                let rounded = self.arithmetic(ADD, count.into(), spare)?;
                (index, Comparison::UNEQUAL, self.arithmetic(AND, rounded, whole)?)
            }
            _ if nudge == 0 => (index, Comparison::LESS, count.into()),
            _ => (index, Comparison::LESS, self.arithmetic_with(ADD, count.into(), nudge)?),
        };
        Some(LoopTest { counter, comparison, bound, trips: None })
    }
}

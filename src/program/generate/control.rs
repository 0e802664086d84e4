//! Loops, branches and exits.

use super::builder::{Iteration, KernelBuilder};
use crate::{
    machine::{Element, LaneCount, Type},
    program::{
        Language,
        kernel::{
            Comparison, Op, Operand, Purpose, Scope, Statement, Var,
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

const PRAGMAS: [&str; 9] = [
    "vectorize_predicate(enable)",
    "vectorize_predicate(enable) interleave_count(1)",
    "vectorize_width(4) vectorize_predicate(enable)",
    "vectorize_predicate(enable)",
    "vectorize(enable) interleave_count(2)",
    "vectorize_width(4)",
    "vectorize_width(8) vectorize_predicate(enable)",
    "vectorize_width(16)",
    "unroll(disable)",
];

impl KernelBuilder<'_> {
    pub fn counter_type(&mut self) -> Type {
        let bits = if self.choices.chance(50) { self.spelling.dialect.pointer_bits() } else { 32 };
        Type::Scalar(if self.dares(30) { Element::unsigned(bits) } else { Element::signed(bits) })
    }

    /// A new variable that starts as `start`.
    pub fn counter(&mut self, purpose: Purpose, start: Operand) -> Option<Var> {
        let var = self.kernel.declare(self.type_of(&start), purpose);
        self.assign(var, start).map(|()| var)
    }

    /// The number of elements: the kernel's parameter, or at times a constant.
    pub fn count(&mut self, ty: Type, percent_constant: u32) -> Option<Var> {
        if self.choices.chance(percent_constant) {
            let constant = 1 + self.choices.below(12 * self.kernel.stride.count as usize);
            return self.counter(Purpose::Count, Operand::constant(ty, constant as i128));
        }
        Some(self.kernel.add_parameter(ty, Purpose::Count))
    }

    pub fn step(&mut self, var: Var, row: &'static crate::program::kernel::Arithmetic, by: Operand) -> Option<()> {
        self.perform(Some(var), Op::Arithmetic(row), &[var.into(), by])
    }

    fn step_pointers(&mut self, by: &Operand) -> Option<()> {
        let pointers = self.iteration.stepped.clone().unwrap_or_default();
        pointers
            .into_iter()
            .try_for_each(|pointer| self.perform(Some(pointer), Op::Advance, &[pointer.into(), by.clone()]))
    }

    /// Adds a loop. `None` from `body` means that it could not be finished, and then nothing of the case is usable.
    pub fn repeat(
        &mut self,
        iteration: Iteration,
        pragma: Option<&'static str>,
        body: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let outer = std::mem::replace(&mut self.iteration, iteration);
        self.loop_depth += 1;
        let mut finished = None;
        let body = self.block(|builder| finished = body(builder));
        self.loop_depth -= 1;
        self.iteration = outer;
        finished.map(|()| self.add(|id| Statement::Loop { id, body, pragma }))
    }

    pub fn guarded(&mut self, condition: Option<Operand>, body: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let Some(condition) = condition else { return body(self) };
        let mut finished = None;
        let then = self.block(|builder| finished = body(builder));
        self.add(|id| Statement::If { id, condition, then, otherwise: Vec::new() });
        finished
    }

    pub fn vector_loop(&mut self) -> Option<()> {
        self.choices.next_part();
        if self.loop_depth == 0 && self.choices.chance(4) {
            return self.small_loop(Self::vector_loop);
        }
        let (lanes, ty) = (self.swarm.lanes?, self.counter_type());
        let zero = Operand::constant(ty, 0);
        let spells = |op, operands: usize| {
            crate::program::emit::can_spell(
                self.spelling,
                op,
                &[zero.clone(), zero.clone()][..operands],
                &[ty; 2][..operands],
                Some(Type::mask(lanes)),
            )
        };
        let [first, below] = [spells(Op::FirstLanes, 1), spells(Op::LanesBelow, 2)].map(usize::from);
        let counting =
            [Counting::Down, Counting::Below, Counting::Difference, Counting::Whole][self.choices.weighted(&[
                56 * first,
                40 * below,
                if self.spelling.language == Language::C { 12 } else { 1 } * first,
                if self.spelling.dialect.moves_whole_registers() { 40 } else { 2 },
            ])];
        // Loop control that disagrees with the mask is aimed at tail predication.
        let odd = self.choices.chance(6) && !self.spelling.dialect.moves_whole_registers();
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
            if odd && builder.choices.chance(20) {
                let (row, by) = builder.choices.one_of([(SUB, 1), (MUL, 2), (SHR, 1), (ADD, 1)]);
                step = builder.arithmetic_with(row, step, by)?;
            }
            let start =
                if odd && builder.choices.chance(20) { builder.small_parameter(ty.element()) } else { zero.clone() };
            Some(Counters { counting, lanes, count, index: builder.counter(Purpose::Index, start)?, step })
        })?;
        let top_tested = counting == Counting::Whole
            || self.choices.chance(if self.spelling.language == Language::C { 45 } else { 2 });
        let guard = match self.choices.weighted(&[20, 1, 9]) {
            2 => None,
            _ if top_tested || !self.kernel.parameters.contains(&counters.count) && self.loop_depth == 0 => None,
            form => self.control(|builder| {
                builder.compare([Comparison::GREATER, Comparison::UNEQUAL][form], counters.count.into(), zero)
            }),
        };
        self.guarded(guard, |builder| {
            let test = builder.control(|builder| builder.loop_test(&counters, odd, top_tested))?;
            let iteration =
                Iteration { index: Some(counters.index), stepped: stepped.then(Vec::new), ..Iteration::default() };
            builder.repeat(iteration, None, |builder| builder.vector_iteration(&counters, &test, top_tested))
        })
    }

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

    /// Chooses when a vector loop goes on, and computes what that needs before the loop.
    fn loop_test(&mut self, counters: &Counters, odd: bool, top_tested: bool) -> Option<LoopTest> {
        let Counters { counting, lanes, count, index, ref step } = *counters;
        let ty = self.kernel.ty(count);
        let number = |number| Operand::constant(ty, number);
        // An unsigned count that has stepped below zero is still above it.
        let wraps = counting == Counting::Down && !ty.element().is_signed();
        let own_counter = if odd { self.choices.chance(35) } else { !lanes.scalable && (wraps || self.dares(10)) };
        if own_counter && counting != Counting::Whole {
            let trips = if odd && self.choices.chance(60) {
                let small = self.small_parameter(ty.element());
                self.arithmetic_with(ADD, small, 1)?
            } else {
                let rounded =
                    self.arithmetic_with(ADD, count.into(), if odd { 0 } else { i128::from(lanes.count) - 1 })?;
                self.arithmetic_with(SHR, rounded, lanes.count.ilog2().into())?
            };
            let trips = self.counter(Purpose::Small, trips)?;
            let comparison = self.choices.one_of([Comparison::GREATER, Comparison::UNEQUAL]);
            return Some(LoopTest { counter: trips, comparison, bound: number(0), trips: Some(trips) });
        }
        let nudge = if odd { self.choices.one_of([1, -1, lanes.count.into(), -i128::from(lanes.count), 0]) } else { 0 };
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

    fn exit_unless_holds(&mut self, test: &LoopTest) -> Option<()> {
        let stay = self.compare(test.comparison, test.counter.into(), test.bound.clone())?;
        self.exit_unless(stay, Scope::Loop);
        Some(())
    }

    /// A loop over elements one at a time, for the vectoriser.
    pub fn scalar_loop(&mut self) -> Option<()> {
        self.choices.next_part();
        if self.loop_depth == 0 && self.choices.chance(4) {
            return self.small_loop(Self::scalar_loop);
        }
        let ty = self.counter_type();
        if self.spelling.language == Language::C && self.depth() == 0 && self.choices.chance(6) {
            return self.search_loop(ty);
        }
        let number = |number| Operand::constant(ty, number);
        let count = self.control(|builder| builder.count(ty, 5))?;
        let (start, comparison, bound, by) = match self.choices.weighted(&[24, 2, 2, 2, 1, 1]) {
            1 if ty.element().is_signed() => (
                self.control(|builder| builder.arithmetic_with(SUB, count.into(), 1))?,
                Comparison::AT_LEAST,
                number(0),
                -1,
            ),
            2 => (self.small_parameter(ty.element()), Comparison::LESS, count.into(), 1),
            3 => (number(0), Comparison::LESS, count.into(), 2 + self.choices.below(3) as i128),
            4 => (number(1), Comparison::AT_MOST, count.into(), 1),
            5 => (number(0), Comparison::UNEQUAL, count.into(), 1),
            _ => (number(0), Comparison::LESS, count.into(), 1),
        };
        let pragma = (self.has_only_integers() && self.spelling.language == Language::C && self.choices.chance(45))
            .then(|| self.choices.one_of(PRAGMAS));
        let stepped = self.choices.chance(12).then(Vec::new);
        self.counted_loop(
            [start, bound, number(by)],
            comparison,
            Iteration { stepped, ..Iteration::default() },
            pragma,
            |builder| {
                builder.moves(usize::MAX);
                Some(())
            },
        )
    }

    /// A loop that stops at the first element with some property. The vectoriser takes one only if it writes nothing and
    /// may read ahead, so its arrays have a known size.
    fn search_loop(&mut self, ty: Type) -> Option<()> {
        let any = 20 + self.choices.below(200);
        let extent = self.choices.one_of([64, 128, any, any]);
        self.kernel.extent = Some(extent);
        let found = self.counter(Purpose::Accumulator, Operand::constant(ty, 0))?;
        self.kernel.result = Some(found);
        let bounds = [0, extent as i128, 1].map(|number| Operand::constant(ty, number));
        let pragma = self.choices.chance(40).then(|| self.choices.one_of(PRAGMAS)).filter(|_| self.has_only_integers());
        self.counted_loop(bounds, Comparison::LESS, Iteration::default(), pragma, |builder| {
            for _ in 0..builder.choices.below(3) {
                builder.choices.next_part();
                builder.lane_wise();
            }
            builder.choices.next_part();
            let element = builder.working_type();
            let [a, b] = builder.pair(element)?;
            // An equality holds late or never, where an ordering would hold at once.
            let stay = if builder.choices.chance(25) { None } else { builder.compare(Comparison::UNEQUAL, a, b) };
            let stay = stay.or_else(|| builder.comparison(element))?;
            builder.assign(found, builder.iteration.index?.into())?;
            builder.exit_unless(stay, Scope::Function);
            Some(())
        })?;
        self.assign(found, Operand::constant(ty, -1))
    }

    /// A pragma that asks for vectors also lets clang reorder float arithmetic.
    fn has_only_integers(&self) -> bool {
        self.swarm.elements.iter().all(|element| !element.is_float())
    }

    pub fn counted_loop(
        &mut self,
        [start, bound, by]: [Operand; 3],
        comparison: Comparison,
        iteration: Iteration,
        pragma: Option<&'static str>,
        body: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let bottom_tested = self.choices.chance(if self.spelling.language == Language::C { 6 } else { 75 });
        let index = self.control(|builder| builder.counter(Purpose::Index, start))?;
        let test = LoopTest { counter: index, comparison, bound, trips: None };
        self.repeat(Iteration { index: Some(index), ..iteration }, pragma, |builder| {
            if !bottom_tested {
                builder.control(|builder| builder.exit_unless_holds(&test))?;
            }
            body(builder)?;
            builder.control(|builder| {
                builder.step_pointers(&Operand::immediate(1))?;
                builder.step(index, ADD, by)?;
                if bottom_tested { builder.exit_unless_holds(&test) } else { Some(()) }
            })
        })
    }

    /// A loop of a few iterations around `body`.
    fn small_loop(&mut self, body: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let bounds = [Operand::immediate(0), self.small_parameter(Element::S32), Operand::immediate(1)];
        self.counted_loop(bounds, Comparison::LESS, Iteration::default(), None, body)
    }

    pub fn inner_loop(&mut self) -> Option<()> {
        (self.loop_depth < 2).then_some(())?;
        let count = 1 + self.choices.below(3);
        self.small_loop(|builder| {
            builder.moves(count);
            Some(())
        })
    }

    pub fn branch(&mut self) -> Option<()> {
        (self.depth() < 5).then_some(())?;
        let condition = self.condition()?;
        let counts = [1 + self.choices.below(2), self.choices.below(3)];
        let [then, otherwise] = counts.map(|count| self.block(|builder| builder.moves(count)));
        self.add(|id| Statement::If { id, condition, then, otherwise });
        Some(())
    }

    pub fn early_exit(&mut self) -> Option<()> {
        let scope = if self.loop_depth > 0 && !self.choices.chance(30) { Scope::Loop } else { Scope::Function };
        let stay = self.condition()?;
        if scope == Scope::Function && self.kernel.result.is_none() {
            self.kernel.result = self.accumulator(Type::Scalar(Element::U32));
        }
        // Where the loop stopped is what a search is after.
        if let Some(index) = self.iteration.index.filter(|_| self.choices.chance(40)) {
            let index = self.convert(index.into(), Element::U32)?;
            self.keep_last(index)?;
        }
        self.exit_unless(stay, scope);
        Some(())
    }
}

/// A loop goes on while `counter` compares so with `bound`.
struct LoopTest {
    counter: Var,
    comparison: Comparison,
    bound: Operand,
    /// A counter of iterations that is apart from the count of elements.
    trips: Option<Var>,
}

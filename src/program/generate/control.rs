//! Control flow: the pieces that every kind of loop is built from, and the moves that add a branch, an exit or a loop.

use super::builder::{Iteration, KernelBuilder};
use crate::{
    machine::{Element, Type},
    program::{
        Language,
        kernel::{Arithmetic, Comparison, Op, Operand, Purpose, Scope, Statement, Var, arithmetic::ADD},
    },
};

/// No move adds a loop or a branch once the statement is nested so deeply.
const MAX_LOOP_DEPTH: usize = 2;
const MAX_BLOCK_DEPTH: usize = 5;

impl KernelBuilder<'_> {
    pub fn counter_type(&mut self) -> Type {
        let bits = if self.choices.chance(50) { self.spelling.dialect.pointer_bits() } else { 32 };
        Type::Scalar(if self.dares(30) { Element::unsigned(bits) } else { Element::signed(bits) })
    }

    /// A new variable that starts as `start`.
    pub fn counter(&mut self, purpose: Purpose, start: Operand) -> Option<Var> {
        let var = self.kernel.declare(self.type_of(&start), purpose);
        self.assign(var, start)?;
        Some(var)
    }

    /// The number of elements: the kernel's parameter, or at times a constant.
    pub fn count(&mut self, ty: Type, percent_constant: u32) -> Option<Var> {
        if self.choices.chance(percent_constant) {
            let constant = 1 + self.choices.below(12 * self.kernel.stride.count as usize);
            return self.counter(Purpose::Count, Operand::constant(ty, constant as i128));
        }
        Some(self.kernel.add_parameter(ty, Purpose::Count))
    }

    /// Adds `var += by`, or the like with another `row`.
    pub fn step(&mut self, var: Var, row: &'static Arithmetic, by: Operand) -> Option<()> {
        self.perform(Some(var), Op::Arithmetic(row), &[var.into(), by])
    }

    /// Advances the pointers that step with the loop by a number of elements.
    pub fn step_pointers(&mut self, by: &Operand) -> Option<()> {
        let pointers = self.iteration.stepped.clone().unwrap_or_default();
        pointers
            .into_iter()
            .try_for_each(|pointer| self.perform(Some(pointer), Op::Advance, &[pointer.into(), by.clone()]))
    }

    /// Adds a loop with no exit test of its own. If `body` returns `None`, the loop could not be finished and is left
    /// out.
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
        finished?;
        self.add(|id| Statement::Loop { id, body, pragma });
        Some(())
    }

    /// Adds `body` under `if (condition)`, or plainly if there is no condition.
    pub fn guarded(&mut self, condition: Option<Operand>, body: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let Some(condition) = condition else { return body(self) };
        let mut finished = None;
        let then = self.block(|builder| finished = body(builder));
        self.add(|id| Statement::If { id, condition, then, otherwise: Vec::new() });
        finished
    }

    pub fn exit_unless_holds(&mut self, test: &LoopTest) -> Option<()> {
        let stay = self.compare(test.comparison, test.counter.into(), test.bound.clone())?;
        self.exit_unless(stay, Scope::Loop);
        Some(())
    }

    /// Adds `for (i = start; i comparison bound; i += by)`, with its test at the top or at the bottom.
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
    pub fn small_loop(&mut self, body: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let bounds = [Operand::immediate(0), self.small_parameter(Element::S32), Operand::immediate(1)];
        self.counted_loop(bounds, Comparison::LESS, Iteration::default(), None, body)
    }

    pub fn inner_loop(&mut self) -> Option<()> {
        if self.loop_depth >= MAX_LOOP_DEPTH {
            return None;
        }
        let count = 1 + self.choices.below(3);
        self.small_loop(|builder| {
            builder.moves(count);
            Some(())
        })
    }

    pub fn branch(&mut self) -> Option<()> {
        if self.depth() >= MAX_BLOCK_DEPTH {
            return None;
        }
        let condition = self.condition()?;
        let counts = [1 + self.choices.below(2), self.choices.below(3)];
        let [then, otherwise] = counts.map(|count| self.block(|builder| builder.moves(count)));
        self.add(|id| Statement::If { id, condition, then, otherwise });
        Some(())
    }

    /// Adds a conditional `break` or `return`.
    pub fn early_exit(&mut self) -> Option<()> {
        let scope = if self.loop_depth > 0 && !self.choices.chance(30) { Scope::Loop } else { Scope::Function };
        let stay = self.condition()?;
        if scope == Scope::Function && self.kernel.result.is_none() {
            self.kernel.result = self.accumulator(Type::Scalar(Element::U32));
        }
        // A search returns the index at which it stopped.
        if let Some(index) = self.iteration.index.filter(|_| self.choices.chance(40)) {
            let index = self.convert(index.into(), Element::U32)?;
            self.keep_last(index)?;
        }
        self.exit_unless(stay, scope);
        Some(())
    }
}

/// The exit test of a loop, which goes on while `counter comparison bound` holds.
pub struct LoopTest {
    pub counter: Var,
    pub comparison: Comparison,
    pub bound: Operand,
    /// The variable that counts iterations down, if the loop has one beside its count of elements.
    pub trips: Option<Var>,
}

//! Branches, loops and jumps to outer joins, and the variables that carry values across them.

use super::{WORD, WaveBuilder};
use crate::{
    machine::{Element, LaneCount, Type},
    program::kernel::{
        Comparison, Id, Op, Operand, Purpose, Scope, Statement, Var,
        arithmetic::{ADD, AND},
    },
};

const DEEPEST: usize = 5;
const DEEPEST_LOOP: usize = 2;
/// The ids of regions start here, above those of all other statements.
const FIRST_REGION: Id = 1 << 16;

impl WaveBuilder<'_> {
    /// A variable that is in scope everywhere.
    pub(super) fn variable(&mut self, ty: Type) -> Option<Var> {
        self.is_uniform = self.builder.choices.chance(self.uniform_share);
        let start = if self.choices.chance(if ty == Type::BOOL { 70 } else { 40 }) {
            self.literal(ty)
        } else {
            self.fresh(ty)?
        };
        let var = self.kernel.declare(ty, Purpose::Accumulator);
        self.assign_tracking_divergence(var, start)?;
        self.accumulators.push(var);
        self.unassigned.push(var);
        Some(var)
    }

    pub(super) fn declare_variables(&mut self) {
        let pair = Type::Vector(Element::U32, LaneCount::fixed(2));
        let options = [(Type::BOOL, 60), (Type::BOOL, 20), (Type::Scalar(self.widths[0]), 60), (WORD, 25), (pair, 10)];
        for (ty, share) in options {
            if self.choices.chance(share) {
                self.variable(ty);
            }
        }
        self.accumulators.clone().into_iter().for_each(|var| self.offer(var));
    }

    /// Gives a variable a new value.
    pub(super) fn update(&mut self) -> Option<()> {
        let var = self.builder.choices.pick(&self.builder.accumulators)?;
        let ty = self.kernel.ty(var);
        let value = match self.choices.weighted(&[60, 20, 20]) {
            1 => self.literal(ty),
            _ if ty == Type::BOOL => self.decision()?,
            // Taking an element costs nothing, which invites moving it out of its block.
            2 if ty.element().bits >= 16 && !ty.is_vector() => {
                let element = ty.element().with_bits(ty.element().bits.min(32));
                let operands = [
                    self.fresh(Type::Vector(element, LaneCount::fixed(2)))?,
                    Operand::immediate(self.choices.below(2) as i128),
                ];
                let element = self.make(Op::LaneRead, &operands, Type::Scalar(element))?;
                self.cast(element, ty.element())?
            }
            _ => return self.value(ty).and_then(|value| self.fold_into(var, value)),
        };
        self.assign_tracking_divergence(var, value)
    }

    /// Builds a block. Each value that it leaves unread is folded into a variable, so that it is observed.
    fn inner(&mut self, build: impl FnOnce(&mut Self) -> Option<()>) -> Option<Vec<Statement>> {
        let opened = self.open_block();
        let built = build(self);
        self.keep_unread();
        let block = self.close_block(opened);
        built.map(|()| block)
    }

    fn keep_unread(&mut self) {
        for value in std::mem::take(&mut self.unread) {
            let ty = self.kernel.ty(value);
            let alike = self.accumulators.iter().copied().filter(|&var| self.kernel.ty(var) == ty).collect::<Vec<_>>();
            let var = self.choices.pick(&alike).unwrap_or(self.accumulators[0]);
            self.fold_into(var, value.into());
        }
    }

    /// Fills one arm of a branch with a few moves, a lone assignment or an empty block.
    fn arm(&mut self) -> Option<()> {
        match self.choices.weighted(&[62, 28, 10]) {
            0 if self.budget > 0 => {
                let count = 1 + self.choices.below(3);
                self.make_moves(count);
            }
            2 => self.add(|id| Statement::Region { id, body: Vec::new() }),
            _ => self.update()?,
        }
        Some(())
    }

    pub(super) fn fork(&mut self) -> Option<()> {
        if self.depth() >= DEEPEST {
            return None;
        }
        // One arm of a branch on a constant is dead.
        let condition = if self.choices.chance(3) { self.literal(Type::BOOL) } else { self.decision()? };
        let has_else = self.choices.chance(55);
        let leaves = self.builder.choices.chance(if self.regions.is_empty() { 10 } else { 45 });
        let then = self.inner(|builder| {
            if !leaves || builder.choices.chance(60) {
                builder.arm();
            }
            if leaves {
                builder.leave();
            }
            Some(())
        })?;
        let otherwise = if has_else { self.inner(Self::arm).unwrap_or_default() } else { Vec::new() };
        self.add(|id| Statement::If { id, condition, then, otherwise });
        Some(())
    }

    pub(super) fn region(&mut self) -> Option<()> {
        if self.depth() >= DEEPEST {
            return None;
        }
        self.regions_made += 1;
        let id = FIRST_REGION + self.regions_made;
        self.regions.push(id);
        let body = self.inner(|builder| {
            builder.fork();
            builder.arm()
        });
        self.regions.pop();
        body.map(|body| self.add(|_| Statement::Region { id, body }))
    }

    /// Leaves a region, the innermost loop or the kernel.
    pub(super) fn leave(&mut self) -> Option<()> {
        let region = self.builder.choices.pick(&self.regions).map(Scope::Region);
        let weights = [6 * usize::from(region.is_some()), 5 * self.loop_depth.min(1), 1];
        let scope = [region, Some(Scope::Loop), Some(Scope::Function)][self.choices.weighted(&weights)]?;
        self.keep_unread();
        let is_certain = self.depth() > 1 && self.choices.chance(20);
        let stay = if is_certain { Operand::constant(Type::BOOL, 0) } else { self.decision()? };
        self.exit_unless(stay, scope);
        Some(())
    }

    /// A loop of a few iterations, whose trip count is a constant, a uniform value or a divergent one.
    pub(super) fn counted_loop(&mut self) -> Option<()> {
        if self.depth() >= DEEPEST || self.loop_depth >= DEEPEST_LOOP {
            return None;
        }
        let least = 1 + self.choices.below(3) as i128;
        let trips = match self.choices.chance(15) {
            true => Operand::constant(WORD, least + 1),
            false => {
                let low = self.integer(Element::U32).and_then(|any| self.with_constant(AND, any, 3))?;
                self.with_constant(ADD, low, least)?
            }
        };
        self.unread.retain(|&var| Some(var) != trips.var());
        let index = self.kernel.declare(WORD, Purpose::Index);
        self.control(|builder| builder.assign(index, Operand::constant(WORD, 0)))?;
        self.offer(index);
        let (tests_first, carries_condition) = (self.choices.chance(25), self.choices.chance(60));
        let count = |builder: &mut Self| {
            builder.control(|builder| {
                builder.perform(Some(index), Op::Arithmetic(ADD), &[index.into(), Operand::constant(WORD, 1)])?;
                let stay = builder.compare(Comparison::LESS, index.into(), trips.clone())?;
                builder.exit_unless(stay, Scope::Loop);
                Some(())
            })
        };
        self.loop_depth += 1;
        let body = self.inner(|builder| {
            // A wave-wide trip count mostly governs work that differs between lanes.
            builder.is_uniform &= builder.builder.choices.chance(30);
            if tests_first {
                count(builder);
            }
            let flag = builder.accumulators.iter().copied().rfind(|&var| builder.kernel.ty(var) == Type::BOOL);
            let flag = flag.filter(|_| carries_condition);
            if let Some(flag) = flag {
                builder.select_on(flag.into());
            }
            if flag.is_none() || builder.choices.chance(60) {
                builder.arm();
            }
            builder.keep_unread();
            if let Some(flag) = flag
                && let Some(next) = builder.changing_decision()
            {
                builder.fold_into(flag, next);
            }
            builder.keep_unread();
            if tests_first { Some(()) } else { count(builder) }
        });
        self.loop_depth -= 1;
        body.map(|body| self.add(|id| Statement::Loop { id, body, pragma: None }))
    }

    /// A condition that is likely to change between iterations, because it mostly tests the running result.
    fn changing_decision(&mut self) -> Option<Operand> {
        if self.choices.chance(30) {
            return self.decision();
        }
        let operands = [self.accumulators[0].into(), self.integer(Element::U32)?];
        let sum = self.compute(Op::Arithmetic(ADD), &operands)?;
        self.test(sum)
    }

    fn own_address(&mut self, element: Element) -> [Operand; 2] {
        let ty = Type::Pointer(element);
        let known = self.kernel.parameters.iter().copied().find(|&var| self.kernel.ty(var) == ty);
        let pointer = known.unwrap_or_else(|| self.kernel.add_parameter(ty, Purpose::Data));
        self.divergent.push(pointer);
        let index = self.choices.below(4 / element.bytes());
        [pointer.into(), Operand::constant(Type::Scalar(Element::S64), index as i128)]
    }

    pub(super) fn load_own(&mut self, element: Element) -> Option<Operand> {
        let address = self.own_address(element);
        self.make(Op::Load, &address, Type::Scalar(element))
    }

    /// Reads or writes a part of the word of memory that belongs to the lane. A store keeps its branch from becoming a
    /// select.
    pub(super) fn own_word(&mut self) -> Option<()> {
        let element = self.width();
        let element = element.with_bits(element.bits.min(32));
        if self.choices.chance(35) {
            return self.load_own(element).map(drop);
        }
        let (value, [pointer, index]) = (self.integer(element)?, self.own_address(element));
        self.perform(None, Op::Store, &[pointer, index, value])
    }
}

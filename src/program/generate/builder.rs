//! A kernel under construction: its open blocks, the values in scope, and the case's own choice of features.

use smallvec::SmallVec;

use super::{choices::ChoiceBytes, swarm::Swarm};
use crate::{
    machine::{Element, LaneCount, Type},
    program::{
        Language, Spelling,
        emit::can_spell,
        kernel::{Arithmetic, Comparison, Id, Kernel, Launch, Op, Operand, Operation, Purpose, Scope, Statement, Var},
    },
};

/// What the body of a loop knows of that loop.
#[derive(Clone, Default)]
pub struct Iteration {
    /// The number of the first element that this iteration handles.
    pub index: Option<Var>,
    /// The mask of the lanes that are before the end of the data.
    pub tail: Option<Var>,
    /// The pointers that step with the loop, if it steps pointers rather than indexing them.
    pub stepped: Option<Vec<Var>>,
    /// How many elements past its own an iteration may reach.
    pub lag: usize,
}

pub struct KernelBuilder<'a> {
    pub spelling: &'a Spelling,
    pub choices: ChoiceBytes<'a>,
    pub swarm: Swarm,
    pub kernel: Kernel,
    /// Values in scope that operations may read, oldest first.
    pub values: Vec<Var>,
    /// The values in scope that nothing has read yet.
    pub unread: Vec<Var>,
    /// Variables that outlive loops and branches, and are observed at the end.
    pub accumulators: Vec<Var>,
    /// The accumulators that nothing has assigned yet.
    pub unassigned: Vec<Var>,
    pub iteration: Iteration,
    /// The pointer parameters that are indexed, and never step.
    pub indexed: Vec<Var>,
    /// Set while a load's mask is being made.
    pub loading: bool,
    pub loop_depth: usize,
    /// The moves that the case may still make.
    pub budget: usize,
    /// The function's body, then each open block.
    blocks: Vec<Vec<Statement>>,
    /// Parameters and hoisted values, which stay in scope when a block closes.
    outer_values: Vec<Var>,
    /// Set during [`Self::hoisted`].
    hoisting: bool,
    /// Set during [`Self::control`].
    controlling: bool,
    next_id: Id,
}

impl<'a> KernelBuilder<'a> {
    pub fn new(spelling: &'a Spelling, choices: ChoiceBytes<'a>, swarm: Swarm) -> Self {
        let kernel = Kernel {
            launch: Launch::Call,
            variables: Vec::new(),
            parameters: Vec::new(),
            body: Vec::new(),
            result: None,
            restrict: swarm.restrict,
            extent: None,
            alignment: swarm.alignment,
            padding: swarm.padding,
            small: swarm.small,
            stride: swarm.stride,
        };
        Self {
            spelling,
            choices,
            budget: swarm.moves,
            swarm,
            kernel,
            values: Vec::new(),
            unread: Vec::new(),
            accumulators: Vec::new(),
            unassigned: Vec::new(),
            iteration: Iteration::default(),
            indexed: Vec::new(),
            loading: false,
            loop_depth: 0,
            blocks: vec![Vec::new()],
            outer_values: Vec::new(),
            hoisting: false,
            controlling: false,
            next_id: 0,
        }
    }

    pub fn finish(mut self) -> Kernel {
        self.kernel.body = self.blocks.swap_remove(0);
        self.kernel.tidy();
        self.kernel
    }

    pub fn type_of(&self, operand: &Operand) -> Type {
        self.kernel.type_of(operand)
    }

    /// `element` as a vector with the kernel's lane count, or as a scalar in a scalar kernel.
    pub fn shaped(&self, element: Element) -> Type {
        self.swarm.lanes.map_or(Type::Scalar(element), |lanes| Type::Vector(element, lanes))
    }

    /// The lane width at which `lanes` lanes fill a register, or the nearest width that the target has.
    pub fn native_bits(&self, lanes: LaneCount) -> u32 {
        let dialect = self.spelling.dialect;
        (8 * dialect.register(Element::U8).count / lanes.count).next_power_of_two().clamp(8, dialect.widest_lane())
    }

    /// True in `percent` of daring cases and in far fewer tame ones. It is for a choice that a loop transform is likely
    /// to refuse.
    pub fn dares(&mut self, percent: u32) -> bool {
        self.choices.chance(percent * self.swarm.daring / 100)
    }

    /// Whether `var` may change from one iteration to the next. Outside loops, every value counts as such.
    pub fn varies(&self, var: Var) -> bool {
        self.loop_depth == 0 || !self.outer_values.contains(&var) || self.accumulators.contains(&var)
    }

    /// The operation that gave `value`, if that was the last one added.
    pub fn latest_operation(&self, value: &Operand) -> Option<&Operation> {
        self.blocks.last()?.last()?.operation().filter(|operation| operation.target == value.var())
    }

    /// Whether the open block works `var` out from other values, as opposed to loading it or being given it.
    pub fn is_computed(&self, var: Var) -> bool {
        let mut operations = self.blocks[self.depth()].iter().filter_map(Statement::operation);
        operations.any(|operation| operation.target == Some(var) && !matches!(operation.op, Op::Load | Op::Copy))
    }

    /// The number of blocks that are open inside the function's body.
    pub fn depth(&self) -> usize {
        self.blocks.len() - 1
    }

    pub fn add(&mut self, statement: impl FnOnce(Id) -> Statement) {
        self.next_id += 1;
        let statement = statement(self.next_id);
        self.unread.retain(|&var| !statement.reads().any(|read| read == var));
        let block = if self.hoisting { 0 } else { self.depth() };
        self.blocks[block].push(statement);
    }

    /// Adds an operation, unless the language cannot spell it.
    pub fn perform(&mut self, target: Option<Var>, op: Op, operands: &[Operand]) -> Option<()> {
        let result = target.map(|target| self.kernel.ty(target));
        if !can_spell(self.spelling, op, operands, &self.kernel.types_of(operands), result) {
            return None;
        }
        let control = self.controlling;
        let no_wrap = match op {
            Op::Arithmetic(row) if row.exact.is_none() => false,
            // C has no plain spelling for a signed count that wraps.
            Op::Arithmetic(_) if control => self.swarm.promises || self.spelling.language == Language::C,
            Op::Arithmetic(_) => self.swarm.promises && self.choices.chance(15),
            Op::Advance | Op::Load | Op::Store => self.swarm.promises,
            _ => false,
        };
        // An unsigned count wraps when it steps below zero.
        let no_wrap = no_wrap && !(control && result.is_some_and(|ty| !ty.is_pointer() && !ty.element().is_signed()));
        let operands = SmallVec::from(operands);
        self.add(|id| Statement::Compute(Operation { id, target, op, operands, no_wrap, control }));
        Some(())
    }

    /// Adds an operation whose result is a new value.
    pub fn apply(&mut self, op: Op, operands: &[Operand], ty: Type) -> Option<Operand> {
        let target = self.kernel.declare(ty, Purpose::Data);
        self.perform(Some(target), op, operands)?;
        if !self.controlling {
            self.offer(target);
            if !self.hoisting {
                self.unread.push(target);
            }
        }
        Some(target.into())
    }

    pub fn arithmetic(&mut self, row: &'static Arithmetic, a: Operand, b: Operand) -> Option<Operand> {
        let ty = self.type_of(&a);
        self.apply(Op::Arithmetic(row), &[a, b], ty)
    }

    pub fn arithmetic_with(&mut self, row: &'static Arithmetic, a: Operand, constant: i128) -> Option<Operand> {
        let constant = Operand::constant(self.type_of(&a), constant);
        self.arithmetic(row, a, constant)
    }

    pub fn compare(&mut self, comparison: Comparison, a: Operand, b: Operand) -> Option<Operand> {
        let ty = self.type_of(&a).with_element(Element::BOOL);
        self.apply(Op::Compare(comparison), &[a, b], ty)
    }

    pub fn convert(&mut self, value: Operand, element: Element) -> Option<Operand> {
        let ty = self.type_of(&value);
        if ty.element() == element { Some(value) } else { self.apply(Op::Convert, &[value], ty.with_element(element)) }
    }

    pub fn assign(&mut self, var: Var, value: Operand) -> Option<()> {
        self.unassigned.retain(|&other| other != var);
        self.perform(Some(var), Op::Copy, &[value])
    }

    pub fn exit_unless(&mut self, stay: Operand, scope: Scope) {
        self.add(|id| Statement::Exit { id, stay, scope });
    }

    /// Lets later operations read `var`.
    pub fn offer(&mut self, var: Var) {
        self.values.push(var);
        if self.hoisting || self.kernel.parameters.contains(&var) {
            self.outer_values.push(var);
        }
    }

    /// Runs `build` so that its statements go before all open loops and branches. It must read only values that are in
    /// scope there.
    pub fn hoisted<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.hoisting, true);
        let built = build(self);
        self.hoisting = before;
        built
    }

    /// Runs `build` with its operations marked as loop control. Moves do not read their results.
    pub fn control<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.controlling, true);
        let built = build(self);
        self.controlling = before;
        built
    }

    /// Runs `build` in a new block, and returns the block.
    pub fn block(&mut self, build: impl FnOnce(&mut Self)) -> Vec<Statement> {
        let opened = self.open_block();
        build(self);
        self.close_block(opened)
    }

    /// Opens a block, and returns what [`Self::close_block`] must restore.
    pub fn open_block(&mut self) -> [Vec<Var>; 2] {
        self.blocks.push(Vec::new());
        [self.values.clone(), std::mem::take(&mut self.unread)]
    }

    pub fn close_block(&mut self, [known, unread]: [Vec<Var>; 2]) -> Vec<Statement> {
        // The list cannot just be cut to its old length, since a move may have withdrawn an earlier value.
        self.values.retain(|var| known.contains(var) || self.outer_values.contains(var));
        let block = self.blocks.pop().unwrap_or_default();
        self.unread = unread;
        self.unread
            .retain(|&var| !crate::program::kernel::walk(&block).flat_map(Statement::reads).any(|read| read == var));
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Profile;

    #[test]
    fn a_block_keeps_its_values_to_itself_after_an_earlier_one_is_withdrawn() {
        let profile = &Profile::built_in()[0];
        let spelling = profile.target.spelling(profile.language, profile.cpus[0].features.clone());
        let mut choices = ChoiceBytes::new(&[]);
        let swarm = Swarm::draw(&mut choices, &spelling, profile.programs);
        let mut builder = KernelBuilder::new(&spelling, choices, swarm);
        let [withdrawn, kept, inner] = [0, 1, 2].map(Var);
        builder.offer(withdrawn);
        builder.offer(kept);
        builder.block(|builder| {
            builder.values.retain(|&var| var != withdrawn);
            builder.offer(inner);
        });
        assert_eq!(builder.values, [kept]);
    }
}

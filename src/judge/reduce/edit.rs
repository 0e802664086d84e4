//! The steps by which a kernel changes. They name statements by id, so several can be combined.

use smallvec::{SmallVec, smallvec};

use crate::{
    machine::Type,
    program::{
        Spelling,
        emit::can_spell,
        kernel::{Id, Kernel, Op, Operand, OperandRole, Operation, Purpose, Scope, Statement, Var, walk},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum KernelEdit {
    Remove(Id),
    /// Puts one of a statement's blocks in its place; a loop's body then runs once.
    Unwrap(Id, usize),
    /// Gives an operation another operator and other operands.
    Replace(Id, Op, SmallVec<[Operand; 4]>),
    /// Makes an operation's result a new parameter, or a constant where the type cannot be passed.
    Forget(Id),
    SetOperand(Id, usize, Operand),
    /// Makes one operand a new parameter, or a constant where the type cannot be passed.
    ForgetOperand(Id, usize),
    /// Returns this variable, or nothing.
    Return(Option<Var>),
    /// Returns the last value that an operation gives, or that a store would have written.
    ReturnInstead(Id),
    /// Returns an operation's mask or condition as ones and zeros of this type, since it cannot be returned as it is.
    ReturnAsNumbers(Id, Type),
    /// Gives each lane its own value of a wave-wide parameter.
    PerLane(Var),
    /// Drops promises of no overflow, pragmas and attributes.
    Plain,
}

/// The block that holds statement `id`, and its position there.
fn locate(block: &mut Vec<Statement>, id: Id) -> Option<(&mut Vec<Statement>, usize)> {
    if let Some(position) = block.iter().position(|statement| statement.id() == id) {
        return Some((block, position));
    }
    block.iter_mut().flat_map(Statement::blocks_mut).find_map(|inner| locate(inner, id))
}

fn statement(kernel: &mut Kernel, id: Id) -> Option<&mut Statement> {
    locate(&mut kernel.body, id).map(|(block, position)| &mut block[position])
}

/// Removes the statements that would leave the scope `left`, which is being unwrapped.
fn without_exits(block: &mut Vec<Statement>, left: Scope) {
    block.retain(|statement| !matches!(statement, Statement::Exit { scope, .. } if *scope == left));
    let others = block.iter_mut().filter(|statement| statement.scope() != Some(left));
    others.flat_map(Statement::blocks_mut).for_each(|inner| without_exits(inner, left));
}

fn make_plain(block: &mut [Statement]) {
    for statement in block {
        match statement {
            // Loop control reads best as it is: C has no plain spelling for a signed count that wraps.
            Statement::Compute(operation) if !operation.control && matches!(operation.op, Op::Arithmetic(_)) => {
                operation.no_wrap = false
            }
            Statement::Loop { pragma, .. } => *pragma = None,
            _ => {}
        }
        statement.blocks_mut().for_each(|inner| make_plain(inner));
    }
}

/// An operand to stand in for `old`: a new parameter, or the constant 1 where the type cannot be passed.
fn unknown(kernel: &mut Kernel, spelling: &Spelling, old: &Operand) -> Operand {
    let ty = kernel.type_of(old);
    if spelling.can_pass(ty) { kernel.parameter_like(old).into() } else { Operand::constant(ty, 1) }
}

/// Makes the kernel return what a new operation of type `ty` last gives. That goes after `old` if `old` has a result, and
/// takes the place of a store.
fn return_after(
    kernel: &mut Kernel,
    old: &Operation,
    (op, operands): (Op, SmallVec<[Operand; 4]>),
    ty: Type,
) -> Option<()> {
    let result = kernel.add_parameter(ty, Purpose::Accumulator);
    let id = walk(&kernel.body).map(Statement::id).max()? + 1;
    let new = Operation { id, target: Some(result), op, operands, no_wrap: false, control: false };
    let (block, position) = locate(&mut kernel.body, old.id)?;
    block.splice(position + usize::from(old.target.is_some())..position + 1, [Statement::Compute(new)]);
    kernel.result = Some(result);
    Some(())
}

impl KernelEdit {
    /// Applies the edit. Returns `None` if an earlier edit has made it meaningless.
    fn apply(&self, kernel: &mut Kernel, spelling: &Spelling) -> Option<()> {
        match self {
            Self::Remove(id) => {
                let (block, position) = locate(&mut kernel.body, *id)?;
                block.remove(position);
            }
            Self::Unwrap(id, arm) => {
                let (block, position) = locate(&mut kernel.body, *id)?;
                let mut inner = std::mem::take(block[position].blocks_mut().nth(*arm)?);
                if let Some(scope) = block[position].scope() {
                    without_exits(&mut inner, scope);
                }
                block.splice(position..=position, inner);
            }
            Self::Replace(id, op, operands) => {
                let Statement::Compute(operation) = statement(kernel, *id)? else { return None };
                // A store has no result, and every other operation has one.
                if operation.target.is_none() != (*op == Op::Store) {
                    return None;
                }
                operation.op = *op;
                operation.operands = operands.clone();
                operation.no_wrap &= matches!(op, Op::Load | Op::Store);
            }
            Self::Forget(id) => {
                let Some(target) = statement(kernel, *id)?.target() else {
                    return Self::Remove(*id).apply(kernel, spelling);
                };
                let value = unknown(kernel, spelling, &target.into());
                Self::Replace(*id, Op::Copy, smallvec![value]).apply(kernel, spelling)?;
            }
            Self::SetOperand(id, position, operand) => {
                let old = statement(kernel, *id)?.operands().get(*position)?.clone();
                if kernel.type_of(&old) != kernel.type_of(operand) {
                    return None;
                }
                statement(kernel, *id)?.operands_mut()[*position] = operand.clone();
            }
            Self::ForgetOperand(id, position) => {
                let old = statement(kernel, *id)?.operands().get(*position)?.clone();
                let value = unknown(kernel, spelling, &old);
                Self::SetOperand(*id, *position, value).apply(kernel, spelling)?;
            }
            Self::Return(result) => kernel.result = *result,
            Self::ReturnInstead(id) => {
                let old = statement(kernel, *id)?.operation()?.clone();
                let value = old.target.map_or_else(|| old.operands[2].clone(), Operand::from);
                let ty = kernel.type_of(&value);
                return_after(kernel, &old, (Op::Copy, smallvec![value]), ty)?;
            }
            Self::ReturnAsNumbers(id, ty) => {
                let old = statement(kernel, *id)?.operation()?.clone();
                let operands = smallvec![old.target?.into(), Operand::constant(*ty, 1), Operand::constant(*ty, 0)];
                return_after(kernel, &old, (Op::Select, operands), *ty)?;
            }
            Self::PerLane(var) => kernel.variables[var.0].purpose = Purpose::Data,
            Self::Plain => {
                make_plain(&mut kernel.body);
                kernel.small = false;
            }
        }
        Some(())
    }
}

/// `kernel` after `edits`, if it is still a program that its language can spell.
pub fn edited<'a>(
    kernel: &Kernel,
    spelling: &Spelling,
    edits: impl IntoIterator<Item = &'a KernelEdit>,
) -> Option<Kernel> {
    let mut kernel = kernel.clone();
    edits.into_iter().for_each(|edit| _ = edit.apply(&mut kernel, spelling));
    if !kernel.is_well_formed() {
        return None;
    }
    kernel.tidy();
    let is_spelled = |Operation { op, operands, target, .. }: &Operation| {
        let in_range = |(position, operand): (usize, &Operand)| match (op, op.role(position), operand) {
            (Op::Intrinsic(_), OperandRole::Immediate(range), Operand::Constant(ty, lanes)) => {
                range.contains(&(ty.element().value(lanes[0]) as i64))
            }
            (_, role, operand) => operand.var().is_none() || !matches!(role, OperandRole::Immediate(_)),
        };
        operands.iter().enumerate().all(in_range)
            && can_spell(spelling, *op, operands, &kernel.types_of(operands), target.map(|target| kernel.ty(target)))
    };
    (!kernel.body.is_empty() && kernel.operations().all(is_spelled)).then_some(kernel)
}

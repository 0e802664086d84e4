//! Which edits might make a kernel simpler, coarse ones first, and what simpler means.

use smallvec::smallvec;

use super::edit::KernelEdit;
use crate::{
    machine::{Element, Type},
    program::{
        Spelling,
        kernel::{
            Intrinsic, Kernel, Launch, Op, Operand, OperandRole, Operation, Purpose, Statement, Var, arithmetic, walk,
        },
    },
};

/// The most intrinsics that are tried in the place of one.
const PLAINER_INTRINSICS: usize = 12;

/// Every edit that might make `kernel` simpler. Some of them give no valid kernel, and are dropped later.
pub fn edits(kernel: &Kernel, spelling: &Spelling) -> Vec<KernelEdit> {
    let assignments = kernel.assignment_counts();
    let mut edits = Vec::from_iter(kernel.result.map(|_| KernelEdit::Return(None)));
    for statement in walk(&kernel.body) {
        let is_removable = statement.target().is_none_or(|target| assignments[target.0] > 1);
        edits.extend(is_removable.then(|| KernelEdit::Remove(statement.id())));
        edits.extend(statement.blocks().enumerate().map(|(arm, _)| KernelEdit::Unwrap(statement.id(), arm)));
    }
    edits.extend(kernel.operations().flat_map(|operation| shortcuts(kernel, spelling, operation)));
    edits.push(KernelEdit::Plain);
    if kernel.launch == Launch::EachLane {
        let special = kernel.parameters.iter().filter(|&&var| is_special(kernel, var));
        edits.extend(special.map(|&var| KernelEdit::PerLane(var)));
        let tests = walk(&kernel.body).filter(|statement| matches!(statement, Statement::Exit { .. }));
        edits.extend(tests.map(|exit| KernelEdit::SetOperand(exit.id(), 0, Operand::constant(Type::BOOL, 0))));
    }
    for operation in kernel.operations().filter(|operation| !operation.control) {
        edits.extend(plainer_operations(kernel, spelling, operation));
        edits.extend(plainer_operands(kernel, operation));
    }
    edits
}

/// Whether a parameter is wave-wide or is the lane's number, and so is not plain data.
fn is_special(kernel: &Kernel, parameter: Var) -> bool {
    matches!(kernel.purpose(parameter), Purpose::Uniform | Purpose::Lane)
}

/// The edits that bypass an operation, or that return its value so that later operations can go.
fn shortcuts(kernel: &Kernel, spelling: &Spelling, operation: &Operation) -> Vec<KernelEdit> {
    let Operation { id, op, operands, .. } = operation;
    let Some(target) = operation.target else {
        return Vec::from_iter(
            spelling.can_pass(kernel.type_of(&operands[2])).then_some(KernelEdit::ReturnInstead(*id)),
        );
    };
    let ty = kernel.ty(target);
    let same_type = operands.iter().filter(|operand| kernel.type_of(operand) == ty && *op != Op::Copy);
    let mut edits: Vec<_> =
        same_type.map(|operand| KernelEdit::Replace(*id, Op::Copy, smallvec![operand.clone()])).collect();
    if !operation.control || ty.is_mask() {
        edits.push(KernelEdit::Forget(*id));
        edits.extend(
            (spelling.can_pass(ty) && kernel.result != Some(target)).then_some(KernelEdit::Return(Some(target))),
        );
        edits.extend(spelling.can_pass(ty).then_some(KernelEdit::ReturnInstead(*id)));
        edits.extend(as_numbers(spelling, ty).map(|numbers| KernelEdit::ReturnAsNumbers(*id, numbers)));
    }
    edits
}

/// For a mask or a condition, an integer type with as many lanes that a kernel can return.
fn as_numbers(spelling: &Spelling, ty: Type) -> Option<Type> {
    let candidates = [32, 16, 8, 64].map(|bits| ty.with_element(Element::unsigned(bits)));
    candidates.into_iter().find(|&numbers| ty.element() == Element::BOOL && spelling.can_pass(numbers))
}

/// The edits that drop an operation's mask, or replace the operation with a plainer one of its type.
fn plainer_operations(kernel: &Kernel, spelling: &Spelling, operation: &Operation) -> Vec<KernelEdit> {
    let Operation { id, op, operands, .. } = operation;
    let mut edits = Vec::new();
    match (op, operation.target.map(|target| kernel.ty(target))) {
        (Op::Load | Op::Store, _) => edits.extend(
            op.position(&OperandRole::Predicate, operands.len())
                .map(|mask| KernelEdit::Replace(*id, *op, operands[..mask].into())),
        ),
        (Op::Copy | Op::Select | Op::Splat, _) | (_, None) => {}
        (_, Some(ty)) => {
            let is_data = |&(position, operand): &(usize, &Operand)| {
                kernel.type_of(operand) == ty && op.role(position) == OperandRole::Data
            };
            let data: Vec<_> =
                operands.iter().enumerate().filter(is_data).map(|(_, operand)| operand.clone()).collect();
            if let (Some(first), Some(last)) = (data.first(), data.last()) {
                let rows = arithmetic::for_element(ty.element()).take(2);
                edits.extend(
                    rows.map(|row| {
                        KernelEdit::Replace(*id, Op::Arithmetic(row), smallvec![first.clone(), last.clone()])
                    }),
                );
            }
        }
    }
    if let Op::Intrinsic(own) = op {
        let is_plainer = |other: &&Intrinsic| {
            if other.family == own.family {
                other.slots.len() < own.slots.len()
            } else {
                plainness(other.family) < plainness(own.family)
            }
        };
        let relatives = spelling.intrinsics().filter(|other| other.result == own.result).filter(is_plainer);
        edits.extend(relatives.filter_map(|other| as_intrinsic(operation, kernel, other)).take(PLAINER_INTRINSICS));
    }
    edits
}

/// How unusual a family of operations is: 0 for addition, 1 for exclusive or, and 5 for all others. The prefixes and
/// suffixes of intrinsics' names are ignored.
pub fn plainness(family: &str) -> usize {
    match family.trim_start_matches(['s', 'v']).trim_end_matches('q') {
        "add" | "fadd" | "addv" | "reduce-add" => 0,
        "xor" | "eor" => 1,
        _ => 5,
    }
}

/// `operation` as a call of `other`, each slot of which gets the next operand of its type and role.
pub fn as_intrinsic(operation: &Operation, kernel: &Kernel, other: &'static Intrinsic) -> Option<KernelEdit> {
    let mut used = vec![false; operation.operands.len()];
    let operands = other.slots.iter().map(|slot| {
        if let OperandRole::Immediate(range) = &slot.role {
            return Some(Operand::constant(slot.ty, 1.clamp(*range.start(), *range.end()).into()));
        }
        let fits = |&position: &usize| kernel.type_of(&operation.operands[position]) == slot.ty;
        let position = (0..used.len())
            .filter(fits)
            .min_by_key(|&position| (used[position], operation.op.role(position) != slot.role))?;
        used[position] = true;
        Some(operation.operands[position].clone())
    });
    Some(KernelEdit::Replace(operation.id, Op::Intrinsic(other), operands.collect::<Option<_>>()?))
}

/// The edits that replace an operand with a parameter, the tail mask or a plainer constant. Addresses and immediates
/// are left alone.
fn plainer_operands(kernel: &Kernel, operation: &Operation) -> Vec<KernelEdit> {
    let mut edits = Vec::new();
    for (position, operand) in operation.operands.iter().enumerate() {
        let (ty, id) = (kernel.type_of(operand), operation.id);
        let is_own_element = operand.var().map_or(operand.is_zero(), |var| kernel.purpose(var) == Purpose::Index);
        let is_address = ty.is_pointer()
            || (matches!(operation.op, Op::Load | Op::Store) && position == 1 && !ty.is_vector() && is_own_element);
        if is_address || matches!(operation.op.role(position), OperandRole::Immediate(_)) {
            continue;
        }
        let tails =
            kernel.operations().filter_map(|other| other.target).filter(|&var| kernel.purpose(var) == Purpose::Tail);
        let known = kernel
            .parameters
            .iter()
            .copied()
            .chain(tails)
            .filter(|&var| kernel.ty(var) == ty && Some(var) != operand.var());
        edits.extend(known.take(2).map(|var| KernelEdit::SetOperand(id, position, var.into())));
        edits.push(KernelEdit::ForgetOperand(id, position));
        if let Operand::Constant(_, lanes) = operand {
            let plainer =
                [Operand::constant(ty, 0), Operand::constant(ty, 1), Operand::Constant(ty, lanes[..1].into())];
            edits.extend(plainer.map(|constant| KernelEdit::SetOperand(id, position, constant)));
        }
    }
    edits
}

/// A measure of how complicated a kernel is. The numbers are chosen so that it falls with every step that a reader
/// would call a simplification.
pub fn weight(kernel: &Kernel) -> usize {
    let operand = |operand: &Operand| match operand {
        Operand::Var(var) if kernel.parameters.contains(var) || kernel.purpose(*var) == Purpose::Tail => 1,
        Operand::Var(_) => 3,
        Operand::Constant(ty, lanes) => match lanes[..] {
            [0] => 4,
            [_] if *operand == Operand::constant(*ty, 1) => 5,
            [_] => 6,
            _ => 7,
        },
    };
    let statement = |statement: &Statement| match statement {
        Statement::Compute(Operation { op: Op::Copy, .. }) => 10,
        Statement::Compute(Operation { op: Op::Load | Op::Store, .. }) => 45,
        Statement::Compute(operation) if operation.op.only_moves_data() => 30,
        Statement::Compute(operation) => {
            30 + usize::from(operation.no_wrap) + 3 * plainness(kernel.family_of(operation))
        }
        Statement::Loop { pragma, .. } => 60 + usize::from(pragma.is_some()),
        _ => 40,
    };
    let body: usize =
        walk(&kernel.body).map(|each| statement(each) + each.operands().iter().map(operand).sum::<usize>()).sum();
    let special = kernel.parameters.iter().filter(|&&var| is_special(kernel, var)).count();
    body + special + 2 * kernel.parameters.len() + usize::from(kernel.result.is_some()) + usize::from(kernel.small)
}

#[cfg(test)]
mod tests {
    use super::{super::edit::edited, *};
    use crate::{
        profile::Profile,
        program::{Case, Program, emit::Standalone, generate},
        support::hash::mix,
    };

    #[test]
    fn every_edit_gives_a_kernel_that_can_be_run_and_written() {
        let mut written = 0;
        for profile in Profile::built_in() {
            let spelling = profile.target.spelling(profile.language, profile.cpus[0].features.clone());
            for seed in 0..25 {
                let bytes: Vec<_> = (0..generate::BYTES as u64).map(|index| mix(seed, index) as u8).collect();
                let (Program::Kernel(kernel), _) = generate::program(&bytes, &spelling, profile.programs) else {
                    break;
                };
                let Some(case) = Case::new(kernel.clone(), seed, &spelling.features.vector_bits[..1], drop) else {
                    continue;
                };
                for kernel in edits(&kernel, &spelling).iter().filter_map(|edit| edited(&kernel, &spelling, [edit])) {
                    assert!(kernel.is_well_formed(), "{} with seed {seed}", profile.name);
                    let Some(case) = Case::with_inputs(kernel, case.trials.iter().take(2).map(|trial| trial.input))
                    else {
                        continue;
                    };
                    written += usize::from(
                        Standalone::of(&spelling, &case.program, &[], &case.trials[0], 0).text.contains("run("),
                    );
                }
            }
        }
        assert!(written > 85_000, "{written}");
    }
}

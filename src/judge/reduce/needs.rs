//! Learns what a reduced failure needs, and takes that out of other cases.

use itertools::Itertools;

use super::{
    FailingCase,
    edit::{KernelEdit, edited},
    rules::{as_intrinsic, plainness},
};
use crate::{
    judge::{JudgeError, Tester},
    program::{
        Case, Fact, Pattern, Program, Spelling,
        call::Call,
        kernel::{Comparison, Id, Intrinsic, Kernel, Op, OperandRole, Operation, arithmetic, walk},
    },
};

/// How many other families are tried in the place of one operation.
const SUBSTITUTES: usize = 40;

/// Operations of other families that could stand in for `operation`, with those families.
fn substitutes(kernel: &Kernel, spelling: &Spelling, operation: &Operation) -> Vec<(&'static str, KernelEdit)> {
    let Operation { id, op, operands, .. } = operation;
    let element = kernel.element_of(operation);
    let rows = arithmetic::for_element(element);
    let ops: Vec<_> = match op {
        Op::Arithmetic(_) => {
            rows.filter(|row| row.arity <= operands.len()).map(|row| (Op::Arithmetic(row), row.arity)).collect()
        }
        Op::Reduce(_) => rows.filter(|row| row.reduction.is_some()).map(|row| (Op::Reduce(row), 1)).collect(),
        Op::Compare(_) => Comparison::all(element.is_float()).map(|comparison| (Op::Compare(comparison), 2)).collect(),
        Op::Intrinsic(own) => {
            let form = |row: &Intrinsic| {
                (
                    row.result,
                    row.class,
                    [OperandRole::Predicate, OperandRole::Inactive]
                        .map(|role| row.slots.iter().any(|slot| slot.role == role)),
                )
            };
            let alike = spelling.intrinsics().filter(|other| other.family != own.family && form(other) == form(own));
            let edits = alike.filter_map(|other| Some((other.family, as_intrinsic(operation, kernel, other)?)));
            return edits.unique_by(|(family, _)| *family).take(SUBSTITUTES).collect();
        }
        _ => Vec::new(),
    };
    let others = ops.into_iter().filter(|(other, _)| other != op);
    others
        .map(|(other, arity)| (other.family(element), KernelEdit::Replace(*id, other, operands[..arity].into())))
        .collect()
}

/// The pattern of a reduced failure: its facts, and the families of those operations that few others can replace.
pub fn pattern(tester: &Tester, spelling: &Spelling, failure: &FailingCase) -> Result<Pattern, JudgeError> {
    // When only irregular loop control fails, the body is beside the point.
    if let Some(irregularity) = failure.irregularity() {
        let kind = if failure.case.program.traits().has(Fact::TailMask) { Fact::TailMask } else { Fact::Loop };
        return Ok(Pattern { facts: vec![kind, irregularity], needs: Vec::new() });
    }
    let Some(kernel) = failure.case.program.kernel() else {
        let needs = failure.case.program.call().map(Call::needs).unwrap_or_default();
        return Ok(Pattern { facts: Vec::new(), needs });
    };
    let operations =
        kernel.operations().filter(|operation| !operation.control && operation.op != Op::Copy).collect_vec();
    let mut tried: Vec<(Id, &str)> = Vec::new();
    let mut cases = Vec::new();
    // Each substitute that also hangs the compiler would cost a time limit.
    if !failure.symptom.hangs_compiler() {
        for operation in &operations {
            for (family, edit) in substitutes(kernel, spelling, operation) {
                if let Some(case) =
                    edited(kernel, spelling, [&edit]).and_then(|kernel| failure.case.with_kernel(kernel))
                {
                    tried.push((operation.id, family));
                    cases.push(case);
                }
            }
        }
    }
    let recurrences = failure.recurrences(&tester.seeking(&failure.symptom), spelling, cases, None)?;
    let facts = failure.facts();
    let is_of_tail = facts.contains(&Fact::TailMask);
    let has_telling_fact = facts.iter().any(|fact| !matches!(fact, Fact::Loop | Fact::TailMask | Fact::VectorLiveOut));
    let need = |operation: &Operation| {
        let own = kernel.family_of(operation);
        let outcomes = tried.iter().zip(&recurrences).filter(|((site, _), _)| *site == operation.id);
        let serving =
            outcomes.clone().filter(|(_, failure)| failure.is_some()).map(|((_, family), _)| *family).collect_vec();
        // Under a tail mask the facts say what an operation is for, and any that is not rare can be that.
        let any_will_do = match is_of_tail {
            true => has_telling_fact || 4 * serving.len() > outcomes.count() || plainness(own) < 2,
            false => 5 * serving.len() > 4 * outcomes.count(),
        };
        (any_will_do, serving.into_iter().chain([own]).map(str::to_owned).sorted().collect_vec())
    };
    let mut needs = operations
        .iter()
        .filter(|operation| !operation.op.only_moves_data() && kernel.family_of(operation) != "convert")
        .map(|operation| need(operation))
        .filter(|(any_will_do, _)| !any_will_do)
        .collect_vec();
    // A pattern with nothing in it that a case can lose would claim every failure.
    if needs.is_empty() && failure.case.program.traits().facts.iter().all(|(_, site)| site.is_none()) {
        needs.extend(operations.iter().map(|operation| need(operation)));
    }
    Ok(Pattern { facts, needs: needs.into_iter().map(|(_, families)| families).sorted().dedup().collect() })
}

/// `case` without one of the things that `pattern` needs, chosen by `salt`; `None` if nothing can be taken out.
///
/// A second bug in the case survives unless it needs that same thing, and another case will lose another.
pub fn neutralised(case: &Case, spelling: &Spelling, pattern: &Pattern, salt: usize) -> Option<Case> {
    let options = pattern.sites(&case.program.traits());
    let sites = options.get(salt.checked_rem(options.len())?)?;
    case.with_program(match &case.program {
        Program::Kernel(kernel) => Program::Kernel(without(kernel, spelling, sites)?),
        Program::Call(call) => Program::Call(super::calls::without(call, sites)),
    })
}

fn without(kernel: &Kernel, spelling: &Spelling, sites: &[Id]) -> Option<Kernel> {
    let assignments = kernel.assignment_counts();
    let edits = walk(&kernel.body).filter(|statement| sites.contains(&statement.id())).map(|statement| match statement
        .target()
    {
        Some(target) if assignments[target.0] == 1 => KernelEdit::Forget(statement.id()),
        _ => KernelEdit::Remove(statement.id()),
    });
    edited(kernel, spelling, &edits.collect_vec())
}

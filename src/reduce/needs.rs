//! Learns what a reduced failure needs, and takes that out of other cases.

use itertools::Itertools;

use super::{
    Failure,
    edit::{Edit, edited},
    rules::{as_intrinsic, plainness},
};
use crate::{
    case::{Case, Comparison, Fact, Id, Intrinsic, Kernel, Op, Operation, Role, Spelling, Traits, arithmetic, walk},
    finding::Pattern,
    oracle::{Bench, BenchError, Kind},
};

/// How many other families are tried in the place of one operation.
const SUBSTITUTES: usize = 40;

/// Operations of other families that could stand in for `operation`, with those families.
fn substitutes(kernel: &Kernel, spelling: &Spelling, operation: &Operation) -> Vec<(&'static str, Edit)> {
    let Operation { id, op, operands, .. } = operation;
    let element = operands.first().map(|first| kernel.type_of(first).element());
    let rows = element.into_iter().flat_map(arithmetic::for_element);
    let ops: Vec<_> = match op {
        Op::Arithmetic(_) => {
            rows.filter(|row| row.arity <= operands.len()).map(|row| (Op::Arithmetic(row), row.arity)).collect()
        }
        Op::Reduce(_) => rows.filter(|row| row.reduction.is_some()).map(|row| (Op::Reduce(row), 1)).collect(),
        Op::Compare(_) => Comparison::all(element.is_some_and(|element| element.is_float()))
            .map(|comparison| (Op::Compare(comparison), 2))
            .collect(),
        Op::Intrinsic(own) => {
            let form = |row: &Intrinsic| {
                (
                    row.result,
                    row.class,
                    [Role::Predicate, Role::Inactive].map(|role| row.slots.iter().any(|slot| slot.role == role)),
                )
            };
            let alike = spelling.intrinsics().filter(|other| other.family != own.family && form(other) == form(own));
            let edits = alike.filter_map(|other| Some((other.family, as_intrinsic(operation, kernel, other)?)));
            return edits.unique_by(|(family, _)| *family).take(SUBSTITUTES).collect();
        }
        _ => Vec::new(),
    };
    let others = ops.into_iter().filter(|(other, _)| other.family() != op.family());
    others
        .filter_map(|(other, arity)| Some((other.family()?, Edit::Replace(*id, other, operands[..arity].into()))))
        .collect()
}

/// The pattern of a reduced failure: its facts, and the families of those operations that few others can replace.
pub fn pattern(bench: &Bench, spelling: &Spelling, failure: &Failure) -> Result<Pattern, BenchError> {
    // When only irregular loop control fails, the body is beside the point.
    if let Some(irregularity) = failure.irregularity() {
        return Ok(Pattern { facts: vec![Fact::TailMask, irregularity], needs: Vec::new() });
    }
    let kernel = &failure.case.kernel;
    let traits = Traits::of(kernel);
    let mut tried: Vec<(Id, &str)> = Vec::new();
    let mut cases = Vec::new();
    // Each substitute that also hangs the compiler would cost a time limit.
    if failure.symptom.kind != Kind::Hang || failure.symptom.call.is_some() {
        for operation in kernel.operations().filter(|operation| !operation.control) {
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
    let recurrences = failure.recurrences(bench, spelling, cases, false)?;
    let needs = traits.families.iter().filter_map(|&(own, id)| {
        let outcomes = tried.iter().zip(&recurrences).filter(|((site, _), _)| *site == id);
        let serving =
            outcomes.clone().filter(|(_, failure)| failure.is_some()).map(|((_, family), _)| *family).collect_vec();
        let any_will_do = !serving.is_empty() && (3 * serving.len() > outcomes.count() || plainness(own) < 2);
        (!any_will_do).then(|| serving.into_iter().chain([own]).map(str::to_owned).sorted().collect_vec())
    });
    Ok(Pattern { facts: failure.facts(), needs: needs.sorted().dedup().collect() })
}

/// `case` without one of the things that `pattern` needs, chosen by `salt`; `None` if nothing can be taken out.
///
/// A second bug in the case survives unless it needs that same thing, and another case will lose another.
pub fn neutralised(case: &Case, spelling: &Spelling, pattern: &Pattern, salt: usize) -> Option<Case> {
    let options = pattern.sites(&Traits::of(&case.kernel));
    let sites = options.get(salt.checked_rem(options.len())?)?;
    let assignments = case.kernel.assignment_counts();
    let edits = walk(&case.kernel.body).filter(|statement| sites.contains(&statement.id())).map(|statement| {
        match statement.target() {
            Some(target) if assignments[target.0] == 1 => Edit::Forget(statement.id()),
            _ => Edit::Remove(statement.id()),
        }
    });
    case.with_kernel(edited(&case.kernel, spelling, &edits.collect_vec())?)
}

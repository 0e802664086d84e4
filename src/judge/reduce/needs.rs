//! Learns what a reduced failure needs, and takes that out of other cases.

use itertools::Itertools;

use super::{
    FailingCase,
    edit::{KernelEdit, edited},
    failure::Search,
    rules::{as_intrinsic, plainness},
};
use crate::{
    judge::{JudgeError, Tester},
    program::{
        Case, Fact, Pattern, Program, Spelling,
        call::Call,
        kernel::{Comparison, Id, Intrinsic, Kernel, Op, OperandRole, Operation, Statement, arithmetic, walk},
    },
};

/// The most families of intrinsics that are tried in the place of one operation.
const SUBSTITUTES: usize = 40;

/// The edits that replace `operation` with an operation of another family, each with that family's name.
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
            let has_role = |row: &Intrinsic, role| row.slots.iter().any(|slot| slot.role == role);
            let form = |row: &Intrinsic| {
                (row.result, row.class, has_role(row, OperandRole::Predicate), has_role(row, OperandRole::Inactive))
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

/// What trying substitutes has shown about one operation of a reduced case.
struct Need {
    /// The failure does not depend on which operation this is, so the pattern can leave it out.
    any_will_do: bool,
    /// The operation's own family, and those of the substitutes with which the case still fails.
    families: Vec<String>,
}

/// The pattern of a reduced failure: its facts, and the families of those operations that few others can replace.
pub fn pattern(tester: &Tester, spelling: &Spelling, failure: &FailingCase) -> Result<Pattern, JudgeError> {
    // If only an irregular input fails, the bug is in the loop's control, and the body does not matter.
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
    let variants = failure.same_failure_in(&tester.seeking(&failure.symptom), spelling, cases, Search::All)?;
    let facts = failure.facts();
    let is_of_tail = facts.contains(&Fact::TailMask);
    let has_telling_fact = facts.iter().any(|fact| !matches!(fact, Fact::Loop | Fact::TailMask | Fact::VectorLiveOut));
    let need = |operation: &Operation| {
        let own = kernel.family_of(operation);
        let outcomes = tried.iter().zip(&variants).filter(|((site, _), _)| *site == operation.id);
        let serving =
            outcomes.clone().filter(|(_, failure)| failure.is_some()).map(|((_, family), _)| *family).collect_vec();
        let tried_count = outcomes.count();
        let any_will_do = if is_of_tail {
            // Under a tail mask the facts already say what an operation is for. The operation itself is needed only if
            // they say little, it is not a plain one, and at most a quarter of its substitutes fail too.
            has_telling_fact || 4 * serving.len() > tried_count || plainness(own) < 2
        } else {
            // The operation is not needed if over four fifths of its substitutes fail too.
            5 * serving.len() > 4 * tried_count
        };
        Need { any_will_do, families: serving.into_iter().chain([own]).map(str::to_owned).sorted().collect() }
    };
    let mut needs = operations
        .iter()
        .filter(|operation| !operation.op.only_moves_data() && kernel.family_of(operation) != "convert")
        .map(|operation| need(operation))
        .filter(|need| !need.any_will_do)
        .collect_vec();
    // A pattern must have something that can be taken out of a case, or it would match every failure.
    if needs.is_empty() && failure.case.program.traits().facts.iter().all(|(_, site)| site.is_none()) {
        needs.extend(operations.iter().map(|operation| need(operation)));
    }
    Ok(Pattern { facts, needs: needs.into_iter().map(|need| need.families).sorted().dedup().collect() })
}

/// Takes out of `case` one of the things that `pattern` needs. `salt` chooses which. Returns `None` if nothing can be
/// taken out.
///
/// A second bug in the case survives unless it needs the same thing. Other cases get other salts, so such a bug can
/// survive in one of them.
pub fn without_one_need(case: &Case, spelling: &Spelling, pattern: &Pattern, salt: usize) -> Option<Case> {
    let options = pattern.sites(&case.program.traits());
    let sites = options.get(salt.checked_rem(options.len())?)?;
    case.with_program(match &case.program {
        Program::Kernel(kernel) => Program::Kernel(without(kernel, spelling, sites)?),
        Program::Call(call) => Program::Call(super::calls::without(call, sites)),
    })
}

/// The kernel without the statements at `sites`. A value that only such a statement gave becomes a parameter.
fn without(kernel: &Kernel, spelling: &Spelling, sites: &[Id]) -> Option<Kernel> {
    let assignments = kernel.assignment_counts();
    let edit_for = |statement: &Statement| match statement.target() {
        Some(target) if assignments[target.0] == 1 => KernelEdit::Forget(statement.id()),
        _ => KernelEdit::Remove(statement.id()),
    };
    let edits = walk(&kernel.body).filter(|statement| sites.contains(&statement.id())).map(edit_for);
    edited(kernel, spelling, &edits.collect_vec())
}

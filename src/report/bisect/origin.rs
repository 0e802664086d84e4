//! Finds the pass that made the faulty instruction, for a bug that no flag cures.

use std::sync::Arc;

use super::{for_llc, inspector};
use crate::{
    finding::Finding,
    judge::{FailureKind, JudgeError, Tester},
    machine::assembly::Listing,
    report::explain::{ExplainError, explain},
    toolchain::{Toolchain, opcode_at},
};

/// Names the pass, but only for a wrong value. In a wrong call or a stray access, the instruction that shows the bug is
/// seldom the wrong one.
pub fn of_culprit(finding: &Finding, tester: &Tester, others: &[Arc<Toolchain>]) -> Result<Option<String>, JudgeError> {
    // Only llc can print opcodes.
    let mut bare = for_llc(finding, tester)?.unwrap_or_else(|| finding.clone());
    bare.compiler.flags = bare.compiler.flags.stopping_after_pass(0);
    let explanation = match explain(&bare, &tester.toolchain, others) {
        Err(ExplainError::Judge(error)) => return Err(error),
        Ok(explanation) if explanation.kind == FailureKind::WrongValue => explanation,
        _ => return Ok(None),
    };
    let bad = &explanation.bad;
    let culprit = explanation.culprit().map(|culprit| (culprit.line.unit, culprit.line.number));
    let index = bad.listing.0.iter().position(|line| Some((line.unit, line.number)) == culprit);
    // The opcodes are comments, so the listing has the same lines with them.
    let texts = bare.compile(&bad.tester.with_flags(bad.tester.flags.showing_opcodes())?)?;
    let texts = texts.unwrap_or_default();
    let listing = Listing::of(&texts, tester.target.syntax());
    let Some(line) = index.and_then(|index| listing.0.get(index)) else { return Ok(None) };
    let Some(opcode) = opcode_at(&texts[line.unit], line.number) else { return Ok(None) };
    Ok(inspector(&bare, &bad.tester).pipeline()?.maker_of(opcode, &line.function))
}

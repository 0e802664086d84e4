//! For a fault that no flag takes away: the pass that made the instruction at fault.

use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::{dumps::Pipeline, for_llc};
use crate::{
    finding::Finding,
    judge::{FailureKind, JudgeError, Tester},
    machine::assembly::{Listing, lines_from},
    report::explain::{ExplainError, explain},
    toolchain::Toolchain,
};

static OPCODE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<MCInst #[0-9]+ (\w+)").expect("the pattern is valid"));

/// Only for a wrong value: in a wrong call or a stray access, the instruction that shows it is seldom the wrong one.
pub fn of_culprit(finding: &Finding, tester: &Tester, others: &[Arc<Toolchain>]) -> Result<Option<String>, JudgeError> {
    // Only llc can print opcodes.
    let mut bare = for_llc(finding, tester)?.unwrap_or_else(|| finding.clone());
    bare.compiler.flags = bare.compiler.flags.with(["-opt-bisect-limit=0".to_owned()]);
    let explanation = match explain(&bare, &tester.toolchain, others) {
        Err(ExplainError::Bench(error)) => return Err(error),
        Ok(explanation) if explanation.kind == FailureKind::WrongValue => explanation,
        _ => return Ok(None),
    };
    let (bad, culprit) = (&explanation.bad, explanation.culprit().map(|it| (it.line.unit, it.line.number)));
    let index = bad.listing.0.iter().position(|line| Some((line.unit, line.number)) == culprit);
    // The opcodes are comments, so the listing has the same lines with them.
    let texts = bare.compile(&bad.tester.with_flags(bad.tester.flags.with(["-asm-show-inst".to_owned()]))?)?;
    let texts = texts.unwrap_or_default();
    let listing = Listing::of(&texts, tester.target.syntax());
    let Some(line) = index.and_then(|index| listing.0.get(index)) else { return Ok(None) };
    // A long instruction has its comment on the next line.
    let mut lines = lines_from(&texts[line.unit], line.number).take(2);
    let Some(opcode) = lines.find_map(|line| OPCODE.captures(line)) else { return Ok(None) };
    Ok(Pipeline::of(&bare, &bad.tester)?.maker_of(&opcode[1], &line.function))
}

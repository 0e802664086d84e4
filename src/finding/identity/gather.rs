//! Asks a compiler for evidence of a finding's cause. It takes a few compilations, once for each finding.

use std::{collections::BTreeSet, sync::Arc};

use super::{flags::flipped_transforms, forms::forms};
use crate::{
    finding::{Evidence, Finding, SpecialValue, corpus::tester_for},
    judge::{JudgeError, Strictness, Tester, first_difference, is_same_failure, judge_calls},
    machine::{Expectation, Outcome, assembly::mnemonic},
    program::Language,
    target::{self, Step},
    toolchain::{Flags, Source, Toolchain},
};

/// A trace is slow, and a reduced case has run all of its code long before this many instructions.
const TRACED_STEPS: u64 = 2000;

/// The special floating-point value that a failing call involves, if any.
pub fn special_value(call: &Expectation, actual: Option<&Outcome>) -> Option<SpecialValue> {
    let difference = actual.and_then(|actual| first_difference(call, actual));
    let is_of_sign = difference.is_some_and(|difference| {
        let element = difference.element;
        let bits = |lane| element.read(difference.expected, lane) | element.read(difference.actual, lane);
        element.is_float() && difference.wrong_lanes().all(|lane| bits(lane) == element.sign_bit())
    });
    if is_of_sign { Some(SpecialValue::SignedZero) } else { call.invocation.has_nan().then_some(SpecialValue::Nan) }
}

/// The evidence in a finding's own files. The stored input is the simplest one that fails, so a NaN in it is likely to
/// be needed.
pub fn without_compiler(finding: &Finding) -> Evidence {
    let call = finding.call.as_ref().filter(|call| !call.expectation.is_of_record());
    let (Some(call), Some(target)) = (call, target::named(&finding.target)) else { return Evidence::default() };
    let module = if finding.language == Language::Ir { finding.source.as_str() } else { "" };
    Evidence {
        value: special_value(&call.expectation, call.actual.as_ref()),
        forms: forms(module, &call.function, target.dialect()),
        ..Evidence::default()
    }
}

/// The mnemonics that the finding's first call runs.
fn executed(finding: &Finding, tester: &Tester, texts: &[String]) -> BTreeSet<String> {
    let mut mnemonics = BTreeSet::new();
    if let Some((function, call)) = finding.calls().first() {
        let mut note = |step: Step| mnemonics.extend(mnemonic(&step.instruction).map(str::to_owned));
        // The trace up to a trap serves as well as a whole one.
        _ = tester.link(texts).evaluator.call(function, &call.invocation, TRACED_STEPS, Some(&mut note));
    }
    mnemonics
}

fn recurs(finding: &Finding, tester: &Tester) -> Result<bool, JudgeError> {
    Ok(is_same_failure(finding, &finding.replay(tester)?, Strictness::SameBuild))
}

/// The flipped transforms that the bug does not need: it recurs without their flags.
fn idle_flags(finding: &Finding, tester: &Tester) -> Result<BTreeSet<String>, JudgeError> {
    let mut idle = BTreeSet::new();
    // With a compiler that hangs, each try would take the whole time limit.
    for transform in flipped_transforms(finding).filter(|_| !finding.hangs_compiler()) {
        let flip = transform.flip(&tester.flags);
        let mut flags = tester.flags.flags.clone();
        let Some(start) = flags.windows(flip.len().max(1)).position(|words| words == flip) else { continue };
        flags.drain(start..start + flip.len());
        if recurs(finding, &tester.with_flags(Flags { flags, ..tester.flags.clone() })?)? {
            idle.insert(transform.name.clone());
        }
    }
    Ok(idle)
}

/// Gathers the evidence for a finding that fails with `tester`. `other_calls` are further inputs of its function, if
/// any are at hand.
pub fn gather(finding: &Finding, tester: &Tester, other_calls: &[Expectation]) -> Result<Evidence, JudgeError> {
    let mut evidence = Evidence { idle_flags: idle_flags(finding, tester)?, ..without_compiler(finding) };
    let Some(call) = finding.call.as_ref().filter(|call| !call.expectation.is_of_record()) else { return Ok(evidence) };
    if finding.language == Language::C {
        let front_end = tester.with_flags(tester.flags.emitting_ir())?;
        let source = Source::Text(&finding.source, finding.language);
        let module = front_end.compile(source, Tester::functions_in(&finding.source))?.unwrap_or_default();
        evidence.forms = forms(&module, &call.function, tester.target.dialect());
    }
    if finding.stops_compiler() {
        return Ok(evidence);
    }
    let Ok(texts) = finding.compile(tester)? else { return Ok(evidence) };

    let mut evaluator = tester.link(&texts).evaluator;
    for other in other_calls {
        if let Some(symptom) = judge_calls(&mut *evaluator, &call.function, [other]).symptom()
            && evidence.value == Some(SpecialValue::Nan)
            && special_value(other, symptom.actual.as_ref()).is_none()
        {
            evidence.value = None;
        }
    }
    evidence.instructions = executed(finding, tester, &texts);
    if let Some(cure) = finding.cure()
        && let Ok(cured) = finding.compile(&tester.flipping([&cure])?)?
    {
        evidence.introduced = &evidence.instructions - &executed(finding, tester, &cured);
    }
    Ok(evidence)
}

/// A stored finding with the evidence and the fault that it lacks. Returns `None` if `toolchain` does not have the bug.
pub fn gather_stored(finding: &Finding, toolchain: &Arc<Toolchain>) -> Result<Option<Finding>, JudgeError> {
    let Ok(tester) = tester_for(finding, toolchain)? else { return Ok(None) };
    // Nothing is learnt by waiting for a compiler that hangs.
    if !finding.hangs_compiler() && !recurs(finding, &tester)? {
        return Ok(None);
    }
    let mut gathered = finding.clone();
    if finding.evidence.is_none() {
        gathered.evidence = Some(gather(finding, &tester, &[])?);
    }
    if finding.fault.is_none() && !finding.hangs_compiler() {
        gathered.note_fault(&finding.locate_fault(&tester, None)?);
    }
    Ok(Some(gathered))
}

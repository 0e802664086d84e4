//! Asks an independent confirmer about a reproducer.

use super::reproducer::{Reproducer, STEP_PATIENCE};
use crate::{
    finding::ENTRY_STEPS,
    judge::{
        FailureKind, Tester,
        emulation::{EmulatorOpinion, FailedCall, OverrulingValues},
    },
    machine::Trap,
    toolchain::emulator::Emulator,
};

/// What confirmed the failure, if anything could; or the emulator's objection.
pub fn confirm(
    emulator: Option<&Emulator>,
    reproducer: &Reproducer,
    tester: &Tester,
) -> Result<Option<String>, String> {
    let symptom = &reproducer.symptom;
    let is_invalid = matches!(symptom.trap, Some(Trap::Invalid(_)));
    let (Some(_), Some(assembly), Some(function), false) =
        (symptom.call, &reproducer.assembly, &reproducer.files.function, is_invalid)
    else {
        let confirmer = match (symptom.kind, &symptom.trap, &reproducer.assembly) {
            (FailureKind::InvalidCode, Some(_), _) => "a rule of the architecture manual",
            (FailureKind::InvalidCode, None, Some(_)) => "the toolchain's assembler",
            (FailureKind::InvalidCode, None, None) => "the machine verifier",
            _ => "a second compilation",
        };
        return Ok(Some(confirmer.to_owned()));
    };
    let evaluated = symptom.trap.as_ref().map(Err).or(symptom.actual.as_ref().map(Ok));
    let (Some(emulator), Some(evaluated)) = (emulator, evaluated) else { return Ok(None) };

    let (call, entry_value) = (&reproducer.trial.call, reproducer.entry.and_then(|entry| entry.actual));
    let failed = FailedCall {
        texts: &assembly.iter().map(String::as_str).collect::<Vec<_>>(),
        function,
        call,
        evaluated,
        is_alike: &|one, other| call.observed(one) == call.observed(other),
        entry_value,
        overruling: OverrulingValues::AnyOther,
    };
    let steps = if entry_value.is_some() { ENTRY_STEPS } else { STEP_PATIENCE * call.steps };
    match failed.ask(emulator, tester, steps) {
        EmulatorOpinion::Confirms(confirmer) => Ok(Some(confirmer)),
        EmulatorOpinion::Overrules(objection) => Err(objection),
        EmulatorOpinion::CannotTell => Ok(None),
    }
}

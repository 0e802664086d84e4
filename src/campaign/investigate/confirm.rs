//! Asks an independent tool whether a reproducer fails as the evaluator says.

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

/// What an independent tool says of a failure.
pub enum Confirmation {
    /// The tool or rule of this name shows the failure too.
    By(String),
    /// No tool was at hand, or it could not tell.
    Unconfirmed,
    /// The emulator contradicts the evaluator, in the way that the text says.
    Overruled(String),
}

/// Code that ran is run again in the emulator. Any other failure is confirmed by the tool or rule that showed it.
pub fn confirm(emulator: Option<&Emulator>, reproducer: &Reproducer, tester: &Tester) -> Confirmation {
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
        return Confirmation::By(confirmer.to_owned());
    };
    let evaluated = symptom.trap.as_ref().map(Err).or(symptom.actual.as_ref().map(Ok));
    let (Some(emulator), Some(evaluated)) = (emulator, evaluated) else { return Confirmation::Unconfirmed };

    let call = &reproducer.trial.call;
    let entry_value = reproducer.entry.and_then(|entry| entry.actual);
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
        EmulatorOpinion::Confirms(confirmer) => Confirmation::By(confirmer),
        EmulatorOpinion::Overrules(objection) => Confirmation::Overruled(objection),
        EmulatorOpinion::CannotTell => Confirmation::Unconfirmed,
    }
}

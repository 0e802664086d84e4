//! Asks an independent confirmer about a reproducer.

use std::{mem::discriminant, sync::atomic::AtomicBool};

use super::reproducer::{Reproducer, STEP_PATIENCE};
use crate::{
    finding::ENTRY_STEPS,
    judge::FailureKind,
    machine::{Guard, Invocation, Trap},
    program::emit::ENTRY,
    toolchain::emulator::Emulator,
};

/// What confirmed the failure, if anything could; or the emulator's objection.
///
/// An emulator overrules the evaluator only by computing something else from the same code and state. It may well run
/// code that is invalid, and its guard pages see less than the evaluator's bounds.
pub fn confirm(
    emulator: Option<&Emulator>,
    reproducer: &Reproducer,
    cancel: &AtomicBool,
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
    let Some(emulator) = emulator else { return Ok(None) };

    let mut invocation = reproducer.trial.call.invocation.clone();
    if matches!(symptom.trap, Some(Trap::OutOfBounds { near: Some((_, ..0)), .. })) {
        invocation.guard = Guard::Before;
    }
    let entry = Invocation::entry(invocation.vector_bits, 0);
    let actual = reproducer.entry.and_then(|entry| entry.actual);
    let steps = if actual.is_some() { ENTRY_STEPS } else { STEP_PATIENCE * reproducer.trial.call.steps };
    let calls = [(function.as_str(), &invocation), (ENTRY, &entry)];
    let texts: Vec<_> = assembly.iter().map(String::as_str).collect();
    let Ok(outcomes) = emulator.run(&texts, &calls[..1 + usize::from(actual.is_some())], steps, cancel) else {
        return Ok(None);
    };
    let name = emulator.name();
    let entry_agrees =
        outcomes.get(1).is_none_or(|outcome| outcome.as_ref().ok().map(|outcome| outcome.checksum()) == actual);
    let call = &reproducer.trial.call;
    let observed = |outcome| call.observed(outcome);
    match (&outcomes[0], &symptom.trap) {
        (Err(Trap::Unsupported(_)), _) => Ok(None),
        (Ok(outcome), None) if Some(observed(outcome)) == symptom.actual.as_ref().map(observed) && entry_agrees => {
            Ok(Some(name))
        }
        (Err(Trap::OutOfBounds { .. }), Some(Trap::OutOfBounds { .. })) => {
            Ok(Some(format!("{name}, with a guard page")))
        }
        // To an emulator, a jump to what is not code is a stray access.
        (Err(Trap::OutOfBounds { .. }), Some(Trap::Fault(_))) => Ok(Some(name)),
        (Err(seen), Some(trap)) if discriminant(seen) == discriminant(trap) => Ok(Some(name)),
        // A call that reads the wrong place may get an address of code or data, and those are not the evaluator's.
        (Ok(outcome), None) if call.is_of_record() && *observed(outcome) != call.expected => {
            Ok(Some(format!("{name}, with other wrong bytes")))
        }
        (Ok(_), None | Some(Trap::Clobber(_))) | (Err(_), None) => {
            Err(format!("{name} disagrees with the evaluator, which is a fault of lanefuzz"))
        }
        _ => Ok(None),
    }
}

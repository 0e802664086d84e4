//! The three answers to "is this code right?", and which of them a compiler's refusal or an evaluator's stop is.

use super::{Distinctness, FailureKind, Message, Symptom};
use crate::{
    machine::{BrokenRule, Stop, Trap},
    toolchain::{Refusal, RefusalKind, without_numbers},
};

#[derive(Clone, Debug)]
pub enum Verdict {
    Pass,
    /// Neither a pass nor a finding. The text is what the evaluator or the compiler could not handle.
    Unsupported(String),
    Fail(Box<Symptom>),
}

impl From<Symptom> for Verdict {
    fn from(symptom: Symptom) -> Self {
        Self::Fail(Box::new(symptom))
    }
}

impl Verdict {
    pub fn symptom(&self) -> Option<&Symptom> {
        match self {
            Self::Fail(symptom) => Some(symptom),
            _ => None,
        }
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Pass)
    }

    pub fn of_refusal(refusal: &Refusal) -> Self {
        let kind = match refusal.kind {
            RefusalKind::Crash => FailureKind::Crash,
            RefusalKind::Hang => FailureKind::Hang,
            RefusalKind::Verifier => FailureKind::InvalidCode,
            RefusalKind::Unsupported | RefusalKind::Rejected => {
                return Self::Unsupported(format!("the compiler refuses it: {}", refusal.signature));
            }
        };
        let signature = if refusal.is_specific { Distinctness::Specific } else { Distinctness::Vague };
        Symptom {
            site: refusal.site,
            ..Symptom::new(kind, refusal.message.clone(), signature(refusal.signature.clone()))
        }
        .into()
    }

    pub(crate) fn of_stop(stop: Stop, call: Option<usize>) -> Self {
        let (kind, signature) = match &stop.trap {
            Trap::Unsupported(what) => return Self::Unsupported(what.to_string()),
            Trap::OutOfBounds { .. } => (FailureKind::OutOfBounds, Distinctness::Behaviour),
            Trap::StepLimit => (FailureKind::Hang, Distinctness::Behaviour),
            Trap::Clobber(register) => (FailureKind::Clobber, Distinctness::Vague(without_numbers(register))),
            Trap::Fault(fault) => (FailureKind::InvalidCode, Distinctness::Vague(without_numbers(fault))),
            Trap::Invalid(BrokenRule { text, mnemonic: None }) => {
                (FailureKind::InvalidCode, Distinctness::Specific(text.to_string()))
            }
            Trap::Invalid(BrokenRule { text, mnemonic: Some(mnemonic) }) => {
                (FailureKind::InvalidCode, Distinctness::Specific(format!("{mnemonic}: {text}")))
            }
        };
        let symptom = Symptom::new(kind, Message::of_stop(&stop), signature);
        Symptom { call, trap: Some(stop.trap), ..symptom }.into()
    }
}

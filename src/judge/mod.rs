//! From what the compiler and its code did, to a verdict.

pub mod assembler;
mod batch;
mod blame;
mod calls;
mod loaded;
mod misplaced;
mod other_build;
pub mod reduce;
mod split;
mod tester;

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

pub use self::{
    batch::{BatchSources, FailedCompilation, JudgedCase},
    blame::{Blame, blame},
    calls::OtherSideBuild,
    loaded::Loaded,
    other_build::{OtherBuild, OtherVerdict},
    split::{CompiledPart, HANG_PATIENCE},
    tester::{JudgeError, Tester},
};
use crate::{
    machine::{BrokenRule, Element, Expectation, Outcome, Stop, Trap},
    program::call::Pairing,
    target::Evaluator,
    toolchain::{Refusal, RefusalKind, without_numbers},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    WrongValue,
    OutOfBounds,
    Abi,
    Clobber,
    InvalidCode,
    Crash,
    Hang,
}

impl fmt::Display for FailureKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Pass,
    /// Neither a pass nor a finding. The text is what the evaluator or the compiler could not handle.
    Unsupported(String),
    Fail(Box<Symptom>),
}

#[derive(Clone, Debug)]
pub struct Symptom {
    pub kind: FailureKind,
    pub message: String,
    pub signature: Distinctness,
    /// Where in the compiler it died. This holds for one build of the compiler only.
    pub site: Option<u64>,
    /// The call that went wrong; `None` if no code ran.
    pub call: Option<usize>,
    /// What that call left behind, if it returned.
    pub actual: Option<Outcome>,
    /// What stopped it, if it did not.
    pub trap: Option<Trap>,
    /// Who made the sides of the call that went wrong.
    pub pairing: Pairing,
    /// A pairing with our model in which it goes wrong, if there is one.
    pub departure: Option<Pairing>,
    /// The wrong lanes are right if the results that hardware only estimates are one ulp higher or lower.
    pub rests_on_estimate: bool,
    /// The compilation of a batch that showed it, and its function's position there.
    pub seen_in: Option<(Arc<FailedCompilation>, usize)>,
}

/// How much a symptom itself says about its cause.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Distinctness {
    /// Nothing: one bug may give a wrong value, a stray access or an endless loop, as the input has it.
    #[default]
    Behaviour,
    /// Different bugs may share it, as they may a pass that died.
    Vague(String),
    /// It names one check or rule.
    Specific(String),
}

impl Symptom {
    pub fn new(kind: FailureKind, message: String, signature: Distinctness) -> Self {
        Self {
            kind,
            message,
            signature,
            site: None,
            call: None,
            actual: None,
            trap: None,
            pairing: Pairing::Compiled,
            departure: None,
            rests_on_estimate: false,
            seen_in: None,
        }
    }

    pub fn hangs_compiler(&self) -> bool {
        self.kind == FailureKind::Hang && self.call.is_none()
    }

    /// Whether another toolchain's `verdict` on the same source is this failure. It may word its messages differently.
    pub fn is_like(&self, verdict: &Verdict) -> bool {
        verdict.symptom().is_some_and(|other| match (&self.signature, &other.signature) {
            (Distinctness::Behaviour, Distinctness::Behaviour) => true,
            (Distinctness::Behaviour, _) | (_, Distinctness::Behaviour) => false,
            _ => self.kind == other.kind,
        })
    }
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

    pub fn of_stop(stop: Stop, call: Option<usize>) -> Self {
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
        let symptom = Symptom::new(kind, stop.to_string(), signature);
        Symptom { call, trap: Some(stop.trap), ..symptom }.into()
    }
}

/// Runs `function` on each call, up to the first that goes wrong.
pub fn judge_calls<'a>(
    evaluator: &mut dyn Evaluator,
    function: &str,
    calls: impl IntoIterator<Item = &'a Expectation>,
) -> Verdict {
    for (position, call) in calls.into_iter().enumerate() {
        match evaluator.call(function, &call.invocation, call.steps, None) {
            // A call that loses a register may fail in any way, depending on what the register held.
            Err(stop @ Stop { trap: Trap::Fault(_) | Trap::Clobber(_), .. }) if call.is_of_record() => {
                let kind = if matches!(stop.trap, Trap::Fault(_)) { FailureKind::Abi } else { FailureKind::Clobber };
                let symptom = Symptom::new(kind, stop.to_string(), Distinctness::Behaviour);
                return Symptom { call: Some(position), trap: Some(stop.trap), ..symptom }.into();
            }
            Err(stop) => return Verdict::of_stop(stop, Some(position)),
            Ok(actual) if first_difference(call, &call.observed(&actual)).is_some() => {
                let symptom = Symptom::new(
                    FailureKind::WrongValue,
                    "the result differs from the expected one".to_owned(),
                    Distinctness::Behaviour,
                );
                let rests_on_estimate = rests_on_estimate(evaluator, function, call, &actual);
                return Symptom { call: Some(position), actual: Some(actual), rests_on_estimate, ..symptom }.into();
            }
            Ok(_) => {}
        }
    }
    Verdict::Pass
}

fn rests_on_estimate(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation, exact: &Outcome) -> bool {
    let wrong_lanes = |outcome: &Outcome| {
        first_difference(call, &call.observed(outcome)).map_or(Vec::new(), |it| it.wrong_lanes().collect())
    };
    let mut wrong = wrong_lanes(exact);
    for ulps in [1, -1] {
        if evaluator.skew_estimates(ulps)
            && let Ok(outcome) = evaluator.call(function, &call.invocation, call.steps, None)
        {
            let still = wrong_lanes(&outcome);
            wrong.retain(|lane| still.contains(lane));
        }
    }
    evaluator.skew_estimates(0) && wrong.is_empty()
}

/// The lanes of the result, or of a buffer, as expected and as found.
pub struct Difference<'a> {
    /// `None` for the result.
    pub buffer: Option<usize>,
    pub element: Element,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl Difference<'_> {
    /// Any NaN equals any NaN.
    pub fn wrong_lanes(&self) -> impl Iterator<Item = usize> {
        let element = self.element;
        let pairs = element.lanes(self.expected).zip(element.lanes(self.actual)).enumerate();
        pairs.filter(move |&(_, (a, b))| a != b && !(element.is_nan(a) && element.is_nan(b))).map(|(lane, _)| lane)
    }
}

pub fn first_difference<'a>(call: &'a Expectation, actual: &'a Outcome) -> Option<Difference<'a>> {
    let result = call.invocation.result.map(|ty| Difference {
        buffer: None,
        element: ty.element(),
        expected: &call.expected.result,
        actual: &actual.result,
    });
    let buffers = call.expected.buffers.iter().zip(&actual.buffers).enumerate().map(|(buffer, (expected, actual))| {
        Difference { buffer: Some(buffer), element: expected.element, expected: &expected.bytes, actual: &actual.bytes }
    });
    result.into_iter().chain(buffers).find(|part| part.expected != part.actual && part.wrong_lanes().next().is_some())
}

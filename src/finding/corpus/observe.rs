//! What one toolchain makes of one stored finding.

use std::{sync::Arc, time::Duration};

use crate::{
    finding::{Checksum, Finding, Seen},
    judge::{
        Distinctness, FailureKey, FailureKind, JudgeError, Strictness, Symptom, Tester, Verdict, entry::EntryCall,
        is_same_failure,
    },
    program::emit::ENTRY,
    target,
    toolchain::{
        Refusal, RefusalKind, Source, Toolchain, ToolchainError, is_unknown_intrinsic, says_back_end_is_absent,
        stock_release,
    },
};

/// The extra time that a compiler gets before an unexpected hang is believed.
const PATIENCE: Duration = Duration::from_secs(10);

/// A compiler that is known to hang gets the time limit for a module of this many functions.
const KNOWN_HANG_FUNCTIONS: u32 = 20;

/// The result of one finding on one toolchain.
#[derive(Clone, Debug)]
pub enum Observation {
    Passes,
    /// The failure, in full and in the short form that a record stores.
    Fails(Box<Symptom>, Seen),
    /// The compiler refuses the flags or the source, usually because it is older than they are.
    Refused(String),
    /// The installation lacks the program or the back end, which says nothing about its release.
    Absent(String),
    NotJudged(String),
}

impl Observation {
    /// The result to record, or `None` if the observation says nothing about the compiler.
    pub(crate) fn seen(&self) -> Option<Seen> {
        match self {
            Self::Passes => Some(Seen::Pass),
            Self::Fails(_, seen) => Some(seen.clone()),
            Self::Refused(_) => Some(Seen::NotApplicable),
            Self::Absent(_) | Self::NotJudged(_) => None,
        }
    }

    /// The message for the user. It is empty for a pass.
    pub(crate) fn message(&self) -> &str {
        match self {
            Self::Passes => "",
            Self::Fails(symptom, _) => &symptom.message.text,
            Self::Refused(reason) | Self::Absent(reason) | Self::NotJudged(reason) => reason,
        }
    }

    pub(crate) fn passes(&self) -> bool {
        matches!(self, Self::Passes)
    }

    /// The failure, if it is the finding's as far as another build can show that.
    pub fn symptom_of(&self, finding: &Finding) -> Option<&Symptom> {
        let Self::Fails(symptom, _) = self else { return None };
        is_same_failure(finding, &**symptom, Strictness::OtherBuild).then_some(symptom)
    }
}

/// A toolchain set up as the finding's compiler was, or why it cannot be.
pub fn tester_for(finding: &Finding, toolchain: &Arc<Toolchain>) -> Result<Result<Tester, Observation>, JudgeError> {
    let Some(target) = target::named(&finding.target) else {
        return Ok(Err(Observation::NotJudged(format!("this lanefuzz has no target {}", finding.target))));
    };
    if let Err(hazard) = finding.check_safety() {
        return Ok(Err(Observation::NotJudged(hazard.to_string())));
    }
    match Tester::new(target, toolchain, finding.compiler.flags.clone(), finding.language) {
        Ok(tester) => Ok(Ok(tester)),
        Err(JudgeError::Toolchain(error @ ToolchainError::Lacks(_))) => Ok(Err(Observation::Absent(error.to_string()))),
        Err(JudgeError::Refused { message, .. }) if says_back_end_is_absent(&message) => {
            Ok(Err(Observation::Absent(message)))
        }
        Err(JudgeError::Refused { message, .. }) => Ok(Err(Observation::Refused(message))),
        Err(error) => Err(error),
    }
}

/// Compiles a finding. A compiler that is known to hang on it gets a short time, since each replay waits that long; any
/// other that seems to hang gets a second, long try.
fn compile(finding: &Finding, tester: &Tester) -> Result<Result<Vec<String>, Refusal>, JudgeError> {
    let is_hang = |refusal: &Refusal| refusal.kind == RefusalKind::Hang;
    let on_record = stock_release(&tester.build.version).and_then(|major| finding.known_releases().0.remove(&major));
    if matches!(on_record, Some(Seen::Fails { kind: FailureKind::Hang, .. }))
        && let Err(refusal) = tester.compile(Source::Text(&finding.source, finding.language), KNOWN_HANG_FUNCTIONS)?
        && is_hang(&refusal)
    {
        return Ok(Err(refusal));
    }
    let compiled = finding.compile(tester)?;
    if compiled.as_ref().is_err_and(is_hang) && !finding.hangs_compiler() {
        finding.compile(&tester.patient(PATIENCE))
    } else {
        Ok(compiled)
    }
}

/// Compiles and runs `finding` with `tester`.
pub fn observe(finding: &Finding, tester: &Tester) -> Result<Observation, JudgeError> {
    let compiled = match compile(finding, tester) {
        Err(JudgeError::Unsafe(hazard)) => return Ok(Observation::NotJudged(hazard.to_string())),
        compiled => compiled?,
    };
    let verdict = match &compiled {
        Ok(texts) => finding.judge(tester, texts)?,
        Err(refusal) if matches!(refusal.kind, RefusalKind::Rejected | RefusalKind::Unsupported) => {
            return Ok(Observation::Refused(refusal.message.clone()));
        }
        Err(refusal) => Verdict::of_refusal(refusal),
    };
    Ok(match verdict {
        Verdict::Pass => Observation::Passes,
        Verdict::Unsupported(what) if is_unknown_intrinsic(&what) => Observation::Refused(format!("it lacks {what}")),
        Verdict::Unsupported(what) => Observation::NotJudged(format!("the evaluator lacks {what}")),
        Verdict::Fail(symptom) => {
            let detail = match (&symptom.signature, &compiled) {
                (Distinctness::Behaviour, Ok(texts)) if symptom.trap.is_none() => {
                    steady_result(finding, tester, texts).map(|value| value.to_string())
                }
                _ => FailureKey::from(&*symptom).words_on_record(),
            };
            let seen = Seen::Fails { kind: symptom.kind, detail };
            Observation::Fails(symptom, seen)
        }
    })
}

impl Finding {
    /// The detail of its symptom on the compiler that it was found on, as far as its record tells.
    pub(super) fn detail_as_found(&self) -> Option<String> {
        let value = self.actual.filter(|&actual| Some(actual) != self.expected).map(|actual| actual.to_string());
        FailureKey::from(self).words_on_record().or(value)
    }
}

/// The wrong value that the entry point returns. It is `None` if the value depends on garbage, because any change in
/// register allocation would then change it.
fn steady_result(finding: &Finding, tester: &Tester, texts: &[String]) -> Option<Checksum> {
    let (_, entry) = finding.calls().pop().filter(|(function, _)| *function == ENTRY)?;
    let call = EntryCall {
        function: ENTRY,
        vector_bits: entry.invocation.vector_bits,
        steps: entry.steps,
        lane: entry.lane.or(Some(0)),
    };
    let mut evaluator = tester.link(texts).evaluator;
    let values = call.run(&mut *evaluator, None).ok()?;
    let value = Checksum(*values.first()?);
    (Some(value) != finding.expected && call.is_steady(&mut *evaluator, &values)).then_some(value)
}

/// [`tester_for`] and [`observe`] in one.
pub fn observe_on(finding: &Finding, toolchain: &Arc<Toolchain>) -> Result<Observation, JudgeError> {
    tester_for(finding, toolchain)?.map_or_else(Ok, |tester| observe(finding, &tester))
}

/// The toolchain whose program the finding's command names, if that is still there and may be run.
pub fn recorded_toolchain(finding: &Finding) -> Option<Toolchain> {
    Toolchain::recorded(finding.compiler.program(), stock_release(&finding.compiler.version))
}

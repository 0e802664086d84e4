//! Where in the compiler a finding's fault is, and which releases have that fault.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Finding, Releases, Seen};
use crate::{
    judge::{FailingSource, Fault, JudgeError, Stage, Symptom, Tester, Verdict},
    program::Language,
    toolchain::{Pass, Version},
};

/// A longer list of suspects would tell a reader nothing.
const SUSPECTS_SHOWN: usize = 3;

/// What a finding keeps of a [`Fault`], beside the name of the pass.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FaultRecord {
    pub stage: Stage,
    /// If no pass is named, those that are most likely to have the fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<String>,
    /// What the pass changed. See [`Fault::changes`].
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub changes: BTreeSet<String>,
    /// The operations in the IR that it was given.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub operations: BTreeSet<String>,
    /// For the releases that pass the source, what they make of the IR that the faulty stage was given.
    #[serde(skip_serializing_if = "Releases::is_empty")]
    pub releases: Releases,
}

impl Finding {
    /// Looks for the pass at fault. `good` is another build that passes the finding, best one of the same major version.
    pub fn locate_fault(&self, tester: &Tester, good: Option<&Tester>) -> Result<Fault, JudgeError> {
        // One call is followed through the passes: the stored one, unless only the entry shows the failure.
        let is_in_entry = self.call.is_some() && self.expected.is_some() && !self.stops_compiler();
        if is_in_entry && self.without_entry().replay(tester)?.is_pass() {
            return Self { call: None, ..self.clone() }.follow_call(tester, good, None);
        }
        self.without_entry().follow_call(tester, good, None)
    }

    /// As much of [`Finding::locate_fault`] as a run pays for, which leaves out the search among the passes of the back
    /// end. The finding's stored call has just shown `symptom`.
    pub(crate) fn locate_seen_fault(&self, tester: &Tester, symptom: &Symptom) -> Result<Fault, JudgeError> {
        if self.language != Language::C && !self.stops_compiler() {
            return Ok(Fault::in_stage(Stage::BackEnd));
        }
        self.without_entry().follow_call(tester, None, symptom.call.map(|_| symptom))
    }

    /// The finding with only its stored call to judge it by, if it has one.
    fn without_entry(&self) -> Self {
        Self { expected: self.expected.filter(|_| self.call.is_none()), ..self.clone() }
    }

    fn follow_call(&self, tester: &Tester, good: Option<&Tester>, seen: Option<&Symptom>) -> Result<Fault, JudgeError> {
        let attempt = |tester: &Tester, text: &str| {
            let finding = Self { source: text.to_owned(), language: tester.language, ..self.clone() };
            match finding.compile(tester) {
                Ok(Ok(texts)) => Ok(Ok(finding.judge(tester, &texts)?)),
                Ok(Err(refusal)) => Ok(Err(refusal)),
                Err(JudgeError::Unsafe(hazard)) => Ok(Ok(Verdict::Unsupported(hazard.to_string()))),
                Err(error) => Err(error),
            }
        };
        let calls = self.calls();
        let major = |tester: &Tester| Version::of(&tester.build.version).major;
        let is_twin = |good: &&Tester| major(good) == major(tester);
        let source = FailingSource {
            tester,
            text: &self.source,
            attempt: &attempt,
            call: calls.first().map(|(function, call)| (*function, call)),
            cure: self.off_flags.as_deref(),
            twin: good.filter(is_twin),
            other_release: good.filter(|good| !is_twin(good)),
            seen,
            stops_at_back_end: seen.is_some(),
            has_second_source: self.other_side.as_ref().is_some_and(|other| !other.is_assembled),
        };
        source.locate_fault()
    }

    /// Keeps what a search for the fault has shown, in place of what an earlier one did.
    pub(crate) fn note_fault(&mut self, fault: &Fault) {
        let suspects = fault.suspects.iter().map(Pass::to_string).collect();
        self.pass = fault.name();
        let (changes, operations) = (fault.changes.clone(), fault.operations.clone());
        self.fault =
            Some(FaultRecord { stage: fault.stage, suspects, changes, operations, releases: Releases::default() });
    }

    /// The pass at fault, or else as much as is known of where it is.
    pub(crate) fn place_of_fault(&self) -> Option<String> {
        self.pass.clone().or_else(|| match self.fault.as_ref()? {
            FaultRecord { stage: Stage::Unknown, .. } => None,
            FaultRecord { stage, suspects, .. } if !(1..=SUSPECTS_SHOWN).contains(&suspects.len()) => {
                Some(stage.to_string())
            }
            FaultRecord { stage, suspects, .. } => Some(format!("{stage}, perhaps {}", suspects.iter().join(" or "))),
        })
    }

    /// The release that brought the fault, if the one before it is known to lack it.
    ///
    /// An older release may pass a source in C only because its optimiser hands on other IR. So it counts only if it
    /// also passes the IR that the faulty stage was given.
    pub fn since(&self) -> Option<u32> {
        let mut releases = self.known_releases();
        let fault = self.fault.as_ref();
        if self.language != Language::C || fault.is_some_and(|fault| fault.stage == Stage::FrontEnd) {
            return releases.since();
        }
        let on_ir = &fault?.releases.0;
        releases
            .0
            .extend(on_ir.iter().filter(|(_, seen)| seen.is_failure()).map(|(major, seen)| (*major, seen.clone())));
        let since = releases.since()?;
        let (before, _) = releases.nearest(since - 1)?;
        (on_ir.get(&before) == Some(&Seen::Pass)).then_some(since)
    }
}

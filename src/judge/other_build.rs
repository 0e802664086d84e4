//! A second compiler, whose verdict on a failing case says whether the failure is an old one.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::{JudgeError, Strictness, Symptom, Tester, Verdict, is_same_failure};
use crate::{
    program::Language,
    support::process::ProcessError,
    toolchain::{Flags, Toolchain},
};

/// The baseline of a run, or a compiler in which a stored finding was found.
pub struct OtherBuild {
    pub version: String,
    /// `None` if the compiler is gone, and only its verdicts on some cases are remembered.
    toolchain: Option<Arc<Toolchain>>,
    /// Whether the user named it with `--baseline`, so that a run cannot do without it.
    is_baseline: bool,
    /// The testers made so far, so that each set of flags is probed once.
    testers: Mutex<HashMap<(Flags, Language), BuildReply<Tester>>>,
}

/// What another build makes of a failing case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OtherVerdict {
    Passes,
    FailsAlike,
    /// It cannot compile or run the case, or fails in quite another way.
    CannotTell(String),
}

/// What came of asking another build something.
#[derive(Clone)]
pub enum BuildReply<T> {
    Answered(T),
    /// The build could not be asked, for this reason. That does not end the run.
    Unable(String),
}

impl OtherVerdict {
    pub fn of(symptom: &Symptom, verdict: Verdict) -> Self {
        match verdict {
            verdict if is_same_failure(symptom, &verdict, Strictness::OtherBuild) => Self::FailsAlike,
            Verdict::Pass => Self::Passes,
            Verdict::Unsupported(reason) => Self::CannotTell(reason),
            Verdict::Fail(other) => Self::CannotTell(other.message.text),
        }
    }
}

impl OtherBuild {
    pub(crate) fn baseline(toolchain: &Arc<Toolchain>) -> Self {
        Self { is_baseline: true, ..Self::new(toolchain) }
    }

    pub fn new(toolchain: &Arc<Toolchain>) -> Self {
        Self { toolchain: Some(toolchain.clone()), ..Self::gone(toolchain.version()) }
    }

    /// A compiler that is not installed any more.
    pub(crate) fn gone(version: &str) -> Self {
        Self { version: version.to_owned(), toolchain: None, is_baseline: false, testers: Mutex::default() }
    }

    pub fn toolchain(&self) -> Option<&Arc<Toolchain>> {
        self.toolchain.as_ref()
    }

    pub(crate) fn is_baseline(&self) -> bool {
        self.is_baseline
    }

    /// What `question` gets from this compiler when it is set up as `model` is, or why it cannot be asked.
    pub(crate) fn ask<T>(
        &self,
        model: &Tester,
        question: impl FnOnce(&Tester) -> Result<T, JudgeError>,
    ) -> Result<BuildReply<T>, JudgeError> {
        match self.tester(model) {
            Ok(BuildReply::Answered(tester)) => {
                self.excuse(question(&tester.with_other_side(model.other_side.clone())))
            }
            Ok(BuildReply::Unable(reason)) => Ok(BuildReply::Unable(reason)),
            Err(error) => self.excuse(Err(error)),
        }
    }

    /// Turns an error into [`BuildReply::Unable`], unless this is the baseline or the run was cancelled. A compiler that
    /// the user did not name may break or go away without ending the run.
    pub(crate) fn excuse<T>(&self, answer: Result<T, JudgeError>) -> Result<BuildReply<T>, JudgeError> {
        match answer {
            Err(error) if !self.is_baseline && !matches!(error.process_error(), Some(ProcessError::Cancelled)) => {
                Ok(BuildReply::Unable(error.to_string()))
            }
            answer => answer.map(BuildReply::Answered),
        }
    }

    fn tester(&self, model: &Tester) -> Result<BuildReply<Tester>, JudgeError> {
        let Some(toolchain) = &self.toolchain else { return Ok(BuildReply::Unable("that build is gone".to_owned())) };
        let testers = || self.testers.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let key = (model.flags.clone(), model.language);
        if let Some(tester) = testers().get(&key) {
            return Ok(tester.clone());
        }
        let tester = match Tester::new(model.target, toolchain, model.flags.clone(), model.language) {
            Err(error) if error.process_error().is_some() => return Err(error),
            Err(error) => BuildReply::Unable(error.to_string()),
            Ok(tester) => BuildReply::Answered(tester),
        };
        Ok(testers().entry(key).or_insert(tester).clone())
    }
}

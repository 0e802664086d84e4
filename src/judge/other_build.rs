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
    /// `None` for one that is gone, of which only its verdicts on some cases are remembered.
    toolchain: Option<Arc<Toolchain>>,
    /// The user named it, so a run cannot do without it.
    is_baseline: bool,
    /// Each set of flags is tried once. The text is why the compiler cannot take them.
    testers: Mutex<HashMap<(Flags, Language), Result<Tester, String>>>,
}

/// What another build makes of a failing case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OtherVerdict {
    Passes,
    FailsAlike,
    /// It cannot compile or run the case, or fails in quite another way.
    CannotTell(String),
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
    pub fn baseline(toolchain: &Arc<Toolchain>) -> Self {
        Self { is_baseline: true, ..Self::new(toolchain) }
    }

    pub fn new(toolchain: &Arc<Toolchain>) -> Self {
        Self { toolchain: Some(toolchain.clone()), ..Self::gone(toolchain.version()) }
    }

    pub fn gone(version: &str) -> Self {
        Self { version: version.to_owned(), toolchain: None, is_baseline: false, testers: Mutex::default() }
    }

    pub fn toolchain(&self) -> Option<&Arc<Toolchain>> {
        self.toolchain.as_ref()
    }

    pub fn is_baseline(&self) -> bool {
        self.is_baseline
    }

    /// What `question` gets from this compiler when it is set up as `model` is, or why it cannot be asked.
    pub fn ask<T>(
        &self,
        model: &Tester,
        question: impl FnOnce(&Tester) -> Result<T, JudgeError>,
    ) -> Result<Result<T, String>, JudgeError> {
        let answer = self.tester(model).and_then(|tester| match tester {
            Ok(tester) => question(&tester.with_other_side(model.other_side.clone())).map(Ok),
            Err(reason) => Ok(Err(reason)),
        });
        self.excuse(answer)
    }

    /// A compiler that nobody asked for may break or go away without ending the run.
    pub fn excuse<T>(&self, answer: Result<Result<T, String>, JudgeError>) -> Result<Result<T, String>, JudgeError> {
        match answer {
            Err(error) if !self.is_baseline && !matches!(error.process_error(), Some(ProcessError::Cancelled)) => {
                Ok(Err(error.to_string()))
            }
            answer => answer,
        }
    }

    fn tester(&self, model: &Tester) -> Result<Result<Tester, String>, JudgeError> {
        let Some(toolchain) = &self.toolchain else { return Ok(Err("that build is gone".to_owned())) };
        let testers = || self.testers.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let key = (model.flags.clone(), model.language);
        if let Some(tester) = testers().get(&key) {
            return Ok(tester.clone());
        }
        let tester = match Tester::new(model.target, toolchain, model.flags.clone(), model.language) {
            Err(error) if error.process_error().is_some() => return Err(error),
            tester => tester.map_err(|error| error.to_string()),
        };
        Ok(testers().entry(key).or_insert(tester).clone())
    }
}

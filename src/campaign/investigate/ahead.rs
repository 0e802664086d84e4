//! Lets a worker that would be idle investigate a failure before the collector comes to it.
//!
//! An investigation depends only on the failure and the compiler, so it does not matter who makes it. The collector still
//! decides, in the order of the batches, which failures are new. Work on one that turns out to be known is thrown away.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Conclusion, Investigator};
use crate::{
    campaign::{batch::BatchFailures, plan::CpuCompiler},
    judge::{JudgeError, Tester, reduce::FailingCase},
    support::process::CpuSeconds,
};

/// A failure that the collector is likely to investigate.
pub struct EarlyInvestigation {
    /// The position of its profile in the plan.
    pub profile: usize,
    pub compiler: Arc<CpuCompiler>,
    pub tester: Tester,
    failure: FailingCase,
    /// It is locked while a worker investigates, so that the collector waits for that worker.
    progress: Mutex<Progress>,
}

enum Progress {
    Waiting,
    /// With the CPU-seconds that it took.
    Done(Conclusion, f64),
    /// The collector has come to it, or a worker has met an error, which the collector will meet too.
    Closed,
}

impl EarlyInvestigation {
    /// For the simplest of `failures`, which the collector starts with.
    pub fn of(failures: &BatchFailures) -> Option<Arc<Self>> {
        let (_, failure) = failures.failures.last()?;
        let BatchFailures { profile, compiler, tester, .. } = failures;
        let progress = Mutex::new(Progress::Waiting);
        Some(Arc::new(Self {
            profile: *profile,
            compiler: compiler.clone(),
            tester: tester.clone(),
            failure: failure.clone(),
            progress,
        }))
    }

    pub fn run(&self, investigator: Investigator) {
        if let Ok(mut progress) = self.progress.try_lock()
            && matches!(*progress, Progress::Waiting)
        {
            let start = CpuSeconds::of_thread();
            *progress = match investigator.investigate(self.failure.clone()) {
                Ok(conclusion) => Progress::Done(conclusion, CpuSeconds::of_thread() - start),
                Err(_) => Progress::Closed,
            };
        }
    }

    /// What a worker has concluded, if `failure` is still the one that it was given.
    fn take(&self, failure: &FailingCase) -> Option<(Conclusion, f64)> {
        let verdicts =
            |it: &FailingCase| it.other_verdicts.iter().map(|(build, _)| Arc::as_ptr(build)).collect::<Vec<_>>();
        if failure.case.program != self.failure.case.program || verdicts(failure) != verdicts(&self.failure) {
            return None;
        }
        let mut progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        match std::mem::replace(&mut *progress, Progress::Closed) {
            Progress::Done(conclusion, seconds) => Some((conclusion, seconds)),
            Progress::Waiting | Progress::Closed => None,
        }
    }
}

impl Investigator<'_> {
    /// As [`Investigator::investigate`], unless that was done `early`. Also returns the CPU-seconds of that other thread.
    pub fn investigate_once(
        &self,
        failure: &FailingCase,
        early: Option<&EarlyInvestigation>,
    ) -> Result<(Conclusion, f64), JudgeError> {
        match early.and_then(|early| early.take(failure)) {
            Some(done) => Ok(done),
            None => Ok((self.investigate(failure.clone())?, 0.0)),
        }
    }
}

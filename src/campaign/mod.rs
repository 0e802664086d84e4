//! A fuzzing run: batches of cases through the compiler and the oracles, and findings into a folder.

mod collector;
mod confirm;
pub mod crosscheck;
mod engine;
mod folder_memory;
mod investigate;
mod known;
mod module_failure;
mod other_builds;
mod plan;
mod recall;
mod reproducer;
mod retrial;
mod run_findings;
mod schedule;
mod sift;
mod signs;
mod stored;
mod summary;
mod tally;
mod work;
mod workers;

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use thiserror::Error;

use self::{collector::Collector, folder_memory::FolderMemory};
pub use self::{
    engine::{Arguments, Engine, EngineOptions, FuzzerInput, InputOutcome, Task},
    plan::{Choices, Plan},
    run_findings::MetFinding,
    schedule::{Batch, Shard, batches},
    stored::{ReductionResult, reduce_stored},
    summary::{PROGRESS_INTERVAL, Summary},
    tally::{Share, Tally},
    work::{BatchResult, Policy},
};
use crate::{
    finding::{Finding, Store, StoreError},
    judge::JudgeError,
    profile::Profile,
    support::process::ProcessError,
    toolchain::Toolchain,
};

pub struct Options {
    pub seed: u64,
    /// The run ends after this many cases over all shards, this much time, or this many distinct findings.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    /// Of the whole process, with its compilers and emulators.
    pub cpu_time: Option<Duration>,
    pub stop_after: Option<usize>,
    pub jobs: usize,
    pub shard: Shard,
    pub policy: Policy,
    pub choices: Choices,
    pub out: PathBuf,
}

/// Hears of a run as it goes, from several threads.
pub trait Observer: Sync {
    /// Something was left out or could not be read.
    fn note(&self, _note: &str) {}
    fn progress(&self, _tally: &Tally) {}
    fn met(&self, _met: &MetFinding) {}
}

/// Hears nothing.
impl Observer for () {}

#[derive(Debug, Error)]
pub enum CampaignError {
    #[error("cannot run profile {profile}: {reason}")]
    CannotRun { profile: String, reason: String },
    #[error("unknown transform `{name}`; these profiles have {known}")]
    UnknownTransform { name: String, known: String },
    #[error("none of these profiles' targets has {0}-bit vectors")]
    VectorLength(u32),
    #[error("the input is a case of the profile {0}, which is not among those in use")]
    OtherProfile(String),
    #[error("{cause}\nthis finding could not be stored:\n{}", finding.source)]
    Unstored { finding: Box<Finding>, cause: StoreError },
    #[error(transparent)]
    Bench(#[from] JudgeError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl CampaignError {
    pub fn is_cancellation(&self) -> bool {
        matches!(self, Self::Bench(error) if matches!(error.process_error(), Some(ProcessError::Cancelled)))
    }
}

/// Fuzzes until a limit of `options` is reached or the toolchain's `cancel` is set, and leaves that set. A `baseline`
/// should share it.
pub fn run(
    profiles: Vec<Profile>,
    toolchain: &Arc<Toolchain>,
    baseline: Option<&Arc<Toolchain>>,
    options: &Options,
    observer: &dyn Observer,
) -> Result<Summary, CampaignError> {
    let started = Instant::now();
    let prepare = || {
        let plan = Plan::new(profiles, toolchain, baseline, &options.choices)?;
        let store = Store::open(&options.out)?;
        for other in baseline.into_iter().chain(&options.choices.other_side) {
            other.identify().map_err(JudgeError::from)?;
        }
        let collector = Collector::open(&plan, store.clone(), options.policy, options.jobs, observer)?;
        Ok::<_, CampaignError>((FolderMemory(store).claim(options.seed, options.shard)?, plan, collector))
    };
    let ((earlier, seed), plan, collector) = match prepare() {
        Err(error) if error.is_cancellation() => {
            return Ok(Summary { elapsed: started.elapsed(), ..Summary::default() });
        }
        prepared => prepared?,
    };
    if earlier > 0 {
        observer.note(&format!("this folder has had seed {} before, so the run goes on with new cases", options.seed));
    }
    let (collector, error) = workers::run(&plan, options, seed, collector, started, observer);
    Ok(collector.close(started, error))
}

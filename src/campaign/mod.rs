//! A fuzzing run: it judges batches of generated cases, and stores each new bug as a finding in a folder.
//!
//! [`run`] takes these steps:
//!
//! 1. `plan` fits the profiles to the toolchain, and leaves out the CPUs and transforms that it lacks.
//! 2. `folder` finds out which of the stored findings the toolchain has. These are the run's first known bugs.
//! 3. `workers` runs batches in parallel. `batch` decides what each batch holds, and generates and judges its cases.
//! 4. `known` tells the hits of known bugs from new failures, and steers later batches around those bugs.
//! 5. `collector` takes in the finished batches in order, and has `investigate` make a finding of each new failure.
//! 6. `tally` has the counts, and `summary` words them for a person.
//!
//! Two other drivers use the same parts. `engine` lets a fuzzing engine such as libFuzzer choose the cases, and
//! [`crosscheck`] compares the evaluators with an independent emulator.
//!
//! The results of a run do not depend on the number of workers. They do depend on what the folder holds, and on where a
//! time limit cuts the run off. One finding is not promised to be one bug: when in doubt, a failure is stored as new.

mod batch;
mod collector;
pub(crate) mod crosscheck;
mod engine;
mod folder;
mod investigate;
mod known;
mod plan;
mod summary;
mod tally;
mod workers;

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use thiserror::Error;

pub(crate) use self::investigate::stored::{ReductionResult, reduce_stored};
pub use self::{
    batch::{
        BatchResult, Policy,
        schedule::{Batch, Shard, batches},
    },
    engine::{Arguments, Engine, EngineOptions, FuzzerInput, Task},
    folder::MetFinding,
    plan::{Choices, Plan},
    summary::{PROGRESS_INTERVAL, Summary},
    tally::{Share, Tally},
};
use self::{collector::Collector, folder::memory::FolderMemory};
use crate::{
    finding::{Finding, Store, StoreError},
    judge::JudgeError,
    profile::Profile,
    support::process::ProcessError,
    toolchain::Toolchain,
};

/// The settings of a run. The run ends at the first of its limits that is reached.
pub struct Options {
    pub seed: u64,
    /// The limit on cases, counted over all shards.
    pub cases: Option<u64>,
    /// The limit on wall-clock time.
    pub time: Option<Duration>,
    /// The limit on the CPU time of the whole process, with its compilers and emulators.
    pub cpu_time: Option<Duration>,
    /// The limit on distinct findings that need attention.
    pub stop_after: Option<usize>,
    /// The number of worker threads.
    pub jobs: usize,
    pub shard: Shard,
    pub policy: Policy,
    pub choices: Choices,
    /// The findings folder.
    pub out: PathBuf,
}

/// Receives news of a run while it is under way. Its methods are called from several threads.
pub trait Observer: Sync {
    /// Reports that something was left out or could not be read.
    fn note(&self, _note: &str) {}
    fn progress(&self, _tally: &Tally) {}
    /// Reports a finding that is new, or a stored one that the run has met for the first time.
    fn met(&self, _met: &MetFinding) {}
}

/// The observer that ignores everything.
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

/// Fuzzes until a limit of `options` is reached or the toolchain's `cancel` flag is set.
///
/// The flag is left set when the run ends. A `baseline` should share the same flag.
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
    let (claimed, plan, collector) = match prepare() {
        Err(error) if error.is_cancellation() => {
            return Ok(Summary { elapsed: started.elapsed(), ..Summary::default() });
        }
        prepared => prepared?,
    };
    if claimed.earlier_runs > 0 {
        observer.note(&format!("this folder has had seed {} before, so the run goes on with new cases", options.seed));
    }
    let (collector, error) = workers::run(&plan, options, claimed.seed, collector, started, observer);
    Ok(collector.close(started, error))
}

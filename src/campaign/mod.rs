//! A fuzzing run: batches of cases through the compiler and the oracles, and findings into a folder.

mod confirm;
mod investigate;
mod known;
mod ledger;
mod plan;
mod reproducer;
mod schedule;
mod single;
mod stored;
mod tally;
mod work;
mod workers;

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use thiserror::Error;

use self::ledger::Ledger;
pub use self::{
    ledger::Met,
    plan::{Choices, Plan},
    schedule::{Batch, Shard, batches},
    single::Single,
    stored::{Reduction, reduce_stored},
    tally::Tally,
    work::{Policy, Worked},
};
use crate::{
    finding::{Store, StoreError},
    oracle::BenchError,
    profile::Profile,
    toolchain::{ProcessError, Toolchain},
};

pub struct Options {
    pub seed: u64,
    /// The run ends after this many cases over all shards, this much time, or this many distinct findings.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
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
    fn met(&self, _met: &Met) {}
}

pub struct Summary {
    pub tally: Tally,
    pub findings: Vec<Met>,
    /// What ended the run early. The findings until then are stored all the same.
    pub error: Option<CampaignError>,
}

#[derive(Debug, Error)]
pub enum CampaignError {
    #[error("cannot run profile {profile}: {reason}")]
    CannotRun { profile: String, reason: String },
    #[error("unknown transform `{name}`; these profiles have {known}")]
    UnknownTransform { name: String, known: String },
    #[error("none of these profiles' targets has {0}-bit vectors")]
    VectorLength(u32),
    #[error(transparent)]
    Bench(#[from] BenchError),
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
    let mut plan = Plan::new(profiles, toolchain, baseline, &options.choices)?;
    let mut notes = std::mem::take(&mut plan.notes);
    let ledger = Ledger::open(&plan, Store::open(&options.out)?, options.policy, &mut notes)?;
    notes.iter().for_each(|note| observer.note(note));
    let (mut ledger, error) = workers::run(&plan, options, ledger, &toolchain.cancel, started, observer);
    let error = error.or(ledger.save_hits().err());
    Ok(Summary { tally: ledger.tally, findings: ledger.met, error })
}

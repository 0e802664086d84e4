//! Judges again, on a rebuilt compiler, some cases that the previous build passed.
//!
//! The previous build is gone, so it cannot be asked whether a failure is one of its bugs. But a case that it passed
//! and that the new build fails shows a new bug, however much it resembles an old one. A folder remembers such cases by
//! their seeds.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    campaign::{
        batch::{BatchResult, Policy, schedule::Batch},
        known::KnownBugs,
        plan::{Plan, RunnableProfile},
    },
    judge::{JudgeError, OtherBuild},
    program::{emit::SourceModule, generate},
};

/// How many batches of each profile are remembered.
const SAMPLES_PER_PROFILE: usize = 4;

/// The cases of one batch that a build has passed.
#[derive(Clone, Serialize, Deserialize)]
pub struct PassedCases {
    profile: String,
    seed: u64,
    /// The numbers of the cases among the batch's candidates, in order.
    passed: Vec<u16>,
    /// A hash of the cases' source and flags. It shows when a changed profile or another version of lanefuzz makes
    /// other cases from the seed.
    digest: u64,
}

/// The last other build that was fuzzed in the folder.
#[derive(Clone)]
pub struct EarlierBuild {
    pub build: Arc<OtherBuild>,
    /// The remembered batches on which the present build has not been tried.
    pub samples: Vec<PassedCases>,
}

/// What a worker does next.
pub enum Job {
    /// A batch of the schedule. If `is_sampled`, its passing cases are remembered.
    New {
        batch: Batch,
        is_sampled: bool,
    },
    Retrial {
        batch: Batch,
        sample: PassedCases,
        build: Arc<OtherBuild>,
    },
}

impl PassedCases {
    pub(crate) fn is_of_same_batch(&self, other: &Self) -> bool {
        (&self.profile, self.seed) == (&other.profile, other.seed)
    }

    /// The samples that are worth remembering: the first few of each profile, with no batch twice.
    pub(crate) fn to_keep(samples: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut kept: Vec<Self> = Vec::new();
        for sample in samples {
            let of_profile = kept.iter().filter(|other| other.profile == sample.profile).collect_vec();
            if of_profile.len() < SAMPLES_PER_PROFILE && !of_profile.iter().any(|other| other.is_of_same_batch(&sample))
            {
                kept.push(sample);
            }
        }
        kept
    }

    fn of(runnable: &RunnableProfile, batch: &Batch, passed: Vec<u16>) -> Result<Self, JudgeError> {
        let (compiler, tester) = runnable.tester(batch)?;
        let programs = candidates(batch, &passed)
            .map(|bytes| generate::program(&bytes, &compiler.spelling, runnable.profile.programs).0)
            .collect_vec();
        let modules = SourceModule::of(&compiler.spelling, &programs.iter().collect_vec());
        let flip = batch.transform(&runnable.profile).map(|transform| &runnable.profile.transforms[transform].flags);
        let text = format!("{:?} {flip:?} {}", tester.flags, modules.iter().map(|module| &module.text).format(""));
        Ok(Self { profile: runnable.profile.name.clone(), seed: batch.seed, passed, digest: xxh3_64(text.as_bytes()) })
    }
}

fn candidates(batch: &Batch, numbers: &[u16]) -> impl Iterator<Item = Vec<u8>> {
    numbers.iter().map(|&number| batch.candidate(number.into()))
}

/// The jobs of a run: each of `batches`, with one retrial before it until no retrial is left.
pub fn jobs(
    plan: &Plan,
    batches: impl Iterator<Item = Batch> + Send + 'static,
    earlier: Option<EarlierBuild>,
) -> Box<dyn Iterator<Item = Job> + Send> {
    let retrials = earlier.into_iter().flat_map(|EarlierBuild { build, samples }| {
        samples.into_iter().filter_map(move |sample| {
            let profile = plan.runnable_profiles.iter().position(|runnable| runnable.profile.name == sample.profile)?;
            let batch = Batch { size: sample.passed.len(), ..Batch::single(profile, sample.seed) };
            Some(Job::Retrial { batch, sample, build: build.clone() })
        })
    });
    let mut retrials = retrials.collect_vec().into_iter();
    let mut made = vec![0; plan.runnable_profiles.len()];
    Box::new(batches.flat_map(move |batch| {
        made[batch.profile] += 1;
        let new = Job::New { batch, is_sampled: made[batch.profile] <= SAMPLES_PER_PROFILE };
        retrials.next().into_iter().chain([new])
    }))
}

impl Job {
    pub fn work(self, plan: &Plan, known_bugs: &KnownBugs, policy: Policy) -> Result<BatchResult, JudgeError> {
        match self {
            Self::New { batch, is_sampled } => {
                let runnable = &plan.runnable_profiles[batch.profile];
                let mut result = runnable.work(&batch, batch.candidates(), known_bugs, policy, None)?;
                let passed = result.passed.iter().filter_map(|&number| u16::try_from(number).ok());
                if is_sampled {
                    result.sample = Some(PassedCases::of(runnable, &batch, passed.collect())?);
                }
                Ok(result)
            }
            Self::Retrial { batch, sample, build } => {
                let runnable = &plan.runnable_profiles[batch.profile];
                if PassedCases::of(runnable, &batch, sample.passed.clone())?.digest != sample.digest {
                    return Ok(BatchResult::default());
                }
                let cases = candidates(&batch, &sample.passed);
                let policy = Policy { steering: false, ..policy };
                let mut result = runnable.work(&batch, cases, known_bugs, policy, Some(&build))?;
                let passed = result.passed.iter().map(|&position| sample.passed[position]).collect();
                result.sample = Some(PassedCases::of(runnable, &batch, passed)?);
                result.tally = result.tally.as_retrial();
                Ok(result)
            }
        }
    }
}

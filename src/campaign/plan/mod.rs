//! Fits profiles to a toolchain, before a run starts.
//!
//! 1. `choices` narrows the profiles to what the user asked for.
//! 2. `probe` compiles small programs, to learn which CPUs, transforms and intrinsics the toolchain has.
//!
//! A profile loses the optional CPUs and transforms that the toolchain lacks, and cannot run if it lacks a required
//! one.

mod choices;
mod probe;

use std::sync::Arc;

use itertools::Itertools;

pub use self::choices::Choices;
use self::probe::{ProbeError, Prober};
use super::CampaignError;
use crate::{
    judge::{OtherBuild, Tester},
    profile::Profile,
    program::Spelling,
    toolchain::Toolchain,
};

/// A profile that the toolchain can run.
pub struct RunnableProfile {
    pub profile: Profile,
    /// A compiler for each of the profile's CPUs. A CPU that was left out has the compiler of the first usable one.
    pub compilers: Vec<Arc<CpuCompiler>>,
    pub baseline: Option<Arc<OtherBuild>>,
}

/// A compiler set up for one CPU.
pub struct CpuCompiler {
    pub tester: Tester,
    pub spelling: Spelling,
}

/// The profiles of a run, fitted to its toolchain.
pub struct Plan {
    pub toolchain: Arc<Toolchain>,
    pub baseline: Option<Arc<OtherBuild>>,
    pub runnable_profiles: Vec<RunnableProfile>,
    /// Notes for the user on what was left out, and why.
    pub notes: Vec<String>,
}

impl Plan {
    /// Probes the toolchain for each profile. A profile that cannot run is skipped with a note. It is an error if the
    /// user named that profile, or if none is left.
    pub fn new(
        profiles: Vec<Profile>,
        toolchain: &Arc<Toolchain>,
        baseline: Option<&Arc<Toolchain>>,
        choices: &Choices,
    ) -> Result<Self, CampaignError> {
        let baseline = baseline.map(|baseline| Arc::new(OtherBuild::baseline(baseline)));
        let mut prober = Prober::new(toolchain, baseline.clone(), choices);
        let mut runnable_profiles = Vec::new();
        let mut first_refusal = None;
        for profile in choices.narrow(profiles)? {
            let name = profile.name.clone();
            let named = profile.named;
            match prober.fit(profile) {
                Ok(runnable) => runnable_profiles.push(runnable),
                Err(ProbeError::Fatal(error)) => return Err(error.into()),
                Err(ProbeError::Unsuitable(reason)) if named => {
                    return Err(CampaignError::CannotRun { profile: name, reason: reason.full });
                }
                Err(ProbeError::Unsuitable(reason)) => {
                    prober.notes.push(format!("skipping profile {name}: {}", reason.brief));
                    first_refusal.get_or_insert(CampaignError::CannotRun { profile: name, reason: reason.full });
                }
            }
        }
        match first_refusal {
            Some(error) if runnable_profiles.is_empty() => Err(error),
            _ => {
                let notes = prober.notes.into_iter().unique().collect();
                Ok(Self { toolchain: toolchain.clone(), baseline, runnable_profiles, notes })
            }
        }
    }

    pub fn profiles(&self) -> Vec<&Profile> {
        self.runnable_profiles.iter().map(|runnable| &runnable.profile).collect()
    }
}

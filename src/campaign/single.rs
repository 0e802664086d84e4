//! Judges cases one at a time, for a fuzzing engine that brings its own bytes.

use std::{
    env,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Batch, Choices, Met, Plan, Policy,
    ledger::{Ledger, Listener},
};
use crate::{case::mix, finding::Store, profile::Profile, toolchain::Toolchain};

/// The engine decides what to try next.
const POLICY: Policy = Policy { steering: false, reduce: true };

pub struct Single {
    plan: Plan,
    ledger: Ledger,
}

struct Announcer<F>(F);

impl<F: Fn(&Met)> Listener for Announcer<F> {
    fn met(&self, met: &Met) {
        self.0(met);
    }

    fn goes_on(&self, _: usize) -> bool {
        true
    }
}

impl Single {
    /// Also returns notes on what was left out.
    pub fn new(
        profiles: Vec<Profile>,
        toolchain: Toolchain,
        out: &Path,
    ) -> Result<(Self, Vec<String>), super::CampaignError> {
        let mut plan = Plan::new(profiles, &Arc::new(toolchain), None, &Choices::default())?;
        let mut notes = std::mem::take(&mut plan.notes);
        Ok((Self { ledger: Ledger::open(&plan, Store::open(out)?, POLICY, &mut notes)?, plan }, notes))
    }

    /// Set up by `LANEFUZZ_TOOLCHAIN`, `LANEFUZZ_PROFILE` (else `profiles`) and `LANEFUZZ_OUT` (else `findings`).
    pub fn from_environment(profiles: &[&str]) -> Result<(Self, Vec<String>), Box<dyn std::error::Error>> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let names = variable("LANEFUZZ_PROFILE")
            .map_or_else(|| profiles.iter().map(PathBuf::from).collect(), |name| vec![name]);
        let mut profiles = Profile::select(&names)?;
        // Of several, a toolchain need run only one: an llc alone still takes IR.
        profiles.iter_mut().for_each(|profile| profile.named &= names.len() == 1);
        let toolchain = Toolchain::find(variable("LANEFUZZ_TOOLCHAIN").as_deref())?;
        Ok(Self::new(profiles, toolchain, &variable("LANEFUZZ_OUT").unwrap_or_else(|| "findings".into()))?)
    }

    /// Compiles and judges the case for `bytes`, whose first two choose its profile, CPU, level and transform. A new
    /// failure is reduced and stored, and `announce` hears of each finding once.
    pub fn judge(&mut self, bytes: &[u8], announce: impl Fn(&Met)) -> Result<(), super::CampaignError> {
        let Some((&[profile, settings], program)) = bytes.split_first_chunk() else { return Ok(()) };
        let batch = Batch {
            profile: usize::from(profile) % self.plan.setups.len(),
            first: 0,
            size: 1,
            seed: mix(settings.into(), profile.into()),
        };
        // An engine starts with a few bytes, which alone would give the plainest program every time.
        let completed = batch
            .candidates()
            .take(1)
            .map(|rest| program.iter().chain(rest.iter().skip(program.len())).copied().collect());
        let worked = self.plan.setups[batch.profile].work(&batch, completed, &self.ledger.knowledge, POLICY)?;
        self.ledger.take_in(&self.plan, worked, self.ledger.knowledge.0.len(), &Announcer(announce))?;
        self.ledger.save_hits()
    }
}

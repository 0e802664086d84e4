//! Which cases a run makes. A batch depends only on the seed, the profiles and its number, so it is the same in
//! however many workers or shards.

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::{
    profile::Profile,
    program::generate::{self, ProgramKind},
    support::hash::mix,
};

/// The first batch of the heaviest profile; those of the others are in proportion. They are small so that the first
/// findings come at once and steer the rest.
const FIRST_SIZE: u64 = 96;
/// One batch in this many is also held to the machine verifier, which makes a compilation half as slow again.
const VERIFIED_SHARE: u64 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// Its position among the run's profiles.
    pub profile: usize,
    /// The number of its first case in the run.
    pub first: u64,
    pub size: usize,
    /// Decides its cases, CPU, level and transform.
    pub seed: u64,
}

/// One of `count` disjoint shares of the batches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

/// The batches of a run of `cases` cases in all, or of an endless one.
pub fn batches(
    profiles: &[&Profile],
    seed: u64,
    cases: Option<u64>,
    shard: Shard,
) -> impl Iterator<Item = Batch> + Send + use<> {
    let seeds: Vec<_> =
        profiles.iter().map(|profile| profile.name.bytes().fold(seed, |seed, byte| mix(seed, byte.into()))).collect();
    let weights: Vec<_> = profiles.iter().map(|profile| u64::from(profile.weight)).collect();
    let sizes: Vec<_> = profiles.iter().map(|profile| u64::from(profile.batch_size)).collect();
    let mut made = vec![0; profiles.len()];
    let mut next = 0;
    let all = std::iter::from_fn(move || {
        // The profile that is furthest behind its share; the heavier of two that are level.
        let profile = (0..made.len())
            .min_by(|&a, &b| (made[a] * weights[b]).cmp(&(made[b] * weights[a])).then(weights[b].cmp(&weights[a])))?;
        let (first, first_size) = (next, (FIRST_SIZE * weights[profile]).div_ceil(*weights.iter().max()?));
        let size = if made[profile] == 0 { first_size.min(sizes[profile]) } else { sizes[profile] };
        let size = size.min(cases.unwrap_or(u64::MAX) - first);
        next += size;
        made[profile] += 1;
        (size > 0).then(|| Batch { profile, first, size: size as usize, seed: mix(seeds[profile], made[profile]) })
    });
    all.skip(shard.index).step_by(shard.count)
}

/// All that a batch's seed decides about how it is compiled: CPU, level, transform, other side and verifier.
pub type Settings = (usize, Option<String>, Option<usize>, Option<(Option<String>, bool)>, bool);

impl Batch {
    /// Of one case, outside any schedule.
    pub fn single(profile: usize, seed: u64) -> Self {
        Self { profile, first: 0, size: 1, seed }
    }

    pub fn settings(&self, profile: &Profile) -> Settings {
        let other_side = (profile.programs == ProgramKind::Calls).then(|| self.other_side(profile));
        (
            self.cpu(profile),
            self.level(profile).map(str::to_owned),
            self.transform(profile),
            other_side,
            self.is_verified(),
        )
    }

    fn roll(&self, purpose: u64) -> u64 {
        mix(!self.seed, purpose)
    }

    fn weighted(&self, purpose: u64, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let mut rest = self.roll(purpose).checked_rem(weights.clone().map(u64::from).sum())?;
        weights.map(u64::from).position(|weight| rest.checked_sub(weight).map(|left| rest = left).is_none())
    }

    pub fn cpu(&self, profile: &Profile) -> usize {
        self.weighted(0, profile.cpus.iter().map(|cpu| cpu.weight)).unwrap_or(0)
    }

    pub fn level<'a>(&self, profile: &'a Profile) -> Option<&'a str> {
        self.weighted(1, profile.levels.iter().map(|_| 1)).map(|level| profile.levels[level].as_str())
    }

    pub fn transform(&self, profile: &Profile) -> Option<usize> {
        let is_flipped = self.roll(7) % 100 < profile.flipped_percent.into();
        self.weighted(2, profile.transforms.iter().map(|transform| transform.weight)).filter(|_| is_flipped)
    }

    /// For calls: the level of one side if it has its own, as in a third of the batches, and whether that is the caller.
    pub fn other_side(&self, profile: &Profile) -> (Option<String>, bool) {
        let others: Vec<_> =
            profile.levels.iter().filter(|level| Some(level.as_str()) != self.level(profile)).collect();
        let level = self.weighted(4, others.iter().map(|_| 1)).filter(|_| self.roll(5).is_multiple_of(3));
        (level.map(|level| others[level].clone()), self.roll(6).is_multiple_of(2))
    }

    pub fn is_verified(&self) -> bool {
        self.roll(3).is_multiple_of(VERIFIED_SHARE)
    }

    /// The generator's bytes for candidate after candidate. The batch takes the first `size` that are usable.
    pub fn candidates(&self) -> impl Iterator<Item = Vec<u8>> + use<> {
        let batch = *self;
        (0..).map(move |number| batch.candidate(number))
    }

    pub fn candidate(&self, number: u64) -> Vec<u8> {
        let (seed, mut bytes) = (self.seed, vec![0; generate::BYTES]);
        Pcg64Mcg::new((u128::from(mix(seed, number)) << 64) | u128::from(mix(number, seed))).fill_bytes(&mut bytes);
        bytes
    }
}

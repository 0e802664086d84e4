//! Decides which cases a run makes, and how each batch of them is compiled.
//!
//! A batch depends only on the seed, the profiles and its own number, so it is the same with any number of workers or
//! shards.

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::{
    profile::Profile,
    program::generate::{self, ProgramKind},
    support::hash::mix,
};

/// The most cases in a profile's first batch. Small batches give the first findings early, and those steer the rest of
/// the run.
const FIRST_SIZE: u64 = 96;
/// One batch in this many is compiled with the machine verifier, which makes a compilation about 50% slower.
const VERIFIED_SHARE: u64 = 20;

/// A group of cases of one profile that are compiled together.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// The position of the batch's profile among the run's profiles.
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
        // The next batch goes to the profile that is furthest behind its share. In a tie, the heavier profile wins.
        let profile = (0..made.len())
            .min_by(|&a, &b| (made[a] * weights[b]).cmp(&(made[b] * weights[a])).then(weights[b].cmp(&weights[a])))?;
        let first = next;
        let size = if made[profile] == 0 { FIRST_SIZE.min(sizes[profile]) } else { sizes[profile] };
        let size = size.min(cases.unwrap_or(u64::MAX) - first);
        next += size;
        made[profile] += 1;
        (size > 0).then(|| Batch { profile, first, size: size as usize, seed: mix(seeds[profile], made[profile]) })
    });
    all.skip(shard.index).step_by(shard.count)
}

/// Everything that a batch's seed decides about how it is compiled. Cases with equal settings can share a batch.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BatchSettings {
    cpu: usize,
    level: Option<String>,
    transform: Option<usize>,
    /// Only calls have another side.
    other_side: Option<OtherSideChoice>,
    is_verified: bool,
}

/// How the two sides of a batch of calls are built.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OtherSideChoice {
    /// The other side's own optimisation level. A third of the batches have one.
    pub level: Option<String>,
    /// Whether the other side is the caller, and not the callee.
    pub is_caller: bool,
}

/// What a random number is drawn for. A change to one of these values changes the batches of every seed.
#[derive(Clone, Copy)]
enum Decision {
    Cpu = 0,
    Level = 1,
    Transform = 2,
    IsVerified = 3,
    OtherSideLevel = 4,
    HasOtherSideLevel = 5,
    IsOtherSideCaller = 6,
    IsFlipped = 7,
}

impl Batch {
    /// A batch of one case, which belongs to no schedule.
    pub fn single(profile: usize, seed: u64) -> Self {
        Self { profile, first: 0, size: 1, seed }
    }

    pub(crate) fn settings(&self, profile: &Profile) -> BatchSettings {
        BatchSettings {
            cpu: self.cpu(profile),
            level: self.level(profile).map(str::to_owned),
            transform: self.transform(profile),
            other_side: (profile.programs == ProgramKind::Calls).then(|| self.other_side(profile)),
            is_verified: self.is_verified(),
        }
    }

    fn roll(&self, decision: Decision) -> u64 {
        mix(!self.seed, decision as u64)
    }

    /// Picks a position with a chance in proportion to its weight. Returns `None` if no weight is above zero.
    fn weighted(&self, decision: Decision, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let mut rest = self.roll(decision).checked_rem(weights.clone().map(u64::from).sum())?;
        for (position, weight) in weights.map(u64::from).enumerate() {
            if rest < weight {
                return Some(position);
            }
            rest -= weight;
        }
        None
    }

    /// The position of the batch's CPU among the profile's CPUs.
    pub(crate) fn cpu(&self, profile: &Profile) -> usize {
        self.weighted(Decision::Cpu, profile.cpus.iter().map(|cpu| cpu.weight)).unwrap_or(0)
    }

    pub(crate) fn level<'a>(&self, profile: &'a Profile) -> Option<&'a str> {
        self.weighted(Decision::Level, profile.levels.iter().map(|_| 1)).map(|level| profile.levels[level].as_str())
    }

    /// The position among the profile's transforms of the one that this batch flips, if it flips any.
    pub(crate) fn transform(&self, profile: &Profile) -> Option<usize> {
        let is_flipped = self.roll(Decision::IsFlipped) % 100 < profile.flipped_percent.into();
        self.weighted(Decision::Transform, profile.transforms.iter().map(|transform| transform.weight))
            .filter(|_| is_flipped)
    }

    /// Chooses how the other side is built, for a batch of calls.
    pub(crate) fn other_side(&self, profile: &Profile) -> OtherSideChoice {
        let others: Vec<_> =
            profile.levels.iter().filter(|level| Some(level.as_str()) != self.level(profile)).collect();
        let level = self
            .weighted(Decision::OtherSideLevel, others.iter().map(|_| 1))
            .filter(|_| self.roll(Decision::HasOtherSideLevel).is_multiple_of(3));
        OtherSideChoice {
            level: level.map(|level| others[level].clone()),
            is_caller: self.roll(Decision::IsOtherSideCaller).is_multiple_of(2),
        }
    }

    /// Whether the batch is compiled with the machine verifier.
    pub(crate) fn is_verified(&self) -> bool {
        self.roll(Decision::IsVerified).is_multiple_of(VERIFIED_SHARE)
    }

    /// The generator's bytes for an endless series of cases. The batch takes the first `size` that are usable.
    pub fn candidates(&self) -> impl Iterator<Item = Vec<u8>> + use<> {
        let batch = *self;
        (0..).map(move |number| batch.candidate(number))
    }

    pub(crate) fn candidate(&self, number: u64) -> Vec<u8> {
        let state = (u128::from(mix(self.seed, number)) << 64) | u128::from(mix(number, self.seed));
        let mut bytes = vec![0; generate::BYTES];
        Pcg64Mcg::new(state).fill_bytes(&mut bytes);
        bytes
    }
}

//! What a findings folder remembers between runs, beside the findings: the seeds that were used, and what each build of
//! a compiler has shown.
//!
//! The file only saves work. Without it, a run replays every finding and may repeat earlier cases.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::retrial::PassedCases;
use crate::{
    campaign::{Shard, known::KnownBug},
    finding::{MEMORY_FILE, Store, StoreError},
    support::hash::mix,
};

/// How many builds are remembered. On a build that was forgotten, the findings are replayed again.
const BUILDS: usize = 8;
/// How many builds keep their passing cases: the one under test, and the one before it.
const SAMPLED_BUILDS: usize = 2;
/// How many uses of a seed are remembered.
const ROUNDS: usize = 4096;

/// The contents of the memory file.
#[derive(Default, Serialize, Deserialize)]
struct MemoryFile {
    rounds: Vec<SeedClaim>,
    /// The build that was used last comes first.
    builds: Vec<BuildHistory>,
}

/// A run's claim to the cases of a seed.
#[derive(Serialize, Deserialize)]
struct SeedClaim {
    seed: u64,
    shard: Shard,
    /// How many runs had used the seed before this one.
    number: u64,
}

/// What one build of a compiler has made of the stored findings.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BuildHistory {
    /// The digest that identifies the build.
    pub build: u64,
    #[serde(default)]
    pub version: String,
    /// The bugs that the build has.
    pub fails: Vec<KnownBug>,
    /// The ids of the findings that the build passes, each with a hash of the source that passed.
    #[serde(default)]
    pub passed: BTreeMap<String, u64>,
    /// Generated cases that the build has passed. Only the last [`SAMPLED_BUILDS`] builds that were fuzzed have any.
    #[serde(default)]
    pub samples: Vec<PassedCases>,
}

/// The answer to a run that asks for the cases of a seed.
pub struct ClaimedSeed {
    /// How many runs in this folder have asked for the same seed.
    pub earlier_runs: u64,
    /// The seed to generate from. It is the requested one only if there was no earlier run.
    pub seed: u64,
}

/// Reads and changes the memory file of a findings folder.
pub struct FolderMemory(pub Store);

impl FolderMemory {
    fn change<T>(&self, change: impl FnOnce(&mut MemoryFile) -> T) -> Result<T, StoreError> {
        self.0.rewrite(MEMORY_FILE, |text| {
            let mut remembered = serde_json::from_slice(text).unwrap_or_default();
            let answer = change(&mut remembered);
            (serde_json::to_string(&remembered).unwrap_or_default(), answer)
        })
    }

    /// Records that a run uses `seed`, and gives it cases that no earlier run in this folder had. All shards of one run
    /// get the same answer.
    pub fn claim(&self, seed: u64, shard: Shard) -> Result<ClaimedSeed, StoreError> {
        self.change(|MemoryFile { rounds, .. }| {
            let overlaps =
                |round: &&SeedClaim| round.seed == seed && (round.shard == shard || round.shard.count != shard.count);
            let number = rounds.iter().filter(overlaps).map(|round| round.number.saturating_add(1)).max().unwrap_or(0);
            rounds.retain(|round| (round.seed, round.shard) != (seed, shard));
            rounds.insert(0, SeedClaim { seed, shard, number });
            rounds.truncate(ROUNDS);
            ClaimedSeed { earlier_runs: number, seed: if number == 0 { seed } else { mix(seed, number) } }
        })
    }

    fn builds(&self) -> impl Iterator<Item = BuildHistory> {
        serde_json::from_slice::<MemoryFile>(&self.0.read(MEMORY_FILE)).unwrap_or_default().builds.into_iter()
    }

    /// What the folder remembers of `build`. The history is empty if it remembers nothing.
    pub fn history_of(&self, build: u64) -> BuildHistory {
        self.builds().find(|history| history.build == build).unwrap_or(BuildHistory { build, ..Default::default() })
    }

    /// The last build other than `build` that was fuzzed here.
    pub fn fuzzed_before(&self, build: u64) -> Option<BuildHistory> {
        self.builds().find(|other| other.build != build && !other.samples.is_empty())
    }

    /// Saves a build's history, merged with what other processes have saved for the same build.
    pub fn save(&self, mut own: BuildHistory) -> Result<(), StoreError> {
        self.change(|MemoryFile { builds, .. }| {
            let saved = builds.extract_if(.., |saved| saved.build == own.build).last().unwrap_or_default();
            let is_news = |id: &str| !own.passed.contains_key(id) && own.fails.iter().all(|known| *known.id != *id);
            let passed: Vec<_> = saved.passed.into_iter().filter(|(id, _)| is_news(id)).collect();
            own.passed.extend(passed);
            for theirs in saved.fails.into_iter().filter(|theirs| !own.passed.contains_key(&*theirs.id)) {
                match own.fails.iter_mut().find(|known| known.id == theirs.id && known.identity == theirs.identity) {
                    Some(known) if known.hits < theirs.hits => *known = theirs,
                    Some(_) => {}
                    None => own.fails.push(theirs),
                }
            }
            own.samples = PassedCases::to_keep(own.samples.into_iter().chain(saved.samples));
            builds.insert(0, own);
            for older in builds.iter_mut().filter(|build| !build.samples.is_empty()).skip(SAMPLED_BUILDS) {
                older.samples.clear();
            }
            builds.truncate(BUILDS);
        })
    }
}

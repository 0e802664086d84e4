//! What a findings folder remembers between runs, beside the findings: the seeds that were used, and what each build of a
//! compiler has shown. Without this file a run only has more to do.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Shard, known::KnownBug, retrial::PassedCases};
use crate::{
    finding::{MEMORY_FILE, Store, StoreError},
    support::hash::mix,
};

/// Older ones are forgotten. A build that is forgotten has the findings replayed again.
const BUILDS: usize = 8;
const ROUNDS: usize = 4096;

#[derive(Default, Serialize, Deserialize)]
struct Remembered {
    rounds: Vec<Round>,
    /// The one that was used last comes first.
    builds: Vec<BuildHistory>,
}

/// A run's claim to the cases of a seed.
#[derive(Serialize, Deserialize)]
struct Round {
    seed: u64,
    shard: Shard,
    number: u64,
}

/// What one build of a compiler has made of the stored findings.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BuildHistory {
    pub build: u64,
    #[serde(default)]
    pub version: String,
    pub fails: Vec<KnownBug>,
    /// By id, with a hash of the source that passed.
    #[serde(default)]
    pub passed: BTreeMap<String, u64>,
    /// Generated cases that it has passed. Only the last two builds that were fuzzed have any.
    #[serde(default)]
    pub samples: Vec<PassedCases>,
}

pub struct FolderMemory(pub Store);

impl FolderMemory {
    fn change<T>(&self, change: impl FnOnce(&mut Remembered) -> T) -> Result<T, StoreError> {
        self.0.rewrite(MEMORY_FILE, |text| {
            let mut remembered = serde_json::from_slice(text).unwrap_or_default();
            let answer = change(&mut remembered);
            (serde_json::to_string(&remembered).unwrap_or_default(), answer)
        })
    }

    /// How many runs have had this seed's cases before, and a seed whose cases none of them had. The shards of one run
    /// get the same answer.
    pub fn claim(&self, seed: u64, shard: Shard) -> Result<(u64, u64), StoreError> {
        self.change(|Remembered { rounds, .. }| {
            let overlaps =
                |round: &&Round| round.seed == seed && (round.shard == shard || round.shard.count != shard.count);
            let number = rounds.iter().filter(overlaps).map(|round| round.number.saturating_add(1)).max().unwrap_or(0);
            rounds.retain(|round| (round.seed, round.shard) != (seed, shard));
            rounds.insert(0, Round { seed, shard, number });
            rounds.truncate(ROUNDS);
            (number, if number == 0 { seed } else { mix(seed, number) })
        })
    }

    fn builds(&self) -> impl Iterator<Item = BuildHistory> {
        serde_json::from_slice::<Remembered>(&self.0.read(MEMORY_FILE)).unwrap_or_default().builds.into_iter()
    }

    pub fn recall(&self, build: u64) -> BuildHistory {
        self.builds()
            .find(|experience| experience.build == build)
            .unwrap_or(BuildHistory { build, ..Default::default() })
    }

    /// The last build other than `build` that was fuzzed here.
    pub fn fuzzed_before(&self, build: u64) -> Option<BuildHistory> {
        self.builds().find(|other| other.build != build && !other.samples.is_empty())
    }

    /// Keeps what other processes have saved for the same build, where `own` does not know better.
    pub fn save(&self, mut own: BuildHistory) -> Result<(), StoreError> {
        self.change(|Remembered { builds, .. }| {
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
            builds.iter_mut().filter(|it| !it.samples.is_empty()).skip(2).for_each(|older| older.samples.clear());
            builds.truncate(BUILDS);
        })
    }
}

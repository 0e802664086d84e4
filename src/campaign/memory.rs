//! What a findings folder remembers between runs, beside the findings: the seeds that were used, and what each build of a
//! compiler has shown. Without this file a run only has more to do.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Shard, known::Known};
use crate::{
    case::mix,
    finding::{MEMORY_FILE, Store, StoreError},
};

/// Older ones are forgotten. A build that is forgotten has the findings replayed again.
const BUILDS: usize = 8;
const ROUNDS: usize = 4096;

#[derive(Default, Serialize, Deserialize)]
struct Remembered {
    rounds: Vec<Round>,
    /// The one that was used last comes first.
    builds: Vec<Experience>,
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
pub struct Experience {
    pub build: u64,
    pub fails: Vec<Known>,
    pub passes: BTreeSet<String>,
}

pub struct Memory(pub Store);

impl Memory {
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

    pub fn recall(&self, build: u64) -> Experience {
        let remembered: Remembered = serde_json::from_slice(&self.0.read(MEMORY_FILE)).unwrap_or_default();
        remembered.builds.into_iter().find(|experience| experience.build == build).unwrap_or_default()
    }

    /// Keeps what other processes have saved for the same build, where `own` does not know better.
    pub fn save(&self, mut own: Experience) -> Result<(), StoreError> {
        self.change(|Remembered { builds, .. }| {
            let saved = builds.extract_if(.., |saved| saved.build == own.build).last().unwrap_or_default();
            own.passes.extend(saved.passes.into_iter().filter(|id| own.fails.iter().all(|known| *known.id != **id)));
            for theirs in saved.fails.into_iter().filter(|theirs| !own.passes.contains(&*theirs.id)) {
                match own.fails.iter_mut().find(|known| known.id == theirs.id && known.identity == theirs.identity) {
                    Some(known) if known.hits < theirs.hits => *known = theirs,
                    Some(_) => {}
                    None => own.fails.push(theirs),
                }
            }
            builds.insert(0, own);
            builds.truncate(BUILDS);
        })
    }
}

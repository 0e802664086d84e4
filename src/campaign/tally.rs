//! The counts of a run.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::case::Dropped;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub cases: u64,
    /// The cases whose code the flipped transform changed.
    pub fired: u64,
    /// The cases that could not be judged.
    pub unsupported: u64,
    /// The cases that failed, by new bugs and by known ones.
    pub failed: u64,
    /// The failing cases that the baseline toolchain gets wrong too.
    pub shared_with_baseline: u64,
    /// The failing cases that were still waiting for reduction when the run ended.
    pub unexamined: u64,
    /// The generated cases that steering skipped, and those that had too few usable inputs. Neither are in `cases`.
    pub steered_around: u64,
    pub discarded: u64,
    pub inputs: u64,
    pub inputs_dropped: BTreeMap<Dropped, u64>,
    pub unsupported_reasons: BTreeMap<String, u64>,
    /// By profile, then by transform.
    pub profiles: BTreeMap<String, BTreeMap<String, Share>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Share {
    pub cases: u64,
    pub fired: u64,
    pub failed: u64,
}

impl Tally {
    pub fn count_unsupported(&mut self, reason: String) {
        self.unsupported += 1;
        *self.unsupported_reasons.entry(reason).or_default() += 1;
    }

    pub fn add(&mut self, other: Self) {
        self.cases += other.cases;
        self.fired += other.fired;
        self.unsupported += other.unsupported;
        self.failed += other.failed;
        self.shared_with_baseline += other.shared_with_baseline;
        self.unexamined += other.unexamined;
        self.steered_around += other.steered_around;
        self.discarded += other.discarded;
        self.inputs += other.inputs;
        other
            .inputs_dropped
            .into_iter()
            .for_each(|(reason, count)| *self.inputs_dropped.entry(reason).or_default() += count);
        other
            .unsupported_reasons
            .into_iter()
            .for_each(|(reason, count)| *self.unsupported_reasons.entry(reason).or_default() += count);
        for (profile, shares) in other.profiles {
            let own = self.profiles.entry(profile).or_default();
            for (transform, share) in shares {
                let own = own.entry(transform).or_default();
                *own = Share {
                    cases: own.cases + share.cases,
                    fired: own.fired + share.fired,
                    failed: own.failed + share.failed,
                };
            }
        }
    }

    /// Whether so much has no verdict that finding nothing means little: over one case in a hundred, or any that failed.
    pub fn is_inconclusive(&self) -> bool {
        self.unsupported * 100 > self.cases || self.unexamined > 0
    }
}

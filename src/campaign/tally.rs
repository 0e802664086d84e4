//! The counts of a run.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::program::kernel::NoSingleResult;

/// The counts of a whole run, or of the part that is done.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    #[serde(flatten)]
    pub all: Share,
    /// The failing cases that the baseline toolchain gets wrong too.
    pub shared_with_baseline: u64,
    /// The failing cases that were still waiting for reduction when the run ended.
    pub unexamined: u64,
    /// The failing cases that got no verdict in the end, as when an emulator disagrees. They count as unsupported too.
    pub unconfirmed: u64,
    /// The cases that ran out of time or steps in their batch, and passed with more.
    pub slow: u64,
    /// The generated cases that steering skipped. They are not counted in `cases`.
    pub steered_around: u64,
    /// The generated cases that had too few usable inputs. They are not counted in `cases`.
    pub discarded: u64,
    /// The cases that an earlier build had passed and that were judged again. They are not counted in `cases`.
    pub retried: u64,
    /// The counts by profile, and then by transform.
    pub profiles: BTreeMap<String, BTreeMap<String, Share>>,
    /// The CPU time that went on new failures, from reduction to storing.
    #[serde(skip)]
    pub reducing_seconds: f64,
}

/// The counts of some of a run's batches.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Share {
    pub cases: u64,
    /// The cases whose code the flipped transform changed.
    pub fired: u64,
    /// The cases that failed, by new bugs and by known ones.
    pub failed: u64,
    /// The cases that could not be judged.
    pub unsupported: u64,
    pub unsupported_reasons: BTreeMap<String, u64>,
    pub inputs: u64,
    /// The inputs on which the source has no single result, by reason.
    pub inputs_dropped: BTreeMap<NoSingleResult, u64>,
    /// The CPU time of these batches. It is not serialised, so that two runs of a seed give equal output.
    #[serde(skip)]
    pub cpu_seconds: f64,
}

fn merge<K: Ord, V: Default>(own: &mut BTreeMap<K, V>, other: BTreeMap<K, V>, add: impl Fn(&mut V, V)) {
    other.into_iter().for_each(|(key, value)| add(own.entry(key).or_default(), value));
}

impl Share {
    pub fn count_unsupported(&mut self, reason: String) {
        self.unsupported += 1;
        *self.unsupported_reasons.entry(reason).or_default() += 1;
    }

    pub fn add(&mut self, other: Self) {
        self.cases += other.cases;
        self.fired += other.fired;
        self.failed += other.failed;
        self.unsupported += other.unsupported;
        self.inputs += other.inputs;
        self.cpu_seconds += other.cpu_seconds;
        merge(&mut self.inputs_dropped, other.inputs_dropped, |own, count| *own += count);
        merge(&mut self.unsupported_reasons, other.unsupported_reasons, |own, count| *own += count);
    }
}

impl Tally {
    /// The name under which the batches that flip no transform are counted.
    pub const NO_TRANSFORM: &str = "none";

    pub fn add(&mut self, other: Self) {
        self.all.add(other.all);
        self.shared_with_baseline += other.shared_with_baseline;
        self.unexamined += other.unexamined;
        self.unconfirmed += other.unconfirmed;
        self.slow += other.slow;
        self.steered_around += other.steered_around;
        self.retried += other.retried;
        self.discarded += other.discarded;
        self.reducing_seconds += other.reducing_seconds;
        merge(&mut self.profiles, other.profiles, |own, shares| merge(own, shares, Share::add));
    }

    /// The counts of a batch whose cases were judged again. Such cases count only as `retried`.
    pub(super) fn as_retrial(&self) -> Self {
        Self { retried: self.all.cases, ..Self::default() }
    }

    /// Whether finding nothing means little. That is so if no case was judged, if over one case in a hundred was
    /// unsupported, or if any failing case was left without a verdict.
    pub fn is_inconclusive(&self) -> bool {
        self.all.cases == 0 || self.all.unsupported * 100 > self.all.cases || self.unexamined + self.unconfirmed > 0
    }

    /// The transforms that never fired, each with the number of cases on which it was flipped.
    pub fn idle_transforms(&self) -> BTreeMap<&str, u64> {
        let mut totals = BTreeMap::<&str, (u64, u64)>::new();
        for (transform, share) in self.profiles.values().flatten().filter(|(name, _)| *name != Self::NO_TRANSFORM) {
            let (cases, fired) = totals.entry(transform).or_default();
            *cases += share.cases;
            *fired += share.fired;
        }
        totals.into_iter().filter(|(_, (_, fired))| *fired == 0).map(|(name, (cases, _))| (name, cases)).collect()
    }
}

//! The evidence that keeps two findings apart, however alike they look: where the compiler goes wrong, what cures it, and
//! which builds have it. What is not known of both keeps nothing apart.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::flags::telling_cure;
use crate::{
    finding::{Finding, Releases, Seen},
    judge::{Distinctness, FailureKind, Stage},
    toolchain::{Pass, Version},
};

/// What compilers have shown of a finding.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BuildEvidence {
    place: FaultPlace,
    pub cure: Option<String>,
    releases: Releases,
    /// The version line of a baseline that gets it right.
    baseline: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct FaultPlace {
    /// `None` in a record of an earlier lanefuzz, whose pass may be one that only exposes the fault.
    stage: Option<Stage>,
    /// The pass at fault, or else the suspects.
    passes: Vec<Pass>,
    changes: BTreeSet<String>,
}

impl FaultPlace {
    fn of(finding: &Finding) -> Self {
        // Such a signature has the pass that dies, which is the same on more releases than what a verifier says before it.
        if finding.kind == FailureKind::Crash && matches!(finding.identity.signature, Distinctness::Vague(_)) {
            return Self::default();
        }
        let fault = finding.fault.as_ref();
        let names = finding.pass.iter().chain(fault.iter().flat_map(|fault| &fault.suspects));
        let passes = names.map(|name| Pass::named(name)).collect_vec();
        // Instruction selection changes everything, so what it changed says nothing.
        let changes =
            fault.filter(|_| !passes.iter().any(Pass::selects_instructions)).map(|fault| fault.changes.clone());
        Self { stage: fault.map(|fault| fault.stage), passes, changes: changes.unwrap_or_default() }
    }

    fn agrees_with(&self, other: &Self) -> bool {
        if self.stage.is_some() != other.stage.is_some() {
            return true;
        }
        let mut stages = [self.stage, other.stage].into_iter().filter(|stage| *stage != Some(Stage::Unknown));
        let share_pass = self.passes.iter().cartesian_product(&other.passes).any(|(own, theirs)| own.is(theirs));
        stages.all_equal()
            && (share_pass || self.passes.is_empty() || other.passes.is_empty())
            && (!self.changes.is_disjoint(&other.changes) || self.changes.is_empty() || other.changes.is_empty())
    }
}

impl BuildEvidence {
    pub fn of(finding: &Finding) -> Self {
        Self {
            place: FaultPlace::of(finding),
            cure: telling_cure(finding).map(str::to_owned),
            releases: finding.known_releases(),
            baseline: finding.passes_on_baseline.clone(),
        }
    }

    /// Whether it is known to pass on the baseline of `other`, if that has one.
    fn passes_baseline_of(&self, other: &Self) -> bool {
        other.baseline.as_ref().is_none_or(|baseline| {
            let on_record = self.releases.nearest(Version::of(baseline).major);
            self.baseline == other.baseline || matches!(on_record, Some((_, Seen::Pass)))
        })
    }

    /// Whether no known pass, cure, release or baseline tells the two findings apart.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.place.agrees_with(&other.place) && self.cure == other.cure && self.allow_one_bug(other)
    }

    /// Whether no release or baseline is known to have only one of the two.
    pub fn allow_one_bug(&self, other: &Self) -> bool {
        self.releases.agree_with(&other.releases) && self.passes_baseline_of(other) && other.passes_baseline_of(self)
    }
}

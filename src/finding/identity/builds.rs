//! What is known of the compilers that have a finding. Two findings on which a compiler differs have two causes, however
//! alike they look.

use itertools::Itertools;

use crate::{
    finding::{Finding, Releases, Seen},
    toolchain::Version,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffectedBuilds {
    pass: Option<String>,
    releases: Releases,
    /// The version line of a baseline that gets it right.
    baseline: Option<String>,
}

impl AffectedBuilds {
    pub fn of(finding: &Finding) -> Self {
        let baseline = finding.passes_on_baseline.clone();
        Self { pass: finding.pass.clone(), releases: finding.known_releases(), baseline }
    }

    /// Whether it is known to pass on the baseline of `other`, if that has one.
    fn passes_baseline_of(&self, other: &Self) -> bool {
        other.baseline.as_ref().is_none_or(|baseline| {
            let on_record = self.releases.nearest(Version::of(baseline).major);
            self.baseline == other.baseline || matches!(on_record, Some((_, Seen::Pass)))
        })
    }

    /// Whether no known pass, release or baseline tells the two findings apart.
    pub fn agree_with(&self, other: &Self) -> bool {
        let agrees = |(major, seen): (&u32, &Seen)| {
            let both = [Some(seen), other.releases.0.get(major)].into_iter().flatten();
            both.filter(|seen| **seen != Seen::NotApplicable).map(Seen::is_failure).all_equal()
        };
        self.pass.iter().chain(&other.pass).all_equal()
            && self.releases.0.iter().all(agrees)
            && self.passes_baseline_of(other)
            && other.passes_baseline_of(self)
    }
}

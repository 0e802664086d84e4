//! What a run knows of the bugs that it has met: which of them a failure may be, and how far to steer around each.

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::signs::Signs;
use crate::{
    finding::{Finding, Identity},
    judge::{Distinctness, FailureKey, OtherBuild, Strictness, Symptom, Tester, is_same_failure, reduce::FailingCase},
    program::{Fact, Traits},
};

/// However often a pattern gives wrong code or a crash, one in this many cases that have it is run all the same: the bug
/// may hide another.
pub const KEPT_SHARE: u64 = 24;
/// The same for a pattern that hangs the compiler, where each hit costs a time limit.
const KEPT_SHARE_OF_HANG: u64 = 20 * KEPT_SHARE;

/// Each audit of a bug waits for this many times the hits of the one before, but never for more than [`AUDIT_GAP`] further
/// ones: a long run would otherwise never see a rare bug under a common one's pattern.
const AUDIT_GROWTH: u64 = 4;
const AUDIT_GAP: u64 = 64;

#[derive(Clone, Serialize, Deserialize)]
pub struct KnownBug {
    /// Several may share a finding, when one bug has been met in several shapes.
    pub id: Arc<str>,
    /// As [`crate::toolchain::Flags::realm`] names it.
    pub realm: Arc<str>,
    pub identity: Arc<Identity>,
    /// The pattern is that of a reduced case, so it says what the bug needs and no more.
    pub reduced: bool,
    /// Where this build of the compiler dies of it, and whether it hangs instead.
    pub site: Option<u64>,
    pub hangs_compiler: bool,
    /// The cases that had the pattern, and those that failed by it.
    pub exposed: u64,
    pub hits: u64,
    /// The vector lengths of the CPUs on which it was hit. Empty if that is not known.
    #[serde(default)]
    pub lengths: BTreeSet<u32>,
    /// With this many hits, the next one is reduced after all.
    pub audit_at: u64,
    /// Each run takes these anew from the finding.
    #[serde(skip)]
    pub signs: Arc<Signs>,
}

impl<'a> From<&'a KnownBug> for FailureKey<'a> {
    fn from(known: &'a KnownBug) -> Self {
        Self { signature: Some(&known.identity.signature), site: known.site, ..Self::default() }
    }
}

impl KnownBug {
    pub fn of(finding: &Finding, symptom: &Symptom) -> Self {
        Self {
            id: finding.id.as_str().into(),
            realm: finding.compiler.flags.realm(&finding.target).into(),
            identity: Arc::new(finding.identity.clone()),
            reduced: finding.reduced,
            site: symptom.site,
            hangs_compiler: symptom.hangs_compiler(),
            exposed: 0,
            hits: 0,
            lengths: BTreeSet::new(),
            audit_at: AUDIT_GROWTH,
            signs: Arc::new(Signs::of(finding)),
        }
    }

    /// Whether a case with `traits` has all that the bug needs, on an input that is irregular in that way.
    pub fn fits(&self, traits: &Traits, irregularity: Option<Fact>) -> bool {
        let pattern = &self.identity.pattern;
        // A case that passes on all its regular inputs is not explained by a bug that needs none of the others.
        self.reduced
            && pattern.matches(traits, irregularity)
            && irregularity.is_none_or(|fact| pattern.facts.contains(&fact))
    }

    /// Whether nothing that is known of `failure` speaks against its being this bug.
    pub fn allows(&self, failure: &FailingCase, tester: &Tester) -> bool {
        is_same_failure(self, &failure.symptom, Strictness::SameBuild) && self.signs.allow(failure, &tester.flags)
    }

    /// Whether `finding`, which has come to the same id, is this bug. `passing_builds` are known not to have it.
    pub fn is_also(&self, finding: &Finding, passing_builds: &[Arc<OtherBuild>]) -> bool {
        let (signs, flags) = (&self.signs, &finding.compiler.flags);
        let is_cleared = signs.also_in.iter().any(|own| passing_builds.iter().any(|other| Arc::ptr_eq(own, other)));
        let has_same_signs = match self.identity.signature {
            Distinctness::Specific(_) => true,
            // The facts of a case that is not reduced are no reason to extend a mark to another.
            _ if signs.is_marked && !self.reduced => false,
            Distinctness::Vague(_) => true,
            Distinctness::Behaviour => {
                *self.realm == flags.realm(&finding.target)
                    && signs.has_its_flags(flags)
                    && signs.value == Signs::of(finding).value
            }
        };
        is_same_failure(self, finding, Strictness::SameBuild) && !is_cleared && has_same_signs
    }

    /// Taking a bug's needs out of a case also cures any other bug that needs all the same and more. Only reducing a hit
    /// shows that, so one is reduced now and then.
    pub fn is_due_for_audit(&self) -> bool {
        self.identity.signature == Distinctness::Behaviour
            && self.hits >= self.audit_at
            && !self.identity.pattern.facts.iter().any(|fact| fact.is_of_input())
    }

    /// The next audit comes sooner after one that showed another bug.
    pub fn note_audit(&mut self, was_other: bool) {
        let growth = if was_other { AUDIT_GROWTH / 2 } else { AUDIT_GROWTH };
        self.audit_at = (self.hits * growth).min(self.hits + AUDIT_GAP);
    }

    /// Whether to skip a case that has the pattern. Avoiding a pattern hides whatever else needs its parts, so only as many
    /// are skipped as keep its hits cheap. A failure of the compiler costs much more than a wrong value, since its batch is
    /// compiled again.
    /// What stops the compiler at one vector length may be wrong code at another, so it is avoided only where it was seen.
    fn skips(&self, vector_bits: u32, roll: u64) -> bool {
        let is_behaviour = self.identity.signature == Distinctness::Behaviour;
        let (free_hits, cases_per_hit, share) = match is_behaviour {
            true => (3, 20, KEPT_SHARE),
            false if self.hangs_compiler => (0, 5000, KEPT_SHARE_OF_HANG),
            false => (1, 200, KEPT_SHARE),
        };
        let is_here =
            is_behaviour || self.hangs_compiler || self.lengths.is_empty() || self.lengths.contains(&vector_bits);
        let is_avoided = self.reduced && self.identity.pattern.size() > 0 && is_here && self.hits >= free_hits;
        let kept = (share * self.exposed / (self.hits.max(1) * cases_per_hit)).max(1);
        is_avoided && roll % share >= kept
    }

    /// How many facts a failure shares with the case that this bug was stored with, beyond being a loop.
    fn facts_shared_with(&self, facts: &[Fact]) -> usize {
        let telling = |facts: &[Fact]| match facts.iter().copied().find(|fact| fact.is_of_input()) {
            Some(of_input) => vec![of_input],
            None => facts.iter().copied().filter(|fact| !matches!(fact, Fact::Loop | Fact::TailMask)).collect(),
        };
        let (own, theirs) = (telling(&self.identity.pattern.facts), telling(facts));
        own.iter().filter(|fact| theirs.contains(fact)).count() + usize::from(own == theirs)
    }
}

/// Grows only at its end, so a position in it stays good.
#[derive(Clone, Default)]
pub struct KnownBugs(pub Vec<KnownBug>);

impl KnownBugs {
    fn of<'a>(&'a self, realm: &'a str) -> impl Iterator<Item = (usize, &'a KnownBug)> + Clone {
        self.0.iter().enumerate().filter(move |(_, known)| *known.realm == *realm)
    }

    /// The bugs that a kernel with these traits may run into.
    pub fn exposed_to<'a>(&'a self, realm: &'a str, traits: &'a Traits) -> impl Iterator<Item = usize> {
        self.of(realm).filter(|(_, known)| known.identity.pattern.matches(traits, None)).map(|(position, _)| position)
    }

    /// The bug for which to skip a case that is exposed to these, if any. `roll` is a random number of the case's own.
    pub fn steers_around(&self, exposed: &[usize], vector_bits: u32, roll: u64) -> Option<usize> {
        exposed.iter().copied().find(|&position| self.0[position].skips(vector_bits, roll))
    }

    /// The kinds of irregular loop control that keep failing, each after its bug. An input of such a kind may run to the step limit.
    pub fn avoided_inputs(&self, realm: &str) -> Vec<(usize, Fact)> {
        let common = self.of(realm).filter(|(_, known)| known.hits >= 3);
        let facts =
            common.flat_map(|(position, known)| known.identity.pattern.facts.iter().map(move |&fact| (position, fact)));
        facts.filter(|(_, fact)| fact.is_of_input()).collect()
    }

    /// The bugs that `failure` may be, with the most detailed pattern that fits first. This only nominates them.
    pub fn suspects(&self, failure: &FailingCase, tester: &Tester) -> Vec<usize> {
        let (realm, symptom) = (tester.realm(), &failure.symptom);
        let (traits, irregularity) = (failure.case.program.traits(), failure.irregularity());
        let dies_elsewhere = |known: &KnownBug| FailureKey::from(known).dies_elsewhere_than(symptom.into());
        let ranked =
            self.of(&realm).filter(|(_, known)| known.allows(failure, tester)).filter_map(|(position, known)| {
                let fits = known.fits(&traits, irregularity) && !dies_elsewhere(known);
                let detail = if fits { Some(known.identity.pattern.size()) } else { None };
                (fits || is_same_failure(known, symptom, Strictness::Conclusive)).then_some((detail, position))
            });
        ranked.sorted_by_key(|&rank| Reverse(rank)).map(|(_, position)| position).collect()
    }

    /// Without reduction nothing says what a bug needs. A failure is then put with the open finding that shares the most
    /// facts with it. A marked finding takes none on so little evidence, since that would clear the exit code.
    pub fn open_finding_like(&self, failure: &FailingCase, tester: &Tester) -> Option<usize> {
        let (realm, facts) = (tester.realm(), failure.facts());
        let open = self.of(&realm).filter(|(_, known)| !known.signs.is_marked && known.allows(failure, tester));
        let best = open.map(|(position, known)| (known.facts_shared_with(&facts), position)).max();
        best.filter(|&(shared, _)| shared > 0).map(|(_, position)| position)
    }

    /// The other builds that have any of the bugs at `positions`.
    pub fn builds_with(&self, positions: impl IntoIterator<Item = usize>) -> Vec<Arc<OtherBuild>> {
        let builds = positions.into_iter().flat_map(|position| &self.0[position].signs.also_in);
        builds.unique_by(|build| Arc::as_ptr(build)).cloned().collect()
    }

    pub fn positions_in(&self, realm: &str) -> Vec<usize> {
        self.of(realm).map(|(position, _)| position).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Pattern;

    fn known(hits: u64, exposed: u64) -> KnownBug {
        let pattern = Pattern { facts: vec![Fact::Loop], needs: Vec::new() };
        KnownBug {
            id: "bug".into(),
            realm: "mve".into(),
            identity: Arc::new(Identity { signature: Distinctness::Behaviour, pattern }),
            reduced: true,
            site: None,
            hangs_compiler: false,
            exposed,
            hits,
            lengths: BTreeSet::new(),
            audit_at: AUDIT_GROWTH,
            signs: Arc::default(),
        }
    }

    fn kept_of(cases: u64, known: KnownBug) -> usize {
        let knowledge = KnownBugs(vec![known]);
        (0..cases).filter(|&roll| knowledge.steers_around(&[0], 128, roll).is_none()).count()
    }

    #[test]
    fn a_pattern_is_skipped_as_far_as_it_fails() {
        assert_eq!([5, 10, 30, 100].map(|hits| kept_of(24, known(hits, 100))), [24, 12, 4, 1]);
        assert_eq!(kept_of(24, known(2, 2)), 24);
    }

    #[test]
    fn a_pattern_that_hangs_the_compiler_is_never_skipped_for_good() {
        let hanging = |hits, exposed| {
            let mut known = KnownBug { hangs_compiler: true, ..known(hits, exposed) };
            Arc::make_mut(&mut known.identity).signature = Distinctness::Vague("hang".to_owned());
            kept_of(480, known)
        };
        assert_eq!([hanging(0, 0), hanging(5, 5), hanging(1, 1000)], [1, 1, 96]);
    }

    #[test]
    fn audits_go_on_however_many_hits_there_are() {
        let next = |hits, was_other| {
            let mut known = known(hits, hits);
            known.note_audit(was_other);
            known.audit_at
        };
        assert_eq!([next(4, false), next(4, true), next(10_000, false)], [16, 8, 10_064]);
    }
}

//! The bugs that a run knows: which of them a failure may be, and how far to steer around each.
//!
//! - This file keeps the list, nominates bugs for a failure by their patterns, and decides which cases steering skips.
//! - `signs` holds what else is known of a bug, such as its cure.
//! - `sift` tests the nominations with the compiler, and so tells hits from new failures.
//!
//! Steering never skips all the cases that have a pattern, and some hits are reduced anyway, which is called an audit.
//! Both rules exist because a common bug may hide a rare one. Neither promises that the rare one is found.

pub mod sift;
pub mod signs;

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::signs::Signs;
use crate::{
    finding::{Finding, Identity},
    judge::{Distinctness, FailureKey, OtherBuild, Strictness, Symptom, Tester, is_same_failure, reduce::FailingCase},
    program::{Fact, Traits},
};

/// Of the cases that have a known bug's pattern, at least one in this many is run, since the bug may hide another.
pub const KEPT_SHARE: u64 = 24;
/// The smaller share that is run for a bug that hangs the compiler, where each hit costs a whole time limit.
const KEPT_SHARE_OF_HANG: u64 = 20 * KEPT_SHARE;

/// A bug is audited again when its hits have grown by this factor.
const AUDIT_GROWTH: u64 = 4;
/// The most hits between two audits. Without this limit, a long run would stop looking for rare bugs under a common
/// bug's pattern.
const AUDIT_GAP: u64 = 64;

/// A kind of irregular input is avoided once its bug has this many hits.
const HITS_TO_AVOID_INPUT: u64 = 3;

/// How strongly a run steers around one kind of bug.
struct SteeringRate {
    /// No case is skipped until the bug has this many hits.
    free_hits: u64,
    /// The aim is one hit for this many generated cases that have the pattern.
    cases_per_hit: u64,
    /// At least one case in this many is kept.
    share: u64,
}

/// One shape in which a bug has been seen. The folder's memory stores these, so the field names are fixed.
#[derive(Clone, Serialize, Deserialize)]
pub struct KnownBug {
    /// The id of the finding. Several known bugs share an id when one bug has been seen in several shapes.
    pub id: Arc<str>,
    /// The target and instruction selector on which the bug can recur, as [`crate::toolchain::Flags::realm`] names
    /// them.
    pub realm: Arc<str>,
    pub identity: Arc<Identity>,
    /// Whether the pattern is that of a reduced case, and so says what the bug needs and no more.
    pub reduced: bool,
    /// The place at which this build of the compiler crashes, if it does.
    pub site: Option<u64>,
    pub hangs_compiler: bool,
    /// How many cases had the pattern.
    pub exposed: u64,
    /// How many failures the bug has explained.
    pub hits: u64,
    /// The vector lengths of the CPUs on which it was hit. Empty if that is not known.
    #[serde(default)]
    pub lengths: BTreeSet<u32>,
    /// The number of hits at which the next audit is due.
    pub audit_at: u64,
    /// The signs are not stored. Each run derives them from the finding.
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

    /// Whether a case with `traits` has all that the bug needs. `irregularity` says what is irregular about the input
    /// that fails.
    pub(crate) fn fits(&self, traits: &Traits, irregularity: Option<Fact>) -> bool {
        let pattern = &self.identity.pattern;
        // A case that fails only on an irregular input is explained only by a bug that needs that irregularity.
        self.reduced
            && pattern.matches(traits, irregularity)
            && irregularity.is_none_or(|fact| pattern.facts.contains(&fact))
    }

    /// Whether nothing that is known of `failure` speaks against its being this bug.
    pub(crate) fn allows(&self, failure: &FailingCase, tester: &Tester) -> bool {
        is_same_failure(self, &failure.symptom, Strictness::SameBuild) && self.signs.allow(failure, &tester.flags)
    }

    /// Whether `finding`, which has the same id, is this bug. `passing_builds` are the builds that pass `finding`.
    pub(crate) fn is_also(&self, finding: &Finding, passing_builds: &[Arc<OtherBuild>]) -> bool {
        let signs = &self.signs;
        let flags = &finding.compiler.flags;
        let is_cleared = signs.also_in.iter().any(|own| passing_builds.iter().any(|other| Arc::ptr_eq(own, other)));
        let has_same_signs = match self.identity.signature {
            Distinctness::Specific(_) => true,
            // The facts of an unreduced case are too little evidence to extend a user's mark to another failure.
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

    /// Whether the next hit is to be reduced.
    ///
    /// Taking this bug's needs out of a case also cures any other bug that needs the same things and more. Such a bug
    /// looks like a hit, and only a reduction can tell it apart. The same holds for another bug that gives the same
    /// general message, such as that some node cannot be selected.
    pub(crate) fn is_due_for_audit(&self) -> bool {
        (self.identity.signature == Distinctness::Behaviour || (self.signs.has_general_message && self.reduced))
            && self.hits >= self.audit_at
            && !self.identity.pattern.facts.iter().any(|fact| fact.is_of_input())
    }

    /// Schedules the next audit. It comes sooner after an audit that showed another bug.
    pub(crate) fn note_audit(&mut self, was_other: bool) {
        let growth = if was_other { AUDIT_GROWTH / 2 } else { AUDIT_GROWTH };
        self.audit_at = (self.hits * growth).min(self.hits + AUDIT_GAP);
    }

    /// Whether to skip a case that has the pattern. `roll` is a random number.
    ///
    /// Avoiding a pattern hides every other bug that needs its parts, so only enough cases are skipped to keep the hits
    /// cheap. A crash costs much more than a wrong value, because its batch must be compiled again.
    fn skips(&self, vector_bits: u32, roll: u64) -> bool {
        let is_behaviour = self.identity.signature == Distinctness::Behaviour;
        let SteeringRate { free_hits, cases_per_hit, share } = if is_behaviour {
            SteeringRate { free_hits: 3, cases_per_hit: 20, share: KEPT_SHARE }
        } else if self.hangs_compiler {
            SteeringRate { free_hits: 0, cases_per_hit: 5000, share: KEPT_SHARE_OF_HANG }
        } else {
            SteeringRate { free_hits: 1, cases_per_hit: 200, share: KEPT_SHARE }
        };
        // A crash at one vector length may be wrong code at another, so a crash is avoided only where it was seen.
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

/// The bugs that a run knows. The list grows only at its end, so a position in it stays valid.
#[derive(Clone, Default)]
pub struct KnownBugs(pub Vec<KnownBug>);

impl KnownBugs {
    fn in_realm<'a>(&'a self, realm: &'a str) -> impl Iterator<Item = (usize, &'a KnownBug)> + Clone {
        self.0.iter().enumerate().filter(move |(_, known)| *known.realm == *realm)
    }

    /// The bugs that a kernel with these traits may run into.
    pub(crate) fn exposed_to<'a>(&'a self, realm: &'a str, traits: &'a Traits) -> impl Iterator<Item = usize> {
        self.in_realm(realm)
            .filter(|(_, known)| known.identity.pattern.matches(traits, None))
            .map(|(position, _)| position)
    }

    /// The first of the `exposed` bugs for which a case is to be skipped, if any. `roll` is a random number that is
    /// derived from the case.
    pub(crate) fn steers_around(&self, exposed: &[usize], vector_bits: u32, roll: u64) -> Option<usize> {
        exposed.iter().copied().find(|&position| self.0[position].skips(vector_bits, roll))
    }

    /// The kinds of irregular input that keep failing, each with the position of its bug. They are worth avoiding
    /// because such an input may run until the step limit.
    pub(crate) fn avoided_inputs(&self, realm: &str) -> Vec<(usize, Fact)> {
        let common = self.in_realm(realm).filter(|(_, known)| known.hits >= HITS_TO_AVOID_INPUT);
        let facts =
            common.flat_map(|(position, known)| known.identity.pattern.facts.iter().map(move |&fact| (position, fact)));
        facts.filter(|(_, fact)| fact.is_of_input()).collect()
    }

    /// The bugs that `failure` may be, with the most detailed pattern that fits first. This only nominates them.
    pub(crate) fn suspects(&self, failure: &FailingCase, tester: &Tester) -> Vec<usize> {
        let realm = tester.realm();
        let symptom = &failure.symptom;
        let traits = failure.case.program.traits();
        let irregularity = failure.irregularity();
        let dies_elsewhere = |known: &KnownBug| FailureKey::from(known).dies_elsewhere_than(symptom.into());
        let ranked =
            self.in_realm(&realm).filter(|(_, known)| known.allows(failure, tester)).filter_map(|(position, known)| {
                let fits = known.fits(&traits, irregularity) && !dies_elsewhere(known);
                let detail = if fits { Some(known.identity.pattern.size()) } else { None };
                (fits || is_same_failure(known, symptom, Strictness::Conclusive)).then_some((detail, position))
            });
        ranked.sorted_by_key(|&rank| Reverse(rank)).map(|(_, position)| position).collect()
    }

    /// The unmarked bug that shares the most facts with `failure`.
    ///
    /// This is for runs without reduction, in which nothing says what a bug needs. A marked finding takes no failure on
    /// so little evidence, since that would make the exit code 0.
    pub(crate) fn open_finding_like(&self, failure: &FailingCase, tester: &Tester) -> Option<usize> {
        let realm = tester.realm();
        let facts = failure.facts();
        let open = self.in_realm(&realm).filter(|(_, known)| !known.signs.is_marked && known.allows(failure, tester));
        let best = open.map(|(position, known)| (known.facts_shared_with(&facts), position)).max();
        best.filter(|&(shared, _)| shared > 0).map(|(_, position)| position)
    }

    /// The other builds that have any of the bugs at `positions`.
    pub(crate) fn builds_with(&self, positions: impl IntoIterator<Item = usize>) -> Vec<Arc<OtherBuild>> {
        let builds = positions.into_iter().flat_map(|position| &self.0[position].signs.also_in);
        builds.unique_by(|build| Arc::as_ptr(build)).cloned().collect()
    }

    pub(crate) fn positions_in(&self, realm: &str) -> Vec<usize> {
        self.in_realm(realm).map(|(position, _)| position).collect()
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
        let known_bugs = KnownBugs(vec![known]);
        (0..cases).filter(|&roll| known_bugs.steers_around(&[0], 128, roll).is_none()).count()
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

//! What a run knows of the bugs that it has met: it recognises them again, and steers around the common ones.

use std::{collections::BTreeSet, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    case::{Fact, Spelling, Traits},
    finding::{Finding, Identity},
    oracle::{Bench, BenchError, Signature, Sources, Symptom},
    reduce::{Failure, neutralised},
};

/// However often a pattern fails, one in this many cases that have it is run all the same: the bug may hide another.
pub const KEPT_SHARE: u64 = 24;
/// How many known bugs are taken out of one case before it is given up as theirs.
const NEUTRALISATIONS: usize = 6;

/// Each audit of a bug waits for this many times the hits of the one before, but never for more than [`AUDIT_GAP`] further
/// ones: a long run would otherwise never see a rare bug under a common one's pattern.
const AUDIT_GROWTH: u64 = 4;
const AUDIT_GAP: u64 = 64;

#[derive(Clone, Serialize, Deserialize)]
pub struct Known {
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
}

impl Known {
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
        }
    }

    /// Taking a bug's needs out of a case also cures any other bug that needs all the same and more. Only reducing a hit
    /// shows that, so one is reduced now and then.
    pub fn is_due_for_audit(&self) -> bool {
        self.identity.signature == Signature::Behaviour
            && self.hits >= self.audit_at
            && !self.identity.pattern.facts.iter().any(|fact| fact.is_of_input())
    }

    /// The next audit comes sooner after one that showed another bug.
    pub fn note_audit(&mut self, was_other: bool) {
        let growth = if was_other { AUDIT_GROWTH / 2 } else { AUDIT_GROWTH };
        self.audit_at = (self.hits * growth).min(self.hits + AUDIT_GAP);
    }

    /// Of [`KEPT_SHARE`] cases that have the pattern, how many are run. Avoiding a pattern hides whatever else needs its
    /// parts, so only as many are skipped as keep its hits cheap. A failure of the compiler costs much more than a wrong
    /// value, since its batch is compiled again.
    /// What stops the compiler at one vector length may be wrong code at another, so it is avoided only where it was seen.
    fn kept(&self, vector_bits: u32) -> u64 {
        let is_behaviour = self.identity.signature == Signature::Behaviour;
        let (hits, cost) = if is_behaviour { (3, 20) } else { (1, 200) };
        let is_here = is_behaviour || self.lengths.is_empty() || self.lengths.contains(&vector_bits);
        match self.reduced && self.identity.pattern.size() > 0 {
            true if self.hangs_compiler => 0,
            true if is_here && self.hits >= hits => {
                (KEPT_SHARE * self.exposed / (self.hits * cost)).clamp(1, KEPT_SHARE)
            }
            _ => KEPT_SHARE,
        }
    }
}

/// Grows only at its end, so a position in it stays good.
#[derive(Clone, Default)]
pub struct Knowledge(pub Vec<Known>);

/// What became of the failures that were held against the known bugs.
pub struct Sifted<T> {
    /// Positions in the knowledge, one for each hit.
    pub hits: Vec<usize>,
    /// These have no known bug's pattern, or still fail without it.
    pub unexplained: Vec<(T, Failure)>,
}

impl Knowledge {
    fn of<'a>(&'a self, realm: &'a str) -> impl Iterator<Item = (usize, &'a Known)> + Clone {
        self.0.iter().enumerate().filter(move |(_, known)| *known.realm == *realm)
    }

    /// The bugs that a kernel with these traits may run into.
    pub fn exposed_to<'a>(&'a self, realm: &'a str, traits: &'a Traits) -> impl Iterator<Item = usize> {
        self.of(realm).filter(|(_, known)| known.identity.pattern.matches(traits, None)).map(|(position, _)| position)
    }

    /// The bug for which to skip a case that is exposed to these, if any. `roll` is a random number of the case's own.
    pub fn steers_around(&self, exposed: &[usize], vector_bits: u32, roll: u64) -> Option<usize> {
        exposed.iter().copied().find(|&position| roll % KEPT_SHARE >= self.0[position].kept(vector_bits))
    }

    /// The kinds of irregular loop control that keep failing, each after its bug. An input of such a kind may run to the step limit.
    pub fn avoided_inputs(&self, realm: &str) -> Vec<(usize, Fact)> {
        let common = self.of(realm).filter(|(_, known)| known.hits >= 3);
        let facts =
            common.flat_map(|(position, known)| known.identity.pattern.facts.iter().map(move |&fact| (position, fact)));
        facts.filter(|(_, fact)| fact.is_of_input()).collect()
    }

    /// The reduced bug that `failure` may be: the one with the most detailed pattern.
    fn suspect(&self, realm: &str, failure: &Failure) -> Option<usize> {
        let (traits, irregularity) = (failure.case.program.traits(), failure.irregularity());
        let alike =
            self.of(realm).filter(|(_, known)| known.reduced && known.identity.signature == failure.symptom.signature);
        // A case that passes on all its regular inputs is not explained by a bug that needs none of the others.
        let fits = |known: &Known| {
            known.identity.pattern.matches(&traits, irregularity)
                && irregularity.is_none_or(|fact| known.identity.pattern.facts.contains(&fact))
        };
        let is_certain = |known: &Known| {
            matches!(failure.symptom.signature, Signature::Specific(_))
                || (known.site.is_some() && known.site == failure.symptom.site)
        };
        let by_signature = || alike.clone().find(|(_, known)| is_certain(known));
        let best =
            alike.clone().filter(|(_, known)| fits(known)).max_by_key(|(_, known)| known.identity.pattern.size());
        best.or_else(by_signature).map(|(position, _)| position)
    }

    /// For each bug that is due for an audit, the first of `failures` that would be taken for it.
    pub fn audits<T: Clone>(&self, realm: &str, failures: &[(T, Failure)]) -> Vec<(usize, T, Failure)> {
        let suspected =
            failures.iter().filter_map(|(tag, failure)| Some((self.suspect(realm, failure)?, tag, failure)));
        let due = suspected.filter(|(known, ..)| self.0[*known].is_due_for_audit()).unique_by(|(known, ..)| *known);
        due.map(|(known, tag, failure)| (known, tag.clone(), failure.clone())).collect()
    }

    /// Tells hits from new failures. A wrong result is a hit only if the case passes once the known bugs' needs are taken
    /// out of it, since many bugs share most of their pattern.
    pub fn sift<T>(
        &self,
        bench: &Bench,
        spelling: &Spelling,
        mut failures: Vec<(T, Failure)>,
    ) -> Result<Sifted<T>, BenchError> {
        let realm = &bench.realm();
        let mut sifted = Sifted { hits: Vec::new(), unexplained: Vec::new() };
        while !failures.is_empty() {
            let mut retests = Vec::new();
            for (salt, (tag, mut failure)) in failures.drain(..).enumerate() {
                let Some(first) = self.suspect(realm, &failure) else {
                    sifted.unexplained.push((tag, failure));
                    continue;
                };
                let mut suspect = (failure.symptom.signature == Signature::Behaviour
                    && failure.irregularity().is_none())
                .then_some(first);
                let mut is_clean = false;
                for _ in 0..NEUTRALISATIONS {
                    let Some(case) = suspect
                        .and_then(|known| neutralised(&failure.case, spelling, &self.0[known].identity.pattern, salt))
                    else {
                        break;
                    };
                    (failure.case, failure.symptom.call) = (case, None);
                    suspect = self.suspect(realm, &failure);
                    is_clean = suspect.is_none();
                }
                if is_clean { retests.push((tag, first, failure.case)) } else { sifted.hits.push(first) }
            }
            let judged = bench.judge(&Sources::new(spelling, retests.iter().map(|(.., case)| case)))?;
            for ((tag, first, case), judged) in retests.into_iter().zip(judged) {
                match judged.verdict.symptom() {
                    Some(symptom) => failures.push((tag, Failure { case, symptom: symptom.clone() })),
                    None => sifted.hits.push(first),
                }
            }
        }
        Ok(sifted)
    }

    /// Without reduction nothing says what a bug needs. A failure then counts as a hit of the stored case that shares the
    /// most facts with it, and is new only if none shares any beyond being a loop.
    pub fn covering(&self, realm: &str, failure: &Failure) -> Option<usize> {
        let facts = failure.facts();
        let alike = self.of(realm).filter(|(_, known)| known.identity.signature == failure.symptom.signature);
        let telling = |facts: &[Fact]| {
            let of_input = facts.iter().copied().find(|fact| fact.is_of_input());
            of_input.map_or_else(
                || facts.iter().copied().filter(|fact| !matches!(fact, Fact::Loop | Fact::TailMask)).collect(),
                |fact| vec![fact],
            )
        };
        let own: Vec<_> = telling(&facts);
        let shared = |known: &Known| {
            let theirs = telling(&known.identity.pattern.facts);
            theirs.iter().filter(|fact| own.contains(fact)).count() + usize::from(own == theirs)
        };
        let is_certain = matches!(failure.symptom.signature, Signature::Specific(_));
        alike
            .max_by_key(|(_, known)| shared(known))
            .filter(|(_, known)| is_certain || shared(known) > 0)
            .map(|(position, _)| position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finding::Pattern;

    fn known(hits: u64, exposed: u64) -> Known {
        let pattern = Pattern { facts: vec![Fact::Loop], needs: Vec::new() };
        Known {
            id: "bug".into(),
            realm: "mve".into(),
            identity: Arc::new(Identity { signature: Signature::Behaviour, pattern }),
            reduced: true,
            site: None,
            hangs_compiler: false,
            exposed,
            hits,
            lengths: BTreeSet::new(),
            audit_at: AUDIT_GROWTH,
        }
    }

    #[test]
    fn a_pattern_is_skipped_as_far_as_it_fails() {
        let kept = |known| {
            let knowledge = Knowledge(vec![known]);
            (0..KEPT_SHARE).filter(|&roll| knowledge.steers_around(&[0], 128, roll).is_none()).count()
        };
        assert_eq!([5, 10, 30, 100].map(|hits| kept(known(hits, 100))), [24, 12, 4, 1]);
        assert_eq!(kept(known(2, 2)), 24);
        assert_eq!(kept(Known { hangs_compiler: true, ..known(1, 1000) }), 0);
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

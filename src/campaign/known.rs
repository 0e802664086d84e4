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

/// Of the cases that steering would skip, one in this many is run all the same: the bug may hide another.
pub const KEPT_SHARE: u64 = 24;
/// How many known bugs are taken out of one case before it is given up as theirs.
const NEUTRALISATIONS: usize = 6;

/// Each audit of a bug waits for this many times the hits of the one before.
pub const AUDIT_GROWTH: u64 = 4;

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
    /// shows that, so one is reduced now and then: ever more seldom while they turn out to be this bug.
    pub fn is_due_for_audit(&self) -> bool {
        self.identity.signature == Signature::Behaviour
            && self.hits >= self.audit_at
            && !self.identity.pattern.facts.iter().any(|fact| fact.is_of_input())
    }

    /// A pattern that seldom fails costs little, and avoiding it would hide whatever else needs its parts. A failure of
    /// the compiler costs much more than a wrong value, since its batch is compiled again.
    /// What stops the compiler at one vector length may be wrong code at another, so it is avoided only where it was seen.
    fn is_worth_avoiding(&self, vector_bits: u32) -> bool {
        let is_behaviour = self.identity.signature == Signature::Behaviour;
        let (hits, share) = if is_behaviour { (3, 20) } else { (1, 200) };
        let is_here = is_behaviour || self.lengths.is_empty() || self.lengths.contains(&vector_bits);
        self.reduced
            && self.identity.pattern.size() > 0
            && (self.hangs_compiler || (is_here && self.hits >= hits && self.hits * share >= self.exposed))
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
        let is_kept = roll.is_multiple_of(KEPT_SHARE);
        let is_avoided = |known: &Known| known.is_worth_avoiding(vector_bits) && (known.hangs_compiler || !is_kept);
        exposed.iter().copied().find(|&position| is_avoided(&self.0[position]))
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

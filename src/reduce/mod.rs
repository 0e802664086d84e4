//! Shrinks a failing case, with all the candidates of a round in one compiler process.
//!
//! A candidate may lose facts but never gain one. That keeps a rare bug from turning into a common one on the way.

mod edit;
mod needs;
mod rules;

use itertools::Itertools;

pub use self::needs::{neutralised, pattern};
use self::{
    edit::{Edit, edited},
    rules::{edits, weight},
};
use crate::{
    case::{Case, Fact, Kernel, Spelling, Traits},
    oracle::{Bench, BenchError, Sources, Symptom},
};

/// A case, and how it fails.
#[derive(Clone)]
pub struct Failure {
    pub case: Case,
    pub symptom: Symptom,
}

impl Failure {
    /// What is irregular about the input that fails.
    pub fn irregularity(&self) -> Option<Fact> {
        self.case.trials[self.symptom.call?].irregularity
    }

    /// Those of its kernel and of the input that fails, in order. Types are left out, since reduction does not vary them
    /// and one bug would be found once for each; but a hang costs so much that steering must know just what to avoid.
    pub fn facts(&self) -> Vec<Fact> {
        let facts = Traits::of(&self.case.kernel).facts.into_iter().map(|(fact, _)| fact).chain(self.irregularity());
        facts.filter(|fact| self.symptom.hangs_compiler() || !matches!(fact, Fact::Uses(_))).sorted().dedup().collect()
    }

    /// For each of `cases`, this failure in it if it has one. Every failure of the compiler itself costs a process, so
    /// with `first_only` the search ends at the first.
    fn recurrences(
        &self,
        bench: &Bench,
        spelling: &Spelling,
        cases: Vec<Case>,
        first_only: bool,
    ) -> Result<Vec<Option<Self>>, BenchError> {
        let is_same = |symptom: &Symptom| symptom.signature == self.symptom.signature;
        let judged =
            bench.judge_beside(&Sources::new(spelling, &cases), &[], |symptom| first_only && is_same(symptom))?;
        let recurrences = cases.into_iter().zip(judged).map(|(case, judged)| {
            let failure = Self { symptom: judged.verdict.symptom().filter(|symptom| is_same(symptom))?.clone(), case };
            failure.irregularity().is_none_or(|fact| Some(fact) == self.irregularity()).then_some(failure)
        });
        Ok(recurrences.collect())
    }

    /// The edits of `options` that give a simpler case which still fails, with those failures, simplest first.
    fn successes<'a>(
        &self,
        bench: &Bench,
        spelling: &Spelling,
        options: impl Iterator<Item = &'a [Edit]>,
    ) -> Result<Vec<(&'a [Edit], Self)>, BenchError> {
        let (traits, limit) = (Traits::of(&self.case.kernel), weight(&self.case.kernel));
        let is_simpler = |kernel: &Kernel| {
            weight(kernel) < limit && Traits::of(kernel).facts.iter().all(|(fact, _)| traits.has(*fact))
        };
        let mut kernels: Vec<_> = options
            .filter_map(|option| Some((option, edited(&self.case.kernel, spelling, option).filter(is_simpler)?)))
            .collect();
        kernels.sort_by_cached_key(|(_, kernel)| weight(kernel));
        kernels.dedup_by(|a, b| a.1 == b.1);
        let (tried, cases): (Vec<_>, Vec<_>) =
            kernels.into_iter().filter_map(|(option, kernel)| Some((option, self.case.with_kernel(kernel)?))).unzip();
        let recurrences = self.recurrences(bench, spelling, cases, true)?;
        Ok(tried.into_iter().zip(recurrences).filter_map(|(option, failure)| Some((option, failure?))).collect())
    }
}

/// A failure that no single edit makes simpler.
pub fn reduce(bench: &Bench, spelling: &Spelling, mut failure: Failure) -> Result<Failure, BenchError> {
    loop {
        let edits = edits(&failure.case.kernel, spelling);
        let successes = failure.successes(bench, spelling, edits.chunks(1))?;
        // Edits that work alone mostly work together: try the best two, the best three, and so on.
        let proven: Vec<Edit> = successes.iter().flat_map(|(edit, _)| edit.iter().cloned()).collect();
        let combined = failure.successes(bench, spelling, (2..=proven.len()).map(|count| &proven[..count]))?;
        match successes
            .into_iter()
            .take(1)
            .chain(combined)
            .map(|(_, failure)| failure)
            .min_by_key(|failure| weight(&failure.case.kernel))
        {
            Some(simpler) => failure = simpler,
            None => return Ok(failure),
        }
    }
}

//! Shrinks a failing case, with many candidates in each compiler process.
//!
//! A candidate may lose facts but never gain one. That keeps a rare bug from turning into a common one on the way.

mod calls;
mod edit;
mod needs;
mod rounds;
mod rules;

use std::cell::Cell;

use itertools::Itertools;

pub use self::needs::{neutralised, pattern};
use self::rounds::Reduction;
use crate::{
    case::{Case, Fact, Kernel, Language, Program, Spelling},
    oracle::{Bench, BenchError, Sources, Symptom},
};

/// A reduction ends where it stands after so many candidates have run into some other bug that hangs the compiler.
const STRAY_HANGS: u32 = 3;

/// About 300 statements, which take a compiler a few times as long as it takes to start.
const WEIGHT_AT_ONCE: usize = 12_000;

/// A kind of program that can be made simpler.
trait Reducible: Sized + PartialEq {
    type Edit: Clone + PartialEq;

    /// How many programs as large as this one go into a compiler process.
    fn tried_at_once(&self, spelling: &Spelling) -> usize;

    fn edits(&self, spelling: &Spelling) -> Vec<Self::Edit>;

    /// `None` if the edits do not give a well-formed program.
    fn edited(&self, spelling: &Spelling, edits: &[Self::Edit]) -> Option<Self>;

    /// Every step of a reduction lowers it.
    fn weight(&self) -> usize;

    fn program(&self) -> Program;
}

impl Reducible for Kernel {
    type Edit = edit::Edit;

    fn tried_at_once(&self, spelling: &Spelling) -> usize {
        // Reading the header of intrinsics is most of what clang does for a small module.
        let times = if spelling.families.is_empty() || spelling.language != Language::C { 1 } else { 5 };
        (times * WEIGHT_AT_ONCE / self.weight().max(1)).max(6)
    }

    fn edits(&self, spelling: &Spelling) -> Vec<Self::Edit> {
        rules::edits(self, spelling)
    }

    fn edited(&self, spelling: &Spelling, edits: &[Self::Edit]) -> Option<Self> {
        edit::edited(self, spelling, edits)
    }

    fn weight(&self) -> usize {
        rules::weight(self)
    }

    fn program(&self) -> Program {
        Program::Kernel(self.clone())
    }
}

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

    /// Those of its program and of the input that fails, in order. Types are left out, since reduction does not vary them
    /// and one bug would be found once for each; but a hang costs so much that steering must know just what to avoid.
    pub fn facts(&self) -> Vec<Fact> {
        let facts = self.case.program.traits().facts.into_iter().map(|(fact, _)| fact).chain(self.irregularity());
        facts.filter(|fact| self.symptom.hangs_compiler() || !fact.is_of_type()).sorted().dedup().collect()
    }

    /// This failure as another bench has it, if it does.
    pub fn under(&self, bench: &Bench, spelling: &Spelling) -> Result<Option<Self>, BenchError> {
        Ok(self.recurrences(bench, spelling, vec![self.case.clone()], None)?.pop().flatten())
    }

    /// For each of `cases`, this failure in it if it has one. Every failure of the compiler itself costs a process, so
    /// with `first_only` the search ends at the first, or when it has counted [`STRAY_HANGS`] there.
    fn recurrences(
        &self,
        bench: &Bench,
        spelling: &Spelling,
        cases: Vec<Case>,
        first_only: Option<&Cell<u32>>,
    ) -> Result<Vec<Option<Self>>, BenchError> {
        let is_same =
            |symptom: &Symptom| symptom.signature == self.symptom.signature && symptom.pairing == self.symptom.pairing;
        let is_enough = |symptom: &Symptom| {
            first_only.is_some_and(|hangs| {
                hangs.set(hangs.get() + u32::from(symptom.hangs_compiler() && !is_same(symptom)));
                is_same(symptom) || hangs.get() >= STRAY_HANGS
            })
        };
        let judged = bench.judge_beside(&Sources::new(spelling, &cases), &[], is_enough)?;
        let recurrences = cases.into_iter().zip(judged).map(|(case, judged)| {
            let failure = Self { symptom: judged.verdict.symptom().filter(|symptom| is_same(symptom))?.clone(), case };
            failure.irregularity().is_none_or(|fact| Some(fact) == self.irregularity()).then_some(failure)
        });
        Ok(recurrences.collect())
    }
}

/// A failure that no single edit makes simpler; or, for a hang of the compiler, much simpler.
pub fn reduce(bench: &Bench, spelling: &Spelling, failure: Failure) -> Result<Failure, BenchError> {
    let bench = &bench.seeking(&failure.symptom);
    match failure.case.program.clone() {
        Program::Kernel(kernel) => Reduction::new(bench, spelling, kernel, failure).finish(),
        Program::Call(call) => Reduction::new(bench, spelling, call, failure).finish(),
    }
}

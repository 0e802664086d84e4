//! Shrinks a failing case, with all the candidates of a round in one compiler process.
//!
//! A candidate may lose facts but never gain one. That keeps a rare bug from turning into a common one on the way.

mod calls;
mod edit;
mod needs;
mod rules;

use std::cell::Cell;

use itertools::Itertools;

pub use self::needs::{neutralised, pattern};

use crate::{
    case::{Case, Fact, Kernel, Program, Spelling, Style},
    oracle::{Bench, BenchError, Sources, Symptom},
};

/// A reduction ends where it stands after so many candidates have run into some other bug that hangs the compiler.
const STRAY_HANGS: u32 = 3;

/// A kind of program that can be made simpler.
trait Reducible: Sized + PartialEq {
    type Edit: Clone;

    /// A round goes on to the next so many candidates only if none of the simpler ones still fails.
    const TRIED_AT_ONCE: usize = usize::MAX;

    fn edits(&self, spelling: &Spelling) -> Vec<Self::Edit>;

    /// `None` if the edits do not give a well-formed program.
    fn edited(&self, spelling: &Spelling, edits: &[Self::Edit]) -> Option<Self>;

    /// Every step of a reduction lowers it.
    fn weight(&self) -> usize;

    fn program(&self) -> Program;
}

impl Reducible for Kernel {
    type Edit = edit::Edit;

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

/// Edits that kept a failure, what they made, and how that fails.
type Success<'a, P> = (&'a [<P as Reducible>::Edit], P, Failure);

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
        facts.filter(|fact| self.symptom.hangs_compiler() || !matches!(fact, Fact::Uses(_))).sorted().dedup().collect()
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

    /// The edits of `options` that give a simpler case which still fails, with those failures, simplest first.
    fn successes<'a, P: Reducible>(
        &self,
        bench: &Bench,
        spelling: &Spelling,
        program: &P,
        options: impl Iterator<Item = &'a [P::Edit]>,
        hangs: &Cell<u32>,
    ) -> Result<Vec<Success<'a, P>>, BenchError> {
        let (traits, limit) = (self.case.program.traits(), program.weight());
        let is_simpler = |edited: &P| {
            let new = edited.program().traits();
            // Outside a loop, the same operations make other facts.
            let lost_loop = traits.has(Fact::Loop) && !new.has(Fact::Loop);
            edited.weight() < limit && (lost_loop || new.facts.iter().all(|(fact, _)| traits.has(*fact)))
        };
        let mut programs: Vec<_> =
            options.filter_map(|option| Some((option, program.edited(spelling, option).filter(is_simpler)?))).collect();
        programs.sort_by_cached_key(|(_, edited)| edited.weight());
        programs.dedup_by(|a, b| a.1 == b.1);
        let mut candidates = programs.into_iter().filter_map(|(option, edited)| {
            self.case.with_program(edited.program()).map(|case| ((option, edited), case))
        });
        loop {
            let (tried, cases): (Vec<_>, Vec<_>) = candidates.by_ref().take(P::TRIED_AT_ONCE).unzip();
            let is_last = tried.len() < P::TRIED_AT_ONCE;
            let recurrences = tried.into_iter().zip(self.recurrences(bench, spelling, cases, Some(hangs))?);
            let successes =
                recurrences.filter_map(|((option, edited), failure)| Some((option, edited, failure?))).collect_vec();
            if is_last || hangs.get() >= STRAY_HANGS || !successes.is_empty() {
                return Ok(successes);
            }
        }
    }
}

/// A failure that no single edit makes simpler.
pub fn reduce(bench: &Bench, spelling: &Spelling, failure: Failure) -> Result<Failure, BenchError> {
    match failure.case.program.clone() {
        Program::Kernel(kernel) => shrink(bench, spelling, kernel, failure),
        Program::Call(call) => shrink(bench, spelling, call, failure),
    }
}

fn shrink<P: Reducible>(
    bench: &Bench,
    spelling: &Spelling,
    mut program: P,
    mut failure: Failure,
) -> Result<Failure, BenchError> {
    let hangs = Cell::new(0);
    while hangs.get() < STRAY_HANGS {
        // A source that fails on the standard buffer needs no data of its own, which is worth keeping.
        if let Some(call) =
            failure.symptom.call.filter(|&call| failure.case.trials[call].input.style == Style::Standard)
        {
            (failure.case.trials, failure.symptom.call) = (vec![failure.case.trials[call].clone()], Some(0));
        }
        let edits = program.edits(spelling);
        let successes = failure.successes(bench, spelling, &program, edits.chunks(1), &hangs)?;
        // Edits that work alone mostly work together: try the best two, the best three, and so on.
        let proven: Vec<_> = successes.iter().flat_map(|(edit, ..)| edit.iter().cloned()).collect();
        let combined =
            failure.successes(bench, spelling, &program, (2..=proven.len()).map(|count| &proven[..count]), &hangs)?;
        match successes.into_iter().take(1).chain(combined).min_by_key(|(_, edited, _)| edited.weight()) {
            Some((_, edited, simpler)) => (program, failure) = (edited, simpler),
            None => break,
        }
    }
    Ok(failure)
}

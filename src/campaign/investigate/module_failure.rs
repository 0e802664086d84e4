//! Handles a failure that its case does not show alone.
//!
//! The finding is then the batch's module, with as few of the other functions as the failure needs. If the failure does
//! not recur at all, the whole module is kept, with what the compiler made of it.

use itertools::Itertools;

use super::reproducer::{Reproducer, ReproducerFiles, patient, trials_of};
use crate::{
    finding::Attachment,
    judge::{FailedCompilation, FailureKind, JudgeError, Strictness, Symptom, Tester, reduce::FailingCase},
    program::{
        Program, Spelling,
        call::{Pairing, Record},
        emit::{self, Other, Sides, SourceModule, function_name},
        reference::Trial,
    },
};

/// A failure is taken to recur if its module shows it this many times in a row.
const RECOMPILATIONS: usize = 3;

/// Shrinking stops when the functions that are left would make more runs than this. Each run costs a compilation.
const MOST_RUNS: usize = 16;

/// What happens when the module of a failure is compiled again.
pub enum Recurrence {
    /// The failure shows every time, with the functions in this reproducer.
    Steady(Reproducer),
    /// The same compiler made something else of the same module. The files show both.
    Unsteady(Reproducer, Vec<(Attachment, String)>),
    /// The compiler made the same code again, and that passed.
    OnlyInEvaluator,
}

/// A failure, with the compilation in which it was seen.
pub struct ModuleFailure<'a> {
    tester: &'a Tester,
    spelling: &'a Spelling,
    failure: &'a FailingCase,
    compilation: &'a FailedCompilation,
    /// The position of the failing function in that compilation.
    position: usize,
    trial: Trial,
}

impl<'a> ModuleFailure<'a> {
    /// Returns `None` if the failure's compilation was not kept.
    pub fn of(tester: &'a Tester, spelling: &'a Spelling, failure: &'a FailingCase) -> Option<Self> {
        let (compilation, position) = failure.symptom.seen_in.as_ref()?;
        let trial = trials_of(failure, failure.symptom.pairing).swap_remove(failure.symptom.call.unwrap_or(0));
        Some(Self { tester, spelling, failure, compilation, position: *position, trial })
    }

    /// The assembly in which the failure was seen, in the order of a finding's files.
    fn seen_assembly(&self, files: &ReproducerFiles) -> Option<Vec<String>> {
        let texts = self.compilation.assembly.as_ref().ok()?;
        let [callees, callers] = &texts[..] else { return Some(texts.clone()) };
        let (own, other) = if self.own_side() == Sides::Callee { (callees, callers) } else { (callers, callees) };
        let other = if let Some(Other::Assembly(model)) = &files.other { model } else { other };
        Some(vec![own.clone(), other.clone()])
    }

    /// The side of calls that goes into the finding's own source.
    fn own_side(&self) -> Sides {
        match (self.failure.symptom.pairing, self.tester.own_sides()) {
            (Pairing::ModelCaller, _) | (Pairing::Compiled, Sides::Callee) => Sides::Callee,
            _ => Sides::Caller,
        }
    }

    /// The module of the functions at `kept`, as a batch of only those would have it.
    fn files(&self, kept: &[usize]) -> ReproducerFiles {
        let programs = kept.iter().map(|&position| &self.compilation.programs[position]).collect_vec();
        let function = kept.iter().position(|&position| position == self.position).map(function_name);
        let mut modules = SourceModule::of(self.spelling, &programs);
        let own = modules.remove(modules.iter().position(|module| module.sides == self.own_side()).unwrap_or(0));
        let pairing = self.failure.symptom.pairing;
        let call = self.failure.case.program.call().filter(|_| pairing != Pairing::Compiled);
        let other = match call.and_then(|call| Some((call, call.placement()?, function.as_deref()?))) {
            Some((call, placement, function)) => {
                let sides = [(function, &Record::of(call), &placement)];
                Some(Other::Assembly(emit::counterparts(call.model.0, pairing, sides.into_iter())))
            }
            None => modules.pop().map(|module| Other::Source(module.text)),
        };
        ReproducerFiles { text: own.text, other, function, is_bound: false }
    }

    fn reproducer(&self, files: ReproducerFiles, symptom: &Symptom, assembly: Option<Vec<String>>) -> Reproducer {
        let Symptom { kind, pairing, departure, .. } = self.failure.symptom;
        let symptom = Symptom { kind, pairing, departure, ..symptom.clone() };
        Reproducer { files, entry: None, trial: self.trial.clone(), symptom, assembly }
    }

    /// Whether code that ran out of steps only needs more of them.
    pub fn is_only_slow(&self) -> Result<bool, JudgeError> {
        let Symptom { kind, call, pairing, .. } = &self.failure.symptom;
        let (FailureKind::Hang, Some(_), Pairing::Compiled, Ok(texts)) =
            (kind, call, pairing, &self.compilation.assembly)
        else {
            return Ok(false);
        };
        let calls = self.failure.case.trials.iter().map(patient).collect_vec();
        Ok(self.tester.link(texts).judge(&function_name(self.position), calls.iter())?.is_pass())
    }

    /// The failure among the functions at `kept`, if it shows there.
    fn among(&self, kept: &[usize]) -> Result<Option<Reproducer>, JudgeError> {
        let files = self.files(kept);
        let (verdict, assembly) = files.try_out(self.tester, &self.failure.symptom, &self.trial)?;
        let symptom = verdict.showing(&self.failure.symptom, Strictness::SameBuild);
        Ok(symptom.map(|symptom| self.reproducer(files, symptom, assembly)))
    }

    /// Compiles the whole module again, and shrinks it if the failure recurs.
    pub fn recurrence(&self) -> Result<Recurrence, JudgeError> {
        let all = (0..self.compilation.programs.len()).collect_vec();
        let files = self.files(&all);
        // Each try of a hang costs a whole time limit, and the hang has been seen twice already.
        let tries = if self.failure.symptom.hangs_compiler() { 1 } else { RECOMPILATIONS };
        let mut last_symptom = self.failure.symptom.clone();
        let mut last_assembly = None;
        for _ in 0..tries {
            let (verdict, again) = files.try_out(self.tester, &self.failure.symptom, &self.trial)?;
            match verdict.showing(&self.failure.symptom, Strictness::SameBuild) {
                Some(symptom) => {
                    last_symptom = symptom.clone();
                    last_assembly = again;
                }
                None => return Ok(self.unsteady(files, again)),
            }
        }
        self.fewest(all, self.reproducer(files, &last_symptom, last_assembly)).map(Recurrence::Steady)
    }

    /// Describes a failure that did not recur. `again` is the assembly of the compilation that passed.
    fn unsteady(&self, files: ReproducerFiles, again: Option<Vec<String>>) -> Recurrence {
        let seen = self.seen_assembly(&files);
        if seen.is_some() && seen == again {
            return Recurrence::OnlyInEvaluator;
        }
        let said =
            self.compilation.assembly.as_ref().err().map(|refusal| (Attachment::FailedOutput, refusal.stderr.clone()));
        let failed =
            [Attachment::Failed, Attachment::FailedOtherSide].into_iter().zip(seen.clone().unwrap_or_default());
        let again = [Attachment::Again, Attachment::AgainOtherSide].into_iter().zip(again.unwrap_or_default());
        let attachments = said.into_iter().chain(failed).chain(again).collect();
        Recurrence::Unsteady(self.reproducer(files, &self.failure.symptom, seen), attachments)
    }

    /// Shrinks the module by dropping ever smaller runs of the functions at `kept`. The functions keep their order,
    /// because a pass may carry state from one to the next.
    fn fewest(&self, mut kept: Vec<usize>, mut best: Reproducer) -> Result<Reproducer, JudgeError> {
        // If the compiler itself fails, any function may be the cause, so even the case's own may be dropped.
        let needed = self.compilation.assembly.is_ok().then_some(self.position);
        let mut size = kept.len().div_ceil(2);
        while size > 0 && kept.len() <= MOST_RUNS * size {
            for dropped in kept.clone().rchunks(size) {
                let stays = |position: &usize| !dropped.contains(position) || Some(*position) == needed;
                let fewer = kept.iter().copied().filter(stays).collect_vec();
                if (1..kept.len()).contains(&fewer.len())
                    && let Some(reproducer) = self.among(&fewer)?
                {
                    best = reproducer;
                    kept = fewer;
                }
            }
            size = if size == 1 { 0 } else { size.div_ceil(2) };
        }
        if !kept.contains(&self.position) {
            return Ok(best);
        }
        // A source with an entry point is more useful, if it shows the same failure.
        let neighbours = kept.iter().filter(|&&position| position != self.position);
        let neighbours: Vec<&Program> = neighbours.map(|&position| &self.compilation.programs[position]).collect();
        Ok(Reproducer::standalone(self.tester, self.spelling, self.failure, &neighbours)?.unwrap_or(best))
    }
}

//! Checks lanefuzz itself: it compares an evaluator and the reference with an independent emulator, on generated cases.
//!
//! 1. `compare` compiles a batch, and runs each case in the evaluator and in the emulator. The two must agree.
//! 2. A case whose code differs from the reference is compiled again without optimisation. If it still differs, the
//!    reference may be at fault, and the case is listed.
//!
//! On a target that has no emulator, `host` runs the kernels' source on this machine instead. That checks the reference
//! directly. It cannot tell a fault of the evaluator from a miscompile, so such a difference is only counted, and is
//! listed if unoptimised code has it too.

mod compare;
mod host;

use std::{collections::BTreeMap, sync::Mutex};

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder, prelude::*};
use serde::Serialize;
use thiserror::Error;

use self::{
    compare::{CaseComparison, SecondRunner, compare},
    host::Host,
};
use crate::{
    campaign::{self, Batch, BatchResult, Plan, Shard},
    judge::{BatchSources, JudgeError, Tester, Verdict},
    program::{Case, Language, emit::Standalone},
    target::traits::CrosscheckMethod,
    toolchain::emulator::{Emulator, EmulatorError, Missing},
};

/// The counts and mismatches of a crosscheck.
#[derive(Debug, Default, Serialize)]
pub struct CrosscheckSummary {
    pub cases: u64,
    /// The cases that both the evaluator and the emulator ran.
    pub compared: u64,
    /// The calls that were made in those cases.
    pub calls: u64,
    /// The cases that the evaluator cannot run.
    pub unsupported: u64,
    pub unsupported_reasons: BTreeMap<String, u64>,
    /// The cases for which the compiler gave no valid code, so that there was nothing to compare.
    pub no_code: u64,
    /// The cases in which the emulator differs from the reference, as it does on a miscompile.
    pub differ_from_reference: u64,
    /// The cases that differ from the reference even without optimisation. Each shows a fault of the reference, or a
    /// compiler bug at every level.
    pub differ_at_every_level: Vec<EmulatorMismatch>,
    /// The number of cases in which only the emulator differs, by the instruction that it is known to get wrong.
    pub emulator_defects: BTreeMap<&'static str, u64>,
    /// The miscompiled cases that read what a library routine left in a register. The evaluator and the emulator get
    /// the same words wrong, but with different values.
    pub read_leftovers: u64,
    /// The cases in which the evaluator and the emulator disagree.
    pub disagreements: Vec<EmulatorMismatch>,
}

/// A case on which two results differ, with all that is needed to run it again.
#[derive(Debug, Serialize)]
pub struct EmulatorMismatch {
    pub profile: String,
    pub language: Language,
    pub command: Vec<String>,
    pub what: String,
    /// A standalone source in which the function is called as it was here.
    pub source: String,
}

#[derive(Debug, Error)]
pub enum CrosscheckError {
    #[error(transparent)]
    Missing(#[from] Missing),
    #[error(transparent)]
    Emulator(#[from] EmulatorError),
    #[error(transparent)]
    Bench(#[from] JudgeError),
    #[error(transparent)]
    Threads(#[from] ThreadPoolBuildError),
}

impl CrosscheckSummary {
    /// Counts the differences in a case that have a known explanation.
    fn count_excuses(&mut self, comparison: &CaseComparison) {
        self.read_leftovers += u64::from(comparison.reads_leftovers);
        if let Some(defect) = comparison.defect {
            *self.emulator_defects.entry(defect).or_default() += 1;
        }
    }
}

fn check_batch(plan: &Plan, batch: &Batch, total: &Mutex<CrosscheckSummary>) -> Result<(), CrosscheckError> {
    let runnable = &plan.runnable_profiles[batch.profile];
    let target = runnable.profile.target;
    let (compiler, tester) = runnable.tester(batch)?;
    let (runner, deviation_means) = match target.crosscheck_method() {
        CrosscheckMethod::HostCopy(waves) => {
            (SecondRunner::Host(Host::find(waves)?), "the evaluator differs from the reference and from lli")
        }
        CrosscheckMethod::Emulator => {
            (SecondRunner::Emulator(Emulator::find(target)?), "the emulator differs from the reference")
        }
    };
    // Half the batches have their transform flipped, since a run judges that code too.
    let transform = batch.transform(&runnable.profile).filter(|_| batch.seed % 2 == 1);
    let tester = tester.flipping(transform.map(|transform| &runnable.profile.transforms[transform]))?;
    let generated = BatchResult::default().generate(
        batch.candidates(),
        batch.size,
        (&compiler.spelling, runnable.profile.programs),
        None,
    );
    let sources = BatchSources::new(&compiler.spelling, generated.iter().map(|generated| &generated.case));
    let results = compare(&tester, &runner, &sources, (0..generated.len()).collect())?;
    let deviating: Vec<_> = results
        .iter()
        .filter(|(_, result)| result.as_ref().is_ok_and(|comparison| comparison.deviation.is_some()))
        .map(|(&member, _)| member)
        .collect();
    let unoptimised = tester.with_flags(compiler.tester.flags.unoptimised())?;
    let again = compare(&unoptimised, &runner, &sources, deviating.clone())?;

    let describe = |tester: &Tester, case: &Case, trial: usize, what: String| EmulatorMismatch {
        profile: runnable.profile.name.clone(),
        language: tester.language,
        command: tester.build.command(),
        what: format!("with {}-bit vectors: {what}", case.trials[trial].input.vector_bits),
        source: Standalone::of(&compiler.spelling, &case.program, &[], &case.trials[trial], 0).text,
    };
    let mut total = total.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    total.cases += generated.len() as u64;
    total.differ_from_reference += deviating.len() as u64;
    for (member, result) in results {
        match result {
            Ok(comparison) => {
                total.compared += 1;
                total.count_excuses(&comparison);
                total.calls += sources.cases[member].trials.len() as u64;
                total.disagreements.extend(
                    comparison.disagreement.map(|(trial, what)| describe(&tester, sources.cases[member], trial, what)),
                );
            }
            Err(Verdict::Unsupported(what)) => {
                total.unsupported += 1;
                *total.unsupported_reasons.entry(what).or_default() += 1;
            }
            Err(_) => total.no_code += 1,
        }
    }
    for (member, result) in again {
        let Ok(comparison) = result else { continue };
        let case = sources.cases[member];
        total.count_excuses(&comparison);
        let CaseComparison { disagreement, deviation, .. } = comparison;
        total.disagreements.extend(disagreement.map(|(trial, what)| describe(&unoptimised, case, trial, what)));
        total
            .differ_at_every_level
            .extend(deviation.map(|trial| describe(&unoptimised, case, trial, deviation_means.to_owned())));
    }
    Ok(())
}

/// Checks the cases that a run without steering would make. `progress` is called with the size of each finished batch.
pub fn crosscheck(
    plan: &Plan,
    seed: u64,
    cases: u64,
    jobs: usize,
    progress: impl Fn(u64) + Sync,
) -> Result<CrosscheckSummary, CrosscheckError> {
    let batches = campaign::batches(&plan.profiles(), seed, Some(cases), Shard::default());
    let total = Mutex::default();
    let check = |batch: Batch| check_batch(plan, &batch, &total).map(|()| progress(batch.size as u64));
    ThreadPoolBuilder::new().num_threads(jobs).build()?.install(|| batches.par_bridge().try_for_each(check))?;
    Ok(total.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner()))
}

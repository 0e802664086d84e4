//! Holds an evaluator, and the reference, against an independent emulator on generated cases.
//!
//! A target that has no emulator may run its kernels on the host instead. That checks the reference directly. It
//! cannot tell a fault of the evaluator from a miscompile, so such a difference is only counted, and listed if -O0 has it.

mod host;

use std::{collections::BTreeMap, ops::ControlFlow, sync::Mutex};

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder, prelude::*};
use serde::Serialize;
use thiserror::Error;

use self::host::Host;
use crate::{
    campaign::{self, Batch, BatchResult, Plan, Shard},
    judge::{
        BatchSources, CompiledPart, JudgeError, Tester, Verdict,
        emulation::{RunComparison, reads_leftovers},
        first_difference,
    },
    machine::{Outcome, Trap},
    program::{
        Case, Language,
        emit::{SourceModule, Standalone, function_name, function_position},
    },
    target::traits::CrosscheckMethod,
    toolchain::emulator::{Emulator, EmulatorError, Missing},
};

#[derive(Debug, Default, Serialize)]
pub struct CrosscheckSummary {
    pub cases: u64,
    /// The cases that both ran, and their calls.
    pub compared: u64,
    pub calls: u64,
    /// The cases that the evaluator cannot run.
    pub unsupported: u64,
    pub unsupported_reasons: BTreeMap<String, u64>,
    /// The cases for which the compiler gave no valid code, so that there was nothing to compare.
    pub no_code: u64,
    /// The cases in which the emulator differs from the reference, as it does on a miscompile.
    pub differ_from_reference: u64,
    /// Those of them in which it also differs on unoptimised code: a fault of the reference, or a bug at every level.
    pub differ_at_every_level: Vec<EmulatorMismatch>,
    /// By instruction, the cases in which the emulator alone differs, on one that it is known to get wrong.
    pub emulator_defects: BTreeMap<&'static str, u64>,
    /// The miscompiled cases in which both get the same words wrong, with what a library routine left in a register.
    pub read_leftovers: u64,
    pub disagreements: Vec<EmulatorMismatch>,
}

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

enum SecondRunner {
    Emulator(Emulator),
    Host(Host),
}

/// What the emulator made of one case.
#[derive(Default)]
struct Emulated {
    /// The first trial on which it differs from the evaluator, and how.
    disagreement: Option<(usize, String)>,
    /// The first on which it differs from the reference.
    deviation: Option<usize>,
    /// The instruction whose known defect in the emulator explains a difference.
    defect: Option<&'static str>,
    reads_leftovers: bool,
}

/// `Err` for a case that the emulator was not given, with the reason as a verdict.
fn emulate(
    tester: &Tester,
    runner: &SecondRunner,
    sources: &BatchSources,
    members: Vec<usize>,
) -> Result<BTreeMap<usize, Result<Emulated, Verdict>>, CrosscheckError> {
    let (mut results, mut pieces) = (BTreeMap::new(), Vec::new());
    let mut waiting = vec![members];
    while let Some(members) = waiting.pop() {
        tester.compile_cases(sources, members, |CompiledPart { members, assembly, .. }| {
            let mut unfit = Vec::new();
            match &assembly {
                Err(refusal) => unfit.push((members[0], Verdict::of_refusal(refusal))),
                Ok(assembly) => {
                    let mut loaded = tester.link(assembly);
                    for (position, &member) in members.iter().enumerate() {
                        unfit.extend(
                            Some((member, loaded.judge(&function_name(position), std::iter::empty())?))
                                .filter(|(_, verdict)| !verdict.is_pass()),
                        );
                    }
                }
            }
            // One line that does not assemble would cost the emulator all the others.
            match assembly {
                Ok(assembly) if unfit.is_empty() => pieces.push((members, assembly)),
                _ => waiting.push(
                    members.into_iter().filter(|member| unfit.iter().all(|(other, _)| other != member)).collect(),
                ),
            }
            results.extend(unfit.into_iter().map(|(member, verdict)| (member, Err(verdict))));
            Ok(ControlFlow::Continue(()))
        })?;
    }

    for (members, assembly) in pieces {
        let names: Vec<_> = (0..members.len()).map(function_name).collect();
        let trials = || {
            names.iter().zip(&members).flat_map(|(name, &member)| {
                sources.cases[member]
                    .trials
                    .iter()
                    .enumerate()
                    .map(move |(trial, each)| (name.as_str(), member, trial, &each.call))
            })
        };
        let calls: Vec<_> = trials().map(|(name, .., call)| (name, &call.invocation)).collect();
        let steps = trials().map(|(.., call)| call.steps).max().unwrap_or(0);
        let texts: Vec<_> = assembly.iter().map(String::as_str).collect();
        let mut evaluator = tester.target.load(&texts);
        let emulated = match runner {
            SecondRunner::Emulator(emulator) => match emulator.run(&texts, &calls, steps, &tester.toolchain.cancel) {
                // The toolchain's assembler has taken this code, but the emulator's may be of another release.
                Err(error @ EmulatorError::Rejected { text, line: Some(line), .. }) => {
                    let position = evaluator.assembly().function_on_line(text, line, function_position);
                    let position = position.filter(|&position| position < members.len()).ok_or(error)?;
                    let mut others = members.clone();
                    results.insert(
                        others.remove(position),
                        Err(Verdict::Unsupported("code that llvm-mc does not assemble for the emulator".to_owned())),
                    );
                    results.extend(emulate(tester, runner, sources, others)?);
                    continue;
                }
                emulated => emulated?,
            },
            SecondRunner::Host(host) => {
                let programs: Vec<_> = members.iter().map(|&member| &sources.cases[member].program).collect();
                let modules = SourceModule::of(sources.spelling, &programs);
                let modules: Vec<_> = modules.iter().map(|module| module.text.as_str()).collect();
                host.run(&modules, &calls, &tester.toolchain.cancel)?.into_iter().map(Ok).collect()
            }
        };
        for ((name, member, trial, call), emulated) in trials().zip(emulated) {
            let evaluated = evaluator.call(name, &call.invocation, call.steps, None).map_err(|stop| stop.trap);
            let [evaluated, emulated] =
                [evaluated, emulated].map(|result| result.map(|outcome| call.observed(&outcome).into_owned()));
            let entry = results.entry(member).or_insert_with(|| Ok(Emulated::default()));
            if let (Err(Trap::Unsupported(what)), _) | (_, Err(Trap::Unsupported(what))) = (&evaluated, &emulated) {
                *entry = Err(Verdict::Unsupported(what.to_string()));
            }
            let Ok(entry) = entry else { continue };
            let SecondRunner::Emulator(emulator) = runner else {
                if emulated.as_ref() != Ok(&call.expected) {
                    entry
                        .disagreement
                        .get_or_insert((trial, "lli on a host copy differs from the reference".to_owned()));
                } else if evaluated != emulated {
                    entry.deviation.get_or_insert(trial);
                }
                continue;
            };
            let ends = [evaluated.as_ref(), emulated.as_ref()];
            if RunComparison::of(ends[0], ends[1], Outcome::eq).is_disagreement() {
                // A case that the reference vouches for too is the only kind in which the emulator's word is set aside.
                let is_vouched = evaluated.as_ref().is_ok_and(|outcome| first_difference(call, outcome).is_none());
                if let Some(defect) = emulator.defect_in(&mut *evaluator, name, call).filter(|_| is_vouched) {
                    entry.defect = Some(defect);
                    continue;
                }
                if reads_leftovers(&mut *evaluator, name, call, ends) {
                    entry.reads_leftovers = true;
                    continue;
                }
                entry.disagreement.get_or_insert_with(|| {
                    (trial, format!("the evaluator gives {evaluated:x?}, and the emulator {emulated:x?}"))
                });
            }
            if !emulated.is_ok_and(|outcome| first_difference(call, &outcome).is_none()) {
                entry.deviation.get_or_insert(trial);
            }
        }
    }
    Ok(results)
}

fn check_batch(plan: &Plan, batch: &Batch, total: &Mutex<CrosscheckSummary>) -> Result<(), CrosscheckError> {
    let setup = &plan.setups[batch.profile];
    let (target, (machine, tester)) = (setup.profile.target, setup.tester(batch)?);
    let (emulator, deviation_means) = match target.crosscheck_method() {
        CrosscheckMethod::HostCopy(spelling) => {
            (SecondRunner::Host(Host::find(spelling)?), "the evaluator differs from the reference and from lli")
        }
        CrosscheckMethod::Emulator => {
            (SecondRunner::Emulator(Emulator::find(target)?), "the emulator differs from the reference")
        }
    };
    // Half the batches have their transform flipped, since a run judges that code too.
    let tester = tester.flipping(
        batch
            .transform(&setup.profile)
            .filter(|_| batch.seed % 2 == 1)
            .map(|transform| &setup.profile.transforms[transform]),
    )?;
    let generated = BatchResult::default().generate(
        batch.candidates(),
        batch.size,
        (&machine.spelling, setup.profile.programs),
        None,
    );
    let sources = BatchSources::new(&machine.spelling, generated.iter().map(|generated| &generated.case));
    let results = emulate(&tester, &emulator, &sources, (0..generated.len()).collect())?;
    let deviating: Vec<_> = results
        .iter()
        .filter(|(_, result)| result.as_ref().is_ok_and(|emulated| emulated.deviation.is_some()))
        .map(|(&member, _)| member)
        .collect();
    let unoptimised = tester.with_flags(machine.tester.flags.unoptimised())?;
    let again = emulate(&unoptimised, &emulator, &sources, deviating.clone())?;

    let describe = |tester: &Tester, case: &Case, trial: usize, what: String| EmulatorMismatch {
        profile: setup.profile.name.clone(),
        language: tester.language,
        command: tester.build.command(),
        what: format!("with {}-bit vectors: {what}", case.trials[trial].input.vector_bits),
        source: Standalone::of(&machine.spelling, &case.program, &[], &case.trials[trial], 0).text,
    };
    let mut total = total.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    total.cases += generated.len() as u64;
    total.differ_from_reference += deviating.len() as u64;
    for (member, result) in results {
        match result {
            Ok(emulated) => {
                total.compared += 1;
                total.read_leftovers += u64::from(emulated.reads_leftovers);
                emulated.defect.into_iter().for_each(|defect| *total.emulator_defects.entry(defect).or_default() += 1);
                total.calls += sources.cases[member].trials.len() as u64;
                total.disagreements.extend(
                    emulated.disagreement.map(|(trial, what)| describe(&tester, sources.cases[member], trial, what)),
                );
            }
            Err(Verdict::Unsupported(what)) => {
                total.unsupported += 1;
                *total.unsupported_reasons.entry(what).or_default() += 1;
            }
            Err(_) => total.no_code += 1,
        }
    }
    for (member, Emulated { disagreement, deviation, defect, reads_leftovers }) in
        again.into_iter().filter_map(|(member, result)| Some((member, result.ok()?)))
    {
        let case = sources.cases[member];
        total.read_leftovers += u64::from(reads_leftovers);
        defect.into_iter().for_each(|defect| *total.emulator_defects.entry(defect).or_default() += 1);
        total.disagreements.extend(disagreement.map(|(trial, what)| describe(&unoptimised, case, trial, what)));
        total
            .differ_at_every_level
            .extend(deviation.map(|trial| describe(&unoptimised, case, trial, deviation_means.to_owned())));
    }
    Ok(())
}

/// Checks the cases that a run without steering would make. `progress` hears how many are done.
pub fn crosscheck(
    plan: &Plan,
    seed: u64,
    cases: u64,
    jobs: usize,
    progress: impl Fn(u64) + Sync,
) -> Result<CrosscheckSummary, CrosscheckError> {
    let profiles: Vec<_> = plan.setups.iter().map(|setup| &setup.profile).collect();
    let (batches, total) = (campaign::batches(&profiles, seed, Some(cases), Shard::default()), Mutex::default());
    let check = |batch: Batch| check_batch(plan, &batch, &total).map(|()| progress(batch.size as u64));
    ThreadPoolBuilder::new().num_threads(jobs).build()?.install(|| batches.par_bridge().try_for_each(check))?;
    Ok(total.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner()))
}

//! Runs the cases of one batch in the evaluator and in a second runner, and compares the results.

use std::{collections::BTreeMap, ops::ControlFlow};

use super::{CrosscheckError, host::Host};
use crate::{
    judge::{
        BatchSources, CompiledPart, Tester, Verdict,
        emulation::{RunComparison, reads_leftovers},
        first_difference,
    },
    machine::{Expectation, Outcome, Trap},
    program::emit::{SourceModule, function_name, function_position},
    target::traits::Evaluator,
    toolchain::emulator::{Emulator, EmulatorError},
};

/// What the evaluator is compared with.
pub enum SecondRunner {
    Emulator(Emulator),
    Host(Host),
}

/// How the runs of one case compare.
#[derive(Default)]
pub struct CaseComparison {
    /// The first trial that shows a fault of lanefuzz, with a description. In it, the emulator differs from the
    /// evaluator, or the host differs from the reference.
    pub disagreement: Option<(usize, String)>,
    /// The first trial in which the compiled code differs from the reference, as it does on a miscompile.
    pub deviation: Option<usize>,
    /// The instruction whose known defect in the emulator explains a difference.
    pub defect: Option<&'static str>,
    /// Whether a difference comes from what a library routine left in a register.
    pub reads_leftovers: bool,
}

/// The result for each case, by its position in the batch. A case that could not be compared has the verdict that says
/// why.
pub type Comparisons = BTreeMap<usize, Result<CaseComparison, Verdict>>;

/// Cases that were compiled together, and whose code the evaluator and the assembler accept.
struct CleanModule {
    /// The positions of the cases in the batch.
    members: Vec<usize>,
    assembly: Vec<String>,
}

/// One trial of a case, with its results from the evaluator and from the second runner.
struct TrialRuns<'a> {
    trial: usize,
    function: &'a str,
    call: &'a Expectation,
    evaluated: Result<Outcome, Trap>,
    emulated: Result<Outcome, Trap>,
}

/// Compiles the cases at `members`, and runs each of their trials in both ways.
pub fn compare(
    tester: &Tester,
    runner: &SecondRunner,
    sources: &BatchSources,
    members: Vec<usize>,
) -> Result<Comparisons, CrosscheckError> {
    let mut results = Comparisons::new();
    for module in clean_modules(tester, sources, members, &mut results)? {
        compare_module(tester, runner, sources, module, &mut results)?;
    }
    Ok(results)
}

/// Compiles the cases at `members`. A case without usable code gets its verdict in `results`, and the others are
/// compiled again without it, because one line that does not assemble would keep the emulator from running the whole
/// module.
fn clean_modules(
    tester: &Tester,
    sources: &BatchSources,
    members: Vec<usize>,
    results: &mut Comparisons,
) -> Result<Vec<CleanModule>, CrosscheckError> {
    let mut modules = Vec::new();
    let mut waiting = vec![members];
    while let Some(members) = waiting.pop() {
        tester.compile_cases(sources, members, |CompiledPart { mut members, assembly, .. }| {
            let mut unfit = Vec::new();
            match &assembly {
                Err(refusal) => unfit.push((members[0], Verdict::of_refusal(refusal))),
                Ok(assembly) => {
                    let mut loaded = tester.link(assembly);
                    for (position, &member) in members.iter().enumerate() {
                        let verdict = loaded.judge(&function_name(position), std::iter::empty())?;
                        if !verdict.is_pass() {
                            unfit.push((member, verdict));
                        }
                    }
                }
            }
            match assembly {
                Ok(assembly) if unfit.is_empty() => modules.push(CleanModule { members, assembly }),
                _ => {
                    members.retain(|member| unfit.iter().all(|(other, _)| other != member));
                    waiting.push(members);
                }
            }
            results.extend(unfit.into_iter().map(|(member, verdict)| (member, Err(verdict))));
            Ok(ControlFlow::Continue(()))
        })?;
    }
    Ok(modules)
}

fn compare_module(
    tester: &Tester,
    runner: &SecondRunner,
    sources: &BatchSources,
    CleanModule { members, assembly }: CleanModule,
    results: &mut Comparisons,
) -> Result<(), CrosscheckError> {
    let names: Vec<_> = (0..members.len()).map(function_name).collect();
    let mut trials = Vec::new();
    for (name, &member) in names.iter().zip(&members) {
        for (number, trial) in sources.cases[member].trials.iter().enumerate() {
            trials.push((name.as_str(), member, number, &trial.call));
        }
    }
    let calls: Vec<_> = trials.iter().map(|&(name, .., call)| (name, &call.invocation)).collect();
    let steps = trials.iter().map(|(.., call)| call.steps).max().unwrap_or(0);
    let texts: Vec<_> = assembly.iter().map(String::as_str).collect();
    let mut evaluator = tester.target.load(&texts);
    let emulated = match runner {
        SecondRunner::Emulator(emulator) => match emulator.run(&texts, &calls, steps, &tester.toolchain.cancel) {
            // The toolchain's assembler has taken this code, but the emulator's may be of another release.
            Err(error @ EmulatorError::Rejected { text, line: Some(line), .. }) => {
                let position = evaluator.assembly().function_on_line(text, line, function_position);
                let position = position.filter(|&position| position < members.len()).ok_or(error)?;
                let mut others = members;
                let reason = "code that llvm-mc does not assemble for the emulator".to_owned();
                results.insert(others.remove(position), Err(Verdict::Unsupported(reason)));
                results.extend(compare(tester, runner, sources, others)?);
                return Ok(());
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
    for ((function, member, trial, call), emulated) in trials.into_iter().zip(emulated) {
        let evaluated = evaluator.call(function, &call.invocation, call.steps, None).map_err(|stop| stop.trap);
        let [evaluated, emulated] =
            [evaluated, emulated].map(|result| result.map(|outcome| call.observed(&outcome).into_owned()));
        let result = results.entry(member).or_insert_with(|| Ok(CaseComparison::default()));
        if let (Err(Trap::Unsupported(what)), _) | (_, Err(Trap::Unsupported(what))) = (&evaluated, &emulated) {
            *result = Err(Verdict::Unsupported(what.to_string()));
        }
        let Ok(comparison) = result else { continue };
        let runs = TrialRuns { trial, function, call, evaluated, emulated };
        match runner {
            SecondRunner::Emulator(emulator) => comparison.add_emulator_run(runs, emulator, &mut *evaluator),
            SecondRunner::Host(_) => comparison.add_host_run(runs),
        }
    }
    Ok(())
}

impl CaseComparison {
    /// The host runs the source and not the compiled code, so it must always agree with the reference.
    fn add_host_run(&mut self, TrialRuns { trial, call, evaluated, emulated, .. }: TrialRuns) {
        if emulated.as_ref() != Ok(&call.expected) {
            self.disagreement.get_or_insert((trial, "lli on a host copy differs from the reference".to_owned()));
        } else if evaluated != emulated {
            self.deviation.get_or_insert(trial);
        }
    }

    /// The emulator runs the same code as the evaluator, so the two must agree even where that code is wrong.
    fn add_emulator_run(&mut self, runs: TrialRuns, emulator: &Emulator, evaluator: &mut dyn Evaluator) {
        let TrialRuns { trial, function, call, evaluated, emulated } = runs;
        let ends = [evaluated.as_ref(), emulated.as_ref()];
        if RunComparison::of(ends[0], ends[1], Outcome::eq).is_disagreement() {
            // A known defect of the emulator excuses a difference only if the reference agrees with the evaluator.
            let is_vouched = evaluated.as_ref().is_ok_and(|outcome| first_difference(call, outcome).is_none());
            if let Some(defect) = emulator.defect_in(evaluator, function, call).filter(|_| is_vouched) {
                self.defect = Some(defect);
                return;
            }
            if reads_leftovers(evaluator, function, call, ends) {
                self.reads_leftovers = true;
                return;
            }
            self.disagreement.get_or_insert_with(|| {
                (trial, format!("the evaluator gives {evaluated:x?}, and the emulator {emulated:x?}"))
            });
        }
        if !emulated.is_ok_and(|outcome| first_difference(call, &outcome).is_none()) {
            self.deviation.get_or_insert(trial);
        }
    }
}

//! A failure as a standalone source, on the input that shows it best.

use std::time::Duration;

use itertools::Itertools;

use crate::{
    call::{Pairing, Record},
    case::{Case, Input, Program, Spelling, Style},
    emit::{ENTRY, FUNCTION, Sides, Standalone},
    finding::ENTRY_STEPS,
    machine::{Expectation, Invocation},
    oracle::{Bench, BenchError, Kind, Symptom, Verdict, judge_calls},
    reduce::Failure,
    reference::Trial,
};

/// How many inputs are tried in a standalone source before one is taken whose entry hides the fault.
const ENTRY_ATTEMPTS: usize = 5;
/// How many inputs are drawn for that, beside those of the case.
const FRESH_INPUTS: usize = 100;

/// Hundreds of times what one small function takes, so that neither a slow pass nor a busy machine is reported as a hang.
pub const HANG_PATIENCE: Duration = Duration::from_secs(10);

pub struct Reproducer {
    pub source: Standalone,
    pub trial: Trial,
    pub symptom: Symptom,
    /// Its own, and then that of the other side.
    pub assembly: Option<Vec<String>>,
    /// What its entry returns, if it does.
    pub actual: Option<u32>,
}

impl Reproducer {
    /// With as few of `neighbours` as halving finds; `None` if the failure does not recur even among all.
    pub fn among_fewest(
        bench: &Bench,
        spelling: &Spelling,
        failure: &Failure,
        neighbours: &[&Program],
    ) -> Result<Option<Self>, BenchError> {
        let first = &failure.case.trials[failure.symptom.call.unwrap_or(0)];
        if failure.case.program.call().is_some() {
            return Self::of_call(bench, spelling, failure, failure.symptom.pairing);
        }
        let attempt =
            |neighbours: &[&Program], trial: &Trial| Self::attempt(bench, spelling, failure, neighbours, trial);
        let Some(mut best) = attempt(neighbours, first)? else { return Ok(None) };
        let mut kept = neighbours.to_vec();
        let mut size = kept.len().div_ceil(2);
        while size > 0 && kept.len() <= 16 * size {
            for start in (0..kept.len()).step_by(size).rev() {
                let fewer = [&kept[..start], &kept[kept.len().min(start + size)..]].concat();
                if let Some(reproducer) = attempt(&fewer, first)? {
                    (best, kept) = (reproducer, fewer);
                }
            }
            size /= 2;
        }

        let Some(assembly) = best
            .assembly
            .as_ref()
            .map(|texts| &texts[0])
            .filter(|_| best.symptom.call.is_some() && best.source.lane.is_none())
        else {
            return Ok(Some(best));
        };
        for trial in clearest_trials(bench, failure, assembly).iter().take(ENTRY_ATTEMPTS) {
            if let Some(reproducer) =
                attempt(&kept, trial)?.filter(|reproducer| reproducer.actual != Some(reproducer.source.checksum))
            {
                return Ok(Some(reproducer));
            }
        }
        Ok(Some(best))
    }

    /// A failing call between the sides of `pairing`: in one file if that shows it, or else in two.
    pub fn of_call(
        bench: &Bench,
        spelling: &Spelling,
        failure: &Failure,
        pairing: Pairing,
    ) -> Result<Option<Self>, BenchError> {
        let Some(call) = failure.case.program.call() else { return Ok(None) };
        let layouts = match (pairing, bench.own_sides()) {
            (Pairing::ModelCaller, _) => vec![Sides::Callee],
            (Pairing::ModelCallee, _) => vec![Sides::Caller],
            (_, Sides::Both) => vec![Sides::Both, Sides::Caller],
            (_, sides) => vec![sides],
        };
        let trials = trials_of(failure, pairing);
        for (sides, trial) in layouts
            .into_iter()
            .cartesian_product(trials.iter().cycle().skip(failure.symptom.call.unwrap_or(0)).take(trials.len()))
        {
            let source = Standalone::of_call(spelling, call, trial, sides, pairing);
            if let Some(mut reproducer) = Self::judged(bench, failure, source, trial)? {
                let Symptom { kind, message, pairing, departure, .. } = failure.symptom.clone();
                // A trap's message has a line of the assembly, which is another one now.
                let message = if reproducer.symptom.actual.is_some() || kind == Kind::Abi {
                    message
                } else {
                    reproducer.symptom.message
                };
                reproducer.symptom = Symptom { kind, message, pairing, departure, ..reproducer.symptom };
                return Ok(Some(reproducer));
            }
        }
        Ok(None)
    }

    fn attempt(
        bench: &Bench,
        spelling: &Spelling,
        failure: &Failure,
        neighbours: &[&Program],
        trial: &Trial,
    ) -> Result<Option<Self>, BenchError> {
        let program = &failure.case.program;
        let strays = program.kernel().filter(|_| failure.symptom.kind == Kind::OutOfBounds);
        let slack = strays.map_or(0, |kernel| kernel.stride.at(trial.input.vector_bits));
        Self::judged(bench, failure, Standalone::of(spelling, program, neighbours, trial, slack), trial)
    }

    fn judged(
        bench: &Bench,
        failure: &Failure,
        mut source: Standalone,
        trial: &Trial,
    ) -> Result<Option<Self>, BenchError> {
        // Slow code must not pass for a hang.
        let patient = Expectation { steps: 10 * trial.call.steps, ..trial.call.clone() };
        let compiler = bench.seeking(&failure.symptom).patient(HANG_PATIENCE);
        let compiled = compiler.compile_standalone(&source.text, source.other.as_ref())?;
        let (verdict, actual) = match &compiled {
            Err(refusal) => (Verdict::of_refusal(refusal), None),
            Ok(assembly) => {
                let mut loaded = bench.link(assembly);
                let verdict = loaded.judge(source.function, [&patient].into_iter())?;
                let entry = loaded.evaluator.call(
                    ENTRY,
                    &Invocation::entry(trial.input.vector_bits, 0),
                    ENTRY_STEPS.min(2 * patient.steps),
                    None,
                );
                (verdict, entry.ok().map(|outcome| source.actual(&outcome)))
            }
        };
        let symptom = verdict.symptom().filter(|symptom| symptom.signature == failure.symptom.signature).cloned();
        Ok(symptom.map(|symptom| Self { source, trial: trial.clone(), symptom, assembly: compiled.ok(), actual }))
    }
}

/// The trials of a failure's case, as they are between the sides of `pairing`.
pub fn trials_of(failure: &Failure, pairing: Pairing) -> Vec<Trial> {
    match failure.case.program.call().map(Record::of) {
        Some(record) => failure.case.trials.iter().map(|trial| record.trial(trial.input, pairing)).collect(),
        None => failure.case.trials.clone(),
    }
}

/// The inputs that fail in `assembly`, best first: a wrong value before a fault, one that also fails from zeroed
/// registers as the entry has them, one that no garbage decides, and then
/// few elements and small numbers.
fn clearest_trials(bench: &Bench, failure: &Failure, assembly: &str) -> Vec<Trial> {
    let Some(kernel) = failure.case.program.kernel() else { return Vec::new() };
    let own = failure.case.trials.iter().map(|trial| trial.input);
    let lengths = own.clone().map(|input| input.vector_bits).sorted().dedup().collect_vec();
    let counts = |vector_bits| (1..=2 * kernel.stride.at(vector_bits) as i64 + 2).take(40).chain([0, -1]);
    let seed = failure.case.trials[failure.symptom.call.unwrap_or(0)].input.seed;
    let ramps = lengths.iter().flat_map(|&vector_bits| {
        counts(vector_bits).map(move |count| Input { seed, style: Style::Ramp, count, vector_bits })
    });
    let own = own.sorted_by_key(|input| (input.style != Style::Small, input.count.abs()));
    let fresh = (0..FRESH_INPUTS).map(|number| Input::nth(kernel, seed, number, &lengths));
    let trials =
        Case::with_inputs(kernel.clone(), ramps.chain(own).chain(fresh)).map(|case| case.trials).unwrap_or_default();

    let mut evaluator = bench.target.load(&[assembly]);
    let ranked = trials
        .into_iter()
        .filter(|trial| trial.irregularity.is_none() || trial.irregularity == failure.irregularity())
        .filter_map(|trial| {
            let from_zeros = Expectation {
                invocation: Invocation { garbage: 0, ..trial.call.invocation.clone() },
                ..trial.call.clone()
            };
            let verdict = judge_calls(&mut *evaluator, FUNCTION, [&trial.call]);
            let symptom = verdict.symptom().filter(|symptom| symptom.signature == failure.symptom.signature)?;
            let plain = judge_calls(&mut *evaluator, FUNCTION, [&from_zeros]);
            let is_steady = plain.symptom().is_some_and(|plain| plain.actual == symptom.actual);
            Some(((symptom.kind, plain.is_pass(), !is_steady, trial.input.vector_bits), trial))
        });
    ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, trial)| trial).collect()
}

//! Writes a failure as a standalone source, on the input that shows it best.

use itertools::Itertools;

use crate::{
    finding::ENTRY_STEPS,
    judge::{
        BuildReply, FailureKind, HANG_PATIENCE, JudgeError, OtherBuild, OtherVerdict, Strictness, Symptom, Tester,
        Verdict, entry::EntryCall, judge_calls, reduce::FailingCase,
    },
    machine::{Expectation, Invocation},
    program::{
        Case, Input, Program, Spelling, Style,
        call::{Pairing, Record},
        emit::{ENTRY, FUNCTION, Other, Sides, Standalone},
        reference::Trial,
    },
};

/// How many inputs are tried in search of one on which the entry point's result shows the failure.
const ENTRY_ATTEMPTS: usize = 5;
/// How many new inputs are drawn for that search, beside the case's own.
const FRESH_INPUTS: usize = 100;

/// A reproducer may run this many times the steps that a batch allows, so that slow code is not taken for a hang.
pub const STEP_PATIENCE: u64 = 10;

/// The files of a finding.
pub struct ReproducerFiles {
    pub text: String,
    pub other: Option<Other>,
    /// The function that the trials call. It is `None` if the compiler fails on other functions than the case's own.
    pub function: Option<String>,
    /// Whether one trial's data is written into the function, so that no other trial can be run on it.
    pub is_bound: bool,
}

/// What a source's entry point must return, and what it returned, if it ran to its end.
#[derive(Clone, Copy)]
pub struct EntryResult {
    pub expected: u32,
    pub actual: Option<u32>,
    pub lane: Option<usize>,
}

/// Source files that show a failure, with the input and the symptom that they gave.
pub struct Reproducer {
    pub files: ReproducerFiles,
    /// This is `None` for the module of a batch, which has no entry point.
    pub entry: Option<EntryResult>,
    pub trial: Trial,
    pub symptom: Symptom,
    /// The assembly of the source, followed by that of the other side.
    pub assembly: Option<Vec<String>>,
}

impl ReproducerFiles {
    pub fn judge(&self, tester: &Tester, calls: &[Expectation]) -> Result<Verdict, JudgeError> {
        let calls = self.function.as_deref().map(|function| (function, calls));
        tester.judge_sources(&self.text, self.other.as_ref(), calls.as_slice())
    }

    /// Compiles the files with a longer time limit, and runs `trial`. Returns the verdict, and the assembly if the
    /// compiler made any.
    pub fn try_out(
        &self,
        tester: &Tester,
        sought: &Symptom,
        trial: &Trial,
    ) -> Result<(Verdict, Option<Vec<String>>), JudgeError> {
        let compiler = tester.seeking(sought).patient(HANG_PATIENCE);
        match compiler.compile_standalone(&self.text, self.other.as_ref())? {
            Err(refusal) => Ok((Verdict::of_refusal(&refusal), None)),
            Ok(assembly) => {
                let verdict = match &self.function {
                    Some(function) => tester.link(&assembly).judge(function, [&patient(trial)].into_iter())?,
                    None => Verdict::Pass,
                };
                Ok((verdict, Some(assembly)))
            }
        }
    }
}

/// The trial's call, with [`STEP_PATIENCE`] times its steps.
pub fn patient(trial: &Trial) -> Expectation {
    Expectation { steps: STEP_PATIENCE * trial.call.steps, ..trial.call.clone() }
}

impl Reproducer {
    /// Writes `failure` with an entry point, in one source with `neighbours`. Returns `None` if the failure does not
    /// show there.
    pub fn standalone(
        tester: &Tester,
        spelling: &Spelling,
        failure: &FailingCase,
        neighbours: &[&Program],
    ) -> Result<Option<Self>, JudgeError> {
        if failure.case.program.call().is_some() {
            return Self::of_call(tester, spelling, failure, failure.symptom.pairing);
        }
        let attempt = |trial: &Trial| Self::attempt(tester, spelling, failure, neighbours, trial);
        let Some(first) = attempt(failure.trial().unwrap_or(&failure.case.trials[0]))? else { return Ok(None) };
        let is_of_one_lane = first.entry.is_some_and(|entry| entry.lane.is_some());
        let Some(assembly) = first.assembly.as_ref().filter(|_| first.symptom.call.is_some() && !is_of_one_lane) else {
            return Ok(Some(first));
        };
        let shows_in_entry = |other: &Self| other.entry.is_some_and(|entry| entry.actual != Some(entry.expected));
        for trial in clearest_trials(tester, failure, &assembly[0]).iter().take(ENTRY_ATTEMPTS) {
            if let Some(clearer) = attempt(trial)?.filter(shows_in_entry) {
                return Ok(Some(clearer));
            }
        }
        Ok(Some(first))
    }

    /// The verdict of another build on the reproducer, with the flags of `tester`.
    pub fn verdict_of(&self, build: &OtherBuild, tester: &Tester) -> Result<OtherVerdict, JudgeError> {
        let calls = self.trial.with_more_garbage().iter().map(patient).collect_vec();
        Ok(match build.ask(tester, |other| self.files.judge(other, &calls))? {
            BuildReply::Answered(verdict) => OtherVerdict::of(&self.symptom, verdict),
            BuildReply::Unable(reason) => OtherVerdict::CannotTell(reason),
        })
    }

    /// Writes a failing call between the sides of `pairing`. One file is used if that shows the failure, and two
    /// otherwise.
    pub fn of_call(
        tester: &Tester,
        spelling: &Spelling,
        failure: &FailingCase,
        pairing: Pairing,
    ) -> Result<Option<Self>, JudgeError> {
        let Some(call) = failure.case.program.call() else { return Ok(None) };
        let layouts = match (pairing, tester.own_sides()) {
            (Pairing::ModelCaller, _) => vec![Sides::Callee],
            (Pairing::ModelCallee, _) => vec![Sides::Caller],
            (_, Sides::Both) => vec![Sides::Both, Sides::Caller],
            (_, sides) => vec![sides],
        };
        let trials = trials_of(failure, pairing);
        let failing_first = trials.iter().cycle().skip(failure.symptom.call.unwrap_or(0)).take(trials.len());
        for (sides, trial) in layouts.into_iter().cartesian_product(failing_first) {
            let source = Standalone::of_call(spelling, call, trial, sides, pairing);
            if let Some(mut reproducer) = Self::judged(tester, failure, source, trial)? {
                let Symptom { kind, message, pairing, departure, .. } = failure.symptom.clone();
                // A trap's message quotes a line of assembly, so it must come from the reproducer's own assembly.
                let message = if reproducer.symptom.actual.is_some() || kind == FailureKind::Abi {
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

    /// Writes and judges a kernel's standalone source for one trial.
    fn attempt(
        tester: &Tester,
        spelling: &Spelling,
        failure: &FailingCase,
        neighbours: &[&Program],
        trial: &Trial,
    ) -> Result<Option<Self>, JudgeError> {
        let program = &failure.case.program;
        // The buffers get one iteration's worth of spare room, so that a stray write shows in the checksum.
        let strays = program.kernel().filter(|_| failure.symptom.kind == FailureKind::OutOfBounds);
        let slack = strays.map_or(0, |kernel| kernel.stride.at(trial.input.vector_bits));
        Self::judged(tester, failure, Standalone::of(spelling, program, neighbours, trial, slack), trial)
    }

    /// Makes a reproducer of `source`, if it shows `failure` and no build that passed the case fails on it.
    fn judged(
        tester: &Tester,
        failure: &FailingCase,
        mut source: Standalone,
        trial: &Trial,
    ) -> Result<Option<Self>, JudgeError> {
        let text = std::mem::take(&mut source.text);
        let other = source.other.take();
        let files =
            ReproducerFiles { text, other, function: Some(source.function.to_owned()), is_bound: source.is_bound };
        let (verdict, assembly) = files.try_out(tester, &failure.symptom, trial)?;
        let Some(symptom) = verdict.showing(&failure.symptom, Strictness::SameBuild) else {
            return Ok(None);
        };
        let steps = ENTRY_STEPS.min(2 * STEP_PATIENCE * trial.call.steps);
        let call = EntryCall { function: ENTRY, vector_bits: trial.input.vector_bits, steps, lane: None };
        let values = assembly.as_ref().and_then(|assembly| call.run(&mut *tester.link(assembly).evaluator, None).ok());
        let actual = values.map(|values| source.actual(&values));
        let entry = Some(EntryResult { expected: source.checksum, actual, lane: source.lane });
        let reproducer = Self { files, entry, trial: trial.clone(), symptom: symptom.clone(), assembly };
        // Another input or an entry may show an old bug in place of the one that was seen.
        for build in failure.passing_builds() {
            if reproducer.verdict_of(build, tester)? == OtherVerdict::FailsAlike {
                return Ok(None);
            }
        }
        Ok(Some(reproducer))
    }
}

/// The trials of a failure's case, as they are between the sides of `pairing`.
pub fn trials_of(failure: &FailingCase, pairing: Pairing) -> Vec<Trial> {
    match failure.case.program.call().map(Record::of) {
        Some(record) => failure.case.trials.iter().map(|trial| record.trial(trial.input, pairing)).collect(),
        None => failure.case.trials.clone(),
    }
}

/// The inputs that fail in `assembly`, the clearest first. They are ranked by these preferences, in order:
///
/// 1. The kind of failure: a wrong value is clearer than a fault.
/// 2. The input also fails with zeroed registers, as the entry point has them.
/// 3. The wrong result does not depend on garbage.
/// 4. The vectors are short, the elements few and the numbers small.
fn clearest_trials(tester: &Tester, failure: &FailingCase, assembly: &str) -> Vec<Trial> {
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

    let mut evaluator = tester.target.load(&[assembly]);
    let ranked = trials
        .into_iter()
        .filter(|trial| trial.irregularity.is_none() || trial.irregularity == failure.irregularity())
        .filter_map(|trial| {
            let from_zeros = Expectation {
                invocation: Invocation { garbage: 0, ..trial.call.invocation.clone() },
                ..trial.call.clone()
            };
            let verdict = judge_calls(&mut *evaluator, FUNCTION, [&trial.call]);
            let symptom = verdict.showing(&failure.symptom, Strictness::SameBuild)?;
            let plain = judge_calls(&mut *evaluator, FUNCTION, [&from_zeros]);
            let is_steady = plain.symptom().is_some_and(|plain| plain.actual == symptom.actual);
            Some(((symptom.kind, plain.is_pass(), !is_steady, trial.input.vector_bits), trial))
        });
    ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, trial)| trial).collect()
}

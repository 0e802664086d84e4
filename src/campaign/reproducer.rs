//! A failure as a standalone source, on the input that shows it best.

use itertools::Itertools;

use crate::{
    finding::ENTRY_STEPS,
    judge::{
        FailureKind, HANG_PATIENCE, JudgeError, OtherBuild, OtherVerdict, Strictness, Symptom, Tester, Verdict,
        entry::EntryCall, judge_calls, reduce::FailingCase,
    },
    machine::{Expectation, Invocation},
    program::{
        Case, Input, Program, Spelling, Style,
        call::{Pairing, Record},
        emit::{ENTRY, FUNCTION, Other, Sides, Standalone},
        reference::Trial,
    },
};

/// How many inputs are tried in a standalone source before one is taken whose entry hides the fault.
const ENTRY_ATTEMPTS: usize = 5;
/// How many inputs are drawn for that, beside those of the case.
const FRESH_INPUTS: usize = 100;

/// Slow code must not pass for a hang, so a reproducer gets this many times the steps that a batch allows.
pub const STEP_PATIENCE: u64 = 10;

/// The files of a finding.
pub struct ReproducerFiles {
    pub text: String,
    pub other: Option<Other>,
    /// What trials call; `None` if the compiler fails on other functions than the case's own.
    pub function: Option<String>,
    /// The one trial's data is written into that function, so it suits no other.
    pub is_bound: bool,
}

/// What a source's entry must return, and what it does return if it does.
#[derive(Clone, Copy)]
pub struct EntryResult {
    pub expected: u32,
    pub actual: Option<u32>,
    pub lane: Option<usize>,
}

pub struct Reproducer {
    pub files: ReproducerFiles,
    /// `None` for the module of a batch, which has no entry.
    pub entry: Option<EntryResult>,
    pub trial: Trial,
    pub symptom: Symptom,
    /// Its own, and then that of the other side.
    pub assembly: Option<Vec<String>>,
}

impl ReproducerFiles {
    pub fn judge(&self, tester: &Tester, calls: &[Expectation]) -> Result<Verdict, JudgeError> {
        let calls = self.function.as_deref().map(|function| (function, calls));
        tester.judge_sources(&self.text, self.other.as_ref(), calls.as_slice())
    }

    /// Compiles them with patience, and runs `trial`. The assembly is there if the compiler made any.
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

pub fn patient(trial: &Trial) -> Expectation {
    Expectation { steps: STEP_PATIENCE * trial.call.steps, ..trial.call.clone() }
}

impl Reproducer {
    /// `failure` with an entry, beside `neighbours`; `None` if it does not show there.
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

    /// What `build` makes of it, when set up as `tester` is.
    pub fn opinion_of(&self, build: &OtherBuild, tester: &Tester) -> Result<OtherVerdict, JudgeError> {
        let calls = self.trial.with_more_garbage().iter().map(patient).collect_vec();
        let verdict = build.ask(tester, |other| self.files.judge(other, &calls))?;
        Ok(verdict.map_or_else(OtherVerdict::CannotTell, |verdict| OtherVerdict::of(&self.symptom, verdict)))
    }

    /// A failing call between the sides of `pairing`: in one file if that shows it, or else in two.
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
        for (sides, trial) in layouts
            .into_iter()
            .cartesian_product(trials.iter().cycle().skip(failure.symptom.call.unwrap_or(0)).take(trials.len()))
        {
            let source = Standalone::of_call(spelling, call, trial, sides, pairing);
            if let Some(mut reproducer) = Self::judged(tester, failure, source, trial)? {
                let Symptom { kind, message, pairing, departure, .. } = failure.symptom.clone();
                // A trap's message has a line of the assembly, which is another one now.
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

    fn attempt(
        tester: &Tester,
        spelling: &Spelling,
        failure: &FailingCase,
        neighbours: &[&Program],
        trial: &Trial,
    ) -> Result<Option<Self>, JudgeError> {
        let program = &failure.case.program;
        let strays = program.kernel().filter(|_| failure.symptom.kind == FailureKind::OutOfBounds);
        let slack = strays.map_or(0, |kernel| kernel.stride.at(trial.input.vector_bits));
        Self::judged(tester, failure, Standalone::of(spelling, program, neighbours, trial, slack), trial)
    }

    fn judged(
        tester: &Tester,
        failure: &FailingCase,
        mut source: Standalone,
        trial: &Trial,
    ) -> Result<Option<Self>, JudgeError> {
        let (text, other) = (std::mem::take(&mut source.text), source.other.take());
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
            if reproducer.opinion_of(build, tester)? == OtherVerdict::FailsAlike {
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

/// The inputs that fail in `assembly`, best first: a wrong value before a fault, one that also fails from zeroed
/// registers as the entry has them, one that no garbage decides, and then
/// few elements and small numbers.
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

//! Runs a file's builds side by side, and decides what their differences mean.

use rayon::prelude::*;

use super::{CheckResult, Checked, File};
use crate::{
    finding::{Checksum, ENTRY_STEPS, Finding},
    machine::{Invocation, Outcome},
    oracle::{BenchError, Blame, Kind, Loaded, Signature, Symptom, Verdict, judge_calls},
    profile::Transform,
};

pub struct Subject {
    pub function: String,
    /// It takes no input, so its author vouches that the call is defined.
    pub is_entry: bool,
    /// Or why there are none.
    pub calls: Result<Vec<Invocation>, String>,
}

/// What one build does on one call.
#[derive(Clone)]
enum Run {
    Returns(Outcome),
    /// The outcome, which is not the same under other garbage in the registers and the stack.
    Unsteady(Outcome),
    Stops(Verdict),
}

impl Run {
    fn steady(&self) -> Option<&Outcome> {
        if let Self::Returns(outcome) = self { Some(outcome) } else { None }
    }
}

/// What one build does on all of a subject's calls.
struct Behaviour {
    fingerprint: Option<u64>,
    runs: Vec<Run>,
}

/// Another build of the file: with one transform flipped, or at the other end of the optimisation levels and with
/// none of LLVM's own options.
struct Other<'a> {
    transform: Option<&'a Transform>,
    name: String,
    /// For each subject.
    behaviours: Vec<Behaviour>,
}

fn behaviours(
    file: &File,
    mut loaded: Loaded,
    subjects: &[Subject],
    own: &[Behaviour],
) -> Result<Vec<Behaviour>, BenchError> {
    let mut all = Vec::new();
    for (position, Subject { function, calls, .. }) in subjects.iter().enumerate() {
        let fingerprint = loaded.evaluator.fingerprint(function);
        if let Some(own) = own.get(position).filter(|own| own.fingerprint == fingerprint) {
            all.push(Behaviour { fingerprint, runs: own.runs.clone() });
            continue;
        }
        let validity = loaded.judge(function, std::iter::empty())?;
        let runs = calls.iter().flatten().map(|call| {
            let mut run = |garbage| {
                let outcome =
                    loaded.evaluator.call(function, &Invocation { garbage, ..call.clone() }, ENTRY_STEPS, None);
                outcome.map(|outcome| file.lane.map_or_else(|| outcome.clone(), |lane| outcome.of_lane(lane)))
            };
            // Code that the evaluator lacks does no harm where it is not reached.
            if validity.symptom().is_some() {
                return Run::Stops(validity.clone());
            }
            match run(0).and_then(|first| Ok((run(1)? == first, first))) {
                Ok((true, outcome)) => Run::Returns(outcome),
                Ok((false, outcome)) => Run::Unsteady(outcome),
                Err(stop) => Run::Stops(Verdict::of_stop(stop, None)),
            }
        });
        let mut runs: Vec<_> = runs.collect();
        runs.extend((runs.is_empty() && validity.symptom().is_some()).then_some(Run::Stops(validity)));
        all.push(Behaviour { fingerprint, runs });
    }
    Ok(all)
}

pub fn compare(
    file: &File,
    assembly: &str,
    subjects: &[Subject],
    expect: Option<Checksum>,
) -> Result<Vec<Checked>, BenchError> {
    let bench = &file.bench;
    let own = behaviours(file, file.link(bench, assembly), subjects, &[])?;
    let is_optimised = bench.flags.level().map_or(bench.language != crate::case::Language::C, |level| level != "-O0");
    let level = if is_optimised { "-O0" } else { "-O2" };
    let is_as_expected =
        |run: &Run| expect.is_some_and(|expect| run.steady().is_some_and(|outcome| outcome.checksum() == expect.0));
    let is_settled = own.iter().all(|own| !own.runs.is_empty() && own.runs.iter().all(is_as_expected));
    let variations: Vec<_> = file.suspects.iter().map(Some).chain([None]).filter(|_| !is_settled).collect();
    let others = variations.into_par_iter().map(|transform| {
        let other = if transform.is_some() {
            bench.flipping(transform)?
        } else {
            bench.with_flags(bench.flags.without_llvm_options().at_level(level))?
        };
        let Ok(assembly) = file.compile(&other)? else { return Ok(None) };
        let name = transform.map_or(level.to_owned(), |transform| transform.flip(&bench.flags).join(" "));
        Ok(Some(Other { transform, name, behaviours: behaviours(file, file.link(&other, &assembly), subjects, &own)? }))
    });
    let others: Vec<_> = others.filter_map(Result::transpose).collect::<Result<_, BenchError>>()?;

    let checked = subjects.iter().zip(&own).enumerate().map(|(position, (subject, own))| {
        let fired = others
            .iter()
            .any(|other| other.transform.is_some() && other.behaviours[position].fingerprint != own.fingerprint);
        let (mut judged, mut doubt) = (0, None);
        for (call, run) in own.runs.iter().enumerate() {
            let others: Vec<_> = others
                .iter()
                .filter_map(|other| Some((other, other.behaviours[position].runs.get(call)?.steady()?)))
                .collect();
            let vector_bits = subject.calls.iter().flatten().nth(call).map_or(128, |call| call.vector_bits);
            // The expected value is for the first vector length. It holds for another if any build gives it there.
            let expect = expect.filter(|expect| {
                call == 0
                    || run
                        .steady()
                        .into_iter()
                        .chain(others.iter().map(|(_, outcome)| *outcome))
                        .any(|outcome| outcome.checksum() == expect.0)
            });
            match (Comparison { file, subject, run, others: &others, expect, vector_bits }).verdict() {
                Ok(None) => judged += 1,
                Ok(Some(mut finding)) => {
                    if finding.lane.is_some() {
                        let entry = finding.calls().pop().map(|(_, entry)| entry);
                        let verdict =
                            judge_calls(&mut *file.link(bench, assembly).evaluator, &subject.function, &entry);
                        finding.rests_on_estimate = verdict.symptom().is_some_and(|it| it.rests_on_estimate);
                    }
                    return Checked {
                        function: subject.function.clone(),
                        fired,
                        result: file.found(&subject.function, finding),
                    };
                }
                Err(Doubt::Input(reason)) => _ = doubt.get_or_insert((reason, false)),
                Err(Doubt::Function(reason)) => doubt = Some((reason, true)),
            }
        }
        let result = match (doubt, &subject.calls) {
            (_, Err(reason)) => CheckResult::NotJudged(reason.clone()),
            (Some((reason, is_grave)), _) if is_grave || judged == 0 => CheckResult::NotJudged(reason),
            _ if expect.is_some() => CheckResult::Passed("returns the expected value".to_owned()),
            _ if subject.is_entry => {
                CheckResult::Passed(format!("the file's entry gives the same in {} builds", others.len() + 1))
            }
            _ => CheckResult::Passed(format!("{} builds agree on {judged} made-up inputs", others.len() + 1)),
        };
        Checked { function: subject.function.clone(), fired, result }
    });
    Ok(checked.collect())
}

enum Doubt {
    /// This call says nothing, but another may.
    Input(String),
    Function(String),
}

/// One call, in the user's build and in those others in which it returns.
struct Comparison<'a> {
    file: &'a File<'a>,
    subject: &'a Subject,
    run: &'a Run,
    others: &'a [(&'a Other<'a>, &'a Outcome)],
    expect: Option<Checksum>,
    vector_bits: u32,
}

impl Comparison<'_> {
    fn verdict(&self) -> Result<Option<Finding>, Doubt> {
        let own = self.run.steady();
        let witness = match self.expect {
            Some(expect) if own.is_some_and(|own| own.checksum() == expect.0) => return Ok(None),
            Some(expect) => self.others.iter().find(|(_, outcome)| outcome.checksum() == expect.0),
            None => self.others.iter().find(|(_, outcome)| Some(*outcome) != own),
        };
        let is_refuted = witness.is_some() || self.expect.is_some();
        let (symptom, actual) = match self.run {
            Run::Stops(Verdict::Unsupported(what)) => {
                return Err(Doubt::Function(format!("the evaluator lacks {what}")));
            }
            // Whatever the source does, no code may break the rules of the architecture or the ABI.
            Run::Stops(Verdict::Fail(symptom))
                if symptom.kind == Kind::Clobber || matches!(symptom.signature, Signature::Specific(_)) =>
            {
                return Ok(Some(self.finding(symptom, witness, None)));
            }
            Run::Stops(Verdict::Fail(symptom)) if is_refuted => ((**symptom).clone(), None),
            Run::Stops(verdict) => {
                return Err(Doubt::Input(format!(
                    "it stops in every build: {}",
                    verdict.symptom().map_or("", |symptom| &symptom.message)
                )));
            }
            Run::Unsteady(_) if !is_refuted => {
                return Err(Doubt::Input("in every build, its result depends on something uninitialised".to_owned()));
            }
            Run::Returns(_) if !is_refuted && self.others.is_empty() => {
                return Err(Doubt::Function("no other build runs, to compare it with".to_owned()));
            }
            Run::Returns(_) if !is_refuted => return Ok(None),
            Run::Returns(outcome) | Run::Unsteady(outcome) => {
                let message = match witness.filter(|_| self.expect.is_none()) {
                    _ if own.is_none() => "the result depends on garbage in registers or on the stack".to_owned(),
                    Some((other, _)) => format!("this build and the one with {} disagree", other.name),
                    None => "the result is not the expected one".to_owned(),
                };
                (Symptom::new(Kind::WrongValue, message, Signature::Behaviour), Some(outcome))
            }
        };
        if !self.subject.is_entry {
            return Err(Doubt::Function(format!(
                "on a made-up input, which may be one that it does not allow, {}; give the file a `run` entry",
                symptom.message
            )));
        }
        if self.expect.is_none() && symptom.kind == Kind::WrongValue && self.file.bench.flags.relax_floats() {
            return Err(Doubt::Function(format!("{}, as flags that relax float arithmetic allow", symptom.message)));
        }
        Ok(Some(self.finding(&symptom, witness, actual)))
    }

    fn finding(&self, symptom: &Symptom, witness: Option<&(&Other, &Outcome)>, actual: Option<&Outcome>) -> Finding {
        let bench = &self.file.bench;
        let cure = witness.and_then(|(other, _)| other.transform);
        let blame =
            cure.map(|transform| Blame { transform: transform.name.clone(), off_flags: transform.flip(&bench.flags) });
        let right = witness.filter(|_| self.subject.is_entry).map(|(_, outcome)| *outcome);
        let wrong = right
            .zip(actual)
            .and_then(|(right, actual)| right.checksums().zip(actual.checksums()).position(|(a, b)| a != b));
        let checksum = |outcome: &Outcome| Checksum(outcome.of_lane(wrong.unwrap_or(0)).checksum());
        let (expected, actual) = (self.expect.or(right.map(checksum)), actual.map(checksum));
        let lane = bench.target.dialect().waves().and(expected).map(|_| self.file.lane.or(wrong).unwrap_or(0));
        Finding { expected, actual, lane, ..Finding::new(bench, symptom, blame, self.vector_bits) }
    }
}

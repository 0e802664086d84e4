//! From a failure in a batch to a finding: reduce it, write it standalone, judge that once more, and name the transform.

use itertools::Itertools;

use super::{
    confirm::confirm,
    reproducer::{HANG_PATIENCE, Reproducer, trials_of},
};
use crate::{
    call::Pairing,
    case::{Program, Spelling},
    emit,
    emulator::Emulator,
    finding::{Call, Checksum, Finding, OtherSide, Pattern},
    oracle::{Bench, BenchError, Kind, Signature, Sources, Verdict, blame},
    profile::Transform,
    reduce::{Failure, pattern, reduce},
};

pub struct Investigator<'a> {
    pub bench: &'a Bench,
    pub spelling: &'a Spelling,
    pub suspects: &'a [Transform],
    pub baseline: Option<Result<Bench, String>>,
    pub emulator: Option<&'a Emulator>,
    pub reduce: bool,
}

pub enum Conclusion {
    Found(Box<Finding>),
    SharedWithBaseline,
    /// The compiler was only slow, and its code passes.
    Slow,
    /// No verdict can be given, for this reason.
    Doubtful(String),
}

impl Investigator<'_> {
    /// `neighbours` are the other programs of the failure's batch.
    pub fn investigate(&self, failure: Failure, neighbours: &[&Program]) -> Result<Conclusion, BenchError> {
        let Self { bench, spelling, .. } = *self;
        // Each step in the reduction of a hang costs a time limit, which a slow pass is not worth.
        if failure.symptom.hangs_compiler() {
            let patient = bench.patient(HANG_PATIENCE);
            match patient.judge(&Sources::new(spelling, [&failure.case]))?.pop().map(|judged| judged.verdict) {
                Some(Verdict::Pass) => return Ok(Conclusion::Slow),
                Some(Verdict::Unsupported(reason)) => return Ok(Conclusion::Doubtful(reason)),
                Some(Verdict::Fail(symptom)) if !symptom.hangs_compiler() => {
                    let failure = Failure { case: failure.case, symptom: *symptom };
                    let investigator = Investigator { bench: &patient, baseline: self.baseline.clone(), ..*self };
                    return investigator.investigate(failure, neighbours);
                }
                _ => {}
            }
        }
        // A call whose sides were built in two ways may well need only one of them.
        for bench in bench.unsplit()? {
            if let Some(failure) = failure.under(&bench, spelling)? {
                let baseline = match &self.baseline {
                    Some(Ok(baseline)) => Some(Ok(baseline.set_up_as(&bench)?)),
                    other => other.clone(),
                };
                return Investigator { bench: &bench, baseline, ..*self }.investigate(failure, neighbours);
            }
        }
        let reduced = if self.reduce { Some(reduce(bench, spelling, failure.clone())?) } else { None };
        // Code that is shared between functions, as the outliner makes it, may be needed for a failure or may fake one.
        let mut attempts = reduced
            .iter()
            .map(|reduced| (reduced, &[][..], true))
            .chain([(&failure, &[][..], false), (&failure, neighbours, false)]);
        let (failure, reproducer, is_reduced) = loop {
            let Some((failure, neighbours, is_reduced)) = attempts.next() else {
                return Ok(Conclusion::Doubtful(format!(
                    "a failure did not recur when compiled again ({})",
                    failure.symptom.kind
                )));
            };
            if let Some(reproducer) = Reproducer::among_fewest(bench, spelling, failure, neighbours)? {
                break (failure, reproducer, is_reduced);
            }
        };

        // Other compilers are judged over all inputs, so that luck does not pass for a cure.
        let trials = trials_of(failure, failure.symptom.pairing);
        let trials = trials.iter().filter(|trial| trial.irregularity.is_none() && !reproducer.source.is_bound);
        let calls = [&reproducer.trial].into_iter().chain(trials).map(|trial| trial.call.clone()).collect_vec();
        let verdict = |other: &Bench| {
            other.judge_sources(
                &reproducer.source.text,
                reproducer.source.other.as_ref(),
                &[(reproducer.source.function, &calls)],
            )
        };
        let baseline_unable = match &self.baseline {
            Some(Ok(baseline)) => match verdict(baseline)? {
                verdict if reproducer.symptom.is_like(&verdict) => return Ok(Conclusion::SharedWithBaseline),
                Verdict::Unsupported(reason) => Some(reason),
                Verdict::Fail(symptom) => Some(symptom.message),
                Verdict::Pass => None,
            },
            Some(Err(reason)) => Some(reason.clone()),
            None => None,
        };
        let confirmed_by = match self.confirm(failure, &reproducer)? {
            Ok(witness) => witness,
            Err(objection) => return Ok(Conclusion::Doubtful(objection)),
        };
        let blame =
            blame(&bench.seeking(&reproducer.symptom), self.suspects, |flipped| Ok(verdict(flipped)?.is_pass()))?;

        let Reproducer { source, trial, symptom, actual, assembly } = reproducer;
        let parameters = emit::parameter_names(&failure.case.program);
        let mut finding = Finding {
            expected: Some(Checksum(source.checksum)),
            actual: actual.map(Checksum),
            lane: source.lane,
            confirmed_by,
            baseline_unable,
            reduced: is_reduced,
            call: Some(Call {
                function: source.function.to_owned(),
                parameters,
                buffer_names: Vec::new(),
                expectation: trial.call,
                // The lanes of a call's record say less than its message.
                actual: failure.case.program.kernel().and(symptom.actual.clone()),
            }),
            other_side: source
                .other
                .map(|other| OtherSide::new(bench, other, assembly.and_then(|mut texts| texts.pop())))
                .transpose()?,
            ..Finding::new(bench, &symptom, blame, trial.input.vector_bits)
        };
        finding.identity.pattern = if is_reduced {
            pattern(bench, spelling, failure)?
        } else {
            Pattern { facts: failure.facts(), needs: Vec::new() }
        };
        let circumstances = self.circumstances(failure, finding.transform.as_deref());
        finding.id = match &finding.identity.signature {
            Signature::Specific(signature) => finding.id_for(signature),
            Signature::Behaviour if is_reduced && circumstances.iter().any(Option::is_some) => {
                finding.id_for(&circumstances)
            }
            _ => finding.id_for(&(&finding.identity, &finding.transform)),
        };
        finding.source = emit::comment(bench.language, &finding.headline()) + &source.text;
        finding.evidence = Some(crate::triage::gather(&finding, bench, &calls)?);
        Ok(Conclusion::Found(Box::new(finding)))
    }

    /// For a call that loses a register or its frame: its convention and whether it is a tail call, the flags that provoke
    /// that, and the cure. These tell such faults apart better than the types do, any of which may need a spill.
    fn circumstances(&self, failure: &Failure, cure: Option<&str>) -> [Option<String>; 3] {
        let is_misplaced = failure.symptom.kind == Kind::Abi && failure.symptom.trap.is_none();
        let Some(call) = failure.case.program.call().filter(|_| !is_misplaced) else { return Default::default() };
        let provoking =
            self.suspects.iter().find(|suspect| suspect.never_blamed && suspect.is_flipped(&self.bench.flags));
        let manner = if call.forwarder.is_some() { " tail call" } else { "" };
        let convention = call.convention.map(|it| format!("{}{manner}", it.ir));
        [convention, provoking.map(|it| it.name.clone()), cure.map(str::to_owned)]
    }

    /// Where compiled sides disagree and one departs from our model, that side is also run against the model's assembly.
    fn confirm(
        &self,
        failure: &Failure,
        reproducer: &Reproducer,
    ) -> Result<Result<Option<String>, String>, BenchError> {
        let (bench, symptom) = (self.bench, &reproducer.symptom);
        let witness = confirm(self.emulator, reproducer, &bench.toolchain.cancel);
        let (Ok(Some(name)), Some(departure)) = (&witness, symptom.departure) else { return Ok(witness) };
        if symptom.pairing == departure {
            return Ok(Ok(Some(format!("{name}, against assembly made from our model"))));
        }
        let sides = bench.own_sides();
        let is_own = if departure == Pairing::ModelCallee { sides.has_caller() } else { sides.has_callee() };
        let second = Reproducer::of_call(
            &if is_own { bench.clone() } else { bench.other()? },
            self.spelling,
            failure,
            departure,
        )?;
        let is_confirmed = second
            .is_some_and(|second| matches!(confirm(self.emulator, &second, &bench.toolchain.cancel), Ok(Some(_))));
        Ok(if is_confirmed { Ok(Some(format!("{name}, also against assembly made from our model"))) } else { witness })
    }
}

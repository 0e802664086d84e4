//! From a failure in a batch to a finding: reduce it, write it standalone, judge that once more, and name the transform.

use itertools::Itertools;

use super::{confirm::confirm, reproducer::Reproducer};
use crate::{
    case::{Program, Spelling},
    emit::{self, FUNCTION},
    emulator::Emulator,
    finding::{Call, Checksum, Finding, Pattern},
    oracle::{Bench, BenchError, Signature, Verdict, blame},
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
    /// No verdict can be given, for this reason.
    Doubtful(String),
}

impl Investigator<'_> {
    /// `neighbours` are the other programs of the failure's batch.
    pub fn investigate(&self, failure: Failure, neighbours: &[&Program]) -> Result<Conclusion, BenchError> {
        let Self { bench, spelling, .. } = *self;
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
        let trials = failure.case.trials.iter().filter(|trial| trial.irregularity.is_none());
        let calls = [&reproducer.trial].into_iter().chain(trials).map(|trial| trial.call.clone()).collect_vec();
        let verdict = |other: &Bench| other.judge_source(&reproducer.source.text, &[(FUNCTION, &calls)]);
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
        let confirmed_by = match confirm(self.emulator, &reproducer, &bench.toolchain.cancel) {
            Ok(witness) => witness,
            Err(objection) => return Ok(Conclusion::Doubtful(objection)),
        };
        let blame = blame(bench, self.suspects, |flipped| Ok(verdict(flipped)?.is_pass()))?;

        let Reproducer { source, trial, symptom, actual, .. } = reproducer;
        let parameters = emit::parameter_names(&failure.case.program);
        let mut finding = Finding {
            expected: Some(Checksum(source.checksum)),
            actual: actual.map(Checksum),
            confirmed_by,
            baseline_unable,
            reduced: is_reduced,
            call: Some(Call {
                function: FUNCTION.to_owned(),
                parameters,
                expectation: trial.call,
                actual: symptom.actual.clone(),
            }),
            ..Finding::new(bench, &symptom, blame, trial.input.vector_bits)
        };
        finding.identity.pattern = if is_reduced {
            pattern(bench, spelling, failure)?
        } else {
            Pattern { facts: failure.facts(), needs: Vec::new() }
        };
        finding.id = match &finding.identity.signature {
            Signature::Specific(signature) => finding.id_for(signature),
            _ => finding.id_for(&(&finding.identity, &finding.transform)),
        };
        finding.source = emit::comment(bench.language, &finding.headline()) + &source.text;
        Ok(Conclusion::Found(Box::new(finding)))
    }
}

//! Runs each compiled side of a call against a side made from lanefuzz's model of the calling convention.
//!
//! A compiler's caller and callee may agree with each other and both break the standard. And if they disagree, the model
//! tells which of them is at fault.

use itertools::Itertools;

use super::{FailureKind, Symptom, Tester, Verdict, judge_calls, misplaced::explain};
use crate::{
    machine::Trap,
    program::{
        Case, Program,
        call::{Pairing, Placement, Record},
        emit::{self, function_name},
    },
    target::Evaluator,
};

/// A case whose call the model can place, with the verdict on it so far.
struct PlacedCall<'a> {
    function: String,
    record: Record<'a>,
    placement: Placement,
    case: &'a Case,
    verdict: &'a mut Verdict,
}

impl Tester {
    /// Adds the model's results to the verdicts on compiled calls. Each comes with its function's position in `texts`.
    pub(super) fn hold_to_model(&self, texts: &[String], verdicts: Vec<(usize, &Case, &mut Verdict)>) {
        let mut calls = Vec::new();
        for (position, case, verdict) in verdicts {
            let Program::Call(call) = &case.program else { continue };
            let record = Record::of(call);
            match verdict {
                Verdict::Fail(symptom) if self.target.execution().has_result_per_lane() => describe_in_wave(symptom),
                Verdict::Fail(symptom) if symptom.call.is_some() => describe_wrong_value(symptom, &record, case),
                Verdict::Pass => {}
                _ => continue,
            }
            if let Some(placement) = call.placement() {
                calls.push(PlacedCall { function: function_name(position), record, placement, case, verdict });
            }
        }
        let [callees, callers] = texts else { return };
        let Some(abi) = calls.first().map(|first| first.record.call.model) else { return };

        let own = self.own_sides();
        for (pairing, compiled, is_own) in
            [(Pairing::ModelCallee, callers, own.has_caller()), (Pairing::ModelCaller, callees, own.has_callee())]
        {
            // The other side is held to the model only to say which side of a failing pair is at fault.
            let is_open = |verdict: &Verdict| {
                verdict.symptom().map_or(verdict.is_pass() && is_own, |symptom| symptom.departure.is_none())
            };
            let open = calls.iter_mut().filter(|call| is_open(call.verdict)).collect_vec();
            if open.is_empty() {
                continue;
            }
            let sides = open.iter().map(|call| (call.function.as_str(), &call.record, &call.placement));
            let counterparts = emit::counterparts(abi.0, pairing, sides);
            let mut evaluator = self.target.load(&[compiled, &counterparts]);
            for call in open {
                call.run_against_model(&mut *evaluator, pairing, is_own);
            }
        }
    }
}

/// Rewords a failure in a wave. Each lane's result is one hash of all the values, so it cannot show which was lost.
fn describe_in_wave(symptom: &mut Symptom) {
    if matches!(symptom.kind, FailureKind::WrongValue | FailureKind::OutOfBounds) {
        symptom.kind = FailureKind::Abi;
    }
    if symptom.actual.is_some() {
        symptom.message = "a value does not get through the call unchanged".into();
    }
}

/// Rewords the failure of two compiled sides to name the value that went wrong, if the call returned.
fn describe_wrong_value(symptom: &mut Symptom, record: &Record, case: &Case) {
    let trial = &case.trials[symptom.call.unwrap_or(0)];
    if let Some(actual) = &symptom.actual
        && let Some((kind, message)) = explain(record, None, Pairing::Compiled, trial, actual)
    {
        symptom.kind = kind;
        symptom.message = message;
    }
}

impl PlacedCall<'_> {
    /// Runs one compiled side against the model's, and updates the verdict. `is_own` is false for the other side of a
    /// split call.
    fn run_against_model(&mut self, evaluator: &mut dyn Evaluator, pairing: Pairing, is_own: bool) {
        let trials = self.case.trials.iter().map(|trial| self.record.trial(trial.input, pairing)).collect_vec();
        let mut found = match judge_calls(evaluator, &self.function, trials.iter().map(|trial| &trial.call)) {
            Verdict::Fail(found) => found,
            other => {
                if self.verdict.is_pass() {
                    *self.verdict = other;
                }
                return;
            }
        };
        let trial = &trials[found.call.unwrap_or(0)];
        let explained = found
            .actual
            .as_ref()
            .and_then(|actual| explain(&self.record, Some(&self.placement), pairing, trial, actual));
        let (kind, message) = explained.unwrap_or_else(|| {
            let is_stray = matches!(found.trap, Some(Trap::OutOfBounds { .. })) && self.verdict.is_pass();
            (if is_stray { FailureKind::Abi } else { found.kind }, found.message.clone())
        });
        let side = if pairing == Pairing::ModelCallee { "caller" } else { "callee" };
        let whose = if is_own { "" } else { "other side's " };
        let message = message.with_remark(&format!("the {whose}{side} against our model"));
        if let Verdict::Fail(symptom) = self.verdict {
            symptom.departure = Some(pairing);
            if found.actual.is_some() {
                symptom.kind = kind;
                symptom.message = message;
            }
        } else {
            found.kind = kind;
            found.message = message;
            found.pairing = pairing;
            found.departure = Some(pairing);
            *self.verdict = Verdict::Fail(found);
        }
    }
}

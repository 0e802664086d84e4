//! Judges calls: the compiled sides against each other, and each against a side made from our model.

use std::sync::Arc;

use itertools::Itertools;

use super::{FailureKind, JudgeError, Tester, Verdict, judge_calls, misplaced::explain};
use crate::{
    judge::BatchSources,
    machine::Trap,
    program::{
        Case, Program, Spelling,
        call::{Pairing, Placement, Record},
        emit::{self, Other, Sides, function_name},
        generate,
    },
    toolchain::{Flags, Refusal, RefusalKind, Source, Toolchain},
};

/// How one side of each call is built, where that differs from the tester's own way.
#[derive(Clone, Default)]
pub struct OtherSideBuild {
    /// Another toolchain, with flags that name no transform.
    pub foreign: Option<(Arc<Toolchain>, Flags)>,
    pub level: Option<String>,
    /// That side is the caller.
    pub is_caller: bool,
}

impl Tester {
    pub fn is_split(&self) -> bool {
        self.other_side.foreign.is_some() || self.other_side.level.is_some()
    }

    /// The sides that its own compiler and flags build.
    pub fn own_sides(&self) -> Sides {
        match (self.is_split(), self.other_side.is_caller) {
            (false, _) => Sides::Both,
            (true, false) => Sides::Caller,
            (true, true) => Sides::Callee,
        }
    }

    pub fn with_other_side(&self, other_side: OtherSideBuild) -> Self {
        let mut tester = self.clone();
        tester.other_side = other_side;
        tester
    }

    /// The tester that builds the other side.
    pub fn other(&self) -> Result<Self, JudgeError> {
        let mut other = self.with_other_side(OtherSideBuild::default());
        let mut flags = self.flags.clone();
        if let Some(foreign) = &self.other_side.foreign {
            (other.toolchain, flags) = foreign.clone();
        }
        let level = self.other_side.level.as_deref().or(self.flags.level());
        other.with_flags(level.map_or(flags.clone(), |level| flags.at_level(level)))
    }

    /// The ways in which this toolchain builds one side, each for both.
    pub fn unsplit(&self) -> Result<Vec<Self>, JudgeError> {
        let own = self.is_split().then(|| self.with_other_side(OtherSideBuild::default()));
        let other = (self.is_split() && self.other_side.foreign.is_none()).then(|| self.other()).transpose()?;
        Ok(own.into_iter().chain(other).collect())
    }

    /// As [`Tester::compile`], for the other side. Another toolchain is not under test, so its failures are no findings.
    pub(super) fn compile_other(&self, text: &str, functions: u32) -> Result<Result<String, Refusal>, JudgeError> {
        let compiled = self.other()?.compile(Source::Text(text, self.language), functions)?;
        let is_excused = |refusal: &Refusal| self.other_side.foreign.is_some() && refusal.kind != RefusalKind::Rejected;
        let excuse = |refusal: Refusal| {
            let signature = format!("the other side's toolchain fails: {}", refusal.signature);
            Refusal { kind: RefusalKind::Unsupported, signature, ..refusal }
        };
        Ok(compiled.map_err(|refusal| if is_excused(&refusal) { excuse(refusal) } else { refusal }))
    }

    /// The assembly of a standalone source, and that of its other side.
    pub fn compile_standalone(
        &self,
        source: &str,
        other: Option<&Other>,
    ) -> Result<Result<Vec<String>, Refusal>, JudgeError> {
        // A hang takes all the time that it is given, and the source is known to be a few small functions.
        let functions = Self::functions_in(source) - if self.seeks_hang() { Self::functions_in("") } else { 0 };
        let own = self.compile(Source::Text(source, self.language), functions)?;
        let other = match other.filter(|_| own.is_ok()) {
            Some(Other::Source(text)) => Some(self.compile_other(text, Self::functions_in(text))?),
            Some(Other::Assembly(text)) => Some(Ok(text.clone())),
            None => None,
        };
        Ok([own].into_iter().chain(other).collect())
    }

    /// Narrows `spelling` to the calls that this tester can build, and says which variant of the standard they follow.
    pub fn fit_calls(&self, spelling: &mut Spelling) -> Result<(), JudgeError> {
        let (tags, samples): (Vec<_>, Vec<_>) = generate::samples(spelling).into_iter().unzip();
        let cases = samples.into_iter().filter_map(|call| Case::of(Program::Call(call), 0, &[], drop)).collect_vec();
        let plain = Case::of(Program::Call(crate::program::call::Call::empty(spelling)), 0, &[], drop);
        let sources = BatchSources::new(spelling, cases.iter().chain(&plain));
        let mut features = spelling.features.clone();
        let abi = spelling.dialect.abi(&features);
        self.compile_cases(&sources, (0..sources.cases.len()).collect(), |piece| {
            match &piece.assembly {
                Ok(texts) => features.extensions.extend(abi.variant(&texts[0]).map(str::to_owned)),
                // A crash on a plain call is a finding, so such calls stay in.
                Err(refusal) if refusal.is_failure() => {}
                Err(_) => features.lacks.extend(tags.get(piece.members[0]).map(|&tag| tag.to_owned())),
            }
            Ok(std::ops::ControlFlow::Continue(()))
        })?;
        features.lacks.extend(
            self.other_side.foreign.as_ref().map(|_| crate::program::call::tags::Tag::Undocumented.name().to_owned()),
        );
        if self.language == crate::program::Language::C && self.flags.packs_structs() {
            features.lacks.push(crate::program::call::tags::Tag::Aggregate.name().to_owned());
        }
        features.extensions.dedup();
        spelling.features = features;
        Ok(())
    }

    /// Adds what the model has to say to the verdicts on compiled pairs, each with its position in `texts`.
    pub(super) fn hold_to_model(&self, texts: &[String], verdicts: Vec<(usize, &Case, &mut Verdict)>) {
        let mut calls: Vec<(String, Record, Placement, &Case, &mut Verdict)> = Vec::new();
        for (position, case, verdict) in verdicts {
            let Program::Call(call) = &case.program else { continue };
            let record = Record::of(call);
            match verdict {
                // Each lane's result is one hash of all the values, so it cannot show which of them was lost.
                Verdict::Fail(symptom) if self.target.execution().has_result_per_lane() => {
                    if matches!(symptom.kind, FailureKind::WrongValue | FailureKind::OutOfBounds) {
                        symptom.kind = FailureKind::Abi;
                    }
                    if symptom.actual.is_some() {
                        symptom.message = "a value does not get through the call unchanged".into();
                    }
                }
                Verdict::Fail(symptom) if symptom.call.is_some() => {
                    let trial = &case.trials[symptom.call.unwrap_or(0)];
                    let explained = symptom
                        .actual
                        .as_ref()
                        .and_then(|actual| explain(&record, None, Pairing::Compiled, trial, actual));
                    (symptom.kind, symptom.message) = explained.unwrap_or((symptom.kind, symptom.message.clone()));
                }
                Verdict::Pass => {}
                _ => continue,
            }
            calls.extend(call.placement().map(|placement| (function_name(position), record, placement, case, verdict)));
        }
        let ([callees, callers], Some(abi)) = (texts, calls.first().map(|call| call.1.call.model)) else { return };

        let own = self.own_sides();
        for (pairing, compiled, is_own) in
            [(Pairing::ModelCallee, callers, own.has_caller()), (Pairing::ModelCaller, callees, own.has_callee())]
        {
            // The other side is held to the model only to say which side of a failing pair is at fault.
            let is_open = |verdict: &Verdict| {
                verdict.symptom().map_or(verdict.is_pass() && is_own, |symptom| symptom.departure.is_none())
            };
            let mut open = calls.iter_mut().filter(|call| is_open(call.4)).collect_vec();
            if open.is_empty() {
                continue;
            }
            let counterparts = emit::counterparts(
                abi.0,
                pairing,
                open.iter().map(|(name, record, placement, ..)| (name.as_str(), record, placement)),
            );
            let mut evaluator = self.target.load(&[compiled, &counterparts]);
            for (name, record, placement, case, verdict) in open.iter_mut().map(|call| &mut **call) {
                let trials = case.trials.iter().map(|trial| record.trial(trial.input, pairing)).collect_vec();
                let mut found = match judge_calls(&mut *evaluator, name, trials.iter().map(|trial| &trial.call)) {
                    Verdict::Fail(found) => found,
                    other if verdict.is_pass() => {
                        **verdict = other;
                        continue;
                    }
                    _ => continue,
                };
                let trial = &trials[found.call.unwrap_or(0)];
                let explained =
                    found.actual.as_ref().and_then(|actual| explain(record, Some(placement), pairing, trial, actual));
                let side = if pairing == Pairing::ModelCallee { "caller" } else { "callee" };
                let (kind, message) = explained.unwrap_or_else(|| {
                    let is_stray = matches!(found.trap, Some(Trap::OutOfBounds { .. })) && verdict.is_pass();
                    (if is_stray { FailureKind::Abi } else { found.kind }, found.message.clone())
                });
                let whose = if is_own { "" } else { "other side's " };
                let message = message.with_remark(&format!("the {whose}{side} against our model"));
                match verdict {
                    Verdict::Fail(symptom) if found.actual.is_none() => symptom.departure = Some(pairing),
                    Verdict::Fail(symptom) => {
                        (symptom.kind, symptom.message, symptom.departure) = (kind, message, Some(pairing))
                    }
                    _ => {
                        (found.kind, found.message, found.pairing, found.departure) =
                            (kind, message, pairing, Some(pairing));
                        **verdict = Verdict::Fail(found);
                    }
                }
            }
        }
    }
}

//! From a failure in a batch to a finding: reduce it, write it standalone, judge that once more, and name the transform.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    confirm::confirm,
    module_failure::{ModuleFailure, Recurrence},
    reproducer::{Reproducer, trials_of},
};
use crate::{
    finding::{Attachment, Checksum, Finding, OtherSide, RecordedCall},
    judge::{
        BatchSources, Distinctness, FailureKind, HANG_PATIENCE, JudgeError, OtherBuild, OtherVerdict, Tester, Verdict,
        blame,
        reduce::{FailingCase, pattern, reduce},
    },
    machine::Trap,
    profile::Transform,
    program::{Pattern, Spelling, call::Pairing, emit},
    toolchain::emulator::Emulator,
};

#[derive(Clone, Copy)]
pub struct Investigator<'a> {
    pub tester: &'a Tester,
    pub spelling: &'a Spelling,
    pub suspects: &'a [Transform],
    pub emulator: Option<&'a Emulator>,
    pub reduce: bool,
}

pub enum Conclusion {
    /// With the other builds that pass it.
    Found(Box<Finding>, Vec<Arc<OtherBuild>>),
    SharedWithBaseline,
    /// The compiler or its code was only slow, and the code passes.
    Slow,
    /// No verdict can be given, for this reason.
    Doubtful(String),
}

/// How a reproducer came about.
enum ReproducerForm {
    Reduced,
    AsGenerated,
    /// It needs other functions of its batch, or to be compiled just as it was there.
    InCompany,
    /// It did not recur. The files show what the compiler did each time.
    Unsteady(Vec<(Attachment, String)>),
}

impl Investigator<'_> {
    pub fn investigate(&self, failure: FailingCase) -> Result<Conclusion, JudgeError> {
        let Self { tester, spelling, .. } = *self;
        let module = ModuleFailure::of(tester, spelling, &failure);
        if module.as_ref().map_or(Ok(false), ModuleFailure::is_only_slow)? {
            return Ok(Conclusion::Slow);
        }
        let sighting = failure.symptom.seen_in.as_ref().map(|(sighting, _)| sighting);
        if failure.symptom.hangs_compiler() {
            // Several functions are blamed for a hang only when each alone has compiled, and all have had time.
            if sighting.is_some_and(|sighting| sighting.programs.len() > 1) {
                return self.investigate_in_module(&failure);
            }
            // Each step in the reduction of a hang costs a time limit, which a slow pass is not worth.
            let patient = tester.patient(HANG_PATIENCE);
            match patient.judge(&BatchSources::new(spelling, [&failure.case]))?.remove(0).verdict {
                Verdict::Pass => return Ok(Conclusion::Slow),
                Verdict::Unsupported(reason) => return Ok(Conclusion::Doubtful(reason)),
                Verdict::Fail(symptom) if !symptom.hangs_compiler() => {
                    let failure = FailingCase { symptom: *symptom, ..failure };
                    return Investigator { tester: &patient, ..*self }.investigate(failure);
                }
                Verdict::Fail(_) => {}
            }
        }
        // A call whose sides were built in two ways may well need only one of them.
        for tester in tester.unsplit()? {
            if let Some(failure) = failure.under(&tester, spelling)? {
                return Investigator { tester: &tester, ..*self }.investigate(failure);
            }
        }
        if failure.symptom.hangs_compiler() || failure.under(tester, spelling)?.is_some() {
            // Code that is shared between functions, as the outliner makes it, may fake a failure among candidates.
            let reduced = self.reduce.then(|| reduce(tester, spelling, failure.clone())).transpose()?;
            let attempts =
                reduced.iter().map(|it| (it, ReproducerForm::Reduced)).chain([(&failure, ReproducerForm::AsGenerated)]);
            for (failure, form) in attempts {
                if let Some(reproducer) = Reproducer::standalone(tester, spelling, failure, &[])? {
                    return self.conclude(failure, reproducer, form);
                }
            }
        }
        // A batch may have had the machine verifier too, which is left out of a finding that can do without.
        match sighting.filter(|sighting| sighting.flags != tester.flags) {
            Some(sighting) => Investigator { tester: &tester.with_flags(sighting.flags.clone())?, ..*self }
                .investigate(failure.clone()),
            None => self.investigate_in_module(&failure),
        }
    }

    fn investigate_in_module(&self, failure: &FailingCase) -> Result<Conclusion, JudgeError> {
        let Some(module) = ModuleFailure::of(self.tester, self.spelling, failure) else {
            return Ok(Conclusion::Doubtful("a reduced case did not fail in a source of its own".to_owned()));
        };
        match module.recurrence()? {
            Recurrence::Steady(reproducer) => self.conclude(failure, reproducer, ReproducerForm::InCompany),
            Recurrence::Unsteady(reproducer, files) => {
                self.conclude(failure, reproducer, ReproducerForm::Unsteady(files))
            }
            Recurrence::OnlyInEvaluator => Ok(Conclusion::Doubtful(
                "the same assembly failed once and passed once, which is a fault of lanefuzz".to_owned(),
            )),
        }
    }

    fn conclude(
        &self,
        failure: &FailingCase,
        reproducer: Reproducer,
        form: ReproducerForm,
    ) -> Result<Conclusion, JudgeError> {
        let tester = self.tester;
        let (mut passing_builds, mut baseline_unable) = (Vec::new(), None);
        for (build, earlier) in &failure.opinions {
            match reproducer.opinion_of(build, tester)? {
                OtherVerdict::FailsAlike if build.is_baseline() => return Ok(Conclusion::SharedWithBaseline),
                OtherVerdict::Passes => passing_builds.push(build.clone()),
                OtherVerdict::CannotTell(reason) => {
                    passing_builds.extend((*earlier == OtherVerdict::Passes).then(|| build.clone()));
                    baseline_unable = baseline_unable.or(build.is_baseline().then_some(reason));
                }
                OtherVerdict::FailsAlike => {}
            }
        }
        let is_unsteady = matches!(form, ReproducerForm::Unsteady(_));
        let is_of_batch = is_unsteady || matches!(form, ReproducerForm::InCompany);
        let is_fault = matches!(reproducer.symptom.trap, Some(Trap::Fault(_)));
        let confirmed_by = match self.confirm(failure, &reproducer)? {
            // A fault that depends on the other functions may come from how the evaluator lays out a module.
            Ok(None) if is_of_batch && is_fault && self.emulator.is_some() => {
                let reason = "the emulator does not show a fault that the evaluator sees only in a batch";
                return Ok(Conclusion::Doubtful(reason.to_owned()));
            }
            Ok(confirmer) => confirmer.filter(|_| !is_unsteady || reproducer.assembly.is_some()),
            Err(objection) => return Ok(Conclusion::Doubtful(objection)),
        };

        // A cure is judged over all inputs, so that luck does not pass for one. Any flag would cure what does not recur.
        let trials = trials_of(failure, failure.symptom.pairing);
        let trials = trials.iter().filter(|trial| trial.irregularity.is_none() && !reproducer.files.is_bound);
        let calls = [&reproducer.trial].into_iter().chain(trials).map(|trial| trial.call.clone()).collect_vec();
        let is_cured = |flipped: &Tester| Ok(reproducer.files.judge(flipped, &calls)?.is_pass());
        let suspects = if is_unsteady { &[] } else { self.suspects };
        let blame = blame(&tester.seeking(&reproducer.symptom), suspects, is_cured)?;

        let Reproducer { files, entry, trial, symptom, assembly } = reproducer;
        let vector_bits = trial.input.vector_bits;
        let other_assembly = assembly.and_then(|mut texts| texts.pop());
        let mut finding = Finding {
            expected: entry.map(|entry| Checksum(entry.expected)),
            actual: entry.and_then(|entry| entry.actual).map(Checksum),
            lane: entry.and_then(|entry| entry.lane),
            confirmed_by,
            baseline_unable,
            passes_on_baseline: passing_builds.first().map(|build| build.version.clone()),
            reduced: matches!(form, ReproducerForm::Reduced),
            does_not_recur: is_unsteady,
            call: files.function.map(|function| RecordedCall {
                function,
                parameters: emit::parameter_names(&failure.case.program),
                buffer_names: Vec::new(),
                expectation: trial.call,
                // The lanes of a call's record say less than its message.
                actual: failure.case.program.kernel().and(symptom.actual.clone()),
            }),
            other_side: files.other.map(|other| OtherSide::new(tester, other, other_assembly)).transpose()?,
            source: files.text,
            ..Finding::new(tester, &symptom, blame, vector_bits)
        };
        finding.identity.pattern = match form {
            ReproducerForm::Reduced => pattern(tester, self.spelling, failure)?,
            ReproducerForm::AsGenerated => Pattern { facts: failure.facts(), needs: Vec::new() },
            ReproducerForm::InCompany | ReproducerForm::Unsteady(_) => Pattern::default(),
        };
        finding.id = self.id(&finding, failure, &form);
        finding.source.insert_str(0, &emit::comment(tester.language, &finding.headline()));
        match form {
            ReproducerForm::Unsteady(attachments) => finding.attachments = attachments,
            _ => finding.evidence = Some(crate::finding::identity::gather(&finding, tester, &calls)?),
        }
        Ok(Conclusion::Found(Box::new(finding), passing_builds))
    }

    fn id(&self, finding: &Finding, failure: &FailingCase, form: &ReproducerForm) -> String {
        let circumstances = self.circumstances(failure, finding.transform.as_deref());
        match (&finding.identity.signature, form) {
            (Distinctness::Specific(signature), _) => finding.id_for(signature),
            (Distinctness::Behaviour, ReproducerForm::Reduced) if circumstances.iter().any(Option::is_some) => {
                finding.id_for(&circumstances)
            }
            // Nothing but the module says what such a bug needs.
            (Distinctness::Behaviour, ReproducerForm::InCompany | ReproducerForm::Unsteady(_)) => {
                finding.id_for(&finding.source)
            }
            _ => finding.id_for(&(&finding.identity, &finding.transform)),
        }
    }

    /// For a call that loses a register or its frame: its convention and whether it is a tail call, the flags that provoke
    /// that, and the cure. These tell such faults apart better than the types do, any of which may need a spill.
    fn circumstances(&self, failure: &FailingCase, cure: Option<&str>) -> [Option<String>; 3] {
        let is_misplaced = failure.symptom.kind == FailureKind::Abi && failure.symptom.trap.is_none();
        let Some(call) = failure.case.program.call().filter(|_| !is_misplaced) else { return Default::default() };
        let provoking =
            self.suspects.iter().find(|suspect| suspect.never_blamed && suspect.is_flipped(&self.tester.flags));
        let manner = if call.forwarder.is_some() { " tail call" } else { "" };
        let convention = call.convention.map(|it| format!("{}{manner}", it.ir));
        [convention, provoking.map(|it| it.name.clone()), cure.map(str::to_owned)]
    }

    /// Where compiled sides disagree and one departs from our model, that side is also run against the model's assembly.
    fn confirm(
        &self,
        failure: &FailingCase,
        reproducer: &Reproducer,
    ) -> Result<Result<Option<String>, String>, JudgeError> {
        let (tester, symptom) = (self.tester, &reproducer.symptom);
        let confirmer = confirm(self.emulator, reproducer, tester);
        let (Ok(Some(name)), Some(departure)) = (&confirmer, symptom.departure) else { return Ok(confirmer) };
        if symptom.pairing == departure {
            return Ok(Ok(Some(format!("{name}, against assembly made from our model"))));
        }
        let sides = tester.own_sides();
        let is_own = if departure == Pairing::ModelCallee { sides.has_caller() } else { sides.has_callee() };
        let second = Reproducer::of_call(
            &if is_own { tester.clone() } else { tester.other()? },
            self.spelling,
            failure,
            departure,
        )?;
        let is_confirmed = second.is_some_and(|second| matches!(confirm(self.emulator, &second, tester), Ok(Some(_))));
        Ok(if is_confirmed {
            Ok(Some(format!("{name}, also against assembly made from our model")))
        } else {
            confirmer
        })
    }
}

//! Turns a failure in a batch into a finding.
//!
//! 1. Code or a compiler that was only slow is given more time, and is no finding if it then passes.
//! 2. The case is reduced, if it fails when it is compiled alone. If it does not, `module_failure` looks for the other
//!    functions of its batch that it needs.
//! 3. `reproducer` writes the case as a standalone source, and judges that source again.
//! 4. `confirm` asks an independent tool, such as the emulator, whether it sees the failure too.
//! 5. The transform that cures the failure is looked for, and so is the pass at fault in a reduced case.
//!
//! `stored` takes these steps for a finding that is in a folder already, and `ahead` lets an idle worker take them.
//!
//! A failure that the emulator contradicts gets no verdict. A failure that no tool could confirm is still a finding,
//! and its record names no confirmer.

pub mod ahead;
mod confirm;
mod module_failure;
mod reproducer;
pub mod stored;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use itertools::Itertools;

use self::{
    confirm::{Confirmation, confirm},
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
    profile::{Profile, Transform},
    program::{Pattern, Spelling, call::Pairing, emit},
    toolchain::emulator::Emulator,
};

/// The time that a compiler gets before its hang is reduced. The reproducer then gets the whole [`HANG_PATIENCE`].
const FIRST_PATIENCE: Duration = Duration::from_secs(3);

/// The compiler and tools with which failures are investigated.
#[derive(Clone, Copy)]
pub struct Investigator<'a> {
    pub tester: &'a Tester,
    pub spelling: &'a Spelling,
    /// The transforms that may cure a failure.
    pub suspects: &'a [Transform],
    pub emulator: Option<&'a Emulator>,
    pub reduce: bool,
}

/// What an investigation makes of a failure.
pub enum Conclusion {
    /// The failure is a finding. The list has the other builds that pass it.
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
    /// The case fails only among other functions of its batch, or when it is compiled exactly as it was there.
    InModule,
    /// The failure did not recur. The attachments show what the compiler did each time.
    Unsteady(Vec<(Attachment, String)>),
}

/// The emulators that are installed, by the name of their target.
pub type Emulators = BTreeMap<&'static str, Emulator>;

impl<'a> Investigator<'a> {
    /// For the failures of a run that `tester` showed in cases of `profile`.
    pub fn of(
        profile: &'a Profile,
        (tester, spelling): (&'a Tester, &'a Spelling),
        emulators: &'a Emulators,
        reduce: bool,
    ) -> Self {
        Self { tester, spelling, suspects: &profile.suspects, emulator: emulators.get(profile.target.name()), reduce }
    }

    pub fn investigate(&self, failure: FailingCase) -> Result<Conclusion, JudgeError> {
        let Self { tester, spelling, .. } = *self;
        let module = ModuleFailure::of(tester, spelling, &failure);
        if let Some(module) = &module
            && module.is_only_slow()?
        {
            return Ok(Conclusion::Slow);
        }
        let compilation = failure.symptom.seen_in.as_ref().map(|(compilation, _)| compilation);
        if failure.symptom.hangs_compiler() {
            // A hang is put down to several functions only after each has compiled alone, and the module has had extra
            // time.
            if compilation.is_some_and(|compilation| compilation.programs.len() > 1) {
                return self.investigate_in_module(&failure);
            }
            // Each step in the reduction of a hang costs a whole time limit, so first rule out a pass that is only
            // slow.
            if let Some(conclusion) = self.wait_out(&failure, FIRST_PATIENCE)? {
                return Ok(conclusion);
            }
        }
        // If the sides of a call were built in two ways, one of those ways may be enough to show the failure.
        for tester in tester.unsplit()? {
            if let Some(failure) = failure.under(&tester, spelling)? {
                return Investigator { tester: &tester, ..*self }.investigate(failure);
            }
        }
        if self.reduce || failure.symptom.hangs_compiler() || failure.under(tester, spelling)?.is_some() {
            // A candidate may fail only because it shares outlined code with other candidates. The reduced case then
            // passes alone, and the case as it was generated is used instead.
            let reduced = self.reduce.then(|| reduce(tester, spelling, failure.clone())).transpose()?;
            let attempts = reduced
                .iter()
                .map(|reduced| (reduced, ReproducerForm::Reduced))
                .chain([(&failure, ReproducerForm::AsGenerated)]);
            for (failure, form) in attempts {
                if let Some(reproducer) = Reproducer::standalone(tester, spelling, failure, &[])? {
                    return self.conclude(failure, reproducer, form);
                }
            }
        }
        if failure.symptom.hangs_compiler()
            && let Some(conclusion) = self.wait_out(&failure, HANG_PATIENCE)?
        {
            return Ok(conclusion);
        }
        // The batch may have had more flags, such as the machine verifier's. A finding gets them only if it needs them.
        match compilation.filter(|compilation| compilation.flags != tester.flags) {
            Some(compilation) => Investigator { tester: &tester.with_flags(compilation.flags.clone())?, ..*self }
                .investigate(failure.clone()),
            None => self.investigate_in_module(&failure),
        }
    }

    /// Gives a compiler that seems to hang more time. Returns `None` if it still does not finish.
    fn wait_out(&self, failure: &FailingCase, patience: Duration) -> Result<Option<Conclusion>, JudgeError> {
        let patient = self.tester.patient(patience);
        Ok(match patient.judge(&BatchSources::new(self.spelling, [&failure.case]))?.remove(0).verdict {
            Verdict::Pass => Some(Conclusion::Slow),
            Verdict::Unsupported(reason) => Some(Conclusion::Doubtful(reason)),
            Verdict::Fail(symptom) if symptom.hangs_compiler() => None,
            Verdict::Fail(symptom) => {
                let failure = FailingCase { symptom: *symptom, ..failure.clone() };
                Some(Investigator { tester: &patient, ..*self }.investigate(failure)?)
            }
        })
    }

    /// Investigates a failure that its case does not show alone.
    fn investigate_in_module(&self, failure: &FailingCase) -> Result<Conclusion, JudgeError> {
        let Some(module) = ModuleFailure::of(self.tester, self.spelling, failure) else {
            return Ok(Conclusion::Doubtful("a reduced case did not fail in a source of its own".to_owned()));
        };
        match module.recurrence()? {
            Recurrence::Steady(reproducer) => self.conclude(failure, reproducer, ReproducerForm::InModule),
            Recurrence::Unsteady(reproducer, files) => {
                self.conclude(failure, reproducer, ReproducerForm::Unsteady(files))
            }
            Recurrence::OnlyInEvaluator => Ok(Conclusion::Doubtful(
                "the same assembly failed once and passed once, which is a fault of lanefuzz".to_owned(),
            )),
        }
    }

    /// Makes a finding of a reproducer, unless the baseline shares the failure or the emulator contradicts it.
    fn conclude(
        &self,
        failure: &FailingCase,
        reproducer: Reproducer,
        form: ReproducerForm,
    ) -> Result<Conclusion, JudgeError> {
        let tester = self.tester;
        let mut passing_builds = Vec::new();
        let mut baseline_unable = None;
        for (build, earlier) in &failure.other_verdicts {
            match reproducer.verdict_of(build, tester)? {
                OtherVerdict::FailsAlike if build.is_baseline() => return Ok(Conclusion::SharedWithBaseline),
                OtherVerdict::Passes => passing_builds.push(build.clone()),
                OtherVerdict::CannotTell(reason) => {
                    if *earlier == OtherVerdict::Passes {
                        passing_builds.push(build.clone());
                    }
                    if build.is_baseline() {
                        baseline_unable.get_or_insert(reason);
                    }
                }
                OtherVerdict::FailsAlike => {}
            }
        }
        let is_unsteady = matches!(form, ReproducerForm::Unsteady(_));
        let is_of_batch = is_unsteady || matches!(form, ReproducerForm::InModule);
        let is_fault = matches!(reproducer.symptom.trap, Some(Trap::Fault(_)));
        let confirmed_by = match self.confirm(failure, &reproducer)? {
            // A fault that depends on the other functions may come from how the evaluator lays out a module.
            Confirmation::Unconfirmed if is_of_batch && is_fault && self.emulator.is_some() => {
                let reason = "the emulator does not show a fault that the evaluator sees only in a batch";
                return Ok(Conclusion::Doubtful(reason.to_owned()));
            }
            Confirmation::By(confirmer) if !is_unsteady || reproducer.assembly.is_some() => Some(confirmer),
            Confirmation::By(_) | Confirmation::Unconfirmed => None,
            Confirmation::Overruled(objection) => return Ok(Conclusion::Doubtful(objection)),
        };

        // A cure must pass on all inputs, since it might pass on one by luck.
        let trials = trials_of(failure, failure.symptom.pairing);
        let trials = trials.iter().filter(|trial| trial.irregularity.is_none() && !reproducer.files.is_bound);
        let calls = [&reproducer.trial].into_iter().chain(trials).map(|trial| trial.call.clone()).collect_vec();
        let is_cured = |flipped: &Tester| Ok(reproducer.files.judge(flipped, &calls)?.is_pass());
        // Any flag would seem to cure a failure that does not recur.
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
            ReproducerForm::InModule | ReproducerForm::Unsteady(_) => Pattern::default(),
        };
        finding.id = self.id(&finding, failure, &form);
        finding.source.insert_str(0, &emit::comment(tester.language, &finding.headline()));
        match form {
            ReproducerForm::Unsteady(attachments) => finding.attachments = attachments,
            _ => finding.evidence = Some(crate::finding::identity::gather(&finding, tester, &calls)?),
        }
        // Each try at a compiler that hangs would cost a time limit.
        if finding.reduced && !finding.hangs_compiler() {
            finding.note_fault(&finding.locate_seen_fault(tester, &symptom)?);
        }
        Ok(Conclusion::Found(Box::new(finding), passing_builds))
    }

    /// Derives an id from the finding's shape. Earlier releases stored findings under it, so it must not change.
    fn id(&self, finding: &Finding, failure: &FailingCase, form: &ReproducerForm) -> String {
        let circumstances = self.circumstances(failure, finding.transform.as_deref());
        match (&finding.identity.signature, form) {
            (Distinctness::Specific(signature), _) => finding.id_for(signature),
            (Distinctness::Behaviour, ReproducerForm::Reduced) if circumstances.iter().any(Option::is_some) => {
                finding.id_for(&circumstances)
            }
            // Nothing but the module says what such a bug needs.
            (Distinctness::Behaviour, ReproducerForm::InModule | ReproducerForm::Unsteady(_)) => {
                finding.id_for(&finding.source)
            }
            _ => finding.id_for(&(&finding.identity, &finding.transform)),
        }
    }

    /// What sets apart a call that loses a register or its frame: its convention and whether it is a tail call, the
    /// transform that provokes the failure, and the transform that cures it. All are `None` for other failures.
    ///
    /// These tell such bugs apart better than the call's types do, because any type may need a spill. Finding ids are
    /// hashed from this array, so its form must not change.
    fn circumstances(&self, failure: &FailingCase, cure: Option<&str>) -> [Option<String>; 3] {
        let is_misplaced = failure.symptom.kind == FailureKind::Abi && failure.symptom.trap.is_none();
        let Some(call) = failure.case.program.call().filter(|_| !is_misplaced) else { return Default::default() };
        let provoking =
            self.suspects.iter().find(|suspect| suspect.never_blamed && suspect.is_flipped(&self.tester.flags));
        let manner = if call.forwarder.is_some() { " tail call" } else { "" };
        let convention = call.convention.map(|convention| format!("{}{manner}", convention.ir));
        [convention, provoking.map(|transform| transform.name.clone()), cure.map(str::to_owned)]
    }

    /// Asks an independent tool about the reproducer. If two compiled sides of a call disagree and one of them departs
    /// from our model of the ABI, that side is also run against assembly made from the model.
    fn confirm(&self, failure: &FailingCase, reproducer: &Reproducer) -> Result<Confirmation, JudgeError> {
        let Self { tester, emulator, .. } = *self;
        let confirmation = confirm(emulator, reproducer, tester);
        let (Confirmation::By(name), Some(departure)) = (&confirmation, reproducer.symptom.departure) else {
            return Ok(confirmation);
        };
        if reproducer.symptom.pairing == departure {
            return Ok(Confirmation::By(format!("{name}, against assembly made from our model")));
        }
        let sides = tester.own_sides();
        let is_own = if departure == Pairing::ModelCallee { sides.has_caller() } else { sides.has_callee() };
        let departing = if is_own { tester.clone() } else { tester.other()? };
        if let Some(against_model) = Reproducer::of_call(&departing, self.spelling, failure, departure)?
            && matches!(confirm(emulator, &against_model, tester), Confirmation::By(_))
        {
            return Ok(Confirmation::By(format!("{name}, also against assembly made from our model")));
        }
        Ok(confirmation)
    }
}

//! The fault of a compiler that gives no code: the pass that dies, or the one whose work a verifier objects to.

use itertools::Itertools;

use super::{Fault, FaultSearch, Stage, changes::operations};
use crate::{
    judge::JudgeError,
    program::Language,
    toolchain::{Pass, Phase, Pipeline, Refusal, RefusalKind},
};

impl FaultSearch<'_> {
    /// The passes over the function that the compiler refuses.
    pub(super) fn pipeline_of_refusal(&mut self, refusal: &Refusal) -> Result<Pipeline, JudgeError> {
        self.functions.extend(refusal.function.clone());
        // A brief pipeline shows what the machine verifier objects to, and a death only in instruction selection.
        let is_in_selection = refusal.pass().is_some_and(|name| Pass::named(name).selects_instructions());
        self.is_brief = is_in_selection || refusal.kind == RefusalKind::Verifier;
        let pipeline = self.pipeline(self.source.tester)?;
        if pipeline.is_brief && pipeline.unfinished.is_none() && refusal.kind != RefusalKind::Verifier {
            return self.in_full().pipeline(self.source.tester);
        }
        Ok(pipeline)
    }

    pub(super) fn of_stack_dump(&self, refusal: &Refusal) -> Fault {
        let stage = if self.source.tester.language == Language::C { Stage::Unknown } else { Stage::BackEnd };
        Fault { pass: refusal.pass().map(Pass::named), ..Fault::in_stage(stage) }
    }

    /// The fault of a compiler that gives no code.
    pub(super) fn of_refusal(&self, refusal: &Refusal, pipeline: &Pipeline) -> Result<Fault, JudgeError> {
        if refusal.kind == RefusalKind::Verifier || refusal.is_of_broken_ir() {
            return Ok(before_verifier(pipeline, refusal.kind == RefusalKind::Verifier));
        }
        let is_in_dump = |(pass, _): &&(Pass, Phase)| refusal.pass().is_none_or(|name| pass.is(&Pass::named(name)));
        let Some((pass, phase)) = pipeline.unfinished.as_ref().filter(is_in_dump).cloned() else {
            return Ok(self.of_stack_dump(refusal));
        };
        if let Some(fault) = self.of_unselected_intrinsic(refusal, &pass)? {
            return Ok(fault);
        }
        // A machine pass may die of broken code that an earlier one has left.
        if phase == Phase::Machine && !pass.selects_instructions() {
            let verifying = self.source.tester.with_flags(self.source.tester.flags.with_machine_verifier())?;
            if (self.source.attempt)(&verifying, self.source.text)?
                .is_err_and(|refusal| refusal.kind == RefusalKind::Verifier)
            {
                return Ok(before_verifier(&Self { is_brief: true, ..self.clone() }.pipeline(&verifying)?, true));
            }
        }
        let ir_before = pipeline.module_after(phase).filter(|_| phase != Phase::Machine).map(str::to_owned);
        Ok(Fault { pass: Some(pass), ir_before, ..Fault::in_stage(phase.into()) })
    }

    /// The fault, if `selector` has no instruction for one of the target's intrinsics that the source does not have. The
    /// pass that has brought it in may have asked for what the machine lacks, and only a twin tells.
    fn of_unselected_intrinsic(&self, refusal: &Refusal, selector: &Pass) -> Result<Option<Fault>, JudgeError> {
        let tester = self.source.tester;
        let is_of_target = |name: &&str| tester.target.dialect().intrinsic_kind(name).is_some();
        let Some(intrinsic) = refusal.unselected_intrinsic().filter(is_of_target) else { return Ok(None) };
        let search = self.in_full();
        let pipeline = search.pipeline(tester)?;
        let has_it = |module: &str| operations(module, &self.functions).contains_key(intrinsic);
        let is_in_source = pipeline.first_module.as_ref().is_none_or(|module| has_it(&module.text));
        let mut runs = pipeline.runs.iter();
        let bringing =
            runs.position(|run| run.phase != Phase::Machine && run.has_changed_code() && has_it(&run.after.text));
        let Some(bringing) = bringing.filter(|_| !is_in_source) else { return Ok(None) };
        let run = &pipeline.runs[bringing];
        Ok(match search.departure_of_twin(&pipeline, &tester.flags)? {
            Some(position) if position == bringing => Some(Fault::of_run(run)),
            None if self.source.twin.is_some() => None,
            _ => Some(Fault { suspects: vec![run.pass.clone(), selector.clone()], ..Fault::in_stage(Stage::BackEnd) }),
        })
    }
}

/// The passes that changed the code since a verifier last accepted it. `is_machine` says which verifier has objected.
fn before_verifier(pipeline: &Pipeline, is_machine: bool) -> Fault {
    let runs = pipeline.runs.iter().rev().filter(|run| (run.phase == Phase::Machine) == is_machine);
    let unverified = runs.take_while(|run| !run.pass.is_verifier()).filter(|run| run.has_changed_code());
    let mut runs = unverified.collect_vec();
    runs.reverse();
    Fault::among(&runs)
}

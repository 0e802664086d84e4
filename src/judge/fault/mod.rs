//! Which pass is at fault? The answer is right or absent, and never a guess.
//!
//! 1. One compilation prints the code after each pass. It is a brief one, unless the fault is in a part that this leaves out.
//! 2. `meaning` interprets the IR after each pass that changed it. The pass that turns right IR into wrong IR is at
//!    fault. If the last IR is still right, the back end is.
//! 3. Machine code cannot be run between two passes, so `back_end` rules passes out by experiment. It names a pass only
//!    if no other is left.
//!
//! `changes` then says what the pass did, which helps to tell its faults apart. A compiler that dies, or whose verifier
//! objects, tells the pass itself, which `refusal` reads.
//!
//! The interpreter has the compiler build a target's intrinsics one by one, or its twin if there is one. IR that comes
//! out wrong is tried again with the intrinsics of the compiler's plainest build, and of another release. If all of those
//! select one intrinsic wrongly, the pass that first brings it in is blamed.

mod back_end;
mod changes;
mod meaning;
mod refusal;

use std::{collections::BTreeSet, fmt};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::meaning::{IrJudge, IrVerdict};
use super::{FailureKind, JudgeError, Strictness, Symptom, Tester, Verdict, adapter, is_same_failure};
use crate::{
    machine::{Expectation, Trap},
    program::{Language, ir::IrModule},
    toolchain::{Driver, Flags, Pass, PassInspector, PassRun, Phase, Pipeline, Refusal, RefusalKind, Source},
};

/// Compiles a text in place of the source, and judges the code if there is any.
pub type Attempt<'a> = &'a dyn Fn(&Tester, &str) -> Result<Result<Verdict, Refusal>, JudgeError>;

/// A source that a tester gets wrong.
pub struct FailingSource<'a> {
    pub tester: &'a Tester,
    pub text: &'a str,
    pub attempt: Attempt<'a>,
    /// The call that goes wrong, after its function's name.
    pub call: Option<(&'a str, &'a Expectation)>,
    /// How the call goes wrong, if the caller has just seen that.
    pub seen: Option<&'a Symptom>,
    /// The flags that cure it.
    pub cure: Option<&'a [String]>,
    /// Another build of the same major version, which gets it right.
    pub twin: Option<&'a Tester>,
    /// A build of another major version, which gets it right.
    pub other_release: Option<&'a Tester>,
    /// No time is spent on experiments within the back end.
    pub stops_at_back_end: bool,
    /// The compiler also builds a second file for it, whose passes are not seen.
    pub has_second_source: bool,
}

/// The part of a compiler that has a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    FrontEnd,
    Optimiser,
    BackEnd,
    #[default]
    Unknown,
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::FrontEnd => "clang's front end",
            Self::Optimiser => "the optimiser",
            Self::BackEnd => "the back end",
            Self::Unknown => "not known",
        })
    }
}

impl From<Phase> for Stage {
    fn from(phase: Phase) -> Self {
        if phase == Phase::Optimiser { Self::Optimiser } else { Self::BackEnd }
    }
}

/// Where a compiler goes wrong.
#[derive(Clone, Default)]
pub struct Fault {
    pub stage: Stage,
    pub pass: Option<Pass>,
    /// If no pass is named, those that are most likely to have the fault.
    pub suspects: Vec<Pass>,
    /// What `pass` changed: the operations or opcodes that it added, each after `+`, and those that it removed.
    pub changes: BTreeSet<String>,
    /// The operations of the failing functions in the IR that `pass` was given, or else in the last IR.
    pub operations: BTreeSet<String>,
    /// The module just before `pass`, if that works on IR.
    pub ir_before: Option<String>,
    /// The module that the optimiser hands to the back end.
    pub back_end_ir: Option<String>,
    /// The run of `pass`, until `changes` has been worked out from it.
    run: Option<PassRun>,
}

impl Fault {
    /// The name of the pass, for a record. The front end has no passes, so it goes by its own name.
    pub fn name(&self) -> Option<String> {
        let front_end = (self.stage == Stage::FrontEnd).then(|| self.stage.to_string());
        self.pass.as_ref().map(Pass::to_string).or(front_end)
    }

    pub(crate) fn in_stage(stage: Stage) -> Self {
        Self { stage, ..Self::default() }
    }

    fn of_run(run: &PassRun) -> Self {
        let ir_before = (run.phase != Phase::Machine).then(|| run.before.text.clone());
        let fault = Self::in_stage(run.phase.into());
        if run.pass.has_name() {
            Self { pass: Some(run.pass.clone()), run: Some(run.clone()), ir_before, ..fault }
        } else {
            fault
        }
    }

    /// The fault is in one of `runs`.
    fn among(runs: &[&PassRun]) -> Self {
        let stage = runs.iter().map(|run| run.phase.into()).all_equal_value().unwrap_or_default();
        match (runs, runs.iter().map(|run| run.pass.clone()).unique().collect_vec()) {
            ([run], _) => Self::of_run(run),
            ([run, ..], passes) if passes.len() == 1 && run.phase == Phase::Machine => Self::of_run(run),
            (_, suspects) => Self { suspects, ..Self::in_stage(stage) },
        }
    }
}

/// A search for the fault of one source.
#[derive(Clone)]
struct FaultSearch<'a> {
    source: &'a FailingSource<'a>,
    symptom: Symptom,
    /// The functions whose passes matter. If there are none, all do.
    functions: Vec<String>,
    /// Its pipelines are brief, where the compiler can print such ones.
    is_brief: bool,
}

impl FailingSource<'_> {
    pub fn locate_fault(&self) -> Result<Fault, JudgeError> {
        let attempt = match self.seen {
            Some(symptom) => Ok(symptom.clone().into()),
            None => (self.attempt)(self.tester, self.text)?,
        };
        let refusal = attempt.as_ref().err();
        let Verdict::Fail(symptom) = attempt.clone().unwrap_or_else(|refusal| Verdict::of_refusal(&refusal)) else {
            return Ok(Fault::default());
        };
        let mut search = FaultSearch { source: self, symptom: *symptom, functions: Vec::new(), is_brief: true };
        // Each further try at a compiler that hangs would cost a time limit.
        let (fault, pipeline) = match refusal {
            Some(refusal) if refusal.kind == RefusalKind::Hang => (search.of_stack_dump(refusal), Pipeline::default()),
            Some(refusal) => {
                let pipeline = search.pipeline_of_refusal(refusal)?;
                (search.of_refusal(refusal, &pipeline)?, pipeline)
            }
            None => {
                let pipeline = search.pipeline_of_call()?;
                (search.of_code(&pipeline)?, pipeline)
            }
        };
        let back_end_ir = match self.tester.language {
            Language::Ir if !pipeline.has_optimised() => Some(self.text),
            Language::Mir => None,
            _ => pipeline.start_of(Phase::Preparation).and(pipeline.module_after(Phase::Optimiser)),
        };
        let given = fault.ir_before.as_deref().or(pipeline.module_after(Phase::Preparation)).unwrap_or_default();
        let operations = changes::operations(given, &search.functions).into_keys().collect();
        let changes = fault.run.iter().flat_map(|run| changes::changes(run, &search.functions)).collect();
        Ok(Fault { operations, changes, run: None, back_end_ir: back_end_ir.map(str::to_owned), ..fault })
    }
}

impl FaultSearch<'_> {
    fn pipeline(&self, tester: &Tester) -> Result<Pipeline, JudgeError> {
        let source = Source::Text(self.source.text, tester.language);
        let (toolchain, flags) = (&*tester.toolchain, &tester.flags);
        let inspector = PassInspector { toolchain, flags, source, functions: &self.functions };
        Ok(if self.is_brief { inspector.brief_pipeline()? } else { inspector.pipeline()? })
    }

    fn in_full(&self) -> Self {
        Self { is_brief: false, ..self.clone() }
    }

    /// Starts again with every pass printed, if `pipeline` has left out some of the passes that `runs` stand for.
    fn of_code_in_full(&self, pipeline: &Pipeline, runs: &[&PassRun]) -> Result<Option<Fault>, JudgeError> {
        if !pipeline.is_brief || runs.iter().all(|run| run.pass.has_name()) {
            return Ok(None);
        }
        let search = self.in_full();
        search.of_code(&search.pipeline(self.source.tester)?).map(Some)
    }

    /// The passes over the functions that the failing call reaches.
    fn pipeline_of_call(&mut self) -> Result<Pipeline, JudgeError> {
        let Some((function, _)) = self.source.call else { return self.pipeline(self.source.tester) };
        let function = &adapter::callee(function).unwrap_or_else(|| function.to_owned());
        self.functions = vec![function.clone()];
        let pipeline = self.pipeline(self.source.tester)?;
        let module = IrModule::read(pipeline.first_module.as_ref().map_or("", |module| &module.text));
        let reached = module.function(function).map(|function| module.reached(function)).unwrap_or_default();
        if reached.len() == 1 {
            return Ok(pipeline);
        }
        self.functions = reached.iter().map(|function| function.name.to_string()).collect();
        self.pipeline(self.source.tester)
    }

    fn verdict(&self, tester: &Tester) -> Result<Verdict, JudgeError> {
        // Running the assembler on each variant would double the cost.
        let tester = &tester.seeking(&self.symptom);
        Ok((self.source.attempt)(tester, self.source.text)?.unwrap_or_else(|refusal| Verdict::of_refusal(&refusal)))
    }

    fn fails(&self, tester: &Tester) -> Result<bool, JudgeError> {
        Ok(is_same_failure(&self.symptom, &self.verdict(tester)?, Strictness::OtherBuild))
    }

    /// The pipeline of a build with `flags`, if that passes.
    fn passing(&self, tester: &Tester, flags: Flags) -> Result<Option<Pipeline>, JudgeError> {
        let tester = tester.with_flags(flags)?;
        self.verdict(&tester)?.is_pass().then(|| self.pipeline(&tester)).transpose()
    }

    /// Where the twin, under `flags`, first makes other code than `pipeline` has.
    fn departure_of_twin(&self, pipeline: &Pipeline, flags: &Flags) -> Result<Option<usize>, JudgeError> {
        let twin = self.source.twin.map(|twin| self.passing(twin, flags.clone())).transpose()?.flatten();
        Ok(twin.and_then(|twin| pipeline.first_departure(&twin)))
    }

    /// Whether the failure is one that no IR can mean: invalid code, a lost register or a broken frame.
    fn is_beyond_ir(&self) -> bool {
        let Symptom { call, kind, trap, .. } = &self.symptom;
        call.is_none()
            || matches!(trap, Some(Trap::Invalid(_) | Trap::Clobber(_)))
            || (*kind == FailureKind::Abi && matches!(trap, Some(Trap::Fault(_))))
    }

    /// Back ends that may select an intrinsic rightly where the tester does not. A twin needs no such help.
    fn other_selectors(&self) -> Result<Vec<Tester>, JudgeError> {
        let FailingSource { tester, twin, other_release, .. } = *self.source;
        let plainest = twin.is_none().then_some(tester);
        let testers = other_release.into_iter().chain(plainest);
        testers.map(|tester| tester.with_flags(tester.flags.for_back_end_only().stopping_after_pass(0))).collect()
    }

    /// The fault of a compiler that gives wrong code.
    fn of_code(&self, pipeline: &Pipeline) -> Result<Fault, JudgeError> {
        let FailingSource { tester, call, has_second_source, twin, .. } = *self.source;
        let is_optimised = tester.language == Language::C || pipeline.has_optimised();
        let (Some(back_end), false) = (pipeline.start_of(Phase::Preparation), has_second_source) else {
            let is_in_back_end = !is_optimised || self.is_beyond_ir();
            return Ok(Fault::in_stage(if is_in_back_end { Stage::BackEnd } else { Stage::Unknown }));
        };
        if self.is_beyond_ir() {
            // A pass over IR can cause that only through an intrinsic of the target, as with an immediate out of range.
            let [given, prepared] = [Phase::Optimiser, Phase::Preparation]
                .map(|phase| meaning::target_calls(tester, pipeline.module_after(phase).unwrap_or_default()));
            return self.after_optimiser(pipeline, (twin.is_none() && prepared.is_subset(&given)).then_some(&[]));
        }
        let Some(call) = call.filter(|_| tester.language != Language::Mir) else {
            return self.after_optimiser(pipeline, None);
        };
        let judge = IrJudge::new(twin.unwrap_or(tester), call, &self.symptom, twin.is_some());
        let reading = judge.also_asking(self.other_selectors()?).read(pipeline)?;
        let Some(doubtful) = &reading.doubtful else {
            return match self.departure_of_twin(pipeline, &tester.flags)? {
                _ if !is_optimised => self.after_optimiser(pipeline, None),
                Some(position) if position >= back_end => self.after_optimiser(pipeline, None),
                _ if reading.starts_wrong && tester.language == Language::C => Ok(Fault::in_stage(Stage::FrontEnd)),
                _ => Ok(Fault::default()),
            };
        };
        match (reading.breaking(), doubtful.first()) {
            (Some(positions), _) => {
                let mut runs = positions.map(|position| &pipeline.runs[position]).collect_vec();
                if let Some(fault) = self.of_code_in_full(pipeline, &runs)? {
                    return Ok(fault);
                }
                // No machine pass can put wrong IR right, so such a cure speaks against what was interpreted.
                let cured = self.source.cure.map(|cure| self.passing(tester, tester.flags.with(cure))).transpose()?;
                let departure = cured.flatten().and_then(|cured| pipeline.first_departure(&cured));
                runs.extend(departure.map(|it| &pipeline.runs[it]).filter(|run| run.phase == Phase::Machine));
                Ok(Fault::among(&runs))
            }
            (None, Some(&(first, _))) if first < back_end => match self.departure_of_twin(pipeline, &tester.flags)? {
                Some(position) if position >= back_end => self.after_optimiser(pipeline, None),
                Some(position) if position == first => {
                    let run = &pipeline.runs[position];
                    Ok(self.of_code_in_full(pipeline, &[run])?.unwrap_or_else(|| Fault::of_run(run)))
                }
                _ => Ok(Fault::default()),
            },
            (None, _) => {
                self.after_optimiser(pipeline, Some(&doubtful.iter().map(|(position, _)| *position).collect_vec()))
            }
        }
    }

    /// The fault in the back end. `doubtful` has the positions of its passes over IR that have not been cleared, or is
    /// `None` if none has.
    fn after_optimiser(&self, pipeline: &Pipeline, doubtful: Option<&[usize]>) -> Result<Fault, JudgeError> {
        if self.source.stops_at_back_end {
            return Ok(Fault::in_stage(Stage::BackEnd));
        }
        // The search takes a dozen compilations, and most of the time for C goes into its headers.
        let FailingSource { tester, twin, .. } = *self.source;
        if let (Language::C, Some(text)) = (tester.language, pipeline.module_after(Phase::Optimiser)) {
            let of_ir = |tester: &Tester| tester.for_source(tester.flags.for_llc(text), Language::Ir);
            let (tester, twin) = (&of_ir(tester)?, twin.map(of_ir).transpose()?);
            let cure = self.source.cure.map(|cure| Flags::new(Driver::Clang, cure).options_for_llc());
            let source = FailingSource { tester, text, cure: cure.as_deref(), twin: twin.as_ref(), ..*self.source };
            let search = FaultSearch { source: &source, ..self.clone() };
            if search.fails(tester)? {
                return search.of_code(&search.pipeline(tester)?);
            }
        }
        let open = pipeline.runs.iter().enumerate().filter(|(position, run)| {
            run.phase == Phase::Preparation && run.has_changed_code() && doubtful.is_none_or(|it| it.contains(position))
        });
        match self.of_code_in_full(pipeline, &open.map(|(_, run)| run).collect_vec())? {
            Some(fault) => Ok(fault),
            None => self.in_back_end(pipeline, doubtful),
        }
    }
}

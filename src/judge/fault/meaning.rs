//! Interprets the IR after each pass, to say where it stops giving the failing call its right result.

use std::{collections::BTreeMap, sync::Arc};

use rustc_hash::FxHashSet;

use crate::{
    judge::{
        AloneCode, AloneRunner, CompiledAlone, JudgeError, Symptom, Tester,
        adapter::{self, Adapter},
        first_difference,
    },
    machine::{Expectation, Outcome, Trap},
    program::{
        interpreter::{AloneCall, IrInterpreter, Perturbation, ReferenceOutcome, SourceIr, StopReason},
        ir::{FloatRelaxation, IrModule},
    },
    toolchain::{Phase, Pipeline},
};

/// The steps that the first module may take.
const MOST_STEPS: u64 = 1 << 24;
/// A later module may take this many times the steps of the first, and [`SPARE_STEPS`] more.
const STEP_GROWTH: u64 = 50;
const SPARE_STEPS: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IrVerdict {
    /// It gives the expected result, and does not allow what the compiled code does.
    Right,
    /// It gives another result.
    Wrong,
    /// It leaves the result open, as poison for example, and so allows what the compiled code does.
    Open,
    /// Its behaviour is undefined. That need not be why the code fails, since a back end's own passes may do what is safe
    /// only on their target.
    Undefined,
    NotJudged,
}

/// What the modules of a compilation mean.
pub struct IrReading {
    /// The front end's IR is wrong already.
    pub starts_wrong: bool,
    /// The positions of the passes that changed the IR after it was last right, each with the verdict on what it left.
    /// `None` if the IR never was right.
    pub doubtful: Option<Vec<(usize, IrVerdict)>>,
}

impl IrReading {
    /// The positions of the passes of which one has made the IR wrong, if one has.
    pub fn breaking(&self) -> Option<impl Iterator<Item = usize>> {
        let doubtful = self.doubtful.as_ref()?;
        let wrong = doubtful.iter().position(|(_, verdict)| [IrVerdict::Wrong, IrVerdict::Open].contains(verdict))?;
        // Once a pass has made the behaviour undefined, a later one may give any result.
        let last = if doubtful[0].1 == IrVerdict::Undefined { 0 } else { wrong };
        Some(doubtful[..=last].iter().map(|(position, _)| *position))
    }
}

pub struct IrJudge<'a> {
    /// It compiles the target's intrinsics.
    tester: &'a Tester,
    /// Other compilers of those, which are asked about a module that does not come out right.
    others: Vec<(Tester, CompiledAlone)>,
    function: &'a str,
    call: &'a Expectation,
    symptom: &'a Symptom,
    alone: CompiledAlone,
    /// The tester is a twin, so it does not have the fault.
    is_trusted: bool,
    /// Known once a module has run to its end.
    steps: Option<u64>,
}

/// The outcome that is nearest to `wanted` among those that `reference` allows, or with `is_contrary` the farthest.
fn chosen(reference: &ReferenceOutcome, wanted: &Outcome, is_contrary: bool) -> Outcome {
    let mut outcome = reference.outcome.clone();
    for part in [None].into_iter().chain((0..outcome.buffers.len()).map(Some)) {
        for ((byte, open), wanted) in
            outcome.part_mut(part).iter_mut().zip(reference.open.part(part)).zip(wanted.part(part))
        {
            *byte = (*byte & !open) | (if is_contrary { !wanted } else { *wanted } & open);
        }
    }
    outcome
}

/// The calls of a module whose meaning the target has.
pub fn target_calls(tester: &Tester, module: &str) -> FxHashSet<AloneCall> {
    AloneCall::all_in(&IrModule::read(module), tester.target.dialect()).into_iter().collect()
}

impl<'a> IrJudge<'a> {
    pub fn new(tester: &'a Tester, call: (&'a str, &'a Expectation), symptom: &'a Symptom, is_trusted: bool) -> Self {
        let (function, call) = call;
        Self {
            tester,
            others: Vec::new(),
            function,
            call,
            symptom,
            alone: CompiledAlone::default(),
            is_trusted,
            steps: None,
        }
    }

    /// If one of `others` makes a module right, then `tester` has selected an intrinsic wrongly even by itself.
    pub(super) fn also_asking(self, others: impl IntoIterator<Item = Tester>) -> Self {
        Self { others: others.into_iter().map(|other| (other, CompiledAlone::default())).collect(), ..self }
    }

    /// Goes back from the last module, since most faults are in the back end.
    pub fn read(mut self, pipeline: &Pipeline) -> Result<IrReading, JudgeError> {
        let first = pipeline.first_module.as_ref().map_or("", |module| &module.text);
        let at_first = self.verdict(first)?;
        // An adapter that is made here knows nothing of the globals that the stored one may pass.
        let starts_wrong = at_first == IrVerdict::Wrong
            && adapter::callee(self.function).is_none()
            && self.untrusted_calls(first).is_empty();
        let runs =
            pipeline.runs.iter().enumerate().filter(|(_, run)| run.phase != Phase::Machine && run.has_changed_code());
        let mut doubtful = Vec::new();
        let mut was_right = at_first == IrVerdict::Right;
        for (position, run) in runs.rev() {
            let verdict = self.verdict(&run.after.text)?;
            if verdict == IrVerdict::Right {
                was_right = true;
                break;
            }
            doubtful.insert(0, (position, verdict));
        }
        if let Some(&(position, IrVerdict::Wrong)) = doubtful.first() {
            // An intrinsic that has got a constant operand may be selected in another way, and wrongly.
            let run = &pipeline.runs[position];
            let [before, after] = [&run.before, &run.after].map(|module| self.untrusted_calls(&module.text));
            if after.difference(&before).any(|new| before.iter().any(|old| old.name == new.name)) {
                doubtful.iter_mut().for_each(|(_, verdict)| *verdict = IrVerdict::NotJudged);
            }
        }
        Ok(IrReading { starts_wrong, doubtful: was_right.then_some(doubtful) })
    }

    /// The calls of a module whose meaning comes from the faulty compiler.
    fn untrusted_calls(&self, text: &str) -> FxHashSet<AloneCall> {
        target_calls(self.tester, if self.is_trusted { "" } else { text })
    }

    pub fn verdict(&mut self, text: &str) -> Result<IrVerdict, JudgeError> {
        let module = Arc::new(IrModule::read(text));
        let calls = AloneCall::all_in(&module, self.tester.target.dialect());
        let verdict = self.run(&module, &self.alone.compile(self.tester, &module, &calls)?);
        if verdict == IrVerdict::Right || verdict == IrVerdict::NotJudged || calls.is_empty() {
            return Ok(verdict);
        }
        for position in 0..self.others.len() {
            let (other, alone) = &self.others[position];
            let code = alone.compile_as_built(other, &module, &calls)?;
            if self.run(&module, &code) == IrVerdict::Right {
                return Ok(IrVerdict::Right);
            }
        }
        Ok(verdict)
    }

    /// The adapter through which the call reaches `module`, if it goes through one. A finding has only its assembly.
    fn adapter(&self, module: &IrModule) -> Option<IrModule> {
        let callee = &adapter::callee(self.function)?;
        let (function, pointers) = (module.code_of(callee)?, self.call.invocation.arguments.len());
        let adapter = Adapter { function, callee, globals: &BTreeMap::new(), pointers };
        Some(IrModule::read(&adapter::module(module, self.tester.target.dialect(), [adapter].into_iter())))
    }

    /// The verdict on `module`, if its intrinsics do what `code` does.
    fn run(&mut self, module: &Arc<IrModule>, code: &AloneCode) -> IrVerdict {
        let Self { tester, call, .. } = *self;
        let relaxation = FloatRelaxation::beside_ir(&tester.flags);
        let modules = [module.clone()].into_iter().chain(self.adapter(module).map(Arc::new));
        let modules = Vec::from_iter(modules.map(|module| SourceIr { module, relaxation, is_from_c: false }));
        let (dialect, layout) = (tester.target.dialect(), tester.target.load(&[]).layout());
        let mut interpreter =
            IrInterpreter::new(&modules, dialect, layout, Box::new(AloneRunner::new(code, tester.target)));
        let steps = self.steps.map_or(MOST_STEPS, |steps| STEP_GROWTH * steps + SPARE_STEPS);
        // No back end makes use of that poison, so a pass that brings in such a mask has not caused the failure.
        let choices = Perturbation { defines_empty_mask: true, is_from_back_end: true, ..Perturbation::default() };
        let (ended, seen) = interpreter.run(self.function, &call.invocation, steps, choices);
        if let Err(reason) = ended {
            return match (*reason, &self.symptom.trap) {
                (StopReason::OutsideBuffer { .. }, Some(Trap::OutOfBounds { .. })) => IrVerdict::Wrong,
                (StopReason::TooLong, Some(Trap::StepLimit)) if self.steps.is_some() => IrVerdict::Wrong,
                (StopReason::OutsideBuffer { .. } | StopReason::Undefined(_), _) => IrVerdict::Undefined,
                (StopReason::TooLong | StopReason::Uninterpretable(_), _) => IrVerdict::NotJudged,
            };
        }
        self.steps.get_or_insert(seen.steps);
        let is_exact = seen.doubt.is_none() && !seen.has_loose_floats && !seen.depends_on_placement;
        self.weigh(&interpreter.outcome(&call.invocation), is_exact)
    }

    /// `is_exact` says that the module allows no other outcome than `reference` does.
    fn weigh(&self, reference: &ReferenceOutcome, is_exact: bool) -> IrVerdict {
        let call = self.call;
        let agree =
            |wanted: &Expectation, outcome: &Outcome| first_difference(wanted, &call.observed(outcome)).is_none();
        // An expectation of one lane has that lane alone, so it is repeated to stand beside each lane of the outcome.
        let mut expected = call.expected.clone();
        if call.lane.is_some() {
            expected.result = expected.result.iter().copied().cycle().take(reference.outcome.result.len()).collect();
        }
        let [may_be_right, must_be_right] =
            [false, true].map(|is_contrary| agree(call, &chosen(reference, &expected, is_contrary)));
        let allows_actual = self.symptom.actual.as_ref().map(|actual| {
            let compiled = Expectation { expected: call.observed(actual).into_owned(), ..call.clone() };
            agree(&compiled, &chosen(reference, actual, false))
        });
        match (may_be_right, allows_actual) {
            (false, Some(true)) => IrVerdict::Wrong,
            (false, _) if is_exact => IrVerdict::Wrong,
            (false, _) => IrVerdict::NotJudged,
            (true, Some(true)) => IrVerdict::Open,
            (true, Some(false)) => IrVerdict::Right,
            (true, None) if must_be_right => IrVerdict::Right,
            (true, None) => IrVerdict::NotJudged,
        }
    }
}

//! Tells which of some smaller modules of IR still fail, with one compiler process for many of them.

use std::{cell::Cell, sync::Arc};

use itertools::Itertools;

use super::{ShrinkTest, rewrite::with_globals_renamed};
use crate::{
    check::{
        builds::{
            link::{LinkedFiles, VariationLinker, Variations},
            setup::FileSetup,
            unit::{Unit, Variation},
        },
        compare::{input::Halt, screen::InputScreen},
        reference::LinkedIr,
    },
    judge::{FailureKind, JudgeError, Verdict},
    machine::{Argument, Expectation, Invocation},
    program::{Language, ir::IrModule},
    toolchain::{Refusal, Source},
};

/// A candidate gets twice the steps of the original, and so many more. Many edits make a loop endless.
const SPARE_STEPS: u64 = 5000;

/// A module that may still fail.
#[derive(Clone)]
pub struct Candidate {
    pub text: String,
    /// The call that shows the failure, unless the compiler or the assembler does.
    pub call: Option<Invocation>,
}

/// Judges candidates for one failure.
pub struct CandidateJudge<'a> {
    pub setup: Arc<FileSetup>,
    pub failure: &'a ShrinkTest,
    /// The function that is called.
    pub root: &'a str,
    /// The original failing call.
    pub call: Option<&'a Expectation>,
    /// The failure is a crash or a hang of the compiler.
    pub stops_compiler: bool,
    /// The original was held against the reference, so a candidate must be too.
    pub has_reference: bool,
    /// The pass that `opt` runs on a candidate before the compiler gets it. The reference runs it as it was before.
    pub pass: Option<&'a str>,
    /// The steps that the reference has taken for the original. It is zero until that has been judged.
    pub first_steps: Cell<u64>,
}

/// The name of a symbol in the candidate with this position in a batch.
fn numbered(name: &str, position: usize) -> String {
    format!("{name}.candidate{position}")
}

/// One module that has a copy of the functions and variables of each candidate. `parent` has all else that they need.
fn batch_of(parent: &IrModule, candidates: &[Candidate]) -> String {
    let definitions = |module: &IrModule| {
        let functions = module.definitions().map(|it| (it.name.clone(), it.span.clone()));
        functions
            .chain(module.variables.iter().filter(|it| it.value.is_some()).map(|it| (it.name.clone(), it.span.clone())))
            .collect_vec()
    };
    let shared = parent.edited(definitions(parent).into_iter().map(|(_, span)| (span, String::new())));
    let copies = candidates.iter().enumerate().map(|(position, candidate)| {
        let own = definitions(&IrModule::read(&candidate.text));
        let text = own.iter().map(|(_, span)| &candidate.text[span.clone()]).join("\n");
        with_globals_renamed(&text, |name| own.iter().any(|(known, _)| known == name).then(|| numbered(name, position)))
    });
    [shared].into_iter().chain(copies).join("\n")
}

/// Gives `judge` the reference and the builds of a module that stands alone. `None` if the module does not compile.
pub(super) fn with_screen<T>(
    unit: Unit,
    judge: impl FnOnce(&mut InputScreen, &mut Variations) -> Result<T, JudgeError>,
) -> Result<Option<T>, JudgeError> {
    let files = LinkedFiles::new(vec![unit])?;
    let unit = &files.units[0];
    let linker = VariationLinker::new(&files, unit, None);
    let mut builds = linker.builds();
    let Some(layout) = builds.get(&Variation::Own)?.map(|own| own.evaluator.layout()) else { return Ok(None) };
    let ir = LinkedIr::of(&files, unit, "")?;
    judge(&mut InputScreen::new(&ir, unit.tester().target.dialect(), layout), &mut builds).map(Some)
}

impl CandidateJudge<'_> {
    /// The positions of candidates that fail as the original does. All were made of `parent`. A failure that stops the
    /// compiler costs a process for each, so then only the first is looked for.
    pub fn failing(&self, parent: &IrModule, candidates: &[Candidate]) -> Result<Vec<usize>, JudgeError> {
        let text = batch_of(parent, candidates);
        let judged =
            if self.stops_compiler { self.compile(&text, candidates.len())? } else { self.run(text, candidates)? };
        if let Some(failing) = judged {
            return Ok(failing);
        }
        let (front, back) = candidates.split_at(candidates.len() / 2);
        let mut failing = self.failing(parent, front)?;
        if !self.stops_compiler || failing.is_empty() {
            failing.extend(self.failing(parent, back)?.into_iter().map(|position| front.len() + position));
        }
        Ok(failing)
    }

    /// What the pass makes of a batch, if there is a pass.
    fn optimised(&self, text: &str) -> Result<Option<Result<String, Refusal>>, JudgeError> {
        let (tester, Some(pass)) = (&self.setup.tester, self.pass) else { return Ok(None) };
        Ok(tester.toolchain.run_pass(pass, &tester.flags, text)?)
    }

    /// For a failure that stops the compiler. `None` if the batch must be split.
    fn compile(&self, text: &str, count: usize) -> Result<Option<Vec<usize>>, JudgeError> {
        let (tester, source, functions) = (&self.setup.tester, Source::Text(text, Language::Ir), 2 * count as u32);
        let refusal = match self.optimised(text)?.map_or_else(|| tester.compile(source, functions), Ok)? {
            Ok(_) => return Ok(Some(Vec::new())),
            Err(_) if count > 1 => return Ok(None),
            Err(refusal) => refusal,
        };
        let is_cured = || {
            Ok::<_, JudgeError>(
                self.failure.transform.is_none()
                    || tester.flipping(&self.setup.suspects)?.compile(source, functions)?.is_ok(),
            )
        };
        let fails = self.failure.is_failure_in(&Verdict::of_refusal(&refusal)) && is_cured()?;
        Ok(Some(Vec::from_iter(fails.then_some(0))))
    }

    /// For any other failure. `None` if the batch must be split.
    fn run(&self, text: String, candidates: &[Candidate]) -> Result<Option<Vec<usize>>, JudgeError> {
        let (optimised, unjudged) = (self.optimised(&text)?, (candidates.len() == 1).then(Vec::new));
        let mut unit = Unit::new("batch.ll".into(), text, self.setup.clone(), false);
        if let Some(optimised) = optimised {
            let compiled = optimised.ok().map(|ir| unit.compile_ir(&unit.tester().flags, &ir)).transpose()?;
            let Some(Ok(assembly)) = compiled else { return Ok(unjudged) };
            unit = unit.with_assembly(assembly);
        }
        let judged = with_screen(unit, |screen, builds| self.failing_among(screen, builds, candidates))?;
        Ok(judged.flatten().or(unjudged))
    }

    /// The positions of the candidates that fail in a compiled batch. `None` if it does not compile with the cure.
    fn failing_among(
        &self,
        screen: &mut InputScreen,
        builds: &mut Variations,
        candidates: &[Candidate],
    ) -> Result<Option<Vec<usize>>, JudgeError> {
        let cure = self.failure.transform.clone().map(Variation::Flipped);
        let mut failing = Vec::new();
        for (position, candidate) in candidates.iter().enumerate() {
            let steps_before = screen.steps;
            let mut judge = |build: &Variation| match self.verdict(screen, builds, build, candidate, position) {
                Err(Halt::Failed(error)) => Err(error),
                verdict => Ok(verdict.ok().flatten()),
            };
            if judge(&Variation::Own)? != Some(Showing::SameFailure) {
                continue;
            }
            match cure.as_ref().map_or(Ok(Some(Showing::Pass)), judge)? {
                Some(Showing::Pass) => {
                    self.first_steps.update(|known| if known == 0 { screen.steps - steps_before } else { known });
                    failing.push(position);
                }
                Some(Showing::NoCode) => return Ok(None),
                _ => {}
            }
        }
        Ok(Some(failing))
    }

    /// What one build of a candidate does. `None` if it fails in another way.
    fn verdict(
        &self,
        screen: &mut InputScreen,
        builds: &mut Variations,
        build: &Variation,
        candidate: &Candidate,
        position: usize,
    ) -> Result<Option<Showing>, Halt> {
        let function = numbered(self.root, position);
        let showing = |verdict: Verdict| match verdict {
            Verdict::Pass => Some(Showing::Pass),
            _ => self.failure.is_failure_in(&verdict).then_some(Showing::SameFailure),
        };
        let Some(loaded) = builds.get(build)? else { return Ok(Some(Showing::NoCode)) };
        let Some((mut invocation, original)) = candidate.call.clone().zip(self.call) else {
            return Ok(showing(loaded.judge(&function, std::iter::empty())?));
        };
        invocation.globals.iter_mut().for_each(|global| global.name = numbered(&global.name, position));
        for argument in &mut invocation.arguments {
            if let Argument::Symbol { symbol, .. } = argument {
                *symbol = numbered(symbol, position);
            }
        }
        let steps =
            if self.first_steps.get() == 0 { self.failure.steps } else { 2 * self.first_steps.get() + SPARE_STEPS };
        let mut input = screen.given(builds, &function, invocation, steps.min(self.failure.steps))?;
        if input.seen.doubt.is_some() || (self.has_reference && input.stand_in.is_some()) {
            return Ok(None);
        }
        let steps = original.steps.min(input.seen.steps.saturating_mul(200).saturating_add(200_000));
        let outcome =
            match builds.get(build)?.ok_or("it has no code")?.evaluator.call(&function, &input.invocation, steps, None)
            {
                Ok(outcome) => outcome,
                Err(stop) => return Ok(showing(Verdict::of_stop(stop, Some(0)))),
            };
        let plain = input.allowed.plain.clone();
        let is_right = screen.wrong_lanes(builds, &function, &mut input, [&outcome, &plain])?.is_empty();
        Ok(if is_right {
            Some(Showing::Pass)
        } else {
            (self.failure.kind == FailureKind::WrongValue).then_some(Showing::SameFailure)
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Pass,
    SameFailure,
    /// The batch does not compile in this build.
    NoCode,
}

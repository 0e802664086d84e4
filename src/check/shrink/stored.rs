//! Reduces the IR of a finding on the one call that the finding records, as `export` needs it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    ShrinkTest,
    candidates::{Candidate, CandidateJudge, with_screen},
    rewrite::rewritten,
    rounds::IrReducer,
};
use crate::{
    check::{
        builds::{link::Variations, setup::FileSetup, targeting, unit::Unit},
        compare::{input::Halt, screen::InputScreen},
    },
    finding::{ENTRY_STEPS, Finding, RecordedCall},
    judge::{JudgeError, Tester},
    machine::{Expectation, Invocation},
    program::ir::IrModule,
};

/// After this, the smallest module so far is the result.
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// A candidate may take this many steps for each that the original takes. Many edits make a loop endless.
const STEP_SLACK: u64 = 4;

/// Reduces findings in IR that have one compiler, one set of flags and one cure.
pub struct StoredShrinker {
    setup: Arc<FileSetup>,
    /// The pass that `opt` runs before the compiler gets the IR.
    pass: Option<String>,
}

impl StoredShrinker {
    /// `None` if the compiler does not tell which target its flags are for.
    pub fn new(finding: &Finding, tester: &Tester, pass: Option<String>) -> Result<Option<Self>, JudgeError> {
        let Ok(flag_meaning) = targeting::ask(&tester.toolchain, &tester.flags)? else { return Ok(None) };
        let (tester, suspects) = (tester.clone(), Vec::from_iter(finding.cure()));
        let setup =
            FileSetup { tester, flag_meaning, suspects, baseline: None, obstacle: None, alone: Default::default() };
        Ok(Some(Self { setup: Arc::new(setup), pass }))
    }

    /// Ever smaller modules that fail as `finding` does, each with its input. They have only what `root` reaches, and
    /// `admits` has accepted each.
    pub fn smaller(
        &self,
        finding: &Finding,
        root: &str,
        admits: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<(String, Option<Invocation>)>, JudgeError> {
        let call = finding.call.as_ref().map(|call| &call.expectation);
        let mut failure = ShrinkTest::of(root, finding, None, None);
        failure.transform = finding.cure().map(|cure| cure.name);
        if let Some(call) = call {
            let Some((_, steps)) = self.expected(&finding.source, root, call)? else { return Ok(Vec::new()) };
            failure.steps += STEP_SLACK * steps;
        }
        let judge = CandidateJudge {
            first_steps: Default::default(),
            setup: self.setup.clone(),
            failure: &failure,
            root,
            call,
            stops_compiler: finding.stops_compiler(),
            has_reference: true,
            pass: self.pass.as_deref(),
        };
        let text = rewritten(&IrModule::read(&finding.source), root, &[]);
        let first = Candidate { text, call: call.map(|call| call.invocation.clone()) };
        let mut reducer = IrReducer {
            judge,
            function: root,
            deadline: Instant::now().checked_add(TIME_LIMIT),
            history: vec![first],
            admits,
        };
        reducer.reduce()?;
        // The first differs only in that it has no dead code.
        let size = |text: &str| IrModule::read(text).definitions().map(|it| it.instructions.len()).sum::<usize>();
        let is_first_smaller = size(&reducer.history[0].text) < size(&finding.source);
        let smaller = reducer.history.into_iter().skip(usize::from(!is_first_smaller));
        Ok(smaller.map(|Candidate { text, call }| (text, call)).collect())
    }

    /// `finding` with another source and input, and with the outcome that the reference gives for those. `None` if
    /// they have no single outcome.
    pub fn with_case(
        &self,
        finding: &Finding,
        source: String,
        input: Option<Invocation>,
    ) -> Result<Option<Finding>, JudgeError> {
        let Some((call, invocation)) = finding.call.clone().zip(input) else {
            return Ok(Some(Finding { source, ..finding.clone() }));
        };
        let expected =
            self.expected(&source, &call.function, &Expectation { invocation, ..call.expectation.clone() })?;
        let call = expected.map(|(expectation, _)| RecordedCall { expectation, ..call });
        Ok(call.map(|call| Finding { source, call: Some(call), ..finding.clone() }))
    }

    /// `call` with the outcome that the reference gives, and the steps that the reference takes.
    fn expected(&self, ir: &str, function: &str, call: &Expectation) -> Result<Option<(Expectation, u64)>, JudgeError> {
        let screened = |screen: &mut InputScreen, builds: &mut Variations| {
            let mut input = screen.given(builds, function, call.invocation.clone(), ENTRY_STEPS)?;
            while input.stand_in.is_none() && screen.widen(builds, function, &mut input)? {}
            Ok(input)
        };
        let unit = Unit::new("case.ll".into(), ir.to_owned(), self.setup.clone(), false);
        let input = match with_screen(unit, |screen, builds| Ok(screened(screen, builds)))? {
            Some(Err(Halt::Failed(error))) => return Err(error),
            Some(Ok(input)) if input.stand_in.is_none() && input.seen.doubt.is_none() => input,
            _ => return Ok(None),
        };
        let (outputs, allowed) = (&input.outputs, &input.allowed);
        // A NaN's payload is open, and any NaN is taken for any other.
        let fixed = outputs.lanes(&allowed.plain).filter(|&lane| {
            let is_nan = lane.slot.element.is_nan(lane.of(&allowed.plain));
            !allowed.varies(lane) || (is_nan && !allowed.is_undefined(lane) && !allowed.is_rounded(lane))
        });
        let expectation = Expectation {
            ignored: outputs.spans_without(&allowed.plain, fixed),
            ..Expectation::new(call.invocation.clone(), allowed.plain.clone(), call.steps)
        };
        Ok(Some((expectation, input.seen.steps)))
    }
}

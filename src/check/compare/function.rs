//! Judges one function on its inputs, and keeps what they have shown.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

pub use super::verdict::Judgement;
use super::{
    compared::Compared,
    coverage::{Coverage, spoilt_run},
    input::{AllowedInput, Halt, UnusableInput, lacking},
    schedule::Schedule,
    screen::InputScreen,
};
use crate::{
    check::{
        CheckRequest,
        builds::{link::Variations, unit::Variation},
        inputs::{
            InputPlan, MadeUpInput,
            steering::{FIRST_INPUTS, Recipe},
        },
        reference::LinkedIr,
    },
    finding::Finding,
    judge::{JudgeError, entry::garbage_seeds},
    machine::{Invocation, Outcome, Stop, Trap},
    program::ir::FloatRelaxation,
};

/// The reference takes up to this many steps for each instruction of an optimised build.
pub const REFERENCE_SLOWDOWN: u64 = 20;
/// The builds beside the user's own run only the inputs that take at most so many steps, once they have run a few.
const OTHER_BUILDS_STEPS: u64 = 5000;

pub type RunResult = Result<Outcome, Stop>;

/// A function to judge, and how to call it.
pub struct JudgedFunction<'a> {
    pub function: &'a str,
    /// What is called, which may be an adapter.
    pub callee: String,
    /// The plan for its inputs. `None` for an entry, which takes none.
    pub plan: Option<&'a InputPlan>,
    pub lengths: &'a [u32],
    /// The relaxation of floating point in the function and in all that it calls.
    pub relaxation: FloatRelaxation,
    /// Its code asks what the optimiser knows, as `__builtin_constant_p` does.
    pub asks_optimiser: bool,
    /// Its code promises that a loop's iterations are independent.
    pub has_parallel_loop: bool,
    /// Its code has scopes of aliasing or invariant loads, which the reference does not hold it to.
    pub has_unchecked_metadata: bool,
}

/// Judges one function, and keeps what its inputs have shown so far.
pub struct FunctionJudge<'j, 's, 'a, 'r> {
    pub builds: &'j mut Variations<'s, 'a>,
    pub screen: &'j mut InputScreen<'r>,
    pub subject: &'j JudgedFunction<'j>,
    pub request: &'j CheckRequest,
    pub(super) coverage: Coverage,
    /// The builds whose code for the function is not the same as the user's, and the number of those whose code is.
    pub(super) others: Vec<Variation>,
    pub(super) same_builds: usize,
    /// The other builds that have returned on some input.
    pub(super) returned: FxHashSet<Variation>,
    /// Why each other build stopped, on the first input on which that could not be judged.
    pub(super) stops: FxHashMap<Variation, Stop>,
    pub(super) compared: Compared,
    /// One finding for each distinct failure and cure.
    pub(super) findings: Vec<Finding>,
    pub(super) notes: Vec<String>,
    /// How many inputs have counted.
    pub(super) inputs: usize,
    /// How many of them had no reference, and why the first had none.
    pub(super) unreferenced: Option<(usize, String)>,
    /// For each reason, how many inputs were dropped, and the first of them.
    pub(super) dropped: BTreeMap<&'static str, (usize, UnusableInput)>,
    /// Why the function cannot pass.
    pub(super) doubt: Option<String>,
}

impl<'j, 's, 'a, 'r> FunctionJudge<'j, 's, 'a, 'r> {
    pub fn new(
        builds: &'j mut Variations<'s, 'a>,
        screen: &'j mut InputScreen<'r>,
        subject: &'j JudgedFunction,
        request: &'j CheckRequest,
        coverage: Coverage,
    ) -> Self {
        screen.relaxation = subject.relaxation;
        Self {
            builds,
            screen,
            subject,
            request,
            coverage,
            others: Vec::new(),
            same_builds: 0,
            returned: FxHashSet::default(),
            stops: FxHashMap::default(),
            compared: Compared::default(),
            findings: Vec::new(),
            notes: Vec::new(),
            inputs: 0,
            unreferenced: None,
            dropped: BTreeMap::new(),
            doubt: None,
        }
    }

    /// Finds the other builds, and notes each that is missing.
    fn gather_builds(&mut self) -> Result<(), JudgeError> {
        let (linker, function) = (self.builds.linker, self.subject.function);
        let mut variations = vec![Variation::AllFlipped];
        if self.builds.get(&Variation::AllFlipped)?.is_none() {
            variations.extend(linker.root.flips());
        }
        variations.extend([Variation::OtherLevel, Variation::Baseline]);
        let own = self.builds.get(&Variation::Own)?.and_then(|own| own.evaluator.fingerprint(function));
        for variation in variations {
            self.notes.extend(linker.losses(&variation)?);
            match self.builds.get(&variation)?.map(|loaded| loaded.evaluator.fingerprint(function)) {
                None => {}
                Some(None) => self.notes.push(format!("the build with {} lacks it", linker.root.describe(&variation))),
                Some(code) if code == own => self.same_builds += 1,
                Some(_) => self.others.push(variation),
            }
        }
        Ok(())
    }

    pub fn judge(mut self) -> Result<Judgement, JudgeError> {
        self.gather_builds()?;
        match self.subject.plan {
            Some(plan) if plan.has_inputs() => Schedule::new(&mut self, plan).run()?,
            // Whatever takes no input gets the full limit of steps, once for each vector length.
            plan => {
                for (number, &vector_bits) in self.subject.lengths.iter().enumerate() {
                    let (callee, steps) = (&self.subject.callee, self.most_steps());
                    let input = match plan {
                        Some(plan) => {
                            let mut input =
                                MadeUpInput::new(plan, Recipe { number, vector_bits, ..Recipe::default() }, false);
                            self.screen.fit(self.builds, (callee, plan), &mut input, steps)
                        }
                        None => self.screen.given(self.builds, callee, Invocation::entry(vector_bits, 0), steps),
                    };
                    let judged = input.and_then(|input| self.judge_input(input, number));
                    self.tally(judged)?;
                }
                if plan.is_none() && self.screen.layout.can_move() && self.findings.is_empty() && self.inputs > 0 {
                    let call = Invocation { is_moved: true, ..Invocation::entry(self.subject.lengths[0], 0) };
                    let input = self.screen.given(self.builds, &self.subject.callee, call, self.most_steps());
                    let judged = input.and_then(|input| self.judge_input(input, 0));
                    self.tally(judged)?;
                }
            }
        }
        Ok(self.verdict())
    }

    fn most_steps(&self) -> u64 {
        self.request.steps.saturating_mul(REFERENCE_SLOWDOWN)
    }

    /// Counts one input.
    pub(super) fn tally(&mut self, judged: Result<bool, Halt>) -> Result<(), JudgeError> {
        match judged {
            Ok(_) => self.inputs += 1,
            Err(Halt::Dropped(why)) => self.dropped.entry(why.reason).or_insert((0, why)).0 += 1,
            Err(Halt::Doubt(reason)) => _ = self.doubt.get_or_insert(reason),
            Err(Halt::Failed(error)) => return Err(error),
        }
        Ok(())
    }

    /// Runs the builds on one input, and tells whether the user's has run new code.
    pub(super) fn judge_input(&mut self, mut input: AllowedInput, attempt: usize) -> Result<bool, Halt> {
        let (callee, steps) = (&self.subject.callee, self.steps(&input));
        // A function with inputs meets new garbage with each of them, and with the first ones also zeros.
        let seeds = match self.subject.plan {
            Some(_) if attempt >= FIRST_INPUTS => {
                input.invocation.garbage = attempt as u32;
                0..0
            }
            Some(_) => 1..2,
            None => 1..garbage_seeds(input.seen.steps).end() + 1,
        };
        let evaluator = &mut *self.builds.get(&Variation::Own)?.ok_or("it has no code")?.evaluator;
        let first = self.coverage.run(evaluator, callee, &input.invocation, steps);
        let (mut garbage, mut second) = (input.invocation.garbage, first.clone());
        for seed in seeds.map(|seed| attempt as u32 + seed) {
            if second == first {
                garbage = seed;
                second = evaluator.call(callee, &Invocation { garbage, ..input.invocation.clone() }, steps, None);
            }
        }
        for run in [&first, &second] {
            if let Err(Stop { trap: Trap::Unsupported(what), instruction, .. }) = run {
                return Err(Halt::Doubt(lacking(what, instruction)));
            }
        }

        let runs_others = input.stand_in.is_some()
            || self.inputs < 4
            || (attempt < 2 * FIRST_INPUTS && input.seen.steps < OTHER_BUILDS_STEPS);
        if let Some(outcome) = self.weigh(&mut input, first, (garbage, second), runs_others)? {
            self.compared.add(&input, &outcome)?;
            if input.seen.firm_doubt().is_none() {
                self.spoil_loops(&mut input)?;
            }
        }
        if let Some(stand_in) = input.stand_in {
            self.unreferenced.get_or_insert((0, stand_in.reason)).0 += 1;
        }
        Ok(self.coverage.count(input.seen.firm_doubt().is_none()))
    }

    /// Finds out which of the loops that an input has run show in its outcome.
    fn spoil_loops(&mut self, input: &mut AllowedInput) -> Result<(), Halt> {
        for position in self.coverage.take_unshown() {
            let call =
                (&*self.subject.callee, &input.invocation, self.steps(input).min(20 * input.seen.steps + 10_000));
            let evaluator = &mut *self.builds.get(&Variation::Own)?.ok_or("it has no code")?.evaluator;
            let outcome = spoilt_run(evaluator, call, &self.coverage.loops[position].code);
            let shows = outcome.ok().is_none_or(|outcome| {
                let lanes = input.outputs.differences(&outcome, &input.allowed.plain);
                lanes.into_iter().any(|lane| input.allowed.is_far_off(lane, &outcome))
            });
            let covered = &mut self.coverage.loops[position];
            (covered.showings, covered.was_hidden) = (covered.showings + usize::from(shows), !shows);
        }
        Ok(())
    }

    /// The most steps that any build may take on an input. One step of the reference may stand for a long routine or
    /// for a loop of inline assembly.
    pub fn steps(&self, input: &AllowedInput) -> u64 {
        input.seen.steps.saturating_mul(200).saturating_add(200_000).min(self.most_steps().max(4 * input.seen.steps))
    }

    /// The IR of the file and of those that it calls, with the file's own as the back end got it.
    pub(super) fn optimised_ir(&self) -> Result<LinkedIr, JudgeError> {
        let linker = self.builds.linker;
        self.screen.ir.optimised(linker.root, linker.optimised()?.module.clone())
    }

    pub fn run(&mut self, variation: &Variation, input: &AllowedInput) -> Result<Option<RunResult>, JudgeError> {
        let (callee, steps) = (&self.subject.callee, self.steps(input));
        Ok(self.builds.get(variation)?.map(|loaded| loaded.evaluator.call(callee, &input.invocation, steps, None)))
    }

    /// Whether a run returned, and differs from `expected` only as far as the source allows.
    pub fn agree(&mut self, input: &mut AllowedInput, run: &RunResult, expected: &Outcome) -> Result<bool, Halt> {
        let Ok(outcome) = run else { return Ok(false) };
        Ok(self.screen.wrong_lanes(self.builds, &self.subject.callee, input, [outcome, expected])?.is_empty())
    }

    /// Whether the build in this variation exists and agrees with `expected`.
    pub(super) fn gives(
        &mut self,
        variation: &Variation,
        input: &mut AllowedInput,
        expected: &Outcome,
    ) -> Result<bool, Halt> {
        self.run(variation, input)?.map_or(Ok(false), |run| self.agree(input, &run, expected))
    }
}

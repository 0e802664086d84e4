//! Shares out a function's time among its made-up inputs.
//!
//! Each function gets the number of inputs that was asked for, or the steps that those should take. One whose vector
//! loops have then not been tested enough gets more: first to reach them, and then to run them on other data.

use std::ops::RangeInclusive;

use super::{
    coverage::INPUTS_FOR_A_LOOP,
    function::FunctionJudge,
    input::{Halt, TOO_LONG},
};
use crate::{
    check::inputs::{
        InputPlan, MadeUpInput,
        steering::{Ending, FIRST_INPUTS, Recipe, Steering},
    },
    judge::JudgeError,
    program::interpreter::StopReason,
};

/// A made-up input gets at least and at most so many of the reference's steps, while others are shorter.
const INPUT_STEPS: RangeInclusive<u64> = 25_000..=1_000_000;
/// Within those limits, it gets this many for each unit of its largest size.
const STEPS_FOR_AN_ELEMENT: u64 = 100;
/// Once all is covered, one long input is not worth many short ones. It then gets at most so many steps.
const LATE_INPUT_STEPS: u64 = 50_000;
/// While no input is valid, the one after so many that were too long gets all the steps.
const PATIENT_INPUTS: [usize; 2] = [6, 18];
/// A share is the inputs that were asked for, or this many steps for each.
const STEPS_FOR_EACH_INPUT: u64 = 3000;
/// The shares of a function while it, or one of its loops, has run too seldom.
const SHARES_WHILE_LACKING: u64 = 4;
/// Its shares while it has no valid input, or hardly any for some loop.
const SHARES_WHILE_UNTESTED: u64 = 16;
/// The shares for aiming at loops that have not run.
const SHARES_FOR_AIMING: u64 = 16;
/// A function's breadth is one for each so many of its counts, up to a limit.
const COUNTS_FOR_A_BREADTH: usize = 2;
const MOST_BREADTH: usize = 3;

pub(super) struct Schedule<'f, 'j, 's, 'a, 'r> {
    pub judge: &'f mut FunctionJudge<'j, 's, 'a, 'r>,
    pub plan: &'f InputPlan,
    pub steering: Steering<'f>,
    /// A function with many counts has many ways to hide what a loop computes. Its loops get so many times the inputs.
    breadth: u64,
    /// How many inputs have been made.
    attempts: usize,
    /// The reference's steps when the first inputs were done. Those are tried whatever they cost.
    first_step: u64,
    /// The steps of the longest input that has run new code.
    longest_input: u64,
    /// Its inputs are then known to return.
    is_aiming: bool,
}

/// What came of an input. `Ok` tells whether it has run new code.
pub(super) fn ending_of(judged: &Result<bool, Halt>) -> Ending {
    match judged {
        Ok(has_run_new_code) => Ending::Valid { has_run_new_code: *has_run_new_code },
        Err(Halt::Dropped(why)) if why.reason == TOO_LONG => Ending::RanAway,
        Err(Halt::Dropped(why)) if why.reason == StopReason::MISALIGNED => Ending::Misaligned,
        Err(_) => Ending::NotValid,
    }
}

impl<'f, 'j, 's, 'a, 'r> Schedule<'f, 'j, 's, 'a, 'r> {
    pub fn new(judge: &'f mut FunctionJudge<'j, 's, 'a, 'r>, plan: &'f InputPlan) -> Self {
        let (steering, first_step) = (Steering::new(plan, judge.subject.lengths), judge.screen.steps);
        let breadth = (steering.counts.len() / COUNTS_FOR_A_BREADTH).clamp(1, MOST_BREADTH);
        judge.coverage.want_more_inputs(breadth);
        Self {
            judge,
            plan,
            steering,
            breadth: breadth as u64,
            attempts: 0,
            first_step,
            longest_input: 0,
            is_aiming: false,
        }
    }

    pub fn run(mut self) -> Result<(), JudgeError> {
        while !self.is_done() && !self.has_spent(1) {
            self.try_next()?;
        }
        if self.may_pass() && self.judge.coverage.has_goal() {
            self.reach_loops()?;
        }
        while self.may_pass() && self.lacks_inputs() && !self.has_spent(self.shares()) {
            self.try_next()?;
        }
        if self.judge.inputs == 0 && self.judge.findings.is_empty() && self.judge.dropped.contains_key(TOO_LONG) {
            // The second input has the least work of those that have any.
            let steps = self.judge.request.steps;
            self.attempts = 0;
            self.try_recipe(self.steering.plain(1), |_| steps)?;
        }
        Ok(())
    }

    pub fn is_done(&self) -> bool {
        !self.judge.request.is_thorough && !self.judge.findings.is_empty()
    }

    fn steps_of(&self, shares: u64) -> u64 {
        (self.judge.request.inputs as u64).saturating_mul(shares * STEPS_FOR_EACH_INPUT)
    }

    fn has_spent(&self, shares: u64) -> bool {
        self.attempts as u64 >= (self.judge.request.inputs as u64).saturating_mul(shares)
            || self.judge.screen.steps - self.first_step > self.steps_of(shares)
    }

    /// Whether the function, or one of its loops, has run too seldom.
    fn lacks_inputs(&self) -> bool {
        let FunctionJudge { inputs, request, coverage, .. } = &*self.judge;
        *inputs < INPUTS_FOR_A_LOOP.min(request.inputs / 4).max(1) || coverage.lacks_loops()
    }

    fn may_pass(&self) -> bool {
        self.judge.findings.is_empty() && self.judge.doubt.is_none()
    }

    fn shares(&self) -> u64 {
        let is_untested = self.judge.inputs == 0 || self.judge.coverage.has_hardly_tested_loop();
        if is_untested { SHARES_WHILE_UNTESTED } else { SHARES_WHILE_LACKING * self.breadth }
    }

    /// Excuses the vector loops that no input can reach, and aims at what else has not run.
    fn reach_loops(&mut self) -> Result<(), JudgeError> {
        let dead = self.judge.coverage.forget_dead(&self.judge.builds.linker.optimised()?.dead_lines);
        self.judge.notes.extend(dead.iter().map(|code| format!("{code} can never run")));
        if self.judge.coverage.has_goal() {
            let before = self.judge.screen.steps;
            self.is_aiming = true;
            self.aim(self.steps_of(SHARES_FOR_AIMING))?;
            self.is_aiming = false;
            self.first_step += self.judge.screen.steps - before;
        }
        Ok(())
    }

    fn try_next(&mut self) -> Result<(), JudgeError> {
        let (lacks_code, lacks_inputs) = (self.judge.coverage.lacks_vector_code(), self.lacks_inputs());
        let is_first = self.attempts < FIRST_INPUTS;
        // Of four inputs, one is new, and one is changed. The other two go where they are needed most.
        let recipe = match self.attempts % 4 {
            _ if is_first => self.steering.next_plain(),
            1 => self.steering.next_changed(),
            2 | 3 if lacks_inputs => {
                let for_loop =
                    self.judge.coverage.take_least_tested().and_then(|line| self.steering.next_for_loop(line));
                for_loop.unwrap_or_else(|| self.steering.next_changed())
            }
            3 if lacks_code => self.steering.next_changed(),
            _ => self.steering.next_plain(),
        };
        let most = if lacks_inputs || is_first { *INPUT_STEPS.end() } else { LATE_INPUT_STEPS };
        self.try_recipe(recipe, |usual| usual.min(most))?;
        if is_first {
            self.first_step = self.judge.screen.steps;
        }
        Ok(())
    }

    /// The limit for one input. It is low at first, since an input that is not valid often makes a loop run on and on.
    fn usual_steps(&self, input: &MadeUpInput) -> u64 {
        let too_long = self.judge.dropped.get(TOO_LONG).map_or(0, |(count, _)| *count);
        if self.judge.inputs == 0 && PATIENT_INPUTS.contains(&too_long) {
            return *INPUT_STEPS.end();
        }
        let wanted = (STEPS_FOR_AN_ELEMENT * input.largest_size()).max(3 * self.longest_input);
        wanted.clamp(*INPUT_STEPS.start(), *INPUT_STEPS.end())
    }

    /// `steps` makes the input's limit of the usual one.
    pub fn try_recipe(&mut self, recipe: Recipe, steps: impl Fn(u64) -> u64) -> Result<(), JudgeError> {
        let attempt = self.attempts;
        self.attempts += 1;
        let mut made_up = MadeUpInput::new(self.plan, recipe, self.judge.subject.relaxation.is_finite);
        if attempt >= FIRST_INPUTS && !self.is_aiming && self.steering.is_futile(made_up.sizes()) {
            return Ok(());
        }
        let (steps, judge) = (steps(self.usual_steps(&made_up)), &mut *self.judge);
        let input = judge.screen.fit(judge.builds, (&judge.subject.callee, self.plan), &mut made_up, steps);
        let judged = input.and_then(|input| judge.judge_input(input, attempt));
        self.steering.learn(made_up.recipe(), &judge.screen.latest, ending_of(&judged));
        if let Ok(has_run_new_code) = judged {
            self.longest_input = self.longest_input.max(if has_run_new_code { judge.screen.latest.steps } else { 0 });
            judge.coverage.take_tests().for_each(|(line, test)| self.steering.learn_of_loop(line, test));
        }
        judge.tally(judged)
    }
}

//! Runs one function's builds on each input, and sums up the result.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    compared::Compared,
    screen::{AllowedInput, Halt, InputScreen, TOO_LONG, UnusableInput, lacking},
};
use crate::{
    check::{
        Agreement, CheckRequest, CheckResult,
        builds::{link::Variations, unit::Variation},
        inputs::{InputPlan, MadeUpInput},
    },
    finding::Finding,
    judge::{JudgeError, entry::garbage_seeds},
    machine::{Invocation, Outcome, Stop, Trap},
    support::text::counted,
    toolchain::FloatRelaxation,
};

/// The sanitized build takes up to this many steps for each of an optimised build.
pub const SANITIZED_SLOWDOWN: u64 = 20;
/// A made-up input is dropped after so many of the sanitized build's steps, while others are shorter.
const INPUT_STEPS: u64 = 400_000;
/// A function gets this many inputs whatever they cost, since these have the trip counts at which loops go wrong.
const LEAST_INPUTS: usize = 24;
/// Further inputs are tried until the sanitized build has taken this many steps for each input that was asked for.
const STEPS_FOR_EACH_INPUT: u64 = 8000;

pub type RunResult = Result<Outcome, Stop>;

/// A function to judge, and how to call it.
pub struct JudgedFunction<'a> {
    pub function: &'a str,
    /// What is called, which may be an adapter.
    pub callee: String,
    /// The plan for its inputs. `None` for an entry, which takes none.
    pub plan: Option<&'a InputPlan>,
    pub lengths: &'a [u32],
    /// The relaxation of floating point in the function and in all that it calls in its file.
    pub relaxation: FloatRelaxation,
    /// That code asks what the optimiser knows, as `__builtin_constant_p` does.
    pub asks_optimiser: bool,
    /// That code promises that a loop's iterations are independent.
    pub has_parallel_loop: bool,
}

/// The result for one function.
pub struct Judgement {
    /// A transform changes the function's code.
    pub fired: bool,
    pub result: CheckResult,
    /// The lines that the user's build ran on the inputs that counted.
    pub ran: FxHashSet<usize>,
}

/// Judges one function, and keeps what its inputs have shown so far.
pub struct FunctionJudge<'j, 's, 'a> {
    pub builds: &'j mut Variations<'s, 'a>,
    pub screen: &'j mut InputScreen,
    pub subject: &'j JudgedFunction<'j>,
    pub request: &'j CheckRequest,
    /// The builds whose code for the function is not the same as the user's.
    others: Vec<Variation>,
    /// The build at the other level does not compile, or lacks the function.
    lacks_other_level: bool,
    /// The other builds that have returned on some input.
    returned: FxHashSet<Variation>,
    /// Why each other build stopped, on the first input on which it did not return.
    stops: FxHashMap<Variation, Stop>,
    pub(super) compared: Compared,
    /// One finding for each distinct failure and cure.
    pub(super) findings: Vec<Finding>,
    pub(super) notes: Vec<String>,
    /// The lines that the user's build has run on the current input.
    lines_of_input: FxHashSet<usize>,
    /// The lines that it has run on the inputs that counted.
    ran: FxHashSet<usize>,
}

impl<'j, 's, 'a> FunctionJudge<'j, 's, 'a> {
    pub fn new(
        builds: &'j mut Variations<'s, 'a>,
        screen: &'j mut InputScreen,
        subject: &'j JudgedFunction,
        request: &'j CheckRequest,
    ) -> Self {
        Self {
            builds,
            screen,
            subject,
            request,
            others: Vec::new(),
            lacks_other_level: false,
            returned: FxHashSet::default(),
            stops: FxHashMap::default(),
            compared: Compared::default(),
            findings: Vec::new(),
            notes: Vec::new(),
            lines_of_input: FxHashSet::default(),
            ran: FxHashSet::default(),
        }
    }

    /// Finds the builds to compare with, and notes each that is missing. Gives the number of those with the same code
    /// as the user's, and whether a transform changes it.
    fn gather_builds(&mut self) -> Result<(usize, bool), JudgeError> {
        let (linker, function) = (self.builds.linker, self.subject.function);
        let mut variations = vec![Variation::AllFlipped];
        if self.builds.get(&Variation::AllFlipped)?.is_none() {
            variations.extend(linker.root.flips());
        }
        variations.extend([Variation::OtherLevel, Variation::Baseline]);
        let own = self.builds.get(&Variation::Own)?.and_then(|own| own.evaluator.fingerprint(function));
        let mut same = 0;
        for variation in variations {
            self.notes.extend(linker.losses(&variation)?);
            let code = self.builds.get(&variation)?.map(|loaded| loaded.evaluator.fingerprint(function));
            self.lacks_other_level |= variation == Variation::OtherLevel && code.flatten().is_none();
            match code {
                None => {}
                Some(None) => self.notes.push(format!("the build with {} lacks it", linker.root.describe(&variation))),
                Some(code) if code == own => same += 1,
                Some(_) => self.others.push(variation),
            }
        }
        self.notes.extend(linker.losses(&Variation::Sanitized)?);
        let sanitized_builds = linker.linked(&Variation::Sanitized)?.into_iter().flatten().skip(1);
        self.screen.relaxation =
            FloatRelaxation::of_all(sanitized_builds.map(|(_, built)| built.relaxation)).or(self.subject.relaxation);
        Ok((same, self.others.iter().any(|other| matches!(other, Variation::AllFlipped | Variation::Flipped(_)))))
    }

    pub fn judge(mut self) -> Result<Judgement, JudgeError> {
        let (root, JudgedFunction { function, plan, lengths, .. }) = (self.builds.linker.root, self.subject);
        let (same, fired) = self.gather_builds()?;
        if same == 0 && self.others.is_empty() {
            let reason =
                ["no other build of it compiles, to compare it with".to_owned()].iter().chain(&self.notes).join("; ");
            return Ok(Judgement { fired, result: CheckResult::NotJudged(reason), ran: FxHashSet::default() });
        }

        let plan = plan.filter(|plan| !plan.parameters.is_empty());
        let most = plan.map_or(lengths.len(), |_| self.request.inputs);
        let first_step = self.screen.steps;
        let mut inputs = 0;
        // For each reason, how many inputs were dropped, and the first of them.
        let mut dropped = BTreeMap::<_, (usize, UnusableInput)>::new();
        let mut doubt = None;
        for number in 0..most {
            let spent = self.screen.steps - first_step;
            // An entry gets the full limit of steps. So does one more input, if none has counted and some ran too long.
            let is_patient =
                plan.is_none() || (number == LEAST_INPUTS && inputs == 0 && dropped.contains_key(TOO_LONG));
            let is_enough = spent > STEPS_FOR_EACH_INPUT.saturating_mul(most as u64)
                || !(self.request.is_thorough || self.findings.is_empty());
            if number >= LEAST_INPUTS && !is_patient && is_enough {
                break;
            }
            // Long vectors cost more and find little more, so each length gets half the inputs of the one before.
            let length = if plan.is_some() { (number + 1).trailing_zeros() as usize % lengths.len() } else { number };
            let steps = if is_patient { self.request.steps.saturating_mul(SANITIZED_SLOWDOWN) } else { INPUT_STEPS };
            // The second input has the least work of those that have any.
            match self.judge_input(if is_patient { 1 } else { number }, lengths[length], steps) {
                Ok(()) => {
                    self.ran.extend(self.lines_of_input.drain());
                    inputs += 1;
                }
                Err(Halt::Dropped(why)) => dropped.entry(why.reason).or_insert((0, why)).0 += 1,
                Err(Halt::Doubt(reason)) => _ = doubt.get_or_insert(reason),
                Err(Halt::Failed(error)) => return Err(error),
            }
        }

        let lines = self.builds.get(&Variation::Own)?.map_or(Vec::new(), |own| own.evaluator.lines(function));
        let commonest = dropped.values().max_by_key(|(count, _)| *count).filter(|_| inputs == 0);
        let stops = self.others.iter().filter_map(|other| Some((root.describe(other), self.stops.get(other)?)));
        let stops = stops.map(|(other, stop)| format!("the build with {other} is left out where it stops: {stop}"));
        let notes = self.notes.into_iter().chain(stops).unique().collect_vec();
        let ran = self.ran;
        let doubt = doubt.or(self.compared.gap()).map(|doubt| [&doubt].into_iter().chain(&notes).join("; "));
        let result = match (doubt, commonest) {
            _ if !self.findings.is_empty() => CheckResult::Found(self.findings),
            (Some(reason), _) => CheckResult::NotJudged(reason),
            (None, Some((count, UnusableInput { reason, detail }))) => {
                let detail = detail.as_ref().map(|detail| format!(" ({detail})")).unwrap_or_default();
                let tried = counted(dropped.values().map(|(count, _)| count).sum::<usize>(), "made-up input");
                CheckResult::NotJudged(match plan {
                    Some(_) => format!(
                        "none of {tried} is valid: on {count}, {reason}{detail}; describe its inputs, or give the file a `run` entry"
                    ),
                    None => format!("{reason}{detail}"),
                })
            }
            (None, None) => CheckResult::Agreed(Agreement {
                builds: 1 + same + self.returned.len(),
                inputs,
                is_entry: self.subject.plan.is_none(),
                instructions: lines.len(),
                reached: lines.iter().filter(|line| ran.contains(line)).count(),
                dropped: dropped.into_iter().map(|(reason, (count, _))| (reason, count)).collect(),
                includes: Vec::new(),
                never_ran: Vec::new(),
                notes: notes.into_iter().chain(self.compared.notes().unique()).collect(),
            }),
        };
        Ok(Judgement { fired, result, ran })
    }

    /// Makes the input with this number, and compares the builds on it.
    fn judge_input(&mut self, number: usize, vector_bits: u32, steps: u64) -> Result<(), Halt> {
        let callee = &self.subject.callee;
        let mut input = match self.subject.plan {
            Some(plan) => {
                let mut made_up = MadeUpInput::new(plan, number, vector_bits, self.screen.relaxation.is_finite);
                self.screen.fit(self.builds, callee, plan, &mut made_up, steps)?
            }
            None => self.screen.entry(self.builds, callee, vector_bits, steps)?,
        };
        let steps = self.steps(&input);
        let reached = &mut self.lines_of_input;
        reached.clear();
        let evaluator = &mut self.builds.get(&Variation::Own)?.ok_or("it has no code")?.evaluator;
        let first = evaluator.watch(callee, &input.invocation, steps, &mut |moment| {
            reached.extend(moment.executed.filter(|executed| executed.unit == 0).map(|executed| executed.line));
        });
        // A function with inputs meets new garbage with each of them.
        let seeds = if self.subject.plan.is_some() { 1..=1 } else { garbage_seeds(input.steps) };
        let (mut garbage, mut second) = (0, first.clone());
        for seed in seeds.map(|seed| number as u32 + seed) {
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

        let others = self.run_others(&input)?;
        if others.is_empty() && !input.ran_sanitized && (self.lacks_other_level || !self.others.is_empty()) {
            return Err(Halt::Doubt("no other build runs, to compare it with".to_owned()));
        }
        if let (Ok(first), Ok(second)) = (&first, &second)
            && others
                .iter()
                .map(|(_, outcome)| outcome)
                .chain([second])
                .all(|outcome| input.outputs.differences(first, outcome).is_empty())
        {
            return self.compared.add(self.screen, self.builds, callee, &mut input, &[]);
        }
        self.weigh(&mut input, [(0, first), (garbage, second)], &others)
    }

    /// What the other builds give. The sanitized build stands in for the one at the other level if that gives nothing.
    fn run_others(&mut self, input: &AllowedInput) -> Result<Vec<(Variation, Outcome)>, JudgeError> {
        let (mut outcomes, mut lacks_other_level) = (Vec::new(), self.lacks_other_level);
        for variation in self.others.clone() {
            match self.run(&variation, input)? {
                Some(Ok(outcome)) => outcomes.push((variation, outcome)),
                Some(Err(stop)) => {
                    lacks_other_level |= variation == Variation::OtherLevel;
                    self.stops.entry(variation).or_insert(stop);
                }
                None => {}
            }
        }
        self.returned.extend(outcomes.iter().map(|(variation, _)| variation.clone()));
        if lacks_other_level && input.ran_sanitized {
            outcomes.push((Variation::Sanitized, input.allowed.plain.clone()));
            self.returned.insert(Variation::OtherLevel);
        }
        Ok(outcomes)
    }

    /// The most steps that any build may take on an input. Unoptimised code is no slower than the sanitized build, but
    /// the build that stood in for that one may be optimised.
    pub fn steps(&self, input: &AllowedInput) -> u64 {
        input.steps.saturating_mul(if input.ran_sanitized { 4 } else { 100 }).saturating_add(100_000)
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

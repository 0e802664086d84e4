//! Runs one function's builds side by side, and decides what their differences mean.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    compared::Compared,
    disagreement::Disagreement,
    screen::{AllowedInput, Halt, InputScreen, TOO_LONG, UnusableInput, lacking},
};
use crate::{
    check::{
        Agreement, CheckRequest, CheckResult,
        builds::{link::Variations, unit::Variation},
        inputs::{InputPlan, MadeUpInput},
    },
    finding::Finding,
    judge::{JudgeError, Strictness, Verdict, entry::garbage_seeds, find_cure, is_same_failure},
    machine::{Invocation, Outcome, Stop, Trap},
    program::Language,
    support::text::counted,
    toolchain::FloatRelaxation,
};

/// The sanitized build takes up to this many steps for each of an optimised build.
pub const SANITIZED_SLOWDOWN: u64 = 20;
/// A made-up input is dropped after so many of the sanitized build's steps, while others are shorter.
const INPUT_STEPS: u64 = 400_000;
/// A function gets this many inputs whatever they cost, since they have the counts at which loops go wrong.
const LEAST_INPUTS: usize = 24;
/// It gets more until the sanitized build has taken so many steps for each input that was asked for.
const STEPS_FOR_EACH_INPUT: u64 = 8000;

pub type RunResult = Result<Outcome, Stop>;

pub struct JudgedFunction<'a> {
    pub function: &'a str,
    /// What is called, which may be an adapter.
    pub callee: String,
    /// `None` for an entry, which takes no input.
    pub plan: Option<&'a InputPlan>,
    pub lengths: &'a [u32],
    /// These three are of all the code in its file that it leads to.
    pub relaxation: FloatRelaxation,
    pub asks_optimiser: bool,
    pub has_parallel_loop: bool,
}

pub struct Judgement {
    /// A transform changes the function's code.
    pub fired: bool,
    pub result: CheckResult,
    /// The lines that the user's build ran on the inputs that counted.
    pub ran: FxHashSet<usize>,
}

pub struct FunctionJudge<'j, 's, 'a> {
    pub builds: &'j mut Variations<'s, 'a>,
    pub screen: &'j mut InputScreen,
    pub subject: &'j JudgedFunction<'j>,
    pub request: &'j CheckRequest,
    /// The builds whose code for the function is not the same as the user's.
    others: Vec<Variation>,
    /// The build at the other level does not compile, or lacks the function.
    lacks_other_level: bool,
    /// The other builds that have returned on some input, and why each that did not on some stopped.
    returned: FxHashSet<Variation>,
    stops: FxHashMap<Variation, Stop>,
    compared: Compared,
    /// With the transform that cures each.
    findings: Vec<Finding>,
    notes: Vec<String>,
    /// The lines that the user's build has run, on this input and on those that were judged.
    reached: [FxHashSet<usize>; 2],
}

impl<'j, 's, 'a> FunctionJudge<'j, 's, 'a> {
    pub fn new(
        builds: &'j mut Variations<'s, 'a>,
        screen: &'j mut InputScreen,
        subject: &'j JudgedFunction,
        request: &'j CheckRequest,
    ) -> Self {
        let (others, lacks_other_level, returned, stops, compared, findings, notes, reached) = Default::default();
        Self {
            builds,
            screen,
            subject,
            request,
            others,
            lacks_other_level,
            returned,
            stops,
            compared,
            findings,
            notes,
            reached,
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
        let (most, first_step) = (plan.map_or(lengths.len(), |_| self.request.inputs), self.screen.steps);
        let (mut inputs, mut dropped, mut doubt) = (0, BTreeMap::<_, (usize, UnusableInput)>::new(), None);
        for number in 0..most {
            let spent = self.screen.steps - first_step;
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
                    let [last, all] = &mut self.reached;
                    all.extend(last.drain());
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
        let [_, ran] = self.reached;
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

    fn judge_input(&mut self, number: usize, vector_bits: u32, steps: u64) -> Result<(), Halt> {
        let callee = &self.subject.callee;
        let mut input = match self.subject.plan {
            Some(plan) => {
                let mut input = MadeUpInput::new(plan, number, vector_bits, self.screen.relaxation.is_finite);
                self.screen.fit(self.builds, callee, plan, &mut input, steps)?
            }
            None => self.screen.entry(self.builds, callee, vector_bits, steps)?,
        };
        let (steps, reached) = (self.steps(&input), &mut self.reached[0]);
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
            && others.iter().map(|(_, it)| it).chain([second]).all(|it| input.outputs.differences(first, it).is_empty())
        {
            return self.compared.add((self.screen, self.builds), callee, &mut input, &[]);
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

    /// What any build may take. Unoptimised code is no slower than the sanitized build, but its stand-in may be optimised.
    pub fn steps(&self, input: &AllowedInput) -> u64 {
        input.steps.saturating_mul(if input.ran_sanitized { 4 } else { 100 }).saturating_add(100_000)
    }

    pub fn run(&mut self, variation: &Variation, input: &AllowedInput) -> Result<Option<RunResult>, JudgeError> {
        let (callee, steps) = (&self.subject.callee, self.steps(input));
        Ok(self.builds.get(variation)?.map(|loaded| loaded.evaluator.call(callee, &input.invocation, steps, None)))
    }

    pub fn agree(&mut self, input: &mut AllowedInput, run: &RunResult, expected: &Outcome) -> Result<bool, Halt> {
        let Ok(outcome) = run else { return Ok(false) };
        Ok(self.screen.wrong_lanes(self.builds, &self.subject.callee, input, [outcome, expected])?.is_empty())
    }

    fn gives(&mut self, variation: &Variation, input: &mut AllowedInput, expected: &Outcome) -> Result<bool, Halt> {
        self.run(variation, input)?.map_or(Ok(false), |run| self.agree(input, &run, expected))
    }

    /// For an input on which the builds do not all leave the same bytes.
    fn weigh(
        &mut self,
        input: &mut AllowedInput,
        own: [(u32, RunResult); 2],
        others: &[(Variation, Outcome)],
    ) -> Result<(), Halt> {
        let sanitized = input.allowed.plain.clone();
        let (mut backers, mut dissenters) = (Vec::new(), Vec::new());
        for other in others {
            if self.agree(input, &Ok(other.1.clone()), &sanitized)? { &mut backers } else { &mut dissenters }
                .push(other);
        }
        let [first, second] = own;
        let is_unsteady = match &first.1 {
            Ok(first) => !self.agree(input, &second.1, first)?,
            Err(_) => second.1.is_ok(),
        };
        let is_second_wrong = self.agree(input, &first.1, &sanitized)? && !self.agree(input, &second.1, &sanitized)?;
        let (garbage, run) = if is_second_wrong { second } else { first };
        let other = if !self.agree(input, &run, &sanitized)? {
            (*backers.first().ok_or("no two builds agree, so something in it is undefined")?).clone()
        } else if let Some(dissenter) = self.standing(input, &dissenters)? {
            dissenter
        } else {
            let outcomes = run.iter().chain(others.iter().map(|(_, outcome)| outcome)).collect_vec();
            return self.compared.add((self.screen, self.builds), &self.subject.callee, input, &outcomes);
        };
        input.invocation.garbage = garbage;
        self.accuse(input, run, &other, is_unsteady)
    }

    /// The first build that has a case against the user's, which gives what the sanitized build does. They have one back end, so
    /// they may well share a bug.
    fn standing(
        &mut self,
        input: &mut AllowedInput,
        dissenters: &[&(Variation, Outcome)],
    ) -> Result<Option<(Variation, Outcome)>, Halt> {
        let (root, sanitized) = (self.builds.linker.root, input.allowed.plain.clone());
        for &dissenter in dissenters {
            input.doubt.map_or(Ok(()), Err)?;
            let is_overruled = match dissenter.0 {
                Variation::Baseline => self.gives(&Variation::BaselineOtherLevel, input, &sanitized)?,
                // Nobody builds with all of them flipped.
                Variation::AllFlipped => self.cure(input, &dissenter.1)?.is_none(),
                _ => false,
            };
            if !is_overruled {
                return Ok(Some(dissenter.clone()));
            }
            self.notes.push(format!("the build with {} differs from the others", root.describe(&dissenter.0)));
        }
        Ok(None)
    }

    /// The narrowest transform that gives `expected` when it is flipped.
    fn cure(&mut self, input: &mut AllowedInput, expected: &Outcome) -> Result<Option<Variation>, Halt> {
        // The one build with several transforms flipped speaks for any group of them, if it compiles.
        let may_be_cured = self.builds.get(&Variation::AllFlipped)?.is_none()
            || self.gives(&Variation::AllFlipped, input, expected)?;
        let flips = self.builds.linker.root.flips().collect_vec();
        let cure = find_cure(&flips, |tried| match tried {
            [flip] => self.gives(flip, input, expected),
            _ => Ok(may_be_cured),
        });
        Ok(cure?.cloned())
    }

    /// The optimised build that gives what the unoptimised side does, once it cannot rely on some promise of the source.
    fn leniency_that_cures(
        &mut self,
        input: &mut AllowedInput,
        own: &RunResult,
        other: &Outcome,
    ) -> Result<Option<Variation>, Halt> {
        let sanitized = input.allowed.plain.clone();
        let expected = match self.builds.linker.root.is_optimised() {
            true => other,
            false if self.agree(input, own, &sanitized)? => &sanitized,
            false => return Ok(None),
        };
        let may_overlap = input.may_break_restrict || self.subject.has_parallel_loop;
        for lenient in [Variation::Lenient].into_iter().chain(may_overlap.then_some(Variation::Unrestricted)) {
            if self.gives(&lenient, input, expected)? {
                return Ok(Some(lenient));
            }
        }
        Ok(None)
    }

    /// Whether the builds differ because the source asks what the optimiser knows, and acts on the answer.
    fn is_left_to_optimiser(&mut self, input: &mut AllowedInput, difference: &str) -> Result<bool, Halt> {
        let sanitized = input.allowed.plain.clone();
        if !self.subject.asks_optimiser || !self.gives(&Variation::KnowingNothing, input, &sanitized)? {
            return Ok(false);
        }
        let answers = self.builds.linker.root.describe(&Variation::KnowingNothing);
        match self.run(&Variation::KnowingAll, input)? {
            Some(run @ Ok(_)) if !self.agree(input, &run, &sanitized)? => {
                self.notes
                    .push(format!("its result depends on what the optimiser knows, so it is compared with {answers}"));
                Ok(true)
            }
            _ => Err(Halt::Doubt(format!("{difference}, but not with {answers}"))),
        }
    }

    /// Reports that the user's build does not give what another does, unless something else explains that.
    fn accuse(
        &mut self,
        input: &mut AllowedInput,
        run: RunResult,
        other: &(Variation, Outcome),
        is_unsteady: bool,
    ) -> Result<(), Halt> {
        let (root, (variation, expected)) = (self.builds.linker.root, other);
        let (tester, callee) = (root.tester(), &self.subject.callee);
        input.doubt.map_or(Ok(()), Err)?;
        if run.is_err() && input.may_promise_more() {
            return Err("a count may not fit its buffers".into());
        }
        while self.screen.widen(self.builds, callee, input)? {}
        let difference = format!("its build and the one with {} disagree", root.describe(variation));
        // Whoever writes an entry vouches for it, and MIR has no undefined behaviour but that of garbage.
        let is_vouched = self.subject.plan.is_none() || tester.language == Language::Mir;
        if !input.ran_sanitized
            && (!is_vouched || self.screen.relaxation != FloatRelaxation::default() || tester.flags.relax_floats())
        {
            return Err(Halt::Doubt(format!(
                "{difference}, but no build runs that shows whether its source allows that"
            )));
        }
        if *variation != Variation::Baseline
            && let Some(baseline) = self.run(&Variation::Baseline, input)?
            && match (&run, &baseline) {
                (Ok(own), _) => self.agree(input, &baseline, own)?,
                (Err(own), Err(theirs)) => {
                    let [own, theirs] = [own, theirs].map(|stop| Verdict::of_stop(stop.clone(), None));
                    is_same_failure(&own, &theirs, Strictness::UsersCode)
                }
                (Err(_), Ok(_)) => false,
            }
        {
            self.notes.push(format!("{difference}, which is left out since the baseline does the same"));
            return Ok(());
        }

        if self.is_left_to_optimiser(input, &difference)? {
            return Ok(());
        }

        let cure = self.cure(input, expected)?;
        let disagreement = Disagreement { run: &run, expected, other: cure.as_ref().unwrap_or(variation), is_unsteady };
        let symptom = disagreement.symptom(root);
        let transform =
            cure.as_ref().and_then(|cure| if let Variation::Flipped(name) = cure { Some(name) } else { None });
        let is_same = |it: &&mut Finding| {
            is_same_failure(&**it, &symptom, Strictness::UsersCode) && it.transform.as_ref() == transform
        };
        if let Some(known) = self.findings.iter_mut().find(is_same) {
            known.hits += 1;
            return Ok(());
        }
        if let Some(lenient) = self.leniency_that_cures(input, &run, expected)? {
            let lenient = root.describe(&lenient);
            return Err(Halt::Doubt(format!("{difference}, but not with {lenient}, so its source may be at fault")));
        }
        let mut finding = disagreement.finding(self, input)?;
        // An id does not depend on the signature, so two failures of one function may come to the same.
        while self.findings.iter().any(|earlier| earlier.id == finding.id) {
            finding.id = finding.id_for(&finding.id);
        }
        self.findings.push(finding);
        Ok(())
    }
}

//! Holds an entry to a value that the user gives. Other builds only name the transform.

use std::ops::RangeInclusive;

use super::{CheckResult, program::Variations, screen::lacking, unit::Variation};
use crate::{
    finding::{Checksum, Finding, RecordedCall},
    judge::{Distinctness, FailureKind, JudgeError, Symptom, Verdict, judge_calls},
    machine::{Expectation, Invocation, Stop, Trap},
    target::Evaluator,
};

pub const DEPENDS_ON_GARBAGE: &str = "the result depends on garbage in registers or on the stack";

/// The kinds of garbage that an entry of so many steps is run with, after zeros. A result that depends on one bit of it is
/// the same for half of them.
pub fn garbage_seeds(steps: u64) -> RangeInclusive<u32> {
    1..=(1_000_000 / steps.max(1)).clamp(2, 16) as u32
}

/// What some code does beside the value that is expected of it.
pub enum ValueCheck {
    Right,
    /// With the garbage under which it is, and its value unless it stops there.
    Wrong {
        message: &'static str,
        garbage: u32,
        actual: Option<Checksum>,
    },
    Stopped(Stop),
    NotJudged(String),
}

pub struct ExpectedValue<'a> {
    pub function: &'a str,
    pub value: Checksum,
    /// The one lane of a wave that is judged.
    pub lane: Option<usize>,
    pub steps: u64,
}

impl ExpectedValue<'_> {
    /// With the steps that it took. The value is `None` if the result lacks the lane.
    fn call(&self, evaluator: &mut dyn Evaluator, bits: u32, garbage: u32) -> (Result<Option<Checksum>, Stop>, u64) {
        let mut steps = 0;
        let outcome =
            evaluator.watch(self.function, &Invocation::entry(bits, garbage), self.steps, &mut |_| steps += 1);
        (outcome.map(|outcome| outcome.checksums().nth(self.lane.unwrap_or(0)).map(Checksum)), steps)
    }

    /// Runs the entry with zeros in the registers and on the stack, and then with garbage.
    pub fn hold(&self, evaluator: &mut dyn Evaluator, bits: u32) -> ValueCheck {
        let (first, steps) = match self.call(evaluator, bits, 0) {
            (Err(stop), _) => return ValueCheck::Stopped(stop),
            (Ok(None), _) => {
                return ValueCheck::NotJudged(format!("its result has no lane {}", self.lane.unwrap_or(0)));
            }
            (Ok(first), steps) => (first, steps),
        };
        let is_right = first == Some(self.value);
        for garbage in garbage_seeds(steps) {
            match self.call(evaluator, bits, garbage).0 {
                Ok(value) if value == first => {}
                Err(stop) if matches!(stop.trap, Trap::Unsupported(_)) => return ValueCheck::Stopped(stop),
                other if is_right => {
                    return ValueCheck::Wrong { message: DEPENDS_ON_GARBAGE, garbage, actual: other.ok().flatten() };
                }
                _ => return ValueCheck::Wrong { message: DEPENDS_ON_GARBAGE, garbage: 0, actual: first },
            }
        }
        match is_right {
            true => ValueCheck::Right,
            false if self.rests_on_library(evaluator, bits) => {
                ValueCheck::NotJudged(Self::ROUNDED_OTHERWISE.to_owned())
            }
            false => ValueCheck::Wrong { message: "the result is not the expected one", garbage: 0, actual: first },
        }
    }

    const ROUNDED_OTHERWISE: &'static str = "its result is not the expected one, but depends on the last place of a math routine, which libraries round differently";

    /// Whether the result changes with the rounding of routines such as `sin`. A wave has no routines.
    fn rests_on_library(&self, evaluator: &mut dyn Evaluator, bits: u32) -> bool {
        let (plain, mut changes) = (self.call(evaluator, bits, 0).0, false);
        for ulps in [1, -1].into_iter().filter(|_| self.lane.is_none()) {
            changes |= evaluator.skew_estimates(ulps) && self.call(evaluator, bits, 0).0 != plain;
        }
        evaluator.skew_estimates(0);
        changes
    }

    fn hold_build(
        &self,
        builds: &mut Variations,
        variation: &Variation,
        bits: u32,
    ) -> Result<Option<ValueCheck>, JudgeError> {
        Ok(builds.get(variation)?.map(|loaded| self.hold(&mut *loaded.evaluator, bits)))
    }

    /// The value is for the first length. It holds for another if any build gives it there.
    pub fn judge(&self, builds: &mut Variations, lengths: &[u32]) -> Result<(bool, CheckResult), JudgeError> {
        let (root, not_judged) = (builds.linker.root, |reason| Ok((false, CheckResult::NotJudged(reason))));
        for (position, &bits) in lengths.iter().enumerate() {
            let (symptom, garbage, actual) = match self.hold_build(builds, &Variation::Own, bits)? {
                None | Some(ValueCheck::Right) => continue,
                Some(ValueCheck::NotJudged(reason)) => return not_judged(reason),
                Some(ValueCheck::Wrong { message, garbage, actual }) => {
                    // The user's build may have folded the routine, with the library of the compiler's host.
                    let unoptimised = builds.get(&Variation::OtherLevel)?.filter(|_| garbage == 0);
                    if unoptimised.is_some_and(|other| self.rests_on_library(&mut *other.evaluator, bits)) {
                        return not_judged(Self::ROUNDED_OTHERWISE.to_owned());
                    }
                    (Symptom::new(FailureKind::WrongValue, message, Distinctness::Behaviour), garbage, actual)
                }
                Some(ValueCheck::Stopped(Stop { trap: Trap::Unsupported(what), instruction, .. })) => {
                    return not_judged(lacking(&what, &instruction));
                }
                Some(ValueCheck::Stopped(stop)) => match Verdict::of_stop(stop, None) {
                    Verdict::Fail(symptom) => (*symptom, 0, None),
                    Verdict::Unsupported(what) => return not_judged(what),
                    Verdict::Pass => continue,
                },
            };
            let mut cure = None;
            for variation in root.flips().chain([Variation::OtherLevel]) {
                if cure.is_none() && matches!(self.hold_build(builds, &variation, bits)?, Some(ValueCheck::Right)) {
                    cure = Some(variation);
                }
            }
            if position > 0 && cure.is_none() {
                continue;
            }
            let blame = cure.and_then(|cure| root.blame(&cure));
            let mut finding = Finding {
                expected: Some(self.value),
                actual,
                lane: self.lane,
                ..Finding::new(root.tester(), &symptom, blame, bits)
            };
            // A replay of the entry alone has zeros for garbage.
            finding.call = (garbage != 0).then(|| {
                let entry = Expectation::entry(self.value.0, bits, self.steps);
                RecordedCall {
                    function: self.function.to_owned(),
                    parameters: Vec::new(),
                    buffer_names: Vec::new(),
                    expectation: Expectation { invocation: Invocation::entry(bits, garbage), lane: self.lane, ..entry },
                    actual: None,
                }
            });
            if let Some(own) = builds.get(&Variation::Own)?.filter(|_| self.lane.is_some()) {
                let entry = finding.calls().pop().map(|(_, entry)| entry);
                let verdict = judge_calls(&mut *own.evaluator, self.function, &entry);
                finding.rests_on_estimate = verdict.symptom().is_some_and(|symptom| symptom.rests_on_estimate);
            }
            let (fired, linked) = (finding.transform.is_some(), builds.linker.linked(&Variation::Own)?);
            return Ok((
                fired,
                CheckResult::Found(vec![root.finding(self.function, finding, linked.unwrap_or(&Vec::new()))?]),
            ));
        }
        Ok((false, CheckResult::Passed("returns the expected value".to_owned())))
    }
}

//! The one answer to "what does this entry return?".
//!
//! An entry is a function such as `uint32_t run(void)`. Its value is what it returns when the registers and the stack
//! start as zeros. Right code returns the same whatever garbage they start with, so that is tried as well.

use std::ops::RangeInclusive;

use crate::{
    machine::{Invocation, Outcome, Stop, Trap},
    target::{Evaluator, Step},
};

pub const DEPENDS_ON_GARBAGE: &str = "the result depends on garbage in registers or on the stack";
pub const ROUNDED_OTHERWISE: &str = "its result is not the expected one, but depends on the last place of a math routine, \
    which libraries round differently";

/// The seed under which the registers and the stack start as zeros.
const ZEROS: u32 = 0;

/// The seeds of garbage for a verdict on an entry of so many steps. A result that depends on one bit of garbage is the
/// same for half of all seeds, so a short entry gets many.
pub fn garbage_seeds(steps: u64) -> RangeInclusive<u32> {
    1..=(1_000_000 / steps.max(1)).clamp(2, 16) as u32
}

/// The value that an entry returns, or one for each lane of a wave. Otherwise, why it did not return.
pub type EntryValues = Result<Vec<u32>, Stop>;

/// How an entry is to be run.
#[derive(Clone, Copy)]
pub struct EntryCall<'a> {
    pub function: &'a str,
    pub vector_bits: u32,
    pub steps: u64,
    /// The one lane whose value is wanted; `None` for all of them. A target without waves has only lane 0.
    pub lane: Option<usize>,
}

impl EntryCall<'_> {
    /// Runs it from zeros.
    pub fn run(&self, evaluator: &mut dyn Evaluator, trace: Option<&mut dyn FnMut(Step)>) -> EntryValues {
        self.values(evaluator.call(self.function, &self.invocation(ZEROS), self.steps, trace))
    }

    /// Whether a second run, from garbage, gives the `values` that it gave from zeros. One seed is enough for a remark or
    /// a label; a verdict needs [`ExpectedValue::hold`].
    pub fn is_steady(&self, evaluator: &mut dyn Evaluator, values: &[u32]) -> bool {
        self.changed_by_garbage(evaluator, values, 1..=1).is_none()
    }

    /// The first of `seeds` under which it does not give `values`, and what it does then.
    fn changed_by_garbage(
        &self,
        evaluator: &mut dyn Evaluator,
        values: &[u32],
        seeds: RangeInclusive<u32>,
    ) -> Option<(u32, EntryValues)> {
        let mut runs = seeds
            .map(|seed| (seed, self.values(evaluator.call(self.function, &self.invocation(seed), self.steps, None))));
        runs.find(|(_, other)| other.as_deref() != Ok(values))
    }

    /// Runs it from zeros, and also gives the steps that it took.
    fn run_counting(&self, evaluator: &mut dyn Evaluator) -> (EntryValues, u64) {
        let mut steps = 0;
        let outcome = evaluator.watch(self.function, &self.invocation(ZEROS), self.steps, &mut |_| steps += 1);
        (self.values(outcome), steps)
    }

    fn invocation(&self, garbage: u32) -> Invocation {
        Invocation::entry(self.vector_bits, garbage)
    }

    /// There is no value if the result lacks the lane.
    fn values(&self, outcome: Result<Outcome, Stop>) -> EntryValues {
        let outcome = outcome?;
        Ok(match self.lane {
            Some(lane) => outcome.of_lane(lane).checksums().collect(),
            None => outcome.checksums().collect(),
        })
    }
}

/// A value that a user says an entry returns.
pub struct ExpectedValue<'a> {
    pub function: &'a str,
    pub value: u32,
    /// The one lane of a wave that is judged.
    pub lane: Option<usize>,
    pub steps: u64,
}

/// What some code does beside the value that is expected of it.
pub enum ValueCheck {
    Right,
    /// With the garbage under which it is, and its value unless it stops there.
    Wrong {
        message: &'static str,
        garbage: u32,
        actual: Option<u32>,
    },
    Stopped(Stop),
    NotJudged(String),
}

impl ExpectedValue<'_> {
    fn call(&self, vector_bits: u32) -> EntryCall<'_> {
        EntryCall { function: self.function, vector_bits, steps: self.steps, lane: self.lane.or(Some(0)) }
    }

    /// Runs the entry from zeros, and then from garbage.
    pub fn hold(&self, evaluator: &mut dyn Evaluator, vector_bits: u32) -> ValueCheck {
        let call = self.call(vector_bits);
        let (values, steps) = match call.run_counting(evaluator) {
            (Ok(values), steps) => (values, steps),
            (Err(stop), _) => return ValueCheck::Stopped(stop),
        };
        let Some(&value) = values.first() else {
            return ValueCheck::NotJudged(format!("its result has no lane {}", self.lane.unwrap_or(0)));
        };
        let wrong_from_zeros = |message| ValueCheck::Wrong { message, garbage: ZEROS, actual: Some(value) };
        match call.changed_by_garbage(evaluator, &values, garbage_seeds(steps)) {
            Some((_, Err(stop))) if matches!(stop.trap, Trap::Unsupported(_)) => ValueCheck::Stopped(stop),
            Some((garbage, other)) if value == self.value => {
                let actual = other.ok().and_then(|values| values.first().copied());
                ValueCheck::Wrong { message: DEPENDS_ON_GARBAGE, garbage, actual }
            }
            Some(_) => wrong_from_zeros(DEPENDS_ON_GARBAGE),
            None if value == self.value => ValueCheck::Right,
            None if self.rests_on_library(evaluator, vector_bits) => {
                ValueCheck::NotJudged(ROUNDED_OTHERWISE.to_owned())
            }
            None => wrong_from_zeros("the result is not the expected one"),
        }
    }

    /// Whether the result changes with the rounding of routines such as `sin`. A wave has no routines.
    pub fn rests_on_library(&self, evaluator: &mut dyn Evaluator, vector_bits: u32) -> bool {
        let call = self.call(vector_bits);
        let (plain, mut changes) = (call.run(evaluator, None), false);
        for ulps in [1, -1].into_iter().filter(|_| self.lane.is_none()) {
            changes |= evaluator.skew_estimates(ulps) && call.run(evaluator, None) != plain;
        }
        evaluator.skew_estimates(0);
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CALL: EntryCall = EntryCall { function: "run", vector_bits: 128, steps: 100, lane: None };

    fn load(text: &str) -> Box<dyn Evaluator + '_> {
        crate::target::named("sve").unwrap().load(&[text])
    }

    #[test]
    fn a_lane_that_the_result_lacks_has_no_value() {
        let mut evaluator = load("run: mov w0, #7; ret");
        assert_eq!(EntryCall { lane: Some(0), ..CALL }.run(&mut *evaluator, None), Ok(vec![7]));
        assert_eq!(EntryCall { lane: Some(1), ..CALL }.run(&mut *evaluator, None), Ok(Vec::new()));
    }

    #[test]
    fn a_value_that_is_right_only_from_zeros_is_wrong() {
        let expected = ExpectedValue { function: "run", value: 7, lane: None, steps: 100 };
        let (mut steady, mut unsteady) = (load("run: mov w0, #7; ret"), load("run: add w0, w9, #7; ret"));
        assert!(CALL.is_steady(&mut *steady, &[7]) && !CALL.is_steady(&mut *unsteady, &[7]));
        assert!(matches!(expected.hold(&mut *steady, 128), ValueCheck::Right));
        assert!(matches!(expected.hold(&mut *unsteady, 128), ValueCheck::Wrong { garbage: 1, .. }));
    }
}

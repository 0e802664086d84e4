//! Runs a function on calls whose results are known, and gives the verdict.

use super::{Distinctness, FailureKind, Message, Symptom, Verdict, first_difference};
use crate::{
    machine::{Expectation, Outcome, Stop, Trap},
    target::Evaluator,
};

/// Runs `function` on each call, up to the first that goes wrong.
pub fn judge_calls<'a>(
    evaluator: &mut dyn Evaluator,
    function: &str,
    calls: impl IntoIterator<Item = &'a Expectation>,
) -> Verdict {
    for (position, call) in calls.into_iter().enumerate() {
        match evaluator.call(function, &call.invocation, call.steps, None) {
            // A call that loses a register may fail in any way, depending on what the register held.
            Err(stop @ Stop { trap: Trap::Fault(_) | Trap::Clobber(_), .. }) if call.is_of_record() => {
                let kind = if matches!(stop.trap, Trap::Fault(_)) { FailureKind::Abi } else { FailureKind::Clobber };
                let symptom = Symptom::new(kind, Message::of_stop(&stop), Distinctness::Behaviour);
                return Symptom { call: Some(position), trap: Some(stop.trap), ..symptom }.into();
            }
            Err(stop) => return Verdict::of_stop(stop, Some(position)),
            Ok(actual) if first_difference(call, &call.observed(&actual)).is_some() => {
                let symptom = Symptom::new(
                    FailureKind::WrongValue,
                    "the result differs from the expected one",
                    Distinctness::Behaviour,
                );
                let rests_on_estimate = rests_on_estimate(evaluator, function, call, &actual);
                return Symptom { call: Some(position), actual: Some(actual), rests_on_estimate, ..symptom }.into();
            }
            Ok(_) => {}
        }
    }
    Verdict::Pass
}

/// Whether each wrong lane becomes right when the hardware's estimates are one ulp higher or lower.
fn rests_on_estimate(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation, exact: &Outcome) -> bool {
    let wrong_lanes = |outcome: &Outcome| {
        first_difference(call, &call.observed(outcome))
            .map_or(Vec::new(), |difference| difference.wrong_lanes().collect())
    };
    let mut wrong = wrong_lanes(exact);
    for ulps in [1, -1] {
        if evaluator.skew_estimates(ulps)
            && let Ok(outcome) = evaluator.call(function, &call.invocation, call.steps, None)
        {
            let still = wrong_lanes(&outcome);
            wrong.retain(|lane| still.contains(lane));
        }
    }
    evaluator.skew_estimates(0) && wrong.is_empty()
}

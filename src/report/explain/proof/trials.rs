//! The calls on which a change must give the right outcome: the finding's own, and others with other data.

use super::Prover;
use crate::{
    machine::{Argument, Element, Expectation, Invocation},
    report::explain::trace::Trace,
    support::hash::mix,
    target::{Evaluator, watch::Moment},
};

/// How many other inputs are made, and how many of them are kept at most.
const ATTEMPTS: u64 = 32;
const MOST_KEPT: usize = 6;
/// A longer call gets no other inputs, since recording it is slow.
const LONGEST_VARIED: usize = 3000;

/// One call, with its run in each build. In all trials of a finding, each build takes the same course, so the number of
/// a step means the same in each.
pub struct Trial {
    pub call: Expectation,
    pub bad: Trace,
    /// `None` if no build passes.
    pub good: Option<Trace>,
}

impl Trial {
    /// Records `call`, and then calls with other data. What those must give is learnt from the good build.
    pub fn all<'text>(
        bad: &mut dyn Evaluator,
        mut good: Option<&mut (dyn Evaluator + 'text)>,
        function: &str,
        call: &Expectation,
    ) -> Vec<Self> {
        let good_trace = good.as_deref_mut().map(|good| Trace::record(good, function, call));
        let first = Self {
            call: call.clone(),
            bad: Trace::record(bad, function, call),
            good: good_trace.filter(|trace| trace.end.is_ok()),
        };
        let (Some(good), Some(first_good)) = (good, &first.good) else { return vec![first] };
        if first.bad.end.is_err() || first.bad.steps.len().max(first_good.steps.len()) > LONGEST_VARIED {
            return vec![first];
        }
        let invocations = (0..ATTEMPTS).map(|seed| varied(&call.invocation, seed, vary_slightly));
        let others = invocations.filter(|invocation| *invocation != call.invocation).filter_map(|invocation| {
            let mut call = Expectation { invocation, ..call.clone() };
            if !takes_course(good, function, &call, first_good) || !takes_course(bad, function, &call, &first.bad) {
                return None;
            }
            let good = Trace::record(good, function, &call);
            call.expected = call.observed(good.end.as_ref().ok()?).into_owned();
            Some(Self { bad: Trace::record(bad, function, &call), good: Some(good), call })
        });
        let others: Vec<_> = others.take(MOST_KEPT).collect();
        [first].into_iter().chain(others).collect()
    }
}

/// Whether `call` returns after running the same lines as `trace` did.
fn takes_course(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation, trace: &Trace) -> bool {
    let mut lines = Vec::new();
    let end = evaluator.watch(function, &call.invocation, trace.steps.len() as u64 + 1, &mut |moment| {
        lines.extend(moment.executed.map(|executed| (executed.unit, executed.line)));
    });
    end.is_ok() && lines.into_iter().eq(trace.steps.iter().map(|step| (step.unit, step.line)))
}

/// Lets `vary` change each argument and buffer, with a seed of its own.
pub fn varied(invocation: &Invocation, seed: u64, vary: fn(Element, &mut [u8], u64)) -> Invocation {
    let mut invocation = invocation.clone();
    let values = invocation.arguments.iter_mut().filter_map(|argument| match argument {
        Argument::Value { r#type, bytes } => Some((r#type.element(), bytes)),
        _ => None,
    });
    let buffers = invocation.buffers.iter_mut().map(|buffer| (buffer.element, &mut buffer.bytes));
    for (position, (element, bytes)) in (0..).zip(values.chain(buffers)) {
        vary(element, bytes, mix(seed, position));
    }
    invocation
}

/// Most changes are small, so that the source is likely to stay defined.
pub fn vary_slightly(element: Element, bytes: &mut [u8], seed: u64) {
    let (size, count) = (element.bytes(), bytes.len() / element.bytes());
    let mut flip = |bits: u64| {
        for index in (0..count).filter(|_| element.bits > 1) {
            let lane = element.read(bytes, index);
            element.write(bytes, index, lane ^ mix(seed, index as u64) & bits);
        }
    };
    match seed % 4 {
        0 => flip(7),
        // These leave the lowest bits, which often decide a trip count, and the sign and exponent of a float.
        1 => flip((element.sign_bit() - 1) >> if element.is_float() { element.bits / 4 + 1 } else { 0 } & !7),
        2 if count > 1 => bytes.rotate_left(size * (1 + (seed >> 8) as usize % (count - 1))),
        _ => {}
    }
}

impl Prover<'_, '_, '_, '_> {
    /// Whether the trials come out right if `edit` changes each. It gets the number of the trial and the time.
    pub(super) fn cures(&mut self, mut edit: impl FnMut(usize, usize, &mut Moment)) -> bool {
        let Trial { bad, good, .. } = &self.trials[0];
        let steps = 2 * bad.steps.len().max(good.as_ref().map_or(0, |good| good.steps.len())) + 100;
        let mut passes =
            |number: usize| self.walk.rerun.passes(&self.trials[number].call, steps, |time, it| edit(number, time, it));
        // Of many other trials, one may fail, since the source may have no defined result for its data.
        let count = self.trials.len();
        passes(0) && (1..count).filter(|&number| !passes(number)).nth(usize::from(count > 4)).is_none()
    }
}

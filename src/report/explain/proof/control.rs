//! Proofs for a loop that ends at the wrong time, and for a read that goes too far.

use itertools::Itertools;

use super::{
    Deed, ProofKind, Proven, Prover,
    lanes::{LARGE_COUNT, set_count},
};
use crate::{
    judge::first_difference,
    machine::Trap,
    report::explain::{
        decision::Branches,
        inputs::inputs,
        trace::edit_register,
        walk::{Action, Link},
    },
    target::watch::RegisterClass,
};

/// The room that a buffer gets for a read beyond its end. A whole page leaves its alignment as it was.
const SPARE_BYTES: usize = 4096;
/// How many of the good build's numbers of rounds are tried.
const MOST_ROUND_COUNTS: usize = 8;

impl Prover<'_, '_, '_, '_> {
    pub(super) fn wrong_loop_end(&mut self) -> Option<Proven> {
        self.wrong_loop_branch().or_else(|| self.wrong_rounds())
    }

    /// The call comes out right if a loop that counts for itself runs as often as some loop of the good build.
    fn wrong_rounds(&mut self) -> Option<Proven> {
        let (trace, good) = (self.walk.trace, self.trials[0].good.as_ref()?);
        let rounds = good.runs_of_lines().iter().map(Vec::len).unique().take(MOST_ROUND_COUNTS).collect_vec();
        let scalars =
            trace.registers.iter().positions(|register| register.class == RegisterClass::Scalar).collect_vec();
        let branches = trace.runs_of_lines().into_iter().filter(|steps| self.earlier_label(steps[0]).is_some());
        branches.collect_vec().into_iter().find_map(|steps| {
            let branch = &trace.steps[steps[0]];
            let count = *scalars.iter().find(|&&index| branch.names(&trace.registers[index].to_string()))?;
            let others = rounds.iter().filter(|&&rounds| rounds != steps.len());
            let (rounds, _) = others
                .cartesian_product([true, false])
                .find(|&(&rounds, falls)| self.cures_in(rounds, steps[0], count, falls))?;
            let whole = trace.whole(count);
            let is_proven = !self.has_like_in_good_build(steps[0])
                && self.has_right_inputs(trace.producer(&whole, steps[0])?, &whole);
            let deed = Deed::Words(format!("ends its loop after round {}", steps.len()));
            let reason =
                format!("if the loop ends after round {rounds}, as in the right build, the call comes out right");
            is_proven.then(|| Proven::new(steps[steps.len() - 1], deed, ProofKind::WrongLoopEnd, reason))
        })
    }

    /// If the step ends with a label that stands before it, as the branch of a loop does, gives the line of that label.
    pub(super) fn earlier_label(&self, step: usize) -> Option<usize> {
        let step = &self.walk.trace.steps[step];
        let labels = self.explanation.bad.listing.0.iter().filter(|line| line.is_label);
        let mut earlier = labels.filter(|label| label.unit == step.unit && label.number < step.line);
        earlier.find(|label| step.text.rsplit(' ').next() == label.text.strip_suffix(':')).map(|label| label.number)
    }

    /// Whether the trials come out right if the loop whose branch first runs at `step` has this many rounds. Between the
    /// rounds its `count` either `falls` as usual or stays as it is, since it may also say which lanes are on.
    fn cures_in(&mut self, rounds: usize, step: usize, count: usize, falls: bool) -> bool {
        let steps = &self.walk.trace.steps;
        let [before, branch] = [step.saturating_sub(1), step].map(|step| Some((steps[step].unit, steps[step].line)));
        let (mut round, mut own) = (0, 0);
        self.cures(|_, time, moment| {
            let line = moment.executed.map(|executed| (executed.unit, executed.line));
            if time == 0 {
                round = 0;
            } else if line == before {
                round += 1;
                edit_register(moment, count, |bytes| {
                    own = set_count(bytes, if round < rounds { LARGE_COUNT } else { 0 })
                });
            } else if line == branch && round < rounds {
                edit_register(moment, count, |bytes| {
                    let fall = LARGE_COUNT.wrapping_sub(set_count(bytes, own));
                    set_count(bytes, own.wrapping_sub(if falls { fall } else { 0 }));
                });
            }
        })
    }

    /// The call comes out right if a loop's branch goes the other way, and its count or its condition was made from
    /// right inputs.
    fn wrong_loop_branch(&mut self) -> Option<Proven> {
        let (trace, good_run) = (self.walk.trace, self.walk.good_run?);
        let branch = self.walk.wrong_branch(Branches::Loops)?;
        let place = |step: usize| (trace.steps[step].unit, trace.steps[step].line);
        // A hardware loop's branch also steps its count.
        let writers = std::iter::successors(Some(branch.step), |&step| trace.producer(&branch.cells, step));
        let maker = writers.into_iter().find(|&step| place(step) != place(branch.step))?;
        // If the good build runs the loop as often, leaving it early merely avoids the fault.
        let round = (0..branch.step).rev().take_while(|&step| step != maker && place(step) != place(branch.step));
        let runs_as_often = round.into_iter().any(|step| good_run.has_counterpart(step));
        let is_counted = !branch.is_masked;
        if runs_as_often
            || (!is_counted && self.has_like_in_good_build(maker))
            || !self.has_right_inputs(maker, &branch.cells)
        {
            return None;
        }
        let (link, reason) = if is_counted {
            (branch, "the loop starts from a right count, and the call comes out right if it goes the other way here")
        } else {
            let link = Link { step: maker, action: Action::Computes, ..branch };
            (link, "its inputs are right, and the call comes out right if the loop's branch on it goes the other way")
        };
        Some(Proven::new(link.step, Deed::Link(link), ProofKind::WrongLoopEnd, reason))
    }

    /// The call comes out right if `buffer` is longer, and no mask that may be wrong lets the load reach that far.
    pub(super) fn needless_read(&mut self, buffer: usize) -> Option<Proven> {
        let (trace, call) = (self.walk.trace, &self.trials[0].call);
        let mut roomy = call.invocation.clone();
        let length = roomy.buffers.get(buffer)?.bytes.len();
        roomy.buffers[buffer].bytes.resize(length + SPARE_BYTES, 0x5a);
        let mut outcome = self.walk.rerun.edited(&roomy, call.steps as usize, |_, _| ()).ok()?;
        outcome.buffers[buffer].bytes.truncate(length);
        let step = trace.steps.len().checked_sub(1)?;
        let time = trace.steps[step].first;
        let is_guarded = |&mask: &usize| {
            let end = self.walk.rerun.edited(&call.invocation, step + 1, |now, moment| {
                if now == time {
                    edit_register(moment, mask, |bytes| bytes.fill(0));
                }
            });
            !end.is_err_and(|stop| matches!(stop.trap, Trap::OutOfBounds { .. }))
        };
        let masks = trace.registers.iter().positions(|register| register.class == RegisterClass::Mask);
        let guards: Vec<_> = masks.filter(is_guarded).map(|mask| trace.whole(mask)).collect();
        let has_right_guards = guards.iter().all(|mask| match trace.producer(mask, time) {
            Some(maker) => {
                self.is_in_good_run(mask, time) || inputs(trace, self.walk.rerun, maker, mask, None).is_empty()
            }
            None => true,
        });
        let reason = "the call comes out right if the bytes beyond the buffer can be read, so it does not need them";
        let deed = Deed::Words(format!("is where it stops: {}", trace.end.as_ref().err()?.trap));
        (has_right_guards && first_difference(call, &call.observed(&outcome)).is_none())
            .then(|| Proven::new(step, deed, ProofKind::NeedlessRead, reason))
    }
}

//! Finds the instructions that make a wrong value from right ones.
//!
//! The IR gives the right value of each of its instructions, in every sample. The search has three steps:
//!
//! 1. A line's result is right if it is such a value in every sample.
//! 2. Each other value is put in the register that a line writes, starting with the IR's first value and the last line.
//!    If that cures the samples, the code after the line is sound. An earlier line might only make up for a later one.
//! 3. The lines are added that reach that register without passing a right result.
//!
//! Those lines have right inputs, so the fault is in them. If there are several, it is not known which is wrong.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Deed, ProofKind, Proven, Prover,
    layout::{FoundLane, Layout, layouts, put},
    outputs::{Insertion, Output, SampleRun, insertions, missing, outputs},
    samples::{Samples, comes_out_right},
};
use crate::{
    report::explain::{
        rerun::{PERTURBATIONS, Perturbation},
        trace::{LinePlace, Storage, each_register, edit_register},
    },
    target::watch::{Moment, RegisterClass},
};

/// A longer call is not searched.
const MOST_STEPS: usize = 2000;
/// The most lines that are marked together.
const MOST_LINES: usize = 40;
/// The samples whose registers are recorded.
const MOST_TRACED: usize = 10;
/// The most values that are put into a register.
const MOST_TRIES: usize = 8000;

pub struct Lowering {
    /// The first execution of each line, in order. The last one gives the wrong value.
    steps: Vec<usize>,
    /// Names the value that it should give.
    source: String,
    /// How many other samples come out right with that value.
    others: usize,
}

fn line_before(moment: &Moment) -> Option<LinePlace> {
    moment.executed.map(|executed| (executed.unit, executed.line))
}

impl Prover<'_, '_, '_, '_> {
    pub(super) fn wrong_lowering(&mut self, samples: &Samples) -> Option<Lowering> {
        let call = &self.trials[0].call;
        if samples.names.is_empty() || !samples.are_telling() || self.walk.trace.steps.len() > MOST_STEPS {
            return None;
        }
        let traced = samples.all.iter().take(MOST_TRACED);
        let runs = traced
            .map(|sample| SampleRun::new(self.walk.rerun.record(&sample.call, MOST_STEPS), sample.fails))
            .collect_vec();
        let layouts = layouts(samples, self.explanation.execution().lanes(call.invocation.vector_bits));
        let outputs = outputs(&runs, &layouts);
        let (last, insertion, others) = self.first_cure(samples, &runs, &outputs, &missing(&layouts, &outputs))?;
        let places = self.lines_that_reach(&runs[0], &outputs, last, insertion.registers());

        let steps = places.iter().map(|&place| runs[0].steps_of(place)[0]).collect_vec();
        let source = samples.names.get(&insertion.layout.site)?.clone();
        // The last line of a long stretch, or a line after a loop, is seldom a part of what went wrong.
        let is_compact = steps.len() <= MOST_LINES && !self.has_loop_before_last(&runs, &steps);
        // A load may write the register of a phi, but the choice among the phi's values is made elsewhere.
        let is_loaded_phi = source.contains(" = phi ") && !runs[0].trace.touched(*steps.last()?, false).at.is_empty();
        (is_compact && !is_loaded_phi && !steps.iter().any(|&step| self.reads_stored_buffer(step)))
            .then_some(Lowering { steps, source, others })
    }

    /// Whether one of `steps` is in a loop that has ended by the last of them.
    fn has_loop_before_last(&self, runs: &[SampleRun], steps: &[usize]) -> bool {
        let (all, last) = (&self.walk.trace.steps, steps[steps.len() - 1]);
        let repeats = |run: &SampleRun| {
            let count = |step: usize| run.steps_of(all[step].place()).len();
            steps.iter().any(|&step| count(step) > count(last).max(1))
        };
        // The samples may all be so short that the loop runs once.
        let closes_loop = |branch: usize| {
            let is_inside = |start: usize| {
                steps.iter().any(|&step| step < branch && (start..all[branch].line).contains(&all[step].line))
            };
            self.earlier_label(branch).is_some_and(is_inside)
        };
        runs.iter().any(repeats) || (steps[0]..last).any(closes_loop)
    }

    /// A repair of one of its lines if there is one, and otherwise all of them.
    pub(super) fn fault_in(&self, samples: &Samples, lowering: &Lowering) -> Option<Proven> {
        // An edit of a select or a branch may only make up for a condition with the wrong sense.
        let trace = self.walk.trace;
        let mut masks = trace.changes().into_iter().filter(|it| trace.registers[it.1].class == RegisterClass::Mask);
        let condition = masks.find(|(step, _)| lowering.steps.contains(step));
        let is_sure =
            |it: &Proven| it.proof.kind != ProofKind::WrongLine || condition.is_none_or(|(step, _)| it.step <= step);
        self.repair_among(samples, &lowering.steps).filter(is_sure).or_else(|| self.proven_lowering(lowering))
    }

    fn proven_lowering(&self, Lowering { steps, source, others }: &Lowering) -> Option<Proven> {
        let (&last, earlier) = steps.split_last()?;
        let (cured, count) = (comes_out_right(*others), steps.len());
        if earlier.is_empty() {
            let deed = Deed::Words(format!("gives a wrong value for {source}"));
            let reason = format!("its inputs are right, and with its result put right {cured}");
            return Some(Proven::new(last, deed, ProofKind::WrongResult, reason));
        }
        let deed = format!("is the last of {count} instructions that together give a wrong value for {source}");
        let reason = format!(
            "their inputs are right, and with their result put right {cured}; which of the {count} is wrong is not known"
        );
        let mut proven = Proven::new(last, Deed::Words(deed), ProofKind::WrongLowering, reason);
        proven.proof.together_with = earlier.iter().filter_map(|&step| self.line_of(step).cloned()).collect();
        Some(proven)
    }

    /// What such a load gives depends on the stores before it, which may be wrong or out of order.
    fn reads_stored_buffer(&self, step: usize) -> bool {
        let (trace, buffers) = (self.walk.trace, &self.trials[0].call.invocation.buffers);
        let is_in_buffer = |at: &u64| {
            trace.starts.iter().zip(buffers).any(|(&start, it)| (start..start + it.bytes.len() as u64).contains(at))
        };
        let runs = (step..trace.steps.len()).filter(|&other| trace.steps[other].place() == trace.steps[step].place());
        runs.into_iter().any(|step| {
            let mut read = trace.touched(step, false);
            read.at.retain(is_in_buffer);
            trace.producer(&read, step).is_some()
        })
    }

    /// The line that gives the first of `layouts` a wrong value, with the number of other samples that the right one cures.
    fn first_cure<'a>(
        &mut self,
        samples: &Samples,
        runs: &[SampleRun],
        outputs: &[Output],
        layouts: &[&'a Layout],
    ) -> Option<(LinePlace, Insertion<'a>, usize)> {
        // Flags that an instruction sets beside its result may be read long after, by mistake.
        let is_by_product = |output: &Output| {
            output.class == RegisterClass::Mask
                && outputs.iter().any(|other| other.place == output.place && other.register < output.register)
        };
        let outputs = outputs.iter().filter(|output| !is_by_product(output)).collect_vec();
        let (mut tries, mut failed) = (0..MOST_TRIES, FxHashSet::default());
        for of_site in layouts.chunk_by(|one, next| one.site == next.site) {
            for (output, layout) in outputs.iter().rev().cartesian_product(of_site) {
                for insertion in insertions(runs, output, layout) {
                    let Some(changes) = insertion.changes(&runs[0], output) else { continue };
                    if failed.contains(&(output.place, changes.clone())) {
                        continue;
                    }
                    tries.next()?;
                    if !self.passes_with(samples, 0, output.place, &insertion) {
                        failed.insert((output.place, changes));
                    } else if insertion.is_plausible(runs, output.place)
                        && let Some(others) = self.cures_with(samples, output.place, &insertion)
                    {
                        let wrong = insertion.replaced(runs, output.place);
                        let origin = self.origin(samples, runs, &outputs, of_site, &wrong);
                        return origin.or(Some((output.place, insertion, others)));
                    }
                }
            }
        }
        None
    }

    /// The first line that gives the `wrong` lanes in one of `layouts`, and after which the right ones cure the samples.
    /// Later lines only pass those lanes on.
    fn origin<'a>(
        &mut self,
        samples: &Samples,
        runs: &[SampleRun],
        outputs: &[&Output],
        layouts: &[&'a Layout],
        wrong: &[Vec<FoundLane>],
    ) -> Option<(LinePlace, Insertion<'a>, usize)> {
        // Lanes that never change may be in an earlier constant by chance.
        (runs.len() == 1 || !wrong.iter().all_equal()).then_some(())?;
        let candidates = outputs.iter().cartesian_product(layouts).flat_map(|(output, layout)| {
            insertions(runs, output, layout).into_iter().map(|insertion| (output.place, insertion))
        });
        let mut alike = candidates.filter(|(place, insertion)| {
            insertion.replaced(&runs[..1], *place)[0] == wrong[0] && insertion.replaced(runs, *place) == wrong
        });
        alike.find_map(|(place, insertion)| {
            self.cures_with(samples, place, &insertion).map(|others| (place, insertion, others))
        })
    }

    fn cures_with(&mut self, samples: &Samples, place: LinePlace, insertion: &Insertion) -> Option<usize> {
        samples.cured_by(|sample| self.passes_with(samples, sample, place, insertion))
    }

    fn passes_with(&mut self, samples: &Samples, sample: usize, place: LinePlace, insertion: &Insertion) -> bool {
        let (call, mut execution) = (&samples.all[sample].call, 0);
        let steps = if sample == 0 { 2 * MOST_STEPS } else { call.steps as usize };
        self.walk.rerun.passes(call, steps, |_, moment| {
            if line_before(moment) == Some(place) {
                each_register(moment, |register, _, bytes| insertion.put_in(register, bytes, sample, execution));
                execution += 1;
            }
        })
    }

    /// The lines whose results change what `last` leaves in `registers`, while all right values stay as they are. They
    /// are in the order in which they first run, but `last` is at the end.
    fn lines_that_reach(
        &mut self,
        run: &SampleRun,
        outputs: &[Output],
        last: LinePlace,
        registers: Range<usize>,
    ) -> Vec<LinePlace> {
        let (trace, end) = (&run.trace, run.steps_of(last).last().map_or(0, |step| step + 1));
        let by_line = outputs.iter().filter(|output| !output.right.is_empty()).into_group_map_by(|output| output.place);
        let mut results = |change: Option<(&Output, Perturbation)>| {
            let (mut results, mut counts) = (Vec::new(), FxHashMap::<_, usize>::default());
            _ = self.walk.rerun.edited(&self.trials[0].call.invocation, end, |_, moment| {
                let Some(place) = line_before(moment) else { return };
                if let Some((output, perturbation)) = change.filter(|(output, _)| output.place == place) {
                    edit_register(moment, output.register, |bytes| {
                        for (byte, at) in bytes.iter_mut().zip(0..) {
                            *byte = perturbation.change(*byte, Storage::Register(output.register), at);
                        }
                    });
                }
                for output in by_line.get(&place).into_iter().flatten() {
                    let execution = counts.entry((place, output.register)).or_default();
                    edit_register(moment, output.register, |bytes| {
                        output
                            .right
                            .iter()
                            .for_each(|(it, part)| put(bytes, it.part(0, *execution, output.size, *part)));
                    });
                    *execution += 1;
                }
                if place == last {
                    each_register(moment, |index, _, bytes| {
                        results.extend(registers.contains(&index).then(|| bytes.to_vec()))
                    });
                }
            });
            results
        };
        let usual = results(None);
        let mut places = vec![last];
        for output in outputs.iter().rev().filter(|output| run.steps_of(output.place)[0] < end) {
            // No change can come between an instruction and another of its packet that reads the new value.
            let first = trace.steps[run.steps_of(output.place)[0]].first;
            let mut mates = places.iter().map(|&place| &trace.steps[run.steps_of(place)[0]]);
            let name = trace.registers[output.register].to_string();
            let is_forwarded = output.right.is_empty() && mates.any(|mate| mate.first == first && mate.names(&name));
            let mut differs =
                |perturbation| results(Some((output, perturbation))).iter().zip(&usual).any(|(a, b)| a != b);
            if !places.contains(&output.place) && (is_forwarded || PERTURBATIONS.into_iter().any(&mut differs)) {
                places.push(output.place);
            }
        }
        places.reverse();
        places
    }
}

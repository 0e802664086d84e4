//! Proves that an instruction makes a wrong result from right inputs.
//!
//! The lines of the bad run are taken in order. Each is given, in turn, the results of each line of the good run that
//! runs as often. The first line that can be repaired in this way is at fault, if its inputs are right. If they are not
//! known to be, the fault is somewhere in the code that leads up to it, and nothing is proven.

use itertools::Itertools;

use super::{Deed, ProofKind, Proven, Prover, REGISTER, Trial, right::MOST_COPIES};
use crate::{
    judge::first_difference,
    machine::assembly::split_mnemonic,
    report::explain::{
        decision::Branches,
        good_run::{ValueVerdict, is_distinctive},
        inputs::{Dependency, inputs, narrow},
        trace::{Cells, Storage, Trace, each_register},
        walk::{Action, Link},
    },
    target::watch::{Moment, RegisterClass},
};

/// The most repairs that are tried, and the most instructions that they may run together.
const MOST_REPAIRS: usize = 8000;
const MOST_STEPS: usize = 30_000_000;
/// How many executions of a line are searched for the one that matters.
const MOST_EXECUTIONS: usize = 40;

/// What one line leaves in some of the registers that it writes.
#[derive(Clone)]
struct Output {
    steps: Vec<usize>,
    parts: Vec<Cells>,
    is_mask: bool,
    mnemonic: String,
    /// For each trial and each step, the bytes of all parts.
    values: Vec<Vec<Vec<u8>>>,
}

impl Output {
    fn read(traces: &[&Trace], steps: &[usize], parts: Vec<Cells>) -> Self {
        let after = |trace: &Trace, step: usize| parts.iter().filter_map(|part| trace.read(part, step + 1)).concat();
        Self {
            steps: steps.to_vec(),
            is_mask: traces[0].class(&parts[0]) == Some(RegisterClass::Mask),
            mnemonic: split_mnemonic(&traces[0].steps[steps[0]].text).0.to_owned(),
            values: traces.iter().map(|trace| steps.iter().map(|&step| after(trace, step)).collect()).collect(),
            parts,
        }
    }

    /// For each line: each register that it changes, the part of it that changes, and all such registers together.
    fn all_in(traces: &[&Trace]) -> Vec<Self> {
        let mut outputs = Vec::new();
        let changes = traces.iter().flat_map(|trace| trace.values.iter().enumerate());
        let changes = changes.flat_map(|(register, history)| history[1..].iter().map(move |it| (it.0 - 1, register)));
        let changed = changes.into_group_map();
        for steps in traces[0].runs_of_lines() {
            let registers = steps.iter().filter_map(|step| changed.get(step)).flatten().copied().sorted().dedup();
            let registers = registers.collect_vec();
            for &register in &registers {
                let whole = traces[0].whole(register);
                let part = changed_part(traces, &steps, register).filter(|part| part.at.len() < whole.at.len());
                outputs.extend([whole].into_iter().chain(part).map(|cells| Self::read(traces, &steps, vec![cells])));
            }
            let data = registers.iter().filter(|&&it| traces[0].registers[it].class != RegisterClass::Mask);
            let data = data.map(|&register| traces[0].whole(register)).collect_vec();
            outputs.extend((data.len() > 1).then(|| Self::read(traces, &steps, data)));
        }
        outputs
    }

    fn size(&self) -> usize {
        self.values[0][0].len()
    }

    /// Whether these values are unlikely to be in two runs by chance.
    fn is_telling(&self) -> bool {
        !self.values.iter().all_equal() || is_distinctive(&self.values[0].concat())
    }

    /// If one of the line's steps has just run at `time`, puts its entry of `values` in the place of its result.
    /// `is_replaced` chooses among the executions and bytes.
    fn replace(
        &self,
        values: &[Vec<u8>],
        time: usize,
        moment: &mut Moment,
        is_replaced: impl Fn(usize, (Storage, u64)) -> bool,
    ) {
        let Some(position) = time.checked_sub(1).and_then(|step| self.steps.binary_search(&step).ok()) else { return };
        each_register(moment, |index, _, bytes| {
            if self.parts.iter().any(|part| part.place == Storage::Register(index)) {
                for ((place, at), &byte) in self.bytes().zip(&values[position]) {
                    if place == Storage::Register(index) && is_replaced(position, (place, at)) {
                        bytes[at as usize] = byte;
                    }
                }
            }
        });
    }

    /// The place and the offset of each byte of a value.
    fn bytes(&self) -> impl Iterator<Item = (Storage, u64)> {
        self.parts.iter().flat_map(|part| part.at.iter().map(|&at| (part.place, at)))
    }
}

/// The smallest aligned block of a register, of a word or more, that has all the bytes which `steps` change.
fn changed_part(traces: &[&Trace], steps: &[usize], register: usize) -> Option<Cells> {
    let changed = traces.iter().cartesian_product(steps).flat_map(|(trace, &step)| {
        trace.value(register, step).iter().zip(trace.value(register, step + 1)).positions(|(old, new)| old != new)
    });
    let (low, high) = changed.minmax().into_option()?;
    let size = ((low ^ high) + 1).next_power_of_two().max(4);
    let start = (low / size * size) as u64;
    Some(Cells { place: Storage::Register(register), at: (start..start + size as u64).collect() })
}

impl Prover<'_, '_, '_, '_> {
    pub(super) fn wrong_result(&mut self) -> Option<Proven> {
        let (step, cells) = self.first_repair()?;
        let inputs = inputs(self.walk.trace, self.walk.rerun, step, &cells, None);
        let is_kept = |input: &Dependency| input.is_copied && input.cells.place == cells.place;
        // What a load gives depends on the stores before it, which may be missing or out of order.
        let is_proven = !self.has_like_in_good_build(step)
            && !inputs.iter().any(is_kept)
            && inputs.iter().all(|input| input.class.is_some())
            && self.walk.trace.steps[step].accesses.is_empty()
            && self.has_right_inputs(step, &cells)
            && !self.may_be_on_wrong_path();
        let reason = "its inputs are right, and with its result put right the call comes out right";
        let link = Link { step, cells, action: Action::Computes, is_masked: false };
        is_proven.then(|| Proven::new(step, Deed::Link(link), ProofKind::WrongResult, reason))
    }

    /// The first step of the bad run whose result is not known to be right and cures the call if it is replaced, with the
    /// bytes that need that.
    fn first_repair(&mut self) -> Option<(usize, Cells)> {
        let bads = self.trials.iter().map(|trial| &trial.bad).collect_vec();
        let goods = self.trials.iter().filter_map(|trial| trial.good.as_ref()).collect_vec();
        // Many changes give a plain outcome by luck. Then only the outcome itself is put in.
        let theirs = if goods.is_empty() || !self.has_telling_outcome() { Vec::new() } else { Output::all_in(&goods) };
        let mut tries = 0..MOST_REPAIRS.min(MOST_STEPS / bads[0].steps.len().max(1));
        for own in Output::all_in(&bads) {
            let fitting = theirs.iter().filter(|other| {
                (other.steps.len(), other.size(), other.is_mask) == (own.steps.len(), own.size(), own.is_mask)
            });
            let means_something = |other: &Output| other.is_telling() || other.mnemonic == own.mnemonic;
            if fitting.clone().any(|other| other.values == own.values && means_something(other)) {
                continue;
            }
            let expected = self.expected_in(&own);
            let is_meaningful = |other: &&Output| means_something(other) || (own.is_telling() && self.trials.len() > 1);
            let candidates =
                fitting.filter(is_meaningful).chain(&expected).filter(|other| other.values[0] != own.values[0]);
            for other in candidates.unique_by(|other| &other.values).collect_vec() {
                tries.next()?;
                if self.cures_with(&own, other, |_, _| true) {
                    let (position, cells) = self.needed_bytes(&own, other)?;
                    let is_of_outcome = expected.as_ref().is_some_and(|expected| expected.values == other.values);
                    if self.is_innocent(own.steps[position], &cells)
                        || !(is_of_outcome || self.has_sound_users(&own, other))
                    {
                        break;
                    }
                    return Some((own.steps[position], cells));
                }
            }
        }
        None
    }

    /// Whether each instruction that the repair reaches only copies, or has its like in the good build. Otherwise the
    /// repair may merely make up for a fault in one of those.
    fn has_sound_users(&mut self, own: &Output, better: &Output) -> bool {
        let trace = self.walk.trace;
        let (mut reached, mut before) = (Vec::new(), Vec::<Vec<u8>>::new());
        _ = self.walk.rerun.edited(&self.trials[0].call.invocation, trace.steps.len(), |time, moment| {
            own.replace(&better.values[0], time, moment, |_, _| true);
            each_register(moment, |index, _, bytes| match before.get_mut(index) {
                Some(old) => {
                    let is_written = old != bytes || trace.value(index, time - 1) != trace.value(index, time);
                    if is_written && bytes != trace.value(index, time) {
                        reached.push((time - 1, index));
                    }
                    old.copy_from_slice(bytes);
                }
                None => before.push(bytes.to_vec()),
            });
        });
        reached.retain(|(step, _)| own.steps.binary_search(step).is_err());
        reached.into_iter().unique_by(|&(step, _)| trace.steps[step].line).all(|(step, register)| {
            self.has_like_in_good_build(step)
                || inputs(trace, self.walk.rerun, step, &trace.whole(register), None)
                    .iter()
                    .any(|input| input.is_copied)
        })
    }

    /// Whether `step` leaves a value that the good run has too, or only copies a right one from another register. A
    /// constant counts as an operand of the instruction that uses it.
    fn is_innocent(&mut self, step: usize, cells: &Cells) -> bool {
        let inputs = inputs(self.walk.trace, self.walk.rerun, step, cells, None);
        let is_copy =
            inputs.iter().any(|input| input.is_copied && input.class.is_some() && input.cells.place != cells.place);
        let is_constant = inputs.iter().all(|input| input.class == Some(RegisterClass::Mask))
            && REGISTER.find_iter(&self.walk.trace.steps[step].text).count() < 2;
        is_constant
            || self.is_surely_in_good_run(cells, step + 1)
            || (is_copy && self.is_right(cells, step + 1, MOST_COPIES))
    }

    /// The buffer that is wrong, or `None` for the result, and the offsets of its wrong lanes' bytes.
    fn wrong_bytes(&self) -> Option<(Option<usize>, Vec<usize>)> {
        let Trial { call, bad, .. } = &self.trials[0];
        let actual = call.observed(bad.end.as_ref().ok()?);
        let difference = first_difference(call, &actual)?;
        let size = difference.element.bytes();
        Some((difference.buffer, difference.wrong_lanes().flat_map(|lane| lane * size..(lane + 1) * size).collect()))
    }

    /// Whether the right values of the wrong lanes are unlikely to come about by chance.
    fn has_telling_outcome(&self) -> bool {
        let Some((buffer, wrong)) = self.wrong_bytes() else { return false };
        let parts = self.trials.iter().map(|trial| trial.call.expected.part(buffer));
        let values = parts.map(|part| wrong.iter().filter_map(|&at| part.get(at).copied()).collect_vec()).collect_vec();
        !values.iter().all_equal() || is_distinctive(&values[0])
    }

    /// `own` with the expected lanes in the place of those that the call gets wrong, as if it held the start of the result
    /// or the buffer. That is all there is without a good build.
    fn expected_in(&self, own: &Output) -> Option<Output> {
        let (buffer, _) = self.wrong_bytes()?;
        let mut values = own.values.clone();
        for (value, Trial { call, bad, .. }) in values.iter_mut().zip(self.trials) {
            let actual = call.observed(bad.end.as_ref().ok()?);
            let pairs = call.expected.part(buffer).iter().zip(actual.part(buffer));
            for (byte, (&expected, &actual)) in value[0].iter_mut().zip(pairs) {
                *byte = if expected == actual { *byte } else { expected };
            }
        }
        (own.steps.len() == 1 && !own.is_mask).then(|| Output { values, mnemonic: String::new(), ..own.clone() })
    }

    /// Whether the trials come out right with `better` for `own`.
    fn cures_with(
        &mut self,
        own: &Output,
        better: &Output,
        is_replaced: impl Fn(usize, (Storage, u64)) -> bool,
    ) -> bool {
        let (steps, mut keeps_course) = (&self.walk.trace.steps, true);
        let cures = self.cures(|trial, time, moment| {
            let usual = time.checked_sub(1).and_then(|step| steps.get(step)).map(|step| step.line);
            keeps_course &= trial > 0 || moment.executed.map(|executed| executed.line) == usual;
            own.replace(&better.values[trial], time, moment, &is_replaced);
        });
        // A change that sends the code another way may merely lead around the fault.
        cures && keeps_course
    }

    /// The first execution that the repair cannot do without, and the bytes that it needs there.
    fn needed_bytes(&mut self, own: &Output, better: &Output) -> Option<(usize, Cells)> {
        let differing = (0..own.steps.len()).filter(|&position| own.values[0][position] != better.values[0][position]);
        differing.take(MOST_EXECUTIONS).cartesian_product(&own.parts).find_map(|(position, part)| {
            let pairs = own.values[0][position].iter().zip(&better.values[0][position]);
            let wrong = own.bytes().zip(pairs).filter(|((place, _), (old, new))| *place == part.place && old != new);
            let wrong = Cells { place: part.place, at: wrong.map(|((_, at), _)| at).collect() };
            let mut is_needed = |cells: &Cells| {
                !self.cures_with(own, better, |other, (place, at)| {
                    other != position || place != cells.place || !cells.at.contains(&at)
                })
            };
            is_needed(&wrong).then(|| (position, narrow(&wrong, &mut is_needed)))
        })
    }

    /// Whether the call also comes out right if some branch goes the other way, whose condition may be wrong. Code that
    /// should never have run is not at fault for what it computes.
    fn may_be_on_wrong_path(&mut self) -> bool {
        let Some(Link { step, cells, .. }) = self.walk.wrong_branch(Branches::All) else { return false };
        let trace = self.walk.trace;
        let Some(producer) = trace.producer(&cells, trace.steps[step].first) else { return false };
        self.walk.good_run.is_none_or(|good_run| good_run.verdict(producer, &cells) != ValueVerdict::Right)
    }
}

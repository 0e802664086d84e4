//! Finds the input of one lane of a wave. One buffer holds the input of every lane, and nothing records which words
//! belong to which.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{
    rerun::{Change, PERTURBATIONS, Rerun},
    trace::{Cells, Storage, Trace},
};
use crate::{
    finding::ShownArgument,
    machine::{Element, Expectation, Outcome},
    program::{emit::WAVE_INPUT, kernel::wave::UNIFORM_BYTES},
    target::Evaluator,
};

/// The positions of the words in the buffer that the result of `lane` depends on in this call.
pub fn words_read(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation, lane: usize) -> BTreeSet<usize> {
    let trace = Trace::record(evaluator, function, call);
    // A standalone source may have the buffer's data itself.
    let copy = evaluator.symbol(WAVE_INPUT).map(|start| start - UNIFORM_BYTES.start as u64);
    let mut rerun = Rerun::new(evaluator, function, call);
    let (Some(start), Ok(usual)) = (copy.or(trace.starts.first().copied()), &trace.end) else { return BTreeSet::new() };
    let buffer = start..start + usual.buffers[0].bytes.len() as u64;
    let read = (0..trace.steps.len()).flat_map(|step| trace.touched(step, false).at).filter(|at| buffer.contains(at));
    let read = read.map(|at| (at - start) as usize / 4).sorted().dedup().collect_vec();
    let result = |outcome: &Outcome| Element::U32.read(&outcome.buffers[0].bytes, lane);
    let mut found = BTreeSet::new();
    let mut waiting = vec![&read[..]];
    while let Some(words) = waiting.pop().filter(|_| !rerun.is_exhausted()) {
        let at = words.iter().flat_map(|&word| (0..4).map(move |byte| start + 4 * word as u64 + byte));
        let cells = [Cells { place: Storage::Memory, at: at.collect() }];
        let outcomes = PERTURBATIONS
            .map(|perturbation| rerun.outcome(Change { time: 0, cells: &cells, perturbation }, 4 * trace.steps.len()));
        let matters = outcomes.iter().flatten().any(|outcome| result(outcome) != result(usual));
        // A changed trip count of any lane can keep the wave from returning. Such words are split further, but not counted.
        if words.len() > 1 && (matters || outcomes.contains(&None)) {
            waiting.extend(words.chunks(words.len().div_ceil(2)));
        } else if matters {
            found.extend(words);
        }
    }
    found
}

/// Shows each of `words` of `buffer` as an argument of its own, such as `in[3]`.
pub fn part_of(buffer: &ShownArgument, words: &BTreeSet<usize>) -> Vec<ShownArgument> {
    let word = |&index: &usize| {
        let value = buffer.lanes.get(index)?.clone();
        Some(ShownArgument { name: format!("{}[{index}]", buffer.name), lanes: vec![value], is_scalar: true })
    };
    words.iter().filter_map(word).collect()
}

//! The input of one lane of a wave. The buffer has that of every lane, and nothing says which words are whose.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::trace::{Cells, Change, NOISES, Rerun, Storage, Trace};
use crate::{
    finding::ShownArgument,
    machine::{Element, Expectation, Outcome},
    program::{emit::WAVE_INPUT, kernel::wave::UNIFORM_BYTES},
    target::Evaluator,
};

/// The words of the buffer on which the result of `lane` depends in this call, by their positions.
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
    let (mut found, mut waiting) = (BTreeSet::new(), vec![&read[..]]);
    while let Some(words) = waiting.pop().filter(|_| !rerun.is_exhausted()) {
        let at = words.iter().flat_map(|&word| (0..4).map(move |byte| start + 4 * word as u64 + byte));
        let cells = [Cells { place: Storage::Memory, at: at.collect() }];
        let outcomes =
            NOISES.map(|noise| rerun.outcome(Change { time: 0, cells: &cells, noise }, 4 * trace.steps.len()));
        let matters = outcomes.iter().flatten().any(|outcome| result(outcome) != result(usual));
        // Any lane's trip count can keep the wave from returning, and that says nothing of this lane.
        if words.len() > 1 && (matters || outcomes.contains(&None)) {
            waiting.extend(words.chunks(words.len().div_ceil(2)));
        } else if matters {
            found.extend(words);
        }
    }
    found
}

/// `words` of an argument that is the whole buffer.
pub fn part_of(buffer: &ShownArgument, words: &BTreeSet<usize>) -> Vec<ShownArgument> {
    let word = |&index: &usize| {
        let value = buffer.lanes.get(index)?.clone();
        Some(ShownArgument { name: format!("{}[{index}]", buffer.name), lanes: vec![value], is_scalar: true })
    };
    words.iter().filter_map(word).collect()
}

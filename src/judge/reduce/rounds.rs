//! The order in which a reduction tries its candidates.
//!
//! Compiling every edit of a large program costs the square of its size, and mostly shows what a coarse step makes
//! irrelevant. So the simplest candidates go first, and a round ends with the first process that has a success. An edit
//! that has lost the failure once waits until no other is left.

use std::cell::Cell;

use itertools::Itertools;

use super::{FailingCase, Reducible, STRAY_HANGS};
use crate::{
    judge::{JudgeError, Tester},
    program::{Fact, Spelling, Style},
};

/// Each step in the reduction of a compiler's hang costs a time limit. After so many that shed less than one part in
/// [`FINE`] of the weight, only coarser ones are tried.
const FINE_STEPS: u32 = 8;
const FINE: usize = 12;

pub(super) struct Reducer<'a, P: Reducible> {
    tester: &'a Tester,
    spelling: &'a Spelling,
    program: P,
    failure: FailingCase,
    /// The edits that lost the failure, alone.
    fruitless: Vec<P::Edit>,
    hangs: Cell<u32>,
    fine_steps: u32,
}

/// Edits that kept the failure, what they made, and how that fails.
struct Success<'e, P: Reducible> {
    edits: &'e [P::Edit],
    program: P,
    failure: FailingCase,
}

impl<'a, P: Reducible> Reducer<'a, P> {
    pub fn new(tester: &'a Tester, spelling: &'a Spelling, program: P, failure: FailingCase) -> Self {
        Self { tester, spelling, program, failure, fruitless: Vec::new(), hangs: Cell::new(0), fine_steps: 0 }
    }

    pub fn finish(mut self) -> Result<FailingCase, JudgeError> {
        while self.hangs.get() < STRAY_HANGS {
            let FailingCase { case, symptom, .. } = &mut self.failure;
            // A source that fails on the standard buffer needs no data of its own, which is worth keeping.
            if let Some(call) = symptom.call.filter(|&call| case.trials[call].input.style == Style::Standard) {
                (case.trials, symptom.call) = (vec![case.trials[call].clone()], Some(0));
            }
            let edits = self.program.edits(self.spelling);
            let successes = self.successes(edits.chunks(1))?;
            // Edits that work alone mostly work together: try the best two, the best four, and so on.
            let proven = successes.iter().flat_map(|success| success.edits).cloned().collect_vec();
            let counts = std::iter::successors(Some(proven.len()), |count| Some(count.next_power_of_two() / 2));
            let combined = self.successes(counts.take_while(|&count| count > 1).map(|count| &proven[..count]))?;
            let best = successes.into_iter().chain(combined).min_by_key(|success| success.program.weight());
            let Some(Success { program, failure, .. }) = best else { break };
            self.fine_steps += u32::from(failure.symptom.hangs_compiler() && program.weight() >= self.coarse_limit());
            (self.program, self.failure) = (program, failure);
        }
        Ok(self.failure)
    }

    /// A coarse step ends below this weight.
    fn coarse_limit(&self) -> usize {
        self.program.weight() * (FINE - 1) / FINE
    }

    /// The simpler programs that `options` give, in the order in which to try them.
    fn candidates<'e>(&self, options: impl Iterator<Item = &'e [P::Edit]>) -> Vec<(&'e [P::Edit], P)> {
        let traits = self.failure.case.program.traits();
        let limit = if self.fine_steps < FINE_STEPS { self.program.weight() } else { self.coarse_limit() };
        let is_simpler = |edited: &P| {
            let new = edited.program().traits();
            // Outside a loop, the same operations make other facts.
            let lost_loop = traits.has(Fact::Loop) && !new.has(Fact::Loop);
            lost_loop || new.facts.iter().all(|(fact, _)| traits.has(*fact))
        };
        let edited = |edits| self.program.edited(self.spelling, edits).filter(|it| it.weight() < limit);
        let mut candidates = options.filter_map(|edits| Some((edits, edited(edits).filter(is_simpler)?))).collect_vec();
        candidates.sort_by_cached_key(|(_, program)| program.weight());
        candidates.dedup_by(|a, b| a.1 == b.1);
        candidates.sort_by_cached_key(|(edits, _)| matches!(edits, [edit] if self.fruitless.contains(edit)));
        candidates
    }

    /// Those of the first process in which any candidate still fails.
    fn successes<'e>(
        &mut self,
        options: impl Iterator<Item = &'e [P::Edit]>,
    ) -> Result<Vec<Success<'e, P>>, JudgeError> {
        let mut candidates = self.candidates(options).into_iter().peekable();
        while candidates.peek().is_some() && self.hangs.get() < STRAY_HANGS {
            let (mut tried, mut cases) = (Vec::new(), Vec::new());
            while let Some((edits, program)) =
                candidates.next_if(|(_, next)| tried.len() < next.tried_at_once(self.spelling))
            {
                if let Some(case) = self.failure.case.with_program(program.program()) {
                    tried.push((edits, program));
                    cases.push(case);
                }
            }
            let recurrences = self.failure.recurrences(self.tester, self.spelling, cases, Some(&self.hangs))?;
            let mut successes = Vec::new();
            for ((edits, program), recurrence) in tried.into_iter().zip(recurrences) {
                match (recurrence, edits) {
                    (Some(failure), _) => successes.push(Success { edits, program, failure }),
                    // What comes after a failure of the compiler itself has not been compiled.
                    (None, [edit]) if successes.is_empty() || self.failure.symptom.call.is_some() => {
                        self.fruitless.push(edit.clone())
                    }
                    _ => {}
                }
            }
            if !successes.is_empty() {
                return Ok(successes);
            }
        }
        Ok(Vec::new())
    }
}

//! The order in which a reduction tries its candidates.
//!
//! Compiling every edit of a large program costs the square of its size, and one coarse step makes most of the results
//! irrelevant. So the simplest candidates go first, and a round ends with the first compiler process in which a
//! candidate still fails. An edit that once made the failure vanish is tried again only after all the others.

use std::cell::Cell;

use itertools::Itertools;

use super::{FailingCase, Reducible, STRAY_HANGS, failure::Search};
use crate::{
    judge::{JudgeError, Tester},
    program::{Fact, Spelling, Style},
};

/// Each step in the reduction of a compiler's hang costs a whole time limit. After this many fine steps, only coarse
/// ones are tried.
const FINE_STEPS: u32 = 8;
/// A step is fine if it removes no more than one part in this many of the weight.
const FINE: usize = 12;

/// A reduction that is under way, with the simplest failing program so far.
pub(super) struct Reducer<'a, P: Reducible> {
    tester: &'a Tester,
    spelling: &'a Spelling,
    program: P,
    failure: FailingCase,
    /// The edits that made the failure vanish when they were applied alone.
    fruitless: Vec<P::Edit>,
    /// How many candidates have hung the compiler by another bug.
    hangs: Cell<u32>,
    fine_steps: u32,
}

/// A candidate that still fails, with the edits that made it.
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
            // A case that fails on the standard buffer needs no data in its reproducer. To keep it so, only that input
            // is used.
            if let Some(call) = symptom.call.filter(|&call| case.trials[call].input.style == Style::Standard) {
                case.trials = vec![case.trials[call].clone()];
                symptom.call = Some(0);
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
            self.program = program;
            self.failure = failure;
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
        let edited = |edits| self.program.edited(self.spelling, edits).filter(|edited| edited.weight() < limit);
        let mut candidates = options.filter_map(|edits| Some((edits, edited(edits).filter(is_simpler)?))).collect_vec();
        candidates.sort_by_cached_key(|(_, program)| program.weight());
        candidates.dedup_by(|a, b| a.1 == b.1);
        candidates.sort_by_cached_key(|(edits, _)| matches!(edits, [edit] if self.fruitless.contains(edit)));
        candidates
    }

    /// Tries the candidates, one compiler process at a time. Returns those that still fail in the first process that
    /// has any.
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
            let variants = self.failure.same_failure_in(
                self.tester,
                self.spelling,
                cases,
                Search::UntilFirst { stray_hangs: &self.hangs },
            )?;
            let mut successes = Vec::new();
            for ((edits, program), variant) in tried.into_iter().zip(variants) {
                match (variant, edits) {
                    (Some(failure), _) => successes.push(Success { edits, program, failure }),
                    // The candidates after a crash or hang of the compiler were not compiled, so their edits are not
                    // fruitless.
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

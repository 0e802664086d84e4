//! Looks for inputs that get to the vector code which no other input has reached.
//!
//! The search runs on the optimised IR. That has the tests which choose between a loop's vectorised, unrolled and plain
//! forms, as the source has not. It only proposes inputs: each is then screened and judged like any other.

use super::{
    input::Halt,
    schedule::{Schedule, ending_of},
    screen::InputScreen,
};
use crate::{
    check::{
        builds::optimised::BlockPlace,
        inputs::{
            MadeUpInput,
            steering::{
                Ending,
                climb::{Climb, Probe},
                route::BlockGraph,
            },
        },
    },
    judge::JudgeError,
};

/// So many climbs are made for each block, each by another route.
const CLIMBS: u64 = 6;
/// A probe gets so many steps, and a few times those of the best one.
const PROBE_STEPS: u64 = 10_000;
/// The source may take so many steps for each of the optimised IR.
const SOURCE_SLOWDOWN: u64 = 30;
/// An input that the source does not allow is tried with so many other sets of data.
const OTHER_DATA: usize = 3;

impl Schedule<'_, '_, '_, '_, '_> {
    /// Aims at the code in vector loops that has not run, for at most so many steps.
    pub(super) fn aim(&mut self, steps: u64) -> Result<(), JudgeError> {
        let (linker, screen) = (self.judge.builds.linker, &self.judge.screen);
        let optimised = linker.optimised()?;
        let ir = screen.ir.optimised(linker.root, optimised.module.clone())?;
        let mut guide = InputScreen::new(&ir, screen.dialect, screen.layout);
        guide.records_path = true;
        let graph = BlockGraph::of(&optimised.module, self.judge.subject.function);
        // What is left of the steps goes to the branches inside the loops that have run.
        for (round, is_reached) in (0..CLIMBS).map(|round| (round, false)).chain([(0, true)]) {
            let mut tried = Vec::new();
            for line in self.judge.coverage.unrun_lines_of_loops(is_reached) {
                let Some(&goal) = optimised.blocks.get(&line).filter(|goal| !tried.contains(*goal)) else { continue };
                if !self.judge.coverage.unrun_lines_of_loops(is_reached).contains(&line)
                    || guide.steps > steps
                    || self.is_done()
                {
                    continue;
                }
                tried.push(goal);
                if let Some(found) = self.climb((&mut guide, steps), &graph, goal, round)? {
                    self.try_found(found, line)?;
                }
            }
        }
        Ok(())
    }

    /// An input on which the optimised IR goes through `goal` and returns.
    fn climb(
        &mut self,
        (guide, last_step): (&mut InputScreen, u64),
        graph: &BlockGraph,
        goal: BlockPlace,
        round: u64,
    ) -> Result<Option<Probe>, JudgeError> {
        let (way_in, way_out, mut climb) = (graph.route_to(goal, round), graph.route_out_of(goal), Climb::default());
        while let Some(recipe) = climb.next(&mut self.steering).filter(|_| guide.steps <= last_step) {
            let mut input = MadeUpInput::new(self.plan, recipe, self.judge.subject.relaxation.is_finite);
            let known = climb.best.as_ref().filter(|best| best.ending != Ending::RanAway).map_or(0, |best| best.steps);
            let steps = (PROBE_STEPS << (round / 2)) * self.plan.threads() + 3 * known;
            let ending =
                match guide.probe(self.judge.builds, (&self.judge.subject.callee, self.plan), &mut input, steps) {
                    Err(Halt::Failed(error)) => return Err(error),
                    ended => ending_of(&ended.map(|()| true)),
                };
            let gap = graph.gap(&way_in, &mut guide.interpreter);
            let has_arrived = gap.way == 0;
            let gap = if has_arrived { graph.gap(&way_out, &mut guide.interpreter) } else { gap };
            let probe = Probe { recipe: input.recipe(), ending, steps: guide.latest.steps, has_arrived, gap };
            if has_arrived && matches!(ending, Ending::Valid { .. }) {
                return Ok(Some(probe));
            }
            climb.learn(probe);
        }
        Ok(None)
    }

    /// Tries an input, and others like it, until one has run `line`.
    fn try_found(&mut self, found: Probe, line: usize) -> Result<(), JudgeError> {
        let mut recipe = found.recipe.clone();
        for _ in 0..=OTHER_DATA {
            self.try_recipe(recipe, |usual| usual.max(SOURCE_SLOWDOWN * found.steps))?;
            if self.judge.coverage.ran.contains(&line) {
                break;
            }
            recipe = self.steering.with_other_data(&found.recipe);
        }
        Ok(())
    }
}

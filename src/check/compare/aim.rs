//! Looks for inputs that get to the vector code which no other input has reached.
//!
//! The search runs on the optimised IR. That has the tests which choose between a loop's vectorised, unrolled and plain
//! forms, as the source has not. It only proposes inputs: each is then screened and judged like any other.

use itertools::Itertools;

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
/// The steps for aiming last for at least so many climbs, and so many probes.
const FEWEST_CLIMBS: u64 = 4;
const FEWEST_PROBES: u64 = 16;
/// A probe gets at least so many steps for each thread.
const PROBE_STEPS: u64 = 8000;
/// The source may take so many steps for each of the optimised IR.
const SOURCE_SLOWDOWN: u64 = 30;
/// An input that does not run the line is tried with so many other sets of data.
const OTHER_DATA: usize = 2;
/// The back end may split a loop further, as a software pipeline does. Up to so many turns are tried to get through that.
const MOST_TURNS: u64 = 64;
/// A loop that has never come round is aimed at with so many turns.
const ROUND_TURNS: u64 = 4;
/// A line whose block has no name is aimed at through a block that is at most so many lines before it.
const NEARBY_LINES: usize = 400;

/// Runs the optimised IR.
struct Guide<'g> {
    screen: InputScreen<'g>,
    graph: BlockGraph<'g>,
    most_steps: u64,
}

/// A block to go through, so many times in a row.
#[derive(Clone, Copy)]
struct Goal {
    place: BlockPlace,
    turns: u64,
    /// Chooses the route.
    round: u64,
}

impl Schedule<'_, '_, '_, '_, '_> {
    /// Aims at the code in vector loops that has not run, for at most so many steps.
    pub(super) fn aim(&mut self, most_steps: u64) -> Result<(), JudgeError> {
        let (optimised, ir) = (self.judge.builds.linker.optimised()?, self.judge.optimised_ir()?);
        let mut screen = InputScreen::new(&ir, self.judge.screen.dialect, self.judge.screen.layout);
        screen.records_path = true;
        let mut guide =
            Guide { screen, graph: BlockGraph::of(&optimised.module, self.judge.subject.function), most_steps };
        let block_of = |line: usize| (0..=line).rev().take(NEARBY_LINES).find_map(|line| optimised.blocks.get(&line));
        // What is left of the steps goes to the branches inside the loops that have run.
        for (round, is_reached) in (0..CLIMBS).map(|round| (round, false)).chain([(0, true)]) {
            let lines = self.judge.coverage.unrun_lines_of_loops(is_reached).into_iter();
            for (&place, line) in
                lines.filter_map(|line| Some((block_of(line)?, line))).sorted().dedup_by(|a, b| a.0 == b.0)
            {
                let mut goal = Goal { place, turns: 1, round };
                while !self.is_done()
                    && goal.turns <= MOST_TURNS
                    && self.judge.coverage.unrun_lines_of_loops(is_reached).contains(&line)
                    && let Some(found) = self.climb(&mut guide, goal)?
                {
                    self.try_found(&found, line)?;
                    goal.turns = found.turns.map_or(u64::MAX, |turns| 2 * turns + 1);
                }
            }
        }
        for line in self.judge.coverage.lines_of_short_loops() {
            if let Some(&place) = block_of(line).filter(|_| !self.is_done())
                && let Some(found) = self.climb(&mut guide, Goal { place, turns: ROUND_TURNS, round: 0 })?
            {
                self.try_found(&found, line)?;
            }
        }
        Ok(())
    }

    /// An input on which the optimised IR meets a goal and returns.
    fn climb(&mut self, guide: &mut Guide, goal: Goal) -> Result<Option<Probe>, JudgeError> {
        let Guide { screen, graph, most_steps } = guide;
        let (way_in, way_out) = (graph.route_to(goal.place, goal.round), graph.route_out_of(goal.place));
        let (subject, mut climb) = (self.judge.subject, Climb::default());
        let last_step = (screen.steps + *most_steps / FEWEST_CLIMBS).min(*most_steps);
        while let Some(recipe) = climb.next(&mut self.steering).filter(|_| screen.steps <= last_step) {
            let mut input = MadeUpInput::new(self.plan, recipe, subject.relaxation.is_finite);
            let steps = climb.steps(PROBE_STEPS * self.plan.threads()).min(*most_steps / FEWEST_PROBES);
            let ending = match screen.probe(self.judge.builds, (&subject.callee, self.plan), &mut input, steps) {
                Err(Halt::Failed(error)) => return Err(error),
                ended => ending_of(&ended.map(|()| true)),
            };
            let (mut gap, turns) =
                (graph.gap(&way_in, &mut screen.interpreter), graph.turns(goal.place, &mut screen.interpreter));
            if gap.way == 0 {
                gap.distance = turns.map_or(0, |turns| goal.turns.saturating_sub(turns));
            }
            let has_arrived = (gap.way, gap.distance) == (0, 0);
            let gap = if has_arrived { graph.gap(&way_out, &mut screen.interpreter) } else { gap };
            let probe = Probe { recipe: input.recipe(), ending, steps: screen.latest.steps, has_arrived, turns, gap };
            if has_arrived && matches!(ending, Ending::Valid { .. }) {
                return Ok(Some(probe));
            }
            climb.learn(probe, &self.steering);
        }
        Ok(None)
    }

    /// Tries an input, and others like it, until one has run `line`.
    fn try_found(&mut self, found: &Probe, line: usize) -> Result<(), JudgeError> {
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

//! Keeps some inputs for each vector loop that have run it, and makes more like them.
//!
//! What a loop computes may show only if some other branch of the source goes one way. So the new inputs have other
//! data, and also take the compares through the orders that they have not yet had together with that loop.

use rand::{RngExt, seq::IndexedRandom};

use super::{Orders, Recipe, Steering, Tried};
use crate::check::inputs::typical::{TypicalValues, typical_values};

/// So many inputs are kept for each loop.
const MOST_KEPT: usize = 8;
/// An input of up to so many steps is kept even if there are much shorter ones.
const SHORT_STEPS: u64 = 20_000;

/// How well an input has tested a loop. Each is better than the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum LoopTest {
    /// What the loop computes has not shown in the result.
    #[default]
    Hidden,
    /// The loop has ended before it came round.
    Short,
    Full,
}

#[derive(Default)]
pub(super) struct Focus {
    /// The latest is last.
    kept: Vec<Tried>,
    /// How well those have tested the loop.
    test: LoopTest,
    orders: Orders,
}

impl Steering<'_> {
    /// Takes note that the latest input has run the loop whose head is at `line`.
    pub fn learn_of_loop(&mut self, line: usize, test: LoopTest) {
        let (Some(tried), focus) = (&self.latest, self.foci.entry(line).or_default()) else { return };
        let is_new = tried.adds_to(&mut focus.orders);
        if test > focus.test {
            (focus.test, focus.kept) = (test, Vec::new());
        }
        let fewest = focus.kept.iter().map(|it| it.steps).min().unwrap_or(u64::MAX);
        if test == focus.test && (is_new || focus.kept.len() < MOST_KEPT / 2 || tried.steps < fewest / 2) {
            focus.kept.push(tried.clone());
            focus.kept.retain(|it| it.steps <= SHORT_STEPS.max(4 * fewest.min(tried.steps)));
            focus.kept.drain(..focus.kept.len().saturating_sub(MOST_KEPT));
        }
    }

    /// An input like one that has run the loop whose head is at `line`. `None` if there is none.
    pub fn next_for_loop(&mut self, line: usize) -> Option<Recipe> {
        let focus = self.foci.get(&line)?;
        let Tried { recipe, compares, .. } = focus.kept.choose(&mut self.random)?.clone();
        let (wishes, test) = (super::unseen_orders(&compares, &focus.orders), focus.test);
        let mut recipe = self.with_other_data(&recipe);
        match self.random.random_range(0..6) {
            0 | 1 => _ = self.solve(&mut recipe, wishes),
            2 => self.change(&mut recipe),
            3 | 4 if test == LoopTest::Short => self.lengthen(&mut recipe),
            _ => {}
        }
        Some(recipe)
    }

    /// An input with the counts of another, and with other data.
    pub fn with_other_data(&mut self, recipe: &Recipe) -> Recipe {
        let mut recipe = Recipe { reseed: self.random.random(), ..recipe.clone() };
        // Limits, shifts and scales are data too.
        if self.random.random() {
            let cells = self.plan.cells().filter(|cell| matches!(typical_values(cell), Some(TypicalValues::Within(_))));
            cells.for_each(|cell| _ = recipe.sizes.remove(&cell.name));
            recipe.heeds_names = true;
        }
        recipe
    }

    /// Makes a count some times as large.
    fn lengthen(&mut self, recipe: &mut Recipe) {
        if let Some(count) = self.counts.choose(&mut self.random).and_then(|&name| recipe.sizes.get_mut(name)) {
            *count = count.saturating_mul(self.random.random_range(3..=5)).clamp(1, super::LARGEST_SIZE);
        }
    }
}

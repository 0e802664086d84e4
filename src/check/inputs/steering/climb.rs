//! Changes an input again and again, and keeps each change that brings its run no further from a goal.

use itertools::Itertools;
use rand::{RngExt, seq::IndexedRandom};

use super::{Ending, LARGEST_SIZE, Recipe, Steering, route::Gap};

/// So many inputs are looked at for the best one to start from.
const STARTS: usize = 6;
/// A climb is given up after so many changes that have not come nearer, and [`PATIENCE_FOR_A_SIZE`] more for each size.
const PATIENCE: usize = 40;
const PATIENCE_FOR_A_SIZE: usize = 4;
/// A change that comes no nearer is kept only if its run takes at most so many steps, or no more than before.
const CHEAP_STEPS: u64 = 2000;

/// An input, and how its run went.
#[derive(Clone)]
pub struct Probe {
    pub recipe: Recipe,
    pub ending: Ending,
    pub steps: u64,
    /// Once the run has been at the goal, the gap is to the function's return.
    pub has_arrived: bool,
    pub gap: Gap,
}

impl Probe {
    fn rank(&self) -> (bool, u32, u64) {
        (!self.has_arrived, self.gap.way, self.gap.distance)
    }
}

#[derive(Default)]
pub struct Climb {
    pub best: Option<Probe>,
    probes: usize,
    /// The number of probes since the last that came nearer.
    idle: usize,
    /// The sizes whose change has changed the gap, since the run first got this far.
    relevant: Vec<String>,
    /// The change of a size that has just come nearer. It is made again, twice as large.
    stride: Option<(String, i64)>,
}

impl Climb {
    /// The next input to probe. `None` once the climb is given up.
    pub fn next(&mut self, steering: &mut Steering) -> Option<Recipe> {
        let Some(best) = self.best.as_ref().filter(|_| self.probes >= STARTS) else {
            return Some(steering.start_of_climb(self.probes));
        };
        if self.idle > PATIENCE + PATIENCE_FOR_A_SIZE * best.recipe.sizes.len() {
            return None;
        }
        let mut recipe = best.recipe.clone();
        if let Some((name, stride)) = self.stride.take() {
            shift(&mut recipe, &name, stride.saturating_mul(2));
            return Some(recipe);
        }
        let ways = best.gap.compares.iter().flat_map(|compare| {
            let ([left, right], distance) = (compare.operands, compare.distance as i64);
            let signs = [1, -1].into_iter().filter(move |sign| (right.cmp(&left) as i64) != -sign);
            let moves = signs.map(move |sign| distance.wrapping_mul(sign));
            moves.flat_map(move |by| [(left, left.wrapping_add(by)), (right, right.wrapping_sub(by))])
        });
        let changed = match steering.random.random_range(0..8) {
            0..4 if best.ending == Ending::Misaligned => None,
            0 | 1 if best.gap.compares.iter().any(|it| it.operands.contains(&0)) && steering.random.random() => {
                steering.turn_null(&mut recipe).or_else(|| self.nudge(steering, &mut recipe))
            }
            0 | 1 => steering.solve(&mut recipe, ways.collect()).or_else(|| self.nudge(steering, &mut recipe)),
            2..6 => self.nudge(steering, &mut recipe),
            _ => None,
        };
        if changed.is_none() {
            steering.vary(&mut recipe, best.ending, &[]);
        }
        Some(recipe)
    }

    /// Moves one size up or down, by a usual unit or by what the branch has missed.
    fn nudge(&self, steering: &mut Steering, recipe: &mut Recipe) -> Option<()> {
        let random = &mut steering.random;
        let names = if self.relevant.is_empty() || random.random_ratio(1, 3) {
            recipe.sizes.keys().cloned().collect_vec()
        } else {
            self.relevant.clone()
        };
        let missed = self.best.as_ref()?.gap.distance.min(LARGEST_SIZE as u64) as i64;
        let amount = *[1, 1, 1, 2, 4, 4, 8, 16, 32, 128, missed, missed, 4 * missed].choose(random)?;
        let name = names.choose(random)?;
        shift(recipe, name, if random.random_ratio(3, 5) { amount } else { -amount });
        Some(())
    }

    pub fn learn(&mut self, probe: Probe) {
        self.probes += 1;
        self.idle += 1;
        let Some(best) = &self.best else { return self.best = Some(probe) };
        let pairs = probe.recipe.sizes.iter().zip(best.recipe.sizes.values());
        let changes =
            pairs.filter(|((_, new), old)| new != old).map(|((name, new), old)| (name, new.wrapping_sub(*old)));
        let change = changes.exactly_one().ok().map(|(name, amount)| (name.clone(), amount));
        let is_at_same_branch = (probe.has_arrived, probe.gap.way) == (best.has_arrived, best.gap.way);
        if is_at_same_branch && probe.gap.distance != best.gap.distance {
            self.relevant.extend(change.clone().map(|(name, _)| name));
        }
        if probe.rank() < best.rank() {
            self.idle = 0;
            self.stride = change.filter(|_| is_at_same_branch);
            self.relevant.retain(|_| is_at_same_branch);
            self.best = Some(probe);
        } else if probe.rank() == best.rank() && probe.steps <= best.steps.max(CHEAP_STEPS) {
            self.best = Some(probe);
        }
    }
}

/// Adds to a size. One that is no ordinary count starts again from zero.
fn shift(recipe: &mut Recipe, name: &str, amount: i64) {
    if let Some(size) = recipe.sizes.get_mut(name) {
        let start = if (-LARGEST_SIZE..=LARGEST_SIZE).contains(size) { *size } else { 0 };
        *size = start.saturating_add(amount).clamp(start.min(0), LARGEST_SIZE);
    }
}

impl Steering<'_> {
    /// Makes a pointer null, or null no longer. `None` if the source has compared none with null.
    fn turn_null(&mut self, recipe: &mut Recipe) -> Option<()> {
        let regions = (0..u64::BITS).filter(|region| self.nullable >> region & 1 == 1).collect_vec();
        recipe.nulls ^= 1 << regions.choose(&mut self.random)?;
        Some(())
    }

    /// An input that has been tried. With an odd `number` its sizes are made small, so that it takes few steps.
    fn start_of_climb(&mut self, number: usize) -> Recipe {
        let pool = if self.parents.is_empty() { &self.failures } else { &self.parents }.clone();
        let Some(last) = pool.len().checked_sub(1) else { return self.next_plain() };
        let mut recipe = pool[self.late_position(last)].recipe.clone();
        if number % 2 == 1 {
            (0..2 * recipe.sizes.len()).for_each(|_| self.shorten(&mut recipe));
            self.heed_names(&mut recipe);
        }
        recipe
    }
}

//! Changes an input again and again, and keeps each change that brings its run no further from a goal.
//!
//! Of two inputs that come equally near, the one with the more modest counts is kept. That keeps runs short, and leaves
//! no count at zero, where it would hide the effect of the others.

use itertools::Itertools;
use rand::{RngExt, seq::IndexedRandom};

use super::{Ending, LARGEST_SIZE, Recipe, Steering, route::Gap};

/// So many inputs are looked at for the best one to start from.
const STARTS: usize = 6;
/// A climb is given up after so many changes that have not come nearer, and [`PATIENCE_FOR_A_SIZE`] more for each size.
const PATIENCE: usize = 30;
const PATIENCE_FOR_A_SIZE: usize = 5;
/// A run that is cut off may only be long. After so many changes that did not help, it gets so many times the steps.
const SECOND_LOOKS: [usize; 2] = [8, 24];
/// The counts that need no reason.
const MODEST: [i64; 4] = [1, 1, 2, 4];

/// An input, and how its run went.
#[derive(Clone)]
pub struct Probe {
    pub recipe: Recipe,
    pub ending: Ending,
    pub steps: u64,
    /// Once the run has been at the goal, the gap is to the function's return.
    pub has_arrived: bool,
    /// How often in a row it has gone through the goal, if that is a loop of one block.
    pub turns: Option<u64>,
    pub gap: Gap,
}

impl Probe {
    /// The branch that it has got to. The lesser is the nearer.
    fn branch(&self) -> (bool, u32) {
        (!self.has_arrived, self.gap.way)
    }
}

/// The ways to change an input.
#[derive(Clone, Copy)]
enum Move {
    /// Gives a size the value that the branch asks for.
    Solve,
    /// Moves a size up or down.
    Nudge,
    Moderate,
    TurnNull,
    ChangeArray,
    /// Makes the changes that are made without a goal.
    Vary,
}

#[derive(Default)]
pub struct Climb {
    best: Option<Probe>,
    /// The steps of the longest run that has got to a nearer branch.
    longest: u64,
    probes: usize,
    /// The number of probes since the last that came nearer.
    idle: usize,
    /// The sizes whose change has changed the gap at the latest branch.
    relevant: Vec<String>,
    /// The change of a size that has just come nearer. It is made again, twice as large.
    stride: Option<(String, i64)>,
}

impl Climb {
    fn is_second_look(&self) -> bool {
        SECOND_LOOKS.contains(&self.idle) && self.best.as_ref().is_some_and(|best| best.ending == Ending::RanAway)
    }

    /// The limit for the next probe.
    pub fn steps(&self, least: u64) -> u64 {
        let usual = least.max(self.longest + self.longest / 4);
        if self.is_second_look() { usual.max(least * self.idle as u64) } else { usual }
    }

    /// The next input to probe. `None` once the climb is given up.
    pub fn next(&mut self, steering: &mut Steering) -> Option<Recipe> {
        let Some(best) = self.best.as_ref().filter(|_| self.probes >= STARTS) else {
            return Some(steering.start_of_climb(self.probes));
        };
        let mut recipe = best.recipe.clone();
        if self.idle > PATIENCE + PATIENCE_FOR_A_SIZE * recipe.sizes.len() {
            return None;
        } else if self.is_second_look() {
            return Some(recipe);
        } else if let Some((name, stride)) = self.stride.take() {
            shift(&mut recipe, &name, stride.saturating_mul(2));
            return Some(recipe);
        }
        let may_be_null = best.gap.compares.iter().any(|compare| compare.operands.contains(&0));
        let weights = [
            (Move::Solve, 4),
            (Move::Nudge, 6),
            (Move::Moderate, if best.ending == Ending::RanAway { 8 } else { 3 }),
            (Move::TurnNull, if may_be_null { 2 } else { 0 }),
            (Move::ChangeArray, 2),
            (Move::Vary, if best.ending == Ending::Misaligned { 16 } else { 2 }),
        ];
        // A move that does not apply changes nothing, and another is drawn.
        loop {
            let changed = match weights.choose_weighted(&mut steering.random, |(_, weight)| *weight).ok()?.0 {
                Move::Solve => steering.solve(&mut recipe, wishes(&best.gap)),
                Move::Nudge => self.nudge(steering, &mut recipe),
                Move::Moderate => steering.moderate(&mut recipe),
                Move::TurnNull => steering.turn_null(&mut recipe),
                Move::ChangeArray => steering.change_array(&mut recipe),
                Move::Vary => {
                    steering.vary(&mut recipe, best.ending, &[]);
                    Some(())
                }
            };
            if changed.is_some() {
                return Some(recipe);
            }
        }
    }

    /// Moves one size by a usual unit, or by what the branch has missed.
    fn nudge(&self, steering: &mut Steering, recipe: &mut Recipe) -> Option<()> {
        let random = &mut steering.random;
        let names = if self.relevant.is_empty() || random.random_ratio(1, 3) {
            recipe.sizes.keys().cloned().collect_vec()
        } else {
            self.relevant.clone()
        };
        let missed = self.best.as_ref()?.gap.compares.choose(random).map_or(1, |compare| compare.distance);
        let missed = missed.min(LARGEST_SIZE as u64 / 4) as i64;
        let amount = *[1, 1, 1, 2, 4, 4, 8, 16, 32, 128, missed, missed, 4 * missed].choose(random)?;
        let name = names.choose(random)?;
        shift(recipe, name, if random.random_ratio(3, 5) { amount } else { -amount });
        Some(())
    }

    pub fn learn(&mut self, probe: Probe, steering: &Steering) {
        self.probes += 1;
        self.idle += 1;
        let Some(best) = &self.best else { return self.best = Some(probe) };
        let pairs = probe.recipe.sizes.iter().zip(best.recipe.sizes.values());
        let changes =
            pairs.filter(|((_, new), old)| new != old).map(|((name, new), old)| (name, new.wrapping_sub(*old)));
        let change = changes.exactly_one().ok().map(|(name, amount)| (name.clone(), amount));
        let is_at_same_branch = probe.branch() == best.branch();
        if is_at_same_branch && probe.gap.distance != best.gap.distance {
            self.relevant.extend(change.clone().map(|(name, _)| name));
        }
        let [new, old] = [&probe, best].map(|it| (it.branch(), it.gap.distance));
        if new < old {
            self.idle = 0;
            self.stride = change.filter(|_| is_at_same_branch);
            self.relevant.retain(|_| is_at_same_branch);
            // A run that is cut off has got there by some step before its last.
            let needed = if probe.ending == Ending::RanAway { probe.steps / 2 } else { probe.steps };
            self.longest = self.longest.max(if is_at_same_branch { 0 } else { needed });
            self.best = Some(probe);
        } else if new == old && steering.immodesty(&probe.recipe) <= steering.immodesty(&best.recipe) {
            self.best = Some(probe);
        }
    }
}

/// Pairs of an operand of a compare, and the value that would give the compare its other result.
fn wishes(gap: &Gap) -> Vec<(i64, i64)> {
    let of_compares = gap.compares.iter().flat_map(|compare| {
        let ([left, right], distance) = (compare.operands, compare.distance as i64);
        let signs = [1, -1].into_iter().filter(move |sign| (right.cmp(&left) as i64) != -sign);
        let amounts = signs.map(move |sign| distance.wrapping_mul(sign));
        amounts.flat_map(move |amount| [(left, left.wrapping_add(amount)), (right, right.wrapping_sub(amount))])
    });
    of_compares.collect()
}

/// Adds to a size. One that is no ordinary count starts again from zero.
fn shift(recipe: &mut Recipe, name: &str, amount: i64) {
    if let Some(size) = recipe.sizes.get_mut(name) {
        let start = if (-LARGEST_SIZE..=LARGEST_SIZE).contains(size) { *size } else { 0 };
        *size = start.saturating_add(amount).clamp(start.min(0), LARGEST_SIZE);
    }
}

/// How far a count is from the modest ones, in bits.
fn immodesty(count: i64) -> u32 {
    if count > 0 { (count - 1).checked_ilog2().unwrap_or(0).saturating_sub(1) } else { 3 }
}

impl Steering<'_> {
    fn immodesty(&self, recipe: &Recipe) -> u32 {
        self.counts.iter().filter_map(|&name| recipe.sizes.get(name)).map(|&count| immodesty(count)).sum()
    }

    /// Makes a count modest. `None` if all are.
    fn moderate(&mut self, recipe: &mut Recipe) -> Option<()> {
        let is_immodest = |name: &&&String| recipe.sizes.get(**name).is_some_and(|&count| immodesty(count) > 0);
        let name = **self.counts.iter().filter(is_immodest).collect_vec().choose(&mut self.random)?;
        recipe.sizes.insert(name.clone(), *MODEST.choose(&mut self.random)?);
        Some(())
    }

    /// Makes a pointer null, or null no longer. `None` if the source has compared none with null.
    fn turn_null(&mut self, recipe: &mut Recipe) -> Option<()> {
        let regions = (0..u64::BITS).filter(|region| self.nullable >> region & 1 == 1).collect_vec();
        recipe.nulls ^= 1 << regions.choose(&mut self.random)?;
        Some(())
    }

    /// An input that has been tried. With an odd `number`, all that may be a count in it is made small.
    fn start_of_climb(&mut self, number: usize) -> Recipe {
        let pool = if self.parents.is_empty() { &self.failures } else { &self.parents };
        let Some(last) = pool.len().checked_sub(1) else { return self.next_plain() };
        let position = self.late_position(last);
        let mut recipe = if self.parents.is_empty() { &self.failures } else { &self.parents }[position].recipe.clone();
        if number % 2 == 1 {
            while self.moderate(&mut recipe).is_some() {}
            self.heed_names(&mut recipe);
            let step = if self.has_met_misalignment && number > 1 { 4 } else { 1 };
            recipe.arrays = self.integer_arrays().into_iter().map(|name| (name.clone(), (step, 3))).collect();
        }
        recipe
    }
}

//! Chooses each next input of a function, by what the earlier ones have reached.
//!
//! The first inputs follow from their numbers alone. Later ones are also made by changing an input that ran new code:
//! its sizes get larger, rounder or equal to what the source compared them with, or its data changes.
//!
//! A loop that such changes do not reach is aimed at. [`route`] measures how near a run has come to it, and [`climb`]
//! keeps the changes that come nearer. Once a loop has run, [`focus`] makes more inputs for it.

pub mod climb;
pub mod focus;
pub mod route;

use std::{cmp::Ordering, collections::BTreeMap};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use rustc_hash::{FxHashMap, FxHashSet};

use self::focus::Focus;
use super::{
    InputPlan,
    typical::{may_be_count, typical_values},
};
use crate::{program::interpreter::Observations, support::hash::mix};

/// So many inputs are made before any is changed. They have the trip counts at which loops go wrong.
pub const FIRST_INPUTS: usize = 26;
/// The most inputs that are kept to be changed.
const MOST_PARENTS: usize = 32;
/// The largest size that a change makes.
pub const LARGEST_SIZE: i64 = 1 << 14;

/// Integers that stand alone, by name.
pub type Sizes = BTreeMap<String, i64>;

/// All that decides one input.
#[derive(Clone, Default)]
pub struct Recipe {
    pub number: usize,
    pub vector_bits: u32,
    /// Changes all that follows from the number, but for the sizes below.
    pub reseed: u64,
    /// One that is not here follows from the number.
    pub sizes: Sizes,
    /// Pairs of regions of which the first is the end of the second.
    pub ends: Vec<(usize, usize)>,
    /// The number of elements between such a pair, unless it follows from the number.
    pub elements: Option<usize>,
    /// The arrays of integers that serve as counts or offsets, by name. Each has multiples of a step, up to so many times it.
    pub arrays: BTreeMap<String, (i64, u64)>,
    /// A bit for each region whose pointer is null.
    pub nulls: u64,
    /// No pointer is moved into its buffer, or into another.
    pub is_aligned: bool,
    /// Each number whose name says what it is has a value that is usual for that.
    pub heeds_names: bool,
    /// The bytes that each buffer starts with, if they are more than usual. That only saves runs.
    pub room: Vec<usize>,
}

/// The sizes that are no ordinary count: less than zero, equal to it, or greater than any that a change makes.
fn odd_sizes(sizes: &Sizes) -> impl Iterator<Item = (String, Ordering)> {
    let odd = sizes.iter().filter(|(_, size)| !(1..=LARGEST_SIZE).contains(*size));
    odd.map(|(name, size)| (name.clone(), size.cmp(&0)))
}

impl Recipe {
    /// Whether each pointer has a buffer of its own, whatever the source does with them.
    pub fn keeps_apart(&self) -> bool {
        self.number % 8 == 7
    }
}

/// One compare of the source, with its operands on some input.
#[derive(Clone, Copy)]
struct Compare {
    site: usize,
    operands: [i64; 2],
}

/// What came of an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Valid {
        has_run_new_code: bool,
    },
    /// It ran until its steps were spent.
    RanAway,
    Misaligned,
    NotValid,
}

/// An input that has been tried.
#[derive(Clone)]
struct Tried {
    recipe: Recipe,
    ending: Ending,
    compares: Vec<Compare>,
    steps: u64,
}

/// The sites of some compares, each with an order that its operands have had.
type Orders = FxHashSet<(usize, Ordering)>;

impl Tried {
    /// Adds the orders of its compares, and tells whether any is new.
    fn adds_to(&self, known: &mut Orders) -> bool {
        let orders = self.compares.iter().map(|&Compare { site, operands: [left, right] }| (site, left.cmp(&right)));
        orders.filter(|&order| known.insert(order)).count() > 0
    }
}

/// Pairs of an operand of a compare, and a value that would give the compare an order which is not `known`.
fn unseen_orders(compares: &[Compare], known: &Orders) -> Vec<(i64, i64)> {
    let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
    let unseen = compares.iter().cartesian_product(orders).filter(|(it, order)| !known.contains(&(it.site, *order)));
    let wishes = unseen.flat_map(|(compare, order)| {
        let ([left, right], beyond) = (compare.operands, order as i64);
        [(left, right.wrapping_add(beyond)), (right, left.wrapping_sub(beyond))]
    });
    wishes.collect()
}

pub struct Steering<'a> {
    plan: &'a InputPlan,
    lengths: &'a [u32],
    /// The sizes whose names do not say that they are anything but counts.
    pub counts: Vec<&'a String>,
    random: Pcg64Mcg,
    next_number: usize,
    /// The valid inputs that have run new code.
    parents: Vec<Tried>,
    /// The inputs that were not valid, but got to something new. They are mended.
    failures: Vec<Tried>,
    /// The pairs of regions that the source has treated as the end and the begin of one array.
    ends: Vec<(usize, usize)>,
    /// The orders that valid inputs have met, and those that any input has.
    orders: Orders,
    all_orders: Orders,
    latest: Option<Tried>,
    /// For each vector loop that has run, by the line of its head.
    foci: FxHashMap<usize, Focus>,
    /// A bit for each region whose pointer the source has compared with null.
    nullable: u64,
    has_met_misalignment: bool,
    /// For each size and way of being out of the ordinary, how often the input then ran on and on. `None` once one has not.
    runaways: FxHashMap<(String, Ordering), Option<u32>>,
}

impl<'a> Steering<'a> {
    pub fn new(plan: &'a InputPlan, lengths: &'a [u32]) -> Self {
        let random = Pcg64Mcg::seed_from_u64(0);
        Self {
            plan,
            lengths,
            counts: plan.cells().filter(|cell| may_be_count(cell)).map(|cell| &cell.name).collect(),
            random,
            next_number: 0,
            parents: Vec::new(),
            failures: Vec::new(),
            ends: Vec::new(),
            orders: FxHashSet::default(),
            all_orders: FxHashSet::default(),
            latest: None,
            foci: FxHashMap::default(),
            nullable: 0,
            has_met_misalignment: false,
            runaways: FxHashMap::default(),
        }
    }

    /// The input with this number.
    pub fn plain(&self, number: usize) -> Recipe {
        // Long vectors cost more and find little more, so each length gets half the inputs of the one before.
        let vector_bits = self.lengths[(number + 1).trailing_zeros() as usize % self.lengths.len()];
        let nulls = if number % 4 == 3 { self.nullable & mix(0, number as u64) } else { 0 };
        let recipe = Recipe { number, vector_bits, nulls, ..Recipe::default() };
        Recipe { ends: if recipe.keeps_apart() { Vec::new() } else { self.ends.clone() }, ..recipe }
    }

    pub fn next_plain(&mut self) -> Recipe {
        self.next_number += 1;
        self.plain(self.next_number - 1)
    }

    /// Whether an input is too likely to run away. Such inputs would take most of the time.
    pub fn is_futile(&mut self, sizes: &Sizes) -> bool {
        odd_sizes(sizes).any(|odd| self.runaways.get(&odd).is_some_and(|count| *count >= Some(2)))
            && self.random.random_ratio(15, 16)
    }

    /// Takes note of an input, and of what its run on the reference has shown.
    pub fn learn(&mut self, recipe: Recipe, seen: &Observations, ending: Ending) {
        if recipe.ends.len() > self.ends.len() {
            self.ends.clone_from(&recipe.ends);
        }
        self.has_met_misalignment |= ending == Ending::Misaligned;
        self.nullable |= seen.tested_for_null;
        for odd in odd_sizes(&recipe.sizes) {
            let count = self.runaways.entry(odd).or_insert(Some(0));
            *count = count.filter(|_| ending == Ending::RanAway).map(|count| count + 1);
        }
        let compares = seen
            .compared
            .iter()
            .enumerate()
            .filter_map(|(site, operands)| Some(Compare { site, operands: (*operands)?.into() }));
        let tried = Tried { recipe, ending, compares: compares.collect(), steps: seen.steps };
        let is_new = tried.adds_to(&mut self.all_orders);
        self.latest = Some(tried.clone());
        match ending {
            Ending::Valid { has_run_new_code }
                if tried.adds_to(&mut self.orders) || has_run_new_code || self.parents.len() < 4 =>
            {
                keep(&mut self.parents, tried)
            }
            Ending::Valid { .. } => {}
            _ if is_new || self.failures.len() < 4 => keep(&mut self.failures, tried),
            // One that gets as far as the latest takes its place, so that mending can go on from there.
            _ => {
                let latest = self.failures.last_mut().filter(|latest| latest.compares.len() <= tried.compares.len());
                latest.into_iter().for_each(|latest| *latest = tried.clone());
            }
        }
    }

    /// A changed copy of an earlier input.
    pub fn next_changed(&mut self) -> Recipe {
        let uses_failure = self.parents.is_empty() || self.random.random_ratio(1, 4);
        let uses_failure = uses_failure && !self.failures.is_empty();
        let count = if uses_failure { self.failures.len() } else { self.parents.len() };
        let Some(last) = count.checked_sub(1) else { return self.next_plain() };
        let position = self.late_position(last);
        let Tried { mut recipe, ending, compares, .. } =
            if uses_failure { &self.failures } else { &self.parents }[position].clone();
        self.vary(&mut recipe, ending, &compares);
        recipe
    }

    /// Makes a few changes to an input that has had this ending and these compares.
    fn vary(&mut self, recipe: &mut Recipe, ending: Ending, compares: &[Compare]) {
        // An input may be aligned only because it does not get to the loop.
        if self.has_met_misalignment && self.random.random() {
            self.heed_names(recipe);
        }
        match ending {
            Ending::Misaligned => self.align(recipe),
            _ if self.random.random_ratio(1, 3) => self.shorten(recipe),
            _ => {}
        }
        for _ in 0..self.random.random_range(usize::from(ending != Ending::Misaligned)..=2) {
            let turns = if ending == Ending::RanAway { 4 } else { 2 };
            if !self.random.random_ratio(turns, 5)
                || self.solve(recipe, unseen_orders(compares, &self.orders)).is_none()
            {
                self.change(recipe);
            }
        }
    }

    /// A position up to `last` in a pool. What has run new code last is likeliest to be near more.
    fn late_position(&mut self, last: usize) -> usize {
        (0..3).map(|_| self.random.random_range(0..=last)).max().unwrap_or(last)
    }

    /// The arrays that may hold counts or offsets.
    fn integer_arrays(&self) -> Vec<&'a String> {
        let arrays = self.plan.cells().filter(|cell| !cell.is_scalar && cell.is_integer() && cell.element.bits >= 32);
        arrays.map(|cell| &cell.name).collect()
    }

    /// Gives each size whose name says what it is a value that is usual for that.
    fn heed_names(&mut self, recipe: &mut Recipe) {
        recipe.is_aligned = true;
        for cell in self.plan.cells().filter(|cell| cell.is_size()) {
            let usual = typical_values(cell).map(|values| values.lane(cell.element, self.random.random()));
            recipe.sizes.extend(usual.map(|lane| (cell.name.clone(), cell.element.value(lane) as i64)));
        }
    }

    /// Makes some of what may go into an address a multiple of a usual alignment.
    fn align(&mut self, recipe: &mut Recipe) {
        let unit = *[4, 4, 16, 128].choose(&mut self.random).unwrap_or(&4);
        recipe.is_aligned = true;
        for size in recipe.sizes.values_mut().filter(|size| **size % unit != 0).filter(|_| self.random.random()) {
            *size = (*size / unit).clamp(1, LARGEST_SIZE / unit) * unit;
        }
        for name in self.integer_arrays().into_iter().filter(|_| self.random.random()) {
            recipe.arrays.insert(name.clone(), (unit, 3));
        }
    }

    /// Makes one large size small, so that another can grow at less cost.
    fn shorten(&mut self, recipe: &mut Recipe) {
        let mut large = recipe.sizes.values_mut().filter(|size| **size > 4).collect_vec();
        let position = self.random.random_range(0..large.len().max(1));
        large.get_mut(position).into_iter().for_each(|size| **size = if **size % 4 == 0 { 4 } else { 1 + **size % 2 });
    }

    /// A size at or near one that code often works in blocks of.
    fn some_size(&mut self) -> i64 {
        let near = *[0, 0, 0, 1, -1, 3, 4, 7].choose(&mut self.random).unwrap_or(&0);
        match self.random.random_range(0..8) {
            0 | 1 => self.random.random_range(0..=8),
            2 => 4 * self.random.random_range(1..=16),
            3 => self
                .plan
                .constants
                .choose(&mut self.random)
                .map_or(1, |constant| constant.wrapping_add(near.clamp(-1, 1))),
            4 | 5 => (1 << self.random.random_range(3..=8)) + near,
            _ => (self.random.random_range(2..=3) << self.random.random_range(5..=11)) + near,
        }
    }

    /// Changes a size so that the first number of one of the pairs may become the second. `None` if no size looks fit.
    fn solve(&mut self, recipe: &mut Recipe, wishes: Vec<(i64, i64)>) -> Option<()> {
        // What was compared may be a size itself, or that less something, or a multiple or a part of it.
        let fitting = wishes.into_iter().cartesian_product(recipe.sizes.values().enumerate()).filter_map(
            |((has, wants), (position, &size))| {
                let difference = size.checked_sub(has)?;
                let new = match difference.unsigned_abs() {
                    0 => wants,
                    distance if distance == 1 || self.plan.offsets.contains(&(distance as usize)) => {
                        wants.checked_add(difference)?
                    }
                    _ if size > 1 && has > 0 && has % size == 0 => wants.checked_add(has / size - 1)? / (has / size),
                    _ => wants
                        .checked_mul((1..=8).map(|shift| 1 << shift).find(|unit| size > 0 && size / unit == has)?)?,
                };
                (new != size && (difference == 0 || (0..=LARGEST_SIZE).contains(&new))).then_some((position, new))
            },
        );
        let (position, new) = *fitting.unique().collect_vec().choose(&mut self.random)?;
        *recipe.sizes.values_mut().nth(position)? = new;
        Some(())
    }

    /// Fills an array with other numbers that can serve as counts or offsets. `None` if there is no such array.
    fn change_array(&mut self, recipe: &mut Recipe) -> Option<()> {
        let array = *self.integer_arrays().choose(&mut self.random)?;
        let ranges = [(0, 0), (1, 2), (1, 3), (1, 9), (1, 24), (1, 40), (4, 8)];
        recipe.arrays.insert(array.clone(), *ranges.choose(&mut self.random)?);
        recipe.reseed = self.random.random();
        Some(())
    }

    fn change(&mut self, recipe: &mut Recipe) {
        let (size, kind) = (self.some_size(), self.random.random_range(0..12));
        if !recipe.ends.is_empty() && self.random.random() {
            return recipe.elements = Some(size.clamp(0, LARGEST_SIZE) as usize);
        }
        if (kind == 2 || kind == 8) && self.change_array(recipe).is_some() {
            return;
        }
        if kind == 9 && self.nullable != 0 {
            return recipe.nulls = self.nullable & self.random.random::<u64>();
        }
        let chosen = self.random.random_range(0..recipe.sizes.len().max(1));
        let Some(old) = recipe.sizes.values().nth(chosen).copied().filter(|_| kind > 1) else {
            recipe.reseed = self.random.random();
            recipe.vector_bits =
                *self.lengths.choose(&mut self.random).filter(|_| kind == 0).unwrap_or(&recipe.vector_bits);
            return;
        };
        let new = match kind {
            // Sizes that are equal often have to stay so.
            3 => return recipe.sizes.values_mut().filter(|other| **other == old).for_each(|other| *other = size),
            4 => {
                let steps = self.plan.offsets.choose(&mut self.random).filter(|_| self.random.random());
                let unit = steps.map_or(1 << self.random.random_range(1..=7), |&step| step as i64);
                let rounded =
                    |size: i64| if size == 0 { 0 } else { (size / unit).clamp(1, LARGEST_SIZE / unit) * unit };
                return recipe.sizes.values_mut().for_each(|other| *other = rounded(*other));
            }
            5 | 6 => old.saturating_mul(self.random.random_range(2..=6)).clamp(1, LARGEST_SIZE),
            7 => 1,
            _ => size,
        };
        recipe.sizes.values_mut().nth(chosen).into_iter().for_each(|size| *size = new);
    }
}

fn keep(pool: &mut Vec<Tried>, tried: Tried) {
    if pool.len() == MOST_PARENTS {
        pool.remove(0);
    }
    pool.push(tried);
}

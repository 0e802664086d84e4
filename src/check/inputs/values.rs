//! Chooses the numbers of a made-up input. Each follows from the input's number, its cell's name and its position, so a
//! buffer that grows keeps the values that it had.

use xxhash_rust::xxh3::xxh3_64;

use super::{
    cells::{Cell, Content},
    plan::InputPlan,
    steering::{FIRST_INPUTS, Recipe, Sizes},
    typical::typical_values,
};
use crate::{
    check::inputs::description::{Amount, Details},
    machine::{Element, assembly::evaluate},
    program::input,
    support::hash::mix,
};

/// The counts of the first inputs: at and around multiples of every usual number of lanes, zero, and below it. The last
/// are past the sizes of blocks that code may work in.
const COUNTS: [i64; FIRST_INPUTS] =
    [6, 1, 5, 4, 7, 17, 0, 3, 16, 2, 9, -1, 8, 33, 15, 10, 13, -5, 32, 14, 19, 64, 12, 35, 301, 4141];
/// With a larger count than this, only one size is that large. Otherwise their product would take too long.
const SMALL_COUNT: i64 = 100;
/// How deeply formulas may refer to each other. The limit ends a cycle.
const FORMULAS_DEEP: u32 = 8;

/// A kind of data to fill a buffer with.
#[derive(Clone, Copy, PartialEq)]
enum DataStyle {
    /// Small, distinct and rising, for a person to follow.
    Ramp,
    Random,
    /// Between -4 and 4.
    Small,
    /// Below the count, so that it serves as an index. A float is between 0 and 1.
    Index,
    /// An integer of under half its width, so that products do not overflow. A float is between -1 and 1.
    Narrow,
    /// The edge values of the type.
    Edges,
    /// Of any size that the type has.
    Wide,
    /// A few of the numbers that the code may compare with, and their neighbours.
    Compared,
    /// Mostly one number.
    Runs,
    /// Each number has a style of its own.
    Mixed,
}

const STYLES: [DataStyle; 13] = [
    DataStyle::Random,
    DataStyle::Random,
    DataStyle::Small,
    DataStyle::Index,
    DataStyle::Narrow,
    DataStyle::Narrow,
    DataStyle::Edges,
    DataStyle::Wide,
    DataStyle::Mixed,
    DataStyle::Ramp,
    DataStyle::Compared,
    DataStyle::Compared,
    DataStyle::Runs,
];

/// How the integers that stand alone relate to the input's count.
#[derive(Clone, Copy)]
enum SizeRelation {
    /// As the sides of square matrices do.
    Equal,
    /// Each is from 1 to the count.
    UpTo,
    /// Each is the count or 1, as a stride often is.
    OrOne,
    /// Each is a count of its own, or a number that the code compares with.
    Apart,
    /// Each is the count, or data.
    OrData,
    /// Each is data.
    Data,
    /// Each is a multiple of four or of a number that the code steps by, as a size in bytes often must be.
    Multiples,
    /// One is the count, and the others are small.
    OneLarge,
}

/// The inputs take these in turn.
const SIZE_RELATIONS: [SizeRelation; 11] = [
    SizeRelation::Equal,
    SizeRelation::UpTo,
    SizeRelation::Equal,
    SizeRelation::OrData,
    SizeRelation::OrOne,
    SizeRelation::Apart,
    SizeRelation::OrData,
    SizeRelation::Multiples,
    SizeRelation::UpTo,
    SizeRelation::Multiples,
    SizeRelation::Multiples,
];

/// What a random number decides. The value salts that number, so changing a value changes the inputs.
#[derive(Clone, Copy)]
pub enum InputChoice {
    Data = 0,
    HasMixedStyles = 1,
    HasTerminator = 2,
    HasOffsets = 3,
    Offset = 4,
    OverlappingPair = 5,
    HasOverlap = 6,
    OverlapDistance = 7,
    HeedsNames = 8,
    SetsVariables = 9,
    Launch = 10,
    IsMoved = 11,
    IsPacked = 12,
}

/// One made-up input, apart from where its buffers end.
pub struct InputValues<'a> {
    plan: &'a InputPlan,
    pub recipe: Recipe,
    /// The value of each integer that stands alone.
    pub settled_sizes: Sizes,
    seed: u64,
    /// The number that sizes and trip counts are derived from.
    pub count: i64,
    sizes: SizeRelation,
    has_several_sizes: bool,
    /// The name of the size that is large, if only one is.
    large: Option<&'a str>,
    /// One of the sizes, which may be a key to search for, and some constants of the code.
    compared: Vec<i64>,
    /// The code may take floats to be finite.
    is_finite: bool,
}

/// The bits of a whole number as an element.
fn whole(element: Element, value: i64) -> u64 {
    if element.is_float() { element.nearest(value as f64) } else { element.wrap(value.into()) }
}

/// A byte of memory that holds other types than it is declared with: 16-bit floats as integers, or packed weights with
/// sums and scales. Random bytes would make those numbers so large or small that no result shows anything.
fn packed_byte(seed: u64, position: usize) -> u64 {
    let (block_bytes, bits) = ([4, 16, 128, 512][(seed >> 8) as usize % 4], mix(!seed, position as u64 / 4));
    // Read as any type of float, these bits are a moderate number.
    let floats = 0x3c00_3c00 | bits & 0x83ff_83ff;
    let word = match mix(seed, (position / block_bytes) as u64) % 3 {
        _ if seed >> 12 & 1 == 0 => floats,
        0 => Element::signed(32).wrap((bits % 256) as i128 - 64),
        1 => floats,
        _ => bits & 0x0707_0707,
    };
    word >> (8 * (position % 4)) & 0xff
}

impl<'a> InputValues<'a> {
    pub fn new(plan: &'a InputPlan, recipe: Recipe, is_finite: bool) -> Self {
        let (number, seed) = (recipe.number, mix(recipe.reseed, recipe.number as u64));
        let drawn = mix(0, number as u64);
        let count = COUNTS.get(number).copied().unwrap_or(1 + (drawn % if number % 8 == 0 { 600 } else { 40 }) as i64);
        // Long vectors need long loops to come round twice.
        let scale = if number % 3 == 2 && count < SMALL_COUNT { i64::from(recipe.vector_bits / 128) } else { 1 };
        let sizes = match count {
            ..=0 => SizeRelation::OrOne,
            SMALL_COUNT.. => SizeRelation::OneLarge,
            // Without memory to go through, an integer is less likely to be a count.
            _ if plan.regions.is_empty() && number % 2 == 1 => SizeRelation::Data,
            _ => SIZE_RELATIONS[number % SIZE_RELATIONS.len()],
        };
        let names = plan.cells().filter(|cell| cell.is_size()).map(|cell| &*cell.name).collect::<Vec<_>>();
        // A count is more often the last of the integers than any other.
        let large =
            if number < FIRST_INPUTS { names.last() } else { names.get((drawn >> 16) as usize % names.len().max(1)) };
        let (count, large) = (count * scale - (drawn >> 8) as i64 % scale, large.copied());
        let has_several_sizes = names.len() > 1;
        let mut values = Self {
            plan,
            recipe,
            settled_sizes: Sizes::new(),
            seed,
            has_several_sizes,
            large,
            compared: Vec::new(),
            count,
            sizes,
            is_finite,
        };
        let pick = |list: &[i64], salt| list.get(mix(seed, salt) as usize % list.len().max(1)).copied();
        let sizes = plan.cells().filter(|cell| cell.is_size());
        let sizes = sizes.map(|cell| (cell.name.clone(), cell.element.value(values.first_lane(cell, 0)) as i64));
        values.settled_sizes = sizes.collect();
        let own = values.settled_sizes.values().copied().collect::<Vec<_>>();
        values.compared = [pick(&own, 0), pick(&own, 1), pick(&plan.constants, 2), pick(&plan.constants, 3)]
            .into_iter()
            .flatten()
            .collect();
        values
    }

    fn is_first(&self) -> bool {
        self.recipe.number == 0 && self.recipe.reseed == 0
    }

    /// A random number that belongs to this input, to `name` and to one choice.
    pub fn roll(&self, name: &str, choice: InputChoice) -> u64 {
        mix(self.seed ^ xxh3_64(name.as_bytes()), choice as u64)
    }

    /// Whether this input tries something unusual with `name`, as one input in `one_in` does. The first never does.
    pub fn is_unusual(&self, name: &str, choice: InputChoice, one_in: u64) -> bool {
        !self.is_first() && self.roll(name, choice).is_multiple_of(one_in)
    }

    /// Gives each of a cell's numbers by its position.
    pub fn lanes<'b>(&'b self, cell: &'b Cell) -> impl Fn(usize) -> u64 + 'b {
        self.lanes_within(cell, 0)
    }

    fn lanes_within<'b>(&'b self, cell: &'b Cell, depth: u32) -> impl Fn(usize) -> u64 + 'b {
        let element = cell.element;
        let seed = self.roll(&cell.name, InputChoice::Data);
        let rule = self.plan.rules.get(&cell.name);
        let own_style = if self.is_unusual("", InputChoice::HasMixedStyles, 3) { seed } else { self.seed };
        let style = if self.is_first() { DataStyle::Ramp } else { STYLES[(own_style >> 16) as usize % STYLES.len()] };
        // The buffer may be a string, which needs a zero to end it.
        let zero = (!element.is_float() && self.is_unusual(&cell.name, InputChoice::HasTerminator, 4))
            .then_some(self.count as usize);
        let fixed = self.recipe.sizes.get(&cell.name).filter(|_| cell.is_size()).map(|&size| whole(element, size));
        let array = self.recipe.arrays.get(&cell.name).copied();
        let typical =
            typical_values(cell).filter(|_| self.recipe.heeds_names || self.is_unusual("", InputChoice::HeedsNames, 2));
        let is_packed =
            element.bits <= 16 && cell.is_integer() && !cell.is_scalar && self.is_unusual("", InputChoice::IsPacked, 3);
        move |position| {
            let bits = mix(seed, position as u64);
            let free = match &cell.content {
                Content::Choice(values) => whole(element, values[bits as usize % values.len()]),
                Content::Pointer(_) => 0,
                _ if element == Element::BOOL => match (seed >> 20) % 4 {
                    0 if !self.is_first() => bits & 1,
                    1 if !self.is_first() => u64::from((position as i64) < self.count % 5),
                    _ => 1,
                },
                _ if array.is_some() => {
                    array.map_or(0, |(step, most)| whole(element, step * (bits % (most + 1)) as i64))
                }
                _ if fixed.is_some() => fixed.unwrap_or_default(),
                _ if typical.is_some() => typical.as_ref().map_or(0, |values| values.lane(element, bits)),
                _ if cell.is_size() => self.size(cell, bits),
                _ if is_packed => {
                    let bytes = (0..element.bytes())
                        .map(|byte| packed_byte(seed, position * element.bytes() + byte) << (8 * byte));
                    bytes.sum()
                }
                _ if zero == Some(position) => 0,
                _ => self.data(element, style, seed, position),
            };
            rule.and_then(|rule| self.described(rule, element, free, bits, depth)).unwrap_or(free)
        }
    }

    /// The value of an integer that stands alone, and so may be a count, a stride or a shift.
    fn size(&self, cell: &Cell, bits: u64) -> u64 {
        let element = cell.element;
        let (choice, pick) = (bits % 8, (bits >> 8) as usize);
        let constant = self.plan.constants.get(pick % self.plan.constants.len().max(1)).copied();
        let size = match self.sizes {
            SizeRelation::UpTo => 1 + pick as i64 % self.count,
            SizeRelation::OrOne if choice < 4 && self.has_several_sizes => 1,
            SizeRelation::Apart if choice < 4 => constant.unwrap_or(0).wrapping_add([0, 0, 1, -1][choice as usize]),
            SizeRelation::Apart => [0, 1, 2, COUNTS[pick % COUNTS.len()] % SMALL_COUNT][choice as usize % 4],
            SizeRelation::Data if choice < 4 => return input::edge(element, bits >> 3),
            SizeRelation::Data => return self.data(element, DataStyle::Mixed, bits, 0),
            SizeRelation::OrData if choice < 2 => return input::edge(element, bits >> 3),
            SizeRelation::OrData if choice < 4 => return input::random(element, bits >> 3 ^ bits << 32),
            SizeRelation::Multiples => {
                let unit = self.plan.offsets.get((self.seed >> 40) as usize % (self.plan.offsets.len() + 1));
                unit.map_or(4 * self.count, |&unit| unit as i64) * [1, 1, 2, 3][choice as usize % 4]
            }
            SizeRelation::OneLarge if self.large != Some(&cell.name) => [1, 1, 2, 4][choice as usize % 4],
            _ => self.count,
        };
        whole(element, if element.is_signed() { size } else { size.wrapping_abs() })
    }

    fn data(&self, element: Element, style: DataStyle, seed: u64, position: usize) -> u64 {
        let bits = mix(seed, position as u64);
        let fraction = f64::from(bits as u32) / f64::from(u32::MAX);
        let lane = match style {
            DataStyle::Mixed => return self.data(element, STYLES[(bits >> 40) as usize % 8], !seed, position),
            DataStyle::Ramp => whole(element, (16 * (seed % 7) + 1 + position as u64) as i64),
            DataStyle::Small => whole(element, (bits % 9) as i64 - 4),
            DataStyle::Edges => input::edge(element, bits),
            DataStyle::Compared => {
                let compared = self.compared.get((bits >> 8) as usize % self.compared.len().max(1));
                whole(element, compared.unwrap_or(&self.count).wrapping_add([0, 0, 1, -1][bits as usize % 4]))
            }
            DataStyle::Runs if bits.is_multiple_of(16) => {
                return self.data(
                    element,
                    [DataStyle::Small, DataStyle::Compared][(seed >> 32) as usize % 2],
                    !seed,
                    position,
                );
            }
            DataStyle::Runs => whole(element, [0, 1, self.count][(self.seed >> 32) as usize % 3]),
            DataStyle::Index if element.is_float() => element.nearest(fraction),
            DataStyle::Index => whole(element, (bits % self.count.unsigned_abs().max(1)) as i64),
            DataStyle::Narrow if element.is_float() => element.nearest(2.0 * fraction - 1.0),
            DataStyle::Narrow if element.is_signed() => whole(element, bits as i64 >> (66 - element.bits / 2).min(63)),
            DataStyle::Narrow => bits >> (66 - element.bits / 2).min(63),
            DataStyle::Wide if element.is_float() => bits & element.ones(),
            DataStyle::Wide => (bits & element.ones()) >> (mix(bits, 0) % u64::from(element.bits)),
            DataStyle::Random => input::random(element, bits),
        };
        // A target may flush a denormal or quieten a NaN wherever it likes.
        let is_odd = element.is_float()
            && (element.is_denormal(lane)
                || element.is_signalling(lane)
                || self.is_finite && !element.number(lane).is_finite());
        if is_odd { element.nearest(fraction) } else { lane }
    }

    /// The value that a description gives a lane which would otherwise be `free`.
    fn described(&self, rule: &Details, element: Element, free: u64, bits: u64, depth: u32) -> Option<u64> {
        let lane = |amount: &Amount| match amount {
            Amount::Float(value) if element.is_float() => Some(element.nearest(*value)),
            _ => Some(whole(element, self.amount_within(amount, depth)?)),
        };
        if !rule.values.is_empty() {
            return lane(&rule.values[(bits >> 24) as usize % rule.values.len()]);
        }
        let [min, max] = [&rule.min, &rule.max].map(|bound| bound.as_ref().and_then(lane));
        if element.is_float() {
            let [min, max] = [min, max].map(|bound| bound.map(|lane| element.number(lane)));
            let is_within =
                (min.unwrap_or(f64::NEG_INFINITY)..=max.unwrap_or(f64::INFINITY)).contains(&element.number(free));
            let low = min.or(max.map(|max| max - 16.0))?;
            let within = low + (max.unwrap_or(low + 16.0) - low) * f64::from(bits as u32) / f64::from(u32::MAX);
            return Some(if is_within { free } else { element.nearest(within) });
        }
        let min = min.map_or(element.smallest(), |lane| element.value(lane));
        let span = (max.map_or(element.largest(), |lane| element.value(lane)) - min).max(0) + 1;
        let value = element.value(free);
        Some(if (min..min + span).contains(&value) { free } else { element.wrap(min + value.abs() % span) })
    }

    pub fn amount(&self, amount: &Amount) -> Option<i64> {
        self.amount_within(amount, 0)
    }

    fn amount_within(&self, amount: &Amount, depth: u32) -> Option<i64> {
        match amount {
            Amount::Integer(value) => Some(*value),
            Amount::Float(value) => Some(*value as i64),
            Amount::Formula(formula) => evaluate(&formula.replace("->", "."), &mut |name| {
                let cell = self.plan.cells().find(|cell| cell.name == name && depth < FORMULAS_DEEP)?;
                Some(cell.element.value(self.first_lane(cell, depth + 1)) as i64)
            }),
        }
    }

    fn first_lane(&self, cell: &Cell, depth: u32) -> u64 {
        self.lanes_within(cell, depth)(0)
    }
}

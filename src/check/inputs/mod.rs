//! Makes up inputs for a function that comes with none.
//!
//! 1. [`signature`] reads what the function takes and gives, and [`description`] what the user says of its inputs.
//! 2. `plan` decides how each argument is passed and which buffers there are. `cells` lays out their elements.
//! 3. [`adapter`] writes a caller, if the arguments cannot be passed directly.
//! 4. [`steering`] gives the recipe of each input. `values` chooses its numbers, with the help of `typical`, and
//!    [`MadeUpInput`] puts them into buffers.
//!
//! Nothing says how long a buffer must be. Each starts roomy, grows when the source runs off either end, and is then
//! cut to what the source touched, so that compiled code which touches more is seen.
//!
//! The same plan and recipe always give the same input. An input need not be valid: the reference drops
//! those that the source does not allow.

pub mod adapter;
mod cells;
pub mod description;
mod plan;
pub mod signature;
pub mod steering;
mod typical;
mod values;

use itertools::Itertools;

use self::steering::{FIRST_INPUTS, Recipe, Sizes};
use self::values::{InputChoice, InputValues};
pub use self::{
    cells::{ElementLayout, NumberSlot},
    plan::{InputPlan, PassedAs, Unplanned},
};
use crate::machine::{self, Argument, Buffer, Global, Guard, Invocation, Type, wave::Dispatch};

/// The size that a buffer starts with, for each 128 bits of vector length.
const FIRST_BYTES: usize = 512;
/// The most bytes that a buffer may have on either side of its pointer.
pub const MOST_BYTES: usize = 1 << 20;
/// A buffer grows before its pointer by multiples of this, so that the pointer stays aligned for any vector.
const ALIGNMENT: usize = 256;

/// An input that is made of another starts with that one's buffers, up to this size.
const INHERITED_BYTES: usize = 8192;
/// The bytes of a work-group's local memory that a parameter gets.
const LOCAL_BYTES: usize = 8192;
/// How many elements apart two pointers are that overlap. A check for overlap goes wrong near a multiple of the lanes.
const DISTANCES: [usize; 16] = [0, 0, 1, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 33];

/// One input of a function, whose buffers can still grow.
pub struct MadeUpInput<'a> {
    plan: &'a InputPlan,
    values: InputValues<'a>,
    places: Vec<PointerPosition>,
    /// A region whose pointer leads into other memory than its own buffer.
    overlap: Option<(usize, Host)>,
}

/// What a pointer overlaps, by its position in the plan.
#[derive(Clone, Copy)]
enum Host {
    Region(usize),
    Variable(usize),
}

/// Where a region's pointer is in its buffer.
struct PointerPosition {
    /// The bytes of the buffer before the pointer.
    before: usize,
    /// The bytes from the pointer on.
    after: usize,
    /// A description has given the length, so the buffer does not grow.
    is_fixed: bool,
}

impl<'a> MadeUpInput<'a> {
    /// `is_finite` keeps NaNs and infinities out of the input.
    pub fn new(plan: &'a InputPlan, recipe: Recipe, is_finite: bool) -> Self {
        let vector_bits = recipe.vector_bits;
        let values = InputValues::new(plan, recipe, is_finite);
        let places = plan.regions.iter().enumerate().map(|(index, region)| {
            let stride = region.layout.stride;
            let length = plan.rules.get(&region.name).and_then(|rule| values.amount(rule.length.as_ref()?));
            let least = if region.is_value { 16 } else { FIRST_BYTES } * vector_bits as usize / 128;
            let roomy = values.recipe.room.get(index).map_or(least, |&room| least.max(room));
            let after =
                length.map_or(roomy.next_multiple_of(stride), |length| stride.saturating_mul(length.max(0) as usize));
            let is_offset =
                region.may_be_offset && !values.recipe.is_aligned && values.is_unusual("", InputChoice::HasOffsets, 3);
            let before =
                if is_offset { stride * (values.roll(&region.name, InputChoice::Offset) % 4) as usize } else { 0 };
            PointerPosition {
                before,
                after: after.max(region.promised_bytes).min(MOST_BYTES),
                is_fixed: length.is_some(),
            }
        });
        let places = places.collect_vec();
        let overlap =
            (plan.allows_overlap && !values.recipe.is_aligned && values.is_unusual("", InputChoice::HasOverlap, 3))
                .then(|| overlaps(plan));
        let choice = values.roll("", InputChoice::OverlappingPair) as usize;
        let overlap = overlap.and_then(|pairs| pairs.get(choice % pairs.len().max(1)).copied());
        Self { plan, values, places, overlap }
    }

    /// What makes this input again.
    pub fn recipe(&self) -> Recipe {
        Recipe {
            room: self.places.iter().map(|place| place.after.min(INHERITED_BYTES)).collect(),
            sizes: self.sizes().clone(),
            ..self.values.recipe.clone()
        }
    }

    pub fn sizes(&self) -> &Sizes {
        &self.values.settled_sizes
    }

    /// The largest of its integers that is small enough to be meant as a count.
    pub fn largest_size(&self) -> u64 {
        let (sizes, elements) = (self.sizes(), self.values.recipe.elements);
        let counts =
            self.plan.cells().filter(|cell| typical::may_be_count(cell)).filter_map(|cell| sizes.get(&cell.name));
        let sizes = counts.copied().chain([self.values.count, elements.unwrap_or(0) as i64]);
        sizes.filter(|size| (0..=2 * steering::LARGEST_SIZE).contains(size)).max().unwrap_or(0) as u64
    }

    /// Whether it makes pointers overlap that a caller might keep apart.
    pub fn overlaps(&self) -> bool {
        self.overlap.is_some()
    }

    /// A pointer that a description says anything of is never made null.
    fn is_null(&self, region: usize) -> bool {
        self.values.recipe.nulls >> region & 1 == 1 && !self.plan.rules.contains_key(&self.plan.regions[region].name)
    }

    fn ends(&self) -> impl Iterator<Item = (usize, usize)> {
        self.plan.ends.iter().chain(&self.values.recipe.ends).copied()
    }

    /// Makes one of two buffers the end of the other, since the source has compared their addresses. `touched` says how
    /// far it has accessed each buffer. False if they cannot be that.
    pub fn relate(&mut self, (one, other): (usize, usize), touched: &[usize]) -> bool {
        let (end, begin) = if touched[one] == 0 && touched[other] > 0 { (one, other) } else { (other, one) };
        let [of_end, of_begin] = [end, begin].map(|index| &self.plan.regions[index]);
        let is_free = self.ends().all(|(known, its_begin)| ![end, begin].contains(&known) && its_begin != end);
        let is_plain =
            touched[end] == 0 && !of_end.is_value && !of_begin.is_value && !self.plan.rules.contains_key(&of_end.name);
        // Two pointers may be compared only to see whether they overlap, so some inputs keep them apart.
        let relates =
            is_free && is_plain && of_end.layout.stride == of_begin.layout.stride && !self.values.recipe.keeps_apart();
        self.values.recipe.ends.extend(relates.then_some((end, begin)));
        relates
    }

    /// Makes room for an access at `offset` in a buffer. False if there can be none.
    pub fn grow(&mut self, buffer: usize, offset: i64, size: usize) -> bool {
        let Some(place) = self.places.get_mut(buffer) else { return false };
        let stride = self.plan.regions[buffer].layout.stride;
        let from_pointer = offset.saturating_sub(place.before as i64);
        let needed = (from_pointer.unsigned_abs() as usize).saturating_add(size);
        if place.is_fixed || needed > MOST_BYTES {
            return false;
        }
        let roomy = (4 * needed).clamp(FIRST_BYTES, MOST_BYTES);
        if from_pointer < 0 {
            // What lies before a struct or a value is not more of the same.
            if !ALIGNMENT.is_multiple_of(stride) || self.plan.regions[buffer].is_value {
                return false;
            }
            place.before += roomy.next_multiple_of(ALIGNMENT);
        } else {
            place.after = roomy.next_multiple_of(stride);
        }
        true
    }

    /// How far from the start of other memory a region's pointer is, when it overlaps that.
    fn distance(&self, region: usize) -> usize {
        let (bits, offsets) = (self.values.roll("", InputChoice::OverlapDistance) as usize, &self.plan.offsets);
        // An overlap matters just past where the code accesses the other memory.
        let near_offset = offsets.get((bits >> 8) % (2 * offsets.len()).max(1)).map(|offset| offset + bits % 3 + 1);
        let elements = near_offset.unwrap_or(DISTANCES[bits % DISTANCES.len()]);
        let region = &self.plan.regions[region];
        if region.may_be_offset { elements * region.layout.stride } else { 0 }
    }

    /// The buffer that a region's pointer leads into, and where.
    fn target(&self, region: usize) -> (usize, usize) {
        match (self.ends().find(|(end, _)| *end == region), self.overlap) {
            (Some((_, begin)), _) => {
                let PointerPosition { before, after, is_fixed } = self.places[begin];
                let elements = self.values.recipe.elements.unwrap_or(self.values.count.unsigned_abs() as usize);
                (begin, before + if is_fixed { after } else { elements * self.plan.regions[begin].layout.stride })
            }
            (None, Some((inner, Host::Region(outer)))) if inner == region => {
                (outer, self.places[outer].before + self.distance(inner))
            }
            (None, _) => (region, self.places[region].before),
        }
    }

    /// Writes the elements of a layout into `bytes`. They are numbered from `first`.
    fn fill(&self, layout: &ElementLayout, bytes: &mut [u8], first: usize, memory: &machine::Layout) {
        for cell in &layout.cells {
            let (slots, lanes) = (layout.slots_of(cell, bytes.len()).zip(first..), self.values.lanes(cell));
            match cell.content {
                cells::Content::Pointer(Some(region)) if !self.is_null(region) => {
                    let (buffer, offset) = self.target(region);
                    // The pointers of a table lead to different rows.
                    let is_table = layout.cells.len() == 1
                        && self.plan.regions[region].may_be_offset
                        && !self.places[region].is_fixed;
                    let address = |row: usize| {
                        memory.buffer_edge(buffer) + (offset + usize::from(is_table) * (row % 4) * ALIGNMENT) as u64
                    };
                    slots.for_each(|(slot, position)| slot.write(bytes, address(position)));
                }
                _ => slots.for_each(|(slot, position)| slot.write(bytes, lanes(position))),
            }
        }
    }

    /// The call with this input. Its pointers are addresses in `memory`, where each buffer is at the start of its
    /// pages.
    pub fn invocation(&self, memory: &machine::Layout) -> Invocation {
        let (plan, vector_bits) = (self.plan, self.values.recipe.vector_bits);
        // An emulator cannot confirm a call that is moved, so the first inputs are not.
        let is_moved = memory.can_move()
            && self.values.recipe.number >= FIRST_INPUTS
            && self.values.is_unusual("", InputChoice::IsMoved, 2);
        let memory = &memory.for_call(is_moved);
        let buffers = plan.regions.iter().zip(&self.places).map(|(region, place)| {
            let mut bytes = vec![0; place.before + place.after];
            let (front, back) = bytes.split_at_mut(place.before);
            self.fill(&region.layout, back, 0, memory);
            // The elements before the pointer are numbered from far away, so that growth there changes nothing after it.
            self.fill(&region.layout, front, MOST_BYTES, memory);
            Buffer { element: region.layout.element(), bytes }
        });
        let buffers = buffers.collect_vec();
        let arguments = plan.parameters.iter().map(|(_, passed)| match (passed, self.overlap) {
            (PassedAs::Value(ty, cell), _) => {
                let lanes = (0..ty.lane_count(vector_bits)).map(self.values.lanes(cell));
                let widened = lanes.map(|lane| ty.element().wrap(cell.element.value(lane)));
                Argument::Value { r#type: *ty, bytes: ty.element().to_bytes(widened) }
            }
            (&PassedAs::Address(region), _) if self.is_null(region) => {
                Argument::Value { r#type: Type::Scalar(plan.pointer), bytes: vec![0; plan.pointer.bytes()] }
            }
            (&PassedAs::Address(region), Some((inner, Host::Variable(position)))) if inner == region => {
                let variable = &plan.variables[position];
                Argument::Symbol { symbol: variable.name.clone(), offset: self.distance(region) % variable.bytes }
            }
            (&PassedAs::Address(region), _) => {
                let (buffer, offset) = self.target(region);
                Argument::Pointer { buffer, offset }
            }
            (&PassedAs::Aggregate(region, (size, alignment)), _) => {
                let bytes = buffers[region].bytes.iter().copied().pad_using(size, |_| 0).take(size).collect();
                Argument::Aggregate { alignment, bytes }
            }
            (PassedAs::Local, _) => Argument::Local { bytes: LOCAL_BYTES },
        });
        let sets_variables =
            self.values.recipe.number > 0 && !self.values.is_unusual("", InputChoice::SetsVariables, 4);
        let globals = plan.variables.iter().filter(|variable| variable.may_be_set && sets_variables).map(|variable| {
            let mut initial = vec![0; variable.bytes];
            self.fill(&variable.layout, &mut initial, 0, memory);
            Global { name: variable.name.clone(), element: variable.layout.element(), bytes: variable.bytes, initial }
        });
        Invocation {
            arguments: arguments.collect(),
            globals: globals.collect(),
            buffers,
            result: plan.result,
            vector_bits,
            garbage: 0,
            guard: Guard::Before,
            dispatch: self.dispatch(),
            is_moved,
        }
    }

    /// The work-group that runs a kernel. Most inputs take the first size, and the first group of a small grid.
    fn dispatch(&self) -> Option<Dispatch> {
        let (sizes, bits) = (&self.plan.group_sizes, self.values.roll("", InputChoice::Launch) as usize);
        let group_size = *sizes.get(if self.values.is_unusual("", InputChoice::Launch, 2) {
            (bits >> 8) % sizes.len().max(1)
        } else {
            0
        })?;
        let groups = [0, 1, 2].map(|axis| 1 + u32::from((bits >> (16 + 2 * axis)) % 4 == 0));
        Some(Dispatch { group_size, groups, group: [0, 1, 2].map(|axis| (bits >> (24 + axis)) as u32 % groups[axis]) })
    }

    /// How long each buffer must be, given where the source's accesses to it end.
    pub fn lengths(&self, ends: &[usize]) -> Vec<usize> {
        // A compiler may read all of an aligned vector of which the source reads a part.
        let granule = self.values.recipe.vector_bits as usize / 8;
        let lengths = self.plan.regions.iter().zip(&self.places).zip(ends).map(|((region, place), end)| {
            let touched =
                end.saturating_sub(place.before).max(region.promised_bytes).next_multiple_of(region.layout.stride);
            (place.before + touched).next_multiple_of(granule).next_multiple_of(region.layout.element().bytes())
        });
        lengths.collect()
    }
}

/// Each pointer argument, with each other one or global that it could lead into.
fn overlaps(plan: &InputPlan) -> Vec<(usize, Host)> {
    let is_free = |index: usize| {
        let region = &plan.regions[index];
        region.observed == usize::MAX && region.promised_bytes == 0 && !plan.rules.contains_key(&region.name)
    };
    let addresses = plan
        .parameters
        .iter()
        .filter_map(|(_, passed)| if let PassedAs::Address(index) = *passed { Some(index) } else { None });
    let addresses = addresses.filter(|&index| is_free(index));
    let regions = addresses.clone().map(|index| (Host::Region(index), &plan.regions[index].layout));
    let variables = plan.variables.iter().enumerate().filter(|(_, variable)| variable.bytes > 0);
    let hosts = regions.chain(variables.map(|(position, variable)| (Host::Variable(position), &variable.layout)));
    let can_overlap = |(inner, (host, outer)): &(usize, (Host, &ElementLayout))| {
        let own = &plan.regions[*inner].layout;
        !matches!(host, Host::Region(index) if index == inner)
            && [own, outer]
                .iter()
                .all(|layout| matches!(&layout.cells[..], [cell] if cell.content == cells::Content::Number))
            && (own.element().bits, own.element().is_float()) == (outer.element().bits, outer.element().is_float())
            && own.stride <= outer.stride
    };
    addresses.cartesian_product(hosts).filter(can_overlap).map(|(inner, (host, _))| (inner, host)).collect()
}

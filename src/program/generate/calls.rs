//! Turns bytes into a call.
//!
//! Each case draws a few kinds of type and keeps to them, so that a rare mixture of types is common in some cases.

use super::choices::ChoiceBytes;
use crate::{
    machine::{Element, LaneCount},
    program::{
        Language, Spelling,
        call::{
            Call, CallValue, Convention, Forwarder, RegisterFile, StackObject, ValueRole, ValueShape,
            tags::{self, Tag},
        },
    },
};

const MOST_ARGUMENTS: usize = 20;
/// A wave's arguments are limited by their words instead: this many more than its registers hold.
const MOST_WAVE_WORDS_ON_STACK: usize = 6;
/// How often a value is drawn before the plainest type is taken instead.
const ATTEMPTS: usize = 3;

/// A family of types without arrays or structs. [`CallBuilder::leaf`] has the members of each.
#[derive(Clone, Copy, PartialEq)]
enum ValueKind {
    Word,
    SmallInteger,
    Integer128,
    OddInteger,
    Float,
    ShortVector,
    OddVector,
    Mask,
    Scalable,
    OddScalable,
    Predicate,
    NarrowPredicate,
    Counter,
    Tuple,
    Pinned,
}

/// When a case has a kind of type.
struct KindRow {
    kind: ValueKind,
    /// The share of cases that have the kind, where the target and the language do.
    percent: u32,
    needs_scalable_vectors: bool,
    /// The one language that has the kind, unless both do.
    only_in: Option<Language>,
}

#[rustfmt::skip]
static KINDS: &[KindRow] = &[
    KindRow { kind: ValueKind::Word, percent: 45, needs_scalable_vectors: false, only_in: None },
    KindRow { kind: ValueKind::SmallInteger, percent: 30, needs_scalable_vectors: false, only_in: None },
    KindRow { kind: ValueKind::Integer128, percent: 18, needs_scalable_vectors: false, only_in: None },
    KindRow { kind: ValueKind::OddInteger, percent: 12, needs_scalable_vectors: false, only_in: None },
    KindRow { kind: ValueKind::Float, percent: 35, needs_scalable_vectors: false, only_in: None },
    KindRow { kind: ValueKind::ShortVector, percent: 25, needs_scalable_vectors: false, only_in: None },
    KindRow { kind: ValueKind::OddVector, percent: 10, needs_scalable_vectors: false, only_in: None },
    KindRow { kind: ValueKind::Mask, percent: 6, needs_scalable_vectors: false, only_in: Some(Language::Ir) },
    KindRow { kind: ValueKind::Scalable, percent: 35, needs_scalable_vectors: true, only_in: None },
    KindRow { kind: ValueKind::OddScalable, percent: 10, needs_scalable_vectors: true, only_in: Some(Language::Ir) },
    KindRow { kind: ValueKind::Predicate, percent: 25, needs_scalable_vectors: true, only_in: None },
    KindRow { kind: ValueKind::NarrowPredicate, percent: 12, needs_scalable_vectors: true, only_in: Some(Language::Ir) },
    KindRow { kind: ValueKind::Counter, percent: 6, needs_scalable_vectors: true, only_in: None },
    KindRow { kind: ValueKind::Tuple, percent: 20, needs_scalable_vectors: true, only_in: Some(Language::C) },
    KindRow { kind: ValueKind::Pinned, percent: 50, needs_scalable_vectors: true, only_in: Some(Language::C) },
];

impl KindRow {
    fn exists_in(&self, spelling: &Spelling) -> bool {
        (!self.needs_scalable_vectors || has_scalable_vectors(spelling))
            && self.only_in.is_none_or(|language| language == spelling.language)
            && (self.kind != ValueKind::Pinned || pinned_bits(spelling).is_some())
    }
}

struct CallBuilder<'a> {
    spelling: &'a Spelling,
    choices: ChoiceBytes<'a>,
    call: Call,
    /// The kinds of type that this case has.
    kinds: Vec<ValueKind>,
    /// The percentage of values that are arrays or structs.
    percent_aggregates: u32,
    /// The percentage of a wave's arguments that are the same in all lanes.
    percent_uniform: u32,
    /// Whether the call has only what the calling standard covers.
    keeps_to_standard: bool,
}

/// The call for `bytes`, and the seed of its inputs.
pub fn call(bytes: &[u8], spelling: &Spelling) -> (Call, u64) {
    let mut choices = ChoiceBytes::new(bytes);
    choices.next_part();
    let seed = choices.bits();
    let mut kinds = Vec::new();
    for row in KINDS {
        if row.exists_in(spelling) && choices.chance(row.percent) {
            kinds.push(row.kind);
        }
    }
    let percent_aggregates = choices.one_of([0, 15, 40, 70]);
    let keeps_to_standard = choices.chance(25) || spelling.lacks(Tag::Undocumented.name());
    let percent_uniform = choices.one_of([0, 0, 30, 80]);
    let call = Call::empty(spelling);
    let mut builder =
        CallBuilder { spelling, choices, call, kinds, percent_aggregates, percent_uniform, keeps_to_standard };
    builder.build();
    builder.call.normalize();
    (builder.call, seed)
}

fn has_scalable_vectors(spelling: &Spelling) -> bool {
    spelling.dialect.register(Element::U8).scalable
}

/// The one vector length that code is built for, if types can be pinned to it.
fn pinned_bits(spelling: &Spelling) -> Option<u32> {
    match spelling.features.vector_bits[..] {
        [bits] if !spelling.lacks(Tag::Pinned.name()) => Some(bits),
        _ => None,
    }
}

/// The target's other calling conventions that the language of `call` can ask for.
fn conventions(call: &Call) -> impl Iterator<Item = &'static Convention> + Clone + use<> {
    let is_c = call.language == Language::C;
    call.model.terms().conventions.iter().filter(move |convention| !is_c || convention.c.is_some())
}

/// For each thing that a toolchain may lack, its tag and the plainest call that has it.
pub fn samples(spelling: &Spelling) -> Vec<(&'static str, Call)> {
    let is_c = spelling.language == Language::C;
    let mut shapes = Vec::new();
    if is_c {
        shapes.push((Tag::Integer128, ValueShape::Integer { bits: 128, signed: true }));
        shapes.push((Tag::BitInt, ValueShape::BitInt { bits: 100, signed: true }));
    }
    if has_scalable_vectors(spelling) {
        shapes.push((Tag::Counter, ValueShape::Counter));
        if !is_c {
            shapes.push((Tag::ScalableArray, ValueShape::Array(ValueShape::scalable(Element::U8).into(), 2)));
        } else if let Some(bits) = pinned_bits(spelling) {
            shapes.push((Tag::Pinned, ValueShape::Pinned(Element::U8, bits)));
        }
    }
    let empty = Call::empty(spelling);
    let passing = |shape| Call { values: vec![CallValue::new(shape, ValueRole::Argument)], ..empty.clone() };
    let mut samples: Vec<_> = shapes.into_iter().map(|(tag, shape)| (tag.name(), passing(shape))).collect();
    for convention in conventions(&empty) {
        samples.push((convention.ir, Call { convention: Some(convention), ..passing(ValueShape::PLAIN) }));
    }
    samples
}

impl CallBuilder<'_> {
    fn is_c(&self) -> bool {
        self.spelling.language == Language::C
    }

    fn build(&mut self) {
        self.choices.next_part();
        self.choose_settings();
        let live = self.choices.one_of([0, 0, 0, 1, 2, 4]);
        let objects = self.choices.one_of([0, 0, 0, 0, 0, 0, 1, 2, 4]);
        let groups = self.choices.one_of([1, 2, 2, 3, 3, 4, 5, 7]);
        let has_result = self.choices.chance(55);
        let named = if self.call.variadic && self.is_c() { self.choices.below(groups) } else { groups };
        for group in 0..groups {
            self.add_arguments(if group < named { ValueRole::Argument } else { ValueRole::Unnamed });
        }
        for _ in 0..live {
            self.add_value(ValueRole::Live);
        }
        if has_result {
            self.add_value(ValueRole::Result);
        }
        for _ in 0..objects {
            self.add_stack_object();
        }
    }

    /// Draws everything about the call but its values.
    fn choose_settings(&mut self) {
        let is_c = self.is_c();
        let Self { spelling, choices, call, keeps_to_standard, .. } = self;
        call.variadic = choices.chance(if is_c { 25 } else { 5 });
        let convention = choices.among(conventions(call).filter(|convention| !spelling.lacks(convention.ir)));
        if convention.is_some() && choices.chance(if is_c { 12 } else { 30 }) && !*keeps_to_standard {
            call.convention = convention;
        }
        let forwarder = Forwarder { reversed: choices.chance(40), must_tail: choices.chance(30) };
        if choices.chance(if call.convention.is_some() { 45 } else { 25 }) {
            call.forwarder = Some(forwarder);
        }
        call.frame_pointer = choices.chance(20);
        // The callee writes no registers, a few, or all.
        let writable = call.model.writable().len();
        call.written = match choices.weighted(&[75, 22, 3]) {
            0 => Vec::new(),
            1 => (0..=choices.below(6)).map(|_| choices.below(writable)).collect(),
            _ => (0..writable).collect(),
        };
        call.written.sort_unstable();
        call.written.dedup();
        let mut longer: Vec<_> =
            spelling.features.vector_bits.iter().copied().filter(|&bits| bits > call.lengths[0]).collect();
        longer.sort_unstable();
        // Long vectors cost more to evaluate and find little more.
        let weights = [12, 3, 1, 1];
        let chosen = choices.weighted(&weights[..longer.len().min(weights.len())]);
        call.lengths.extend(longer.get(chosen));
    }

    /// Adds one argument, or as many of one type as bring a register file to about its end.
    fn add_arguments(&mut self, role: ValueRole) {
        let value = self.value(role);
        let terms = self.call.model.terms();
        let demands = RegisterFile::ALL.map(|file| (file, value.shape.registers_needed(file, terms)));
        let (file, demand) = demands.into_iter().max_by_key(|&(_, demand)| demand).unwrap_or(demands[0]);
        let demand = demand.max(1);
        let taken: usize = self.call.values.iter().map(|value| value.shape.registers_needed(file, terms)).sum();
        // The goal is from two registers before the end to one past it.
        let to_fill = (terms.registers.of(file) + 1).saturating_sub(self.choices.below(4) + taken);
        let count = if self.choices.chance(30) { (to_fill / demand).max(1) } else { 1 };
        let room = if self.call.model.is_for_waves() {
            (terms.registers.general + MOST_WAVE_WORDS_ON_STACK).saturating_sub(taken) / demand
        } else {
            MOST_ARGUMENTS.saturating_sub(self.call.values.len())
        };
        for _ in 0..count.min(room) {
            self.call.values.push(CallValue { forwarded: !self.choices.chance(15), ..value.clone() });
        }
    }

    fn add_value(&mut self, role: ValueRole) {
        let value = self.value(role);
        self.call.values.push(value);
    }

    /// Draws a value that this call can have.
    fn value(&mut self, role: ValueRole) -> CallValue {
        self.choices.next_part();
        for _ in 0..ATTEMPTS {
            let depth = if self.choices.chance(self.percent_aggregates) { self.choices.one_of([1, 1, 2]) } else { 0 };
            let shape = match self.shape(depth) {
                // C passes an array by value only inside a struct.
                array @ ValueShape::Array(..) if self.is_c() => {
                    ValueShape::Struct { members: vec![array], packed: false, alignment: 1 }
                }
                shape => shape,
            };
            let uniform = self.call.model.is_for_waves() && self.choices.chance(self.percent_uniform);
            let value = CallValue { extended: self.choices.chance(50), uniform, ..CallValue::new(shape, role) };
            if !self.toolchain_lacks(&value)
                && self.call.allows(&value)
                && (!self.keeps_to_standard || self.call.standard_covers(&value))
            {
                return value;
            }
        }
        CallValue::new(ValueShape::PLAIN, role)
    }

    fn toolchain_lacks(&self, value: &CallValue) -> bool {
        // C's 128-bit `_BitInt` does not depend on its `__int128`.
        let has_int128 = || value.shape.holds(&|shape| matches!(shape, ValueShape::Integer { bits: 128, .. }));
        let mut is_lacking = false;
        tags::of_value(value, self.call.model.terms(), &mut |tag| {
            is_lacking |= self.spelling.lacks(tag.name()) && (tag != Tag::Integer128 || has_int128());
        });
        is_lacking
    }

    /// Draws a stack object. If the call cannot have that one, a plainer one is added where possible.
    fn add_stack_object(&mut self) {
        self.choices.next_part();
        let in_callee = self.choices.chance(65);
        let dynamic = self.choices.chance(25);
        let over_aligned = self.choices.chance(30);
        let spread = self.choices.chance(20);
        let is_scalable = self.choices.chance(55) && has_scalable_vectors(self.spelling);
        let count = self.choices.one_of([1, 2, 3]);
        let scalable = self.choices.pick(&[ValueShape::scalable(Element::U32), ValueShape::PREDICATE]);
        let element = if is_scalable {
            scalable
        } else if self.choices.chance(45) {
            Some(self.leaf()).filter(|leaf| !leaf.is_scalable())
        } else {
            None
        };
        let element = element.unwrap_or(ValueShape::PLAIN);
        let object = StackObject { in_callee, dynamic, over_aligned: over_aligned && !is_scalable, spread };
        let plain = StackObject { in_callee, dynamic: false, over_aligned: false, spread: false };
        let options = [(element.clone(), count, object), (element, 1, plain), (ValueShape::PLAIN, count, object)];
        for (element, count, object) in options {
            let value = CallValue::new(ValueShape::Array(element.into(), count), ValueRole::Object(object));
            if self.call.allows(&value) {
                self.call.values.push(value);
                break;
            }
        }
    }

    /// Draws a type with at most `depth` levels of arrays and structs.
    fn shape(&mut self, depth: u32) -> ValueShape {
        let Some(below) = depth.checked_sub(1) else { return self.leaf() };
        let child = |builder: &mut Self| {
            let depth = if builder.choices.chance(60) { below } else { 0 };
            builder.shape(depth)
        };
        if self.choices.chance(if self.is_c() { 25 } else { 55 }) {
            return ValueShape::Array(child(self).into(), self.choices.one_of([1, 1, 2, 2, 3, 4, 5, 9]));
        }
        let count = self.choices.one_of([1, 2, 2, 3, 4, 5]);
        let members =
            if self.choices.chance(30) { vec![child(self); count] } else { (0..count).map(|_| child(self)).collect() };
        let packed = self.choices.chance(15) && self.is_c();
        let aligned = self.choices.chance(18) && self.is_c();
        ValueShape::Struct {
            members,
            packed,
            alignment: if aligned { self.choices.one_of([8, 16, 16, 32]) } else { 1 },
        }
    }

    /// Draws the type of a vector's lanes.
    fn element(&mut self) -> Element {
        let float = self.choices.pick(&self.spelling.features.floats).filter(|_| self.choices.chance(30));
        float.unwrap_or_else(|| Element::unsigned(self.choices.one_of([32, 8, 16, 64])))
    }

    /// Draws a type of one of the case's kinds.
    fn leaf(&mut self) -> ValueShape {
        let signed = self.choices.chance(50);
        let is_c = self.is_c();
        let terms = self.call.model.terms();
        let integer = |bits| ValueShape::Integer { bits, signed: signed && !(is_c && bits == 1) };
        let vector = |element: Element, bits: u32, scalable| {
            ValueShape::Vector(element, LaneCount { count: (bits / element.bits).max(1), scalable })
        };
        match self.choices.pick(&self.kinds).unwrap_or(ValueKind::Word) {
            ValueKind::Word => integer(self.choices.one_of([32, 64])),
            ValueKind::SmallInteger => integer(self.choices.one_of([8, 16, 8, 1])),
            ValueKind::Integer128 => integer(128),
            ValueKind::OddInteger => {
                let bits = self.choices.one_of([7, 2, 13, 24, 33, 48, 64, 65, 96, 100, 128]);
                if is_c { ValueShape::BitInt { bits, signed } } else { integer(bits) }
            }
            ValueKind::Float => {
                self.choices.pick(&self.spelling.features.floats).map_or(ValueShape::PLAIN, ValueShape::Float)
            }
            ValueKind::ShortVector if terms.vector_register > 16 => {
                let element = self.element();
                let bytes = self.choices.pick(terms.short_vectors).unwrap_or(8);
                vector(Element::unsigned(element.bits.min(self.spelling.dialect.widest_lane())), 8 * bytes, false)
            }
            ValueKind::ShortVector => vector(self.element(), self.choices.one_of([128, 128, 64]), false),
            ValueKind::OddVector if !is_c && self.choices.chance(35) => {
                ValueShape::Vector(self.element(), LaneCount::fixed(self.choices.one_of([3, 1, 5, 6])))
            }
            ValueKind::OddVector => vector(self.element(), self.choices.one_of([256, 32, 512]), false),
            ValueKind::Mask => ValueShape::Vector(Element::BOOL, LaneCount::fixed(self.choices.one_of([4, 2, 8, 16]))),
            ValueKind::Scalable => ValueShape::scalable(self.element()),
            ValueKind::OddScalable => {
                let element = self.element();
                vector(element, self.choices.one_of([256, 64, 32, 512]).max(2 * element.bits), true)
            }
            ValueKind::Predicate => ValueShape::PREDICATE,
            ValueKind::NarrowPredicate => {
                ValueShape::Vector(Element::BOOL, LaneCount::scalable(self.choices.one_of([4, 2, 8])))
            }
            ValueKind::Counter => ValueShape::Counter,
            ValueKind::Tuple => ValueShape::Tuple(self.element(), self.choices.one_of([2, 3, 4])),
            ValueKind::Pinned => {
                let element = if self.choices.chance(40) { Element::BOOL } else { self.element() };
                ValueShape::Pinned(element, self.call.lengths[0])
            }
        }
    }
}

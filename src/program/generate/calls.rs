//! Bytes to a call. Each case draws a few kinds of type and keeps to them, so that rare mixtures are dense somewhere.

use super::choices::ChoiceBytes;
use crate::{
    machine::{Element, LaneCount},
    program::{
        Language, Spelling,
        call::{
            Call, CallValue, Forwarder, StackObject, ValueRole, ValueShape,
            tags::{self, Tag},
        },
    },
};

const MOST_ARGUMENTS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum ValueKind {
    Word,
    Small,
    Wide,
    OddWidth,
    Float,
    Short,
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

/// Each kind, the percentage of cases that have it, whether it needs scalable vectors, and the one language that has it.
const KINDS: [(ValueKind, u32, bool, Option<Language>); 15] = [
    (ValueKind::Word, 45, false, None),
    (ValueKind::Small, 30, false, None),
    (ValueKind::Wide, 18, false, None),
    (ValueKind::OddWidth, 12, false, None),
    (ValueKind::Float, 35, false, None),
    (ValueKind::Short, 25, false, None),
    (ValueKind::OddVector, 10, false, None),
    (ValueKind::Mask, 6, false, Some(Language::Ir)),
    (ValueKind::Scalable, 35, true, None),
    (ValueKind::OddScalable, 10, true, Some(Language::Ir)),
    (ValueKind::Predicate, 25, true, None),
    (ValueKind::NarrowPredicate, 12, true, Some(Language::Ir)),
    (ValueKind::Counter, 6, true, None),
    (ValueKind::Tuple, 20, true, Some(Language::C)),
    (ValueKind::Pinned, 50, true, Some(Language::C)),
];

struct CallBuilder<'a> {
    spelling: &'a Spelling,
    choices: ChoiceBytes<'a>,
    call: Call,
    kinds: Vec<ValueKind>,
    /// The percentage of values that are arrays or structs.
    aggregates: u32,
    /// The percentage of a wave's arguments that are the same in all lanes.
    uniform: u32,
    /// Keep to what the standard covers.
    documented: bool,
}

/// The call for `bytes`, and the seed of its inputs.
pub fn call(bytes: &[u8], spelling: &Spelling) -> (Call, u64) {
    let mut choices = ChoiceBytes::new(bytes);
    choices.next_part();
    let seed = choices.bits();
    let is_there = |&(kind, _, scalable, language): &(ValueKind, u32, bool, Option<Language>)| {
        (!scalable || spelling.dialect.register(Element::U8).scalable)
            && language.is_none_or(|language| language == spelling.language)
            && (kind != ValueKind::Pinned || pinned_bits(spelling).is_some())
    };
    let kinds = KINDS.into_iter().filter(is_there).filter(|row| choices.chance(row.1)).map(|row| row.0).collect();
    let (aggregates, documented) =
        (choices.one_of([0, 15, 40, 70]), choices.chance(25) || spelling.lacks(Tag::Undocumented.name()));
    let uniform = choices.one_of([0, 0, 30, 80]);
    let mut builder =
        CallBuilder { spelling, choices, call: Call::empty(spelling), kinds, aggregates, uniform, documented };
    builder.build();
    builder.call.settle();
    (builder.call, seed)
}

/// The one vector length that code is built for, if types can be pinned to it.
fn pinned_bits(spelling: &Spelling) -> Option<u32> {
    (spelling.features.vector_bits.len() == 1 && !spelling.lacks(Tag::Pinned.name()))
        .then(|| spelling.features.vector_bits[0])
}

/// For each thing that a toolchain may lack, its tag and the plainest call that has it.
pub fn samples(spelling: &Spelling) -> Vec<(&'static str, Call)> {
    let empty = Call::empty(spelling);
    let (is_c, is_scalable) = (spelling.language == Language::C, spelling.dialect.register(Element::U8).scalable);
    let shapes = [
        (Tag::Integer128, is_c.then_some(ValueShape::Integer { bits: 128, signed: true })),
        (Tag::BitInt, is_c.then_some(ValueShape::BitInt { bits: 100, signed: true })),
        (Tag::Counter, is_scalable.then_some(ValueShape::Counter)),
        (
            Tag::Pinned,
            pinned_bits(spelling).filter(|_| is_c && is_scalable).map(|bits| ValueShape::Pinned(Element::U8, bits)),
        ),
        (
            Tag::ScalableArray,
            (is_scalable && !is_c).then(|| ValueShape::Array(ValueShape::scalable(Element::U8).into(), 2)),
        ),
    ];
    let of_types = shapes.into_iter().filter_map(|(tag, shape)| {
        Some((tag.name(), Call { values: vec![CallValue::new(shape?, ValueRole::Argument)], ..empty.clone() }))
    });
    let conventions = empty.model.terms().conventions.iter().filter(|it| !is_c || it.c.is_some());
    let values = vec![CallValue::new(ValueShape::PLAIN, ValueRole::Argument)];
    of_types
        .chain(conventions.map(|it| (it.ir, Call { convention: Some(it), values: values.clone(), ..empty.clone() })))
        .collect()
}

impl CallBuilder<'_> {
    fn is_c(&self) -> bool {
        self.spelling.language == Language::C
    }

    fn build(&mut self) {
        self.choices.next_part();
        self.whole();
        let (live, objects) =
            (self.choices.one_of([0, 0, 0, 1, 2, 4]), self.choices.one_of([0, 0, 0, 0, 0, 0, 1, 2, 4]));
        let (groups, has_result) = (self.choices.one_of([1, 2, 2, 3, 3, 4, 5, 7]), self.choices.chance(55));
        let named = if self.call.variadic && self.is_c() { self.choices.below(groups) } else { groups };
        for group in 0..groups {
            self.arguments(if group < named { ValueRole::Argument } else { ValueRole::Unnamed });
        }
        for role in [ValueRole::Live].repeat(live).into_iter().chain(has_result.then_some(ValueRole::Result)) {
            let value = self.value(role);
            self.call.values.push(value);
        }
        (0..objects).for_each(|_| self.object());
    }

    /// All that is not a value.
    fn whole(&mut self) {
        let (is_c, Self { spelling, choices, call, documented, .. }) = (self.is_c(), &mut *self);
        call.variadic = choices.chance(if is_c { 25 } else { 5 });
        let conventions =
            call.model.terms().conventions.iter().filter(|it| (!is_c || it.c.is_some()) && !spelling.lacks(it.ir));
        let convention = choices.among(conventions);
        call.convention = convention.filter(|_| choices.chance(if is_c { 12 } else { 30 }) && !*documented);
        let forwarder = Forwarder { reversed: choices.chance(40), must_tail: choices.chance(30) };
        call.forwarder = choices.chance(if call.convention.is_some() { 45 } else { 25 }).then_some(forwarder);
        call.frame_pointer = choices.chance(20);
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
        call.lengths.extend(longer.get(choices.weighted(&[12, 3, 1, 1][..longer.len().min(4)])));
    }

    /// One argument, or as many of one type as bring a class of registers to about its end.
    fn arguments(&mut self, role: ValueRole) {
        let value = self.value(role);
        let terms = self.call.model.terms();
        let demand = tags::registers(&value.shape, terms);
        let class = (0..3).max_by_key(|&class| demand[class]).unwrap_or(0);
        let taken: usize = self.call.values.iter().map(|value| tags::registers(&value.shape, terms)[class]).sum();
        let goal = (terms.registers[class] + 1).saturating_sub(self.choices.below(4) + taken);
        let count = if self.choices.chance(30) { goal / demand[class].max(1) } else { 1 };
        let most = match self.call.model.is_for_waves() {
            true => self.call.values.len() + (terms.registers[0] + 6).saturating_sub(taken) / demand[class].max(1),
            false => MOST_ARGUMENTS,
        };
        for _ in 0..count.max(1).min(most.saturating_sub(self.call.values.len())) {
            self.call.values.push(CallValue { forwarded: !self.choices.chance(15), ..value.clone() });
        }
    }

    fn value(&mut self, role: ValueRole) -> CallValue {
        self.choices.next_part();
        for _ in 0..3 {
            let depth = if self.choices.chance(self.aggregates) { self.choices.one_of([1, 1, 2]) } else { 0 };
            let shape = match self.shape(depth) {
                array @ ValueShape::Array(..) if self.is_c() => {
                    ValueShape::Struct { members: vec![array], packed: false, alignment: 1 }
                }
                shape => shape,
            };
            let uniform = self.call.model.is_for_waves() && self.choices.chance(self.uniform);
            let value = CallValue { extended: self.choices.chance(50), uniform, ..CallValue::new(shape, role) };
            let mut is_lacking = false;
            // C's 128-bit `_BitInt` does not depend on its `__int128`.
            let is_exempt = |tag| {
                tag == Tag::Integer128 && !value.shape.holds(&|it| matches!(it, ValueShape::Integer { bits: 128, .. }))
            };
            tags::of_value(&value, self.call.model.terms(), &mut |tag| {
                is_lacking |= self.spelling.lacks(tag.name()) && !is_exempt(tag)
            });
            if !is_lacking && self.call.admits(&value) && (!self.documented || self.call.documents(&value)) {
                return value;
            }
        }
        CallValue::new(ValueShape::PLAIN, role)
    }

    fn object(&mut self) {
        self.choices.next_part();
        let [in_callee, dynamic, over_aligned, spread, scalable] =
            [65, 25, 30, 20, 55].map(|percent| self.choices.chance(percent));
        let count = self.choices.one_of([1, 2, 3]);
        let is_scalable = scalable && self.spelling.dialect.register(Element::U8).scalable;
        let element =
            self.choices.pick(&[ValueShape::scalable(Element::U32), ValueShape::PREDICATE]).filter(|_| is_scalable);
        let element =
            element.or_else(|| self.choices.chance(45).then(|| self.leaf()).filter(|leaf| !leaf.is_scalable()));
        let object = StackObject { in_callee, dynamic, over_aligned: over_aligned && !is_scalable, spread };
        let plain = StackObject { in_callee, dynamic: false, over_aligned: false, spread: false };
        let element = element.unwrap_or(ValueShape::PLAIN);
        let options = [(element.clone(), count, object), (element, 1, plain), (ValueShape::PLAIN, count, object)];
        let mut options = options.into_iter().map(|(element, count, object)| {
            CallValue::new(ValueShape::Array(element.into(), count), ValueRole::Object(object))
        });
        self.call.values.extend(options.find(|value| self.call.admits(value)));
    }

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
        let (packed, aligned) = (self.choices.chance(15) && self.is_c(), self.choices.chance(18) && self.is_c());
        ValueShape::Struct {
            members,
            packed,
            alignment: if aligned { self.choices.one_of([8, 16, 16, 32]) } else { 1 },
        }
    }

    fn element(&mut self) -> Element {
        let float = self.choices.pick(&self.spelling.features.floats).filter(|_| self.choices.chance(30));
        float.unwrap_or_else(|| Element::unsigned(self.choices.one_of([32, 8, 16, 64])))
    }

    fn leaf(&mut self) -> ValueShape {
        let (signed, is_c, terms) = (self.choices.chance(50), self.is_c(), self.call.model.terms());
        let integer = |bits| ValueShape::Integer { bits, signed: signed && !(is_c && bits == 1) };
        let vector = |element: Element, bits: u32, scalable| {
            ValueShape::Vector(element, LaneCount { count: (bits / element.bits).max(1), scalable })
        };
        match self.choices.pick(&self.kinds).unwrap_or(ValueKind::Word) {
            ValueKind::Word => integer(self.choices.one_of([32, 64])),
            ValueKind::Small => integer(self.choices.one_of([8, 16, 8, 1])),
            ValueKind::Wide => integer(128),
            ValueKind::OddWidth => {
                let bits = self.choices.one_of([7, 2, 13, 24, 33, 48, 64, 65, 96, 100, 128]);
                if is_c { ValueShape::BitInt { bits, signed } } else { integer(bits) }
            }
            ValueKind::Float => {
                self.choices.pick(&self.spelling.features.floats).map_or(ValueShape::PLAIN, ValueShape::Float)
            }
            ValueKind::Short if terms.vector_register > 16 => {
                let (element, bytes) = (self.element(), self.choices.pick(terms.short_vectors).unwrap_or(8));
                vector(Element::unsigned(element.bits.min(self.spelling.dialect.widest_lane())), 8 * bytes, false)
            }
            ValueKind::Short => vector(self.element(), self.choices.one_of([128, 128, 64]), false),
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

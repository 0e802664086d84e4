//! Tags name the properties of a call that tell one bug from another.
//!
//! A type has the tags of the plainer types that can stand in for it, and reduction never adds a tag. So the tags of a
//! reduced call are those that its bug needs, and the call that it came from has them all.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Call, CallTerms, CallValue, RegisterFile, StackObject, ValueRole, ValueShape};
use crate::{
    machine::Element,
    program::{Traits, kernel::Id},
};

// The ids of the parts of a call that are not values. A value's id is its position.
pub(crate) const VARIADIC: Id = 1000;
pub(crate) const CONVENTION: Id = 1001;
pub(crate) const FORWARDER: Id = 1002;
pub(crate) const WRITTEN: Id = 1003;
pub(crate) const FRAME_POINTER: Id = 1004;

/// One thing that a call or one of its values has. Some also name what a toolchain may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    SmallInteger,
    WideInteger,
    Integer128,
    OddWidth,
    BitInt,
    FloatOrVector,
    HalfPrecision,
    Vector,
    LessThanRegister,
    MoreThanRegister,
    AtLeast1024Bits,
    OddLaneCount,
    Scalable,
    Predicate,
    NarrowPredicate,
    Counter,
    /// A scalable type whose length is fixed when it is compiled.
    Pinned,
    Tuple,
    Aggregate,
    Array,
    ScalableArray,
    Packed,
    Aligned,
    UnnamedArgument,
    Result,
    LiveValue,
    /// The value has `signext` or `zeroext`.
    Extended,
    InRegister,
    StackObject,
    ScalableObject,
    FloatOrVectorObject,
    DynamicObject,
    OverAlignedObject,
    LargeFrame,
    /// The argument registers of some register file are used up. The next three tags say which file.
    RegistersUsedUp,
    GeneralRegistersUsedUp,
    VectorRegistersUsedUp,
    PredicateRegistersUsedUp,
    Variadic,
    TailCall,
    MustTail,
    FramePointer,
    CalleeWritesRegisters,
    /// Stands for all that the standard leaves open. No call has this tag, but a pair of toolchains lacks it, since the
    /// two need not agree on such things.
    Undocumented,
    /// A calling convention other than the usual one, as IR spells it.
    Convention(&'static str),
}

impl Tag {
    /// The tag's name. Findings and profiles store it, and a finding's id depends on it, so it must never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::SmallInteger => "small integer",
            Self::WideInteger => "wide integer",
            Self::Integer128 => "128-bit integer",
            Self::OddWidth => "odd width",
            Self::BitInt => "_BitInt",
            Self::FloatOrVector => "float or vector",
            Self::HalfPrecision => "half precision",
            Self::Vector => "vector",
            Self::LessThanRegister => "less than a register",
            Self::MoreThanRegister => "more than a register",
            Self::AtLeast1024Bits => "1024 bits or more",
            Self::OddLaneCount => "odd lane count",
            Self::Scalable => "scalable",
            Self::Predicate => "predicate",
            Self::NarrowPredicate => "narrow predicate",
            Self::Counter => "predicate as counter",
            Self::Pinned => "scalable type of fixed length",
            Self::Tuple => "tuple",
            Self::Aggregate => "aggregate",
            Self::Array => "array",
            Self::ScalableArray => "array of scalable types",
            Self::Packed => "packed",
            Self::Aligned => "aligned",
            Self::UnnamedArgument => "unnamed argument",
            Self::Result => "result",
            Self::LiveValue => "live value",
            Self::Extended => "signext or zeroext",
            Self::InRegister => "inreg",
            Self::StackObject => "stack object",
            Self::ScalableObject => "scalable object",
            Self::FloatOrVectorObject => "float or vector object",
            Self::DynamicObject => "dynamic object",
            Self::OverAlignedObject => "over-aligned object",
            Self::LargeFrame => "large frame",
            Self::RegistersUsedUp => "argument registers used up",
            Self::GeneralRegistersUsedUp => "general registers used up",
            Self::VectorRegistersUsedUp => "vector registers used up",
            Self::PredicateRegistersUsedUp => "predicate registers used up",
            Self::Variadic => "variadic",
            Self::TailCall => "tail call",
            Self::MustTail => "musttail",
            Self::FramePointer => "frame pointer",
            Self::CalleeWritesRegisters => "callee writes registers",
            Self::Undocumented => "outside the standard",
            Self::Convention(name) => name,
        }
    }
}

/// The tag for each of [`RegisterFile::ALL`].
const FILES_USED_UP: [Tag; 3] =
    [Tag::GeneralRegistersUsedUp, Tag::VectorRegistersUsedUp, Tag::PredicateRegistersUsedUp];

/// Calls `tag` with each tag of a type and of the types inside it.
fn of_shape(shape: &ValueShape, terms: &CallTerms, tag: &mut impl FnMut(Tag)) {
    let mut tag_if = |holds: bool, it| {
        if holds {
            tag(it);
        }
    };
    let bits = shape.integer().map(|(bits, _)| bits);
    let is_vector = matches!(shape, ValueShape::Vector(..));
    let is_data = bits.is_none() && !shape.is_aggregate() && !(shape.is_predicate() && shape.is_scalable());
    tag_if(bits.is_some_and(|bits| bits < 32), Tag::SmallInteger);
    tag_if(bits.is_some_and(|bits| bits > 32), Tag::WideInteger);
    tag_if(bits.is_some_and(|bits| bits > 64), Tag::Integer128);
    tag_if(bits.is_some_and(|bits| !bits.is_power_of_two()), Tag::OddWidth);
    tag_if(matches!(shape, ValueShape::BitInt { .. }), Tag::BitInt);
    tag_if(is_data, Tag::FloatOrVector);
    tag_if(matches!(shape, ValueShape::Float(Element::F16) | ValueShape::Vector(Element::F16, _)), Tag::HalfPrecision);
    tag_if(is_data && !matches!(shape, ValueShape::Float(_)), Tag::Vector);
    // A register counts as at least 16 bytes: a wave's registers hold a word, but four of them are moved as one.
    let size = (is_data && is_vector).then(|| (shape.extent().count as usize).cmp(&terms.vector_register.max(16)));
    tag_if(size == Some(Ordering::Less), Tag::LessThanRegister);
    tag_if(size == Some(Ordering::Greater), Tag::MoreThanRegister);
    tag_if(size.is_some() && shape.extent().count >= 128, Tag::AtLeast1024Bits);
    tag_if(
        matches!(shape, ValueShape::Vector(_, lanes) if lanes.count == 1 || !lanes.count.is_power_of_two()),
        Tag::OddLaneCount,
    );
    tag_if(shape.is_scalable(), Tag::Scalable);
    tag_if(shape.is_predicate(), Tag::Predicate);
    tag_if(shape.is_sizeless() && shape.stored_as().is_some(), Tag::NarrowPredicate);
    tag_if(*shape == ValueShape::Counter, Tag::Counter);
    tag_if(matches!(shape, ValueShape::Pinned(..)), Tag::Pinned);
    tag_if(matches!(shape, ValueShape::Tuple(..)), Tag::Tuple);
    tag_if(shape.is_aggregate(), Tag::Aggregate);
    tag_if(matches!(shape, ValueShape::Array(..)), Tag::Array);
    tag_if(matches!(shape, ValueShape::Array(..)) && shape.holds(&ValueShape::is_sizeless), Tag::ScalableArray);
    tag_if(matches!(shape, ValueShape::Struct { packed: true, .. }), Tag::Packed);
    tag_if(matches!(shape, ValueShape::Struct { alignment: 2.., .. }), Tag::Aligned);
    shape.children().iter().for_each(|child| of_shape(child, terms, tag));
}

/// Calls `tag` with each tag of a value: those of its type and those of its role.
pub(crate) fn of_value(value: &CallValue, terms: &CallTerms, tag: &mut impl FnMut(Tag)) {
    if let ValueRole::Object(object) = value.role {
        return of_stack_object(&value.shape, object, tag);
    }
    of_shape(&value.shape, terms, tag);
    match value.role {
        ValueRole::Unnamed => tag(Tag::UnnamedArgument),
        ValueRole::Result => tag(Tag::Result),
        ValueRole::Live => tag(Tag::LiveValue),
        _ => {}
    }
    if value.extended {
        tag(Tag::Extended);
    }
    if value.uniform {
        tag(Tag::InRegister);
    }
}

fn of_stack_object(shape: &ValueShape, object: StackObject, tag: &mut impl FnMut(Tag)) {
    let kinds = [
        (true, Tag::StackObject),
        (shape.holds(&ValueShape::is_sizeless), Tag::ScalableObject),
        (shape.holds(&|it| matches!(it, ValueShape::Float(_) | ValueShape::Vector(..))), Tag::FloatOrVectorObject),
        (object.dynamic, Tag::DynamicObject),
        (object.over_aligned, Tag::OverAlignedObject),
        (object.spread, Tag::LargeFrame),
    ];
    for (holds, it) in kinds {
        if holds {
            tag(it);
        }
    }
}

impl Call {
    /// The names of the tags that the bug of a reduced call needs.
    pub fn needs(&self) -> Vec<Vec<String>> {
        let tags = self.tags().into_iter().map(|(tag, _)| tag).collect_vec();

        // Another convention mostly fails in its frames and saved registers. These tags then tell only how the fault came
        // to be seen, or what filled the stack, and would make one finding of each way.
        let is_incidental = |tag: Tag| match tag {
            Tag::LiveValue | Tag::Result | Tag::CalleeWritesRegisters => true,
            Tag::FloatOrVector => tags.contains(&Tag::RegistersUsedUp) && !tags.contains(&Tag::Vector),
            _ => FILES_USED_UP.contains(&tag),
        };
        let is_needed =
            |tag: Tag| if self.convention.is_some() { !is_incidental(tag) } else { tag != Tag::RegistersUsedUp };
        let names = tags.iter().filter(|&&tag| is_needed(tag)).map(|tag| tag.name()).sorted().dedup();
        names.map(|name| vec![name.to_owned()]).collect()
    }

    /// The call's tags by name, as patterns are matched against them.
    pub(crate) fn traits(&self) -> Traits {
        let families = self.tags().into_iter().map(|(tag, id)| (tag.name(), id)).collect();
        Traits { families, ..Traits::default() }
    }

    /// The call's tags, each with the id of the part that has it.
    fn tags(&self) -> Vec<(Tag, Id)> {
        let terms = self.model.terms();
        let mut tags = Vec::new();
        for (id, value) in (0..).zip(&self.values) {
            of_value(value, terms, &mut |tag| tags.push((tag, id)));
        }
        for (file, tag) in RegisterFile::ALL.into_iter().zip(FILES_USED_UP) {
            for position in self.values_that_use_up(file) {
                tags.extend([(tag, position as Id), (Tag::RegistersUsedUp, position as Id)]);
            }
        }
        let parts = [
            (self.variadic.then_some(Tag::Variadic), VARIADIC),
            (self.convention.map(|convention| Tag::Convention(convention.ir)), CONVENTION),
            (self.forwarder.map(|_| Tag::TailCall), FORWARDER),
            (self.forwarder.filter(|forwarder| forwarder.must_tail).map(|_| Tag::MustTail), FORWARDER),
            (self.frame_pointer.then_some(Tag::FramePointer), FRAME_POINTER),
            (self.written.first().map(|_| Tag::CalleeWritesRegisters), WRITTEN),
        ];
        tags.extend(parts.into_iter().filter_map(|(tag, id)| Some((tag?, id))));
        tags
    }

    /// The positions of the arguments that together use up the registers of `file`, and of a result that does so alone.
    fn values_that_use_up(&self, file: RegisterFile) -> Vec<usize> {
        let terms = self.model.terms();
        let available = terms.registers.of(file);
        let needed = |value: &CallValue| value.shape.registers_needed(file, terms);
        let mut positions = Vec::new();
        // Padding may take a register too, so a file that is just full counts as used up.
        if self.arguments().map(|(_, value)| needed(value)).sum::<usize>() >= available {
            positions.extend(self.arguments().filter(|(_, value)| needed(value) > 0).map(|(position, _)| position));
        }
        if let Some((position, result)) = self.result()
            && needed(result) > available
        {
            positions.push(position);
        }
        positions
    }
}

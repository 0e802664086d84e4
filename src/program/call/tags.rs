//! What a call has, in the terms that tell one bug from another.
//!
//! A type has the tags of the plainer types that can stand in for it, and reduction never adds a tag. So the tags of a
//! reduced call are those that its bug needs, and the call that it came from has them all.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Call, CallTerms, CallValue, ValueRole, ValueShape};
use crate::{
    machine::Element,
    program::{Traits, kernel::Id},
};

/// The parts of a call that are not values. A value's id is its position.
pub const VARIADIC: Id = 1000;
pub const CONVENTION: Id = 1001;
pub const FORWARDER: Id = 1002;
pub const WRITTEN: Id = 1003;
pub const FRAME_POINTER: Id = 1004;

/// These also name what a toolchain may lack.
pub const INTEGER_128: &str = "128-bit integer";
pub const AGGREGATE: &str = "aggregate";
pub const BIT_INT: &str = "_BitInt";
pub const SCALABLE_ARRAY: &str = "array of scalable types";
pub const COUNTER: &str = "predicate as counter";
pub const PINNED: &str = "scalable type of fixed length";
/// Two toolchains need not agree on what the standard leaves open.
pub const UNDOCUMENTED: &str = "outside the standard";

const DATA: &str = "float or vector";
const VECTOR: &str = "vector";
const RESULT: &str = "result";
const LIVE: &str = "live value";
const WRITES: &str = "callee writes registers";
const OVERFLOW: &str = "argument registers used up";
const OVERFLOWS: [&str; 3] = ["general registers used up", "vector registers used up", "predicate registers used up"];

fn of_shape(shape: &ValueShape, terms: &CallTerms, tag: &mut impl FnMut(&'static str)) {
    let mut tag_if = |holds: bool, name| holds.then(|| tag(name));
    let (bits, is_vector) = (shape.integer().map(|(bits, _)| bits), matches!(shape, ValueShape::Vector(..)));
    let is_data = bits.is_none() && !shape.is_aggregate() && !(shape.is_predicate() && shape.is_scalable());
    tag_if(bits.is_some_and(|bits| bits < 32), "small integer");
    tag_if(bits.is_some_and(|bits| bits > 32), "wide integer");
    tag_if(bits.is_some_and(|bits| bits > 64), INTEGER_128);
    tag_if(bits.is_some_and(|bits| !bits.is_power_of_two()), "odd width");
    tag_if(matches!(shape, ValueShape::BitInt { .. }), BIT_INT);
    tag_if(is_data, DATA);
    tag_if(matches!(shape, ValueShape::Float(Element::F16) | ValueShape::Vector(Element::F16, _)), "half precision");
    tag_if(is_data && !matches!(shape, ValueShape::Float(_)), VECTOR);
    // A wave's registers hold a word, and four of them are moved as one.
    let size = (is_data && is_vector).then(|| (shape.extent().count as usize).cmp(&terms.vector_register.max(16)));
    tag_if(size == Some(Ordering::Less), "less than a register");
    tag_if(size == Some(Ordering::Greater), "more than a register");
    tag_if(size.is_some() && shape.extent().count >= 128, "1024 bits or more");
    tag_if(
        matches!(shape, ValueShape::Vector(_, lanes) if lanes.count == 1 || !lanes.count.is_power_of_two()),
        "odd lane count",
    );
    tag_if(shape.is_scalable(), "scalable");
    tag_if(shape.is_predicate(), "predicate");
    tag_if(shape.is_sizeless() && shape.carrier().is_some(), "narrow predicate");
    tag_if(*shape == ValueShape::Counter, COUNTER);
    tag_if(matches!(shape, ValueShape::Pinned(..)), PINNED);
    tag_if(matches!(shape, ValueShape::Tuple(..)), "tuple");
    tag_if(shape.is_aggregate(), AGGREGATE);
    tag_if(matches!(shape, ValueShape::Array(..)), "array");
    tag_if(matches!(shape, ValueShape::Array(..)) && shape.holds(&ValueShape::is_sizeless), SCALABLE_ARRAY);
    tag_if(matches!(shape, ValueShape::Struct { packed: true, .. }), "packed");
    tag_if(matches!(shape, ValueShape::Struct { alignment: 2.., .. }), "aligned");
    shape.children().iter().for_each(|child| of_shape(child, terms, tag));
}

pub fn of_value(value: &CallValue, terms: &CallTerms, tag: &mut impl FnMut(&'static str)) {
    let ValueRole::Object(object) = value.role else {
        of_shape(&value.shape, terms, tag);
        let of_role = match value.role {
            ValueRole::Unnamed => Some("unnamed argument"),
            ValueRole::Result => Some(RESULT),
            ValueRole::Live => Some(LIVE),
            _ => None,
        };
        return of_role
            .into_iter()
            .chain(value.extended.then_some("signext or zeroext"))
            .chain(value.uniform.then_some("inreg"))
            .for_each(tag);
    };
    let kinds = [
        (true, "stack object"),
        (value.shape.holds(&ValueShape::is_sizeless), "scalable object"),
        (
            value.shape.holds(&|it| matches!(it, ValueShape::Float(_) | ValueShape::Vector(..))),
            "float or vector object",
        ),
        (object.dynamic, "dynamic object"),
        (object.over_aligned, "over-aligned object"),
        (object.spread, "large frame"),
    ];
    kinds.into_iter().filter(|(holds, _)| *holds).for_each(|(_, name)| tag(name));
}

/// About how many general, vector and predicate registers a type would fill, under any convention.
pub fn registers(shape: &ValueShape, terms: &CallTerms) -> [usize; 3] {
    [0, 1, 2].map(|class| {
        shape.sum(&|leaf| {
            let bytes = leaf.extent().count as usize;
            let (own, count) = match leaf {
                _ if leaf.integer().is_some() || bytes < terms.least_in_vector_register => {
                    (0, bytes.div_ceil(terms.word))
                }
                _ if leaf.is_predicate() && leaf.is_scalable() => (2, 1),
                ValueShape::Pinned(..) => (1, 1),
                _ => (1, bytes.div_ceil(terms.vector_register)),
            };
            if own == class { count } else { 0 }
        })
    })
}

impl Call {
    /// What the bug of a reduced call needs.
    pub fn needs(&self) -> Vec<Vec<String>> {
        let tags = self.traits().families.into_iter().map(|(tag, _)| tag).sorted().dedup().collect_vec();

        // Another convention mostly fails in its frames and saved registers. These tags then tell only how the fault came
        // to be seen, or what filled the stack, and would make one finding of each way.
        let is_incidental = |tag: &str| {
            let is_filler = tags.contains(&OVERFLOW) && tag == DATA && !tags.contains(&VECTOR);
            [LIVE, RESULT, WRITES].contains(&tag) || OVERFLOWS.contains(&tag) || is_filler
        };
        let needed =
            tags.iter().filter(|&&tag| if self.convention.is_some() { !is_incidental(tag) } else { tag != OVERFLOW });
        needed.map(|&tag| vec![tag.to_owned()]).collect()
    }

    pub fn traits(&self) -> Traits {
        let terms = self.model.terms();
        let mut families = Vec::new();
        for (id, value) in (0..).zip(&self.values) {
            of_value(value, terms, &mut |tag| families.push((tag, id)));
        }
        let demands: Vec<_> = self.values.iter().map(|value| registers(&value.shape, terms)).collect();
        for (class, tag) in OVERFLOWS.into_iter().enumerate() {
            let users = self.arguments().map(|(position, _)| position).filter(|&position| demands[position][class] > 0);
            let of_arguments = users.clone().map(|position| demands[position][class]).sum::<usize>();
            let result =
                self.result().map(|(position, _)| position).filter(|&it| demands[it][class] > terms.registers[class]);
            // Padding may take a register too, so a class that is just full counts as used up.
            let users = users.filter(|_| of_arguments >= terms.registers[class]).chain(result);
            families.extend(users.flat_map(|position| [tag, OVERFLOW].map(|tag| (tag, position as Id))));
        }
        let parts = [
            (self.variadic.then_some("variadic"), VARIADIC),
            (self.convention.map(|convention| convention.ir), CONVENTION),
            (self.forwarder.map(|_| "tail call"), FORWARDER),
            (self.forwarder.filter(|forwarder| forwarder.must_tail).map(|_| "musttail"), FORWARDER),
            (self.frame_pointer.then_some("frame pointer"), FRAME_POINTER),
            (self.written.first().map(|_| WRITES), WRITTEN),
        ];
        families.extend(parts.into_iter().filter_map(|(tag, id)| Some((tag?, id))));
        Traits { families, ..Traits::default() }
    }
}

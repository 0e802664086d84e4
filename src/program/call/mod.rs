//! The second kind of program: one call, with a caller and a callee that do nothing but pass values on.
//!
//! The caller takes the address of a [`Record`]. Every value is read from the record's first half and, after its
//! journey, written to the same slot of the second half. docs/reference/calls.md says what is checked.

mod abi;
mod record;
mod shape;
pub mod tags;
pub mod wave;

pub use self::{
    abi::{
        Abi, AbiRegister, AbiStep, ArgumentLocation, CallTerms, Convention, Extent, MemoryLocation, Passing, Placement,
        Prototype, ValuePiece,
    },
    record::{Pairing, Record},
    shape::{Leaf, TypeSizes, ValueShape},
};
use crate::{
    machine::Element,
    program::{Language, Spelling},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub model: Model,
    pub language: Language,
    /// The arguments are in their order.
    pub values: Vec<CallValue>,
    pub variadic: bool,
    pub convention: Option<&'static Convention>,
    /// A function between the caller and the callee.
    pub forwarder: Option<Forwarder>,
    /// IR's `"frame-pointer"="all"`, on each function.
    pub frame_pointer: bool,
    /// The positions in [`Abi::writable`] of the registers that the callee writes.
    pub written: Vec<usize>,
    /// The vector lengths at which it is run, shortest first.
    pub lengths: Vec<u32>,
}

/// The calling standard that a call is held to.
#[derive(Clone, Copy)]
pub struct Model(pub &'static dyn Abi);

#[derive(Clone, Debug, PartialEq)]
pub struct CallValue {
    pub shape: ValueShape,
    pub role: ValueRole,
    /// IR's `signext` or `zeroext`.
    pub extended: bool,
    /// Whether a forwarder is given this argument. It reads the others from the record.
    pub forwarded: bool,
    /// An argument that is the same in all lanes of a wave, and says so with `inreg`.
    pub uniform: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueRole {
    Argument,
    /// An argument after the ellipsis.
    Unnamed,
    Result,
    /// The caller holds it across the call.
    Live,
    /// An array in a frame, which holds the value's elements while its function does the rest.
    Object(StackObject),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StackObject {
    pub in_callee: bool,
    /// Its length is known only at run time.
    pub dynamic: bool,
    pub over_aligned: bool,
    /// Its elements are far apart, which makes the frame large.
    pub spread: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forwarder {
    /// It takes its arguments in the opposite order.
    pub reversed: bool,
    /// IR's `musttail`, where there is otherwise a `tail`.
    pub must_tail: bool,
}

impl StackObject {
    pub const ALIGNMENT: usize = 64;

    /// The distance between the elements that are used.
    pub fn stride(self) -> usize {
        if self.spread { 67 } else { 1 }
    }
}

impl CallValue {
    pub const fn new(shape: ValueShape, role: ValueRole) -> Self {
        Self { shape, role, extended: false, forwarded: true, uniform: false }
    }

    pub fn is_argument(&self) -> bool {
        matches!(self.role, ValueRole::Argument | ValueRole::Unnamed)
    }

    pub fn is_passed(&self) -> bool {
        self.is_argument() || self.role == ValueRole::Result
    }

    /// The receiver of a narrow integer widens it to 64 bits, which shows what it assumes of the upper bits.
    pub fn is_widened(&self) -> bool {
        self.is_passed() && self.shape.integer().is_some_and(|(bits, _)| bits < 64)
    }

    /// Whether C's default promotions would change it.
    fn is_promoted(&self) -> bool {
        matches!(self.shape, ValueShape::Integer { bits: ..32, .. } | ValueShape::Float(Element::F16 | Element::F32))
    }
}

impl Call {
    /// `void callee(void)`
    pub fn empty(spelling: &Spelling) -> Self {
        Self {
            model: Model(spelling.dialect.abi(&spelling.features)),
            language: spelling.language,
            values: Vec::new(),
            variadic: false,
            convention: None,
            forwarder: None,
            frame_pointer: false,
            written: Vec::new(),
            lengths: spelling.features.vector_bits.iter().copied().min().into_iter().collect(),
        }
    }

    /// The arguments, each with its position among the values.
    pub fn arguments(&self) -> impl DoubleEndedIterator<Item = (usize, &CallValue)> + Clone {
        self.values.iter().enumerate().filter(|(_, value)| value.is_argument())
    }

    pub fn result(&self) -> Option<(usize, &CallValue)> {
        self.values.iter().enumerate().find(|(_, value)| value.role == ValueRole::Result)
    }

    /// The parameters of the forwarder.
    pub fn forwarded(&self) -> Vec<(usize, &CallValue)> {
        let forwarded = self.arguments().filter(|(_, value)| value.forwarded);
        if self.forwarder.is_some_and(|it| it.reversed) { forwarded.rev().collect() } else { forwarded.collect() }
    }

    /// Whether the language has `value`, and compilers mean to take it.
    pub fn admits(&self, value: &CallValue) -> bool {
        let (shape, is_c) = (&value.shape, self.language == Language::C);
        let has_sizeless = |shape: &ValueShape| shape.holds(&ValueShape::is_sizeless);
        let is_inner_counter = |shape: &ValueShape| shape.children().contains(&ValueShape::Counter);
        let leaves = shape.sum(&|_| 1);
        match value.role {
            ValueRole::Object(object) if object.dynamic && self.model.is_for_waves() => false,
            ValueRole::Object(object) => match shape {
                ValueShape::Array(element, count) if is_c && element.is_sizeless() => {
                    *count == 1 && !(object.dynamic || object.spread || object.over_aligned)
                }
                // LLVM says that it does not support over-aligned scalable objects.
                ValueShape::Array(element, _) if element.is_sizeless() => {
                    !object.over_aligned && element.carrier().is_none()
                }
                ValueShape::Array(element, _) => match **element {
                    ValueShape::Integer { bits: 32, .. } => true,
                    _ if self.model.is_for_waves() => false,
                    ValueShape::Integer { bits, .. } => [8, 16, 64].contains(&bits),
                    ValueShape::Vector(lane, lanes) => {
                        let would_lose_alignment =
                            object.over_aligned && element.extent().count as usize > StackObject::ALIGNMENT;
                        lane.bits > 1 && lanes.count.is_power_of_two() && !would_lose_alignment
                    }
                    ref other => matches!(other, ValueShape::Float(_)),
                },
                _ => false,
            },
            // Compile time goes by the words, and only a result needs to overflow the registers alone.
            role if self.model.is_for_waves() => {
                let words = tags::registers(shape, self.model.terms())[0];
                leaves <= 16 && words <= if role == ValueRole::Result { 36 } else { 12 }
            }
            _ if leaves > 16 || shape.holds(&is_inner_counter) => false,
            _ if is_c && (matches!(shape, ValueShape::Array(..)) || shape.children().iter().any(has_sizeless)) => false,
            ValueRole::Unnamed => is_c && !value.is_promoted() && !shape.holds(&ValueShape::is_scalable),
            // A result that does not fit goes to memory, and LLVM has no layout for a struct that is partly scalable.
            ValueRole::Result if shape.is_aggregate() && has_sizeless(shape) => {
                let is_uniform = matches!(shape, ValueShape::Array(element, _) if !element.is_aggregate());
                let is_small = |leaf: &ValueShape| leaf.is_aggregate() || leaf.extent().count <= 16;
                is_uniform || (leaves <= 4 && !shape.holds(&|leaf| !is_small(leaf)))
            }
            _ => true,
        }
    }

    /// Whether the standard says how `value` is passed. It speaks of C's types, of which IR has only the plain ones.
    pub fn documents(&self, value: &CallValue) -> bool {
        let terms = self.model.terms();
        let is_outside = |shape: &ValueShape| match *shape {
            ValueShape::Vector(Element::BOOL, _) => *shape != ValueShape::PREDICATE,
            ValueShape::Vector(_, lanes) if lanes.scalable => shape.extent().count != 16,
            ValueShape::Vector(_, lanes) => lanes.count == 1 || !terms.short_vectors.contains(&shape.extent().count),
            _ if self.language == Language::C => false,
            ValueShape::Integer { bits: 8 | 16, .. } => value.extended != terms.extends,
            ValueShape::Integer { bits, .. } => bits < 8 || !bits.is_power_of_two() || bits as usize > 16 * terms.word,
            _ => shape.is_aggregate(),
        };
        !value.is_passed() || !value.shape.holds(&is_outside)
    }

    /// Where the standard puts its values, if it says.
    pub fn placement(&self) -> Option<Placement> {
        (self.convention.is_none() && self.values.iter().all(|value| self.documents(value))).then_some(())?;
        let arguments: Vec<_> = self.arguments().map(|(_, value)| &value.shape).collect();
        let named = self.variadic.then(|| self.values.iter().filter(|value| value.role == ValueRole::Argument).count());
        let result = self.result().map(|(_, value)| &value.shape);
        let prototype = Prototype { arguments: &arguments, named, result };
        self.model.covers(&prototype).then(|| self.model.place(&prototype))
    }

    /// Makes its parts fit together, and clears the settings that have no effect.
    pub fn settle(&mut self) {
        // A wave has no record from which a forwarder could read, and its functions take no further arguments.
        let is_for_waves = self.model.is_for_waves();
        self.variadic &= !is_for_waves;
        self.frame_pointer &= !is_for_waves && self.language == Language::Ir;
        self.values.sort_by_key(|value| match value.role {
            ValueRole::Argument => 0,
            ValueRole::Unnamed => 1,
            _ => 2,
        });
        self.convention = self.convention.filter(|_| !self.variadic);
        // `va_start` needs a named parameter that promotion leaves alone.
        let named = self.values.iter().take_while(|value| value.role == ValueRole::Argument).count();
        if self.variadic && self.values[..named].last().is_none_or(CallValue::is_promoted) {
            self.values.insert(named, CallValue::new(ValueShape::PLAIN, ValueRole::Argument));
        }
        for value in &mut self.values {
            if value.role == ValueRole::Unnamed && !self.variadic {
                value.role = ValueRole::Argument;
            }
            let is_small = value.shape.integer().is_some_and(|(bits, _)| bits < 32);
            value.extended &= is_small && value.is_passed() && self.language == Language::Ir;
            value.forwarded |= self.forwarder.is_none() || !value.is_argument() || is_for_waves;
            value.uniform &= value.is_argument();
        }
        // A compiler may refuse `musttail` as soon as anything goes through memory.
        let is_scalar =
            |value: &CallValue| matches!(value.shape, ValueShape::Integer { bits: ..=64, .. } | ValueShape::Float(_));
        let is_alike = self.values.iter().all(|value| value.forwarded && (!value.is_passed() || is_scalar(value)));
        let terms = self.model.terms();
        let demand: usize = self.arguments().flat_map(|(_, value)| tags::registers(&value.shape, terms)).sum();
        let is_plain = self.language == Language::Ir && !self.variadic && self.convention.is_none();
        if let Some(forwarder) = &mut self.forwarder {
            forwarder.must_tail &=
                is_alike && is_plain && !is_for_waves && !forwarder.reversed && demand < terms.registers[0];
        }
    }

    /// What a report calls a value.
    pub fn describe(&self, position: usize) -> String {
        let earlier =
            |same: fn(&CallValue) -> bool| self.values[..=position].iter().filter(|value| same(value)).count();
        match self.values[position].role {
            ValueRole::Argument | ValueRole::Unnamed => format!("argument {}", position + 1),
            ValueRole::Result => "the result".to_owned(),
            ValueRole::Live => format!("live value {}", earlier(|value| value.role == ValueRole::Live)),
            ValueRole::Object(_) => {
                format!("stack object {}", earlier(|value| matches!(value.role, ValueRole::Object(_))))
            }
        }
    }
}

impl std::ops::Deref for Model {
    type Target = dyn Abi;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.terms(), other.terms())
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Model")
    }
}

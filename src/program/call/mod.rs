//! A call is the second kind of program: a caller and a callee that do nothing but pass values on.
//!
//! - The caller takes the address of a [`Record`]. The side that sends a value reads it from the record's first half,
//!   and the side that receives it writes it to the same slot of the second half. So a wrong byte there was lost on the
//!   way.
//! - Nothing is computed, so every input has one right result.
//! - After any edit, [`Call::normalize`] must make the parts fit together again.
//!
//! A call need not be one that the calling standard covers. If it is not, it has no [`Placement`], and its two compiled
//! sides are only compared with each other. docs/reference/calls.md says what is checked.

mod abi;
mod record;
mod shape;
pub mod tags;
pub(crate) mod wave;

pub(crate) use self::{
    abi::{
        Abi, AbiRegister, AbiStep, ArgumentLocation, CallTerms, Convention, Extent, MemoryLocation, Placement,
        RegisterCounts, RegisterFile, ValuePiece,
    },
    shape::{Leaf, TypeSizes},
};
pub use self::{
    abi::{Passing, Prototype},
    record::{Pairing, Record},
    shape::ValueShape,
};
use crate::{
    machine::Element,
    program::{Language, Spelling},
};

/// The most leaves that a value may have.
const MOST_LEAVES: usize = 16;
/// The most words in a value of a wave's call. Compile time grows with them, and only a result has to overflow the
/// registers alone.
const MOST_WAVE_WORDS: usize = 12;
const MOST_WAVE_RESULT_WORDS: usize = 36;

/// A caller, a callee and the values that go between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub model: Model,
    pub language: Language,
    /// The arguments in their order, and then the other values.
    pub values: Vec<CallValue>,
    pub variadic: bool,
    /// The calling convention, if it is not the standard one.
    pub convention: Option<&'static Convention>,
    /// A function between the caller and the callee.
    pub forwarder: Option<Forwarder>,
    /// Whether each function has `"frame-pointer"="all"` in IR.
    pub frame_pointer: bool,
    /// The positions in [`Abi::writable`] of the registers that the callee writes.
    pub written: Vec<usize>,
    /// The vector lengths at which the call is run, in bits and shortest first.
    pub lengths: Vec<u32>,
}

/// The calling standard that a call is held to.
#[derive(Clone, Copy)]
pub struct Model(pub &'static dyn Abi);

/// One value that must arrive or survive unchanged.
#[derive(Clone, Debug, PartialEq)]
pub struct CallValue {
    pub shape: ValueShape,
    pub role: ValueRole,
    /// Whether the value has `signext` or `zeroext` in IR.
    pub extended: bool,
    /// Whether a forwarder is given this argument. The forwarder reads the other arguments from the record.
    pub forwarded: bool,
    /// Whether the argument is the same in all lanes of a wave, and says so with `inreg`.
    pub uniform: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueRole {
    Argument,
    /// An argument after the ellipsis.
    Unnamed,
    Result,
    /// A value that the caller holds across the call.
    Live,
    /// An array in a stack frame, which holds the value's elements while its function does the rest.
    Object(StackObject),
}

/// Where an array in a stack frame is, and what is unusual about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StackObject {
    pub in_callee: bool,
    /// Whether its length is known only at run time.
    pub dynamic: bool,
    pub over_aligned: bool,
    /// Whether the elements that are used lie far apart, which makes the frame large.
    pub spread: bool,
}

/// A function that the caller calls, and that passes the arguments on to the callee in a tail call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forwarder {
    /// Whether it takes its arguments in the opposite order to the callee's.
    pub reversed: bool,
    /// Whether its call is marked `musttail` in IR, and not only `tail`.
    pub must_tail: bool,
}

impl StackObject {
    /// The alignment of an over-aligned object, in bytes.
    pub(crate) const ALIGNMENT: usize = 64;
    /// The distance between the used elements of a spread object.
    const SPREAD_STRIDE: usize = 67;

    /// The distance between the elements that are used.
    pub(crate) fn stride(self) -> usize {
        if self.spread { Self::SPREAD_STRIDE } else { 1 }
    }
}

impl CallValue {
    pub const fn new(shape: ValueShape, role: ValueRole) -> Self {
        Self { shape, role, extended: false, forwarded: true, uniform: false }
    }

    pub(crate) fn is_argument(&self) -> bool {
        matches!(self.role, ValueRole::Argument | ValueRole::Unnamed)
    }

    /// Whether the value is an argument or the result.
    pub(crate) fn is_passed(&self) -> bool {
        self.is_argument() || self.role == ValueRole::Result
    }

    /// Whether the receiver widens the value to 64 bits before storing it. It does so with each narrower integer, which
    /// shows what it assumes of the upper bits.
    pub(crate) fn is_widened(&self) -> bool {
        self.is_passed() && self.shape.integer().is_some_and(|(bits, _)| bits < 64)
    }

    /// Whether C's default argument promotions would change the value's type.
    fn is_promoted(&self) -> bool {
        matches!(self.shape, ValueShape::Integer { bits: ..32, .. } | ValueShape::Float(Element::F16 | Element::F32))
    }
}

impl Call {
    /// The call of `void callee(void)`.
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
    pub(crate) fn arguments(&self) -> impl DoubleEndedIterator<Item = (usize, &CallValue)> + Clone {
        self.values.iter().enumerate().filter(|(_, value)| value.is_argument())
    }

    pub(crate) fn result(&self) -> Option<(usize, &CallValue)> {
        self.values.iter().enumerate().find(|(_, value)| value.role == ValueRole::Result)
    }

    /// The parameters of the forwarder.
    pub(crate) fn forwarded(&self) -> Vec<(usize, &CallValue)> {
        let forwarded = self.arguments().filter(|(_, value)| value.forwarded);
        if self.forwarder.is_some_and(|it| it.reversed) { forwarded.rev().collect() } else { forwarded.collect() }
    }

    /// The arguments that the caller passes: the forwarder's parameters if there is one, or else the callee's.
    pub(crate) fn passed_by_caller(&self) -> Vec<(usize, &CallValue)> {
        if self.forwarder.is_some() { self.forwarded() } else { self.arguments().collect() }
    }

    /// The stack objects of the callee or of the caller, each with its position among the values.
    pub(crate) fn stack_objects(&self, in_callee: bool) -> impl Iterator<Item = (usize, &CallValue, StackObject)> {
        self.values.iter().enumerate().filter_map(move |(position, value)| match value.role {
            ValueRole::Object(object) if object.in_callee == in_callee => Some((position, value, object)),
            _ => None,
        })
    }

    /// The names of the registers that the callee writes, and the instructions that write them.
    pub(crate) fn written_registers(&self) -> (Vec<&'static str>, Vec<&'static str>) {
        let written = self.written.iter().map(|&index| &self.model.writable()[index]);
        written.map(|(name, instruction)| (name.as_str(), instruction.as_str())).unzip()
    }

    /// Whether the language can express `value`, and compilers are meant to support it.
    pub(crate) fn allows(&self, value: &CallValue) -> bool {
        let shape = &value.shape;
        let is_c = self.language == Language::C;
        let has_sizeless = |shape: &ValueShape| shape.holds(&ValueShape::is_sizeless);
        let has_counter_member = |shape: &ValueShape| shape.children().contains(&ValueShape::Counter);
        let leaves = shape.sum(&|_| 1);
        match value.role {
            ValueRole::Object(object) => self.allows_stack_object(shape, object),
            role if self.model.is_for_waves() => {
                let most_words = if role == ValueRole::Result { MOST_WAVE_RESULT_WORDS } else { MOST_WAVE_WORDS };
                leaves <= MOST_LEAVES && shape.registers_needed(RegisterFile::General, self.model.terms()) <= most_words
            }
            _ if leaves > MOST_LEAVES || shape.holds(&has_counter_member) => false,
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

    fn allows_stack_object(&self, shape: &ValueShape, object: StackObject) -> bool {
        let ValueShape::Array(element, count) = shape else { return false };
        let is_for_waves = self.model.is_for_waves();
        if object.dynamic && is_for_waves {
            return false;
        }
        match **element {
            // C has no arrays of sizeless types, so such an object is a plain variable.
            _ if element.is_sizeless() && self.language == Language::C => {
                *count == 1 && !(object.dynamic || object.spread || object.over_aligned)
            }
            // LLVM says that it does not support over-aligned scalable objects.
            _ if element.is_sizeless() => !object.over_aligned && element.stored_as().is_none(),
            ValueShape::Integer { bits: 32, .. } => true,
            _ if is_for_waves => false,
            ValueShape::Integer { bits: 8 | 16 | 64, .. } | ValueShape::Float(_) => true,
            ValueShape::Vector(lane, lanes) => {
                let would_lose_alignment =
                    object.over_aligned && element.extent().count as usize > StackObject::ALIGNMENT;
                lane.bits > 1 && lanes.count.is_power_of_two() && !would_lose_alignment
            }
            _ => false,
        }
    }

    /// Whether the standard says how `value` is passed. The standard speaks of C's types, of which IR has only the
    /// plain ones.
    pub(crate) fn standard_covers(&self, value: &CallValue) -> bool {
        let terms = self.model.terms();
        let is_outside_standard = |shape: &ValueShape| match *shape {
            ValueShape::Vector(Element::BOOL, _) => *shape != ValueShape::PREDICATE,
            ValueShape::Vector(_, lanes) if lanes.scalable => shape.extent().count != 16,
            ValueShape::Vector(_, lanes) => lanes.count == 1 || !terms.short_vectors.contains(&shape.extent().count),
            _ if self.language == Language::C => false,
            ValueShape::Integer { bits: 8 | 16, .. } => value.extended != terms.extends,
            ValueShape::Integer { bits, .. } => bits < 8 || !bits.is_power_of_two() || bits as usize > 16 * terms.word,
            _ => shape.is_aggregate(),
        };
        !value.is_passed() || !value.shape.holds(&is_outside_standard)
    }

    /// Where the standard puts the call's values; `None` if it does not cover the call.
    pub fn placement(&self) -> Option<Placement> {
        if self.convention.is_some() || !self.values.iter().all(|value| self.standard_covers(value)) {
            return None;
        }
        let arguments: Vec<_> = self.arguments().map(|(_, value)| &value.shape).collect();
        let named = self.variadic.then(|| self.values.iter().filter(|value| value.role == ValueRole::Argument).count());
        let result = self.result().map(|(_, value)| &value.shape);
        let prototype = Prototype { arguments: &arguments, named, result };
        self.model.covers(&prototype).then(|| self.model.place(&prototype))
    }

    /// Makes the call's parts fit together, and clears the settings that have no effect.
    pub(crate) fn normalize(&mut self) {
        // A wave's functions are never variadic, and it has no record from which a forwarder could read an argument.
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
        let mut demand = 0;
        for (_, value) in self.arguments() {
            for file in RegisterFile::ALL {
                demand += value.shape.registers_needed(file, terms);
            }
        }
        let is_plain = self.language == Language::Ir && !self.variadic && self.convention.is_none();
        if let Some(forwarder) = &mut self.forwarder {
            forwarder.must_tail &=
                is_alike && is_plain && !is_for_waves && !forwarder.reversed && demand < terms.registers.general;
        }
    }

    /// What a report calls a value.
    pub(crate) fn describe(&self, position: usize) -> String {
        let number_among =
            |same: fn(&CallValue) -> bool| self.values[..=position].iter().filter(|value| same(value)).count();
        match self.values[position].role {
            ValueRole::Argument | ValueRole::Unnamed => format!("argument {}", position + 1),
            ValueRole::Result => "the result".to_owned(),
            ValueRole::Live => format!("live value {}", number_among(|value| value.role == ValueRole::Live)),
            ValueRole::Object(_) => {
                format!("stack object {}", number_among(|value| matches!(value.role, ValueRole::Object(_))))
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

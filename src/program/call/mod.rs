//! The second kind of program: one call, with a caller and a callee that do nothing but pass values on.
//!
//! The caller takes the address of a [`Record`]. Every value is read from the record's first half and, after its
//! journey, written to the same slot of the second half. docs/calls.md says what is checked.

mod abi;
pub mod flags;
mod record;
mod shape;
pub mod tags;
pub mod wave;

pub use self::{
    abi::{Abi, Convention, Extent, Passing, Piece, Place, Placement, Prototype, Register, Spot, Step, Terms},
    record::{Pairing, Record},
    shape::{Leaf, Shape, Sizes},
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
    pub values: Vec<Value>,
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
pub struct Value {
    pub shape: Shape,
    pub role: Role,
    /// IR's `signext` or `zeroext`.
    pub extended: bool,
    /// Whether a forwarder is given this argument. It reads the others from the record.
    pub forwarded: bool,
    /// An argument that is the same in all lanes of a wave, and says so with `inreg`.
    pub uniform: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Argument,
    /// An argument after the ellipsis.
    Unnamed,
    Result,
    /// The caller holds it across the call.
    Live,
    /// An array in a frame, which holds the value's elements while its function does the rest.
    Object(Object),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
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

impl Object {
    pub const ALIGNMENT: usize = 64;

    /// The distance between the elements that are used.
    pub fn stride(self) -> usize {
        if self.spread { 67 } else { 1 }
    }
}

impl Value {
    pub const fn new(shape: Shape, role: Role) -> Self {
        Self { shape, role, extended: false, forwarded: true, uniform: false }
    }

    pub fn is_argument(&self) -> bool {
        matches!(self.role, Role::Argument | Role::Unnamed)
    }

    pub fn is_passed(&self) -> bool {
        self.is_argument() || self.role == Role::Result
    }

    /// The receiver of a narrow integer widens it to 64 bits, which shows what it assumes of the upper bits.
    pub fn is_widened(&self) -> bool {
        self.is_passed() && self.shape.integer().is_some_and(|(bits, _)| bits < 64)
    }

    /// Whether C's default promotions would change it.
    fn is_promoted(&self) -> bool {
        matches!(self.shape, Shape::Integer { bits: ..32, .. } | Shape::Float(Element::F16 | Element::F32))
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
    pub fn arguments(&self) -> impl DoubleEndedIterator<Item = (usize, &Value)> + Clone {
        self.values.iter().enumerate().filter(|(_, value)| value.is_argument())
    }

    pub fn result(&self) -> Option<(usize, &Value)> {
        self.values.iter().enumerate().find(|(_, value)| value.role == Role::Result)
    }

    /// The parameters of the forwarder.
    pub fn forwarded(&self) -> Vec<(usize, &Value)> {
        let forwarded = self.arguments().filter(|(_, value)| value.forwarded);
        if self.forwarder.is_some_and(|it| it.reversed) { forwarded.rev().collect() } else { forwarded.collect() }
    }

    /// Whether the language has `value`, and compilers mean to take it.
    pub fn admits(&self, value: &Value) -> bool {
        let (shape, is_c) = (&value.shape, self.language == Language::C);
        let has_sizeless = |shape: &Shape| shape.holds(&Shape::is_sizeless);
        let is_inner_counter = |shape: &Shape| shape.children().contains(&Shape::Counter);
        let leaves = shape.sum(&|_| 1);
        match value.role {
            Role::Object(object) if object.dynamic && self.model.is_for_waves() => false,
            Role::Object(object) => match shape {
                Shape::Array(element, count) if is_c && element.is_sizeless() => {
                    *count == 1 && !(object.dynamic || object.spread || object.over_aligned)
                }
                // LLVM says that it does not support over-aligned scalable objects.
                Shape::Array(element, _) if element.is_sizeless() => {
                    !object.over_aligned && element.carrier().is_none()
                }
                Shape::Array(element, _) => match **element {
                    Shape::Integer { bits: 32, .. } => true,
                    _ if self.model.is_for_waves() => false,
                    Shape::Integer { bits, .. } => [8, 16, 64].contains(&bits),
                    Shape::Vector(lane, lanes) => {
                        let would_lose_alignment =
                            object.over_aligned && element.extent().count as usize > Object::ALIGNMENT;
                        lane.bits > 1 && lanes.count.is_power_of_two() && !would_lose_alignment
                    }
                    ref other => matches!(other, Shape::Float(_)),
                },
                _ => false,
            },
            // Compile time goes by the words, and only a result needs to overflow the registers alone.
            role if self.model.is_for_waves() => {
                let words = tags::registers(shape, self.model.terms())[0];
                leaves <= 16 && words <= if role == Role::Result { 36 } else { 12 }
            }
            _ if leaves > 16 || shape.holds(&is_inner_counter) => false,
            _ if is_c && (matches!(shape, Shape::Array(..)) || shape.children().iter().any(has_sizeless)) => false,
            Role::Unnamed => is_c && !value.is_promoted() && !shape.holds(&Shape::is_scalable),
            // A result that does not fit goes to memory, and LLVM has no layout for a struct that is partly scalable.
            Role::Result if shape.is_aggregate() && has_sizeless(shape) => {
                let is_uniform = matches!(shape, Shape::Array(element, _) if !element.is_aggregate());
                let is_small = |leaf: &Shape| leaf.is_aggregate() || leaf.extent().count <= 16;
                is_uniform || (leaves <= 4 && !shape.holds(&|leaf| !is_small(leaf)))
            }
            _ => true,
        }
    }

    /// Whether the standard says how `value` is passed. It speaks of C's types, of which IR has only the plain ones.
    pub fn documents(&self, value: &Value) -> bool {
        let terms = self.model.terms();
        let is_outside = |shape: &Shape| match *shape {
            Shape::Vector(Element::BOOL, _) => *shape != Shape::PREDICATE,
            Shape::Vector(_, lanes) if lanes.scalable => shape.extent().count != 16,
            Shape::Vector(_, lanes) => lanes.count == 1 || !terms.short_vectors.contains(&shape.extent().count),
            _ if self.language == Language::C => false,
            Shape::Integer { bits: 8 | 16, .. } => value.extended != terms.extends,
            Shape::Integer { bits, .. } => bits < 8 || !bits.is_power_of_two() || bits as usize > 16 * terms.word,
            _ => shape.is_aggregate(),
        };
        !value.is_passed() || !value.shape.holds(&is_outside)
    }

    /// Where the standard puts its values, if it says.
    pub fn placement(&self) -> Option<Placement> {
        (self.convention.is_none() && self.values.iter().all(|value| self.documents(value))).then_some(())?;
        let arguments: Vec<_> = self.arguments().map(|(_, value)| &value.shape).collect();
        let named = self.variadic.then(|| self.values.iter().filter(|value| value.role == Role::Argument).count());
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
            Role::Argument => 0,
            Role::Unnamed => 1,
            _ => 2,
        });
        self.convention = self.convention.filter(|_| !self.variadic);
        // `va_start` needs a named parameter that promotion leaves alone.
        let named = self.values.iter().take_while(|value| value.role == Role::Argument).count();
        if self.variadic && self.values[..named].last().is_none_or(Value::is_promoted) {
            self.values.insert(named, Value::new(Shape::PLAIN, Role::Argument));
        }
        for value in &mut self.values {
            if value.role == Role::Unnamed && !self.variadic {
                value.role = Role::Argument;
            }
            let is_small = value.shape.integer().is_some_and(|(bits, _)| bits < 32);
            value.extended &= is_small && value.is_passed() && self.language == Language::Ir;
            value.forwarded |= self.forwarder.is_none() || !value.is_argument() || is_for_waves;
            value.uniform &= value.is_argument();
        }
        // A compiler may refuse `musttail` as soon as anything goes through memory.
        let is_scalar = |value: &Value| matches!(value.shape, Shape::Integer { bits: ..=64, .. } | Shape::Float(_));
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
        let earlier = |same: fn(&Value) -> bool| self.values[..=position].iter().filter(|value| same(value)).count();
        match self.values[position].role {
            Role::Argument | Role::Unnamed => format!("argument {}", position + 1),
            Role::Result => "the result".to_owned(),
            Role::Live => format!("live value {}", earlier(|value| value.role == Role::Live)),
            Role::Object(_) => format!("stack object {}", earlier(|value| matches!(value.role, Role::Object(_)))),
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

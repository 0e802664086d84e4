//! What a target says about calls: its own model of the calling standard, and assembly that follows the model.

use std::fmt;

use smallvec::SmallVec;

use super::{TypeSizes, ValueShape};
use crate::{
    machine::{LaneCount, Type},
    program::Language,
};

/// A number of bytes; if scalable, for each 128 bits of the vector length.
pub type Extent = LaneCount;

pub trait Abi: Sync {
    fn terms(&self) -> &'static CallTerms;

    /// Where the standard puts the arguments and the result of a function with these C types.
    /// A target that [covers](Self::covers) no function needs neither this nor the methods for sides made from the model.
    fn place(&self, _prototype: &Prototype) -> Placement {
        Placement::default()
    }

    /// Whether a call is made by the lanes of a wave, as [`super::wave`] describes.
    fn is_for_waves(&self) -> bool {
        false
    }

    /// Whether the standard is known to settle such a function, beyond what [`CallTerms`] says of each type.
    fn covers(&self, _prototype: &Prototype) -> bool {
        true
    }

    /// The feature that selects another variant of the standard, if `assembly` says that it follows one.
    fn variant(&self, _assembly: &str) -> Option<&'static str> {
        None
    }

    /// The name of a [`ValueShape::Counter`], [`ValueShape::Tuple`] or [`ValueShape::Pinned`]; `None` if the target has no such type.
    fn type_name(&self, _shape: &ValueShape, _language: Language) -> Option<String> {
        None
    }

    /// The registers that a function may be made to write, each with an instruction that does it. Those that a compiler
    /// may reserve for a frame are left out.
    fn writable(&self) -> &'static [(String, String)];

    /// Every register that can carry an argument or a result, at each width that it can be named by.
    fn argument_registers(&self) -> Vec<AbiRegister> {
        Vec::new()
    }

    /// Where [`AbiStep::LoadAll`] and [`AbiStep::StoreAll`] keep a register.
    fn bank_offset(&self, _register: AbiRegister, _vector_bits: u32) -> usize {
        0
    }

    /// The size of the block that those two steps use.
    fn bank_bytes(&self, _vector_bits: u32) -> usize {
        0
    }

    /// What a text of steps starts with, and the routines that they call.
    fn preamble(&self) -> String {
        String::new()
    }

    fn write_step(&self, _out: &mut String, _step: &AbiStep) {}

    fn sizes(&self, vector_bits: u32) -> TypeSizes {
        TypeSizes { terms: self.terms(), vector_bits }
    }
}

pub struct CallTerms {
    /// The bytes of a general register.
    pub word: usize,
    /// Of a type without an attribute.
    pub largest_alignment: usize,
    /// The same for a vector.
    pub largest_vector_alignment: usize,
    /// The bytes of a vector register, or of each 128 bits of one that is scalable.
    pub vector_register: usize,
    /// Floats and vectors of fewer bytes go in general registers.
    pub least_in_vector_register: usize,
    /// Whether the sender of a small integer extends it to a word.
    pub extends: bool,
    /// The sizes of the fixed-length vectors that the standard covers.
    pub short_vectors: &'static [u32],
    /// How many general, vector and predicate registers carry arguments.
    pub registers: [usize; 3],
    pub conventions: &'static [Convention],
}

/// A calling convention other than the standard one.
#[derive(Debug, PartialEq, Eq)]
pub struct Convention {
    pub ir: &'static str,
    /// The attribute, if C has one.
    pub c: Option<&'static str>,
}

pub struct Prototype<'a> {
    pub arguments: &'a [&'a ValueShape],
    /// How many arguments come before the ellipsis, if there is one.
    pub named: Option<usize>,
    pub result: Option<&'a ValueShape>,
}

#[derive(Clone, Debug, Default)]
pub struct Placement {
    pub arguments: Vec<Passing>,
    pub result: Option<Passing>,
    /// The room that the arguments take on the stack, which keeps it aligned.
    pub stack_bytes: usize,
    /// If the callee must preserve more than usual: a parameter type that asks the same of any function.
    pub preserves_as_for: Option<Type>,
}

#[derive(Clone, Debug)]
pub enum Passing {
    Pieces(SmallVec<[ValuePiece; 2]>),
    /// In so many bytes of the caller's memory, whose address is in this place.
    Reference(ArgumentLocation, Extent),
}

/// Some bytes of a value. In a register they start at its low end.
#[derive(Clone, Copy, Debug)]
pub struct ValuePiece {
    pub offset: Extent,
    pub size: Extent,
    pub place: ArgumentLocation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentLocation {
    Register(AbiRegister),
    /// So far above the stack pointer at the call.
    Stack(usize),
}

/// As assembly names it: a letter and a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AbiRegister(pub char, pub usize);

impl ValuePiece {
    pub fn fixed(offset: usize, size: usize, place: ArgumentLocation) -> Self {
        Self { offset: Extent::fixed(offset as u32), size: Extent::fixed(size as u32), place }
    }
}

impl fmt::Display for AbiRegister {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.0, self.1)
    }
}

impl fmt::Display for ArgumentLocation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Register(register) => register.fmt(out),
            Self::Stack(offset) => write!(out, "[sp+{offset}]"),
        }
    }
}

/// A step of a function that is made from the model. Offsets are into the record, unless they say otherwise.
pub enum AbiStep<'a> {
    /// Publishes the record, which is the first argument, and makes so much room on the stack. A caller keeps its return
    /// address elsewhere and touches no callee-saved register, so that whoever calls it sees what the callee did to them.
    EnterCaller(usize),
    Call(&'a str),
    LeaveCaller(usize),
    EnterCallee,
    LeaveCallee,
    /// All argument registers.
    LoadAll(usize),
    StoreAll(usize),
    /// It may read on to the end of the register.
    Load(AbiRegister, usize, Extent),
    /// It may write on to the end of a word.
    Store(AbiRegister, usize, Extent),
    /// Puts an address in the record in a place.
    Point(ArgumentLocation, usize),
    /// Copies bytes and overwrites the original. It may change any argument register.
    Move {
        from: MemoryLocation,
        to: MemoryLocation,
        size: Extent,
    },
    /// Changes all that a callee may, other than the argument registers.
    Scramble {
        preserves_more: bool,
    },
}

/// Some memory: at an offset into the record or the stacked arguments, or at the address that is kept there.
#[derive(Clone, Copy)]
pub struct MemoryLocation {
    pub on_stack: bool,
    pub offset: usize,
    pub indirect: bool,
}

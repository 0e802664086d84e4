//! What a target says about calls: its model of the calling standard, and how to write assembly that follows the model.
//!
//! A function that is written from the model is a list of [`AbiStep`]s. It stands in for a compiled caller or callee,
//! so that a compiler is caught even if its two sides agree with each other.

use std::fmt;

use smallvec::SmallVec;

use super::{TypeSizes, ValueShape};
use crate::{
    machine::{LaneCount, Type},
    program::Language,
};

/// A number of bytes; if scalable, for each 128 bits of the vector length.
pub type Extent = LaneCount;

/// A target's model of its calling standard.
pub trait Abi: Sync {
    fn terms(&self) -> &'static CallTerms;

    /// Where the standard puts the arguments and the result of a function with these C types.
    ///
    /// A target that [covers](Self::covers) no function needs neither this method nor those that write a side from the
    /// model.
    fn place(&self, _prototype: &Prototype) -> Placement {
        Placement::default()
    }

    /// Whether a call is made by the lanes of a wave, as [`super::wave`] describes.
    fn is_for_waves(&self) -> bool {
        false
    }

    /// Whether the standard is known to specify such a function, beyond what [`CallTerms`] says of each type.
    fn covers(&self, _prototype: &Prototype) -> bool {
        true
    }

    /// The feature that selects another variant of the standard, if `assembly` says that it follows one.
    fn variant(&self, _assembly: &str) -> Option<&'static str> {
        None
    }

    /// The name of a [`ValueShape::Counter`], [`ValueShape::Tuple`] or [`ValueShape::Pinned`]; `None` if the target has
    /// no such type.
    fn type_name(&self, _shape: &ValueShape, _language: Language) -> Option<String> {
        None
    }

    /// The registers that a function may be made to write, each as its name and an instruction that writes it.
    /// Registers that a compiler may reserve for a frame are left out.
    fn writable(&self) -> &'static [(String, String)];

    /// Every register that can carry an argument or a result, at each width that it can be named by.
    fn argument_registers(&self) -> Vec<AbiRegister> {
        Vec::new()
    }

    /// Where a register lies in the bank, which is the block of memory that [`AbiStep::LoadAll`] reads and
    /// [`AbiStep::StoreAll`] writes.
    fn bank_offset(&self, _register: AbiRegister, _vector_bits: u32) -> usize {
        0
    }

    /// The size of the bank.
    fn bank_bytes(&self, _vector_bits: u32) -> usize {
        0
    }

    /// The start of an assembly file of steps: its directives, and the routines that the steps call.
    fn preamble(&self) -> String {
        String::new()
    }

    /// Appends the assembly for one step.
    fn write_step(&self, _out: &mut String, _step: &AbiStep) {}

    fn sizes(&self, vector_bits: u32) -> TypeSizes {
        TypeSizes { terms: self.terms(), vector_bits }
    }
}

/// The sizes, limits and register counts of a calling standard.
pub struct CallTerms {
    /// The bytes of a general register.
    pub word: usize,
    /// The largest alignment that a type has without an attribute.
    pub largest_alignment: usize,
    /// The largest alignment that a vector has without an attribute.
    pub largest_vector_alignment: usize,
    /// The bytes of a vector register, or of each 128 bits of one that is scalable.
    pub vector_register: usize,
    /// Floats and vectors of fewer bytes go in general registers.
    pub least_in_vector_register: usize,
    /// Whether the sender of a small integer extends it to a word.
    pub extends: bool,
    /// The sizes of the fixed-length vectors that the standard covers.
    pub short_vectors: &'static [u32],
    /// How many registers carry arguments.
    pub registers: RegisterCounts,
    /// The other conventions that a function may ask for.
    pub conventions: &'static [Convention],
}

/// A set of registers from which arguments are allocated.
#[derive(Clone, Copy, PartialEq)]
pub enum RegisterFile {
    General,
    Vector,
    Predicate,
}

impl RegisterFile {
    pub(crate) const ALL: [Self; 3] = [Self::General, Self::Vector, Self::Predicate];
}

/// A number of registers in each [`RegisterFile`].
pub struct RegisterCounts {
    pub general: usize,
    pub vector: usize,
    pub predicate: usize,
}

impl RegisterCounts {
    pub fn of(&self, file: RegisterFile) -> usize {
        match file {
            RegisterFile::General => self.general,
            RegisterFile::Vector => self.vector,
            RegisterFile::Predicate => self.predicate,
        }
    }
}

/// A calling convention other than the standard one.
#[derive(Debug, PartialEq, Eq)]
pub struct Convention {
    /// The keyword in IR.
    pub ir: &'static str,
    /// The attribute, if C has one.
    pub c: Option<&'static str>,
}

/// The types of a function's arguments and result.
pub struct Prototype<'a> {
    pub arguments: &'a [&'a ValueShape],
    /// How many arguments come before the ellipsis, if there is one.
    pub named: Option<usize>,
    pub result: Option<&'a ValueShape>,
}

/// Where the standard puts a function's arguments and result.
#[derive(Clone, Debug, Default)]
pub struct Placement {
    pub arguments: Vec<Passing>,
    pub result: Option<Passing>,
    /// The room that the arguments take on the stack, rounded up so that the stack stays aligned.
    pub stack_bytes: usize,
    /// Set if the callee must preserve more registers than usual. Any function with a parameter of this type must
    /// preserve the same ones.
    pub preserves_as_for: Option<Type>,
}

/// How one value is passed.
#[derive(Clone, Debug)]
pub enum Passing {
    /// By value, with each piece in a register or on the stack.
    Pieces(SmallVec<[ValuePiece; 2]>),
    /// By reference: the location holds the address of this many bytes of the caller's memory.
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
    /// This many bytes above the stack pointer at the call.
    Stack(usize),
}

/// A register as assembly names it: a letter and a number.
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

/// One step of a function that is written from the model. Offsets are into the [`Record`](super::Record), unless they
/// say otherwise.
pub enum AbiStep<'a> {
    /// Stores the record's address, which is the first argument, in the shared global, and reserves this many bytes of
    /// stack. The caller keeps its return address in a global and touches no callee-saved register, so that whoever
    /// calls it sees what the callee did to those.
    EnterCaller(usize),
    Call(&'a str),
    /// Frees this many bytes of stack, and returns.
    LeaveCaller(usize),
    /// Finds the record through the shared global.
    EnterCallee,
    LeaveCallee,
    /// Loads all argument registers from the bank at this offset.
    LoadAll(usize),
    /// Stores all argument registers to the bank at this offset.
    StoreAll(usize),
    /// Loads a register, given the offset of a value's slot and that of the piece within it. It may read on to the end
    /// of the register.
    Load(AbiRegister, usize, Extent),
    /// Stores a register, given the offset of a value's slot and that of the piece within it. It may write on to the
    /// end of a word.
    Store(AbiRegister, usize, Extent),
    /// Puts the address of this offset in a register or on the stack.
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

/// A place in memory: an offset into the record or into the arguments on the stack. If `indirect`, the place is at the
/// address that is kept there.
#[derive(Clone, Copy)]
pub struct MemoryLocation {
    pub on_stack: bool,
    pub offset: usize,
    pub indirect: bool,
}

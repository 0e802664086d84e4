//! Holds a hand-written routine to its contract: which registers, flags and modes it must leave as it found them.
//!
//! The routine is called from many states, in memory where every address is valid. States that reach new code are
//! varied further. A pass is no proof: it says that each instruction that can write a kept register ran, and that no
//! call broke the contract.

mod call;
mod clobbers;
mod input;
mod parts;
mod search;
mod stack;
mod writes;

use std::ops::Range;

use thiserror::Error;

pub use self::{clobbers::Clobbers, search::examine};
use crate::{
    machine::{Invocation, Memory, Stop, Trap, assembly::LinkedInstruction},
    target::{
        interpreter::Processor,
        watch::{Register, Visitor},
    },
};

/// What a target adds to its [`Processor`] so that its routines can be examined.
pub trait RegisterContract: Processor {
    /// Text that makes a symbol stand for its entry in a table. Any entry is as good as another here, so it is dropped.
    const RELOCATIONS: &'static [&'static str] = &[];

    /// Otherwise no store is held against the stack pointer.
    const STACK_GROWS_DOWN: bool = true;

    /// Visits what [`Processor::visit_registers`] leaves out, such as the stack pointer and modes. It comes second, and
    /// also clears the bits that a register does not have.
    fn visit_others(&mut self, visitor: &mut Visitor);

    fn duty(register: Register) -> Duty;

    /// The duties of a function, which the text around `source` may say are not the usual ones.
    fn convention(_source: LinkedInstruction, _function: &str) -> fn(Register) -> Duty {
        Self::duty
    }

    /// For another name of a register or of a part of one: the name under which it is visited, and which bytes. It may
    /// also answer for a register that exists but is not visited, since the routine cannot change it.
    fn alias(name: &str) -> Option<(String, Range<usize>)>;

    /// Where a return would lead now.
    fn return_address(&self) -> u64;

    /// The state at the start of a routine, before its registers get their values.
    fn called(entry: LinkedInstruction, vector_bits: u32, memory: &mut Memory) -> Result<Self, Trap> {
        let invocation = Invocation { result: None, ..Invocation::entry(vector_bits, 0) };
        Self::enter(entry, &invocation, memory).map(|(state, _)| state)
    }

    /// The registers that an instruction may write, and whether only under a condition. It is needed where running the
    /// instruction from random states would not show that.
    fn declared_writes(_operation: &Self::Operation) -> Option<(Vec<String>, bool)> {
        None
    }
}

/// All of a register, for [`RegisterContract::alias`] and [`Duty::Preserved`].
pub const WHOLE: Range<usize> = 0..usize::MAX;

/// What the ABI asks of a callee for one register.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Duty {
    /// It may change, and routines mostly read it.
    Argument,
    Scratch,
    /// These of its bytes must not change.
    Preserved(Range<usize>),
    /// It must not change, and cannot start with just any value, as a mode cannot.
    Fixed,
    /// It may change, but starts as [`RegisterContract::called`] leaves it.
    Given,
    /// It must not change. It starts so many bytes below where `called` leaves it, so that it is aligned no further.
    StackPointer(u64),
    /// The call itself has overwritten it, so no contract keeps it.
    Link,
}

pub struct ContractRequest<'a> {
    pub assembly: &'a str,
    /// By default, each function that the text exports.
    pub function: Option<&'a str>,
    pub clobbers: &'a Clobbers,
    pub lengths: &'a [u32],
}

/// [`examine`] for one target.
pub type Examiner = fn(&ContractRequest) -> Result<Vec<ContractReport>, UnknownRegister>;

#[derive(Debug, Error)]
#[error("`{name}` is not a register of this target, which has {known}")]
pub struct UnknownRegister {
    pub name: String,
    known: String,
}

/// An instruction of the text that was examined.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    pub line: usize,
    pub instruction: String,
}

/// A register that some call did not keep.
#[derive(Clone, Debug)]
pub struct ClobberedRegister {
    pub register: String,
    /// The last to write it in the first such call.
    pub writer: Site,
    /// Little-endian.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    pub vector_bits: u32,
    pub calls: u64,
}

/// A store below the stack pointer, or into the caller's frame.
#[derive(Clone, Debug)]
pub struct StrayStore {
    pub site: Site,
    /// From the stack pointer on entry.
    pub offset: i64,
    /// Otherwise the place may be that of an argument, which is the routine's own.
    pub is_certain: bool,
    pub vector_bits: u32,
    pub calls: u64,
}

#[derive(Clone, Debug, Default)]
pub struct ContractReport {
    pub function: String,
    /// The calls that returned.
    pub calls: u64,
    /// The lines of its instructions, and of those that it leads to.
    pub lines: Vec<usize>,
    pub breaches: Vec<ClobberedRegister>,
    pub trespasses: Vec<StrayStore>,
    /// An instruction that breaks a rule of the architecture, or else one that the evaluator lacks.
    pub obstacle: Option<Stop>,
    /// Why the latest call that did not return stopped.
    pub stop: Option<Stop>,
    /// The instructions that no returning call reached.
    pub unreached: Vec<Site>,
    /// Those that never took effect and can write a kept register, each with the first such register.
    pub untried: Vec<(Site, String)>,
    /// The symbols that the routine uses and its text does not define.
    pub undefined: Vec<String>,
}

impl Site {
    fn of(source: LinkedInstruction) -> Self {
        Self { line: source.instruction.line as usize, instruction: source.instruction.text.replace('\t', " ") }
    }

    fn stop(self, trap: Trap) -> Stop {
        Stop { trap, line: self.line, instruction: self.instruction }
    }
}

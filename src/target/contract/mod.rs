//! Checks a hand-written routine against its contract: the registers, flags and modes that it must preserve.
//!
//! The routine is called from many made-up states, in memory where every address is valid. The steps are:
//!
//! 1. `parts` lays the registers out as one snapshot of bytes, and `clobbers` says which bytes must be preserved.
//! 2. `writes` learns which preserved registers each instruction can write.
//! 3. `input` makes a state on entry, and `call` runs the routine from it.
//! 4. `search` varies the states that reached new code, and compares the snapshots before and after each call.
//! 5. `stack` finds stores below the stack pointer or into the caller's frame.
//!
//! A pass is no proof. It says that each instruction that can write a preserved register ran, and that no call broke
//! the contract.

mod call;
mod clobbers;
mod input;
mod parts;
mod search;
mod stack;
mod writes;

use thiserror::Error;

pub use self::{clobbers::Clobbers, search::examine};
use crate::machine::{Stop, Trap, assembly::LinkedInstruction};

/// The routines to examine, and the contract that they must keep.
pub struct ContractRequest<'a> {
    pub assembly: &'a str,
    /// The routine to examine. `None` means each function that the text exports.
    pub function: Option<&'a str>,
    pub clobbers: &'a Clobbers,
    /// The vector lengths to run at, in bits.
    pub lengths: &'a [u32],
}

/// [`examine`] for one target.
pub type Examiner = fn(&ContractRequest) -> Result<Vec<ContractReport>, UnknownRegister>;

/// The list of clobbers names a register that the target does not have.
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
    /// The instruction that wrote the register last, in the first call that clobbered it.
    pub writer: Site,
    /// The value on entry, in little-endian bytes.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    pub vector_bits: u32,
    pub calls: u64,
}

/// A store below the stack pointer, or into the caller's frame.
#[derive(Clone, Debug)]
pub struct StrayStore {
    pub site: Site,
    /// The distance in bytes from the stack pointer on entry.
    pub offset: i64,
    /// False if the store may be to a stack argument, which the routine is free to overwrite.
    pub is_certain: bool,
    pub vector_bits: u32,
    pub calls: u64,
}

/// What all the calls of one routine showed.
#[derive(Clone, Debug, Default)]
pub struct ContractReport {
    pub function: String,
    /// The calls that returned.
    pub calls: u64,
    /// The lines of the routine's instructions, and of the functions that it leads to.
    pub lines: Vec<usize>,
    pub clobbered: Vec<ClobberedRegister>,
    pub stray_stores: Vec<StrayStore>,
    /// An instruction that breaks a rule of the architecture, or else one that the evaluator lacks.
    pub obstacle: Option<Stop>,
    /// Why the latest call that did not return stopped.
    pub stop: Option<Stop>,
    /// The instructions that no returning call reached.
    pub unreached: Vec<Site>,
    /// The instructions that can write a preserved register but never took effect, each with the first such register.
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

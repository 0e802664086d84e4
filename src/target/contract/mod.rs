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

use thiserror::Error;

pub use self::{clobbers::Clobbers, search::examine};
use crate::machine::{Stop, Trap, assembly::LinkedInstruction};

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
    pub clobbered: Vec<ClobberedRegister>,
    pub stray_stores: Vec<StrayStore>,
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

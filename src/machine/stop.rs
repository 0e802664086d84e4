//! Why code did not return properly.

use thiserror::Error;

use super::assembly::lines_from;

/// A trap, and the instruction that raised it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{trap}, at line {line}: {instruction}")]
pub struct Stop {
    pub trap: Trap,
    /// The line in the assembly text, counted from 1.
    pub line: usize,
    pub instruction: String,
}

impl Stop {
    /// Whether `text` has the instruction at its line. That tells apart texts that were linked together.
    pub(crate) fn is_in(&self, text: &str) -> bool {
        lines_from(text, self.line).next().is_some_and(|line| line.replace('\t', " ").contains(&self.instruction))
    }
}

/// The reason why running code was stopped.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Trap {
    /// An access outside all memory that the code may touch. `near` is the closest of the invocation's buffers, and the
    /// address as an offset from its start.
    #[error("{} of {size} bytes out of bounds {}", if *write { "write" } else { "read" }, place(*address, *near))]
    OutOfBounds { address: u64, size: usize, write: bool, near: Option<(usize, i64)> },
    /// The hardware would raise an exception: a misaligned access, a trap instruction, a jump to what is not code.
    #[error("fault: {0}")]
    Fault(String),
    /// The code breaks a rule of the architecture.
    #[error("invalid code: {}", .0.text)]
    Invalid(BrokenRule),
    /// The function returned without restoring this register or mode.
    #[error("{0} was not preserved")]
    Clobber(String),
    #[error("no return within the step limit")]
    StepLimit,
    /// A limit of the evaluator, and never the code's fault.
    #[error("unsupported: {0}")]
    Unsupported(Missing),
}

/// A rule of the architecture that some code breaks. Two traps with equal rules are taken for the same failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenRule {
    /// The rule in words, which name no register or value.
    pub text: Box<str>,
    /// The instruction at fault, without the suffix of its predicate or condition. `None` if the fault is in how
    /// instructions are put together, whichever of them shows it.
    pub mnemonic: Option<Box<str>>,
}

/// What the evaluator would need to go on.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Missing {
    /// The mnemonic of an instruction that reaches a system register, a device, a cache or the operating system.
    #[error("system instruction {0}")]
    SystemInstruction(String),
    /// A symbol that the code uses and that none of its texts defines.
    #[error("{0}")]
    Symbol(String),
    /// A mnemonic, a directive, or a limit in words.
    #[error("{0}")]
    Other(String),
}

impl From<String> for Missing {
    fn from(what: String) -> Self {
        Self::Other(what)
    }
}

impl From<&str> for Missing {
    fn from(what: &str) -> Self {
        Self::Other(what.to_owned())
    }
}

impl Trap {
    /// For one instruction that breaks `rule`. The target takes any predicate or condition off `mnemonic`.
    pub(crate) fn invalid_instruction(mnemonic: &str, rule: &str) -> Self {
        Self::Invalid(BrokenRule { text: rule.into(), mnemonic: Some(mnemonic.into()) })
    }

    /// For instructions that break `rule` together, such as a packet or a block of conditional instructions.
    pub(crate) fn invalid_group(rule: &str) -> Self {
        Self::Invalid(BrokenRule { text: rule.into(), mnemonic: None })
    }

    pub fn system(mnemonic: &str) -> Self {
        Self::Unsupported(Missing::SystemInstruction(mnemonic.to_owned()))
    }

    pub fn undefined(symbol: &str) -> Self {
        Self::Unsupported(Missing::Symbol(symbol.to_owned()))
    }
}

fn place(address: u64, near: Option<(usize, i64)>) -> String {
    match near {
        Some((buffer, offset)) => format!("at offset {offset} of buffer {buffer}"),
        None => format!("at {address:#x}"),
    }
}

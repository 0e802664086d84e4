//! Why code did not return properly.

use thiserror::Error;

/// A trap, and the instruction that raised it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{trap}, at line {line}: {instruction}")]
pub struct Stop {
    pub trap: Trap,
    /// In the assembly text, from 1.
    pub line: usize,
    pub instruction: String,
}

impl Stop {
    /// Whether `text` has the instruction at its line. That tells apart texts that were linked together.
    pub fn is_in(&self, text: &str) -> bool {
        text.lines()
            .nth(self.line.saturating_sub(1))
            .is_some_and(|line| line.replace('\t', " ").contains(&self.instruction))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Trap {
    /// `near` is the invocation's buffer that the address is closest to, and the address as an offset from its start.
    #[error("{} of {size} bytes out of bounds {}", if *write { "write" } else { "read" }, place(*address, *near))]
    OutOfBounds { address: u64, size: usize, write: bool, near: Option<(usize, i64)> },
    /// The hardware would raise an exception: a misaligned access, a trap instruction, a jump to what is not code.
    #[error("fault: {0}")]
    Fault(String),
    /// The instruction breaks a rule of the architecture. The text names the rule, and no register or value.
    #[error("invalid code: {0}")]
    Invalid(String),
    /// The function returned without restoring this register or mode.
    #[error("{0} was not preserved")]
    Clobber(String),
    #[error("no return within the step limit")]
    StepLimit,
    /// A limit of the evaluator, and never the code's fault. The text is a mnemonic, directive or symbol.
    #[error("unsupported: {0}")]
    Unsupported(String),
}

impl Trap {
    /// What the text of [`Trap::system`] starts with.
    pub const SYSTEM: &str = "system instruction";

    /// For an instruction that reaches a system register, a device, a cache or the operating system.
    pub fn system(mnemonic: &str) -> Self {
        Self::Unsupported(format!("{} {mnemonic}", Self::SYSTEM))
    }
}

fn place(address: u64, near: Option<(usize, i64)>) -> String {
    match near {
        Some((buffer, offset)) => format!("at offset {offset} of buffer {buffer}"),
        None => format!("at {address:#x}"),
    }
}

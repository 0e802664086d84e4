//! How much the message of a compiler or an assembler tells of a finding's cause.

use std::sync::LazyLock;

use regex::Regex;

use crate::judge::{Message, Subject};

pub enum MessageDetail {
    /// An assertion, with the function that has it.
    Cause,
    /// It names the instruction or the node that went wrong.
    Operation,
    /// Any pass may bring it about, as with the verifier's objections, or running out of registers.
    Nothing,
}

static NAMES_NODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^Cannot select: |^(?:unable to|cannot select).*: G_").expect("a valid pattern"));

impl MessageDetail {
    /// For a finding whose `signature` names a check. The words that are looked for are LLVM's.
    pub fn of(message: &Message, signature: &str) -> Self {
        match message.subject {
            Subject::RejectedInstruction { .. } | Subject::Trap { names_instruction: true, .. } => Self::Operation,
            _ if signature.contains("Assertion ") => Self::Cause,
            _ if NAMES_NODE.is_match(signature) => Self::Operation,
            _ => Self::Nothing,
        }
    }
}

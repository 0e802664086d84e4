//! How much the message of a compiler or an assembler tells of a finding's cause.

use crate::{
    judge::{Message, Subject},
    toolchain::{is_assertion, is_failed_selection},
};

pub enum MessageDetail {
    /// An assertion, with the function that has it.
    Cause,
    /// It names the instruction or the node that went wrong.
    Operation,
    /// Any pass may bring it about, as with the verifier's objections, or running out of registers.
    Nothing,
}

impl MessageDetail {
    /// For a finding whose `signature` names a check.
    pub fn of(message: &Message, signature: &str) -> Self {
        match message.subject {
            Subject::RejectedInstruction { .. } | Subject::Trap { names_instruction: true, .. } => Self::Operation,
            _ if is_assertion(signature) => Self::Cause,
            _ if is_failed_selection(signature) => Self::Operation,
            _ => Self::Nothing,
        }
    }
}

//! How much the message of a compiler or an assembler tells of a finding's cause.

use crate::{
    judge::{Message, Subject},
    toolchain::{is_assertion, is_failed_selection},
};

pub enum MessageDetail {
    /// An assertion, with the function that has it.
    Cause,
    /// The message names the instruction or the node that went wrong.
    Operation,
    /// Any pass may cause the message, as with an error of the verifier, or running out of registers.
    Nothing,
}

impl MessageDetail {
    /// Weighs the message of a finding whose `signature` names a check in the compiler or the assembler.
    pub fn of(message: &Message, signature: &str) -> Self {
        match message.subject {
            Subject::RejectedInstruction { .. } | Subject::Trap { names_instruction: true, .. } => Self::Operation,
            _ if is_assertion(signature) => Self::Cause,
            _ if is_failed_selection(signature) => Self::Operation,
            _ => Self::Nothing,
        }
    }
}

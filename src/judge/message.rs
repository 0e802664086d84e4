//! What a failure says to a person, with the facts in it that code needs.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::machine::{BrokenRule, Stop, Trap};

/// Code decides by the subject, and never by the text. A record stores only the text, so loading one reads the subject
/// back from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Message {
    pub text: String,
    #[serde(skip)]
    pub subject: Subject,
}

/// What a message tells of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    /// The evaluator stopped at an instruction.
    Trap {
        /// What happened, without the place.
        description: String,
        /// The trap is for a rule that one instruction breaks, and the signature has that instruction's mnemonic.
        names_instruction: bool,
    },
    /// The assembler has no encoding for an instruction. The mnemonic has `N` for each number, as a signature does.
    RejectedInstruction { mnemonic: String, code: String },
    /// The assembler has no encoding for instructions that are issued together.
    RejectedGroup,
    /// A wrong result, or a failure of the compiler itself.
    #[default]
    Other,
}

impl Message {
    pub(crate) fn of_stop(stop: &Stop) -> Self {
        let names_instruction = matches!(stop.trap, Trap::Invalid(BrokenRule { mnemonic: Some(_), .. }));
        Self {
            text: stop.to_string(),
            subject: Subject::Trap { description: stop.trap.to_string(), names_instruction },
        }
    }

    pub(crate) fn is_of_trap(&self) -> bool {
        matches!(self.subject, Subject::Trap { .. })
    }

    pub(crate) fn is_of_rejected_code(&self) -> bool {
        matches!(self.subject, Subject::RejectedInstruction { .. } | Subject::RejectedGroup)
    }

    /// The text without the line of assembly at which a trap was raised.
    pub(crate) fn without_place(&self) -> &str {
        match &self.subject {
            Subject::Trap { description, .. } => description,
            _ => &self.text,
        }
    }

    /// The same message, with `remark` in brackets after it.
    pub(crate) fn with_remark(self, remark: &str) -> Self {
        Self { text: format!("{} ({remark})", self.text), ..self }
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, subject: Subject::Other }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(out)
    }
}

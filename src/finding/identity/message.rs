//! How much the message of a compiler or an assembler tells of a finding's cause.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::{finding::Finding, judge::assembler::REJECTS};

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
static REGISTER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[ ,(\[{]([a-z])[0-9]+\b").expect("a valid pattern"));

/// What findings of one cause have in common in their messages, and how much that is.
pub fn clue(finding: &Finding, signature: &str) -> (String, MessageDetail) {
    let rejected = finding.message.strip_prefix(REJECTS).and_then(|rest| rest.split('`').nth(1));
    if let Some(instruction) = rejected.filter(|code| !code.starts_with('{')) {
        // An assembler words its objection differently for each width of one instruction, and alike for any wrong operand.
        let mnemonic = signature.split(['.', ':']).next().unwrap_or_default();
        let classes = REGISTER.captures_iter(instruction).map(|found| found[1].to_owned()).join(", ");
        return (format!("{REJECTS} {mnemonic} {classes}"), MessageDetail::Operation);
    }
    let names_instruction = finding.has_trapped() && signature.contains(": ");
    let telling = if signature.contains("Assertion ") {
        MessageDetail::Cause
    } else if names_instruction || NAMES_NODE.is_match(signature) {
        MessageDetail::Operation
    } else {
        MessageDetail::Nothing
    };
    (signature.to_owned(), telling)
}

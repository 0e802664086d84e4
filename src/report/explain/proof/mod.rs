//! Proves which instruction is at fault, by experiment.
//!
//! A wrong value passes through many instructions, and putting the result of any of them right puts the outcome right.
//! So a proof has two parts: a change to this instruction cures the call, and the fault was not handed to it. These
//! files have the proofs:
//!
//! - `lanes` lets an instruction act on the lanes that a loop's count has switched off.
//! - `control` covers loops that end at the wrong time, and reads that go too far. `right` shows that their inputs were
//!   right.
//! - `frame` covers registers that are lost in a call, and accesses below the stack pointer.
//! - `lowering` finds the instructions that make a wrong value from right ones. The right values are those of the IR,
//!   `layout` says how a register may hold them, and `outputs` finds the lines that give them.
//! - `repair` tries the `edits` of each line, and marks a line if no other can be mended.
//!
//! A change may cure one call by luck, so it must work on other inputs too. `trials` has inputs on which the code takes
//! the same course, for a change that is made at a given step. `samples` has any inputs, for a change to a line.

mod control;
mod edits;
mod frame;
mod lanes;
mod layout;
mod lowering;
mod outputs;
mod repair;
mod right;
mod samples;
mod trials;

use std::borrow::Cow;

use serde::Serialize;

pub(super) use self::trials::Trial;
use super::{
    Explanation,
    walk::{Link, Walk},
};
use crate::{
    finding::Finding,
    judge::FailureKind,
    machine::{Trap, assembly::ListingLine},
};

patterns! {
    // The name of a numbered register, such as `q3`, `v[4:5]` or `r1:0`, with the character before it.
    REGISTER = r"(^|[^\w.#])([a-z])\[?(\d+)(:\d+)?\]?";
}

/// An instruction without the numbers of its registers, which two builds seldom choose alike.
fn form(text: &str) -> Cow<'_, str> {
    REGISTER.replace_all(text, "$1$2")
}

/// Whether a statement is an instruction, and not the brace of a packet.
fn is_instruction(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
}

/// Why an instruction is known to be at fault.
#[derive(Clone, Debug, Serialize)]
pub struct Proof {
    pub kind: ProofKind,
    /// The experiment and its result, as a sentence without a full stop.
    pub reason: String,
    /// The other instructions that the proof is about. If there are any, it does not tell which of them all is wrong.
    pub together_with: Vec<ListingLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProofKind {
    /// The assembler or the evaluator rejects the instruction.
    Rejected,
    /// Other code in its place, or none, cures the call.
    WrongLine,
    /// The good build has further code just before it.
    MissingLine,
    /// It stands too early or too late.
    WrongOrder,
    /// It leaves out lanes that the same instruction of the good build acts on.
    SkippedLanes,
    /// It makes a wrong result from right inputs.
    WrongResult,
    /// It is the last of several instructions that together make a wrong result from right inputs.
    WrongLowering,
    /// It computes a condition, which is wrong in the calls that fail.
    WrongCondition,
    /// It ends a loop too early or too late.
    WrongLoopEnd,
    /// It reads bytes beyond a buffer, and nothing needs them.
    NeedlessRead,
    /// It overwrites a register that must survive a call, or the copy that was saved of one.
    LostRegister,
    /// It uses the stack below the stack pointer, or leaves a function whose frame is still used.
    OutsideFrame,
}

/// A step of the bad run that is at fault.
pub(super) struct Proven {
    pub step: usize,
    pub deed: Deed,
    pub proof: Proof,
}

/// What a step at fault does.
pub(super) enum Deed {
    Link(Link),
    /// Words for it, which serve unless the first wrong lane passes through its line.
    Words(String),
}

impl Proven {
    fn new(step: usize, deed: Deed, kind: ProofKind, reason: impl Into<String>) -> Self {
        Self { step, deed, proof: Proof { kind, reason: reason.into(), together_with: Vec::new() } }
    }
}

pub(super) struct Prover<'a, 'walk, 'call, 'text> {
    pub finding: &'a Finding,
    pub explanation: &'a Explanation,
    pub walk: &'a mut Walk<'walk, 'call, 'text>,
    /// The first is the finding's own call, which `walk` has.
    pub trials: &'a [Trial],
}

impl Prover<'_, '_, '_, '_> {
    /// Tries the proofs that suit the failure, starting with those that need no further compilation.
    pub fn culprit(&mut self) -> Option<Proven> {
        let trap = self.trials[0].bad.end.as_ref().err().map(|stop| &stop.trap);
        let direct = match trap {
            Some(Trap::Invalid(_) | Trap::Unsupported(_)) => return None,
            None if !self.is_of_call() => self.skipped_lanes().or_else(|| self.wrong_loop_end()),
            Some(Trap::StepLimit | Trap::OutOfBounds { near: Some(_), .. }) => self.wrong_loop_end(),
            Some(Trap::OutOfBounds { address, .. }) => self.outside_frame(*address),
            _ => None,
        };
        direct.or_else(|| self.lost_register()).or_else(|| self.proof_by_samples(trap))
    }

    fn proof_by_samples(&mut self, trap: Option<&Trap>) -> Option<Proven> {
        let samples = self.samples();
        if let Some(lowering) = self.wrong_lowering(&samples) {
            return self.fault_in(&samples, &lowering);
        }
        let read_buffer = match trap {
            Some(&Trap::OutOfBounds { near: Some((buffer, 0..)), write: false, .. }) => Some(buffer),
            _ => None,
        };
        let needless_read = read_buffer.and_then(|buffer| self.needless_read(buffer));
        needless_read.or_else(|| self.repair(&samples)).or_else(|| self.wrong_condition(&samples))
    }

    /// Whether the finding is about calls and frames, and not about what a function computes.
    fn is_of_call(&self) -> bool {
        self.trials[0].call.is_of_record() || matches!(self.explanation.kind, FailureKind::Abi | FailureKind::Clobber)
    }

    /// The line of a step of the bad run.
    fn line_of(&self, step: usize) -> Option<&ListingLine> {
        let step = &self.walk.trace.steps[step];
        self.explanation.bad.listing.line(step.unit, step.line)
    }

    /// The good build's instructions in the function that this step of the bad run is in.
    fn good_code_around(&self, step: usize) -> impl Iterator<Item = &str> {
        let Explanation { bad, good, .. } = self.explanation;
        let step = &self.walk.trace.steps[step];
        let both = bad.listing.line(step.unit, step.line).zip(good.as_ref());
        both.into_iter().flat_map(|(line, good)| good.listing.instructions_of(&line.function)).map(|line| &*line.text)
    }

    /// Whether the good build has the instruction of this step, with whichever registers. If its result is wrong, it has
    /// then most likely been handed the wrong value.
    fn has_like_in_good_build(&self, step: usize) -> bool {
        let own = form(&self.walk.trace.steps[step].text);
        self.good_code_around(step).any(|other| form(other) == own)
    }
}

#[cfg(test)]
mod tests {
    use super::form;

    #[test]
    fn a_form_keeps_types_and_constants() {
        assert_eq!(form("vadd.i32 q0, q10, r2"), "vadd.i32 q, q, r");
        assert_eq!(form("v_lshrrev_b64 v[0:1], 31, v[2:3]"), "v_lshrrev_b64 v, 31, v");
        assert_eq!(form("r1:0 = memd(r29+#8)"), "r = memd(r+#8)");
    }
}

//! Proves which instruction is at fault, by experiment.
//!
//! A wrong value passes through many instructions, and putting the result of any of them right puts the outcome right.
//! So a proof has two parts: a change to this one instruction cures the call, and the fault was not handed to it. Each
//! file has proofs of one sort:
//!
//! - `line` puts the good build's code in the place of one line.
//! - `lanes` lets an instruction act on the lanes that a loop's count has switched off.
//! - `value` gives an instruction the good build's result, and `right` shows that its inputs were right.
//! - `mask` inverts some lanes of a mask.
//! - `control` covers loops that end at the wrong time, and reads that go too far.
//!
//! A change may cure one call by luck, so `trials` makes further inputs on which it must work too.

mod control;
mod lanes;
mod line;
mod mask;
mod right;
mod trials;
mod value;

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;
use serde::Serialize;

pub(super) use self::trials::Trial;
use super::{
    Explanation,
    walk::{Link, Walk},
};
use crate::machine::Trap;

/// Matches the name of a numbered register, such as `q3`, `v[4:5]` or `r1:0`, with the character before it.
static REGISTER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(^|[^\w.#])([a-z])\[?(\d+)(:\d+)?\]?").expect("the pattern is valid"));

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProofKind {
    /// The assembler or the evaluator rejects the instruction.
    Rejected,
    /// The good build has other code in its place, or none.
    WrongLine,
    /// The good build has further code just before it.
    MissingLine,
    /// It leaves out lanes that the same instruction of the good build acts on.
    SkippedLanes,
    /// It makes a wrong result from right inputs.
    WrongResult,
    /// It ends a loop too early or too late.
    WrongLoopEnd,
    /// It reads bytes beyond a buffer, and nothing needs them.
    NeedlessRead,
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
        Self { step, deed, proof: Proof { kind, reason: reason.into() } }
    }
}

pub(super) struct Prover<'a, 'walk, 'call, 'text> {
    pub explanation: &'a Explanation,
    pub walk: &'a mut Walk<'walk, 'call, 'text>,
    /// The first is the finding's own call, which `walk` has.
    pub trials: &'a [Trial],
}

impl Prover<'_, '_, '_, '_> {
    /// Tries the proofs that suit the failure, starting with the strongest.
    pub fn culprit(&mut self) -> Option<Proven> {
        self.wrong_line().or_else(|| match self.trials[0].bad.end.as_ref().map_err(|stop| &stop.trap) {
            // If two sides disagree on where a value is, a change to either cures the call.
            Ok(_) if self.trials[0].call.is_of_record() => None,
            Ok(_) => self
                .skipped_lanes()
                .or_else(|| self.wrong_loop_end())
                .or_else(|| self.wrong_result())
                .or_else(|| self.wrong_mask_lanes()),
            Err(Trap::StepLimit) => self.wrong_loop_end(),
            Err(Trap::OutOfBounds { near, write, .. }) => {
                let read_buffer = near.filter(|&(_, offset)| offset >= 0 && !write).map(|(buffer, _)| buffer);
                self.wrong_loop_end().or_else(|| self.needless_read(read_buffer?))
            }
            Err(_) => None,
        })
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

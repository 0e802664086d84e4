//! Explains why a finding's code is wrong: its input, the wrong lanes, the difference from a correct build, and the
//! instruction at fault, if one can be proven to be.
//!
//! The failing build is called *bad*, and a build of the same source that passes is called *good*. Nothing here knows a
//! target. An evaluator shows its registers as bytes (see [`crate::target::watch`]), and all else is learnt by running
//! the code again with one thing changed:
//!
//! - `trace` records a call, and `rerun` runs it again with changed bytes.
//! - `inputs` uses reruns to learn what one instruction reads.
//! - `good_run` tells wrong values from right ones.
//! - `walk` goes back from the first wrong lane, and `decision` looks for a branch or a mask that decides it.
//! - `proof` shows by experiment which instruction is at fault. The walk alone marks none.
//! - `trail` turns that into the instructions that a reader sees, and `text` prints them.

mod builds;
mod decision;
mod good_run;
mod inputs;
mod lane_input;
mod proof;
mod rerun;
mod text;
mod trace;
mod trail;
mod walk;

use std::sync::Arc;

use serde::Serialize;
use thiserror::Error;

pub(crate) use self::text::UNPROVEN;
pub use self::{
    builds::ExplainedBuild,
    proof::{Proof, ProofKind},
};
use crate::{
    finding::{Finding, RecordedCall, ShownArgument, ShownLanes},
    judge::{Distinctness, FailureKey, FailureKind, JudgeError, Message},
    machine::assembly::{Listing, ListingLine, ListingRow},
    target::Execution,
    toolchain::Toolchain,
};

#[derive(Clone, Serialize)]
pub struct Explanation {
    pub kind: FailureKind,
    pub message: Message,
    #[serde(skip)]
    signature: Distinctness,
    /// The arguments of the call that goes wrong. For a wave, these are the words that its first wrong lane depends on.
    /// An entry function has none.
    pub input: Vec<ShownArgument>,
    /// The expected and the actual lanes. `None` unless the call returns.
    pub lanes: Option<ShownLanes>,
    pub bad: ExplainedBuild,
    /// A build that passes. `None` if no flag and no available toolchain gives one.
    pub good: Option<ExplainedBuild>,
    /// The two listings side by side. Without a good build, it has the bad one alone.
    pub diff: Vec<ListingRow>,
    /// The instructions that the first wrong lane passes through, in the order in which they ran. If one is proven to be
    /// at fault, it comes first.
    pub trail: Vec<Waypoint>,
}

impl<'a> From<&'a Explanation> for FailureKey<'a> {
    fn from(explanation: &'a Explanation) -> Self {
        Self::new(explanation.kind, &explanation.signature)
    }
}

/// One execution of an instruction of the bad build.
#[derive(Clone, Debug, Serialize)]
pub struct Waypoint {
    pub line: ListingLine,
    /// What the instruction does to the wrong bytes, worded to follow the instruction in a sentence.
    pub effect: String,
    /// Which execution of the line this is, counting from 1, and how many there are.
    pub run: (usize, usize),
    /// Why this instruction is at fault. `None` if it is not known to be.
    pub proof: Option<Proof>,
}

#[derive(Debug, Error)]
pub enum ExplainError {
    #[error("{version} does not have this bug")]
    Passes { version: String },
    #[error("it cannot be judged on {version}: {reason}")]
    NotJudged { version: String, reason: String },
    #[error(transparent)]
    Judge(#[from] JudgeError),
}

/// Explains the failure of `toolchain`. Where no flag cures it, one of `others` may serve as the good build.
pub fn explain(
    finding: &Finding,
    toolchain: &Arc<Toolchain>,
    others: &[Arc<Toolchain>],
) -> Result<Explanation, ExplainError> {
    let (bad, symptom) = ExplainedBuild::failing(finding, toolchain)?;
    let good = bad.passing(finding, others).next().transpose()?;
    let diff = bad.listing.beside(good.as_ref().map_or(&Listing::default(), |good| &good.listing));
    let mut explanation = Explanation {
        kind: symptom.kind,
        message: symptom.message,
        signature: symptom.signature,
        input: finding
            .call
            .iter()
            .filter(|call| !call.expectation.is_of_record())
            .flat_map(RecordedCall::inputs)
            .collect(),
        lanes: None,
        bad,
        good,
        diff,
        trail: Vec::new(),
    };
    if !explanation.bad.texts.is_empty() {
        (explanation.lanes, explanation.trail) = explanation.lanes_and_trail(finding);
    }
    if explanation.execution().has_result_per_lane() {
        explanation.input = explanation.input_of_lane(finding).unwrap_or_default();
    }
    Ok(explanation)
}

/// The instruction that is proven to be at fault in `toolchain`'s code, with its proof. It is `None` if there is no proof,
/// as for a crash. `others` serve as in [`explain`].
pub fn proven_instruction(
    finding: &Finding,
    toolchain: &Arc<Toolchain>,
    others: &[Arc<Toolchain>],
) -> Result<Option<Waypoint>, ExplainError> {
    Ok(explain(finding, toolchain, others)?.culprit().cloned())
}

impl Explanation {
    /// The instruction that is proven to be at fault.
    pub fn culprit(&self) -> Option<&Waypoint> {
        self.trail.first().filter(|first| first.proof.is_some())
    }

    /// The words that a listing shows beside a line of the bad build, if it is marked.
    pub fn mark(&self, line: &ListingLine) -> Option<&'static str> {
        let culprit = self.culprit()?;
        let others = &culprit.proof.as_ref()?.together_with;
        let is_line = |other: &ListingLine| (other.unit, other.number) == (line.unit, line.number);
        match (is_line(&culprit.line), others.is_empty()) {
            (true, true) => Some("at fault"),
            (true, false) => Some("at fault, with the other marked lines"),
            (false, _) => others.iter().any(is_line).then_some("part of the fault"),
        }
    }

    fn execution(&self) -> Execution {
        self.bad.tester.target.execution()
    }

    /// The words of the input that the first wrong lane depends on. Both builds are asked, because wrong code may
    /// ignore a word that the source uses.
    fn input_of_lane(&self, finding: &Finding) -> Option<Vec<ShownArgument>> {
        let RecordedCall { function, expectation, .. } = finding.call.as_ref()?;
        let lane = self.lanes.as_ref()?.lanes.iter().position(|lane| lane.is_wrong)?;
        let words = [&self.bad].into_iter().chain(&self.good).flat_map(|built| {
            let mut evaluator = built.tester.link(&built.texts).evaluator;
            lane_input::words_read(&mut *evaluator, function, expectation, lane)
        });
        Some(lane_input::part_of(self.input.first()?, &words.collect()))
    }
}

//! From what the compiler and its code did, to a verdict.

pub mod assembler;
mod batch;
mod blame;
mod calls;
mod difference;
pub mod emulation;
pub mod entry;
mod loaded;
mod message;
mod misplaced;
mod other_build;
pub mod reduce;
mod run;
mod same_failure;
mod split;
mod symptom;
mod tester;
mod verdict;

pub use self::{
    batch::{BatchSources, FailedCompilation, JudgedCase},
    blame::{Blame, blame, find_cure},
    calls::OtherSideBuild,
    difference::{Difference, first_difference},
    loaded::Loaded,
    message::{Message, Subject},
    other_build::{BuildReply, OtherBuild, OtherVerdict},
    run::judge_calls,
    same_failure::{FailureKey, Strictness, is_same_failure},
    split::{CompiledPart, HANG_PATIENCE},
    symptom::{Distinctness, FailureKind, Symptom},
    tester::{JudgeError, Tester},
    verdict::Verdict,
};

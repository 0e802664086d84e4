//! Compiles code, runs it, and reaches a `verdict`: it passes, it fails with a `symptom`, or it is unsupported.
//!
//! 1. A `tester` is a toolchain set up for one target, language and set of flags.
//! 2. `batch` compiles many cases at once, and `split` finds the cases that make the compiler fail.
//! 3. `loaded` gives the assembly to an evaluator and to the `assembler`. `run` makes the calls, and `difference`
//!    compares the results. `entry` runs the entry point of a standalone source.
//! 4. For calling-convention cases, `calls` builds the two sides, `model` runs each against a side made from lanefuzz's
//!    model, and `misplaced` says which value went wrong.
//! 5. For a failure, `blame` finds the cure, `other_build` and `emulation` get a second opinion, and `reduce` shrinks
//!    the case. `same_failure` alone decides whether two failures are the same.
//! 6. `fault` finds the pass at fault. It interprets IR, for which `alone` compiles the target's intrinsics and
//!    `adapter` passes the arguments that an invocation cannot.
//!
//! Code that cannot be run is unsupported, never a pass or a failure. A pass holds only for the inputs that were run.

pub(crate) mod adapter;
mod alone;
pub mod assembler;
mod batch;
mod blame;
mod calls;
mod difference;
pub(crate) mod emulation;
pub(crate) mod entry;
mod fault;
mod loaded;
mod message;
mod misplaced;
mod model;
mod other_build;
pub(crate) mod reduce;
mod run;
mod same_failure;
mod split;
mod symptom;
mod tester;
mod verdict;

pub(crate) use self::{
    alone::{AloneCode, AloneRunner, CompiledAlone},
    batch::FailedCompilation,
    blame::{Blame, blame, find_cure},
    calls::OtherSideBuild,
    difference::{Difference, first_difference},
    fault::{FailingSource, IrJudge, IrVerdict},
    loaded::Loaded,
    message::{Message, Subject},
    other_build::{BuildReply, OtherBuild, OtherVerdict},
    same_failure::{FailureKey, Strictness, is_same_failure},
    split::{CompiledPart, HANG_PATIENCE},
    symptom::Symptom,
    tester::JudgeError,
};
pub use self::{
    batch::BatchSources,
    fault::{Fault, Stage},
    run::judge_calls,
    symptom::{Distinctness, FailureKind},
    tester::Tester,
    verdict::Verdict,
};

//! Shrinks a failing case, and learns what its bug needs.
//!
//! 1. `rules` lists the edits that might make a kernel simpler, and `edit` applies them. `calls` does both for calls.
//! 2. `rounds` tries the edited programs, called candidates, with many in each compiler process.
//! 3. `failure` decides whether a candidate still has the same failure.
//! 4. `needs` derives the pattern of the reduced case, and takes a pattern out of other cases.
//!
//! Two rules keep a rare bug from turning into a common one on the way. A candidate may lose facts but not gain one,
//! unless it has lost its loop. And a candidate may not fail on another build that passes the original case.
//!
//! The result is not promised to be the smallest failing case, only one that no single edit makes simpler.

mod calls;
mod edit;
mod failure;
mod needs;
mod rounds;
mod rules;

use self::rounds::Reducer;
pub use self::{
    failure::FailingCase,
    needs::{pattern, without_one_need},
};
use crate::{
    judge::{JudgeError, Tester},
    program::{Language, Program, Spelling, kernel::Kernel},
};

/// A reduction stops early when this many candidates have run into another bug that hangs the compiler.
const STRAY_HANGS: u32 = 3;

/// The total weight of the candidates in one compiler process. This is about 300 statements, which take a compiler a
/// few times as long as it takes to start.
const WEIGHT_AT_ONCE: usize = 12_000;

/// A kind of program that can be made simpler.
trait Reducible: Sized + PartialEq {
    type Edit: Clone + PartialEq;

    /// How many programs as large as this one go into a compiler process.
    fn tried_at_once(&self, spelling: &Spelling) -> usize;

    fn edits(&self, spelling: &Spelling) -> Vec<Self::Edit>;

    /// Applies the edits. Returns `None` if they do not give a well-formed program.
    fn edited(&self, spelling: &Spelling, edits: &[Self::Edit]) -> Option<Self>;

    /// A measure of how complicated the program is. Every step of a reduction must lower it.
    fn weight(&self) -> usize;

    fn program(&self) -> Program;
}

impl Reducible for Kernel {
    type Edit = edit::KernelEdit;

    fn tried_at_once(&self, spelling: &Spelling) -> usize {
        // Reading the header of intrinsics is most of what clang does for a small module.
        let times = if spelling.families.is_empty() || spelling.language != Language::C { 1 } else { 5 };
        (times * WEIGHT_AT_ONCE / self.weight().max(1)).max(6)
    }

    fn edits(&self, spelling: &Spelling) -> Vec<Self::Edit> {
        rules::edits(self, spelling)
    }

    fn edited(&self, spelling: &Spelling, edits: &[Self::Edit]) -> Option<Self> {
        edit::edited(self, spelling, edits)
    }

    fn weight(&self) -> usize {
        rules::weight(self)
    }

    fn program(&self) -> Program {
        Program::Kernel(self.clone())
    }
}

/// Reduces `failure` until no single edit makes it simpler. A hang of the compiler is reduced only until no edit makes
/// it much simpler.
pub fn reduce(tester: &Tester, spelling: &Spelling, failure: FailingCase) -> Result<FailingCase, JudgeError> {
    let tester = &tester.seeking(&failure.symptom);
    match failure.case.program.clone() {
        Program::Kernel(kernel) => Reducer::new(tester, spelling, kernel, failure).finish(),
        Program::Call(call) => Reducer::new(tester, spelling, call, failure).finish(),
    }
}

//! Shrinks a failing case, with many candidates in each compiler process.
//!
//! A candidate may lose facts but never gain one. That keeps a rare bug from turning into a common one on the way. For the
//! same reason, a candidate may not fail on another build that passes the case.

mod calls;
mod edit;
mod failure;
mod needs;
mod rounds;
mod rules;

use self::rounds::Reducer;
pub use self::{
    failure::FailingCase,
    needs::{neutralised, pattern},
};
use crate::{
    judge::{JudgeError, Tester},
    program::{Language, Program, Spelling, kernel::Kernel},
};

/// A reduction ends where it stands after so many candidates have run into some other bug that hangs the compiler.
const STRAY_HANGS: u32 = 3;

/// About 300 statements, which take a compiler a few times as long as it takes to start.
const WEIGHT_AT_ONCE: usize = 12_000;

/// A kind of program that can be made simpler.
trait Reducible: Sized + PartialEq {
    type Edit: Clone + PartialEq;

    /// How many programs as large as this one go into a compiler process.
    fn tried_at_once(&self, spelling: &Spelling) -> usize;

    fn edits(&self, spelling: &Spelling) -> Vec<Self::Edit>;

    /// `None` if the edits do not give a well-formed program.
    fn edited(&self, spelling: &Spelling, edits: &[Self::Edit]) -> Option<Self>;

    /// Every step of a reduction lowers it.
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

/// A failure that no single edit makes simpler; or, for a hang of the compiler, much simpler.
pub fn reduce(tester: &Tester, spelling: &Spelling, failure: FailingCase) -> Result<FailingCase, JudgeError> {
    let tester = &tester.seeking(&failure.symptom);
    match failure.case.program.clone() {
        Program::Kernel(kernel) => Reducer::new(tester, spelling, kernel, failure).finish(),
        Program::Call(call) => Reducer::new(tester, spelling, call, failure).finish(),
    }
}

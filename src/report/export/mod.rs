//! Writes what is needed to report a finding.
//!
//! 1. `reproducer` brings the finding into the form that LLVM's maintainers want. `isolate` cuts it down to the function
//!    at fault, `call` and `passed` free a call of its record, `flags` drops flags, `tidy` drops attributes and `names` gives
//!    names. Each of these only proposes a change, and `trial` keeps it if the compiler still fails in the same way.
//!    `oddities` keeps the reducer of IR from making a poor test.
//! 2. `draft` explains the reproducer, and says in words what is wrong. `pointers` helps it to give the input.
//! 3. `report` writes the bug report, and `lit` the tests, with FileCheck lines from `checks`.
//! 4. `script` writes a script that confirms the bug. It runs the finding as it is stored, which has an entry point.
//!
//! Nothing is ever sent anywhere.

mod call;
mod checks;
mod draft;
mod flags;
mod isolate;
mod lit;
mod names;
mod oddities;
mod passed;
mod pointers;
mod report;
mod reproducer;
mod script;
mod tidy;
mod trial;

use itertools::Itertools;
use thiserror::Error;

pub use self::{
    draft::Draft,
    script::{Confirmation, script, try_script},
};
use crate::judge::JudgeError;

#[derive(Debug, Error)]
pub enum ExportError {
    /// This finding does not allow that export. The text says why.
    #[error("{0}")]
    Impossible(String),
    #[error(transparent)]
    Judge(#[from] JudgeError),
}

/// Text from a record or a compiler, made safe for a comment or a heading.
fn one_line(text: &str) -> String {
    text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty()).join(" ")
}

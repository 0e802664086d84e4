//! Writes what is needed to report a finding.
//!
//! 1. `reproducer` brings the finding into the form that LLVM's maintainers want. Each of its steps only proposes a
//!    change, and `trial` keeps that if the compiler still fails in the same way.
//!    - `isolate` cuts it down to the function at fault, and `call` and `passed` free a call of its record.
//!    - `lower` turns C into IR, and `flags` drops flags.
//!    - `tidy` drops from IR what the bug does not need. `plain_c` and `plain_mir` do so for the other languages.
//!    - `oddities` keeps the reducer of IR from making a poor test.
//!    - `symbols` names functions and globals, and `names` values and blocks.
//! 2. `draft` explains the reproducer, and says in words what is wrong. `outcome` and `pointers` give the input.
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
mod lower;
mod names;
mod oddities;
mod outcome;
mod passed;
mod plain_c;
mod plain_mir;
mod pointers;
mod report;
mod reproducer;
mod script;
mod symbols;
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

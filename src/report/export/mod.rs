//! Writes what is needed to report a finding.
//!
//! - `report` drafts the bug report.
//! - `lit` writes a regression test, with FileCheck lines from `checks`.
//! - `script` writes a script that confirms the bug.
//!
//! Nothing is ever sent anywhere.

mod checks;
mod lit;
mod report;
mod script;

use itertools::Itertools;
use thiserror::Error;

pub use self::{
    lit::lit_test,
    report::report,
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

//! What a finding's reporter takes away: a draft report, a regression test and a script that confirms it. Nothing is
//! ever sent anywhere.

mod checks;
mod lit;
mod report;
mod script;

use std::path::Path;

use itertools::Itertools;
use thiserror::Error;

pub use self::{
    lit::{LitTest, lit_test},
    report::report,
    script::{Confirmation, script, try_script},
};
use crate::{finding::shell_word, oracle::BenchError};

#[derive(Debug, Error)]
pub enum ExportError {
    /// This finding does not allow that export. The text says why.
    #[error("{0}")]
    Impossible(String),
    #[error(transparent)]
    Bench(#[from] BenchError),
}

fn program_name(command: &[String]) -> String {
    Path::new(command.first().map_or("", String::as_str)).file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn shell_words(words: &[String]) -> String {
    words.iter().map(|word| shell_word(word)).join(" ")
}

/// A command for another machine, where the program is on PATH.
fn portable(command: &[String]) -> String {
    format!("{} {}", shell_word(&program_name(command)), shell_words(command.get(1..).unwrap_or_default()))
}

/// Text from a record or a compiler, made safe for a comment or a heading.
fn one_line(text: &str) -> String {
    text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty()).join(" ")
}

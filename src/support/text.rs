//! Reads the text files that users write, and formats numbers for messages.

use std::{
    fs::File,
    io::{self, Read},
    ops::Range,
    path::Path,
};

use serde::de::DeserializeOwned;

/// The most that lanefuzz reads of any one file.
const SIZE_LIMIT: u64 = 64 << 20;

/// Reads a text file as UTF-8, or as UTF-16 if it starts with that byte order mark. Every kind of line end becomes
/// `\n`.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", SIZE_LIMIT >> 20)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

/// An error in a TOML text.
#[derive(Debug)]
pub struct TomlError {
    pub line: usize,
    pub message: String,
}

impl TomlError {
    /// An error at the line of `text` where the byte range `span` starts.
    pub fn at(text: &str, span: Range<usize>, message: impl Into<String>) -> Self {
        Self { line: 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count(), message: message.into() }
    }

    /// An error at the first line of `text` that starts with `key`.
    pub(crate) fn at_key(text: &str, key: &str, message: &str) -> Self {
        Self {
            line: 1 + text.lines().position(|line| line.trim_start().starts_with(key)).unwrap_or(0),
            message: message.to_owned(),
        }
    }

    /// Deserialises a TOML text, and gives any error its line.
    pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Self> {
        toml::from_str(text).map_err(|error| Self::at(text, error.span().unwrap_or_default(), error.message()))
    }
}

/// The first `limit` characters of `text`, with an ellipsis if it has more.
pub fn shortened(text: &str, limit: usize) -> String {
    format!("{text:.limit$}{}", if text.chars().count() > limit { "…" } else { "" })
}

pub fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

/// Formats a count with its noun: `3 cases`, `1 case`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

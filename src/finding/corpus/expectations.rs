//! The results that a user expects for a corpus. A build that is no stock release has no other record to be compared
//! with.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    finding::Seen,
    support::{
        annotated,
        file_error::FileError,
        text::{TomlError, read_text},
    },
};

/// The version of the file that this build writes, and the newest that it reads.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expectations {
    format: u32,
    /// The build that gave these results. It is only a note for the reader: the results apply to any build.
    #[serde(default)]
    pub toolchain: String,
    /// The expected results, by the name of the entry's folder.
    pub entries: BTreeMap<String, Seen>,
    /// The text that they were read from, with the user's comments.
    #[serde(skip)]
    text: Option<String>,
}

#[derive(Debug, Error)]
pub enum ExpectationsError {
    #[error("there is no {}; write it with --update", .0.display())]
    Missing(PathBuf),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{} has format {format}, and this lanefuzz reads up to {FORMAT}; use a newer one", path.display())]
    Newer { path: PathBuf, format: i64 },
}

impl Default for Expectations {
    fn default() -> Self {
        Self { format: FORMAT, toolchain: String::new(), entries: BTreeMap::new(), text: None }
    }
}

impl Expectations {
    pub fn read(path: &Path) -> Result<Self, ExpectationsError> {
        let path = path.to_owned();
        let text = read_text(&path).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => ExpectationsError::Missing(path.clone()),
            _ => FileError::unreadable(&path, cause).into(),
        })?;
        let table = TomlError::parse::<toml::Table>(&text).unwrap_or_default();
        if let Some(format) =
            table.get("format").and_then(toml::Value::as_integer).filter(|&format| format > FORMAT.into())
        {
            return Err(ExpectationsError::Newer { path, format });
        }
        let read = TomlError::parse(&text).map_err(|error| FileError::damaged(&path, error))?;
        Ok(Self { text: Some(text), ..read })
    }

    pub fn write(&self, path: &Path) -> Result<(), ExpectationsError> {
        let written = annotated::text_of(self, self.text.as_deref()).and_then(|text| fs::write(path, text));
        Ok(written.map_err(|cause| FileError::unwritable(path, cause))?)
    }
}

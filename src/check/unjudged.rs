//! A project's own list of what is known not to be judged, which keeps that from failing its CI.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use thiserror::Error;

use super::{CheckResult, Checked};
use crate::support::{
    annotated,
    file_error::FileError,
    text::{TomlError, read_text},
};

const HEADER: &str =
    "# What `lanefuzz check` is known not to judge, by file and function. \"\" is a file as a whole.\n\n";

/// The functions that a project knows not to be judged.
pub struct Unjudged {
    path: PathBuf,
    /// Files are named from here, so that the list holds wherever the project is checked out.
    folder: PathBuf,
    /// The file as it was read, so that the user's comments are kept.
    text: String,
    /// For each file and function, the reason. Only people read the reasons.
    files: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Debug, Error)]
pub enum UnjudgedError {
    #[error("cannot read {}: {cause}; --update writes it", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    File(#[from] FileError),
}

impl Unjudged {
    pub fn read(path: &Path, may_be_missing: bool) -> Result<Self, UnjudgedError> {
        let unreadable = |cause| UnjudgedError::Unreadable { path: path.to_owned(), cause };
        let text =
            if may_be_missing && !path.exists() { HEADER.to_owned() } else { read_text(path).map_err(unreadable)? };
        let files = TomlError::parse(&text).map_err(|error| FileError::damaged(path, error))?;
        let folder = Path::new(".").join(path).with_file_name("").canonicalize().map_err(unreadable)?;
        Ok(Self { path: path.to_owned(), folder, text, files })
    }

    fn name(&self, source: &Path) -> String {
        let source = source.canonicalize().unwrap_or_else(|_| source.to_owned());
        pathdiff::diff_paths(&source, &self.folder).unwrap_or(source).to_string_lossy().into_owned()
    }

    pub fn has(&self, source: &Path, function: &str) -> bool {
        self.files.get(&self.name(source)).is_some_and(|functions| functions.contains_key(function))
    }

    /// Rewrites the entries of the functions that were checked, or with `is_whole` all those of their files.
    pub fn update(&mut self, results: &[(&Path, &[Checked])], is_whole: bool) -> Result<(), UnjudgedError> {
        for (source, checked) in results {
            let functions = self.files.entry(self.name(source)).or_default();
            functions.retain(|name, _| !is_whole && checked.iter().all(|result| result.function != *name));
        }
        for (source, checked) in results {
            let reasons = checked.iter().filter_map(|Checked { function, result, .. }| match result {
                CheckResult::NotJudged(reason) => Some((function.clone(), reason.clone())),
                _ => None,
            });
            self.files.entry(self.name(source)).or_default().extend(reasons);
        }
        self.files.retain(|_, functions| !functions.is_empty());
        let written = if self.text == HEADER {
            annotated::text_of(&self.files, None).map(|tables| HEADER.to_owned() + &tables)
        } else {
            annotated::text_of(&self.files, Some(&self.text))
        };
        let written = written.and_then(|text| fs::write(&self.path, text));
        Ok(written.map_err(|cause| FileError::unwritable(&self.path, cause))?)
    }
}

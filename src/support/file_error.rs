//! What can go wrong with a file, in the same words whatever the file is for.

use std::{
    io,
    path::{Path, PathBuf},
};

use thiserror::Error;

use super::text::{TomlError, read_text};

#[derive(Debug, Error)]
pub enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{}, line {}: {}", path.display(), error.line, error.message)]
    Damaged { path: PathBuf, error: TomlError },
}

impl FileError {
    pub(crate) fn unreadable(path: &Path, cause: io::Error) -> Self {
        Self::Unreadable { path: path.to_owned(), cause }
    }

    pub(crate) fn unwritable(path: &Path, cause: io::Error) -> Self {
        Self::Unwritable { path: path.to_owned(), cause }
    }

    pub(crate) fn damaged(path: &Path, error: TomlError) -> Self {
        Self::Damaged { path: path.to_owned(), error }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Unreadable { path, .. } | Self::Unwritable { path, .. } | Self::Damaged { path, .. } => path,
        }
    }
}

/// [`read_text`], with the file's name in its error.
pub fn read_file(path: &Path) -> Result<String, FileError> {
    read_text(path).map_err(|cause| FileError::unreadable(path, cause))
}

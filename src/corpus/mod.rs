//! Regression cases in the stored form of findings, each with what LLVM's releases make of it.

mod expectations;
mod junit;
mod observe;
mod promote;
mod replay;

use std::{fs, io, path::Path, sync::LazyLock};

use include_dir::{Dir, include_dir};
use itertools::Itertools;

pub use self::{
    expectations::{Expectations, ExpectationsError},
    junit::junit,
    observe::{Observation, bench_for, observe, observe_on, recorded_toolchain},
    promote::{entry_of, is_entry_name},
    replay::{Basis, Expected, Replayed, Standing, replay},
};
use crate::{
    finding::{Finding, StoreError},
    shell::file_name,
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// The project's own corpus, by id. It is parsed on first use, so a command that does not ask pays nothing.
///
/// An entry that was written by hand is not `reduced`, and its pattern is empty: that says nothing of what its bug needs.
pub fn built_in() -> &'static [Finding] {
    static ENTRIES: LazyLock<Vec<Finding>> = LazyLock::new(|| {
        let text = |path: &Path| {
            let contents = FILES.get_file(path).and_then(|file| file.contents_utf8());
            contents.map(str::to_owned).ok_or(io::ErrorKind::NotFound.into())
        };
        // `replay` names an entry that is damaged, and a test holds this list against the folder.
        FILES.dirs().filter_map(|folder| Finding::read_with(folder.path(), text).ok()).collect()
    });
    &ENTRIES
}

pub struct Entry {
    /// That of its folder.
    pub name: String,
    pub finding: Finding,
}

pub struct Damaged {
    pub name: String,
    pub error: StoreError,
}

/// The entries in `folder` by name, or the one that it is. A damaged one does not keep the others from being read.
pub fn read(folder: &Path) -> Result<(Vec<Entry>, Vec<Damaged>), StoreError> {
    let unreadable = |cause| StoreError::Unreadable { path: folder.to_owned(), cause };
    let named = if is_entry(folder) {
        vec![(file_name(&folder.canonicalize().map_err(unreadable)?), folder.to_owned())]
    } else {
        let paths = fs::read_dir(folder).map_err(unreadable)?.flatten().map(|inner| inner.path());
        let named = paths.map(|path| (file_name(&path), path));
        named.filter(|(name, path)| !name.starts_with('.') && is_entry(path)).sorted().collect()
    };
    let read = named.into_iter().map(|(name, path)| match Finding::read(&path) {
        Ok(finding) => Ok(Entry { name, finding }),
        Err(error) => Err(Damaged { name, error }),
    });
    Ok(read.partition_result())
}

/// A source that has lost its record is a damaged entry, and not something to pass over.
fn is_entry(folder: &Path) -> bool {
    let mut files = fs::read_dir(folder).into_iter().flatten().flatten();
    Finding::is_in(folder) || files.any(|file| file.file_name().as_encoded_bytes().starts_with(b"case."))
}

//! A corpus is a set of regression cases. Each entry is stored as a finding, with its result on each LLVM release.
//!
//! 1. `promote` turns a finding into an entry, and this file reads entries.
//! 2. `observe` compiles and runs one entry with one toolchain.
//! 3. `replay` compares that with the result on record, which may come from the user's `expectations`.
//! 4. `junit` writes the results for CI.
//!
//! An entry that cannot be read or judged never counts as a pass.

mod expectations;
mod junit;
mod observe;
mod promote;
mod replay;

use std::{
    io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use include_dir::{Dir, include_dir};
use itertools::Itertools;

pub use self::observe::{observe_on, tester_for};
pub(crate) use self::{
    expectations::{Expectations, ExpectationsError},
    junit::junit,
    observe::{Observation, observe, recorded_toolchain},
    promote::entry_of,
    replay::{ReplayStatus, Replayed, replay},
};
use crate::{
    finding::{Finding, Found, OTHER_CASES, StoreError},
    support::shell::file_name,
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// The project's own corpus, by id. It is parsed on first use, so a command that does not ask pays nothing.
///
/// An entry that was written by hand is not `reduced`, and its pattern is empty: that says nothing of what its bug needs.
pub fn built_in() -> &'static [Finding] {
    static ENTRIES: LazyLock<Vec<Finding>> = LazyLock::new(|| built_in_under(&FILES).collect());
    &ENTRIES
}

/// Each built-in entry in the shape of each of its other cases.
pub(crate) fn built_in_shapes() -> &'static [Finding] {
    static SHAPES: LazyLock<Vec<Finding>> = LazyLock::new(|| {
        let of_entry = |entry: &'static Finding| {
            let cases = FILES.get_dir(Path::new(&entry.id).join(OTHER_CASES)).into_iter().flat_map(built_in_under);
            cases.map(|case| in_shape_of(entry, case))
        };
        built_in().iter().flat_map(of_entry).collect()
    });
    &SHAPES
}

fn built_in_under(top: &'static Dir) -> impl Iterator<Item = Finding> {
    let text = |path: &Path| {
        let contents = FILES.get_file(path).and_then(|file| file.contents_utf8());
        contents.map(str::to_owned).ok_or(io::ErrorKind::NotFound.into())
    };
    // `replay` names an entry that is damaged, and a test holds the list of entries against the folder.
    top.dirs().filter_map(move |folder| Finding::read_with(folder.path(), text).ok())
}

/// Another case of an entry's bug, with the entry's name and with what is on record for the bug.
pub(crate) fn in_shape_of(entry: &Finding, case: Finding) -> Finding {
    Finding {
        id: entry.id.clone(),
        url: entry.url.clone(),
        summary: entry.summary.clone(),
        same_cause_as: entry.same_cause_as.clone(),
        releases: entry.known_releases(),
        ..case
    }
}

/// The other cases of the finding or entry in `folder`.
pub(crate) fn other_cases(folder: &Path) -> Result<(Vec<CorpusEntry>, Vec<Damaged>), StoreError> {
    let top = folder.join(OTHER_CASES);
    if top.exists() { read(&top) } else { Ok(Default::default()) }
}

pub struct CorpusEntry {
    /// The name of the entry's folder. If two folders have one name, it is the path from the top of the corpus.
    pub name: String,
    pub finding: Finding,
    /// `None` if it is built in.
    pub folder: Option<PathBuf>,
}

/// An entry or a folder that could not be read.
pub struct Damaged {
    pub name: String,
    pub error: StoreError,
}

/// The entries in and below `top`. A damaged one does not keep the others from being read.
pub fn read(top: &Path) -> Result<(Vec<CorpusEntry>, Vec<Damaged>), StoreError> {
    let Found { folders, unreadable, .. } = Found::under(&[top.to_owned()])?;
    let path_from_top = |path: &Path| path.strip_prefix(top).unwrap_or(path).to_string_lossy().into_owned();
    // The top may be given as `.`.
    let own_name = |folder: &Path| file_name(folder.canonicalize().as_deref().unwrap_or(folder));
    let namesakes = folders.iter().counts_by(|folder| own_name(folder));
    let (mut entries, mut damaged) = (Vec::new(), Vec::new());
    for folder in folders {
        let name = own_name(&folder);
        let name = if namesakes.get(&name) == Some(&1) { name } else { path_from_top(&folder) };
        match Finding::read(&folder) {
            Ok(finding) => entries.push(CorpusEntry { name, finding, folder: Some(folder) }),
            Err(error) => damaged.push(Damaged { name, error }),
        }
    }
    damaged.extend(unreadable.into_iter().map(|error| Damaged { name: path_from_top(error.path()), error }));
    Ok((entries, damaged))
}

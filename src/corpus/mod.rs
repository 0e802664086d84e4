//! Regression cases in the stored form of findings, each with what LLVM's releases make of it.

use std::{io, path::Path, sync::LazyLock};

use include_dir::{Dir, include_dir};

use crate::finding::Finding;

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

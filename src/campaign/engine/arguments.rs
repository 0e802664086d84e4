//! Reads libFuzzer's command line, to learn what it is about to do and which inputs it will load.

use std::{
    ffi::{OsStr, OsString},
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

/// What libFuzzer was asked to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Task {
    /// Fuzz, or merge corpora.
    #[default]
    Fuzz,
    /// Run the files that are named.
    Replay,
    /// Look for a shorter input that fails as this file does.
    Minimize(PathBuf),
}

/// The parts of libFuzzer's command line that matter to the engine.
#[derive(Clone, Debug, Default)]
pub struct Arguments {
    pub task: Task,
    folders: Vec<PathBuf>,
    /// Files that list inputs, as `-fork` writes them for its jobs and merges.
    lists: Vec<PathBuf>,
}

fn path(bytes: &[u8]) -> PathBuf {
    Path::new(OsStr::from_bytes(bytes)).to_owned()
}

impl Arguments {
    pub fn of(task: Task) -> Self {
        Self { task, ..Self::default() }
    }

    /// Reads the command line's `words`, which do not include the program's name.
    pub fn read(words: impl IntoIterator<Item = OsString>) -> Self {
        let (flags, paths): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| word.as_bytes().starts_with(b"-"));
        let value = |name: &str| flags.iter().rev().find_map(|flag| flag.as_bytes().strip_prefix(name.as_bytes()));
        let (folders, mut files): (Vec<_>, Vec<_>) =
            paths.into_iter().map(PathBuf::from).partition(|path| path.is_dir());
        let task = match files.pop().filter(|_| folders.is_empty()) {
            Some(file) if value("-minimize_crash_internal_step=").is_some() => Task::Minimize(file),
            Some(_) => Task::Replay,
            None => Task::Fuzz,
        };
        let lists = ["-seed_inputs=@", "-merge_control_file="].into_iter().filter_map(value).map(path).collect();
        Self { task, folders, lists }
    }

    /// The files of the corpus that libFuzzer may load.
    pub fn corpus(&self) -> Vec<PathBuf> {
        let lists: Vec<_> = self.lists.iter().filter_map(|list| fs::read(list).ok()).collect();
        let listed = lists.iter().flat_map(|list| list.split(|byte| b",\n".contains(byte))).map(path);
        let entries = self.folders.iter().flat_map(WalkDir::new).flatten();
        listed.chain(entries.map(DirEntry::into_path)).filter(|path| path.is_file()).collect()
    }
}

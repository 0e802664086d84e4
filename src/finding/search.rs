//! Says which findings are in a folder. Every command asks here.
//!
//! Findings may lie at any depth. Hidden folders are passed over, and a link is followed only if it stays inside the
//! folders that were given. Whatever else may hide a finding is named.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Finding, StoreError,
    record::{OTHER_CASES, UNREDUCED},
};
use crate::{
    program::Language,
    support::{file_error::FileError, shell::file_name},
};

/// The file in which runs keep their state. It marks a folder of findings, even one that has no finding yet.
pub const MEMORY_FILE: &str = ".campaign.json";
const ARCHIVE_EXTENSIONS: [&str; 10] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "txz", "zst", "7z", "rar"];

/// The result of a search for findings.
#[derive(Default)]
pub struct Found {
    /// The findings' folders, each once, in the order of their paths. A folder that has a source but has lost its
    /// record is included, so that reading it reports the loss.
    pub folders: Vec<PathBuf>,
    /// The folders that could not be searched.
    pub unreadable: Vec<StoreError>,
    /// The archives that were passed over. They may hold more findings.
    pub archives: Vec<PathBuf>,
}

struct FolderSearch<'a> {
    /// The real paths of the folders that the user named. Links may lead only into these.
    given: &'a [PathBuf],
    is_recursive: bool,
    /// The real paths of the folders seen so far. They end a loop of links.
    visited: HashSet<PathBuf>,
    found: Found,
    has_memory: bool,
    /// The first thing that is no part of a folder of findings.
    stray: Option<PathBuf>,
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> StoreError {
    |cause| FileError::unreadable(path, cause).into()
}

impl<'a> FolderSearch<'a> {
    fn new(given: &'a [PathBuf], is_recursive: bool) -> Self {
        Self { given, is_recursive, visited: HashSet::new(), found: Found::default(), has_memory: false, stray: None }
    }

    fn visit(&mut self, folder: &Path, is_root: bool) -> Result<(), StoreError> {
        let real = folder.canonicalize().map_err(unreadable(folder))?;
        if !self.given.iter().any(|given| real.starts_with(given)) {
            return Err(StoreError::LeadsOut(folder.to_owned()));
        }
        if !self.visited.insert(real) {
            return Ok(());
        }
        let children = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut children = children.map_err(unreadable(folder))?;
        // A folder is found under its own name before a link to it is.
        children.sort_by_cached_key(|child| (child.path().is_symlink(), child.file_name()));

        let is_finding = Finding::is_in(folder);
        let count_before = self.found.folders.len();
        let goes_deeper = is_root || self.is_recursive;
        for child in children.iter().map(fs::DirEntry::path).filter(|_| goes_deeper) {
            let name = file_name(&child);
            let is_own_part = is_finding && (child.is_symlink() || [UNREDUCED, OTHER_CASES].contains(&name.as_str()));
            if is_own_part {
                continue;
            }
            match child.metadata() {
                Ok(found) if found.is_dir() && !name.starts_with('.') => {
                    let outcome = self.visit(&child, false);
                    self.found.unreadable.extend(outcome.err());
                }
                Err(cause) if cause.kind() == io::ErrorKind::PermissionDenied => {
                    self.found.unreadable.push(unreadable(&child)(cause));
                }
                _ if is_finding => {}
                _ => self.pass_over(child, &name),
            }
        }
        let has_lost_record = self.found.folders.len() == count_before && has_source(folder);
        if is_finding || has_lost_record {
            self.found.folders.push(folder.to_owned());
        }
        Ok(())
    }

    /// Takes note of something that is not searched, to explain an empty result later.
    fn pass_over(&mut self, path: PathBuf, name: &str) {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        // A hidden file such as `.gitkeep` is harmless. A hidden folder is not, since the findings may be in it.
        let is_bookkeeping =
            name.starts_with(crate::support::files::UNFINISHED) || (name.starts_with('.') && !path.is_dir());
        self.has_memory |= name == MEMORY_FILE;
        if ARCHIVE_EXTENSIONS.iter().any(|archive| extension == *archive) {
            self.found.archives.push(path);
        } else if !is_bookkeeping {
            self.stray.get_or_insert(path);
        }
    }

    /// Ends the search. It is an error, and no clean result, if the folder has no finding and seems to be some other
    /// kind of folder.
    fn finish(self, root: &Path) -> Result<Found, StoreError> {
        if !self.found.folders.is_empty() || !self.found.unreadable.is_empty() {
            return Ok(self.found);
        }
        match (self.found.archives.first(), self.stray) {
            (Some(archive), _) => Err(StoreError::Packed { path: root.to_owned(), archive: archive.clone() }),
            (None, Some(file)) if !self.has_memory => Err(StoreError::NoFinding { path: root.to_owned(), file }),
            _ => Ok(self.found),
        }
    }
}

fn has_source(folder: &Path) -> bool {
    [Language::C, Language::Ir, Language::Mir]
        .iter()
        .any(|&language| folder.join(Finding::source_name_in(language)).exists())
}

impl Found {
    /// Searches each root, which is a finding or has findings below it. Only a fault of a root itself is an error.
    pub fn under(roots: &[PathBuf]) -> Result<Self, StoreError> {
        let given = roots.iter().map(|root| root.canonicalize().map_err(unreadable(root)));
        let given = given.collect::<Result<Vec<_>, _>>()?;
        let mut all = Self::default();
        let mut seen = HashSet::new();
        for root in roots {
            let mut search = FolderSearch::new(&given, true);
            search.visit(root, true)?;
            let Self { mut folders, unreadable, archives } = search.finish(root)?;
            folders.sort();
            all.folders.extend(folders.into_iter().filter(|folder| seen.insert(folder.canonicalize().ok())));
            all.unreadable.extend(unreadable);
            all.archives.extend(archives);
        }
        Ok(all)
    }

    /// The findings that lie directly in `folder`, which is where a run keeps its own.
    pub(super) fn directly_in(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
        let given = [folder.canonicalize().map_err(unreadable(folder))?];
        let mut search = FolderSearch::new(&given, false);
        search.visit(folder, true)?;
        Ok(search.found.folders.into_iter().filter(|found| found != folder).collect())
    }
}

impl Finding {
    /// The finding's folder that `path` is or lies in.
    pub(crate) fn folder_at(path: &Path) -> Result<Option<PathBuf>, StoreError> {
        if !path.try_exists().map_err(unreadable(path))? {
            return Err(StoreError::Absent(path.to_owned()));
        }
        let is_folder = path.is_dir();
        let folder = match path.parent() {
            Some(parent) if !is_folder && parent.as_os_str().is_empty() => Path::new("."),
            Some(parent) if !is_folder => parent,
            _ => path,
        };
        Ok(Self::is_in(folder).then(|| folder.to_owned()))
    }
}

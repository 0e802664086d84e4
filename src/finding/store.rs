//! A folder of findings. Each is a folder named by its id, which appears whole or not at all.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use thiserror::Error;

use super::{FORMAT, Finding, Found};
use crate::{
    support::{
        file_error::FileError,
        files::{self, UNFINISHED, unfinished},
    },
    toolchain::Hazard,
};

/// Writing takes milliseconds, so anything unfinished of this age is from a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("cannot write in {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot read {}: it does not exist; to name a finding, give its folder, such as findings/ID", .0.display())]
    Absent(PathBuf),
    #[error("{} has format {format}, and this lanefuzz reads up to {FORMAT}; use a newer one", path.display())]
    Newer { path: PathBuf, format: u32 },
    #[error("{} is not safe to compile: {hazard}", path.display())]
    Unsafe { path: PathBuf, hazard: Hazard },
    #[error("{} is a link that leads out of the folders given; name it too if it is to be read", .0.display())]
    LeadsOut(PathBuf),
    #[error("there is no finding in {}; unpack {} first", path.display(), archive.display())]
    Packed { path: PathBuf, archive: PathBuf },
    #[error("there is no finding in {}, which has other things such as {}", path.display(), file.display())]
    NoFinding { path: PathBuf, file: PathBuf },
}

impl StoreError {
    /// The file or folder that it is about.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(error) => error.path(),
            Self::Unwritable { path, .. }
            | Self::Newer { path, .. }
            | Self::Unsafe { path, .. }
            | Self::Absent(path)
            | Self::LeadsOut(path)
            | Self::Packed { path, .. }
            | Self::NoFinding { path, .. } => path,
        }
    }
}

/// Whether `id` can be the name of a finding's folder as it is.
pub fn is_folder_name(id: &str) -> bool {
    id.starts_with(char::is_alphanumeric) && id.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter))
}

/// Makes an id safe to use as a file name. Anyone may have written the record that the id comes from.
pub fn as_file_name(id: &str) -> String {
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    let name: String = id.chars().take(120).map(|letter| if is_safe(letter) { letter } else { '_' }).collect();
    if name.is_empty() { "_".to_owned() } else { name }
}

/// Runs `write`, and reports its error as a failure to write in `folder`.
pub(super) fn writing<T>(folder: &Path, write: impl FnOnce() -> io::Result<T>) -> Result<T, StoreError> {
    write().map_err(|cause| StoreError::Unwritable { path: folder.to_owned(), cause })
}

/// Locks `folder`. Other processes that lock it wait until the handle is dropped.
pub(super) fn lock(folder: &Path) -> io::Result<fs::File> {
    let handle = fs::File::open(folder)?;
    loop {
        match handle.lock() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            locked => return locked.map(|()| handle),
        }
    }
}

/// Removes the unfinished files and folders that killed processes left behind.
fn remove_abandoned(folder: &Path) {
    let is_abandoned = |entry: &fs::DirEntry| {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        entry.file_name().as_encoded_bytes().starts_with(UNFINISHED.as_bytes()) && age() > Some(ABANDONED_AFTER)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
        _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
    }
}

impl Store {
    /// The folder that commands use if the user names none.
    pub const DEFAULT_FOLDER: &str = "findings";

    /// Makes the folder if need be, and fails now rather than at the first finding if it cannot be written.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        writing(folder, || fs::create_dir_all(folder).and_then(|()| unfinished(0o666).tempfile_in(folder)))?;
        remove_abandoned(folder);
        Ok(Self { folder: folder.to_owned() })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Reads a file beside the findings. The result is empty unless an ordinary file of that name can be read.
    pub fn read(&self, name: &str) -> Vec<u8> {
        files::read_ordinary(&self.folder.join(name)).unwrap_or_default().into_bytes()
    }

    /// Replaces a file beside the findings with what `change` makes of it. Other processes that do the same wait their turn.
    pub(crate) fn rewrite<T>(&self, name: &str, change: impl FnOnce(&[u8]) -> (String, T)) -> Result<T, StoreError> {
        writing(&self.folder, || {
            let _lock = lock(&self.folder)?;
            let path = self.folder.join(name);
            let (text, answer) = change(&self.read(name));
            files::replace_durably(&path, &text).map(|()| answer)
        })
    }

    pub(crate) fn folder_of(&self, finding: &Finding) -> PathBuf {
        if is_folder_name(&finding.id) {
            self.folder.join(&finding.id)
        } else {
            self.folder.join(as_file_name(&finding.id))
        }
    }

    /// The folders of the findings that are here, by name.
    pub fn entries(&self) -> Result<Vec<PathBuf>, StoreError> {
        Found::directly_in(&self.folder)
    }

    /// Stores a finding. Returns false, and changes nothing, if one with its id is already here.
    pub fn add(&self, finding: &Finding) -> Result<bool, StoreError> {
        writing(&self.folder, || {
            let draft = unfinished(0o777).tempdir_in(&self.folder)?;
            finding.write_in(draft.path())?;
            fs::File::open(draft.path())?.sync_all()?;
            let taken = [io::ErrorKind::DirectoryNotEmpty, io::ErrorKind::AlreadyExists, io::ErrorKind::NotADirectory];
            match fs::rename(draft.path(), self.folder_of(finding)) {
                Err(error) if taken.contains(&error.kind()) => Ok(false),
                moved => moved.and_then(|()| fs::File::open(&self.folder)?.sync_all()).map(|()| true),
            }
        })
    }
}

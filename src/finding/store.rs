//! A folder of findings. Each is a folder named by its id, which appears whole or not at all.

use std::{
    fs, io,
    io::Write,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::Deserialize;
use thiserror::Error;

use super::{FORMAT, Finding};
use crate::text::{Located, read_text};

const RECORD: &str = "finding.toml";
/// Starts the name of what is still being written.
const UNFINISHED: &str = ".unfinished-";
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
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}, line {}: {}", path.display(), error.line, error.message)]
    Damaged { path: PathBuf, error: Located },
    #[error("{} has format {format}, and this lanefuzz reads up to {FORMAT}; use a newer one", path.display())]
    Newer { path: PathBuf, format: u32 },
}

/// For temporary files and folders that become ordinary ones; the umask still applies.
fn builder(mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(UNFINISHED).permissions(fs::Permissions::from_mode(mode));
    builder
}

fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file = builder(0o666).tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

fn writing<T>(folder: &Path, write: impl FnOnce() -> io::Result<T>) -> Result<T, StoreError> {
    write().map_err(|cause| StoreError::Unwritable { path: folder.to_owned(), cause })
}

/// Other processes that lock `folder` wait until the handle is dropped.
fn lock(folder: &Path) -> io::Result<fs::File> {
    let handle = fs::File::open(folder)?;
    loop {
        match handle.lock() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            locked => return locked.map(|()| handle),
        }
    }
}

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
    /// Makes the folder if need be, and fails now rather than at the first finding if it cannot be written.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        writing(folder, || fs::create_dir_all(folder).and_then(|()| builder(0o666).tempfile_in(folder)))?;
        remove_abandoned(folder);
        Ok(Self { folder: folder.to_owned() })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Replaces a file beside the findings with what `change` makes of it. Other processes that do the same wait their turn.
    pub fn rewrite<T>(&self, name: &str, change: impl FnOnce(&[u8]) -> (String, T)) -> Result<T, StoreError> {
        writing(&self.folder, || {
            let (_lock, path) = (lock(&self.folder)?, self.folder.join(name));
            let (text, answer) = change(&fs::read(&path).unwrap_or_default());
            replace_file(&path, &text).map(|()| answer)
        })
    }

    pub fn folder_of(&self, finding: &Finding) -> PathBuf {
        self.folder.join(&finding.id)
    }

    /// The folders of the findings that are here, by name.
    pub fn entries(&self) -> Result<Vec<PathBuf>, StoreError> {
        let entries =
            fs::read_dir(&self.folder).map_err(|cause| StoreError::Unreadable { path: self.folder.clone(), cause })?;
        let visible = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut folders: Vec<_> = visible.map(|entry| entry.path()).filter(|path| Finding::is_in(path)).collect();
        folders.sort();
        Ok(folders)
    }

    /// Stores a finding. Returns false, and changes nothing, if one with its id is already here.
    pub fn add(&self, finding: &Finding) -> Result<bool, StoreError> {
        writing(&self.folder, || {
            let draft = builder(0o777).tempdir_in(&self.folder)?;
            finding.write_in(draft.path())?;
            fs::File::open(draft.path())?.sync_all()?;
            match fs::rename(draft.path(), self.folder_of(finding)) {
                Err(error)
                    if matches!(error.kind(), io::ErrorKind::DirectoryNotEmpty | io::ErrorKind::AlreadyExists) =>
                {
                    Ok(false)
                }
                moved => moved.and_then(|()| fs::File::open(&self.folder)?.sync_all()).map(|()| true),
            }
        })
    }
}

impl Finding {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(RECORD).exists()
    }

    pub fn read(folder: &Path) -> Result<Self, StoreError> {
        Self::read_with(folder, read_text)
    }

    /// The same, from wherever `read_text` finds the files.
    pub fn read_with(folder: &Path, read_text: impl Fn(&Path) -> io::Result<String>) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let read =
            |path: &Path| read_text(path).map_err(|cause| StoreError::Unreadable { path: path.to_owned(), cause });
        let path = folder.join(RECORD);
        let text = read(&path)?;
        let finding = match Located::parse(&text) {
            Ok(Version { format }) if format > FORMAT => return Err(StoreError::Newer { path, format }),
            Ok(_) => Located::parse::<Self>(&text),
            Err(error) => Err(error),
        };
        let checked = finding.and_then(|finding| {
            finding.check().map(|()| finding).map_err(|(key, message)| Located::at_key(&text, key, message))
        });
        let mut finding = checked.map_err(|error| StoreError::Damaged { path, error })?;
        for (name, text) in finding.other_side.iter_mut().flat_map(|other| other.files(finding.language)) {
            *text = read(&folder.join(name))?;
        }
        Ok(Self { source: read(&folder.join(finding.source_name()))?, ..finding })
    }

    /// What an evaluator takes on trust, with the key at fault.
    fn check(&self) -> Result<(), (&'static str, &'static str)> {
        let target = crate::target::named(&self.target).ok_or(("target", "this lanefuzz has no such target"))?;
        let of_call = self.call.iter().map(|call| call.expectation.invocation.vector_bits);
        let of_origin = self.origin.iter().flat_map(|origin| {
            if origin.features.vector_bits.is_empty() { vec![0] } else { origin.features.vector_bits.clone() }
        });
        if !of_call.chain(of_origin).chain([self.vector_bits]).all(|bits| target.vector_lengths().contains(&bits)) {
            return Err(("vector_bits", "the target has no such vector length"));
        }
        match &self.call {
            Some(call) if !call.expectation.is_consistent() => {
                Err(("[call", "the call's arguments, buffers and results do not fit together"))
            }
            _ => Ok(()),
        }
    }

    fn write_record(&self, folder: &Path) -> io::Result<()> {
        replace_file(&folder.join(RECORD), &toml::to_string(self).map_err(io::Error::other)?)
    }

    fn write_in(&self, folder: &Path) -> io::Result<()> {
        for (name, text) in self.other_side.clone().iter_mut().flat_map(|other| other.files(self.language)) {
            replace_file(&folder.join(name), text)?;
        }
        replace_file(&folder.join(self.source_name()), &self.source).and_then(|()| self.write_record(folder))
    }

    /// Changes the record of the finding in `folder`. Other processes that do the same wait their turn.
    pub fn update(folder: &Path, change: impl FnOnce(&mut Self)) -> Result<(), StoreError> {
        let _lock = writing(folder, || lock(folder))?;
        let mut finding = Self::read(folder)?;
        change(&mut finding);
        writing(folder, || finding.write_record(folder))
    }

    /// Puts this reduced finding in the place of `original`, which moves into a folder `unreduced` inside it.
    pub fn replace(&self, original: &Self, folder: &Path) -> Result<(), StoreError> {
        let kept = folder.join("unreduced");
        writing(folder, || {
            fs::create_dir_all(&kept).and_then(|()| original.write_in(&kept)).and_then(|()| self.write_in(folder))
        })
    }
}

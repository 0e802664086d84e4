//! Reads and writes inside folders that anyone may have filled. A link in such a folder may lead to any of the user's
//! files, and a pipe may never end, so neither is opened.

use std::{
    fs,
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use tempfile::NamedTempFile;

use crate::support::text::read_text;

/// The prefix of the name of a file or folder that is still being written.
pub const UNFINISHED: &str = ".unfinished-";

/// A builder for a temporary file or folder that is renamed into place once complete. The umask applies to `mode`.
pub fn unfinished(mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(UNFINISHED).permissions(fs::Permissions::from_mode(mode));
    builder
}

fn refusal(kind: fs::FileType, wanted: &str) -> io::Error {
    match kind.is_symlink() {
        true => io::Error::other("it is a symbolic link, which lanefuzz does not follow here"),
        false => io::Error::other(format!("it is not {wanted}")),
    }
}

/// Reads the text of an ordinary file, and refuses a link, a pipe or a device.
pub fn read_ordinary(path: &Path) -> io::Result<String> {
    let kind = path.symlink_metadata()?.file_type();
    if kind.is_file() { read_text(path) } else { Err(refusal(kind, "an ordinary file")) }
}

/// Makes a folder unless it exists, and refuses a link in its place. This is for folders that the user did not name.
pub fn make_folder(path: &Path) -> io::Result<()> {
    match path.symlink_metadata().map(|found| found.file_type()) {
        Ok(kind) if !kind.is_dir() => Err(refusal(kind, "a folder")),
        _ => fs::create_dir_all(path),
    }
}

/// Writes `text` to a temporary file beside `path`.
fn draft_of(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut draft = unfinished(0o666).tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(text.as_bytes())?;
    Ok(draft)
}

/// Writes a file in one step, so that no reader sees a part of it. A link at `path` is replaced, and not followed.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    draft_of(path, text)?.persist(path)?;
    Ok(())
}

/// Does what [`replace`] does, and syncs the text to disk first, for a file that must survive a loss of power.
pub fn replace_durably(path: &Path, text: &str) -> io::Result<()> {
    let draft = draft_of(path, text)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

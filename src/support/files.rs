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

/// Starts the name of what is still being written.
pub const UNFINISHED: &str = ".unfinished-";

/// For temporary files and folders that become ordinary ones; the umask still applies.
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

/// The text of an ordinary file.
pub fn read_ordinary(path: &Path) -> io::Result<String> {
    let kind = path.symlink_metadata()?.file_type();
    if kind.is_file() { read_text(path) } else { Err(refusal(kind, "an ordinary file")) }
}

/// Makes a folder whose name the user did not give, unless an ordinary one is there.
pub fn make_folder(path: &Path) -> io::Result<()> {
    match path.symlink_metadata().map(|found| found.file_type()) {
        Ok(kind) if !kind.is_dir() => Err(refusal(kind, "a folder")),
        _ => fs::create_dir_all(path),
    }
}

fn draft_of(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut draft = unfinished(0o666).tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(text.as_bytes())?;
    Ok(draft)
}

/// Puts a whole new file in the place of whatever has that name. A link is replaced, and its target stays as it is.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    draft_of(path, text)?.persist(path)?;
    Ok(())
}

/// The same, for a file that must also survive a loss of power.
pub fn replace_durably(path: &Path, text: &str) -> io::Result<()> {
    let draft = draft_of(path, text)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

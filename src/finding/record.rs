//! Reads and writes the files of one finding. A record keeps the comments and the unknown keys that it was read with.

use std::{io, path::Path};

use serde::Deserialize;

use super::{
    Attachment, FORMAT, Finding, StoreError,
    store::{lock, writing},
};
use crate::support::{annotated, file_error::FileError, files, text::TomlError};

const RECORD: &str = "finding.toml";
/// The folder, inside a reduced finding, of what it was before.
pub(super) const UNREDUCED: &str = "unreduced";
/// The folder, inside a merged finding, of the other cases that were found for it.
pub const OTHER_CASES: &str = "other-cases";

impl Finding {
    /// Whether `folder` has a finding's record.
    pub(crate) fn is_in(folder: &Path) -> bool {
        folder.join(RECORD).symlink_metadata().is_ok()
    }

    /// Reads a finding that may be given to a compiler.
    pub fn read(folder: &Path) -> Result<Self, StoreError> {
        let finding = Self::read_to_show(folder)?;
        finding.check_safety().map_err(|hazard| StoreError::Unsafe { path: folder.join(RECORD), hazard })?;
        Ok(finding)
    }

    /// Reads a finding whatever its flags are, to list, mark or copy it.
    pub(crate) fn read_to_show(folder: &Path) -> Result<Self, StoreError> {
        let finding = Self::read_with(folder, files::read_ordinary)?;
        Ok(Self { is_users_own: finding.is_remembered(), ..finding })
    }

    /// Reads a finding from wherever `read_text` finds the files.
    pub(crate) fn read_with(
        folder: &Path,
        read_text: impl Fn(&Path) -> io::Result<String>,
    ) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let read = |path: &Path| read_text(path).map_err(|cause| FileError::unreadable(path, cause));
        let path = folder.join(RECORD);
        let text = read(&path)?;
        let finding = match TomlError::parse(&text) {
            Ok(Version { format }) if format > FORMAT => return Err(StoreError::Newer { path, format }),
            Ok(_) => TomlError::parse::<Self>(&text),
            Err(error) => Err(error),
        };
        let damaged = |error| FileError::damaged(&path, error);
        let mut finding = finding.map_err(damaged)?;
        finding.check().map_err(|(key, message)| damaged(TomlError::at_key(&text, key, message)))?;
        finding.read_wording();
        if let Some(other) = &mut finding.other_side {
            other.name_file(finding.language);
        }
        for (name, text) in finding.other_side.iter_mut().flat_map(|other| other.files(finding.language)) {
            *text = read(&folder.join(name))?;
        }
        for attachment in Attachment::ALL.into_iter().filter(|_| finding.does_not_recur) {
            let path = folder.join(attachment.file_name());
            if path.exists() {
                finding.attachments.push((attachment, read(&path)?));
            }
        }
        Ok(Self { source: read(&folder.join(finding.source_name()))?, record: Some(text.into()), ..finding })
    }

    /// Checks the values that an evaluator trusts. An error has the key at fault, and a message.
    fn check(&self) -> Result<(), (&'static str, &'static str)> {
        let target = crate::target::named(&self.target).ok_or(("target", "this lanefuzz has no such target"))?;
        let of_call = self.call.iter().map(|call| call.expectation.invocation.vector_bits);
        let of_origin = self.origin.iter().flat_map(|origin| {
            if origin.features.vector_bits.is_empty() { vec![0] } else { origin.features.vector_bits.clone() }
        });
        if !of_call.chain(of_origin).chain([self.vector_bits]).all(|bits| target.runnable_lengths().contains(&bits)) {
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
        self.remember();
        files::replace_durably(&folder.join(RECORD), &annotated::text_of(self, self.record.as_deref())?)
    }

    pub(super) fn write_in(&self, folder: &Path) -> io::Result<()> {
        for (name, text) in self.other_side.clone().iter_mut().flat_map(|other| other.files(self.language)) {
            files::replace_durably(&folder.join(name), text)?;
        }
        for (attachment, text) in &self.attachments {
            files::replace_durably(&folder.join(attachment.file_name()), text)?;
        }
        files::replace_durably(&folder.join(self.source_name()), &self.source).and_then(|()| self.write_record(folder))
    }

    /// Changes the record of the finding in `folder`. Other processes that do the same wait their turn.
    pub fn update(folder: &Path, change: impl FnOnce(&mut Self)) -> Result<(), StoreError> {
        let _lock = writing(folder, || lock(folder))?;
        let mut finding = Self::read_to_show(folder)?;
        change(&mut finding);
        writing(folder, || finding.write_record(folder))
    }

    /// Adds to this record the comments and the unknown keys in the record of `copy`.
    pub(crate) fn keep_notes_of(&mut self, copy: &Self) {
        if let (Some(own), Some(other)) = (&self.record, &copy.record)
            && let Ok(joined) = annotated::with_notes_of(own, other, copy)
            && toml::from_str::<Self>(&joined).is_ok()
        {
            self.record = Some(joined.into());
        }
    }

    /// Gives the finding in `folder` the case of `reduced`. What it was moves into a folder `unreduced` inside it.
    pub fn reduce_in(folder: &Path, reduced: Self) -> Result<Self, StoreError> {
        let _lock = writing(folder, || lock(folder))?;
        // It may have been marked or hit since the reduction began.
        let original = Self::read(folder)?;
        let kept = folder.join(UNREDUCED);
        writing(&kept, || files::make_folder(&kept).and_then(|()| original.write_in(&kept)))?;
        let finding = original.with_case_of(reduced);
        writing(folder, || finding.write_in(folder))?;
        Ok(finding)
    }
}

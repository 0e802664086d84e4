//! A C or C++ file as the user's own build reads it, so that every other build compiles the same program.
//!
//! Another level, feature or release would define other macros, and so might take other branches of the source. So the
//! macros of the user's build replace a compiler's own. Another feature or release may also answer `__has_builtin`
//! otherwise, and for those the headers are put in place and each `#if` is decided once. Macros are not expanded, since
//! clang would leave those in its pragmas behind.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use tempfile::TempDir;

use crate::{
    judge::{JudgeError, Tester},
    program::Language,
    support::process::{self, ProcessError},
    toolchain::{Build, Flags, Refusal, Source},
};

/// The text that a build gets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SourceForm {
    AsItIs,
    WithHeaders,
    /// The built-in headers, such as `arm_mve.h`, are those of the build's own compiler.
    ForOtherCompiler,
}

impl SourceForm {
    pub fn for_build(build: &Tester, own: &Tester) -> Self {
        match Arc::ptr_eq(&build.toolchain, &own.toolchain) {
            true if build.flags.needs_only_macros_of(&own.flags) => Self::AsItIs,
            true => Self::WithHeaders,
            false => Self::ForOtherCompiler,
        }
    }
}

pub struct Preprocessed {
    /// The temporary folder that holds the files, and removes them when it is dropped.
    _folder: TempDir,
    macros: PathBuf,
    pub source: PathBuf,
    /// The source has the headers that the flags bring in.
    has_headers: bool,
}

impl Preprocessed {
    /// Preprocesses `path` as the user's build `own` does, into the form that the build `reader` needs.
    pub fn of(
        path: &Path,
        own: &Tester,
        predefined: &str,
        (form, reader): (SourceForm, &Tester),
    ) -> Result<Result<Self, Refusal>, JudgeError> {
        let folder = process::scratch_folder()?;
        let inside = std::path::absolute(folder.path()).map_err(ProcessError::scratch)?;
        let macros = inside.join("predefined.h");
        fs::write(&macros, predefined).map_err(ProcessError::scratch)?;
        let is_preprocessed = path.extension().is_some_and(|extension| extension == "i" || extension == "ii");
        if form == SourceForm::AsItIs || is_preprocessed || !own.toolchain.has_clang() {
            return Ok(Ok(Self { _folder: folder, macros, source: path.to_owned(), has_headers: false }));
        }

        let mut flags = own.flags.with_stopped_clock().inlining_headers();
        if form == SourceForm::ForOtherCompiler {
            flags = flags.with_built_in_headers_of(&reader.build)?;
        }
        let build = own.toolchain.build(&flags, Language::C)?;
        let text = match build.compile_to_bytes(Source::File(path), Build::PROBE_LIMIT)?.assembly {
            Ok(text) => text,
            Err(refusal) => return Ok(Err(refusal)),
        };
        // Some symbols are named after the file.
        let source = inside.join(path.file_name().unwrap_or_default());
        fs::write(&source, text).map_err(ProcessError::scratch)?;
        Ok(Ok(Self { _folder: folder, macros, source, has_headers: true }))
    }

    /// What `flags` must become for this source.
    pub fn flags(&self, flags: &Flags) -> Flags {
        let flags = if self.has_headers { &flags.without_forced_headers() } else { flags };
        flags.with_macros_of(&self.macros).with_stopped_clock()
    }
}

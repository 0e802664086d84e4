//! A C or C++ file as the user's own build reads it, so that every other build compiles the same program.
//!
//! Another level, feature or release would define other macros, and so might take other branches of the source. Here
//! the headers are put in place and each `#if` is decided once, and the macros of the user's build replace a compiler's own.
//! Macros are not expanded, since clang would leave those in its pragmas behind.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::{
    judge::{JudgeError, Tester},
    program::Language,
    support::process::{self, ProcessError},
    toolchain::{Build, Flags, Refusal, Source},
};

/// Without these, two builds of a file that reads the clock would differ.
const STOPPED_CLOCK: [&str; 4] = [
    "-Wno-builtin-macro-redefined",
    "-D__DATE__=\"Jan  1 1970\"",
    "-D__TIME__=\"00:00:00\"",
    "-D__TIMESTAMP__=\"Thu Jan  1 00:00:00 1970\"",
];

pub struct Preprocessed {
    /// It holds the two files.
    _folder: TempDir,
    macros: PathBuf,
    pub source: PathBuf,
    /// The source has the headers that the flags bring in.
    has_headers: bool,
}

pub fn with_stopped_clock(flags: &Flags) -> Flags {
    flags.with(STOPPED_CLOCK.map(str::to_owned))
}

impl Preprocessed {
    /// `path` as `own` reads it. For another compiler, the `reader`, it has that one's built-in headers, such as `arm_mve.h`.
    pub fn of(
        path: &Path,
        own: &Tester,
        predefined: &str,
        reader: Option<&Tester>,
    ) -> Result<Result<Self, Refusal>, JudgeError> {
        let folder = process::scratch_folder()?;
        let inside = std::path::absolute(folder.path()).map_err(ProcessError::scratch)?;
        let macros = inside.join("predefined.h");
        fs::write(&macros, predefined).map_err(ProcessError::scratch)?;
        let is_preprocessed = path.extension().is_some_and(|extension| extension == "i" || extension == "ii");
        if is_preprocessed || !own.toolchain.has_clang() {
            return Ok(Ok(Self { _folder: folder, macros, source: path.to_owned(), has_headers: false }));
        }

        let mut flags = with_stopped_clock(&own.flags).with(["-E", "-frewrite-includes", "-w"].map(str::to_owned));
        if let Some(reader) = reader {
            let headers = reader.build.answer(&["-print-file-name=include"])?;
            let resources = Path::new(headers.lines().next().unwrap_or_default()).with_file_name("");
            flags = flags.with([format!("-resource-dir={}", resources.display())]);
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
        let macros = ["-w", "-undef", "-imacros", &self.macros.to_string_lossy()].map(str::to_owned);
        let others = if self.has_headers { without_headers(&flags.flags) } else { flags.flags.clone() };
        with_stopped_clock(&Flags { driver: flags.driver, flags: macros.into_iter().chain(others).collect() })
    }
}

/// Less the flags that bring in a header, precompiled or not.
fn without_headers(mut flags: &[String]) -> Vec<String> {
    let takes_header = |flag: &str| ["-include", "--include", "-include-pch"].contains(&flag);
    let has_header =
        |flag: &str| ["-include", "--include=", "-Wp,-include,"].iter().any(|start| flag.starts_with(start));
    let mut kept = Vec::new();
    loop {
        flags = match flags {
            [] => return kept,
            [passing, flag, _, _, rest @ ..] if passing.starts_with("-X") && takes_header(flag) => rest,
            [flag, _, rest @ ..] if takes_header(flag) => rest,
            [flag, rest @ ..] if has_header(flag) => rest,
            [flag, rest @ ..] => {
                kept.push(flag.clone());
                rest
            }
        };
    }
}

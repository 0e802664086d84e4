//! Steers the C preprocessor and reads what it prints, in the ways that clang shares with gcc.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{Flags, Refusal, Source, Toolchain, ToolchainError};
use crate::program::Language;

patterns! {
    // A file in a rule for `make`, where a backslash keeps a blank in a name.
    PREREQUISITE = r"(?:\\ |[^\s])+";
}

/// The flags that bring in the header which the next word names.
const TAKING_HEADER: [&str; 3] = ["-include", "--include", "-include-pch"];
/// How the flags start that have such a header joined to them.
const HAVING_HEADER: [&str; 3] = ["-include", "--include=", "-Wp,-include,"];

impl Flags {
    /// The flag with which `#include "…"` also searches `folder`.
    pub(crate) fn quoted_header_folder(folder: &Path) -> String {
        format!("-iquote{}", folder.display())
    }

    pub(crate) fn with_header_folder(&self, folder: &Path) -> Self {
        self.with(["-I", &folder.to_string_lossy()])
    }

    /// Without this, two builds of a file that reads the clock would differ.
    pub(crate) fn with_stopped_clock(&self) -> Self {
        self.with([
            "-Wno-builtin-macro-redefined",
            "-D__DATE__=\"Jan  1 1970\"",
            "-D__TIME__=\"00:00:00\"",
            "-D__TIMESTAMP__=\"Thu Jan  1 00:00:00 1970\"",
        ])
    }

    /// The macros that the file at `path` defines then replace the compiler's predefined ones.
    pub(crate) fn with_macros_of(&self, path: &Path) -> Self {
        self.after(["-w", "-undef", "-imacros", &path.to_string_lossy()])
    }

    /// Whether a compiler reads a source under these flags as it does under `own`, once it has the macros of that build.
    /// Other features give it other built-in functions, and a precompiled header refuses other macros.
    pub(crate) fn needs_only_macros_of(&self, own: &Self) -> bool {
        let [machine, own_machine] = [self, own].map(|flags| {
            let words = flags.without_llvm_options().flags.into_iter();
            words.filter(|word| word.starts_with("-m") || word.starts_with("-target")).collect::<Vec<_>>()
        });
        machine == own_machine && own.without_forced_headers().flags == own.flags
    }

    /// The compiler then only preprocesses the source, which it takes for assembly.
    pub(crate) fn preprocessing_assembly(&self) -> Self {
        self.with(["-E", "-x", "assembler-with-cpp"])
    }

    /// Without the flags that bring in a header, precompiled or not.
    pub(crate) fn without_forced_headers(&self) -> Self {
        let takes_header = |flag: &str| TAKING_HEADER.contains(&flag);
        let has_header = |flag: &str| HAVING_HEADER.iter().any(|start| flag.starts_with(start));
        let mut kept = Vec::new();
        let mut remaining = &self.flags[..];
        loop {
            remaining = match remaining {
                [] => return Self::new(self.driver, kept),
                // Such as -Xclang -include -Xclang HEADER
                [passing, flag, _, _, rest @ ..] if passing.starts_with("-X") && takes_header(flag) => rest,
                [flag, _, rest @ ..] if takes_header(flag) => rest,
                [flag, rest @ ..] if has_header(flag) => rest,
                [flag, rest @ ..] => {
                    kept.push(flag);
                    rest
                }
            };
        }
    }
}

impl Toolchain {
    /// The value of each macro that a C file has under `flags`. Empty if the compiler refuses them.
    pub(crate) fn macros(&self, flags: &Flags) -> Result<HashMap<String, String>, ToolchainError> {
        let listing = self.probe(&flags.with(["-E", "-dM"]).without_warnings(), Source::Text("", Language::C))?;
        let text = listing.assembly.unwrap_or_default();
        let pairs = text.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
        Ok(pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect())
    }

    /// The `#define` and `#undef` lines that the compiler and the flags put before the first file is read.
    pub(crate) fn predefined_macros(&self, flags: &Flags) -> Result<Result<String, Refusal>, ToolchainError> {
        let listing = self.probe(&flags.with(["-E", "-dD"]).without_warnings(), Source::Text("", Language::C))?;
        Ok(listing.assembly.map(|listing| {
            // The listing goes on with any header that the flags bring in.
            let enters_file = |line: &str| line.starts_with("# ") && !line.contains("\"<") && line.contains("\" 1");
            let lines = listing.lines().take_while(|line| !enters_file(line));
            let directives = lines.filter(|line| line.starts_with("#define ") || line.starts_with("#undef "));
            directives.flat_map(|line| [line, "\n"]).collect()
        }))
    }

    /// The folders in which `#include <…>` searches under `flags`, as far as they exist.
    pub(crate) fn header_folders(&self, flags: &Flags, language: Language) -> Result<Vec<PathBuf>, ToolchainError> {
        let listing = self.probe(&flags.with(["-E", "-v"]), Source::Text("", language))?.warnings;
        let lines = listing.lines().skip_while(|line| !line.starts_with("#include <...>"));
        let folders = lines.take_while(|line| !line.starts_with("End of search list"));
        Ok(folders.filter_map(|line| Path::new(line.trim()).canonicalize().ok()).collect())
    }

    /// The names of all the files that `source` includes. `None` if it does not get through the preprocessor.
    pub(crate) fn included_files(&self, flags: &Flags, source: Source) -> Result<Option<Vec<String>>, ToolchainError> {
        let listing = self.probe(&flags.with(["-M", "-MT", "case"]).without_warnings(), source)?;
        let Ok(rule) = listing.assembly else { return Ok(None) };
        let names = PREREQUISITE.find_iter(&rule).skip(1).map(|name| name.as_str().replace("\\ ", " "));
        // The rule names a sanitizer's lists first, then the source itself, and then what that includes.
        let from_source = names.filter(|name| name != "\\").skip_while(|name| name.ends_with("list.txt"));
        Ok(Some(from_source.skip(1).collect()))
    }
}

//! Turns assembly as people write it into what an evaluator reads, and keeps track of where each line came from.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use thiserror::Error;

use crate::{
    program::Language,
    support::text::read_text,
    target::lines_with_continuation,
    toolchain::{Build, Flags, Source, Toolchain, ToolchainError},
};

/// Stands before each line on its way through the assembler, which prints it again.
const MARK: &str = ".ident \"lanefuzz line ";

#[derive(Debug, Error)]
pub enum SourceError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("the {stage} rejects {place}: {message}")]
    Rejected { stage: &'static str, place: String, message: String },
    #[error("{} cannot serve as a handler: {reason}", path.display())]
    NoHandler { path: PathBuf, reason: String },
    #[error(transparent)]
    Toolchain(#[from] ToolchainError),
}

/// A line of the user's file, or of one that it includes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub path: PathBuf,
    pub line: usize,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.path.display(), self.line)
    }
}

pub struct RoutineText<'a> {
    pub text: String,
    path: &'a Path,
    /// For each line of the text.
    places: Vec<SourceLine>,
    toolchain: &'a Toolchain,
    /// For clang.
    flags: Flags,
}

impl<'a> RoutineText<'a> {
    /// Reads a file, through the C preprocessor if its name or its directives ask for that.
    pub fn read(path: &'a Path, toolchain: &'a Toolchain, flags: &Flags) -> Result<Self, SourceError> {
        let text = read_text(path).map_err(|cause| SourceError::Unreadable { path: path.to_owned(), cause })?;
        let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
        let flags = flags.with(["-w".to_owned(), "-I".to_owned(), folder.to_string_lossy().into_owned()]);
        let places = (1..=text.lines().count()).map(|line| SourceLine { path: path.to_owned(), line }).collect();
        let prepared = Self { text, path, places, toolchain, flags };

        let is_directive =
            |line: &str| ["#include", "#define", "#ifdef", "#ifndef"].iter().any(|it| line.starts_with(it));
        let is_named_so = path.extension().is_some_and(|extension| extension == "S" || extension == "sx");
        if is_named_so || prepared.text.lines().any(is_directive) { prepared.preprocessed() } else { Ok(prepared) }
    }

    /// Where a line of the text, counted from 1, came from.
    pub fn place(&self, line: usize) -> SourceLine {
        self.places.get(line.wrapping_sub(1)).cloned().unwrap_or(SourceLine { path: self.path.to_owned(), line })
    }

    fn compile(&self, stage: &'static str, options: &[&str], text: &str) -> Result<String, SourceError> {
        let build = self.toolchain.build(&self.flags.with(options.iter().map(|&it| it.to_owned())), Language::C)?;
        let compiled =
            build.compile(Source::Text(text, Language::C), Build::PROBE_LIMIT).map_err(ToolchainError::from)?;
        compiled.assembly.map_err(|refusal| {
            // The assembler counts the lines that it was given, each of which has a mark before it.
            let error = refusal.stderr.lines().find(|line| line.contains("error: ")).unwrap_or(&refusal.message);
            let (head, message) = error.split_once("error: ").unwrap_or(("", error));
            let line = head.split(':').nth(1).and_then(|line| line.parse::<usize>().ok());
            let place = match line {
                Some(line) if head.starts_with("<inline asm>") => self.place(line.div_ceil(2)).to_string(),
                Some(line) if head.contains("case.c:") => self.place(line).to_string(),
                _ => self.path.display().to_string(),
            };
            SourceError::Rejected { stage, place, message: message.to_owned() }
        })
    }

    fn preprocessed(self) -> Result<Self, SourceError> {
        let output = self.compile("preprocessor", &["-E", "-x", "assembler-with-cpp"], &self.text)?;
        let marker = |line: &str| {
            let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
            Some((number.parse().ok()?, PathBuf::from(rest.rsplit_once('"')?.0)))
        };
        // The first marker names the copy that the preprocessor was given.
        let copy = output.lines().find_map(marker).map(|(_, path)| path);
        let (mut next, mut places) = (self.place(1), Vec::new());
        for text in output.lines() {
            places.push(next.clone());
            next = match marker(text) {
                Some((line, path)) if Some(&path) == copy.as_ref() => SourceLine { path: self.path.to_owned(), line },
                Some((line, path)) => SourceLine { path, line },
                None => SourceLine { line: next.line + 1, ..next },
            };
        }
        let text = output.lines().map(|text| if marker(text).is_some() { "" } else { text }).join("\n");
        Ok(Self { text, places, ..self })
    }

    /// As the toolchain's assembler prints it: with macros expanded, and each instruction in its usual spelling.
    pub fn assembled(&self) -> Result<Self, SourceError> {
        // The assembler prints a group of instructions when it ends, so they all get the line at which it starts.
        let marked = lines_with_continuation(&self.text).zip(1..).flat_map(|((text, is_continuation), line)| {
            let mark = if is_continuation { String::new() } else { format!("{MARK}{line}\"") };
            [mark, text.to_owned()]
        });
        let quoted =
            |line: String| format!("\"{}\\n\"", line.replace('\\', "\\\\").replace('"', "\\\"").replace('?', "\\?"));
        let output = self.compile("assembler", &[], &format!("__asm__(\"\"\n{});\n", marked.map(quoted).join("\n")))?;

        let mut line = 1;
        let places = output.lines().map(|text| {
            let mark = text
                .trim()
                .replace('\t', " ")
                .strip_prefix(MARK)
                .and_then(|rest| rest.trim_end_matches('"').parse().ok());
            line = mark.unwrap_or(line);
            self.place(line)
        });
        Ok(Self { places: places.collect(), text: output, flags: self.flags.clone(), ..*self })
    }
}

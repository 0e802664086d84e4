//! Reads a compilation database, as CMake, Meson and Bear write it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use thiserror::Error;

use super::SourceFile;
use crate::{
    support::{
        file_error::{FileError, read_file},
        shell::file_name,
    },
    toolchain::{Flags, Toolchain, ToolchainError, expand_response_files, flags_for_assembly},
};

const DATABASE: &str = "compile_commands.json";
/// Programs that a build puts in front of its compiler.
const LAUNCHERS: [&str; 5] = ["ccache", "sccache", "distcc", "icecc", "buildcache"];

#[derive(Deserialize)]
struct CompileCommand {
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

#[derive(Debug, Error)]
pub enum ProjectError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{} is not a compilation database: {cause}", path.display())]
    Damaged { path: PathBuf, cause: serde_json::Error },
    #[error("{} has no entry", .0.display())]
    Empty(PathBuf),
    #[error("no entry of {} can be used; for {}: {reason}", path.display(), file.display())]
    Useless { path: PathBuf, file: PathBuf, reason: String },
}

/// The sources of the database at `path`, or in that folder. `find` gives the toolchain for an entry's own compiler.
///
/// An entry that cannot be used costs only its own file, whose source says why.
pub fn read_project(
    path: &Path,
    toolchain: Option<&Arc<Toolchain>>,
    find: impl Fn(&Path) -> Result<Arc<Toolchain>, ToolchainError>,
) -> Result<Vec<SourceFile>, ProjectError> {
    let path = if path.is_dir() { path.join(DATABASE) } else { path.to_owned() };
    let text = read_file(&path)?;
    let entries: Vec<serde_json::Value> =
        serde_json::from_str(&text).map_err(|cause| ProjectError::Damaged { path: path.clone(), cause })?;
    let mut compilers = FxHashMap::default();
    let mut find = |program: PathBuf| {
        let found =
            compilers.entry(program).or_insert_with_key(|program| find(program).map_err(|error| error.to_string()));
        found.clone().map_err(|cause| format!("its compiler: {cause}; name another with --toolchain"))
    };

    let mut read = Vec::new();
    for (entry, number) in entries.iter().zip(1..) {
        let directory = path.with_file_name(entry["directory"].as_str().unwrap_or_default());
        let directory = std::path::absolute(&directory).unwrap_or(directory);
        let file = entry["file"].as_str().map_or(path.clone(), |file| in_real_folder(directory.join(file)));
        let source = CompileCommand::deserialize(entry)
            .map_err(|cause| format!("entry {number} of the database is damaged: {cause}"))
            .and_then(|entry| entry.source(&file, &directory, toolchain, &mut find));
        read.extend(source.map_err(|reason| (file, reason)).transpose());
    }
    if let Some(Err((file, reason))) = read.first().filter(|_| read.iter().all(Result::is_err)) {
        return Err(ProjectError::Useless { path, file: file.clone(), reason: reason.clone() });
    }
    let sources = read
        .into_iter()
        .map(|source| source.unwrap_or_else(|(file, reason)| of_project(file, Err(reason), Vec::new())));
    // A file that two libraries build alike is judged once.
    let sources = sources.unique_by(|source| {
        let compiler = source.toolchain.as_ref().map(|toolchain| toolchain.version().to_owned()).map_err(String::clone);
        (source.path.clone(), compiler, flags_for_assembly(source.flags.iter(), &source.path))
    });
    let sources = sources.collect_vec();
    if sources.is_empty() { Err(ProjectError::Empty(path)) } else { Ok(sources) }
}

fn of_project(path: PathBuf, toolchain: Result<Arc<Toolchain>, String>, flags: Vec<String>) -> SourceFile {
    SourceFile { path, toolchain, flags, is_other_side: false, is_only_linked: false }
}

fn in_real_folder(file: PathBuf) -> PathBuf {
    let folder = file.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(file.file_name()).map_or(file.clone(), |(folder, name)| folder.join(name))
}

impl CompileCommand {
    /// `None` if it makes a precompiled header, which has no code.
    fn source(
        self,
        file: &Path,
        directory: &Path,
        toolchain: Option<&Arc<Toolchain>>,
        find: &mut impl FnMut(PathBuf) -> Result<Arc<Toolchain>, String>,
    ) -> Result<Option<SourceFile>, String> {
        let words = self.arguments.or_else(|| shlex::split(&self.command?)).unwrap_or_default();
        let words = words.into_iter().skip_while(|word| LAUNCHERS.contains(&&*file_name(word))).collect_vec();
        let (compiler, arguments) =
            words.split_first().ok_or("its entry has no `arguments`, nor a `command` that a shell could split")?;
        let arguments = expand_response_files(arguments, directory)
            .map_err(|(path, cause)| format!("cannot read its response file {}: {cause}", path.display()))?;
        let Some(mut flags) = Flags::of_compile_command(arguments, directory) else { return Ok(None) };
        let name = file_name(compiler);
        if name.contains("++") && self.file.extension().is_some_and(|extension| extension == "c") {
            flags = flags.reading_cplusplus();
        }

        let toolchain = match toolchain {
            Some(toolchain) => {
                // A cross compiler such as arm-none-eabi-gcc has its target in its name.
                let own = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || "-.".contains(letter));
                if let (Some((triple, _)), None) = (own.rsplit_once('-'), flags.triple()) {
                    flags = flags.with_triple(triple);
                }
                Ok(toolchain.clone())
            }
            None => {
                let found = find(if compiler.contains('/') { directory.join(compiler) } else { compiler.into() })?;
                let reason = || format!("its compiler, {name}, is not a clang; name one with --toolchain");
                Some(found).filter(|toolchain| toolchain.has_clang()).ok_or_else(reason)
            }
        };
        Ok(Some(of_project(file.to_owned(), toolchain, flags.flags)))
    }
}

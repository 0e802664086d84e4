//! Reads a compilation database, as CMake, Meson and Bear write it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use thiserror::Error;

use super::{Source, arguments::for_assembly, setup::triple};
use crate::{
    text::read_text,
    toolchain::{Toolchain, ToolchainError},
};

const DATABASE: &str = "compile_commands.json";
/// Programs that a build puts in front of its compiler.
const LAUNCHERS: [&str; 5] = ["ccache", "sccache", "distcc", "icecc", "buildcache"];

#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

#[derive(Debug, Error)]
pub enum ProjectError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} is not a compilation database: {cause}", path.display())]
    Damaged { path: PathBuf, cause: serde_json::Error },
    #[error("{}: the entry for {} has no `arguments`, nor a `command` that a shell could split", path.display(), file.display())]
    NoCommand { path: PathBuf, file: PathBuf },
    #[error("{} has no entry", .0.display())]
    Empty(PathBuf),
    #[error("the compiler of {}: {cause}; name another with --toolchain", file.display())]
    NoCompiler { file: PathBuf, cause: ToolchainError },
}

fn read(path: &Path) -> Result<String, ProjectError> {
    read_text(path).map_err(|cause| ProjectError::Unreadable { path: path.to_owned(), cause })
}

/// The sources of the database at `path`, or in that folder. `find` gives the toolchain for an entry's own compiler.
pub fn read_project(
    path: &Path,
    toolchain: Option<&Arc<Toolchain>>,
    find: impl Fn(&Path) -> Result<Arc<Toolchain>, ToolchainError>,
) -> Result<Vec<Source>, ProjectError> {
    let path = if path.is_dir() { path.join(DATABASE) } else { path.to_owned() };
    let entries: Vec<Entry> =
        serde_json::from_str(&read(&path)?).map_err(|cause| ProjectError::Damaged { path: path.clone(), cause })?;
    let (mut compilers, mut sources) = (FxHashMap::default(), Vec::new());
    for Entry { directory, file, arguments, command } in entries {
        let directory = std::path::absolute(path.with_file_name(&directory)).unwrap_or(directory);
        let file = directory.join(file);
        let file = file
            .parent()
            .and_then(|folder| folder.canonicalize().ok())
            .zip(file.file_name())
            .map_or(file.clone(), |(folder, name)| folder.join(name));
        let words = arguments.or_else(|| shlex::split(&command?)).unwrap_or_default();
        let mut words =
            words.into_iter().skip_while(|word| LAUNCHERS.contains(&word.rsplit('/').next().unwrap_or(word)));
        let compiler =
            words.next().ok_or_else(|| ProjectError::NoCommand { path: path.clone(), file: file.clone() })?;

        let mut flags = vec![format!("-working-directory={}", directory.display())];
        for word in words {
            match word.strip_prefix('@') {
                Some(name) => flags.extend(shlex::split(&read(&directory.join(name))?).unwrap_or_default()),
                None => flags.push(word),
            }
        }
        let name = compiler.rsplit('/').next().unwrap_or_default();
        if name.contains("++") && file.extension().is_some_and(|extension| extension == "c") {
            flags.extend(["-x", "c++"].map(str::to_owned));
        }
        let toolchain = match toolchain {
            Some(toolchain) => {
                // A cross compiler such as arm-none-eabi-gcc has its target in its name.
                let own = name
                    .trim_end_matches(|letter: char| letter.is_ascii_digit() || "-.".contains(letter))
                    .rsplit_once('-');
                let own = own.filter(|_| triple(&flags, "").is_none());
                flags.extend(own.map(|(own, _)| format!("--target={own}")));
                Ok(toolchain.clone())
            }
            None => {
                let program = if compiler.contains('/') { directory.join(&compiler) } else { PathBuf::from(&compiler) };
                if !compilers.contains_key(&program) {
                    let found =
                        find(&program).map_err(|cause| ProjectError::NoCompiler { file: file.clone(), cause })?;
                    compilers.insert(program.clone(), found);
                }
                let found = Some(compilers[&program].clone()).filter(|toolchain| toolchain.has_clang());
                found.ok_or_else(|| format!("its compiler, {name}, is not a clang; name one with --toolchain"))
            }
        };
        // Probes are C or C++ whatever the entry is.
        if let Some(position) = flags.windows(2).position(|pair| pair[0] == "-x" && pair[1].starts_with("assembler")) {
            flags.drain(position..position + 2);
        }
        sources.push(Source { path: file, toolchain, flags, is_other_side: false, is_only_linked: false });
    }
    // A file that two libraries build alike is judged once.
    let sources =
        sources.into_iter().unique_by(|it| (it.path.clone(), for_assembly(it.flags.iter(), &it.path))).collect_vec();
    if sources.is_empty() { Err(ProjectError::Empty(path)) } else { Ok(sources) }
}

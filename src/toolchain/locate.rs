//! Finds toolchains by version, folder or program.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, OnceLock, atomic::AtomicBool},
};

use super::{Build, PROGRAM_NAMES, Programs, Tool, Toolchain, ToolchainError};
use crate::support::process::{self, CpuAccount, Finished};

patterns! {
    MAJOR_VERSION = r"version (\d+)\.";
}

fn files_in(folders: impl IntoIterator<Item = PathBuf>) -> impl Iterator<Item = PathBuf> {
    let listings = folders.into_iter().filter_map(|folder| fs::read_dir(folder).ok());
    listings.flatten().filter_map(|entry| Some(entry.ok()?.path()))
}

/// The programs called `name` or `name-N` in `folders`, by N. Where two have one name, the earlier folder's counts.
fn versions(name: &str, folders: impl IntoIterator<Item = PathBuf>) -> BTreeMap<Option<u32>, PathBuf> {
    let mut found = BTreeMap::new();
    for path in files_in(folders) {
        let Some(suffix) = path.file_name().and_then(|file| file.to_str()?.strip_prefix(name)) else { continue };
        let major = suffix.strip_prefix('-').and_then(|number| number.parse().ok());
        if (suffix.is_empty() || major.is_some()) && path.is_file() {
            found.entry(major).or_insert(path);
        }
    }
    found
}

fn on_path(name: &str) -> BTreeMap<Option<u32>, PathBuf> {
    versions(name, env::split_paths(&env::var_os("PATH").unwrap_or_default()))
}

/// The `name-N` on PATH with the highest N, or else `name`.
pub fn newest_program(name: &str) -> Option<PathBuf> {
    on_path(name).pop_last().map(|(_, path)| path)
}

/// The major version in what the program at `path` says of itself.
fn stated_major(path: &Path) -> Option<u32> {
    MAJOR_VERSION.captures(&Tool::at(path).ok()?.version)?[1].parse().ok()
}

/// The clang and llc of each major version on PATH.
fn by_major() -> BTreeMap<u32, Programs> {
    let mut majors = BTreeMap::<u32, Programs>::new();
    for (slot, name) in PROGRAM_NAMES.into_iter().enumerate() {
        for (major, path) in on_path(name) {
            // A vendor's compiler may give no number at all.
            let major = major.or_else(|| stated_major(&path)).unwrap_or(0);
            majors.entry(major).or_default()[slot].get_or_insert(path);
        }
    }
    majors
}

/// The toolchains on PATH with their major versions, oldest first.
pub fn installed() -> Vec<(u32, Result<Toolchain, ToolchainError>)> {
    by_major().into_iter().map(|(major, paths)| (major, Toolchain::of(paths))).collect()
}

fn ask(path: &Path, flag: &str) -> Result<Finished, ToolchainError> {
    Ok(process::run(Command::new(path).arg(flag), Build::PROBE_LIMIT, CpuAccount::Compiler, &AtomicBool::new(false))?)
}

impl Tool {
    fn at(path: &Path) -> Result<Self, ToolchainError> {
        let answer = ask(path, "--version")?;
        let text = String::from_utf8_lossy(&answer.stdout) + answer.stderr.as_str();
        let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let version = lines.iter().find(|line| line.contains("version")).or(lines.first());
        let version = version.copied().unwrap_or("no output").to_owned();
        if !answer.succeeded() {
            return Err(ToolchainError::NotACompiler { path: path.to_owned(), message: version });
        }
        // Symbolic links stay as they are, since clang reads its own name.
        Ok(Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            version,
            is_gcc: text.contains("Free Software Foundation"),
            contents: Arc::default(),
        })
    }
}

impl Toolchain {
    pub(super) fn of([clang, llc]: Programs) -> Result<Self, ToolchainError> {
        let tool = |path: Option<PathBuf>| path.as_deref().map(Tool::at).transpose();
        Ok(Self { clang: tool(clang)?, llc: tool(llc)?, cancel: Arc::default(), needs_pointer_option: OnceLock::new() })
    }

    /// The toolchain that a major version, a folder or a program stands for; with `None`, the newest on PATH.
    pub fn find(name: Option<&Path>) -> Result<Self, ToolchainError> {
        let Some(name) = name else {
            let (_, newest) = by_major().pop_last().ok_or(ToolchainError::NoneInstalled)?;
            return Self::of(newest);
        };
        let major = name.to_str().and_then(|name| name.parse().ok());
        if let Some(paths) = major.and_then(|major| by_major().remove(&major)) {
            return Self::of(paths);
        }
        if name.is_dir() {
            return Self::in_folder(name);
        }
        let program = if name.is_file() { Ok(Path::new(".").join(name)) } else { which::which(name) };
        let program = program.map_err(|_| ToolchainError::NotFound(name.display().to_string()))?;
        // A vendor may give a program any name. A driver such as clang answers this flag with a triple, and llc does not.
        let answer = ask(&program, "-dumpmachine")?;
        let is_driver = answer.succeeded() && answer.stdout.contains(&b'-');
        Self::of(if is_driver { [Some(program), None] } else { [None, Some(program)] })
    }

    fn in_folder(folder: &Path) -> Result<Self, ToolchainError> {
        let folders = [folder.join("bin"), folder.to_owned()];
        let [clang, llc] = PROGRAM_NAMES.map(|name| {
            // The plain name counts before any with a number.
            let mut found = versions(name, folders.clone());
            found.remove(&None).or_else(|| found.pop_last().map(|(_, path)| path))
        });
        // Such as `armclang`, `amdclang` or `arm-none-eabi-clang`.
        let vendor =
            || files_in(folders).filter(|path| path.is_file() && path.to_string_lossy().ends_with("clang")).min();
        match [clang.or_else(vendor), llc] {
            [None, None] => Err(ToolchainError::EmptyFolder(folder.to_owned())),
            paths => Self::of(paths),
        }
    }
}

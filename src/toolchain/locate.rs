//! Finds toolchains by version, folder or program.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, LazyLock, OnceLock, atomic::AtomicBool},
};

use regex::Regex;

use super::{Build, Tool, Toolchain, ToolchainError};
use crate::support::process::{self, CpuAccount, Finished};

static VERSION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"version (\d+)\.").expect("a valid pattern"));

/// The programs called `name` or `name-N` in `folders`, by N; the first folder wins.
fn versions(name: &str, folders: impl Iterator<Item = PathBuf>) -> BTreeMap<Option<u32>, PathBuf> {
    let mut found = BTreeMap::new();
    for path in folders.filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten().map(|entry| entry.path()) {
        let major = match path.file_name().and_then(|file| file.to_str()?.strip_prefix(name)) {
            Some("") => None,
            suffix => match suffix.and_then(|suffix| suffix.strip_prefix('-')?.parse().ok()) {
                None => continue,
                major => major,
            },
        };
        if path.is_file() {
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

/// The clang and llc of each major version on PATH.
fn by_major() -> BTreeMap<u32, [Option<PathBuf>; 2]> {
    let mut majors = BTreeMap::<u32, [Option<PathBuf>; 2]>::new();
    for (slot, name) in ["clang", "llc"].into_iter().enumerate() {
        for (major, path) in on_path(name) {
            let major = major.or_else(|| VERSION.captures(&Tool::at(&path).ok()?.version)?[1].parse().ok());
            // A vendor's compiler may give no number at all.
            majors.entry(major.unwrap_or(0)).or_default()[slot].get_or_insert(path);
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
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let version =
            lines().find(|line| line.contains("version")).or_else(|| lines().next()).unwrap_or("no output").to_owned();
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
    pub(super) fn of([clang, llc]: [Option<PathBuf>; 2]) -> Result<Self, ToolchainError> {
        let tool = |path: Option<PathBuf>| path.as_deref().map(Tool::at).transpose();
        Ok(Self { clang: tool(clang)?, llc: tool(llc)?, cancel: Arc::default(), needs_pointer_option: OnceLock::new() })
    }

    /// The toolchain that a major version, a folder or a program stands for; with `None`, the newest on PATH.
    pub fn find(name: Option<&Path>) -> Result<Self, ToolchainError> {
        let Some(name) = name else { return Self::of(by_major().pop_last().ok_or(ToolchainError::NoneInstalled)?.1) };
        if let Some(paths) =
            name.to_str().and_then(|name| name.parse().ok()).and_then(|major| by_major().remove(&major))
        {
            return Self::of(paths);
        }
        if name.is_dir() {
            return Self::in_folder(name);
        }
        let program = if name.is_file() { Ok(Path::new(".").join(name)) } else { which::which(name) };
        let program = program.map_err(|_| ToolchainError::NotFound(name.display().to_string()))?;
        // Only a compiler driver knows this flag, whatever its vendor calls it.
        let answer = ask(&program, "-dumpmachine")?;
        let is_driver = answer.succeeded() && answer.stdout.contains(&b'-');
        Self::of(if is_driver { [Some(program), None] } else { [None, Some(program)] })
    }

    fn in_folder(folder: &Path) -> Result<Self, ToolchainError> {
        let folders = || [folder.join("bin"), folder.to_owned()].into_iter();
        let [clang, llc] = ["clang", "llc"].map(|name| {
            let mut found = versions(name, folders());
            found.remove(&None).or_else(|| found.pop_last().map(|(_, path)| path))
        });
        // Such as `armclang`, `amdclang` or `arm-none-eabi-clang`.
        let vendor = || {
            let paths =
                folders().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten().map(|entry| entry.path());
            paths.filter(|path| path.is_file() && path.to_string_lossy().ends_with("clang")).min()
        };
        match [clang.or_else(vendor), llc] {
            [None, None] => Err(ToolchainError::EmptyFolder(folder.to_owned())),
            paths => Self::of(paths),
        }
    }
}

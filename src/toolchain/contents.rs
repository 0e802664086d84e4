//! What a compiler is made of, so that one build can be told from another that gives the same version.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, PoisonError, atomic::AtomicBool},
};

use itertools::Itertools;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{Build, ProcessError, Tool, Toolchain, ToolchainError, llvm::utilities::is_part_of_llvm};
use crate::support::process::{self, CpuAccount};

/// One build of a toolchain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildId {
    /// A hash of its files and of its version lines.
    pub digest: u64,
    /// False if one of its programs is a script, since that may run another compiler without changing itself.
    pub is_certain: bool,
}

/// A program, the programs that it starts if it is a wrapper, and LLVM's shared libraries.
#[derive(Debug)]
pub(super) struct BuildFiles(Vec<BuildFile>);

#[derive(Debug)]
struct BuildFile {
    path: PathBuf,
    digest: u64,
    stamp: Mutex<FileStamp>,
}

/// A file's inode, size and time of change. While these stay the same, the file need not be read again.
type FileStamp = (u64, u64, i64, i64);

fn stamp(path: &Path) -> io::Result<FileStamp> {
    fs::metadata(path).map(|file| (file.ino(), file.size(), file.ctime(), file.ctime_nsec()))
}

fn digest(path: &Path) -> io::Result<u64> {
    let mut hasher = Xxh3::new();
    io::copy(&mut BufReader::with_capacity(1 << 18, File::open(path)?), &mut hasher).map(|_| hasher.digest())
}

/// The programs and libraries of LLVM that are loaded when `tool` runs.
fn loaded_files(tool: &Tool, cancel: &AtomicBool) -> Result<Vec<PathBuf>, ProcessError> {
    // With this, the dynamic loader names each program and library that it starts: see ld.so(8).
    let mut command = Command::new(&tool.path);
    command.arg("--version").env("LD_DEBUG", "libs");
    let answer = process::run(&mut command, Build::PROBE_LIMIT, CpuAccount::Compiler, cancel)?;
    let mut files = Vec::new();
    for line in answer.stderr.lines() {
        let started = line.split_once("calling init: ").or_else(|| line.split_once("initialize program: "));
        if let Some((_, name)) = started
            && is_part_of_llvm(Path::new(name))
        {
            let path = if name.contains('/') { std::path::absolute(name).ok() } else { which::which(name).ok() };
            files.extend(path.filter(|path| path.is_file()));
        }
    }
    Ok(files)
}

fn is_elf(path: &Path) -> bool {
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"\x7fELF"
}

impl BuildFile {
    fn read(path: &Path) -> io::Result<Self> {
        // The stamp is taken first, so that a change during the reading shows later.
        let stamp = Mutex::new(stamp(path)?);
        Ok(Self { path: path.to_owned(), digest: digest(path)?, stamp })
    }
}

impl BuildFiles {
    fn of(tool: &Tool, cancel: &AtomicBool) -> Result<Self, ProcessError> {
        let mut files = Vec::new();
        for path in [tool.path.clone()].into_iter().chain(loaded_files(tool, cancel)?).unique() {
            let unreadable = |cause| ProcessError::Failed { program: path.display().to_string(), cause };
            files.push(BuildFile::read(&path).map_err(unreadable)?);
        }
        Ok(Self(files))
    }

    /// Fails if a file has been removed or has other contents.
    pub(super) fn check(&self) -> Result<(), ProcessError> {
        for file in &self.0 {
            let changed = |change| ProcessError::Changed { path: file.path.clone(), change };
            let now = stamp(&file.path).map_err(|_| changed("removed"))?;
            let mut before = file.stamp.lock().unwrap_or_else(PoisonError::into_inner);
            if now != *before && digest(&file.path).ok() != Some(file.digest) {
                return Err(changed("replaced"));
            }
            *before = now;
        }
        Ok(())
    }
}

impl Toolchain {
    /// Reads the toolchain's files. From then on, a compilation fails if they have changed.
    pub(crate) fn identify(&self) -> Result<BuildId, ToolchainError> {
        let mut description = String::new();
        let mut is_certain = true;
        for tool in self.clang.iter().chain(&self.llc) {
            let BuildFiles(files) = match tool.contents.get() {
                Some(known) => known,
                None => {
                    let read = BuildFiles::of(tool, &self.cancel)?;
                    tool.contents.get_or_init(|| read)
                }
            };
            description += &format!("{} {}\n", tool.version, files.iter().map(|file| file.digest).format(" "));
            is_certain &= is_elf(&tool.path);
        }
        Ok(BuildId { digest: xxh3_64(description.as_bytes()), is_certain })
    }
}

//! What a compiler is made of, so that one build can be told from another that gives the same version.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, atomic::AtomicBool},
};

use itertools::Itertools;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{Build, ProcessError, Tool, Toolchain, ToolchainError, llvm::utilities::is_part_of_llvm};
use crate::support::process::{self, CpuAccount};

/// One build of a toolchain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildId {
    /// Of its version lines, which have the revision if the compiler knows it, and of its files.
    pub digest: u64,
    /// No program of it is a script, which might do something else tomorrow with the same files.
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

/// Changes whenever the file may have.
type FileStamp = (u64, u64, i64, i64);

fn stamp(path: &Path) -> io::Result<FileStamp> {
    fs::metadata(path).map(|file| (file.ino(), file.size(), file.ctime(), file.ctime_nsec()))
}

fn digest(path: &Path) -> io::Result<u64> {
    let mut hasher = Xxh3::new();
    io::copy(&mut BufReader::with_capacity(1 << 18, File::open(path)?), &mut hasher).map(|_| hasher.digest())
}

impl BuildFiles {
    fn of(tool: &Tool, cancel: &AtomicBool) -> Result<Self, ProcessError> {
        // With this, the dynamic loader names each program and library that it starts: see ld.so(8).
        let mut command = Command::new(&tool.path);
        let answer = process::run(
            command.arg("--version").env("LD_DEBUG", "libs"),
            Build::PROBE_LIMIT,
            CpuAccount::Compiler,
            cancel,
        )?;
        let loaded = answer.stderr.lines().filter_map(|line| {
            let (_, name) = line.split_once("calling init: ").or_else(|| line.split_once("initialize program: "))?;
            if !is_part_of_llvm(Path::new(name)) {
                return None;
            }
            if name.contains('/') { std::path::absolute(name).ok() } else { which::which(name).ok() }
        });
        let paths = [tool.path.clone()].into_iter().chain(loaded.filter(|path| path.is_file())).unique();
        let parts = paths.map(|path| match stamp(&path).and_then(|stamp| Ok((stamp, digest(&path)?))) {
            Ok((stamp, digest)) => Ok(BuildFile { path, digest, stamp: Mutex::new(stamp) }),
            Err(cause) => Err(ProcessError::Failed { program: path.display().to_string(), cause }),
        });
        parts.collect::<Result<_, _>>().map(Self)
    }

    /// Fails if a file no longer holds what it did.
    pub(super) fn check(&self) -> Result<(), ProcessError> {
        for part in &self.0 {
            let changed = |change| ProcessError::Changed { path: part.path.clone(), change };
            let now = stamp(&part.path).map_err(|_| changed("removed"))?;
            let mut before = part.stamp.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            if now != *before && digest(&part.path).ok() != Some(part.digest) {
                return Err(changed("replaced"));
            }
            *before = now;
        }
        Ok(())
    }
}

impl Toolchain {
    /// Reads the toolchain's files. From then on, a compilation fails if they have changed.
    pub fn identify(&self) -> Result<BuildId, ToolchainError> {
        let (mut text, mut is_certain) = (String::new(), true);
        for tool in self.clang.iter().chain(&self.llc) {
            if tool.contents.get().is_none() {
                _ = tool.contents.set(BuildFiles::of(tool, &self.cancel)?);
            }
            let digests = tool.contents.get().into_iter().flat_map(|contents| &contents.0).map(|part| part.digest);
            text += &format!("{} {}\n", tool.version, digests.format(" "));
            let mut start = [0; 4];
            is_certain &=
                File::open(&tool.path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"\x7fELF";
        }
        Ok(BuildId { digest: xxh3_64(text.as_bytes()), is_certain })
    }
}

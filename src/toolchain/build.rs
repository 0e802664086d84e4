//! One compiler command, and a run of it.

use std::{
    fs, io,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::Command,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use nix::{errno::Errno, sys::signal::Signal};

use super::{Refusal, Tool, llvm, refusal::sanitizer_report};
use crate::{
    program::Language,
    support::process::{self, CpuAccount, Finished, ProcessError},
};

/// How often in a row a compiler may be killed from outside before the run gives up.
const ATTEMPTS: usize = 10;
/// The errors of a disk without room, each with the C library's words for it.
const DISK_ERRORS: [(Errno, &str); 3] = [
    (Errno::ENOSPC, "No space left on device"),
    (Errno::EDQUOT, "Disk quota exceeded"),
    (Errno::EFBIG, "File too large"),
];

/// A program with its arguments, which lack only a source and a file to write.
#[derive(Clone, Debug)]
pub struct Build {
    tool: Tool,
    arguments: Vec<String>,
    /// The version line of the program.
    pub version: String,
    cancel: Arc<AtomicBool>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Text(&'a str, Language),
    File(&'a Path),
}

pub struct Compiled<Output = String> {
    pub assembly: Result<Output, Refusal>,
    /// All that the compiler wrote to standard error.
    pub warnings: String,
    /// The time that it took, measured as its time limit is.
    pub elapsed: Duration,
}

impl Build {
    /// The time limit for a trivial source. It is generous, since a debug build on a cold network disk is slow to start.
    pub(crate) const PROBE_LIMIT: Duration = Duration::from_secs(60);

    pub(super) fn new(tool: &Tool, arguments: Vec<String>, cancel: Arc<AtomicBool>) -> Self {
        Self { tool: tool.clone(), arguments, version: tool.version.clone(), cancel }
    }

    /// Followed by a source, `-o` and a file, this writes the assembly.
    pub fn command(&self) -> Vec<String> {
        [self.tool.path.display().to_string()].into_iter().chain(self.arguments.iter().cloned()).collect()
    }

    /// What the program prints for its arguments and `more`, on standard output and then on standard error.
    pub(super) fn answer(&self, more: &[&str]) -> Result<String, ProcessError> {
        let mut command = Command::new(&self.tool.path);
        command.args(&self.arguments).args(more);
        let finished = process::run(&mut command, Self::PROBE_LIMIT, CpuAccount::Compiler, &self.cancel)?;
        Ok(String::from_utf8_lossy(&finished.stdout).into_owned() + &finished.stderr)
    }

    pub fn compile(&self, source: Source, limit: Duration) -> Result<Compiled, ProcessError> {
        let Compiled { assembly, warnings, elapsed } = self.compile_to_bytes(source, limit)?;
        Ok(Compiled { assembly: assembly.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()), warnings, elapsed })
    }

    /// The function of `source` in which the compiler dies with `refusal`, if it says so when it is started in another
    /// way. That takes one more compilation, where halving the source would take many.
    pub(crate) fn function_that_dies(&self, source: Source, refusal: &Refusal) -> Result<Option<String>, ProcessError> {
        let Some(arguments) = llvm::command::through_driver(&self.arguments) else { return Ok(None) };
        let again = Self { arguments, ..self.clone() }.compile(source, Self::PROBE_LIMIT)?.assembly.err();
        Ok(again.filter(|again| again.message == refusal.message).and_then(|again| again.function))
    }

    /// A compiler that was killed from outside has said nothing about the source, so it is run again.
    pub(crate) fn compile_to_bytes(&self, source: Source, limit: Duration) -> Result<Compiled<Vec<u8>>, ProcessError> {
        let folder = process::scratch_folder()?;
        let output = folder.path().join("output.s");
        let input = match source {
            // A name that starts with a dash would be read as a flag.
            Source::File(path) => Path::new(".").join(path),
            Source::Text(text, language) => {
                let path = folder.path().join("case").with_extension(language.extension());
                fs::write(&path, text).map_err(ProcessError::scratch)?;
                path
            }
        };
        let mut command = Command::new(&self.tool.path);
        command.args(&self.arguments).arg(input).arg("-o").arg(&output).envs(llvm::command::ENVIRONMENT);
        command.env("TMPDIR", std::path::absolute(folder.path()).map_err(ProcessError::scratch)?);

        for _ in 0..ATTEMPTS {
            let finished = process::run(&mut command, limit, CpuAccount::Compiler, &self.cancel);
            // If the compiler was replaced meanwhile, that is the error to report, whatever came of the run.
            if let Some(contents) = self.tool.contents.get() {
                contents.check()?;
            }
            let finished = finished?;
            if was_killed(&finished) {
                continue;
            }
            self.check_machine(&finished)?;
            let is_sound = finished.succeeded() && sanitizer_report(&finished.stderr).is_none();
            let written = fs::read(&output).ok().filter(|bytes| is_sound && !bytes.is_empty());
            let assembly = written.ok_or_else(|| llvm::diagnosis::refusal(&finished));
            return Ok(Compiled { assembly, warnings: finished.stderr, elapsed: finished.time });
        }
        Err(ProcessError::Killed { program: self.tool.path.display().to_string() })
    }

    /// Fails if the compiler did for a reason that has nothing to do with the source.
    fn check_machine(&self, finished: &Finished) -> Result<(), ProcessError> {
        if let Some((errno, _)) = DISK_ERRORS.into_iter().find(|(_, text)| finished.stderr.contains(text)) {
            return Err(ProcessError::scratch(errno.into()));
        }
        // A shell's and the dynamic loader's codes for what they cannot find or start.
        if let Some(126 | 127) = finished.status.and_then(|status| status.code()) {
            let cause = io::Error::other(finished.stderr.lines().last().unwrap_or("not found").to_owned());
            return Err(ProcessError::Failed { program: self.tool.path.display().to_string(), cause });
        }
        Ok(())
    }
}

/// Whether a signal ended the compiler that a person or the system sends, and that no fault of its own raises.
fn was_killed(finished: &Finished) -> bool {
    // A wrapper script reports its child's signal as 128 plus the number.
    let signal = finished.status.and_then(|status| status.signal().or(status.code().map(|code| code - 128)));
    [Signal::SIGKILL, Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP]
        .iter()
        .any(|&outside| signal == Some(outside as i32))
}

//! One compiler command, and a run of it.

use std::{
    fs, io,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use nix::sys::signal::Signal;

use super::{
    Refusal, Tool,
    process::{self, Account, Finished, ProcessError},
};
use crate::case::Language;

#[derive(Clone, Debug)]
pub struct Build {
    program: PathBuf,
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

pub struct Compiled {
    pub assembly: Result<String, Refusal>,
    /// What a compiler that succeeded had to say.
    pub warnings: String,
    /// By the clock, as time limits are: a wrapper script may spend its time waiting.
    pub elapsed: Duration,
}

impl Build {
    /// For a trivial source. Generous, since a debug build on a cold network disk is slow to start.
    pub const PROBE_LIMIT: Duration = Duration::from_secs(60);

    fn new(tool: &Tool, arguments: Vec<String>, cancel: Arc<AtomicBool>) -> Self {
        Self { program: tool.path.clone(), arguments, version: tool.version.clone(), cancel }
    }

    pub(super) fn llc(tool: &Tool, flags: &[String], cancel: Arc<AtomicBool>) -> Self {
        Self::new(tool, flags.to_vec(), cancel)
    }

    pub(super) fn clang(tool: &Tool, flags: &[String], cancel: Arc<AtomicBool>) -> Self {
        Self::new(tool, [flags, &["-fno-crash-diagnostics", "-S"].map(str::to_owned)].concat(), cancel)
    }

    /// A gcc is built for one target and has no machine verifier. It refuses LLVM's other options, as it should.
    pub(super) fn gcc(tool: &Tool, flags: &[String], cancel: Arc<AtomicBool>) -> Self {
        let mut arguments: Vec<_> = flags.iter().filter(|flag| !flag.starts_with("--target=")).cloned().collect();
        if let Some(start) = arguments.windows(2).position(|pair| pair == ["-mllvm", "-verify-machineinstrs"]) {
            arguments.drain(start..start + 2);
        }
        arguments.push("-S".to_owned());
        Self::new(tool, arguments, cancel)
    }

    /// Clang without its optimiser, set up as llc would be by `flags`.
    pub(super) fn clang_back_end(tool: &Tool, flags: &[String], cancel: Arc<AtomicBool>) -> Self {
        let mut arguments =
            vec!["-cc1", "-S", "-O2", "-disable-llvm-passes", "-Wno-override-module", "-mrelocation-model", "static"];
        for flag in flags {
            match flag.strip_prefix('-').map(|rest| rest.trim_start_matches('-')).and_then(|rest| rest.split_once('='))
            {
                Some(("mtriple", triple)) if triple.ends_with("hf") => {
                    arguments.extend(["-triple", triple, "-mfloat-abi", "hard"])
                }
                Some(("mtriple", triple)) => arguments.extend(["-triple", triple]),
                Some(("mcpu", cpu)) => arguments.extend(["-target-cpu", cpu]),
                Some(("mattr", features)) => {
                    arguments.extend(features.split(',').flat_map(|feature| ["-target-feature", feature]))
                }
                Some(("float-abi", abi)) => arguments.extend(["-mfloat-abi", abi]),
                Some(("relocation-model", model)) => arguments.extend(["-mrelocation-model", model]),
                Some(("filetype", "obj")) => arguments[1] = "-emit-obj",
                _ if flag.starts_with("-O") => arguments[2] = flag,
                _ => arguments.extend(["-mllvm", flag]),
            }
        }
        Self::new(tool, arguments.into_iter().map(str::to_owned).collect(), cancel)
    }

    /// Followed by a source, `-o` and a file, this writes the assembly.
    pub fn command(&self) -> Vec<String> {
        [self.program.display().to_string()].into_iter().chain(self.arguments.iter().cloned()).collect()
    }

    /// A compiler that was killed from outside has said nothing about the source, so it is run again.
    pub fn compile(&self, source: Source, limit: Duration) -> Result<Compiled, ProcessError> {
        let scratch = |cause: io::Error| ProcessError::Scratch { folder: std::env::temp_dir(), cause };
        let folder = tempfile::Builder::new().prefix("lanefuzz-").tempdir().map_err(scratch)?;
        let output = folder.path().join("output.s");
        let input = match source {
            // A name that starts with a dash would be read as a flag.
            Source::File(path) => Path::new(".").join(path),
            Source::Text(text, language) => {
                let path = folder.path().join("case").with_extension(language.extension());
                fs::write(&path, text).map_err(scratch)?;
                path
            }
        };
        let mut command = Command::new(&self.program);
        // Symbolising a stack trace takes longer than a whole batch.
        command.args(&self.arguments).arg(input).arg("-o").arg(&output).env("LLVM_DISABLE_SYMBOLIZATION", "1");

        for _ in 0..3 {
            let started = Instant::now();
            let finished = process::run(&mut command, limit, Account::Compiler, &self.cancel)?;
            if was_killed(&finished) {
                continue;
            }
            if finished.stderr.contains("No space left on device") {
                return Err(scratch(io::ErrorKind::StorageFull.into()));
            }
            let written = fs::read(&output).ok().filter(|bytes| finished.succeeded() && !bytes.is_empty());
            let assembly =
                written.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).ok_or_else(|| Refusal::of(&finished));
            return Ok(Compiled { assembly, warnings: finished.stderr, elapsed: started.elapsed() });
        }
        Err(ProcessError::Killed { program: self.program.display().to_string() })
    }
}

fn was_killed(finished: &Finished) -> bool {
    // A wrapper script reports its child's signal as 128 plus the number.
    let signal = finished.status.and_then(|status| status.signal().or(status.code().map(|code| code - 128)));
    [Signal::SIGKILL, Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP]
        .iter()
        .any(|&outside| signal == Some(outside as i32))
}

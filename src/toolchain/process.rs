//! Runs a child program under a time limit, and keeps account of the CPU time that children use.

use std::{
    io::{self, Read, Seek},
    os::unix::process::CommandExt,
    path::PathBuf,
    process::{Command, ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::{
        resource::{Resource, UsageWho, getrusage, setrlimit},
        signal::{Signal, killpg},
        time::TimeValLike,
    },
    unistd::Pid,
};
use serde::Serialize;
use thiserror::Error;
use wait4::Wait4;

/// How often a waiting thread looks at the clock and for a cancellation.
const POLL: Duration = Duration::from_millis(20);
/// How long a program has after SIGABRT, on which LLVM says what it was working on.
const LAST_WORDS: Duration = Duration::from_millis(500);

static COMPILER_MICROSECONDS: AtomicU64 = AtomicU64::new(0);
static EMULATOR_MICROSECONDS: AtomicU64 = AtomicU64::new(0);

/// What a child's CPU time counts as.
#[derive(Clone, Copy)]
pub enum Account {
    Compiler,
    /// With the assembler and linker that prepare its program.
    Emulator,
}

/// CPU seconds of this process and of the children that have ended.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct CpuSeconds {
    pub compiler: f64,
    pub own: f64,
    pub emulator: f64,
}

impl CpuSeconds {
    pub fn so_far() -> Self {
        let seconds = |counter: &AtomicU64| counter.load(Relaxed) as f64 / 1e6;
        let own =
            getrusage(UsageWho::RUSAGE_SELF).map_or(0, |own| (own.user_time() + own.system_time()).num_microseconds());
        Self {
            compiler: seconds(&COMPILER_MICROSECONDS),
            own: own as f64 / 1e6,
            emulator: seconds(&EMULATOR_MICROSECONDS),
        }
    }

    pub fn total(&self) -> f64 {
        self.compiler + self.own + self.emulator
    }
}

#[derive(Debug, Error)]
pub enum ProcessError {
    #[error("cannot run {program}: {cause}")]
    Failed { program: String, cause: io::Error },
    #[error("cannot write temporary files in {}: {cause}", folder.display())]
    Scratch { folder: PathBuf, cause: io::Error },
    #[error("{program} keeps being killed from outside; is the machine out of memory?")]
    Killed { program: String },
    #[error("interrupted")]
    Cancelled,
}

pub struct Finished {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub cpu: Duration,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Runs `command` to its end, to `limit`, or until `cancel` is set. It gets a process group of its own, so that what a
/// wrapper script has started ends with it.
pub fn run(
    command: &mut Command,
    limit: Duration,
    account: Account,
    cancel: &AtomicBool,
) -> Result<Finished, ProcessError> {
    let finished = supervise(command, limit, cancel)
        .map_err(|cause| ProcessError::Failed { program: command.get_program().display().to_string(), cause })?;
    let counter = match account {
        Account::Compiler => &COMPILER_MICROSECONDS,
        Account::Emulator => &EMULATOR_MICROSECONDS,
    };
    counter.fetch_add(finished.cpu.as_micros() as u64, Relaxed);
    if cancel.load(Relaxed) { Err(ProcessError::Cancelled) } else { Ok(finished) }
}

fn supervise(command: &mut Command, limit: Duration, cancel: &AtomicBool) -> io::Result<Finished> {
    // Children inherit it. A crashing compiler is routine here, and a core dump takes seconds.
    setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
    let outputs = [tempfile::tempfile()?, tempfile::tempfile()?];
    command.stdin(Stdio::null()).stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?).process_group(0);
    let mut child = command.spawn()?;
    let group = Pid::from_raw(child.id() as i32);
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait4()));

    // A signal fails only when the group has just ended by itself.
    let signal = |signal| _ = killpg(group, signal);
    let started = Instant::now();
    let mut timed_out = false;
    let usage = loop {
        if let Ok(usage) = ended.recv_timeout(POLL) {
            break usage?;
        }
        if cancel.load(Relaxed) || started.elapsed() > limit + LAST_WORDS {
            timed_out = true;
            signal(Signal::SIGKILL);
        } else if started.elapsed() > limit && !timed_out {
            timed_out = true;
            signal(Signal::SIGABRT);
        }
    };
    if timed_out {
        signal(Signal::SIGKILL);
    }

    let [stdout, stderr] = outputs.map(|mut file| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| bytes)
    });
    Ok(Finished {
        status: (!timed_out).then_some(usage.status),
        stdout: stdout?,
        stderr: String::from_utf8_lossy(&stderr?).into_owned(),
        cpu: usage.rusage.utime + usage.rusage.stime,
    })
}

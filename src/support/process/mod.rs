//! Runs a child program under limits of time and memory.

mod account;
mod group;

use std::{
    env,
    fs::File,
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

use nix::sys::{
    memfd::{MFdFlags, memfd_create},
    resource::{Resource, setrlimit},
    signal::Signal,
};
use thiserror::Error;
use wait4::Wait4;

pub use self::account::CpuSeconds;
use self::group::ProcessGroup;
pub(crate) use self::{account::CpuAccount, group::scratch_folder};

/// How often a waiting thread looks for a cancellation.
const POLL: Duration = Duration::from_millis(20);
/// The longest interval between two measurements of a child. The interval starts short and grows with the child's age.
const SAMPLING: Duration = Duration::from_millis(100);
/// How long a child may run on after SIGABRT. LLVM uses that time to print what it was working on.
const ABORT_GRACE: Duration = Duration::from_millis(500);

/// The default limit on a child's memory, which is ten times what a compiler needs for a batch.
pub(crate) const DEFAULT_MEMORY_MIB: u32 = 2048;
static MEMORY_LIMIT: AtomicU64 = AtomicU64::new((DEFAULT_MEMORY_MIB as u64) << 20);

/// Sets how much memory each child may use, together with its own children.
pub fn limit_memory(mebibytes: u32) {
    MEMORY_LIMIT.store(u64::from(mebibytes) << 20, Relaxed);
}

#[derive(Debug, Error)]
pub enum ProcessError {
    #[error("cannot run {program}: {cause}")]
    Failed { program: String, cause: io::Error },
    #[error("cannot write temporary files in {}: {cause}", folder.display())]
    Scratch { folder: PathBuf, cause: io::Error },
    #[error("{program} keeps being killed from outside; is the machine out of memory?")]
    Killed { program: String },
    #[error("{} was {change} during the run; start again once the compiler is in place", path.display())]
    Changed { path: PathBuf, change: &'static str },
    #[error("interrupted")]
    Cancelled,
}

impl ProcessError {
    pub(crate) fn scratch(cause: io::Error) -> Self {
        Self::Scratch { folder: env::temp_dir(), cause }
    }
}

/// How a child ended, and what it printed.
pub struct Finished {
    /// The exit status, or `None` if the child ran out of time or memory.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// The time that the child took, counted as for the limit of [`run`].
    pub time: Duration,
}

impl Finished {
    pub(crate) fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Runs `command` until it ends, reaches `limit`, or `cancel` is set. What a wrapper script has started ends with it.
///
/// The limit counts the time in which the child runs or sleeps. It leaves out the time in which the child waits for a
/// core or a disk, or is stopped, so a busy machine does not cause a timeout.
pub(crate) fn run(
    command: &mut Command,
    limit: Duration,
    account: CpuAccount,
    cancel: &AtomicBool,
) -> Result<Finished, ProcessError> {
    let finished = supervise(command, limit, account, cancel)
        .map_err(|cause| ProcessError::Failed { program: command.get_program().display().to_string(), cause })?;
    if cancel.load(Relaxed) { Err(ProcessError::Cancelled) } else { Ok(finished) }
}

fn supervise(
    command: &mut Command,
    mut limit: Duration,
    account: CpuAccount,
    cancel: &AtomicBool,
) -> io::Result<Finished> {
    // Turn off core dumps, for children too. A crashing compiler is routine here, and a dump takes seconds.
    setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
    // The output goes to files in memory, so that a compiler can still say that the disk is full.
    let in_memory = || memfd_create("output", MFdFlags::MFD_CLOEXEC).map(File::from);
    let outputs = [in_memory()?, in_memory()?];
    let group = ProcessGroup::take()?;
    command.stdin(Stdio::null()).stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);
    let mut child = command.process_group(group.id()).spawn()?;
    let id = child.id() as i32;
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait4()));

    let started = Instant::now();
    let mut sampled = started;
    let mut cpu = Duration::ZERO;
    let mut time = Duration::ZERO;
    let mut is_aborted = false;
    let usage = loop {
        if let Ok(usage) = ended.recv_timeout(POLL) {
            break usage?;
        }
        if cancel.load(Relaxed) {
            group.signal(Signal::SIGKILL);
        } else if sampled.elapsed() >= SAMPLING.min(sampled - started) {
            let sample = group.sample(id);
            // A gap much longer than the interval means that this thread was held up, so the sleep is capped.
            let slept = if sample.is_held_up { Duration::ZERO } else { sampled.elapsed().min(2 * SAMPLING) };
            time += sample.cpu.saturating_sub(cpu).max(slept);
            sampled = Instant::now();
            cpu = sample.cpu.max(cpu);
            let memory = sample.memory + outputs[0].metadata()?.len() + outputs[1].metadata()?.len();
            if is_aborted && time > limit {
                group.signal(Signal::SIGKILL);
            } else if !is_aborted && (time > limit || memory > MEMORY_LIMIT.load(Relaxed)) {
                is_aborted = true;
                limit = time + ABORT_GRACE;
                group.signal(Signal::SIGABRT);
            }
        }
    };
    // A wrapper that a signal has ended may have left its compiler running. Dropping the group kills that.
    if is_aborted || usage.status.code().is_none() {
        drop(group)
    } else {
        group.put_back()
    }
    let cpu = usage.rusage.utime + usage.rusage.stime;
    account.charge(cpu);

    let [stdout, stderr] = outputs.map(|mut file| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| bytes)
    });
    Ok(Finished {
        status: (!is_aborted).then_some(usage.status),
        stdout: stdout?,
        stderr: String::from_utf8_lossy(&stderr?).into_owned(),
        time: time.max(cpu),
    })
}

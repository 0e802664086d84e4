//! Process groups that end when this process does, however it ends.
//!
//! A group's leader is a shell that waits on a pipe from us. When the pipe closes, as it does even after `kill -9`, the
//! shell removes our temporary folders and kills its group. Children join a group as they start, so that none is ever
//! outside one, and what a wrapper script starts is inside too.

use std::{
    env, fs, io,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    sync::{LazyLock, Mutex},
    time::Duration,
};

use nix::{
    sys::signal::{Signal, killpg},
    unistd::{Pid, getpgid},
};
use procfs::process::Process;
use tempfile::TempDir;

use super::ProcessError;

/// The script of a group's leader. The second `rm` is for a file that a compiler made while the first one ran.
const LEADER: &str = r#"trap '' HUP INT TERM ABRT
read -r line
command -p rm -rf -- "$SCRATCH"* || command -p rm -rf -- "$SCRATCH"*
kill -s KILL 0"#;

/// The prefix of the names of this process's temporary folders. No other process has the same one.
static SCRATCH_PREFIX: LazyLock<String> = LazyLock::new(|| format!("lanefuzz-{:016x}-", rand::random::<u64>()));

/// The groups that are free for another child. They are reused because starting a shell for each child would add a
/// tenth to the time of a small compilation.
static IDLE: Mutex<Vec<ProcessGroup>> = Mutex::new(Vec::new());

/// Makes a temporary folder that is removed even if this process is killed.
pub fn scratch_folder() -> Result<TempDir, ProcessError> {
    // A group's leader does the removing, so one must be running.
    ProcessGroup::take().map_err(ProcessError::scratch)?.put_back();
    TempDir::with_prefix(&*SCRATCH_PREFIX).map_err(ProcessError::scratch)
}

pub(super) struct ProcessGroup {
    leader: Child,
}

/// What a group's members are doing at one moment.
#[derive(Default)]
pub(super) struct GroupActivity {
    /// The CPU time of the members, and of the children that they have waited for.
    pub cpu: Duration,
    /// The members' resident memory in bytes, without mapped files.
    pub memory: u64,
    /// Whether a member is neither asleep nor ended: it runs, waits for a core or a disk, or has been stopped.
    pub is_held_up: bool,
}

impl ProcessGroup {
    /// Takes an idle group, or starts a new one.
    pub fn take() -> io::Result<Self> {
        while let Some(mut group) = IDLE.lock().ok().and_then(|mut idle| idle.pop()) {
            if group.leader.try_wait()?.is_none() {
                return Ok(group);
            }
        }
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", LEADER]).env("SCRATCH", std::path::absolute(env::temp_dir())?.join(&*SCRATCH_PREFIX));
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).current_dir("/").process_group(0);
        Ok(Self { leader: shell.spawn()? })
    }

    pub fn put_back(self) {
        IDLE.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).push(self);
    }

    pub fn id(&self) -> i32 {
        self.leader.id() as i32
    }

    /// Sends a signal to every member. This cannot fail, since the leader stays in the group until it is waited for.
    pub fn signal(&self, signal: Signal) {
        _ = killpg(Pid::from_raw(self.id()), signal);
    }

    /// Measures the group. `child` is the member that we started. The others take a search of `/proc`, so they are
    /// counted only if `child` sleeps, as a wrapper script does.
    pub fn sample(&self, child: i32) -> GroupActivity {
        let alone = GroupActivity::of([child]);
        if alone.is_held_up {
            return alone;
        }
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        GroupActivity::of(
            ids.filter(|&id| id != self.id() && getpgid(Some(Pid::from_raw(id))) == Ok(Pid::from_raw(self.id()))),
        )
    }
}

impl GroupActivity {
    fn of(processes: impl IntoIterator<Item = i32>) -> Self {
        let mut sample = Self::default();
        for member in processes.into_iter().filter_map(|id| Process::new(id).ok()) {
            let (Ok(stat), Ok(pages)) = (member.stat(), member.statm()) else { continue };
            let ticks = (stat.utime + stat.stime).saturating_add_signed(stat.cutime + stat.cstime);
            sample.cpu += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
            sample.memory += pages.resident.saturating_sub(pages.shared) * procfs::page_size();
            sample.is_held_up |= !matches!(stat.state, 'S' | 'Z');
        }
        sample
    }
}

impl Drop for ProcessGroup {
    /// Kills the group. The leader must die before its pipe closes, or it would remove folders that are in use.
    fn drop(&mut self) {
        if matches!(self.leader.try_wait(), Ok(None)) {
            self.signal(Signal::SIGKILL);
            _ = self.leader.wait();
        }
    }
}

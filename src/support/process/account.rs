//! Keeps account of CPU time: our own, and that of the children that have ended.

use std::{
    cell::Cell,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};
use serde::Serialize;

static COMPILER_MICROSECONDS: AtomicU64 = AtomicU64::new(0);
static EMULATOR_MICROSECONDS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static CHILDREN_OF_THREAD: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// What a child's CPU time counts as.
#[derive(Clone, Copy)]
pub enum CpuAccount {
    Compiler,
    /// An emulator, or the assembler and linker that prepare its program.
    Emulator,
}

impl CpuAccount {
    pub(super) fn charge(self, time: Duration) {
        let counter = match self {
            Self::Compiler => &COMPILER_MICROSECONDS,
            Self::Emulator => &EMULATOR_MICROSECONDS,
        };
        counter.fetch_add(time.as_micros() as u64, Relaxed);
        CHILDREN_OF_THREAD.set(CHILDREN_OF_THREAD.get() + time);
    }
}

/// CPU seconds of this process and of the children that have ended.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct CpuSeconds {
    pub compiler: f64,
    pub own: f64,
    pub emulator: f64,
}

fn seconds_of(who: UsageWho) -> f64 {
    getrusage(who).map_or(0, |usage| (usage.user_time() + usage.system_time()).num_microseconds()) as f64 / 1e6
}

impl CpuSeconds {
    pub fn so_far() -> Self {
        let seconds = |counter: &AtomicU64| counter.load(Relaxed) as f64 / 1e6;
        Self {
            compiler: seconds(&COMPILER_MICROSECONDS),
            own: seconds_of(UsageWho::RUSAGE_SELF),
            emulator: seconds(&EMULATOR_MICROSECONDS),
        }
    }

    /// The CPU seconds of the calling thread and of the children that it has run.
    pub(crate) fn of_thread() -> f64 {
        seconds_of(UsageWho::RUSAGE_THREAD) + CHILDREN_OF_THREAD.get().as_secs_f64()
    }

    pub(crate) fn total(&self) -> f64 {
        self.compiler + self.own + self.emulator
    }
}

//! The signals that end a command early. Each compiler runs in a process group of its own, so Ctrl-C does not reach it,
//! and lanefuzz must stop it.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use nix::sys::signal::Signal;
use procfs::process::Process;
use signal_hook::flag;

#[derive(Default)]
struct SignalFlags {
    cancel: Arc<AtomicBool>,
    /// The number of the last signal, or 0.
    received: Arc<AtomicUsize>,
}

static FLAGS: LazyLock<SignalFlags> = LazyLock::new(|| {
    let flags = SignalFlags::default();
    // `nohup` starts a command with SIGHUP ignored, and a handler would undo that.
    let hangup = Some(Signal::SIGHUP).filter(|&signal| !is_ignored(signal));
    for signal in [Signal::SIGINT, Signal::SIGTERM].into_iter().chain(hangup) {
        flag::register_usize(signal as i32, flags.received.clone(), signal as usize)
            .and_then(|_| flag::register(signal as i32, flags.cancel.clone()))
            .expect("these signals may be handled");
    }
    flags
});

fn is_ignored(signal: Signal) -> bool {
    let status = Process::myself().and_then(|process| process.status());
    status.is_ok_and(|status| status.sigign & (1 << (signal as u32 - 1)) != 0)
}

/// The flag that Ctrl-C, SIGTERM and SIGHUP set. The first call installs the handlers.
pub fn cancel_flag() -> Arc<AtomicBool> {
    FLAGS.cancel.clone()
}

/// The last signal that was received, if any.
pub fn received() -> Option<Signal> {
    Signal::try_from(FLAGS.received.load(Relaxed) as i32).ok()
}

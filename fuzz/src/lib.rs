//! Joins libFuzzer to lanefuzz's `Engine`. A target only says which profiles it fuzzes.

mod counters;

use std::{
    env,
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process,
    sync::{
        Arc, Mutex, MutexGuard, Once, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Instant,
};

use anyhow::{Context, Result, bail, ensure};
use lanefuzz::{
    campaign::{Arguments, CampaignError, Engine, EngineOptions, MetFinding, Observer, PROGRESS_INTERVAL, Tally, Task},
    profile::Profile,
    program::generate::ProgramKind,
    support::process::limit_memory,
    toolchain::Toolchain,
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// libFuzzer's own code for that, by which `-fork` knows an interrupted job from a failed one.
const INTERRUPTED: i32 = 72;
const FAILED: i32 = 2;

/// Which of a target's profiles are meant.
#[derive(Clone, Copy)]
pub enum Cases {
    All,
    /// All but the calls.
    Loops,
    Calls,
}

impl Cases {
    fn include(self, programs: ProgramKind) -> bool {
        match self {
            Self::All => true,
            Self::Loops => programs != ProgramKind::Calls,
            Self::Calls => programs == ProgramKind::Calls,
        }
    }
}

/// Makes a fuzz target of some of one target's profiles, or without arguments of all profiles.
#[macro_export]
macro_rules! target {
    () => {
        $crate::target!(@define None, All);
    };
    ($target:literal, $cases:ident) => {
        $crate::target!(@define Some($target), $cases);
    };
    (@define $target:expr, $cases:ident) => {
        libfuzzer_sys::fuzz_target!(init: $crate::start($target, $crate::Cases::$cases), |bytes: &[u8]| $crate::run(bytes));
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, room: usize, seed: u32| {
            $crate::mutate(data, size, room, seed)
        });
    };
}

struct Fuzzer {
    engine: Mutex<Engine<'static>>,
    cancel: Arc<AtomicBool>,
    /// Whether a finding that nobody has marked as known is a crash.
    crashes: bool,
}

static FUZZER: OnceLock<Fuzzer> = OnceLock::new();
static CONSOLE: Console = Console { findings: AtomicUsize::new(0), times: Mutex::new(None) };

struct Console {
    findings: AtomicUsize,
    /// When the first batch was done, and when the last line was printed.
    times: Mutex<Option<(Instant, Instant)>>,
}

fn log(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

impl Observer for Console {
    fn note(&self, note: &str) {
        log(format_args!("note: {note}"));
    }

    fn progress(&self, tally: &Tally) {
        let Ok(mut times) = self.times.lock() else { return };
        let (first, last) = times.get_or_insert((Instant::now(), Instant::now()));
        if last.elapsed() >= PROGRESS_INTERVAL {
            *last = Instant::now();
            log(format_args!("lanefuzz: {}", tally.progress(first.elapsed(), self.findings.load(Relaxed))));
        }
    }

    fn met(&self, met: &MetFinding) {
        self.findings.fetch_add(1, Relaxed);
        log(met.announcement(false));
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn profiles(target: Option<&str>, cases: Cases) -> Result<Vec<Profile>> {
    let Some(name) = variable("LANEFUZZ_PROFILE").or(target.map(PathBuf::from)) else { return Ok(Profile::built_in()) };
    let mut profiles = Profile::select(std::slice::from_ref(&name))?;
    profiles.retain(|profile| profile.named || cases.include(profile.programs));
    ensure!(!profiles.is_empty(), "{} has no profile of this kind", name.display());
    Ok(profiles)
}

fn fuzzer(target: Option<&str>, cases: Cases) -> Result<Fuzzer> {
    if let Some(limit) = variable("LANEFUZZ_MEMORY_LIMIT") {
        let limit = limit.to_string_lossy().parse().ok().filter(|&limit| limit >= 64);
        limit_memory(limit.context("LANEFUZZ_MEMORY_LIMIT must be a number of MiB, from 64 on")?);
    }
    let arguments = Arguments::read(env::args_os().skip(1));
    let crashes = match variable("LANEFUZZ_CRASH").as_ref().map(|value| value.to_str()) {
        None | Some(Some("0")) => arguments.task != Task::Fuzz,
        Some(Some("1")) => true,
        Some(_) => bail!("LANEFUZZ_CRASH must be 0 or 1"),
    };
    let toolchain = Arc::new(Toolchain::find(variable("LANEFUZZ_TOOLCHAIN").as_deref()).inspect(Toolchain::remember)?);
    let (cancel, out) = (toolchain.cancel.clone(), variable("LANEFUZZ_OUT").unwrap_or_else(|| "findings".into()));
    let options = EngineOptions { profiles: profiles(target, cases)?, toolchain, out, arguments };
    Ok(Fuzzer { engine: Mutex::new(Engine::new(options, &CONSOLE)?), cancel, crashes })
}

pub fn start(target: Option<&str>, cases: Cases) {
    let fuzzer = fuzzer(target, cases).unwrap_or_else(|error| {
        log(format_args!("error: {error:#}"));
        process::exit(FAILED)
    });
    _ = FUZZER.set(fuzzer);
}

/// libFuzzer takes an `exit` for the fault of the input in hand, which a missing compiler or a full disk is not.
fn leave(code: i32) -> ! {
    // SAFETY: it only ends the process.
    unsafe { libc::_exit(code) }
}

fn summarise(engine: &mut Engine) {
    let Some(summary) = engine.finish() else { return };
    log(&summary);
    summary.error.inspect(|error| log(format_args!("error: {error}")));
}

impl Fuzzer {
    fn get() -> &'static Self {
        FUZZER.get().expect("libFuzzer has initialised the target")
    }

    fn engine(&self) -> MutexGuard<'_, Engine<'static>> {
        self.engine.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// A process that only starts jobs never gets here, and so keeps libFuzzer's own handling of signals.
    fn with_engine<T>(&'static self, action: impl FnOnce(&mut Engine) -> Result<T, CampaignError>) -> T {
        extern "C" fn at_exit() {
            _ = Fuzzer::get().engine.try_lock().map(|mut engine| summarise(&mut engine));
        }
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(|| {
            // SAFETY: the function lives as long as the process, and does not exit.
            unsafe { libc::atexit(at_exit) };
            // SAFETY: ignoring a signal runs no code.
            let ignore_hangup = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
            let is_under_nohup = ignore_hangup() == libc::SIG_IGN;
            _ = ctrlc::set_handler(|| {
                self.cancel.store(true, Relaxed);
                let mut engine = self.engine();
                summarise(&mut engine);
                leave(INTERRUPTED)
            });
            if is_under_nohup {
                ignore_hangup();
            }
        });
        let mut engine = self.engine();
        action(&mut engine).unwrap_or_else(|error| {
            summarise(&mut engine);
            if error.is_cancellation() {
                leave(INTERRUPTED)
            }
            log(format_args!("error: {error}"));
            leave(FAILED)
        })
    }
}

pub fn run(bytes: &[u8]) {
    let fuzzer = Fuzzer::get();
    let judgement = fuzzer.with_engine(|engine| engine.judge(bytes));
    counters::mark(&judgement.shapes);
    if let Some(met) = judgement.findings.iter().find(|met| fuzzer.crashes && met.finding.status.needs_attention()) {
        summarise(&mut fuzzer.engine());
        log(format_args!("lanefuzz: this input shows {}", met.folder.display()));
        process::abort();
    }
}

pub fn mutate(data: &mut [u8], size: usize, room: usize, seed: u32) -> usize {
    let bytes = Fuzzer::get().with_engine(|engine| engine.mutate(&data[..size], room, seed.into()));
    data[..bytes.len()].copy_from_slice(&bytes);
    bytes.len()
}

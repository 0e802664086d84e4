//! From a file's name and flags to the compiler that is to build it. Files with the same flags share the probing.

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use rustc_hash::FxHashMap;

use super::{
    lock,
    targeting::{self, FlagMeaning},
};
use crate::{
    check::{CheckError, CheckRequest},
    judge::{CompiledAlone, Tester},
    profile::{TargetSettings, Transform},
    program::{Language, ir::target_triple},
    target::Target,
    toolchain::{Driver, FileKind, Flags, Programs, Toolchain},
};

/// The compiler and the flags for a file, with what probing them has shown.
pub struct FileSetup {
    pub tester: Tester,
    pub flag_meaning: FlagMeaning,
    /// The transforms that the compiler has, narrowest first.
    pub suspects: Vec<Transform>,
    pub baseline: Option<Tester>,
    /// Why the evaluator cannot run the code that these flags give.
    pub obstacle: Option<&'static str>,
    pub alone: CompiledAlone,
}

/// The default flags of the requested target, if there is one, overridden by the user's.
pub fn default_flags(request: &CheckRequest, driver: Driver) -> Flags {
    let defaults = request.target.map(|target| TargetSettings::of(target).cpus[0].flags(driver).optimised());
    defaults.unwrap_or(Flags::none(driver)).overridden_by(&Flags::of_user(driver, &request.flags).flags)
}

/// The flags under which clang optimises and compiles IR. The user's may be written for clang or for llc.
fn optimising_flags(request: &CheckRequest) -> Flags {
    let is_for_llc = Driver::is_llc_meant_by(&request.flags);
    let flags = if is_for_llc {
        default_flags(request, Driver::Llc).for_clang()
    } else {
        default_flags(request, Driver::Clang)
    };
    if flags.level().is_some() { flags } else { flags.optimised() }
}

/// The vector lengths at which to run a text.
pub fn lengths(target: &dyn Target, request: &CheckRequest, flags: &Flags, text: &str) -> Result<Vec<u32>, CheckError> {
    let lengths = request.vector_bits.map_or_else(|| target.lengths_for(&flags.flags, text), |bits| vec![bits]);
    match lengths.iter().find(|bits| !target.runnable_lengths().contains(bits)) {
        Some(&bits) => Err(CheckError::VectorLength { target: target.name(), bits }),
        None => Ok(lengths),
    }
}

/// A setup, or why no evaluator runs the code.
type SetupResult = Result<Arc<FileSetup>, String>;
type Cache<K, V> = Mutex<FxHashMap<K, V>>;

/// The setups that have been made, so that files with the same flags probe their compiler once.
#[derive(Default)]
pub struct Setups {
    by_flags: Cache<(Programs, Flags, Language), SetupResult>,
    suspects: Cache<(Programs, &'static str, Driver), Vec<Transform>>,
}

impl Setups {
    pub fn of(
        &self,
        (path, kind, text): (&Path, FileKind, &str),
        toolchain: &Arc<Toolchain>,
        request: &CheckRequest,
    ) -> Result<SetupResult, CheckError> {
        let language = kind.language();
        let mut flags = match language {
            Language::Ir if request.optimises_ir => optimising_flags(request),
            _ => default_flags(request, Driver::reading(language)),
        };
        let is_named = flags.triple().is_some();
        match target_triple(text).filter(|_| language != Language::C && !is_named) {
            Some(named) => flags = flags.with_triple(named),
            None if flags.flags.is_empty() => return Err(CheckError::NoTarget(path.to_owned())),
            None => {}
        }
        // Probes and stored findings are named as C.
        if kind == FileKind::CPlusPlus {
            flags = flags.reading_cplusplus();
        } else if kind == FileKind::OpenCl {
            flags = flags.reading_opencl();
        }

        let programs = toolchain.programs();
        let key = (programs.clone(), flags.clone(), language);
        if let Some(setup) = lock(&self.by_flags).get(&key) {
            return Ok(setup.clone());
        }
        let flag_meaning = match targeting::ask(toolchain, &flags)? {
            Ok(flag_meaning) => flag_meaning,
            Err(_) if language != Language::C && flags.triple().is_none() => {
                return Err(CheckError::NoTarget(path.to_owned()));
            }
            Err(reason) => return Ok(self.keep(key, Err(reason))),
        };
        let target = flag_meaning.target;
        let tester = Tester::new(target, toolchain, flags.clone(), language)?.patient(request.patience);
        let baseline = request.baseline.as_ref().map(|baseline| Tester::new(target, baseline, flags, language));
        let setup = Arc::new(FileSetup {
            suspects: self.suspects(&tester, programs, request)?,
            baseline: baseline.transpose()?.map(|tester| tester.patient(request.patience)),
            obstacle: if language == Language::C { tester.obstacle()? } else { None },
            alone: CompiledAlone::default(),
            tester,
            flag_meaning,
        });
        Ok(self.keep(key, Ok(setup)))
    }

    fn keep(&self, key: (Programs, Flags, Language), setup: SetupResult) -> SetupResult {
        lock(&self.by_flags).entry(key).or_insert(setup).clone()
    }

    fn suspects(
        &self,
        tester: &Tester,
        programs: Programs,
        request: &CheckRequest,
    ) -> Result<Vec<Transform>, CheckError> {
        let mut known = lock(&self.suspects);
        let key = (programs, tester.target.name(), tester.flags.driver);
        if let Some(suspects) = known.get(&key) {
            return Ok(suspects.clone());
        }
        let mut suspects = TargetSettings::of(tester.target).transforms.clone();
        suspects
            .retain(|suspect| request.transform.as_ref().map_or(!suspect.never_blamed, |name| suspect.name == *name));
        let suspects = tester.supported(&suspects)?;
        match request.transform.as_ref().filter(|_| suspects.is_empty()) {
            Some(name) => Err(CheckError::UnknownTransform(name.clone())),
            None => Ok(known.entry(key).or_insert(suspects).clone()),
        }
    }
}

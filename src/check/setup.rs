//! From a file's name and flags to the compiler that is to build it. Files with the same flags share the probing.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use rustc_hash::FxHashMap;

use super::{CheckError, Request};
use crate::{
    case::Language,
    oracle::Bench,
    profile::{TargetSettings, Transform},
    target::{self, Target},
    toolchain::{Driver, Flags, Toolchain},
};

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Source(Language),
    CPlusPlus,
    Assembly,
    /// HIP or CUDA, whose code is split between a host and a device.
    Offloaded,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_string_lossy();
        Some(match &*extension.to_lowercase() {
            // As clang takes it.
            _ if extension == "C" => Self::CPlusPlus,
            "c" | "i" => Self::Source(Language::C),
            "cc" | "cpp" | "cxx" | "c++" | "ii" => Self::CPlusPlus,
            "ll" => Self::Source(Language::Ir),
            "mir" => Self::Source(Language::Mir),
            "s" | "sx" | "asm" => Self::Assembly,
            "hip" | "cu" => Self::Offloaded,
            _ => return None,
        })
    }

    pub fn language(self) -> Language {
        if let Self::Source(language) = self { language } else { Language::C }
    }
}

pub struct Setup {
    pub bench: Bench,
    /// The transforms that the compiler has, narrowest first.
    pub suspects: Vec<Transform>,
    pub baseline: Option<Bench>,
    /// Why the evaluator cannot run what it makes.
    pub obstacle: Option<&'static str>,
}

/// The triple that flags or an IR file name.
pub fn triple<'a>(flags: &'a [String], text: &'a str) -> Option<&'a str> {
    let of_flags = flags.iter().enumerate().rev().find_map(|(position, flag)| {
        match flag.trim_start_matches('-').split_once('=') {
            Some(("target" | "mtriple", triple)) => Some(triple),
            None if ["-target", "-mtriple"].contains(&flag.as_str()) => flags.get(position + 1).map(String::as_str),
            _ => None,
        }
    });
    of_flags.or_else(|| text.lines().find_map(|line| line.trim().strip_prefix("target triple")?.split('"').nth(1)))
}

pub fn default_flags(request: &Request, driver: Driver) -> Flags {
    let defaults = request.target.map(|target| TargetSettings::of(target).cpus[0].flags(driver).at_level("-O2"));
    defaults.unwrap_or(Flags { driver, flags: Vec::new() }).overridden_by(&request.flags)
}

pub fn target_of(triple: &str) -> Option<&'static dyn Target> {
    let is_for = |target: &&dyn Target| {
        TargetSettings::of(*target).triples.iter().any(|start| format!("{triple}-").starts_with(start))
    };
    target::all().iter().copied().find(is_for)
}

/// The vector lengths at which to run a text.
pub fn lengths(target: &dyn Target, request: &Request, flags: &[String], text: &str) -> Result<Vec<u32>, CheckError> {
    let lengths = request.vector_bits.map_or_else(|| target.lengths_for(flags, text), |bits| vec![bits]);
    match lengths.iter().find(|bits| !target.vector_lengths().contains(bits)) {
        Some(&bits) => Err(CheckError::VectorLength { target: target.name(), bits }),
        None => Ok(lengths),
    }
}

/// A compiler's programs.
type Programs = [Option<PathBuf>; 2];
type Cache<K, V> = Mutex<FxHashMap<K, V>>;

#[derive(Default)]
pub struct Setups {
    by_flags: Cache<(Programs, Flags, Language), Arc<Setup>>,
    suspects: Cache<(Programs, &'static str, Driver), Vec<Transform>>,
}

impl Setups {
    /// Or the triple for which there is no evaluator.
    pub fn of(
        &self,
        (path, kind, text): (&Path, Kind, &str),
        toolchain: &Arc<Toolchain>,
        request: &Request,
    ) -> Result<Result<Arc<Setup>, String>, CheckError> {
        let language = kind.language();
        let mut flags = default_flags(request, language.driver());
        let named = triple(&flags.flags, text).map(str::to_owned);
        let named = named.or_else(|| toolchain.default_triple(flags.driver).filter(|_| !flags.flags.is_empty()));
        let named = named.ok_or_else(|| CheckError::NoTarget(path.to_owned()))?;
        let Some(target) = target_of(&named) else { return Ok(Err(named)) };
        if language != Language::C && triple(&flags.flags, "").is_none() {
            flags = flags.with([format!("-mtriple={named}")]);
        }
        // Probes and stored findings are named as C.
        if kind == Kind::CPlusPlus {
            flags = flags.with(["-x", "c++"].map(str::to_owned));
        }

        let programs = [&toolchain.clang, &toolchain.llc].map(|tool| tool.as_ref().map(|tool| tool.path.clone()));
        let key = (programs.clone(), flags.clone(), language);
        if let Some(setup) = self.by_flags.lock().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Ok(Ok(setup.clone()));
        }
        let bench = Bench::new(target, toolchain, flags.clone(), language)?.patient(request.patience);
        let baseline = request.baseline.as_ref().map(|baseline| Bench::new(target, baseline, flags, language));
        let setup = Arc::new(Setup {
            suspects: self.suspects(&bench, programs, request)?,
            baseline: baseline.transpose()?.map(|bench| bench.patient(request.patience)),
            obstacle: if language == Language::C { bench.obstacle()? } else { None },
            bench,
        });
        Ok(Ok(self.by_flags.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert(setup).clone()))
    }

    fn suspects(&self, bench: &Bench, programs: Programs, request: &Request) -> Result<Vec<Transform>, CheckError> {
        let mut known = self.suspects.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (programs, bench.target.name(), bench.flags.driver);
        if let Some(suspects) = known.get(&key) {
            return Ok(suspects.clone());
        }
        let mut suspects = TargetSettings::of(bench.target).transforms;
        suspects
            .retain(|suspect| request.transform.as_ref().map_or(!suspect.never_blamed, |name| suspect.name == *name));
        let suspects = bench.supported(&suspects)?;
        match request.transform.as_ref().filter(|_| suspects.is_empty()) {
            Some(name) => Err(CheckError::UnknownTransform(name.clone())),
            None => Ok(known.entry(key).or_insert(suspects).clone()),
        }
    }
}

//! Profiles: what to generate, for which CPUs and levels, and which transforms to flip.
//!
//! A transform is something that the compiler does to code, such as tail predication. To flip it is to pass the flags that
//! switch it off, or on if it is off by default. A failure that goes away under those flags is cured by them.

mod file;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{LazyLock, OnceLock},
};

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use thiserror::Error;

use crate::{
    program::{Features, Language, generate::ProgramKind},
    support::{
        file_error::{FileError, read_file},
        text::TomlError,
    },
    target::{self, Target},
    toolchain::{Driver, Flags},
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/configs");

/// The most cases that share a compiler process. Starting one costs as much as compiling dozens of functions, and larger
/// batches than this gain little.
pub(crate) const FULL_BATCH: u32 = 256;

#[derive(Clone)]
pub struct Profile {
    pub name: String,
    pub target: &'static dyn Target,
    pub programs: ProgramKind,
    pub language: Language,
    /// Its share of the batches, beside other profiles.
    pub weight: u32,
    /// How many cases share a compiler process.
    pub batch_size: u32,
    pub levels: Vec<String>,
    pub cpus: Vec<Cpu>,
    /// The transforms that are flipped in turn while fuzzing.
    pub transforms: Vec<Transform>,
    /// The share of the batches that are compiled a second time, with one transform flipped.
    pub flipped_percent: u32,
    /// The transforms that are tried in order as a finding's cure: the profile's own, then all of the target's.
    pub suspects: Vec<Transform>,
    /// It was asked for by its own name or file, so a toolchain that cannot run it is an error.
    pub named: bool,
}

/// A CPU, with the flags that choose it in llc and in clang, and the features that generated code may use on it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cpu {
    pub name: String,
    #[serde(default)]
    pub llc: Vec<String>,
    #[serde(default)]
    pub clang: Vec<String>,
    pub features: Features,
    #[serde(default = "default_weight")]
    pub weight: u32,
    /// A toolchain that lacks it can still run the profile.
    #[serde(default)]
    pub optional: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transform {
    pub name: String,
    /// LLVM options that flip it.
    pub flags: Vec<String>,
    /// The options that flip it in a toolchain that refuses `flags`, since releases rename options.
    pub or_flags: Option<Vec<String>>,
    /// Text that is in a function's assembly whenever the transform has fired. A function without it is compiled only once.
    pub leaves: Option<String>,
    /// Flags for clang's driver, where `-mllvm` before each of `flags` would not do.
    pub clang: Option<Vec<String>>,
    /// Most generated programs do not compile with it flipped, so only `check` tries it.
    #[serde(default)]
    pub check_only: bool,
    /// It steers the optimiser, which llc does not run.
    #[serde(default)]
    pub optimiser_only: bool,
    /// It changes so much that it cures many faults by chance, so being cured by it says little of a fault's cause.
    #[serde(default)]
    pub broad: bool,
    /// It is never named as a cure. Its flags switch something on or only move code about, which may hide a failure.
    #[serde(default)]
    pub never_blamed: bool,
    #[serde(default = "default_weight")]
    pub weight: u32,
    /// A toolchain that lacks it can still run the profile.
    #[serde(default)]
    pub optional: bool,
}

fn default_weight() -> u32 {
    1
}

impl Cpu {
    pub fn flags(&self, driver: Driver) -> Flags {
        Flags::new(driver, self.words_for(driver))
    }

    pub(crate) fn words_for(&self, driver: Driver) -> &[String] {
        match driver {
            Driver::Clang => &self.clang,
            Driver::Llc => &self.llc,
        }
    }
}

impl Transform {
    pub(crate) fn applies_to(&self, driver: Driver) -> bool {
        !self.optimiser_only || driver == Driver::Clang
    }

    pub(crate) fn is_flipped(&self, flags: &Flags) -> bool {
        self.flip(flags).iter().all(|flag| flags.flags.contains(flag))
    }

    /// What to add to `flags` to flip the transform.
    pub(crate) fn flip(&self, flags: &Flags) -> Vec<String> {
        match (flags.driver, &self.clang) {
            (Driver::Clang, Some(own)) => own.clone(),
            _ => flags.spell(&self.flags),
        }
    }
}

/// What all profiles of a target share.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetSettings {
    /// A C compiler is for this target if it defines this macro.
    pub predefined_macro: String,
    /// An object file is for this target if its header has this `e_machine`.
    pub elf_machine: u16,
    /// Directives that mark code which the evaluator cannot run, each with the words that say what such code is for.
    #[serde(default)]
    pub foreign_directives: BTreeMap<String, String>,
    /// The flags of llc under which its assembler takes the instructions of any CPU of the target.
    pub assembler: Vec<String>,
    /// A pattern for what the assembler says of an instruction that only needs another CPU.
    pub assembler_excuse: Option<String>,
    /// The values of `-mabi` that mean the calling standard which the target models.
    #[serde(default)]
    pub standard_abis: Vec<String>,
    #[serde(rename = "cpu")]
    pub cpus: Vec<Cpu>,
    #[serde(rename = "transform")]
    pub transforms: Vec<Transform>,
}

impl TargetSettings {
    /// Each target's file is parsed once, when it is first asked for.
    pub fn of(target: &dyn Target) -> &'static Self {
        static PARSED: LazyLock<BTreeMap<&str, OnceLock<TargetSettings>>> =
            LazyLock::new(|| target::all().iter().map(|target| (target.name(), OnceLock::new())).collect());
        PARSED[target.name()].get_or_init(|| {
            let file =
                BUILT_IN.get_file(format!("targets/{}.toml", target.name())).and_then(|file| file.contents_utf8());
            toml::from_str(file.expect("every target has its settings")).expect("built-in settings are valid")
        })
    }

    /// Sets of llc flags, under one of which a toolchain's assembler takes each instruction that `assembly` may have.
    pub fn assembler_flags(target: &dyn Target, assembly: &str) -> Vec<Vec<String>> {
        let common = &Self::of(target).assembler;
        target.assembler_flags(assembly).into_iter().map(|own| [common.clone(), own].concat()).collect()
    }
}

#[derive(Debug, Error)]
pub enum ProfileError {
    #[error("`{name}` is not a profile, a target or a file; the profiles are {known}")]
    Unknown { name: String, known: String },
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}, line {}: {}", path.display(), error.line, error.message)]
    Invalid { path: PathBuf, error: TomlError },
}

impl Profile {
    pub fn built_in() -> Vec<Self> {
        let profiles = BUILT_IN.files().map(|file| {
            Self::parse(file.path(), file.contents_utf8().unwrap_or_default()).expect("built-in profiles are valid")
        });
        profiles.collect()
    }

    /// The profiles that names of profiles, targets and files stand for; with no name, all.
    pub fn select(names: &[PathBuf]) -> Result<Vec<Self>, ProfileError> {
        let built_in = Self::built_in();
        if names.is_empty() {
            return Ok(built_in);
        }
        let mut selected: Vec<Self> = Vec::new();
        for name in names {
            let found = if let Some(profile) = built_in.iter().find(|profile| Path::new(&profile.name) == name) {
                vec![Self { named: true, ..profile.clone() }]
            } else if let Some(target) = name.to_str().and_then(target::named) {
                built_in.iter().filter(|profile| profile.target.name() == target.name()).cloned().collect()
            } else if name.exists() || name.extension().is_some() {
                let text = read_file(name)?;
                selected.push(Self { named: true, ..Self::parse(name, &text)? });
                continue;
            } else {
                let known = built_in.iter().map(|profile| profile.name.as_str()).collect::<Vec<_>>().join(", ");
                return Err(ProfileError::Unknown { name: name.display().to_string(), known });
            };
            for profile in found {
                match selected.iter_mut().find(|other| other.name == profile.name) {
                    Some(other) => other.named |= profile.named,
                    None => selected.push(profile),
                }
            }
        }
        Ok(selected)
    }
}

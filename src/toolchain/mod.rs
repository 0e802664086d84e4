//! Finds, probes and runs compilers. What a toolchain can do is learnt by trying it, never from its version.

mod assemble;
mod build;
mod contents;
mod diagnosis;
mod locate;
pub mod process;

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock, atomic::AtomicBool},
};

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::{
    build::{Build, Compiled, Source},
    contents::BuildId,
    diagnosis::{Refusal, RefusalKind, without_numbers},
    locate::{installed, newest_program},
    process::ProcessError,
};
use crate::case::Language;

/// A clang, an llc, or both.
#[derive(Clone, Debug)]
pub struct Toolchain {
    pub clang: Option<Tool>,
    pub llc: Option<Tool>,
    /// Set to end every compiler that is running.
    pub cancel: Arc<AtomicBool>,
    /// The LLVM options without which it cannot read `ptr`.
    pointer_options: OnceLock<Vec<String>>,
}

#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    /// The line in which it names itself.
    pub version: String,
    /// It stands in clang's place, and serves as a second opinion on calls.
    is_gcc: bool,
    /// Known once the toolchain has been identified.
    contents: Arc<OnceLock<contents::Contents>>,
}

/// The program whose flags are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Driver {
    Clang,
    Llc,
}

impl std::fmt::Display for Driver {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(out)
    }
}

/// How to compile, in terms that hold for any toolchain.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flags {
    pub driver: Driver,
    pub flags: Vec<String>,
}

impl Flags {
    pub fn with(&self, more: impl IntoIterator<Item = String>) -> Self {
        Self { driver: self.driver, flags: self.flags.iter().cloned().chain(more).collect() }
    }

    /// These flags, less those that the user's own flags replace, and then the user's.
    pub fn overridden_by(&self, own: &[String]) -> Self {
        let names_cpu = |flag: &String| ["-mcpu=", "-march=", "-mfpu="].iter().any(|prefix| flag.starts_with(prefix));
        let key = |flag: &String| {
            if flag.starts_with("-O") { "-O".to_owned() } else { flag.split('=').next().unwrap_or_default().to_owned() }
        };
        let has_own_cpu = own.iter().any(|flag| names_cpu(flag) && key(flag) != "-mfpu");
        let is_replaced =
            |flag: &String| (names_cpu(flag) && has_own_cpu) || own.iter().any(|own| key(own) == key(flag));
        Self {
            driver: self.driver,
            flags: self.flags.iter().filter(|flag| !is_replaced(flag)).chain(own).cloned().collect(),
        }
    }

    /// Whether the compiler may give other float results than the source says.
    pub fn relax_floats(&self) -> bool {
        const RELAXING: [&str; 14] = [
            "-Ofast",
            "fast-math",
            "-ffp-contract=fast",
            "-fp-contract=fast",
            "-ffp-model=fast",
            "-ffp-model=aggressive",
            "unsafe-",
            "-ffinite-math",
            "-fno-honor-",
            "-fno-signed-zeros",
            "-fassociative-math",
            "-freciprocal-math",
            "-fapprox-func",
            "-fp-math",
        ];
        self.flags
            .iter()
            .any(|flag| flag != "-fno-fast-math" && RELAXING.iter().any(|relaxing| flag.contains(relaxing)))
    }

    /// LLVM's own options as this driver takes them.
    pub fn spell(&self, options: &[impl AsRef<str>]) -> Vec<String> {
        let prefix = (self.driver == Driver::Clang).then_some("-mllvm");
        options.iter().flat_map(|option| prefix.into_iter().chain([option.as_ref()])).map(str::to_owned).collect()
    }

    /// Where a bug can recur: on its target, and under its instruction selector, since the two share few bugs.
    pub fn realm(&self, target: &str) -> String {
        let last = self.flags.iter().rfind(|flag| flag.split('=').next() == Some("-global-isel"));
        if last.is_some_and(|flag| flag == "-global-isel") {
            format!("{target} with GlobalISel")
        } else {
            target.to_owned()
        }
    }

    /// The optimisation level that is in force, if one is given.
    pub fn level(&self) -> Option<&str> {
        self.flags.iter().rfind(|flag| flag.starts_with("-O")).map(String::as_str)
    }

    /// Only what says the target, the ABI and how to read the source.
    pub fn without_llvm_options(&self) -> Self {
        const KEPT_BY_LLC: [&str; 10] = [
            "mtriple",
            "march",
            "mcpu",
            "mattr",
            "float-abi",
            "relocation-model",
            "code-model",
            "opaque-",
            "start-",
            "run-pass",
        ];
        let is_kept = |(position, flag): &(usize, &String)| match self.driver {
            Driver::Clang => !self.flags[position.saturating_sub(1)..=*position].iter().any(|flag| flag == "-mllvm"),
            Driver::Llc => {
                !flag.starts_with('-') || KEPT_BY_LLC.iter().any(|kept| flag.trim_start_matches('-').starts_with(kept))
            }
        };
        Self {
            driver: self.driver,
            flags: self.flags.iter().enumerate().filter(is_kept).map(|(_, flag)| flag.clone()).collect(),
        }
    }

    pub fn at_level(&self, level: &str) -> Self {
        let others = self.flags.iter().filter(|flag| !flag.starts_with("-O")).cloned();
        Self { driver: self.driver, flags: others.chain([level.to_owned()]).collect() }
    }
}

#[derive(Debug, Error)]
pub enum ToolchainError {
    #[error("no clang or llc was found on PATH; install one (scripts/setup does), or name one with --toolchain")]
    NoneInstalled,
    #[error(
        "toolchain `{0}` is not an installed major version, a folder or a program; `lanefuzz doctor` lists those found"
    )]
    NotFound(String),
    #[error("there is no clang or llc in {} or its bin folder", .0.display())]
    EmptyFolder(PathBuf),
    #[error("{} does not answer --version as a compiler does: {message}", path.display())]
    NotACompiler { path: PathBuf, message: String },
    #[error("the toolchain has no {0}")]
    Lacks(&'static str),
    #[error(transparent)]
    Process(#[from] ProcessError),
}

impl Toolchain {
    pub fn version(&self) -> &str {
        self.clang.iter().chain(&self.llc).next().map_or("", |tool| &tool.version)
    }

    /// Whether its driver is LLVM's, and not a gcc or something else that answers as one.
    pub fn has_clang(&self) -> bool {
        self.clang.as_ref().is_some_and(|tool| !tool.is_gcc)
    }

    /// The command for sources of a language. Without an llc, its flags are given to clang's back end.
    pub fn build(&self, flags: &Flags, language: Language) -> Result<Build, ToolchainError> {
        if language == Language::Mir && (self.llc.is_none() || flags.driver != Driver::Llc) {
            return Err(ToolchainError::Lacks("llc, which MIR needs"));
        }
        let plain = self.plain_build(flags)?;
        if language == Language::C {
            return Ok(plain);
        }
        if self.pointer_options.get().is_none() {
            // Only reading the source can fail here, so any outcome but that one says that `ptr` is understood.
            let outcome =
                plain.compile(Source::Text("define void @f(ptr %p) { ret void }", Language::Ir), Build::PROBE_LIMIT)?;
            let is_needed = outcome.assembly.is_err_and(|refusal| refusal.stderr.contains("opaque-pointers"));
            _ = self.pointer_options.set(is_needed.then(|| "-opaque-pointers".to_owned()).into_iter().collect());
        }
        let options = self.pointer_options.get().into_iter().flatten().filter(|option| !flags.flags.contains(option));
        self.plain_build(&flags.with(flags.spell(&options.collect::<Vec<_>>())))
    }

    fn plain_build(&self, flags: &Flags) -> Result<Build, ToolchainError> {
        let cancel = self.cancel.clone();
        match (flags.driver, &self.llc, &self.clang) {
            (Driver::Llc, Some(llc), _) => Ok(Build::llc(llc, &flags.flags, cancel)),
            (Driver::Llc, None, Some(clang)) => Ok(Build::clang_back_end(clang, &flags.flags, cancel)),
            (Driver::Clang, _, Some(gcc)) if gcc.is_gcc => Ok(Build::gcc(gcc, &flags.flags, cancel)),
            (Driver::Clang, _, Some(clang)) => Ok(Build::clang(clang, &flags.flags, cancel)),
            _ => Err(ToolchainError::Lacks("clang")),
        }
    }
}

//! Finds, probes and runs compilers. What a toolchain can do is learnt by trying it, never from its version.

pub mod arguments;
mod build;
mod contents;
mod convention;
pub mod emulator;
mod file_kind;
mod flags;
mod hazard;
mod llvm;
mod locate;
mod trusted;

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock, atomic::AtomicBool},
};

use thiserror::Error;

pub use self::{
    build::{Build, Compiled, Source, arguments_for},
    contents::BuildId,
    file_kind::FileKind,
    flags::{Driver, Flags},
    hazard::Hazard,
    llvm::{
        allowed::{FlagEffects, allowed_effects},
        assemble::Objection,
        cpu::{DeclaredCpu, chooses_its_own, ir_of},
        diagnosis::{Refusal, RefusalKind, without_numbers},
        floats::FloatLicence,
        version::{Version, stock_release},
    },
    locate::{installed, newest_program},
    trusted::{is_compiler_name, is_trusted},
};
use crate::{program::Language, support::process::ProcessError};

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
    contents: Arc<OnceLock<contents::BuildFiles>>,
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

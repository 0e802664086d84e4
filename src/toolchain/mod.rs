//! Finds, probes and runs compilers. What a toolchain can do is learnt by trying it, never from its version.
//!
//! No other layer spells a compiler's flags or reads its messages. What is particular to LLVM is in `llvm/`, and the files
//! beside this one hold for any compiler.

mod build;
mod contents;
mod convention;
pub mod emulator;
mod file_kind;
mod flags;
mod hazard;
mod llvm;
mod locate;
mod preprocessor;
mod refusal;
mod response_files;
mod trusted;

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock, atomic::AtomicBool},
};

use thiserror::Error;

pub use self::{
    build::Source,
    flags::{Driver, Flags},
    llvm::pass_names::Pass,
    locate::{installed, newest_program},
};
pub(crate) use self::{
    build::{Build, Compiled},
    file_kind::FileKind,
    hazard::Hazard,
    llvm::{
        allowed::{FlagEffects, allowed_effects},
        arguments::flags_for_assembly,
        assemble::Objection,
        blocks::blocks_of_lines,
        command::arguments_for,
        cpu::{DeclaredCpu, chooses_instruction_set},
        diagnosis::IN_PASS,
        messages::{ErrorPlace, is_assertion, is_failed_selection, is_unknown_intrinsic, says_back_end_is_absent},
        passes::PassInspector,
        pipeline::{PassRun, Phase, Pipeline},
        simpler::DroppedFlag,
        utilities::Utility,
        version::{Version, stock_release},
    },
    refusal::{Refusal, RefusalKind, without_numbers},
    response_files::expand_response_files,
    trusted::{is_compiler_name, is_trusted},
};
use crate::{program::Language, support::process::ProcessError};

/// The paths of a toolchain's clang and of its llc.
pub type Programs = [Option<PathBuf>; 2];
/// In the order of [`Programs`].
const PROGRAM_NAMES: [&str; 2] = ["clang", "llc"];

/// A clang, an llc, or both.
#[derive(Clone, Debug)]
pub struct Toolchain {
    pub clang: Option<Tool>,
    pub llc: Option<Tool>,
    /// Set to end every compiler that is running.
    pub cancel: Arc<AtomicBool>,
    /// Whether it needs an option to read IR's type `ptr`. Known once it has been asked to compile IR.
    needs_pointer_option: OnceLock<bool>,
}

/// One program of a toolchain.
#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    /// The line in which it names itself.
    pub version: String,
    /// It is a gcc in clang's place. That serves to compile one side of a call, as a second opinion.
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
    /// The version line of its clang, or else of its llc.
    pub(crate) fn version(&self) -> &str {
        self.clang.as_ref().or(self.llc.as_ref()).map_or("", |tool| &tool.version)
    }

    /// Whether it has a C compiler that is a clang, and not a gcc in clang's place.
    pub fn has_clang(&self) -> bool {
        self.clang.as_ref().is_some_and(|tool| !tool.is_gcc)
    }

    pub(crate) fn programs(&self) -> Programs {
        [&self.clang, &self.llc].map(|tool| tool.as_ref().map(|tool| tool.path.clone()))
    }

    /// The program that is run for flags of `driver`. Clang stands in for an llc that is not there.
    pub(crate) fn tool_for(&self, driver: Driver) -> Option<&Tool> {
        match (driver, &self.llc) {
            (Driver::Llc, Some(llc)) => Some(llc),
            _ => self.clang.as_ref(),
        }
    }

    /// Compiles `source` to learn something from the compiler, under a time limit that is only a last resort. A file is
    /// taken to be for the C compiler.
    pub(crate) fn probe(&self, flags: &Flags, source: Source) -> Result<Compiled, ToolchainError> {
        let language = match source {
            Source::Text(_, language) => language,
            Source::File(_) => Language::C,
        };
        Ok(self.build(flags, language)?.compile(source, Build::PROBE_LIMIT)?)
    }
}

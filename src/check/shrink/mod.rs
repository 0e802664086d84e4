//! Shrinks a user's own file.
//!
//! IR is reduced here: `rewrite` has the edits, `rounds` their order, and `candidates` judges a batch of them. C goes to
//! C-Vise and MIR to llvm-reduce, which ask `check` about each candidate. `stored` reduces a finding's IR for `export`.
//!
//! A candidate must fail as the file does. `check` already refuses what it can see to be undefined, and the compiler's
//! warnings refuse the sloppy C that a reducer drifts into.

mod candidates;
mod ir;
mod rewrite;
mod rounds;
mod stored;

use std::{
    fs, io,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::{
    rewrite::{with_globals_renamed, without_unused_definitions},
    stored::StoredShrinker,
};
use super::{CheckError, CheckRequest, CheckResult, Checked, Descriptions, SourceFile, check};
use crate::{
    finding::{ENTRY_STEPS, Finding},
    judge::{Distinctness, FailureKey, FailureKind, JudgeError, Strictness, Verdict, is_same_failure},
    program::Language,
    support::{
        file_error::FileError,
        process::{self, CpuAccount, ProcessError},
        shell::shell_words,
        text::read_text,
    },
    toolchain::{Driver, Flags, RefusalKind, Source, Toolchain, ToolchainError, Utility},
};

/// The first limit of steps under which the user's file is tried.
const FEWEST_STEPS: u64 = 20_000;

/// What a candidate must do, and all that is needed to find out.
#[derive(Clone, Serialize, Deserialize)]
pub struct ShrinkTest {
    compiler: PathBuf,
    flags: Flags,
    language: Language,
    /// The failing function. It is empty if the compiler gives no code.
    function: String,
    kind: FailureKind,
    signature: Distinctness,
    transform: Option<String>,
    /// The flags that flip the curing transform.
    off_flags: Vec<String>,
    vector_bits: u32,
    /// The limit for one call. It is kept low, since a reducer makes many loops endless and each of those uses it up.
    steps: u64,
    baseline: Option<PathBuf>,
    description: Option<PathBuf>,
    /// The warnings about sloppy code that the file itself does not get.
    warnings: Vec<String>,
}

#[derive(Debug, Error)]
pub enum ShrinkError {
    #[error("{program} is not installed, and the package {package} has it")]
    NoReducer { program: &'static str, package: &'static str },
    #[error(
        "the failure needs the other files or the expected value that it was found with, so it cannot be reduced alone"
    )]
    NotAlone,
    #[error("{program} failed:\n{message}")]
    Failed { program: String, message: String },
    #[error(transparent)]
    Check(#[from] CheckError),
    #[error(transparent)]
    Toolchain(#[from] ToolchainError),
    #[error(transparent)]
    Process(#[from] ProcessError),
    #[error(transparent)]
    Judge(#[from] JudgeError),
}

impl ShrinkTest {
    /// `baseline` and `description` are as the user named them.
    pub fn of(function: &str, finding: &Finding, baseline: Option<&Path>, description: Option<&Path>) -> Self {
        let from_anywhere = |path: &Path| {
            path.canonicalize().map_or(path.to_owned(), |_| std::path::absolute(path).unwrap_or_default())
        };
        let mut flags = finding.compiler.flags.clone();
        if let Some(folder) = std::env::current_dir().ok().filter(|_| finding.language == Language::C) {
            flags = flags.in_folder(&folder);
        }
        Self {
            compiler: finding.compiler.command.first().map(PathBuf::from).unwrap_or_default(),
            language: finding.language,
            function: function.to_owned(),
            kind: finding.kind,
            signature: finding.identity.signature.clone(),
            transform: finding.transform.clone(),
            off_flags: finding.off_flags.clone().unwrap_or_default(),
            vector_bits: finding.vector_bits,
            steps: FEWEST_STEPS,
            baseline: baseline.map(from_anywhere),
            description: description.map(from_anywhere),
            warnings: Vec::new(),
            flags,
        }
    }

    /// Whether a verdict is this failure, whatever cures it.
    fn is_failure_in(&self, verdict: &Verdict) -> bool {
        is_same_failure(FailureKey::new(self.kind, &self.signature), verdict, Strictness::UsersCode)
    }

    /// What `check` is asked of a candidate.
    fn request(&self, is_final: bool) -> Result<CheckRequest, ShrinkError> {
        let descriptions = self.description.as_deref().map(Descriptions::read).transpose().map_err(CheckError::from)?;
        Ok(CheckRequest {
            flags: self.flags.flags.clone(),
            optimises_ir: self.flags.driver == Driver::Clang,
            function: Some(self.function.clone()).filter(|function| !function.is_empty()),
            transform: self.transform.clone(),
            vector_bits: Some(self.vector_bits),
            baseline: self.baseline.as_deref().map(|name| Toolchain::find(Some(name)).map(Arc::new)).transpose()?,
            descriptions: Arc::new(descriptions.unwrap_or_default()),
            is_thorough: is_final,
            // The compiler has been waited for already, on a larger file.
            patience: if self.kind == FailureKind::Hang { Duration::ZERO } else { CheckRequest::default().patience },
            steps: if is_final { ENTRY_STEPS } else { self.steps },
            ..CheckRequest::default()
        })
    }

    /// Whether the transform that is to cure a candidate changes its code. It takes only two compilations.
    fn may_be_cured(&self, path: &Path, toolchain: &Toolchain) -> Result<bool, ShrinkError> {
        if self.off_flags.is_empty() || matches!(self.kind, FailureKind::Crash | FailureKind::Hang) {
            return Ok(true);
        }
        let own = self.flags.clone();
        let compile = |flags| {
            let build = toolchain.build(flags, self.language)?;
            Ok::<_, ShrinkError>(build.compile(Source::File(path), CheckRequest::default().patience)?.assembly)
        };
        Ok(match compile(&own)? {
            Ok(assembly) => compile(&own.with(self.off_flags.clone()))?.is_ok_and(|flipped| flipped != assembly),
            Err(refusal) => refusal.kind != RefusalKind::Rejected,
        })
    }

    /// The finding that a candidate has, if it is this failure.
    pub fn in_candidate(&self, path: &Path, is_final: bool) -> Result<Option<Finding>, ShrinkError> {
        let path = std::path::absolute(path).unwrap_or_default();
        let toolchain = Arc::new(Toolchain::find(Some(&self.compiler))?);
        if !is_final && !self.may_be_cured(&path, &toolchain)? {
            return Ok(None);
        }
        if !self.warnings.is_empty() {
            let absent = toolchain.absent_warnings(&self.flags, &path)?.unwrap_or_default();
            if !self.warnings.iter().all(|name| absent.contains(name)) {
                return Ok(None);
            }
        }
        let request = self.request(is_final)?;
        let findings =
            check(&path, &toolchain, &request)?.into_iter().flat_map(|Checked { result, .. }| match result {
                CheckResult::Found(findings) => findings,
                _ => Vec::new(),
            });
        let sought = FailureKey::new(self.kind, &self.signature);
        let is_same = |found: &Finding| {
            is_same_failure(sought, found, Strictness::UsersCode) && found.transform == self.transform
        };
        Ok(findings.into_iter().find(is_same))
    }
}

/// One run of a reducer on a user's file.
pub struct Shrinking<'a> {
    pub source: &'a SourceFile,
    /// What `check` finds in that file.
    pub original: &'a Finding,
    pub failure: ShrinkTest,
    /// The command that tests a candidate. Given the failure's file and a candidate, it exits 0 if
    /// [`ShrinkTest::in_candidate`] finds the failure.
    pub test: &'a [String],
    pub jobs: usize,
    /// After this, the smallest candidate so far is the result.
    pub time: Option<Duration>,
}

impl Shrinking<'_> {
    fn reducer(&self) -> Result<PathBuf, ShrinkError> {
        if self.failure.language == Language::C {
            return which::which("cvise").map_err(|_| ShrinkError::NoReducer { program: "cvise", package: "cvise" });
        }
        // Only the compiler's own release is sure to write MIR that it can read.
        let reducer = Utility::REDUCER;
        reducer
            .beside(&self.failure.compiler)
            .ok_or(ShrinkError::NoReducer { program: reducer.name, package: reducer.package })
    }

    /// The finding in the smallest file that the reducer reaches. The user's file is not changed.
    pub fn run(mut self) -> Result<Finding, ShrinkError> {
        let folder = process::scratch_folder()?;
        let toolchain = self.source.toolchain.clone().map_err(|_| ShrinkError::NotAlone)?;
        let name =
            Path::new("case").with_extension(self.source.path.extension().unwrap_or_default().to_ascii_lowercase());
        let [case, failure, script] = [&*name, Path::new("failure.json"), Path::new("test.sh")]
            .map(|name| std::path::absolute(folder.path().join(name)).unwrap_or_default());
        let text = read_text(&self.source.path)
            .map_err(|cause| CheckError::from(FileError::unreadable(&self.source.path, cause)))?;
        fs::write(&case, &text).map_err(ProcessError::scratch)?;
        if self.failure.language == Language::Ir {
            return self.reduce_ir(&case, &text, &toolchain);
        }
        let reducer = self.reducer()?;
        if self.failure.language == Language::C {
            self.failure.warnings = toolchain.absent_warnings(&self.failure.flags, &case)?.unwrap_or_default();
        }
        let original = self.failure.in_candidate(&case, true)?.ok_or(ShrinkError::NotAlone)?;
        while self.failure.steps < ENTRY_STEPS && self.failure.in_candidate(&case, false)?.is_none() {
            self.failure.steps *= 8;
        }

        // C-Vise runs the test in a folder with the candidate, and llvm-reduce names it.
        let words = shell_words(self.test.iter().map(String::as_str).chain([&*failure.to_string_lossy()]));
        let test = format!("#!/bin/sh\nexec {words} \"${{1:-{}}}\"\n", name.display());
        let written =
            serde_json::to_vec(&self.failure).map_err(io::Error::other).and_then(|json| fs::write(&failure, json));
        let written = written.and_then(|()| fs::write(&script, test));
        written
            .and_then(|()| fs::set_permissions(&script, fs::Permissions::from_mode(0o700)))
            .map_err(ProcessError::scratch)?;

        let mut command = Command::new(&reducer);
        match self.failure.language {
            // Renaming would lose the function, and makes the result no easier to read.
            Language::C => {
                command.args(["--n", &self.jobs.to_string(), "--tidy", "--skip-key-off"]).args([&script, &name])
            }
            _ => command.args(Utility::reducer_arguments(&name, &self.failure.flags, &script, self.jobs)),
        };
        command.current_dir(folder.path()).env("TMPDIR", case.with_file_name(""));
        let limit = self.time.unwrap_or(Duration::from_secs(u32::MAX.into()));
        let finished = match process::run(&mut command, limit, CpuAccount::Compiler, &toolchain.cancel) {
            Err(ProcessError::Cancelled) => None,
            finished => Some(finished?),
        };
        let reduced = self.failure.in_candidate(&case, true).ok().flatten();
        let has_shrunk = reduced.as_ref().is_some_and(|finding| finding.source.len() < text.len());
        match finished.filter(|finished| finished.status.is_some_and(|status| !status.success()) && !has_shrunk) {
            Some(finished) => {
                Err(ShrinkError::Failed { program: reducer.display().to_string(), message: finished.stderr })
            }
            None => Ok(reduced.unwrap_or(original)),
        }
    }
}

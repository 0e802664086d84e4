//! Opens a stored finding and chooses the toolchains for it, for the commands that take one.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{
    Exit,
    options::{cancellable, find_toolchain},
    output::log,
};
use crate::{
    finding::{Finding, corpus::recorded_toolchain},
    report::explain::{ExplainError, Explanation, explain},
    toolchain::{self, Toolchain, ToolchainError, stock_release},
};

/// Reads the finding at `path`, and returns it with its folder.
pub fn open_finding(path: &Path) -> Result<(Finding, PathBuf)> {
    let folder = Finding::folder_at(path)?
        .with_context(|| format!("{} is not a finding: there is no finding.toml with it", path.display()))?;
    Ok((Finding::read(&folder)?, folder))
}

/// Whether a pass fails to show that the bug is gone. That is so if the bug shows only now and then, or if the
/// finding's own compiler is not trusted and another was tried without the user's choosing it.
pub fn pass_proves_nothing(finding: &Finding, is_toolchain_named: bool) -> bool {
    finding.does_not_recur || (!is_toolchain_named && is_compiler_withheld(finding))
}

/// Whether the finding's own compiler exists on this machine, but is not trusted and so must not be run.
fn is_compiler_withheld(finding: &Finding) -> bool {
    let program = finding.compiler.program();
    program.is_file() && !toolchain::is_trusted(program)
}

/// The toolchain that made the finding, if it may be run.
pub fn own_toolchain(finding: &Finding) -> Option<Arc<Toolchain>> {
    if is_compiler_withheld(finding) {
        log(format_args!(
            "note: {:?} is not run, since it is no compiler on PATH and you have never named it with --toolchain",
            finding.compiler.program()
        ));
    }
    recorded_toolchain(finding).map(cancellable)
}

/// Chooses the toolchain for a finding: the one that the user named, or the finding's own, or the newest on PATH that
/// is known to have the bug, or else the default.
pub fn toolchain_for(finding: &Finding, name: Option<&Path>) -> Result<Arc<Toolchain>> {
    if name.is_some() {
        return find_toolchain(name);
    }
    let known = finding.known_releases();
    let is_known_to_fail = |toolchain: &Arc<Toolchain>| {
        stock_release(toolchain.version()).and_then(|major| known.0.get(&major)).is_some_and(|seen| seen.is_failure())
    };
    match own_toolchain(finding).or_else(|| installed().into_iter().rfind(is_known_to_fail)) {
        Some(toolchain) => Ok(toolchain),
        None => find_toolchain(None),
    }
}

/// The toolchains on PATH that work, oldest first.
pub fn installed() -> Vec<Arc<Toolchain>> {
    let mut working = Vec::new();
    for (_, found) in toolchain::installed() {
        match found {
            Ok(toolchain) => working.push(cancellable(toolchain)),
            Err(error) => log(format_args!("skipping a toolchain: {error}")),
        }
    }
    working
}

#[derive(Args)]
pub struct ToolchainsOption {
    /// Try this toolchain. Repeat the option for several [default: each LLVM on PATH, and the one that made the
    /// finding]
    #[arg(long = "toolchain", value_name = "T")]
    pub names: Vec<PathBuf>,
}

impl ToolchainsOption {
    /// Finds the toolchains to try, oldest first. A build that is not a stock release counts as the newest.
    pub fn find(&self, finding: &Finding) -> Result<Vec<Arc<Toolchain>>> {
        let mut all = self.names.iter().map(|name| find_toolchain(Some(name))).collect::<Result<Vec<_>>>()?;
        if all.is_empty() {
            all = installed();
            // A patched build may have the version line of a release on PATH, so the programs are compared.
            let is_new = |own: &Arc<Toolchain>| all.iter().all(|other| !other.has_programs_of(own));
            all.extend(own_toolchain(finding).filter(is_new));
        }
        ensure!(!all.is_empty(), ToolchainError::NoneInstalled);
        all.sort_by_key(|toolchain| stock_release(toolchain.version()).unwrap_or(u32::MAX));
        Ok(all)
    }
}

/// The options of `explain` and `export` that name the finding and the toolchains.
#[derive(Args)]
pub struct ChosenFinding {
    /// The finding's folder, or a file in it
    #[arg(value_name = "FINDING")]
    path: PathBuf,

    /// The toolchain that has the bug [default: the one that made the finding, or else the newest on PATH that is known
    /// to have it]
    #[arg(long, env = "LANEFUZZ_TOOLCHAIN", value_name = "T")]
    toolchain: Option<PathBuf>,

    /// A toolchain without the bug, to compare with if no flag cures it. `export` also fits its lit test to it, or
    /// warns that it cannot. Repeat the option for several [default: each LLVM on PATH that passes the finding]
    #[arg(long, value_name = "T")]
    good: Vec<PathBuf>,
}

pub struct Explained {
    pub finding: Finding,
    pub folder: PathBuf,
    pub explanation: Explanation,
    /// The toolchains that may compile the finding correctly.
    pub others: Vec<Arc<Toolchain>>,
}

impl ChosenFinding {
    /// Explains the finding. The inner error says why there is nothing to explain, with the exit code for that.
    pub fn explain(self) -> Result<Result<Explained, (String, Exit)>> {
        let (finding, folder) = open_finding(&self.path)?;
        let toolchain = toolchain_for(&finding, self.toolchain.as_deref())?;
        let named = self.good.iter().map(|name| find_toolchain(Some(name))).collect::<Result<Vec<_>>>()?;
        let others = if named.is_empty() { installed() } else { named };
        Ok(match explain(&finding, &toolchain, &others) {
            Ok(explanation) => Ok(Explained { finding, folder, explanation, others }),
            Err(error @ ExplainError::Passes { .. }) => {
                Err((error.to_string(), Exit::of(false, pass_proves_nothing(&finding, self.toolchain.is_some()))))
            }
            Err(error @ ExplainError::NotJudged { .. }) => Err((error.to_string(), Exit::NotJudged)),
            Err(ExplainError::Judge(error)) => return Err(error.into()),
        })
    }
}

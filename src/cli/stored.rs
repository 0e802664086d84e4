//! What the commands that take a stored finding share.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use lanefuzz::{
    finding::{Finding, corpus::recorded_toolchain},
    report::explain::{ExplainError, Explanation, explain},
    toolchain::{self, Toolchain, ToolchainError, stock_release},
};

use super::{
    Exit,
    options::{cancellable, find_toolchain},
    output::log,
};

/// The finding at `path`, and its folder.
pub fn open_finding(path: &Path) -> Result<(Finding, PathBuf)> {
    let folder = Finding::folder_at(path)?
        .with_context(|| format!("{} is not a finding: there is no finding.toml with it", path.display()))?;
    Ok((Finding::read(&folder)?, folder))
}

/// Whether a pass leaves the finding open: it shows only now and then, or others were tried in its own compiler's place.
pub fn pass_proves_nothing(finding: &Finding, is_toolchain_named: bool) -> bool {
    finding.does_not_recur || (!is_toolchain_named && is_compiler_withheld(finding))
}

/// Whether the finding's own compiler is here, and may not be run.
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

/// The toolchain to ask about a finding: the one that is named, or its own, or the newest on PATH that is known to have it.
pub fn toolchain_for(finding: &Finding, name: Option<&Path>) -> Result<Arc<Toolchain>> {
    let known = finding.known_releases();
    let is_known_to_fail = |toolchain: &Arc<Toolchain>| {
        stock_release(toolchain.version()).and_then(|major| known.0.get(&major)).is_some_and(|seen| seen.is_failure())
    };
    let usual = || own_toolchain(finding).or_else(|| installed().into_iter().rfind(is_known_to_fail));
    name.is_none().then(usual).flatten().map_or_else(|| find_toolchain(name), Ok)
}

/// The toolchains on PATH that work, oldest first.
pub fn installed() -> Vec<Arc<Toolchain>> {
    let found = toolchain::installed().into_iter().map(|(_, toolchain)| toolchain);
    found
        .filter_map(|it| it.map_err(|error| log(format_args!("skipping a toolchain: {error}"))).ok())
        .map(cancellable)
        .collect()
}

#[derive(Args)]
pub struct ToolchainsOption {
    /// Try this toolchain. Repeat the option for several [default: each LLVM on PATH, and the one that made the
    /// finding]
    #[arg(long = "toolchain", value_name = "T")]
    pub names: Vec<PathBuf>,
}

impl ToolchainsOption {
    /// Oldest first. A build that is no stock release counts as the newest.
    pub fn find(&self, finding: &Finding) -> Result<Vec<Arc<Toolchain>>> {
        let mut all = self.names.iter().map(|name| find_toolchain(Some(name))).collect::<Result<Vec<_>>>()?;
        if all.is_empty() {
            all = installed();
            // A patched build may call itself what a release on PATH does.
            let is_new = |own: &Arc<Toolchain>| all.iter().all(|other| !other.has_programs_of(own));
            all.extend(own_toolchain(finding).filter(is_new));
        }
        ensure!(!all.is_empty(), ToolchainError::NoneInstalled);
        all.sort_by_key(|toolchain| stock_release(toolchain.version()).unwrap_or(u32::MAX));
        Ok(all)
    }
}

/// Says which finding is explained, and by which compilers.
#[derive(Args)]
pub struct ChosenFinding {
    /// The finding's folder, or a file in it
    #[arg(value_name = "FINDING")]
    path: PathBuf,

    /// The toolchain that has the bug [default: the one that made the finding, or else the newest on PATH that is known
    /// to have it]
    #[arg(long, env = "LANEFUZZ_TOOLCHAIN", value_name = "T")]
    toolchain: Option<PathBuf>,

    /// A toolchain without the bug, to compare with if no flag cures it. Repeat the option for several [default: each
    /// LLVM on PATH]
    #[arg(long, value_name = "T")]
    good: Vec<PathBuf>,
}

pub struct Explained {
    pub finding: Finding,
    pub folder: PathBuf,
    pub explanation: Explanation,
    /// The toolchains that may get it right.
    pub others: Vec<Arc<Toolchain>>,
}

impl ChosenFinding {
    /// Or why there is nothing to explain, and the exit code for that.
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
            Err(ExplainError::Bench(error)) => return Err(error.into()),
        })
    }
}

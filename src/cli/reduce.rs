use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use lanefuzz::{
    campaign::{Reduction, reduce_stored},
    finding::{Finding, Report, Store},
};
use serde_json::json;

use super::{
    Exit,
    options::{JsonOption, ToolchainOption, find_toolchain},
    output::{finding_json, print_json, tell},
};

/// Shrink a finding that was stored unreduced. The original stays in a folder `unreduced` inside it
#[derive(Args)]
pub struct Reduce {
    /// The finding's folder, or a file in it
    path: PathBuf,
    #[command(flatten)]
    toolchain: ToolchainOption,

    /// Store the reduced finding in this folder, and leave the original as it is
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    output: JsonOption,
}

impl Reduce {
    pub fn execute(self) -> Result<Exit> {
        self.path.metadata().with_context(|| format!("cannot read {}", self.path.display()))?;
        let Some(mut folder) = self
            .path
            .ancestors()
            .take(1 + usize::from(self.path.is_file()))
            .find(|folder| Finding::is_in(folder))
            .map(Path::to_owned)
        else {
            bail!("{} is not a finding: there is no finding.toml with it", self.path.display());
        };
        let original = Finding::read(&folder)?;
        // Unless another is named, the compiler that has the bug is the one to ask.
        let recorded = original.compiler.command.first().map(Path::new).filter(|program| program.is_file());
        let toolchain = find_toolchain(self.toolchain.toolchain.as_deref().or(recorded))?;

        let (finding, exit) = match reduce_stored(&original, &toolchain)? {
            Reduction::Reduced(reduced) => {
                match &self.out {
                    Some(out)
                        if folder.parent().and_then(|parent| parent.canonicalize().ok()) != out.canonicalize().ok() =>
                    {
                        let store = Store::open(out)?;
                        store.add(&reduced)?;
                        folder = store.folder_of(&reduced);
                    }
                    _ => reduced.replace(&original, &folder)?,
                }
                (Some(*reduced), Exit::Found)
            }
            Reduction::AlreadyReduced => {
                tell(self.output.json, "this finding is reduced already");
                (Some(original), Exit::Found)
            }
            Reduction::Passes => {
                tell(self.output.json, format_args!("{} does not have this bug", toolchain.version()));
                (None, Exit::Clean)
            }
            Reduction::NotJudged(reason) => {
                tell(self.output.json, format_args!("not reduced: {reason}"));
                (None, Exit::NotJudged)
            }
        };
        let with_source = finding.as_ref().map(|finding| (finding, folder.join(finding.source_name())));
        with_source.iter().for_each(|(finding, source)| tell(self.output.json, Report { finding, source }));
        if self.output.json {
            print_json(
                json!({}),
                json!({ "findings": Vec::from_iter(with_source.map(|(finding, source)| finding_json(finding, &source))) }),
            );
        }
        Ok(exit)
    }
}

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use clap::Args;
use itertools::Itertools;
use lanefuzz::{
    campaign::{Arguments, Engine, EngineOptions, Input, Observer, Reduction, Summary, Task, reduce_stored},
    finding::{Finding, Report, Store},
    profile::Profile,
};
use serde_json::json;

use super::{
    Exit,
    options::{JsonOption, ToolchainOption, find_toolchain},
    output::{finding_json, log, print_json, tell},
    stored::finding_folder,
};

/// More than any case has.
const ARTIFACT_BYTES: u64 = 1 << 16;

/// Shrink a finding that was stored unreduced, or make a reduced finding of a `cargo fuzz` artifact
#[derive(Args)]
pub struct Reduce {
    /// The finding's folder or a file in it, or the artifact
    path: PathBuf,
    #[command(flatten)]
    toolchain: ToolchainOption,

    /// Store the reduced finding in this folder [default: in the original's place; for an artifact, findings]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// The profile file that an artifact was made with, if it is not a built-in one
    #[arg(long, env = "LANEFUZZ_PROFILE", value_name = "FILE")]
    profile: Option<PathBuf>,

    #[command(flatten)]
    output: JsonOption,
}

impl Reduce {
    pub fn execute(self) -> Result<Exit> {
        let Some(mut folder) = finding_folder(&self.path)? else { return self.reduce_artifact() };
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

    fn reduce_artifact(self) -> Result<Exit> {
        let mut bytes = Vec::new();
        _ = File::open(&self.path).and_then(|file| file.take(ARTIFACT_BYTES).read_to_end(&mut bytes));
        let Some(input) = Input::read(&bytes) else {
            bail!(
                "{} is not a finding, since there is no finding.toml with it, nor an input of `cargo fuzz`",
                self.path.display()
            );
        };
        let candidates = Profile::select(self.profile.as_slice())?.into_iter().chain(Profile::built_in());
        let profiles = candidates.filter(|profile| profile.name == input.profile).take(1).collect_vec();
        if profiles.is_empty() {
            bail!("{} was made with the profile {}; name its file with --profile", self.path.display(), input.profile);
        }
        let (toolchain, out) = (self.toolchain.find()?, self.out.unwrap_or_else(|| "findings".into()));
        let options =
            EngineOptions { profiles, toolchain: toolchain.clone(), out, arguments: Arguments::of(Task::Replay) };
        let mut engine = Engine::new(options, &Notes)?;
        let findings = engine.judge(&bytes)?.findings;
        let Summary { tally, error, .. } = engine.finish().unwrap_or_default();
        error.map_or(Ok(()), Err)?;

        findings.iter().for_each(|met| tell(self.output.json, Report { finding: &met.finding, source: &met.source() }));
        if findings.is_empty() && tally.is_inconclusive() {
            let reason = tally.all.unsupported_reasons.keys().next().map_or("it has no usable input", String::as_str);
            tell(self.output.json, format_args!("not judged: {reason}"));
        } else if findings.is_empty() {
            tell(self.output.json, format_args!("{} compiles this case correctly", toolchain.version()));
        }
        if self.output.json {
            let findings = findings.iter().map(|met| finding_json(&met.finding, &met.source())).collect_vec();
            print_json(json!({}), json!({ "findings": findings }));
        }
        Ok(Exit::of(!findings.is_empty(), tally.is_inconclusive()))
    }
}

struct Notes;

impl Observer for Notes {
    fn note(&self, note: &str) {
        log(format_args!("note: {note}"));
    }
}

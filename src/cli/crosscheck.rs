use std::{fs, num::NonZero, path::PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use lanefuzz::{
    campaign::{Plan, crosscheck::crosscheck},
    program::Language,
};
use serde_json::json;

use super::{
    Exit,
    options::{CaseOptions, JobsOption, JsonOption, ToolchainOption},
    output::{counted, log, percent, print_json, tell},
};

/// Hold the evaluator against an independent emulator on generated cases
#[derive(Args)]
pub struct Crosscheck {
    #[command(flatten)]
    what: CaseOptions,
    #[command(flatten)]
    toolchain: ToolchainOption,

    #[arg(long, value_name = "N", default_value = "2000")]
    cases: NonZero<u64>,

    #[command(flatten)]
    jobs: JobsOption,

    /// Write the source of each case that is listed into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    output: JsonOption,

    /// Your own clang flags
    #[arg(last = true)]
    flags: Vec<String>,
}

impl Crosscheck {
    pub fn execute(self) -> Result<Exit> {
        let mut plan =
            Plan::new(self.what.profiles()?, &self.toolchain.find()?, None, &self.what.choices(&self.flags))?;
        for setup in plan.setups.extract_if(.., |setup| setup.profile.language == Language::Mir) {
            plan.notes.push(format!("skipping profile {}: MIR runs on no other machine", setup.profile.name));
        }
        plan.notes.iter().for_each(|note| log(format_args!("note: {note}")));
        let (seed, bar) = (self.what.seed(), ProgressBar::new(self.cases.get()));
        let result = crosscheck(&plan, seed, self.cases.get(), self.jobs.count(), |cases| bar.inc(cases));
        bar.finish_and_clear();
        let result = result?;

        let listed = result
            .disagreements
            .iter()
            .map(|case| ("disagreement", case))
            .chain(result.differ_at_every_level.iter().map(|case| ("every-level", case)));
        for (number, (heading, case)) in listed.enumerate() {
            tell(
                self.output.json,
                format_args!(
                    "{heading} {number}, in {}: {:.300}\n  {}",
                    case.profile,
                    case.what,
                    case.command.join(" ")
                ),
            );
            if let Some(out) = &self.out {
                let path = out.join(format!("{heading}-{number}.{}", case.language.extension()));
                fs::create_dir_all(out)
                    .and_then(|()| fs::write(&path, &case.source))
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        let mut lines = vec![
            format!(
                "{}: {} compared on {}, {} without valid code",
                counted(result.cases, "case"),
                result.compared,
                counted(result.calls, "call"),
                result.no_code
            ),
            format!("{} unsupported ({})", result.unsupported, percent(result.unsupported, result.cases)),
        ];
        lines.extend(result.unsupported_reasons.iter().map(|(reason, count)| format!("  {count:>6}  {reason}")));
        lines.push(format!(
            "{} differ from the reference under the emulator, {} of them at -O0 too",
            result.differ_from_reference,
            result.differ_at_every_level.len()
        ));
        lines.extend((result.read_leftovers > 0).then(|| {
            format!(
                "{} in which both get the same words wrong, from a library routine's garbage",
                counted(result.read_leftovers, "miscompiled case")
            )
        }));
        let defects = result.emulator_defects.iter();
        lines.extend(defects.map(|(mnemonic, count)| {
            format!("{} in which only the emulator differs, by its known defect in {mnemonic}", counted(*count, "case"))
        }));
        lines
            .push(format!("{} between lanefuzz and the emulator", counted(result.disagreements.len(), "disagreement")));
        tell(self.output.json, lines.join("\n"));
        if self.output.json {
            print_json(&result, json!({ "seed": seed }));
        }
        Ok(Exit::of(!result.disagreements.is_empty(), result.unsupported * 100 > result.cases || result.compared == 0))
    }
}

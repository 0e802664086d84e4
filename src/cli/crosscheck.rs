use std::{fs, num::NonZero, path::PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::{
    Exit,
    options::{CaseOptions, JobsOption, JsonOption, ToolchainOption},
    output::{counted, log, percent, print_json, print_rows, tell},
};
use crate::{
    campaign::{
        Plan,
        crosscheck::{CrosscheckSummary, EmulatorMismatch, crosscheck},
    },
    program::Language,
};

/// Test lanefuzz itself: compare its evaluators with an independent emulator on generated cases
#[derive(Args)]
pub struct Crosscheck {
    #[command(flatten)]
    generated: CaseOptions,
    #[command(flatten)]
    toolchain: ToolchainOption,

    /// How many cases to generate
    #[arg(long, value_name = "N", default_value = "2000")]
    cases: NonZero<u64>,

    #[command(flatten)]
    jobs: JobsOption,

    /// Write the source of each listed case into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    output: JsonOption,

    /// Your own clang flags, to use in place of the profiles' CPUs
    #[arg(last = true)]
    flags: Vec<String>,
}

impl Crosscheck {
    pub fn execute(self) -> Result<Exit> {
        let profiles = self.generated.profiles()?;
        let mut plan = Plan::new(profiles, &self.toolchain.find()?, None, &self.generated.choices(&self.flags))?;
        for setup in plan.runnable_profiles.extract_if(.., |setup| setup.profile.language == Language::Mir) {
            plan.notes.push(format!("skipping profile {}: MIR runs on no other machine", setup.profile.name));
        }
        for note in &plan.notes {
            log(format_args!("note: {note}"));
        }
        let seed = self.generated.seed();
        let bar = ProgressBar::new(self.cases.get());
        let summary = crosscheck(&plan, seed, self.cases.get(), self.jobs.count(), |cases| bar.inc(cases));
        bar.finish_and_clear();
        let summary = summary?;

        let mut numbers = 0..;
        for (case, number) in summary.disagreements.iter().zip(&mut numbers) {
            self.list_case(case, "disagreement", &format!("disagreement-{number}"))?;
        }
        for (case, number) in summary.differ_at_every_level.iter().zip(&mut numbers) {
            self.list_case(case, "wrong even at -O0", &format!("every-level-{number}"))?;
        }
        tell(self.output.json, totals(&summary).join("\n"));
        if self.output.json {
            print_json(&summary, json!({ "seed": seed }));
        }
        let is_inconclusive = summary.unsupported * 100 > summary.cases || summary.compared == 0;
        Ok(Exit::of(!summary.disagreements.is_empty(), is_inconclusive))
    }

    /// Prints a case under `heading`. With `--out`, it also writes the case's source to a file named `file_stem`.
    fn list_case(&self, case: &EmulatorMismatch, heading: &str, file_stem: &str) -> Result<()> {
        let json = self.output.json;
        tell(json, format_args!("{heading}, in {}: {:.300}", case.profile, case.what));
        print_rows(json, [("compiler", case.command.join(" "))]);
        if let Some(out) = &self.out {
            let path = out.join(format!("{file_stem}.{}", case.language.extension()));
            fs::create_dir_all(out)
                .and_then(|()| fs::write(&path, &case.source))
                .with_context(|| format!("cannot write {}", path.display()))?;
            print_rows(json, [("source", path.display().to_string())]);
        }
        Ok(())
    }
}

/// The closing lines, which count the cases by their outcome.
fn totals(summary: &CrosscheckSummary) -> Vec<String> {
    let mut lines = vec![
        format!(
            "{}: {} compared on {}, {} without valid code",
            counted(summary.cases, "case"),
            summary.compared,
            counted(summary.calls, "call"),
            summary.no_code
        ),
        format!("{} unsupported ({})", summary.unsupported, percent(summary.unsupported, summary.cases)),
    ];
    for (reason, count) in &summary.unsupported_reasons {
        lines.push(format!("  {count:>6}  {reason}"));
    }
    lines.push(format!(
        "{} differ from the reference under the emulator, {} of them at -O0 too",
        summary.differ_from_reference,
        summary.differ_at_every_level.len()
    ));
    if !summary.differ_at_every_level.is_empty() {
        lines.push("  a case that is wrong even at -O0 shows a compiler bug at every level, or a mistake in lanefuzz's expected result".to_owned());
    }
    if summary.read_leftovers > 0 {
        let cases = counted(summary.read_leftovers, "miscompiled case");
        lines.push(format!("{cases} in which both get the same words wrong, from a library routine's garbage"));
    }
    for (mnemonic, &count) in &summary.emulator_defects {
        let cases = counted(count, "case");
        lines.push(format!("{cases} in which only the emulator differs, by its known defect in {mnemonic}"));
    }
    lines.push(format!("{} between lanefuzz and the emulator", counted(summary.disagreements.len(), "disagreement")));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_totals_explain_a_case_that_is_wrong_without_optimisation() {
        let is_explained = |summary: &CrosscheckSummary| totals(summary).join("\n").contains("wrong even at -O0 shows");
        let mut summary = CrosscheckSummary::default();
        assert!(!is_explained(&summary));
        summary.differ_at_every_level.push(EmulatorMismatch {
            profile: "mve-ir".to_owned(),
            language: Language::Ir,
            command: Vec::new(),
            what: String::new(),
            source: String::new(),
        });
        assert!(is_explained(&summary));
    }
}

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Exit,
    options::{JobsOption, JsonOption, ToolchainOption},
    output::{log, print_json, print_rows, tell},
};
use crate::{
    finding::{
        Finding,
        corpus::{self, CorpusEntry, Damaged, Expectations, ExpectationsError, ReplayStatus, Replayed, junit, replay},
    },
    support::shell::shell_word,
    toolchain::stock_release,
};

const USUAL_FOLDER: &str = "corpus";

/// Run a corpus of regression cases against a toolchain, and exit with 1 on a regression
#[derive(Args)]
pub struct Replay {
    /// A corpus folder, or one entry of it [default: the folder `corpus` if there is one, or else the corpus built into
    /// lanefuzz]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    toolchain: ToolchainOption,

    /// Expect the results in this file, in place of those that each entry records for the release
    #[arg(long, value_name = "FILE")]
    expectations: Option<PathBuf>,

    /// Accept this replay's results as the expected ones, and write them to the --expectations file
    #[arg(long, requires = "expectations")]
    update: bool,

    /// Also write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Also list the entries whose result is the expected one
    #[arg(long, short)]
    verbose: bool,

    #[command(flatten)]
    jobs: JobsOption,
    #[command(flatten)]
    output: JsonOption,
}

fn result_json(result: &Replayed) -> Value {
    let CorpusEntry { name, finding, .. } = result.entry;
    json!({
        "id": name,
        "target": finding.target,
        "status": result.status(),
        "expected": result.expected.as_ref().map(|expected| &expected.seen),
        "actual": result.observation.seen(),
        "message": result.message(),
        "url": finding.url,
    })
}

impl Replay {
    /// The entries to replay, and those that cannot be read.
    fn entries(&self) -> Result<(Vec<CorpusEntry>, Vec<Damaged>)> {
        let usual_folder = Some(Path::new(USUAL_FOLDER)).filter(|folder| folder.exists());
        let Some(folder) = self.folder.as_deref().or(usual_folder) else {
            log(format_args!("there is no folder `{USUAL_FOLDER}` here, so this is the corpus built into lanefuzz"));
            let entry =
                |finding: &Finding| CorpusEntry { name: finding.id.clone(), finding: finding.clone(), folder: None };
            return Ok((corpus::built_in().iter().map(entry).collect(), Vec::new()));
        };
        let (entries, damaged) = corpus::read(folder)?;
        ensure!(!entries.is_empty() || !damaged.is_empty(), "there is no entry in {}", folder.display());
        Ok((entries, damaged))
    }

    fn expectations(&self) -> Result<Option<Expectations>> {
        Ok(match self.expectations.as_deref().map(Expectations::read) {
            Some(Err(ExpectationsError::Missing(_))) if self.update => Some(Expectations::default()),
            read => read.transpose()?,
        })
    }

    /// The command to suggest after these results, if they call for one.
    fn next(&self, results: &[Replayed], version: &str) -> Option<String> {
        let word = |path: &Path| shell_word(&path.to_string_lossy());
        let toolchain = self.toolchain.toolchain.as_deref().map(|name| format!(" --toolchain {}", word(name)));
        let toolchain = toolchain.unwrap_or_default();
        let update = |file: &Path| {
            let folder = self.folder.as_deref().map(|folder| format!(" {}", word(folder))).unwrap_or_default();
            format!("lanefuzz replay{folder}{toolchain} --expectations {} --update", word(file))
        };
        let first = |standing| results.iter().find(|result| result.status() == standing);
        match (first(ReplayStatus::Regression), &self.expectations) {
            (Some(_), None) if stock_release(version).is_none() => {
                Some(update(Path::new("expectations.toml")) + "   # only a stock release has known failures of its own")
            }
            (Some(result), _) => Some(format!("lanefuzz explain {}{toolchain}", word(result.entry.folder.as_ref()?))),
            (None, file) => first(ReplayStatus::NewlyFixed).and(file.as_deref()).map(update),
        }
    }

    pub fn execute(self) -> Result<Exit> {
        let json = self.output.json;
        let (entries, damaged) = self.entries()?;
        for Damaged { error, .. } in &damaged {
            log(format_args!("error: {error}"));
        }
        let mut expectations = self.expectations()?;
        let toolchain = self.toolchain.find()?;
        let pool = self.jobs.thread_pool()?;
        let results = pool.install(|| replay(&entries, &toolchain, expectations.as_ref()))?;

        let words = |standing: ReplayStatus| standing.to_string().replace('-', " ");
        let is_listed = |result: &&Replayed| {
            self.verbose
                || matches!(
                    result.status(),
                    ReplayStatus::NewlyFixed | ReplayStatus::NotJudged | ReplayStatus::Regression
                )
        };
        for result in results.iter().filter(is_listed).sorted_by_key(|result| result.status()) {
            tell(json, format_args!("{:<14} {}: {}", words(result.status()), result.entry.name, result.message()));
        }
        let count = |standing| results.iter().filter(|result| result.status() == standing).count();
        let counts = ReplayStatus::ALL.map(|standing| format!("{} {}", words(standing), count(standing)));
        let unread = (!damaged.is_empty()).then(|| format!("damaged {}", damaged.len()));
        tell(json, format_args!("{}: {}", toolchain.version(), counts.into_iter().chain(unread).join(", ")));
        let none_applies = count(ReplayStatus::NotApplicable) == results.len();
        if let Some(first) = results.first().filter(|_| none_applies) {
            log(format_args!("no entry applies to this toolchain; {}: {}", first.entry.name, first.message()));
        }

        if let Some(path) = &self.junit {
            let xml = junit(toolchain.version(), &results, &damaged)?;
            fs::write(path, xml).with_context(|| format!("cannot write {}", path.display()))?;
        }
        if self.update
            && !none_applies
            && let Some(path) = &self.expectations
            && let Some(file) = &mut expectations
        {
            file.update(&toolchain, &results);
            file.write(path)?;
            tell(json, format_args!("wrote {}", path.display()));
        } else {
            print_rows(json, self.next(&results, toolchain.version()).map(|next| ("next", next)));
        }
        if json {
            let counts: Value =
                ReplayStatus::ALL.iter().map(|&status| (status.to_string().replace('-', "_"), count(status))).collect();
            let damaged =
                damaged.iter().map(|entry| json!({ "id": entry.name, "error": entry.error.to_string() })).collect_vec();
            let entries = results.iter().map(result_json).collect_vec();
            print_json(counts, json!({ "toolchain": toolchain.version(), "entries": entries, "damaged": damaged }));
        }
        let has_regressed = count(ReplayStatus::Regression) > 0 && !self.update;
        if !has_regressed && !damaged.is_empty() {
            return Ok(Exit::Error);
        }
        Ok(Exit::of(has_regressed, none_applies || count(ReplayStatus::NotJudged) > 0))
    }
}

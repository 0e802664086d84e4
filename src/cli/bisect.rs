use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use super::{
    Exit,
    options::{JsonOption, find_toolchain},
    output::{failed_write, log, print_json, print_rows, tell},
    stored::{ToolchainsOption, open_finding, pass_proves_nothing},
};
use crate::{
    finding::{
        Finding, NextStep,
        corpus::{Observation, observe_on},
        identity::gather_stored,
    },
    report::bisect::{Bisection, TriedRelease, bisect},
    toolchain::{Flags, stock_release},
};

/// Try a finding on several toolchains, name the pass at fault, and record both in the finding
#[derive(Args)]
pub struct Bisect {
    /// The finding's folder, or a file in it
    #[arg(value_name = "FINDING")]
    path: PathBuf,
    #[command(flatten)]
    toolchains: ToolchainsOption,

    /// For `git bisect run`: try one toolchain, and exit with 0 if it passes, 1 if it has the bug, or 125 if it cannot
    /// be tested
    #[arg(long)]
    git: bool,

    /// With --git: swap 0 and 1, to find the commit that fixed the bug
    #[arg(long, requires = "git")]
    find_fix: bool,

    #[command(flatten)]
    output: JsonOption,
}

/// The word for what one toolchain does with the finding, as it is in JSON.
fn result_word(finding: &Finding, observation: &Observation) -> &'static str {
    match observation {
        Observation::Passes => "passes",
        Observation::Fails(..) if observation.symptom_of(finding).is_some() => "fails",
        Observation::Fails(..) => "fails-otherwise",
        Observation::Refused(_) | Observation::Absent(_) => "not-applicable",
        Observation::NotJudged(_) => "not-judged",
    }
}

/// Prints what each toolchain did and which pass is at fault, and returns the same as JSON.
pub fn show_bisection(json: bool, finding: &Finding, bisection: &Bisection) -> serde_json::Value {
    let tried = bisection.tried.iter().map(|TriedRelease { toolchain, observation }| {
        let version = toolchain.version();
        let result = result_word(finding, observation);
        let release = stock_release(version);
        let seen = observation.seen().filter(|seen| seen.is_failure());
        let name = release.map_or(version.to_owned(), |major| format!("LLVM {major}"));
        let detail = seen.as_ref().map_or(observation.message().to_owned(), ToString::to_string);
        tell(json, format!("  {name:<11} {:<15} {detail}", result.replace('-', " ")).trim_end());
        json!({ "version": version, "release": release, "result": result, "symptom": seen, "message": observation.message() })
    });
    let tried: Vec<_> = tried.collect();
    let Some((version, fault)) = &bisection.fault else { return json!({ "toolchains": tried, "pass": null }) };
    let cure = fault.cure.as_ref();
    let mut located = finding.clone();
    located.note_fault(&fault.fault);
    let hidden = fault.releases_on_ir.0.iter().filter(|(_, seen)| seen.is_failure());
    let hidden: Vec<_> = hidden.map(|(major, _)| format!("LLVM {major}")).collect();
    let rows = [
        ("searched", Some(version.clone())),
        ("cured by", cure.map(|cure| format!("{} ({})", cure.arguments.join(" "), cure.transform))),
        ("", fault.flipped_pass.as_ref().map(|pass| format!("which first changes the code in {pass}"))),
        (
            "limit",
            fault
                .limit
                .as_ref()
                .map(|limit| format!("fails from {} ({})", Flags::pass_limit(limit.number), limit.pass)),
        ),
        ("pass", Some(located.place_of_fault().unwrap_or_else(|| fault.fault.stage.to_string()))),
        (
            "hidden in",
            Some(hidden.join(", "))
                .filter(|_| !hidden.is_empty())
                .map(|releases| format!("{releases}, where the source passes but its IR does not")),
        ),
    ];
    print_rows(json, rows.into_iter().filter_map(|(label, text)| Some((label, text?))));
    json!({
        "toolchains": tried,
        "searched": version,
        "transform": cure.map(|cure| &cure.transform),
        "off_flags": cure.map(|cure| &cure.arguments),
        "flipped_pass": fault.flipped_pass,
        "opt_bisect_limit": fault.limit,
        "pass": located.pass,
        "stage": fault.fault.stage,
        "suspects": located.fault.map(|record| record.suspects),
    })
}

impl Bisect {
    /// For `--git`: whether the one toolchain has the bug. `None` if it fails in another way or cannot be judged.
    fn try_one(&self) -> Result<Option<bool>> {
        ensure!(self.toolchains.names.len() <= 1, "--git tries one toolchain");
        let (finding, _) = open_finding(&self.path)?;
        let from_environment = std::env::var_os("LANEFUZZ_TOOLCHAIN");
        let name = self.toolchains.names.first().map(PathBuf::as_path).or(from_environment.as_deref().map(Path::new));
        let toolchain = find_toolchain(name)?;
        let observation = observe_on(&finding, &toolchain)?;
        let has_bug = observation.symptom_of(&finding).is_some();
        let answer = (has_bug || observation.passes()).then_some(has_bug);
        let shown = show_bisection(
            self.output.json,
            &finding,
            &Bisection { tried: vec![TriedRelease { toolchain, observation }], fault: None },
        );
        if self.output.json {
            print_json(json!({ "id": finding.id }), shown);
        }
        Ok(answer)
    }

    pub fn execute(self) -> Result<Exit> {
        if self.git {
            // Git would take the exit code of an error for a bad commit, so an error skips the commit instead.
            return Ok(match self.try_one() {
                Ok(Some(has_bug)) if failed_write().is_none() => Exit::of(has_bug != self.find_fix, false),
                Ok(_) => Exit::Skip,
                Err(error) => {
                    log(format_args!("error: {error:#}"));
                    Exit::Skip
                }
            });
        }
        let json = self.output.json;
        let (mut finding, folder) = open_finding(&self.path)?;
        let bisection = bisect(&finding, &self.toolchains.find(&finding)?)?;
        tell(json, &finding.id);
        let shown = show_bisection(json, &finding, &bisection);
        bisection.record_in(&mut finding);
        let newest_failing = bisection.tried.iter().rfind(|tried| tried.observation.symptom_of(&finding).is_some());
        let evidence = match newest_failing {
            Some(tried) if finding.evidence.is_none() => gather_stored(&finding, &tried.toolchain)?,
            _ => None,
        };
        let record = |stored: &mut Finding| {
            bisection.record_in(stored);
            stored.evidence = stored.evidence.take().or(evidence.and_then(|gathered| gathered.evidence));
        };
        if let Err(error) = Finding::update(&folder, record) {
            log(format_args!("not recorded: {error}"));
        }
        let is_found = bisection.fault.is_some();
        if is_found {
            print_rows(json, [("next", NextStep::of(&finding).command(&folder))]);
        }
        let releases = finding.known_releases();
        if json {
            print_json(json!({ "id": finding.id, "releases": releases, "since": finding.since() }), shown);
        }

        let observations = || bisection.tried.iter().map(|tried| &tried.observation);
        let has_unclear_result =
            observations().any(|seen| matches!(seen, Observation::NotJudged(_) | Observation::Fails(..)));
        let is_unproven = pass_proves_nothing(&finding, !self.toolchains.names.is_empty());
        let is_unjudged = !is_found && (has_unclear_result || is_unproven || !observations().any(Observation::passes));
        Ok(Exit::of(is_found && finding.status.needs_attention(), is_unjudged))
    }
}

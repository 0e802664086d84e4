mod filter;
mod listing;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args, ValueEnum};
use itertools::Itertools;
use serde_json::json;

use self::{
    filter::Filter,
    listing::{groups_json, groups_text},
};
use super::{
    Exit,
    options::{CorpusOption, JsonOption, find_if_named},
    output::{counted, log, print, print_json, tell, tell_unmarked},
    stored::{installed, own_toolchain},
};
use crate::{
    finding::{Finding, Status, Store, StoreError, identity::gather_stored},
    report::{
        explain::explain,
        html::write_report,
        triage::{Collection, Group, MergedFinding, is_web_address, write_merged},
    },
    toolchain::Toolchain,
};

/// Group findings by likely cause, list the most urgent first, and mark those that you have dealt with
#[derive(Args)]
#[command(group = ArgGroup::new("named").multiple(true))]
pub struct Triage {
    /// The folders to search for findings, at any depth. Copies of one finding are merged
    #[arg(value_name = "DIR", default_value = Store::DEFAULT_FOLDER)]
    folders: Vec<PathBuf>,

    /// Mark the findings that --finding or --group names, in every folder that has them
    #[arg(long, value_name = "STATUS", requires = "named", requires_if("reported", "url"))]
    mark: Option<Mark>,

    /// With --mark: the address of the bug report
    #[arg(long, requires = "mark", value_parser = parse_url)]
    url: Option<String>,

    /// Write an HTML report into this folder
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,

    /// First compile each finding that has no stored evidence of its cause, and store that. It improves the groups
    #[arg(long)]
    gather: bool,

    /// The toolchain for --gather and --html [default: the one that made each finding]
    #[arg(long, value_name = "T")]
    toolchain: Option<PathBuf>,

    /// Copy the listed findings into this new folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    corpus: CorpusOption,
    #[command(flatten)]
    output: JsonOption,
    #[command(flatten)]
    filter: Filter,
}

/// The statuses that a user may set. Only a run can make a finding a regression.
#[derive(Clone, Copy, ValueEnum)]
enum Mark {
    Known,
    Reported,
    Fixed,
    Open,
}

impl From<Mark> for Status {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Known => Self::Known,
            Mark::Reported => Self::Reported,
            Mark::Fixed => Self::Fixed,
            Mark::Open => Self::Open,
        }
    }
}

fn parse_url(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    if is_web_address(text) { Ok(text.to_owned()) } else { Err("a URL starts with https:// or http://") }
}

impl Triage {
    pub fn execute(mut self) -> Result<Exit> {
        let json = self.output.json;
        self.corpus.load()?;
        let Collection { mut entries, unreadable, archives } = Collection::read(&self.folders)?;
        for path in &archives {
            log(format_args!("note: {} is not unpacked, and so not read", path.display()));
        }
        for error in &unreadable {
            log(format_args!("error: {error}"));
        }
        self.filter.resolve(&entries, &self.folders)?;
        let to_compile = if self.gather || self.html.is_some() { &entries[..] } else { &[] };
        let toolchains = FindingToolchains::find(self.toolchain.as_deref(), to_compile)?;
        if self.gather {
            toolchains.gather_evidence(&mut entries)?;
        }
        if let Some(mark) = self.mark {
            self.mark_chosen(mark.into(), &mut entries)?;
        }

        let groups = self.filter.apply(&entries);
        let listed = groups.iter().flat_map(|group| &group.members).map(|member| member.entry).collect_vec();
        if json {
            let unreadable = unreadable.iter().map(ToString::to_string).collect_vec();
            print_json(groups_json(&groups), json!({ "unreadable": unreadable }));
        } else {
            let in_full = self.filter.names_findings() && self.mark.is_none();
            print(groups_text(&groups, entries.len(), in_full));
        }
        if let Some(out) = &self.out {
            write_merged(listed.iter().copied(), out)?;
            tell(json, format_args!("wrote {} to {}", counted(listed.len(), "finding"), out.display()));
        }
        if let Some(folder) = &self.html {
            let index = toolchains.write_html(folder, &groups, &unreadable)?;
            tell(json, format_args!("wrote {}", index.display()));
        }
        let unmarked = listed.iter().filter(|entry| entry.finding.status.needs_attention()).count();
        // Setting a mark is a success even if the mark is `open`.
        let has_found = unmarked > 0 && self.mark.is_none();
        if has_found && !json {
            tell_unmarked(json, unmarked);
        }
        Ok(Exit::of(has_found, !unreadable.is_empty()))
    }

    /// Gives `status` to the findings that the filters keep, and narrows the filters to them.
    fn mark_chosen(&mut self, status: Status, entries: &mut [MergedFinding]) -> Result<()> {
        let groups = self.filter.apply(entries);
        let chosen = groups.iter().flat_map(Group::findings).map(|finding| finding.id.clone()).collect_vec();
        ensure!(!chosen.is_empty(), "the filters leave nothing to mark");
        for entry in entries.iter_mut().filter(|entry| chosen.contains(&entry.finding.id)) {
            entry.mark(status, self.url.as_deref())?;
        }
        tell(self.output.json, format_args!("marked {} as {status}\n", counted(chosen.len(), "finding")));
        self.filter.select(chosen);
        Ok(())
    }
}

/// The toolchain that compiles each finding, by the compiler that the finding names. Many findings name the same
/// compiler, and it is looked for once.
struct FindingToolchains(HashMap<Option<String>, Option<Arc<Toolchain>>>);

impl FindingToolchains {
    fn program(finding: &Finding) -> Option<String> {
        finding.compiler.command.first().cloned()
    }

    /// `name` is the user's `--toolchain`, which serves for every finding.
    fn find(name: Option<&Path>, entries: &[MergedFinding]) -> Result<Self> {
        let named = find_if_named(name)?;
        let mut toolchains = HashMap::new();
        for MergedFinding { finding, .. } in entries {
            toolchains
                .entry(Self::program(finding))
                .or_insert_with(|| named.clone().or_else(|| own_toolchain(finding)));
        }
        Ok(Self(toolchains))
    }

    /// The toolchain for `finding`, or why the finding cannot be compiled.
    fn of(&self, finding: &Finding) -> Result<&Arc<Toolchain>, String> {
        finding.check_safety().map_err(|hazard| hazard.to_string())?;
        let found = self.0.get(&Self::program(finding)).and_then(Option::as_ref);
        found.ok_or_else(|| "its compiler is not here; name one with --toolchain".to_owned())
    }

    fn gather_evidence(&self, entries: &mut [MergedFinding]) -> Result<()> {
        for entry in
            entries.iter_mut().filter(|entry| entry.finding.evidence.is_none() || entry.finding.fault.is_none())
        {
            let gathered = match self.of(&entry.finding) {
                Ok(toolchain) => gather_stored(&entry.finding, toolchain)?
                    .ok_or_else(|| format!("{} does not show this bug", toolchain.version())),
                Err(reason) => Err(reason),
            };
            match gathered {
                Ok(gathered) => entry.store_evidence(&gathered)?,
                Err(reason) => log(format_args!("note: no evidence for {}: {reason}", entry.finding.id)),
            }
        }
        Ok(())
    }

    /// Writes the HTML report, and returns the path of its index.
    fn write_html(&self, folder: &Path, groups: &[Group], unreadable: &[StoreError]) -> Result<PathBuf> {
        let others = installed();
        let explained =
            |finding: &Finding| explain(finding, self.of(finding)?, &others).map_err(|error| error.to_string());
        Ok(write_report(folder, groups, unreadable, explained)?)
    }
}

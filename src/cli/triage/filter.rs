//! The options with which `triage` narrows its list, or chooses the findings to mark.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use serde::{
    Deserialize,
    de::{IntoDeserializer, value},
};

use crate::{
    cli::options::parse_target,
    finding::{Finding, Status},
    judge::FailureKind,
    profile::TargetSettings,
    report::triage::{Group, MergedFinding, NO_TRANSFORM, Standing, ranked},
    target::{self, Target},
};

/// A generated id ends in this many hexadecimal digits. A shorter number is taken for a place in the list.
const ID_DIGITS: usize = 6;

#[derive(Args)]
#[command(next_help_heading = "Filters (separate several values with commas)")]
pub struct Filter {
    /// Keep only the findings for these targets
    #[arg(long, value_name = "T", value_delimiter = ',', value_parser = parse_target)]
    target: Vec<&'static dyn Target>,

    /// Keep only these kinds of finding, such as wrong-value or crash
    #[arg(long, value_delimiter = ',', value_parser = parse_word::<FailureKind>)]
    kind: Vec<FailureKind>,

    /// Keep only the findings that go away when one of these transforms is flipped. `none` keeps those that no flag cures
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    transform: Vec<String>,

    /// Keep only the findings with these statuses: open, known, reported, fixed or regression
    #[arg(long, value_delimiter = ',', value_parser = parse_word::<Status>)]
    status: Vec<Status>,

    /// Keep only regressions and new groups: those that are not marked, and resemble no corpus entry or marked finding
    #[arg(long)]
    new: bool,

    /// Show only these findings, in full. Give a finding's id, the last six digits of the id, or its folder
    #[arg(long, value_name = "ID", value_delimiter = ',', group = "named")]
    finding: Vec<String>,

    /// Show only the groups of these findings, in full. Give any finding of the group, and not its number in the list
    #[arg(long, value_name = "ID", value_delimiter = ',', group = "named")]
    group: Vec<String>,
}

/// Parses a value as it is spelled in a stored finding.
fn parse_word<T: for<'a> Deserialize<'a>>(word: &str) -> Result<T, value::Error> {
    T::deserialize(word.into_deserializer())
}

fn has_id(entries: &[MergedFinding], id: &str) -> bool {
    entries.iter().any(|entry| entry.finding.id == id)
}

/// Refuses a group's number, and says what to give instead. The numbers change with each filter, mark and new finding, so
/// `--mark` could reach the wrong group.
fn refuse_group_number(name: &str, entries: &[MergedFinding]) -> Result<()> {
    let Ok(number @ 1..) = name.parse::<usize>() else { return Ok(()) };
    if name.len() >= ID_DIGITS || has_id(entries, name) {
        return Ok(());
    }
    let groups = ranked(entries);
    let Some(group) = groups.get(number - 1) else { return Ok(()) };
    bail!(
        "--group takes a finding of the group, since a group's number changes with filters and marks; \
         for group {number} of the unfiltered list, give `--group {}`",
        group.first().finding().id
    )
}

/// The id of the one finding that `name` stands for. It may be an id, the end of one, or a path in a finding's folder.
/// `searched` are the folders that `entries` come from.
fn resolve_id(name: &str, entries: &[MergedFinding], searched: &[PathBuf]) -> Result<String> {
    if has_id(entries, name) {
        return Ok(name.to_owned());
    }
    let suffix = format!("-{name}");
    let path = Path::new(name).canonicalize().ok();
    let holds_path = |folder: &PathBuf| {
        path.as_ref().is_some_and(|path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)))
    };
    let named =
        entries.iter().filter(|entry| entry.finding.id.ends_with(&suffix) || entry.folders.iter().any(holds_path));
    match &named.map(|entry| entry.finding.id.as_str()).collect_vec()[..] {
        [] => bail!(
            "there is no finding `{name}` in {}; give a finding's id or its last six digits, and name any other folder \
             to search, as in `lanefuzz triage DIR --group ID`",
            searched.iter().map(|folder| folder.display()).join(", ")
        ),
        [id] => Ok((*id).to_owned()),
        ids => bail!("`{name}` could be {}", ids.join(" or ")),
    }
}

/// Refuses a misspelt transform, which would match nothing and so look like a clean result.
fn check_transform(name: &String, entries: &[MergedFinding]) -> Result<()> {
    let built_in = target::all().iter().flat_map(|&target| TargetSettings::of(target).transforms.clone());
    let in_findings = entries.iter().filter_map(|entry| entry.finding.transform.clone());
    let names = built_in.map(|transform| transform.name).chain(in_findings).sorted().dedup().collect_vec();
    ensure!(
        name == NO_TRANSFORM || names.contains(name),
        "unknown transform `{name}`; there are {} and {NO_TRANSFORM}",
        names.join(", ")
    );
    Ok(())
}

/// Whether a filter lets a finding through: it was not given, or one of its values matches.
fn allows<T>(values: &[T], matches: impl FnMut(&T) -> bool) -> bool {
    values.is_empty() || values.iter().any(matches)
}

impl Filter {
    /// Checks the names that the user gave, and replaces each name of a finding with its whole id.
    pub fn resolve(&mut self, entries: &[MergedFinding], searched: &[PathBuf]) -> Result<()> {
        for name in &self.group {
            refuse_group_number(name, entries)?;
        }
        for name in self.finding.iter_mut().chain(&mut self.group) {
            *name = resolve_id(name, entries, searched)?;
        }
        self.transform.iter().try_for_each(|name| check_transform(name, entries))
    }

    /// Keeps just these findings from here on, even if their new mark would fail the filters that chose them.
    pub fn select(&mut self, ids: Vec<String>) {
        self.finding = ids;
        self.group.clear();
        self.status.clear();
        self.new = false;
    }

    pub fn names_findings(&self) -> bool {
        !self.finding.is_empty() || !self.group.is_empty()
    }

    fn allows_properties(&self, finding: &Finding) -> bool {
        allows(&self.target, |target| target.name() == finding.target)
            && allows(&self.kind, |&kind| kind == finding.kind)
            && allows(&self.transform, |name| name == finding.transform.as_deref().unwrap_or(NO_TRANSFORM))
            && allows(&self.status, |&status| status == finding.status)
    }

    /// Groups all of `entries`, and then drops the findings that the filters exclude.
    pub fn apply<'a>(&self, entries: &'a [MergedFinding]) -> Vec<Group<'a>> {
        let mut kept = Vec::new();
        for group in ranked(entries) {
            if self.new && group.standing > Standing::New {
                continue;
            }
            let is_chosen = !self.names_findings() || group.findings().any(|finding| self.group.contains(&finding.id));
            kept.extend(group.filtered(|finding| {
                (is_chosen || self.finding.contains(&finding.id)) && self.allows_properties(finding)
            }));
        }
        kept.sort_by_cached_key(Group::rank);
        kept
    }
}

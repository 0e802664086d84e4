use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, bail, ensure};
use clap::{ArgGroup, Args, ValueEnum};
use itertools::Itertools;
use lanefuzz::{
    finding::{Finding, Status, StoreError, TerminalReport, identity::gather_stored},
    judge::FailureKind,
    profile::TargetSettings,
    report::{
        explain::explain,
        html::write_report,
        triage::{Attention, Collection, Group, Member, MergedFinding, NO_TRANSFORM, ranked, write_merged},
    },
    target::{self, Target},
    toolchain::Toolchain,
};
use serde::{
    Deserialize,
    de::{IntoDeserializer, value},
};
use serde_json::{Value, json};

use super::{
    Exit,
    options::{JsonOption, find_if_named, parse_target},
    output::{counted, finding_json, log, print_json, tell},
    stored::{installed, own_toolchain},
};

/// How many of a group's other findings are named.
const NAMED: usize = 3;

/// Merge folders of findings, group them by cause, and rank the groups
#[derive(Args)]
#[command(group = ArgGroup::new("named").multiple(true))]
pub struct Triage {
    /// Folders of findings, folders of such folders, or single findings
    #[arg(value_name = "DIR", default_value = "findings")]
    folders: Vec<PathBuf>,

    /// Mark what --finding or --group names, in every folder that has it
    #[arg(long, value_name = "STATUS", requires = "named", requires_if("reported", "url"))]
    mark: Option<Mark>,

    /// With --mark: the bug report
    #[arg(long, requires = "mark", value_parser = parse_url)]
    url: Option<String>,

    /// Write a report for a browser into this folder
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,

    /// First ask the compiler for evidence of the cause of each finding that has none, and store it
    #[arg(long)]
    gather: bool,

    /// The toolchain for --gather and --html [default: the one that made each finding]
    #[arg(long, value_name = "T")]
    toolchain: Option<PathBuf>,

    /// Write the findings that are shown into this new folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    output: JsonOption,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Args)]
#[command(next_help_heading = "Filters (a list matches any of its values)")]
struct Filter {
    /// Only these targets
    #[arg(long, value_name = "T", value_delimiter = ',', value_parser = parse_target)]
    target: Vec<&'static dyn Target>,

    /// Only these kinds, such as wrong-value or crash
    #[arg(long, value_delimiter = ',', value_parser = parse_word::<FailureKind>)]
    kind: Vec<FailureKind>,

    /// Only what these transforms cure; `none` is what no flag cures
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    transform: Vec<String>,

    /// Only these marks: open, known, reported, fixed or regression
    #[arg(long, value_delimiter = ',', value_parser = parse_word::<Status>)]
    status: Vec<Status>,

    /// Only regressions, and the groups that neither a mark nor the corpus knows
    #[arg(long)]
    new: bool,

    /// Only these findings, in full: an id, its last digits, or its folder
    #[arg(long, value_name = "ID", value_delimiter = ',', group = "named")]
    finding: Vec<String>,

    /// Only the groups that these findings are in, in full
    #[arg(long, value_name = "ID", value_delimiter = ',', group = "named")]
    group: Vec<String>,
}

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

fn parse_word<T: for<'a> Deserialize<'a>>(word: &str) -> Result<T, value::Error> {
    T::deserialize(word.into_deserializer())
}

fn parse_url(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    lanefuzz::report::triage::is_web_address(text)
        .then(|| text.to_owned())
        .ok_or("a URL starts with https:// or http://")
}

/// The id of the one finding that a user's word stands for.
fn resolve(name: &str, entries: &[MergedFinding]) -> Result<String> {
    if entries.iter().any(|entry| entry.finding.id == name) {
        return Ok(name.to_owned());
    }
    let (suffix, path) = (format!("-{name}"), Path::new(name).canonicalize().ok());
    let is_at = |folder: &PathBuf| {
        path.as_ref().is_some_and(|path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)))
    };
    let named = entries.iter().filter(|entry| entry.finding.id.ends_with(&suffix) || entry.folders.iter().any(is_at));
    match &named.map(|entry| entry.finding.id.as_str()).collect_vec()[..] {
        [] => bail!("these folders have no finding `{name}`"),
        [id] => Ok((*id).to_owned()),
        ids => bail!("`{name}` could be {}", ids.join(" or ")),
    }
}

impl Filter {
    /// Puts whole ids for the user's words, and refuses a misspelt transform, which would look like a clean result.
    fn fit(&mut self, entries: &[MergedFinding]) -> Result<()> {
        for name in self.finding.iter_mut().chain(&mut self.group) {
            *name = resolve(name, entries)?;
        }
        for name in &self.transform {
            let built_in = target::all().iter().flat_map(|&target| TargetSettings::of(target).transforms);
            let seen = entries.iter().filter_map(|entry| entry.finding.transform.clone());
            let known = built_in.map(|transform| transform.name).chain(seen).sorted().dedup().collect_vec();
            let is_known = name == NO_TRANSFORM || known.contains(name);
            ensure!(is_known, "unknown transform `{name}`; there are {} and {NO_TRANSFORM}", known.join(", "));
        }
        Ok(())
    }

    fn names_findings(&self) -> bool {
        !self.finding.is_empty() || !self.group.is_empty()
    }

    fn apply<'a>(&self, entries: &'a [MergedFinding]) -> Vec<Group<'a>> {
        fn allows<T>(values: &[T], matches: impl FnMut(&T) -> bool) -> bool {
            values.is_empty() || values.iter().any(matches)
        }
        let groups = ranked(entries).into_iter().filter(|group| !self.new || group.standing <= Attention::New);
        let kept = groups.filter_map(|group| {
            let is_named = !self.names_findings() || group.findings().any(|finding| self.group.contains(&finding.id));
            group.keeping(|finding| {
                (is_named || self.finding.contains(&finding.id))
                    && allows(&self.target, |target| target.name() == finding.target)
                    && allows(&self.kind, |&kind| kind == finding.kind)
                    && allows(&self.transform, |name| name == finding.transform.as_deref().unwrap_or(NO_TRANSFORM))
                    && allows(&self.status, |&status| status == finding.status)
            })
        });
        kept.sorted_by_cached_key(Group::rank).collect()
    }
}

impl Triage {
    pub fn execute(mut self) -> Result<Exit> {
        let Collection { mut entries, unreadable, archives } = Collection::read(&self.folders)?;
        archives.iter().for_each(|path| log(format_args!("note: {} is not unpacked, and so not read", path.display())));
        unreadable.iter().for_each(|error| log(format_args!("error: {error}")));
        self.filter.fit(&entries)?;
        let json = self.output.json;
        let asked = if self.gather || self.html.is_some() { &entries[..] } else { &[] };
        let compilers = Compilers::find(self.toolchain.as_deref(), asked)?;
        if self.gather {
            compilers.gather(&mut entries)?;
        }
        if let Some(status) = self.mark.map(Status::from) {
            let groups = self.filter.apply(&entries);
            let chosen = groups.iter().flat_map(Group::findings).map(|finding| finding.id.clone()).collect_vec();
            for entry in entries.iter_mut().filter(|entry| chosen.contains(&entry.finding.id)) {
                entry.mark(status, self.url.as_deref())?;
            }
            tell(json, format_args!("marked {} as {status}\n", counted(chosen.len(), "finding")));
            // These would now leave out what has just been marked.
            (self.filter.finding, self.filter.group, self.filter.status) = (chosen, Vec::new(), Vec::new());
            self.filter.new = false;
            ensure!(self.filter.names_findings(), "the filters leave nothing to mark");
        }

        let groups = self.filter.apply(&entries);
        let members = || groups.iter().flat_map(|group| &group.members);
        if json {
            print_json(
                as_json(&groups),
                json!({ "unreadable": unreadable.iter().map(|it| it.to_string()).collect_vec() }),
            );
        } else {
            tell(json, describe(&groups, self.filter.names_findings() && self.mark.is_none()));
        }
        if let Some(out) = &self.out {
            write_merged(members().map(|member| member.entry), out)?;
            tell(json, format_args!("wrote {} to {}", counted(members().count(), "finding"), out.display()));
        }
        if let Some(folder) = &self.html {
            tell(json, format_args!("wrote {}", compilers.report(folder, &groups, &unreadable)?.display()));
        }
        let is_open = self.mark.is_none() && members().any(|member| member.finding().status.needs_attention());
        Ok(Exit::of(is_open, !unreadable.is_empty()))
    }
}

/// The toolchains to ask about findings, by the programs that those name. Each is looked for once.
struct Compilers(HashMap<Option<String>, Option<Arc<Toolchain>>>);

impl Compilers {
    fn program(finding: &Finding) -> Option<String> {
        finding.compiler.command.first().cloned()
    }

    fn find(name: Option<&Path>, entries: &[MergedFinding]) -> Result<Self> {
        let named = find_if_named(name)?;
        let find = |finding| named.clone().or_else(|| own_toolchain(finding));
        let findings = entries.iter().map(|entry| &entry.finding).unique_by(|finding| Self::program(finding));
        Ok(Self(findings.map(|finding| (Self::program(finding), find(finding))).collect()))
    }

    fn of(&self, finding: &Finding) -> Result<&Arc<Toolchain>, String> {
        finding.check_safety().map_err(|hazard| hazard.to_string())?;
        let found = self.0.get(&Self::program(finding)).and_then(Option::as_ref);
        found.ok_or_else(|| "its compiler is not here; name one with --toolchain".to_owned())
    }

    fn gather(&self, entries: &mut [MergedFinding]) -> Result<()> {
        for entry in entries.iter_mut().filter(|entry| entry.finding.evidence.is_none()) {
            let evidence = match self.of(&entry.finding) {
                Ok(toolchain) => gather_stored(&entry.finding, toolchain)?
                    .ok_or_else(|| format!("{} does not show this bug", toolchain.version())),
                Err(reason) => Err(reason),
            };
            match evidence {
                Ok(evidence) => entry.keep(evidence)?,
                Err(reason) => log(format_args!("note: no evidence for {}: {reason}", entry.finding.id)),
            }
        }
        Ok(())
    }

    fn report(&self, folder: &Path, groups: &[Group], unreadable: &[StoreError]) -> Result<PathBuf> {
        let others = installed();
        let explained = |finding: &Finding| explain(finding, self.of(finding)?, &others).map_err(|it| it.to_string());
        Ok(write_report(folder, groups, unreadable, explained)?)
    }
}

fn as_json(groups: &[Group]) -> Value {
    let of_member = |group: &Group, member: &Member| {
        let mut finding = finding_json(member.finding(), &member.entry.source());
        finding["group"] = json!(group.first().finding().id);
        finding["folders"] = member.entry.folders.iter().map(|folder| folder.to_string_lossy()).collect();
        finding["odd_flags"] = json!(member.odd_flags);
        finding
    };
    let of_group = |group: &Group| {
        let (first, bisected) = (group.first(), group.bisected());
        json!({
            "id": first.finding().id,
            "cause": group.title,
            "standing": group.standing,
            "severity": first.severity.to_string(),
            "target": first.finding().target,
            "kind": first.finding().kind,
            "transform": first.finding().transform,
            "pass": bisected.and_then(|finding| finding.pass.as_ref()),
            "releases": bisected.map(Finding::known_releases),
            "corpus": group.known_as().map(|entry| &entry.id),
            "url": group.url(),
            "hits": group.hits(),
            "findings": group.findings().map(|finding| &finding.id).collect_vec(),
        })
    };
    let findings = groups.iter().flat_map(|group| group.members.iter().map(move |member| of_member(group, member)));
    json!({ "groups": groups.iter().map(of_group).collect_vec(), "findings": findings.collect_vec() })
}

fn describe_group(number: usize, group: &Group) -> String {
    let (first, bisected) = (group.first(), group.bisected());
    let finding = first.finding();
    let marks = group.findings().map(|finding| finding.status).filter(|status| !status.is_open()).sorted();
    let marks = marks.dedup_with_count().map(|(count, status)| match count == group.members.len() {
        true => status.to_string(),
        false => format!("{status} ({count} of {})", group.members.len()),
    });
    let mut others = group.findings().skip(1).take(NAMED).map(|finding| finding.id.as_str()).join(", ");
    if group.members.len() > 1 + NAMED {
        others += &format!(" and {} more", group.members.len() - 1 - NAMED);
    }
    let rows = [
        ("cured by", finding.transform.clone()),
        ("only with", Some(first.odd_flags.join(" "))),
        ("pass", bisected.and_then(|finding| finding.pass.clone())),
        ("releases", bisected.map(|finding| finding.known_releases().to_string())),
        ("marked", Some(marks.collect_vec().join(", "))),
        ("corpus", group.known_as().map(|entry| entry.id.clone())),
        ("report", group.url().map(str::to_owned)),
        ("source", Some(first.entry.source().display().to_string())),
        ("also", Some(others)),
    ];
    let rows = rows.into_iter().filter_map(|(label, text)| Some((label, text.filter(|text| !text.is_empty())?)));
    let size = format!("{}, {}", counted(group.members.len(), "finding"), counted(group.hits(), "hit"));
    let head = format!("{number:>3}  {} {}: {} ({size})", finding.target, finding.kind, group.title);
    let lines = [head].into_iter().chain(rows.map(|(label, text)| format!("       {label:<10} {text}")));
    // A record's text must not move the cursor.
    lines.map(|line| line.replace(char::is_control, " ") + "\n").collect()
}

fn describe(groups: &[Group], in_full: bool) -> String {
    let mut lines = Vec::new();
    let section = |group: &Group| (group.standing, group.first().severity.to_string());
    for ((standing, severity), section) in &groups.iter().zip(1..).chunk_by(|(group, _)| section(group)) {
        lines.push(format!("{}: {severity}\n", standing.to_string().to_uppercase()));
        for (group, number) in section {
            lines.push(describe_group(number, group));
            let report = |it: &Member| TerminalReport { finding: it.finding(), source: &it.entry.source() }.to_string();
            lines.extend(group.members.iter().filter(|_| in_full).map(report));
        }
    }
    let findings = groups.iter().map(|group| group.members.len()).sum::<usize>();
    let standings = groups.iter().map(|group| group.standing).dedup_with_count();
    let standings = standings.map(|(count, standing)| format!("{count} {standing}")).join(", ");
    lines.push(match findings {
        0 => "no findings".to_owned(),
        _ => format!("{} in {}: {standings}", counted(findings, "finding"), counted(groups.len(), "group")),
    });
    lines.join("\n")
}

//! The report's first page: the table of findings, and the grid of releases.

use askama::Template;
use itertools::Itertools;

use super::{PAGES, link};
use crate::{
    finding::{Finding, Releases, Seen, StoreError},
    report::triage::{Group, Member, NO_TRANSFORM, Standing},
};

#[derive(Template)]
#[template(path = "index.html")]
pub struct Index<'a> {
    rows: Vec<IndexRow<'a>>,
    groups: usize,
    standings: Vec<(usize, Standing)>,
    /// Each filter's name, with the values that occur.
    filters: Vec<(&'static str, Vec<String>)>,
    compilers: Vec<&'a str>,
    majors: Vec<u32>,
    unreadable: &'a [StoreError],
}

struct IndexRow<'a> {
    rank: usize,
    group: &'a Group<'a>,
    member: &'a Member<'a>,
    finding: &'a Finding,
    /// It stands for its group, until the reader asks for every finding.
    is_first: bool,
    /// Where its pass and releases come from.
    bisected: &'a Finding,
    releases: Releases,
    url: Option<&'a str>,
}

/// What one release makes of a finding.
pub struct ReleaseCell {
    pub class: &'static str,
    pub mark: &'static str,
    pub words: String,
}

impl ReleaseCell {
    pub fn of(seen: Option<&Seen>) -> Self {
        let (class, mark) = match seen {
            Some(Seen::Fails { .. }) => ("fails", "✕"),
            Some(Seen::Pass) => ("passes", "✓"),
            Some(Seen::NotApplicable) => ("inapplicable", "–"),
            None => ("untried", ""),
        };
        Self { class, mark, words: seen.map_or("not tried".to_owned(), Seen::to_string) }
    }
}

impl IndexRow<'_> {
    fn page(&self) -> String {
        format!("{PAGES}/{}.html", self.finding.id)
    }

    fn transform(&self) -> &str {
        self.finding.transform.as_deref().unwrap_or(NO_TRANSFORM)
    }

    /// In the order of the index's filters.
    fn values(&self) -> [(&'static str, String); 5] {
        [
            ("standing", self.group.standing.to_string()),
            ("target", self.finding.target.clone()),
            ("kind", self.finding.kind.to_string()),
            ("transform", self.transform().to_owned()),
            ("status", self.finding.status.to_string()),
        ]
    }

    /// The release that brought it, or the oldest that was tried if even that has it.
    fn since(&self) -> String {
        let oldest = self.bisected.releases.0.iter().find(|(_, seen)| seen.is_failure());
        match (self.releases.since(), oldest) {
            (Some(major), _) => major.to_string(),
            (None, Some((major, _))) => format!("{major} or older"),
            (None, None) => String::new(),
        }
    }

    fn squares(&self, majors: &[u32]) -> Vec<ReleaseCell> {
        let releases = self.finding.known_releases();
        majors.iter().map(|major| ReleaseCell::of(releases.0.get(major))).collect()
    }
}

impl<'a> Index<'a> {
    pub fn new(groups: &'a [Group], unreadable: &'a [StoreError]) -> Self {
        let rows = groups.iter().zip(1..).flat_map(|(group, rank)| {
            let url = link(group);
            group.members.iter().enumerate().map(move |(position, member)| {
                let (finding, is_first) = (member.finding(), position == 0);
                let bisected = is_first.then(|| group.bisected()).flatten().unwrap_or(finding);
                IndexRow { rank, group, member, finding, is_first, bisected, releases: bisected.known_releases(), url }
            })
        });
        let rows = rows.collect_vec();
        let values = rows.iter().flat_map(IndexRow::values).unique().collect_vec();
        let names = values.iter().map(|(name, _)| *name).unique();
        let of = |name| values.iter().filter(move |it| it.0 == name).map(|(_, value)| value.clone()).sorted().collect();
        Self {
            groups: groups.len(),
            standings: groups.iter().map(|group| group.standing).dedup_with_count().collect(),
            filters: names.map(|name| (name, of(name))).collect(),
            compilers: rows.iter().map(|row| row.finding.compiler.version.as_str()).unique().sorted().collect(),
            majors: rows.iter().flat_map(|row| row.finding.known_releases().0.into_keys()).unique().sorted().collect(),
            rows,
            unreadable,
        }
    }
}

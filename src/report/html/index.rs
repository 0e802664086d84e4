//! The report's first page: the table of findings, and the grid of releases.

use std::collections::HashMap;

use askama::Template;
use itertools::Itertools;

use super::{PAGES, learnt::Learnt, link};
use crate::{
    finding::{Finding, Releases, Seen, StoreError},
    report::triage::{Group, Member, NO_TRANSFORM, Standing},
};

#[derive(Template)]
#[template(path = "index.html")]
pub struct Index<'a> {
    rows: Vec<IndexRow<'a>>,
    groups: usize,
    /// How many groups have each standing.
    standings: Vec<(usize, Standing)>,
    /// Each filter's name, with the values that occur.
    filters: Vec<(&'static str, Vec<String>)>,
    compilers: Vec<&'a str>,
    /// The LLVM releases that have a column in the grid.
    majors: Vec<u32>,
    unreadable: &'a [StoreError],
}

struct IndexRow<'a> {
    rank: usize,
    group: &'a Group<'a>,
    member: &'a Member<'a>,
    finding: &'a Finding,
    /// Whether this is the first finding of its group. The others are hidden until the reader asks for every finding.
    is_first: bool,
    /// The finding whose pass and releases the row shows. For a group's first row, that may be another member.
    bisected: &'a Finding,
    releases: Releases,
    /// The releases that the grid shows, each with the finding that was tried on it if that is not the row's own.
    tried: HashMap<u32, (&'a Seen, Option<&'a str>)>,
    words: &'a str,
    url: Option<&'a str>,
}

/// A square in the grid of releases, which shows whether one release has a finding.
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

    /// The row's value for each of the index's filters, in their order.
    fn values(&self) -> [(&'static str, String); 5] {
        [
            ("standing", self.group.standing.to_string()),
            ("target", self.finding.target.clone()),
            ("kind", self.finding.kind.to_string()),
            ("transform", self.transform().to_owned()),
            ("status", self.finding.status.to_string()),
        ]
    }

    /// The text of the column "Since": the release that introduced the bug, or "N or older" if no earlier release is
    /// known to pass.
    fn since(&self) -> String {
        let oldest = self.bisected.releases.0.iter().find(|(_, seen)| seen.is_failure());
        match (self.bisected.since(), oldest) {
            (Some(major), _) => major.to_string(),
            (None, Some((major, _))) => format!("{major} or older"),
            (None, None) => String::new(),
        }
    }

    fn squares(&self, majors: &[u32]) -> Vec<ReleaseCell> {
        let square = |major| match self.tried.get(major) {
            Some(&(seen, Some(other))) => {
                ReleaseCell { words: format!("{other}: {seen}"), ..ReleaseCell::of(Some(seen)) }
            }
            tried => ReleaseCell::of(tried.map(|&(seen, _)| seen)),
        };
        majors.iter().map(square).collect()
    }
}

impl<'a> Index<'a> {
    pub fn new(groups: &'a [Group], learnt: &'a HashMap<&str, Learnt>, unreadable: &'a [StoreError]) -> Self {
        let mut rows = Vec::new();
        for (group, rank) in groups.iter().zip(1..) {
            let url = link(group);
            for (position, member) in group.members.iter().enumerate() {
                let finding = member.finding();
                let is_first = position == 0;
                let bisected = if is_first { group.bisected().unwrap_or(finding) } else { finding };
                let releases = bisected.known_releases();
                // A group's first row stands for all its findings. The last in this list has the last word.
                let others = group.findings().chain([bisected]).filter(|_| is_first);
                let tried = others.chain([finding]).flat_map(|tried| {
                    let other = (tried.id != finding.id).then_some(tried.id.as_str());
                    learnt[tried.id.as_str()].releases.0.iter().map(move |(&major, seen)| (major, (seen, other)))
                });
                let (tried, words) = (tried.collect(), learnt[finding.id.as_str()].words.as_str());
                rows.push(IndexRow { rank, group, member, finding, is_first, bisected, releases, tried, words, url });
            }
        }
        let values = rows.iter().flat_map(IndexRow::values).unique().collect_vec();
        let names = values.iter().map(|(name, _)| *name).unique();
        let values_of = |filter| {
            values.iter().filter(move |(name, _)| *name == filter).map(|(_, value)| value.clone()).sorted().collect()
        };
        Self {
            groups: groups.len(),
            standings: groups.iter().map(|group| group.standing).dedup_with_count().collect(),
            filters: names.map(|name| (name, values_of(name))).collect(),
            compilers: rows.iter().map(|row| row.finding.compiler.version.as_str()).unique().sorted().collect(),
            majors: rows.iter().flat_map(|row| row.tried.keys().copied()).unique().sorted().collect(),
            rows,
            unreadable,
        }
    }
}

//! Orders groups of findings by what they ask of the reader, and then by the harm that they can do.

use std::{cmp::Reverse, fmt};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::MergedFinding;
use crate::{
    finding::{
        Finding, Status,
        identity::{causes, flags::odd_flags, likeness_in_corpus},
    },
    judge::FailureKind,
    toolchain::Version,
};

/// How much attention a group needs, with the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// One of its findings was fixed and is back, or resembles a corpus entry that was fixed.
    Regression,
    /// It has an open finding that resembles nothing.
    New,
    /// It has open findings, and each resembles a corpus entry or a marked finding. JSON has one word for this and
    /// [`Self::Known`].
    #[serde(rename = "known")]
    Familiar,
    /// A user has marked all its findings.
    Known,
    /// All its findings are fixed.
    Fixed,
}

/// The worst is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Severity {
    /// The compiler or the assembler stops, so no wrong program comes of it.
    pub is_loud: bool,
    pub needs_odd_flags: bool,
    pub kind: FailureKind,
}

pub struct Member<'a> {
    pub entry: &'a MergedFinding,
    pub severity: Severity,
    pub odd_flags: Vec<String>,
    /// The entry of the built-in corpus with the same cause.
    pub known_as: Option<&'static Finding>,
    /// It is open, and that entry's bug was fixed before its compiler was built.
    pub has_returned: bool,
}

/// The findings of one cause.
pub struct Group<'a> {
    pub title: String,
    pub standing: Standing,
    /// Never empty. The first is the one to look at: the most serious, then one that is bisected, then the plainest.
    pub members: Vec<Member<'a>>,
}

impl fmt::Display for Standing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Familiar => out.write_str("familiar"),
            _ => self.serialize(out),
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let effect = if self.is_loud { "a failed build" } else { "silent wrong code" };
        write!(out, "{effect} under {} flags", if self.needs_odd_flags { "odd" } else { "default" })
    }
}

impl<'a> Member<'a> {
    fn of(entry: &'a MergedFinding) -> Self {
        let finding = &entry.finding;
        // Invalid code that only the evaluator stopped at is assembled without a word.
        let is_loud =
            finding.stops_compiler() || (finding.kind == FailureKind::InvalidCode && !finding.message.is_of_trap());
        let odd_flags = odd_flags(finding);
        let severity = Severity { is_loud, needs_odd_flags: !odd_flags.is_empty(), kind: finding.kind };
        let likeness = likeness_in_corpus(finding);
        let has_returned = finding.status.is_open() && likeness.is_some_and(|likeness| likeness.has_returned);
        Self { entry, severity, odd_flags, known_as: likeness.map(|likeness| likeness.entry), has_returned }
    }

    fn is_regression(&self) -> bool {
        self.has_returned || self.finding().status == Status::Regression
    }

    /// Whether its mark also speaks for `other`. Another build may have a new bug of the same shape.
    fn vouches_for(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|member| &member.finding().compiler);
        let is_same_build = match own.flags.driver == other.flags.driver {
            true => own.version == other.version && own.program() == other.program(),
            // A build's clang and llc lie side by side, and word their versions differently.
            false => {
                Version::of(&own.version) == Version::of(&other.version)
                    && own.program().parent() == other.program().parent()
            }
        };
        matches!(self.finding().status, Status::Known | Status::Reported) && is_same_build
    }

    pub fn finding(&self) -> &'a Finding {
        &self.entry.finding
    }
}

impl<'a> Group<'a> {
    fn new(title: String, mut members: Vec<Member<'a>>) -> Self {
        members.sort_by_key(|member| {
            let finding = member.finding();
            (!member.is_regression(), !finding.status.is_open(), member.severity, finding.releases.is_empty())
        });
        let has = |status| members.iter().any(|member| member.finding().status == status);
        let is_known = |member: &Member| {
            // What is left open beside a fix is news, whatever the corpus says.
            let is_in_corpus = member.known_as.is_some() && !has(Status::Fixed);
            !member.finding().status.is_open() || is_in_corpus || members.iter().any(|other| other.vouches_for(member))
        };
        let standing = if members.iter().any(Member::is_regression) {
            Standing::Regression
        } else if !members.iter().all(is_known) {
            Standing::New
        } else if has(Status::Open) {
            Standing::Familiar
        } else if members.iter().all(|member| member.finding().status == Status::Fixed) {
            Standing::Fixed
        } else {
            Standing::Known
        };
        Self { title, standing, members }
    }

    /// What a filter leaves of it. Its title and standing are still those of the whole.
    pub fn keeping(mut self, keep: impl Fn(&Finding) -> bool) -> Option<Self> {
        self.members.retain(|member| keep(member.finding()));
        (!self.members.is_empty()).then_some(self)
    }

    pub fn rank(&self) -> impl Ord + use<'a> {
        let first = self.first();
        (self.standing, first.severity, Reverse(self.hits()), &first.finding().id)
    }

    pub fn first(&self) -> &Member<'a> {
        &self.members[0]
    }

    pub fn findings(&self) -> impl Iterator<Item = &'a Finding> {
        self.members.iter().map(Member::finding)
    }

    pub fn hits(&self) -> u64 {
        self.findings().fold(0, |sum, finding| sum.saturating_add(finding.hits))
    }

    pub fn known_as(&self) -> Option<&'static Finding> {
        let entries = self.members.iter().filter_map(|member| Some((member.known_as?, member.has_returned)));
        entries.min_by_key(|(entry, has_returned)| (!has_returned, entry.url.is_none())).map(|(entry, _)| entry)
    }

    /// The user's own report, or else that of the corpus.
    pub fn url(&self) -> Option<&str> {
        self.findings().chain(self.known_as()).find_map(|finding| finding.url.as_deref())
    }

    /// The member that `bisect` has told most about.
    pub fn bisected(&self) -> Option<&'a Finding> {
        let told = self.findings().filter(|finding| finding.pass.is_some() || !finding.releases.is_empty());
        told.min_by_key(|finding| (finding.pass.is_none(), Reverse(finding.releases.0.len())))
    }
}

/// The groups of `entries`, in the order in which to read them.
pub fn ranked(entries: &[MergedFinding]) -> Vec<Group<'_>> {
    let groups = causes(entries.iter().map(|entry| &entry.finding)).into_iter().map(|cause| {
        Group::new(cause.title, cause.members.par_iter().map(|&position| Member::of(&entries[position])).collect())
    });
    groups.sorted_by_cached_key(Group::rank).collect()
}

//! Orders groups of findings by how much attention they need, and then by the harm that they can do.

use std::{cmp::Reverse, fmt};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::MergedFinding;
use crate::{
    finding::{
        Finding, Status,
        identity::{causes, closest_in_corpus, flags::odd_flags},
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

/// How much harm a finding can do. The most harmful sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Severity {
    /// The compiler or the assembler stops with an error, so no wrong program is produced.
    pub fails_build: bool,
    /// The failure needs flags that few users give, such as LLVM's internal options.
    pub needs_odd_flags: bool,
    pub kind: FailureKind,
}

/// One finding of a group, with what ranks it.
pub struct Member<'a> {
    pub entry: &'a MergedFinding,
    pub severity: Severity,
    pub odd_flags: Vec<String>,
    /// The entry of the built-in corpus with the same cause.
    pub corpus_entry: Option<&'static Finding>,
    /// The finding is open, and the bug of its corpus entry was fixed before its compiler was built.
    pub has_returned: bool,
}

/// The findings of one cause.
pub struct Group<'a> {
    /// What is wrong, as the first finding shows it.
    pub title: String,
    /// What its findings have in common.
    pub cause: String,
    pub standing: Standing,
    /// The findings, of which there is at least one. The first is the one to start with: regressions and open findings
    /// come first, then the most severe, then those that are bisected.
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

impl Severity {
    /// The value in JSON, which scripts match. Its "silent" means that the build gives no error.
    pub fn json_text(self) -> String {
        if self.fails_build { self.to_string() } else { format!("silent {self}") }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let effect = if self.fails_build { "a failed build" } else { "wrong code" };
        write!(out, "{effect} under {} flags", if self.needs_odd_flags { "odd" } else { "default" })
    }
}

impl<'a> Member<'a> {
    fn of(entry: &'a MergedFinding) -> Self {
        let finding = &entry.finding;
        // If only the evaluator traps on invalid code, the assembler accepts it, and the build does not fail.
        let fails_build =
            finding.stops_compiler() || (finding.kind == FailureKind::InvalidCode && !finding.message.is_of_trap());
        let odd_flags = odd_flags(finding);
        let severity = Severity { fails_build, needs_odd_flags: !odd_flags.is_empty(), kind: finding.kind };
        let likeness = closest_in_corpus(finding);
        let has_returned = finding.status.is_open() && likeness.is_some_and(|likeness| likeness.has_returned);
        Self { entry, severity, odd_flags, corpus_entry: likeness.map(|likeness| likeness.entry), has_returned }
    }

    fn is_regression(&self) -> bool {
        self.has_returned || self.finding().status == Status::Regression
    }

    /// Whether this member's mark makes `other` familiar. Both must come from the same build, because another build may
    /// have a new bug of the same shape.
    fn vouches_for(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|member| &member.finding().compiler);
        let is_same_build = if own.flags.driver == other.flags.driver {
            own.version == other.version && own.program() == other.program()
        } else {
            // The clang and the llc of one build are in one folder, but they word their version lines differently.
            Version::of(&own.version) == Version::of(&other.version)
                && own.program().parent() == other.program().parent()
        };
        matches!(self.finding().status, Status::Known | Status::Reported) && is_same_build
    }

    pub fn finding(&self) -> &'a Finding {
        &self.entry.finding
    }
}

impl<'a> Group<'a> {
    fn new(cause: String, mut members: Vec<Member<'a>>) -> Self {
        members.sort_by_key(|member| {
            let finding = member.finding();
            (!member.is_regression(), !finding.status.is_open(), member.severity, finding.releases.is_empty())
        });
        let has = |status| members.iter().any(|member| member.finding().status == status);
        let is_marked_or_familiar = |member: &Member| {
            // If another member is fixed, an open one may be another bug, whatever the corpus says.
            let is_in_corpus = member.corpus_entry.is_some() && !has(Status::Fixed);
            !member.finding().status.is_open() || is_in_corpus || members.iter().any(|other| other.vouches_for(member))
        };
        let standing = if members.iter().any(Member::is_regression) {
            Standing::Regression
        } else if !members.iter().all(is_marked_or_familiar) {
            Standing::New
        } else if has(Status::Open) {
            Standing::Familiar
        } else if members.iter().all(|member| member.finding().status == Status::Fixed) {
            Standing::Fixed
        } else {
            Standing::Known
        };
        Self { title: members[0].finding().what_is_wrong(), cause, standing, members }
    }

    /// What its findings have in common, unless the title says that too.
    pub fn in_common(&self) -> Option<&str> {
        Some(&*self.cause).filter(|cause| !self.title.contains(cause))
    }

    /// Keeps only some findings, and returns `None` if none is left. The title and the standing stay those of the whole
    /// group.
    pub fn filtered(mut self, keep: impl Fn(&Finding) -> bool) -> Option<Self> {
        self.members.retain(|member| keep(member.finding()));
        (!self.members.is_empty()).then_some(self)
    }

    /// The key that sorts groups, with the most urgent first.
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

    /// The corpus entry to show for the group. One whose bug has returned is preferred, and then one with a report.
    pub fn corpus_entry(&self) -> Option<&'static Finding> {
        let entries = self.members.iter().filter_map(|member| Some((member.corpus_entry?, member.has_returned)));
        entries.min_by_key(|(entry, has_returned)| (!has_returned, entry.url.is_none())).map(|(entry, _)| entry)
    }

    /// The address of the user's own bug report, or else that of the corpus entry.
    pub fn url(&self) -> Option<&str> {
        self.findings().chain(self.corpus_entry()).find_map(|finding| finding.url.as_deref())
    }

    /// The finding with the fullest result from `bisect`, if any has one.
    pub fn bisected(&self) -> Option<&'a Finding> {
        // A run names the pass too, but tries no release.
        let is_bisected = |it: &&Finding| !it.releases.is_empty() || (it.pass.is_some() && it.fault.is_none());
        let bisected = self.findings().filter(is_bisected);
        bisected.min_by_key(|finding| (finding.pass.is_none(), Reverse(finding.releases.0.len())))
    }

    /// The pass at fault, if one of its findings names it.
    pub fn pass(&self) -> Option<&'a String> {
        self.bisected().into_iter().chain(self.findings()).find_map(|finding| finding.pass.as_ref())
    }
}

/// Groups `entries` by cause, with the most urgent group first.
pub fn ranked(entries: &[MergedFinding]) -> Vec<Group<'_>> {
    let groups = causes(entries.iter().map(|entry| &entry.finding)).into_iter().map(|cause| {
        Group::new(cause.title, cause.members.par_iter().map(|&position| Member::of(&entries[position])).collect())
    });
    groups.sorted_by_cached_key(Group::rank).collect()
}

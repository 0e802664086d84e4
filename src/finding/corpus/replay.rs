//! Replays a corpus on a toolchain, and compares each result with the one on record.
//!
//! The record is the user's expectations file, if that has the entry. Otherwise a stock release has its own line in the
//! entry, or takes that of the nearest older release. Any other build has no record, so each of its failures is a
//! regression.

use std::{
    fmt,
    sync::Arc,
    time::{Duration, Instant},
};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::{CorpusEntry, Expectations, Observation, observe, tester_for};
use crate::{
    finding::{Finding, Seen},
    judge::{FailureKey, JudgeError, Strictness, is_same_failure},
    machine::Trap,
    toolchain::{Toolchain, stock_release},
};

/// How an entry's result compares with the one on record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReplayStatus {
    Passed,
    KnownFailure,
    NewlyFixed,
    NotApplicable,
    NotJudged,
    Regression,
}

impl ReplayStatus {
    pub const ALL: [Self; 6] =
        [Self::Passed, Self::KnownFailure, Self::NewlyFixed, Self::NotApplicable, Self::NotJudged, Self::Regression];
}

impl fmt::Display for ReplayStatus {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// Where an expectation comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpectationSource {
    File,
    Release(u32),
    OlderRelease(u32),
}

#[derive(Clone, Debug)]
pub struct ExpectedResult {
    pub seen: Seen,
    pub basis: ExpectationSource,
}

/// The result of replaying one entry.
pub struct Replayed<'a> {
    pub entry: &'a CorpusEntry,
    pub expected: Option<ExpectedResult>,
    pub observation: Observation,
    pub elapsed: Duration,
}

impl ExpectedResult {
    fn of(entry: &CorpusEntry, release: Option<u32>, file: Option<&Expectations>) -> Option<Self> {
        if let Some(seen) = file.and_then(|file| file.entries.get(&entry.name)) {
            return Some(Self { seen: entry.finding.read_expected(seen), basis: ExpectationSource::File });
        }
        let release = release?;
        let known = entry.finding.known_releases();
        let (major, seen) = known.nearest(release)?;
        let basis =
            if major == release { ExpectationSource::Release(major) } else { ExpectationSource::OlderRelease(major) };
        Some(Self { seen: seen.clone(), basis })
    }

    /// Whether the record is for this very compiler, and says that it can compile the entry.
    fn promises_a_verdict(&self) -> bool {
        self.seen != Seen::NotApplicable && !matches!(self.basis, ExpectationSource::OlderRelease(_))
    }

    /// Whether `failure` is the one on record. Another message or another wrong value may be another bug, even on a
    /// newer release than that of the record.
    fn allows(&self, failure: &Seen, finding: &Finding) -> bool {
        let mut recorded = FailureKey::from(&self.seen);
        let failure = FailureKey::from(failure);
        // An entry without lines for releases is held to the detail that it was found with. A value that garbage decides
        // has no detail, and cannot be held to one.
        let is_as_found = self.basis != ExpectationSource::File && finding.releases.is_empty();
        let found_with = finding.detail_as_found().filter(|_| is_as_found && failure.detail.is_some());
        recorded.detail = recorded.detail.or(found_with.as_deref());
        is_same_failure(recorded, failure, Strictness::Recorded)
    }
}

impl fmt::Display for ExpectedResult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.basis {
            ExpectationSource::File => write!(out, "the expectations file has `{}`", self.seen),
            ExpectationSource::Release(major) | ExpectationSource::OlderRelease(major) => {
                write!(out, "LLVM {major} has `{}`", self.seen)
            }
        }
    }
}

impl Replayed<'_> {
    pub fn status(&self) -> ReplayStatus {
        let expects = |test: &dyn Fn(&ExpectedResult) -> bool| self.expected.as_ref().is_some_and(test);
        match &self.observation {
            Observation::Passes if expects(&|record| record.seen.is_failure()) => ReplayStatus::NewlyFixed,
            Observation::Passes => ReplayStatus::Passed,
            Observation::Fails(_, seen) if expects(&|record| record.allows(seen, &self.entry.finding)) => {
                ReplayStatus::KnownFailure
            }
            Observation::Fails(..) => ReplayStatus::Regression,
            Observation::Refused(_) if expects(&ExpectedResult::promises_a_verdict) => ReplayStatus::Regression,
            Observation::Absent(_)
                if expects(&|record| record.basis == ExpectationSource::File && record.promises_a_verdict()) =>
            {
                ReplayStatus::NotJudged
            }
            Observation::Refused(_) | Observation::Absent(_) => ReplayStatus::NotApplicable,
            Observation::NotJudged(_) => ReplayStatus::NotJudged,
        }
    }

    /// Says what was seen. For a regression or a fix, it also says what was expected.
    pub fn message(&self) -> String {
        let seen = match &self.observation {
            Observation::Passes => "passes".to_owned(),
            Observation::Fails(symptom, seen) => match symptom.trap {
                // This trap's message starts with its kind.
                Some(Trap::Invalid(_)) => symptom.message.to_string(),
                Some(_) => format!("{}: {}", symptom.kind, symptom.message),
                None => seen.to_string(),
            },
            Observation::Refused(reason) => format!("the compiler refuses it: {reason}"),
            other => other.message().to_owned(),
        };
        match (self.status(), &self.expected) {
            (ReplayStatus::Regression | ReplayStatus::NewlyFixed, Some(expected)) => format!("{seen}; {expected}"),
            (ReplayStatus::Regression, None) => format!("{seen}; no failure is on record for this compiler"),
            _ => seen,
        }
    }
}

/// Replays `entries`, and returns the results in the same order. Entries with the same flags share one probe of the
/// compiler.
pub fn replay<'a>(
    entries: &'a [CorpusEntry],
    toolchain: &Arc<Toolchain>,
    file: Option<&Expectations>,
) -> Result<Vec<Replayed<'a>>, JudgeError> {
    let set_up = |Finding { target, compiler, language, .. }: &'a Finding| (target, &compiler.flags, *language);
    let groups = entries.iter().enumerate().into_group_map_by(|(_, entry)| set_up(&entry.finding));
    let groups = groups.into_values().sorted_by_key(|group| group[0].0).collect_vec();
    let replayed = groups.into_par_iter().with_max_len(1).map(|group| {
        let tester = tester_for(&group[0].1.finding, toolchain)?;
        let version = tester.as_ref().map_or(toolchain.version(), |tester| &tester.build.version);
        let replay_entry = |(position, entry): (usize, &'a CorpusEntry)| {
            let started = Instant::now();
            let observation = match &tester {
                Ok(tester) => observe(&entry.finding, tester)?,
                Err(unable) => unable.clone(),
            };
            let expected = ExpectedResult::of(entry, stock_release(version), file);
            Ok((position, Replayed { entry, expected, observation, elapsed: started.elapsed() }))
        };
        group.into_par_iter().with_max_len(1).map(replay_entry).collect()
    });
    let replayed: Vec<Vec<_>> = replayed.collect::<Result<_, JudgeError>>()?;
    Ok(replayed.into_iter().flatten().sorted_by_key(|(position, _)| *position).map(|(_, replayed)| replayed).collect())
}

impl Expectations {
    /// Makes `results` the expected ones. An entry that was not judged keeps its line.
    pub fn update(&mut self, toolchain: &Toolchain, results: &[Replayed]) {
        self.toolchain = toolchain.version().to_owned();
        for Replayed { entry, observation, .. } in results {
            let seen = matches!(observation, Observation::Absent(_)).then_some(Seen::NotApplicable);
            self.entries.extend(seen.or(observation.seen()).map(|seen| (entry.name.clone(), seen)));
        }
    }
}

//! Finds out which of a folder's findings a toolchain has. A finding is replayed unless the folder remembers how this
//! build did on it.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::memory::{BuildHistory, FolderMemory};
use crate::{
    campaign::known::KnownBug,
    finding::{
        Finding,
        corpus::{Observation, observe_on},
    },
    judge::{JudgeError, Strictness, Symptom, is_same_failure},
    toolchain::Toolchain,
};

/// What a toolchain makes of a stored finding.
pub enum StoredStatus {
    /// The finding fails as it was recorded. The list has each shape in which its bug is known.
    Fails(Vec<KnownBug>),
    FailsOtherwise(Box<Symptom>),
    Passes,
    /// The finding cannot be compiled or run, or a pass would prove nothing.
    Unknown,
}

/// Replays stored findings on one toolchain, and keeps the results.
pub struct Replayer {
    pub toolchain: Arc<Toolchain>,
    /// What the folder remembers of this build, with what has been replayed since.
    pub history: BuildHistory,
    /// Whether the build is identified surely enough for remembered results to be trusted.
    is_certain: bool,
    jobs: usize,
}

/// A hash of the finding's source. It tells the finding from an earlier one that had the same id.
fn digest(finding: &Finding) -> u64 {
    xxh3_64(finding.source.as_bytes())
}

impl Replayer {
    pub fn new(toolchain: &Arc<Toolchain>, memory: &FolderMemory, jobs: usize) -> Result<Self, JudgeError> {
        let build = toolchain.identify()?;
        let history = BuildHistory { version: toolchain.version().to_owned(), ..memory.history_of(build.digest) };
        Ok(Self { toolchain: toolchain.clone(), history, is_certain: build.is_certain, jobs })
    }

    /// The status of each finding on this toolchain. The results are added to the build's history.
    pub fn stored_statuses(&mut self, stored: &[&Finding]) -> Result<Vec<StoredStatus>, JudgeError> {
        let shares = stored.par_chunks(stored.len().div_ceil(self.jobs).max(1));
        let stored_statuses = shares.map(|share| share.iter().map(|finding| self.stored_status(finding)).collect());
        let stored_statuses = stored_statuses.collect::<Result<Vec<Vec<_>>, _>>()?.into_iter().flatten().collect_vec();
        for (finding, stored_status) in stored.iter().zip(&stored_statuses) {
            let BuildHistory { fails, passed, .. } = &mut self.history;
            fails.retain(|known| *known.id != finding.id);
            passed.remove(&finding.id);
            match stored_status {
                StoredStatus::Fails(shapes) => fails.extend(shapes.iter().cloned()),
                StoredStatus::Passes => _ = passed.insert(finding.id.clone(), digest(finding)),
                StoredStatus::FailsOtherwise(_) | StoredStatus::Unknown => {}
            }
        }
        Ok(stored_statuses)
    }

    pub fn needs_replay(&self, finding: &Finding) -> bool {
        !(self.is_certain && (self.has_passed(finding) || !self.shapes(finding).is_empty()))
    }

    fn has_passed(&self, finding: &Finding) -> bool {
        self.history.passed.get(&finding.id) == Some(&digest(finding))
    }

    /// The shapes in which this build is remembered to have the finding's bug. The list is empty unless one of them is
    /// the finding's own, because its id may have belonged to another finding before.
    fn shapes(&self, finding: &Finding) -> Vec<KnownBug> {
        let shapes = self.history.fails.iter().filter(|known| *known.id == finding.id).cloned().collect_vec();
        let is_own = |known: &KnownBug| *known.identity == finding.identity && known.reduced == finding.reduced;
        if shapes.iter().any(is_own) { shapes } else { Vec::new() }
    }

    fn stored_status(&self, finding: &Finding) -> Result<StoredStatus, JudgeError> {
        let shapes = self.shapes(finding);
        if !self.needs_replay(finding) {
            return Ok(if self.has_passed(finding) { StoredStatus::Passes } else { StoredStatus::Fails(shapes) });
        }
        let symptom = match observe_on(finding, &self.toolchain)? {
            Observation::Fails(symptom, _) if is_same_failure(finding, &*symptom, Strictness::SameBuild) => *symptom,
            Observation::Fails(symptom, _) => return Ok(StoredStatus::FailsOtherwise(symptom)),
            Observation::Passes if !finding.does_not_recur => return Ok(StoredStatus::Passes),
            // This finding is known not to recur, so the compiler that showed it once is taken to have the bug still.
            Observation::Passes if finding.is_from(&self.toolchain) => {
                Symptom::new(finding.kind, finding.message.clone(), finding.identity.signature.clone())
            }
            _ => return Ok(StoredStatus::Unknown),
        };
        Ok(StoredStatus::Fails(if shapes.is_empty() { vec![KnownBug::of(finding, &symptom)] } else { shapes }))
    }
}

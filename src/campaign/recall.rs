//! Finds out which of a folder's findings a toolchain has. It replays those that this build has not been tried on.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use itertools::Itertools;
use rayon::prelude::*;

use super::{known::Known, memory::Experience};
use crate::{
    corpus::bench_for,
    finding::{Finding, Status},
    oracle::{BenchError, Verdict},
    toolchain::Toolchain,
};

/// What a toolchain makes of a stored finding.
pub enum Standing {
    /// With each shape in which it is known.
    Fails(Vec<Known>),
    Passes,
    /// It is for another target, cannot be compiled or run, or fails in another way.
    Unknown,
}

pub struct Recall {
    pub toolchain: Arc<Toolchain>,
    /// Those of the run.
    pub targets: BTreeSet<&'static str>,
    pub experience: Experience,
    /// Whether this build will do what it did before.
    pub is_certain: bool,
    pub jobs: usize,
}

impl Recall {
    pub fn standings(&self, stored: &[(Finding, PathBuf)]) -> Result<Vec<Standing>, BenchError> {
        let shares = stored.par_chunks(stored.len().div_ceil(self.jobs).max(1));
        let standings = shares.map(|share| share.iter().map(|(finding, _)| self.standing(finding)).collect());
        Ok(standings.collect::<Result<Vec<Vec<_>>, _>>()?.into_iter().flatten().collect())
    }

    pub fn needs_replay(&self, finding: &Finding) -> bool {
        let is_as_before = match finding.status {
            Status::Fixed => self.experience.passes.contains(&finding.id),
            _ => !self.shapes(finding).is_empty(),
        };
        self.targets.contains(finding.target.as_str()) && !(self.is_certain && is_as_before)
    }

    /// None unless one of them is the finding's own: its id may have been another's before.
    fn shapes(&self, finding: &Finding) -> Vec<Known> {
        let shapes = self.experience.fails.iter().filter(|known| *known.id == finding.id).cloned().collect_vec();
        let is_own = |known: &Known| *known.identity == finding.identity && known.reduced == finding.reduced;
        if shapes.iter().any(is_own) { shapes } else { Vec::new() }
    }

    fn standing(&self, finding: &Finding) -> Result<Standing, BenchError> {
        if !self.targets.contains(finding.target.as_str()) {
            return Ok(Standing::Unknown);
        }
        let shapes = self.shapes(finding);
        if !self.needs_replay(finding) {
            return Ok(if finding.status == Status::Fixed { Standing::Passes } else { Standing::Fails(shapes) });
        }
        // A compiler that does not know the CPU or a flag would pass for one that is cured.
        let Ok(bench) = bench_for(finding, &self.toolchain)? else { return Ok(Standing::Unknown) };
        Ok(match finding.replay(&bench)? {
            Verdict::Pass => Standing::Passes,
            Verdict::Fail(symptom) if symptom.signature == finding.identity.signature => {
                Standing::Fails(if shapes.is_empty() { vec![Known::of(finding, &symptom)] } else { shapes })
            }
            _ => Standing::Unknown,
        })
    }
}

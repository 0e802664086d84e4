//! Replays stored findings on other compilers: the run's baseline, and the compiler in which each finding was found.
//!
//! A bug that such a build has cannot explain a failure that the build passes. So a new bug is not taken for a stored
//! finding, however alike their cases are.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;

use super::{
    memory::FolderMemory,
    replay::{Replayer, StoredStatus},
};
use crate::{
    campaign::CampaignError,
    finding::{Finding, corpus::recorded_toolchain},
    judge::BuildReply,
    judge::OtherBuild,
    toolchain::{Toolchain, stock_release},
};

pub struct OtherBuilds {
    under_test: Arc<Toolchain>,
    baseline: Option<Arc<OtherBuild>>,
    /// The compilers in which findings were found, by the program and version line that a finding records.
    finders: HashMap<(PathBuf, String), Option<Arc<OtherBuild>>>,
    jobs: usize,
}

impl OtherBuilds {
    pub fn new(under_test: &Arc<Toolchain>, baseline: Option<Arc<OtherBuild>>, jobs: usize) -> Self {
        Self { under_test: under_test.clone(), baseline, finders: HashMap::new(), jobs }
    }

    pub fn has_baseline(&self) -> bool {
        self.baseline.is_some()
    }

    /// For each of `findings`, the other builds that have it.
    pub fn having(
        &mut self,
        findings: &[&Finding],
        memory: &FolderMemory,
    ) -> Result<Vec<Vec<Arc<OtherBuild>>>, CampaignError> {
        let mut having = vec![Vec::new(); findings.len()];
        let finders = findings.iter().map(|finding| self.finder(finding)).collect_vec();
        for build in self.baseline.iter().chain(finders.iter().flatten()).unique_by(|build| Arc::as_ptr(build)) {
            let is_asked = |position: &usize| {
                build.is_baseline() || finders[*position].as_ref().is_some_and(|finder| Arc::ptr_eq(finder, build))
            };
            let positions = (0..findings.len()).filter(is_asked).collect_vec();
            let asked = positions.iter().map(|&position| findings[position]).collect_vec();
            for (position, stored_status) in positions.into_iter().zip(self.stored_statuses(build, &asked, memory)?) {
                if matches!(stored_status, StoredStatus::Fails(_)) {
                    having[position].push(build.clone());
                }
            }
        }
        Ok(having)
    }

    /// The status of each finding on `build`. The list is empty if `build` cannot be asked.
    fn stored_statuses(
        &self,
        build: &OtherBuild,
        findings: &[&Finding],
        memory: &FolderMemory,
    ) -> Result<Vec<StoredStatus>, CampaignError> {
        let Some(toolchain) = build.toolchain().filter(|_| !findings.is_empty()) else { return Ok(Vec::new()) };
        let replayed = Replayer::new(toolchain, memory, self.jobs)
            .and_then(|mut replayer| Ok((replayer.stored_statuses(findings)?, replayer.history)));
        let BuildReply::Answered((stored_statuses, history)) = build.excuse(replayed)? else { return Ok(Vec::new()) };
        memory.save(history)?;
        Ok(stored_statuses)
    }

    /// The compiler in which `finding` was found, if it is installed and is neither the one under test nor the
    /// baseline. If its program has been replaced or removed, an installed release with the same version line is used.
    fn finder(&mut self, finding: &Finding) -> Option<Arc<OtherBuild>> {
        let key = (finding.compiler.program().to_owned(), finding.compiler.version.clone());
        if !self.finders.contains_key(&key) {
            let release = || {
                let major = stock_release(&finding.compiler.version)?;
                let program = format!("{}-{major}", finding.compiler.flags.driver);
                Toolchain::recorded(Path::new(&program), Some(major)).filter(|release| finding.is_from(release))
            };
            let is_other = |toolchain: &Toolchain| !finding.has_same_program(toolchain, &self.under_test);
            let found = recorded_toolchain(finding).filter(is_other).or_else(|| release().filter(is_other));
            let build = found.and_then(|toolchain| self.build_of(toolchain, finding));
            self.finders.insert(key.clone(), build);
        }
        self.finders[&key].clone()
    }

    /// The one shared [`OtherBuild`] for `toolchain`. Returns `None` for the baseline, which is asked about every
    /// finding anyway.
    fn build_of(&self, mut toolchain: Toolchain, finding: &Finding) -> Option<Arc<OtherBuild>> {
        let is_same = |build: &&Arc<OtherBuild>| {
            build.toolchain().is_some_and(|other| finding.has_same_program(&toolchain, other))
        };
        if self.baseline.iter().any(|baseline| is_same(&baseline)) {
            return None;
        }
        self.finders.values().flatten().find(is_same).cloned().or_else(|| {
            toolchain.cancel = self.under_test.cancel.clone();
            Some(Arc::new(OtherBuild::new(&Arc::new(toolchain))))
        })
    }
}

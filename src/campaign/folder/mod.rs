//! A run's view of its findings folder: which findings it has met, which it may meet, and what is still to be saved.
//!
//! A run meets a finding when it stores it, or when a case hits it. Before the first batch, [`RunFindings::review`]
//! takes these steps:
//!
//! 1. `memory` reads what earlier runs have learnt about this build of the compiler.
//! 2. `replay` finds out which of the stored findings the build has. Their records are updated, and their bugs become
//!    the run's first known bugs.
//! 3. `other_builds` finds out which other compilers have those findings too.
//! 4. `retrial` picks cases that the previous build passed, if that build can no longer be asked.
//!
//! Several processes may share a folder. [`RunFindings::adopt`] picks up what the others have stored, but two of them
//! may still reduce the same bug at once.

pub mod memory;
mod other_builds;
mod replay;
pub mod retrial;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;

use self::{
    memory::{BuildHistory, FolderMemory},
    other_builds::OtherBuilds,
    replay::{Replayer, StoredStatus},
    retrial::{EarlierBuild, PassedCases},
};
use super::{
    CampaignError, Observer, Plan,
    investigate::stored::failing_otherwise,
    known::{KnownBug, signs::Signs},
};
use crate::{
    finding::{Finding, OTHER_CASES, Status, Store},
    judge::OtherBuild,
    support::text::counted,
};

/// A finding that this run has made or has met again.
#[derive(Clone)]
pub struct MetFinding {
    /// The finding, in which `hits` counts only the hits of this run.
    pub finding: Finding,
    pub folder: PathBuf,
    /// Whether this run added the finding to the folder.
    pub is_new: bool,
    /// Whether the run has a baseline that does not fail in this way, and that is not known to be unable to judge the
    /// case.
    is_absent_from_baseline: bool,
    /// The hits that are in the stored record already.
    saved_hits: u64,
}

impl MetFinding {
    /// Whether the toolchain under test has brought this bug since the run's baseline, and no user has marked it.
    pub(crate) fn is_regression_from_baseline(&self) -> bool {
        self.is_absent_from_baseline && self.finding.status.is_open()
    }

    /// The path of the finding's reproducer.
    pub fn source(&self) -> PathBuf {
        self.folder.join(self.finding.source_name())
    }
}

/// The findings of a folder, sorted by what this run knows of them.
pub struct RunFindings {
    /// The findings that this run has met, in that order.
    pub met: Vec<MetFinding>,
    /// The findings that this run has marked as fixed.
    pub cured: Vec<PathBuf>,
    /// The other stored findings that this toolchain passes. They have a mark, or belong to another line of builds.
    pub passing: Vec<PathBuf>,
    /// Stored findings that this toolchain has, and that this run has not met yet.
    unmet: BTreeMap<String, UnmetFinding>,
    /// Every folder that has been looked at, whatever came of it.
    seen: HashSet<PathBuf>,
    /// The names of the run's targets.
    targets: BTreeSet<&'static str>,
    replayer: Replayer,
    other_builds: OtherBuilds,
    /// The build that was fuzzed here before this one, and its history.
    earlier: Option<(Arc<OtherBuild>, BuildHistory)>,
    /// Whether this build shares a finding with the earlier one, while no compiler at hand has it too. Only a retrial
    /// can then tell that finding's hits from new bugs.
    needs_retrial: bool,
    memory: FolderMemory,
}

/// A stored finding that the run may yet meet. Its status is the one that it has on this toolchain.
struct UnmetFinding {
    finding: Finding,
    folder: PathBuf,
    is_in_baseline: bool,
}

/// A stored finding that the toolchain has.
struct PresentFinding {
    finding: Finding,
    folder: PathBuf,
    /// Each shape in which its bug is known.
    shapes: Vec<KnownBug>,
    /// Whether it was fixed, and this run is the first to see it fail again.
    has_just_returned: bool,
}

impl RunFindings {
    pub fn new(plan: &Plan, store: Store, jobs: usize) -> Result<Self, CampaignError> {
        let memory = FolderMemory(store);
        let replayer = Replayer::new(&plan.toolchain, &memory, jobs)?;
        let earlier = memory.fuzzed_before(replayer.history.build);
        Ok(Self {
            met: Vec::new(),
            cured: Vec::new(),
            passing: Vec::new(),
            unmet: BTreeMap::new(),
            seen: HashSet::new(),
            targets: plan.runnable_profiles.iter().map(|runnable| runnable.profile.target.name()).collect(),
            replayer,
            earlier: earlier.map(|history| (Arc::new(OtherBuild::gone(&history.version)), history)),
            needs_retrial: false,
            other_builds: OtherBuilds::new(&plan.toolchain, plan.baseline.clone(), jobs),
            memory,
        })
    }

    /// The findings for the run's targets that have not been looked at yet.
    fn unseen(&mut self, observer: &dyn Observer) -> Result<Vec<(Finding, PathBuf)>, CampaignError> {
        let mut unseen = Vec::new();
        for folder in self.memory.0.entries()? {
            if !self.seen.insert(folder.clone()) {
                continue;
            }
            match Finding::read(&folder) {
                Ok(finding) if self.targets.contains(finding.target.as_str()) => unseen.push((finding, folder)),
                Ok(_) => {}
                Err(error) => observer.note(&format!("skipping a stored finding: {error}")),
            }
        }
        Ok(unseen)
    }

    /// Records which stored findings the toolchain no longer has or has again, and returns the bugs that it has.
    pub fn review(&mut self, observer: &dyn Observer) -> Result<Vec<KnownBug>, CampaignError> {
        let stored = self.unseen(observer)?;
        let replayed = stored.iter().filter(|(finding, _)| self.replayer.needs_replay(finding)).count();
        if replayed > 0 {
            observer.note(&format!("replaying {} on this build of the compiler", counted(replayed, "stored finding")));
        }
        let stored_statuses =
            self.replayer.stored_statuses(&stored.iter().map(|(finding, _)| finding).collect_vec())?;
        let toolchain = self.replayer.toolchain.clone();
        let mut present = Vec::new();
        let mut changed = Vec::new();
        for (stored_status, (mut finding, folder)) in stored_statuses.into_iter().zip(stored) {
            let was_fixed = finding.status == Status::Fixed;
            let before = finding.history();
            let status = match stored_status {
                StoredStatus::Passes => finding.note_pass(&toolchain),
                StoredStatus::Fails(_) => finding.note_failure(&toolchain),
                _ => finding.status,
            };
            let is_news = finding.history() != before;
            if is_news {
                Finding::update(&folder, |stored| match stored_status {
                    StoredStatus::Passes => _ = stored.note_pass(&toolchain),
                    _ => _ = stored.note_failure(&toolchain),
                })?;
            }
            match stored_status {
                StoredStatus::Passes if status != Status::Fixed => self.passing.push(folder),
                StoredStatus::Passes if !was_fixed => self.cured.push(folder),
                StoredStatus::Passes => {}
                StoredStatus::Fails(shapes) => {
                    let has_just_returned = is_news && status == Status::Regression;
                    present.push(PresentFinding {
                        finding: Finding { status, ..finding },
                        folder,
                        shapes,
                        has_just_returned,
                    });
                }
                StoredStatus::FailsOtherwise(symptom) => {
                    changed.push(failing_otherwise(&finding, &symptom, &toolchain)?)
                }
                StoredStatus::Unknown => {}
            }
        }
        let mut known = self.take_up(present, observer)?;
        // A source that fails in another way than its record says is stored as a new finding. `adopt` then picks it up.
        let mut added = Vec::new();
        for finding in changed.into_iter().flatten() {
            if !self.is_in_baseline(&finding)? && self.memory.0.add(&finding)? {
                added.push(finding.id);
            }
        }
        known.extend(self.adopt(observer)?);
        for unmet in added.iter().filter_map(|id| self.unmet.remove(id)).collect_vec() {
            self.meet(unmet, true, observer);
        }
        Ok(known)
    }

    fn is_in_baseline(&mut self, finding: &Finding) -> Result<bool, CampaignError> {
        Ok(self.other_builds.having(&[finding], &self.memory)?.iter().flatten().any(|build| build.is_baseline()))
    }

    /// Returns the bugs of the findings that were stored since the last look, as far as the toolchain has them.
    pub fn adopt(&mut self, observer: &dyn Observer) -> Result<Vec<KnownBug>, CampaignError> {
        let stored = self.unseen(observer)?;
        let stored_statuses =
            self.replayer.stored_statuses(&stored.iter().map(|(finding, _)| finding).collect_vec())?;
        let present = stored_statuses.into_iter().zip(stored).filter_map(|(stored_status, (finding, folder))| {
            let StoredStatus::Fails(shapes) = stored_status else { return None };
            Some(PresentFinding { finding, folder, shapes, has_just_returned: false })
        });
        self.take_up(present.collect(), observer)
    }

    /// Makes these findings ones that the run may meet, and returns their bugs.
    fn take_up(
        &mut self,
        present: Vec<PresentFinding>,
        observer: &dyn Observer,
    ) -> Result<Vec<KnownBug>, CampaignError> {
        let findings = present.iter().map(|present| &present.finding).collect_vec();
        let having = self.other_builds.having(&findings, &self.memory)?;
        let mut known = Vec::new();
        for (PresentFinding { finding, folder, shapes, has_just_returned }, mut also_in) in
            present.into_iter().zip(having)
        {
            let is_in_baseline = also_in.iter().any(|build| build.is_baseline());
            if let Some((build, history)) = &self.earlier
                && history.fails.iter().any(|known| *known.id == finding.id)
            {
                self.needs_retrial |= also_in.is_empty();
                also_in.push(build.clone());
            }
            let signs = Arc::new(Signs::of(&finding).with_builds(also_in));
            known.extend(shapes.into_iter().map(|shape| KnownBug { signs: signs.clone(), ..shape }));
            let unmet = UnmetFinding { finding, folder, is_in_baseline };
            if has_just_returned && !is_in_baseline {
                self.meet(unmet, false, observer);
            } else {
                self.unmet.insert(unmet.finding.id.clone(), unmet);
            }
        }
        Ok(known)
    }

    /// The previous build with the cases that it passed, if a retrial is needed.
    pub fn earlier_build(&self) -> Option<EarlierBuild> {
        let (build, history) = self.earlier.as_ref().filter(|_| self.needs_retrial)?;
        let is_untried =
            |sample: &&PassedCases| !self.replayer.history.samples.iter().any(|own| own.is_of_same_batch(sample));
        Some(EarlierBuild {
            build: build.clone(),
            samples: history.samples.iter().filter(is_untried).cloned().collect(),
        })
    }

    /// Adds a batch's passing cases to this build's history.
    pub fn remember(&mut self, sample: Option<PassedCases>) {
        self.replayer.history.samples.extend(sample);
    }

    fn meet(&mut self, unmet: UnmetFinding, is_new: bool, observer: &dyn Observer) {
        let UnmetFinding { finding, folder, is_in_baseline } = unmet;
        let met = MetFinding {
            is_absent_from_baseline: self.other_builds.has_baseline()
                && !is_in_baseline
                && finding.baseline_unable.is_none(),
            finding: Finding { hits: 0, ..finding },
            folder,
            is_new,
            saved_hits: u64::from(is_new),
        };
        observer.met(&met);
        self.met.push(met);
    }

    /// How many of the findings that were met need attention.
    pub fn open_findings(&self) -> usize {
        self.met.iter().filter(|met| met.finding.status.needs_attention()).count()
    }

    /// Announces the stored finding with this id, unless the run has met it already.
    pub fn meet_again(&mut self, id: &str, observer: &dyn Observer) {
        if let Some(unmet) = self.unmet.remove(id) {
            self.meet(unmet, false, observer);
        }
    }

    /// Adds to `met` the open findings that the toolchain has but that no case has hit. They may be rare, or steered
    /// around.
    pub fn meet_open_findings(&mut self) {
        let open = self.unmet.values().filter(|unmet| unmet.finding.status.needs_attention() && !unmet.is_in_baseline);
        for id in open.map(|unmet| unmet.finding.id.clone()).collect_vec() {
            self.meet_again(&id, &());
        }
    }

    /// Stores and announces `finding`. Returns false if its id is taken.
    pub fn add(&mut self, finding: &Finding, observer: &dyn Observer) -> Result<bool, CampaignError> {
        let store = &self.memory.0;
        let folder = store.folder_of(finding);
        let is_added = store
            .add(finding)
            .map_err(|cause| CampaignError::Unstored { finding: Box::new(finding.clone()), cause })?;
        if is_added {
            self.seen.insert(folder.clone());
            self.replayer.history.passed.remove(&finding.id);
            self.meet(UnmetFinding { finding: finding.clone(), folder, is_in_baseline: false }, true, observer);
        }
        Ok(is_added)
    }

    /// The stored findings that the toolchain has, with their folders.
    pub fn stored(&self) -> impl Iterator<Item = (&Finding, &Path)> {
        let met = self.met.iter().map(|met| (&met.finding, &*met.folder));
        met.chain(self.unmet.values().map(|unmet| (&unmet.finding, &*unmet.folder)))
    }

    /// Keeps `case` inside the folder of the finding `id`, unless a user has moved that away or it has that shape itself.
    pub fn add_other_case(&self, id: &str, case: &Finding) -> Result<(), CampaignError> {
        if let Some((stored, folder)) = self.stored().find(|(stored, _)| stored.id == id)
            && stored.identity != case.identity
            && Finding::is_in(folder)
        {
            Store::open(&folder.join(OTHER_CASES))?.add(case)?;
        }
        Ok(())
    }

    /// Saves the known bugs in the folder's memory, and adds the run's hits to the stored records. It is no error if a
    /// user has moved a finding away meanwhile.
    pub fn save(&mut self, known: &[KnownBug]) -> Result<(), CampaignError> {
        for met in self.met.iter_mut().filter(|met| met.finding.hits > met.saved_hits) {
            match Finding::update(&met.folder, |stored| stored.hits += met.finding.hits - met.saved_hits) {
                Err(error) if Finding::read(&met.folder).is_ok() => return Err(error.into()),
                _ => met.saved_hits = met.finding.hits,
            }
        }
        Ok(self.memory.save(BuildHistory { fails: known.to_vec(), ..self.replayer.history.clone() })?)
    }
}

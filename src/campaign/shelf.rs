//! A run's view of its findings folder: which findings it has met, which it may meet, and what is still to be saved.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::PathBuf,
};

use itertools::Itertools;

use super::{
    CampaignError, Observer, Plan,
    known::Known,
    memory::{Experience, Memory},
    recall::{Recall, Standing},
};
use crate::{
    finding::{Finding, Status, Store},
    oracle::BenchError,
    text::counted,
};

/// A finding that this run has made or has met again.
#[derive(Clone)]
pub struct Met {
    /// Its `hits` are those of this run.
    pub finding: Finding,
    pub folder: PathBuf,
    /// It was not in the folder before.
    pub is_new: bool,
    /// The hits that are in the stored record already.
    saved_hits: u64,
}

impl Met {
    pub fn source(&self) -> PathBuf {
        self.folder.join(self.finding.source_name())
    }
}

pub struct Shelf {
    /// In the order in which they were met.
    pub met: Vec<Met>,
    /// The findings that this run has marked as fixed.
    pub cured: Vec<PathBuf>,
    /// Stored findings that this toolchain has, and that this run has not met yet.
    dormant: HashMap<String, (Finding, PathBuf)>,
    /// Every folder that has been looked at, whatever came of it.
    seen: HashSet<PathBuf>,
    passes: BTreeSet<String>,
    recall: Recall,
    memory: Memory,
}

impl Shelf {
    pub fn new(plan: &Plan, store: Store, jobs: usize) -> Result<Self, CampaignError> {
        let targets = plan.setups.iter().map(|setup| setup.profile.target.name()).collect();
        let (build, memory) = (plan.toolchain.identify().map_err(BenchError::from)?, Memory(store));
        let experience = Experience { build: build.digest, ..memory.recall(build.digest) };
        Ok(Self {
            met: Vec::new(),
            cured: Vec::new(),
            dormant: HashMap::new(),
            seen: HashSet::new(),
            passes: BTreeSet::new(),
            recall: Recall {
                toolchain: plan.toolchain.clone(),
                targets,
                experience,
                is_certain: build.is_certain,
                jobs,
            },
            memory,
        })
    }

    /// The findings that have not been looked at yet.
    fn unseen(&mut self, observer: &dyn Observer) -> Result<Vec<(Finding, PathBuf)>, CampaignError> {
        let folders = self.memory.0.entries()?.into_iter().filter(|folder| self.seen.insert(folder.clone()));
        let note = |error| observer.note(&format!("skipping a stored finding: {error}"));
        Ok(folders.filter_map(|folder| Some((Finding::read(&folder).map_err(note).ok()?, folder))).collect())
    }

    /// Marks the stored findings that the toolchain no longer has or has again, and returns the bugs that it has.
    pub fn review(&mut self, observer: &dyn Observer) -> Result<Vec<Known>, CampaignError> {
        let (stored, mut known) = (self.unseen(observer)?, Vec::new());
        let replayed = stored.iter().filter(|(finding, _)| self.recall.needs_replay(finding)).count();
        if replayed > 0 {
            observer.note(&format!("replaying {} on this build of the compiler", counted(replayed, "stored finding")));
        }
        for (standing, (mut finding, folder)) in self.recall.standings(&stored)?.into_iter().zip(stored) {
            let was_fixed = finding.status == Status::Fixed;
            match standing {
                Standing::Passes => {
                    self.passes.insert(finding.id);
                    if !was_fixed {
                        Finding::update(&folder, |stored| stored.status = Status::Fixed)?;
                        self.cured.push(folder);
                    }
                }
                Standing::Fails(shapes) if was_fixed => {
                    known.extend(shapes);
                    finding.status = Status::Regression;
                    Finding::update(&folder, |stored| stored.status = finding.status)?;
                    self.meet(finding, folder, false, observer);
                }
                Standing::Fails(shapes) => {
                    known.extend(shapes);
                    self.dormant.insert(finding.id.clone(), (finding, folder));
                }
                Standing::Unknown => {}
            }
        }
        Ok(known)
    }

    /// The bugs that other processes have stored since the last look, as far as the toolchain has them.
    pub fn adopt(&mut self, observer: &dyn Observer) -> Result<Vec<Known>, CampaignError> {
        let (stored, mut known) = (self.unseen(observer)?, Vec::new());
        for (standing, (finding, folder)) in self.recall.standings(&stored)?.into_iter().zip(stored) {
            if let Standing::Fails(shapes) = standing {
                known.extend(shapes);
                self.dormant.insert(finding.id.clone(), (finding, folder));
            }
        }
        Ok(known)
    }

    fn meet(&mut self, finding: Finding, folder: PathBuf, is_new: bool, observer: &dyn Observer) {
        let met = Met { folder, saved_hits: u64::from(is_new), is_new, finding: Finding { hits: 0, ..finding } };
        observer.met(&met);
        self.met.push(met);
    }

    /// The findings met that nobody has marked as known.
    pub fn open_findings(&self) -> usize {
        self.met.iter().filter(|met| met.finding.status.needs_attention()).count()
    }

    /// Announces a stored finding, if this is the first time.
    pub fn meet_again(&mut self, id: &str, observer: &dyn Observer) {
        if let Some((finding, folder)) = self.dormant.remove(id) {
            self.meet(finding, folder, false, observer);
        }
    }

    /// Stores and announces `finding`, unless its id is that of a bug that the toolchain is known to have. Returns the
    /// bugs that another process has stored in the meantime.
    pub fn add(&mut self, finding: &mut Finding, observer: &dyn Observer) -> Result<Vec<Known>, CampaignError> {
        let mut adopted = Vec::new();
        while !self.dormant.contains_key(&finding.id) && self.met.iter().all(|met| met.finding.id != finding.id) {
            let (store, folder) = (&self.memory.0, self.memory.0.folder_of(finding));
            let is_added = store
                .add(finding)
                .map_err(|cause| CampaignError::Unstored { finding: Box::new(finding.clone()), cause })?;
            if is_added {
                self.seen.insert(folder.clone());
                self.passes.remove(&finding.id);
                self.meet(finding.clone(), folder, true, observer);
            } else if self.seen.contains(&folder) {
                // The id belongs to a case that only another compiler gets wrong.
                finding.id = finding.id_for(&finding.id);
            } else {
                adopted.extend(self.adopt(observer)?);
                self.seen.insert(folder);
            }
        }
        Ok(adopted)
    }

    /// Saves what the run knows, and adds its hits to the stored records. A user may have moved a finding away meanwhile.
    pub fn save(&mut self, known: &[Known]) -> Result<(), CampaignError> {
        for met in self.met.iter_mut().filter(|met| met.finding.hits > met.saved_hits) {
            match Finding::update(&met.folder, |stored| stored.hits += met.finding.hits - met.saved_hits) {
                Err(error) if Finding::read(&met.folder).is_ok() => return Err(error.into()),
                _ => met.saved_hits = met.finding.hits,
            }
        }
        let (fails, passes) = (known.iter().cloned().collect_vec(), self.passes.clone());
        Ok(self.memory.save(Experience { build: self.recall.experience.build, fails, passes })?)
    }
}

//! Takes in finished batches one at a time: counts them, investigates their new failures, and stores the findings.

use std::{
    collections::{BTreeMap, HashMap},
    path::PathBuf,
    sync::Arc,
};

use super::{
    CampaignError,
    investigate::{Conclusion, Investigator},
    known::{Knowledge, Known},
    plan::Plan,
    tally::Tally,
    work::{Failures, Policy, Worked},
};
use crate::{
    emulator::Emulator,
    finding::{Finding, Origin, Store},
    oracle::{Bench, Symptom},
    reduce::{Failure, pattern, reduce},
};

/// Each audit of a bug waits for this many times the hits of the one before.
const AUDIT_GROWTH: u64 = 4;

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

pub struct Ledger {
    pub knowledge: Knowledge,
    pub tally: Tally,
    /// In the order in which they were met.
    pub met: Vec<Met>,
    /// Stored findings that this toolchain still has, and that this run has not met yet.
    dormant: HashMap<String, (Finding, PathBuf)>,
    /// The folders of the stored findings that this toolchain does not have, or that cannot be read.
    passed: Vec<PathBuf>,
    store: Store,
    emulators: BTreeMap<&'static str, Emulator>,
    policy: Policy,
}

/// What the ledger tells its owner, and asks of it.
pub trait Listener {
    fn met(&self, met: &Met);

    /// Whether to go on to the next failure, with so many findings met.
    fn goes_on(&self, findings: usize) -> bool;
}

impl Ledger {
    /// Replays the findings that `store` holds, and knows from the start those that the plan's toolchain still has. What
    /// cannot be read goes to `notes`.
    pub fn open(plan: &Plan, store: Store, policy: Policy, notes: &mut Vec<String>) -> Result<Self, CampaignError> {
        let benches: BTreeMap<_, &Bench> =
            plan.setups.iter().map(|setup| (setup.profile.target.name(), &setup.machines[0].bench)).collect();
        let mut ledger = Self {
            knowledge: Knowledge::default(),
            tally: Tally::default(),
            met: Vec::new(),
            dormant: HashMap::new(),
            passed: Vec::new(),
            store,
            emulators: BTreeMap::new(),
            policy,
        };
        for (name, bench) in &benches {
            match Emulator::find(bench.target) {
                Ok(emulator) => drop(ledger.emulators.insert(name, emulator)),
                Err(missing) => notes.push(format!("{name} findings will not be confirmed by an emulator: {missing}")),
            }
        }
        for folder in ledger.store.entries()? {
            ledger.passed.push(folder.clone());
            let Ok(finding) =
                Finding::read(&folder).map_err(|error| notes.push(format!("skipping a stored finding: {error}")))
            else {
                continue;
            };
            let Some(bench) = benches.get(finding.target.as_str()) else { continue };
            let Ok(bench) = bench.for_source(finding.compiler.flags.clone(), finding.language) else { continue };
            if let Some(symptom) =
                finding.replay(&bench)?.symptom().filter(|symptom| symptom.signature == finding.identity.signature)
            {
                ledger.passed.pop();
                ledger.learn(&finding, symptom, bench.target.name());
                ledger.dormant.insert(finding.id.clone(), (finding, folder));
            }
        }
        Ok(ledger)
    }

    fn learn(&mut self, finding: &Finding, symptom: &Symptom, target: &'static str) -> usize {
        let (id, identity) = (finding.id.as_str().into(), Arc::new(finding.identity.clone()));
        let (site, hangs_compiler) = (symptom.site, symptom.hangs_compiler());
        self.knowledge.0.push(Known {
            id,
            target,
            identity,
            site,
            hangs_compiler,
            reduced: finding.reduced,
            exposed: 0,
            hits: 0,
            audit_at: AUDIT_GROWTH,
        });
        self.knowledge.0.len() - 1
    }

    fn meet(&mut self, finding: Finding, folder: PathBuf, is_new: bool, listener: &dyn Listener) {
        let met = Met { folder, saved_hits: u64::from(is_new), is_new, finding: Finding { hits: 0, ..finding } };
        listener.met(&met);
        self.met.push(met);
    }

    fn count_hit(&mut self, position: usize, listener: &dyn Listener) {
        self.knowledge.0[position].hits += 1;
        let id = self.knowledge.0[position].id.clone();
        if self.dormant.contains_key(&*id)
            && listener.goes_on(self.met.len())
            && let Some((finding, folder)) = self.dormant.remove(&*id)
        {
            self.meet(finding, folder, false, listener);
        }
        self.met.iter_mut().filter(|met| met.finding.id == *id).for_each(|met| met.finding.hits += 1);
    }

    /// `known` is the length of the knowledge that the batch was sifted with.
    pub fn take_in(
        &mut self,
        plan: &Plan,
        worked: Worked,
        known: usize,
        listener: &dyn Listener,
    ) -> Result<(), CampaignError> {
        self.tally.add(worked.tally);
        worked.exposed.iter().for_each(|&position| self.knowledge.0[position].exposed += 1);
        worked.hits.iter().for_each(|&position| self.count_hit(position, listener));
        let mut outcome = Ok(());
        for mut failures in worked.unexplained {
            outcome = outcome.and_then(|()| self.explain(plan, &mut failures, known, listener));
            self.tally.unexamined += failures.failures.len() as u64;
        }
        outcome
    }

    fn explain(
        &mut self,
        plan: &Plan,
        failures: &mut Failures,
        mut known: usize,
        listener: &dyn Listener,
    ) -> Result<(), CampaignError> {
        while listener.goes_on(self.met.len()) {
            if std::mem::replace(&mut known, self.knowledge.0.len()) < self.knowledge.0.len() {
                failures
                    .sift(&self.knowledge, self.policy)?
                    .into_iter()
                    .for_each(|position| self.count_hit(position, listener));
            }
            let Some((position, failure)) = failures.failures.last().cloned() else {
                let Some(audit) = failures.audits.pop() else { break };
                let unknown = self.audit(failures, audit)?;
                failures.failures.extend(unknown);
                continue;
            };
            let (profile, spelling) = (&plan.setups[failures.setup].profile, &failures.machine.spelling);
            let investigator = Investigator {
                bench: &failures.bench,
                spelling,
                suspects: &profile.suspects,
                baseline: failures.baseline()?,
                emulator: self.emulators.get(profile.target.name()),
                reduce: self.policy.reduce,
            };
            let neighbours = failures
                .batch
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != position)
                .map(|(_, generated)| &generated.case.program);
            match investigator.investigate(failure.clone(), &neighbours.collect::<Vec<_>>())? {
                Conclusion::SharedWithBaseline => self.tally.shared_with_baseline += 1,
                Conclusion::Doubtful(reason) => self.tally.count_unsupported(reason),
                Conclusion::Found(mut finding) => {
                    let bytes = if finding.reduced { Vec::new() } else { failures.batch[position].bytes.clone() };
                    finding.origin = Some(Origin {
                        profile: profile.name.clone(),
                        programs: profile.programs,
                        bytes,
                        features: spelling.features.clone(),
                    });
                    self.record(*finding, &failure.symptom, profile.target.name(), listener)?;
                }
            }
            failures.failures.pop();
        }
        Ok(())
    }

    /// Reduces a hit of the bug at `known`, and returns it if it is none of the known bugs.
    fn audit(
        &mut self,
        failures: &Failures,
        (known, position, failure): (usize, usize, Failure),
    ) -> Result<Option<(usize, Failure)>, CampaignError> {
        if !self.knowledge.0[known].is_due_for_audit() {
            return Ok(None);
        }
        let (bench, spelling) = (&failures.bench, &failures.machine.spelling);
        let reduced = reduce(bench, spelling, failure)?;
        let pattern = pattern(bench, spelling, &reduced)?;
        let is_new = self.knowledge.0.iter().all(|other| {
            other.identity.signature != reduced.symptom.signature || !other.identity.pattern.is_like(&pattern)
        });
        let audited = &mut self.knowledge.0[known];
        audited.audit_at = audited.hits * if is_new { AUDIT_GROWTH / 2 } else { AUDIT_GROWTH };
        Ok(is_new.then_some((position, reduced)))
    }

    fn record(
        &mut self,
        mut finding: Finding,
        symptom: &Symptom,
        target: &'static str,
        listener: &dyn Listener,
    ) -> Result<(), CampaignError> {
        let mut is_new = false;
        let is_known = |id: &str| self.knowledge.0.iter().any(|known| *known.id == *id);
        // The id may be taken by another process's copy, or by a case that only another compiler gets wrong.
        while !is_known(&finding.id) {
            is_new = self.store.add(&finding)?;
            if is_new || !self.passed.contains(&self.store.folder_of(&finding)) {
                break;
            }
            finding.id = finding.id_for(&finding.id);
        }
        let is_met = is_known(&finding.id);
        let hit = self.learn(&finding, symptom, target);
        if !is_met {
            self.meet(finding.clone(), self.store.folder_of(&finding), is_new, listener);
        }
        self.count_hit(hit, listener);
        Ok(())
    }

    /// Adds this run's hits to the stored records.
    pub fn save_hits(&mut self) -> Result<(), CampaignError> {
        for met in self.met.iter_mut().filter(|met| met.finding.hits > met.saved_hits) {
            Finding::update(&met.folder, |stored| stored.hits += met.finding.hits - met.saved_hits)?;
            met.saved_hits = met.finding.hits;
        }
        Ok(())
    }
}

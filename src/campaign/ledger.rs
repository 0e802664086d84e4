//! Takes in finished batches one at a time: counts them, investigates their new failures, and stores the findings.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use itertools::Itertools;

use super::{
    CampaignError, Observer, Summary,
    investigate::{Conclusion, Investigator},
    known::{Knowledge, Known},
    plan::Plan,
    shelf::Shelf,
    tally::Tally,
    work::{Failures, Policy, Worked},
};
use crate::{
    emulator::Emulator,
    finding::{Finding, Origin, Store},
    oracle::Symptom,
    reduce::{Failure, pattern, reduce},
    toolchain::process::CpuSeconds,
};

/// A run that is killed loses the counts of hits since it last saved them, and nothing else.
const SAVE_INTERVAL: Duration = Duration::from_secs(30);

pub struct Ledger {
    pub knowledge: Knowledge,
    pub tally: Tally,
    pub shelf: Shelf,
    /// For each new finding, the generator's bytes and its position among those met.
    pub causes: Vec<(Vec<u8>, usize)>,
    emulators: BTreeMap<&'static str, Emulator>,
    /// The positions in the knowledge of the bugs for which cases were skipped.
    avoided: BTreeSet<usize>,
    policy: Policy,
    saved: Instant,
}

/// The ledger's owner.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub observer: &'a dyn Observer,
    /// Whether to go on to the next failure, with so many findings met.
    pub goes_on: &'a dyn Fn(usize) -> bool,
}

impl Ledger {
    /// Knows from the start the findings in `store` that the plan's toolchain has.
    pub fn open(
        plan: &Plan,
        store: Store,
        policy: Policy,
        jobs: usize,
        observer: &dyn Observer,
    ) -> Result<Self, CampaignError> {
        plan.notes.iter().for_each(|note| observer.note(note));
        let targets = plan.setups.iter().map(|setup| setup.profile.target).unique_by(|target| target.name());
        let emulators = targets.filter_map(|target| {
            let note = |missing| {
                observer.note(&format!("{} findings will not be confirmed by an emulator: {missing}", target.name()))
            };
            Some((target.name(), Emulator::find(target).map_err(note).ok()?))
        });
        let (emulators, mut shelf) = (emulators.collect(), Shelf::new(plan, store, jobs)?);
        let knowledge = Knowledge(shelf.review(observer)?);
        let mut ledger = Self {
            knowledge,
            tally: Tally::default(),
            shelf,
            causes: Vec::new(),
            emulators,
            avoided: BTreeSet::new(),
            policy,
            saved: Instant::now(),
        };
        ledger.save().map(|()| ledger)
    }

    pub fn save(&mut self) -> Result<(), CampaignError> {
        self.saved = Instant::now();
        self.shelf.save(&self.knowledge.0)
    }

    /// Saves what there is to save. `error` is what ended the run, if anything did.
    pub fn close(mut self, started: Instant, error: Option<CampaignError>) -> Summary {
        let error = error.or(self.save().err());
        self.avoided.iter().for_each(|&position| self.shelf.meet_again(&self.knowledge.0[position].id, &()));
        Summary {
            tally: self.tally,
            findings: self.shelf.met,
            cured: self.shelf.cured,
            elapsed: started.elapsed(),
            error,
        }
    }

    fn count_hit(&mut self, position: usize, vector_bits: u32, listener: Listener) {
        let known = &mut self.knowledge.0[position];
        known.hits += 1;
        known.lengths.insert(vector_bits);
        if (listener.goes_on)(self.shelf.open_findings()) {
            self.shelf.meet_again(&known.id, listener.observer);
        }
        self.shelf.met.iter_mut().filter(|met| met.finding.id == *known.id).for_each(|met| met.finding.hits += 1);
    }

    /// `known` is the length of the knowledge that the batch was sifted with.
    pub fn take_in(
        &mut self,
        plan: &Plan,
        worked: Worked,
        known: usize,
        listener: Listener,
    ) -> Result<(), CampaignError> {
        self.tally.add(worked.tally);
        worked.exposed.iter().for_each(|&position| self.knowledge.0[position].exposed += 1);
        // Avoiding a stored bug must not make the run look clean. Beside a baseline, it may not be one that counts.
        if plan.setups.iter().all(|setup| setup.machines[0].baseline.is_none()) {
            self.avoided.extend(worked.avoided);
        }
        worked.hits.iter().for_each(|&position| self.count_hit(position, worked.vector_bits, listener));
        let (mut outcome, before, start) = (Ok(()), self.knowledge.0.len(), CpuSeconds::of_thread());
        for mut failures in worked.unexplained {
            outcome = outcome.and_then(|()| self.explain(plan, &mut failures, known, listener));
            self.tally.unexamined += failures.failures.len() as u64;
        }
        self.tally.reducing_seconds += CpuSeconds::of_thread() - start;
        outcome?;
        if self.knowledge.0.len() > before || self.saved.elapsed() >= SAVE_INTERVAL { self.save() } else { Ok(()) }
    }

    fn explain(
        &mut self,
        plan: &Plan,
        failures: &mut Failures,
        mut known: usize,
        listener: Listener,
    ) -> Result<(), CampaignError> {
        let vector_bits = failures.machine.spelling.features.vector_bits[0];
        while (listener.goes_on)(self.shelf.open_findings()) {
            if !failures.failures.is_empty() {
                self.knowledge.0.extend(self.shelf.adopt(listener.observer)?);
            }
            if std::mem::replace(&mut known, self.knowledge.0.len()) < self.knowledge.0.len() {
                failures
                    .sift(&self.knowledge, self.policy)?
                    .into_iter()
                    .for_each(|position| self.count_hit(position, vector_bits, listener));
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
                Conclusion::Slow => self.tally.all.failed = self.tally.all.failed.saturating_sub(1),
                Conclusion::Doubtful(reason) => self.tally.all.count_unsupported(reason),
                Conclusion::Found(mut finding) => {
                    let bytes = if finding.reduced { Vec::new() } else { failures.batch[position].bytes.clone() };
                    finding.origin = Some(Origin {
                        profile: profile.name.clone(),
                        programs: profile.programs,
                        bytes,
                        features: spelling.features.clone(),
                    });
                    self.record(*finding, &failure.symptom, &failures.batch[position].bytes, listener)?;
                    self.count_hit(self.knowledge.0.len() - 1, vector_bits, listener);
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
        self.knowledge.0[known].note_audit(is_new);
        Ok(is_new.then_some((position, reduced)))
    }

    fn record(
        &mut self,
        mut finding: Finding,
        symptom: &Symptom,
        bytes: &[u8],
        listener: Listener,
    ) -> Result<(), CampaignError> {
        let next = self.shelf.met.len();
        self.knowledge.0.extend(self.shelf.add(&mut finding, listener.observer)?);
        self.causes.extend(self.shelf.met.get(next).map(|_| (bytes.to_vec(), next)));
        self.knowledge.0.push(Known::of(&finding, symptom));
        Ok(())
    }
}

//! Takes in finished batches one at a time: counts them, investigates their new failures, and stores the findings.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::{Duration, Instant},
};

use itertools::Itertools;

use super::{
    CampaignError, Observer, Summary,
    investigate::{Conclusion, Investigator},
    known::{Knowledge, Known},
    plan::Plan,
    shelf::Shelf,
    sift::Hit,
    tally::Tally,
    work::{Failures, Policy, Worked},
};
use crate::{
    finding::{Finding, Origin, Store},
    judge::{
        OtherBuild, Symptom,
        reduce::{Failure, pattern, reduce},
    },
    support::process::CpuSeconds,
    toolchain::emulator::Emulator,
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
            passing: self.shelf.passing,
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
        self.shelf.remember(worked.sample);
        worked.exposed.iter().for_each(|&position| self.knowledge.0[position].exposed += 1);
        // Beside a baseline, a bug that was avoided may not be one that counts.
        if plan.baseline.is_none() {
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
        let (setup, vector_bits) = (&plan.setups[failures.setup], failures.machine.spelling.features.vector_bits[0]);
        while (listener.goes_on)(self.shelf.open_findings()) {
            if !failures.failures.is_empty() {
                self.knowledge.0.extend(self.shelf.adopt(listener.observer)?);
            }
            if known < self.knowledge.0.len() {
                let (hits, shared) = failures.sift(setup, &self.knowledge, known, self.policy)?;
                hits.into_iter().for_each(|position| self.count_hit(position, vector_bits, listener));
                self.tally.shared_with_baseline += shared;
                known = self.knowledge.0.len();
            }
            let Some((position, failure)) = failures.failures.last().cloned() else {
                let Some(hit) = failures.audits.pop() else { break };
                let unknown = self.audit(failures, hit)?;
                failures.failures.extend(unknown);
                continue;
            };
            let (profile, spelling) = (&setup.profile, &failures.machine.spelling);
            let investigator = Investigator {
                bench: &failures.bench,
                spelling,
                suspects: &profile.suspects,
                emulator: self.emulators.get(profile.target.name()),
                reduce: self.policy.reduce,
            };
            match investigator.investigate(failure.clone())? {
                Conclusion::SharedWithBaseline => self.tally.shared_with_baseline += 1,
                Conclusion::Slow => {
                    self.tally.slow += 1;
                    self.tally.all.failed = self.tally.all.failed.saturating_sub(1);
                }
                Conclusion::Doubtful(reason) => {
                    self.tally.unconfirmed += 1;
                    self.tally.all.count_unsupported(reason);
                }
                Conclusion::Found(mut finding, passing_builds) => {
                    let bytes = &failures.batch[position].bytes;
                    // Only a case that fails by itself can be reduced later.
                    let can_shrink = !finding.reduced && !finding.does_not_recur && finding.expected.is_some();
                    finding.origin = Some(Origin {
                        profile: profile.name.clone(),
                        programs: profile.programs,
                        bytes: if can_shrink { bytes.clone() } else { Vec::new() },
                        features: spelling.features.clone(),
                    });
                    let next = self.shelf.met.len();
                    let known = self.record(*finding, &failure.symptom, &passing_builds, listener.observer)?;
                    self.causes.extend(self.shelf.met.get(next).map(|_| (bytes.clone(), next)));
                    self.count_hit(known, vector_bits, listener);
                }
            }
            failures.failures.pop();
        }
        Ok(())
    }

    /// Reduces a hit, and returns it if it is none of the known bugs.
    fn audit(&mut self, failures: &Failures, hit: Hit) -> Result<Option<(usize, Failure)>, CampaignError> {
        if !self.knowledge.0[hit.known].is_due_for_audit() {
            return Ok(None);
        }
        let (bench, spelling) = (&failures.bench, &failures.machine.spelling);
        let mut reduced = reduce(bench, spelling, hit.failure)?;
        let pattern = pattern(bench, spelling, &reduced)?;
        let is_same = |other: &Known| other.allows(&reduced, bench) && other.identity.pattern.is_like(&pattern);
        let is_new = !self.knowledge.0.iter().any(is_same);
        self.knowledge.0[hit.known].note_audit(is_new);
        if !is_new {
            return Ok(None);
        }
        // Compiled alone once more, it has a compilation to its name like any other failure.
        reduced = reduced.under(bench, spelling)?.unwrap_or(reduced);
        Ok(Some((hit.position, reduced)))
    }

    /// Stores `finding`, unless it is a known one in another shape. Returns its position in the knowledge.
    fn record(
        &mut self,
        mut finding: Finding,
        symptom: &Symptom,
        passing_builds: &[Arc<OtherBuild>],
        observer: &dyn Observer,
    ) -> Result<usize, CampaignError> {
        let signs = loop {
            let holder = |knowledge: &Knowledge| knowledge.0.iter().find(|known| *known.id == finding.id).cloned();
            if holder(&self.knowledge).is_none() {
                if self.shelf.add(&finding, observer)? {
                    break None;
                }
                self.knowledge.0.extend(self.shelf.adopt(observer)?);
            }
            match holder(&self.knowledge) {
                Some(known) if known.is_also(&finding, passing_builds) => break Some(known.signs),
                // The id belongs to another bug, or to a case that only another compiler gets wrong.
                _ => finding.id = finding.id_for(&finding.id),
            }
        };
        let shape = Known::of(&finding, symptom);
        let is_same = |known: &Known| {
            (&known.id, &known.realm, &known.identity, known.site)
                == (&shape.id, &shape.realm, &shape.identity, shape.site)
        };
        Ok(self.knowledge.0.iter().position(is_same).unwrap_or_else(|| {
            self.knowledge.0.push(Known { signs: signs.unwrap_or(shape.signs.clone()), ..shape.clone() });
            self.knowledge.0.len() - 1
        }))
    }
}

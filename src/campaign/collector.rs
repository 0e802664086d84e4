//! Takes in finished batches one at a time: counts them, investigates their new failures, and stores the findings.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::{Duration, Instant},
};

use itertools::Itertools;

use super::{
    CampaignError, Observer, Summary,
    batch::{BatchFailures, BatchResult, Policy},
    folder::RunFindings,
    investigate::{Conclusion, Emulators, Investigator},
    known::{KnownBug, KnownBugs, sift::Hit, signs::Signs},
    plan::Plan,
    tally::Tally,
};
use crate::{
    finding::{CaseOrigin, Finding, Store, identity::has_cause_of},
    judge::{
        OtherBuild, Stage, Symptom,
        reduce::{FailingCase, pattern, reduce},
    },
    support::process::CpuSeconds,
    toolchain::emulator::Emulator,
};

/// How often the counts of hits are saved. A run that is killed loses the hits since then, and nothing else.
const SAVE_INTERVAL: Duration = Duration::from_secs(30);

/// Everything that a run has learnt so far. Only one thread at a time holds the collector.
pub struct Collector {
    pub known_bugs: KnownBugs,
    pub tally: Tally,
    pub run_findings: RunFindings,
    /// For each new finding, the generator's bytes of its case and its position in `run_findings.met`.
    pub causes: Vec<(Vec<u8>, usize)>,
    pub emulators: Arc<Emulators>,
    /// The positions of the known bugs for which cases were skipped.
    avoided: BTreeSet<usize>,
    policy: Policy,
    saved: Instant,
}

/// How the collector reports to whoever drives it, and asks whether to continue.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub observer: &'a dyn Observer,
    /// Given the number of open findings so far, says whether to investigate another failure.
    pub goes_on: &'a dyn Fn(usize) -> bool,
}

impl Collector {
    /// Makes a collector that already knows those findings in `store` which the plan's toolchain has.
    pub fn open(
        plan: &Plan,
        store: Store,
        policy: Policy,
        jobs: usize,
        observer: &dyn Observer,
    ) -> Result<Self, CampaignError> {
        plan.notes.iter().for_each(|note| observer.note(note));
        let targets =
            plan.runnable_profiles.iter().map(|runnable| runnable.profile.target).unique_by(|target| target.name());
        let mut emulators = BTreeMap::new();
        for target in targets {
            let name = target.name();
            match Emulator::find(target) {
                Ok(emulator) => _ = emulators.insert(name, emulator),
                Err(missing) => {
                    observer.note(&format!("{name} findings will not be confirmed by an emulator: {missing}"))
                }
            }
        }
        let mut run_findings = RunFindings::new(plan, store, jobs)?;
        let known_bugs = KnownBugs(run_findings.review(observer)?);
        let mut collector = Self {
            known_bugs,
            tally: Tally::default(),
            run_findings,
            causes: Vec::new(),
            emulators: Arc::new(emulators),
            avoided: BTreeSet::new(),
            policy,
            saved: Instant::now(),
        };
        collector.save()?;
        Ok(collector)
    }

    pub fn save(&mut self) -> Result<(), CampaignError> {
        self.saved = Instant::now();
        self.run_findings.save(&self.known_bugs.0)
    }

    /// Saves the run's state and sums it up. `error` is the error that ended the run, if one did.
    pub fn close(mut self, started: Instant, error: Option<CampaignError>) -> Summary {
        let error = error.or(self.save().err());
        self.avoided.iter().for_each(|&position| self.run_findings.meet_again(&self.known_bugs.0[position].id, &()));
        Summary {
            tally: self.tally,
            findings: self.run_findings.met,
            cured: self.run_findings.cured,
            passing: self.run_findings.passing,
            elapsed: started.elapsed(),
            error,
        }
    }

    /// Counts a failure toward the known bug at `position`, and toward its finding.
    fn count_hit(&mut self, position: usize, vector_bits: u32, listener: Listener) {
        let known = &mut self.known_bugs.0[position];
        known.hits += 1;
        known.lengths.insert(vector_bits);
        if (listener.goes_on)(self.run_findings.open_findings()) {
            self.run_findings.meet_again(&known.id, listener.observer);
        }
        self.run_findings
            .met
            .iter_mut()
            .filter(|met| met.finding.id == *known.id)
            .for_each(|met| met.finding.hits += 1);
    }

    /// Counts a finished batch, and investigates its unexplained failures. The batch was compared with the first
    /// `sifted_with` known bugs.
    pub fn take_in(
        &mut self,
        plan: &Plan,
        result: BatchResult,
        sifted_with: usize,
        listener: Listener,
    ) -> Result<(), CampaignError> {
        self.tally.add(result.tally);
        self.run_findings.remember(result.sample);
        result.exposed.iter().for_each(|&position| self.known_bugs.0[position].exposed += 1);
        // Avoided bugs are listed at the end of the run. With a baseline they are not, since it may have them too.
        if plan.baseline.is_none() {
            self.avoided.extend(result.avoided);
        }
        result.hits.iter().for_each(|&position| self.count_hit(position, result.vector_bits, listener));
        let known_before = self.known_bugs.0.len();
        let start = CpuSeconds::of_thread();
        // After an error, the remaining failures are still counted as unexamined.
        let mut outcome = Ok(());
        for mut failures in result.unexplained {
            outcome = outcome.and_then(|()| self.explain(plan, &mut failures, sifted_with, listener));
            self.tally.unexamined += failures.failures.len() as u64;
        }
        self.tally.reducing_seconds += CpuSeconds::of_thread() - start;
        outcome?;
        if self.known_bugs.0.len() > known_before || self.saved.elapsed() >= SAVE_INTERVAL {
            self.save()
        } else {
            Ok(())
        }
    }

    /// Investigates the failures, simplest first, and then audits the hits that are due. Whenever another bug becomes
    /// known, the remaining failures are sifted again. Those that are left at the end were not examined.
    fn explain(
        &mut self,
        plan: &Plan,
        failures: &mut BatchFailures,
        mut sifted_with: usize,
        listener: Listener,
    ) -> Result<(), CampaignError> {
        let runnable = &plan.runnable_profiles[failures.profile];
        let vector_bits = failures.compiler.spelling.features.vector_bits[0];
        while (listener.goes_on)(self.run_findings.open_findings()) {
            if !failures.failures.is_empty() {
                self.known_bugs.0.extend(self.run_findings.adopt(listener.observer)?);
            }
            if sifted_with < self.known_bugs.0.len() {
                let explained = failures.sift(runnable, &self.known_bugs, sifted_with, self.policy)?;
                for position in explained.hits {
                    self.count_hit(position, vector_bits, listener);
                }
                self.tally.shared_with_baseline += explained.shared_with_baseline;
                sifted_with = self.known_bugs.0.len();
            }
            let Some((position, failure)) = failures.failures.last().cloned() else {
                let Some(hit) = failures.audits.pop() else { break };
                let unknown = self.audit(failures, hit)?;
                failures.failures.extend(unknown);
                continue;
            };
            let profile = &runnable.profile;
            let spelling = &failures.compiler.spelling;
            let investigator =
                Investigator::of(profile, (&failures.tester, spelling), &self.emulators, self.policy.reduce);
            let (conclusion, seconds) = investigator.investigate_once(&failure, failures.early.as_deref())?;
            self.tally.reducing_seconds += seconds;
            match conclusion {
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
                    finding.origin = Some(CaseOrigin {
                        profile: profile.name.clone(),
                        programs: profile.programs,
                        bytes: if can_shrink { bytes.clone() } else { Vec::new() },
                        features: spelling.features.clone(),
                    });
                    let next = self.run_findings.met.len();
                    let known = self.record(*finding, &failure.symptom, &passing_builds, listener.observer)?;
                    if self.run_findings.met.len() > next {
                        self.causes.push((bytes.clone(), next));
                    }
                    self.count_hit(known, vector_bits, listener);
                }
            }
            failures.failures.pop();
        }
        Ok(())
    }

    /// Reduces a hit, and returns it if it is none of the known bugs.
    fn audit(&mut self, failures: &BatchFailures, hit: Hit) -> Result<Option<(usize, FailingCase)>, CampaignError> {
        if !self.known_bugs.0[hit.known].is_due_for_audit() {
            return Ok(None);
        }
        let tester = &failures.tester;
        let spelling = &failures.compiler.spelling;
        let mut reduced = reduce(tester, spelling, hit.failure)?;
        let pattern = pattern(tester, spelling, &reduced)?;
        let is_same = |other: &KnownBug| other.allows(&reduced, tester) && other.identity.pattern.is_like(&pattern);
        let is_new = !self.known_bugs.0.iter().any(is_same);
        self.known_bugs.0[hit.known].note_audit(is_new);
        if !is_new {
            return Ok(None);
        }
        // An investigation needs the compilation in which a failure was seen, so the case is compiled alone once more.
        reduced = reduced.under(tester, spelling)?.unwrap_or(reduced);
        Ok(Some((hit.position, reduced)))
    }

    /// The known bug whose stored finding has the cause of `finding`, which still has the id of its shape.
    fn original_of(&self, finding: &Finding, passing_builds: &[Arc<OtherBuild>]) -> Option<KnownBug> {
        let stored = self.run_findings.stored().filter(|(stored, _)| match (&stored.fault, &finding.fault) {
            (Some(_), Some(_)) if stored.id == finding.id => has_cause_of(stored, finding),
            (Some(_), Some(_)) => is_duplicate(stored, finding),
            // It has too little evidence to be held to more than its id.
            (None, Some(_)) => stored.id == finding.id,
            (_, None) => false,
        });
        let mut known = stored.filter_map(|(stored, _)| self.known_bugs.0.iter().find(|known| *known.id == stored.id));
        known.find(|known| known.is_also(finding, passing_builds)).cloned()
    }

    /// Stores `finding` under an id that is free. If an id on the way belongs to this same bug, the finding takes that id
    /// instead, and the bug's signs are returned.
    fn store(
        &mut self,
        finding: &mut Finding,
        passing_builds: &[Arc<OtherBuild>],
        observer: &dyn Observer,
    ) -> Result<Option<Arc<Signs>>, CampaignError> {
        loop {
            let holder = |known_bugs: &KnownBugs| known_bugs.0.iter().find(|known| *known.id == finding.id).cloned();
            if holder(&self.known_bugs).is_none() {
                if self.run_findings.add(finding, observer)? {
                    return Ok(None);
                }
                // The folder has this id already, perhaps from another process.
                self.known_bugs.0.extend(self.run_findings.adopt(observer)?);
            }
            match holder(&self.known_bugs) {
                Some(known) if known.is_also(finding, passing_builds) => return Ok(Some(known.signs)),
                // The id belongs to another bug, or to a case that only another compiler gets wrong.
                _ => finding.id = finding.id_for(&finding.id),
            }
        }
    }

    /// Stores `finding`, unless it is a known bug in another shape. It is then kept among that one's other cases.
    /// Returns its position among the known bugs.
    fn record(
        &mut self,
        mut finding: Finding,
        symptom: &Symptom,
        passing_builds: &[Arc<OtherBuild>],
        observer: &dyn Observer,
    ) -> Result<usize, CampaignError> {
        let original = self.original_of(&finding, passing_builds);
        finding.id = finding.id_by_cause();
        let signs = match original {
            Some(known) => {
                self.run_findings.add_other_case(&known.id, &finding)?;
                finding.id = known.id.to_string();
                Some(known.signs)
            }
            None => self.store(&mut finding, passing_builds, observer)?,
        };
        let shape = KnownBug::of(&finding, symptom);
        let is_listed = |known: &KnownBug| {
            (&known.id, &known.realm, &known.identity, known.site)
                == (&shape.id, &shape.realm, &shape.identity, shape.site)
        };
        if let Some(position) = self.known_bugs.0.iter().position(is_listed) {
            return Ok(position);
        }
        self.known_bugs.0.push(KnownBug { signs: signs.unwrap_or(shape.signs), ..shape });
        Ok(self.known_bugs.0.len() - 1)
    }
}

/// Whether `finding` is only another case of `stored`. A group in `triage` is easily split again, and a finding that was
/// never stored is not, so this asks for more evidence than a group does.
fn is_duplicate(stored: &Finding, finding: &Finding) -> bool {
    let is_located = |it: &Finding| it.fault.as_ref().is_some_and(|fault| fault.stage != Stage::Unknown);
    // A hit of a marked finding leaves the exit code at 0.
    let is_sure = stored.status.needs_attention()
        || (stored.pass.is_some() && stored.pass == finding.pass)
        || stored.transform.is_some();
    // Later cases of the new shape are tested with the stored finding's cure.
    let shares_cure = stored.transform.is_none() || stored.transform == finding.transform;
    is_located(stored) && is_located(finding) && is_sure && shares_cure && has_cause_of(stored, finding)
}

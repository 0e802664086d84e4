//! One batch, from bytes to the failures that no known bug explains.

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use itertools::Itertools;

use super::{
    known::{KEPT_SHARE, KnownBugs},
    plan::{Machine, RunnableProfile},
    retrial::PassedCases,
    schedule::Batch,
    sift::{Hit, HitFilter},
    tally::Tally,
};
use crate::{
    judge::{BatchSources, FailureKind, JudgeError, OtherBuild, OtherVerdict, Tester, Verdict, reduce::FailingCase},
    machine::assembly::CodeShape,
    program::{
        Case, INPUTS, Spelling,
        generate::{self, ProgramKind},
    },
    support::{hash::mix, process::CpuSeconds},
};

/// Steering gives way when it has skipped this many candidates for each place in a batch.
const PATIENCE: usize = 30;

/// A case as it was generated.
pub struct Generated {
    /// Its place among the candidates.
    pub number: usize,
    pub bytes: Vec<u8>,
    pub case: Case,
}

/// The failures of one batch under one set of flags, each with its position in the batch.
pub struct Failures {
    pub setup: usize,
    pub machine: Arc<Machine>,
    pub tester: Tester,
    pub batch: Arc<Vec<Generated>>,
    pub failures: Vec<(usize, FailingCase)>,
    /// Hits to be reduced all the same.
    pub audits: Vec<Hit>,
}

/// A case with the shapes of its code, each marked with whether the transform fired. One that did not pass has none.
pub struct Reached {
    pub bytes: Vec<u8>,
    pub shapes: Vec<CodeShape>,
}

#[derive(Default)]
pub struct BatchResult {
    /// Every case, if the policy asks for shapes.
    pub reached: Vec<Reached>,
    pub tally: Tally,
    /// The first vector length of its CPU.
    pub vector_bits: u32,
    /// Positions in the knowledge, once for each case that was exposed to that bug and once for each that hit it.
    pub exposed: Vec<usize>,
    pub hits: Vec<usize>,
    /// The bugs for which a case or an input was skipped.
    pub avoided: BTreeSet<usize>,
    pub unexplained: Vec<Failures>,
    /// The numbers of the candidates that passed, and what the folder is to remember of them.
    pub passed: Vec<usize>,
    pub sample: Option<PassedCases>,
}

/// What a run does about the bugs that it knows.
#[derive(Clone, Copy)]
pub struct Policy {
    pub steering: bool,
    pub reduce: bool,
    pub shapes: bool,
}

impl BatchResult {
    /// The first `size` usable cases of `candidates`, less those that `steering` says to skip.
    pub fn generate(
        &mut self,
        candidates: impl Iterator<Item = Vec<u8>>,
        size: usize,
        (spelling, programs): (&Spelling, ProgramKind),
        steering: Option<(&KnownBugs, &str)>,
    ) -> Vec<Generated> {
        self.vector_bits = spelling.features.vector_bits[0];
        let avoided = steering.map(|(knowledge, target)| knowledge.avoided_inputs(target)).unwrap_or_default();
        let usable = candidates.enumerate().filter_map(|(number, bytes)| {
            let (program, seed) = generate::program(&bytes, spelling, programs);
            let mut exposed = Vec::new();
            if let Some((knowledge, target)) = steering {
                exposed.extend(knowledge.exposed_to(target, &program.traits()));
                if number < PATIENCE * size
                    && let Some(known) = knowledge.steers_around(&exposed, self.vector_bits, mix(seed, 0))
                {
                    self.avoided.insert(known);
                    self.tally.steered_around += 1;
                    return None;
                }
            }
            let case = Case::of(program, seed, &spelling.features.vector_bits, |reason| {
                *self.tally.all.inputs_dropped.entry(reason).or_default() += 1
            });
            self.tally.discarded += u64::from(case.is_none());
            let mut case = case?;
            if !mix(seed, 0).is_multiple_of(KEPT_SHARE) {
                case.trials.retain(|trial| {
                    let bug = avoided.iter().find(|(_, fact)| trial.irregularity == Some(*fact));
                    self.avoided.extend(bug.map(|(known, _)| *known));
                    bug.is_none()
                });
            }
            if case.trials.len() < INPUTS / 4 && case.program.kernel().is_some() {
                self.tally.steered_around += 1;
                return None;
            }
            self.exposed.extend(exposed);
            Some(Generated { number, bytes, case })
        });
        usable.take(size).collect()
    }
}

impl RunnableProfile {
    /// The machine of a batch, and its compiler at the batch's level.
    pub fn tester(&self, batch: &Batch) -> Result<(&Arc<Machine>, Tester), JudgeError> {
        let machine = &self.machines[batch.cpu(&self.profile)];
        let mut tester =
            machine.tester.with_flags(machine.tester.flags.with(batch.level(&self.profile).map(str::to_owned)))?;
        if self.profile.programs == ProgramKind::Calls {
            (tester.other_side.level, tester.other_side.is_caller) = batch.other_side(&self.profile);
        }
        Ok((machine, tester))
    }

    /// `passed_on` is a build that is known to pass all the candidates.
    pub fn work(
        &self,
        batch: &Batch,
        candidates: impl Iterator<Item = Vec<u8>>,
        knowledge: &KnownBugs,
        policy: Policy,
        passed_on: Option<&Arc<OtherBuild>>,
    ) -> Result<BatchResult, JudgeError> {
        let (profile, start) = (&self.profile, CpuSeconds::of_thread());
        let (machine, plain) = self.tester(batch)?;
        let mut worked = BatchResult::default();
        let realm = plain.realm();
        let steering = policy.steering.then_some((knowledge, realm.as_str()));
        let generated =
            Arc::new(worked.generate(candidates, batch.size, (&machine.spelling, profile.programs), steering));
        let transform = batch.transform(profile).map(|transform| &profile.transforms[transform]);
        let mut sources = BatchSources::new(&machine.spelling, generated.iter().map(|generated| &generated.case));
        sources.wants_shapes = policy.shapes;
        // Only a kernel is one function.
        sources.mark = transform
            .and_then(|transform| transform.leaves.as_deref())
            .filter(|_| profile.programs != ProgramKind::Calls);

        let verified = plain.with_flags(plain.flags.with_machine_verifier())?;
        let judged = if batch.is_verified() { &verified } else { &plain }.judge(&sources)?;
        let flipped = plain.flipping(transform)?;
        let again =
            if transform.is_some() { flipped.judge_beside(&sources, &judged, |_| false)? } else { judged.clone() };

        let share = &mut worked.tally.all;
        share.cases = generated.len() as u64;
        let mut groups = [plain, verified, flipped].map(|tester| (tester, Vec::new()));
        for (position, (first, second)) in judged.into_iter().zip(again).enumerate() {
            let case = sources.cases[position];
            share.inputs += case.trials.len() as u64;
            let has_fired = second.fingerprint != first.fingerprint;
            share.fired += u64::from(has_fired);
            if policy.shapes {
                let has_passed = first.verdict.is_pass() && second.verdict.is_pass();
                let shapes = first.shapes.iter().filter(|_| has_passed).map(|shape| shape | CodeShape::from(has_fired));
                let shapes = shapes.sorted_unstable().dedup().collect();
                worked.reached.push(Reached { bytes: generated[position].bytes.clone(), shapes });
            }
            let (group, symptom) = match (first.verdict, second.verdict) {
                // Without code, only the verifier can have found it invalid.
                (Verdict::Fail(symptom), _) => (
                    usize::from(
                        batch.is_verified() && first.fingerprint.is_none() && symptom.kind == FailureKind::InvalidCode,
                    ),
                    symptom,
                ),
                (_, Verdict::Fail(symptom)) => (2, symptom),
                (Verdict::Unsupported(reason), _) | (_, Verdict::Unsupported(reason)) => {
                    share.count_unsupported(reason);
                    continue;
                }
                (Verdict::Pass, Verdict::Pass) => {
                    worked.passed.push(generated[position].number);
                    continue;
                }
            };
            share.failed += 1;
            let mut failure = FailingCase::new(case.clone(), *symptom);
            // Steering may have spared that build the irregular inputs.
            let passed_on = passed_on.filter(|_| failure.irregularity().is_none());
            failure.opinions.extend(passed_on.map(|build| (build.clone(), OtherVerdict::Passes)));
            groups[group].1.push((position, failure));
        }
        for (tester, failures) in groups.into_iter().filter(|(_, failures)| !failures.is_empty()) {
            let mut failures = Failures {
                setup: batch.profile,
                machine: machine.clone(),
                tester,
                batch: generated.clone(),
                failures,
                audits: Vec::new(),
            };
            let (hits, shared) = failures.sift(self, knowledge, 0, policy)?;
            worked.hits.extend(hits);
            worked.tally.shared_with_baseline += shared;
            if !failures.failures.is_empty() || !failures.audits.is_empty() {
                worked.unexplained.push(failures);
            }
        }
        worked.tally.all.cpu_seconds = CpuSeconds::of_thread() - start;
        let transform = transform.map_or(Tally::NO_TRANSFORM, |transform| &transform.name).to_owned();
        worked.tally.profiles.insert(profile.name.clone(), [(transform, worked.tally.all.clone())].into());
        Ok(worked)
    }
}

impl Failures {
    /// Drops the failures that known bugs explain or that the baseline has too, and returns the hits and the number of the
    /// latter. The simplest of the rest come last. They have been sifted with the first `sifted_with` bugs already.
    pub fn sift(
        &mut self,
        setup: &RunnableProfile,
        knowledge: &KnownBugs,
        sifted_with: usize,
        policy: Policy,
    ) -> Result<(Vec<usize>, u64), JudgeError> {
        let tester = &self.tester;
        let may_change = |(_, failure): &mut (usize, FailingCase)| {
            let is_suspect = || knowledge.suspects(failure, tester).iter().any(|&known| known >= sifted_with);
            sifted_with == 0 || !policy.reduce || is_suspect()
        };
        let filter = HitFilter {
            knowledge,
            tester,
            spelling: &self.machine.spelling,
            transforms: &setup.profile.suspects,
            baseline: setup.baseline.as_ref(),
            reduces: policy.reduce,
        };
        // If the run ends meanwhile, they must still be here to be counted.
        let mut settled = self.failures.clone();
        let sifted = filter.sift(settled.extract_if(.., may_change).collect())?;
        self.failures = settled.into_iter().chain(sifted.unexplained).collect();
        // A short case with few facts is quick to reduce, and explains the most others.
        self.failures.sort_by_cached_key(|(position, failure)| Reverse((failure.case.program.size(), *position)));

        let hits = sifted.hits.iter().map(|hit| hit.known).collect();
        let due = sifted.hits.into_iter().filter(|hit| policy.reduce && knowledge.0[hit.known].is_due_for_audit());
        self.audits.extend(due.unique_by(|hit| hit.known));
        Ok((hits, sifted.shared_with_baseline))
    }
}

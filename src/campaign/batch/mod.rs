//! Takes one batch from the generator's bytes to the failures that no known bug explains.
//!
//! 1. `schedule` decides the batch's profile, size, seed and flags.
//! 2. [`BatchResult::generate`] makes its cases, and skips most of those that have the pattern of a known bug.
//! 3. [`RunnableProfile::work`] judges them, and judges them again with the batch's transform flipped, if it has one.
//! 4. [`BatchFailures::sift`] takes out the failures that a known bug explains.
//!
//! Nothing here changes the run's state or its folder, so batches can run in parallel. The collector does the rest.

pub mod schedule;

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use itertools::Itertools;

use self::schedule::Batch;
use super::{
    folder::retrial::PassedCases,
    investigate::ahead::EarlyInvestigation,
    known::{
        KEPT_SHARE, KnownBugs,
        sift::{Hit, HitFilter},
    },
    plan::{CpuCompiler, RunnableProfile},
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

/// Steering stops skipping cases once this many candidates have been drawn for each place in the batch.
const CANDIDATES_PER_PLACE: usize = 30;

/// A case as it was generated.
pub struct GeneratedCase {
    /// The case's position among the batch's candidates.
    pub number: usize,
    pub bytes: Vec<u8>,
    pub case: Case,
}

/// The failures of one batch under one set of flags.
pub struct BatchFailures {
    /// The position of the batch's profile in the plan.
    pub profile: usize,
    pub compiler: Arc<CpuCompiler>,
    pub tester: Tester,
    pub batch: Arc<Vec<GeneratedCase>>,
    /// Each failure comes with its case's position in `batch`.
    pub failures: Vec<(usize, FailingCase)>,
    /// The hits that are to be reduced anyway, to see whether they hide another bug.
    pub audits: Vec<Hit>,
    /// The failure that an idle worker may start on.
    pub early: Option<Arc<EarlyInvestigation>>,
}

/// The shapes of code that the compiler made of a case. A fuzzing engine uses them as coverage.
///
/// Each shape is marked with whether the transform fired. A case that did not pass has no shapes.
pub struct CaseShapes {
    pub bytes: Vec<u8>,
    /// Whether to record the shapes of each case's code, for a fuzzing engine.
    pub shapes: Vec<CodeShape>,
}

/// What came of one batch. A known bug is named by its position in [`KnownBugs`].
#[derive(Default)]
pub struct BatchResult {
    /// The shapes of every case, if the policy asks for them.
    pub case_shapes: Vec<CaseShapes>,
    pub tally: Tally,
    /// The first vector length of the batch's CPU.
    pub vector_bits: u32,
    /// Each known bug is here once for every case that has its pattern.
    pub exposed: Vec<usize>,
    /// Each known bug is here once for every failure that it explains.
    pub hits: Vec<usize>,
    /// The bugs for which a case or an input was skipped.
    pub avoided: BTreeSet<usize>,
    pub unexplained: Vec<BatchFailures>,
    /// The numbers of the candidates that passed.
    pub passed: Vec<usize>,
    /// The passing cases that the folder is to remember, for a retrial on a later build.
    pub sample: Option<PassedCases>,
}

/// How a run treats its cases and failures.
#[derive(Clone, Copy)]
pub struct Policy {
    /// Whether to skip most cases that have the pattern of a known bug.
    pub steering: bool,
    /// Whether to reduce a new failure before it is stored.
    pub reduce: bool,
    pub shapes: bool,
}

impl BatchResult {
    /// Returns the first `size` usable cases of `candidates`, and counts those that it leaves out.
    ///
    /// `steering` has the known bugs to steer around, and the batch's realm: its target and instruction selector.
    pub fn generate(
        &mut self,
        candidates: impl Iterator<Item = Vec<u8>>,
        size: usize,
        (spelling, programs): (&Spelling, ProgramKind),
        steering: Option<(&KnownBugs, &str)>,
    ) -> Vec<GeneratedCase> {
        self.vector_bits = spelling.features.vector_bits[0];
        let avoided = steering.map(|(known_bugs, realm)| known_bugs.avoided_inputs(realm)).unwrap_or_default();
        let usable = candidates.enumerate().filter_map(|(number, bytes)| {
            let (program, seed) = generate::program(&bytes, spelling, programs);
            let mut exposed = Vec::new();
            if let Some((known_bugs, realm)) = steering {
                exposed.extend(known_bugs.exposed_to(realm, &program.traits()));
                if number < CANDIDATES_PER_PLACE * size
                    && let Some(known) = known_bugs.steers_around(&exposed, self.vector_bits, mix(seed, 0))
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
            // A few cases keep even the irregular inputs that are known to fail, since one bug may hide another.
            if !mix(seed, 0).is_multiple_of(KEPT_SHARE) {
                case.trials.retain(|trial| {
                    let bug = avoided.iter().find(|(_, fact)| trial.irregularity == Some(*fact));
                    self.avoided.extend(bug.map(|(known, _)| *known));
                    bug.is_none()
                });
            }
            // A kernel that has lost most of its inputs is not worth compiling.
            if case.trials.len() < INPUTS / 4 && case.program.kernel().is_some() {
                self.tally.steered_around += 1;
                return None;
            }
            self.exposed.extend(exposed);
            Some(GeneratedCase { number, bytes, case })
        });
        usable.take(size).collect()
    }
}

impl RunnableProfile {
    /// The compiler for the batch's CPU, and a tester that uses the batch's optimisation level.
    pub fn tester(&self, batch: &Batch) -> Result<(&Arc<CpuCompiler>, Tester), JudgeError> {
        let compiler = &self.compilers[batch.cpu(&self.profile)];
        let mut tester =
            compiler.tester.with_flags(compiler.tester.flags.with(batch.level(&self.profile).map(str::to_owned)))?;
        if self.profile.programs == ProgramKind::Calls {
            let choice = batch.other_side(&self.profile);
            tester.other_side.level = choice.level;
            tester.other_side.is_caller = choice.is_caller;
        }
        Ok((compiler, tester))
    }

    /// Generates and judges a batch, and sifts its failures. `passed_on` is another build that is known to pass all the
    /// candidates.
    pub(crate) fn work(
        &self,
        batch: &Batch,
        candidates: impl Iterator<Item = Vec<u8>>,
        known_bugs: &KnownBugs,
        policy: Policy,
        passed_on: Option<&Arc<OtherBuild>>,
    ) -> Result<BatchResult, JudgeError> {
        let start = CpuSeconds::of_thread();
        let profile = &self.profile;
        let (compiler, plain) = self.tester(batch)?;
        let mut result = BatchResult::default();
        let realm = plain.realm();
        let steering = policy.steering.then_some((known_bugs, realm.as_str()));
        let generated =
            Arc::new(result.generate(candidates, batch.size, (&compiler.spelling, profile.programs), steering));
        let transform = batch.transform(profile).map(|transform| &profile.transforms[transform]);
        let mut sources = BatchSources::new(&compiler.spelling, generated.iter().map(|generated| &generated.case));
        sources.wants_shapes = policy.shapes;
        // What the transform leaves in the assembly is looked for in one function, and a call has several.
        sources.mark = transform
            .and_then(|transform| transform.leaves.as_deref())
            .filter(|_| profile.programs != ProgramKind::Calls);

        let verified = plain.with_flags(plain.flags.with_machine_verifier())?;
        let first_tester = if batch.is_verified() { &verified } else { &plain };
        let judged = first_tester.judge(&sources)?;
        let flipped = plain.flipping(transform)?;
        let again =
            if transform.is_some() { flipped.judge_beside(&sources, &judged, |_| false)? } else { judged.clone() };

        let share = &mut result.tally.all;
        share.cases = generated.len() as u64;
        let mut plain_failures = Vec::new();
        let mut verifier_failures = Vec::new();
        let mut flipped_failures = Vec::new();
        for (position, (first, second)) in judged.into_iter().zip(again).enumerate() {
            let case = sources.cases[position];
            share.inputs += case.trials.len() as u64;
            let has_fired = second.fingerprint != first.fingerprint;
            share.fired += u64::from(has_fired);
            if policy.shapes {
                let has_passed = first.verdict.is_pass() && second.verdict.is_pass();
                let shapes = first.shapes.iter().filter(|_| has_passed).map(|shape| shape | CodeShape::from(has_fired));
                let shapes = shapes.sorted_unstable().dedup().collect();
                result.case_shapes.push(CaseShapes { bytes: generated[position].bytes.clone(), shapes });
            }
            let (group, symptom) = match (first.verdict, second.verdict) {
                (Verdict::Fail(symptom), _) => {
                    // Invalid code for which there is no assembly can only have been found by the machine verifier.
                    let is_from_verifier =
                        batch.is_verified() && first.fingerprint.is_none() && symptom.kind == FailureKind::InvalidCode;
                    let group = if is_from_verifier { &mut verifier_failures } else { &mut plain_failures };
                    (group, symptom)
                }
                (_, Verdict::Fail(symptom)) => (&mut flipped_failures, symptom),
                (Verdict::Unsupported(reason), _) | (_, Verdict::Unsupported(reason)) => {
                    share.count_unsupported(reason);
                    continue;
                }
                (Verdict::Pass, Verdict::Pass) => {
                    result.passed.push(generated[position].number);
                    continue;
                }
            };
            share.failed += 1;
            let mut failure = FailingCase::new(case.clone(), *symptom);
            // The other build may never have run an irregular input, because steering drops those.
            let passed_on = passed_on.filter(|_| failure.irregularity().is_none());
            failure.other_verdicts.extend(passed_on.map(|build| (build.clone(), OtherVerdict::Passes)));
            group.push((position, failure));
        }
        let groups = [(plain, plain_failures), (verified, verifier_failures), (flipped, flipped_failures)];
        for (tester, failures) in groups.into_iter().filter(|(_, failures)| !failures.is_empty()) {
            let mut failures = BatchFailures {
                profile: batch.profile,
                compiler: compiler.clone(),
                tester,
                batch: generated.clone(),
                failures,
                audits: Vec::new(),
                early: None,
            };
            let explained = failures.sift(self, known_bugs, 0, policy)?;
            result.hits.extend(explained.hits);
            result.tally.shared_with_baseline += explained.shared_with_baseline;
            if !failures.failures.is_empty() || !failures.audits.is_empty() {
                result.unexplained.push(failures);
            }
        }
        result.tally.all.cpu_seconds = CpuSeconds::of_thread() - start;
        let transform = transform.map_or(Tally::NO_TRANSFORM, |transform| &transform.name).to_owned();
        result.tally.profiles.insert(profile.name.clone(), [(transform, result.tally.all.clone())].into());
        Ok(result)
    }
}

/// The failures that sifting has taken out of a batch.
pub struct Explained {
    /// The position of a known bug for each failure that it explains.
    pub hits: Vec<usize>,
    pub shared_with_baseline: u64,
}

impl BatchFailures {
    /// Takes out the failures that a known bug explains or that the baseline shares, and sorts the rest with the
    /// simplest last.
    ///
    /// The failures have been compared with the first `sifted_with` known bugs already.
    pub(crate) fn sift(
        &mut self,
        runnable: &RunnableProfile,
        known_bugs: &KnownBugs,
        sifted_with: usize,
        policy: Policy,
    ) -> Result<Explained, JudgeError> {
        let tester = &self.tester;
        let may_change = |(_, failure): &mut (usize, FailingCase)| {
            let is_suspect = || known_bugs.suspects(failure, tester).iter().any(|&known| known >= sifted_with);
            sifted_with == 0 || !policy.reduce || is_suspect()
        };
        let filter = HitFilter {
            known_bugs,
            tester,
            spelling: &self.compiler.spelling,
            transforms: &runnable.profile.suspects,
            baseline: runnable.baseline.as_ref(),
            reduces: policy.reduce,
        };
        // Sifting works on a copy. If the run is cancelled meanwhile, the failures are still here to be counted.
        let mut settled = self.failures.clone();
        let sifted = filter.sift(settled.extract_if(.., may_change).collect())?;
        self.failures = settled.into_iter().chain(sifted.unexplained).collect();
        // A short case with few facts is quick to reduce, and explains the most others.
        self.failures.sort_by_cached_key(|(position, failure)| Reverse((failure.case.program.size(), *position)));

        let hits = sifted.hits.iter().map(|hit| hit.known).collect();
        let due = sifted.hits.into_iter().filter(|hit| {
            let known = &known_bugs.0[hit.known];
            // A case that has both the message and the pattern of a bug would only be reduced to that bug again.
            let is_plain = || known.signs.has_general_message && known.fits(&hit.failure.case.program.traits(), None);
            policy.reduce && known.is_due_for_audit() && !is_plain()
        });
        self.audits.extend(due.unique_by(|hit| hit.known));
        Ok(Explained { hits, shared_with_baseline: sifted.shared_with_baseline })
    }
}

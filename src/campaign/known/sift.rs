//! Tells the hits of known bugs from new failures.
//!
//! A case's pattern only nominates a known bug. The failure is a hit if the evidence then agrees:
//!
//! 1. No other build that has the bug passes the failing input.
//! 2. The input and the flags have what the bug needs, such as a NaN.
//! 3. The flag that cures the bug cures the failure.
//! 4. The case passes once the bug's needs are taken out of it.
//!
//! A failed check in the compiler, or a crash at a known place, needs only the first test. A failure that is not shown
//! to be a hit is reduced, which at worst gives a duplicate finding.

use std::sync::Arc;

use itertools::Itertools;

use super::KnownBugs;
use crate::{
    judge::{
        BatchSources, JudgeError, OtherBuild, OtherVerdict, Strictness, Tester, Verdict, is_same_failure,
        reduce::{FailingCase, without_one_need},
    },
    profile::Transform,
    program::{Case, Spelling},
};

/// The most needs that are taken out of one case in one round.
const NEEDS_PER_ROUND: usize = 6;
/// How often a case that still fails without those needs is sifted again.
const ROUNDS: usize = 6;

/// Sifts failures that were all seen with one compiler and one set of flags.
pub struct HitFilter<'a> {
    pub known_bugs: &'a KnownBugs,
    pub tester: &'a Tester,
    pub spelling: &'a Spelling,
    pub transforms: &'a [Transform],
    pub baseline: Option<&'a Arc<OtherBuild>>,
    /// Whether the run reduces its failures.
    pub reduces: bool,
}

/// A failure that a known bug explains.
pub struct Hit {
    /// The bug's position in [`KnownBugs`].
    pub known: usize,
    /// The case's position in its batch.
    pub position: usize,
    pub failure: FailingCase,
}

#[derive(Default)]
pub struct Sifted {
    pub hits: Vec<Hit>,
    pub shared_with_baseline: u64,
    /// The new failures, each with its position in the batch. The needs of known bugs may have been taken out of a
    /// case.
    pub unexplained: Vec<(usize, FailingCase)>,
}

/// A failure that has not been settled yet.
struct SuspectedHit {
    position: usize,
    failure: FailingCase,
    /// The known bugs that the failure may still be, the likeliest first.
    suspects: Vec<usize>,
    /// Set if this case is what remained when a known bug's needs were taken out. If the baseline shares the remaining
    /// failure, the original counts as this hit.
    earlier: Option<Hit>,
}

impl SuspectedHit {
    fn hit_of(self, known: usize) -> Hit {
        Hit { known, position: self.position, failure: self.failure }
    }
}

impl HitFilter<'_> {
    pub fn sift(&self, failures: Vec<(usize, FailingCase)>) -> Result<Sifted, JudgeError> {
        let mut sifted = Sifted::default();
        let unexamined = |(position, failure)| SuspectedHit { position, failure, suspects: Vec::new(), earlier: None };
        let mut open = failures.into_iter().map(unexamined).collect_vec();
        for _ in 0..ROUNDS {
            self.leave_out_baseline(&mut open, &mut sifted)?;
            self.nominate(&mut open)?;
            self.take_certain_hits(&mut open, &mut sifted);
            self.try_cures(&mut open)?;
            open = self.retest_without_needs(open, &mut sifted)?;
        }
        self.leave_out_baseline(&mut open, &mut sifted)?;
        sifted.unexplained.extend(open.into_iter().map(|suspected| (suspected.position, suspected.failure)));
        // If another build passes a case, its reduction must not slip into a known bug of that build. So those builds
        // are asked now, and the reducer holds its candidates to their verdicts.
        for build in self.known_bugs.builds_with(self.known_bugs.positions_in(&self.tester.realm())) {
            FailingCase::ask(
                sifted.unexplained.iter_mut().map(|(_, failure)| failure),
                &build,
                self.tester,
                self.spelling,
            )?;
        }
        Ok(sifted)
    }

    /// Settles the failures that the baseline shares.
    fn leave_out_baseline(&self, open: &mut Vec<SuspectedHit>, sifted: &mut Sifted) -> Result<(), JudgeError> {
        let Some(baseline) = self.baseline else { return Ok(()) };
        FailingCase::ask(
            open.iter_mut().map(|suspected| &mut suspected.failure),
            baseline,
            self.tester,
            self.spelling,
        )?;
        let is_shared =
            |suspected: &mut SuspectedHit| suspected.failure.verdict_of(baseline) == Some(&OtherVerdict::FailsAlike);
        for suspected in open.extract_if(.., is_shared) {
            match suspected.earlier {
                Some(hit) => sifted.hits.push(hit),
                None => sifted.shared_with_baseline += 1,
            }
        }
        Ok(())
    }

    /// Finds each failure's suspects. A bug is ruled out if another build has it and yet passes the case.
    fn nominate(&self, open: &mut [SuspectedHit]) -> Result<(), JudgeError> {
        let known_bugs = self.known_bugs;
        open.iter_mut().for_each(|suspected| suspected.suspects = known_bugs.suspects(&suspected.failure, self.tester));
        for build in known_bugs.builds_with(open.iter().flat_map(|suspected| suspected.suspects.clone())) {
            let with_suspects = open.iter_mut().filter(|suspected| !suspected.suspects.is_empty());
            FailingCase::ask(
                with_suspects.map(|suspected| &mut suspected.failure),
                &build,
                self.tester,
                self.spelling,
            )?;
        }
        for SuspectedHit { failure, suspects, .. } in open {
            suspects.retain(|&known| known_bugs.0[known].signs.is_in_same_builds(failure));
        }
        Ok(())
    }

    /// Settles the failures that need no further compilation: the symptom identifies the bug, or the run does not
    /// reduce.
    fn take_certain_hits(&self, open: &mut Vec<SuspectedHit>, sifted: &mut Sifted) {
        for suspected in std::mem::take(open) {
            let is_certain = |known: &usize| {
                is_same_failure(&self.known_bugs.0[*known], &suspected.failure.symptom, Strictness::Conclusive)
            };
            let mut known = suspected.suspects.iter().copied().find(is_certain);
            if known.is_none() && !self.reduces {
                known = self.known_bugs.open_finding_like(&suspected.failure, self.tester);
            }
            match known {
                Some(known) => sifted.hits.push(suspected.hit_of(known)),
                None => open.push(suspected),
            }
        }
    }

    /// Rules out the suspects whose cure does not make the case pass. It ends when each failure's first suspect has a
    /// cure that works, or has no cure.
    fn try_cures(&self, open: &mut [SuspectedHit]) -> Result<(), JudgeError> {
        let signs = |known: usize| &*self.known_bugs.0[known].signs;
        let first_cure = |suspected: &SuspectedHit| signs(*suspected.suspects.first()?).cure_name();
        let mut untried = open.iter_mut().collect_vec();
        while let Some(known) =
            untried.iter().find(|suspected| first_cure(suspected).is_some()).map(|suspected| suspected.suspects[0])
        {
            let name = signs(known).cure_name();
            let group = untried.extract_if(.., |suspected| first_cure(suspected) == name).collect_vec();
            let cured = self.are_cured(signs(known).cure_for(self.tester.flags.driver, self.transforms), &group)?;
            for (suspected, is_cured) in group.into_iter().zip(cured) {
                suspected.suspects.retain(|&known| (signs(known).cure_name() == name) == is_cured);
                if !is_cured {
                    untried.push(suspected);
                }
            }
        }
        Ok(())
    }

    /// For each failure of `group`, whether it passes with `cure` flipped.
    fn are_cured(&self, cure: Option<&Transform>, group: &[&mut SuspectedHit]) -> Result<Vec<bool>, JudgeError> {
        let Some(cure) = cure.filter(|cure| !cure.is_flipped(&self.tester.flags)) else {
            return Ok(vec![false; group.len()]);
        };
        let cases = group.iter().map(|suspected| suspected.failure.on_failing_input()).collect_vec();
        let tester = FailingCase::tester_for(group.iter().map(|suspected| &suspected.failure), self.tester);
        let judged = tester.flipping([cure])?.judge(&BatchSources::new(self.spelling, &cases))?;
        Ok(judged.iter().map(|judged| judged.verdict.is_pass()).collect())
    }

    /// Judges each case without its suspects' needs. A case that then passes is a hit. Returns the cases that still
    /// fail.
    fn retest_without_needs(
        &self,
        open: Vec<SuspectedHit>,
        sifted: &mut Sifted,
    ) -> Result<Vec<SuspectedHit>, JudgeError> {
        let mut retests = Vec::new();
        for (salt, suspected) in open.into_iter().enumerate() {
            match (suspected.suspects.first().copied(), suspected.failure.irregularity()) {
                // The case passes on all its regular inputs, and those lack what the bug needs. No retest is necessary.
                (Some(known), Some(_)) => sifted.hits.push(suspected.hit_of(known)),
                (Some(known), None) => match self.without_needs(&suspected, salt) {
                    Some(case) => retests.push((suspected.hit_of(known), case)),
                    None => sifted.unexplained.push((suspected.position, suspected.failure)),
                },
                (None, _) => sifted.unexplained.push((suspected.position, suspected.failure)),
            }
        }
        if retests.is_empty() {
            return Ok(Vec::new());
        }
        let judged = self.tester.judge(&BatchSources::new(self.spelling, retests.iter().map(|(_, case)| case)))?;
        let mut still_open = Vec::new();
        for ((hit, case), judged) in retests.into_iter().zip(judged) {
            match judged.verdict {
                Verdict::Pass => sifted.hits.push(hit),
                Verdict::Unsupported(_) => sifted.unexplained.push((hit.position, hit.failure)),
                Verdict::Fail(symptom) => still_open.push(SuspectedHit {
                    position: hit.position,
                    failure: FailingCase::new(case, *symptom),
                    suspects: Vec::new(),
                    earlier: Some(hit),
                }),
            }
        }
        Ok(still_open)
    }

    /// The case with one need of each suspect taken out. Returns `None` if the first suspect's need cannot be taken
    /// out.
    fn without_needs(&self, suspected: &SuspectedHit, salt: usize) -> Option<Case> {
        let mut changed: Option<Case> = None;
        for _ in 0..NEEDS_PER_ROUND {
            let case = changed.as_ref().unwrap_or(&suspected.failure.case);
            let traits = case.program.traits();
            let mut suspects = suspected.suspects.iter().map(|&known| &self.known_bugs.0[known]);
            let Some(suspect) = suspects.find(|known| known.fits(&traits, None)) else { break };
            let pattern = &suspect.identity.pattern;
            let mut parts = salt..salt + pattern.size();
            let Some(next) = parts.find_map(|part| without_one_need(case, self.spelling, pattern, part)) else { break };
            changed = Some(next);
        }
        changed
    }
}

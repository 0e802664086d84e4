//! A failing case, what other builds make of it, and the test of whether a variant has the same failure.

use std::{cell::Cell, sync::Arc};

use itertools::Itertools;

use super::STRAY_HANGS;
use crate::{
    judge::{
        BatchSources, BuildReply, Distinctness, JudgeError, OtherBuild, OtherVerdict, Strictness, Symptom, Tester,
        is_same_failure,
    },
    program::{Case, Fact, Spelling, reference::Trial},
    support::hash::mix,
};

/// How many more kinds of garbage a failing input is run with on another build. The same bug may read other registers
/// there, and could pass on one kind by luck.
const MORE_GARBAGE: u64 = 3;

/// A case, and how it fails.
#[derive(Clone)]
pub struct FailingCase {
    pub case: Case,
    pub symptom: Symptom,
    /// The verdicts of the other builds that have been asked about the case.
    pub other_verdicts: Vec<(Arc<OtherBuild>, OtherVerdict)>,
}

/// How far to go through variants that crash or hang the compiler, each of which costs another process.
#[derive(Clone, Copy)]
pub(super) enum Search<'a> {
    All,
    /// Stop at the first that has the failure. Also stop once [`STRAY_HANGS`] have hung the compiler because of other
    /// bugs, which `stray_hangs` counts across searches.
    UntilFirst {
        stray_hangs: &'a Cell<u32>,
    },
}

impl FailingCase {
    pub fn new(case: Case, symptom: Symptom) -> Self {
        Self { case, symptom, other_verdicts: Vec::new() }
    }

    /// The input that fails, if code ran.
    pub fn trial(&self) -> Option<&Trial> {
        self.symptom.call.map(|call| &self.case.trials[call])
    }

    /// How the loop's start, step or exit disagreed with its tail mask on the failing input, if it did.
    pub(crate) fn irregularity(&self) -> Option<Fact> {
        self.trial()?.irregularity
    }

    /// The facts of the program and of the failing input, sorted.
    ///
    /// Facts about types are left out, because reduction does not vary types and one bug would be found once for each.
    /// A hang of the compiler keeps them: it costs so much that steering must know exactly what to avoid.
    pub(crate) fn facts(&self) -> Vec<Fact> {
        let facts = self.case.program.traits().facts.into_iter().map(|(fact, _)| fact).chain(self.irregularity());
        facts.filter(|fact| self.symptom.hangs_compiler() || !fact.is_of_type()).sorted().dedup().collect()
    }

    pub(crate) fn verdict_of(&self, build: &Arc<OtherBuild>) -> Option<&OtherVerdict> {
        self.other_verdicts.iter().find(|(asked, _)| Arc::ptr_eq(asked, build)).map(|(_, verdict)| verdict)
    }

    /// The other builds that are known to pass the case.
    pub(crate) fn passing_builds(&self) -> impl Iterator<Item = &Arc<OtherBuild>> {
        self.other_verdicts.iter().filter(|(_, verdict)| *verdict == OtherVerdict::Passes).map(|(build, _)| build)
    }

    /// The case with only its failing input, under several kinds of garbage. The other inputs are dropped because they
    /// may show an older bug, which says nothing about this failure.
    pub(crate) fn on_failing_input(&self) -> Case {
        let Some(trial) = self.trial().filter(|_| self.case.program.kernel().is_some()) else {
            return self.case.clone();
        };
        Case { program: self.case.program.clone(), trials: trial.with_more_garbage() }
    }

    /// The cheapest form of `tester` that can tell whether `failures` are still there. If they are all wrong behaviour,
    /// the assembler need not run.
    pub(crate) fn tester_for<'a>(failures: impl IntoIterator<Item = &'a Self>, tester: &Tester) -> Tester {
        let symptoms = failures.into_iter().map(|failure| &failure.symptom).collect_vec();
        match symptoms.first().filter(|_| symptoms.iter().all(|symptom| symptom.signature == Distinctness::Behaviour)) {
            Some(symptom) => tester.seeking(symptom),
            None => tester.clone(),
        }
    }

    /// Records the verdict of `build` in each of `failures` that has none from it yet. They are compiled together.
    pub(crate) fn ask<'a>(
        failures: impl IntoIterator<Item = &'a mut Self>,
        build: &Arc<OtherBuild>,
        tester: &Tester,
        spelling: &Spelling,
    ) -> Result<(), JudgeError> {
        let open = failures.into_iter().filter(|failure| failure.verdict_of(build).is_none()).collect_vec();
        if open.is_empty() {
            return Ok(());
        }
        let cases = open.iter().map(|failure| failure.on_failing_input()).collect_vec();
        let judge = |other: &Tester| {
            Self::tester_for(open.iter().map(|failure| &**failure), other).judge(&BatchSources::new(spelling, &cases))
        };
        let judged = build.ask(tester, judge)?;
        for (position, failure) in open.into_iter().enumerate() {
            let verdict = match &judged {
                BuildReply::Answered(judged) => OtherVerdict::of(&failure.symptom, judged[position].verdict.clone()),
                BuildReply::Unable(reason) => OtherVerdict::CannotTell(reason.clone()),
            };
            failure.other_verdicts.push((build.clone(), verdict));
        }
        Ok(())
    }

    /// Compiles the case alone with `tester`, and returns the failure if it shows there too.
    pub(crate) fn under(&self, tester: &Tester, spelling: &Spelling) -> Result<Option<Self>, JudgeError> {
        Ok(self.same_failure_in(tester, spelling, vec![self.case.clone()], Search::All)?.pop().flatten())
    }

    /// For each of `cases`, returns its failure if that is the same as this one.
    pub(super) fn same_failure_in(
        &self,
        tester: &Tester,
        spelling: &Spelling,
        cases: Vec<Case>,
        search: Search,
    ) -> Result<Vec<Option<Self>>, JudgeError> {
        let is_same = |symptom: &Symptom| is_same_failure(&self.symptom, symptom, Strictness::Variant);
        let is_enough = |symptom: &Symptom| {
            let Search::UntilFirst { stray_hangs } = search else { return false };
            if symptom.hangs_compiler() && !is_same(symptom) {
                stray_hangs.set(stray_hangs.get() + 1);
            }
            is_same(symptom) || stray_hangs.get() >= STRAY_HANGS
        };
        let judged = tester.judge_beside(&BatchSources::new(spelling, &cases), &[], is_enough)?;
        let variants = cases.into_iter().zip(judged).map(|(case, judged)| {
            let failure = Self::new(case, judged.verdict.symptom().filter(|symptom| is_same(symptom))?.clone());
            failure.irregularity().is_none_or(|fact| Some(fact) == self.irregularity()).then_some(failure)
        });
        let mut variants = variants.collect_vec();
        for build in self.passing_builds() {
            Self::ask(variants.iter_mut().flatten(), build, tester, spelling)?;
            for variant in &mut variants {
                variant.take_if(|failure| failure.verdict_of(build) == Some(&OtherVerdict::FailsAlike));
            }
        }
        // A variant takes this failure's place, so it inherits the other builds' verdicts, even from a build that could
        // not judge the variant.
        variants.iter_mut().flatten().for_each(|failure| failure.other_verdicts.clone_from(&self.other_verdicts));
        Ok(variants)
    }
}

impl Trial {
    /// This trial, followed by copies of it with other garbage in the registers and on the stack.
    pub(crate) fn with_more_garbage(&self) -> Vec<Self> {
        let others = (0..MORE_GARBAGE).map(|number| {
            let mut other = self.clone();
            other.call.invocation.garbage = mix(self.call.invocation.garbage.into(), number) as u32;
            other
        });
        [self.clone()].into_iter().chain(others).collect()
    }
}

//! Decides what a difference between builds means: a compiler bug, or something that the source may be to blame for.

use itertools::Itertools;

use super::{
    disagreement::Disagreement,
    function::{FunctionJudge, RunResult},
    screen::{AllowedInput, Halt},
};
use crate::{
    check::builds::unit::Variation,
    finding::Finding,
    judge::{Strictness, Verdict, find_cure, is_same_failure},
    machine::Outcome,
    program::Language,
    toolchain::FloatRelaxation,
};

impl FunctionJudge<'_, '_, '_> {
    /// Decides what it means that the builds do not all leave the same bytes. `own` has two runs of the user's build,
    /// each with the seed of its garbage.
    pub(super) fn weigh(
        &mut self,
        input: &mut AllowedInput,
        own: [(u32, RunResult); 2],
        others: &[(Variation, Outcome)],
    ) -> Result<(), Halt> {
        let sanitized = input.allowed.plain.clone();
        let (mut backers, mut dissenters) = (Vec::new(), Vec::new());
        for other in others {
            if self.agree(input, &Ok(other.1.clone()), &sanitized)? {
                backers.push(other);
            } else {
                dissenters.push(other);
            }
        }
        let [first, second] = own;
        let is_unsteady = match &first.1 {
            Ok(first) => !self.agree(input, &second.1, first)?,
            Err(_) => second.1.is_ok(),
        };
        let is_second_wrong = self.agree(input, &first.1, &sanitized)? && !self.agree(input, &second.1, &sanitized)?;
        let (garbage, run) = if is_second_wrong { second } else { first };
        let other = if !self.agree(input, &run, &sanitized)? {
            (*backers.first().ok_or("no two builds agree, so something in it is undefined")?).clone()
        } else if let Some(dissenter) = self.credible_dissenter(input, &dissenters)? {
            dissenter
        } else {
            let outcomes = run.iter().chain(others.iter().map(|(_, outcome)| outcome)).collect_vec();
            return self.compared.add(self.screen, self.builds, &self.subject.callee, input, &outcomes);
        };
        input.invocation.garbage = garbage;
        self.accuse(input, run, &other, is_unsteady)
    }

    /// The first of `dissenters` whose difference from the user's build counts.
    ///
    /// The user's build agrees with the sanitized build here. That does not clear it: both come from one back end, and
    /// so may share a bug.
    fn credible_dissenter(
        &mut self,
        input: &mut AllowedInput,
        dissenters: &[&(Variation, Outcome)],
    ) -> Result<Option<(Variation, Outcome)>, Halt> {
        let (root, sanitized) = (self.builds.linker.root, input.allowed.plain.clone());
        for &dissenter in dissenters {
            input.doubt.map_or(Ok(()), Err)?;
            let is_overruled = match dissenter.0 {
                Variation::Baseline => self.gives(&Variation::BaselineOtherLevel, input, &sanitized)?,
                // Nobody builds with every transform flipped, so that build counts only if a single flip does the same.
                Variation::AllFlipped => self.cure(input, &dissenter.1)?.is_none(),
                _ => false,
            };
            if !is_overruled {
                return Ok(Some(dissenter.clone()));
            }
            self.notes.push(format!("the build with {} differs from the others", root.describe(&dissenter.0)));
        }
        Ok(None)
    }

    /// The narrowest transform that gives `expected` when it is flipped.
    fn cure(&mut self, input: &mut AllowedInput, expected: &Outcome) -> Result<Option<Variation>, Halt> {
        // The one build with several transforms flipped speaks for any group of them, if it compiles.
        let may_be_cured = self.builds.get(&Variation::AllFlipped)?.is_none()
            || self.gives(&Variation::AllFlipped, input, expected)?;
        let flips = self.builds.linker.root.flips().collect_vec();
        let cure = find_cure(&flips, |tried| match tried {
            [flip] => self.gives(flip, input, expected),
            _ => Ok(may_be_cured),
        });
        Ok(cure?.cloned())
    }

    /// A build that ignores some promise of the source and then agrees with the unoptimised code. If there is one, the
    /// source may have broken that promise.
    fn leniency_that_cures(
        &mut self,
        input: &mut AllowedInput,
        own: &RunResult,
        other: &Outcome,
    ) -> Result<Option<Variation>, Halt> {
        let sanitized = input.allowed.plain.clone();
        let expected = if self.builds.linker.root.is_optimised() {
            other
        } else if self.agree(input, own, &sanitized)? {
            &sanitized
        } else {
            return Ok(None);
        };
        let may_overlap = input.may_break_restrict || self.subject.has_parallel_loop;
        for lenient in [Variation::Lenient].into_iter().chain(may_overlap.then_some(Variation::Unrestricted)) {
            if self.gives(&lenient, input, expected)? {
                return Ok(Some(lenient));
            }
        }
        Ok(None)
    }

    /// Whether the builds differ because the source asks what the optimiser knows, and acts on the answer.
    fn is_left_to_optimiser(&mut self, input: &mut AllowedInput, difference: &str) -> Result<bool, Halt> {
        let sanitized = input.allowed.plain.clone();
        if !self.subject.asks_optimiser || !self.gives(&Variation::KnowingNothing, input, &sanitized)? {
            return Ok(false);
        }
        let answers = self.builds.linker.root.describe(&Variation::KnowingNothing);
        match self.run(&Variation::KnowingAll, input)? {
            Some(run @ Ok(_)) if !self.agree(input, &run, &sanitized)? => {
                self.notes
                    .push(format!("its result depends on what the optimiser knows, so it is compared with {answers}"));
                Ok(true)
            }
            _ => Err(Halt::Doubt(format!("{difference}, but not with {answers}"))),
        }
    }

    /// Reports that the user's build does not give what another does, unless something else explains that.
    fn accuse(
        &mut self,
        input: &mut AllowedInput,
        run: RunResult,
        other: &(Variation, Outcome),
        is_unsteady: bool,
    ) -> Result<(), Halt> {
        let (root, (variation, expected)) = (self.builds.linker.root, other);
        let (tester, callee) = (root.tester(), &self.subject.callee);
        input.doubt.map_or(Ok(()), Err)?;
        if run.is_err() && input.may_promise_more() {
            return Err("a count may not fit its buffers".into());
        }
        while self.screen.widen(self.builds, callee, input)? {}
        let difference = format!("its build and the one with {} disagree", root.describe(variation));
        // Whoever writes an entry vouches for it, and MIR has no undefined behaviour but that of garbage.
        let is_vouched = self.subject.plan.is_none() || tester.language == Language::Mir;
        if !input.ran_sanitized
            && (!is_vouched || self.screen.relaxation != FloatRelaxation::default() || tester.flags.relax_floats())
        {
            return Err(Halt::Doubt(format!(
                "{difference}, but no build runs that shows whether its source allows that"
            )));
        }
        if *variation != Variation::Baseline
            && let Some(baseline) = self.run(&Variation::Baseline, input)?
            && match (&run, &baseline) {
                (Ok(own), _) => self.agree(input, &baseline, own)?,
                (Err(own), Err(theirs)) => {
                    let [own, theirs] = [own, theirs].map(|stop| Verdict::of_stop(stop.clone(), None));
                    is_same_failure(&own, &theirs, Strictness::UsersCode)
                }
                (Err(_), Ok(_)) => false,
            }
        {
            self.notes.push(format!("{difference}, which is left out since the baseline does the same"));
            return Ok(());
        }

        if self.is_left_to_optimiser(input, &difference)? {
            return Ok(());
        }

        let cure = self.cure(input, expected)?;
        let disagreement = Disagreement { run: &run, expected, other: cure.as_ref().unwrap_or(variation), is_unsteady };
        let symptom = disagreement.symptom(root);
        let transform =
            cure.as_ref().and_then(|cure| if let Variation::Flipped(name) = cure { Some(name) } else { None });
        let is_same = |known: &&mut Finding| {
            is_same_failure(&**known, &symptom, Strictness::UsersCode) && known.transform.as_ref() == transform
        };
        if let Some(known) = self.findings.iter_mut().find(is_same) {
            known.hits += 1;
            return Ok(());
        }
        if let Some(lenient) = self.leniency_that_cures(input, &run, expected)? {
            let lenient = root.describe(&lenient);
            return Err(Halt::Doubt(format!("{difference}, but not with {lenient}, so its source may be at fault")));
        }
        let mut finding = disagreement.finding(self, input)?;
        // An id does not depend on the signature, so two failures of one function may come to the same.
        while self.findings.iter().any(|earlier| earlier.id == finding.id) {
            finding.id = finding.id_for(&finding.id);
        }
        self.findings.push(finding);
        Ok(())
    }
}

//! Decides what it means that a build does not give what it should: a compiler bug, or something that the source may be
//! to blame for.

use itertools::Itertools;

use super::{
    disagreement::Disagreement,
    function::{FunctionJudge, RunResult},
    input::{AllowedInput, Halt},
};
use crate::{
    check::builds::unit::Variation,
    finding::Finding,
    judge::{Strictness, Verdict, find_cure, is_same_failure},
    machine::{Guard, Invocation, Outcome, Stop, Trap},
    program::{Language, interpreter::Observations, ir::FloatRelaxation},
};

impl FunctionJudge<'_, '_, '_, '_> {
    /// Holds the builds to what an input allows. `first` and `second` are two runs of the user's build, the second with
    /// the seed of its garbage. Gives that build's outcome if it is right.
    pub(super) fn weigh(
        &mut self,
        input: &mut AllowedInput,
        first: RunResult,
        (garbage, second): (u32, RunResult),
        runs_others: bool,
    ) -> Result<Option<Outcome>, Halt> {
        let (plain, is_same) = (input.allowed.plain.clone(), first == second);
        let is_first_right = self.agree(input, &first, &plain)?;
        if is_first_right && (is_same || self.agree(input, &second, &plain)?) {
            return if runs_others { self.weigh_others(input, &first) } else { Ok(()) }.map(|()| first.ok());
        }
        let is_unsteady = match &first {
            _ if is_same => false,
            Ok(first) => !self.agree(input, &second, first)?,
            Err(_) => second.is_ok(),
        };
        if is_first_right {
            input.invocation.garbage = garbage;
        }
        let other = input.stand_in.as_ref().map(|stand_in| stand_in.build.clone());
        let run = if is_first_right { &second } else { &first };
        self.accuse(
            input,
            Disagreement { build: Variation::Own, run, expected: &plain, other, cure: None, is_unsteady },
        )
        .map(|()| None)
    }

    /// Runs the other builds, on an input on which the user's gives `own`, as it may.
    fn weigh_others(&mut self, input: &mut AllowedInput, own: &RunResult) -> Result<(), Halt> {
        let (root, plain) = (self.builds.linker.root, input.allowed.plain.clone());
        let mut has_second = self.same_builds > 0 && self.others.is_empty();
        for variation in self.others.clone() {
            let Some(run) = self.run(&variation, input)? else { continue };
            if let Err(stop) = &run
                && (input.stand_in.is_some() || matches!(stop.trap, Trap::Unsupported(_) | Trap::StepLimit))
            {
                self.stops.entry(variation).or_insert(stop.clone());
                continue;
            }
            self.returned.insert(variation.clone());
            has_second = true;
            if self.agree(input, &run, &plain)? {
                continue;
            }
            input.seen.doubt.map_or(Ok(()), Err)?;
            match (self.builds_that_count(&variation, input)?, &input.stand_in) {
                (None, None) => self.notes.push(format!("the build with {} is wrong", root.describe(&variation))),
                (None, Some(_)) => {
                    self.notes.push(format!("the build with {} differs from the others", root.describe(&variation)))
                }
                (Some((build, run)), None) => {
                    self.accuse(
                        input,
                        Disagreement {
                            build,
                            run: &run,
                            expected: &plain,
                            other: None,
                            cure: None,
                            is_unsteady: false,
                        },
                    )?;
                }
                // Either may be the wrong one, and the finding is filed under the user's flags.
                (Some((other, Ok(expected))), Some(_)) => {
                    let (build, other) = (Variation::Own, Some(other));
                    self.accuse(
                        input,
                        Disagreement { build, run: own, expected: &expected, other, cure: None, is_unsteady: false },
                    )?;
                }
                (Some((_, Err(_))), Some(_)) => {}
            }
        }
        match input.stand_in.as_ref().filter(|_| !has_second) {
            Some(stand_in) => {
                Err(Halt::Doubt(format!("{}, and no other build runs, to compare it with", stand_in.reason)))
            }
            None => Ok(()),
        }
    }

    /// The build to report, with its run, when the one in `variation` does not give what it should.
    fn builds_that_count(
        &mut self,
        variation: &Variation,
        input: &mut AllowedInput,
    ) -> Result<Option<(Variation, RunResult)>, Halt> {
        let plain = input.allowed.plain.clone();
        let candidates = match variation {
            // The baseline is not under test, but without a reference it may be the only build that is right.
            Variation::Baseline
                if input.stand_in.is_none() || self.gives(&Variation::BaselineOtherLevel, input, &plain)? =>
            {
                Vec::new()
            }
            // Nobody builds with every transform flipped, so that build counts only if a single flip does the same.
            Variation::AllFlipped => self.builds.linker.root.flips().collect(),
            _ => vec![variation.clone()],
        };
        for candidate in candidates {
            let run = self.run(&candidate, input)?;
            if let Some(run) = run.filter(|run| !matches!(run, Err(Stop { trap: Trap::Unsupported(_), .. })))
                && !self.agree(input, &run, &plain)?
            {
                return Ok(Some((candidate, run)));
            }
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

    /// A build that ignores some promise of the source which this input may break, and then gives `expected`.
    fn leniency_that_cures(&mut self, input: &mut AllowedInput, expected: &Outcome) -> Result<Option<Variation>, Halt> {
        let may_alias = self.subject.has_unchecked_metadata || self.screen.mixes_types(&self.subject.callee, input);
        let may_overlap = input.seen.may_break_restrict || self.subject.has_parallel_loop || input.stand_in.is_some();
        for lenient in
            may_alias.then_some(Variation::Lenient).into_iter().chain(may_overlap.then_some(Variation::Unrestricted))
        {
            if self.gives(&lenient, input, expected)? {
                return Ok(Some(lenient));
            }
        }
        Ok(None)
    }

    /// Whether the build differs because the source asks what the optimiser knows, and acts on the answer.
    fn is_left_to_optimiser(&mut self, input: &mut AllowedInput, difference: &str) -> Result<bool, Halt> {
        let plain = input.allowed.plain.clone();
        if !self.subject.asks_optimiser || !self.gives(&Variation::KnowingNothing, input, &plain)? {
            return Ok(false);
        }
        let answers = self.builds.linker.root.describe(&Variation::KnowingNothing);
        match self.run(&Variation::KnowingAll, input)? {
            Some(run @ Ok(_)) if !self.agree(input, &run, &plain)? => {
                self.notes
                    .push(format!("its result depends on what the optimiser knows, so it is compared with {answers}"));
                Ok(true)
            }
            _ => Err(Halt::Doubt(format!("{difference}, but not with {answers}"))),
        }
    }

    /// Whether the baseline's build fails in the way that the same build of the user's toolchain does in `run`.
    fn does_baseline_too(
        &mut self,
        input: &mut AllowedInput,
        build: &Variation,
        run: &RunResult,
    ) -> Result<bool, Halt> {
        let baseline =
            if *build == Variation::OtherLevel { Variation::BaselineOtherLevel } else { Variation::Baseline };
        Ok(match (run, self.run(&baseline, input)?) {
            (Ok(own), Some(theirs)) => self.agree(input, &theirs, own)?,
            (Err(own), Some(Err(theirs))) => {
                let [own, theirs] = [own.clone(), theirs].map(|stop| Verdict::of_stop(stop, None));
                is_same_failure(&own, &theirs, Strictness::UsersCode)
            }
            (_, _) => false,
        })
    }

    /// Whether a build reads past a buffer, but no longer does when the buffer ends where its page ends.
    fn reads_only_within_page(&mut self, input: &AllowedInput, disagreement: &Disagreement) -> Result<bool, Halt> {
        let Err(Stop { trap: Trap::OutOfBounds { write: false, near: Some((_, 0..)), .. }, .. }) = disagreement.run
        else {
            return Ok(false);
        };
        let (call, steps) = (Invocation { guard: Guard::After, ..input.invocation.clone() }, self.steps(input));
        let loaded = self.builds.get(&disagreement.build)?.ok_or("it has no code")?;
        Ok(input.invocation.guard == Guard::Before
            && loaded.evaluator.call(&self.subject.callee, &call, steps, None).is_ok())
    }

    /// Reports a build that does not give what it should, unless something else explains that.
    fn accuse(&mut self, input: &mut AllowedInput, mut disagreement: Disagreement) -> Result<(), Halt> {
        let (root, run, expected) = (self.builds.linker.root, disagreement.run, disagreement.expected);
        let (tester, callee) = (root.tester(), &self.subject.callee);
        let is_own = disagreement.build == Variation::Own;
        let doubt = |seen: &Observations| if is_own { seen.firm_doubt() } else { seen.doubt }.map_or(Ok(()), Err);
        doubt(&input.seen)?;
        if run.is_err() && input.may_promise_more() {
            return Err("a count may not fit its buffers".into());
        } else if self.reads_only_within_page(input, &disagreement)? {
            return Err("its code reads ahead, having checked that this stays within a page".into());
        }
        while self.screen.widen(self.builds, callee, input)? {}
        doubt(&input.seen)?;
        let difference = disagreement.in_words(root);
        // Whatever the optimiser might have done with the source, the back end must keep to the IR that it got.
        if let Some(doubt) = input.seen.doubt
            && !self.screen.is_confirmed_by(&self.optimised_ir()?, self.builds, callee, input)?
        {
            return Err(Halt::Doubt(format!("{difference}, but {doubt}")));
        }

        // Whoever writes an entry vouches for it, and MIR has no undefined behaviour but that of garbage.
        let is_vouched = self.subject.plan.is_none() || tester.language == Language::Mir;
        let is_relaxed = self.subject.relaxation != FloatRelaxation::default() || tester.flags.relax_floats();
        if let Some(stand_in) = input.stand_in.as_ref().filter(|_| !is_vouched || is_relaxed) {
            return Err(Halt::Doubt(format!(
                "{difference}, but nothing shows whether its source allows that: {}",
                stand_in.reason
            )));
        } else if disagreement.other != Some(Variation::Baseline)
            && self.does_baseline_too(input, &disagreement.build, run)?
        {
            self.notes.push(format!("{difference}, which is left out since the baseline does the same"));
            return Ok(());
        } else if self.is_left_to_optimiser(input, &difference)? {
            return Ok(());
        }

        if is_own {
            disagreement.cure = self.cure(input, expected)?;
        }
        let symptom = disagreement.symptom(root);
        let transform = disagreement
            .cure
            .as_ref()
            .and_then(|cure| if let Variation::Flipped(name) = cure { Some(name) } else { None });
        let is_same = |known: &&mut Finding| {
            is_same_failure(&**known, &symptom, Strictness::UsersCode) && known.transform.as_ref() == transform
        };
        if let Some(known) = self.findings.iter_mut().find(is_same) {
            known.hits += 1;
            known.comparison.iter_mut().for_each(|comparison| comparison.needs_empty_count &= input.has_empty_count());
            return Ok(());
        }
        // The lenient builds are optimised, so they say nothing of a build that is not.
        if root.is_optimised() != (disagreement.build == Variation::OtherLevel)
            && let Some(lenient) = self.leniency_that_cures(input, expected)?
        {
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

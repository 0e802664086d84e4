//! Rules out the passes of a back end, whose code cannot be run until the last of them has ended.
//!
//! 1. The optional passes are cut off as early as the failure allows. Those that no longer run are cleared.
//! 2. A *witness* is a build that passes: the one with a pass fewer, or the one with the cure. It makes the same code up to
//!    some pass, which clears the passes before that one.
//! 3. A later pass stays a suspect if it rewrites instructions in a way in which it does not in the witness.
//!    It is cleared after all if it does nothing in an unoptimised build that gives the very same wrong result.
//!    So is the pass that builds frames, if frames that are laid out otherwise give that result.
//! 4. Routine passes, such as the register allocator, are suspects only if the failure goes away without them.
//! 5. A twin that makes the same code up to some pass shows that this pass is the one that was changed. It is at fault
//!    unless the failure needs a later pass, since it may then only expose that one's fault.
//!
//! A pass is named if it is the only suspect, and is not one that trusts what earlier passes say of the code.

use itertools::Itertools;

use super::{Fault, FaultSearch, Stage};
use crate::{
    judge::{FailureKind, JudgeError, Tester, Verdict},
    toolchain::{Pass, PassRun, Phase, Pipeline},
};

/// A build that passes, and the position of the first pass at which the failing build departs from it.
struct Witness {
    departure: usize,
    pipeline: Pipeline,
    is_of_cure: bool,
}

impl FaultSearch<'_> {
    /// `doubtful` is as for [`FaultSearch::after_optimiser`].
    pub(super) fn in_back_end(&self, whole: &Pipeline, doubtful: Option<&[usize]>) -> Result<Fault, JudgeError> {
        let own = self.source.tester;
        let is_open = |run: &PassRun| match (run.phase, doubtful) {
            (Phase::Preparation, Some(doubtful)) => {
                doubtful.iter().any(|&position| whole.runs[position].pass == run.pass)
            }
            (phase, _) => phase != Phase::Optimiser,
        };
        if let Some(fault) = self.in_last_pass(whole)? {
            return Ok(Fault { stage: Stage::BackEnd, ..fault });
        }
        let limit = self.least_limit(whole.runs.iter().filter(|run| is_open(run)))?;
        let limited = limit.map(|limit| own.with_flags(own.flags.stopping_after_pass(limit))).transpose()?;
        let shortened = limited.as_ref().map(|limited| self.pipeline(limited)).transpose()?;
        let (tester, pipeline) = (limited.as_ref().unwrap_or(own), shortened.as_ref().unwrap_or(whole));

        let mut witnesses = self.witnesses(tester, pipeline, limit)?;
        witnesses.retain(|witness| is_open(&pipeline.runs[witness.departure]));
        witnesses.sort_by_key(|witness| witness.departure);
        let latest = witnesses.pop();
        let needed = latest.as_ref().map(|witness| witness.departure);
        let changed = self.departure_of_twin(pipeline, &tester.flags)?.filter(|&it| is_open(&pipeline.runs[it]));
        let fault = match (changed, needed) {
            (Some(changed), Some(needed)) if needed > changed => {
                Fault::among(&[&pipeline.runs[changed], &pipeline.runs[needed]])
            }
            (Some(changed), _) => Fault::of_run(&pipeline.runs[changed]),
            (None, _) => {
                // If the narrowest cure acts on an earlier machine pass, a later pass may merely act on that one's fault.
                let cured =
                    witnesses.iter().filter(|witness| witness.is_of_cure).map(|it| &pipeline.runs[it.departure]);
                let cured = cured.filter(|run| run.phase == Phase::Machine && !run.pass.selects_instructions());
                let witness = latest.as_ref().map(|witness| &witness.pipeline);
                let later = pipeline.runs.iter().skip(needed.map_or(0, |needed| needed + 1));
                let later = later
                    .filter(|run| is_open(run) && !pipeline.has_abandoned(run) && self.may_be_at_fault(run, witness));
                let mut suspects = cured.chain(needed.map(|it| &pipeline.runs[it])).collect_vec();
                suspects.extend(self.without_frames(self.without_idle_passes(later.collect())?, tester)?);
                suspects.extend(self.needed_routine_passes(tester, pipeline, needed)?);
                by_elimination(&suspects)
            }
        };
        Ok(Fault { stage: Stage::BackEnd, ..fault })
    }

    /// The fault, if the cure acts on the last pass that changes the code. No limit could then clear more.
    fn in_last_pass(&self, whole: &Pipeline) -> Result<Option<Fault>, JudgeError> {
        let last = whole.runs.iter().rposition(PassRun::has_changed_code).filter(|_| self.source.twin.is_none());
        // Only a last pass that rewrites the code is worth the two compilations.
        let Some(last) = last.filter(|&last| !whole.runs[last].is_routine() && !whole.runs[last].rewrites().is_empty())
        else {
            return Ok(None);
        };
        let witnesses = self.witnesses(self.source.tester, whole, None)?;
        Ok(witnesses.iter().any(|cured| cured.departure == last).then(|| by_elimination(&[&whole.runs[last]])))
    }

    /// The number of the first optional pass among `runs` with which the source fails, when all later ones are left out.
    fn least_limit<'a>(&self, runs: impl Iterator<Item = &'a PassRun>) -> Result<Option<u32>, JudgeError> {
        let tester = self.source.tester;
        let changing = runs.filter(|run| run.has_changed_code() && !tester.flags.limits_passes());
        let numbers = changing.filter_map(|run| run.number).sorted().collect_vec();
        let (mut low, mut high) = (0, numbers.len());
        while low < high {
            // Most faults need no optional pass, so the first try is at the start.
            let middle = if low == 0 { 0 } else { low.midpoint(high) };
            if self.fails(&tester.with_flags(tester.flags.stopping_after_pass(numbers[middle]))?)? {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Ok(numbers.get(low).copied())
    }

    /// `tester` has the flags of `pipeline`, which include `limit`.
    fn witnesses(&self, tester: &Tester, pipeline: &Pipeline, limit: Option<u32>) -> Result<Vec<Witness>, JudgeError> {
        let own = self.source.tester;
        let mut witnesses = Vec::new();
        if let Some(cure) = self.source.cure
            && let Some(cured) = self.passing(own, tester.flags.with(cure))?
            && let Some(departure) = pipeline.first_departure(&cured)
        {
            witnesses.push(Witness { departure, pipeline: cured, is_of_cure: true });
        }
        if let Some(limit) = limit
            && let Some(departure) = pipeline.runs.iter().position(|run| run.number == Some(limit))
            && witnesses.iter().all(|cured| cured.departure < departure)
            && let Some(shorter) = self.passing(own, own.flags.stopping_after_pass(limit.saturating_sub(1)))?
        {
            witnesses.push(Witness { departure, pipeline: shorter, is_of_cure: false });
        }
        Ok(witnesses)
    }

    /// `suspects` without the machine passes that do nothing in an unoptimised build, if that has the same wrong outcome.
    fn without_idle_passes<'a>(&self, mut suspects: Vec<&'a PassRun>) -> Result<Vec<&'a PassRun>, JudgeError> {
        let may_be_idle =
            |run: &PassRun| run.phase == Phase::Machine && !run.pass.selects_instructions() && !run.pass.builds_frame();
        if self.symptom.actual.is_none() || !suspects.iter().any(|run| may_be_idle(run)) {
            return Ok(suspects);
        }
        let unoptimised = self.source.tester.with_flags(self.source.tester.flags.unoptimised())?;
        if self.has_same_outcome(&self.verdict(&unoptimised)?) {
            let busy = self.pipeline(&unoptimised)?.runs.into_iter().filter(PassRun::has_changed_code).collect_vec();
            suspects.retain(|run| !may_be_idle(run) || busy.iter().any(|other| other.pass == run.pass));
        }
        Ok(suspects)
    }

    /// The routine passes that a build can do without, if the failure then goes away.
    ///
    /// That is not tried if the pass at `needed` comes after one of them, since it may act only on their kind of code.
    fn needed_routine_passes<'a>(
        &self,
        tester: &Tester,
        pipeline: &'a Pipeline,
        needed: Option<usize>,
    ) -> Result<Vec<&'a PassRun>, JudgeError> {
        // The allocator's choices show only in a later dump, so a pass counts even if it has changed no code.
        let is_avoidable = |run: &&PassRun| !run.pass.avoiding_options().is_empty();
        let (earlier, later) = pipeline.runs.split_at(needed.unwrap_or(0));
        let is_late = earlier.iter().filter(is_avoidable).any(|run| run.is_of_same_function(&later[0]));
        let avoidable = later.iter().filter(is_avoidable).collect_vec();
        if is_late || avoidable.is_empty() {
            return Ok(Vec::new());
        }
        let options = avoidable.iter().flat_map(|run| run.pass.avoiding_options()).unique().collect_vec();
        let plainer = tester.with_flags(tester.flags.with_llvm_options(&options))?;
        Ok(if self.verdict(&plainer)?.is_pass() { avoidable } else { Vec::new() })
    }

    /// `suspects` without the pass that builds frames, if other frames give the same wrong outcome. A wrong offset would
    /// reach other bytes there.
    fn without_frames<'a>(
        &self,
        mut suspects: Vec<&'a PassRun>,
        tester: &Tester,
    ) -> Result<Vec<&'a PassRun>, JudgeError> {
        if self.symptom.actual.is_none() || self.is_of_call() || !suspects.iter().any(|run| run.pass.builds_frame()) {
            return Ok(suspects);
        }
        let realigning = tester.with_flags(tester.flags.realigning_stack())?;
        if self.has_same_outcome(&self.verdict(&realigning)?) {
            let others = self.pipeline(&realigning)?.runs;
            let has_other_frame = |run: &PassRun| {
                let mut same = others.iter().filter(|other| other.pass == run.pass && other.is_of_same_function(run));
                same.any(|other| other.after.stack_objects().ne(run.after.stack_objects()))
            };
            suspects.retain(|run| !(run.pass.builds_frame() && has_other_frame(run)));
        }
        Ok(suspects)
    }

    /// Whether another build's call has returned, with the very same wrong outcome.
    fn has_same_outcome(&self, verdict: &Verdict) -> bool {
        verdict.symptom().is_some_and(|symptom| symptom.actual.is_some() && symptom.actual == self.symptom.actual)
    }

    fn is_of_call(&self) -> bool {
        matches!(self.symptom.kind, FailureKind::Abi | FailureKind::Clobber)
    }

    /// Whether a pass that the failure is not known to need may still have caused it.
    fn may_be_at_fault(&self, run: &PassRun, witness: Option<&Pipeline>) -> bool {
        let in_witness = || witness.iter().flat_map(|witness| &witness.runs).filter(|other| other.pass == run.pass);
        if in_witness().any(|other| other.is_like(run)) || run.is_routine() {
            return false;
        }
        if run.pass.builds_frame() {
            // What goes wrong with a frame is an offset or a missing save, and no opcode shows either.
            return self.is_of_call() || run.before.stack_objects().next().is_some();
        }
        if run.phase != Phase::Machine || run.pass.selects_instructions() {
            return run.has_changed_code();
        }
        !run.rewrites().is_subset(&in_witness().flat_map(PassRun::rewrites).collect())
    }
}

fn by_elimination(suspects: &[&PassRun]) -> Fault {
    match Fault::among(suspects) {
        Fault { pass: Some(pass), .. } if pass.trusts_earlier_passes() => {
            Fault { suspects: vec![pass], ..Fault::default() }
        }
        fault if fault.suspects.len() > 1 && fault.suspects.iter().all(Pass::is_of_global_isel) => {
            Fault { pass: Some(Pass::named(Pass::GLOBAL_ISEL)), ..Fault::default() }
        }
        fault => fault,
    }
}

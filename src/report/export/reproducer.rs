//! Brings a finding into the form in which LLVM's maintainers want it.

use std::sync::Arc;

use super::{
    oddities::Oddities,
    passed::{with_narrow_stores, with_sent_constants},
    tidy::{with_poison, with_splats, without_repeats},
    trial::Verified,
};
use crate::{
    check::StoredShrinker,
    finding::{Finding, Seen, corpus::observe_on},
    judge::{JudgeError, Tester},
    machine::Invocation,
    program::{Language, ir::IrModule},
    toolchain::{Driver, Toolchain, stock_release},
};

/// The smallest source and the fewest flags that are seen to have a finding's failure.
pub struct Reproducer {
    pub case: Verified,
    /// The source for clang that it was made of, if it no longer needs clang.
    pub found_in: Option<Verified>,
    /// Why it still needs clang.
    pub why_clang: Option<&'static str>,
}

impl Reproducer {
    /// `others` are toolchains that may lack the bug. `None` if `tester` does not fail on the finding.
    pub fn of(finding: &Finding, tester: &Tester, others: &[Arc<Toolchain>]) -> Result<Option<Self>, JudgeError> {
        let Some(mut case) = Verified::new(finding, tester, None)? else { return Ok(None) };
        case.isolate()?;
        case.simplify_flags()?;
        let (mut found_in, mut why_clang, mut fault) = (None, None, None);
        if case.tester.flags.driver == Driver::Clang {
            let (located, lowered) = case.lowered()?;
            match lowered {
                Ok(ir) => found_in = Some(std::mem::replace(&mut case, ir)),
                Err(reason) => why_clang = Some(reason),
            }
            // A back end's passes are easier to tell apart on the reduced code.
            fault = (case.pass.is_some() || why_clang.is_some()).then_some(located);
        }
        match case.finding.language {
            Language::Ir => case.tidy_ir(found_in.as_ref(), finding.is_of_call(), others)?,
            Language::C => case.tidy_c()?,
            Language::Mir => case.tidy_mir()?,
        }
        case.rename_symbols()?;
        if case.finding.language == Language::Ir {
            case.lay_out()?;
        }
        let fault = fault.map_or_else(|| case.finding.locate_fault(&case.tester, None), Ok)?;
        case.finding.note_fault(&fault);
        Ok(Some(Self { case, found_in, why_clang }))
    }
}

impl Verified {
    /// `found_in` is the case in C that this one was made of. `is_generated_call` is about the finding as it is stored.
    fn tidy_ir(
        &mut self,
        found_in: Option<&Self>,
        is_generated_call: bool,
        others: &[Arc<Toolchain>],
    ) -> Result<(), JudgeError> {
        // Only now may `check` be given the source.
        if found_in.is_some_and(|c| !c.may_be_varied()) {
            self.call_directly()?;
        }
        self.drop_pointer_types()?;
        self.promote_variables()?;
        self.drop_unneeded_functions()?;
        self.write_out_groups()?;
        if let Some(c) = found_in {
            self.move_machine_to_flags(&c.tester.flags)?;
        }
        self.drop_noise()?;
        if is_generated_call {
            // The generator fills in each member of an aggregate.
            self.adopt_edited(with_poison)?;
        }
        // Smaller code may need still less.
        if self.reduce(others)? || found_in.is_some() {
            self.drop_noise()?;
            self.simplify_flags()?;
        }
        self.adopt_edited(without_repeats)?;
        self.adopt_edited(with_splats)?;
        self.drop_idle_nounwind()
    }

    /// The newest of `others` that is on record as passing, if it passes this form too.
    fn passing_release<'a>(&self, others: &'a [Arc<Toolchain>]) -> Result<Option<&'a Arc<Toolchain>>, JudgeError> {
        let on_record = |other: &Toolchain| self.finding.releases.0.get(&stock_release(other.version())?);
        let Some(other) = others.iter().rfind(|other| on_record(other) == Some(&Seen::Pass)) else { return Ok(None) };
        Ok(observe_on(&self.finding, other)?.passes().then_some(other))
    }

    /// Makes the IR smaller, and tells whether it could.
    fn reduce(&mut self, others: &[Arc<Toolchain>]) -> Result<bool, JudgeError> {
        // The reducer links no second file, and it would wait out a time limit for each candidate that hangs.
        let finding = &self.finding;
        if finding.other_side.is_some() || finding.hangs_compiler() || !self.may_be_varied() {
            return Ok(false);
        }
        let Some(shrinker) = StoredShrinker::new(finding, &self.tester, self.pass.clone())? else { return Ok(false) };
        self.adopt_edit(&shrinker, |ir, _| with_poison(ir))?;
        let has_shrunk = self.adopt_smallest(&shrinker, others)?;
        self.adopt_edit(&shrinker, with_narrow_stores)?;
        self.adopt_edit(&shrinker, with_sent_constants)?;
        self.adopt_sparse_input(&shrinker)?;
        Ok(has_shrunk)
    }

    /// Tries an edit of the source and its input that may change the right outcome.
    fn adopt_edit(
        &mut self,
        shrinker: &StoredShrinker,
        edit: impl Fn(&str, Option<&mut Invocation>) -> String,
    ) -> Result<(), JudgeError> {
        let mut input = self.finding.call.as_ref().map(|call| call.expectation.invocation.clone());
        let source = edit(&self.finding.source, input.as_mut());
        if source != self.finding.source
            && let Some(candidate) = shrinker.with_case(&self.finding, source, input)?
        {
            self.adopt(candidate)?;
        }
        Ok(())
    }

    /// A wave's input is short already, since only the words that matter are shown.
    fn adopt_sparse_input(&mut self, shrinker: &StoredShrinker) -> Result<(), JudgeError> {
        let is_of_wave = self.tester.target.execution().has_result_per_lane();
        for input in if is_of_wave { Vec::new() } else { self.sparse_inputs() } {
            if let Some(candidate) = shrinker.with_case(&self.finding, self.finding.source.clone(), Some(input))?
                && self.adopt(candidate)?
            {
                break;
            }
        }
        Ok(())
    }

    /// A release that passes the case must pass the smaller one, or else a new bug might shrink into an old one.
    fn adopt_smallest(&mut self, shrinker: &StoredShrinker, others: &[Arc<Toolchain>]) -> Result<bool, JudgeError> {
        let (finding, module) = (self.finding.clone(), IrModule::read(&self.finding.source));
        let outermost = module.definitions().max_by_key(|function| module.reached(function).len());
        let called = finding.call.as_ref().map(|call| &*call.function);
        let Some(root) = called.or(outermost.map(|function| &*function.name)) else { return Ok(false) };
        let oddities = Oddities::of(&finding.source);
        let smaller = shrinker.smaller(&finding, root, &|ir| oddities.bound(ir))?;

        let release = if smaller.is_empty() || self.pass.is_some() { None } else { self.passing_release(others)? };
        for (source, input) in smaller.into_iter().rev() {
            let Some(candidate) = shrinker.with_case(&finding, source, input)? else { continue };
            let is_passed =
                release.map(|other| observe_on(&candidate, other)).transpose()?.is_none_or(|seen| seen.passes());
            if is_passed && self.adopt(candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

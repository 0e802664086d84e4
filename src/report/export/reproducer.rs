//! Brings a finding into the form in which LLVM's maintainers want it.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    oddities::Oddities,
    passed::{with_narrow_stores, with_sent_constants},
    tidy::{with_poison, with_splats},
    trial::Verified,
};
use crate::{
    check::StoredShrinker,
    finding::{
        Compiler, Finding, Seen,
        corpus::{observe_on, tester_for},
    },
    judge::{Fault, JudgeError, Stage, Tester},
    machine::Invocation,
    program::{Language, ir::IrModule},
    report::bisect::{for_llc, with_ir},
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
            let named = case.tester.with_flags(case.tester.flags.naming_values())?;
            match without_clang(&case, &named, fault.insert(case.finding.locate_fault(&named, None)?))? {
                Ok(ir) => found_in = Some(std::mem::replace(&mut case, ir)),
                Err(reason) => why_clang = Some(reason),
            }
        }
        if case.finding.language == Language::Ir {
            if found_in.as_ref().is_some_and(|c| !c.may_be_varied()) {
                case.call_directly()?;
            }
            case.drop_pointer_types()?;
            case.drop_unneeded_functions()?;
            case.write_out_groups()?;
            if let Some(c) = &found_in {
                case.move_machine_to_flags(&c.tester.flags)?;
            }
            case.drop_noise()?;
            if finding.is_of_call() {
                // The generator fills in each member of an aggregate.
                case.adopt_source(with_poison(&case.finding.source))?;
                case.tidy_other_side()?;
            }
            // Smaller code may need still less.
            if case.reduce(others)? || found_in.is_some() {
                case.drop_noise()?;
                case.simplify_flags()?;
            }
            case.adopt_source(with_splats(&case.finding.source))?;
            case.rename_symbols()?;
            case.lay_out()?;
        }
        // A back end's passes are easier to tell apart on the reduced code.
        let is_final = case.pass.is_some() || why_clang.is_some();
        let fault = fault.filter(|_| is_final).map_or_else(|| case.finding.locate_fault(&case.tester, None), Ok)?;
        case.finding.note_fault(&fault);
        Ok(Some(Self { case, found_in, why_clang }))
    }
}

/// A case for clang as IR for the program that is at fault, or why it has no such form. `named` is its tester, set up to
/// give names to values.
fn without_clang(case: &Verified, named: &Tester, fault: &Fault) -> Result<Result<Verified, &'static str>, JudgeError> {
    const UNKNOWN: &str = "it is not known whether the fault is in the front end, the optimiser or the back end";
    let (finding, toolchain) = (&case.finding, &case.tester.toolchain);
    let pass = fault.pass.as_ref().and_then(|pass| pass.option.clone()).zip(fault.ir_before.clone());
    let (ir, pass, unseen) = match (fault.stage, pass) {
        (Stage::FrontEnd, _) => return Ok(Err("the fault is in clang's front end")),
        _ if toolchain.llc.is_none() => return Ok(Err("the toolchain has no llc or opt")),
        (Stage::Optimiser, Some((pass, source))) => {
            let mut ir = with_ir(finding, source);
            ir.compiler.flags = ir.compiler.flags.without_level();
            (Some(ir), Some(pass), "opt is missing, or does not show the bug with one pass alone")
        }
        (Stage::Optimiser, None) => return Ok(Err("no single pass of the optimiser is known to be at fault")),
        _ => {
            let ir = for_llc(finding, named)?.or_else(|| Some(with_ir(finding, fault.back_end_ir.clone()?)));
            (ir, None, "llc does not show the bug in the IR that clang makes")
        }
    };
    let Some(ir) = ir else { return Ok(Err(unseen)) };
    let mut verified = None;
    // Clang's driver adds some of LLVM's options by itself, and most bugs do without them.
    let added = toolchain.expanded(&case.tester.flags)?.options_for_llc();
    let added = added.into_iter().filter(|option| !ir.compiler.flags.flags.contains(option));
    for flags in [ir.compiler.flags.clone(), ir.compiler.flags.with(added)].into_iter().dedup() {
        let ir = Finding { compiler: Compiler { flags, ..ir.compiler.clone() }, ..ir.clone() };
        if let (None, Ok(tester)) = (&verified, tester_for(&ir, toolchain)?) {
            verified = Verified::new(&ir, &tester, pass.clone())?.filter(|ir| case.is_failure_of(ir));
        }
    }
    let Some(ir) = verified else { return Ok(Err(unseen)) };
    // IR that is wrong already would also give a wrong result under llc. A cure in the back end rules that out.
    let is_proven = fault.stage != Stage::Unknown || ir.finding.call.is_none() || ir.finding.off_flags.is_some();
    Ok(is_proven.then_some(ir).ok_or(UNKNOWN))
}

impl Verified {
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

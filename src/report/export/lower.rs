//! Turns a case for clang into IR for the program that is at fault: llc, or opt with one pass.

use itertools::Itertools;

use super::trial::Verified;
use crate::{
    finding::{Compiler, Finding, corpus::tester_for},
    judge::{Fault, JudgeError, Stage, Tester},
    program::Language,
    report::bisect::{for_llc, with_ir},
    toolchain::Source,
};

/// A case in IR, or why there is none. The reason completes "The reproducer is C, since".
type Lowered = Result<Verified, &'static str>;

/// `ir` with the second source of `finding` as IR too, if it has one. `None` if clang gives no IR for that.
fn with_second_source(mut ir: Finding, finding: &Finding, clang: &Tester) -> Result<Option<Finding>, JudgeError> {
    let (Some(text), Some(other)) = (finding.second_source(), &mut ir.other_side) else { return Ok(Some(ir)) };
    let clang = finding.split(clang).other()?;
    let emitting = clang.with_flags(clang.flags.emitting_ir())?;
    let Ok(source) = emitting.compile(Source::Text(text, Language::C), Tester::functions_in(text))? else {
        return Ok(None);
    };
    other.compiler = Some(Compiler { flags: clang.flags.for_llc(&source), ..ir.compiler.clone() });
    (other.source, other.is_assembled) = (source, false);
    other.name_file(Language::Ir);
    Ok(Some(ir))
}

impl Verified {
    /// `ir`, if it has this failure under llc, or under opt with `pass`.
    fn seen_in(&self, ir: &Finding, pass: Option<&str>) -> Result<Option<Self>, JudgeError> {
        let (toolchain, own) = (&self.tester.toolchain, &ir.compiler.flags);
        // Clang's driver adds some of LLVM's options by itself, and most bugs do without them.
        let added = toolchain.expanded(&self.tester.flags)?.options_for_llc();
        let added = added.into_iter().filter(|option| !own.flags.contains(option));
        for flags in [own.clone(), own.with(added)].into_iter().dedup() {
            let ir = Finding { compiler: Compiler { flags, ..ir.compiler.clone() }, ..ir.clone() };
            let Ok(tester) = tester_for(&ir, toolchain)? else { continue };
            if let Some(ir) = Self::new(&ir, &tester, pass.map(str::to_owned))?.filter(|ir| self.is_failure_of(ir)) {
                return Ok(Some(ir));
            }
        }
        Ok(None)
    }

    fn for_opt(&self, fault: &Fault) -> Result<Lowered, JudgeError> {
        let option = fault.pass.as_ref().and_then(|pass| pass.option.as_deref());
        let Some((pass, source)) = option.zip(fault.ir_before.clone()) else {
            return Ok(Err("no single pass of the optimiser is known to be at fault"));
        };
        let mut ir = with_ir(&self.finding, source);
        ir.compiler.flags = ir.compiler.flags.without_level();
        Ok(self.seen_in(&ir, Some(pass))?.ok_or("opt is missing, or does not show the bug with one pass alone"))
    }

    fn for_llc(&self, clang: &Tester, fault: &Fault) -> Result<Lowered, JudgeError> {
        let finding = &self.finding;
        let ir = for_llc(finding, clang)?.or_else(|| Some(with_ir(finding, fault.back_end_ir.clone()?)));
        let ir = ir.map(|ir| with_second_source(ir, finding, clang)).transpose()?.flatten();
        let Some(ir) = ir.map(|ir| self.seen_in(&ir, None)).transpose()?.flatten() else {
            return Ok(Err("llc does not show the bug in the IR that clang makes"));
        };
        // IR that is wrong already would also give a wrong result under llc. A cure in the back end rules that out.
        if fault.stage != Stage::Unknown || ir.finding.call.is_none() || ir.finding.off_flags.is_some() {
            Ok(Ok(ir))
        } else if finding.own_sources().any(|source| source.contains("va_arg(")) {
            Ok(Err("clang expands va_arg and the back end places the arguments, so either may be at fault"))
        } else {
            Ok(Err("it is not known whether the fault is in the front end, the optimiser or the back end"))
        }
    }

    /// Locates the fault of a case for clang, and gives the case without clang if it can.
    pub fn lowered(&self) -> Result<(Fault, Lowered), JudgeError> {
        let clang = self.tester.with_flags(self.tester.flags.naming_values())?;
        let fault = self.finding.locate_fault(&clang, None)?;
        let lowered = match fault.stage {
            Stage::FrontEnd => Err("the fault is in clang's front end"),
            _ if clang.toolchain.llc.is_none() => Err("the toolchain has no llc or opt"),
            Stage::Optimiser => self.for_opt(&fault)?,
            Stage::BackEnd | Stage::Unknown => self.for_llc(&clang, &fault)?,
        };
        Ok((fault, lowered))
    }
}

//! A finding in C as LLVM IR, which takes clang's front end or its whole driver out of the picture.

use itertools::Itertools;

use crate::{
    finding::Finding,
    judge::{JudgeError, Tester},
    program::Language,
    toolchain::{Driver, Flags, Source},
};

/// A finding in C as the IR that clang makes of it under `more` flags, with the other side as assembly. It keeps
/// clang's flags.
pub fn lowered(finding: &Finding, tester: &Tester, more: &[&str]) -> Result<Option<Finding>, JudgeError> {
    if finding.language != Language::C {
        return Ok(None);
    }
    let emitting = tester.with_flags(tester.flags.with(["-emit-llvm"].iter().chain(more).map(|&it| it.to_owned())))?;
    let text = &finding.source;
    let Ok(source) = emitting.compile(Source::Text(text, Language::C), Tester::functions_in(text))? else {
        return Ok(None);
    };
    let mut lowered = Finding { language: Language::Ir, source, ..finding.clone() };
    if let Some(other) = lowered.other_side.as_mut().filter(|other| !other.is_assembled) {
        let Some(assembly) = finding.compile(tester)?.ok().and_then(|mut texts| texts.pop()) else { return Ok(None) };
        (other.is_assembled, other.assembly) = (true, assembly);
    }
    Ok(Some(lowered))
}

/// LLVM's own options among clang's flags.
fn llvm_options(flags: &[String]) -> Vec<String> {
    flags.iter().tuple_windows().filter(|(before, _)| *before == "-mllvm").map(|(_, option)| option.clone()).collect()
}

/// A finding in C as optimised IR, with flags for llc. It need not fail in that form.
pub fn for_llc(finding: &Finding, tester: &Tester) -> Result<Option<Finding>, JudgeError> {
    let Some(mut ir) = lowered(finding, tester, &[])? else { return Ok(None) };
    let triple = ir.source.lines().find_map(|line| line.strip_prefix("target triple")?.split('"').nth(1));
    // The IR has the CPU, the features and the attributes that make code small.
    let level = tester.flags.level().map_or("-O0", |it| if ["-O0", "-O1", "-O3"].contains(&it) { it } else { "-O2" });
    let flags = triple.map(|triple| format!("-mtriple={triple}")).into_iter().chain([level.to_owned()]);
    ir.compiler.flags = Flags { driver: Driver::Llc, flags: flags.chain(llvm_options(&tester.flags.flags)).collect() };
    // The rest of the command is clang's.
    ir.compiler.command.truncate(1);
    ir.off_flags = ir.off_flags.as_deref().map(llvm_options).filter(|flags| !flags.is_empty());
    Ok(Some(ir))
}

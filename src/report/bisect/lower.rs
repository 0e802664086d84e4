//! Turns a finding in C into LLVM IR, so that it can be compiled without clang's front end or without clang.

use crate::{
    finding::Finding,
    judge::{JudgeError, Tester},
    program::Language,
    toolchain::{Flags, Source},
};

/// A finding in C as the IR that clang makes of it under the flags `emitting`, with the other side as assembly. It
/// keeps its own flags.
pub fn lowered(finding: &Finding, tester: &Tester, emitting: Flags) -> Result<Option<Finding>, JudgeError> {
    if finding.language != Language::C {
        return Ok(None);
    }
    let emitting = tester.with_flags(emitting)?;
    let text = &finding.source;
    let Ok(source) = emitting.compile(Source::Text(text, Language::C), Tester::functions_in(text))? else {
        return Ok(None);
    };
    let mut lowered = Finding { language: Language::Ir, source, ..finding.clone() };
    if let Some(other) = lowered.other_side.as_mut().filter(|other| !other.is_assembled) {
        let Some(assembly) = finding.compile(tester)?.ok().and_then(|mut texts| texts.pop()) else { return Ok(None) };
        other.is_assembled = true;
        other.assembly = assembly;
    }
    Ok(Some(lowered))
}

/// A finding in C as optimised IR, with flags for llc. It need not fail in that form.
pub fn for_llc(finding: &Finding, tester: &Tester) -> Result<Option<Finding>, JudgeError> {
    Ok(lowered(finding, tester, tester.flags.emitting_ir())?.map(|ir| with_ir(&ir, ir.source.clone())))
}

/// A finding of clang's with `source` in place of its own, and with flags for llc.
pub fn with_ir(finding: &Finding, source: String) -> Finding {
    let flags = &finding.compiler.flags;
    let mut ir = Finding { language: Language::Ir, source, ..finding.clone() };
    ir.compiler.flags = flags.for_llc(&ir.source);
    // The rest of the command is clang's.
    ir.compiler.command.truncate(1);
    let cure = Flags::new(flags.driver, ir.off_flags.unwrap_or_default());
    ir.off_flags = Some(cure.options_for_llc()).filter(|words| !words.is_empty());
    ir
}

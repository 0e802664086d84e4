//! A finding as a test for LLVM's lit.

use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use regex::Regex;

use super::{
    ExportError,
    checks::{Check, Code},
};
use crate::{
    finding::Finding,
    judge::{FailureKind, JudgeError, Strictness, is_same_failure},
    machine::assembly::Listing,
    program::{
        Language,
        emit::{self, ENTRY},
        ir::edits::without_unreached,
    },
    report::{
        bisect::for_llc,
        explain::{ExplainedBuild, Explanation, explain},
    },
    toolchain::{Source, Toolchain},
};

/// What lit or FileCheck would act on in the source's own text. lit finds its keywords even at the end of a word.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(RUN|\bCHECK(?:-[A-Z0-9-]+)?|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|REDEFINE|ALLOW_RETRIES):")
        .expect("the pattern is valid")
});

pub struct LitTest {
    /// `test.ll`, or `test.c` where llc does not show the bug.
    pub name: String,
    pub text: String,
    /// The names of the builds that pass it. With none, all that is known is that the bad one fails.
    pub passes: Vec<String>,
    /// The names of the builds that fail it although they do not have the bug.
    pub wrongly_fails: Vec<String>,
}

/// The finding as IR for llc, if it is in C and still fails in that form.
fn as_ir(
    finding: &Finding,
    explanation: &Explanation,
    others: &[Arc<Toolchain>],
) -> Result<Option<(Finding, Explanation)>, JudgeError> {
    let tester = &explanation.bad.tester;
    let Some(ir) = for_llc(finding, tester)? else { return Ok(None) };
    let Ok(lowered) = explain(&ir, &tester.toolchain, others) else { return Ok(None) };
    // If no back end gets the IR right although the source has a good build, the IR is wrong already.
    let is_back_end = lowered.good.is_some() || explanation.good.is_none();
    let is_same = is_same_failure(explanation, &lowered, Strictness::OtherBuild);
    Ok((is_back_end && is_same).then_some((ir, lowered)))
}

/// `source` cut down to `function`, if each of `builds` makes the same code of that.
fn trimmed(finding: &Finding, function: &str, builds: &[&ExplainedBuild]) -> Result<Option<String>, JudgeError> {
    if finding.language != Language::Ir || function == ENTRY {
        return Ok(None);
    }
    let source = without_unreached(&finding.source, function);
    // Labels have the function's number in the module.
    let code = |listing: &Listing| {
        listing.instructions_of(function).map(|line| line.text.split(".L").next().map(str::to_owned)).collect_vec()
    };
    for built in builds {
        let compiled = built.tester.compile(Source::Text(&source, Language::Ir), 100)?;
        let syntax = built.tester.target.syntax();
        if !compiled.is_ok_and(|assembly| code(&Listing::of(&[assembly], syntax)) == code(&built.listing)) {
            return Ok(None);
        }
    }
    Ok(Some(source))
}

fn code(built: &ExplainedBuild) -> Code<'_> {
    Code { assembly: &built.texts[0], listing: &built.listing, syntax: built.tester.target.syntax() }
}

/// Chooses the function to check, and a check that accepts as many of `good` as possible, counting from the first.
fn best_check(explanation: &Explanation, good: &[ExplainedBuild]) -> Option<Check> {
    let suspects = explanation.trail.iter().map(|waypoint| &waypoint.line).collect_vec();
    let lines = suspects.iter().copied().chain(&explanation.bad.listing.0).filter(|line| line.unit == 0);
    let functions = lines.map(|line| line.function.as_str()).unique().collect_vec();
    let good = good.iter().map(code).collect_vec();
    functions
        .into_iter()
        .cartesian_product((good.len().min(1)..=good.len()).rev())
        .find_map(|(function, count)| Check::find(function, code(&explanation.bad), &good[..count], &suspects))
}

/// Writes the test. `others` are further toolchains whose code it should accept if they get the finding right.
pub fn lit_test(
    finding: &Finding,
    explanation: &Explanation,
    others: &[Arc<Toolchain>],
) -> Result<LitTest, ExportError> {
    let ir = as_ir(finding, explanation, others)?;
    let (finding, explanation) = ir.as_ref().map_or((finding, explanation), |(ir, explanation)| (ir, explanation));
    let bad = &explanation.bad;
    let mut good: Vec<_> = bad.passing(finding, others).try_collect()?;
    // Unoptimised code is no model of a fix, and serves only where nothing else does.
    let is_model = |built: &ExplainedBuild| built.tester.flags == bad.tester.flags || built.name == good[0].name;
    good = good.iter().filter(|built| is_model(built)).cloned().collect();

    let mut source = finding.source.clone();
    let mut lines = vec!["CHECK: .Lfunc_end".to_owned()];
    let mut rejected = Vec::new();
    if !bad.texts.is_empty() {
        let reason = "nothing in this file's code sets the bad build apart from a good one";
        let check = best_check(explanation, &good).ok_or(ExportError::Impossible(reason.into()))?;
        source = trimmed(finding, &check.function, &good.iter().chain([bad]).collect_vec())?.unwrap_or(source);
        (good, rejected) = good.into_iter().partition(|built| check.accepts(code(built)));
        lines = check.directives();
        // A symbol or inline assembly may put any text into a check.
        if lines.iter().any(|line| DIRECTIVE.find_iter(line).count() > 1) {
            return Err(ExportError::Impossible("its code has words that lit would take for a command".into()));
        }
    }

    let comment = |lines: &[String]| emit::comment(finding.language, lines);
    let run = bad.tester.flags.lit_command();
    let fault = match (explanation.culprit(), explanation.kind) {
        (Some(culprit), _) => format!("`{}` {}", culprit.line.text, culprit.effect),
        (None, FailureKind::WrongValue) => "the result is wrong".to_owned(),
        (None, _) => explanation.message.to_string(),
    };
    let notes = [finding.summary.clone(), Some(format!("In {}, {fault}.", bad.name)), finding.url.clone()];
    let notes = comment(&notes.into_iter().flatten().collect_vec());
    let marker = comment(&[String::new()]);
    // The source's own header is dropped, because it describes the whole file and one compiler.
    let source = source.lines().skip_while(|line| line.starts_with(marker.trim()) || line.trim().is_empty()).join("\n");
    let [notes, source] = [notes, source].map(|text| DIRECTIVE.replace_all(&text, "$1 :").into_owned());
    let [run, lines] = [&[format!("RUN: {run} | FileCheck %s")], &lines[..]].map(comment);
    Ok(LitTest {
        name: format!("test.{}", finding.language.extension()),
        text: format!("{run}\n{notes}\n{lines}\n{}\n", source.trim_end()),
        passes: good.into_iter().map(|built| built.name).collect(),
        wrongly_fails: rejected.into_iter().map(|built| built.name).collect(),
    })
}

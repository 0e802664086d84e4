//! A draft of a bug report, in Markdown.

use itertools::Itertools;

use super::one_line;
use crate::{
    finding::{Finding, Seen},
    judge::FailureKind,
    report::explain::Explanation,
    support::shell::{portable, shell_words},
    toolchain::arguments_for,
};

/// More backticks than `text` has in a row, so that it stays text.
fn fence(text: &str, least: usize) -> String {
    "`".repeat(text.split(|letter| letter != '`').map(|run| run.len() + 1).max().unwrap_or(0).max(least))
}

fn block(language: &str, text: &str) -> String {
    format!("{0}{language}\n{1}\n{0}", fence(text, 3), text.trim_end())
}

fn code(text: &str) -> String {
    let (text, fence) = (one_line(text), fence(text, 1));
    if fence.len() == 1 { format!("`{text}`") } else { format!("{fence} {text} {fence}") }
}

/// A user's or a compiler's words among Markdown.
fn prose(text: &str) -> String {
    let escaped = |letter: char| if "\\`*_<>[]#|&@".contains(letter) { format!("\\{letter}") } else { letter.into() };
    one_line(text).chars().map(escaped).collect()
}

fn title(finding: &Finding, explanation: &Explanation) -> String {
    let what = match explanation.kind {
        FailureKind::WrongValue => "Wrong code",
        FailureKind::OutOfBounds => "Access out of bounds",
        FailureKind::Abi => "Calling convention broken",
        FailureKind::Clobber => "Register not preserved",
        FailureKind::InvalidCode => "Invalid code",
        FailureKind::Crash => "Crash",
        FailureKind::Hang if explanation.bad.texts.is_empty() => "Compiler hang",
        FailureKind::Hang => "Endless loop",
    };
    let cause = finding.pass.as_ref().or(finding.transform.as_ref()).map(|cause| format!(" from {cause}"));
    let title = finding.summary.clone().unwrap_or_else(|| format!("{what}{}", cause.unwrap_or_default()));
    format!("# \\[{}\\] {}", finding.target.to_uppercase(), prose(&title))
}

fn facts(finding: &Finding, explanation: &Explanation) -> String {
    let releases = finding.known_releases();
    let cure =
        finding.off_flags.as_ref().map(|flags| code(&shell_words(arguments_for(&explanation.bad.command, flags))));
    let is_fixed = releases.0.values().rfind(|seen| **seen != Seen::NotApplicable) == Some(&Seen::Pass);
    let lengths = explanation.bad.tester.target.vector_lengths();
    let facts = [
        ("Compiler", Some(prose(&explanation.bad.name))),
        ("Releases tried", (!releases.is_empty()).then(|| releases.to_string())),
        ("Regression since", finding.since().map(|major| format!("LLVM {major}"))),
        ("Note", is_fixed.then(|| "the newest release tried passes, so it may be fixed already".to_owned())),
        ("Pass", finding.pass.as_deref().map(prose)),
        ("Goes away with", Some(cure.unwrap_or_else(|| "no flag that was tried".to_owned()))),
        ("Vector length", (lengths != [finding.vector_bits]).then(|| format!("{} bits", finding.vector_bits))),
        ("Confirmed by", finding.confirmed_by.as_deref().map(prose)),
        ("Existing report", finding.url.as_deref().map(prose)),
    ];
    facts.iter().filter_map(|(label, text)| Some(format!("- {label}: {}", text.as_ref()?))).join("\n")
}

fn reproducer(finding: &Finding, explanation: &Explanation) -> Vec<String> {
    let (name, language) = (finding.source_name().display().to_string(), finding.language.extension());
    let language = if language == "ll" { "llvm" } else { language };
    let mut commands = vec![format!("{} {name} -o case.s", shell_words(portable(&explanation.bad.command)))];
    let mut parts = vec!["## Reproducer".to_owned(), format!("{}:", code(&name)), block(language, &finding.source)];
    if let Some(other) = &finding.other_side {
        let (language, text) =
            if other.compiler.is_some() { (language, &other.source) } else { ("asm", &other.assembly) };
        parts.extend([format!("{}, the other side of the call:", code(&other.file)), block(language, text)]);
        let command = other
            .compiler
            .as_ref()
            .and_then(|compiler| finding.shown_command(compiler))
            .map(|command| format!("{} {} -o other.s", shell_words(portable(&command)), other.file));
        commands.extend(command);
    }
    parts.push(block("sh", &commands.join("\n")));
    parts
}

/// `attachments` are the names of the other files that go with it, each with what it is for.
pub fn report(finding: &Finding, explanation: &Explanation, attachments: &[(String, String)]) -> String {
    let mut parts = vec![title(finding, explanation), facts(finding, explanation)];
    parts.extend(reproducer(finding, explanation));

    parts.push("## Result".to_owned());
    let has_run = !explanation.bad.texts.is_empty();
    let is_own_compiler = explanation.bad.name == finding.compiler.version;
    parts.extend(finding.expected.filter(|_| has_run).map(|expected| {
        let actual = finding.actual.filter(|&actual| actual != expected && is_own_compiler);
        format!(
            "`run()` must return `{expected}`{}.",
            actual.map(|it| format!(", and returns `{it}`")).unwrap_or_default()
        )
    }));
    let rows = explanation.rows().iter().map(|(label, text)| format!("{label:<9} {}", text.trim_end())).join("\n");
    parts.push(block("", &rows));
    if has_run {
        parts.extend(["## Assembly".to_owned(), block("diff", &explanation.unified_diff())]);
    }
    if !attachments.is_empty() {
        parts.push("## Attachments".to_owned());
        parts.push(attachments.iter().map(|(name, purpose)| format!("- {}: {purpose}", code(name))).join("\n"));
    }
    let how = if finding.origin.is_some() { "found this, and wrote" } else { "judged this case, and wrote" };
    parts.push(format!("A fuzzer, lanefuzz, {how} this draft. The code was not run on hardware."));
    parts.join("\n\n") + "\n"
}

//! What commands print. A reader that has gone away, as `head` does, is no reason to stop or to lose a finding.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use itertools::{Either, Itertools};
use lanefuzz::{
    finding::{Finding, Status},
    toolchain::process::CpuSeconds,
    triage::{causes, in_corpus},
};
use serde::Serialize;
use serde_json::{Value, json};

pub fn print(text: impl Display) {
    _ = writeln!(io::stdout(), "{text}");
}

pub fn log(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// Text for a person, which makes way for JSON on standard output.
pub fn tell(json: bool, text: impl Display) {
    if json { log(text) } else { print(text) }
}

/// Prints `base`, which must be an object, with the keys of `more` and the CPU time.
pub fn print_json(base: impl Serialize, more: Value) {
    let parts = [json!(base), more, json!({ "cpu_seconds": CpuSeconds::so_far() })];
    let object: Value =
        parts.iter().filter_map(Value::as_object).flatten().map(|(key, value)| (key.clone(), value.clone())).collect();
    print(format_args!("{object:#}"));
}

pub fn finding_json(finding: &Finding, source: &Path) -> Value {
    let entry = in_corpus(finding);
    json!({
        "id": finding.id,
        "target": finding.target,
        "kind": finding.kind,
        "message": finding.message,
        "transform": finding.transform,
        "status": finding.status,
        "corpus": entry.map(|entry| &entry.id),
        "url": finding.url.as_ref().or(entry.and_then(|entry| entry.url.as_ref())),
        "hits": finding.hits,
        "found_after_cpu_seconds": finding.found_after_cpu_seconds,
        "source": source.to_string_lossy(),
        "command": finding.compiler.command,
        "other_side": finding.other_side.as_ref().map(|other| json!({
            "source": source.with_file_name(&other.file).to_string_lossy(),
            "command": other.compiler.as_ref().map(|compiler| &compiler.command),
        })),
        "off_flags": finding.off_flags,
        "expected": finding.expected,
        "actual": finding.actual,
        "vector_bits": finding.vector_bits,
        "needs": finding.reduced.then(|| finding.identity.pattern.to_string()),
        "confirmed_by": finding.confirmed_by,
        "baseline_unable": finding.baseline_unable,
    })
}

/// Who knows the finding's cause already, and where it is reported; `None` if it is news.
pub fn known_note(finding: &Finding) -> Option<String> {
    let (words, url) = match finding.status {
        Status::Regression => return None,
        Status::Open => in_corpus(finding).map(|entry| (format!("like the corpus entry {}", entry.id), &entry.url))?,
        status => (format!("marked as {status}"), &finding.url),
    };
    Some([&words].into_iter().chain(url).join(", "))
}

/// A line for each finding, with those that are new apart from those that are known.
pub fn list_findings(findings: &[(&Finding, &Path)]) -> String {
    let lines = findings.iter().map(|(finding, folder)| {
        let transform = finding.transform.as_deref().unwrap_or("no transform");
        let line = format!("  {}  {transform}, {}", folder.display(), counted(finding.hits, "hit"));
        match known_note(finding) {
            Some(note) => Either::Right(format!("{line}; {note}")),
            None => Either::Left(line),
        }
    });
    let (new, known): (Vec<_>, Vec<_>) = lines.partition_map(|line| line);
    let mut total = counted(findings.len(), "finding");
    if findings.len() > 1 {
        let groups = causes(findings.iter().map(|(finding, _)| *finding)).len();
        total += &format!(", which `lanefuzz triage` puts in {}", counted(groups, "group"));
    }
    let sections = [("new", new), ("known", known)].into_iter().filter(|(_, lines)| !lines.is_empty());
    [total].into_iter().chain(sections.map(|(name, lines)| format!("{name}:\n{}", lines.join("\n")))).join("\n")
}

pub fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

/// `3 cases`, `1 case`
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

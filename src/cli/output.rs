//! What commands print. A reader that has gone away, as `head` does, is no reason to stop or to lose a finding.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

pub use lanefuzz::text::{counted, percent};
use lanefuzz::{finding::Finding, toolchain::process::CpuSeconds, triage::in_corpus};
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
        "off_flags": finding.cure_arguments(),
        "expected": finding.expected,
        "actual": finding.actual,
        "vector_bits": finding.vector_bits,
        "lane": finding.lane,
        "rests_on_estimate": finding.rests_on_estimate,
        "needs": finding.reduced.then(|| finding.identity.pattern.to_string()),
        "confirmed_by": finding.confirmed_by,
        "baseline_unable": finding.baseline_unable,
    })
}

//! The functions through which all commands print.
//!
//! A closed pipe, as after `| head`, is ignored, so that it cannot stop a run or lose a finding. Any other failure to
//! write is remembered, and makes the command end with an error.

use std::{
    fmt::Display,
    io::{self, Write},
    os::{fd::AsFd, unix::fs::FileTypeExt},
    path::Path,
    sync::OnceLock,
};

use serde::Serialize;
use serde_json::{Value, json};

pub use crate::support::text::{counted, percent};
use crate::{
    finding::{Finding, identity::closest_in_corpus},
    support::process::CpuSeconds,
};

static FAILED_WRITE: OnceLock<io::Error> = OnceLock::new();

/// The first failure to write output, if there was one.
pub fn failed_write() -> Option<&'static io::Error> {
    FAILED_WRITE.get()
}

/// Remembers a failed write to `stream`, unless its reader has gone away.
pub fn note_write(stream: impl AsFd, outcome: io::Result<()>) {
    let Err(error) = outcome else { return };
    // EIO comes both from a broken disk and from a terminal that has hung up. Only the terminal is a character device.
    let file = stream.as_fd().try_clone_to_owned().and_then(|descriptor| std::fs::File::from(descriptor).metadata());
    let is_device = file.is_ok_and(|file| file.file_type().is_char_device());
    let has_hung_up = is_device && error.raw_os_error() == Some(nix::errno::Errno::EIO as i32);
    if error.kind() != io::ErrorKind::BrokenPipe && !has_hung_up {
        _ = FAILED_WRITE.set(error);
    }
}

fn write_line(mut stream: impl Write + AsFd, line: &str) {
    let outcome = stream.write_all(format!("{line}\n").as_bytes()).and_then(|()| stream.flush());
    note_write(stream, outcome);
}

/// Replaces control characters. Stored findings, sources and file names may come from strangers, and must not send
/// escape sequences to the terminal.
fn printable(text: impl Display) -> String {
    text.to_string().replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), " ")
}

/// Prints a line on standard output.
pub fn print(text: impl Display) {
    write_line(io::stdout(), &printable(text));
}

/// Prints a line on standard error.
pub fn log(text: impl Display) {
    write_line(io::stderr(), &printable(text));
}

/// Prints a line for a person: on standard output, or on standard error if `json` needs standard output.
pub fn tell(json: bool, text: impl Display) {
    if json { log(text) } else { print(text) }
}

/// Prints indented lines with a label each, in the layout of a finding's report.
pub fn print_rows(json: bool, rows: impl IntoIterator<Item = (&'static str, String)>) {
    for (label, text) in rows {
        tell(json, format_args!("  {label:<11} {}", text.trim_end().replace('\n', " ")));
    }
}

/// Says why a command that lists findings exits with 1.
pub fn tell_unmarked(json: bool, unmarked: usize) {
    tell(json, format_args!("exit code 1: {} not marked as known, reported or fixed", counted(unmarked, "finding")));
}

/// Prints one JSON object with the keys of `base`, those of `more`, and the CPU time so far.
pub fn print_json(base: impl Serialize, more: Value) {
    let parts = [json!(base), more, json!({ "cpu_seconds": CpuSeconds::so_far() })];
    let object: Value =
        parts.iter().filter_map(Value::as_object).flatten().map(|(key, value)| (key.clone(), value.clone())).collect();
    write_line(io::stdout(), &format!("{object:#}"));
}

/// The JSON keys that every command gives for a finding whose reproducer is at `source`.
pub fn finding_json(finding: &Finding, source: &Path) -> Value {
    let likeness = closest_in_corpus(finding);
    let entry = likeness.map(|likeness| likeness.entry);
    json!({
        "id": finding.id,
        "target": finding.target,
        "kind": finding.kind,
        "message": finding.message,
        "transform": finding.transform,
        "pass": finding.pass,
        "status": finding.status,
        "corpus": entry.map(|entry| &entry.id),
        "fixed_in_corpus": likeness.is_some_and(|likeness| likeness.has_returned),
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
        "does_not_recur": finding.does_not_recur,
        "needs": finding.reduced.then(|| finding.identity.pattern.to_string()),
        "confirmed_by": finding.confirmed_by,
        "baseline_unable": finding.baseline_unable,
        "passes_on_baseline": finding.passes_on_baseline,
    })
}

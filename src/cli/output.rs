//! What commands print. A reader that has gone away, as `head` does, is no reason to stop or to lose a finding. Any
//! other failure to write is kept, and makes the command end with an error.

use std::{
    fmt::Display,
    io::{self, Write},
    os::{fd::AsFd, unix::fs::FileTypeExt},
    path::Path,
    sync::OnceLock,
};

pub use lanefuzz::support::text::{counted, percent};
use lanefuzz::{
    finding::{Finding, identity::likeness_in_corpus},
    support::process::CpuSeconds,
};
use serde::Serialize;
use serde_json::{Value, json};

static FAILED_WRITE: OnceLock<io::Error> = OnceLock::new();

/// Why some output is missing, if any is.
pub fn failed_write() -> Option<&'static io::Error> {
    FAILED_WRITE.get()
}

/// Keeps the failure of a write to `stream`, unless its reader has gone away.
pub fn note_write(stream: impl AsFd, outcome: io::Result<()>) {
    let Err(error) = outcome else { return };
    // A terminal that has hung up gives the error that a broken disk does.
    let file = stream.as_fd().try_clone_to_owned().and_then(|it| std::fs::File::from(it).metadata());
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

/// A record, a source or a file's name must not give orders to the terminal.
fn printable(text: impl Display) -> String {
    text.to_string().replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), " ")
}

pub fn print(text: impl Display) {
    write_line(io::stdout(), &printable(text));
}

pub fn log(text: impl Display) {
    write_line(io::stderr(), &printable(text));
}

/// Text for a person, which makes way for JSON on standard output.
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

/// Prints `base`, which must be an object, with the keys of `more` and the CPU time.
pub fn print_json(base: impl Serialize, more: Value) {
    let parts = [json!(base), more, json!({ "cpu_seconds": CpuSeconds::so_far() })];
    let object: Value =
        parts.iter().filter_map(Value::as_object).flatten().map(|(key, value)| (key.clone(), value.clone())).collect();
    write_line(io::stdout(), &format!("{object:#}"));
}

pub fn finding_json(finding: &Finding, source: &Path) -> Value {
    let likeness = likeness_in_corpus(finding);
    let entry = likeness.map(|likeness| likeness.entry);
    json!({
        "id": finding.id,
        "target": finding.target,
        "kind": finding.kind,
        "message": finding.message,
        "transform": finding.transform,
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

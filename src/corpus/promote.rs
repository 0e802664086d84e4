//! Turns a finding into an entry of a corpus.

use crate::{
    finding::{Compiler, Finding, Status},
    shell::portable,
};

/// Whether `name` can be an entry's id, and so the name of its folder.
pub fn is_entry_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_alphanumeric())
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter))
}

/// The finding without what holds only for one user, one machine or one version of the generator.
pub fn entry_of(finding: &Finding) -> Finding {
    let mut entry = Finding { status: Status::Open, baseline_unable: None, ..finding.clone() };
    let other = entry.other_side.iter_mut().filter_map(|other| other.compiler.as_mut());
    for Compiler { command, .. } in other.chain([&mut entry.compiler]) {
        *command = portable(command);
    }
    entry.origin.iter_mut().for_each(|origin| origin.bytes.clear());
    entry
}

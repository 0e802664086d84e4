//! Turns a finding into an entry of a corpus.

use crate::{
    finding::{Compiler, Finding, History, Status},
    support::shell::portable,
};

/// The finding without what holds only for one user, one machine or one version of the generator.
pub fn entry_of(finding: &Finding) -> Finding {
    let mut entry = Finding {
        status: Status::Open,
        history: History::default(),
        baseline_unable: None,
        passes_on_baseline: None,
        ..finding.clone()
    };
    let other = entry.other_side.iter_mut().filter_map(|other| other.compiler.as_mut());
    for Compiler { command, .. } in other.chain([&mut entry.compiler]) {
        *command = portable(command);
    }
    if let Some(origin) = &mut entry.origin {
        origin.bytes.clear();
    }
    entry
}

//! Recognises findings as bugs that a corpus has already.

use std::{collections::HashMap, sync::LazyLock};

use super::trail::{Lead, Trail, Trails};
use crate::{
    corpus,
    finding::{Finding, Seen, stock_release},
};

static BUILT_IN: LazyLock<Catalogue<'static>> = LazyLock::new(|| Catalogue::new(corpus::built_in()));

/// The entry of the built-in corpus that has the same cause, as far as the evidence tells.
pub fn in_corpus(finding: &Finding) -> Option<&'static Finding> {
    BUILT_IN.recognise(finding)
}

pub struct Catalogue<'a>(HashMap<Lead, Vec<(Trail, &'a Finding)>>);

impl<'a> Catalogue<'a> {
    pub fn new(entries: &'a [Finding]) -> Self {
        let mut by_lead: HashMap<_, Vec<_>> = HashMap::new();
        for entry in entries {
            let trail = Trails::of(entry).own;
            by_lead.entry(trail.lead.clone()).or_default().push((trail, entry));
        }
        Self(by_lead)
    }

    /// An entry with a report is preferred. One that passes on the finding's release is another bug, however alike.
    pub fn recognise(&self, finding: &Finding) -> Option<&'a Finding> {
        let (trails, release) = (Trails::of(finding), stock_release(&finding.compiler.version));
        let alike = trails.iter().flat_map(|trail| {
            let entries = self.0.get(&trail.lead).into_iter().flatten();
            entries.filter(move |(known, _)| known.explains(trail) || trail.explains(known)).map(|(_, entry)| *entry)
        });
        let is_fixed = |entry: &Finding| release.and_then(|major| entry.releases.0.get(&major)) == Some(&Seen::Pass);
        alike.filter(|entry| !is_fixed(entry)).min_by_key(|entry| (entry.url.is_none(), entry.id != finding.id))
    }
}

//! Recognises findings as bugs that a corpus has already.

use std::{collections::HashMap, sync::LazyLock};

use itertools::Itertools;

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

type ByLead<'a> = HashMap<Lead, Vec<(Trail, &'a Finding)>>;

pub struct Catalogue<'a> {
    own: ByLead<'a>,
    /// For when the entry or the finding has no evidence.
    bare: ByLead<'a>,
}

fn led_like<'a, 'e>(
    entries: &'a ByLead<'e>,
    trail: &Trail,
) -> impl Iterator<Item = &'a (Trail, &'e Finding)> + use<'a, 'e> {
    entries.get(&trail.lead).into_iter().flatten()
}

impl<'a> Catalogue<'a> {
    pub fn new(entries: &'a [Finding]) -> Self {
        let by_lead = |trail: fn(&Finding) -> Trail| {
            entries.iter().map(|entry| (trail(entry), entry)).into_group_map_by(|(trail, _)| trail.lead.clone())
        };
        Self { own: by_lead(|entry| Trails::of(entry).own), bare: by_lead(Trails::bare) }
    }

    /// An entry with a report is preferred. One that passes on the finding's release is another bug, however alike.
    pub fn recognise(&self, finding: &Finding) -> Option<&'a Finding> {
        let trails = Trails::of(finding);
        let bare = if finding.evidence.is_some() { &Trails::bare(finding) } else { &trails.own };
        let plainer =
            trails.iter().flat_map(|trail| led_like(&self.own, trail).filter(|(known, _)| known.explains(trail)));
        let fuller = led_like(&self.own, &trails.own).filter(|(known, _)| trails.own.explains(known));
        let older = led_like(&self.bare, bare)
            .filter(|(known, entry)| entry.evidence.is_some() != finding.evidence.is_some() && known.is_same(bare));

        let release = stock_release(&finding.compiler.version);
        let is_fixed = |entry: &Finding| release.and_then(|major| entry.releases.0.get(&major)) == Some(&Seen::Pass);
        let alike = plainer.chain(fuller).chain(older).map(|(_, entry)| *entry);
        // A message may be a general one, which the lowering of calls and of operations reach by different ways.
        let alike = alike.filter(|entry| entry.is_of_call() == finding.is_of_call());
        alike.filter(|entry| !is_fixed(entry)).min_by_key(|entry| (entry.url.is_none(), entry.id != finding.id))
    }
}

//! Recognises findings as bugs that a corpus has already.

use std::{collections::HashMap, sync::LazyLock};

use itertools::Itertools;

use super::trail::{Lead, Trail, Trails};
use crate::{
    finding::{Finding, Seen, corpus},
    toolchain::Version,
};

static BUILT_IN: LazyLock<Catalogue<'static>> = LazyLock::new(|| Catalogue::new(corpus::built_in()));

/// An entry of a corpus that has a finding's cause, as far as the evidence tells.
#[derive(Clone, Copy)]
pub struct Likeness<'a> {
    pub entry: &'a Finding,
    /// Its bug was fixed before the finding's compiler was built, so the finding is a regression.
    pub has_returned: bool,
}

impl<'a> Likeness<'a> {
    /// `None` if the entry's releases say that a build of `version` has not had its bug, or do not say whether it should.
    fn on(entry: &'a Finding, version: Version) -> Option<Self> {
        let releases = entry.known_releases();
        if !matches!(releases.nearest(version.major), Some((_, Seen::Pass))) {
            return Some(Self { entry, has_returned: false });
        }
        let newest_with_its_fixes = version.major.saturating_sub(version.is_before_release.into());
        let (fixed_in, seen) = releases.nearest(newest_with_its_fixes)?;
        let was_fixed = *seen == Seen::Pass && releases.0.range(..fixed_in).any(|(_, seen)| seen.is_failure());
        was_fixed.then_some(Self { entry, has_returned: true })
    }
}

pub fn likeness_in_corpus(finding: &Finding) -> Option<Likeness<'static>> {
    BUILT_IN.likeness(finding)
}

/// The entry of the built-in corpus that makes a finding known.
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

    /// The entry that makes a finding known. A bug that has returned is news.
    pub fn recognise(&self, finding: &Finding) -> Option<&'a Finding> {
        self.likeness(finding).filter(|likeness| !likeness.has_returned).map(|likeness| likeness.entry)
    }

    /// Of several entries, one whose bug has returned comes first unless the finding is itself an entry, and then one with
    /// a report. One that passes on the finding's own release is another bug, however alike.
    pub fn likeness(&self, finding: &Finding) -> Option<Likeness<'a>> {
        let trails = Trails::of(finding);
        let bare = if finding.evidence.is_some() { &Trails::bare(finding) } else { &trails.own };
        let plainer =
            trails.iter().flat_map(|trail| led_like(&self.own, trail).filter(|(known, _)| known.explains(trail)));
        let fuller = led_like(&self.own, &trails.own).filter(|(known, _)| trails.own.explains(known));
        let older = led_like(&self.bare, bare)
            .filter(|(known, entry)| entry.evidence.is_some() != finding.evidence.is_some() && known.is_same(bare));

        let version = Version::of(&finding.compiler.version);
        let alike = plainer.chain(fuller).chain(older).map(|(_, entry)| *entry);
        // A message may be a general one, which the lowering of calls and of operations reach by different ways.
        let alike = alike.filter(|entry| entry.is_of_call() == finding.is_of_call());
        let alike = alike.filter_map(|entry| Likeness::on(entry, version)).collect_vec();
        let is_live_entry = alike.iter().any(|it| it.entry.id == finding.id && !it.has_returned);
        alike
            .into_iter()
            .min_by_key(|it| (it.has_returned == is_live_entry, it.entry.url.is_none(), it.entry.id != finding.id))
    }
}

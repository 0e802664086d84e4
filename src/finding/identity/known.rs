//! Recognises findings as bugs that a corpus has already.

use std::{collections::HashMap, sync::LazyLock};

use itertools::Itertools;

use super::cause_profile::{CauseProfile, CauseProfiles, MainClue};
use crate::{
    finding::{Finding, Seen, corpus},
    toolchain::Version,
};

static BUILT_IN: LazyLock<CorpusIndex<'static>> = LazyLock::new(|| CorpusIndex::new(corpus::built_in()));

/// An entry of a corpus that has a finding's cause, as far as the evidence tells.
#[derive(Clone, Copy)]
pub struct CorpusMatch<'a> {
    pub entry: &'a Finding,
    /// Its bug was fixed before the finding's compiler was built, so the finding is a regression.
    pub has_returned: bool,
}

impl<'a> CorpusMatch<'a> {
    /// Matches `entry` for a compiler of `version`. Returns `None` if the entry passes on that release and its record
    /// does not show an earlier fix.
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

/// The entry of the built-in corpus that a finding resembles most.
pub fn closest_in_corpus(finding: &Finding) -> Option<CorpusMatch<'static>> {
    BUILT_IN.closest_entry(finding)
}

/// The entry of the built-in corpus that makes a finding known.
pub fn in_corpus(finding: &Finding) -> Option<&'static Finding> {
    BUILT_IN.recognise(finding)
}

type ByLead<'a> = HashMap<MainClue, Vec<(CauseProfile, &'a Finding)>>;

/// The cause profiles of a corpus's entries, by their main clue.
pub struct CorpusIndex<'a> {
    own: ByLead<'a>,
    /// The cause profiles without evidence, for when only one of the entry and the finding has any.
    bare: ByLead<'a>,
}

/// The entries that have the same main clue as `cause_profile`.
fn led_like<'a, 'e>(
    entries: &'a ByLead<'e>,
    cause_profile: &CauseProfile,
) -> impl Iterator<Item = &'a (CauseProfile, &'e Finding)> + use<'a, 'e> {
    entries.get(&cause_profile.lead).into_iter().flatten()
}

impl<'a> CorpusIndex<'a> {
    pub fn new(entries: &'a [Finding]) -> Self {
        let by_lead = |cause_profile: fn(&Finding) -> CauseProfile| {
            entries
                .iter()
                .map(|entry| (cause_profile(entry), entry))
                .into_group_map_by(|(cause_profile, _)| cause_profile.lead.clone())
        };
        Self { own: by_lead(|entry| CauseProfiles::of(entry).own), bare: by_lead(CauseProfiles::bare) }
    }

    /// The entry that makes a finding known. An entry whose bug was fixed and has returned does not.
    pub fn recognise(&self, finding: &Finding) -> Option<&'a Finding> {
        self.closest_entry(finding).filter(|found| !found.has_returned).map(|found| found.entry)
    }

    /// The entry that a finding resembles most. An entry whose bug has returned comes first, unless the finding is
    /// itself an entry that still fails. Next comes an entry with a bug report. An entry that passes on the finding's
    /// own release, and was not fixed before it, is another bug.
    pub(crate) fn closest_entry(&self, finding: &Finding) -> Option<CorpusMatch<'a>> {
        let cause_profiles = CauseProfiles::of(finding);
        let bare = if finding.evidence.is_some() { &CauseProfiles::bare(finding) } else { &cause_profiles.own };
        let plainer = cause_profiles.iter().flat_map(|cause_profile| {
            led_like(&self.own, cause_profile).filter(|(known, _)| known.explains(cause_profile))
        });
        let fuller = led_like(&self.own, &cause_profiles.own).filter(|(known, _)| cause_profiles.own.explains(known));
        let older = led_like(&self.bare, bare)
            .filter(|(known, entry)| entry.evidence.is_some() != finding.evidence.is_some() && known.is_same(bare));

        let version = Version::of(&finding.compiler.version);
        let alike = plainer.chain(fuller).chain(older).map(|(_, entry)| *entry);
        // A message may be a general one, which the lowering of calls and of operations reach by different ways.
        let alike = alike.filter(|entry| entry.is_of_call() == finding.is_of_call());
        let alike = alike.filter_map(|entry| CorpusMatch::on(entry, version)).collect_vec();
        let is_live_entry = alike.iter().any(|found| found.entry.id == finding.id && !found.has_returned);
        alike.into_iter().min_by_key(|found| {
            (found.has_returned == is_live_entry, found.entry.url.is_none(), found.entry.id != finding.id)
        })
    }
}

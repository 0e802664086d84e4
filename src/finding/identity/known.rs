//! Recognises findings as bugs that a corpus has already.

use std::{
    collections::{BTreeSet, HashMap},
    sync::OnceLock,
};

use itertools::Itertools;

use super::cause_profile::{CauseProfile, CauseProfiles, MainClue};
use crate::{
    finding::{Finding, Seen, corpus},
    toolchain::{Version, stock_release},
};

/// The built-in corpus, and the user's own entries if they were added before it was first asked.
static CORPUS: OnceLock<CorpusIndex<'static>> = OnceLock::new();

fn built_in() -> impl Iterator<Item = &'static Finding> {
    corpus::built_in().iter().chain(corpus::built_in_shapes())
}

fn known_bugs() -> &'static CorpusIndex<'static> {
    CORPUS.get_or_init(|| CorpusIndex::new(built_in()))
}

/// Makes `entries` known to this process beside the built-in ones. It must come before any finding is looked up.
pub fn add_to_corpus(entries: Vec<Finding>) {
    let index = CorpusIndex::new(entries.leak().iter().chain(built_in()));
    assert!(CORPUS.set(index).is_ok(), "the corpus is not in use yet");
}

/// An entry of a corpus that has a finding's cause, as far as the evidence tells.
#[derive(Clone, Copy)]
pub struct CorpusMatch<'a> {
    pub entry: &'a Finding,
    /// Its bug was fixed before the finding's compiler was built, so the finding is a regression.
    pub has_returned: bool,
}

impl<'a> CorpusMatch<'a> {
    /// Matches `entry` for the compiler of a finding that is like it. Returns `None` if the entry passes on that release
    /// and its record does not show an earlier fix.
    fn of(entry: &'a Finding, finding: &Finding) -> Option<Self> {
        // A message may be a general one, which the lowering of calls and of operations reach by different ways.
        if entry.is_of_call() != finding.is_of_call() {
            return None;
        }
        let line = &*finding.compiler.version;
        let (releases, version) = (entry.known_releases(), Version::of(line));
        // A vendor's or a developer's build may have a bug that no release has.
        let is_own_build = stock_release(line).is_none() && entry.compiler.version == line;
        if is_own_build || !matches!(releases.nearest(version.major), Some((_, Seen::Pass))) {
            return Some(Self { entry, has_returned: false });
        }
        let newest_with_its_fixes = version.major.saturating_sub(version.is_before_release.into());
        let (fixed_in, seen) = releases.nearest(newest_with_its_fixes)?;
        let was_fixed = *seen == Seen::Pass && releases.0.range(..fixed_in).any(|(_, seen)| seen.is_failure());
        was_fixed.then_some(Self { entry, has_returned: true })
    }
}

/// The entry of the corpus that a finding resembles most.
pub fn closest_in_corpus(finding: &Finding) -> Option<CorpusMatch<'static>> {
    known_bugs().closest_entry(finding)
}

/// The entry of the corpus that makes a finding known.
pub fn in_corpus(finding: &Finding) -> Option<&'static Finding> {
    known_bugs().recognise(finding)
}

/// The ids that stand for the causes in the corpus which a finding may have: those with an entry that still fails, and
/// whose group it would join.
pub(super) fn causes_in_corpus(finding: &Finding, cause_profiles: &CauseProfiles) -> BTreeSet<&'static str> {
    let matches = known_bugs().explaining(cause_profiles).filter_map(|entry| CorpusMatch::of(entry, finding));
    let entries = matches.filter(|found| !found.has_returned).map(|found| found.entry);
    entries.map(|entry| entry.same_cause_as.as_deref().unwrap_or(&entry.id)).collect()
}

type ByLead<'a> = HashMap<MainClue, Vec<(CauseProfile, &'a Finding)>>;

/// The cause profiles of a corpus's entries, by their main clue.
pub struct CorpusIndex<'a> {
    own: ByLead<'a>,
    /// The cause profiles without evidence, for when only one of the entry and the finding has any.
    bare: ByLead<'a>,
    by_source: HashMap<&'a str, Vec<&'a Finding>>,
}

/// The entries that have the same main clue as `cause_profile`.
fn led_like<'a, 'e>(
    entries: &'a ByLead<'e>,
    cause_profile: &CauseProfile,
) -> impl Iterator<Item = &'a (CauseProfile, &'e Finding)> + use<'a, 'e> {
    entries.get(&cause_profile.lead).into_iter().flatten()
}

impl<'a> CorpusIndex<'a> {
    pub fn new(entries: impl IntoIterator<Item = &'a Finding>) -> Self {
        let entries = entries.into_iter().collect_vec();
        let by_lead = |cause_profiles: fn(&Finding) -> Vec<CauseProfile>| {
            let each = entries.iter().flat_map(|&entry| cause_profiles(entry).into_iter().map(move |it| (it, entry)));
            each.into_group_map_by(|(cause_profile, _)| cause_profile.lead.clone())
        };
        Self {
            own: by_lead(|entry| CauseProfiles::of(entry).founding().cloned().collect()),
            bare: by_lead(|entry| vec![CauseProfiles::bare(entry)]),
            by_source: entries.iter().copied().into_group_map_by(|entry| &*entry.source),
        }
    }

    /// The entry that makes a finding known. An entry whose bug was fixed and has returned does not.
    pub fn recognise(&self, finding: &Finding) -> Option<&'a Finding> {
        self.closest_entry(finding).filter(|found| !found.has_returned).map(|found| found.entry)
    }

    /// The entries whose group a finding with these profiles would join.
    fn explaining(&self, cause_profiles: &CauseProfiles) -> impl Iterator<Item = &'a Finding> {
        cause_profiles
            .iter()
            .flat_map(|own| led_like(&self.own, own).filter(|(known, _)| known.explains(own)).map(|(_, entry)| *entry))
    }

    /// The entry that is this very failure: the same call of the same source, in the same compiler with the same flags.
    fn promoted_from(&self, finding: &Finding) -> Option<&'a Finding> {
        fn failure(it: &Finding) -> impl PartialEq {
            let call = it.call.as_ref().map(|call| &call.function);
            (&it.compiler.version, &it.compiler.flags, it.kind, it.reduced, &it.identity, &it.message.text, call)
        }
        let baseline = finding.passes_on_baseline.as_deref().map(|line| Version::of(line).major);
        // A failure that the baseline passes is never a bug that the baseline has.
        let is_in_baseline = |entry: &Finding| baseline.is_some_and(|major| entry.known_releases().fail_on(major));
        let mut entries = self.by_source.get(&*finding.source)?.iter().copied();
        entries.find(|entry| {
            failure(entry) == failure(finding) && entry.releases.agree_with(&finding.releases) && !is_in_baseline(entry)
        })
    }

    /// The entry that a finding resembles most. An entry whose bug has returned comes first, unless the finding is
    /// itself an entry that still fails. Next comes an entry with a bug report. An entry that passes on the finding's
    /// own release, and was not fixed before it, is another bug.
    pub(crate) fn closest_entry(&self, finding: &Finding) -> Option<CorpusMatch<'a>> {
        if let Some(entry) = self.promoted_from(finding) {
            return Some(CorpusMatch { entry, has_returned: false });
        }
        let cause_profiles = CauseProfiles::of(finding);
        let bare = if finding.evidence.is_some() { &CauseProfiles::bare(finding) } else { &cause_profiles.own };
        let fuller =
            cause_profiles.founding().flat_map(|own| led_like(&self.own, own).filter(|(known, _)| own.explains(known)));
        let older = led_like(&self.bare, bare)
            .filter(|(known, entry)| entry.evidence.is_some() != finding.evidence.is_some() && known.is_same(bare));

        let alike = self.explaining(&cause_profiles).chain(fuller.chain(older).map(|(_, entry)| *entry));
        let alike = alike.filter_map(|entry| CorpusMatch::of(entry, finding)).collect_vec();
        let is_live_entry = alike.iter().any(|found| found.entry.id == finding.id && !found.has_returned);
        alike.into_iter().min_by_key(|found| {
            (found.has_returned == is_live_entry, found.entry.url.is_none(), found.entry.id != finding.id)
        })
    }
}

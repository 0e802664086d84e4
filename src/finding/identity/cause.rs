//! Groups findings by cause.
//!
//! The finding that needs least founds a group, and the others are compared with that founder alone. So a chain of
//! findings, each like the next, cannot tie two causes together. Findings that look different are one group too if a
//! corpus has both shapes as one bug.

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    cause_profile::{CauseProfile, CauseProfiles, MainClue},
    known::causes_in_corpus,
};
use crate::finding::Finding;

/// A group of findings that seem to have one cause.
pub struct Cause {
    /// What its findings have in common.
    pub title: String,
    /// Positions among the findings that were grouped. The plainest is first.
    pub members: Vec<usize>,
}

/// Whether `finding` would join a group that `founder` has founded.
pub fn has_cause_of(founder: &Finding, finding: &Finding) -> bool {
    let [first, second] = [founder, finding].map(CauseProfiles::of);
    let is_one_known_bug = || {
        let known = causes_in_corpus(founder, &first);
        !known.is_empty()
            && known == causes_in_corpus(finding, &second)
            && first.own.builds.allow_one_bug(&second.own.builds)
    };
    second.iter().any(|cause_profile| first.founding().any(|own| own.explains(cause_profile))) || is_one_known_bug()
}

/// Groups `findings` by cause. The groups do not depend on their order.
pub fn causes<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Vec<Cause> {
    let findings = findings.into_iter().collect_vec();
    let cause_profiles: Vec<_> = findings.par_iter().map(|finding| CauseProfiles::of(finding)).collect();
    let order = (0..findings.len()).sorted_by_key(|&position| {
        let CauseProfiles { hint, own, .. } = &cause_profiles[position];
        let finding = findings[position];
        let size = (own.parts.len(), finding.identity.pattern.size(), own.instructions.len());
        (hint.is_some(), size, &finding.id, &finding.source)
    });

    let mut causes: Vec<Cause> = Vec::new();
    let mut founders: HashMap<&MainClue, Vec<(usize, &CauseProfile)>> = HashMap::new();
    let mut placed: HashMap<&CauseProfiles, usize> = HashMap::new();
    for position in order {
        let cause_profiles = &cause_profiles[position];
        let closest = |cause_profile: &CauseProfile| {
            let fitting =
                founders.get(&cause_profile.lead)?.iter().filter(|(_, founder)| founder.explains(cause_profile));
            fitting
                .max_by_key(|(_, founder)| (founder.parts.len(), founder.share_run_by(cause_profile)))
                .map(|(cause, _)| *cause)
        };
        let existing = placed.get(cause_profiles).copied().or_else(|| cause_profiles.iter().find_map(closest));
        let cause = existing.unwrap_or_else(|| {
            let own = &cause_profiles.own;
            for founding in cause_profiles.founding() {
                founders.entry(&founding.lead).or_default().push((causes.len(), founding));
            }
            causes.push(Cause { title: own.title(findings[position]), members: Vec::new() });
            causes.len() - 1
        });
        placed.insert(cause_profiles, cause);
        causes[cause].members.push(position);
    }
    join_groups_without_evidence(&mut causes, &findings, &cause_profiles);
    join_groups_of_one_known_bug(causes, &findings, &cause_profiles)
}

/// Merges the groups whose founders are like the very same bugs of the corpus. So a founder that is like two of them does
/// not tie those together.
fn join_groups_of_one_known_bug(
    causes: Vec<Cause>,
    findings: &[&Finding],
    cause_profiles: &[CauseProfiles],
) -> Vec<Cause> {
    let mut joined: Vec<Cause> = Vec::new();
    let mut by_known_bug: HashMap<_, Vec<usize>> = HashMap::new();
    let builds = |cause: &Cause| &cause_profiles[cause.members[0]].own.builds;
    for cause in causes {
        let founder = cause.members[0];
        let known = causes_in_corpus(findings[founder], &cause_profiles[founder]);
        if !known.is_empty() {
            let alike = by_known_bug.entry(known).or_default();
            if let Some(&earlier) =
                alike.iter().find(|&&earlier| builds(&joined[earlier]).allow_one_bug(builds(&cause)))
            {
                joined[earlier].members.extend(cause.members);
                continue;
            }
            alike.push(joined.len());
        }
        joined.push(cause);
    }
    joined
}

/// Merges each group that has no evidence into a group that has. Evidence changes a cause profile, so findings of one
/// cause are split if only some were stored with it. They are compared here as if none had any.
fn join_groups_without_evidence(causes: &mut Vec<Cause>, findings: &[&Finding], cause_profiles: &[CauseProfiles]) {
    let has_evidence = |position: &usize| findings[*position].evidence.is_some();
    let older = (0..causes.len()).filter(|&cause| !causes[cause].members.iter().any(has_evidence)).collect_vec();
    if older.is_empty() {
        return;
    }
    let newer = causes.iter().enumerate().flat_map(|(cause, Cause { members, .. })| {
        members
            .iter()
            .copied()
            .filter(has_evidence)
            .map(move |position| (CauseProfiles::bare(findings[position]), cause))
    });
    let newer = newer.unique().into_group_map_by(|(bare, _)| bare.lead.clone());
    for cause in older {
        let own = &cause_profiles[causes[cause].members[0]].own;
        if let Some(&(_, other)) =
            newer.get(&own.lead).and_then(|alike| alike.iter().find(|(bare, _)| own.is_same(bare)))
        {
            let members = std::mem::take(&mut causes[cause].members);
            causes[other].members.extend(members);
        }
    }
    causes.retain(|cause| !cause.members.is_empty());
}

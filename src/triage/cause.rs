//! Groups findings by cause.
//!
//! The finding that needs least starts a group, and the others are held against that one alone. So a chain of findings,
//! each like the next, cannot tie two causes together.

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::trail::{Lead, Trail, Trails};
use crate::finding::Finding;

pub struct Cause {
    /// What its findings have in common.
    pub title: String,
    /// Positions among the findings that were grouped. The plainest is first.
    pub members: Vec<usize>,
}

/// The groups do not depend on the order of `findings`.
pub fn causes<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Vec<Cause> {
    let findings = findings.into_iter().collect_vec();
    let trails: Vec<_> = findings.par_iter().map(|finding| Trails::of(finding)).collect();
    let order = (0..findings.len()).sorted_by_key(|&position| {
        let (Trails { hints, own }, finding) = (&trails[position], findings[position]);
        let size = (own.parts.len(), finding.identity.pattern.size(), own.instructions.len());
        (!hints.is_empty(), size, &finding.id, &finding.source)
    });

    let mut causes: Vec<Cause> = Vec::new();
    let mut founders: HashMap<&Lead, Vec<(usize, &Trail)>> = HashMap::new();
    let mut placed: HashMap<&Trails, usize> = HashMap::new();
    for position in order {
        let trails = &trails[position];
        let closest = |trail: &Trail| {
            let fitting = founders.get(&trail.lead)?.iter().filter(|(_, founder)| founder.explains(trail));
            fitting.max_by_key(|(_, founder)| (founder.parts.len(), founder.share_run_by(trail))).map(|(it, _)| *it)
        };
        let cause = placed.get(trails).copied().or_else(|| trails.iter().find_map(closest)).unwrap_or_else(|| {
            founders.entry(&trails.own.lead).or_default().push((causes.len(), &trails.own));
            let title = Some(trails.own.title()).filter(|title| !title.is_empty());
            let title = title.unwrap_or_else(|| findings[position].message.clone());
            causes.push(Cause { title, members: Vec::new() });
            causes.len() - 1
        });
        placed.insert(trails, cause);
        causes[cause].members.push(position);
    }
    causes
}

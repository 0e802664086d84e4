//! Turns a run toward what still gives new shapes of code and new findings.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use super::{Batch, Plan, work::Reached};
use crate::{assembly::SHAPES, case::mix, generate::mutate};

/// The latest parents have the rarest shapes.
const PARENTS: usize = 256;
/// As how many cases with new shapes a new finding counts.
const FINDING_WORTH: u32 = 16;

/// Cases of one profile that are worth mutating.
#[derive(Clone, Default)]
pub struct Parents(Arc<VecDeque<Arc<[u8]>>>);

impl Parents {
    pub fn keep(&mut self, bytes: &[u8]) {
        let kept = Arc::make_mut(&mut self.0);
        kept.push_front(bytes.into());
        kept.truncate(PARENTS);
    }

    /// The batch's own candidates, with every other one made into a parent's child.
    pub fn candidates(&self, batch: &Batch) -> impl Iterator<Item = Vec<u8>> {
        let seed = mix(batch.seed, !0);
        batch.candidates().enumerate().map(move |(number, fresh)| {
            // A few parents would have too many children.
            let parent = self.0.get(mix(seed, number as u64) as usize % (2 * PARENTS));
            match parent {
                Some(parent) => mutate::crossed(parent, fresh, mix(number as u64, seed)),
                None => fresh,
            }
        })
    }
}

/// What a batch is guided by.
#[derive(Clone, Default)]
pub struct Guidance {
    pub parents: HashMap<usize, Parents>,
    /// For each profile and transform, a moving average of what its batches gave.
    yields: HashMap<(usize, Option<usize>), u32>,
}

fn arm(plan: &Plan, batch: &Batch) -> (usize, Option<usize>) {
    (batch.profile, batch.transform(&plan.setups[batch.profile].profile))
}

impl Guidance {
    /// The batch itself, or one drawn in its place whose profile and transform have lately given more.
    pub fn redirect(&self, plan: &Plan, batch: Batch) -> Batch {
        let other = Batch { seed: mix(batch.seed, !1), ..batch };
        let profile = other.weighted(8, plan.setups.iter().map(|setup| setup.profile.weight)).unwrap_or(0);
        let other = Batch { profile, ..other };
        let given = |batch| self.yields.get(&arm(plan, batch)).copied();
        if given(&batch).is_some_and(|own| given(&other).is_none_or(|others| others > own)) { other } else { batch }
    }
}

pub struct Feedback {
    pub guidance: Guidance,
    seen: Vec<bool>,
}

impl Default for Feedback {
    fn default() -> Self {
        Self { guidance: Guidance::default(), seen: vec![false; SHAPES] }
    }
}

impl Feedback {
    pub fn learn(&mut self, plan: &Plan, batch: &Batch, reached: &[Reached], findings: usize) {
        let mut given = FINDING_WORTH * findings as u32;
        for Reached { bytes, shapes } in reached {
            if shapes.iter().filter(|&&shape| !std::mem::replace(&mut self.seen[usize::from(shape)], true)).count() > 0
            {
                self.guidance.parents.entry(batch.profile).or_default().keep(bytes);
                given += 1;
            }
        }
        let average = self.guidance.yields.entry(arm(plan, batch)).or_insert(16 * given);
        *average = (*average + 16 * given) / 2;
    }
}

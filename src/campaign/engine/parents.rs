//! The cases of one profile that the engine has lately offered for mutation.

use std::collections::VecDeque;

use crate::{campaign::Batch, program::generate::mutate, support::hash::mix};

/// How many of the latest parents are kept.
const KEPT: usize = 256;

#[derive(Clone, Default)]
pub struct Parents(VecDeque<Vec<u8>>);

impl Parents {
    pub fn keep(&mut self, program: Vec<u8>) {
        self.0.push_front(program);
        self.0.truncate(KEPT);
    }

    /// The batch's candidates, of which up to half are crossed with a parent. The share is smaller while there are few
    /// parents.
    pub fn candidates(&self, batch: &Batch) -> impl Iterator<Item = Vec<u8>> {
        let seed = mix(batch.seed, !0);
        (0..).zip(batch.candidates()).map(move |(number, fresh)| {
            match self.0.get(mix(seed, number) as usize % (2 * KEPT)) {
                Some(parent) => mutate::crossed(parent, fresh, mix(number, seed)),
                None => fresh,
            }
        })
    }
}

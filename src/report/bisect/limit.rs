//! Finds the first optional pass with which a finding fails.

use serde::Serialize;

use super::{inspector, passes};
use crate::{
    finding::Finding,
    judge::{JudgeError, Tester},
};

/// The first optional pass with which a finding fails.
#[derive(Clone, Debug, Serialize)]
pub struct Limit {
    /// The finding fails with this limit, and passes with one less.
    pub number: u32,
    pub pass: String,
}

impl Limit {
    /// Searches by bisection. Returns `None` if the finding fails even with every optional pass left out.
    pub fn search(finding: &Finding, tester: &Tester) -> Result<Option<Self>, JudgeError> {
        let passes_at = |limit: u32| passes(finding, &tester.with_flags(tester.flags.stopping_after_pass(limit))?);
        if !passes_at(0)? {
            return Ok(None);
        }
        let listed = inspector(finding, tester).optional_passes()?;
        let listed: Vec<_> = listed.into_iter().map(|(number, pass)| Self { number, pass }).collect();
        let (mut low, mut high) = (0, listed.len());
        while low < high {
            let middle = low.midpoint(high);
            if passes_at(listed[middle].number)? { low = middle + 1 } else { high = middle }
        }
        Ok(listed.into_iter().nth(low))
    }
}

//! Finds the first optional pass with which a finding fails, by `-opt-bisect-limit`.

use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;

use super::{dumps::chatter, passes};
use crate::{
    finding::Finding,
    judge::{JudgeError, Tester},
};

static RUNNING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^BISECT: running pass \(([0-9]+)\) (.*?) on ").expect("the pattern is valid"));

#[derive(Clone, Debug, Serialize)]
pub struct Limit {
    /// The finding fails with this limit, and passes with one less.
    pub number: u32,
    pub pass: String,
}

impl Limit {
    /// `None` if it does not pass even with every optional pass left out.
    pub fn search(finding: &Finding, tester: &Tester) -> Result<Option<Self>, JudgeError> {
        let option = |limit: i64| format!("-opt-bisect-limit={limit}");
        let passes_at = |limit: u32| {
            let limited = tester.with_flags(tester.flags.with(tester.flags.spell(&[option(limit.into())])))?;
            passes(finding, &limited)
        };
        if !passes_at(0)? {
            return Ok(None);
        }
        // With -1 some releases list no pass.
        let listing = chatter(finding, tester, &[&option(i32::MAX as i64 - 1)])?;
        let listed = RUNNING
            .captures_iter(&listing)
            .filter_map(|found| Some(Self { number: found[1].parse().ok()?, pass: found[2].to_owned() }));
        let listed: Vec<_> = listed.collect();
        let (mut low, mut high) = (0, listed.len());
        while low < high {
            let middle = low.midpoint(high);
            if passes_at(listed[middle].number)? { low = middle + 1 } else { high = middle }
        }
        Ok(listed.into_iter().nth(low))
    }
}

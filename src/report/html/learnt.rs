//! What the index takes from a finding and from its explanation.

use itertools::Itertools;

use crate::{
    finding::{Finding, Releases, Seen},
    report::explain::Explanation,
    toolchain::stock_release,
};

pub struct Learnt {
    /// The words that a search finds, beside those that the finding's row shows.
    pub words: String,
    /// Each release that the finding has been tried on, by whichever command.
    pub releases: Releases,
}

impl Learnt {
    pub fn of(finding: &Finding, explanation: Option<&Explanation>) -> Self {
        let message = finding.message.to_string();
        let stored = [Some(&message), finding.url.as_ref(), finding.pass.as_ref(), finding.summary.as_ref()];
        let texts = stored.into_iter().flatten().map(String::as_str);
        let texts = texts.chain(explanation.into_iter().flat_map(|it| instructions(finding, it)));
        Self {
            words: texts.flat_map(str::split_whitespace).unique().join(" "),
            releases: releases(finding, explanation),
        }
    }
}

/// The wrong build's instructions in the function that is tested, and in those that the trail passes.
fn instructions<'a>(finding: &'a Finding, explanation: &'a Explanation) -> impl Iterator<Item = &'a str> {
    let passed = explanation.trail.iter().map(|waypoint| &waypoint.line.function);
    let functions = passed.chain(finding.call.iter().map(|call| &call.function)).unique();
    functions.flat_map(|function| explanation.bad.listing.instructions_of(function)).map(|line| line.text.as_str())
}

fn releases(finding: &Finding, explanation: Option<&Explanation>) -> Releases {
    let mut seen = Vec::from_iter(finding.passes_on_baseline.as_ref().map(|version| (version, Seen::Pass)));
    if let Some(Explanation { bad, good, kind, .. }) = explanation {
        seen.push((&bad.tester.build.version, Seen::Fails { kind: *kind, detail: None }));
        // A good build of the same release has other flags. The line above has already spoken for that release.
        seen.extend(good.iter().map(|good| (&good.tester.build.version, Seen::Pass)));
    }
    let mut releases = finding.known_releases();
    for (version, seen) in seen {
        if let Some(major) = stock_release(version) {
            releases.0.entry(major).or_insert(seen);
        }
    }
    releases
}

//! The build that has a finding, and builds of the same source that compile it correctly.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::ExplainError;
use crate::{
    finding::{
        Finding, Seen,
        corpus::{Observation, observe, tester_for},
    },
    judge::{JudgeError, Symptom, Tester},
    machine::assembly::Listing,
    toolchain::{Flags, Toolchain, stock_release},
};

#[derive(Clone, Serialize)]
pub struct ExplainedBuild {
    /// The compiler's version for the failing build. For a passing build, how it differs from the failing one.
    pub name: String,
    /// The command that writes the assembly, once the source, `-o` and a file are appended.
    pub command: Vec<String>,
    /// The assembly as it is shown. It is empty if the compiler gave no code.
    pub listing: Listing,
    /// The assembly as the compiler wrote it, for each source file.
    #[serde(skip)]
    pub texts: Vec<String>,
    #[serde(skip)]
    pub tester: Tester,
}

impl ExplainedBuild {
    fn of(finding: &Finding, tester: Tester, name: String) -> Result<Self, JudgeError> {
        let texts = finding.compile(&tester)?.unwrap_or_default();
        Ok(Self {
            name,
            command: tester.build.command(),
            listing: Listing::of(&texts, tester.target.syntax()),
            texts,
            tester,
        })
    }

    /// Builds the finding with `toolchain`, and returns the build with its symptom. It is an error if the build does
    /// not fail.
    pub(crate) fn failing(finding: &Finding, toolchain: &Arc<Toolchain>) -> Result<(Self, Symptom), ExplainError> {
        let version = toolchain.version().to_owned();
        let not_judged =
            |why: Observation| ExplainError::NotJudged { version: version.clone(), reason: why.message().to_owned() };
        let tester = tester_for(finding, toolchain)?.map_err(not_judged)?;
        match observe(finding, &tester)? {
            Observation::Fails(symptom, _) => {
                let name = tester.build.version.clone();
                Ok((Self::of(finding, tester, name)?, *symptom))
            }
            Observation::Passes => Err(ExplainError::Passes { version }),
            other => Err(not_judged(other)),
        }
    }

    /// The builds that pass, starting with the one most like this. Each is compiled only when the iterator reaches it.
    ///
    /// The candidates are, in order: this build with the flags that cure it, each of `others` that is not known to fail
    /// (the nearest release first), this build with no optional pass, and this build at `-O0`.
    pub(crate) fn passing<'a>(
        &'a self,
        finding: &'a Finding,
        others: &'a [Arc<Toolchain>],
    ) -> impl Iterator<Item = Result<Self, JudgeError>> + 'a {
        let tester = &self.tester;
        let known = finding.known_releases();
        let with = move |flags: Vec<String>| {
            Ok(Some((tester.with_flags(tester.flags.with(flags.clone()))?, format!("with {}", flags.join(" ")))))
        };
        let own = stock_release(&tester.build.version).unwrap_or(u32::MAX);
        let others = others.iter().map(|other| (stock_release(other.version()), other));
        let others = others
            .filter(|(major, _)| major.and_then(|major| known.0.get(&major)).is_none_or(|seen| *seen == Seen::Pass));
        let releases = others.sorted_by_key(|(major, _)| major.map(|major| (major.abs_diff(own), major < own))).map(
            |(_, other)| Ok(tester_for(finding, other)?.ok().map(|tester| (tester, format!("by {}", other.version())))),
        );
        let unoptimised = tester
            .with_flags(tester.flags.unoptimised())
            .map(|tester| Some((tester, format!("with {}", Flags::UNOPTIMISED))));
        let candidates = (finding.off_flags.clone().map(with).into_iter().chain(releases))
            .chain([with(tester.flags.spell(&[Flags::pass_limit(0)])), unoptimised]);
        let built = candidates.map(move |candidate: Result<_, JudgeError>| {
            let Some((tester, name)) = candidate? else { return Ok(None) };
            let built = Self::of(finding, tester, name)?;
            let passes = !built.texts.is_empty() && finding.judge(&built.tester, &built.texts)?.is_pass();
            Ok(passes.then_some(built))
        });
        built.filter_map(Result::transpose)
    }
}

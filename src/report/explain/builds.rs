//! The build that has a finding, and builds of the same source that get it right.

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
    /// How it differs from the failing build, or the compiler's version.
    pub name: String,
    /// Followed by the source, `-o` and a file, this writes the assembly.
    pub command: Vec<String>,
    /// Empty if the compiler gave no code.
    pub listing: Listing,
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

    pub fn failing(finding: &Finding, toolchain: &Arc<Toolchain>) -> Result<(Self, Symptom), ExplainError> {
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

    /// Builds that pass, the most alike first, each made when it is asked for: with the cure, by those of `others` that
    /// are not known to fail, and with less optimisation.
    pub fn passing<'a>(
        &'a self,
        finding: &'a Finding,
        others: &'a [Arc<Toolchain>],
    ) -> impl Iterator<Item = Result<Self, JudgeError>> + 'a {
        let (tester, known) = (&self.tester, finding.known_releases());
        let with = move |flags: Vec<String>| {
            Ok(Some((tester.with_flags(tester.flags.with(flags.clone()))?, format!("with {}", flags.join(" ")))))
        };
        let own = stock_release(&tester.build.version).unwrap_or(u32::MAX);
        let others = others.iter().map(|other| (stock_release(other.version()), other));
        let others =
            others.filter(|(major, _)| major.and_then(|it| known.0.get(&it)).is_none_or(|it| *it == Seen::Pass));
        let releases =
            others.sorted_by_key(|(major, _)| major.map(|it| (it.abs_diff(own), it < own))).map(|(_, other)| {
                Ok(tester_for(finding, other)?.ok().map(|tester| (tester, format!("by {}", other.version()))))
            });
        let unoptimised =
            tester.with_flags(tester.flags.unoptimised()).map(|it| Some((it, format!("with {}", Flags::UNOPTIMISED))));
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

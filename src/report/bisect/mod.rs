//! Finds which toolchains have a finding, and which pass is at fault.
//!
//! The finding is replayed on each toolchain, and the pass is searched for in one that fails:
//!
//! 1. A compiler that dies names the pass itself.
//! 2. `handover` gives the IR after each pass to a toolchain that gets the source right.
//! 3. Otherwise the pass is the later of two: the first optional pass that is needed for the failure (`limit`), and the
//!    first pass that the cure changes. `lower` turns C into IR, to tell the front end, the optimiser and the back end
//!    apart.
//! 4. As a last resort, `origin` names the pass that made the faulty instruction.
//!
//! The result is a hint. A pass may only prepare the code that another gets wrong.

mod handover;
mod limit;
mod lower;
mod origin;

use std::sync::Arc;

use rayon::prelude::*;

pub use self::{limit::Limit, lower::for_llc};
use crate::{
    finding::{
        Finding, Seen,
        corpus::{Observation, observe, observe_on, tester_for},
    },
    judge::{Blame, JudgeError, Tester, blame},
    profile::TargetSettings,
    toolchain::{PassInspector, RefusalKind, Source, Toolchain, stock_release},
};

/// Stands for a pass where the fault is in the IR before any pass has run.
const FRONT_END: &str = "clang's front end";

pub struct TriedRelease {
    pub toolchain: Arc<Toolchain>,
    pub observation: Observation,
}

/// What the search for the pass has shown.
#[derive(Default)]
pub struct PassSearch {
    /// The narrowest transform that cures it.
    pub cure: Option<Blame>,
    /// The first pass that gives other code when that transform is flipped.
    pub flipped_pass: Option<String>,
    pub limit: Option<Limit>,
    /// The pass at fault. One that cannot be left out is named as probable if it made the faulty instruction.
    pub pass: Option<String>,
}

#[derive(Default)]
pub struct Bisection {
    pub tried: Vec<TriedRelease>,
    /// The version of the compiler that was searched, and the result. `None` if no toolchain has the bug.
    pub fault: Option<(String, PassSearch)>,
}

/// Replays `finding` on `toolchains`, which go from the oldest to the newest, and searches one that fails for the pass.
pub fn bisect(finding: &Finding, toolchains: &[Arc<Toolchain>]) -> Result<Bisection, JudgeError> {
    let tried = toolchains.par_iter().map(|toolchain| {
        Ok(TriedRelease { toolchain: toolchain.clone(), observation: observe_on(finding, toolchain)? })
    });
    let tried: Vec<_> = tried.collect::<Result<_, JudgeError>>()?;

    let failing = tried.iter().enumerate().filter(|(_, release)| release.observation.symptom_of(finding).is_some());
    let is_own = |toolchain: &Toolchain| stock_release(toolchain.version()) == stock_release(&finding.compiler.version);
    let Some((position, searched)) = failing.max_by_key(|(_, release)| is_own(&release.toolchain)) else {
        return Ok(Bisection { tried, fault: None });
    };
    let Ok(tester) = tester_for(finding, &searched.toolchain)? else { return Ok(Bisection { tried, fault: None }) };
    let passing = tried.iter().enumerate().filter(|(_, release)| release.observation.passes());
    // A newer release reads an older one's IR; the other way round is a matter of luck.
    let good = passing.min_by_key(|(other, _)| (*other < position, other.abs_diff(position)));
    let fault = PassSearch::find(finding, &tester, good.map(|(_, release)| &release.toolchain))?;
    Ok(Bisection { fault: Some((tester.build.version.clone(), fault)), tried })
}

impl Bisection {
    /// Adds what stock releases did, and the pass, to what the finding knows.
    pub fn record_in(&self, finding: &mut Finding) {
        let seen =
            |release: &TriedRelease| Some((stock_release(release.toolchain.version())?, release.observation.seen()?));
        // A patched build may call itself a release. If it fails where another of that name passes, it is not the release.
        let mut results: Vec<_> = self.tried.iter().filter_map(seen).collect();
        results.retain(|(_, seen)| *seen != Seen::Pass || !finding.does_not_recur);
        results.sort_by_key(|(_, seen)| *seen == Seen::Pass);
        finding.releases.0.extend(results);
        let Some((_, fault)) = &self.fault else { return };
        finding.pass = fault.pass.clone().or(finding.pass.take());
        if let (None, Some(cure)) = (&finding.transform, &fault.cure) {
            finding.transform = Some(cure.transform.clone());
            finding.off_flags = Some(cure.off_flags.clone());
        }
    }
}

impl PassSearch {
    fn find(finding: &Finding, tester: &Tester, good: Option<&Arc<Toolchain>>) -> Result<Self, JudgeError> {
        let refusal = finding.compile(tester)?.err();
        // A compiler that dies says where, and each further try at one that hangs would cost a time limit.
        let hangs = refusal.as_ref().is_some_and(|refusal| refusal.kind == RefusalKind::Hang);
        let died_in = refusal.map(|refusal| inspector(finding, tester).last_pass(&refusal)).transpose()?.flatten();
        let cure = if hangs { None } else { cure(finding, tester)? };
        if hangs || died_in.is_some() {
            return Ok(Self { cure, pass: died_in, ..Self::default() });
        }
        let pipeline = inspector(finding, tester).pipeline()?;
        let flipped = cure.as_ref().map(|cure| tester.flags.with(&cure.off_flags));
        let flipped = flipped
            .map(|flags| PassInspector { flags: &flags, ..inspector(finding, tester) }.pipeline())
            .transpose()?;
        let flipped_pass = flipped.and_then(|flipped| pipeline.first_departure(&flipped));
        let limit = Limit::search(finding, tester)?;

        if let Some(pass) = good.map(|good| handover::breaking_pass(finding, tester, good)).transpose()?.flatten() {
            return Ok(Self { cure, flipped_pass, limit, pass: Some(pipeline.find(&pass).1) });
        }

        // The bug needs both of these passes. The earlier one only prepares the code that the later one gets wrong.
        let candidates = limit.iter().map(|limit| &limit.pass).chain(&flipped_pass);
        let mut pass = candidates.map(|pass| pipeline.find(pass)).max().map(|(_, name)| name);
        if pass.as_ref().is_some_and(|pass| pipeline.is_optimiser(pass))
            && let Some(Self { pass, .. }) = in_back_end(finding, tester, good)?
        {
            return Ok(Self { cure, flipped_pass, limit, pass });
        }
        if let (None, Some(good)) = (&pass, good) {
            pass = is_in_front_end(finding, tester, good)?.then(|| FRONT_END.to_owned());
        }
        if pass.is_none() {
            let others = Vec::from_iter(good.cloned());
            pass = origin::of_culprit(finding, tester, &others)?.map(|pass| format!("probably {pass}"));
        }
        Ok(Self { cure, flipped_pass, limit, pass })
    }
}

fn inspector<'a>(finding: &'a Finding, tester: &'a Tester) -> PassInspector<'a> {
    PassInspector {
        toolchain: &tester.toolchain,
        flags: &tester.flags,
        source: Source::Text(&finding.source, finding.language),
    }
}

fn passes(finding: &Finding, tester: &Tester) -> Result<bool, JudgeError> {
    finding.compile(tester)?.map_or(Ok(false), |texts| Ok(finding.judge(tester, &texts)?.is_pass()))
}

/// The fault in the back end, if that is what gets the optimised IR wrong. A pass before it has then only led the way.
fn in_back_end(
    finding: &Finding,
    tester: &Tester,
    good: Option<&Arc<Toolchain>>,
) -> Result<Option<PassSearch>, JudgeError> {
    let Some(ir) = for_llc(finding, tester)? else { return Ok(None) };
    let Ok(tester) = tester_for(&ir, &tester.toolchain)? else { return Ok(None) };
    if observe(&ir, &tester)?.symptom_of(&ir).is_none() {
        return Ok(None);
    }
    // If the IR is wrong already, nothing in a back end cures it and no other back end gets it right.
    let fault = PassSearch::find(&ir, &tester, good)?;
    let has_good = good.map(|good| observe_on(&ir, good)).transpose()?.is_some_and(|seen| seen.passes());
    Ok((fault.cure.is_some() || fault.limit.is_some() || has_good).then_some(fault))
}

fn cure(finding: &Finding, tester: &Tester) -> Result<Option<Blame>, JudgeError> {
    let passes = |flipped: &Tester| passes(finding, flipped);
    // The finding's own cure was the narrowest, and may be a user's transform.
    if let Some(own) = blame(tester, finding.cure().as_slice(), passes)? {
        return Ok(Some(own));
    }
    blame(tester, &tester.supported(&TargetSettings::of(tester.target).transforms)?, passes)
}

/// Whether a compiler that gets the source right still fails on the IR that the bad one makes of it.
fn is_in_front_end(finding: &Finding, tester: &Tester, good: &Arc<Toolchain>) -> Result<bool, JudgeError> {
    let Some(lowered) = lower::lowered(finding, tester, tester.flags.emitting_unoptimised_ir())? else {
        return Ok(false);
    };
    let Ok(good) = tester_for(&lowered, good)? else { return Ok(false) };
    Ok(observe(&lowered, &good)?.symptom_of(finding).is_some())
}

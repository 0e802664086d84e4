//! Finds which toolchains have a finding, and which pass is at fault.
//!
//! 1. The finding is replayed on each toolchain.
//! 2. In one that fails, [`Finding::locate_fault`] looks for the pass. The cure and the first optional pass that the
//!    failure needs (`limit`) are listed beside it as clues.
//! 3. If the source is C, `older` asks whether the releases that pass it have the fault all the same. `lower` turns C into
//!    IR.

mod limit;
mod lower;
mod older;

use std::sync::Arc;

use rayon::prelude::*;

pub use self::{
    limit::Limit,
    lower::{for_llc, with_ir},
};
use crate::{
    finding::{
        Finding, Releases, Seen,
        corpus::{Observation, observe, observe_on, tester_for},
    },
    judge::{Blame, Fault, JudgeError, Stage, Tester, blame},
    profile::TargetSettings,
    toolchain::{PassInspector, RefusalKind, Source, Toolchain, Version, stock_release},
};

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
    pub fault: Fault,
    /// What the older releases that pass the source make of the IR that the faulty stage was given.
    pub releases_on_ir: Releases,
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
    // A build of the same version is best. A newer release reads an older one's IR; the other way round is a matter of luck.
    let major = |release: &TriedRelease| Version::of(release.toolchain.version()).major;
    let good = passing.min_by_key(|&(other, release)| {
        (major(release) != major(searched), other < position, other.abs_diff(position))
    });
    let mut fault = PassSearch::find(finding, &tester, good.map(|(_, release)| &release.toolchain))?;
    fault.releases_on_ir = older::releases_on_ir(finding, &fault.fault, &searched.toolchain, &tried[..position])?;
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
        finding.note_fault(&fault.fault);
        finding.fault.iter_mut().for_each(|record| record.releases = fault.releases_on_ir.clone());
        if let (None, Some(cure)) = (&finding.transform, &fault.cure) {
            finding.transform = Some(cure.transform.clone());
            finding.off_flags = Some(cure.off_flags.clone());
        }
    }
}

impl PassSearch {
    /// `good` is the nearest toolchain that passes the finding.
    fn find(finding: &Finding, tester: &Tester, good: Option<&Arc<Toolchain>>) -> Result<Self, JudgeError> {
        let refusal = finding.compile(tester)?.err();
        // Each further try at a compiler that hangs would cost a time limit.
        let hangs = refusal.as_ref().is_some_and(|refusal| refusal.kind == RefusalKind::Hang);
        let cure = if hangs { None } else { cure(finding, tester)? };
        let passing = good.map(|good| tester_for(finding, good)).transpose()?.and_then(Result::ok);
        let cured = Finding { off_flags: cure.as_ref().map(|cure| cure.off_flags.clone()), ..finding.clone() };
        let mut fault = cured.locate_fault(tester, passing.as_ref())?;
        if hangs || (refusal.is_some() && fault.pass.is_some()) {
            return Ok(Self { cure, fault, ..Self::default() });
        }
        if let (Stage::Unknown, Some(good)) = (fault.stage, good)
            && is_in_front_end(finding, tester, good)?
        {
            fault.stage = Stage::FrontEnd;
        }
        let flipped_pass = cure.as_ref().map(|cure| flipped_pass(finding, tester, cure)).transpose()?.flatten();
        Ok(Self { cure, flipped_pass, limit: Limit::search(finding, tester)?, fault, ..Self::default() })
    }
}

fn flipped_pass(finding: &Finding, tester: &Tester, cure: &Blame) -> Result<Option<String>, JudgeError> {
    let functions =
        Vec::from_iter(finding.call.iter().filter(|_| !finding.is_of_call()).map(|call| call.function.clone()));
    let own = PassInspector { functions: &functions, ..inspector(finding, tester) };
    let flipped = PassInspector { flags: &tester.flags.with(&cure.off_flags), ..own }.pipeline()?;
    let own = own.pipeline()?;
    Ok(own.first_departure(&flipped).map(|position| own.runs[position].pass.name.clone()))
}

fn inspector<'a>(finding: &'a Finding, tester: &'a Tester) -> PassInspector<'a> {
    PassInspector {
        toolchain: &tester.toolchain,
        flags: &tester.flags,
        source: Source::Text(&finding.source, finding.language),
        functions: &[],
    }
}

fn passes(finding: &Finding, tester: &Tester) -> Result<bool, JudgeError> {
    finding.compile(tester)?.map_or(Ok(false), |texts| Ok(finding.judge(tester, &texts)?.is_pass()))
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

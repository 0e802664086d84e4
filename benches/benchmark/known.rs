//! The CPU time until a campaign from nothing finds each known bug of the corpus.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use itertools::Itertools;
use lanefuzz::{
    finding::{
        Finding, Seen,
        corpus::{self, observe_on, tester_for},
    },
    judge::Tester,
    toolchain::Toolchain,
};
use regex::Regex;
use serde::Deserialize;

use crate::{Options, percent, settings::Settings, toolchain};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bugs {
    /// By corpus entry: patterns that the [`description`] of a finding must all have.
    marks: BTreeMap<String, Vec<String>>,
}

/// Its kind, message, flags, cure and needs, a line each, and then its source and assembly.
fn description(finding: &Finding, tester: &Tester) -> Result<String> {
    let (pattern, texts) = (&finding.identity.pattern, finding.compile(tester)?.unwrap_or_default());
    Ok(format!(
        "kind: {}\nmessage: {}\nflags: {}\ncure: {}\nneeds: {}; {}\n{}\n{}",
        finding.kind,
        finding.message,
        finding.compiler.flags.flags.join(" "),
        finding.transform.as_deref().unwrap_or("none"),
        pattern.facts.iter().format("; "),
        pattern.needs.iter().map(|families| families.join(",")).format("; "),
        finding.source,
        texts.concat(),
    ))
}

/// Whether the bug's own cure cures the finding, and the nearest release on each side that lacks the bug lacks it too.
fn behaves_like(
    finding: &Finding,
    bug: &Finding,
    (release, tester): (u32, &Tester),
    toolchains: &mut BTreeMap<u32, Arc<Toolchain>>,
) -> Result<bool> {
    if let Some(cure) = bug.cure().filter(|_| bug.transform != finding.transform)
        && !finding.replay(&tester.flipping([&cure])?)?.is_pass()
    {
        return Ok(false);
    }
    let good = bug.releases.0.iter().filter(|(_, seen)| **seen == Seen::Pass).map(|(&major, _)| major);
    let nearest = [good.clone().filter(|&it| it < release).max(), good.filter(|&it| it > release).min()];
    for major in nearest.into_iter().flatten() {
        let good = match toolchains.entry(major) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(toolchain(major)?),
        };
        if observe_on(finding, good)?.symptom_of(finding).is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn measure(options: &Options) -> Result<()> {
    let Bugs { marks } = toml::from_str(include_str!("known.toml"))?;
    let (time, mut toolchains) = (options.cpu_time.unwrap_or(Duration::from_secs(20 * 60)), BTreeMap::new());
    let mut bugs = Vec::new();
    for (id, marks) in &marks {
        let bug = corpus::built_in().iter().find(|it| it.id == *id).with_context(|| format!("no corpus entry {id}"))?;
        let marks: Vec<_> = marks.iter().map(|mark| Regex::new(&format!("(?m){mark}"))).try_collect()?;
        bugs.extend(options.targets().any(|it| it.name() == bug.target).then_some((
            bug,
            marks,
            None::<(f64, u32, String)>,
        )));
    }

    let mut campaigns = Vec::new();
    for target in options.targets() {
        campaigns.extend(Settings::of(target)?.known_bug_releases.into_iter().map(|release| (target, release)));
    }
    for (target, release) in campaigns {
        let (compiler, (findings, _)) = (toolchain(release)?, options.campaign(target.name(), release, time)?);
        // One that is stored with its neighbours has the marks of many bugs.
        let reduced = findings.iter().filter(|finding| finding.reduced);
        for finding in reduced.sorted_by(|a, b| a.found_after_cpu_seconds.total_cmp(&b.found_after_cpu_seconds)) {
            let Ok(tester) = tester_for(finding, &compiler)? else { continue };
            let (text, seconds) = (description(finding, &tester)?, finding.found_after_cpu_seconds);
            for (bug, marks, first) in bugs.iter_mut().filter(|(bug, ..)| bug.target == finding.target) {
                if matches!(bug.releases.0.get(&release), Some(Seen::Fails { .. }))
                    && first.as_ref().is_none_or(|(earlier, ..)| seconds < *earlier)
                    && marks.iter().all(|mark| mark.is_match(&text))
                    && behaves_like(finding, bug, (release, &tester), &mut toolchains)?
                {
                    *first = Some((seconds, release, finding.id.clone()));
                    break;
                }
            }
        }
    }

    println!("Known bugs, with campaigns of {}", humantime::format_duration(time));
    println!("{:<46}{:>11}{:>6}  finding", "corpus entry", "CPU-seconds", "LLVM");
    for (bug, _, first) in &bugs {
        match first {
            Some((seconds, release, id)) => println!("{:<46}{seconds:>11.0}{release:>6}  {id}", bug.id),
            None => println!("{:<46}{:>11}", bug.id, "missed"),
        }
    }
    let times = bugs.iter().filter_map(|(.., first)| first.as_ref().map(|(seconds, ..)| *seconds)).collect_vec();
    let (found, quick, all) = (times.len(), times.iter().filter(|&&seconds| seconds <= 120.0).count(), bugs.len());
    println!("{found} of {all} found ({}), {quick} within two minutes ({})", percent(found, all), percent(quick, all));
    Ok(())
}

//! The cases of a run without steering, with their assembly.

use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use lanefuzz::{
    campaign::{BatchResult, Choices, Plan, Shard, batches},
    judge::{BatchSources, Tester},
    profile::Profile,
    program::{Case, Spelling},
    target::Target,
};

use crate::{Options, toolchain};

/// Cases that were compiled together.
pub struct Compiled<'a> {
    pub profile: &'a str,
    pub tester: &'a Tester,
    pub spelling: &'a Spelling,
    pub cases: Vec<&'a Case>,
    pub texts: Vec<String>,
}

/// Hands `take` so many of a target's cases, in batches that are a `fraction` of the usual size.
pub fn compile(
    options: &Options,
    target: &dyn Target,
    (count, fraction): (u64, u32),
    mut take: impl FnMut(Compiled) -> Result<()>,
) -> Result<()> {
    let mut profiles = Profile::select(&[target.name().into()])?;
    profiles.iter_mut().for_each(|profile| profile.batch_size = profile.batch_size.div_ceil(fraction));
    let plan = Plan::new(profiles, &toolchain(options.release)?, None, &Choices::default())?;
    for batch in batches(&plan.profiles(), options.seed, Some(options.cases.unwrap_or(count)), Shard::default()) {
        let setup = &plan.runnable_profiles[batch.profile];
        let (machine, tester) = setup.tester(&batch)?;
        let (spelling, profile) = (&machine.spelling, &setup.profile);
        let generated =
            BatchResult::default().generate(batch.candidates(), batch.size, (spelling, profile.programs), None);
        let (sources, mut pieces) = (BatchSources::new(spelling, generated.iter().map(|it| &it.case)), Vec::new());
        tester.compile_cases(&sources, (0..generated.len()).collect(), |piece| {
            pieces.extend(piece.assembly.ok().map(|texts| (piece.members, texts)));
            Ok(ControlFlow::Continue(()))
        })?;
        for (members, texts) in pieces {
            let cases = members.iter().map(|&member| sources.cases[member]).collect_vec();
            take(Compiled { profile: &profile.name, tester: &tester, spelling, cases, texts })?;
        }
    }
    Ok(())
}

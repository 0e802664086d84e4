//! Reduces a finding that was stored as generated.

use std::sync::Arc;

use super::investigate::{Conclusion, Investigator};
use crate::{
    case::Case,
    emulator::Emulator,
    finding::{Finding, Origin},
    generate,
    oracle::{Bench, BenchError, Sources, Verdict},
    profile::TargetSettings,
    reduce::Failure,
    target,
    toolchain::Toolchain,
};

pub enum Reduction {
    /// It keeps the original's id.
    Reduced(Box<Finding>),
    AlreadyReduced,
    Passes,
    NotJudged(String),
}

pub fn reduce_stored(original: &Finding, toolchain: &Arc<Toolchain>) -> Result<Reduction, BenchError> {
    let not_judged = |reason: &str| Ok(Reduction::NotJudged(reason.to_owned()));
    let Some(target) = target::named(&original.target) else { return not_judged("its target is unknown") };
    let bench = Bench::new(target, toolchain, original.compiler.flags.clone(), original.language)?;
    let bench = original.split(&bench);
    let symptom = match original.replay(&bench)? {
        Verdict::Pass => return Ok(Reduction::Passes),
        Verdict::Unsupported(reason) => return not_judged(&reason),
        Verdict::Fail(_) if original.reduced => return Ok(Reduction::AlreadyReduced),
        Verdict::Fail(symptom) => symptom,
    };
    let Some(origin) = &original.origin else { return not_judged("it is not a generated case") };

    let spelling = target.spelling(original.language, origin.features.clone());
    let (program, seed) = generate::program(&origin.bytes, &spelling, origin.programs);
    let case = Case::of(program, seed, &origin.features.vector_bits, drop);
    let verdict = bench
        .judge(&Sources::new(&spelling, &case))?
        .pop()
        .map(|judged| judged.verdict)
        .filter(|verdict| symptom.is_like(verdict));
    let (Some(case), Some(Verdict::Fail(symptom))) = (case, verdict) else {
        return not_judged("this version of the generator no longer makes the case from its stored bytes");
    };

    let mut suspects = TargetSettings::of(target).transforms;
    suspects.retain(|suspect| !suspect.check_only);
    // The transform may be a user's own, which only the finding knows of.
    suspects.extend(original.cure().filter(|cure| suspects.iter().all(|suspect| suspect.name != cure.name)));
    let (suspects, emulator) = (bench.supported(&suspects)?, Emulator::find(target).ok());
    let investigator = Investigator {
        bench: &bench,
        spelling: &spelling,
        suspects: &suspects,
        baseline: None,
        emulator: emulator.as_ref(),
        reduce: true,
    };
    match investigator.investigate(Failure { case, symptom: *symptom }, &[])? {
        Conclusion::Found(reduced) if reduced.reduced => {
            let origin = Some(Origin { bytes: Vec::new(), ..origin.clone() });
            Ok(Reduction::Reduced(Box::new(Finding {
                id: original.id.clone(),
                hits: original.hits,
                origin,
                ..*reduced
            })))
        }
        Conclusion::Doubtful(reason) => not_judged(&reason),
        _ => not_judged("no smaller case fails by itself"),
    }
}

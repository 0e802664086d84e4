//! Finds a pass over IR that breaks the code, even one that cannot be left out: a compiler that gets the source right
//! is handed the IR after each.

use std::sync::Arc;

use super::dumps::modules;
use crate::{
    finding::{
        Finding,
        corpus::{Observation, bench_for, observe},
    },
    judge::{Bench, BenchError},
    program::Language,
    toolchain::Toolchain,
};

/// The first of `bench`'s passes after which `good` fails too.
pub fn breaking_pass(finding: &Finding, bench: &Bench, good: &Arc<Toolchain>) -> Result<Option<String>, BenchError> {
    let (Language::Ir, Ok(good)) = (finding.language, bench_for(finding, good)?) else { return Ok(None) };
    let handed = |source| observe(&Finding { source, ..finding.clone() }, &good);
    for (pass, module) in modules(finding, bench)? {
        match handed(module)? {
            Observation::Passes => {}
            seen if seen.symptom_of(finding).is_none() => break,
            _ => {
                // Some passes leave IR that no back end can take from the start again.
                let own = modules(finding, &good)?.into_iter().rfind(|(other, _)| *other == pass);
                let is_fair = own.map(|(_, module)| handed(module)).transpose()?.is_none_or(|it| it.passes());
                return Ok(is_fair.then_some(pass));
            }
        }
    }
    Ok(None)
}

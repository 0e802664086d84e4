//! Finds an IR pass that breaks the code, even one that cannot be left out. The IR after each pass is handed to a
//! compiler that gets the source right.

use std::sync::Arc;

use super::inspector;
use crate::{
    finding::{
        Finding,
        corpus::{Observation, observe, tester_for},
    },
    judge::{JudgeError, Tester},
    program::Language,
    toolchain::Toolchain,
};

/// The first of `tester`'s passes after which `good` fails too.
pub fn breaking_pass(finding: &Finding, tester: &Tester, good: &Arc<Toolchain>) -> Result<Option<String>, JudgeError> {
    let (Language::Ir, Ok(good)) = (finding.language, tester_for(finding, good)?) else { return Ok(None) };
    let handed = |source| observe(&Finding { source, ..finding.clone() }, &good);
    for (pass, module) in inspector(finding, tester).modules()? {
        match handed(module)? {
            Observation::Passes => {}
            seen if seen.symptom_of(finding).is_none() => break,
            _ => {
                // Some passes leave IR that no back end can take from the start again.
                let own = inspector(finding, &good).modules()?.into_iter().rfind(|(other, _)| *other == pass);
                let is_fair = own.map(|(_, module)| handed(module)).transpose()?.is_none_or(|seen| seen.passes());
                return Ok(is_fair.then_some(pass));
            }
        }
    }
    Ok(None)
}

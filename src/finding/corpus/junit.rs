//! Writes the results of a replay as JUnit test cases.

use super::{Damaged, ReplayStatus, Replayed};
use crate::support::junit::{self, CaseResult, JunitCase, SerializeError, Suite};

/// A known failure counts as skipped: it is no pass, and must not fail the build.
pub fn junit(version: &str, results: &[Replayed], damaged: &[Damaged]) -> Result<String, SerializeError> {
    let replayed = results.iter().map(|result| {
        let status = result.status();
        let finding = &result.entry.finding;
        let message = format!("{status}: {}", result.message());
        let lines = [Some(&message), finding.summary.as_ref(), finding.url.as_ref()].into_iter().flatten();
        JunitCase {
            class: finding.target.clone(),
            name: result.entry.name.clone(),
            result: match status {
                ReplayStatus::Passed | ReplayStatus::NewlyFixed => CaseResult::Passed,
                ReplayStatus::KnownFailure | ReplayStatus::NotApplicable => CaseResult::Skipped,
                ReplayStatus::NotJudged => CaseResult::Error,
                ReplayStatus::Regression => CaseResult::Failure,
            },
            label: status.to_string(),
            output: lines.map(|line| format!("{line}\n")).collect(),
            message,
            time: Some(result.elapsed),
        }
    });
    let damaged = damaged.iter().map(|Damaged { name, error }| JunitCase {
        class: "damaged".to_owned(),
        name: name.clone(),
        result: CaseResult::Error,
        label: "damaged".to_owned(),
        message: error.to_string(),
        output: String::new(),
        time: None,
    });
    let name = "lanefuzz replay".to_owned();
    let properties = vec![("toolchain", version.to_owned())];
    junit::write("lanefuzz", [Suite { name, properties, cases: replayed.chain(damaged).collect() }])
}

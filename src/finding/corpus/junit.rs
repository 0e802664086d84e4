//! A replay as JUnit's test cases.

use super::{Damaged, ReplayStatus, Replayed};
use crate::support::junit::{self, CaseResult, JunitCase, SerializeError, Suite};

/// A known failure counts as skipped: it is no pass, and must not fail the build.
pub fn junit(version: &str, results: &[Replayed], damaged: &[Damaged]) -> Result<String, SerializeError> {
    let replayed = results.iter().map(|result| {
        let (standing, finding) = (result.standing(), &result.entry.finding);
        let message = format!("{standing}: {}", result.message());
        let lines = [Some(&message), finding.summary.as_ref(), finding.url.as_ref()].into_iter().flatten();
        JunitCase {
            class: finding.target.clone(),
            name: result.entry.name.clone(),
            result: match standing {
                ReplayStatus::Passed | ReplayStatus::NewlyFixed => CaseResult::Passed,
                ReplayStatus::KnownFailure | ReplayStatus::NotApplicable => CaseResult::Skipped,
                ReplayStatus::NotJudged => CaseResult::Error,
                ReplayStatus::Regression => CaseResult::Failure,
            },
            label: standing.to_string(),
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
    let (name, properties) = ("lanefuzz replay".to_owned(), vec![("toolchain", version.to_owned())]);
    junit::write("lanefuzz", [Suite { name, properties, cases: replayed.chain(damaged).collect() }])
}

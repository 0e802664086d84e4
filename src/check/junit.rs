//! A check as JUnit's test cases: a suite for each file, and a case for each function.

use itertools::Itertools;

use super::{CheckResult, Checked, FileResult, SourceFile, Unjudged};
use crate::{
    finding::TerminalReport,
    support::junit::{self, CaseResult, JunitCase, SerializeError, Suite},
};

/// The results as JUnit XML. A function that is known not to be judged counts as skipped: it is no pass, but must not
/// fail the build.
pub fn junit(
    sources: &[SourceFile],
    results: &[FileResult],
    known: Option<&Unjudged>,
) -> Result<String, SerializeError> {
    let suites = sources.iter().zip(results).map(|(SourceFile { path, .. }, result)| {
        let file = path.display().to_string();
        let case = |function: &str, result, label: &str, output: String| JunitCase {
            class: file.clone(),
            name: if function.is_empty() { file.clone() } else { function.to_owned() },
            result,
            label: label.to_owned(),
            message: output.lines().next().unwrap_or_default().to_owned(),
            output,
            time: None,
        };
        let of_function = |Checked { function, result, .. }: &Checked| match result {
            CheckResult::Passed(how) => case(function, CaseResult::Passed, "passed", how.clone()),
            CheckResult::Agreed(judged) => case(function, CaseResult::Passed, "passed", judged.to_string()),
            CheckResult::NotJudged(reason) => {
                let is_known = known.is_some_and(|known| known.has(path, function));
                case(
                    function,
                    if is_known { CaseResult::Skipped } else { CaseResult::Error },
                    "not judged",
                    reason.clone(),
                )
            }
            CheckResult::Found(findings) => {
                let mut reports =
                    findings.iter().map(|finding| TerminalReport { finding, source: finding.file_or(path) });
                case(function, CaseResult::Failure, "finding", reports.join("\n"))
            }
            CheckResult::Faulty(faults, _) => case(function, CaseResult::Failure, "finding", faults.iter().join("\n")),
        };
        let cases = match result {
            Ok(checked) => checked.iter().map(of_function).collect(),
            Err(cause) => vec![case("", CaseResult::Error, "error", cause.to_string())],
        };
        Suite { name: file, properties: Vec::new(), cases }
    });
    junit::write("lanefuzz check", suites.filter(|suite| !suite.cases.is_empty()))
}

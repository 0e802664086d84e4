//! A check as the XML that CI servers read: a suite for each file, and a case for each function.

use itertools::Itertools;
use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::{CheckResult, Checked, FileResult, Source, Unjudged};
use crate::finding;

/// What is known not to be judged counts as skipped: it is no pass, and must not fail the build.
pub fn junit(sources: &[Source], results: &[FileResult], known: Option<&Unjudged>) -> Result<String, SerializeError> {
    let mut report = Report::new("lanefuzz check");
    for (Source { path, .. }, result) in sources.iter().zip(results) {
        let file = path.display().to_string();
        let case = |function: &str, mut status: TestCaseStatus, label: &str, text: String| {
            status.set_type(label).set_message(text.lines().next().unwrap_or_default());
            let mut case = TestCase::new(if function.is_empty() { &file } else { function }, status);
            case.set_classname(&file).set_system_out(text);
            case
        };
        let [failure, error] =
            [NonSuccessKind::Failure, NonSuccessKind::Error].map(|kind| move || TestCaseStatus::non_success(kind));
        let of_function = |Checked { function, result, .. }: &Checked| match result {
            CheckResult::Passed(how) => case(function, TestCaseStatus::success(), "passed", how.clone()),
            CheckResult::Agreed(judged) => case(function, TestCaseStatus::success(), "passed", judged.to_string()),
            CheckResult::NotJudged(reason) => {
                let is_known = known.is_some_and(|known| known.has(path, function));
                case(function, if is_known { TestCaseStatus::skipped() } else { error() }, "not judged", reason.clone())
            }
            CheckResult::Found(findings) => {
                let text = findings
                    .iter()
                    .map(|finding| finding::Report { finding, source: finding.file_or(path) })
                    .join("\n");
                case(function, failure(), "finding", text)
            }
            CheckResult::Faulty(faults, _) => case(function, failure(), "finding", faults.iter().join("\n")),
        };
        let cases = match result {
            Ok(checked) => checked.iter().map(of_function).collect(),
            Err(cause) => vec![case("", error(), "error", cause.to_string())],
        };
        if !cases.is_empty() {
            let mut suite = TestSuite::new(&file);
            suite.add_test_cases(cases);
            report.add_test_suite(suite);
        }
    }
    report.to_string()
}

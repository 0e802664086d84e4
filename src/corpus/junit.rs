//! A replay as the XML that CI servers read.

use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::{Damaged, Replayed, Standing};

/// A known failure counts as skipped: it is no pass, and must not fail the build.
pub fn junit(version: &str, results: &[Replayed], damaged: &[Damaged]) -> Result<String, SerializeError> {
    let mut suite = TestSuite::new("lanefuzz replay");
    suite.add_property(("toolchain", version));
    for result in results {
        let (standing, finding) = (result.standing(), &result.entry.finding);
        let mut status = match standing {
            Standing::Passed | Standing::NewlyFixed => TestCaseStatus::success(),
            Standing::KnownFailure | Standing::NotApplicable => TestCaseStatus::skipped(),
            Standing::NotJudged => TestCaseStatus::non_success(NonSuccessKind::Error),
            Standing::Regression => TestCaseStatus::non_success(NonSuccessKind::Failure),
        };
        let message = format!("{standing}: {}", result.message());
        status.set_type(standing.to_string()).set_message(&message);
        let mut case = TestCase::new(&result.entry.name, status);
        case.set_classname(&finding.target).set_time(result.elapsed);
        case.set_system_out([Some(message), finding.summary.clone(), finding.url.clone()].map(lines).concat());
        suite.add_test_case(case);
    }
    for Damaged { name, error } in damaged {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_type("damaged").set_message(error.to_string());
        suite.add_test_case(TestCase::new(name, status));
    }
    Report::new("lanefuzz").add_test_suite(suite).to_string()
}

fn lines(text: Option<String>) -> String {
    text.map_or_else(String::new, |text| text + "\n")
}

//! Writes results as the JUnit XML that CI servers read.

use std::time::Duration;

pub use quick_junit::SerializeError;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use rustc_hash::FxHashSet;

pub struct Suite {
    pub name: String,
    pub properties: Vec<(&'static str, String)>,
    pub cases: Vec<JunitCase>,
}

pub struct JunitCase {
    pub class: String,
    pub name: String,
    pub result: CaseResult,
    /// The command's own word for the result.
    pub label: String,
    pub message: String,
    pub output: String,
    pub time: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum CaseResult {
    Passed,
    Skipped,
    Failure,
    Error,
}

/// Escapes each character that XML 1.0 cannot hold, even as a reference. The other control characters go the same way,
/// since the writer would drop them together with what follows.
fn xml_safe(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\n' => safe.push(letter),
            '\t' => safe.push(' '),
            _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => {
                safe.extend(letter.escape_unicode())
            }
            _ => safe.push(letter),
        }
    }
    safe
}

/// The names of the tests so far. CI servers merge tests that have the same name, so a repeated name gets a number.
#[derive(Default)]
struct TestNames(FxHashSet<(String, String)>);

impl TestNames {
    fn distinct(&mut self, class: &str, name: &str) -> String {
        // A reader of XML takes a line break in a name for a space.
        let name = xml_safe(name).replace('\n', " ");
        let mut candidate = name.clone();
        let mut number = 1;
        while !self.0.insert((class.to_owned(), candidate.clone())) {
            number += 1;
            candidate = format!("{name} ({number})");
        }
        candidate
    }
}

/// Writes a whole report as XML.
pub fn write(name: &str, suites: impl IntoIterator<Item = Suite>) -> Result<String, SerializeError> {
    let mut report = Report::new(name);
    let mut suite_names = TestNames::default();
    let mut case_names = TestNames::default();
    for Suite { name, properties, cases } in suites {
        let mut suite = TestSuite::new(suite_names.distinct("", &name));
        for (key, value) in properties {
            suite.add_property((key, &*xml_safe(&value)));
        }
        suite.add_test_cases(cases.iter().map(|case| test_case(case, &mut case_names)));
        report.add_test_suite(suite);
    }
    report.to_string()
}

fn test_case(case: &JunitCase, names: &mut TestNames) -> TestCase {
    let mut status = match case.result {
        CaseResult::Passed => TestCaseStatus::success(),
        CaseResult::Skipped => TestCaseStatus::skipped(),
        CaseResult::Failure => TestCaseStatus::non_success(NonSuccessKind::Failure),
        CaseResult::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_type(&case.label).set_message(xml_safe(&case.message));
    let class = xml_safe(&case.class);
    let mut written = TestCase::new(names.distinct(&class, &case.name), status);
    written.set_classname(class).set_system_out(xml_safe(&case.output));
    written.time = case.time;
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_is_valid_and_names_are_distinct() {
        let text = "a\u{fffe}\u{ffff}\0\x1b]<&ß";
        let case = |name: &str| JunitCase {
            class: text.to_owned(),
            name: name.to_owned(),
            result: CaseResult::Failure,
            label: "finding".to_owned(),
            message: text.to_owned(),
            output: text.to_owned(),
            time: None,
        };
        let suite = || Suite {
            name: text.to_owned(),
            properties: vec![("toolchain", text.to_owned())],
            cases: vec![case("f"), case("f (2)")],
        };
        let xml = write("all", [suite(), suite()]).unwrap();
        assert!(!xml.contains(['\u{fffe}', '\u{ffff}', '\0', '\x1b']), "{xml}");
        assert!(xml.contains(r"a\u{fffe}\u{ffff}\u{0}\u{1b}]&lt;&amp;ß (2)"), "{xml}");
        let names: Vec<_> = xml.split("<testcase name=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert_eq!(names, ["f", "f (2)", "f (3)", "f (2) (2)"]);
    }
}

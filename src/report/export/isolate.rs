//! Cuts a source down to the function at fault, without the entry point and its checksum.

use std::fs;

use itertools::Itertools;

use super::trial::Verified;
use crate::{
    check::ShrinkTest,
    finding::{Finding, RecordedCall},
    judge::{FailureKind, JudgeError},
    program::{
        Language,
        emit::{self, ENTRY},
        ir::{IrModule, edits::without_unreached},
    },
    support::process::{self, ProcessError},
};

/// The most functions that are tried as the one at fault. Each costs a compilation or more.
const MOST_TRIED: usize = 6;

/// `source` without the comment at its head, which describes the whole file and one compiler.
fn without_headline(source: &str, language: Language) -> String {
    let marker = emit::comment(language, &[String::new()]);
    source.lines().skip_while(|line| line.starts_with(marker.trim()) || line.trim().is_empty()).join("\n") + "\n"
}

/// The beginnings of a file of C that end with a function, shortest first.
fn beginnings(source: &str) -> Vec<String> {
    let mut end = 0;
    let ends = source.split_inclusive('\n').filter_map(|line| {
        end += line.len();
        (line.trim_end().ends_with('}') && !line.starts_with(char::is_whitespace)).then_some(end)
    });
    ends.map(|end| source[..end].to_owned()).collect()
}

impl Verified {
    /// Leaves the finding with one call at most, and with only the code that it needs.
    pub fn isolate(&mut self) -> Result<(), JudgeError> {
        self.adopt_source(without_headline(&self.finding.source, self.finding.language))?;
        let may_need_no_call = self.finding.stops_compiler() || self.finding.kind == FailureKind::InvalidCode;
        if !may_need_no_call && self.finding.call.is_none() {
            self.call_directly()?;
        }
        self.keep_one_call()?;
        self.drop_unneeded_functions()?;
        self.drop_record()?;
        if may_need_no_call
            && self.finding.call.is_some()
            && self.adopt(Finding { call: None, ..self.finding.clone() })?
        {
            self.drop_unneeded_functions()?;
        }
        Ok(())
    }

    /// Keeps the recorded call if that fails, and otherwise makes the entry point's call the recorded one.
    fn keep_one_call(&mut self) -> Result<(), JudgeError> {
        let finding = self.finding.clone();
        let entry = finding.calls().pop().filter(|_| finding.expected.is_some());
        let entry = entry.map(|(function, expectation)| RecordedCall {
            function: function.to_owned(),
            parameters: Vec::new(),
            buffer_names: Vec::new(),
            expectation,
            actual: None,
        });
        for call in finding.call.clone().into_iter().chain(entry) {
            if self.adopt(Finding { call: Some(call), expected: None, actual: None, ..finding.clone() })? {
                break;
            }
        }
        Ok(())
    }

    /// For a source that has only an entry point. Asks `check` for an input on which a function that it calls fails.
    fn call_directly(&mut self) -> Result<(), JudgeError> {
        let finding = self.finding.clone();
        if finding.other_side.is_some() || finding.may_have_foreign_assembly() {
            return Ok(());
        }
        let module = self.module_of(&finding.source)?;
        let called = module.function(ENTRY).into_iter().flat_map(|entry| module.reached(entry)).skip(1);
        let folder = process::scratch_folder()?;
        let path = folder.path().join(finding.source_name());
        fs::write(&path, &finding.source).map_err(ProcessError::scratch)?;
        for function in called.filter(|function| !function.prefix.is_internal()).take(MOST_TRIED) {
            // An error here only means that the entry point stays.
            let found = ShrinkTest::of(&function.name, &finding, None, None).in_candidate(&path, false).ok().flatten();
            let is_plain = |found: &Finding| {
                found.other_side.is_none() && found.comparison.as_ref().is_some_and(|other| other.is_reference())
            };
            if let Some(Finding { call: call @ Some(_), .. }) = found.filter(is_plain)
                && self.adopt(Finding { call, expected: None, actual: None, ..finding.clone() })?
            {
                break;
            }
        }
        Ok(())
    }

    /// Keeps the shortest part of the source that has the failure.
    pub fn drop_unneeded_functions(&mut self) -> Result<(), JudgeError> {
        let source = &self.finding.source;
        // The other side may have the function that is called, and then the source has one that it calls.
        let called =
            self.finding.call.as_ref().filter(|_| self.finding.other_side.is_none()).map(|call| &call.function);
        let mut parts = match (self.finding.language, called) {
            (Language::C, _) => beginnings(source),
            (Language::Ir, Some(function)) => vec![without_unreached(source, function)],
            (Language::Ir, None) => {
                IrModule::read(source).definitions().map(|function| without_unreached(source, &function.name)).collect()
            }
            (Language::Mir, _) => Vec::new(),
        };
        if let Some(function) = called {
            parts.retain(|part| part.contains(&format!("{function}(")));
        }
        for part in parts.into_iter().sorted_by_key(String::len).take(MOST_TRIED) {
            if self.adopt_source(part)? {
                break;
            }
        }
        Ok(())
    }
}

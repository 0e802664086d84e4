//! Cuts a source down to the function at fault, without the entry point and its checksum.

use std::fs;

use itertools::Itertools;

use super::trial::Verified;
use crate::{
    check::ShrinkTest,
    finding::{Finding, RecordedCall},
    judge::{FailureKind, JudgeError, Strictness, Symptom, is_same_failure},
    machine::{Argument, Expectation, Invocation, Outcome, Span, wave::standard_buffer},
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

/// The call of a wave's entry point with the buffer spelled out that it always gets. The result is a word of that.
fn with_buffer(entry: &RecordedCall) -> RecordedCall {
    let (call, before) = (&entry.expectation, standard_buffer());
    let (start, mut after) = (4 * call.lane.unwrap_or(0), before.clone());
    after.bytes.iter_mut().skip(start).zip(&call.expected.result).for_each(|(byte, expected)| *byte = *expected);
    let ignored = [(0, start), (start + 4, after.bytes.len())].map(|(start, end)| Span { buffer: Some(0), start, end });
    let arguments = vec![Argument::Pointer { buffer: 0, offset: 0 }];
    let invocation = Invocation { arguments, buffers: vec![before], result: None, ..call.invocation.clone() };
    let expected = Outcome { result: Vec::new(), buffers: vec![after] };
    let expectation = Expectation { ignored: ignored.to_vec(), ..Expectation::new(invocation, expected, call.steps) };
    RecordedCall { parameters: vec!["buffer".to_owned()], expectation, ..entry.clone() }
}

impl Verified {
    /// Leaves the finding with one call at most, and with only the code that it needs.
    pub fn isolate(&mut self) -> Result<(), JudgeError> {
        let language = self.finding.language;
        self.adopt_edited(|source| without_headline(source, language))?;
        let may_need_no_call = self.finding.stops_compiler() || self.finding.kind == FailureKind::InvalidCode;
        self.keep_one_call()?;
        self.call_directly()?;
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
        let is_of_wave = self.tester.target.execution().has_result_per_lane();
        let of_kernel = entry.as_ref().filter(|_| is_of_wave).map(with_buffer);
        for call in finding.call.clone().into_iter().chain(of_kernel).chain(entry) {
            if self.adopt(Finding { call: Some(call), expected: None, actual: None, ..finding.clone() })? {
                break;
            }
        }
        Ok(())
    }

    /// For a case whose call is that of the entry point. Asks `check` for an input on which a function that it calls fails.
    pub fn call_directly(&mut self) -> Result<(), JudgeError> {
        let finding = self.finding.clone();
        let has_entry = finding.call.as_ref().is_some_and(|call| call.expectation.invocation.is_entry());
        if !has_entry || finding.stops_compiler() || finding.other_side.is_some() || !self.may_be_varied() {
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
                && self.adopt(Finding { call, ..finding.clone() })?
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
            // The place at which a compiler dies of a stray pointer may change with the other functions.
            let is_same = |own: &Symptom, other: &Symptom| is_same_failure(own, other, Strictness::UsersCode);
            if part == self.finding.source
                || self.adopt_if(Finding { source: part, ..self.finding.clone() }, is_same)?
            {
                break;
            }
        }
        Ok(())
    }
}

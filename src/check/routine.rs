//! Judges hand-written assembly: by its contract, or by the value of its entry.

use std::{fmt, path::Path};

use itertools::Itertools;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{CheckError, CheckResult, Checked, Request, default_flags, lengths, target_of};
use crate::{
    contract::{self, Breach, Place, Prepared, Report, Site, SourceError},
    emit::ENTRY,
    finding::{Checksum, ENTRY_STEPS},
    machine::{Element, Invocation, Stop, Trap},
    oracle::{
        Kind, Verdict,
        assembler::{Assembler, Origin},
    },
    target::Target,
    toolchain::{Driver, Toolchain, ToolchainError},
};

/// A longer list ends with how many more there are.
const LISTED: usize = 6;

/// What is wrong with a routine. No compiler has a part in it.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub id: String,
    pub target: &'static str,
    pub kind: Kind,
    pub function: String,
    pub message: String,
    pub register: Option<String>,
    /// The file and the line of the instruction.
    pub source: String,
    pub line: usize,
    pub instruction: String,
    /// For a register, its values before and after one call.
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub vector_bits: u32,
    /// The calls that showed it.
    pub hits: u64,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { function, message, source, line, instruction, .. } = self;
        writeln!(out, "{:<13} {source}: {function}: {message}", self.kind.to_string().replace('-', " "))?;
        let label = if self.register.is_some() { "last write" } else { "at" };
        write!(out, "  {label:<11} {source}:{line}: {instruction}")?;
        let labels = if self.register.is_some() { ["before", "after"] } else { ["expected", "actual"] };
        let values = labels.into_iter().zip([&self.expected, &self.actual]);
        values.filter_map(|(label, value)| Some((label, value.as_ref()?))).try_for_each(|(label, value)| {
            write!(out, "\n  {label:<11} {value:.66}{}", if value.len() > 66 { "…" } else { "" })
        })
    }
}

struct File<'a> {
    target: &'static dyn Target,
    prepared: Prepared<'a>,
    lengths: Vec<u32>,
}

pub fn check(path: &Path, toolchain: &Toolchain, request: &Request) -> Result<Vec<Checked>, CheckError> {
    let whole =
        |reason| Ok(vec![Checked { function: String::new(), fired: false, result: CheckResult::NotJudged(reason) }]);
    let flags = default_flags(request, Driver::Clang);
    let triple = super::triple(&flags.flags, "").ok_or_else(|| CheckError::NoTarget(path.to_owned()))?;
    let Some(target) = target_of(triple) else { return whole(format!("no evaluator runs code for {triple}")) };
    let prepared = Prepared::read(path, toolchain, &flags)?;
    let mut file = File { target, lengths: lengths(target, request, &flags.flags, &prepared.text)?, prepared };
    if file.lengths.is_empty() {
        return whole("its flags allow no vector length that the evaluator has".to_owned());
    }

    // The text as written has the best line numbers. The assembler is asked only about what the evaluator cannot read.
    let mut checked = file.judge(request)?;
    let mut refusal = None;
    if checked.is_empty() || checked.iter().any(|(_, is_unread)| *is_unread) {
        match file.prepared.assembled() {
            Err(SourceError::Toolchain(ToolchainError::Lacks(_))) => {}
            Err(error @ SourceError::Rejected { .. }) if !checked.is_empty() => refusal = Some(error),
            assembled => {
                file.prepared = assembled?;
                checked = file.judge(request)?;
            }
        }
    }
    // The CPU of the default flags is only a guess.
    let origin =
        if request.flags.iter().any(|flag| names_cpu(flag)) { Origin::Written(&flags) } else { Origin::Unknown };
    let assembler = Assembler::new(toolchain, target, &[&file.prepared.text], origin);
    file.hold_to_assembler(assembler, refusal, checked.iter_mut().map(|(checked, _)| checked))?;
    match request.function.as_deref().or(request.expect.map(|_| ENTRY)) {
        Some(name) if checked.is_empty() => {
            Err(CheckError::NoFunction { path: path.to_owned(), function: name.to_owned() })
        }
        None if checked.is_empty() => whole("it exports no function; name one with --function".to_owned()),
        _ => Ok(checked.into_iter().map(|(checked, _)| checked).collect()),
    }
}

fn names_cpu(flag: &str) -> bool {
    let is_hexagon_version = flag.strip_prefix("-mv").is_some_and(|rest| rest.starts_with(char::is_numeric));
    is_hexagon_version || flag.starts_with("-mcpu=") || flag.starts_with("-march=")
}

fn listed<T: fmt::Display>(items: impl Iterator<Item = T>, separator: &str) -> String {
    let items = items.collect_vec();
    let more =
        items.len().checked_sub(LISTED).filter(|&more| more > 0).map(|more| format!("{separator}and {more} more"));
    items.iter().take(LISTED).join(separator) + &more.unwrap_or_default()
}

impl File<'_> {
    /// With each result, whether the evaluator met something that it cannot read.
    fn judge(&self, request: &Request) -> Result<Vec<(Checked, bool)>, CheckError> {
        let checked = |function: &str, result| Checked { function: function.to_owned(), fired: false, result };
        if let Some(expect) = request.expect {
            let function = request.function.as_deref().unwrap_or(ENTRY);
            let result = self.judge_entry(function, expect, request.lane.unwrap_or(0));
            return Ok(Vec::from_iter(
                result
                    .map(|it| (matches!(it, CheckResult::NotJudged(_)), it))
                    .map(|(is_unread, it)| (checked(function, it), is_unread)),
            ));
        }
        let (assembly, function) = (&*self.prepared.text, request.function.as_deref());
        let reports = self.target.examiner()(&contract::Request {
            assembly,
            function,
            clobbers: &request.clobbers,
            lengths: &self.lengths,
        })?;
        Ok(reports
            .iter()
            .map(|report| {
                let is_unread = report.obstacle.as_ref().is_some_and(|stop| matches!(stop.trap, Trap::Unsupported(_)));
                (checked(&report.function, self.verdict(report)), is_unread)
            })
            .collect())
    }

    /// Code that has no encoding is the fault to name, whatever the evaluator made of it. If the assembler would not
    /// rewrite the text, that `refusal` is an error unless such code, or the lack of some feature, explains it.
    fn hold_to_assembler<'c>(
        &self,
        mut assembler: Assembler,
        refusal: Option<SourceError>,
        results: impl Iterator<Item = &'c mut Checked>,
    ) -> Result<(), SourceError> {
        let (mut evaluator, mut is_explained) = (self.target.load(&[&self.prepared.text]), false);
        for Checked { function, result, .. } in results {
            if let Some(stop) = assembler.invalid_code(&mut *evaluator, function)? {
                (*result, is_explained) = (self.of_stop(function, &stop), true);
            }
        }
        match refusal {
            Some(refusal) if !is_explained && !assembler.takes_all()? => Err(refusal),
            _ => Ok(()),
        }
    }

    fn fault(&self, function: &str, kind: Kind, message: String, Site { line, instruction }: Site) -> Fault {
        let Place { path, line } = self.prepared.place(line);
        let hash = Sha256::digest([&*self.prepared.text, function, &message].join("\n"));
        Fault {
            id: format!("{}-{kind}-{}", self.target.name(), hex::encode(&hash[..3])),
            target: self.target.name(),
            kind,
            function: function.to_owned(),
            message,
            register: None,
            source: path.to_string_lossy().into_owned(),
            line,
            instruction,
            expected: None,
            actual: None,
            vector_bits: self.lengths[0],
            hits: 1,
        }
    }

    fn of_stop(&self, function: &str, stop: &Stop) -> CheckResult {
        match Verdict::of_stop(stop.clone(), None) {
            Verdict::Fail(symptom) => {
                let site = Site { line: stop.line, instruction: stop.instruction.clone() };
                CheckResult::Faulty(vec![self.fault(function, symptom.kind, stop.trap.to_string(), site)], None)
            }
            _ => CheckResult::NotJudged(format!("{}, by {}", stop.trap, self.site(stop.line, &stop.instruction))),
        }
    }

    fn site(&self, line: usize, instruction: &str) -> String {
        format!("`{instruction}` at {}", self.prepared.place(line))
    }

    /// `None` if the text does not define it.
    fn judge_entry(&self, function: &str, expect: Checksum, lane: usize) -> Option<CheckResult> {
        let mut evaluator = self.target.load(&[&self.prepared.text]);
        evaluator.fingerprint(function)?;
        let outcome = evaluator.call(function, &Invocation::entry(self.lengths[0], 0), ENTRY_STEPS, None);
        Some(match outcome.map(|outcome| Element::U32.lanes(&outcome.result).nth(lane)) {
            Err(stop) => self.of_stop(function, &stop),
            Ok(None) => CheckResult::NotJudged(format!("its result has no lane {lane}")),
            Ok(Some(actual)) if actual == u64::from(expect.0) => {
                CheckResult::Passed("returns the expected value".to_owned())
            }
            Ok(Some(actual)) => {
                let line =
                    self.prepared.text.lines().position(|line| line.trim_start().starts_with(&format!("{function}:")));
                let site = Site { line: 1 + line.unwrap_or(0), instruction: format!("{function}:") };
                let fault =
                    self.fault(function, Kind::WrongValue, "the result is not the expected one".to_owned(), site);
                let [expected, actual] = [expect, Checksum(actual as u32)].map(|value| Some(value.to_string()));
                CheckResult::Faulty(vec![Fault { expected, actual, ..fault }], None)
            }
        })
    }

    fn of_breach(&self, function: &str, breach: &Breach) -> Fault {
        let Breach { register, writer, before, after, vector_bits, calls } = breach.clone();
        let [expected, actual] =
            [before, after].map(|bytes| Some(format!("0x{}", hex::encode(bytes.into_iter().rev().collect_vec()))));
        let fault = self.fault(function, Kind::Clobber, format!("{register} is not kept"), writer);
        Fault { register: Some(register), expected, actual, vector_bits, hits: calls, ..fault }
    }

    fn verdict(&self, report: &Report) -> CheckResult {
        let Report { function, calls, instructions, .. } = report;
        let unreached = report.unreached.iter().map(|site| self.site(site.line, &site.instruction));
        let unreached = (!report.unreached.is_empty()).then(|| format!("never reached: {}", listed(unreached, ", ")));
        let untried = report
            .untried
            .iter()
            .map(|(site, register)| format!("{} can write {register}", self.site(site.line, &site.instruction)));
        match (&report.obstacle, &report.stop) {
            (Some(stop), _) if matches!(stop.trap, Trap::Invalid(_)) => self.of_stop(function, stop),
            _ if !report.breaches.is_empty() => CheckResult::Faulty(
                report.breaches.iter().map(|breach| self.of_breach(function, breach)).collect(),
                unreached,
            ),
            (Some(stop), _) => self.of_stop(function, stop),
            (_, Some(stop)) if *calls == 0 => CheckResult::NotJudged(format!(
                "no call returned: {}, by {}",
                stop.trap,
                self.site(stop.line, &stop.instruction)
            )),
            _ if !report.untried.is_empty() => {
                let doubt = format!("{}, which no call that returned made it do", listed(untried, ", "));
                CheckResult::NotJudged([doubt].into_iter().chain(unreached).join("; "))
            }
            _ => {
                let reach = unreached.unwrap_or_else(|| format!("they reached all {instructions} instructions"));
                CheckResult::Passed(format!("{calls} calls kept the contract; {reach}"))
            }
        }
    }
}

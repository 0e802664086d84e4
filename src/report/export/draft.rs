//! What the report and the tests both say of a finding.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    ExportError, one_line,
    pointers::{arguments_of, name_shared_buffers},
    reproducer::Reproducer,
    trial::Verified,
};
use crate::{
    finding::{Finding, RecordedCall, ShownArgument},
    judge::{FailureKind, JudgeError, Strictness, is_same_failure},
    program::{Language, ir::IrModule},
    report::explain::{ExplainError, ExplainedBuild, Explanation, explain},
    toolchain::{Driver, Flags, Refusal, Toolchain},
};

/// The fewest characters with which a summary's first clause can be a title.
const SHORTEST_TITLE: usize = 40;

/// What the faulty program makes of the reproducer.
pub(super) enum Output {
    Nothing(Refusal),
    Assembly(Box<Explanation>),
    Ir(Box<IrModule>),
}

/// A finding with its reproducer, ready to be written out.
pub struct Draft {
    pub(super) original: Finding,
    pub(super) reproducer: Reproducer,
    pub(super) output: Output,
    /// The toolchain fails in the way that the finding records. If not, the finding's own words are of another failure.
    pub(super) is_as_found: bool,
    /// The pass as `opt` must be given it, if the reproducer is for that.
    pub(super) typed_pass: Option<String>,
    /// The builds that get the reproducer right, and that a fix may resemble.
    pub(super) good_builds: Vec<ExplainedBuild>,
}

fn unsteady() -> ExportError {
    ExportError::Impossible("the compiler does not fail each time".to_owned())
}

/// The output of a case for clang or llc, and the builds that get it right.
fn compiled(case: &Verified, others: &[Arc<Toolchain>]) -> Result<(Output, Vec<ExplainedBuild>), ExportError> {
    let mut explanation = match explain(&case.finding, &case.tester.toolchain, others) {
        Err(ExplainError::Judge(error)) => return Err(error.into()),
        explained => explained.map_err(|_| unsteady())?,
    };
    let mut good_builds: Vec<_> = explanation.bad.passing(&case.finding, others).try_collect()?;
    // Unoptimised code is no model of a fix, and serves only where nothing else does.
    let first = good_builds.first().map(|build| build.name.clone());
    good_builds.retain(|build| build.tester.flags == case.tester.flags || Some(&build.name) == first.as_ref());
    if explanation.bad.texts.is_empty() {
        return Ok((Output::Nothing(case.finding.compile(&case.tester)?.err().ok_or_else(unsteady)?), good_builds));
    }
    // For a wave, the explanation has only those words of the buffer that matter.
    if !case.tester.target.execution().has_result_per_lane() && !explanation.input.is_empty() {
        explanation.input = case.finding.call.iter().flat_map(arguments_of).collect();
    }
    if let Some((shown, own)) = explanation.lanes.as_mut().zip(case.lanes()) {
        shown.place = own.place;
    }
    Ok((Output::Assembly(Box::new(explanation)), good_builds))
}

impl Draft {
    /// `explanation` is that of the finding, and `others` are toolchains that may not have it.
    pub fn of(finding: &Finding, explanation: &Explanation, others: &[Arc<Toolchain>]) -> Result<Self, ExportError> {
        let mut reproducer = Reproducer::of(finding, &explanation.bad.tester, others)?.ok_or_else(unsteady)?;
        reproducer.case.finding.call.iter_mut().for_each(name_shared_buffers);
        let case @ Verified { tester, .. } = &reproducer.case;
        let ((output, good_builds), typed_pass) = match &case.pass {
            Some(pass) => {
                let run = tester.toolchain.run_pass_as_typed(pass, &tester.flags, &case.finding.source);
                let (typed, output) = run.map_err(JudgeError::from)?.ok_or_else(unsteady)?;
                let output = output.map_or_else(Output::Nothing, |ir| Output::Ir(Box::new(IrModule::read(&ir))));
                ((output, Vec::new()), Some(typed))
            }
            None => (compiled(case, others)?, None),
        };
        let is_as_found = is_same_failure(finding, explanation, Strictness::OtherBuild);
        Ok(Self { original: finding.clone(), reproducer, output, is_as_found, typed_pass, good_builds })
    }

    /// The form that the reproducer has, and why if it is for clang.
    pub fn form(&self) -> String {
        let case = &self.reproducer.case;
        let language = match case.finding.language {
            Language::C => "C",
            Language::Ir => "IR",
            Language::Mir => "MIR",
        };
        let reason = self.reproducer.why_clang.map(|reason| format!(", since {reason}"));
        format!("{language} for {}{}", case.program(), reason.unwrap_or_default())
    }

    /// The name and the text of the reproducer's file.
    pub fn source(&self) -> (String, &str) {
        (self.reproducer.case.file_name(), &self.reproducer.case.finding.source)
    }

    pub(super) fn summary(&self) -> Option<&str> {
        self.original.summary.as_deref().filter(|_| self.is_as_found)
    }

    fn derived_description(&self) -> String {
        let Verified { finding, tester, .. } = &self.reproducer.case;
        let mut case = finding.clone();
        // The reproducer no longer knows that it is about a call.
        if case.kind == FailureKind::WrongValue && matches!(self.original.kind, FailureKind::Abi | FailureKind::Clobber)
        {
            case.kind = self.original.kind;
        }
        let is_in_tags = |pass: &str| self.tags().contains(&format!("[{}]", pass.trim_end_matches("Pass")));
        case.pass.take_if(|pass| case.kind == FailureKind::WrongValue && is_in_tags(pass));
        // Any level that the failure does not need is gone from llc's flags.
        let level = tester.flags.level().filter(|_| tester.flags.driver == Driver::Llc);
        case.what_is_wrong_under(&level.map(|level| format!(" at {level}")).unwrap_or_default())
    }

    /// What is wrong, in whole sentences. They are a person's if the finding has a summary.
    pub(super) fn description(&self) -> String {
        let text = self.summary().map_or_else(|| self.derived_description(), one_line);
        if text.ends_with(['.', '!', '?']) { text } else { text + "." }
    }

    /// The parts of LLVM that are at fault, as its tracker writes them before a title.
    pub(super) fn tags(&self) -> String {
        let Verified { finding, tester, pass, .. } = &self.reproducer.case;
        let of_pass = finding.pass.as_deref().filter(|_| pass.is_some()).map(|name| name.trim_end_matches("Pass"));
        let part = of_pass.or(tester.flags.back_end_name()).map_or(self.original.target.to_uppercase(), str::to_owned);
        let cure = Flags::new(Driver::Llc, finding.off_flags.iter().flatten());
        // A person's summary says so by itself.
        let needs_global_isel =
            self.summary().is_none() && (tester.flags.names_global_isel() || cure.names_global_isel());
        format!("[{part}]{}", if needs_global_isel { "[GlobalISel]" } else { "" })
    }

    /// The first statement of the description.
    pub(super) fn title(&self) -> String {
        let description = self.description();
        let is_end = |at: &usize| {
            let rest = &description[*at..];
            let is_full_stop = rest.strip_prefix(". ").is_some_and(|next| next.starts_with(char::is_uppercase));
            // A person's summary may go on with a remark.
            let is_remark = rest.starts_with("; ") || rest.starts_with(" (");
            is_full_stop || (is_remark && *at >= SHORTEST_TITLE && self.summary().is_some())
        };
        let end = description.char_indices().map(|(at, _)| at).find(is_end).unwrap_or(description.len() - 1);
        description[..end].to_owned()
    }

    /// The arguments and the globals of the failing call.
    pub(super) fn inputs(&self) -> Vec<ShownArgument> {
        let call = self.reproducer.case.finding.call.iter();
        let arguments = match &self.output {
            Output::Assembly(explanation) => explanation.input.clone(),
            _ => call.clone().flat_map(arguments_of).collect(),
        };
        arguments.into_iter().chain(call.flat_map(RecordedCall::initial_globals)).collect()
    }

    /// Whether a wrong value is in the record of a call. Only the finding's own message can then say which it is.
    pub(super) fn keeps_record(&self) -> bool {
        let case = &self.reproducer.case.finding;
        self.original.kind == FailureKind::Abi && case.kind == FailureKind::WrongValue && case.is_of_call()
    }
}

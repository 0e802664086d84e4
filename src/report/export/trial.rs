//! A reproducer that changes only into forms that are seen to fail in the same way.

use itertools::Itertools;

use crate::{
    finding::{
        Compiler, Finding, ShownLanes,
        corpus::{Observation, observe},
    },
    judge::{
        FailureKey, FailureKind, IrJudge, IrVerdict, JudgeError, Strictness, Symptom, Tester, Verdict, is_same_failure,
    },
    machine::assembly::Listing,
    program::{
        Language,
        ir::{IrModule, IrValue},
    },
    toolchain::{Driver, Flags, Source},
};

/// A source with its flags and its call, which the compiler is known to get wrong.
#[derive(Clone)]
pub struct Verified {
    /// Its kind and its message are those that a replay sees. If it has a cure, that cures it.
    pub finding: Finding,
    /// For a pass of the optimiser, it is the llc that compiles that pass's output.
    pub tester: Tester,
    /// The one pass that `opt` runs on the source, if the fault is the optimiser's.
    pub pass: Option<String>,
    symptom: Symptom,
}

fn symptom_of(finding: &Finding, tester: &Tester, pass: Option<&str>) -> Result<Option<Symptom>, JudgeError> {
    let Some(pass) = pass else {
        let Observation::Fails(symptom, _) = observe(finding, tester)? else { return Ok(None) };
        return Ok(Some(*symptom));
    };
    let output = match tester.toolchain.run_pass(pass, &tester.flags, &finding.source)? {
        Some(Ok(source)) => Finding { source, ..finding.clone() },
        Some(Err(refusal)) => return Ok(Verdict::of_refusal(&refusal).symptom().cloned()),
        None => return Ok(None),
    };
    let (Some(symptom), Some(call)) = (symptom_of(&output, tester, None)?, &finding.call) else { return Ok(None) };
    // The back end must not be what goes wrong, so the IR on both sides of the pass is interpreted.
    let mut judge = IrJudge::new(tester, (&call.function, &call.expectation), &symptom, false);
    let is_passes_fault = judge.verdict(&finding.source)? == IrVerdict::Right
        && [IrVerdict::Wrong, IrVerdict::Open].contains(&judge.verdict(&output.source)?);
    Ok(is_passes_fault.then_some(symptom))
}

/// Whether the finding passes under its curing flags.
fn is_cured(finding: &Finding, tester: &Tester) -> Result<bool, JudgeError> {
    let Some(cure) = &finding.off_flags else { return Ok(false) };
    Ok(observe(finding, &tester.with_flags(tester.flags.with(cure))?)?.passes())
}

impl Verified {
    /// `None` if `tester`, or with `pass` that pass, does not fail on the finding.
    pub fn new(finding: &Finding, tester: &Tester, pass: Option<String>) -> Result<Option<Self>, JudgeError> {
        // A replay gives a call its stored message, which would be untrue of a changed source.
        let is_of_call = matches!(finding.kind, FailureKind::Abi | FailureKind::Clobber);
        let kind = if is_of_call { FailureKind::WrongValue } else { finding.kind };
        let mut finding = Finding { kind, compiler: Compiler::of(tester), ..finding.clone() };
        let Some(symptom) = symptom_of(&finding, tester, pass.as_deref())? else { return Ok(None) };
        if pass.is_some() || !is_cured(&finding, tester)? {
            (finding.transform, finding.off_flags) = (None, None);
        }
        Ok(Some(Self::of(finding, tester.clone(), pass, symptom)))
    }

    fn of(mut finding: Finding, tester: Tester, pass: Option<String>, symptom: Symptom) -> Self {
        finding.call.iter_mut().for_each(|call| call.actual = symptom.actual.clone());
        (finding.kind, finding.message) = (symptom.kind, symptom.message.clone());
        finding.rests_on_estimate = symptom.rests_on_estimate;
        finding.identity.signature = symptom.signature.clone();
        finding.compiler = Compiler::of(&tester);
        Self { finding, tester, pass, symptom }
    }

    /// Whether `other`, which another program compiles, has this failure.
    pub fn is_failure_of(&self, other: &Self) -> bool {
        is_same_failure(&self.symptom, &other.symptom, Strictness::OtherBuild)
    }

    /// Becomes `candidate` if that fails in the same way, and has the same cure. Tells whether it does.
    pub fn adopt(&mut self, candidate: Finding) -> Result<bool, JudgeError> {
        self.adopt_if(candidate, |own, other| {
            is_same_failure(own, other, Strictness::UsersCode)
                && !FailureKey::from(own).dies_elsewhere_than(other.into())
        })
    }

    /// The same, where `is_same` compares the present failure with that of the candidate.
    pub fn adopt_if(
        &mut self,
        candidate: Finding,
        is_same: impl Fn(&Symptom, &Symptom) -> bool,
    ) -> Result<bool, JudgeError> {
        let tester = self.tester.with_flags(candidate.compiler.flags.clone())?;
        let Some(symptom) = symptom_of(&candidate, &tester, self.pass.as_deref())? else { return Ok(false) };
        if !is_same(&self.symptom, &symptom) || (candidate.off_flags.is_some() && !is_cured(&candidate, &tester)?) {
            return Ok(false);
        }
        *self = Self::of(candidate, tester, self.pass.take(), symptom);
        Ok(true)
    }

    /// As [`Verified::adopt`], after an edit of each source that keeps its meaning.
    pub fn adopt_edited(&mut self, edit: impl Fn(&str) -> String) -> Result<bool, JudgeError> {
        let candidate = self.finding.with_sources(edit);
        if candidate.own_sources().eq(self.finding.own_sources()) { Ok(true) } else { self.adopt(candidate) }
    }

    /// Makes as many of `edits` as leave the failure. `edit` gives a source after some of them.
    pub fn adopt_most<T>(&mut self, edits: &[T], edit: &impl Fn(&str, &[T]) -> String) -> Result<(), JudgeError> {
        if edits.is_empty() || self.adopt_edited(|source| edit(source, edits))? || edits.len() == 1 {
            return Ok(());
        }
        edits.chunks(edits.len().div_ceil(2)).try_for_each(|half| self.adopt_most(half, edit))
    }

    /// Whether a change that makes right code look wrong would be noticed. That is so if no code is run, or if there
    /// is a cure, since the cured build must still pass.
    pub fn shows_unfair_changes(&self) -> bool {
        self.finding.call.is_none() || self.finding.off_flags.is_some()
    }

    /// It is not that of a stored source, since the files may be written into the finding's own folder.
    pub fn file_name(&self) -> String {
        format!("reduced.{}", self.finding.language.extension())
    }

    /// Whether edited copies may be compiled without the checks that a stranger's source gets. Assembly in IR is safe
    /// if it has no operand, since nothing can then change its text.
    pub fn may_be_varied(&self) -> bool {
        let module = IrModule::read(&self.finding.source);
        let mut calls = module.definitions().flat_map(|function| &function.instructions).filter_map(|it| it.call());
        !self.finding.may_have_foreign_assembly()
            || (self.finding.language == Language::Ir
                && self.tester.flags.driver == Driver::Llc
                && calls.all(|(arguments, callee)| {
                    arguments.is_empty() || !matches!(callee.value, IrValue::InlineAssembly)
                }))
    }

    /// The right and the wrong lanes of the call, if it returns.
    pub fn lanes(&self) -> Option<ShownLanes> {
        let call = self.finding.call.as_ref()?;
        call.lanes(call.actual.as_ref()?)
    }

    /// The program that goes wrong.
    pub fn program(&self) -> String {
        if self.pass.is_some() { "opt".to_owned() } else { self.tester.flags.driver.to_string() }
    }

    pub fn with_flags(&self, flags: Flags) -> Finding {
        let mut candidate = self.finding.clone();
        candidate.compiler.flags = flags;
        candidate
    }

    /// The module of the source. It is empty unless that is IR.
    pub fn module(&self) -> IrModule {
        IrModule::read(if self.finding.language == Language::Ir { &self.finding.source } else { "" })
    }

    /// The instructions and labels that the source has under `flags`.
    pub fn code_under(&self, flags: &Flags) -> Result<Vec<String>, JudgeError> {
        let texts = self.finding.compile(&self.tester.with_flags(flags.clone())?)?.unwrap_or_default();
        Ok(Listing::of(&texts, self.tester.target.syntax()).0.into_iter().map(|line| line.text).collect_vec())
    }

    /// A source in the finding's language as IR, before any pass has run. It is empty if the compiler gives none.
    pub fn module_of(&self, source: &str) -> Result<IrModule, JudgeError> {
        if self.finding.language != Language::C {
            return Ok(IrModule::read(source));
        }
        let emitting = self.tester.with_flags(self.tester.flags.emitting_unoptimised_ir())?;
        let ir = emitting.compile(Source::Text(source, Language::C), Tester::functions_in(source))?;
        Ok(IrModule::read(&ir.unwrap_or_default()))
    }
}

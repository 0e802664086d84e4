//! Reduces a file of IR, with no other program than the compiler.

use std::{cell::Cell, path::Path, sync::Arc, time::Instant};

use super::{
    ShrinkError, Shrinking,
    candidates::{Candidate, CandidateJudge},
    rewrite::{rewritten, with_globals_renamed},
    rounds::IrReducer,
};
use crate::{
    check::{
        CheckRequest,
        builds::setup::Setups,
        inputs::{InputPlan, adapter, signature::SignatureReader},
    },
    finding::Finding,
    machine::assembly::IN_FIRST_TEXT,
    program::{
        Dialect, Language,
        ir::{IrModule, edits::without_unreached, quoted},
    },
    support::process::ProcessError,
    toolchain::{FileKind, Toolchain},
};

/// Stands for a function that calls all the others, where a failure is not known to be in any one.
const EVERYTHING: &str = "lanefuzz.everything";

/// The definition of the adapter that calls `function`.
fn adapter_for(
    module: &IrModule,
    function: &str,
    dialect: &'static dyn Dialect,
    request: &CheckRequest,
) -> Option<String> {
    let mut signature = SignatureReader::new(module, dialect).read(function, module.code_of(function)?);
    // This may be the only reason why the function has had an adapter.
    signature.lacks_vector_unit = true;
    let plan = InputPlan::of(&signature, dialect, request.descriptions.of(function)).ok()?;
    let adapters = IrModule::read(&adapter::module(module, dialect, [(&signature, &plan)].into_iter()));
    // In one module with its function, the adapter names that like any other.
    let adapters = IrModule::read(&adapters.text.replace(IN_FIRST_TEXT, ""));
    let needed = adapters.functions.iter().filter(|it| module.symbol(&it.name).is_none());
    Some(needed.map(|function| format!("{}\n", &adapters.text[function.span.clone()])).collect())
}

/// A function that keeps each function of `module` from being dropped, until an edit takes its store away.
fn naming_everything(module: &IrModule) -> String {
    let stores = module.definitions().map(|it| format!("  store ptr @{}, ptr %to\n", quoted(&it.name)));
    format!("define void @{EVERYTHING}(ptr %to) {{\n{}  ret void\n}}\n", stores.collect::<String>())
}

impl Shrinking<'_> {
    /// The finding in the smallest module that is reached. `case` is a scratch file, which has `text` at first.
    pub(super) fn reduce_ir(
        &mut self,
        case: &Path,
        text: &str,
        toolchain: &Arc<Toolchain>,
    ) -> Result<Finding, ShrinkError> {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        let request = CheckRequest { patience: Default::default(), ..self.failure.request(false)? };
        let setup = Setups::default()
            .of((case, FileKind::Source(Language::Ir), text), toolchain, &request)?
            .map_err(|_| ShrinkError::NotAlone)?;

        // A global that has only a number would need another after each removal.
        let named = with_globals_renamed(text, |name| name.parse::<u64>().ok().map(|number| format!("g.{number}")));
        let (module, calls) = (IrModule::read(&named), self.original.calls());
        let function = if self.failure.function.is_empty() { EVERYTHING } else { &self.failure.function };
        let root = calls.first().map_or(function, |(callee, _)| callee);
        let added = match root {
            EVERYTHING => naming_everything(&module),
            _ if root == function => String::new(),
            _ => {
                adapter_for(&module, function, setup.tester.target.dialect(), &request).ok_or(ShrinkError::NotAlone)?
            }
        };
        let whole = IrModule::read(&format!("{named}\n{added}"));
        let call = calls.first().map(|(_, call)| call);
        self.failure.steps = call.map_or(self.failure.steps, |call| call.steps);
        let first = Candidate { text: rewritten(&whole, root, &[]), call: call.map(|call| call.invocation.clone()) };
        let has_reference = self.original.comparison.as_ref().is_some_and(|comparison| comparison.is_reference());
        let judge = CandidateJudge {
            setup,
            failure: &self.failure,
            root,
            call,
            stops_compiler: self.original.stops_compiler(),
            has_reference,
            pass: None,
            first_steps: Cell::new(0),
        };
        let mut reducer = IrReducer { judge, function, deadline, history: vec![first], admits: &|_| true };
        match reducer.reduce() {
            Err(error) if !matches!(error.process_error(), Some(ProcessError::Cancelled)) => return Err(error.into()),
            _ => {}
        }

        // A module was judged among others and on one input. By itself it must give a finding again, and nearly always does.
        let mut history = reducer.history;
        for step_back in (0..).map(|doublings| 1 << doublings) {
            let Some(Candidate { text, .. }) = history.last() else { break };
            let module = IrModule::read(text);
            let text = match module.function(EVERYTHING) {
                Some(helper) => module.edited([(module.whole_lines(&helper.span), String::new())]),
                None => without_unreached(text, function),
            };
            std::fs::write(case, text).map_err(ProcessError::scratch)?;
            if let Ok(Some(finding)) = self.failure.in_candidate(case, true) {
                return Ok(finding);
            }
            history.truncate(history.len().saturating_sub(step_back));
        }
        Ok(self.original.clone())
    }
}

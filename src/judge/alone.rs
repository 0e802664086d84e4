//! Compiles a target's intrinsics and inline assembly one call to a function, and runs those for the interpreter.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    judge::{JudgeError, Tester},
    machine::{Invocation, Memory, Trap},
    program::{
        Language,
        interpreter::{AloneCall, RunsAlone},
        ir::IrModule,
    },
    target::{Evaluator, Target},
    toolchain::Source,
};

/// By the name of each call's function, the assembly that has it, or why there is none.
pub type AloneCode = FxHashMap<String, Result<Arc<str>, String>>;

/// The calls that one compiler has compiled alone. The files of a project mostly make the same ones.
#[derive(Default)]
pub struct CompiledAlone(Mutex<AloneCode>);

impl CompiledAlone {
    fn known(&self) -> MutexGuard<'_, AloneCode> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The code for some calls of `module`. `tester` is that of the module's file.
    pub fn compile(&self, tester: &Tester, module: &IrModule, calls: &[AloneCall]) -> Result<AloneCode, JudgeError> {
        self.compile_as_built(&tester.with_flags(tester.flags.for_back_end_only())?, module, calls)
    }

    /// The same, for a tester whose flags already leave out the optimiser.
    pub(super) fn compile_as_built(
        &self,
        tester: &Tester,
        module: &IrModule,
        calls: &[AloneCall],
    ) -> Result<AloneCode, JudgeError> {
        let missing = calls.iter().filter(|call| !self.known().contains_key(&call.function)).collect_vec();
        if !missing.is_empty() {
            let tester = tester.for_source(tester.flags.reading_ir(), Language::Ir)?;
            self.compile_batch(&tester, &module.target_lines(), &missing)?;
        }
        let known = self.known();
        Ok(calls.iter().filter_map(|call| Some((call.function.clone(), known.get(&call.function)?.clone()))).collect())
    }

    /// A call that the compiler refuses costs only itself.
    fn compile_batch(&self, tester: &Tester, target_lines: &str, calls: &[&AloneCall]) -> Result<(), JudgeError> {
        let declarations = calls.iter().flat_map(|call| &call.declarations).unique().join("\n");
        let text = format!("{target_lines}\n{declarations}\n{}", calls.iter().map(|call| &call.definition).join("\n"));
        let code = match (tester.compile(Source::Text(&text, Language::Ir), Tester::functions_in(&text))?, calls) {
            (Ok(assembly), _) => Ok(Arc::from(assembly)),
            (Err(refusal), [call]) => Err(format!("{}, which does not compile alone: {}", call.name, refusal.message)),
            (Err(_), _) => {
                return calls
                    .chunks(calls.len().div_ceil(2))
                    .try_for_each(|half| self.compile_batch(tester, target_lines, half));
            }
        };
        self.known().extend(calls.iter().map(|call| (call.function.clone(), code.clone())));
        Ok(())
    }
}

pub struct AloneRunner<'a> {
    code: &'a AloneCode,
    target: &'static dyn Target,
    /// By the address of their text.
    evaluators: FxHashMap<*const u8, Box<dyn Evaluator + 'a>>,
}

impl<'a> AloneRunner<'a> {
    pub fn new(code: &'a AloneCode, target: &'static dyn Target) -> Self {
        Self { code, target, evaluators: FxHashMap::default() }
    }
}

impl RunsAlone for AloneRunner<'_> {
    fn run(&mut self, call: &AloneCall, invocation: &Invocation, steps: u64, memory: &mut Memory) -> Result<(), Trap> {
        let text = match self.code.get(&call.function) {
            Some(Ok(text)) => text,
            Some(Err(reason)) => return Err(Trap::Unsupported(reason.clone().into())),
            None => return Err(Trap::Unsupported(call.name.clone().into())),
        };
        let evaluator = self.evaluators.entry(text.as_ptr()).or_insert_with(|| self.target.load(&[text]));
        evaluator.memory().lent = memory.lent.take();
        let outcome = evaluator.call(&call.function, invocation, steps, None);
        memory.lent = evaluator.memory().lent.take();
        outcome.map(drop).map_err(|stop| stop.trap)
    }
}

//! A second opinion on assembly, from tools that share nothing with the evaluators: llvm-mc, ld.lld and QEMU.
//!
//! One process makes a whole table of calls. A target's [`Harness`] writes the table's records, supplies the code that
//! goes through them, and reads what that code prints.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use nix::sys::prctl::set_thp_disable;
use thiserror::Error;

use super::llvm::link::{Linker, PROGRAM, portable};
use crate::{
    machine::{
        Expectation, Invocation, Outcome, Trap,
        assembly::{LinkedAssembly, LinkedInstruction},
    },
    support::process::{self, CpuAccount, Finished, ProcessError},
    target::{
        Evaluator, Step, Target,
        traits::{Harness, Platform},
    },
};

/// A last resort: the harness itself ends a call that runs too long.
const TIME_LIMIT: Duration = Duration::from_secs(600);

#[derive(Debug, Error)]
pub enum Missing {
    #[error("{0} has no emulator")]
    Harness(&'static str),
    #[error("{program} is not on PATH; on Debian and Ubuntu it is in the package {package}")]
    Program { program: &'static str, package: &'static str },
}

#[derive(Debug, Error)]
pub enum EmulatorError {
    /// `text` is an index into the texts. `line` is that of the first error, if the assembler names one.
    #[error("the assembler rejects the code: {message}")]
    Rejected { text: usize, line: Option<usize>, message: String },
    #[error("{program} failed: {message}")]
    Failed { program: String, message: String },
    #[error(transparent)]
    Process(#[from] ProcessError),
    #[error("cannot write the emulator's files: {0}")]
    Files(#[from] io::Error),
}

pub struct Emulator {
    harness: &'static dyn Harness,
    linker: Linker,
    emulator: PathBuf,
}

impl Emulator {
    pub fn find(target: &dyn Target) -> Result<Self, Missing> {
        let harness = target.harness().ok_or(Missing::Harness(target.name()))?;
        let Platform { emulator: program, package, .. } = *harness.platform();
        let emulator = which::which(program).map_err(|_| Missing::Program { program, package })?;
        Ok(Self { harness, linker: Linker::find(harness)?, emulator })
    }

    pub fn name(&self) -> String {
        self.harness.platform().emulator.to_owned()
    }

    /// The first instruction that a call executes and that the emulator is known to get wrong. If there is one, the
    /// emulator's result for that call proves nothing.
    pub(crate) fn defect_in(
        &self,
        evaluator: &mut dyn Evaluator,
        function: &str,
        call: &Expectation,
    ) -> Option<&'static str> {
        let defects = self.harness.platform().defects;
        let mut found = None;
        let mut watch = |step: Step| {
            if found.is_none() {
                found = defects.iter().copied().find(|start| step.instruction.starts_with(start));
            }
        };
        _ = evaluator.call(function, &call.invocation, call.steps, Some(&mut watch));
        found
    }

    /// Makes each call from the state that the evaluator would start in, for at least `steps` instructions.
    ///
    /// Of an access out of bounds only the address is known, so it is reported as a read of one byte.
    pub fn run(
        &self,
        texts: &[&str],
        calls: &[(&str, &Invocation)],
        steps: u64,
        cancel: &AtomicBool,
    ) -> Result<Vec<Result<Outcome, Trap>>, EmulatorError> {
        let platform = self.harness.platform();
        let (module, _) = LinkedAssembly::load(texts, platform.syntax, platform.layout.module);
        // Each function that is called, once, in the order of their names.
        let functions: BTreeMap<_, _> =
            calls.iter().filter_map(|&(name, _)| Some((name, module.entry(name)?))).collect();
        let functions = Vec::from_iter(functions);

        let mut table = Vec::new();
        let mut add_record = |name: &str, invocation| {
            let index = functions.binary_search_by_key(&name, |&(name, _)| name).map_err(|_| Trap::undefined(name))?;
            let (_, entry) = functions[index];
            table.extend(self.harness.record(entry, index, invocation)?);
            Ok(entry)
        };
        let entries: Vec<Result<LinkedInstruction, Trap>> =
            calls.iter().map(|&(name, invocation)| add_record(name, invocation)).collect();
        if functions.is_empty() {
            return Ok(entries.into_iter().filter_map(Result::err).map(Err).collect());
        }

        let scratch = process::scratch_folder()?;
        let folder = scratch.path();
        fs::write(folder.join("table"), table)?;
        let undefined = self.linker.make_program(&self.sources(texts, &functions, steps), folder, cancel)?;
        let finished = self.run_program(folder, cancel)?;

        let mut output = &finished.stdout[..];
        let mut results = Vec::new();
        for (entry, (_, invocation)) in entries.into_iter().zip(calls) {
            let result = match entry {
                Ok(entry) => self.harness.result(entry, invocation, &mut output),
                Err(trap) => Some(Err(trap)),
            };
            let result = result.ok_or_else(|| failed(&self.emulator, &finished))?;
            results.push(result.map_err(|trap| undefined.explain(trap)));
        }
        Ok(results)
    }

    /// The texts as they are assembled, and then the harness, which has the addresses of `functions` and the file
    /// `table`. There must be at least one function.
    fn sources(&self, texts: &[&str], functions: &[(&str, LinkedInstruction)], steps: u64) -> Vec<String> {
        let syntax = self.harness.platform().syntax;
        let mut sources: Vec<_> =
            texts.iter().map(|text| self.harness.around_defects(&portable(text, syntax))).collect();
        let (_, first_entry) = functions[0];
        let mut harness = self.harness.source(first_entry, steps);
        harness += "\n.section .lanefuzz_table, \"aw\"\nlanefuzz_functions:\n";
        for (index, (name, entry)) in functions.iter().enumerate() {
            // The function may be private to its text.
            sources[entry.unit()] += &format!("\n.globl lanefuzz_{index}\n.set lanefuzz_{index}, \"{name}\"\n");
            harness += &format!(".long lanefuzz_{index}\n");
        }
        sources.push(harness + ".p2align 4\nlanefuzz_table:\n.incbin \"table\"\nlanefuzz_table_end:\n");
        sources
    }

    fn run_program(&self, folder: &Path, cancel: &AtomicBool) -> Result<Finished, ProcessError> {
        let mut command = Command::new(&self.emulator);
        command.args(self.harness.platform().emulator_arguments).arg(PROGRAM);
        // QEMU asks for huge pages, and clearing one for each scattered buffer takes ten times as long as a short run.
        // Children inherit the setting, and only speed depends on it.
        _ = set_thp_disable(true);
        let finished = run_in(folder, &mut command, cancel);
        _ = set_thp_disable(false);
        finished
    }
}

/// Runs one of the programs that an emulation needs, in the folder that has its files.
pub(super) fn run_in(folder: &Path, command: &mut Command, cancel: &AtomicBool) -> Result<Finished, ProcessError> {
    process::run(command.current_dir(folder), TIME_LIMIT, CpuAccount::Emulator, cancel)
}

pub(super) fn failed(program: &Path, finished: &Finished) -> EmulatorError {
    let message = if finished.status.is_some() { finished.stderr.trim() } else { "it ran out of time" };
    EmulatorError::Failed { program: program.display().to_string(), message: message.to_owned() }
}

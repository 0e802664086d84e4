//! A second opinion on assembly, from tools that share nothing with the evaluators: llvm-mc, ld.lld and QEMU.
//!
//! One process makes a whole table of calls. A target's [`Harness`] writes the table's records, supplies the code that
//! goes through them, and reads what that code prints.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use itertools::Itertools;
use nix::sys::prctl::set_thp_disable;
use thiserror::Error;

use crate::{
    machine::{
        Expectation, Invocation, Outcome, Trap,
        assembly::{LinkedAssembly, LinkedInstruction, Syntax, spliced, split_operands, statements},
    },
    support::process::{self, CpuAccount, Finished, ProcessError},
    target::{
        Evaluator, Step, Target,
        traits::{Harness, Platform},
    },
    toolchain::{Objection, Utility, llvm::command::WRITE_OBJECT},
};

/// A last resort: the harness itself ends a call that runs too long.
const TIME_LIMIT: Duration = Duration::from_secs(600);
/// The distance between the addresses that undefined symbols get.
const UNDEFINED_BYTES: u64 = 1 << 12;

/// Directives that one assembler cannot take from every release.
const UNPORTABLE: [&str; 5] = [".cpu", ".fpu", ".addrsig", ".addrsig_sym", ".prefalign"];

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
    assembler: PathBuf,
    linker: PathBuf,
    emulator: PathBuf,
}

impl Emulator {
    pub fn find(target: &dyn Target) -> Result<Self, Missing> {
        let harness = target.harness().ok_or(Missing::Harness(target.name()))?;
        let Platform { emulator: program, package, .. } = *harness.platform();
        let emulator = which::which(program).map_err(|_| Missing::Program { program, package })?;
        Ok(Self { harness, assembler: Utility::ASSEMBLER.require()?, linker: Utility::LINKER.require()?, emulator })
    }

    pub fn name(&self) -> String {
        self.harness.platform().emulator.to_owned()
    }

    /// An instruction that a call executes and that the emulator is known to get wrong, so that it is no witness.
    pub fn defect_in(&self, evaluator: &mut dyn Evaluator, function: &str, call: &Expectation) -> Option<&'static str> {
        let mut found = None;
        let mut watch = |step: Step| {
            found = found.or_else(|| {
                self.harness.platform().defects.iter().copied().find(|start| step.instruction.starts_with(start))
            })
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
        let functions: Vec<_> = calls.iter().filter_map(|&(name, _)| Some((name, module.entry(name)?))).collect();
        let functions: Vec<_> =
            functions.into_iter().sorted_by_key(|found| found.0).dedup_by(|a, b| a.0 == b.0).collect();

        let mut table = Vec::new();
        let mut enter = |name: &str, invocation| {
            let index = functions.binary_search_by_key(&name, |found| found.0);
            let index = index.map_err(|_| Trap::undefined(name))?;
            table.extend(self.harness.record(functions[index].1, index, invocation)?);
            Ok(functions[index].1)
        };
        let entries: Vec<Result<LinkedInstruction, Trap>> =
            calls.iter().map(|&(name, invocation)| enter(name, invocation)).collect();
        let Some(&(_, first)) = functions.first() else {
            return Ok(entries.into_iter().filter_map(Result::err).map(Err).collect());
        };

        let folder = process::scratch_folder()?;
        let job = EmulatorJob { tools: self, folder: folder.path(), cancel };
        let mut sources: Vec<_> =
            texts.iter().map(|text| self.harness.around_defects(&portable(text, platform.syntax))).collect();
        let mut harness =
            self.harness.source(first, steps) + "\n.section .lanefuzz_table, \"aw\"\nlanefuzz_functions:\n";
        for (index, (name, entry)) in functions.iter().enumerate() {
            // The function may be private to its text.
            sources[entry.unit()] += &format!("\n.globl lanefuzz_{index}\n.set lanefuzz_{index}, \"{name}\"\n");
            harness += &format!(".long lanefuzz_{index}\n");
        }
        sources.push(harness + ".p2align 4\nlanefuzz_table:\n.incbin \"table\"\nlanefuzz_table_end:\n");
        fs::write(job.folder.join("table"), table)?;
        let undefined = job.link(&job.assemble(&sources)?)?;

        // QEMU asks for huge pages, and clearing one for each scattered buffer takes ten times as long as a short run.
        // Children inherit the setting, and only speed depends on it.
        _ = set_thp_disable(true);
        let finished = job.run(Command::new(&self.emulator).args(platform.emulator_arguments).arg("program"));
        _ = set_thp_disable(false);
        let finished = finished?;
        let mut output = &finished.stdout[..];
        let results = entries.into_iter().zip(calls).map(|(entry, (_, invocation))| match entry {
            Ok(entry) => self.harness.result(entry, invocation, &mut output),
            Err(trap) => Some(Err(trap)),
        });
        let name_undefined = |trap| match trap {
            Trap::OutOfBounds { address, .. } => {
                let index = address.wrapping_sub(platform.layout.module.external) / UNDEFINED_BYTES;
                undefined.get(index as usize).map_or(trap, |name| Trap::undefined(name))
            }
            _ => trap,
        };
        let results: Option<_> = results.map(|result| Some(result?.map_err(name_undefined))).collect();
        results.ok_or_else(|| failed(&self.emulator, &finished))
    }
}

/// `text` as the emulator's assembler takes it, whichever release wrote it. Its lines keep their numbers.
fn portable(text: &str, syntax: &Syntax) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let changes = statements(text, syntax).filter_map(|statement| {
        let (name, arguments) = statement.directive()?;
        match (name, &split_operands(arguments)[..]) {
            _ if UNPORTABLE.contains(&name) => Some((statement.span(), String::new())),
            // A fill of zeros would be executed.
            (".p2align", [exponent, "0x0", _]) => Some((statement.span(), format!(".p2align {exponent}"))),
            _ => None,
        }
    });
    spliced(text, changes.collect())
}

struct EmulatorJob<'a> {
    tools: &'a Emulator,
    folder: &'a Path,
    cancel: &'a AtomicBool,
}

impl EmulatorJob<'_> {
    fn run(&self, command: &mut Command) -> Result<Finished, ProcessError> {
        process::run(command.current_dir(self.folder), TIME_LIMIT, CpuAccount::Emulator, self.cancel)
    }

    /// The names of the object files. The last source is the harness.
    fn assemble(&self, sources: &[String]) -> Result<Vec<String>, EmulatorError> {
        let Emulator { assembler, harness, .. } = self.tools;
        let one = |(index, source)| {
            let [input, object] = ["s", "o"].map(|extension| format!("{index}.{extension}"));
            fs::write(self.folder.join(&input), source)?;
            let mut command = Command::new(assembler);
            command.args(harness.platform().assembler_arguments).args([WRITE_OBJECT, &input, "-o", &object]);
            match self.run(&mut command)? {
                finished if finished.succeeded() => Ok(object),
                finished if index + 1 == sources.len() => Err(failed(assembler, &finished)),
                finished => {
                    let line = Objection::all_in(&finished.stderr, &input).first().and_then(|objection| objection.line);
                    Err(EmulatorError::Rejected { text: index, line, message: finished.stderr })
                }
            }
        };
        sources.iter().enumerate().map(one).collect()
    }

    /// The symbols that nothing defines. They get addresses that fault, so that only the calls that reach one are lost.
    fn link(&self, objects: &[String]) -> Result<Vec<String>, EmulatorError> {
        let Emulator { linker, harness, .. } = self.tools;
        let platform = harness.platform();
        let link = |undefined: &[String]| {
            let assignments = undefined.iter().zip(0..).map(|(name, index)| {
                let address =
                    (platform.layout.module.external + index * UNDEFINED_BYTES) | platform.syntax.function_bit;
                format!("\"{name}\" = {address:#x};\n")
            });
            fs::write(self.folder.join("script"), harness.linker_script() + &assignments.collect::<String>())?;
            let options =
                ["-static", "--threads=1", "--error-limit=0", "--no-demangle", "-T", "script", "-o", "program"];
            Ok::<_, EmulatorError>(self.run(Command::new(linker).args(options).args(objects))?)
        };
        let mut finished = link(&[])?;
        let names =
            finished.stderr.lines().filter_map(|line| Some(line.split_once("undefined symbol: ")?.1.to_owned()));
        let undefined = Vec::from_iter(names.collect::<BTreeSet<_>>());
        if !undefined.is_empty() {
            finished = link(&undefined)?;
        }
        if finished.succeeded() { Ok(undefined) } else { Err(failed(linker, &finished)) }
    }
}

fn failed(program: &Path, finished: &Finished) -> EmulatorError {
    let message = if finished.status.is_some() { finished.stderr.trim() } else { "it ran out of time" };
    EmulatorError::Failed { program: program.display().to_string(), message: message.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_emulator_gets_the_code_beside_a_directive_that_it_is_spared() {
        let syntax = crate::target::named("sve").unwrap().syntax();
        let text = "\u{feff}.cpu generic; nop\n\t.p2align\t5, 0x0, 16\n\t.p2align 2, 0x0\n";
        assert_eq!(portable(text, syntax), "; nop\n\t.p2align 5\n\t.p2align 2, 0x0\n");
    }
}

//! Makes LLVM print which passes it runs and what each does, and reads that.

use regex::Captures;

use super::pipeline::{Dump, MACHINE_CODE, Pipeline};
use crate::{
    machine::assembly::lines_from,
    toolchain::{Flags, Refusal, RefusalKind, Source, Toolchain, ToolchainError},
};

patterns! {
    // The line above a dump. After the pass's name, the new pass manager prints what the pass ran on. The old one prints
    // the pass's option, and also the function if the dump is of the whole module.
    HEADER = r"(?m)^(?:[#;] )?\*\*\* IR Dump (?:After|Before) (.*?)(?: on .*| \(([a-z0-9-]*)\))? \*\*\*(?::| \(.*\))?$";
    // What may differ between two dumps of the same code. The scratch file's name and addresses in the compiler change
    // with each run. The numbers of metadata and attributes change with the other functions' code. Attributes hold the
    // features that a flag may switch.
    UNSTEADY = "(?:ModuleID|source_filename|attributes #[0-9]+) = .*|0x[0-9a-f]{9,}|[!#][0-9]+";
    ERROR = r"(?m)^(?:LLVM ERROR|(?:\S+: )?(?:fatal )?error): ";
    BROKEN_IR = "^Broken (?:function|module) found";
    OPTIONAL_PASS = r"(?m)^BISECT: running pass \(([0-9]+)\) (.*?) on ";
    OPCODE = r"<MCInst #[0-9]+ (\w+)";
}

/// Asks a compiler about the passes that it runs on one source. Each question costs a compilation.
pub struct PassInspector<'a> {
    pub toolchain: &'a Toolchain,
    pub flags: &'a Flags,
    pub source: Source<'a>,
}

/// Each header in `log`, with the code below it.
fn dumps(log: &str) -> impl Iterator<Item = (Captures<'_>, &str)> {
    HEADER.captures_iter(log).zip(HEADER.split(log).skip(1))
}

impl PassInspector<'_> {
    /// What the compiler writes to standard error under more of LLVM's options, up to its first error.
    fn log(&self, options: &[&str]) -> Result<String, ToolchainError> {
        let mut log = self.toolchain.probe(&self.flags.with_llvm_options(options), self.source)?.warnings;
        if let Some(error) = ERROR.find(&log) {
            log.truncate(error.start());
        }
        Ok(log)
    }

    /// The pass in which the compiler stopped with `refusal`. `None` for a verifier, which only reports what another
    /// pass did.
    pub fn last_pass(&self, refusal: &Refusal) -> Result<Option<String>, ToolchainError> {
        if refusal.kind == RefusalKind::Verifier || BROKEN_IR.is_match(&refusal.message) {
            return Ok(None);
        }
        // clang reports an error of its back end without a stack dump.
        if refusal.kind == RefusalKind::Crash && refusal.pass().is_none() {
            let log = self.log(&["-print-before-all"])?;
            return Ok(HEADER.captures_iter(&log).last().map(|header| header[1].to_owned()));
        }
        Ok(refusal.pass().map(str::to_owned))
    }

    /// Each pass that changes the module, up to instruction selection, with the whole module after it.
    pub fn modules(&self) -> Result<Vec<(String, String)>, ToolchainError> {
        let log = self.log(&["-print-after-all", "-print-module-scope"])?;
        let mut modules: Vec<(String, String)> = Vec::new();
        let mut pass_without_module = None;
        for (header, code) in dumps(&log).take_while(|(_, code)| !code.contains(MACHINE_CODE)) {
            // A pass over regions prints only those, so its work first shows in the module after the next pass.
            let Some(start) = code.find("; ModuleID") else {
                pass_without_module = Some(header[1].to_owned());
                continue;
            };
            let pass = pass_without_module.take().unwrap_or_else(|| header[1].to_owned());
            let module = code[start..].trim_end();
            if modules.last().is_none_or(|(_, last)| last != module) {
                modules.push((pass, module.to_owned()));
            }
        }
        Ok(modules)
    }

    pub fn pipeline(&self) -> Result<Pipeline, ToolchainError> {
        let log = self.log(&["-print-after-all"])?;
        let dumps = dumps(&log).map(|(header, code)| Dump {
            pass: header[1].to_owned(),
            option: header.get(2).map_or("", |option| option.as_str()).to_owned(),
            code: UNSTEADY.replace_all(code.trim(), "").into_owned(),
        });
        Ok(Pipeline(dumps.collect()))
    }

    /// The passes that can be left out, in order, each after its number for [`Flags::stopping_after_pass`].
    pub fn optional_passes(&self) -> Result<Vec<(u32, String)>, ToolchainError> {
        // The limit -1 stands for none, but with it some releases list no pass.
        let log = self.log(&[&Flags::pass_limit(i32::MAX as u32 - 1)])?;
        let passes = OPTIONAL_PASS.captures_iter(&log);
        Ok(passes.filter_map(|found| Some((found[1].parse().ok()?, found[2].to_owned()))).collect())
    }
}

impl Flags {
    /// llc then adds each instruction's opcode as a comment. Clang cannot.
    pub(crate) fn showing_opcodes(&self) -> Self {
        self.with_llvm_options(&["-asm-show-inst"])
    }
}

/// The opcode of the instruction on a `line`, from 1, of assembly that was made under [`Flags::showing_opcodes`].
pub fn opcode_at(assembly: &str, line: usize) -> Option<&str> {
    // A long instruction has its comment on the next line.
    let mut lines = lines_from(assembly, line).take(2);
    lines.find_map(|text| Some(OPCODE.captures(text)?.get(1)?.as_str()))
}

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::{
    Exit,
    options::{JsonOption, ToolchainOption, parse_target},
    output::{log, print, print_json},
};
use crate::{
    finding::Checksum,
    judge::{
        assembler::{Assembler, AssemblyOrigin, broken_rule},
        entry::EntryCall,
    },
    machine::{Stop, Trap},
    program::emit::ENTRY,
    support::text::read_text,
    target::{Evaluator, Step, Target},
    toolchain::Toolchain,
};

/// Run assembly in lanefuzz's evaluator, and print the 32-bit result of a function that takes no arguments
///
/// On AMDGPU the function is a kernel that takes lanefuzz's standard buffer, and each lane's result has a line.
#[derive(Args)]
pub struct Eval {
    /// The assembly files, which are linked together
    #[arg(value_name = "FILE.s", required = true)]
    files: Vec<PathBuf>,

    /// The target that the assembly is for, such as mve
    #[arg(long, value_parser = parse_target)]
    target: &'static dyn Target,

    /// The function to call
    #[arg(long, value_name = "NAME", default_value = ENTRY)]
    function: String,

    #[command(flatten)]
    toolchain: ToolchainOption,

    /// The vector length [default: 128 on SVE, 1024 on Hexagon]
    #[arg(long, value_name = "N")]
    vector_bits: Option<u32>,

    /// Give up after this many instructions
    #[arg(long, value_name = "N", default_value_t = 100_000_000)]
    steps: u64,

    /// Show each instruction and what it changes, on standard error
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    output: JsonOption,
}

impl Eval {
    /// `None` if none is installed, and the user has named none.
    fn find_toolchain(&self) -> Result<Option<Arc<Toolchain>>> {
        match self.toolchain.find() {
            Err(error) if self.toolchain.toolchain.is_none() => {
                log(format!("note: no assembler has seen the code: {error}"));
                Ok(None)
            }
            toolchain => Ok(Some(toolchain?)),
        }
    }

    fn read(&self, path: &Path, toolchain: Option<&Toolchain>) -> Result<String> {
        let text = read_text(path).with_context(|| format!("cannot read {}", path.display()))?;
        match toolchain {
            Some(toolchain) => Ok(toolchain.with_words_decoded(self.target, text)?),
            None => Ok(text),
        }
    }

    /// Looks for code that the assembler or the evaluator rejects. That is reported in place of any other result, even
    /// if the call never reaches it.
    fn invalid_code(
        &self,
        toolchain: Option<&Toolchain>,
        evaluator: &mut dyn Evaluator,
        texts: &[&str],
    ) -> Result<Option<Stop>> {
        let Some(toolchain) = toolchain else { return Ok(broken_rule(evaluator, &self.function)) };
        Ok(Assembler::new(toolchain, self.target, texts, AssemblyOrigin::Unknown)
            .invalid_code(evaluator, &self.function)?)
    }

    pub fn execute(self) -> Result<Exit> {
        let lengths = self.target.runnable_lengths();
        let vector_bits = self.vector_bits.unwrap_or(self.target.vector_lengths()[0]);
        ensure!(
            lengths.contains(&vector_bits),
            "{} has vectors of {} bits",
            self.target.name(),
            lengths.iter().join(", ")
        );
        let toolchain = self.find_toolchain()?;
        let texts = self.files.iter().map(|path| self.read(path, toolchain.as_deref()));
        let texts = texts.collect::<Result<Vec<_>>>()?;
        let texts = texts.iter().map(String::as_str).collect_vec();
        let mut evaluator = self.target.load(&texts);
        ensure!(
            evaluator.fingerprint(&self.function).is_some(),
            "the assembly defines no function `{}`; name one with --function",
            self.function
        );

        let mut show = |Step { line, instruction, changes }| {
            let changes = changes.iter().map(|(register, value)| format!("{register} = {value}")).join(", ");
            log(format!("{line:>5}  {:<44} {changes}", instruction.replace('\t', " ")).trim_end());
        };
        let trace = self.trace.then_some(&mut show as &mut dyn FnMut(Step));
        let call = EntryCall { function: &self.function, vector_bits, steps: self.steps, lane: None };
        let mut result = call.run(&mut *evaluator, trace);
        if let Some(stop) = self.invalid_code(toolchain.as_deref(), &mut *evaluator, &texts)? {
            result = Err(stop);
        }
        let assumption = texts.iter().find_map(|text| self.target.assumption(text));
        if let Some(assumption) = assumption.filter(|_| self.vector_bits.is_none()) {
            log(format!("note: {assumption}"));
        }
        if result.as_ref().is_ok_and(|values| !call.is_steady(&mut *evaluator, values)) {
            log("note: registers and the stack started as zeros; with other contents the result is not the same");
        }
        let result = result.map(|values| values.into_iter().map(Checksum).collect_vec());
        if self.output.json {
            let lanes = result.as_deref().unwrap_or_default();
            let stop = result.as_ref().err().map(ToString::to_string);
            print_json(
                json!({ "result": lanes.first(), "lanes": (lanes.len() > 1).then_some(lanes) }),
                json!({ "stop": stop }),
            );
        } else {
            match &result {
                Ok(checksums) => checksums.iter().for_each(print),
                Err(stop) => log(stop),
            }
        }
        Ok(match result {
            Ok(_) => Exit::Clean,
            Err(stop) if matches!(stop.trap, Trap::Unsupported(_)) => Exit::NotJudged,
            Err(_) => Exit::Found,
        })
    }
}

//! Runs a toolchain's own assembler.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    program::Language,
    toolchain::{Build, Driver, Flags, Source, Toolchain, ToolchainError},
};

static DIAGNOSTIC: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:<inline asm>:([0-9]+)|.*:[0-9]+):[0-9]+: (error|note): (.*)$").expect("a valid pattern")
});

/// An error of the assembler.
#[derive(Clone, Debug)]
pub struct Objection {
    /// From 1. `None` if it is in a macro or in another file.
    pub line: Option<usize>,
    pub error: String,
    /// Each says what would mend the line.
    pub notes: Vec<String>,
}

impl Toolchain {
    /// What the toolchain's assembler says of `assembly` under llc's `flags`. `None` if it cannot say: it lacks the
    /// CPU, or it fails without naming a line.
    ///
    /// The text goes in as module-level assembly, which a clang alone and an llc alone can both assemble.
    pub fn objections(&self, flags: &[String], assembly: &str) -> Result<Option<Vec<Objection>>, ToolchainError> {
        let mut module = String::with_capacity(2 * assembly.len());
        for line in assembly.trim_start_matches('\u{feff}').replace('\\', "\\5C").replace('"', "\\22").lines() {
            // An error may be placed at the token after its instruction, so a blank line follows each.
            module.extend(["module asm \" ", line, "\"\nmodule asm \" \"\n"]);
        }
        let flags =
            Flags { driver: Driver::Llc, flags: flags.to_vec() }.with(["-O0", "-filetype=obj"].map(str::to_owned));
        let compiled = self.plain_build(&flags)?.compile(Source::Text(&module, Language::Ir), Build::PROBE_LIMIT)?;
        let Err(refusal) = compiled.assembly else { return Ok(Some(Vec::new())) };
        let objections = read_objections(&refusal.stderr);
        let lacks_cpu = refusal.stderr.contains("is not a recognized processor");
        Ok(Some(objections).filter(|objections| !objections.is_empty() && !lacks_cpu))
    }
}

fn read_objections(stderr: &str) -> Vec<Objection> {
    let mut objections: Vec<Objection> = Vec::new();
    for found in DIAGNOSTIC.captures_iter(stderr) {
        let text = found[3].to_owned();
        if &found[2] == "error" {
            let line = found.get(1).and_then(|line| line.as_str().parse::<usize>().ok()).map(|line| line.div_ceil(2));
            objections.push(Objection { line, error: text, notes: Vec::new() });
        } else if let Some(last) = objections.last_mut() {
            last.notes.push(text);
        }
    }
    objections
}

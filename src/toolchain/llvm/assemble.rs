//! Runs a toolchain's own assembler.

use super::command::WRITE_OBJECT;
use crate::{
    program::Language,
    toolchain::{Build, Driver, Flags, Source, Toolchain, ToolchainError},
};

patterns! {
    DIAGNOSTIC = r"(?m)^(.*):([0-9]+):[0-9]+: (error|note): (.*)$";
}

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
    pub(crate) fn objections(
        &self,
        flags: &[String],
        assembly: &str,
    ) -> Result<Option<Vec<Objection>>, ToolchainError> {
        let mut module = String::with_capacity(2 * assembly.len());
        for line in assembly.trim_start_matches('\u{feff}').replace('\\', "\\5C").replace('"', "\\22").lines() {
            // An error may be placed at the token after its instruction, so a blank line follows each.
            module.extend(["module asm \" ", line, "\"\nmodule asm \" \"\n"]);
        }
        let flags = Flags::new(Driver::Llc, flags).with([Flags::UNOPTIMISED, WRITE_OBJECT]);
        let compiled = self.plain_build(&flags)?.compile(Source::Text(&module, Language::Ir), Build::PROBE_LIMIT)?;
        let Err(refusal) = compiled.assembly else { return Ok(Some(Vec::new())) };
        let mut objections = Objection::all_in(&refusal.stderr, "<inline asm>");
        // Half of the lines that the assembler has counted are the blank ones.
        for objection in &mut objections {
            objection.line = objection.line.map(|line| line.div_ceil(2));
        }
        let lacks_cpu = refusal.stderr.contains("is not a recognized processor");
        Ok(if objections.is_empty() || lacks_cpu { None } else { Some(objections) })
    }
}

impl Objection {
    /// The errors that an assembler has printed about `file`, and about what that includes.
    pub(crate) fn all_in(stderr: &str, file: &str) -> Vec<Self> {
        let mut objections: Vec<Self> = Vec::new();
        for found in DIAGNOSTIC.captures_iter(stderr) {
            let (_, [named_file, line, severity, text]) = found.extract();
            if severity == "error" {
                let line = line.parse().ok().filter(|_| named_file == file);
                objections.push(Self { line, error: text.to_owned(), notes: Vec::new() });
            } else if let Some(last) = objections.last_mut() {
                last.notes.push(text.to_owned());
            }
        }
        objections
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_in_the_file_itself_gives_a_line() {
        let stderr = "0.s:2:1: warning: an error in waiting\n0.s:9:5: error: invalid operand\n0.s:9:5: note: try r0\n\
                      other.s:4:1: error: too few operands\n";
        let objections = Objection::all_in(stderr, "0.s");
        let found: Vec<_> = objections.iter().map(|it| (it.line, &*it.error, it.notes.len())).collect();
        assert_eq!(found, [(Some(9), "invalid operand", 1), (None, "too few operands", 0)]);
    }
}

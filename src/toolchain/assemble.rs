//! Runs a toolchain's own assembler.

use super::{Build, Driver, Flags, Source, Toolchain, ToolchainError};
use crate::case::Language;

impl Toolchain {
    /// The lines of `assembly` that the toolchain's own assembler rejects under llc's `flags`. They go in as module-level
    /// assembly, which a clang alone and an llc alone can both assemble.
    pub fn objections(&self, flags: &[String], assembly: &str) -> Result<Vec<(usize, String)>, ToolchainError> {
        let mut module = String::with_capacity(2 * assembly.len());
        for line in assembly.replace('\\', "\\5C").replace('"', "\\22").lines() {
            // These would switch off the features that the flags switch on.
            let start = line.trim_ascii_start();
            let sets_features = [".cpu", ".fpu", ".arch"].iter().any(|directive| start.starts_with(directive));
            // An error may be placed at the token after its instruction, so a blank line follows each.
            module.extend(["module asm \" ", if sets_features { "" } else { line }, "\"\nmodule asm \" \"\n"]);
        }
        let flags = Flags { driver: Driver::Llc, flags: flags.to_vec() }.with(["-filetype=obj".to_owned()]);
        let compiled = self.plain_build(&flags)?.compile(Source::Text(&module, Language::Ir), Build::PROBE_LIMIT)?;
        let lines = compiled.assembly.err().map(|refusal| refusal.lines).unwrap_or_default();
        let errors = lines.into_iter().filter(|(_, error)| !error.contains("requires"));
        Ok(errors.map(|(line, error)| (line.div_ceil(2), error)).collect())
    }
}

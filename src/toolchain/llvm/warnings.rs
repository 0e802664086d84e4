//! Asks clang whether C code is sloppy, as the code is that a reducer drifts into.

use std::path::Path;

use crate::toolchain::{Flags, Source, Toolchain, ToolchainError};

/// The warnings about code that has no meaning, or another meaning than it seems to have.
const SLOPPY: [&str; 12] = [
    "return-type",
    "uninitialized",
    "sometimes-uninitialized",
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-library-redeclaration",
    "unsequenced",
    "array-bounds",
    "return-stack-address",
    "tentative-definition-array",
];

impl Toolchain {
    /// The names of those warnings about sloppy code that the C file at `path` does not get. `None` if it does not compile.
    pub(crate) fn absent_warnings(&self, flags: &Flags, path: &Path) -> Result<Option<Vec<String>>, ToolchainError> {
        let flag_of = |name: &str| format!("-W{name}");
        let warning = flags.without(|flag| flag == "-w").with(SLOPPY.map(flag_of));
        let compiled = self.probe(&warning.emitting_ir().with([Flags::UNOPTIMISED]), Source::File(path))?;
        if compiled.assembly.is_err() {
            return Ok(None);
        }
        let absent = SLOPPY.into_iter().filter(|name| !compiled.warnings.contains(&flag_of(name)));
        Ok(Some(absent.map(str::to_owned).collect()))
    }
}

//! Makes clang's front end write IR, read IR, and say what its driver makes of some flags.

use std::path::Path;

use super::command::FRONT_END;
use crate::{
    program::{Language, ir::target_triple},
    toolchain::{Build, Driver, Flags, Toolchain, ToolchainError},
};

impl Flags {
    /// Clang then writes the IR that it would hand to its back end.
    pub(crate) fn emitting_ir(&self) -> Self {
        self.with(["-emit-llvm"])
    }

    /// Clang then writes the IR of the source before any pass has run.
    pub(crate) fn emitting_unoptimised_ir(&self) -> Self {
        self.emitting_ir().without_optimiser()
    }

    /// The IR then has the source's types and names.
    pub(crate) fn with_types_and_names(&self) -> Self {
        self.with(["-g", "-fstandalone-debug", "-fno-discard-value-names"])
    }

    /// For compiling IR under flags that may have been meant for C.
    pub(crate) fn reading_ir(&self) -> Self {
        match self.driver {
            Driver::Clang => self.without_warnings().with(["-Qunused-arguments", "-x", "ir"]),
            Driver::Llc => self.clone(),
        }
    }

    /// For compiling IR with the back end alone, and at the least level at which that is the usual one.
    pub(crate) fn for_back_end_only(&self) -> Self {
        self.without_llvm_options().at_level("-O1").without_optimiser()
    }

    /// The IR then goes straight to the back end, as it does with llc.
    pub(crate) fn without_optimiser(&self) -> Self {
        if self.driver == Driver::Clang { self.with(["-Xclang", "-disable-llvm-passes"]) } else { self.clone() }
    }

    /// Clang's flags for the machine and the options that these flags of llc name.
    pub(crate) fn for_clang(&self) -> Self {
        let words = self.flags.iter().flat_map(|flag| match flag.trim_start_matches('-').split_once('=') {
            Some(("mtriple", triple)) => vec![format!("--target={triple}")],
            Some(("mcpu", cpu)) => vec![format!("-mcpu={cpu}")],
            Some(("float-abi", abi)) => vec![format!("-mfloat-abi={abi}")],
            Some(("mattr", features)) => features
                .split(',')
                .flat_map(|feature| ["-Xclang", "-target-feature", "-Xclang", feature])
                .map(str::to_owned)
                .collect(),
            _ if Self::is_level(flag) => vec![flag.clone()],
            _ => vec!["-mllvm".to_owned(), flag.clone()],
        });
        Self::new(Driver::Clang, words)
    }

    /// The flags under which llc compiles the IR that clang emits under these. The IR itself has the CPU, the features
    /// and the attributes that make code small.
    pub(crate) fn for_llc(&self, ir: &str) -> Self {
        let level = match self.level() {
            None => Self::UNOPTIMISED,
            Some(level) if Driver::Llc.levels().contains(&level) => level,
            Some(_) => Self::OPTIMISED,
        };
        let mut flags = Self::none(Driver::Llc);
        if let Some(triple) = target_triple(ir) {
            flags = flags.with_triple(triple);
        }
        flags.with([level]).with(self.llvm_option_words())
    }

    /// Clang then finds the files that the flags and the source name as if it ran in `folder`.
    pub(crate) fn in_folder(&self, folder: &Path) -> Self {
        self.after([format!("-working-directory={}", folder.display())])
    }

    /// Clang then writes the source with its headers in place and each `#if` decided, but with no macro expanded.
    pub(crate) fn inlining_headers(&self) -> Self {
        self.with(["-E", "-frewrite-includes"]).without_warnings()
    }

    /// Clang then takes its built-in headers, such as `arm_mve.h`, from the clang that `other` runs.
    pub(crate) fn with_built_in_headers_of(&self, other: &Build) -> Result<Self, ToolchainError> {
        let answer = other.answer(&["-print-file-name=include"])?;
        let resources = Path::new(answer.lines().next().unwrap_or_default()).with_file_name("");
        Ok(self.with([format!("-resource-dir={}", resources.display())]))
    }
}

impl Toolchain {
    /// The flags as clang's driver hands them to its front end, with those of configuration files, and without paths.
    /// The flags of llc stay as they are.
    pub(crate) fn expanded(&self, flags: &Flags) -> Result<Flags, ToolchainError> {
        if flags.driver == Driver::Llc {
            return Ok(flags.clone());
        }
        let commands = self.build(flags, Language::C)?.answer(&["-###", "-x", "c", "/dev/null"])?;
        let command = commands.lines().find(|line| line.contains(&format!("\"{FRONT_END}\"")));
        let Some(words) = command.and_then(shlex::split) else { return Ok(flags.clone()) };
        // A path says nothing of the code, and may have the name of a CPU in it.
        Ok(Flags::new(Driver::Clang, words).without(|word| word.contains('/')))
    }

    /// The flags under which the compiler copies inline assembly to its output without reading it. `None` for a gcc,
    /// which never reads it.
    pub(crate) fn copying_inline_assembly(&self, flags: &Flags) -> Option<Flags> {
        match flags.driver {
            Driver::Clang if !self.has_clang() => None,
            // The driver's own flag for this is ignored on some targets.
            Driver::Clang => Some(flags.with(["-Xclang", "-no-integrated-as"])),
            Driver::Llc => Some(flags.with(["-no-integrated-as"])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn llc_gets_the_triple_a_level_that_it_has_and_each_of_llvms_options() {
        let for_llc = |line| Flags::of_line(Driver::Clang, line).for_llc("target triple = \"hexagon\"").flags.join(" ");
        assert_eq!(for_llc("-g"), "-mtriple=hexagon -O0");
        assert_eq!(for_llc("-O3 -mllvm -a"), "-mtriple=hexagon -O3 -a");
        assert_eq!(for_llc("-Os -mllvm=-a -Xclang -mllvm -Xclang -b"), "-mtriple=hexagon -O2 -a -b");
    }
}

//! The target triple, as flags name it.

use super::{command::WRITE_OBJECT, options::starts_with_any};
use crate::{
    program::Language,
    toolchain::{Build, Driver, Flags, Refusal, Source, Toolchain, ToolchainError},
};

impl Flags {
    /// The last triple that the flags name, in clang's way or in llc's.
    pub(crate) fn triple(&self) -> Option<&str> {
        self.flags.iter().enumerate().rev().find_map(|(position, flag)| {
            match flag.trim_start_matches('-').split_once('=') {
                Some(("target" | "mtriple", triple)) => Some(triple),
                None if flag == "-target" || flag == "-mtriple" => self.flags.get(position + 1).map(String::as_str),
                _ => None,
            }
        })
    }

    /// The triple among the flags that [`Toolchain::expanded`] gives for clang.
    pub(crate) fn front_end_triple(&self) -> Option<&str> {
        self.flags.iter().skip_while(|flag| *flag != "-triple").nth(1).map(String::as_str)
    }

    pub(crate) fn with_triple(&self, triple: &str) -> Self {
        match self.driver {
            Driver::Clang => self.with([format!("--target={triple}")]),
            Driver::Llc => self.with([format!("-mtriple={triple}")]),
        }
    }

    /// Without the options that run only a part of the back end.
    pub(crate) fn running_whole_back_end(&self) -> Self {
        self.without(|flag| starts_with_any(flag, &["run-pass", "stop-", "start-"]))
    }
}

impl Toolchain {
    /// The object file that llc's `flags` make of an empty module. Its header says which machine they are for.
    pub(crate) fn empty_object(&self, flags: &Flags) -> Result<Result<Vec<u8>, Refusal>, ToolchainError> {
        let build = self.build(&flags.with([WRITE_OBJECT]), Language::Ir)?;
        Ok(build.compile_to_bytes(Source::Text("", Language::Ir), Build::PROBE_LIMIT)?.assembly)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_triple_among_the_flags_counts() {
        assert_eq!(Flags::of_line(Driver::Clang, "--target=hexagon -target aarch64 -O2").triple(), Some("aarch64"));
        assert_eq!(Flags::of_line(Driver::Llc, "-O2").with_triple("hexagon").triple(), Some("hexagon"));
        assert_eq!(Flags::of_line(Driver::Llc, "-mcpu=cortex-m55").triple(), None);
    }
}

//! Turns [`Flags`] into the arguments of the program that is run: clang, llc, or another that stands in for one of them.

use super::options::MACHINE_VERIFIER;
use crate::{
    program::Language,
    toolchain::{Build, Driver, Flags, Source, Toolchain, ToolchainError},
};

/// For every compilation. Symbolising a stack trace takes longer than a whole batch.
pub(in crate::toolchain) const ENVIRONMENT: [(&str, &str); 1] = [("LLVM_DISABLE_SYMBOLIZATION", "1")];

/// As its first argument, this makes clang a compiler without a driver.
pub(super) const FRONT_END: &str = "-cc1";
/// llc and llvm-mc then write an object file, and not assembly.
pub(in crate::toolchain) const WRITE_OBJECT: &str = "-filetype=obj";
/// LLVM 14 and older cannot read the type `ptr` without this option.
const OPAQUE_POINTERS: &str = "-opaque-pointers";

impl Toolchain {
    /// The command for sources of a language. Without an llc, its flags are given to clang's back end.
    pub fn build(&self, flags: &Flags, language: Language) -> Result<Build, ToolchainError> {
        if language == Language::Mir && (self.llc.is_none() || flags.driver != Driver::Llc) {
            return Err(ToolchainError::Lacks("llc, which MIR needs"));
        }
        let plain = self.plain_build(flags)?;
        if language != Language::C
            && self.needs_pointer_option(&plain)?
            && !flags.flags.iter().any(|flag| flag == OPAQUE_POINTERS)
        {
            return self.plain_build(&flags.with_llvm_options(&[OPAQUE_POINTERS]));
        }
        Ok(plain)
    }

    fn needs_pointer_option(&self, build: &Build) -> Result<bool, ToolchainError> {
        if let Some(&is_needed) = self.needs_pointer_option.get() {
            return Ok(is_needed);
        }
        // A compiler that lacks `ptr` names the option in its error. Any other outcome says that it has read the source.
        let source = Source::Text("define void @f(ptr %p) { ret void }", Language::Ir);
        let outcome = build.compile(source, Build::PROBE_LIMIT)?.assembly;
        let is_needed = outcome.is_err_and(|refusal| refusal.stderr.contains("opaque-pointers"));
        Ok(*self.needs_pointer_option.get_or_init(|| is_needed))
    }

    /// The command that has `flags`, and no option that only some sources need.
    pub(super) fn plain_build(&self, flags: &Flags) -> Result<Build, ToolchainError> {
        let (tool, arguments) = match (flags.driver, &self.llc, &self.clang) {
            (Driver::Llc, Some(llc), _) => (llc, flags.flags.clone()),
            (Driver::Llc, None, Some(clang)) => (clang, for_clang_as_llc(flags)),
            (Driver::Clang, _, Some(gcc)) if gcc.is_gcc => (gcc, for_gcc_as_clang(flags)),
            (Driver::Clang, _, Some(clang)) => (clang, flags.with(["-fno-crash-diagnostics", "-S"]).flags),
            _ => return Err(ToolchainError::Lacks("clang")),
        };
        Ok(Build::new(tool, arguments, self.cancel.clone()))
    }
}

/// A gcc is built for one target and has no machine verifier. It is given LLVM's other options, and refuses them.
fn for_gcc_as_clang(flags: &Flags) -> Vec<String> {
    let mut arguments = flags.without(|flag| flag.starts_with("--target=")).with(["-S"]).flags;
    if let Some(start) = arguments.windows(2).position(|pair| pair == ["-mllvm", MACHINE_VERIFIER]) {
        arguments.drain(start..start + 2);
    }
    arguments
}

/// Clang without its optimiser, set up as llc would be by `flags`.
fn for_clang_as_llc(flags: &Flags) -> Vec<String> {
    let is_for_object = |flag: &str| flag.trim_start_matches('-') == WRITE_OBJECT.trim_start_matches('-');
    let level = flags.level().unwrap_or(Flags::OPTIMISED);
    let action = if flags.flags.iter().any(|flag| is_for_object(flag)) { "-emit-obj" } else { "-S" };
    let start =
        [FRONT_END, action, level, "-disable-llvm-passes", "-Wno-override-module", "-mrelocation-model", "static"];
    let others = flags.without(|flag| Flags::is_level(flag) || is_for_object(flag));
    start.map(str::to_owned).into_iter().chain(others.flags.iter().flat_map(|flag| for_back_end(flag))).collect()
}

/// The arguments of `clang -cc1` as its driver takes them, or `None` for any other command. Only under the driver does a
/// fatal error come with a stack dump. The driver is given no real target, for which it would add flags of its own.
pub(in crate::toolchain) fn through_driver(arguments: &[String]) -> Option<Vec<String>> {
    let passed_on = arguments.strip_prefix(&[FRONT_END.to_owned()])?.iter().flat_map(|argument| ["-Xclang", argument]);
    Some(["--target=unknown", "-S", "-fno-crash-diagnostics"].into_iter().chain(passed_on).map(str::to_owned).collect())
}

/// One of llc's flags as `clang -cc1` takes it.
fn for_back_end(flag: &str) -> Vec<String> {
    let words = match flag.strip_prefix('-').and_then(|rest| rest.trim_start_matches('-').split_once('=')) {
        Some(("mtriple", triple)) if triple.ends_with("hf") => vec!["-triple", triple, "-mfloat-abi", "hard"],
        Some(("mtriple", triple)) => vec!["-triple", triple],
        Some(("mcpu", cpu)) => vec!["-target-cpu", cpu],
        Some(("mattr", features)) => features.split(',').flat_map(|feature| ["-target-feature", feature]).collect(),
        Some(("float-abi", abi)) => vec!["-mfloat-abi", abi],
        Some(("relocation-model", model)) => vec!["-mrelocation-model", model],
        Some(("fp-contract", mode)) => return vec![format!("-ffp-contract={mode}")],
        _ if Flags::is_level(flag) || flag == "-no-integrated-as" => vec![flag],
        _ => vec!["-mllvm", flag],
    };
    words.into_iter().map(str::to_owned).collect()
}

/// `flags` as they must be typed after `command`, where clang may be standing in for llc.
pub fn arguments_for(command: &[String], flags: &[String]) -> Vec<String> {
    match command.get(1) {
        Some(first) if first == FRONT_END => flags.iter().flat_map(|flag| for_back_end(flag)).collect(),
        _ => flags.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stand_in_gets_the_flags_in_its_own_words() {
        let llc = Flags::of_line(Driver::Llc, "-mtriple=hexagon -O1 --mattr=+hvx,-small-data -disable-lsr");
        assert_eq!(
            for_clang_as_llc(&llc).join(" "),
            "-cc1 -S -O1 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple hexagon \
             -target-feature +hvx -target-feature -small-data -mllvm -disable-lsr"
        );
        let clang = Flags::of_line(Driver::Clang, "--target=aarch64 -O2").with_machine_verifier();
        assert_eq!(for_gcc_as_clang(&clang), ["-O2", "-S"]);
    }
}

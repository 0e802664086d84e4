//! What a target supplies so that an independent emulator can run its code.

use crate::machine::{
    Invocation, Layout, Outcome, Trap,
    assembly::{LinkedInstruction, Syntax},
};

/// How a target's programs are built and run.
pub struct Platform {
    pub emulator: &'static str,
    /// The Debian package that has the emulator.
    pub package: &'static str,
    /// The emulator's arguments, which come before the path of the executable.
    pub emulator_arguments: &'static [&'static str],
    pub assembler_arguments: &'static [&'static str],
    /// The beginnings of mnemonics that a packaged release of the emulator is known to get wrong. Each is in the target's
    /// page of the manual, with the evidence.
    pub defects: &'static [&'static str],
    pub syntax: &'static Syntax,
    pub layout: Layout,
}

/// What turns a reproducer into an executable, for someone who has no lanefuzz.
pub struct StandaloneRuntime {
    /// Assembly that calls the entry and prints its result as `0x` and eight hex digits. A fault prints `fault`, or ends
    /// the emulator by a signal. It also has the routines that compiled code may call.
    pub start: String,
    pub linker_script: Option<&'static str>,
    /// The emulator's arguments, which come before the path of the executable.
    pub emulator_arguments: Vec<String>,
}

pub trait Harness: Sync {
    fn platform(&self) -> &'static Platform;

    fn linker_script(&self) -> String;

    /// Assembly that makes the calls from `lanefuzz_table` to `lanefuzz_table_end`, and allows each at least `steps`
    /// instructions. `lanefuzz_functions` has a word (`.long`) with the address of each function. `first` is the start
    /// of one of those functions, from whose text a target may learn the calling convention.
    fn source(&self, first: LinkedInstruction, steps: u64) -> String;

    /// `assembly` as code that does the same and avoids a defect of the emulator. Its lines keep their numbers.
    fn around_defects(&self, assembly: &str) -> String {
        assembly.to_owned()
    }

    /// An awk program that makes the edits of [`Self::around_defects`], for an exported script.
    fn awk_around_defects(&self) -> Option<&'static str> {
        None
    }

    /// What an exported script needs to run a reproducer. If there is none, findings of this target get no script.
    fn standalone_runtime(&self, _entry: LinkedInstruction, _vector_bits: u32) -> Option<StandaloneRuntime> {
        None
    }

    /// The table's record for a call of the function that has this `index` and starts at `entry`.
    fn record(&self, entry: LinkedInstruction, index: usize, invocation: &Invocation) -> Result<Vec<u8>, Trap>;

    /// Takes one call's result from the front of the output; `None` if it is not all there. A jump to an undefined
    /// symbol is an access out of bounds.
    fn result(
        &self,
        entry: LinkedInstruction,
        invocation: &Invocation,
        output: &mut &[u8],
    ) -> Option<Result<Outcome, Trap>>;
}

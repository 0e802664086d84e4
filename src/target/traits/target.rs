//! The one value through which the rest of lanefuzz reaches a target.

use itertools::Itertools;

use super::{Evaluator, Harness};
use crate::{
    machine::assembly::Syntax,
    program::{
        Dialect, Features, Language, Spelling,
        kernel::{Intrinsic, Waves},
    },
    target::loops::LoopSyntax,
    target::{Execution, contract::Examiner},
};

/// A back end that lanefuzz can judge.
pub trait Target: Sync {
    /// As on the command line: `mve`.
    fn name(&self) -> &'static str;

    /// How its assembly is written.
    fn syntax(&self) -> &'static Syntax;

    /// Reads and links assembly texts. What it cannot read is reported when a function reaches it.
    fn load<'text>(&self, texts: &[&'text str]) -> Box<dyn Evaluator + 'text>;

    /// The lengths for which programs are generated, in bits, shortest first.
    fn vector_lengths(&self) -> &'static [u32];

    /// Those, and any further lengths at which the evaluator can run a user's code.
    fn runnable_lengths(&self) -> &'static [u32] {
        self.vector_lengths()
    }

    /// The vector lengths that code allows, given the compiler's flags and the source.
    fn lengths_for(&self, _flags: &[String], _source: &str) -> Vec<u32> {
        self.vector_lengths().to_vec()
    }

    /// For a target whose flags do not settle the vector length, so that the compiler must be asked.
    fn length_probe(&self) -> Option<LengthProbe> {
        None
    }

    /// The assembler flags that depend on `assembly`. Each set is added to those of the target's settings, and under
    /// one of the sets the assembler takes each instruction. There is no set if the text says too little to tell.
    fn assembler_flags(&self, _assembly: &str) -> Vec<Vec<String>> {
        vec![Vec::new()]
    }

    /// Whether the instruction that `.inst` gives as `word` means the same when its text stands in that place. One whose
    /// meaning depends on its address, or on the instructions before it, does not.
    fn can_write_as_text(&self, _word: u32) -> bool {
        false
    }

    /// The default is right for any target. A target's own makes a run faster, since the assembler is asked about less.
    fn compiler_output(&self) -> CompilerOutput {
        CompilerOutput::PLAIN
    }

    /// What the evaluator takes for granted about `assembly`, and the text cannot say.
    fn assumption(&self, _assembly: &str) -> Option<&'static str> {
        None
    }

    /// Whether a function with these attributes surely has no vector registers to take its arguments in.
    fn lacks_vector_unit(&self, _flags: &[String], _attributes: &str) -> bool {
        false
    }

    /// Whether `assembly` has float arithmetic that does not round as IEEE 754 says, although a compiler chooses it
    /// for plain operations. Its results may then differ a little from the source's.
    fn departs_from_ieee(&self, _assembly: &str) -> bool {
        false
    }

    fn dialect(&self) -> &'static dyn Dialect;

    /// It follows from the dialect, so no target overrides it.
    fn execution(&self) -> Execution {
        Execution::of(self.dialect())
    }

    /// Whether a standard fixes the calling convention, so that every compiler and release must keep to it.
    fn has_stable_abi(&self) -> bool {
        true
    }

    fn intrinsics(&self) -> &'static [Intrinsic];

    fn spelling(&self, language: Language, features: Features) -> Spelling {
        let is_available = |row: &&Intrinsic| {
            let mut elements = row.slots.iter().map(|slot| slot.ty).chain([row.result]).map(|ty| ty.element());
            elements.all(|element| !element.is_float() || features.floats.contains(&element))
                && row.feature.is_none_or(|needed| features.extensions.iter().any(|extension| extension == needed))
        };
        let rows = if language != Language::Ir { self.intrinsics() } else { &[] };
        let rows = rows.iter().filter(is_available).sorted_by_key(|row| row.family).chunk_by(|row| row.family);
        let families = rows.into_iter().map(|(_, family)| family.collect()).collect();
        Spelling { language, dialect: self.dialect(), features, families }
    }

    /// What tells the vector loops in its assembly.
    fn loop_syntax(&self) -> &'static LoopSyntax;

    /// What holds hand-written routines to their contract.
    fn examiner(&self) -> Examiner;

    /// What an independent emulator needs to run this target's code, if there is one.
    fn harness(&self) -> Option<&'static dyn Harness> {
        None
    }

    fn crosscheck_method(&self) -> CrosscheckMethod {
        CrosscheckMethod::Emulator
    }
}

/// What `crosscheck` holds a target's evaluator against.
#[derive(Clone, Copy)]
pub enum CrosscheckMethod {
    /// The emulator of its [`Harness`], which runs the same assembly.
    Emulator,
    /// A copy of each kernel's IR, which this machine runs one lane after another.
    HostCopy(&'static dyn Waves),
}

/// A module whose assembly shows which vector length a compiler has chosen.
pub struct LengthProbe {
    pub ir: &'static str,
    /// Reads the length from that assembly.
    pub vector_bits: fn(&str) -> u32,
}

/// How a compiler lays out a target's assembly, which tells what of it an assembler need not see.
#[derive(Clone, Copy)]
pub struct CompilerOutput {
    /// The beginnings of the target's own directives on which no instruction depends.
    pub idle_directives: &'static [&'static str],
    /// Whether an instruction or a group has an encoding whatever else is in a function of a usual size.
    pub has_independent_statements: bool,
    /// Whether an instruction is a prefix, which is encoded together with the one after it.
    pub is_prefix: fn(&str) -> bool,
}

impl CompilerOutput {
    pub const PLAIN: Self = Self { idle_directives: &[], has_independent_statements: false, is_prefix: |_| false };
}

//! The one value through which the rest of lanefuzz reaches a target.

use itertools::Itertools;

use super::{Evaluator, Harness};
use crate::{
    program::{Dialect, Features, Language, Spelling, kernel::Intrinsic},
    target::contract::Examiner,
};

/// A back end that lanefuzz can judge.
pub trait Target: Sync {
    /// As on the command line: `mve`.
    fn name(&self) -> &'static str;

    /// Reads and links assembly texts. What it cannot read is reported when a function reaches it.
    fn load<'text>(&self, texts: &[&'text str]) -> Box<dyn Evaluator + 'text>;

    /// In bits, shortest first.
    fn vector_lengths(&self) -> &'static [u32];

    /// The vector lengths that code allows, given the compiler's flags and the source.
    fn lengths_for(&self, _flags: &[String], _source: &str) -> Vec<u32> {
        self.vector_lengths().to_vec()
    }

    /// The assembler flags that depend on `assembly`. Each set is added to those of the target's settings, and under
    /// one of the sets the assembler takes each instruction. There is no set if the text says too little to tell.
    fn assembler_flags(&self, _assembly: &str) -> Vec<Vec<String>> {
        vec![Vec::new()]
    }

    /// Whether an instruction, with its packet or prefix, has an encoding whatever else is in a function of a usual size.
    fn has_independent_statements(&self) -> bool {
        false
    }

    /// What the evaluator takes for granted about `assembly`, and the text cannot say.
    fn assumption(&self, _assembly: &str) -> Option<&'static str> {
        None
    }

    fn dialect(&self) -> &'static dyn Dialect;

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

    /// Whether an IR intrinsic leaves undefined the lanes that its first operand, a mask, switches off.
    fn leaves_lanes_undefined(&self, _intrinsic: &str) -> bool {
        false
    }

    /// What holds hand-written routines to their contract.
    fn examiner(&self) -> Examiner;

    /// What an independent emulator needs to run this target's code, if there is one.
    fn harness(&self) -> Option<&'static dyn Harness> {
        None
    }
}

//! A fuzzing engine's input: one case, with all that is needed to compile it the same way again.
//!
//! An input has these parts, in order:
//!
//! 1. The line `lanefuzz <profile>`.
//! 2. Eight bytes of seed, which choose the CPU, the level and the transform.
//! 3. The generator's bytes.
//! 4. If the case has been judged, a receipt: a hash of the first three parts and of the compiler, and then the shapes
//!    of the case's code. With it, any process that has the same compiler can load or merge a corpus without compiling
//!    it again.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::{campaign::Batch, machine::assembly::CodeShape, program::generate::BYTES};

const MAGIC: &[u8] = b"lanefuzz ";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FuzzerInput {
    pub profile: String,
    /// The seed of the case's batch.
    pub seed: u64,
    /// The generator's bytes.
    pub program: Vec<u8>,
}

impl FuzzerInput {
    /// Reads the case at the start of `bytes`, and returns it with the bytes that follow it.
    fn split(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let bytes = bytes.strip_prefix(MAGIC)?;
        let (name, rest) = bytes.split_at(memchr::memchr(b'\n', bytes)?);
        let (seed, rest) = rest[1..].split_first_chunk()?;
        let (program, rest) = rest.split_at(rest.len().min(BYTES));
        let profile = String::from_utf8(name.to_vec()).ok()?;
        Some((Self { profile, seed: u64::from_le_bytes(*seed), program: program.to_vec() }, rest))
    }

    /// Returns `None` if lanefuzz did not write the bytes.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Self::split(bytes).map(|(input, _)| input)
    }

    /// Makes a case of one of `profiles` from arbitrary bytes. They are padded with random bytes, since a short input
    /// would always give the plainest case.
    pub(crate) fn standing_for(bytes: &[u8], profiles: &[&str]) -> Self {
        let seed = xxh3_64(bytes);
        let mut program = Batch::single(0, seed).candidates().next().unwrap_or_default();
        program.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
        Self { profile: profiles[seed as usize % profiles.len()].to_owned(), seed, program }
    }

    pub fn bytes(&self) -> Vec<u8> {
        [MAGIC, self.profile.as_bytes(), b"\n", &self.seed.to_le_bytes(), &self.program].concat()
    }

    /// The input's bytes followed by a receipt from `build`, cut off after `room` bytes.
    pub(crate) fn with_receipt(&self, build: u64, shapes: &[CodeShape], room: usize) -> Vec<u8> {
        let mut bytes = self.bytes();
        bytes.extend(xxh3_64_with_seed(&bytes, build).to_le_bytes());
        bytes.extend(shapes.iter().flat_map(|shape| shape.to_le_bytes()));
        bytes.truncate(room);
        bytes
    }

    /// The shapes in the receipt, if there is one from this build of the compiler.
    pub(crate) fn receipt(bytes: &[u8], build: u64) -> Option<Vec<CodeShape>> {
        let (_, rest) = Self::split(bytes)?;
        let (hash, shapes) = rest.split_first_chunk()?;
        let is_valid = u64::from_le_bytes(*hash) == xxh3_64_with_seed(&bytes[..bytes.len() - rest.len()], build);
        is_valid.then(|| shapes.as_chunks().0.iter().copied().map(CodeShape::from_le_bytes).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_receipt_holds_for_one_case_and_one_build() {
        let input = FuzzerInput::standing_for(b"any", &["my loops"]);
        let mut bytes = input.with_receipt(7, &[1, 0x300], usize::MAX);
        assert_eq!((FuzzerInput::read(&bytes), FuzzerInput::receipt(&bytes, 7)), (Some(input), Some(vec![1, 0x300])));
        assert_eq!(FuzzerInput::receipt(&bytes, 8), None);
        bytes[100] ^= 1;
        assert_eq!(FuzzerInput::receipt(&bytes, 7), None);
    }
}

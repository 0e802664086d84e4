//! What code was built for, as far as its `.attribute` directives, its flags and its source tell.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::line::{FLOAT_LANES, has_lanes};
use crate::machine::assembly::LinkedInstruction;

/// The tags of the attributes that give the version of HVX, and whether it has IEEE and qfloat instructions.
const HVX_VERSION: u32 = 5;
const HVX_IEEE: u32 = 6;
const HVX_QFLOAT: u32 = 7;

/// Matches the features that a function asks for, in IR or in C.
static FEATURES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:"target-features"\s*=|target_*\s*\()\s*"([^"]*)""#).expect("the pattern is valid")
});

/// The vector lengths, in bits, that the flags or the attributes of some function ask for.
pub fn requested_lengths(flags: &[String], source: &str) -> Vec<u32> {
    let attributes = FEATURES.captures_iter(source).flat_map(|found| lengths_in(&found[1]));
    lengths_in(&flags.join(",")).into_iter().chain(attributes).unique().collect()
}

/// The lengths that are left on by a list of features and flags. The two features do not exclude each other, but
/// clang's flag replaces an earlier one.
fn lengths_in(list: &str) -> Vec<u32> {
    let mut lengths = Vec::new();
    for word in list.to_lowercase().split(',') {
        let Some((before, length)) = word.split_once("hvx-length") else { continue };
        let bits = if length.contains("64b") { 512 } else { 1024 };
        lengths.retain(|&other| other != bits && before != "-m");
        if !before.ends_with('-') {
            lengths.push(bits);
        }
    }
    lengths
}

/// The value of an attribute of the text that `source` is in. LLVM writes attributes from release 19 on.
fn attribute(source: LinkedInstruction, tag: u32) -> Option<u32> {
    source.notes().iter().rev().find_map(|note| {
        let (written, value) = note.strip_prefix(".attribute")?.split_once(',')?;
        if written.trim().parse() == Ok(tag) { value.trim().parse().ok() } else { None }
    })
}

/// Whether the text is for HVX v79 or later. There a qfloat has further bits and is rounded in another way, and NaNs
/// are treated differently.
pub fn has_later_floats(source: LinkedInstruction) -> bool {
    attribute(source, HVX_VERSION).is_some_and(|version| version >= 79)
}

/// Whether a function is known to be built for HVX with floating point. Only then does it pass floats in vectors.
pub fn has_vector_floats(entry: LinkedInstruction) -> bool {
    let instructions = &entry.module.instructions[entry.module.piece(entry.instruction.piece)];
    [HVX_IEEE, HVX_QFLOAT].iter().any(|&tag| attribute(entry, tag) == Some(1))
        || instructions.iter().any(|instruction| has_lanes(instruction.text, &FLOAT_LANES))
}

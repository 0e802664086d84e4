//! How much an operation that a reduced case needs says of its bug.
//!
//! A case needs the operation that is compiled wrongly, and others that feed it or bring its result into view. Those
//! others differ from case to case, and they are nearly always everyday ones.

use super::cause_profile::Ingredient;
use crate::program::kernel::{Comparison, arithmetic};

/// A need that this many operation families can meet says only that something must be computed there.
const LOOSE_NEED_FAMILIES: usize = 5;
/// Operation families that compute nothing. A pattern names them only when it has nothing else.
const PLUMBING: [&str; 5] = ["select", "store", "load", "lane-mask", "splat"];
/// The families that most kernels have, beside plumbing, compares and reductions.
const EVERYDAY: [&str; 18] = [
    "add",
    "sub",
    "mul",
    "div",
    "rem",
    "and",
    "or",
    "xor",
    "shl",
    "shr",
    "min",
    "max",
    "mask-and",
    "mask-or",
    "mask-xor",
    "mask-to-integer",
    "float-convert",
    "reinterpret",
];

pub fn is_plumbing(need: &Ingredient) -> bool {
    need.iter().all(|family| PLUMBING.contains(&family.as_str()))
}

pub fn is_loose(need: &Ingredient) -> bool {
    need.len() >= LOOSE_NEED_FAMILIES
}

/// Whether only a few operations can meet the need, none of which is an everyday one.
pub fn is_rare(need: &Ingredient) -> bool {
    let is_everyday = |family: &String| {
        PLUMBING.iter().chain(&EVERYDAY).any(|everyday| everyday == family)
            || Comparison::is_integer_family(family)
            || Comparison::is_float_family(family)
            || arithmetic::is_reduction_family(family)
    };
    !is_loose(need) && !need.iter().any(is_everyday)
}

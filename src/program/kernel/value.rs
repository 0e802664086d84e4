//! Values as the reference sees them, and the reasons for which it refuses an input.

use serde::Serialize;
use smallvec::SmallVec;
use thiserror::Error;

use crate::machine::Element;

/// The bits of one lane, or `None` where the source language gives it no value, as in the inactive lanes of an `_x`
/// intrinsic.
pub type Lane = Option<u64>;

/// The lanes of a value. A scalar has one lane, and a mask has a 0 or a 1 for each lane that it governs.
///
/// Only four lanes are stored inline: most values are scalars, and more room costs more in moving those than it saves
/// in allocations.
pub type Value = SmallVec<[Lane; 4]>;

/// Why a program has no single right result on an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoSingleResult {
    #[error("an undefined lane is observed")]
    UndefinedLane,
    #[error("overflow where the source promises none")]
    Overflow,
    #[error("a divisor, shift amount or converted number is out of range")]
    Range,
    #[error("a denormal, a NaN's bits or a zero's sign decides the result")]
    Float,
    #[error("an address is outside its buffer")]
    Bounds,
    #[error("it runs too long")]
    Steps,
}

impl NoSingleResult {
    /// Returns `lane`, an operand or result of float arithmetic, unless correct compilers may disagree on it.
    ///
    /// Vector units may flush denormals before rounding, which also affects results that round up to the smallest
    /// normal number. LLVM leaves open whether a signalling NaN acts as a quiet one.
    pub fn unless_portable(element: Element, lane: u64) -> Result<u64, Self> {
        let tiny = (1..=element.smallest_normal()).contains(&element.float_abs(lane));
        if (tiny && element.bits > 16) || element.is_signalling(lane) { Err(Self::Float) } else { Ok(lane) }
    }
}

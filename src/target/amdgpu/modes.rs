//! The float modes that a kernel's descriptor sets.
//!
//! The evaluator rounds to nearest, keeps denormals and follows IEEE mode. Most other modes differ from that only on some
//! values, so code under them runs until it meets such a value, and is then unsupported.

use super::descriptor::Descriptor;
use crate::machine::{Element, Trap};

/// The directives that must be zero. Any other value changes too many results, or makes instructions trap.
const NEVER_MODELLED: [&str; 10] = [
    "float_round_mode_32",
    "float_round_mode_16_64",
    "fp16_overflow",
    "exception_fp_ieee_invalid_op",
    "exception_fp_denorm_src",
    "exception_fp_ieee_div_zero",
    "exception_fp_ieee_overflow",
    "exception_fp_ieee_underflow",
    "exception_fp_ieee_inexact",
    "exception_int_div_zero",
];

/// The denormal mode that flushes neither sources nor results.
const FLUSH_NONE: i64 = 3;

/// The float modes in which a kernel may differ from the evaluator.
#[derive(Clone, Copy, PartialEq)]
pub struct Modes {
    flushes_singles: bool,
    flushes_halves_and_doubles: bool,
    is_ieee: bool,
    /// Whether `clamp` turns a NaN into zero (`dx10_clamp`), rather than letting it through.
    pub clamps_nan_to_zero: bool,
}

impl Modes {
    /// The modes that the evaluator computes in.
    pub const USUAL: Self =
        Self { flushes_singles: false, flushes_halves_and_doubles: false, is_ieee: true, clamps_nan_to_zero: true };

    pub fn set_by(descriptor: &Descriptor) -> Result<Self, Trap> {
        for name in NEVER_MODELLED {
            if descriptor.is_set(name)? {
                return Err(Trap::Unsupported(format!("another .amdhsa_{name}").into()));
            }
        }
        Ok(Self {
            flushes_singles: descriptor.value("float_denorm_mode_32")? != FLUSH_NONE,
            flushes_halves_and_doubles: descriptor.value("float_denorm_mode_16_64")? != FLUSH_NONE,
            is_ieee: descriptor.is_set("ieee_mode")?,
            clamps_nan_to_zero: descriptor.is_set("dx10_clamp")?,
        })
    }

    /// Traps as unsupported if these modes may treat a source or a result differently from the evaluator.
    pub fn check(self, element: Element, lane: u64) -> Result<(), Trap> {
        let (flushes, directive) = match element.bits {
            32 => (self.flushes_singles, "float_denorm_mode_32"),
            _ => (self.flushes_halves_and_doubles, "float_denorm_mode_16_64"),
        };
        if flushes && element.is_float() && element.is_denormal(lane) {
            return Err(Trap::Unsupported(format!("a denormal that .amdhsa_{directive} flushes").into()));
        }
        if !self.is_ieee && element.is_signalling(lane) {
            return Err(Trap::Unsupported("a signalling NaN without .amdhsa_ieee_mode".into()));
        }
        Ok(())
    }
}

//! What Arm's 32- and 64-bit architectures have in common: conditions on NZCV, and which NaN a result is.

use std::cmp::Ordering;

use super::{BinaryLaneOp, Element};

/// A condition, as one bit for each value of NZCV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition(u16);

impl Condition {
    pub const ALWAYS: Self = Self(u16::MAX);
    pub const NAMES: &str = "eq ne hs cs lo cc mi pl vs vc hi ls ge lt gt le";

    pub fn named(name: &str) -> Option<Self> {
        const N: u16 = 0xff00;
        const Z: u16 = 0xf0f0;
        const C: u16 = 0xcccc;
        const V: u16 = 0xaaaa;
        Some(Self(match name {
            "eq" => Z,
            "ne" => !Z,
            "hs" | "cs" => C,
            "lo" | "cc" => !C,
            "mi" => N,
            "pl" => !N,
            "vs" => V,
            "vc" => !V,
            "hi" => C & !Z,
            "ls" => !C | Z,
            "ge" => !(N ^ V),
            "lt" => N ^ V,
            "gt" => !Z & !(N ^ V),
            "le" => Z | (N ^ V),
            _ => return None,
        }))
    }

    pub fn inverse(self) -> Self {
        Self(!self.0)
    }

    /// `flags` has NZCV in its top four bits.
    pub fn holds(self, flags: u32) -> bool {
        self.0 >> (flags >> 28) & 1 != 0
    }
}

/// NZCV, in the top four bits.
pub fn comparison_flags(element: Element, a: u64, b: u64) -> u32 {
    let flags = match element.float_compare(a, b) {
        Some(Ordering::Less) => 0b1000,
        Some(Ordering::Equal) => 0b0110,
        Some(Ordering::Greater) => 0b0010,
        None => 0b0011,
    };
    flags << 28
}

/// The manual's FPProcessNaNs: a result that is a NaN is the first signalling operand, or else the first quiet one.
#[inline]
pub fn propagate<const N: usize>(element: Element, operands: [u64; N], result: u64) -> u64 {
    if !element.is_nan(result) {
        return result;
    }
    let nans = operands.into_iter().filter(|&operand| element.is_nan(operand));
    nans.min_by_key(|&nan| !element.is_signalling(nan)).map_or(result, |nan| nan | element.quiet_bit())
}

#[inline]
pub fn binary(element: Element, apply: BinaryLaneOp, a: u64, b: u64) -> u64 {
    propagate(element, [a, b], apply(element, a, b))
}

pub fn multiply(element: Element, a: u64, b: u64) -> u64 {
    binary(element, Element::float_mul, a, b)
}

/// Applies `function` to the number, and rounds what it gives.
pub fn round(element: Element, a: u64, function: impl Fn(f64) -> f64) -> u64 {
    propagate(element, [a], element.nearest(function(element.number(a))))
}

pub fn is_zero_by_infinity(element: Element, a: u64, b: u64) -> bool {
    let [a, b] = [a, b].map(|factor| element.float_abs(factor));
    (a.min(b), a.max(b)) == (0, element.infinity())
}

/// `addend + a * b`. Zero times infinity gives the default NaN even when the addend is a quiet NaN.
pub fn fused(element: Element, addend: u64, a: u64, b: u64) -> u64 {
    if is_zero_by_infinity(element, a, b) && !element.is_signalling(addend) {
        return element.default_nan();
    }
    propagate(element, [addend, a, b], element.fused_multiply_add(a, b, addend))
}

/// Between floats of two sizes, or between a float and an integer.
pub fn convert(to: Element, from: Element, a: u64) -> u64 {
    if !from.is_float() {
        return to.nearest_to_integer(from.value(a));
    } else if !to.is_float() {
        return to.truncate(from.number(a));
    } else if !from.is_nan(a) {
        return to.nearest(from.number(a));
    }
    let payload = u128::from(a & (from.quiet_bit() - 1)) * u128::from(to.quiet_bit()) / u128::from(from.quiet_bit());
    (a >> (from.bits - 1) << (to.bits - 1)) | to.default_nan() | payload as u64
}

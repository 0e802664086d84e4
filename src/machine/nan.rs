//! Float operations that say which NaN a result is. IEEE 754 leaves that open, and these follow Arm's manual.
//!
//! The library routines of every target use them, and so does any instruction that has the same rule.

use super::{BinaryLaneOp, Element};

/// Chooses the NaN of a result as the manual's FPProcessNaNs does: the first signalling operand, or else the first
/// quiet one. A result that is not a NaN is returned as it is.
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

/// Converts between floats of two sizes, or between a float and an integer. A NaN keeps its sign and the top of its
/// payload, and becomes quiet.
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

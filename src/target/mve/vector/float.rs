//! What MVE's floating-point instructions mean.
//!
//! They use the standard FPSCR value: single-precision denormals are flushed to zero, as operands and as results before
//! rounding; half-precision denormals are kept; and every NaN result is the default one.

use std::cmp::Ordering::{self, Equal, Greater};

use super::{
    integer::subtracts,
    values::{BOTTOM, FLOATS, Row, TOP, VectorValues},
};
use crate::{
    machine::{BinaryLaneOp, Element, NumberKind},
    target::mve::{
        scalar::float::{Rounding, from_fixed_point, to_fixed_point},
        state::Vector,
    },
};

const TO_INTEGER: &str = "s16.f16 u16.f16 s32.f32 u32.f32";

/// Instructions that write a vector. In the closures `e` is the element type, and `d`, `n` and `m` are the lanes.
pub const ROWS: &[Row] = &[
    Row("vadd", FLOATS, "qqq qqr", |v| lanewise(v, |e, _, n, m| add(e, n, m))),
    Row("vsub", FLOATS, "qqq qqr", |v| lanewise(v, |e, _, n, m| add(e, n, e.float_neg(m)))),
    Row("vabd", FLOATS, "qqq", |v| lanewise(v, |e, _, n, m| e.float_abs(add(e, n, e.float_neg(m))))),
    Row("vmul", FLOATS, "qqq qqr", |v| lanewise(v, |e, _, n, m| multiply(e, n, m))),
    Row("vfma", FLOATS, "qqq qqr", |v| lanewise(v, |e, d, n, m| fused(e, n, m, d))),
    Row("vfms", FLOATS, "qqq", |v| lanewise(v, |e, d, n, m| fused(e, e.float_neg(n), m, d))),
    Row("vfmas", FLOATS, "qqr", |v| lanewise(v, |e, d, n, m| fused(e, n, d, m))),
    Row("vmaxnm", FLOATS, "qqq", |v| lanewise(v, |e, _, n, m| e.maximum_number(n, m))),
    Row("vminnm", FLOATS, "qqq", |v| lanewise(v, |e, _, n, m| e.minimum_number(n, m))),
    Row("vmaxnma", FLOATS, "qq", |v| lanewise(v, |e, d, _, m| e.maximum_number(e.float_abs(d), e.float_abs(m)))),
    Row("vminnma", FLOATS, "qq", |v| lanewise(v, |e, d, _, m| e.minimum_number(e.float_abs(d), e.float_abs(m)))),
    Row("vabs", FLOATS, "qq", |v| v.wrapping(|x| x.m & !(1 << (x.bits - 1)))),
    Row("vneg", FLOATS, "qq", |v| v.wrapping(|x| x.m ^ 1 << (x.bits - 1))),
    Row("vrinta", FLOATS, "qq", |v| round(v, f64::round)),
    Row("vrintn vrintx", FLOATS, "qq", |v| round(v, f64::round_ties_even)),
    Row("vrintp", FLOATS, "qq", |v| round(v, f64::ceil)),
    Row("vrintm", FLOATS, "qq", |v| round(v, f64::floor)),
    Row("vrintz", FLOATS, "qq", |v| round(v, f64::trunc)),
    Row("vcvt", TO_INTEGER, "qq", |v| to_integer(v, f64::trunc)),
    Row("vcvta", TO_INTEGER, "qq", |v| to_integer(v, f64::round)),
    Row("vcvtn", TO_INTEGER, "qq", |v| to_integer(v, f64::round_ties_even)),
    Row("vcvtp", TO_INTEGER, "qq", |v| to_integer(v, f64::ceil)),
    Row("vcvtm", TO_INTEGER, "qq", |v| to_integer(v, f64::floor)),
    Row("vcvt", TO_INTEGER, "qqi", |v| {
        lanewise(v, |e, _, n, m| to_fixed_point(e, e.with_kind(NumberKind::Float), n, m as u32))
    }),
    Row("vcvt", "f16.s16 f32.s32", "qq", |v| v.wrapping(|x| from_integer(NumberKind::Signed, x.bits, x.m, 0))),
    Row("vcvt", "f16.u16 f32.u32", "qq", |v| v.wrapping(|x| from_integer(NumberKind::Unsigned, x.bits, x.m, 0))),
    Row("vcvt", "f16.s16 f32.s32", "qqi", |v| v.wrapping(|x| from_integer(NumberKind::Signed, x.bits, x.n, x.m))),
    Row("vcvt", "f16.u16 f32.u32", "qqi", |v| v.wrapping(|x| from_integer(NumberKind::Unsigned, x.bits, x.n, x.m))),
    Row("vcvtb", "f16.f32", "qq", |v| narrow(v, BOTTOM)),
    Row("vcvtt", "f16.f32", "qq", |v| narrow(v, TOP)),
    Row("vcvtb", "f32.f16", "qq", |v| widen(v, BOTTOM)),
    Row("vcvtt", "f32.f16", "qq", |v| widen(v, TOP)),
    Row("vcadd", FLOATS, "qqqi", complex_add),
    Row("vcmul", FLOATS, "qqqi", |v| complex_product(v, |e, _, n, m| multiply(e, n, m))),
    Row("vcmla", FLOATS, "qqqi", |v| complex_product(v, |e, d, n, m| fused(e, n, m, d))),
];

/// Reductions, which start from the value in their destination register.
pub const REDUCTIONS: &[Row] = &[
    Row("vmaxnmv", FLOATS, "rq", |v| extreme(v, Element::maximum_number, false)),
    Row("vminnmv", FLOATS, "rq", |v| extreme(v, Element::minimum_number, false)),
    Row("vmaxnmav", FLOATS, "rq", |v| extreme(v, Element::maximum_number, true)),
    Row("vminnmav", FLOATS, "rq", |v| extreme(v, Element::minimum_number, true)),
];

/// Comparisons, with a condition in place of a mnemonic. `ne`, `le` and `lt` are the negations of `eq`, `gt` and `ge`,
/// so they hold for a NaN.
pub const COMPARISONS: &[Row] = &[
    Row("eq", FLOATS, "", |v| compare(v, |order| order == Some(Equal))),
    Row("ne", FLOATS, "", |v| compare(v, |order| order != Some(Equal))),
    Row("gt", FLOATS, "", |v| compare(v, |order| order == Some(Greater))),
    Row("le", FLOATS, "", |v| compare(v, |order| order != Some(Greater))),
    Row("ge", FLOATS, "", |v| compare(v, |order| matches!(order, Some(Greater | Equal)))),
    Row("lt", FLOATS, "", |v| compare(v, |order| !matches!(order, Some(Greater | Equal)))),
];

/// Flushes a single-precision denormal to a zero of the same sign.
fn flush(element: Element, lane: u64) -> u64 {
    if element == Element::F32 && element.is_denormal(lane) { lane & element.sign_bit() } else { lane }
}

fn operand(element: Element, vector: &Vector, index: usize) -> u64 {
    flush(element, element.read(vector, index))
}

/// Adds two lanes. A sum in the denormal range is exact, so flushing after rounding gives the same as flushing before.
fn add(element: Element, a: u64, b: u64) -> u64 {
    flush(element, element.float_add(a, b))
}

fn multiply(element: Element, a: u64, b: u64) -> u64 {
    // Adding -0 changes nothing, not even the sign of a zero.
    fused(element, a, b, element.sign_bit())
}

/// Computes `a * b + addend` with one rounding, and flushes a result that was denormal before rounding.
fn fused(element: Element, a: u64, b: u64, addend: u64) -> u64 {
    let result = element.fused_multiply_add(a, b, addend);
    if element == Element::F32 && element.float_abs(result) == element.smallest_normal() {
        // The exact result may be a denormal that was rounded up. The product is exact in `f64`, and `error` is the
        // rounding error of the sum in `f64`.
        let product = element.number(a) * element.number(b);
        let addend = element.number(addend);
        let sum = product + addend;
        let error = (product - (sum - (sum - product))) + (addend - (sum - product));
        if (sum.abs() - f64::from(f32::MIN_POSITIVE)) + error * sum.signum() < 0.0 {
            return result & element.sign_bit();
        }
    }
    flush(element, result)
}

/// Applies a function to each lane of `d`, `n` and `m`, after flushing them.
#[inline]
fn lanewise(values: &mut VectorValues, apply: impl Fn(Element, u64, u64, u64) -> u64) {
    let element = values.element;
    values.write(element, |values, index| {
        let [d, n, m] = [&values.d, &values.n, &values.m].map(|vector| operand(element, vector, index));
        Some(apply(element, d, n, m))
    });
}

fn round(values: &mut VectorValues, rounding: Rounding) {
    lanewise(values, |element, _, _, m| element.nearest(rounding(element.number(m))));
}

fn to_integer(values: &mut VectorValues, rounding: Rounding) {
    let from = values.element.with_kind(NumberKind::Float);
    lanewise(values, |to, _, _, m| to.truncate(rounding(from.number(flush(from, m)))));
}

fn from_integer(kind: NumberKind, bits: u32, lane: i128, fraction_bits: i128) -> i128 {
    from_fixed_point(Element::float(bits), Element { kind, bits }, lane as u64, fraction_bits as u32).into()
}

fn narrow(values: &mut VectorValues, half: usize) {
    values.write(Element::F16, |values, index| {
        (index % 2 == half)
            .then(|| Element::F16.nearest(Element::F32.number(operand(Element::F32, &values.m, index / 2))))
    });
}

fn widen(values: &mut VectorValues, half: usize) {
    values.write(Element::F32, |values, index| {
        Some(Element::F32.nearest(Element::F16.number(Element::F16.read(&values.m, 2 * index + half))))
    });
}

fn negated_if(element: Element, lane: u64, negate: bool) -> u64 {
    if negate { element.float_neg(lane) } else { lane }
}

fn complex_add(values: &mut VectorValues) {
    let element = values.element;
    values.write(element, |values, index| {
        let m = negated_if(element, operand(element, &values.m, index ^ 1), subtracts(values, index));
        Some(add(element, operand(element, &values.n, index), m))
    });
}

/// Multiplies the real or the imaginary part of each complex number in `n` by the one in `m`, rotated by the immediate.
fn complex_product(values: &mut VectorValues, apply: fn(Element, u64, u64, u64) -> u64) {
    /// Whether the real and the imaginary lane negate `m`, for each number of quarter turns.
    const NEGATES: [[bool; 2]; 4] = [[false, false], [true, false], [true, true], [false, true]];
    let element = values.element;
    let quarters = values.immediate as usize / 90;
    values.write(element, |values, index| {
        let is_negative = NEGATES[quarters][index % 2];
        let m = negated_if(element, operand(element, &values.m, index ^ (quarters % 2)), is_negative);
        let n = operand(element, &values.n, (index & !1) + quarters % 2);
        Some(apply(element, operand(element, &values.d, index), n, m))
    });
}

/// Reduces the scalar and the active lanes to their minimum or maximum. A signalling NaN is treated as a quiet one.
fn extreme(values: &mut VectorValues, better: BinaryLaneOp, absolute: bool) {
    let element = values.element;
    let quiet = |lane| if element.is_nan(lane) { element.default_nan() } else { flush(element, lane) };
    values.scalar = values.active().fold(values.scalar & element.ones(), |best, index| {
        let lane = quiet(element.read(&values.m, index));
        better(element, quiet(best), if absolute { element.float_abs(lane) } else { lane })
    });
}

fn compare(values: &mut VectorValues, holds: fn(Option<Ordering>) -> bool) {
    let element = values.element;
    values.compare(|values, index| {
        holds(element.float_compare(operand(element, &values.n, index), operand(element, &values.m, index)))
    });
}

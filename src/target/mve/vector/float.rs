//! What MVE's floating-point instructions mean.
//!
//! They use the standard FPSCR value: single-precision denormals are flushed to zero, as operands and as results before
//! rounding; half-precision denormals are kept; and every NaN result is the default one.

use std::cmp::Ordering::{self, Equal, Greater};

use super::{
    integer::subtracts,
    work::{BOTTOM, FLOATS, Row, TOP, Work},
};
use crate::{
    machine::{BinaryLaneOp, Element, NumberKind},
    target::mve::{
        scalar::float::{Rounding, from_fixed_point, to_fixed_point},
        state::Vector,
    },
};

const TO_INTEGER: &str = "s16.f16 u16.f16 s32.f32 u32.f32";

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

pub const REDUCTIONS: &[Row] = &[
    Row("vmaxnmv", FLOATS, "rq", |v| extreme(v, Element::maximum_number, false)),
    Row("vminnmv", FLOATS, "rq", |v| extreme(v, Element::minimum_number, false)),
    Row("vmaxnmav", FLOATS, "rq", |v| extreme(v, Element::maximum_number, true)),
    Row("vminnmav", FLOATS, "rq", |v| extreme(v, Element::minimum_number, true)),
];

/// `ne`, `le` and `lt` are the opposites of the others, and so hold for a NaN.
pub const COMPARISONS: &[Row] = &[
    Row("eq", FLOATS, "", |v| compare(v, |order| order == Some(Equal))),
    Row("ne", FLOATS, "", |v| compare(v, |order| order != Some(Equal))),
    Row("gt", FLOATS, "", |v| compare(v, |order| order == Some(Greater))),
    Row("le", FLOATS, "", |v| compare(v, |order| order != Some(Greater))),
    Row("ge", FLOATS, "", |v| compare(v, |order| matches!(order, Some(Greater | Equal)))),
    Row("lt", FLOATS, "", |v| compare(v, |order| !matches!(order, Some(Greater | Equal)))),
];

fn flush(element: Element, lane: u64) -> u64 {
    if element == Element::F32 && element.is_denormal(lane) { lane & element.sign_bit() } else { lane }
}

fn operand(element: Element, vector: &Vector, index: usize) -> u64 {
    flush(element, element.read(vector, index))
}

/// A sum that is tiny is exact, so it can be flushed after rounding.
fn add(element: Element, a: u64, b: u64) -> u64 {
    flush(element, element.float_add(a, b))
}

fn multiply(element: Element, a: u64, b: u64) -> u64 {
    // Adding -0 changes nothing, not even the sign of a zero.
    fused(element, a, b, element.sign_bit())
}

fn fused(element: Element, a: u64, b: u64, addend: u64) -> u64 {
    let result = element.fused_multiply_add(a, b, addend);
    if element == Element::F32 && element.float_abs(result) == element.smallest_normal() {
        // It may have been rounded up. The product is exact in `f64`, and `error` is what the sum loses there.
        let (product, addend) = (element.number(a) * element.number(b), element.number(addend));
        let sum = product + addend;
        let error = (product - (sum - (sum - product))) + (addend - (sum - product));
        if (sum.abs() - f64::from(f32::MIN_POSITIVE)) + error * sum.signum() < 0.0 {
            return result & element.sign_bit();
        }
    }
    flush(element, result)
}

#[inline]
fn lanewise(work: &mut Work, apply: impl Fn(Element, u64, u64, u64) -> u64) {
    let element = work.element;
    work.write(element, |work, index| {
        let [d, n, m] = [&work.d, &work.n, &work.m].map(|vector| operand(element, vector, index));
        Some(apply(element, d, n, m))
    });
}

fn round(work: &mut Work, rounding: Rounding) {
    lanewise(work, |element, _, _, m| element.nearest(rounding(element.number(m))));
}

fn to_integer(work: &mut Work, rounding: Rounding) {
    let from = work.element.with_kind(NumberKind::Float);
    lanewise(work, |to, _, _, m| to.truncate(rounding(from.number(flush(from, m)))));
}

fn from_integer(kind: NumberKind, bits: u32, lane: i128, fraction_bits: i128) -> i128 {
    from_fixed_point(Element::float(bits), Element { kind, bits }, lane as u64, fraction_bits as u32).into()
}

fn narrow(work: &mut Work, half: usize) {
    work.write(Element::F16, |work, index| {
        (index % 2 == half)
            .then(|| Element::F16.nearest(Element::F32.number(operand(Element::F32, &work.m, index / 2))))
    });
}

fn widen(work: &mut Work, half: usize) {
    work.write(Element::F32, |work, index| {
        Some(Element::F32.nearest(Element::F16.number(Element::F16.read(&work.m, 2 * index + half))))
    });
}

fn negated_if(element: Element, lane: u64, negate: bool) -> u64 {
    if negate { element.float_neg(lane) } else { lane }
}

fn complex_add(work: &mut Work) {
    let element = work.element;
    work.write(element, |work, index| {
        let m = negated_if(element, operand(element, &work.m, index ^ 1), subtracts(work, index));
        Some(add(element, operand(element, &work.n, index), m))
    });
}

/// The real or the imaginary part of `n`, times `m` turned by the rotation.
fn complex_product(work: &mut Work, apply: fn(Element, u64, u64, u64) -> u64) {
    let (element, quarters) = (work.element, work.immediate as usize / 90);
    work.write(element, |work, index| {
        let is_negative = [[false, false], [true, false], [true, true], [false, true]][quarters][index % 2];
        let m = negated_if(element, operand(element, &work.m, index ^ (quarters % 2)), is_negative);
        let n = operand(element, &work.n, (index & !1) + quarters % 2);
        Some(apply(element, operand(element, &work.d, index), n, m))
    });
}

/// A signalling NaN counts as a quiet one here.
fn extreme(work: &mut Work, better: BinaryLaneOp, absolute: bool) {
    let element = work.element;
    let quiet = |lane| if element.is_nan(lane) { element.default_nan() } else { flush(element, lane) };
    work.scalar = work.active().fold(work.scalar & element.ones(), |best, index| {
        let lane = quiet(element.read(&work.m, index));
        better(element, quiet(best), if absolute { element.float_abs(lane) } else { lane })
    });
}

fn compare(work: &mut Work, holds: fn(Option<Ordering>) -> bool) {
    let element = work.element;
    work.compare(|work, index| {
        holds(element.float_compare(operand(element, &work.n, index), operand(element, &work.m, index)))
    });
}

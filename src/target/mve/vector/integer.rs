//! What MVE's integer instructions mean.

use super::values::{BOTTOM, INTEGERS, Lane, Row, SIGNED, SIGNLESS, TOP, UNSIGNED, VectorValues, shift};
use crate::machine::{Element, NumberKind};

const SIZES: &str = "8 16 32";
const ANY: &str = " i8 i16 i32 s8 s16 s32 u8 u16 u32 f16 f32";
const NARROW: &str = "s8 s16 u8 u16";
const WIDE: &str = "s16 s32 u16 u32";
const WIDE_SIGNLESS: &str = "i16 i32 s16 s32 u16 u32";
const WIDE_SIGNED: &str = "s16 s32";

/// Instructions with a destination vector and one or two sources. With one source, `n` is the destination's old value.
pub const ROWS: &[Row] = &[
    Row("vadd", SIGNLESS, "qqq qqr", |v| v.wrapping(|x| x.n + x.m)),
    Row("vsub", SIGNLESS, "qqq qqr", |v| v.wrapping(|x| x.n - x.m)),
    Row("vmul", SIGNLESS, "qqq qqr", |v| v.wrapping(|x| x.n * x.m)),
    Row("vmla", SIGNLESS, "qqr", |v| v.wrapping(|x| x.n * x.m + x.d)),
    Row("vmlas", SIGNLESS, "qqr", |v| v.wrapping(|x| x.n * x.d + x.m)),
    Row("vabd", INTEGERS, "qqq", |v| v.wrapping(|x| (x.n - x.m).abs())),
    Row("vhadd", INTEGERS, "qqq qqr", |v| v.wrapping(|x| (x.n + x.m) >> 1)),
    Row("vhsub", INTEGERS, "qqq qqr", |v| v.wrapping(|x| (x.n - x.m) >> 1)),
    Row("vrhadd", INTEGERS, "qqq", |v| v.wrapping(|x| (x.n + x.m + 1) >> 1)),
    Row("vmax", INTEGERS, "qqq", |v| v.wrapping(|x| x.n.max(x.m))),
    Row("vmin", INTEGERS, "qqq", |v| v.wrapping(|x| x.n.min(x.m))),
    Row("vmaxa", SIGNED, "qq", |v| v.wrapping(|x| unsigned(x.d, x.bits).max(x.m.abs()))),
    Row("vmina", SIGNED, "qq", |v| v.wrapping(|x| unsigned(x.d, x.bits).min(x.m.abs()))),
    Row("vmulh", INTEGERS, "qqq", |v| v.wrapping(|x| (x.n * x.m) >> x.bits)),
    Row("vrmulh", INTEGERS, "qqq", |v| v.wrapping(|x| high(x.n * x.m, x.bits, true))),
    Row("vabs", SIGNED, "qq", |v| v.wrapping(|x| x.m.abs())),
    Row("vneg", SIGNED, "qq", |v| v.wrapping(|x| -x.m)),
    Row("vclz", SIGNLESS, "qq", |v| v.wrapping(|x| leading_zeros(x.m, x.bits))),
    Row("vcls", SIGNED, "qq", |v| v.wrapping(|x| leading_zeros(x.m.max(!x.m), x.bits) - 1)),
    // Saturation.
    Row("vqadd", INTEGERS, "qqq qqr", |v| v.saturating(|x| x.n + x.m)),
    Row("vqsub", INTEGERS, "qqq qqr", |v| v.saturating(|x| x.n - x.m)),
    Row("vqabs", SIGNED, "qq", |v| v.saturating(|x| x.m.abs())),
    Row("vqneg", SIGNED, "qq", |v| v.saturating(|x| -x.m)),
    Row("vqdmulh", SIGNED, "qqq qqr", |v| v.saturating(|x| high(2 * x.n * x.m, x.bits, false))),
    Row("vqrdmulh", SIGNED, "qqq qqr", |v| v.saturating(|x| high(2 * x.n * x.m, x.bits, true))),
    Row("vqdmlah", SIGNED, "qqr", |v| v.saturating(|x| high(2 * x.n * x.m, x.bits, false) + x.d)),
    Row("vqrdmlah", SIGNED, "qqr", |v| v.saturating(|x| high(2 * x.n * x.m, x.bits, true) + x.d)),
    Row("vqdmlash", SIGNED, "qqr", |v| v.saturating(|x| high(2 * x.n * x.d, x.bits, false) + x.m)),
    Row("vqrdmlash", SIGNED, "qqr", |v| v.saturating(|x| high(2 * x.n * x.d, x.bits, true) + x.m)),
    Row("vqdmladh", SIGNED, "qqq", |v| dual_multiply(v, BOTTOM, 1, false)),
    Row("vqdmladhx", SIGNED, "qqq", |v| dual_multiply(v, TOP, 1, false)),
    Row("vqdmlsdh", SIGNED, "qqq", |v| dual_multiply(v, BOTTOM, -1, false)),
    Row("vqdmlsdhx", SIGNED, "qqq", |v| dual_multiply(v, TOP, -1, false)),
    Row("vqrdmladh", SIGNED, "qqq", |v| dual_multiply(v, BOTTOM, 1, true)),
    Row("vqrdmladhx", SIGNED, "qqq", |v| dual_multiply(v, TOP, 1, true)),
    Row("vqrdmlsdh", SIGNED, "qqq", |v| dual_multiply(v, BOTTOM, -1, true)),
    Row("vqrdmlsdhx", SIGNED, "qqq", |v| dual_multiply(v, TOP, -1, true)),
    // Bits.
    Row("vand", ANY, "qqq", |v| v.bitwise(|n, m| n & m)),
    Row("vbic", ANY, "qqq qi", |v| v.bitwise(|n, m| n & !m)),
    Row("vorr", ANY, "qqq qi", |v| v.bitwise(|n, m| n | m)),
    Row("vorn", ANY, "qqq", |v| v.bitwise(|n, m| n | !m)),
    Row("veor", ANY, "qqq", |v| v.bitwise(|n, m| n ^ m)),
    Row("vmvn", ANY, "qq qi", |v| v.bitwise(|_, m| !m)),
    Row("vmov", "", "qq", |v| v.bitwise(|_, m| m)),
    Row("vmov", "i8 i16 i32 i64", "qi", |v| v.bitwise(|_, m| m)),
    Row("vmov", "f32", "qf", |v| v.bitwise(|_, m| m)),
    Row("vdup", SIZES, "qr", |v| v.bitwise(|_, m| m)),
    Row("vbrsr", SIZES, "qqr", |v| v.wrapping(reversed_bits)),
    // Shifts. An amount in a register is the signed low byte of its lane.
    Row("vshl", SIGNLESS, "qqq qr qqi", |v| v.wrapping(|x| by_register(x, false))),
    Row("vrshl", INTEGERS, "qqq qr", |v| v.wrapping(|x| by_register(x, true))),
    Row("vqshl", INTEGERS, "qqq qr qqi", |v| v.saturating(|x| by_register(x, false))),
    Row("vqrshl", INTEGERS, "qqq qr", |v| v.saturating(|x| by_register(x, true))),
    Row("vqshlu", SIGNED, "qqi", |v| {
        v.write_saturated(v.element.with_kind(NumberKind::Unsigned), |v, index| {
            Some(by_register(v.lane(index), false))
        });
    }),
    Row("vshr", INTEGERS, "qqi", |v| v.wrapping(right)),
    Row("vrshr", INTEGERS, "qqi", |v| v.wrapping(rounded_right)),
    Row("vsli", SIZES, "qqi", |v| v.wrapping(|x| x.n << x.m | unsigned(x.d, x.m as u32))),
    Row("vsri", SIZES, "qqi", |v| {
        v.wrapping(|x| unsigned(x.n, x.bits) >> x.m | x.d & -1 << (i128::from(x.bits) - x.m))
    }),
    // Widening.
    Row("vmovlb", NARROW, "qq", |v| v.widening(BOTTOM, |x| x.m)),
    Row("vmovlt", NARROW, "qq", |v| v.widening(TOP, |x| x.m)),
    Row("vshllb", NARROW, "qqi", |v| v.widening(BOTTOM, |x| x.n << x.m)),
    Row("vshllt", NARROW, "qqi", |v| v.widening(TOP, |x| x.n << x.m)),
    Row("vmullb", INTEGERS, "qqq", |v| v.widening(BOTTOM, |x| x.n * x.m)),
    Row("vmullt", INTEGERS, "qqq", |v| v.widening(TOP, |x| x.n * x.m)),
    Row("vmullb", "p8 p16", "qqq", |v| v.widening(BOTTOM, polynomial)),
    Row("vmullt", "p8 p16", "qqq", |v| v.widening(TOP, polynomial)),
    Row("vqdmullb", WIDE_SIGNED, "qqq qqr", |v| v.widening(BOTTOM, |x| 2 * x.n * x.m)),
    Row("vqdmullt", WIDE_SIGNED, "qqq qqr", |v| v.widening(TOP, |x| 2 * x.n * x.m)),
    // Narrowing.
    Row("vmovnb", WIDE_SIGNLESS, "qq", |v| v.narrowing(BOTTOM, None, |x| x.m)),
    Row("vmovnt", WIDE_SIGNLESS, "qq", |v| v.narrowing(TOP, None, |x| x.m)),
    Row("vshrnb", WIDE_SIGNLESS, "qqi", |v| v.narrowing(BOTTOM, None, right)),
    Row("vshrnt", WIDE_SIGNLESS, "qqi", |v| v.narrowing(TOP, None, right)),
    Row("vrshrnb", WIDE_SIGNLESS, "qqi", |v| v.narrowing(BOTTOM, None, rounded_right)),
    Row("vrshrnt", WIDE_SIGNLESS, "qqi", |v| v.narrowing(TOP, None, rounded_right)),
    Row("vqmovnb", WIDE, "qq", |v| v.narrowing(BOTTOM, Some(v.element.kind), |x| x.m)),
    Row("vqmovnt", WIDE, "qq", |v| v.narrowing(TOP, Some(v.element.kind), |x| x.m)),
    Row("vqshrnb", WIDE, "qqi", |v| v.narrowing(BOTTOM, Some(v.element.kind), right)),
    Row("vqshrnt", WIDE, "qqi", |v| v.narrowing(TOP, Some(v.element.kind), right)),
    Row("vqrshrnb", WIDE, "qqi", |v| v.narrowing(BOTTOM, Some(v.element.kind), rounded_right)),
    Row("vqrshrnt", WIDE, "qqi", |v| v.narrowing(TOP, Some(v.element.kind), rounded_right)),
    Row("vqmovunb", WIDE_SIGNED, "qq", |v| v.narrowing(BOTTOM, Some(NumberKind::Unsigned), |x| x.m)),
    Row("vqmovunt", WIDE_SIGNED, "qq", |v| v.narrowing(TOP, Some(NumberKind::Unsigned), |x| x.m)),
    Row("vqshrunb", WIDE_SIGNED, "qqi", |v| v.narrowing(BOTTOM, Some(NumberKind::Unsigned), right)),
    Row("vqshrunt", WIDE_SIGNED, "qqi", |v| v.narrowing(TOP, Some(NumberKind::Unsigned), right)),
    Row("vqrshrunb", WIDE_SIGNED, "qqi", |v| v.narrowing(BOTTOM, Some(NumberKind::Unsigned), rounded_right)),
    Row("vqrshrunt", WIDE_SIGNED, "qqi", |v| v.narrowing(TOP, Some(NumberKind::Unsigned), rounded_right)),
    // Across lanes.
    Row("vrev16", "8", "qq", |v| reverse(v, 16)),
    Row("vrev32", "8 16", "qq", |v| reverse(v, 32)),
    Row("vrev64", SIZES, "qq", |v| reverse(v, 64)),
    Row("vcadd", SIGNLESS, "qqqi", |v| complex_add(v, 0)),
    Row("vhcadd", SIGNED, "qqqi", |v| complex_add(v, 1)),
];

/// Additions and subtractions with carry. `VectorValues::scalar` is the carry.
pub const CARRIES: &[Row] = &[
    Row("vadc vadci", "i32 s32 u32", "qqq", |v| add_with_carry(v, 0)),
    Row("vsbc vsbci", "i32 s32 u32", "qqq", |v| add_with_carry(v, u32::MAX)),
];

/// Instructions that write a vector and update a core register, which is `VectorValues::scalar`. The limit at which
/// `viwdup` and `vdwdup` wrap is in `m`.
pub const SEQUENCES: &[Row] = &[
    Row("vidup", UNSIGNED, "qri", |v| sequence(v, |offset, step, _| offset.wrapping_add(step))),
    Row("vddup", UNSIGNED, "qri", |v| sequence(v, |offset, step, _| offset.wrapping_sub(step))),
    Row("viwdup", UNSIGNED, "qrri", |v| {
        sequence(v, |offset, step, end| if offset.wrapping_add(step) == end { 0 } else { offset.wrapping_add(step) });
    }),
    Row("vdwdup", UNSIGNED, "qrri", |v| {
        sequence(v, |offset, step, end| if offset == 0 { end.wrapping_sub(step) } else { offset.wrapping_sub(step) });
    }),
    Row("vshlc", "", "qri", shift_with_carry),
];

/// Reductions, which accumulate in `VectorValues::scalar`. Where a row has several mnemonics, they come in pairs: the
/// first of a pair starts from zero, and the second from its destination register.
pub const REDUCTIONS: &[Row] = &[
    Row("vaddv vaddva", INTEGERS, "rq", |v| v.sum(|v, index| v.lane(index).m)),
    Row("vaddlv vaddlva", "s32 u32", "rrq", |v| v.sum(|v, index| v.lane(index).m)),
    Row("vabav", INTEGERS, "rqq", |v| v.sum(|v, index| (v.lane(index).n - v.lane(index).m).abs())),
    Row("vmladav vmladava vmlav vmlava", INTEGERS, "rqq", |v| dot(v, 0, 1, 0)),
    Row("vmladavx vmladavax", SIGNED, "rqq", |v| dot(v, 1, 1, 0)),
    Row("vmlsdav vmlsdava", SIGNED, "rqq", |v| dot(v, 0, -1, 0)),
    Row("vmlsdavx vmlsdavax", SIGNED, "rqq", |v| dot(v, 1, -1, 0)),
    Row("vmlaldav vmlaldava vmlalv vmlalva", WIDE, "rrqq", |v| dot(v, 0, 1, 0)),
    Row("vmlaldavx vmlaldavax", WIDE_SIGNED, "rrqq", |v| dot(v, 1, 1, 0)),
    Row("vmlsldav vmlsldava", WIDE_SIGNED, "rrqq", |v| dot(v, 0, -1, 0)),
    Row("vmlsldavx vmlsldavax", WIDE_SIGNED, "rrqq", |v| dot(v, 1, -1, 0)),
    Row("vrmlaldavh vrmlaldavha vrmlalvh vrmlalvha", "s32 u32", "rrqq", |v| dot(v, 0, 1, 8)),
    Row("vrmlaldavhx vrmlaldavhax", "s32", "rrqq", |v| dot(v, 1, 1, 8)),
    Row("vrmlsldavh vrmlsldavha", "s32", "rrqq", |v| dot(v, 0, -1, 8)),
    Row("vrmlsldavhx vrmlsldavhax", "s32", "rrqq", |v| dot(v, 1, -1, 8)),
    Row("vmaxv", INTEGERS, "rq", |v| extreme(v, v.element.kind, i128::max)),
    Row("vminv", INTEGERS, "rq", |v| extreme(v, v.element.kind, i128::min)),
    Row("vmaxav", SIGNED, "rq", |v| extreme(v, NumberKind::Unsigned, |best, lane| best.max(lane.abs()))),
    Row("vminav", SIGNED, "rq", |v| extreme(v, NumberKind::Unsigned, |best, lane| best.min(lane.abs()))),
];

/// Comparisons, with a condition in place of a mnemonic.
pub const COMPARISONS: &[Row] = &[
    Row("eq", SIGNLESS, "", |v| compare(v, i128::eq)),
    Row("ne", SIGNLESS, "", |v| compare(v, i128::ne)),
    Row("cs hs", UNSIGNED, "", |v| compare(v, i128::ge)),
    Row("hi", UNSIGNED, "", |v| compare(v, i128::gt)),
    Row("ge", SIGNED, "", |v| compare(v, i128::ge)),
    Row("gt", SIGNED, "", |v| compare(v, i128::gt)),
    Row("le", SIGNED, "", |v| compare(v, i128::le)),
    Row("lt", SIGNED, "", |v| compare(v, i128::lt)),
];

/// The low `bits` bits of a value, read as unsigned.
fn unsigned(value: i128, bits: u32) -> i128 {
    value & ((1 << bits) - 1)
}

/// Drops the low `bits` bits of a product, with or without rounding.
fn high(product: i128, bits: u32, rounds: bool) -> i128 {
    shift(product, -i128::from(bits), rounds)
}

fn leading_zeros(value: i128, bits: u32) -> i128 {
    Element::unsigned(bits).leading_zeros(unsigned(value, bits) as u64).into()
}

/// Shifts `n` left by the signed low byte of `m`. A negative amount shifts right.
fn by_register(x: Lane, rounds: bool) -> i128 {
    shift(x.n, (x.m as i8).into(), rounds)
}

fn right(x: Lane) -> i128 {
    x.n >> x.m
}

fn rounded_right(x: Lane) -> i128 {
    shift(x.n, -x.m, true)
}

fn reversed_bits(x: Lane) -> i128 {
    i128::from((x.n as u32).reverse_bits()) >> (32 - u32::from(x.m as u8).min(x.bits))
}

fn polynomial(x: Lane) -> i128 {
    Element::unsigned(2 * x.bits).polynomial_multiply(x.n as u64, x.m as u64).into()
}

/// The meaning of `vqdmladh` and its relatives. Each lane of one `half` gets the doubled sum or difference of the two
/// products in its pair of lanes. The exchanging forms write the top lanes, and multiply crosswise.
fn dual_multiply(values: &mut VectorValues, half: usize, sign: i128, rounds: bool) {
    values.write_saturated(values.element, |values, index| {
        (index % 2 == half).then(|| {
            let product = |at: usize| values.lane(at ^ half).n * values.lane(at).m;
            high(2 * (product(index & !1) + sign * product(index | 1)), values.element.bits, rounds)
        })
    });
}

/// Reverses the order of the lanes within each group of `group_bits` bits.
fn reverse(values: &mut VectorValues, group_bits: u32) {
    let last = (group_bits / values.element.bits - 1) as usize;
    values.write(values.element, |values, index| Some(values.element.read(&values.m, index ^ last)));
}

/// Whether a complex addition subtracts in this lane.
pub(super) fn subtracts(values: &VectorValues, index: usize) -> bool {
    index.is_multiple_of(2) == (values.immediate == 90)
}

fn complex_add(values: &mut VectorValues, halvings: u32) {
    values.write(values.element, |values, index| {
        let n = values.lane(index).n;
        let m = values.lane(index ^ 1).m;
        let exact = if subtracts(values, index) { n - m } else { n + m };
        Some((exact >> halvings) as u64)
    });
}

/// Passes a carry through the 32-bit lanes, from the lowest up. `word` gives a lane's result in its low half and the
/// carry out in its high half. An inactive lane leaves the carry unchanged.
fn ripple(values: &mut VectorValues, word: impl Fn(&VectorValues, usize) -> u64) {
    values.element = Element::U32;
    values.write(Element::U32, |values, index| {
        let wide = word(values, index);
        if values.is_active(index) {
            values.scalar = wide >> 32;
        }
        Some(wide)
    });
}

fn add_with_carry(values: &mut VectorValues, inverted: u32) {
    ripple(values, |values, index| {
        values.lane(index).n as u64 + u64::from(values.lane(index).m as u32 ^ inverted) + values.scalar
    });
}

fn shift_with_carry(values: &mut VectorValues) {
    ripple(values, |values, index| {
        (values.lane(index).d << values.immediate | unsigned(values.scalar.into(), values.immediate)) as u64
    });
}

/// Fills the lanes with successive offsets. `next` takes the offset, the step and the limit. An inactive lane advances
/// the offset too.
fn sequence(values: &mut VectorValues, next: fn(u32, u32, u32) -> u32) {
    let end = Element::U32.read(&values.m, 0) as u32;
    values.write(values.element, |values, _| {
        let following = next(values.scalar as u32, values.immediate, end);
        Some(std::mem::replace(&mut values.scalar, following.into()))
    });
}

/// Adds the products of the active lanes to the scalar. `exchange` is 1 to swap each pair of lanes of `n`. Products of
/// odd lanes are multiplied by `odd_sign`. Each product is rounded separately as its low `dropped_bits` bits are
/// dropped.
fn dot(values: &mut VectorValues, exchange: usize, odd_sign: i128, dropped_bits: u32) {
    values.sum(|values, index| {
        let sign = if index % 2 == 1 { odd_sign } else { 1 };
        high(sign * values.lane(index ^ exchange).n * values.lane(index).m, dropped_bits, true)
    });
}

/// Reduces the scalar, read as a number of `kind`, and the active lanes to their minimum or maximum.
fn extreme(values: &mut VectorValues, kind: NumberKind, better: fn(i128, i128) -> i128) {
    let start = values.element.with_kind(kind).value(values.scalar);
    values.scalar = values.active().fold(start, |best, index| better(best, values.lane(index).m)) as u64;
}

fn compare(values: &mut VectorValues, holds: fn(&i128, &i128) -> bool) {
    values.compare(|values, index| holds(&values.lane(index).n, &values.lane(index).m));
}

//! What MVE's integer instructions mean.

use super::work::{BOTTOM, INTEGERS, Lane, Row, SIGNED, SIGNLESS, TOP, UNSIGNED, Work, shift};
use crate::machine::{Element, NumberKind};

const SIZES: &str = "8 16 32";
const ANY: &str = " i8 i16 i32 s8 s16 s32 u8 u16 u32 f16 f32";
const NARROW: &str = "s8 s16 u8 u16";
const WIDE: &str = "s16 s32 u16 u32";
const WIDE_SIGNLESS: &str = "i16 i32 s16 s32 u16 u32";
const WIDE_SIGNED: &str = "s16 s32";

/// Their operands are a destination and one or two sources. With one source, `n` is the destination's old value.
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
    Row("vqdmladh", SIGNED, "qqq", |v| dual(v, BOTTOM, 1, false)),
    Row("vqdmladhx", SIGNED, "qqq", |v| dual(v, TOP, 1, false)),
    Row("vqdmlsdh", SIGNED, "qqq", |v| dual(v, BOTTOM, -1, false)),
    Row("vqdmlsdhx", SIGNED, "qqq", |v| dual(v, TOP, -1, false)),
    Row("vqrdmladh", SIGNED, "qqq", |v| dual(v, BOTTOM, 1, true)),
    Row("vqrdmladhx", SIGNED, "qqq", |v| dual(v, TOP, 1, true)),
    Row("vqrdmlsdh", SIGNED, "qqq", |v| dual(v, BOTTOM, -1, true)),
    Row("vqrdmlsdhx", SIGNED, "qqq", |v| dual(v, TOP, -1, true)),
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

/// The scalar is the carry.
pub const CARRIES: &[Row] = &[
    Row("vadc vadci", "i32 s32 u32", "qqq", |v| add_with_carry(v, 0)),
    Row("vsbc vsbci", "i32 s32 u32", "qqq", |v| add_with_carry(v, u32::MAX)),
];

/// The scalar is the register that they update, and a wrap-around limit is in `m`.
pub const SEQUENCES: &[Row] = &[
    Row("vidup", UNSIGNED, "qri", |v| sequence(v, |offset, step, _| offset.wrapping_add(step))),
    Row("vddup", UNSIGNED, "qri", |v| sequence(v, |offset, step, _| offset.wrapping_sub(step))),
    Row("viwdup", UNSIGNED, "qrri", |v| {
        sequence(v, |offset, step, end| Some(offset.wrapping_add(step)).filter(|&next| next != end).unwrap_or(0));
    }),
    Row("vdwdup", UNSIGNED, "qrri", |v| {
        sequence(v, |offset, step, end| if offset == 0 { end } else { offset }.wrapping_sub(step));
    }),
    Row("vshlc", "", "qri", shift_with_carry),
];

/// They go on from the scalar. Where mnemonics come in pairs, the first of each starts from zero instead.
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

/// By condition, where other rows have a mnemonic.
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

fn unsigned(value: i128, bits: u32) -> i128 {
    value & ((1 << bits) - 1)
}

fn high(product: i128, bits: u32, rounds: bool) -> i128 {
    shift(product, -i128::from(bits), rounds)
}

fn leading_zeros(value: i128, bits: u32) -> i128 {
    Element::unsigned(bits).leading_zeros(unsigned(value, bits) as u64).into()
}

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

/// Writes one `half` of the lanes, each from two products of its pair. The top lanes take the products crosswise.
fn dual(work: &mut Work, half: usize, sign: i128, rounds: bool) {
    work.write_saturated(work.element, |work, index| {
        (index % 2 == half).then(|| {
            let product = |at: usize| work.lane(at ^ half).n * work.lane(at).m;
            high(2 * (product(index & !1) + sign * product(index | 1)), work.element.bits, rounds)
        })
    });
}

fn reverse(work: &mut Work, group_bits: u32) {
    let last = (group_bits / work.element.bits - 1) as usize;
    work.write(work.element, |work, index| Some(work.element.read(&work.m, index ^ last)));
}

/// Whether a complex addition subtracts in this lane.
pub(super) fn subtracts(work: &Work, index: usize) -> bool {
    index.is_multiple_of(2) == (work.immediate == 90)
}

fn complex_add(work: &mut Work, halvings: u32) {
    work.write(work.element, |work, index| {
        let (n, m) = (work.lane(index).n, work.lane(index ^ 1).m);
        Some((if subtracts(work, index) { n - m } else { n + m } >> halvings) as u64)
    });
}

/// Each word takes the scalar in, and each active word passes another on in its upper half.
fn ripple(work: &mut Work, word: impl Fn(&Work, usize) -> u64) {
    work.element = Element::U32;
    work.write(Element::U32, |work, index| {
        let wide = word(work, index);
        if work.is_active(index) {
            work.scalar = wide >> 32;
        }
        Some(wide)
    });
}

fn add_with_carry(work: &mut Work, inverted: u32) {
    ripple(work, |work, index| {
        work.lane(index).n as u64 + u64::from(work.lane(index).m as u32 ^ inverted) + work.scalar
    });
}

fn shift_with_carry(work: &mut Work) {
    ripple(work, |work, index| {
        (work.lane(index).d << work.immediate | unsigned(work.scalar.into(), work.immediate)) as u64
    });
}

/// Inactive lanes advance the offset too.
fn sequence(work: &mut Work, next: fn(u32, u32, u32) -> u32) {
    let end = Element::U32.read(&work.m, 0) as u32;
    work.write(work.element, |work, _| {
        let following = next(work.scalar as u32, work.immediate, end);
        Some(std::mem::replace(&mut work.scalar, following.into()))
    });
}

/// Odd products have `odd_sign`, and each is rounded by itself as it loses `dropped_bits`.
fn dot(work: &mut Work, exchange: usize, odd_sign: i128, dropped_bits: u32) {
    work.sum(|work, index| {
        let sign = if index % 2 == 1 { odd_sign } else { 1 };
        high(sign * work.lane(index ^ exchange).n * work.lane(index).m, dropped_bits, true)
    });
}

fn extreme(work: &mut Work, kind: NumberKind, better: fn(i128, i128) -> i128) {
    let start = work.element.with_kind(kind).value(work.scalar);
    work.scalar = work.active().fold(start, |best, index| better(best, work.lane(index).m)) as u64;
}

fn compare(work: &mut Work, holds: fn(&i128, &i128) -> bool) {
    work.compare(|work, index| holds(&work.lane(index).n, &work.lane(index).m));
}

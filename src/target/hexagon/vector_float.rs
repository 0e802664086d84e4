//! What each floating-point HVX instruction computes, in the notation of [`vector_rows`](super::vector_rows). QEMU 7.2
//! runs none of them.
//!
//! `sf` and `hf` lanes have IEEE formats, and `bf` is the upper half of an `sf`. [`qfloat`](super::qfloat) describes
//! `qf32` and `qf16`. The IEEE instructions round to nearest, and keep denormals.

use super::{
    qfloat::Number,
    vector::{HvxComputation, Lanes, Meaning, VectorSources},
};
use crate::machine::Element;

impl Lanes {
    fn raw(&self, index: usize) -> u64 {
        self.element.read(&self.bytes, index)
    }

    /// Reads an IEEE lane. Among the IEEE instructions, only `bf` lanes have an integer type.
    fn number(&self, index: usize) -> f64 {
        if self.element.is_float() {
            self.element.number(self.raw(index))
        } else {
            Element::F32.number(self.raw(index) << 16)
        }
    }

    /// Reads a lane as the qfloat instructions do.
    fn unpacked(&self, index: usize) -> Number {
        Number::unpack(self.element, self.raw(index))
    }

    /// A lane's place in the order -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN.
    fn rank(&self, index: usize) -> i64 {
        let magnitude = self.element.float_abs(self.raw(index)) as i64;
        if self.raw(index) & self.element.sign_bit() == 0 { magnitude } else { !magnitude }
    }
}

/// The IEEE lane nearest to `number`. The only NaN that HVX produces has every bit but the sign.
fn nearest(element: Element, number: f64) -> i64 {
    (if number.is_nan() { element.sign_bit() - 1 } else { element.nearest(number) }) as i64
}

fn nearest_bfloat(number: f64) -> i64 {
    let single = nearest(Element::F32, number);
    if number.is_nan() { single >> 16 } else { (single + 0x7fff + (single >> 16 & 1)) >> 16 }
}

/// Converts for `vcvt`, which rounds to nearest and saturates. A NaN gives the largest integer.
fn nearest_integer(element: Element, number: f64) -> i64 {
    element.truncate(if number.is_nan() { f64::INFINITY } else { number.round_ties_even() }) as i64
}

/// Converts for a plain `=`, which rounds towards zero and saturates. A NaN counts as an infinity of its sign.
fn truncated(s: &VectorSources, index: usize) -> i64 {
    s.old.element.truncate(s.a.unpacked(index).value()) as i64
}

/// The lesser or the greater source lane, by `choose`. If either is a NaN, so is the result.
fn extreme(s: &VectorSources, index: usize, choose: fn(Element, u64, u64) -> u64) -> f64 {
    let double = Element::F64;
    double.number(choose(double, s.a.number(index).to_bits(), s.b.number(index).to_bits()))
}

impl HvxComputation {
    /// Combines two sources in `f64`. That has over twice the precision of a lane, so rounding twice does no harm.
    fn ieee(&mut self, combine: impl Fn(f64, f64) -> f64) {
        self.each_or_widen(|s, i| nearest(s.old.element, combine(s.a.number(i), s.b.number(i))));
    }

    /// Adds the products of the sources to the destination, rounding once.
    fn fused(&mut self) {
        let is_widening = self.is_pair();
        self.each(|s, i| {
            let (to, lane) = (s.old.element, if is_widening { 2 * s.lane(i) + s.register(i) } else { i });
            let [a, b] = [&s.a, &s.b].map(|source| to.nearest(source.number(lane)));
            nearest(to, to.number(to.fused_multiply_add(a, b, s.old.raw(i))))
        });
    }

    fn qfloat(&mut self, combine: impl Fn(Number, Number, Element) -> u64) {
        self.each_or_widen(|s, i| combine(s.a.unpacked(i), s.b.unpacked(i), s.old.element) as i64);
    }

    fn each_or_widen(&mut self, make: impl Fn(&VectorSources, usize) -> i64) {
        if self.is_pair() { self.widen(make) } else { self.each(make) }
    }
}

#[rustfmt::skip]
pub const ROWS: &[(&str, Meaning)] = &[
    ("V.qf32=vadd(V.{sf,qf32,qf32},V.{sf,sf,qf32}) V.qf16=vadd(V.{hf,qf16,qf16},V.{hf,hf,qf16})", |v| v.qfloat(Number::add)),
    ("V.qf32=vsub(V.{sf,qf32,qf32},V.{sf,sf,qf32}) V.qf16=vsub(V.{hf,qf16,qf16},V.{hf,hf,qf16})",
        |v| v.qfloat(|a, b, to| a.add(b.negated(), to))),
    ("V.qf32=vmpy(V.{sf,qf32},V.{sf,qf32}) V.qf16=vmpy(V.{hf,qf16,qf16},V.{hf,hf,qf16})
      W.qf32=vmpy(V.{hf,qf16,qf16},V.{hf,hf,qf16})", |v| v.qfloat(Number::multiply)),
    ("V.{sf,hf}=V.{qf32,qf16}", |v| v.each(|s, i| s.a.unpacked(i).to_ieee(s.old.element) as i64)),
    ("V.hf=W.qf32", |v| v.each(|s, i| s.a.unpacked(i % 2 * s.a.count() + i / 2).to_ieee(s.old.element) as i64)),

    // These take a NaN for a number beyond the infinity of its sign.
    ("Q=vcmp.gt(V.{sf,hf},V.{sf,hf})",
        |v| v.typed(v.sources.a.element).each(|s, i| -i64::from(s.a.unpacked(i).value() > s.b.unpacked(i).value()))),
    ("V.{sf,hf}=vmin(V.{sf,hf},V.{sf,hf})", |v| v.each(|s, i| if s.a.rank(i) < s.b.rank(i) { s.a.at(i) } else { s.b.at(i) })),
    ("V.{sf,hf}=vmax(V.{sf,hf},V.{sf,hf})", |v| v.each(|s, i| if s.a.rank(i) > s.b.rank(i) { s.a.at(i) } else { s.b.at(i) })),
    ("V.{w,h}=V.{sf,hf}", |v| v.each(truncated)),
    ("V.{sf,hf}=V.{w,h} V.hf=vcvt(V.{h,uh})", |v| v.each(|s, i| nearest(s.old.element, s.a.at(i) as f64))),

    ("{V.sf,V.hf,W.sf,W.sf}=vadd(V.{sf,hf,hf,bf},V.{sf,hf,hf,bf})", |v| v.ieee(|a, b| a + b)),
    ("{V.sf,V.hf,W.sf,W.sf}=vsub(V.{sf,hf,hf,bf},V.{sf,hf,hf,bf})", |v| v.ieee(|a, b| a - b)),
    ("{V.sf,V.hf,W.sf,W.sf}=vmpy(V.{sf,hf,hf,bf},V.{sf,hf,hf,bf})", |v| v.ieee(|a, b| a * b)),
    ("{V.hf,W.sf,W.sf}+=vmpy(V.{hf,hf,bf},V.{hf,hf,bf})", HvxComputation::fused),
    ("V.sf=vdmpy(V.hf,V.hf)",
        |v| v.each(|s, i| nearest(Element::F32, s.a.number(2 * i) * s.b.number(2 * i) + s.a.number(2 * i + 1) * s.b.number(2 * i + 1)))),
    ("V.{sf,hf}=vfmin(V.{sf,hf},V.{sf,hf})", |v| v.each(|s, i| nearest(s.old.element, extreme(s, i, Element::float_minimum)))),
    ("V.{sf,hf}=vfmax(V.{sf,hf},V.{sf,hf})", |v| v.each(|s, i| nearest(s.old.element, extreme(s, i, Element::float_maximum)))),
    ("V.bf=vmin(V.bf,V.bf)", |v| v.each(|s, i| nearest_bfloat(extreme(s, i, Element::float_minimum)))),
    ("V.bf=vmax(V.bf,V.bf)", |v| v.each(|s, i| nearest_bfloat(extreme(s, i, Element::float_maximum)))),
    ("V.{sf,hf}=vabs(V.{sf,hf})", |v| v.unary(Element::float_abs)),
    ("V.{sf,hf}=vfneg(V.{sf,hf})", |v| v.unary(Element::float_neg)),
    ("V.w=vfmv(V.w)", |v| v.lanes(|a, _| a)),

    ("W.sf=vcvt(V.hf)", |v| v.widen(|s, i| nearest(Element::F32, s.a.number(i)))),
    // Unlike the integer instructions that narrow, these put their first source in the lower lanes of each word.
    ("V.hf=vcvt(V.sf,V.sf)", |v| v.each(|s, i| nearest(Element::F16, [&s.a, &s.b][i % 2].number(i / 2)))),
    ("V.bf=vcvt(V.sf,V.sf)", |v| v.each(|s, i| nearest_bfloat([&s.a, &s.b][i % 2].number(i / 2)))),
    ("V.{b,ub}=vcvt(V.hf,V.hf)", |v| v.each(|s, i| nearest_integer(s.old.element, [&s.a, &s.b][i / 2 % 2].number(i / 4 * 2 + i % 2)))),
    ("V.{h,uh}=vcvt(V.hf)", |v| v.each(|s, i| nearest_integer(s.old.element, s.a.number(i)))),
    // The lower two bytes of each word go to the lower register.
    ("W.hf=vcvt(V.{b,ub})", |v| v.each(|s, i| {
        let (lane, register) = (s.lane(i), s.register(i));
        nearest(Element::F16, s.a.at(lane / 2 * 4 + 2 * register + lane % 2) as f64)
    })),
];

//! What each integer HVX instruction computes.
//!
//! A row has the shapes that it serves, in the notation of [`shapes`](super::shapes), and their meaning. In a meaning,
//! `v` is the [`HvxComputation`], `s` its [`VectorSources`] (`a`, `b` and `c` in their written order, and `old` for the destination),
//! and `i` the index of a lane. In a destination pair, that is lane `s.lane(i)` of register `s.register(i)`. A row must
//! suit both vector lengths.

use super::{
    scalar::{amount, right},
    state::VECTOR_BYTES,
    vector::{HvxComputation, Meaning, VectorSources},
};
use crate::machine::{self, Element};

/// The distances at which the stages of a permutation network exchange bytes. Vectors of 64 bytes lack the last.
const STAGES: [usize; 7] = [1, 2, 4, 8, 16, 32, 64];

impl HvxComputation {
    /// The width of the destination's lanes.
    fn bits(&self) -> u32 {
        self.sources.old.element.bits
    }

    /// Reduces a scalar shift amount modulo the width of the destination's lanes.
    fn amount(&self, scalar: i64) -> i64 {
        scalar & i64::from(self.bits() - 1)
    }

    /// Shifts each lane by the same lane of the second source. `direction` is 1 for left and -1 for right. Such an
    /// amount is signed, and has one bit more than a scalar amount.
    fn shift_by_lanes(&mut self, direction: i128, value: fn(&VectorSources, usize) -> i64) {
        let amount = Element::signed(self.bits().ilog2() + 1);
        self.each(|s, i| machine::shift(value(s, i).into(), direction * amount.value(s.b.at(i) as u64), false) as i64);
    }

    fn shift_left(&mut self) {
        let amount = self.amount(self.sources.b.scalar());
        self.each(|s, i| s.a.at(i) << amount);
    }

    fn shift_right(&mut self) {
        let amount = self.amount(self.sources.b.scalar());
        self.each(|s, i| s.a.at(i) >> amount);
    }

    fn shift_and_narrow(&mut self, amount: i64, rounds: bool) {
        self.narrow(|lane| machine::shift(lane.into(), (-amount).into(), rounds) as i64);
    }

    /// Sets all the bits of the Q register that belong to a lane for which the relation holds.
    fn compare(&mut self, holds: impl Fn(i64, i64) -> bool) {
        self.typed(self.sources.a.element).lanes(|a, b| -i64::from(holds(a, b)));
    }

    /// Gives each lane of the destination the sum of the products of the narrower source lanes that lie in it.
    fn dot_product(&mut self) {
        let each = (self.bits() / self.sources.a.element.bits) as usize;
        self.each(|s, i| (each * i..each * (i + 1)).map(|at| s.a.at(at) * s.b.at(at)).sum());
    }

    /// Adds words and a carry. The second source is XORed with `inverted` first, which is all ones for a subtraction.
    fn add_with_carry(&mut self, inverted: i64, carry_in: fn(&VectorSources, usize) -> i64) {
        let sum = |s: &VectorSources, i| s.a.unsigned(i) + (s.b.unsigned(i) ^ inverted) + carry_in(s, i);
        self.each(sum);
        self.carries = std::array::from_fn(|byte| 0xff * (sum(&self.sources, byte / 4) >> 32) as u8);
    }

    /// Multiplies each word by the odd halfword of the second source, and shifts right by 15. `accumulates` is 1 to add
    /// the old destination before the shift, and `rounds` is 1 to round; otherwise they are 0.
    fn multiply_fraction(&mut self, accumulates: i64, rounds: i64) {
        self.each(|s, i| (((accumulates * s.old.at(i) + s.a.at(i) * s.b.at(2 * i + 1)) >> 14) + rounds) >> 1);
    }

    /// Exchanges bytes between the registers of a pair, at each distance that the scalar has a bit for.
    fn transpose(&mut self, stages: impl Iterator<Item = usize>) {
        self.funnel(0);
        let (control, length) = (self.byte_offset(), self.sources.vector_bytes());
        let (lower, upper) = self.out[..2 * length].split_at_mut(length);
        for distance in stages.filter(|distance| control & distance != 0) {
            for at in (0..length).filter(|at| at & distance == 0) {
                std::mem::swap(&mut upper[at], &mut lower[at + distance]);
            }
        }
    }

    /// Runs the network of `vdelta` and `vrdelta`. At each stage, a byte whose control byte has the bit of that stage's
    /// distance is replaced by the byte that far away.
    fn delta(&mut self, stages: impl Iterator<Item = usize>) {
        let control = &self.sources.b.bytes;
        let mut bytes: [u8; VECTOR_BYTES] = std::array::from_fn(|at| self.sources.a.bytes[at]);
        for distance in stages.filter(|&distance| distance < self.sources.vector_bytes()) {
            bytes = std::array::from_fn(|at| bytes[at ^ (usize::from(control[at]) & distance)]);
        }
        self.out[..VECTOR_BYTES].copy_from_slice(&bytes);
    }

    fn byte_offset(&self) -> usize {
        self.sources.within_vector(self.sources.c.scalar())
    }

    fn rotate(&mut self) {
        self.out = self.sources.a.bytes;
        self.out[..self.sources.vector_bytes()].rotate_left(self.sources.within_vector(self.sources.b.scalar()));
    }

    /// Interleaves the registers of a pair into narrower lanes, and shifts each right by its own amount.
    fn shift_pair_and_narrow(&mut self, rounds: bool) {
        let mask = i64::from(self.bits() - 1);
        self.each(|s, i| {
            let lane = s.a.at(i % 2 * s.a.count() + i / 2);
            machine::shift(lane.into(), (-(s.b.at(i) & mask)).into(), rounds) as i64
        });
    }
}

impl VectorSources {
    /// Reduces a number of bytes modulo the length of a vector.
    fn within_vector(&self, bytes: i64) -> usize {
        bytes as usize & (self.vector_bytes() - 1)
    }
}

/// Byte `i` of `vdeale`. Its quarters have bytes 0 and 2 of each word of the second source, and then those of the first.
fn dealt_even(s: &VectorSources, i: usize) -> i64 {
    let words = s.vector_bytes() / 4;
    let quarter = i >> words.ilog2();
    [&s.b, &s.a][quarter / 2].at((i - quarter * words) * 4 + quarter % 2 * 2)
}

/// Lane `i` of a shuffle that takes from the second and the first source in turn: their even lanes if `odd` is 0, and
/// their odd lanes if it is 1.
fn shuffled(s: &VectorSources, i: usize, odd: usize) -> i64 {
    let source = if i.is_multiple_of(2) { &s.b } else { &s.a };
    source.at_as(s.old.element, (i & !1) + odd)
}

/// One 64-bit lane of `vasrinto`: a word of the first source in the upper half, shifted right. The lower register of
/// the old destination fills the bits below it.
fn shifted_into(s: &VectorSources, lane: usize) -> i64 {
    let old = s.old.unsigned(lane);
    let by = s.b.at(lane);
    let shifted = right(s.a.at(lane) << 32, by) | (old << 32 | old) & right(u32::MAX, by);
    if amount(by) == -64 { 0 } else { shifted }
}

#[rustfmt::skip]
pub const ROWS: &[(&str, Meaning)] = &[
    ("V=V W=W V=# V=vsplat(R)", |v| v.out = v.sources.a.bytes),
    ("V.{b,h}=vsplat(R)", |v| v.each(|s, _| s.a.scalar())),
    ("V.w=vinsert(R)", |v| { v.out = v.sources.old.bytes; v.out[..4].copy_from_slice(&v.sources.a.bytes[..4]) }),

    ("V=vand(V,V) V=vand(Q,V) V=vand(Q,R) Q=and(Q,Q)", |v| v.bytes(|a, b, _| a & b)),
    ("V=vor(V,V) Q=or(Q,Q)", |v| v.bytes(|a, b, _| a | b)),
    ("V=vxor(V,V) Q=xor(Q,Q)", |v| v.bytes(|a, b, _| a ^ b)),
    ("V=vnot(V) Q=not(Q)", |v| v.bytes(|a, _, _| !a)),
    ("V=vmux(Q,V,V)", |v| v.bytes(|mask, a, b| a & mask | b & !mask)),
    ("W=vswap(Q,V,V)", |v| v.each(|s, i| [&s.b, &s.c][usize::from(s.a.at(s.lane(i)) == 0) ^ s.register(i)].at(s.lane(i)))),
    ("Q=vand(V,R)", |v| v.bytes(|a, b, _| 0xff * u8::from(a & b != 0))),
    ("Q=vsetq(R)", |v| v.each(|s, i| -i64::from(i < s.within_vector(s.a.scalar())))),
    ("Q=vsetq2(R)", |v| v.each(|s, i| -i64::from(i <= s.within_vector(s.a.scalar() - 1)))),
    ("V.{b,h,w}=prefixsum(Q)", |v| v.each(|s, i| s.a.bytes[..(i + 1) * s.old.element.bytes()].iter().map(|&on| i64::from(on & 1)).sum())),
    ("Q=vcmp.eq(V.{b,h,w,ub,uh,uw},V.{b,h,w,ub,uh,uw})", |v| v.compare(|a, b| a == b)),
    ("Q=vcmp.gt(V.{b,h,w,ub,uh,uw},V.{b,h,w,ub,uh,uw})", |v| v.compare(|a, b| a > b)),

    // This row serves `if (q0) v0.w += v1.w` and `-=`: it gives the value to accumulate.
    ("V.{b,h,w}=V.{b,h,w}", |v| v.each(|s, i| s.a.at(i))),
    ("V.{b,h,w}=vadd(V.{b,h,w},V.{b,h,w}) W.{b,h,w}=vadd(W.{b,h,w},W.{b,h,w}) V.ub=vadd(V.ub,V.b):sat
      V.{b,h,w,ub,uh,uw}=vadd(V.{b,h,w,ub,uh,uw},V.{b,h,w,ub,uh,uw}):sat
      W.{b,h,w,ub,uh,uw}=vadd(W.{b,h,w,ub,uh,uw},W.{b,h,w,ub,uh,uw}):sat", |v| v.lanes(|a, b| a + b)),
    ("V.{b,h,w}=vsub(V.{b,h,w},V.{b,h,w}) W.{b,h,w}=vsub(W.{b,h,w},W.{b,h,w}) V.ub=vsub(V.ub,V.b):sat
      V.{b,h,w,ub,uh,uw}=vsub(V.{b,h,w,ub,uh,uw},V.{b,h,w,ub,uh,uw}):sat
      W.{b,h,w,ub,uh,uw}=vsub(W.{b,h,w,ub,uh,uw},W.{b,h,w,ub,uh,uw}):sat", |v| v.lanes(|a, b| a - b)),
    ("V.w=vadd(V.w,V.w,Q):carry", |v| v.add_with_carry(0, |s, i| s.c.at(4 * i) & 1)),
    ("V.w=vsub(V.w,V.w,Q):carry", |v| v.add_with_carry(0xffff_ffff, |s, i| s.c.at(4 * i) & 1)),
    ("V.w=vadd(V.w,V.w,Q):carry:sat", |v| v.each(|s, i| s.a.at(i) + s.b.at(i) + (s.c.at(4 * i) & 1))),
    ("V.w,Q=vadd(V.w,V.w):carry", |v| v.add_with_carry(0, |_, _| 0)),
    ("V.w,Q=vsub(V.w,V.w):carry", |v| v.add_with_carry(0xffff_ffff, |_, _| 1)),
    ("W.{h,w,w}=vadd(V.{ub,h,uh},V.{ub,h,uh})", |v| v.widen(|s, i| s.a.at(i) + s.b.at(i))),
    ("W.{h,w,w}=vsub(V.{ub,h,uh},V.{ub,h,uh})", |v| v.widen(|s, i| s.a.at(i) - s.b.at(i))),
    ("V.{b,h,w,ub,uh}=vmin(V.{b,h,w,ub,uh},V.{b,h,w,ub,uh})", |v| v.lanes(i64::min)),
    ("V.{b,h,w,ub,uh}=vmax(V.{b,h,w,ub,uh},V.{b,h,w,ub,uh})", |v| v.lanes(i64::max)),
    ("V.{b,h,w}=vabs(V.{b,h,w}) V.{b,h,w}=vabs(V.{b,h,w}):sat", |v| v.lanes(|a, _| a.abs())),
    ("V.{ub,uh,uh,uw}=vabsdiff(V.{ub,h,uh,w},V.{ub,h,uh,w})", |v| v.lanes(|a, b| (a - b).abs())),
    ("V.{b,h,w,ub,uh,uw}=vavg(V.{b,h,w,ub,uh,uw},V.{b,h,w,ub,uh,uw})", |v| v.lanes(|a, b| (a + b) >> 1)),
    ("V.{b,h,w,ub,uh,uw}=vavg(V.{b,h,w,ub,uh,uw},V.{b,h,w,ub,uh,uw}):rnd", |v| v.lanes(|a, b| (a + b + 1) >> 1)),
    ("V.{b,b,h,w}=vnavg(V.{b,ub,h,w},V.{b,ub,h,w})", |v| v.lanes(|a, b| (a - b) >> 1)),
    ("V.{uh,uw}=vcl0(V.{uh,uw})", |v| v.unary(Element::leading_zeros)),
    ("V.{h,w}=vnormamt(V.{h,w})", |v| v.unary(Element::leading_sign_bits)),
    ("V.{h,w}=vadd(vclb(V.{h,w}),V.{h,w})", |v| v.each(|s, i| s.a.element.leading_sign_bits(s.a.unsigned(i) as u64) as i64 + 1 + s.b.at(i))),
    ("V.h=vpopcount(V.h)", |v| v.unary(Element::count_ones)),

    ("V.{h,w}=vasl(V.{h,w},R)", HvxComputation::shift_left),
    ("V.{h,w}=vasr(V.{h,w},R) V.{ub,uh,uw}=vlsr(V.{ub,uh,uw},R)", HvxComputation::shift_right),
    ("V.{h,w}=vasl(V.{h,w},V.{h,w})", |v| v.shift_by_lanes(1, |s, i| s.a.at(i))),
    ("V.{h,w}=vasr(V.{h,w},V.{h,w})", |v| v.shift_by_lanes(-1, |s, i| s.a.at(i))),
    ("V.{h,w}=vlsr(V.{h,w},V.{h,w})", |v| v.shift_by_lanes(-1, |s, i| s.a.unsigned(i))),
    ("V.uw=vrotr(V.uw,V.uw)", |v| v.lanes(|a, b| (a as u32).rotate_right(b as u32).into())),
    ("V.h=vasr(V.w,V.w,R) V.{b,ub,ub,h,uh,uh}=vasr(V.{h,h,uh,w,w,uw},V.{h,h,uh,w,w,uw},R):sat",
        |v| v.shift_and_narrow(v.amount(v.sources.c.scalar()), false)),
    ("V.{b,ub,ub,h,uh,uh}=vasr(V.{h,h,uh,w,w,uw},V.{h,h,uh,w,w,uw},R):rnd:sat",
        |v| v.shift_and_narrow(v.amount(v.sources.c.scalar()), true)),
    ("V.{b,ub,ub,h,uh,uh}=vround(V.{h,h,uh,w,w,uw},V.{h,h,uh,w,w,uw}):sat", |v| v.shift_and_narrow(v.bits().into(), true)),
    ("V.{ub,h,uh}=vsat(V.{h,w,uw},V.{h,w,uw})", |v| v.narrow(|lane| lane)),
    ("W.w=vasrinto(V.w,V.w)", |v| v.each(|s, i| shifted_into(s, s.lane(i)) >> (32 * s.register(i)))),
    ("V.w=vsatdw(V.w,V.w)", |v| v.each(|s, i| s.a.at(i) << 32 | s.b.unsigned(i))),

    ("V.h=vmpyi(V.h,{V.h,R.b}) V.w=vmpyi(V.w,R.{b,ub,h})", |v| v.lanes(|a, b| a * b)),
    ("V.w=vmpyie(V.w,V.{uh,h})", |v| v.each(|s, i| s.a.at(i) * s.b.at(2 * i))),
    ("V.w=vmpyio(V.w,V.h)", |v| v.each(|s, i| s.a.at(i) * s.b.at(2 * i + 1))),
    ("V.w=vmpyieo(V.h,V.h)", |v| v.each(|s, i| (s.a.at(2 * i) * s.b.at(2 * i + 1)) << 16)),
    ("V.w=vmpye(V.w,V.uh)", |v| v.each(|s, i| (s.a.at(i) * s.b.at(2 * i)) >> 16)),
    ("V.uw=vmpye(V.uh,R.uh)", |v| v.each(|s, i| s.a.at(2 * i) * s.b.at(0))),
    ("V.w=vmpyo(V.w,V.h):<<1:sat", |v| v.multiply_fraction(0, 0)),
    ("V.w=vmpyo(V.w,V.h):<<1:rnd:sat", |v| v.multiply_fraction(0, 1)),
    ("V.w+=vmpyo(V.w,V.h):<<1:sat:shift", |v| v.multiply_fraction(1, 0)),
    ("V.w+=vmpyo(V.w,V.h):<<1:rnd:sat:shift", |v| v.multiply_fraction(1, 1)),
    // The next two rows make 64-bit products, whose upper words go to the upper register.
    ("W=vmpye(V.w,V.uh)", |v| v.typed(Element::S32).each(|s, i| (s.a.at(s.lane(i)) * s.b.at(2 * s.lane(i))) << 16 >> (32 * s.register(i)))),
    ("W+=vmpyo(V.w,V.h)", |v| v.typed(Element::S32).each(|s, i| {
        let (lane, upper) = (s.lane(i), s.register(i));
        ((s.a.at(lane) * s.b.at(2 * lane + 1) + s.old.at(s.old.count() + lane)) << 16 | s.old.unsigned(lane) >> 16) >> (32 * upper)
    })),
    ("V.h=vmpy(V.h,R.h):<<1:sat", |v| v.lanes(|a, b| (a * b) >> 15)),
    ("V.h=vmpy(V.h,{V,R}.h):<<1:rnd:sat", |v| v.lanes(|a, b| (a * b + (1 << 14)) >> 15)),
    ("W.{h,h,uh,w,w,uw}=vmpy(V.{b,ub,ub,h,h,uh},V.{b,b,ub,h,uh,uh}) W.{h,uh,w,uw}=vmpy(V.{ub,ub,h,uh},R.{b,ub,h,uh})
      W.w=vmpy(V.h,R.h):sat", |v| v.widen(|s, i| s.a.at(i) * s.b.at(i))),
    ("W.{h,h,w,w}=vmpa(W.{ub,ub,h,uh},R.{b,ub,b,b})",
        |v| v.widen(|s, i| s.a.at(i) * s.b.at(i % 2 * 2) + s.a.at(s.a.count() + i) * s.b.at(i % 2 * 2 + 1))),
    ("W.h=vmpa(W.ub,W.{b,ub})", |v| v.widen(|s, i| s.a.at(i) * s.b.at(i) + s.a.at(s.vector_bytes() + i) * s.b.at(s.vector_bytes() + i))),
    ("V.{w,w,uw}=vrmpy(V.{b,ub,ub},V.{b,b,ub}) V.{w,uw}=vrmpy(V.ub,R.{b,ub}) V.{h,w}=vdmpy(V.{ub,h},R.b)
      V.w=vdmpy(V.h,{V.h,R.h,R.uh}):sat", HvxComputation::dot_product),

    ("W=vcombine(V,V)", |v| v.funnel(0)),
    ("V=valign(V,V,X)", |v| v.funnel(v.byte_offset())),
    ("V=vlalign(V,V,X)", |v| v.funnel(v.sources.vector_bytes() - v.byte_offset())),
    ("V=vror(V,R)", HvxComputation::rotate),
    ("W=vshuff(V,V,R)", |v| v.transpose(STAGES.into_iter())),
    ("W=vdeal(V,V,R)", |v| v.transpose(STAGES.into_iter().rev())),
    ("V=vrdelta(V,V)", |v| v.delta(STAGES.into_iter())),
    ("V=vdelta(V,V)", |v| v.delta(STAGES.into_iter().rev())),
    ("V.{b,h}=vshuff(V.{b,h})", |v| v.each(|s, i| s.a.at(i / 2 + i % 2 * s.a.count() / 2))),
    ("V.{b,h}=vdeal(V.{b,h})", |v| v.each(|s, i| s.a.at(2 * i % s.a.count() + 2 * i / s.a.count()))),
    ("V.b=vdeale(V.b,V.b)", |v| v.each(dealt_even)),
    ("V.{b,h}=vshuffe(V.{b,h},V.{b,h}) Q.{b,h}=vshuffe(Q.{h,w},Q.{h,w})", |v| v.each(|s, i| shuffled(s, i, 0))),
    ("V.{b,h}=vshuffo(V.{b,h},V.{b,h})", |v| v.each(|s, i| shuffled(s, i, 1))),
    ("W.{b,h}=vshuffoe(V.{b,h},V.{b,h})", |v| v.each(|s, i| shuffled(s, i % s.a.count(), i / s.a.count()))),
    ("V.{b,h}=vpacke(V.{h,w},V.{h,w}) V.{b,ub,h,uh}=vpack(V.{h,h,w,w},V.{h,h,w,w}):sat", |v| v.pack(|lane| lane)),
    ("V.b=vpacko(V.h,V.h)", |v| v.pack(|lane| lane >> 8)),
    ("V.h=vpacko(V.w,V.w)", |v| v.pack(|lane| lane >> 16)),
    ("W.{h,w,uh,uw}=vunpack(V.{b,h,ub,uh})", |v| v.each(|s, i| s.a.at(i))),
    ("W.{h,w}=vunpacko(V.{b,h})", |v| v.each(|s, i| s.a.at(i) << s.a.element.bits)),
    ("W.{h,w}=vsxt(V.{b,h}) W.{uh,uw}=vzxt(V.{ub,uh})", |v| v.widen(|s, i| s.a.at(i))),
];

/// The instructions of v69.
#[rustfmt::skip]
pub const LATER_ROWS: &[(&str, Meaning)] = &[
    ("V.{ub,uh}=vasr(W.{uh,w},V.{ub,uh}):sat", |v| v.shift_pair_and_narrow(false)),
    ("V.{ub,uh}=vasr(W.{uh,w},V.{ub,uh}):rnd:sat", |v| v.shift_pair_and_narrow(true)),
    ("V.uh=vmpy(V.uh,V.uh):>>16", |v| v.lanes(|a, b| (a * b) >> 16)),
];

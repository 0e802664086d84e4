//! The HVX instructions that look lanes up in a table, and those that slide a window over a pair of vectors. The rows
//! have the notation of [`vector_rows`](super::vector_rows).

use std::ops::Range;

use super::vector::{HvxComputation, Meaning, VectorSources};

/// Looks up byte `at` of the first source in the second, which holds interleaved parts of a table of 256 entries. A part
/// has `entries` entries, and the scalar chooses one. An index in another part gives zero if `must_match`, and
/// otherwise counts as if it were in the chosen part.
fn looked_up(s: &VectorSources, at: usize, entries: usize, must_match: bool) -> i64 {
    let (index, control) = (s.a.unsigned(at) as usize, s.c.scalar() as usize);
    let in_part = control % (256 / entries) * entries + index % entries;
    // A vector of 64 bytes holds two parts, and one of 128 bytes holds four.
    let is_odd = control >> (s.vector_bytes().ilog2() - 6) & 1;
    if must_match && index != in_part { 0 } else { s.b.at(in_part % (s.b.count() / 2) * 2 + is_odd) }
}

/// Lane `at` of the window for destination lane `lane`. The window has the source lanes that lie in that lane: first
/// those of the pair's lower register, and then those of its upper one.
fn window(s: &VectorSources, lane: usize, at: usize) -> i64 {
    let each = s.old.element.bytes() / s.a.element.bytes();
    s.a.at(at / each * s.a.count() + lane * each + at % each)
}

/// Sums `combine` over some lanes of a window, each with the next coefficient of the scalar.
fn taps(s: &VectorSources, lane: usize, lanes: Range<usize>, combine: fn(i64, i64) -> i64) -> i64 {
    let first = lane * lanes.len();
    lanes.zip(first..).map(|(at, coefficient)| combine(window(s, lane, at), s.b.at(coefficient))).sum()
}

impl HvxComputation {
    /// Computes a pair from the lane and the register of each result.
    fn slide(&mut self, make: impl Fn(&VectorSources, usize, usize) -> i64) {
        self.each(|s, i| make(s, s.lane(i), s.register(i)));
    }

    /// Sums over four bytes. The immediate is the first one for the lower register, and the upper one is two further on.
    fn four_taps(&mut self, combine: fn(i64, i64) -> i64) {
        self.slide(|s, lane, register| {
            let start = 2 * register + (s.c.scalar() & 1) as usize;
            taps(s, lane, start..start + 4, combine)
        });
    }
}

/// The halfword of the third source that the top two bits of a lane of the second choose.
fn piece(s: &VectorSources, i: usize) -> i64 {
    s.c.at(s.b.unsigned(i) as usize >> 14)
}

#[rustfmt::skip]
pub const ROWS: &[(&str, Meaning)] = &[
    ("V.b=vlut32(V.b,V.b,X)", |v| v.each(|s, i| looked_up(s, i, 32, true))),
    ("V.b=vlut32(V.b,V.b,R):nomatch", |v| v.each(|s, i| looked_up(s, i, 32, false))),
    ("W.h=vlut16(V.b,V.h,X)", |v| v.widen(|s, i| looked_up(s, i, 16, true))),
    ("W.h=vlut16(V.b,V.h,R):nomatch", |v| v.widen(|s, i| looked_up(s, i, 16, false))),
    ("V.h=vlut4(V.uh,D.h)", |v| v.each(|s, i| s.b.at(s.a.at(i) as usize >> 14))),
    ("V.h=vmpa(V.h,V.h,D.h):sat", |v| v.each(|s, i| (2 * s.a.at(i) * s.b.at(i) + (piece(s, i) << 15)) >> 16)),
    ("V.h=vmpa(V.h,V.uh,D.uh):sat", |v| v.each(|s, i| (s.a.at(i) * s.b.at(i) + (piece(s, i) << 15)) >> 16)),
    ("V.h=vmps(V.h,V.uh,D.uh):sat", |v| v.each(|s, i| (s.a.at(i) * s.b.at(i) - (piece(s, i) << 15)) >> 16)),

    ("W.{h,w}=vdmpy(W.{ub,h},R.b)", |v| v.slide(|s, lane, start| taps(s, lane, start..start + 2, |a, b| a * b))),
    ("V.w=vdmpy(W.h,R.h):sat V.w=vdmpy(W.h,R.uh,#):sat", |v| v.each(|s, lane| taps(s, lane, 1..3, |a, b| a * b))),
    ("W.{h,h,w}=vtmpy(W.{b,ub,h},R.b)",
        |v| v.slide(|s, lane, start| taps(s, lane, start..start + 2, |a, b| a * b) + window(s, lane, start + 2))),
    ("W.uw=vdsad(W.uh,R.uh)", |v| v.slide(|s, lane, start| taps(s, lane, start..start + 2, |a, b| (a - b).abs()))),
    ("W.{w,uw}=vrmpy(W.ub,R.{b,ub},#)", |v| v.four_taps(|a, b| a * b)),
    ("W.uw=vrsad(W.ub,R.ub,#)", |v| v.four_taps(|a, b| (a - b).abs())),
];

//! The inputs of a kernel. Each is a few numbers from which every argument and buffer follows.

use smallvec::SmallVec;

use super::kernel::{Kernel, Purpose, Var};
use crate::{machine::Element, support::hash::mix};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub seed: u64,
    pub style: Style,
    /// The number of elements: the value of the kernel's count parameter.
    pub count: i64,
    pub vector_bits: u32,
}

/// What the data looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    /// Limits, powers of two and their neighbours; infinities, zeros and NaN.
    Edges,
    /// Between -4 and 4, so that compares find equal lanes and arithmetic does not overflow.
    Small,
    /// Each lane in one of the three styles above.
    Mixed,
    /// Small, distinct and rising, for a person to follow.
    Ramp,
    /// For a wave: the standard buffer as it is.
    Standard,
}

impl Input {
    /// Input number `number` of the case with this `seed`. The first dozen have the counts at which loops tend to go
    /// wrong.
    pub fn nth(kernel: &Kernel, seed: u64, number: usize, lengths: &[u32]) -> Self {
        let seed = mix(seed, number as u64);
        // Long vectors cost more to evaluate and find little more, so each length gets half the inputs of the one before.
        let vector_bits = lengths[(number + 1).trailing_zeros() as usize % lengths.len()];
        let lanes = kernel.stride.at(vector_bits) as i64;
        let random = |bound: i64| (mix(seed, 0) % bound as u64) as i64;
        let count = match number {
            0 => lanes + 1,
            1 => 2 * lanes - 1,
            2 => 1,
            3 => lanes,
            4 => lanes - 1,
            5 => 2 * lanes + 1,
            6 => lanes + 2,
            7 => 0,
            8 => 2 * lanes,
            9 => -1 - random(lanes + 1),
            10 => 3 * lanes + random(lanes + 2),
            11 => 2 + random(3),
            _ => 1 + random(2 * lanes + lanes / 2),
        };
        let style = [Style::Random, Style::Mixed, Style::Small, Style::Edges, Style::Mixed][(seed % 5) as usize];
        Self { seed, style, count, vector_bits }
    }

    /// The lanes of a parameter that is not a pointer.
    pub(crate) fn argument(&self, kernel: &Kernel, parameter: Var) -> SmallVec<[u64; 16]> {
        let ty = kernel.ty(parameter);
        let number = |value: i64| smallvec::smallvec![ty.element().wrap(value.into())];
        match kernel.purpose(parameter) {
            Purpose::Count => number(self.count),
            Purpose::Small => number((self.roll(parameter) % 6) as i64),
            _ => (0..ty.lane_count(self.vector_bits)).map(|lane| self.lane(ty.element(), parameter, lane)).collect(),
        }
    }

    /// A random number that belongs to this input and parameter.
    pub(crate) fn roll(&self, parameter: Var) -> u64 {
        mix(self.seed, 1 + parameter.0 as u64)
    }

    /// Lane `index` of a parameter, or element `index` of the buffer that it points to.
    pub(crate) fn lane(&self, element: Element, parameter: Var, index: usize) -> u64 {
        let bits = mix(self.seed ^ ((parameter.0 as u64) << 32), index as u64);
        let style = match self.style {
            Style::Mixed => [Style::Random, Style::Small, Style::Edges, Style::Random][(bits >> 62) as usize],
            style => style,
        };
        match style {
            Style::Ramp => number(element, (16 * (self.roll(parameter) % 7) + 1 + index as u64) as i64),
            Style::Small => number(element, (bits % 9) as i64 - 4),
            Style::Edges => edge(element, bits),
            _ => random(element, bits),
        }
    }
}

fn number(element: Element, value: i64) -> u64 {
    if element.is_float() { element.nearest(value as f64) } else { element.wrap(value.into()) }
}

/// Any integer, or a float of moderate size with a full fraction.
pub fn random(element: Element, bits: u64) -> u64 {
    if element.is_float() {
        element.nearest(f64::from(bits as i32) / f64::from(1 << (24 + (bits >> 32) % 7)))
    } else {
        bits & element.ones()
    }
}

/// One of the values that arithmetic and its optimisations treat specially.
pub fn edge(element: Element, bits: u64) -> u64 {
    if element.is_float() {
        const NUMBERS: [f64; 12] =
            [0.0, 1.0, 0.5, 2.0, 1.5, 2.5, 3.0, 255.0, 32768.0, 2147483648.0, f64::INFINITY, f64::NAN];
        let number = NUMBERS[(bits % 12) as usize];
        return element.nearest(if bits & 0x100 == 0 { number } else { -number });
    }
    let nudge = [0, 0, u64::MAX, 1][(bits >> 3) as usize % 4];
    let power = 1u64 << ((bits >> 5) % u64::from(element.bits));
    let half = 1u64 << (element.bits / 2);
    let base =
        [0, 0, element.sign_bit(), element.sign_bit(), power, power.wrapping_neg(), half, half >> 1][bits as usize % 8];
    base.wrapping_add(nudge) & element.ones()
}

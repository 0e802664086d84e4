//! The operands of one vector operation, apart from any register, so that instructions and intrinsics share meanings.
//!
//! A result is merged into `d` byte by byte under the mask. A lane counts as active when its lowest byte does.

pub use crate::machine::shift;
use crate::{
    machine::{Element, NumberKind},
    target::mve::state::Vector,
};

#[derive(Clone, Copy)]
pub struct Work {
    /// The instruction's first type.
    pub element: Element,
    /// The destination, before and after.
    pub d: Vector,
    pub n: Vector,
    /// The last source, which is the only one of a unary operation. A scalar or an immediate fills every lane.
    pub m: Vector,
    /// An accumulator, a carry, a running offset or the predicate that a comparison gives; before and after.
    pub scalar: u64,
    /// A rotation in degrees, a step, or a number of bits.
    pub immediate: u32,
    pub mask: u16,
    /// Set when an active lane saturates.
    pub saturated: bool,
}

pub type Apply = fn(&mut Work);

/// The values of one lane of each operand.
#[derive(Clone, Copy)]
pub struct Lane {
    pub d: i128,
    pub n: i128,
    pub m: i128,
    pub bits: u32,
}

/// The even or the odd lanes.
pub const BOTTOM: usize = 0;
pub const TOP: usize = 1;

pub fn splat(element: Element, lane: u64) -> Vector {
    let half = (lane & element.ones()) * (u64::MAX / element.ones());
    (u128::from(half) << 64 | u128::from(half)).to_le_bytes()
}

/// The bytes of `on` where `mask` has a bit, and of `off` elsewhere.
pub fn select(mask: u16, on: Vector, off: Vector) -> Vector {
    if mask == u16::MAX { on } else { std::array::from_fn(|at| if mask >> at & 1 != 0 { on[at] } else { off[at] }) }
}

impl Work {
    pub fn new(element: Element, mask: u16) -> Self {
        Self { element, d: [0; 16], n: [0; 16], m: [0; 16], scalar: 0, immediate: 0, mask, saturated: false }
    }

    pub fn count(&self) -> usize {
        16 / self.element.bytes()
    }

    pub fn is_active(&self, index: usize) -> bool {
        self.mask >> (index * self.element.bytes()) & 1 != 0
    }

    pub fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(|&index| self.is_active(index))
    }

    #[inline]
    pub fn lane(&self, index: usize) -> Lane {
        let value = |vector: &Vector| self.element.value(self.element.read(vector, index));
        Lane { d: value(&self.d), n: value(&self.n), m: value(&self.m), bits: self.element.bits }
    }

    /// Writes the lanes of type `result` for which `lane` gives a value. It sees the operands as they were.
    #[inline]
    pub fn write(&mut self, result: Element, mut lane: impl FnMut(&mut Self, usize) -> Option<u64>) {
        let mut new = self.d;
        for index in 0..16 / result.bytes() {
            if let Some(value) = lane(self, index) {
                result.write(&mut new, index, value);
            }
        }
        self.d = select(self.mask, new, self.d);
    }

    /// As `write`, for exact values that are clamped to `result`.
    #[inline]
    pub fn write_saturated(&mut self, result: Element, lane: impl Fn(&Self, usize) -> Option<i128>) {
        self.write(result, |work, index| {
            let exact = lane(work, index)?;
            work.saturated |= !result.holds(exact) && work.mask >> (index * result.bytes()) & 1 != 0;
            Some(result.saturate(exact))
        });
    }

    #[inline]
    pub fn wrapping(&mut self, apply: impl Fn(Lane) -> i128) {
        self.write(self.element, |work, index| Some(apply(work.lane(index)) as u64));
    }

    #[inline]
    pub fn saturating(&mut self, apply: impl Fn(Lane) -> i128) {
        self.write_saturated(self.element, |work, index| Some(apply(work.lane(index))));
    }

    /// From the whole of `n` and `m`.
    pub fn bitwise(&mut self, apply: fn(u128, u128) -> u128) {
        let new = apply(u128::from_le_bytes(self.n), u128::from_le_bytes(self.m));
        self.d = select(self.mask, new.to_le_bytes(), self.d);
    }

    /// Lanes of twice the width, from one `half` of the lanes.
    pub fn widening(&mut self, half: usize, apply: fn(Lane) -> i128) {
        let wide = self.element.with_bits(2 * self.element.bits);
        self.write(wide, |work, index| {
            let exact = apply(work.lane(2 * index + half));
            // Saturation counts if the source lane is active or, for a result that spans two beats, if either beat is.
            let counts = work.is_active(2 * index + half) || (wide.bits == 64 && work.is_active(2 * index + 1 - half));
            work.saturated |= counts && !wide.holds(exact);
            Some(wide.saturate(exact))
        });
    }

    /// Writes one `half` of the lanes of half the width, saturated to `kind` or else truncated.
    pub fn narrowing(&mut self, half: usize, kind: Option<NumberKind>, apply: fn(Lane) -> i128) {
        let narrow = Element { kind: kind.unwrap_or(NumberKind::Unsigned), bits: self.element.bits / 2 };
        self.write_saturated(narrow, |work, index| {
            let exact = (index % 2 == half).then(|| apply(work.lane(index / 2)))?;
            Some(if kind.is_some() { exact } else { narrow.wrap(exact).into() })
        });
    }

    /// Adds a term for each active lane to the scalar.
    #[inline]
    pub fn sum(&mut self, term: impl Fn(&Self, usize) -> i128) {
        self.scalar = self.active().fold(self.scalar, |sum, index| sum.wrapping_add(term(self, index) as u64));
    }

    /// Sets the scalar to a predicate, which is false for the bytes that are masked off.
    #[inline]
    pub fn compare(&mut self, holds: impl Fn(&Self, usize) -> bool) {
        let bytes = self.element.bytes();
        let bits =
            (0..self.count()).filter(|&index| holds(self, index)).map(|index| ((1 << bytes) - 1) << (index * bytes));
        self.scalar = bits.sum::<u64>() & u64::from(self.mask);
    }
}

/// Mnemonics, types and operand patterns, as `InstructionSet::add` takes them, and their meaning.
pub struct Row(pub &'static str, pub &'static str, pub &'static str, pub Apply);

pub const SIGNED: &str = "s8 s16 s32";
pub const UNSIGNED: &str = "u8 u16 u32";
pub const INTEGERS: &str = "s8 s16 s32 u8 u16 u32";
/// For an operation to which the sign makes no difference.
pub const SIGNLESS: &str = "i8 i16 i32 s8 s16 s32 u8 u16 u32";
pub const FLOATS: &str = "f16 f32";

//! The inputs and outputs of one vector operation. They are values and not registers, so that an instruction and its
//! intrinsic can share one meaning.
//!
//! A result is merged into `d` byte by byte under the mask. A lane is active if its lowest byte is.

pub(crate) use crate::machine::shift;
use crate::{
    machine::{Element, NumberKind},
    target::mve::state::Vector,
};

/// The values that one vector operation reads and writes. `d`, `n` and `m` are named after the manual's Qd, Qn and Qm.
#[derive(Clone, Copy)]
pub struct VectorValues {
    /// The instruction's first type.
    pub element: Element,
    /// The destination: its old value on entry, and the result afterwards.
    pub d: Vector,
    pub n: Vector,
    /// The last source, which is the only one of a unary operation. A scalar or an immediate fills every lane.
    pub m: Vector,
    /// A scalar that is read and updated: an accumulator, a carry, a running offset, or a comparison's predicate.
    pub scalar: u64,
    /// A rotation in degrees, a step, or a number of bits.
    pub immediate: u32,
    /// The active bytes.
    pub mask: u16,
    /// Set when an active lane saturates.
    pub saturated: bool,
}

/// The meaning of an instruction.
pub type Apply = fn(&mut VectorValues);

/// The values of one lane of each operand.
#[derive(Clone, Copy)]
pub struct Lane {
    pub d: i128,
    pub n: i128,
    pub m: i128,
    pub bits: u32,
}

/// Selects the even lanes, as the `b` of `vmovlb` does.
pub const BOTTOM: usize = 0;
/// Selects the odd lanes, as the `t` of `vmovlt` does.
pub const TOP: usize = 1;

pub fn splat(element: Element, lane: u64) -> Vector {
    let half = (lane & element.ones()) * (u64::MAX / element.ones());
    (u128::from(half) << 64 | u128::from(half)).to_le_bytes()
}

/// The bytes of `on` where `mask` has a bit, and of `off` elsewhere.
pub fn select(mask: u16, on: Vector, off: Vector) -> Vector {
    if mask == u16::MAX { on } else { std::array::from_fn(|at| if mask >> at & 1 != 0 { on[at] } else { off[at] }) }
}

impl VectorValues {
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

    /// Writes each lane of type `result` for which `lane` returns a value, under the mask. `d` changes only at the end,
    /// so `lane` always reads its old value.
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

    /// Like [`Self::write`], but clamps each exact value to `result` and notes whether an active lane saturated.
    #[inline]
    pub fn write_saturated(&mut self, result: Element, lane: impl Fn(&Self, usize) -> Option<i128>) {
        self.write(result, |values, index| {
            let exact = lane(values, index)?;
            values.saturated |= !result.holds(exact) && values.mask >> (index * result.bytes()) & 1 != 0;
            Some(result.saturate(exact))
        });
    }

    /// Computes each lane exactly, and truncates it to the element type.
    #[inline]
    pub fn wrapping(&mut self, apply: impl Fn(Lane) -> i128) {
        self.write(self.element, |values, index| Some(apply(values.lane(index)) as u64));
    }

    /// Computes each lane exactly, and saturates it to the element type.
    #[inline]
    pub fn saturating(&mut self, apply: impl Fn(Lane) -> i128) {
        self.write_saturated(self.element, |values, index| Some(apply(values.lane(index))));
    }

    /// Computes the result from all 128 bits of `n` and `m` at once.
    pub fn bitwise(&mut self, apply: fn(u128, u128) -> u128) {
        let new = apply(u128::from_le_bytes(self.n), u128::from_le_bytes(self.m));
        self.d = select(self.mask, new.to_le_bytes(), self.d);
    }

    /// Computes lanes of twice the width from the [`BOTTOM`] or the [`TOP`] lanes, and saturates them.
    pub fn widening(&mut self, half: usize, apply: fn(Lane) -> i128) {
        let wide = self.element.with_bits(2 * self.element.bits);
        self.write(wide, |values, index| {
            let exact = apply(values.lane(2 * index + half));
            // Saturation counts if the source lane is active or, for a result that spans two beats, if either beat is.
            let counts =
                values.is_active(2 * index + half) || (wide.bits == 64 && values.is_active(2 * index + 1 - half));
            values.saturated |= counts && !wide.holds(exact);
            Some(wide.saturate(exact))
        });
    }

    /// Computes lanes of half the width into the [`BOTTOM`] or the [`TOP`] lanes. They saturate to `kind`, or are
    /// truncated if it is `None`.
    pub fn narrowing(&mut self, half: usize, kind: Option<NumberKind>, apply: fn(Lane) -> i128) {
        let narrow = Element { kind: kind.unwrap_or(NumberKind::Unsigned), bits: self.element.bits / 2 };
        self.write_saturated(narrow, |values, index| {
            if index % 2 != half {
                return None;
            }
            let exact = apply(values.lane(index / 2));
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

/// One row of a table of vector instructions. The columns are:
///
/// 1. Mnemonics.
/// 2. Type suffixes.
/// 3. Operand patterns, in the letters of `operand.rs`: `q` is a vector, `r` a core register and `i` an immediate.
/// 4. The meaning. By convention `v` is the [`VectorValues`], and `x` is one [`Lane`] of them.
///
/// The first three list alternatives with blanks between them, as `InstructionSet::add` takes them.
pub struct Row(pub &'static str, pub &'static str, pub &'static str, pub Apply);

pub const SIGNED: &str = "s8 s16 s32";
pub const UNSIGNED: &str = "u8 u16 u32";
pub const INTEGERS: &str = "s8 s16 s32 u8 u16 u32";
/// The types of an operation to which the sign makes no difference.
pub const SIGNLESS: &str = "i8 i16 i32 s8 s16 s32 u8 u16 u32";
pub const FLOATS: &str = "f16 f32";

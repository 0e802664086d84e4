//! The state of an AArch64 processor with SVE, as far as user code can see it.

use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Not},
};

use super::operand::General;
use crate::{machine::Element, target::arm::Condition};

/// The bits of one register, lowest first. Those beyond the vector length are always clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

/// A Z register. Its low 128 bits are the V register.
pub type VectorBits = Bits<32>;
/// A P register, with one bit for each byte of a vector. The lowest bit of a lane says whether it is active.
pub type PredicateBits = Bits<4>;

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const ZERO: Self = Self([0; WORDS]);

    /// The field of `width` bits at bit `start`, which is a multiple of `width`.
    #[inline]
    pub(crate) fn field(&self, start: usize, width: u32) -> u64 {
        (self.0[start / 64 % WORDS] >> (start % 64)) & Element::unsigned(width).ones()
    }

    #[inline]
    pub(crate) fn set_field(&mut self, start: usize, width: u32, value: u64) {
        let word = &mut self.0[start / 64 % WORDS];
        let mask = Element::unsigned(width).ones() << (start % 64);
        *word = (*word & !mask) | ((value << (start % 64)) & mask);
    }

    #[inline]
    pub(crate) fn lane(&self, width: u32, index: usize) -> u64 {
        self.field(index * width as usize, width)
    }

    #[inline]
    pub(crate) fn set_lane(&mut self, width: u32, index: usize, value: u64) {
        self.set_field(index * width as usize, width, value);
    }

    #[inline]
    pub(crate) fn from_lanes(width: u32, lanes: impl IntoIterator<Item = u64>) -> Self {
        let mut bits = Self::ZERO;
        for (index, lane) in lanes.into_iter().enumerate() {
            bits.set_lane(width, index, lane);
        }
        bits
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let mut bits = Self::ZERO;
        bits.overwrite(bytes);
        bits
    }

    /// Replaces the low bytes and keeps the rest.
    pub(crate) fn overwrite(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for (word, bytes) in self.0.iter_mut().zip(words) {
            *word = u64::from_le_bytes(*bytes);
        }
        for (index, &byte) in rest.iter().enumerate() {
            self.set_lane(8, words.len() * 8 + index, byte.into());
        }
    }

    /// Copies the register's low bytes into `bytes`.
    pub(crate) fn copy_to(&self, bytes: &mut [u8]) {
        let (words, rest) = bytes.as_chunks_mut();
        for (bytes, word) in words.iter_mut().zip(&self.0) {
            *bytes = word.to_le_bytes();
        }
        for (index, byte) in rest.iter_mut().enumerate() {
            *byte = self.lane(8, words.len() * 8 + index) as u8;
        }
    }

    pub(crate) fn to_bytes(self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.copy_to(&mut bytes);
        bytes
    }
}

impl PredicateBits {
    /// The predicate in which the first `count` lanes of `bits` are active.
    pub(crate) fn first_lanes(bits: u32, count: usize) -> Self {
        let every_lane = u64::MAX / Element::unsigned(bits / 8).ones();
        let end = count * bits as usize / 8;
        Self(array::from_fn(|word| match end.saturating_sub(word * 64) {
            length @ ..64 => every_lane & ((1 << length) - 1),
            _ => every_lane,
        }))
    }

    #[inline]
    pub(crate) fn is_active(&self, bits: u32, index: usize) -> bool {
        self.field(index * bits as usize / 8, 1) != 0
    }

    /// The position of the lowest set bit.
    pub(crate) fn lowest(self) -> Option<usize> {
        self.0.iter().position(|&word| word != 0).map(|word| word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The position of the highest set bit.
    pub(crate) fn highest(self) -> Option<usize> {
        self.0.iter().rposition(|&word| word != 0).map(|word| word * 64 + self.0[word].ilog2() as usize)
    }

    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for PredicateBits {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for PredicateBits {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

/// NZCV, in the low four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(pub u8);

impl Flags {
    pub fn new(negative: bool, zero: bool, carry: bool, overflow: bool) -> Self {
        Self(u8::from(negative) << 3 | u8::from(zero) << 2 | u8::from(carry) << 1 | u8::from(overflow))
    }

    /// The manual's PredTest. N says that the first active lane is true, Z that no active lane is, and C that the last
    /// active lane is not.
    pub(crate) fn of_predicate(active: PredicateBits, result: PredicateBits) -> Self {
        let is_true = |bit: Option<usize>| bit.is_some_and(|bit| result.is_active(8, bit));
        Self::new(is_true(active.lowest()), active & result == Bits::ZERO, !is_true(active.highest()), false)
    }

    pub(crate) fn zero(self) -> bool {
        self.0 & 4 != 0
    }

    pub(crate) fn carry(self) -> bool {
        self.0 & 2 != 0
    }

    pub(crate) fn satisfy(self, condition: Condition) -> bool {
        condition.holds(u32::from(self.0) << 28)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Registers {
    /// x0 to x30, then sp.
    pub x: [u64; 32],
    pub z: [VectorBits; 32],
    pub p: [PredicateBits; 16],
    /// The first-fault register.
    pub ffr: PredicateBits,
    pub flags: Flags,
    pub vector_bits: u32,
}

impl Registers {
    pub(crate) const LINK: usize = 30;
    pub(crate) const SP: usize = 31;
    /// The number given to the zero register. It lies outside `x`, so it reads as zero and ignores writes.
    pub(crate) const ZR: usize = 32;

    pub(crate) const fn zeroed(vector_bits: u32) -> Self {
        Self { x: [0; 32], z: [Bits::ZERO; 32], p: [Bits::ZERO; 16], ffr: Bits::ZERO, flags: Flags(0), vector_bits }
    }

    #[inline]
    pub(super) fn get(&self, register: General) -> u64 {
        self.x.get(register.number).map_or(0, |value| value & register.element().ones())
    }

    /// Writes a general register. A write to a W register clears the upper half.
    #[inline]
    pub(super) fn set(&mut self, register: General, value: u64) {
        if let Some(slot) = self.x.get_mut(register.number) {
            *slot = value & register.element().ones();
        }
    }

    /// How many lanes of `bits` a Z register has.
    #[inline]
    pub fn lanes(&self, bits: u32) -> usize {
        (self.vector_bits >> bits.trailing_zeros()) as usize
    }

    pub(super) fn all_true(&self, bits: u32) -> PredicateBits {
        Bits::first_lanes(bits, self.lanes(bits))
    }

    /// The active lanes of a P register, for lanes of `bits`. The bits between those lanes are cleared.
    pub(super) fn active(&self, predicate: usize, bits: u32) -> PredicateBits {
        self.p[predicate] & self.all_true(bits)
    }
}

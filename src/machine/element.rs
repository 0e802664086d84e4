//! The type of one lane. A lane's value is its bits, zero-extended to a `u64`.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

pub type UnaryLaneOp = fn(Element, u64) -> u64;
pub type BinaryLaneOp = fn(Element, u64, u64) -> u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NumberKind {
    Unsigned,
    Signed,
    Float,
}

/// The type of a lane or a scalar. It is printed as in Arm's intrinsics: `u8`, `s32`, `f16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Element {
    pub kind: NumberKind,
    pub bits: u32,
}

impl Element {
    /// A condition, or one lane of a mask.
    pub const BOOL: Self = Self::unsigned(1);
    pub const U8: Self = Self::unsigned(8);
    pub const U16: Self = Self::unsigned(16);
    pub const U32: Self = Self::unsigned(32);
    pub const U64: Self = Self::unsigned(64);
    pub(crate) const S8: Self = Self::signed(8);
    pub(crate) const S16: Self = Self::signed(16);
    pub(crate) const S32: Self = Self::signed(32);
    pub const S64: Self = Self::signed(64);
    pub(crate) const F16: Self = Self::float(16);
    pub const F32: Self = Self::float(32);
    pub const F64: Self = Self::float(64);

    pub const fn unsigned(bits: u32) -> Self {
        Self { kind: NumberKind::Unsigned, bits }
    }

    pub const fn signed(bits: u32) -> Self {
        Self { kind: NumberKind::Signed, bits }
    }

    pub const fn float(bits: u32) -> Self {
        Self { kind: NumberKind::Float, bits }
    }

    pub(crate) const fn with_bits(self, bits: u32) -> Self {
        Self { kind: self.kind, bits }
    }

    pub(crate) const fn with_kind(self, kind: NumberKind) -> Self {
        Self { kind, bits: self.bits }
    }

    pub(crate) const fn is_signed(self) -> bool {
        matches!(self.kind, NumberKind::Signed)
    }

    pub const fn is_float(self) -> bool {
        matches!(self.kind, NumberKind::Float)
    }

    pub const fn bytes(self) -> usize {
        self.bits.div_ceil(8) as usize
    }

    /// A lane with every bit set.
    pub const fn ones(self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    pub const fn sign_bit(self) -> u64 {
        1 << (self.bits - 1)
    }

    pub(crate) const fn smallest(self) -> i128 {
        if self.is_signed() { -(self.sign_bit() as i128) } else { 0 }
    }

    pub(crate) const fn largest(self) -> i128 {
        (if self.is_signed() { self.ones() >> 1 } else { self.ones() }) as i128
    }

    /// The integer that a lane holds.
    pub(crate) const fn value(self, lane: u64) -> i128 {
        let spare = 64 - self.bits;
        if self.is_signed() { (((lane << spare) as i64) >> spare) as i128 } else { (lane & self.ones()) as i128 }
    }

    /// The lane that holds the low bits of `value`.
    pub(crate) const fn wrap(self, value: i128) -> u64 {
        value as u64 & self.ones()
    }

    /// Whether `value` is in the range of this integer type.
    pub(crate) const fn holds(self, value: i128) -> bool {
        self.smallest() <= value && value <= self.largest()
    }

    /// The lane that holds `value`, clamped to the range of this integer type.
    pub(crate) fn saturate(self, value: i128) -> u64 {
        self.wrap(value.clamp(self.smallest(), self.largest()))
    }

    /// Lane `index` of little-endian `bytes`.
    #[inline]
    pub fn read(self, bytes: &[u8], index: usize) -> u64 {
        fn sized<const N: usize>(bytes: &[u8], index: usize) -> u64 {
            let mut word = [0; 8];
            word[..N].copy_from_slice(&bytes[index * N..][..N]);
            u64::from_le_bytes(word)
        }
        match self.bits {
            64 => sized::<8>(bytes, index),
            32 => sized::<4>(bytes, index),
            16 => sized::<2>(bytes, index),
            _ => sized::<1>(bytes, index),
        }
    }

    /// Sets lane `index` of little-endian `bytes`.
    #[inline]
    pub fn write(self, bytes: &mut [u8], index: usize, lane: u64) {
        fn sized<const N: usize>(bytes: &mut [u8], index: usize, lane: u64) {
            bytes[index * N..][..N].copy_from_slice(&lane.to_le_bytes()[..N]);
        }
        match self.bits {
            64 => sized::<8>(bytes, index, lane),
            32 => sized::<4>(bytes, index, lane),
            16 => sized::<2>(bytes, index, lane),
            _ => sized::<1>(bytes, index, lane),
        }
    }

    pub(crate) fn to_bytes(self, lanes: impl ExactSizeIterator<Item = u64>) -> Vec<u8> {
        let mut bytes = vec![0; lanes.len() * self.bytes()];
        lanes.enumerate().for_each(|(index, lane)| self.write(&mut bytes, index, lane));
        bytes
    }

    /// Every lane of little-endian `bytes`.
    pub fn lanes(self, bytes: &[u8]) -> impl ExactSizeIterator<Item = u64> {
        (0..bytes.len() / self.bytes()).map(move |index| self.read(bytes, index))
    }
}

impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letter = match self.kind {
            NumberKind::Unsigned => 'u',
            NumberKind::Signed => 's',
            NumberKind::Float => 'f',
        };
        write!(out, "{letter}{}", self.bits)
    }
}

impl FromStr for Element {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_at_checked(1).map(|(letter, bits)| (letter, bits.parse())) {
            Some(("u", Ok(bits @ (1 | 8 | 16 | 32 | 64)))) => Ok(Self::unsigned(bits)),
            Some(("s", Ok(bits @ (8 | 16 | 32 | 64)))) => Ok(Self::signed(bits)),
            Some(("f", Ok(bits @ (16 | 32 | 64)))) => Ok(Self::float(bits)),
            _ => Err(format!("`{text}` is not an element type such as u8, s32 or f16")),
        }
    }
}

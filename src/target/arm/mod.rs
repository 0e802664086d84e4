//! What Arm's 32- and 64-bit targets share. This folder is not a target itself.

pub mod acle;

use std::cmp::Ordering;

use crate::machine::Element;

/// A condition, as one bit for each value of NZCV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition(u16);

impl Condition {
    pub(crate) const ALWAYS: Self = Self(u16::MAX);
    pub(crate) const NAMES: &str = "eq ne hs cs lo cc mi pl vs vc hi ls ge lt gt le";

    pub fn named(name: &str) -> Option<Self> {
        const N: u16 = 0xff00;
        const Z: u16 = 0xf0f0;
        const C: u16 = 0xcccc;
        const V: u16 = 0xaaaa;
        Some(Self(match name {
            "eq" => Z,
            "ne" => !Z,
            "hs" | "cs" => C,
            "lo" | "cc" => !C,
            "mi" => N,
            "pl" => !N,
            "vs" => V,
            "vc" => !V,
            "hi" => C & !Z,
            "ls" => !C | Z,
            "ge" => !(N ^ V),
            "lt" => N ^ V,
            "gt" => !Z & !(N ^ V),
            "le" => Z | (N ^ V),
            _ => return None,
        }))
    }

    pub(crate) fn inverse(self) -> Self {
        Self(!self.0)
    }

    /// `flags` has NZCV in its top four bits.
    pub(crate) fn holds(self, flags: u32) -> bool {
        self.0 >> (flags >> 28) & 1 != 0
    }
}

/// NZCV, in the top four bits.
pub fn comparison_flags(element: Element, a: u64, b: u64) -> u32 {
    let flags = match element.float_compare(a, b) {
        Some(Ordering::Less) => 0b1000,
        Some(Ordering::Equal) => 0b0110,
        Some(Ordering::Greater) => 0b0010,
        None => 0b0011,
    };
    flags << 28
}

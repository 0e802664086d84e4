//! What a compiler may do with floats, beyond what IEEE 754 says.

use super::Flags;

/// The freedom that a compiler has with some floating-point operations. The default gives it none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FloatRelaxation {
    /// A product may be fused with a sum.
    pub fuses: bool,
    /// Sums and products may be taken in another order.
    pub reorders: bool,
    /// Quotients, roots and functions such as `exp` may be a few ulps off.
    pub approximates: bool,
    /// Quotients, roots and such functions may be estimates with only so many bits right.
    pub estimated_bits: Option<u32>,
    /// Floats may be taken for finite.
    pub is_finite: bool,
    /// A zero may have either sign.
    pub ignores_sign_of_zero: bool,
    /// A denormal may count as zero.
    pub flushes: bool,
}

impl FloatRelaxation {
    /// All that either allows.
    pub fn or(self, other: Self) -> Self {
        Self {
            fuses: self.fuses || other.fuses,
            reorders: self.reorders || other.reorders,
            approximates: self.approximates || other.approximates,
            estimated_bits: self.estimated_bits.into_iter().chain(other.estimated_bits).min(),
            is_finite: self.is_finite || other.is_finite,
            ignores_sign_of_zero: self.ignores_sign_of_zero || other.ignores_sign_of_zero,
            flushes: self.flushes || other.flushes,
        }
    }

    pub fn of_all(relaxations: impl IntoIterator<Item = Self>) -> Self {
        relaxations.into_iter().fold(Self::default(), Self::or)
    }
}

impl Flags {
    /// Whether the compiler may give other float results than the source says.
    pub(crate) fn relax_floats(&self) -> bool {
        FloatRelaxation::of_flags(self) != FloatRelaxation::default()
    }
}

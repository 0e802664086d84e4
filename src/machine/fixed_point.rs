//! Integer arithmetic on one lane that needs more bits than the lane has: halving, rounding and saturating.

use super::Element;

/// Shifts left by a positive amount and right by a negative one, rounding half up if it `rounds`. A left shift by 64 or
/// more gives 2⁶⁴ with the value's sign, which is enough to wrap or saturate any lane correctly.
pub fn shift(value: i128, amount: i128, rounds: bool) -> i128 {
    match amount {
        64.. => value.signum() << 64,
        0.. => value << amount,
        _ => {
            // Any longer shift gives the same result for a value of up to 65 bits.
            let amount = (-amount).min(66);
            (value + (i128::from(rounds) << (amount - 1))) >> amount
        }
    }
}

impl Element {
    pub(crate) fn absolute_difference(self, a: u64, b: u64) -> u64 {
        self.wrap((self.value(a) - self.value(b)).abs())
    }

    pub(crate) fn halving_add(self, a: u64, b: u64) -> u64 {
        self.wrap((self.value(a) + self.value(b)) >> 1)
    }

    pub(crate) fn rounding_halving_add(self, a: u64, b: u64) -> u64 {
        self.wrap((self.value(a) + self.value(b) + 1) >> 1)
    }

    pub(crate) fn halving_sub(self, a: u64, b: u64) -> u64 {
        self.wrap((self.value(a) - self.value(b)) >> 1)
    }

    pub(crate) fn saturating_abs(self, a: u64) -> u64 {
        self.saturate(self.value(a).abs())
    }

    pub(crate) fn saturating_neg(self, a: u64) -> u64 {
        self.saturate(-self.value(a))
    }

    pub(crate) fn multiply_high(self, a: u64, b: u64) -> u64 {
        self.wrap(self.value(a).wrapping_mul(self.value(b)) >> self.bits)
    }

    /// The high half of twice `product`, plus `addend`, saturated.
    pub(crate) fn doubling_multiply_high(self, product: i128, addend: u64, rounds: bool) -> u64 {
        self.saturate(((product + (i128::from(rounds) << (self.bits - 2))) >> (self.bits - 1)) + self.value(addend))
    }

    /// Multiplies without carries.
    pub(crate) fn polynomial_multiply(self, a: u64, b: u64) -> u64 {
        (0..self.bits).filter(|bit| b >> bit & 1 != 0).fold(0, |sum, bit| sum ^ (a << bit)) & self.ones()
    }

    pub(crate) fn rounding_shift_right(self, a: u64, amount: u64) -> u64 {
        self.wrap(shift(self.value(a), -i128::from(amount), true))
    }

    /// How many bits below the sign bit are equal to it.
    pub(crate) fn leading_sign_bits(self, a: u64) -> u64 {
        self.leading_zeros(if a & self.sign_bit() == 0 { a } else { self.not(a) }) - 1
    }
}

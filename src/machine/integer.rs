//! Integer arithmetic on one lane. The element says how wide the lane is and whether it is signed.

use super::Element;

impl Element {
    pub fn wrapping_add(self, a: u64, b: u64) -> u64 {
        a.wrapping_add(b) & self.ones()
    }

    pub(crate) fn wrapping_sub(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b) & self.ones()
    }

    pub fn wrapping_mul(self, a: u64, b: u64) -> u64 {
        a.wrapping_mul(b) & self.ones()
    }

    pub(crate) fn saturating_add(self, a: u64, b: u64) -> u64 {
        self.saturate(self.value(a) + self.value(b))
    }

    pub fn saturating_sub(self, a: u64, b: u64) -> u64 {
        self.saturate(self.value(a) - self.value(b))
    }

    pub(crate) fn and(self, a: u64, b: u64) -> u64 {
        a & b
    }

    pub fn or(self, a: u64, b: u64) -> u64 {
        a | b
    }

    pub(crate) fn xor(self, a: u64, b: u64) -> u64 {
        a ^ b
    }

    pub(crate) fn minimum(self, a: u64, b: u64) -> u64 {
        if self.value(a) <= self.value(b) { a } else { b }
    }

    pub(crate) fn maximum(self, a: u64, b: u64) -> u64 {
        if self.value(a) >= self.value(b) { a } else { b }
    }

    /// Divides, rounding toward zero. As on Arm, a divisor of zero gives zero, and the smallest value over -1 wraps.
    pub(crate) fn divide(self, a: u64, b: u64) -> u64 {
        self.wrap(self.value(a).checked_div(self.value(b)).unwrap_or(0))
    }

    /// Divides, and returns the quotient in the low lane and the remainder in the lane above it.
    pub(crate) fn quotient_and_remainder(self, a: u64, b: u64) -> u128 {
        let quotient = self.divide(a, b);
        u128::from(self.wrapping_sub(a, self.wrapping_mul(quotient, b))) << self.bits | u128::from(quotient)
    }

    /// Shifts left. An amount of the lane's width or more gives zero.
    pub(crate) fn shift_left(self, a: u64, amount: u64) -> u64 {
        if amount < 64 { (a << amount) & self.ones() } else { 0 }
    }

    /// Shifts right, arithmetically if the lane is signed. An amount of the lane's width or more leaves only the sign.
    pub(crate) fn shift_right(self, a: u64, amount: u64) -> u64 {
        self.wrap(self.value(a) >> amount.min(64))
    }

    pub(crate) fn rotate_right(self, a: u64, amount: u64) -> u64 {
        let amount = amount % u64::from(self.bits);
        (a >> amount) | self.shift_left(a, u64::from(self.bits) - amount)
    }

    pub(crate) fn not(self, a: u64) -> u64 {
        !a & self.ones()
    }

    pub fn wrapping_neg(self, a: u64) -> u64 {
        self.wrapping_sub(0, a)
    }

    pub(crate) fn wrapping_abs(self, a: u64) -> u64 {
        self.wrap(self.value(a).abs())
    }

    pub(crate) fn leading_zeros(self, a: u64) -> u64 {
        u64::from(a.leading_zeros() - (64 - self.bits))
    }

    pub(crate) fn trailing_zeros(self, a: u64) -> u64 {
        u64::from(a.trailing_zeros().min(self.bits))
    }

    pub(crate) fn count_ones(self, a: u64) -> u64 {
        u64::from(a.count_ones())
    }

    pub(crate) fn reverse_bits(self, a: u64) -> u64 {
        a.reverse_bits() >> (64 - self.bits)
    }

    pub(crate) fn swap_bytes(self, a: u64) -> u64 {
        a.swap_bytes() >> (64 - self.bits)
    }
}

//! IEEE 754 arithmetic on one lane of 16, 32 or 64 bits, rounding to nearest with ties to even.
//!
//! Denormals are kept and every NaN result is the default NaN; a target adds its own flushing and NaN propagation.
//! Narrow lanes are computed in `f64`, which has over twice their precision, so that the second rounding is harmless.

use std::cmp::Ordering;

use super::Element;

impl Element {
    const fn fraction_bits(self) -> u32 {
        match self.bits {
            16 => 10,
            32 => 23,
            _ => 52,
        }
    }

    pub const fn smallest_normal(self) -> u64 {
        1 << self.fraction_bits()
    }

    pub const fn infinity(self) -> u64 {
        self.sign_bit() - self.smallest_normal()
    }

    /// The bit that makes a NaN quiet.
    pub(crate) const fn quiet_bit(self) -> u64 {
        self.smallest_normal() >> 1
    }

    pub const fn default_nan(self) -> u64 {
        self.infinity() | self.quiet_bit()
    }

    /// Whether a lane is a NaN. An integer lane never is.
    pub const fn is_nan(self, a: u64) -> bool {
        self.is_float() && self.float_abs(a) > self.infinity()
    }

    pub(crate) const fn is_signalling(self, a: u64) -> bool {
        self.is_nan(a) && a & self.quiet_bit() == 0
    }

    pub(crate) const fn is_denormal(self, a: u64) -> bool {
        self.float_abs(a) != 0 && self.float_abs(a) < self.smallest_normal()
    }

    /// The number that a float lane holds.
    pub(crate) fn number(self, a: u64) -> f64 {
        match self.bits {
            16 => half_number(a),
            32 => f64::from(f32::from_bits(a as u32)),
            _ => f64::from_bits(a),
        }
    }

    /// The float lane nearest to `number`.
    pub fn nearest(self, number: f64) -> u64 {
        match self.bits {
            _ if number.is_nan() => self.default_nan(),
            16 => nearest_half(number),
            32 => u64::from((number as f32).to_bits()),
            _ => number.to_bits(),
        }
    }

    /// The float lane nearest to `integer`.
    pub(crate) fn nearest_to_integer(self, integer: i128) -> u64 {
        // Through `f64`, a 64-bit integer would be rounded twice.
        if self.bits == 32 { u64::from((integer as f32).to_bits()) } else { self.nearest(integer as f64) }
    }

    /// The integer lane for `number`, rounded toward zero and saturated. NaN gives zero.
    pub(crate) fn truncate(self, number: f64) -> u64 {
        self.saturate(number as i128)
    }

    pub(crate) const fn float_abs(self, a: u64) -> u64 {
        a & (self.sign_bit() - 1)
    }

    pub(crate) const fn float_neg(self, a: u64) -> u64 {
        a ^ self.sign_bit()
    }

    pub(crate) fn float_add(self, a: u64, b: u64) -> u64 {
        self.nearest(self.number(a) + self.number(b))
    }

    pub(crate) fn float_sub(self, a: u64, b: u64) -> u64 {
        self.nearest(self.number(a) - self.number(b))
    }

    pub(crate) fn float_mul(self, a: u64, b: u64) -> u64 {
        self.nearest(self.number(a) * self.number(b))
    }

    pub(crate) fn float_div(self, a: u64, b: u64) -> u64 {
        self.nearest(self.number(a) / self.number(b))
    }

    pub(crate) fn float_sqrt(self, a: u64) -> u64 {
        self.nearest(self.number(a).sqrt())
    }

    /// `a * b + addend`, rounded once.
    pub(crate) fn fused_multiply_add(self, a: u64, b: u64, addend: u64) -> u64 {
        let [a, b, addend] = [a, b, addend].map(|lane| self.number(lane));
        self.nearest(match self.bits {
            32 => f64::from((a as f32).mul_add(b as f32, addend as f32)),
            _ => a.mul_add(b, addend),
        })
    }

    /// Compares two floats. The result is `None` if either is a NaN.
    pub(crate) fn float_compare(self, a: u64, b: u64) -> Option<Ordering> {
        self.number(a).partial_cmp(&self.number(b))
    }

    /// The smaller of two floats, where -0 is below +0. If either is a NaN, so is the result.
    pub(crate) fn float_minimum(self, a: u64, b: u64) -> u64 {
        match self.float_compare(a, b) {
            None => self.default_nan(),
            Some(Ordering::Less) => a,
            Some(Ordering::Equal) => a | b,
            Some(Ordering::Greater) => b,
        }
    }

    /// The larger of two floats, where +0 is above -0. If either is a NaN, so is the result.
    pub(crate) fn float_maximum(self, a: u64, b: u64) -> u64 {
        match self.float_compare(a, b) {
            None => self.default_nan(),
            Some(Ordering::Less) => b,
            Some(Ordering::Equal) => a & b,
            Some(Ordering::Greater) => a,
        }
    }

    /// As `float_minimum`, but a quiet NaN loses to a number.
    pub(crate) fn minimum_number(self, a: u64, b: u64) -> u64 {
        self.float_minimum(self.unless_quiet_nan(a, b), self.unless_quiet_nan(b, a))
    }

    /// As `float_maximum`, but a quiet NaN loses to a number.
    pub(crate) fn maximum_number(self, a: u64, b: u64) -> u64 {
        self.float_maximum(self.unless_quiet_nan(a, b), self.unless_quiet_nan(b, a))
    }

    fn unless_quiet_nan(self, a: u64, other: u64) -> u64 {
        if self.is_nan(a) && !self.is_signalling(a) { other } else { a }
    }
}

fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// Decodes an IEEE half, which has a sign, five bits of exponent with a bias of 15, and ten bits of fraction.
fn half_number(half: u64) -> f64 {
    let fraction = half & 0x3ff;
    let magnitude = match (half >> 10) & 0x1f {
        0 => fraction as f64 * power_of_two(-24),
        0x1f if fraction == 0 => f64::INFINITY,
        0x1f => f64::NAN,
        exponent => (fraction | 0x400) as f64 * power_of_two(exponent as i64 - 25),
    };
    if half & 0x8000 == 0 { magnitude } else { -magnitude }
}

/// Encodes the IEEE half nearest to `number`. It rounds straight from `f64`, since a step through `f32` would round
/// twice.
fn nearest_half(number: f64) -> u64 {
    let exponent = (((number.to_bits() >> 52) & 0x7ff) as i64 - 1023).clamp(-14, 16);
    // The magnitude in units of the half's last place.
    let units = (number.abs() * power_of_two(10 - exponent)).round_ties_even().min(4096.0) as u64;
    // A carry out of the fraction moves into the exponent by itself. Anything too large becomes infinity.
    let magnitude = ((((exponent + 14) as u64) << 10) + units).min(Element::F16.infinity());
    magnitude | (u64::from(number.is_sign_negative()) << 15)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_half_survives_a_round_trip() {
        for half in (0..=0xffff).filter(|&half| !Element::F16.is_nan(half)) {
            assert_eq!(Element::F16.nearest(Element::F16.number(half)), half);
        }
    }

    #[test]
    fn halves_round_once_and_to_even() {
        let midpoint = 1.0 + power_of_two(-11);
        assert_eq!(Element::F16.nearest(midpoint), 0x3c00);
        assert_eq!(Element::F16.nearest(midpoint + power_of_two(-50)), 0x3c01);
        assert_eq!(Element::F16.nearest(65519.9), 0x7bff);
        assert_eq!(Element::F16.nearest(65520.0), 0x7c00);
        assert_eq!(Element::F16.nearest(-power_of_two(-25)), 0x8000);
    }
}

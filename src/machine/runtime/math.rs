//! `math.h`, by the `libm` crate, so that every host gives the same bits. Nothing here sets `errno`.
//!
//! A float goes through the routine for doubles. The result is then nearly always the nearest float, and the same as
//! what LLVM folds a call with constant arguments to.

use super::{LibraryCall, Routines, table::letter};
use crate::machine::{
    BinaryLaneOp, Element, Trap,
    nan::{binary, fused, propagate},
};

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

/// The routines of one argument that have one right result.
const EXACT: &[(&str, Unary)] = &[
    ("sqrt", f64::sqrt),
    ("floor", f64::floor),
    ("ceil", f64::ceil),
    ("trunc", f64::trunc),
    ("round", f64::round),
    ("rint", f64::round_ties_even),
    ("nearbyint", f64::round_ties_even),
    ("roundeven", f64::round_ties_even),
    ("logb", |x| if x.is_finite() && x != 0.0 { libm::ilogb(x).into() } else { libm::log(x.abs()) }),
];

/// The routines of one argument that libraries may round differently.
const INEXACT: &[(&str, Unary)] = &[
    ("acos", libm::acos),
    ("acosh", libm::acosh),
    ("asin", libm::asin),
    ("asinh", libm::asinh),
    ("atan", libm::atan),
    ("atanh", libm::atanh),
    ("cbrt", libm::cbrt),
    ("cos", libm::cos),
    ("cosh", libm::cosh),
    ("erf", libm::erf),
    ("erfc", libm::erfc),
    ("exp", libm::exp),
    ("exp10", libm::exp10),
    ("exp2", libm::exp2),
    ("expm1", libm::expm1),
    ("lgamma", libm::lgamma),
    ("log", libm::log),
    ("log10", libm::log10),
    ("log1p", libm::log1p),
    ("log2", libm::log2),
    ("sin", libm::sin),
    ("sinh", libm::sinh),
    ("tan", libm::tan),
    ("tanh", libm::tanh),
    ("tgamma", libm::tgamma),
];

const EXACT_OF_TWO: &[(&str, Binary)] = &[("fmod", libm::fmod), ("remainder", libm::remainder), ("fdim", libm::fdim)];
const INEXACT_OF_TWO: &[(&str, Binary)] = &[("atan2", libm::atan2), ("hypot", libm::hypot), ("pow", libm::pow)];

/// The routines of two arguments that need their bits, and not only their values.
const ON_BITS: &[(&str, BinaryLaneOp)] = &[
    ("fmax", |e, a, b| binary(e, Element::maximum_number, a, b)),
    ("fmin", |e, a, b| binary(e, Element::minimum_number, a, b)),
    ("fmaximum", |e, a, b| binary(e, Element::float_maximum, a, b)),
    ("fminimum", |e, a, b| binary(e, Element::float_minimum, a, b)),
    ("copysign", |e, a, b| e.float_abs(a) | b & e.sign_bit()),
    ("nextafter", |e, a, b| match e.bits {
        32 => e.nearest(libm::nextafterf(e.number(a) as f32, e.number(b) as f32).into()),
        _ => e.nearest(libm::nextafter(e.number(a), e.number(b))),
    }),
];

pub(super) fn define(routines: &mut Routines, long: Element) {
    // Where pointers have 32 bits, `long double` is `double`.
    let suffixes = [("f", Element::F32), ("", Element::F64), ("l", Element::F64)];
    for (suffix, element) in suffixes.into_iter().filter(|&(suffix, _)| suffix != "l" || long.bits == 32) {
        Family { routines, suffix, element }.define();
    }
}

/// The routines for one type of float.
struct Family<'a> {
    routines: &'a mut Routines,
    suffix: &'static str,
    element: Element,
}

impl Family<'_> {
    /// Adds the routine `stem` with the family's suffix. An `r` in `signature` stands for the family's type, and
    /// `table.rs` explains the other letters.
    fn add(
        &mut self,
        stem: &str,
        signature: &str,
        body: impl Fn(&mut LibraryCall) -> Result<u64, Trap> + Send + Sync + 'static,
    ) {
        let signature = signature.replace('r', &letter(self.element).to_string());
        self.routines.add(&[stem, self.suffix].concat(), signature, move |call| body(call).map(u128::from));
    }

    fn define(&mut self) {
        let e = self.element;
        for (rows, is_exact) in [(EXACT, true), (INEXACT, false)] {
            for &(stem, apply) in rows {
                self.add(stem, "r>r", move |call| Ok(result(call, e, [0], apply(call.number(e, 0)), is_exact)));
            }
        }
        for (rows, is_exact) in [(EXACT_OF_TWO, true), (INEXACT_OF_TWO, false)] {
            for &(stem, apply) in rows {
                self.add(stem, "rr>r", move |call| {
                    Ok(result(call, e, [0, 1], apply(call.number(e, 0), call.number(e, 1)), is_exact))
                });
            }
        }
        for &(stem, apply) in ON_BITS {
            self.add(stem, "rr>r", move |call| Ok(apply(e, call.bits(0), call.bits(1))));
        }
        self.add("fabs", "r>r", move |call| Ok(e.float_abs(call.bits(0))));
        self.add("fma", "rrr>r", move |call| Ok(fused(e, call.bits(2), call.bits(0), call.bits(1))));
        self.add("nan", ">r", move |_| Ok(e.default_nan()));
        self.define_with_integers();
        self.define_with_pointers();
    }

    fn define_with_integers(&mut self) {
        let e = self.element;
        for (stem, signature) in [("ldexp", "ri>r"), ("scalbn", "ri>r"), ("scalbln", "rl>r")] {
            self.add(stem, signature, move |call| {
                // A larger power overflows or underflows for every double anyway.
                let power = call.integer(1).clamp(-5000, 5000) as i32;
                Ok(result(call, e, [0], libm::scalbn(call.number(e, 0), power), true))
            });
        }
        for (stem, round) in [("round", f64::round as Unary), ("rint", f64::round_ties_even)] {
            self.add(&format!("l{stem}"), "r>l", move |call| Ok(round(call.number(e, 0)) as i64 as u64));
            self.add(&format!("ll{stem}"), "r>x", move |call| Ok(round(call.number(e, 0)) as i64 as u64));
        }
        self.add("ilogb", "r>i", move |call| Ok(libm::ilogb(call.number(e, 0)) as u64));
    }

    fn define_with_pointers(&mut self) {
        let e = self.element;
        self.add("frexp", "rL>r", move |call| {
            let (fraction, exponent) = libm::frexp(call.number(e, 0));
            call.memory.store(call.bits(1), 4, exponent as u64).map(|()| result(call, e, [0], fraction, true))
        });
        self.add("modf", "rL>r", move |call| {
            let (fraction, whole) = libm::modf(call.number(e, 0));
            let [fraction, whole] = [fraction, whole].map(|part| result(call, e, [0], part, true));
            call.memory.store(call.bits(1), e.bytes(), whole).map(|()| fraction)
        });
        self.add("remquo", "rrL>r", move |call| {
            let (remainder, quotient) = libm::remquo(call.number(e, 0), call.number(e, 1));
            // C promises three bits, which is what glibc gives.
            let stored = call.memory.store(call.bits(2), 4, (quotient % 8) as u64);
            stored.map(|()| result(call, e, [0, 1], remainder, true))
        });
        // `sincos` must agree with `sin` and `cos`, since compilers merge calls of those into it.
        self.add("sincos", "rLL>", move |call| {
            for (at, apply) in [(1, libm::sin as Unary), (2, libm::cos)] {
                let value = result(call, e, [0], apply(call.number(e, 0)), false);
                call.memory.store(call.bits(at), e.bytes(), value)?;
            }
            Ok(0)
        });
    }
}

/// Rounds `number` to a routine's result. A NaN is taken from the arguments at the positions `operands`. A result that
/// is not exact is moved by `Library::skew` ulps, to imitate a libm that rounds in another way.
fn result<const N: usize>(
    call: &mut LibraryCall,
    element: Element,
    operands: [usize; N],
    number: f64,
    is_exact: bool,
) -> u64 {
    let nearest = propagate(element, operands.map(|at| call.bits(at)), element.nearest(number));
    if is_exact { nearest } else { call.memory.library.estimate(element, nearest) }
}

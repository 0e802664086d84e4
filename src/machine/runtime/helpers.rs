//! The routines of libgcc and compiler-rt for operations that a processor lacks.
//!
//! Their names have GCC's machine modes for their types: `si`, `di` and `ti` are integers of 32, 64 and 128 bits, and
//! `hf`, `sf`, `df` and `tf` are floats of 16, 32, 64 and 128 bits. In the signatures that are built here, `s` and `u`
//! are the letters of the signed and the unsigned integer type, and `r` is that of the float type.

use std::cmp::Ordering;

use rustc_apfloat::{
    Float, FloatConvert, Round, StatusAnd,
    ieee::{Double, Half, Quad, Single},
};

use super::{LibraryCall, Routines, table::letter};
use crate::machine::{
    BinaryLaneOp, Element, Trap,
    nan::{binary, convert},
};

/// Each integer mode, with the letter of its signed type in a signature and its width.
const INTEGERS: [(&str, char, u32); 3] = [("si", 'i', 32), ("di", 'x', 64), ("ti", 't', 128)];
const FLOATS: [(&str, Element); 3] = [("hf", Element::F16), ("sf", Element::F32), ("df", Element::F64)];

type DivisionRoutine = fn(u128, u128) -> u128;
type Shift = fn(u128, u32) -> u128;
/// Counts bits of a value, given the value and its width.
type Count = fn(u128, u32) -> u32;
type QuadOperation = fn(Quad, Quad) -> StatusAnd<Quad>;

const ARITHMETIC: &[(&str, BinaryLaneOp, QuadOperation)] = &[
    ("add", Element::float_add, |a, b| a + b),
    ("sub", Element::float_sub, |a, b| a - b),
    ("mul", Element::float_mul, |a, b| a * b),
    ("div", Element::float_div, |a, b| a / b),
];

/// Each comparison, with its result for unordered operands. For ordered ones, all give -1, 0 or 1.
const COMPARISONS: &[(&str, i8)] = &[("eq", 1), ("ne", 1), ("lt", 1), ("le", 1), ("cmp", 1), ("gt", -1), ("ge", -1)];

pub(super) fn define(routines: &mut Routines) {
    for (mode, signed, bits) in INTEGERS {
        define_integers(routines, mode, signed, bits);
        define_integer_conversions(routines, mode, signed, bits);
    }
    for (mode, element) in FLOATS {
        let r = letter(element);
        for &(name, apply, _) in ARITHMETIC {
            let body = move |call: &LibraryCall| binary(element, apply, call.bits(0), call.bits(1));
            routines.pure(&format!("__{name}{mode}3"), format!("{r}{r}>{r}"), body);
        }
        define_comparisons(routines, mode, r, move |call| element.float_compare(call.bits(0), call.bits(1)));
        routines.pure(&format!("__powi{mode}2"), format!("{r}i>{r}"), move |call| power(element, call));
        for (from_mode, from) in FLOATS.into_iter().filter(|&(_, from)| from != element) {
            let name = format!("__{}{from_mode}{mode}2", if from.bits < element.bits { "extend" } else { "trunc" });
            routines.pure(&name, format!("{}>{r}", letter(from)), move |call| convert(element, from, call.bits(0)));
        }
    }
    routines.pure("__gnu_h2f_ieee", "I>f", |call| convert(Element::F32, Element::F16, call.bits(0) & 0xffff));
    routines.pure("__gnu_f2h_ieee", "f>I", |call| convert(Element::F16, Element::F32, call.bits(0)));

    for &(name, _, apply) in ARITHMETIC {
        routines.pure(&format!("__{name}tf3"), "qq>q", move |call| apply(quad(call, 0), quad(call, 1)).value.to_bits());
    }
    define_comparisons(routines, "tf", 'q', |call| quad(call, 0).partial_cmp(&quad(call, 1)));
    define_quad_conversions::<Half>(routines, "hf", 'h');
    define_quad_conversions::<Single>(routines, "sf", 'f');
    define_quad_conversions::<Double>(routines, "df", 'd');
}

fn define_integers(routines: &mut Routines, mode: &str, s: char, bits: u32) {
    let u = s.to_ascii_uppercase();
    let divisions: [(&str, char, DivisionRoutine); 4] = [
        ("div", s, |a, b| (a as i128).wrapping_div(b as i128) as u128),
        ("mod", s, |a, b| (a as i128).wrapping_rem(b as i128) as u128),
        ("udiv", u, |a, b| a / b),
        ("umod", u, |a, b| a % b),
    ];
    for (name, t, apply) in divisions {
        routines.add(&format!("__{name}{mode}3"), format!("{t}{t}>{t}"), move |call| match call.arguments {
            [_, 0, ..] if bits == 128 => Err(Trap::Fault("division by zero".into())),
            // A division by zero gives a quotient of zero, as Arm's instructions do.
            [a, 0, ..] => Ok(if name.ends_with("mod") { a } else { 0 }),
            [a, b, ..] => Ok(apply(a, b)),
        });
    }
    let shifts: [(&str, char, Shift); 3] = [
        ("ashl", u, u128::wrapping_shl),
        ("lshr", u, u128::wrapping_shr),
        ("ashr", s, |a, amount| (a as i128).wrapping_shr(amount) as u128),
    ];
    for (name, t, apply) in shifts {
        let body = move |call: &LibraryCall| apply(call.arguments[0], call.bits(1) as u32);
        routines.pure(&format!("__{name}{mode}3"), format!("{t}I>{t}"), body);
    }
    let counts: [(&str, Count); 5] = [
        ("clz", |a, bits| a.leading_zeros() - (128 - bits)),
        ("ctz", |a, bits| a.trailing_zeros().min(bits)),
        ("ffs", |a, _| if a == 0 { 0 } else { a.trailing_zeros() + 1 }),
        ("popcount", |a, _| a.count_ones()),
        ("parity", |a, _| a.count_ones() % 2),
    ];
    for (name, apply) in counts {
        routines.pure(&format!("__{name}{mode}2"), format!("{u}>i"), move |call| apply(call.arguments[0], bits));
    }
    routines.pure(&format!("__bswap{mode}2"), format!("{u}>{u}"), move |call| {
        call.arguments[0].swap_bytes() >> (128 - bits)
    });
    routines.pure(&format!("__mul{mode}3"), format!("{u}{u}>{u}"), |call| {
        call.arguments[0].wrapping_mul(call.arguments[1])
    });
    routines.add(&format!("__mulo{mode}4"), format!("{s}{s}L>{s}"), move |call| {
        let (product, overflows) = call.integer(0).overflowing_mul(call.integer(1));
        let fits = !overflows && matches!(product >> (bits - 1), 0 | -1);
        call.memory.store(call.bits(2), 4, (!fits).into()).map(|()| product as u128)
    });
}

/// Defines the conversions between one integer mode and every float mode. A float that is out of range saturates.
fn define_integer_conversions(routines: &mut Routines, integer: &str, s: char, bits: u32) {
    let u = s.to_ascii_uppercase();
    let most = u128::MAX >> (128 - bits);
    let largest = (most >> 1) as i128;
    for (mode, element) in FLOATS {
        let r = letter(element);
        routines.pure(&format!("__fix{mode}{integer}"), format!("{r}>{s}"), move |call| {
            (call.number(element, 0) as i128).clamp(!largest, largest) as u128
        });
        routines.pure(&format!("__fixuns{mode}{integer}"), format!("{r}>{u}"), move |call| {
            (call.number(element, 0) as u128).min(most)
        });
        routines.pure(&format!("__float{integer}{mode}"), format!("{s}>{r}"), move |call| {
            element.nearest_to_integer(call.integer(0))
        });
        routines.pure(&format!("__floatun{integer}{mode}"), format!("{u}>{r}"), move |call| {
            element.nearest(if element.bits == 32 {
                (call.arguments[0] as f32).into()
            } else {
                call.arguments[0] as f64
            })
        });
    }
    routines.pure(&format!("__fixtf{integer}"), format!("q>{s}"), move |call| {
        quad(call, 0).to_i128_r(bits as usize, Round::TowardZero, &mut false).value as u128
    });
    routines.pure(&format!("__fixunstf{integer}"), format!("q>{u}"), move |call| {
        quad(call, 0).to_u128_r(bits as usize, Round::TowardZero, &mut false).value
    });
    routines.pure(&format!("__float{integer}tf"), format!("{s}>q"), |call| {
        Quad::from_i128(call.integer(0)).value.to_bits()
    });
    routines.pure(&format!("__floatun{integer}tf"), format!("{u}>q"), |call| {
        Quad::from_u128(call.arguments[0]).value.to_bits()
    });
}

fn define_comparisons(
    routines: &mut Routines,
    mode: &str,
    r: char,
    compare: impl Fn(&LibraryCall) -> Option<Ordering> + Copy + Send + Sync + 'static,
) {
    for &(name, unordered) in COMPARISONS {
        let body = move |call: &LibraryCall| compare(call).map_or(unordered, |ordering| ordering as i8) as u128;
        routines.pure(&format!("__{name}{mode}2"), format!("{r}{r}>l"), body);
    }
    routines.pure(&format!("__unord{mode}2"), format!("{r}{r}>l"), move |call| compare(call).is_none());
}

fn quad(call: &LibraryCall, index: usize) -> Quad {
    Quad::from_bits(call.arguments[index])
}

fn define_quad_conversions<Narrow: FloatConvert<Quad>>(routines: &mut Routines, mode: &str, r: char)
where
    Quad: FloatConvert<Narrow>,
{
    routines.pure(&format!("__extend{mode}tf2"), format!("{r}>q"), |call| {
        Narrow::from_bits(call.arguments[0]).convert(&mut false).value.to_bits()
    });
    routines.pure(&format!("__trunctf{mode}2"), format!("q>{r}"), |call| {
        FloatConvert::<Narrow>::convert(quad(call, 0), &mut false).value.to_bits()
    });
}

/// Computes `powi` by squaring, in the order in which LLVM expands a constant power.
fn power(element: Element, call: &LibraryCall) -> u64 {
    let one = element.nearest(1.0);
    let exponent = call.integer(1);
    let mut square = call.bits(0);
    let mut product = one;
    for bit in 0..32 {
        if exponent.unsigned_abs() >> bit & 1 != 0 {
            product = element.float_mul(product, square);
        }
        square = element.float_mul(square, square);
    }
    if exponent < 0 { element.float_div(one, product) } else { product }
}

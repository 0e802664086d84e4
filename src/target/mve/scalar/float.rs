//! Scalar floating point in the default modes: denormals are kept and NaNs pass their payload on.

use super::transfer::ScalarRegister;
pub use crate::{
    machine::nan::{binary, convert, fused, round},
    target::arm::comparison_flags,
};
use crate::{
    machine::{Element, Trap, nan::multiply},
    target::{
        mve::{
            decode::{Block, BuildResult, InstructionSet, action, register_action},
            operand::Line,
            state::{Core, FLOAT_MODES, NZCV, replace_bits},
        },
        traits::Flow,
    },
};

/// Computes a result from the element type, the destination's old value (`d`) and the two sources (`n` and `m`).
type Arithmetic = fn(Element, u64, u64, u64) -> u64;
pub type Rounding = fn(f64) -> f64;

const ARITHMETIC: &[(&str, Arithmetic)] = &[
    ("vadd", |e, _, n, m| binary(e, Element::float_add, n, m)),
    ("vsub", |e, _, n, m| binary(e, Element::float_sub, n, m)),
    ("vmul", |e, _, n, m| multiply(e, n, m)),
    ("vdiv", |e, _, n, m| binary(e, Element::float_div, n, m)),
    ("vnmul", |e, _, n, m| e.float_neg(multiply(e, n, m))),
    ("vmla", |e, d, n, m| binary(e, Element::float_add, d, multiply(e, n, m))),
    ("vmls", |e, d, n, m| binary(e, Element::float_add, d, e.float_neg(multiply(e, n, m)))),
    ("vnmla", |e, d, n, m| binary(e, Element::float_add, e.float_neg(d), e.float_neg(multiply(e, n, m)))),
    ("vnmls", |e, d, n, m| binary(e, Element::float_add, e.float_neg(d), multiply(e, n, m))),
    ("vfma", fused),
    ("vfms", |e, d, n, m| fused(e, d, e.float_neg(n), m)),
    ("vfnma", |e, d, n, m| fused(e, e.float_neg(d), e.float_neg(n), m)),
    ("vfnms", |e, d, n, m| fused(e, e.float_neg(d), n, m)),
    ("vmaxnm", |e, _, n, m| binary(e, Element::maximum_number, n, m)),
    ("vminnm", |e, _, n, m| binary(e, Element::minimum_number, n, m)),
];

const UNARY: &[(&str, Arithmetic)] = &[
    ("vabs", |e, _, _, m| e.float_abs(m)),
    ("vneg", |e, _, _, m| e.float_neg(m)),
    ("vsqrt", |e, _, _, m| round(e, m, f64::sqrt)),
    ("vrinta", |e, _, _, m| round(e, m, f64::round)),
    ("vrintn vrintr vrintx", |e, _, _, m| round(e, m, f64::round_ties_even)),
    ("vrintp", |e, _, _, m| round(e, m, f64::ceil)),
    ("vrintm", |e, _, _, m| round(e, m, f64::floor)),
    ("vrintz", |e, _, _, m| round(e, m, f64::trunc)),
];

/// Conversions to an integer, each with its rounding.
const TO_INTEGER: &[(&str, Rounding)] = &[
    ("vcvt", f64::trunc),
    ("vcvta", f64::round),
    ("vcvtn vcvtr", f64::round_ties_even),
    ("vcvtp", f64::ceil),
    ("vcvtm", f64::floor),
];

/// Refuses to go on if FPSCR selects a rounding, flushing or NaN mode other than the default.
pub fn require_default_modes(core: &Core) -> Result<(), Trap> {
    match core.fpscr & FLOAT_MODES {
        0 => Ok(()),
        _ => Err(Trap::Unsupported("floating point in a mode other than the default".into())),
    }
}

pub fn define(set: &mut InstructionSet) {
    for (table, patterns) in [(ARITHMETIC, ["sss", "ddd"]), (UNARY, ["ss", "dd"])] {
        for &(names, apply) in table {
            set.add(Block::It, [names, "f16 f32", patterns[0]], move |line| compute(line, apply));
            set.add(Block::It, [names, "f64", patterns[1]], move |line| compute(line, apply));
        }
    }
    set.add(Block::Neither, ["vseleq vselge vselgt vselvs", "f16 f32 f64", "sss ddd"], |line| {
        let [d, n, m] = registers(line)?;
        let condition = line.condition(&line.mnemonic["vsel".len()..])?;
        let bits = line.element().ones();
        register_action(move |core| {
            let chosen = if condition.holds(core.apsr) { n } else { m };
            d.write(core, chosen.read(core) & bits)
        })
    });
    set.add(Block::It, ["vcmp vcmpe", "f16 f32 f64", "ss dd si di"], |line| {
        let [_, a, b] = registers(line)?;
        let element = line.element();
        let with_zero = line.last().letter == b'i';
        line.require(line.last().value == 0)?;
        in_default_modes(move |core| {
            let b = if with_zero { 0 } else { b.read(core) };
            let flags = comparison_flags(element, a.read(core), b);
            replace_bits(&mut core.fpscr, NZCV, flags);
        })
    });
    define_conversions(set);
}

fn define_conversions(set: &mut InstructionSet) {
    for &(names, rounding) in TO_INTEGER {
        set.add(Block::It, [names, "s32.f16 u32.f16 s32.f32 u32.f32 s32.f64 u32.f64", "ss sd"], move |line| {
            conversion(line, move |to, from, a| to.truncate(rounding(from.number(a))))
        });
    }
    let to_float = "f16.s32 f16.u32 f32.s32 f32.u32 f64.s32 f64.u32 f32.f64 f64.f32";
    set.add(Block::It, ["vcvt", to_float, "ss ds"], |line| conversion(line, convert));
    set.add(Block::It, ["vcvt", "f32.f64", "sd"], |line| conversion(line, convert));
    set.add(Block::It, ["vcvtb vcvtt", "f16.f32 f32.f16 f16.f64 f64.f16", "ss sd ds"], |line| {
        conversion(line, convert)
    });
    let fixed = "f16.s16 f16.u16 f16.s32 f16.u32 f32.s16 f32.u16 f32.s32 f32.u32 f64.s16 f64.u16 f64.s32 f64.u32 \
                 s16.f16 u16.f16 s32.f16 u32.f16 s16.f32 u16.f32 s32.f32 u32.f32 s16.f64 u16.f64 s32.f64 u32.f64";
    set.add(Block::It, ["vcvt", fixed, "ssi ddi"], |line| {
        let fraction_bits =
            line.immediate(2, if line.types.contains("s16") || line.types.contains("u16") { 0..=16 } else { 1..=32 })?;
        // A fixed-point conversion has the same register as its source and its destination.
        let [d, m] = line.numbers();
        line.require(d == m && line.types.contains("f64") == (line.pattern[0] == b'd'))?;
        conversion(line, move |to, from, a| {
            if to.is_float() {
                from_fixed_point(to, from, a, fraction_bits)
            } else {
                to.value(to_fixed_point(to, from, a, fraction_bits)) as u64
            }
        })
    });
}

pub fn from_fixed_point(to: Element, from: Element, a: u64, fraction_bits: u32) -> u64 {
    to.nearest(from.value(a) as f64 / (1_u64 << fraction_bits) as f64)
}

pub fn to_fixed_point(to: Element, from: Element, a: u64, fraction_bits: u32) -> u64 {
    to.truncate(from.number(a) * (1_u64 << fraction_bits) as f64)
}

/// The registers of the destination and of the last two operands.
fn registers(line: &Line) -> Result<[ScalarRegister; 3], Trap> {
    let register = |index: usize| ScalarRegister::of(line, line.operands[index]);
    Ok([register(0)?, register(line.operands.len() - 2)?, register(line.operands.len() - 1)?])
}

/// An action on registers that is supported only in the default floating-point modes.
fn in_default_modes(run: impl Fn(&mut Core) + 'static) -> BuildResult {
    action(move |core, _| {
        require_default_modes(core)?;
        run(core);
        Ok(Flow::Next)
    })
}

fn compute(line: &Line, apply: Arithmetic) -> BuildResult {
    let registers = registers(line)?;
    let element = line.element();
    in_default_modes(move |core| {
        let [d, n, m] = registers.map(|register| register.read(core) & element.ones());
        registers[0].write(core, apply(element, d, n, m));
    })
}

/// Builds a conversion. `apply` takes the result's type, the source's type and the source.
fn conversion(line: &Line, apply: impl Fn(Element, Element, u64) -> u64 + 'static) -> BuildResult {
    let to = line.element();
    let from = line.source_element();
    let register = |index: usize, element: Element| match line.mnemonic {
        "vcvtb" | "vcvtt" if element.bits == 16 => {
            Ok(ScalarRegister::Part(element, 2 * line.operands[index].number + usize::from(line.mnemonic == "vcvtt")))
        }
        _ => ScalarRegister::of(line, line.operands[index]),
    };
    let fits = |index: usize, element: Element| (line.operands[index].letter == b'd') == (element.bits == 64);
    line.require(line.operands.len() == 3 || (fits(0, to) && fits(1, from)))?;
    let d = register(0, to)?;
    let m = register(1, from)?;
    in_default_modes(move |core| d.write(core, apply(to, from, m.read(core) & from.ones())))
}

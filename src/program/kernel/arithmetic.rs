//! Target-independent lane arithmetic: one row an operation, with its meaning and its spellings.

use super::NoSingleResult;
use crate::machine::Element;

/// One operation on lanes: a row of [`ARITHMETIC`].
#[derive(Debug)]
pub struct Arithmetic {
    /// The name under which findings know the operation.
    pub name: &'static str,
    /// The number of operands, from one to three.
    pub arity: usize,
    /// Whether the operation exists for lanes of this type.
    pub applies_to: fn(Element) -> bool,
    /// Computes one lane of the result. Operands past the arity are zero.
    pub meaning: fn(Element, [u64; 3]) -> Result<u64, NoSingleResult>,
    /// Computes the result in unbounded integers. Only an operation that can promise not to overflow has this.
    pub exact: Option<fn(i128, i128) -> i128>,
    pub second: SecondOperand,
    pub ir: IrForm,
    /// The C expression for scalars, if there is one. `$0` to `$2` are operands, `$b` is the width in bits and `$f` is
    /// the suffix of a math function.
    pub c: Option<&'static str>,
    /// The form that folds the lanes of a vector with this operation, if there is one.
    pub reduction: Option<Reduction>,
}

impl PartialEq for Arithmetic {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What the second operand must be for the operation to be defined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SecondOperand {
    Any,
    BelowWidth,
    NotZero,
}

/// How an operation is written in IR.
#[derive(Debug)]
pub enum IrForm {
    Instruction(NameBySign),
    /// A call of `llvm.<name>`. The list gives, for each argument, the position of the operand that is passed.
    Call(NameBySign, &'static [usize]),
    /// The overflow flag of `llvm.<name>.with.overflow`, extended to the type of the operands.
    Overflow(NameBySign),
}

impl IrForm {
    /// Stands for the argument `i1 false` in a list of operand positions.
    pub(crate) const FALSE: usize = usize::MAX;
}

/// A name in IR, which may differ between unsigned and signed lanes.
#[derive(Clone, Copy, Debug)]
pub struct NameBySign {
    unsigned: &'static str,
    signed: &'static str,
}

impl NameBySign {
    pub fn of(self, element: Element) -> &'static str {
        if element.is_signed() { self.signed } else { self.unsigned }
    }
}

/// The reduction of a vector by one operation.
#[derive(Clone, Copy, Debug)]
pub struct Reduction {
    pub name: &'static str,
    /// The name in `llvm.vector.reduce.<name>`.
    pub ir: NameBySign,
    /// The lane that leaves the result as it is.
    pub neutral: fn(Element) -> u64,
}

/// The defaults of a row: two integer operands, no spelling in C and no reduction.
const INTEGER: Arithmetic = Arithmetic {
    name: "",
    arity: 2,
    applies_to: |element| !element.is_float() && element.bits > 1,
    meaning: |_, [a, ..]| Ok(a),
    exact: None,
    second: SecondOperand::Any,
    ir: IrForm::Instruction(by_sign("", "")),
    c: None,
    reduction: None,
};
const BITWISE: Arithmetic = Arithmetic { applies_to: |element| !element.is_float(), ..INTEGER };
const SHIFT: Arithmetic = Arithmetic { second: SecondOperand::BelowWidth, ..INTEGER };
/// Division stops at 32 bits: wider division is a library call on 32-bit targets, and a standalone source needs no
/// library.
const DIVISION: Arithmetic = Arithmetic {
    second: SecondOperand::NotZero,
    applies_to: |e| !e.is_float() && (8..=32).contains(&e.bits),
    ..INTEGER
};
const FLOAT: Arithmetic = Arithmetic { applies_to: Element::is_float, ..INTEGER };

const MUL_OVERFLOWS: Arithmetic = Arithmetic {
    name: "mul-overflows",
    meaning: |e, [a, b, _]| overflows(e, e.value(a).saturating_mul(e.value(b))),
    ir: IrForm::Overflow(by_sign("umul", "smul")),
    ..INTEGER
};

const fn by_sign(unsigned: &'static str, signed: &'static str) -> NameBySign {
    NameBySign { unsigned, signed }
}

const fn any_sign(name: &'static str) -> NameBySign {
    by_sign(name, name)
}

const fn instruction(name: &'static str) -> IrForm {
    IrForm::Instruction(any_sign(name))
}

const fn call(name: &'static str, operands: &'static [usize]) -> IrForm {
    IrForm::Call(any_sign(name), operands)
}

const fn reduction(name: &'static str, ir: NameBySign, neutral: fn(Element) -> u64) -> Option<Reduction> {
    Some(Reduction { name, ir, neutral })
}

fn shift_amount(element: Element, amount: u64) -> Result<u64, NoSingleResult> {
    if amount < u64::from(element.bits) { Ok(amount) } else { Err(NoSingleResult::Range) }
}

fn quotient(element: Element, a: u64, b: u64) -> Result<u64, NoSingleResult> {
    let exact = element.value(a).checked_div(element.value(b)).filter(|&exact| element.holds(exact));
    exact.map(|exact| element.wrap(exact)).ok_or(NoSingleResult::Range)
}

/// Returns `result`, unless the operands are zeros of opposite signs. LLVM's `minnum` and `maxnum` may return either of
/// those.
fn unless_two_zeros(element: Element, a: u64, b: u64, result: u64) -> Result<u64, NoSingleResult> {
    if a != b && element.float_abs(a | b) == 0 { Err(NoSingleResult::Float) } else { Ok(result) }
}

fn copy_sign(element: Element, [a, b, _]: [u64; 3]) -> Result<u64, NoSingleResult> {
    if element.is_nan(b) { Err(NoSingleResult::Float) } else { Ok(element.float_abs(a) | (b & element.sign_bit())) }
}

fn overflows(element: Element, exact: i128) -> Result<u64, NoSingleResult> {
    Ok((!element.holds(exact)).into())
}

/// Puts `high` and `low` side by side, shifts the pair right, and returns the low half.
fn funnel_shift_right(element: Element, high: u64, low: u64, amount: u64) -> Result<u64, NoSingleResult> {
    Ok(((u128::from(high) << element.bits | u128::from(low)) >> amount) as u64 & element.ones())
}

/// The operations of all targets. [`Arithmetic`] explains the columns. In a `meaning`, `e` is the lanes' type and `a`,
/// `b` and `c` are the operands.
///
/// The plainest come first, since the reducer prefers an earlier row.
#[rustfmt::skip]
pub static ARITHMETIC: &[Arithmetic] = &[
    Arithmetic { name: "add", meaning: |e, [a, b, _]| Ok(e.wrapping_add(a, b)), exact: Some(|a, b| a + b),
        ir: instruction("add"), c: Some("$0 + $1"), reduction: reduction("reduce-add", any_sign("add"), |_| 0), ..INTEGER },
    Arithmetic { name: "xor", meaning: |e, [a, b, _]| Ok(e.xor(a, b)),
        ir: instruction("xor"), c: Some("$0 ^ $1"), reduction: reduction("reduce-xor", any_sign("xor"), |_| 0), ..BITWISE },
    Arithmetic { name: "sub", meaning: |e, [a, b, _]| Ok(e.wrapping_sub(a, b)), exact: Some(|a, b| a - b),
        ir: instruction("sub"), c: Some("$0 - $1"), ..INTEGER },
    Arithmetic { name: "and", meaning: |e, [a, b, _]| Ok(e.and(a, b)),
        ir: instruction("and"), c: Some("$0 & $1"), reduction: reduction("reduce-and", any_sign("and"), Element::ones), ..BITWISE },
    Arithmetic { name: "or", meaning: |e, [a, b, _]| Ok(e.or(a, b)),
        ir: instruction("or"), c: Some("$0 | $1"), reduction: reduction("reduce-or", any_sign("or"), |_| 0), ..BITWISE },
    Arithmetic { name: "mul", meaning: |e, [a, b, _]| Ok(e.wrapping_mul(a, b)), exact: Some(i128::saturating_mul),
        ir: instruction("mul"), c: Some("$0 * $1"), ..INTEGER },
    Arithmetic { name: "shl", meaning: |e, [a, b, _]| Ok(e.shift_left(a, shift_amount(e, b)?)), exact: Some(|a, b| a << b),
        ir: instruction("shl"), c: Some("$0 << $1"), ..SHIFT },
    Arithmetic { name: "shr", meaning: |e, [a, b, _]| Ok(e.shift_right(a, shift_amount(e, b)?)),
        ir: IrForm::Instruction(by_sign("lshr", "ashr")), c: Some("$0 >> $1"), ..SHIFT },
    Arithmetic { name: "min", meaning: |e, [a, b, _]| Ok(e.minimum(a, b)), ir: IrForm::Call(by_sign("umin", "smin"), &[0, 1]),
        c: Some("$0 < $1 ? $0 : $1"), reduction: reduction("reduce-min", by_sign("umin", "smin"), |e| e.wrap(e.largest())), ..INTEGER },
    Arithmetic { name: "max", meaning: |e, [a, b, _]| Ok(e.maximum(a, b)), ir: IrForm::Call(by_sign("umax", "smax"), &[0, 1]),
        c: Some("$0 > $1 ? $0 : $1"), reduction: reduction("reduce-max", by_sign("umax", "smax"), |e| e.wrap(e.smallest())), ..INTEGER },
    Arithmetic { name: "saturating-add", meaning: |e, [a, b, _]| Ok(e.saturating_add(a, b)),
        ir: IrForm::Call(by_sign("uadd.sat", "sadd.sat"), &[0, 1]), ..INTEGER },
    Arithmetic { name: "saturating-sub", meaning: |e, [a, b, _]| Ok(e.saturating_sub(a, b)),
        ir: IrForm::Call(by_sign("usub.sat", "ssub.sat"), &[0, 1]), ..INTEGER },
    Arithmetic { name: "div", meaning: |e, [a, b, _]| quotient(e, a, b),
        ir: IrForm::Instruction(by_sign("udiv", "sdiv")), c: Some("$0 / $1"), ..DIVISION },
    Arithmetic { name: "rem", meaning: |e, [a, b, _]| Ok(e.wrapping_sub(a, e.wrapping_mul(quotient(e, a, b)?, b))),
        ir: IrForm::Instruction(by_sign("urem", "srem")), c: Some("$0 % $1"), ..DIVISION },
    Arithmetic { name: "rotate", meaning: |e, [a, b, _]| Ok(e.rotate_right(a, b)),
        ir: call("fshr", &[0, 0, 1]), c: Some("__builtin_rotateright$b($0, $1)"), ..INTEGER },
    Arithmetic { name: "abs", arity: 1, applies_to: Element::is_signed, meaning: |e, [a, ..]| Ok(e.wrapping_abs(a)),
        ir: call("abs", &[0, IrForm::FALSE]), ..INTEGER },
    Arithmetic { name: "leading-zeros", arity: 1, meaning: |e, [a, ..]| Ok(e.leading_zeros(a)),
        ir: call("ctlz", &[0, IrForm::FALSE]), ..INTEGER },
    Arithmetic { name: "trailing-zeros", arity: 1, meaning: |e, [a, ..]| Ok(e.trailing_zeros(a)),
        ir: call("cttz", &[0, IrForm::FALSE]), ..INTEGER },
    Arithmetic { name: "count-ones", arity: 1, meaning: |e, [a, ..]| Ok(e.count_ones(a)), ir: call("ctpop", &[0]), ..INTEGER },
    Arithmetic { name: "reverse-bits", arity: 1, meaning: |e, [a, ..]| Ok(e.reverse_bits(a)),
        ir: call("bitreverse", &[0]), c: Some("__builtin_bitreverse$b($0)"), ..INTEGER },
    Arithmetic { name: "swap-bytes", arity: 1, applies_to: |e| !e.is_float() && e.bits > 8,
        meaning: |e, [a, ..]| Ok(e.swap_bytes(a)), ir: call("bswap", &[0]), c: Some("__builtin_bswap$b($0)"), ..INTEGER },
    Arithmetic { name: "funnel-right", arity: 3, meaning: |e, [a, b, c]| funnel_shift_right(e, a, b, c % u64::from(e.bits)),
        ir: call("fshr", &[0, 1, 2]), ..INTEGER },
    Arithmetic { name: "funnel-left", arity: 3, meaning: |e, [a, b, c]| funnel_shift_right(e, a, b, u64::from(e.bits) - c % u64::from(e.bits)),
        ir: call("fshl", &[0, 1, 2]), ..INTEGER },
    Arithmetic { name: "add-overflows", meaning: |e, [a, b, _]| overflows(e, e.value(a) + e.value(b)),
        ir: IrForm::Overflow(by_sign("uadd", "sadd")), ..INTEGER },
    Arithmetic { name: "sub-overflows", meaning: |e, [a, b, _]| overflows(e, e.value(a) - e.value(b)),
        ir: IrForm::Overflow(by_sign("usub", "ssub")), ..INTEGER },
    Arithmetic { applies_to: |e| !e.is_float() && (8..=32).contains(&e.bits), ..MUL_OVERFLOWS },
    Arithmetic { name: "saturating-shl", meaning: |e, [a, b, _]| Ok(e.saturate(e.value(a) << shift_amount(e, b)?)),
        ir: IrForm::Call(by_sign("ushl.sat", "sshl.sat"), &[0, 1]), ..SHIFT },

    Arithmetic { name: "fadd", meaning: |e, [a, b, _]| Ok(e.float_add(a, b)),
        ir: instruction("fadd"), c: Some("$0 + $1"), reduction: reduction("reduce-fadd", any_sign("fadd"), Element::sign_bit), ..FLOAT },
    Arithmetic { name: "fsub", meaning: |e, [a, b, _]| Ok(e.float_sub(a, b)), ir: instruction("fsub"), c: Some("$0 - $1"), ..FLOAT },
    Arithmetic { name: "fmul", meaning: |e, [a, b, _]| Ok(e.float_mul(a, b)), ir: instruction("fmul"), c: Some("$0 * $1"), ..FLOAT },
    Arithmetic { name: "fdiv", meaning: |e, [a, b, _]| Ok(e.float_div(a, b)), ir: instruction("fdiv"), c: Some("$0 / $1"), ..FLOAT },
    Arithmetic { name: "fma", arity: 3, meaning: |e, [a, b, c]| Ok(e.fused_multiply_add(a, b, c)), ir: call("fma", &[0, 1, 2]), ..FLOAT },
    Arithmetic { name: "fneg", arity: 1, meaning: |e, [a, ..]| Ok(e.float_neg(a)), ir: instruction("fneg"), c: Some("-($0)"), ..FLOAT },
    Arithmetic { name: "fabs", arity: 1, meaning: |e, [a, ..]| Ok(e.float_abs(a)),
        ir: call("fabs", &[0]), c: Some("__builtin_fabs$f($0)"), ..FLOAT },
    Arithmetic { name: "minnum", meaning: |e, [a, b, _]| unless_two_zeros(e, a, b, e.minimum_number(a, b)), ir: call("minnum", &[0, 1]),
        c: Some("__builtin_fmin$f($0, $1)"), reduction: reduction("reduce-minnum", any_sign("fmin"), Element::infinity), ..FLOAT },
    Arithmetic { name: "maxnum", meaning: |e, [a, b, _]| unless_two_zeros(e, a, b, e.maximum_number(a, b)), ir: call("maxnum", &[0, 1]),
        c: Some("__builtin_fmax$f($0, $1)"), reduction: reduction("reduce-maxnum", any_sign("fmax"), |e| e.float_neg(e.infinity())), ..FLOAT },
    Arithmetic { name: "minimum", meaning: |e, [a, b, _]| Ok(e.float_minimum(a, b)), ir: call("minimum", &[0, 1]), ..FLOAT },
    Arithmetic { name: "maximum", meaning: |e, [a, b, _]| Ok(e.float_maximum(a, b)), ir: call("maximum", &[0, 1]), ..FLOAT },
    Arithmetic { name: "copysign", meaning: copy_sign, ir: call("copysign", &[0, 1]), c: Some("__builtin_copysign$f($0, $1)"), ..FLOAT },
    Arithmetic { name: "sqrt", arity: 1, meaning: |e, [a, ..]| Ok(e.float_sqrt(a)), ir: call("sqrt", &[0]), ..FLOAT },
    Arithmetic { name: "floor", arity: 1, meaning: |e, [a, ..]| Ok(e.nearest(e.number(a).floor())),
        ir: call("floor", &[0]), c: Some("__builtin_floor$f($0)"), ..FLOAT },
    Arithmetic { name: "ceil", arity: 1, meaning: |e, [a, ..]| Ok(e.nearest(e.number(a).ceil())),
        ir: call("ceil", &[0]), c: Some("__builtin_ceil$f($0)"), ..FLOAT },
    Arithmetic { name: "trunc", arity: 1, meaning: |e, [a, ..]| Ok(e.nearest(e.number(a).trunc())),
        ir: call("trunc", &[0]), c: Some("__builtin_trunc$f($0)"), ..FLOAT },
    Arithmetic { name: "round", arity: 1, meaning: |e, [a, ..]| Ok(e.nearest(e.number(a).round())),
        ir: call("round", &[0]), c: Some("__builtin_round$f($0)"), ..FLOAT },
    Arithmetic { name: "rint", arity: 1, meaning: |e, [a, ..]| Ok(e.nearest(e.number(a).round_ties_even())), ir: call("rint", &[0]), ..FLOAT },
];

/// The rows that only kernels for waves use. They are library calls on other targets.
pub static FOR_WAVES: &[Arithmetic] = &[Arithmetic { applies_to: |e| !e.is_float() && e.bits == 64, ..MUL_OVERFLOWS }];

// The rows that other code names. A test checks the positions.
pub static ADD: &Arithmetic = &ARITHMETIC[0];
pub static XOR: &Arithmetic = &ARITHMETIC[1];
pub static SUB: &Arithmetic = &ARITHMETIC[2];
pub static AND: &Arithmetic = &ARITHMETIC[3];
pub static OR: &Arithmetic = &ARITHMETIC[4];
pub static MUL: &Arithmetic = &ARITHMETIC[5];
pub static SHL: &Arithmetic = &ARITHMETIC[6];
pub static SHR: &Arithmetic = &ARITHMETIC[7];
pub static MIN: &Arithmetic = &ARITHMETIC[8];
pub static MAX: &Arithmetic = &ARITHMETIC[9];
pub static ROTATE: &Arithmetic = &ARITHMETIC[14];

/// Whether `family`, as a stored pattern has it, is that of a row's reduction.
pub fn is_reduction_family(family: &str) -> bool {
    ARITHMETIC.iter().filter_map(|row| row.reduction).any(|reduction| reduction.name == family)
}

/// The rows that apply to `element`, plainest first.
pub fn for_element(element: Element) -> impl Iterator<Item = &'static Arithmetic> + Clone {
    ARITHMETIC.iter().filter(move |row| (row.applies_to)(element))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_named_rows_are_the_right_ones() {
        let names = [ADD, XOR, SUB, AND, OR, MUL, SHL, SHR, MIN, MAX, ROTATE].map(|row| row.name);
        assert_eq!(names, ["add", "xor", "sub", "and", "or", "mul", "shl", "shr", "min", "max", "rotate"]);
    }
}

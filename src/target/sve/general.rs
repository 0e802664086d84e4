//! Arithmetic on general registers and flags.

use super::{
    operand::{
        General, Operand,
        Operand::{AddressGroup, Condition, Immediate, Nzcv, Shifted, Sp, ThreadPointer, X},
        Shift, extension, memory_size,
    },
    operation::{DecodeError::Unknown, Decoded, compute, fits, is_bit_mask, require_encodable, require_known, within},
    registers::{Flags, Registers},
};
use crate::{
    machine::{BinaryLaneOp, Element, NumberKind, UnaryLaneOp},
    target::arm,
};

impl Shift {
    pub fn apply(self, element: Element, value: u64, amount: u32) -> u64 {
        let amount = amount.into();
        match self {
            Self::Left => element.shift_left(value, amount),
            Self::Right => element.shift_right(value, amount),
            Self::Arithmetic => element.with_kind(NumberKind::Signed).shift_right(value, amount),
            Self::Rotate => element.rotate_right(value, amount),
            Self::LeftWithOnes => element.not(element.shift_left(!value, amount)),
            Self::Extend(from) => element.shift_left(from.value(value) as u64, amount),
        }
    }
}

/// The last source of a data-processing instruction: a constant, a register, or a shifted or extended register.
#[derive(Clone, Copy)]
pub enum FlexibleOperand {
    Constant(u64),
    Register(General),
    Shifted(General, Shift, u32),
}

impl FlexibleOperand {
    #[inline]
    pub fn get(self, registers: &Registers, element: Element) -> u64 {
        match self {
            Self::Constant(value) => value & element.ones(),
            Self::Register(register) => registers.get(register),
            Self::Shifted(register, shift, amount) => shift.apply(element, registers.get(register), amount),
        }
    }

    fn shifted_register(operands: &[Operand], bits: u32) -> Decoded<Self> {
        match *operands {
            [X(register)] if register.bits == bits => Ok(Self::Register(register)),
            [
                X(register),
                Shifted(shift @ (Shift::Left | Shift::Right | Shift::Arithmetic | Shift::Rotate), amount),
            ] if register.bits == bits => {
                within(amount, 0..=i64::from(bits) - 1).map(|_| Self::Shifted(register, shift, amount))
            }
            _ => Err(Unknown),
        }
    }
}

/// Expands an alias that omits a zero register. Returns the real mnemonic, and the position of the omitted operand.
fn with_zero_register(mnemonic: &str, operands: usize) -> Option<(&'static str, usize)> {
    Some(match mnemonic {
        "cmp" => ("subs", 0),
        "cmn" => ("adds", 0),
        "tst" => ("ands", 0),
        "neg" => ("sub", 1),
        "negs" => ("subs", 1),
        "ngc" => ("sbc", 1),
        "ngcs" => ("sbcs", 1),
        "mvn" => ("orn", 1),
        "bfc" => ("bfi", 1),
        "mul" => ("madd", operands),
        "mneg" => ("msub", operands),
        "smull" => ("smaddl", operands),
        "umull" => ("umaddl", operands),
        "smnegl" => ("smsubl", operands),
        "umnegl" => ("umsubl", operands),
        _ => return None,
    })
}

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    match (mnemonic, operands) {
        ("msr", &[Nzcv, X(source @ General { bits: 64, .. })]) => {
            return compute(move |registers| registers.flags = Flags((registers.get(source) >> 28) as u8 & 15));
        }
        ("mov", &[X(to) | Sp(to), X(from) | Sp(from)]) if to.bits == from.bits => {
            // No encoding moves between sp and the zero register.
            let pair = [to.number, from.number];
            require_known(!(pair.contains(&Registers::SP) && pair.contains(&Registers::ZR)))?;
            return assign(to, move |registers| registers.get(from));
        }
        _ => {}
    }
    let &[X(first) | Sp(first), ref rest @ ..] = operands else { return Err(Unknown) };
    if let Some((mnemonic, position)) = with_zero_register(mnemonic, operands.len()) {
        let (before, after) = operands.split_at(position);
        return decode(mnemonic, &[before, &[X(General::zero(first.bits))], after].concat());
    }
    match mnemonic {
        "add" | "adds" | "sub" | "subs" | "adc" | "adcs" | "sbc" | "sbcs" => add_or_subtract(mnemonic, operands),
        "and" | "ands" | "bic" | "bics" | "orr" | "orn" | "eor" | "eon" => logical(mnemonic, first, rest),
        _ if first.number == Registers::SP => Err(Unknown),
        "mov" | "movz" | "movn" | "movk" => move_wide(mnemonic, first, rest),
        "ccmp" | "ccmn" => conditional_compare(mnemonic == "ccmp", first, rest),
        _ => match *rest {
            [Nzcv] if mnemonic == "mrs" && first.bits == 64 => {
                assign(first, |registers| u64::from(registers.flags.0) << 28)
            }
            [ThreadPointer] if mnemonic == "mrs" && first.bits == 64 => assign(first, |_| super::THREAD_POINTER),
            [.., Condition(condition)] => select(mnemonic, first, &rest[..rest.len() - 1], condition),
            [X(source)] => unary(mnemonic, first, source),
            [X(sum), X(data)] if mnemonic.starts_with("crc32") => checksum(&mnemonic[5..], first, sum, data),
            [X(a), b] if a.bits == first.bits => binary(mnemonic, first, a, b),
            [X(a), X(b), X(addend)] => multiply_add(mnemonic, first, [a, b, addend]),
            [X(high), X(low), Immediate(shift)] if mnemonic == "extr" && [high.bits, low.bits] == [first.bits; 2] => {
                within(shift, 0..=i64::from(first.bits) - 1)?;
                assign(first, move |registers| {
                    ((u128::from(registers.get(high)) << first.bits | u128::from(registers.get(low))) >> shift) as u64
                })
            }
            [X(source), Immediate(start), Immediate(width)] if source.bits == first.bits => {
                bit_field(mnemonic, first, source, start, width)
            }
            _ => Err(Unknown),
        },
    }
}

/// The operation that sets a general register to `value`.
pub fn assign(destination: General, value: impl Fn(&Registers) -> u64 + Send + Sync + 'static) -> Decoded {
    compute(move |registers| registers.set(destination, value(registers)))
}

/// The manual's AddWithCarry.
#[inline]
fn add_with_carry(element: Element, a: u64, b: u64, carry: bool) -> (u64, Flags) {
    let exact = u128::from(a) + u128::from(b) + u128::from(carry);
    let sum = exact as u64 & element.ones();
    let sign = element.sign_bit();
    (sum, Flags::new(sum & sign != 0, sum == 0, exact != sum.into(), (a ^ sum) & (b ^ sum) & sign != 0))
}

fn add_or_subtract(mnemonic: &str, operands: &[Operand]) -> Decoded {
    let &[X(destination) | Sp(destination), X(a) | Sp(a), ref rest @ ..] = operands else { return Err(Unknown) };
    let element = destination.element();
    let sets_flags = mnemonic.len() == 4;
    let mut subtracts = mnemonic.starts_with('s');
    let uses_carry = mnemonic.contains('c');
    let uses_sp = [destination.number, a.number].contains(&Registers::SP);
    // The forms that can name sp encode it as register 31, so they cannot name the zero register. The exception is
    // the destination of a form that sets the flags, where 31 is the zero register and sp cannot be named.
    let unnameable = if sets_flags { Registers::SP } else { Registers::ZR };
    let can_name_sp = !a.is_zero() && destination.number != unnameable;
    require_known(a.bits == element.bits && (!uses_carry || (matches!(rest, [X(_)]) && !uses_sp)))?;
    let b = match *rest {
        [Immediate(value)] | [Immediate(value), Shifted(Shift::Left, 0 | 12)] if can_name_sp => {
            let magnitude = value.unsigned_abs();
            let shift = if let [_, Shifted(_, shift)] = *rest { shift } else { 0 };
            require_encodable(magnitude < 4096 || (shift == 0 && magnitude & !0xfff000 == 0))?;
            subtracts ^= value < 0;
            FlexibleOperand::Constant(magnitude << shift)
        }
        [X(b), Shifted(shift @ Shift::Extend(from), amount)] if can_name_sp => {
            require_known(b.bits == 32 || (from.bits == 64 && element.bits == 64))?;
            within(amount, 0..=4).map(|_| FlexibleOperand::Shifted(b, shift, amount))?
        }
        [_, Shifted(Shift::Rotate, _)] => return Err(Unknown),
        _ if !uses_sp => FlexibleOperand::shifted_register(rest, element.bits)?,
        [_] | [_, Shifted(Shift::Left, 0..=4)] if can_name_sp => FlexibleOperand::shifted_register(rest, element.bits)?,
        _ => return Err(Unknown),
    };
    let invert = if subtracts { element.ones() } else { 0 };
    compute(move |registers| {
        let carry = if uses_carry { registers.flags.carry() } else { subtracts };
        let (sum, flags) = add_with_carry(element, registers.get(a), b.get(registers, element) ^ invert, carry);
        registers.set(destination, sum);
        if sets_flags {
            registers.flags = flags;
        }
    })
}

fn logical(mnemonic: &str, destination: General, operands: &[Operand]) -> Decoded {
    let &[X(a), ref rest @ ..] = operands else { return Err(Unknown) };
    let element = destination.element();
    let sets_flags = mnemonic.len() == 4;
    let (combine, invert): (BinaryLaneOp, u64) = match &mnemonic[..3] {
        "and" => (Element::and, 0),
        "bic" => (Element::and, element.ones()),
        "orr" => (Element::or, 0),
        "orn" => (Element::or, element.ones()),
        "eor" => (Element::xor, 0),
        _ => (Element::xor, element.ones()),
    };
    let (b, may_write_sp) = match *rest {
        [Immediate(mask)] => {
            require_encodable(is_bit_mask(mask, element.bits))?;
            (FlexibleOperand::Constant(mask as u64), !sets_flags)
        }
        _ => (FlexibleOperand::shifted_register(rest, element.bits)?, false),
    };
    let unnameable = if may_write_sp { Registers::ZR } else { Registers::SP };
    require_known(a.bits == element.bits && destination.number != unnameable)?;
    compute(move |registers| {
        let result = combine(element, registers.get(a), b.get(registers, element) ^ invert);
        registers.set(destination, result);
        if sets_flags {
            registers.flags = Flags::new(result & element.sign_bit() != 0, result == 0, false, false);
        }
    })
}

fn move_wide(mnemonic: &str, destination: General, operands: &[Operand]) -> Decoded {
    let bits = destination.bits;
    let ones = destination.element().ones();
    let half_word_at = |value: u64| (0..bits).step_by(16).find(|shift| value & !(0xffff << shift) == 0);
    let (value, shift) = match *operands {
        [Immediate(value)] if mnemonic == "mov" => {
            let is_wide = half_word_at(value as u64 & ones).or(half_word_at(!value as u64 & ones)).is_some();
            require_encodable(fits(value, bits) && (is_wide || is_bit_mask(value, bits)))?;
            (value as u64, 0)
        }
        [Immediate(value)] => (within(value, 0..=0xffff)? as u64, 0),
        [Immediate(value), Shifted(Shift::Left, shift)] | [AddressGroup(value, shift)] if mnemonic != "mov" => {
            require_encodable(shift % 16 == 0 && shift < bits)?;
            ((within(value, 0..=0xffff)? as u64) << shift, shift)
        }
        _ => return Err(Unknown),
    };
    match mnemonic {
        "movk" => assign(destination, move |registers| registers.get(destination) & !(0xffff << shift) | value),
        "movn" => assign(destination, move |_| !value),
        _ => assign(destination, move |_| value),
    }
}

fn conditional_compare(subtracts: bool, a: General, operands: &[Operand]) -> Decoded {
    let &[b, Immediate(otherwise), Condition(condition)] = operands else { return Err(Unknown) };
    let b = match b {
        Immediate(value) => FlexibleOperand::Constant(within(value, 0..=31)? as u64),
        _ => FlexibleOperand::shifted_register(&[b], a.bits)?,
    };
    let element = a.element();
    let otherwise = Flags(within(otherwise, 0..=15)? as u8);
    let invert = if subtracts { element.ones() } else { 0 };
    compute(move |registers| {
        let (_, flags) = add_with_carry(element, registers.get(a), b.get(registers, element) ^ invert, subtracts);
        registers.flags = if registers.flags.satisfy(condition) { flags } else { otherwise };
    })
}

fn select(mnemonic: &str, destination: General, sources: &[Operand], condition: arm::Condition) -> Decoded {
    let zero = General::zero(destination.bits);
    let (a, b, condition) = match (mnemonic, sources) {
        ("cset" | "csetm", []) if condition != arm::Condition::ALWAYS => (zero, zero, condition.inverse()),
        ("cinc" | "cinv" | "cneg", &[X(a)]) if condition != arm::Condition::ALWAYS => (a, a, condition.inverse()),
        ("csel" | "csinc" | "csinv" | "csneg", &[X(a), X(b)]) => (a, b, condition),
        _ => return Err(Unknown),
    };
    require_known([a.bits, b.bits] == [destination.bits; 2])?;
    let (invert, increment) = match mnemonic {
        "csel" => (0, 0),
        "cset" | "cinc" | "csinc" => (0, 1),
        "csetm" | "cinv" | "csinv" => (u64::MAX, 0),
        _ => (u64::MAX, 1),
    };
    assign(destination, move |registers| {
        if registers.flags.satisfy(condition) {
            registers.get(a)
        } else {
            (registers.get(b) ^ invert).wrapping_add(increment)
        }
    })
}

fn unary(mnemonic: &str, destination: General, source: General) -> Decoded {
    if let Some(from) = extension(mnemonic) {
        require_known(source.bits == 32 && from.bits < destination.bits)?;
        return assign(destination, move |registers| from.value(registers.get(source)) as u64);
    }
    let function: UnaryLaneOp = match mnemonic {
        "clz" => Element::leading_zeros,
        "cls" => Element::leading_sign_bits,
        "ctz" => Element::trailing_zeros,
        "cnt" => Element::count_ones,
        "abs" => |element, a| element.with_kind(NumberKind::Signed).wrapping_abs(a),
        "rbit" => Element::reverse_bits,
        "rev" => Element::swap_bytes,
        "rev16" => |_, a| (a & 0x00ff_00ff_00ff_00ff) << 8 | (a >> 8) & 0x00ff_00ff_00ff_00ff,
        "rev32" if source.bits == 64 => |_, a| a.swap_bytes().rotate_left(32),
        _ => return Err(Unknown),
    };
    require_known(source.bits == destination.bits)?;
    assign(destination, move |registers| function(destination.element(), registers.get(source)))
}

fn binary(mnemonic: &str, destination: General, a: General, b: Operand) -> Decoded {
    let bits = destination.bits;
    let kind = if mnemonic == "asr" || mnemonic.starts_with('s') { NumberKind::Signed } else { NumberKind::Unsigned };
    let amounts = Some(0..=i64::from(bits) - 1);
    let bounds = Some(if kind == NumberKind::Signed { -128..=127 } else { 0..=255 });
    let (function, immediates): (BinaryLaneOp, _) = match mnemonic {
        "lsl" => (|element, a, b| element.shift_left(a, b % u64::from(element.bits)), amounts),
        "lsr" | "asr" => (|element, a, b| element.shift_right(a, b % u64::from(element.bits)), amounts),
        "ror" => (Element::rotate_right, amounts),
        "smax" | "umax" => (Element::maximum, bounds),
        "smin" | "umin" => (Element::minimum, bounds),
        "sdiv" | "udiv" => (Element::divide, None),
        "smulh" | "umulh" if bits == 64 => (Element::multiply_high, None),
        _ => return Err(Unknown),
    };
    let b = match (b, immediates) {
        (Immediate(value), Some(range)) => FlexibleOperand::Constant(within(value, range)? as u64),
        _ => FlexibleOperand::shifted_register(&[b], bits)?,
    };
    let element = Element { kind, bits };
    assign(destination, move |registers| function(element, registers.get(a), b.get(registers, element)))
}

/// Decodes a CRC instruction. `suffix` is what follows `crc32` in the mnemonic.
fn checksum(suffix: &str, destination: General, sum: General, data: General) -> Decoded {
    // The polynomials have their bits reversed.
    let (polynomial, size) = suffix.strip_prefix('c').map_or((0xedb8_8320, suffix), |size| (0x82f6_3b78, size));
    let bits = if size == "x" { 64 } else { memory_size(size).filter(|&bits| bits < 64).ok_or(Unknown)? };
    require_known([destination.bits, sum.bits, data.bits] == [32, 32, bits.max(32)])?;
    assign(destination, move |registers| {
        let start = registers.get(sum) ^ registers.get(data) & Element::unsigned(bits).ones();
        (0..bits).fold(start, |rest, _| (rest >> 1) ^ ((rest & 1) * polynomial))
    })
}

fn multiply_add(mnemonic: &str, destination: General, [a, b, addend]: [General; 3]) -> Decoded {
    let factor = match mnemonic {
        "madd" | "msub" => destination.element(),
        "smaddl" | "smsubl" if destination.bits == 64 => Element::S32,
        "umaddl" | "umsubl" if destination.bits == 64 => Element::U32,
        _ => return Err(Unknown),
    };
    require_known([a.bits, b.bits, addend.bits] == [factor.bits, factor.bits, destination.bits])?;
    let subtracts = mnemonic.contains("sub");
    assign(destination, move |registers| {
        let product = (factor.value(registers.get(a)) as u64).wrapping_mul(factor.value(registers.get(b)) as u64);
        registers.get(addend).wrapping_add(if subtracts { product.wrapping_neg() } else { product })
    })
}

fn bit_field(mnemonic: &str, destination: General, source: General, start: i64, width: i64) -> Decoded {
    let inserts = match mnemonic {
        "ubfx" | "sbfx" | "bfxil" => false,
        "ubfiz" | "sbfiz" | "bfi" => true,
        _ => return Err(Unknown),
    };
    within(start, 0..=i64::from(destination.bits) - 1)?;
    let bits = within(width, 1..=i64::from(destination.bits) - start)? as u32;
    let field = if mnemonic.starts_with('s') { Element::signed(bits) } else { Element::unsigned(bits) };
    let (down, up) = if inserts { (0, start) } else { (start, 0) };
    let kept = if mnemonic.starts_with('b') { !(field.ones() << up) } else { 0 };
    assign(destination, move |registers| {
        (field.value(registers.get(source) >> down) as u64) << up | registers.get(destination) & kept
    })
}

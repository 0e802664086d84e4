//! Instructions that count lanes, and those that step by the count.

use super::{
    general::assign,
    lanes::{LaneReader, LaneWriter},
    operand::{
        General, Operand,
        Operand::{Close, Counter, Immediate, Multiplier, Open, P, Pattern, Shifted, Sp, V, X},
        Shift, memory_size,
    },
    operation::{DecodeError::Unknown, Decoded, compute, require_known, require_tied, within},
    registers::{Bits, PredicateBits, Registers},
};
use crate::machine::{Element, NumberKind};

/// The encoding of the pattern `all`.
const ALL: u8 = 31;

/// Reads an optional predicate pattern, such as `vl4`, as its five-bit encoding. The default is `all`.
pub fn pattern(operands: &[Operand]) -> Decoded<u8> {
    match *operands {
        [] => Ok(ALL),
        [Pattern(pattern)] => Ok(pattern),
        [Immediate(pattern)] => Ok(within(pattern, 0..=31)? as u8),
        _ => Err(Unknown),
    }
}

/// How many of `lanes` a pattern selects. A pattern that asks for more lanes than there are selects none.
pub fn counted(pattern: u8, lanes: usize) -> usize {
    let wanted = match pattern {
        // `pow2` selects every lane, because the vector length is a power of two.
        0 | ALL => lanes,
        // `vl1` to `vl8`, and then `vl16` to `vl256`.
        1..=8 => pattern.into(),
        9..=13 => 1 << (pattern - 5),
        // `mul4` and `mul3`.
        29 => lanes - lanes % 4,
        30 => lanes - lanes % 3,
        _ => 0,
    };
    if wanted <= lanes { wanted } else { 0 }
}

/// Encodes a predicate-as-counter for the first `count` lanes of `bits`, or, if `inverted`, for all but those. The
/// lowest set bit gives the lane size, the bits above it hold the count, and bit 15 inverts.
pub fn encode_counter(bits: u32, count: usize, inverted: bool) -> PredicateBits {
    Bits::from_lanes(16, [(u64::from(inverted) << 15) | ((2 * count as u64 + 1) * u64::from(bits / 8))])
}

/// Expands the predicate-as-counter in register `number`. It stands for four predicates, and `part` selects one.
pub fn expand_counter(registers: &Registers, number: usize, part: usize) -> PredicateBits {
    let counter = registers.p[number].lane(16, 0) as usize;
    let size @ 0..4 = counter.trailing_zeros() else { return Bits::ZERO };
    let bits = 8 << size;
    let count = (counter % registers.vector_bits as usize) >> (size + 1);
    let lanes = registers.lanes(bits);
    let first = Bits::first_lanes(bits, count.saturating_sub(part * lanes).min(lanes));
    if counter >> 15 == 0 { first } else { first ^ registers.all_true(bits) }
}

/// A number of lanes: those that a pattern selects, with a multiplier, or those that are active in a predicate.
#[derive(Clone, Copy)]
enum Count {
    Pattern { pattern: u8, bits: u32, times: u64 },
    Active { predicate: usize, bits: u32 },
}

impl Count {
    /// Reads the operands that give a count. `size` is the last letter of the mnemonic.
    fn read(size: &str, operands: &[Operand]) -> Decoded<Self> {
        let (operands, times) = match *operands {
            [P(predicate)] if size == "p" => {
                return Ok(Self::Active { predicate: predicate.number, bits: predicate.bits });
            }
            [_, Multiplier(times)] => (&operands[..1], within(times, 1..=16)? as u64),
            _ => (operands, 1),
        };
        Ok(Self::Pattern { pattern: pattern(operands)?, bits: memory_size(size).ok_or(Unknown)?, times })
    }

    fn get(self, registers: &Registers) -> u64 {
        match self {
            Self::Pattern { pattern, bits, times } => counted(pattern, registers.lanes(bits)) as u64 * times,
            Self::Active { predicate, bits } => registers.active(predicate, bits).count(),
        }
    }
}

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    match (mnemonic, operands) {
        ("rdvl", &[X(destination), Immediate(times)]) => add_length(destination, General::zero(64), times, 8),
        ("addvl" | "addpl", &[X(destination) | Sp(destination), X(base) | Sp(base), Immediate(times)]) => {
            require_known(!destination.is_zero() && !base.is_zero())?;
            add_length(destination, base, times, if mnemonic == "addvl" { 8 } else { 64 })
        }
        ("cntp", &[X(destination), P(predicate), P(counted)]) => assign(destination, move |registers| {
            (registers.p[predicate.number] & registers.active(counted.number, counted.bits)).count()
        }),
        ("cntp", &[X(destination), Counter(counter, None), Multiplier(vectors @ (2 | 4))]) => {
            assign(destination, move |registers| {
                let parts = (0..vectors as usize).map(|part| expand_counter(registers, counter.number, part));
                parts.map(|part| (part & registers.all_true(counter.bits)).count()).sum()
            })
        }
        ("cntb" | "cnth" | "cntw" | "cntd", &[X(destination), ref rest @ ..]) => {
            let count = Count::read(&mnemonic[3..], rest)?;
            assign(destination, move |registers| count.get(registers))
        }
        ("index", &[V(destination), start, step]) => {
            let input = |operand| match operand {
                Immediate(value) => Ok(LaneReader::Constant(within(value, -16..=15)? as u64)),
                _ => LaneReader::scalar(operand, destination.bits),
            };
            let start = input(start)?;
            let step = input(step)?;
            LaneWriter::whole(destination)?.write(move |registers, lane| {
                start.get(registers, 0).wrapping_add(step.get(registers, 0).wrapping_mul(lane as u64))
            })
        }
        ("adr", &[V(destination), Open, V(base), V(offset), ref scale @ .., Close]) => {
            let (shift, amount) = match *scale {
                [] => (Shift::Left, 0),
                [Shifted(shift, amount)] => (shift, within(amount, 0..=3)? as u32),
                _ => return Err(Unknown),
            };
            let bits = destination.bits;
            LaneWriter::whole(destination)?.write(move |registers, lane| {
                let [base, offset] = [base, offset].map(|vector| registers.z[vector.number].lane(bits, lane));
                base.wrapping_add(shift.apply(Element::U64, offset, amount))
            })
        }
        _ => step(mnemonic, operands),
    }
}

/// Builds an instruction that adds `times` the number of lanes of `bits` in a vector to `base`.
fn add_length(destination: General, base: General, times: i64, bits: u32) -> Decoded {
    require_known(destination.bits == 64 && base.bits == 64)?;
    within(times, -32..=31)?;
    assign(destination, move |registers| registers.get(base).wrapping_add_signed(times * registers.lanes(bits) as i64))
}

/// Decodes an increment or a decrement by a count, such as `incw` or `sqdecp`.
fn step(mnemonic: &str, operands: &[Operand]) -> Decoded {
    let (saturation, stem) = match mnemonic.split_at_checked(2) {
        Some(("sq", stem)) => (Some(NumberKind::Signed), stem),
        Some(("uq", stem)) => (Some(NumberKind::Unsigned), stem),
        _ => (None, mnemonic),
    };
    let (direction, size) = match stem.split_at_checked(3) {
        Some(("inc", size)) => (1, size),
        Some(("dec", size)) => (-1, size),
        _ => return Err(Unknown),
    };
    let stepped = move |bits, lane, count: u64| {
        let element = Element { kind: saturation.unwrap_or(NumberKind::Unsigned), bits };
        let exact = element.value(lane) + direction * i128::from(count);
        let result = if saturation.is_some() { exact.clamp(element.smallest(), element.largest()) } else { exact };
        result as u64
    };
    let (destination, source, count) = match *operands {
        [V(vector), ref rest @ ..] => {
            let count = Count::read(size, rest)?;
            let bits = vector.bits;
            let output = LaneWriter::whole(vector)?;
            return compute(move |registers| {
                let count = count.get(registers);
                output.store(registers, |registers, lane| {
                    stepped(bits, registers.z[vector.number].lane(bits, lane), count)
                });
            });
        }
        [X(destination), X(source), ref rest @ ..] => (destination, source, Count::read(size, rest)?),
        [X(destination), predicate @ P(_), X(source)] => (destination, source, Count::read(size, &[predicate])?),
        [X(destination), ref rest @ ..] => (destination, destination, Count::read(size, rest)?),
        _ => return Err(Unknown),
    };
    require_tied(destination.number, source.number)?;
    assign(destination, move |registers| stepped(source.bits, registers.get(source), count.get(registers)))
}

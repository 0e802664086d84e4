//! Instructions that count lanes, and those that step by the count.

use super::{
    general::assign,
    lanes::{Input, Output},
    operand::{
        General, Operand,
        Operand::{Close, Counter, Immediate, Open, P, Pattern, Shifted, Sp, Times, V, X},
        Shift, memory_size,
    },
    operation::{Decoded, Refusal::Unknown, compute, known, tied, within},
    registers::{Bits, PredicateBits, Registers},
};
use crate::machine::{Element, NumberKind};

const ALL: u8 = 31;

/// An optional pattern, in its five-bit encoding.
pub fn pattern(operands: &[Operand]) -> Decoded<u8> {
    match *operands {
        [] => Ok(ALL),
        [Pattern(pattern)] => Ok(pattern),
        [Immediate(pattern)] => Ok(within(pattern, 0..=31)? as u8),
        _ => Err(Unknown),
    }
}

/// How many of `lanes` a pattern selects: none, if it asks for more than there are.
pub fn counted(pattern: u8, lanes: usize) -> usize {
    let wanted = match pattern {
        0 | ALL => lanes,
        1..=8 => pattern.into(),
        9..=13 => 1 << (pattern - 5),
        29 => lanes - lanes % 4,
        30 => lanes - lanes % 3,
        _ => 0,
    };
    if wanted <= lanes { wanted } else { 0 }
}

/// A predicate-as-counter for the first `count` lanes of `bits`, or for all but those.
pub fn encode_counter(bits: u32, count: usize, inverted: bool) -> PredicateBits {
    Bits::from_lanes(16, [(u64::from(inverted) << 15) | ((2 * count as u64 + 1) * u64::from(bits / 8))])
}

/// Predicate `part` of the four that a counter stands for.
pub fn expand_counter(registers: &Registers, number: usize, part: usize) -> PredicateBits {
    let counter = registers.p[number].lane(16, 0) as usize;
    let size @ 0..4 = counter.trailing_zeros() else { return Bits::ZERO };
    let (bits, count) = (8 << size, (counter % registers.vector_bits as usize) >> (size + 1));
    let lanes = registers.lanes(bits);
    let first = Bits::first_lanes(bits, count.saturating_sub(part * lanes).min(lanes));
    if counter >> 15 == 0 { first } else { first ^ registers.all_true(bits) }
}

#[derive(Clone, Copy)]
enum Count {
    Pattern { pattern: u8, bits: u32, times: u64 },
    Active { predicate: usize, bits: u32 },
}

impl Count {
    /// `size` is the last letter of the mnemonic.
    fn read(size: &str, operands: &[Operand]) -> Decoded<Self> {
        let (operands, times) = match *operands {
            [P(predicate)] if size == "p" => {
                return Ok(Self::Active { predicate: predicate.number, bits: predicate.bits });
            }
            [_, Times(times)] => (&operands[..1], within(times, 1..=16)? as u64),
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
            known(!destination.is_zero() && !base.is_zero())?;
            add_length(destination, base, times, if mnemonic == "addvl" { 8 } else { 64 })
        }
        ("cntp", &[X(destination), P(predicate), P(counted)]) => assign(destination, move |registers| {
            (registers.p[predicate.number] & registers.active(counted.number, counted.bits)).count()
        }),
        ("cntp", &[X(destination), Counter(counter, None), Times(vectors @ (2 | 4))]) => {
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
                Immediate(value) => Ok(Input::Constant(within(value, -16..=15)? as u64)),
                _ => Input::scalar(operand, destination.bits),
            };
            let (start, step) = (input(start)?, input(step)?);
            Output::whole(destination)?.write(move |registers, lane| {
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
            Output::whole(destination)?.write(move |registers, lane| {
                let [base, offset] = [base, offset].map(|vector| registers.z[vector.number].lane(bits, lane));
                base.wrapping_add(shift.apply(Element::U64, offset, amount))
            })
        }
        _ => step(mnemonic, operands),
    }
}

/// Adds `times` the number of lanes of `bits`.
fn add_length(destination: General, base: General, times: i64, bits: u32) -> Decoded {
    known(destination.bits == 64 && base.bits == 64)?;
    within(times, -32..=31)?;
    assign(destination, move |registers| registers.get(base).wrapping_add_signed(times * registers.lanes(bits) as i64))
}

/// `incw`, `sqdecp` and the rest of their kind.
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
        (if saturation.is_some() { exact.clamp(element.smallest(), element.largest()) } else { exact }) as u64
    };
    let (destination, source, count) = match *operands {
        [V(vector), ref rest @ ..] => {
            let (count, bits) = (Count::read(size, rest)?, vector.bits);
            let output = Output::whole(vector)?;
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
    tied(destination.number, source.number)?;
    assign(destination, move |registers| stepped(source.bits, registers.get(source), count.get(registers)))
}

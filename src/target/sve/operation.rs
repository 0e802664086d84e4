//! What an instruction is decoded into, and the checks that decoders have in common.

use std::ops::RangeInclusive;

use super::{
    operand::{General, Operand, Predicate},
    registers::Registers,
};
use crate::{
    machine::{Element, Memory, Trap, assembly::Destination},
    target::arm::Condition,
};

type Compute = Box<dyn Fn(&mut Registers) + Send + Sync>;
type Access = Box<dyn Fn(&mut Registers, &mut Memory) -> Result<(), Trap> + Send + Sync>;

/// All that an instruction's text decides is captured already. `link` is the return address that a call leaves.
pub enum Operation {
    Compute(Compute),
    Access(Access),
    Branch { test: Test, destination: Destination, link: Option<u64> },
    Jump { target: General, link: Option<u64> },
    Breakpoint,
}

/// When a branch is taken.
#[derive(Clone, Copy)]
pub enum Test {
    Always,
    Condition(Condition),
    /// If any of these bits is set, or if none is.
    Bits {
        register: General,
        mask: u64,
        any: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Not an instruction that this decoder knows.
    Unknown,
    /// It breaks the rule that is named.
    Invalid(&'static str),
}

pub type Decoded<T = Operation> = Result<T, Refusal>;

pub const UNENCODABLE: Refusal = Refusal::Invalid("an immediate cannot be encoded");

pub fn compute(run: impl Fn(&mut Registers) + Send + Sync + 'static) -> Decoded {
    Ok(Operation::Compute(Box::new(run)))
}

pub fn access(run: impl Fn(&mut Registers, &mut Memory) -> Result<(), Trap> + Send + Sync + 'static) -> Decoded {
    Ok(Operation::Access(Box::new(run)))
}

/// Leaves a form that does not meet `condition` to the assembler's judgement.
pub fn known(condition: bool) -> Decoded<()> {
    if condition { Ok(()) } else { Err(Refusal::Unknown) }
}

pub fn require(condition: bool, rule: &'static str) -> Decoded<()> {
    if condition { Ok(()) } else { Err(Refusal::Invalid(rule)) }
}

pub fn encodable(condition: bool) -> Decoded<()> {
    if condition { Ok(()) } else { Err(UNENCODABLE) }
}

pub fn within(value: impl Into<i64>, range: RangeInclusive<i64>) -> Decoded<i64> {
    let value = value.into();
    encodable(range.contains(&value)).map(|()| value)
}

/// An instruction with one field for its destination and a source.
pub fn tied(destination: usize, source: usize) -> Decoded<()> {
    require(destination == source, "a destructive instruction must name its destination as a source")
}

/// The number of a governing predicate that has a three-bit field.
pub fn governing(predicate: Predicate) -> Decoded<usize> {
    require(predicate.number < 8, "the governing predicate must be one of the first eight").map(|()| predicate.number)
}

/// Takes a governing predicate off the front of `operands`.
pub fn split_predicate(operands: &[Operand]) -> (Option<Predicate>, &[Operand]) {
    match operands {
        [Operand::P(predicate), rest @ ..] => (Some(*predicate), rest),
        _ => (None, operands),
    }
}

/// Whether `value` can be written for a lane of `bits`, as a signed or an unsigned number.
pub fn fits(value: i64, bits: u32) -> bool {
    matches!(i128::from(value) >> bits, 0 | -1)
}

/// The manual's DecodeBitMasks: a rotated run of ones, repeated in fields of a power-of-two size.
pub fn is_bit_mask(value: i64, bits: u32) -> bool {
    let ones = Element::unsigned(bits).ones();
    let repeated = (value as u64 & ones) * (u64::MAX / ones);
    let edges = (repeated ^ repeated.rotate_left(1)).count_ones();
    fits(value, bits) && edges.is_power_of_two() && repeated.rotate_left(128 / edges) == repeated
}

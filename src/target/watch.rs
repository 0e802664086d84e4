//! Lets a tool read and change a machine between two instructions, whatever its target. Explanations are built on it.

use std::fmt;

use crate::machine::Memory;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RegisterClass {
    Scalar,
    Vector,
    /// A register that decides which lanes or instructions take effect: a predicate, or condition flags.
    Mask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register {
    pub class: RegisterClass,
    /// `q` in `q3`, or the whole name of a register that has no number.
    pub bank: &'static str,
    pub number: Option<usize>,
}

impl RegisterClass {
    pub fn named(self, name: &'static str) -> Register {
        Register { class: self, bank: name, number: None }
    }

    pub(crate) fn numbered(self, bank: &'static str, number: usize) -> Register {
        Register { class: self, bank, number: Some(number) }
    }
}

impl fmt::Display for Register {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.bank)?;
        self.number.map_or(Ok(()), |number| write!(out, "{number}"))
    }
}

/// A function that is shown each register as little-endian bytes, and may change them.
pub struct Visitor<'a>(pub &'a mut dyn FnMut(Register, &mut [u8]));

impl Visitor<'_> {
    pub fn bytes(&mut self, register: Register, bytes: &mut [u8]) {
        (self.0)(register, bytes);
    }

    /// Visits a register that is kept as one unsigned number, or as one for each lane.
    pub(crate) fn numbers<T: Copy + Into<u64> + TryFrom<u64>>(&mut self, register: Register, numbers: &mut [T]) {
        let size = size_of::<T>();
        let mut bytes = smallvec::SmallVec::<[u8; 256]>::new();
        numbers.iter().for_each(|&number| bytes.extend_from_slice(&number.into().to_le_bytes()[..size]));
        self.bytes(register, &mut bytes);
        for (number, bytes) in numbers.iter_mut().zip(bytes.chunks(size)) {
            let value = bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
            *number = T::try_from(value).unwrap_or(*number);
        }
    }

    pub(crate) fn number<T: Copy + Into<u64> + TryFrom<u64>>(&mut self, register: Register, number: &mut T) {
        let mut bytes = (*number).into().to_le_bytes();
        self.bytes(register, &mut bytes[..size_of::<T>()]);
        *number = T::try_from(u64::from_le_bytes(bytes)).unwrap_or(*number);
    }
}

/// An instruction in the texts that were loaded.
#[derive(Clone, Copy, Debug)]
pub struct Executed<'a> {
    /// The position of its text among those that were loaded.
    pub unit: usize,
    pub line: usize,
    pub text: &'a str,
    /// Whether it runs as one with the statement before it, and reads its inputs as they were before that one.
    pub runs_with_previous: bool,
}

/// The machine on entry to a call, or after one of its instructions, even one that trapped.
pub struct Moment<'a> {
    /// The instruction that has just run. `None` on entry.
    pub executed: Option<Executed<'a>>,
    /// Visits the same registers in the same order each time.
    pub registers: &'a mut dyn FnMut(&mut Visitor),
    pub memory: &'a mut Memory,
}

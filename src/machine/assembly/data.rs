//! Directives that lay down bytes.

use super::{Syntax, constant, enclosed, split_operands};
use crate::machine::Element;

/// The kind of a data directive.
#[derive(Clone, Copy)]
pub(super) enum Data {
    /// A list of expressions, each of this many bytes.
    Integers(usize),
    Floats(Element),
    Strings {
        terminated: bool,
    },
    /// `.zero` and its like, which take a count and optionally a byte.
    Space,
    /// `.fill`, which takes a count and optionally a size and a value.
    Fill,
}

impl Data {
    pub(super) fn named(directive: &str, syntax: &Syntax) -> Option<Self> {
        Some(match directive {
            ".byte" => Self::Integers(1),
            ".short" | ".hword" | ".half" | ".2byte" => Self::Integers(2),
            ".long" | ".int" | ".4byte" => Self::Integers(4),
            ".quad" | ".xword" | ".dword" | ".8byte" => Self::Integers(8),
            ".word" => Self::Integers(syntax.word_bytes),
            ".float" | ".single" => Self::Floats(Element::F32),
            ".double" => Self::Floats(Element::F64),
            ".ascii" => Self::Strings { terminated: false },
            ".asciz" | ".string" => Self::Strings { terminated: true },
            ".zero" | ".space" | ".skip" => Self::Space,
            ".fill" => Self::Fill,
            _ => return None,
        })
    }

    pub(super) fn size(self, arguments: &str) -> Option<u64> {
        let operands = split_operands(arguments);
        match self {
            Self::Integers(bytes) => Some((bytes * operands.len()) as u64),
            Self::Floats(element) => Some((element.bytes() * operands.len()) as u64),
            Self::Strings { terminated } => Some(strings(&operands, terminated)?.len() as u64),
            Self::Space | Self::Fill => self.repetition(&operands).and_then(|(count, size, _)| count.checked_mul(size)),
        }
    }

    /// Fills `out`, which has the directive's size and starts as zeros. `value` gets each expression and its offset.
    pub(super) fn write(
        self,
        arguments: &str,
        out: &mut [u8],
        value: impl Fn(&str, usize) -> Option<i64>,
    ) -> Option<()> {
        let operands = split_operands(arguments);
        match self {
            Self::Integers(bytes) => {
                let element = Element::unsigned(8 * bytes as u32);
                for (index, operand) in operands.iter().enumerate() {
                    let value = value(operand, index * bytes)?;
                    if !element.holds(value.into()) && !Element::signed(element.bits).holds(value.into()) {
                        return None;
                    }
                    element.write(out, index, value as u64);
                }
            }
            Self::Floats(element) => {
                for (index, operand) in operands.iter().enumerate() {
                    element.write(out, index, element.nearest(operand.parse().ok()?));
                }
            }
            Self::Strings { terminated } => out.copy_from_slice(&strings(&operands, terminated)?),
            Self::Space | Self::Fill => {
                if let (_, size @ 1.., value @ 1..) = self.repetition(&operands)? {
                    for chunk in out.chunks_mut(size as usize) {
                        chunk.copy_from_slice(&value.to_le_bytes()[..chunk.len()]);
                    }
                }
            }
        }
        Some(())
    }

    /// Parses the operands of `.zero` or `.fill` into a count, the size of each item and its value.
    fn repetition(self, operands: &[&str]) -> Option<(u64, u64, u64)> {
        let number = |index: usize, default| operands.get(index).map_or(Some(default), |text| constant(text));
        let (size, value) = if let Self::Fill = self { (number(1, 1)?, number(2, 0)?) } else { (1, number(1, 0)?) };
        // The assembler takes only the low four bytes of the value.
        (0..=8).contains(&size).then_some((number(0, 0)?.try_into().ok()?, size as u64, u64::from(value as u32)))
    }
}

/// The bytes of quoted strings, with their escapes decoded.
fn strings(operands: &[&str], terminated: bool) -> Option<Vec<u8>> {
    let mut out = Vec::new();
    for operand in operands {
        let mut rest = enclosed(operand, '"', '"').map(|_| &operand.as_bytes()[1..operand.len() - 1])?;
        while !rest.is_empty() {
            let (byte, length) = match *rest {
                [b'\\', b'0'..=b'7', ..] => escaped_number(rest, 1, 8, 3),
                [b'\\', b'x' | b'X', ..] => escaped_number(rest, 2, 16, usize::MAX),
                [b'\\', b'b', ..] => (0x08, 2),
                [b'\\', b'f', ..] => (0x0c, 2),
                [b'\\', b'n', ..] => (b'\n', 2),
                [b'\\', b'r', ..] => (b'\r', 2),
                [b'\\', b't', ..] => (b'\t', 2),
                [b'\\', quoted @ (b'"' | b'\\'), ..] => (quoted, 2),
                [b'\\', _, ..] => return None,
                _ => (rest[0], 1),
            };
            out.push(byte);
            rest = &rest[length..];
        }
        if terminated {
            out.push(0);
        }
    }
    Some(out)
}

/// Decodes an escape of up to `most` digits from `start` on, and returns its byte and the length of the whole escape.
fn escaped_number(text: &[u8], start: usize, radix: u32, most: usize) -> (u8, usize) {
    let digits = text[start..].iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix));
    digits.fold((0, start), |(value, length), digit| (value.wrapping_mul(radix as u8) | digit as u8, length + 1))
}

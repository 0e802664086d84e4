//! Integer expressions, with the operators and precedence of the GNU assembler.

use super::operand::name_length;

/// Keeps nested brackets from overflowing the stack.
const MAX_DEPTH: u32 = 64;

type Operator = (&'static str, u8, fn(i64, i64) -> Option<i64>);

const OPERATORS: &[Operator] = &[
    ("+", 1, |a, b| Some(a.wrapping_add(b))),
    ("-", 1, |a, b| Some(a.wrapping_sub(b))),
    ("|", 2, |a, b| Some(a | b)),
    ("&", 2, |a, b| Some(a & b)),
    ("^", 2, |a, b| Some(a ^ b)),
    ("*", 3, |a, b| Some(a.wrapping_mul(b))),
    ("/", 3, i64::checked_div),
    ("%", 3, i64::checked_rem),
    ("<<", 3, |a, b| a.checked_shl(b.try_into().ok()?)),
    (">>", 3, |a, b| Some((a as u64).checked_shr(b.try_into().ok()?)? as i64)),
];

/// The value of an expression that names no symbol.
pub fn constant(text: &str) -> Option<i64> {
    evaluate(text, &mut |_| None)
}

/// The value of an expression, given that of each symbol.
pub fn evaluate(text: &str, symbol: &mut dyn FnMut(&str) -> Option<i64>) -> Option<i64> {
    let mut parser = Parser { rest: text, symbol };
    parser.binary(1, 0).filter(|_| parser.rest.is_empty())
}

fn number(word: &str) -> Option<i64> {
    let (digits, radix) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16),
        [b'0', b'b' | b'B', ..] => (&word[2..], 2),
        [b'0', _, ..] => (&word[1..], 8),
        _ => (word, 10),
    };
    u64::from_str_radix(digits, radix).ok().map(|value| value as i64)
}

struct Parser<'a> {
    rest: &'a str,
    symbol: &'a mut dyn FnMut(&str) -> Option<i64>,
}

impl Parser<'_> {
    fn binary(&mut self, lowest: u8, depth: u32) -> Option<i64> {
        let mut value = self.term(depth)?;
        loop {
            self.rest = self.rest.trim_ascii_start();
            if self.rest.is_empty() {
                return Some(value);
            }
            match OPERATORS.iter().find(|(sign, ..)| self.rest.starts_with(sign)) {
                Some(&(sign, precedence, apply)) if precedence >= lowest => {
                    self.rest = &self.rest[sign.len()..];
                    value = apply(value, self.binary(precedence + 1, depth)?)?;
                }
                _ => return Some(value),
            }
        }
    }

    fn term(&mut self, depth: u32) -> Option<i64> {
        let text = self.rest.trim_ascii_start();
        let word;
        (word, self.rest) = text.split_at_checked(name_length(text).max(1)).filter(|_| depth < MAX_DEPTH)?;
        match word {
            "-" => self.term(depth + 1).map(i64::wrapping_neg),
            "~" => self.term(depth + 1).map(|value| !value),
            "+" => self.term(depth + 1),
            "(" => {
                let value = self.binary(1, depth + 1)?;
                self.rest = self.rest.strip_prefix(')')?;
                Some(value)
            }
            _ if name_length(word) == 0 => None,
            _ => number(word).or_else(|| (self.symbol)(word)),
        }
    }
}

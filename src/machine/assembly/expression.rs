//! Integer expressions, with the operators and precedence of the GNU assembler.

use super::operand::name_length;

/// Keeps nested brackets from overflowing the stack.
const MAX_DEPTH: u32 = 64;

/// A binary operator's sign, its precedence (a higher one binds tighter) and its meaning.
type Operator = (&'static str, u8, fn(i64, i64) -> Option<i64>);

/// The binary operators. The first sign that matches is taken, so `<<` must come before `<`. A comparison that holds
/// gives -1.
const OPERATORS: &[Operator] = &[
    ("+", 4, |a, b| Some(a.wrapping_add(b))),
    ("-", 4, |a, b| Some(a.wrapping_sub(b))),
    ("||", 1, |a, b| Some((a != 0 || b != 0).into())),
    ("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    ("|", 5, |a, b| Some(a | b)),
    ("&", 5, |a, b| Some(a & b)),
    ("^", 5, |a, b| Some(a ^ b)),
    ("*", 6, |a, b| Some(a.wrapping_mul(b))),
    ("/", 6, i64::checked_div),
    ("%", 6, i64::checked_rem),
    ("<<", 6, |a, b| a.checked_shl(b.try_into().ok()?)),
    (">>", 6, |a, b| Some((a as u64).checked_shr(b.try_into().ok()?)? as i64)),
    ("==", 3, |a, b| Some(-i64::from(a == b))),
    ("!=", 3, |a, b| Some(-i64::from(a != b))),
    ("<=", 3, |a, b| Some(-i64::from(a <= b))),
    (">=", 3, |a, b| Some(-i64::from(a >= b))),
    ("<", 3, |a, b| Some(-i64::from(a < b))),
    (">", 3, |a, b| Some(-i64::from(a > b))),
];

/// Gives the value of a call such as `max(a, b)`, from the function's name and its arguments.
type Functions<'a> = &'a dyn Fn(&str, &[i64]) -> Option<i64>;

/// The value of an expression that names no symbol.
pub fn constant(text: &str) -> Option<i64> {
    evaluate(text, &mut |_| None)
}

/// The value of an expression, given that of each symbol.
pub fn evaluate(text: &str, symbol: &mut dyn FnMut(&str) -> Option<i64>) -> Option<i64> {
    evaluate_with_functions(text, symbol, &|_, _| None)
}

/// Does what [`evaluate`] does, for a target whose assembler also has functions.
pub fn evaluate_with_functions(
    text: &str,
    symbol: &mut dyn FnMut(&str) -> Option<i64>,
    functions: Functions,
) -> Option<i64> {
    let mut parser = Parser { rest: text, symbol, functions };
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
    functions: Functions<'a>,
}

impl Parser<'_> {
    /// Parses and evaluates a call of the function `name`, from its opening bracket on.
    fn call(&mut self, name: &str, depth: u32) -> Option<i64> {
        let mut arguments = Vec::new();
        while let Some(rest) = self.rest.strip_prefix(if arguments.is_empty() { '(' } else { ',' }) {
            self.rest = rest;
            arguments.push(self.binary(1, depth + 1)?);
        }
        self.rest = self.rest.strip_prefix(')')?;
        (self.functions)(name, &arguments)
    }

    /// Parses and evaluates terms that are joined by operators of at least the precedence `lowest`.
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
        if depth >= MAX_DEPTH {
            return None;
        }
        let (word, rest) = text.split_at_checked(name_length(text).max(1))?;
        self.rest = rest;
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
            _ if self.rest.starts_with('(') => self.call(word, depth),
            _ => number(word).or_else(|| (self.symbol)(word)),
        }
    }
}

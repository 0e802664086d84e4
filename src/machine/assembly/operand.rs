//! Cuts a statement into its words.

use std::sync::LazyLock;

use regex::Regex;
use smallvec::SmallVec;

use super::statements::quoted_length;

pub type Operands<'text> = SmallVec<[&'text str; 8]>;

/// Splits a statement into its first word and the rest.
pub fn split_mnemonic(statement: &str) -> (&str, &str) {
    let (mnemonic, rest) = statement.split_at(statement.bytes().take_while(|&byte| byte > b' ').count());
    (mnemonic, rest.trim_ascii_start())
}

/// `vadd` of `vadd.i32 q0, q0, q1`, and `add` of `if (p0) r0 = add(r1,r2)`. A plain assignment has none.
pub fn mnemonic(instruction: &str) -> Option<&str> {
    // It passes over a guard, and over registers with their suffixes.
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\bif\b|\b[a-z][0-9]+(?::[0-9]+)?\b(?:\.\w+)?|#\S*|\b([a-z]\w*)").expect("a valid pattern")
    });
    WORD.captures_iter(instruction).find_map(|found| found.get(1)).map(|word| word.as_str())
}

/// Splits at the commas outside brackets and quotes, and trims each part.
pub fn split_operands(text: &str) -> Operands<'_> {
    let bytes = text.as_bytes();
    let mut operands = Operands::new();
    let (mut start, mut at, mut depth) = (0, 0, 0_isize);
    while at < bytes.len() {
        match bytes[at] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            b'"' => at += quoted_length(&bytes[at..]) - 1,
            b',' if depth == 0 => {
                operands.push(text[start..at].trim_ascii());
                start = at + 1;
            }
            _ => {}
        }
        at += 1;
    }
    let last = text[start..].trim_ascii();
    if start > 0 || !last.is_empty() {
        operands.push(last);
    }
    operands
}

/// What stands between `open` at the start and `close` at the end.
pub fn enclosed(text: &str, open: char, close: char) -> Option<&str> {
    Some(text.strip_prefix(open)?.strip_suffix(close)?.trim_ascii())
}

/// Whether each byte may be part of a symbol or a number.
const NAME_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = (byte as u8).is_ascii_alphanumeric() || matches!(byte as u8, b'_' | b'.' | b'$' | 0x80..);
        byte += 1;
    }
    table
};

/// The length of the symbol or number that `text` starts with. A symbol may be in quotes.
pub(super) fn name_length(text: &str) -> usize {
    if text.starts_with('"') {
        return quoted_length(text.as_bytes());
    }
    text.bytes().take_while(|&byte| NAME_BYTES[usize::from(byte)]).count()
}

/// The symbols and numbers in `text`, and between them each other character that is not blank.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token;
        text = text.trim_ascii_start();
        (token, text) = text.split_at_checked(name_length(text).max(1))?;
        Some(token)
    })
}

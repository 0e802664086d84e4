//! Cuts a text into labels and statements, without comments.

use super::{Syntax, operand::name_length};

/// Each label (with its colon) and each statement of `text`, with its line number.
pub fn statements<'text>(text: &'text str, syntax: &Syntax) -> impl Iterator<Item = (u32, &'text str)> + use<'text> {
    let comment = syntax.comment.unwrap_or(b'\n');
    let mut stops = [false; 256];
    for stop in [b'\n', b';', b'"', b'/', comment] {
        stops[usize::from(stop)] = true;
    }
    for brace in [b'{', b'}'] {
        stops[usize::from(brace)] = syntax.packets;
    }
    Statements { rest: text.trim_start_matches('\u{feff}'), line: 1, comment, stops, is_register: syntax.is_register }
}

struct Statements<'text> {
    rest: &'text str,
    line: u32,
    comment: u8,
    is_register: fn(&str) -> bool,
    /// The bytes at which a statement may end.
    stops: [bool; 256],
}

impl<'text> Iterator for Statements<'text> {
    type Item = (u32, &'text str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let skip = match *self.rest.as_bytes() {
                [] => return None,
                [b'\n', ..] => {
                    self.line = self.line.saturating_add(1);
                    1
                }
                [b' ' | b'\t' | b'\r' | b'\x0c', ..] => 1,
                [b'/', b'/', ..] | [b'#', ..] => self.line_length(),
                [first, ..] if first == self.comment => self.line_length(),
                [b';', ..] => 1,
                [b'/', b'*', ..] => {
                    let length = self.rest[2..].find("*/").map_or(self.rest.len(), |end| end + 4);
                    self.line = self.line.saturating_add(self.rest[..length].matches('\n').count() as u32);
                    length
                }
                _ => {
                    let (statement, rest) = self.rest.split_at(self.statement_length());
                    self.rest = rest;
                    return Some((self.line, statement.trim_ascii_end()));
                }
            };
            self.rest = &self.rest[skip..];
        }
    }
}

impl Statements<'_> {
    fn line_length(&self) -> usize {
        memchr::memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len())
    }

    fn statement_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        let mut at = name_length(self.rest);
        let is_pair =
            || bytes.get(at + 1).is_some_and(u8::is_ascii_alphanumeric) && (self.is_register)(&self.rest[..at]);
        match bytes[at..] {
            [b':', ..] if at > 0 && !is_pair() => return at + 1,
            [b'{', ..] if at == 0 && self.stops[usize::from(b'{')] => return 1,
            [b'}', ..] if at == 0 => at = 1,
            _ => {}
        }
        loop {
            at += bytes[at..].iter().take_while(|&&byte| !self.stops[usize::from(byte)]).count();
            match bytes[at..] {
                [b'"', ..] => at += quoted_length(&bytes[at..]),
                [b'/', b'*', ..] => match self.rest[at + 2..].split_once("*/") {
                    // A comment in the middle stays in its statement, which nothing will then understand.
                    Some((comment, after)) if !comment.contains('\n') && !ends_line(after) => at += comment.len() + 4,
                    _ => return at,
                },
                [b'/', b'/', ..] => return at,
                [b'/', ..] => at += 1,
                _ => return at,
            }
        }
    }
}

fn ends_line(text: &str) -> bool {
    text.bytes().find(|&byte| byte == b'\n' || !byte.is_ascii_whitespace()).is_none_or(|byte| byte == b'\n')
}

/// Up to and including the closing quote, or to the end of the line.
pub(super) fn quoted_length(bytes: &[u8]) -> usize {
    let mut escaped = false;
    for (at, &byte) in bytes.iter().enumerate().skip(1) {
        match byte {
            b'\n' => return at,
            b'"' if !escaped => return at + 1,
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    bytes.len()
}

//! The one reader of assembly text. It cuts a text into labels, directives and instructions, without comments.

use std::ops::Range;

use super::{Handling, Syntax, operand::name_length};

/// One statement, where it stands in its text.
#[derive(Clone, Copy, Debug)]
pub struct WrittenStatement<'text> {
    /// The statement without comments and outer blanks. A label has its colon.
    pub text: &'text str,
    pub role: StatementRole<'text>,
    /// The line in the text, counted from 1.
    pub line: u32,
    /// The offset of its first byte.
    pub start: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementRole<'text> {
    /// A label, with its name as it is written.
    Label(&'text str),
    /// `name = expression`.
    Assignment {
        name: &'text str,
        expression: &'text str,
    },
    Directive {
        name: &'text str,
        arguments: &'text str,
    },
    /// The braces of a packet count as instructions, and so does `.inst`.
    Instruction,
}

impl<'text> WrittenStatement<'text> {
    /// The offset just after its last byte.
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// The name without quotes, if the statement is a label.
    pub fn label(&self) -> Option<&'text str> {
        match self.role {
            StatementRole::Label(name) => Some(name.trim_matches('"')),
            _ => None,
        }
    }

    /// The name and the arguments, if the statement is a directive.
    pub fn directive(&self) -> Option<(&'text str, &'text str)> {
        match self.role {
            StatementRole::Directive { name, arguments } => Some((name, arguments)),
            _ => None,
        }
    }

    pub fn is_instruction(&self) -> bool {
        self.role == StatementRole::Instruction
    }
}

/// Each statement of `text`. Of a block that holds no assembly, such as metadata, only the directive that opens it is given.
pub fn statements<'text>(
    text: &'text str,
    syntax: &Syntax,
) -> impl Iterator<Item = WrittenStatement<'text>> + use<'text> {
    let comment = syntax.comment.unwrap_or(b'\n');
    let mut stops = [false; 256];
    for stop in [b'\n', b';', b'"', b'/', comment] {
        stops[usize::from(stop)] = true;
    }
    for brace in [b'{', b'}'] {
        stops[usize::from(brace)] = syntax.packets;
    }
    Statements {
        rest: text.trim_start_matches('\u{feff}'),
        whole_length: text.len(),
        line: 1,
        comment,
        stops,
        is_register: syntax.is_register,
        directive: syntax.directive,
    }
}

struct Statements<'text> {
    rest: &'text str,
    whole_length: usize,
    line: u32,
    comment: u8,
    /// The bytes at which a statement may end.
    stops: [bool; 256],
    is_register: fn(&str) -> bool,
    directive: fn(&str, &str) -> Handling,
}

impl<'text> Iterator for Statements<'text> {
    type Item = WrittenStatement<'text>;

    fn next(&mut self) -> Option<Self::Item> {
        let (start, text) = self.next_text()?;
        let statement = WrittenStatement { text, role: self.role_of(text), line: self.line, start };
        if let Some((name, arguments)) = statement.directive()
            && let Handling::SkipTo(end) = (self.directive)(name, arguments)
        {
            while self.next_text().is_some_and(|(_, skipped)| skipped != end) {}
        }
        Some(statement)
    }
}

impl<'text> Statements<'text> {
    fn role_of(&self, statement: &'text str) -> StatementRole<'text> {
        let (name, rest) = statement.split_at(name_length(statement));
        let arguments = rest.trim_ascii_start();
        if rest == ":" {
            StatementRole::Label(name)
        } else if let Some(expression) = arguments.strip_prefix('=').filter(|_| !(self.is_register)(name)) {
            StatementRole::Assignment { name, expression }
        } else if name.starts_with('.') && !name.starts_with(".inst") {
            StatementRole::Directive { name, arguments }
        } else {
            StatementRole::Instruction
        }
    }

    /// The offset and the text of the next statement.
    fn next_text(&mut self) -> Option<(usize, &'text str)> {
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
                    let start = self.whole_length - self.rest.len();
                    let (statement, rest) = self.rest.split_at(self.statement_length());
                    self.rest = rest;
                    return Some((start, statement.trim_ascii_end()));
                }
            };
            self.rest = &self.rest[skip..];
        }
    }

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

/// The length of the string that `bytes` starts with, up to and including its closing quote, or to the end of the line.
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

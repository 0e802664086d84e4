//! Parts of a text other than single statements: its lines, its packets and its functions.

use itertools::Itertools;

use super::{Syntax, WrittenStatement, statements};

/// The name and the arguments of each directive.
pub fn directives<'text>(text: &'text str, syntax: &Syntax) -> impl Iterator<Item = (&'text str, &'text str)> {
    statements(text, syntax).filter_map(|statement| statement.directive())
}

/// The statements of one line.
pub struct StatementLine<'text> {
    /// The line's number, counted from 1.
    pub number: usize,
    /// The text from the start of the first statement to the end of the last.
    pub text: &'text str,
    pub statements: Vec<WrittenStatement<'text>>,
}

/// The lines that have a statement that `is_wanted`, with those statements alone.
pub fn statement_lines<'text>(
    text: &'text str,
    syntax: &Syntax,
    is_wanted: impl Fn(&WrittenStatement) -> bool,
) -> Vec<StatementLine<'text>> {
    let wanted = statements(text, syntax).filter(is_wanted).collect_vec();
    let lines = wanted.chunk_by(|one, next| one.line == next.line).map(|on_line| {
        let (first, last) = (on_line[0], on_line[on_line.len() - 1]);
        StatementLine {
            number: first.line as usize,
            text: &text[first.start..last.end()],
            statements: on_line.to_vec(),
        }
    });
    lines.collect()
}

/// Each statement, but a packet is one instruction that reaches from its opening brace to its closing one.
pub fn with_whole_packets<'text>(text: &'text str, syntax: &Syntax) -> impl Iterator<Item = WrittenStatement<'text>> {
    let has_packets = syntax.packets;
    statements(text, syntax).batching(move |rest| {
        let first = rest.next()?;
        if !has_packets || first.text != "{" {
            return Some(first);
        }
        let end = rest.find(|next| next.text.starts_with('}')).map_or(text.len(), |brace| brace.end());
        Some(WrittenStatement { text: &text[first.start..end], ..first })
    })
}

/// The lines between a function's label and the label with which LLVM ends it, with their comments.
pub fn function_text<'text>(text: &'text str, syntax: &Syntax, function: &str) -> Option<Vec<&'text str>> {
    let mut rest = statements(text, syntax);
    let start = rest.find(|statement| statement.label() == Some(function))?;
    let end = rest.find(|statement| statement.label().is_some_and(|name| name.starts_with(".Lfunc_end")));
    Some(text[start.end()..end.map_or(text.len(), |end| end.start)].lines().skip(1).collect())
}

/// The lines of `text` as they are written, from the one with this number on. The first has the number 1.
pub fn lines_from(text: &str, number: usize) -> impl Iterator<Item = &str> {
    text.lines().skip(number.saturating_sub(1))
}

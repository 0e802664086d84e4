//! Changes some statements of a text, and leaves all else as it is written.

use std::ops::Range;

use super::{Syntax, statements};

/// `text` with a new text in the place of each range. An empty range inserts one. No two ranges may overlap.
pub fn spliced(text: &str, mut changes: Vec<(Range<usize>, String)>) -> String {
    changes.sort_by_key(|(range, _)| (range.start, range.end));
    let mut result = String::with_capacity(text.len());
    let mut copied = 0;
    for (range, new) in changes {
        result.extend([&text[copied..range.start], &new]);
        copied = range.end;
    }
    result + &text[copied..]
}

/// `text` without the directives of these names. Its lines keep their numbers.
pub fn without_directives(text: &str, syntax: &Syntax, names: &[&str]) -> String {
    let unwanted = statements(text, syntax).filter(|it| it.directive().is_some_and(|(name, _)| names.contains(&name)));
    spliced(text, unwanted.map(|statement| (statement.span(), String::new())).collect())
}

//! Packets: instructions that are encoded and run as one, which assembly puts between braces.
//!
//! The assembly reader makes each brace a statement of its own. The evaluator and the contract examiner ask this file
//! what the braces mean, so that later layers need not look at them.

use std::ops::Range;

use itertools::Itertools;

fn opens(statement: &str) -> bool {
    statement.starts_with('{')
}

fn closes(statement: &str) -> bool {
    statement.starts_with('}')
}

/// Whether a statement opens or closes a packet, and so is no instruction.
pub(super) fn is_brace(statement: &str) -> bool {
    opens(statement) || closes(statement)
}

/// Follows statements in the order in which they run.
#[derive(Default)]
pub(super) struct PacketTracker {
    /// Whether the next statement belongs to the same packet as the last.
    pub is_open: bool,
}

impl PacketTracker {
    pub fn pass(&mut self, statement: &str) {
        self.is_open = opens(statement) || (self.is_open && !closes(statement));
    }
}

/// The positions of the whole packet, if one of the statements in `span` is its brace. Each statement has its line.
pub(super) fn enclosing(statements: &[(usize, &str)], span: Range<usize>) -> Option<Range<usize>> {
    if !statements[span.clone()].iter().any(|(_, text)| is_brace(text)) {
        return None;
    }
    let start = (0..=span.start).rfind(|&position| opens(statements[position].1)).unwrap_or(span.start);
    let closing = (span.end - 1..statements.len()).find(|&position| closes(statements[position].1));
    Some(start..closing.map_or(statements.len(), |position| position + 1))
}

/// The statements on one line, such as `{ r0 = #1; nop }`.
pub(super) fn on_one_line(statements: &[(usize, &str)]) -> String {
    let joined = statements.iter().map(|(_, text)| text).join("; ");
    joined.replace("{;", "{").replace("; }", " }").replace('\t', " ")
}

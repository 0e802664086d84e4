//! A compiler's assembly as a person compares it: functions, labels and instructions, and nothing else.

use itertools::Itertools;
use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{Syntax, WrittenStatement, statement_lines};

/// A line of assembly that has a label or an instruction.
#[derive(Clone, Debug, Serialize)]
pub struct ListingLine {
    /// The index of the text that the line is in. Text 1 is the other side of a call.
    pub unit: usize,
    /// The line's number in that text, counted from 1.
    pub number: usize,
    pub function: String,
    /// The line without its comment, and with single blanks.
    pub text: String,
    pub is_label: bool,
}

/// The code of each function.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Listing(pub Vec<ListingLine>);

/// One row of two listings side by side. The indices are into their lines.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ListingRow {
    pub bad: Option<usize>,
    pub good: Option<usize>,
    pub is_same: bool,
}

/// Whether a listing shows a statement. The labels at which LLVM begins and ends a function are of no use to a reader.
fn is_listed(statement: &WrittenStatement) -> bool {
    statement.is_instruction() || statement.label().is_some_and(|name| !name.starts_with(".Lfunc"))
}

/// Whether a label may start a function. The labels inside a function start with a dot or a digit.
fn may_name_function(label: &str) -> bool {
    label.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

impl Listing {
    pub fn of(texts: &[String], syntax: &Syntax) -> Self {
        let mut lines = Vec::new();
        for (unit, text) in texts.iter().enumerate() {
            let mut function = "";
            for line in statement_lines(text, syntax, is_listed) {
                let mut labels = line.statements.iter().filter_map(WrittenStatement::label);
                function = labels.rfind(|name| may_name_function(name)).unwrap_or(function);
                lines.push(ListingLine {
                    unit,
                    number: line.number,
                    function: function.to_owned(),
                    text: line.text.split_whitespace().join(" "),
                    is_label: !line.statements.iter().any(WrittenStatement::is_instruction),
                });
            }
        }
        // The labels of data have no instruction after them.
        let functions = lines.chunk_by(|a, b| a.function == b.function);
        Self(functions.filter(|lines| lines.iter().any(|line| !line.is_label)).flatten().cloned().collect())
    }

    pub(crate) fn line(&self, unit: usize, number: usize) -> Option<&ListingLine> {
        self.0.binary_search_by_key(&(unit, number), |line| (line.unit, line.number)).ok().map(|index| &self.0[index])
    }

    pub(crate) fn instructions_of<'a>(&'a self, function: &'a str) -> impl Iterator<Item = &'a ListingLine> {
        self.0.iter().filter(move |line| line.function == function && !line.is_label)
    }

    /// Lines this listing up with `good`, as a diff does. The rows have every line of both, in order.
    pub(crate) fn beside(&self, good: &Self) -> Vec<ListingRow> {
        let [ours, theirs] = [self, good].map(|it| it.0.iter().map(|line| line.text.as_str()).collect_vec());
        let rows = capture_diff_slices(Algorithm::Patience, &ours, &theirs).into_iter().flat_map(|operation| {
            let (tag, bad, good) = operation.as_tag_tuple();
            let pairs = bad.zip_longest(good).map(|pair| pair.left_and_right());
            pairs.map(move |(bad, good)| ListingRow { bad, good, is_same: tag == DiffTag::Equal })
        });
        rows.collect()
    }
}

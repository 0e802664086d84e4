//! Finds places in linked texts by their labels, without reading the texts again.

use super::{LinkedAssembly, WrittenStatement};

impl LinkedAssembly<'_> {
    /// The line of a label in text number `unit`.
    pub(crate) fn line_of_label(&self, unit: usize, name: &str) -> Option<usize> {
        self.units[unit].labels.iter().find(|label| label.label() == Some(name)).map(|label| label.line as usize)
    }

    /// The number of the function that has a line of text number `unit`. `number_of` tells which labels start a function.
    pub(crate) fn function_on_line(
        &self,
        unit: usize,
        line: usize,
        number_of: impl Fn(&str) -> Option<usize>,
    ) -> Option<usize> {
        let labels = &self.units[unit].labels;
        last_function(&labels[..labels.partition_point(|label| label.line as usize <= line)], number_of)
    }

    /// The number of the function at each place where text number `unit` has `words`, even in a comment.
    pub(crate) fn functions_with(
        &self,
        unit: usize,
        words: &str,
        number_of: impl Fn(&str) -> Option<usize>,
    ) -> Vec<usize> {
        let (text, labels) = (self.units[unit].text, &self.units[unit].labels);
        let labels_before = |offset| &labels[..labels.partition_point(|label| label.start < offset)];
        text.match_indices(words).filter_map(|(offset, _)| last_function(labels_before(offset), &number_of)).collect()
    }
}

fn last_function(labels: &[WrittenStatement], number_of: impl Fn(&str) -> Option<usize>) -> Option<usize> {
    labels.iter().rev().find_map(|label| number_of(label.label()?))
}

//! Finds the lanes in which an outcome is not the expected one.

use crate::machine::{Element, Expectation, Outcome};

/// The lanes of the result, or of a buffer, as expected and as found.
pub struct Difference<'a> {
    /// `None` for the result.
    pub buffer: Option<usize>,
    pub element: Element,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl Difference<'_> {
    /// Any NaN equals any NaN.
    pub fn wrong_lanes(&self) -> impl Iterator<Item = usize> {
        let element = self.element;
        let pairs = element.lanes(self.expected).zip(element.lanes(self.actual)).enumerate();
        pairs.filter(move |&(_, (a, b))| a != b && !(element.is_nan(a) && element.is_nan(b))).map(|(lane, _)| lane)
    }
}

pub fn first_difference<'a>(call: &'a Expectation, actual: &'a Outcome) -> Option<Difference<'a>> {
    let result = call.invocation.result.map(|ty| Difference {
        buffer: None,
        element: ty.element(),
        expected: &call.expected.result,
        actual: &actual.result,
    });
    let buffers = call.expected.buffers.iter().zip(&actual.buffers).enumerate().map(|(buffer, (expected, actual))| {
        Difference { buffer: Some(buffer), element: expected.element, expected: &expected.bytes, actual: &actual.bytes }
    });
    result.into_iter().chain(buffers).find(|part| part.expected != part.actual && part.wrong_lanes().next().is_some())
}

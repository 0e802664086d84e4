//! The lanes of a wrong result, side by side with the right ones.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::RecordedCall;
use crate::{
    judge::first_difference,
    machine::{Argument, Element, Global, Outcome, Type},
};

/// The most lanes that a terminal shows side by side.
const LANES_SHOWN: usize = 8;
/// The most lanes of an argument that are written out.
const INPUT_SHOWN: usize = 16;

#[derive(Clone, Debug, Serialize)]
pub struct ShownLane {
    pub expected: String,
    pub actual: String,
    pub is_wrong: bool,
    /// Whether the lane's predicate was off in the last instruction that could have written it. Only `explain` sets
    /// this.
    pub is_inactive: bool,
}

/// All the lanes of the first result or buffer that is wrong.
#[derive(Clone, Debug, Serialize)]
pub struct ShownLanes {
    /// `the result`, or the name of a pointer.
    pub place: String,
    pub element: Element,
    pub lanes: Vec<ShownLane>,
}

/// An argument as the call passes it.
#[derive(Clone, Debug, Serialize)]
pub struct ShownArgument {
    pub name: String,
    /// One for a scalar; for a pointer, its whole buffer.
    pub lanes: Vec<String>,
    pub is_scalar: bool,
}

fn lane_text(element: Element, lane: u64) -> String {
    match element.bits {
        _ if !element.is_float() => format!("{lane:#x}"),
        64 => format!("{:?}", element.number(lane)),
        _ => format!("{:?}", element.number(lane) as f32),
    }
}

impl fmt::Display for ShownArgument {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let more = (self.lanes.len() > INPUT_SHOWN).then(|| format!("and {} more", self.lanes.len() - INPUT_SHOWN));
        let lanes = self.lanes.iter().take(INPUT_SHOWN).chain(&more).format(", ");
        if self.is_scalar { write!(out, "{} = {lanes}", self.name) } else { write!(out, "{} = [{lanes}]", self.name) }
    }
}

impl RecordedCall {
    pub(crate) fn inputs(&self) -> Vec<ShownArgument> {
        let invocation = &self.expectation.invocation;
        let input = |(name, argument): (&String, &Argument)| {
            let (element, bytes) = match argument {
                Argument::Value { r#type, bytes } => (r#type.element(), bytes),
                Argument::Aggregate { bytes, .. } => (crate::machine::Element::U8, bytes),
                Argument::Local { .. } => return None,
                Argument::Symbol { symbol, offset } => {
                    let lanes = vec![format!("{symbol} + {offset} bytes")];
                    return Some(ShownArgument { name: name.clone(), lanes, is_scalar: true });
                }
                Argument::Pointer { buffer, .. } => {
                    invocation.buffers.get(*buffer).map(|buffer| (buffer.element, &buffer.bytes))?
                }
            };
            let is_scalar = matches!(argument, Argument::Value { r#type: Type::Scalar(_), .. });
            let is_integer_scalar = is_scalar && !element.is_float();
            let text =
                |lane| if is_integer_scalar { element.value(lane).to_string() } else { lane_text(element, lane) };
            Some(ShownArgument { name: name.clone(), lanes: element.lanes(bytes).map(text).collect(), is_scalar })
        };
        self.parameters.iter().zip(&invocation.arguments).filter_map(input).collect()
    }

    /// The parameters that point into a buffer, each with its offset.
    pub(crate) fn pointers_into(&self, buffer: usize) -> impl Iterator<Item = (&String, usize)> {
        let arguments = self.parameters.iter().zip(&self.expectation.invocation.arguments);
        arguments.filter_map(move |(name, argument)| match *argument {
            Argument::Pointer { buffer: own, offset } if own == buffer => Some((name, offset)),
            _ => None,
        })
    }

    /// The first of them.
    pub(crate) fn pointer_to(&self, buffer: usize) -> Option<&String> {
        self.pointers_into(buffer).next().map(|(name, _)| name)
    }

    /// The globals that the call sets before it starts.
    pub(crate) fn initial_globals(&self) -> Vec<ShownArgument> {
        let globals = self.expectation.invocation.globals.iter().filter(|global| !global.initial.is_empty());
        let shown = globals.map(|Global { name, element, initial, .. }| {
            let lanes = element.lanes(initial).map(|lane| lane_text(*element, lane)).collect_vec();
            ShownArgument { name: name.clone(), is_scalar: lanes.len() == 1, lanes }
        });
        shown.collect()
    }

    /// The expected and the actual lanes side by side, or `None` if `actual` is right.
    pub fn lanes(&self, actual: &Outcome) -> Option<ShownLanes> {
        let actual = self.expectation.observed(actual);
        let difference = first_difference(&self.expectation, &actual)?;
        let element = difference.element;
        let lane = |(expected, actual)| ShownLane {
            expected: lane_text(element, expected),
            actual: lane_text(element, actual),
            is_wrong: false,
            is_inactive: false,
        };
        let mut lanes =
            element.lanes(difference.expected).zip(element.lanes(difference.actual)).map(lane).collect_vec();
        difference.wrong_lanes().for_each(|index| lanes[index].is_wrong = true);
        let name = difference.buffer.and_then(|buffer| self.buffer_names.get(buffer).or(self.pointer_to(buffer)));
        Some(ShownLanes { place: name.map_or("the result", String::as_str).to_owned(), element, lanes })
    }
}

impl ShownLanes {
    /// A table of the first wrong lanes among their neighbours, as labelled lines.
    pub(crate) fn rows(&self) -> Vec<(&'static str, String)> {
        let first = self.lanes.iter().position(|lane| lane.is_wrong).unwrap_or(0) / LANES_SHOWN * LANES_SHOWN;
        let shown = self.lanes.iter().enumerate().skip(first).take(LANES_SHOWN).collect_vec();
        let widths =
            shown.iter().flat_map(|(index, lane)| [index.to_string().len(), lane.expected.len(), lane.actual.len()]);
        let width = widths.max().unwrap_or(0);
        let row = |cell: &dyn Fn(usize, &ShownLane) -> String| {
            shown.iter().map(|(index, lane)| format!("{:>width$}", cell(*index, lane))).join("  ")
        };
        let marks = |is_marked: bool, mark: &str| if is_marked { mark.repeat(width) } else { String::new() };
        let mut rows = vec![
            ("lane", format!("{}   of {}", row(&|index, _| index.to_string()), self.place)),
            ("expected", row(&|_, lane| lane.expected.clone())),
            ("actual", row(&|_, lane| lane.actual.clone())),
            ("", row(&|_, lane| marks(lane.is_wrong, "^"))),
        ];
        let has_inactive = shown.iter().any(|(_, lane)| lane.is_inactive);
        rows.extend(has_inactive.then(|| ("inactive", row(&|_, lane| marks(lane.is_inactive, "-")))));
        rows
    }
}

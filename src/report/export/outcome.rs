//! The sentence with which a test says what its wrong code does, and on which input.

use std::ops::Range;

use itertools::Itertools;

use super::{Draft, draft::Output, pointers::Accesses, trial::Verified};
use crate::{
    finding::{RecordedCall, ShownArgument},
    judge::{FailureKind, Subject},
    machine::{Argument, Element, Invocation, Type},
};

/// The most characters of input that the sentence gives.
const LONGEST_INPUT: usize = 200;
/// A list with more lanes than this is written in short, if it can be.
const FEW_LANES: usize = 8;

fn is_zero(lane: &str) -> bool {
    lane == "0x0" || lane == "0.0"
}

/// One input in full. A list that is long is given by a rule, or else not at all.
fn in_full(input: &ShownArgument) -> Option<String> {
    let ShownArgument { name, lanes, .. } = input;
    if lanes.len() <= FEW_LANES {
        return Some(input.to_string());
    }
    let number = |lane: &String| u64::from_str_radix(lane.strip_prefix("0x")?, 16).ok();
    // Bytes that count up start again after 0xff.
    let is_next = |(lane, next)| {
        number(lane).zip(number(next)).is_some_and(|it| it == (0xff, 0) || it.0 < it.1 && it.1 - it.0 == 1)
    };
    let rule = match lanes.iter().positions(|lane| !is_zero(lane)).collect_vec()[..] {
        [] => "zeros".to_owned(),
        [only] => format!("zeros with {} in element {only}", lanes[only]),
        [.., last] if last < FEW_LANES => format!("[{}] and zeros", lanes[..=last].join(", ")),
        _ if lanes.iter().tuple_windows().all(is_next) => format!("[{}, ...]", lanes[..3].join(", ")),
        _ if lanes.len() <= 2 * FEW_LANES => return Some(input.to_string()),
        _ => return None,
    };
    Some(format!("{name} = {rule}"))
}

/// `None` if they are too long for a comment.
fn listed(inputs: &[ShownArgument]) -> Option<String> {
    let list = inputs.iter().map(in_full).collect::<Option<Vec<_>>>()?.join(", ");
    (list.len() <= LONGEST_INPUT).then_some(list)
}

impl Verified {
    /// The names of the pointers through which the called function writes, and reads nothing.
    fn outputs(&self) -> Vec<String> {
        let module = self.module();
        let Some(function) = self.finding.call.as_ref().and_then(|call| module.function(&call.function)) else {
            return Vec::new();
        };
        let accesses = Accesses::of(function);
        accesses.written.difference(&accesses.read).map(|&local| function.locals[local].to_string()).collect()
    }

    fn without_outputs(&self, mut arguments: Vec<ShownArgument>) -> Vec<ShownArgument> {
        let outputs = self.outputs();
        // A pointer into another's buffer is a scalar, which says where it leads.
        arguments.retain(|argument| argument.is_scalar || !outputs.contains(&argument.name));
        arguments
    }

    /// Inputs to try in the place of one that is too long for a comment. In each, long lists are zero but for a few lanes.
    pub fn sparse_inputs(&self) -> Vec<Invocation> {
        let is_long = |call: &&RecordedCall| listed(&self.without_outputs(call.inputs())).is_none();
        let Some(call) = self.finding.call.as_ref().filter(is_long) else { return Vec::new() };
        let outputs = self.outputs();
        let sparse = |kept: Range<usize>| {
            let thin_out = |element: Element, bytes: &mut [u8]| {
                let lanes = bytes.chunks_mut(element.bytes().max(1));
                if lanes.len() > FEW_LANES {
                    lanes.enumerate().filter(|(lane, _)| !kept.contains(lane)).for_each(|(_, lane)| lane.fill(0));
                }
            };
            let mut input = call.expectation.invocation.clone();
            for (name, argument) in call.parameters.iter().zip(&mut input.arguments) {
                match argument {
                    Argument::Value { r#type: Type::Vector(element, _), bytes } => thin_out(*element, bytes),
                    Argument::Pointer { buffer, .. } if !outputs.contains(name) => {
                        input.buffers.get_mut(*buffer).into_iter().for_each(|it| thin_out(it.element, &mut it.bytes));
                    }
                    _ => {}
                }
            }
            input
        };
        let wrong = self.lanes().and_then(|shown| shown.lanes.iter().position(|lane| lane.is_wrong));
        wrong.map(|lane| lane..lane + 1).into_iter().chain([0..2, 0..4, 0..FEW_LANES]).map(sparse).collect()
    }
}

impl Draft {
    /// `None` if the description says all there is.
    pub(super) fn wrong_outcome(&self) -> Option<String> {
        let case @ Verified { finding, tester, .. } = &self.reproducer.case;
        if matches!(self.output, Output::Nothing(_)) {
            return None;
        } else if self.keeps_record() {
            return Some(format!("The fault is in {}.", self.original.message));
        } else if finding.call.is_none() {
            let is_in_title = matches!(finding.message.subject, Subject::RejectedInstruction { .. });
            let is_news = self.summary().is_some() || !is_in_title;
            return is_news.then(|| format!("The error is: {}.", finding.message.without_place()));
        }
        let wrong_lane = case.lanes().and_then(|shown| {
            let (position, lane) = shown.lanes.iter().find_position(|lane| lane.is_wrong)?;
            let element = if shown.lanes.len() == 1 { String::new() } else { format!("element {position} of ") };
            Some((element + &shown.place, lane.clone()))
        });
        let inputs = listed(&case.without_outputs(self.inputs()));
        let outcome = match wrong_lane {
            Some((place, _)) if inputs.is_none() => format!("{place} is wrong"),
            Some((place, lane)) => format!("{place} must be {}, but it is {}", lane.expected, lane.actual),
            None if finding.kind == FailureKind::Hang => "the source soon returns, but the code runs on".to_owned(),
            // An address means nothing outside the interpreter.
            None => format!("the code stops with: {}", finding.message.without_place().split(" at 0x").next()?),
        };
        let words = if tester.target.execution().has_result_per_lane() { "the 32-bit words " } else { "" };
        Some(match inputs.as_deref() {
            None => format!("For some inputs, {outcome}."),
            Some("") => format!("Here {outcome}."),
            Some(inputs) => format!("With {words}{inputs}, {outcome}."),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_given_by_a_rule_or_not_at_all() {
        let list = |lane: fn(u64) -> u64| {
            let lanes = (0..32).map(|position| format!("{:#x}", lane(position))).collect();
            in_full(&ShownArgument { name: "a".to_owned(), lanes, is_scalar: false })
        };
        assert_eq!(list(|at| at + 16).unwrap(), "a = [0x10, 0x11, 0x12, ...]");
        assert_eq!(list(|at| u64::from(at == 3)).unwrap(), "a = zeros with 0x1 in element 3");
        assert_eq!(list(|at| 2u64.saturating_sub(at)).unwrap(), "a = [0x2, 0x1] and zeros");
        assert_eq!(list(|at| at * at), None);
    }
}

//! An input that the source allows, with what the function may give on it. Or else, why there is none.

use super::outputs::{AllowedOutcomes, Outputs};
use crate::{
    check::{builds::unit::Variation, inputs::MOST_BYTES},
    judge::JudgeError,
    machine::{Argument, Invocation, Missing, Type},
    program::interpreter::Observations,
};

/// Why an input is dropped.
#[derive(Clone)]
pub struct UnusableInput {
    pub reason: &'static str,
    pub detail: Option<String>,
}

impl From<&'static str> for UnusableInput {
    fn from(reason: &'static str) -> Self {
        Self { reason, detail: None }
    }
}

pub const TOO_LONG: &str = "it takes too many steps";
pub const ROUNDING_DECIDES: &str = "what it touches depends on rounding that its flags leave open";

/// Why the work on one input ends early.
pub enum Halt {
    /// The input shows nothing, and the next one is tried.
    Dropped(UnusableInput),
    /// The function cannot pass, whatever other inputs show.
    Doubt(String),
    Failed(JudgeError),
}

impl From<JudgeError> for Halt {
    fn from(error: JudgeError) -> Self {
        Self::Failed(error)
    }
}

impl From<&'static str> for Halt {
    fn from(reason: &'static str) -> Self {
        Self::Dropped(reason.into())
    }
}

/// Why a function is not judged, if the evaluator stops at `instruction` for want of `what`.
pub fn lacking(what: &Missing, instruction: &str) -> String {
    match what {
        Missing::SystemInstruction(_) => format!("it has a system instruction, `{instruction}`"),
        // A name with a dot is the compiler's own, as that of a label or an intrinsic is.
        Missing::Symbol(name) if !name.contains('.') => format!("it uses `{name}`, which none of the files defines"),
        Missing::Symbol(_) | Missing::Other(_) => format!("the evaluator lacks {what}"),
    }
}

/// A build that has run an input in the place of the reference. It sees no undefined behaviour but a fault.
#[derive(Clone)]
pub struct StandIn {
    pub build: Variation,
    /// Why there is no reference.
    pub reason: String,
}

pub struct AllowedInput {
    pub invocation: Invocation,
    pub outputs: Outputs,
    pub allowed: AllowedOutcomes,
    pub seen: Observations,
    /// `None` if the reference has run it.
    pub stand_in: Option<StandIn>,
    /// The source wrote a global that is not compared.
    pub writes_statics: bool,
    /// A pointer leads into the memory of another, so what is written there says nothing of that one.
    pub overlaps: bool,
    /// For each output with open bits, where the first of them comes from.
    pub origins: Vec<Option<String>>,
}

impl AllowedInput {
    /// The integer arguments, and then the integers that stand alone in the first element of each buffer.
    fn integers(&self) -> impl Iterator<Item = i128> {
        let arguments = self.invocation.arguments.iter().filter_map(|argument| match argument {
            Argument::Value { r#type: Type::Scalar(element), bytes } if !element.is_float() => {
                Some(element.value(element.read(bytes, 0)))
            }
            _ => None,
        });
        arguments.chain(self.fields().map(|(_, value)| value))
    }

    /// Whether some integer is zero or less. As a count, it may make a loop start with nothing to do.
    pub fn has_empty_count(&self) -> bool {
        self.integers().any(|value| value <= 0)
    }

    /// Whether some integer is larger than any buffer. As a count, it would give the code the right to go further.
    pub fn may_promise_more(&self) -> bool {
        !self.invocation.buffers.is_empty() && self.integers().any(|value| value > MOST_BYTES as i128)
    }

    /// The integers that stand alone in the first element of each buffer.
    pub fn fields(&self) -> impl Iterator<Item = (&str, i128)> {
        let parts = self.outputs.parts.iter().filter(|part| !part.name.contains(' '));
        parts.filter_map(|part| Some((part, self.invocation.buffers.get(part.buffer?)?))).flat_map(|(part, buffer)| {
            let slots = part.layout.slots(buffer.bytes.len().min(part.layout.stride));
            let integers = slots.filter(|(cell, ..)| cell.is_scalar && !cell.element.is_float());
            integers
                .map(|(cell, slot)| (&*cell.name, cell.element.with_bits(slot.bits).value(slot.read(&buffer.bytes))))
        })
    }
}

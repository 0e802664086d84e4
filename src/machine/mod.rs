//! What the evaluators and the reference share: lane arithmetic, memory, and the terms of a call.

mod element;
mod float;
mod integer;
mod invocation;
mod stop;
mod types;

pub use element::{BinaryLaneOp, Element, Kind, UnaryLaneOp};
pub use invocation::{Argument, Buffer, Guard, Invocation, Outcome};
pub use stop::{Stop, Trap};
pub use types::{Lanes, Type};

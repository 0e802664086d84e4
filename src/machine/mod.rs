//! What the evaluators and the reference share: lane arithmetic, memory, and the terms of a call.

pub mod assembly;
mod element;
mod fixed_point;
mod float;
mod garbage;
mod integer;
mod invocation;
mod memory;
pub mod nan;
mod runtime;
mod stop;
mod types;
pub mod wave;

pub use element::{BinaryLaneOp, Element, NumberKind, UnaryLaneOp};
pub use fixed_point::shift;
pub use garbage::{GARBAGE_FACTOR, fill_with_garbage, garbage};
pub use invocation::{Argument, Buffer, Expectation, Global, Guard, Invocation, Outcome, Span};
pub use memory::{Access, BUFFER_STRIDE, Layout, Library, MAX_BUFFERS, Memory, STACK_BYTES};
pub use runtime::{LibraryCall, MemoryRoutine, Routine, Routines, memory_routine, printed_arguments};
pub use stop::{BrokenRule, Missing, Stop, Trap};
pub use types::{LaneCount, Type};

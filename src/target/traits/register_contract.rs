//! What a target supplies so that `check` can tell whether a hand-written routine preserves the registers that it must.

use std::ops::Range;

use super::Processor;
use crate::{
    machine::{
        Invocation, Memory, Trap,
        assembly::{LinkedAssembly, LinkedInstruction},
    },
    target::watch::{Register, Visitor},
};

/// What a target adds to its [`Processor`] so that its routines can be examined.
pub trait RegisterContract: Processor {
    /// Text that makes a symbol stand for its entry in a table. Any entry is as good as another here, so it is dropped.
    const RELOCATIONS: &'static [&'static str] = &[];

    /// Otherwise no store is held against the stack pointer.
    const STACK_GROWS_DOWN: bool = true;

    /// Visits what [`Processor::visit_registers`] leaves out, such as the stack pointer and modes. It comes second, and
    /// also clears the bits that a register does not have.
    fn visit_others(&mut self, visitor: &mut Visitor);

    fn duty(register: Register) -> Duty;

    /// The duties of a function, which the text around `source` may say are not the usual ones.
    fn convention(_source: LinkedInstruction, _function: &str) -> fn(Register) -> Duty {
        Self::duty
    }

    /// For another name of a register or of a part of one: the name under which it is visited, and which bytes. It may
    /// also answer for a register that exists but is not visited, since the routine cannot change it.
    fn alias(name: &str) -> Option<(String, Range<usize>)>;

    /// Where a return would lead now.
    fn return_address(&self) -> u64;

    /// The state at the start of a routine, before its registers get their values.
    fn called(entry: LinkedInstruction, vector_bits: u32, memory: &mut Memory) -> Result<Self, Trap> {
        let invocation = Invocation { result: None, ..Invocation::entry(vector_bits, 0) };
        Self::enter(entry, &invocation, memory).map(|(state, _)| state)
    }

    /// The registers that an instruction may write, and whether only under a condition. It is needed where running the
    /// instruction from random states would not show that.
    fn declared_writes(_operation: &Self::Operation) -> Option<(Vec<String>, bool)> {
        None
    }

    /// The statement that a report names when the one at `index` has written a register. Only a target with packets needs it.
    fn named_writer(_module: &LinkedAssembly, index: usize) -> usize {
        index
    }
}

/// All of a register, for [`RegisterContract::alias`] and [`Duty::Preserved`].
pub const WHOLE: Range<usize> = 0..usize::MAX;

/// What the ABI asks of a callee for one register.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Duty {
    /// It may change, and routines mostly read it.
    Argument,
    Scratch,
    /// These of its bytes must not change.
    Preserved(Range<usize>),
    /// It must not change, and cannot start with just any value, as a mode cannot.
    Fixed,
    /// It may change, but starts as [`RegisterContract::called`] leaves it.
    Given,
    /// It must not change. It starts so many bytes below where `called` leaves it, so that it is aligned no further.
    StackPointer(u64),
    /// The call itself has overwritten it, so no contract keeps it.
    Link,
}

//! What a target supplies so that the shared [`Interpreter`](crate::target::interpreter::Interpreter) can run its code.

use crate::{
    machine::{
        Invocation, Layout, Memory, Trap,
        assembly::{Destination, LinkedInstruction, Syntax},
    },
    target::watch::Visitor,
};

/// A target's registers, with its decoder, its instructions and its ABI.
pub trait Processor: Sized {
    const SYNTAX: &'static Syntax;
    const LAYOUT: Layout;
    /// The statements that the code may run for each step that a call is allowed.
    const STATEMENTS_PER_STEP: u64 = 1;
    /// Whether some instruction gives only an estimate, which the evaluator computes exactly.
    const ESTIMATES: bool = false;

    /// A decoded instruction.
    type Operation;
    /// What an instruction tells the decoder about those after it. A function is decoded in order, from the default.
    type Decoder: Default;
    /// What `leave` needs to know about the entry: the values that must be preserved, and where the result will be.
    type Promise;

    fn decode(decoder: &mut Self::Decoder, source: LinkedInstruction) -> Result<Self::Operation, Trap>;

    fn execute(&mut self, operation: &Self::Operation, memory: &mut Memory) -> Result<Flow, Trap>;

    /// Does the work of a function that no text defines, and returns from it.
    fn routine(&mut self, name: &str, memory: &mut Memory) -> Result<Flow, Trap>;

    /// The state at the first instruction of a call. `memory` has just been reset.
    fn enter(
        entry: LinkedInstruction,
        invocation: &Invocation,
        memory: &mut Memory,
    ) -> Result<(Self, Self::Promise), Trap>;

    fn skew_estimates(&mut self, _ulps: i32) {}

    /// Checks the state after the return, and gives the bytes of the result.
    fn leave(&self, promise: &Self::Promise, invocation: &Invocation, memory: &mut Memory) -> Result<Vec<u8>, Trap>;

    /// Every register's name and value, always in the same order. Only a trace asks.
    fn registers(&self) -> Vec<(String, String)>;

    /// Shows `visitor` each register that can hold a program's data, and keeps whatever bytes it leaves. Only an
    /// explanation asks; without this it follows no value through registers.
    fn visit_registers(&mut self, _visitor: &mut Visitor) {}

    /// Of `statements` that run as one, the position of the instruction that a person would name for what happens at
    /// `position`. Only a target with packets needs it, since their braces do some of the instructions' work.
    fn responsible_statement(_statements: &[&str], position: usize) -> usize {
        position
    }
}

/// What comes after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Next,
    /// To a label that the decoder has resolved.
    Branch(Destination),
    /// To a computed address, without the syntax's `function_bit`.
    Jump(u64),
}

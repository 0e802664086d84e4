//! Qualcomm's Hexagon DSP with HVX: its evaluator, our model of its ABI, and its QEMU harness.
//! docs/reference/hexagon.md lists what is covered.
//!
//! # From text to meaning
//!
//! `line.rs` parses a statement into its operands and a shape such as `R=add(R,#)`. `packet.rs` offers the shape to the
//! `build` function of each instruction class. The one that knows it returns an action: a closure with the operands
//! built in. `packet.rs` then orders a packet's actions, and runs them on the registers of `state.rs`.
//!
//! # Adding an instruction
//!
//! | class | where it goes |
//! |---|---|
//! | scalar integer, predicate or compare | a row in `scalar.rs` |
//! | vector in general registers | a row in `small_vector.rs` |
//! | fixed-point or complex arithmetic | a row in `fixed_point.rs` |
//! | scalar floating point | a row in `float.rs`, or in `float_steps.rs` for a step of a longer sequence |
//! | HVX computation | a row in `vector_rows.rs`, `vector_tables.rs` or `vector_float.rs`, which `vector.rs` runs |
//! | load or store | a match arm in `memory.rs`, `address.rs` or `gather.rs` |
//! | jump, call, hardware loop or frame | a match arm in `branch.rs` |
//!
//! `shapes.rs` describes the notation of a row. `cargo test --test hexagon instructions` runs every row against QEMU, a
//! new one too. For a match arm, add a line to tests/hexagon/packets.txt, which the same test runs. A row that QEMU
//! lacks needs lines in tests/hexagon/later.txt.
//!
//! # The other files
//!
//! `standard.rs` is the model of the ABI. `abi.rs` enters and leaves a function by it, and `counterpart.rs` writes
//! callers and callees by it. `runtime.rs` has Hexagon's library routines, `harness.rs` runs calls under QEMU,
//! `dialect.rs` tells the generator about the target, and `contract.rs` describes the registers to the contract
//! checker. `qfloat.rs` has the arithmetic of HVX's own float formats, and `attributes.rs` finds out what code was built
//! for.

mod abi;
mod address;
mod attributes;
mod branch;
mod contract;
mod counterpart;
mod dialect;
mod fixed_point;
mod float;
mod float_steps;
mod gather;
mod harness;
mod line;
mod memory;
mod packet;
mod qfloat;
mod runtime;
mod scalar;
mod shapes;
mod small_vector;
mod standard;
mod state;
mod vector;
mod vector_float;
mod vector_rows;
mod vector_tables;

pub use self::shapes::{forms, later_forms};
pub(crate) use self::state::Core;
use super::{
    Evaluator, Target,
    interpreter::Interpreter,
    traits::{CompilerOutput, Flow, Processor},
    watch::Visitor,
};
use crate::{
    machine::{
        Argument, Invocation, Layout, Memory, Trap,
        assembly::{Bases, Handling, LinkedInstruction, Syntax},
    },
    program::{Dialect, kernel::Intrinsic},
    target::loops::{HardwareLoops, LoopSyntax},
    target::{
        contract::{Examiner, examine},
        traits::Harness,
    },
};

/// The address map. It stays below 0x4000_0000, where user-mode QEMU keeps its own stack.
const LAYOUT: Layout = Layout {
    module: Bases { read_only: 0x0100_0000, writable: 0x0200_0000, external: 0x0300_0000 },
    stack_top: 0x1000_0000,
    buffers: 0x2000_0000,
    return_address: 0x00ff_0000,
};

const SYNTAX: Syntax = Syntax {
    comment: None,
    word_bytes: 4,
    instruction_bytes: |_| 4,
    function_bit: 0,
    is_register: line::is_register,
    packets: true,
    unloaded_sections: &[],
    directive: |name, _| match name {
        ".falign" => Handling::Ignore,
        ".attribute" => Handling::Note,
        _ => Handling::Unknown,
    },
};

/// The length for which programs are generated, and the only one that QEMU has.
const VECTOR_BITS: u32 = 8 * state::VECTOR_BYTES as u32;

pub struct Hexagon;

impl Target for Hexagon {
    fn name(&self) -> &'static str {
        "hexagon"
    }

    fn syntax(&self) -> &'static Syntax {
        &SYNTAX
    }

    fn load<'text>(&self, texts: &[&'text str]) -> Box<dyn Evaluator + 'text> {
        Box::new(Interpreter::<Core>::load(texts))
    }

    fn vector_lengths(&self) -> &'static [u32] {
        &[VECTOR_BITS]
    }

    fn runnable_lengths(&self) -> &'static [u32] {
        &[VECTOR_BITS / 2, VECTOR_BITS]
    }

    /// Gives no length if both are asked for. The assembly does not say which it is for, and silently computes something
    /// else at the other.
    fn lengths_for(&self, flags: &[String], source: &str) -> Vec<u32> {
        match attributes::requested_lengths(flags, source)[..] {
            [] => vec![VECTOR_BITS],
            [bits] => vec![bits],
            _ => Vec::new(),
        }
    }

    fn lacks_vector_unit(&self, flags: &[String], attributes: &str) -> bool {
        !attributes.contains("+hvx") && !flags.iter().any(|flag| flag.contains("hvx"))
    }

    fn departs_from_ieee(&self, assembly: &str) -> bool {
        line::has_lanes(assembly, &["qf32", "qf16"])
    }

    fn compiler_output(&self) -> CompilerOutput {
        CompilerOutput { has_independent_statements: true, ..CompilerOutput::PLAIN }
    }

    fn assumption(&self, assembly: &str) -> Option<&'static str> {
        let mut words = assembly.split(|letter: char| !letter.is_ascii_alphanumeric());
        let has_vectors = words.any(|word| matches!(line::register(word), Some((b'V', _))));
        has_vectors.then_some("HVX vectors have 128 bytes here; for code that was built for 64, give --vector-bits 512")
    }

    fn dialect(&self) -> &'static dyn Dialect {
        &dialect::HexagonDialect
    }

    fn intrinsics(&self) -> &'static [Intrinsic] {
        &[]
    }

    fn loop_syntax(&self) -> &'static LoopSyntax {
        &LoopSyntax {
            vector: r"(?i)\bv\d+\b",
            leaves: r"(?i)^(?:jumpr?\b|dealloc_return|r31:30\s*=\s*dealloc_return)",
            hardware_loops: Some(HardwareLoops { start: r"(?i)loop([01])\(", end: r"(?i):endloop([01]+)" }),
        }
    }

    fn examiner(&self) -> Examiner {
        examine::<Core>
    }

    fn harness(&self) -> Option<&'static dyn Harness> {
        Some(&harness::UserMode)
    }
}

impl Processor for Core {
    const SYNTAX: &'static Syntax = &SYNTAX;
    const LAYOUT: Layout = LAYOUT;
    /// Hexagon needs more statements than other targets for the same work: braces are statements, and an operation on
    /// one lane of a vector goes through memory.
    const STATEMENTS_PER_STEP: u64 = 4;

    type Operation = packet::Operation;
    type Decoder = packet::Decoder;
    /// The general registers at entry, and whether floats are passed in vectors.
    type Promise = ([u32; 32], bool);

    fn decode(decoder: &mut Self::Decoder, source: LinkedInstruction) -> Result<Self::Operation, Trap> {
        decoder.decode(source)
    }

    #[inline]
    fn execute(&mut self, operation: &Self::Operation, memory: &mut Memory) -> Result<Flow, Trap> {
        operation.execute(self, memory)
    }

    fn routine(&mut self, name: &str, memory: &mut Memory) -> Result<Flow, Trap> {
        runtime::call(name, self, memory)
    }

    fn enter(
        first: LinkedInstruction,
        invocation: &Invocation,
        memory: &mut Memory,
    ) -> Result<(Self, Self::Promise), Trap> {
        let values = invocation.arguments.iter().filter_map(|argument| match argument {
            Argument::Value { r#type, .. } => Some(*r#type),
            _ => None,
        });
        // The function's text is searched only if the answer matters.
        let passes_floats = values.chain(invocation.result).any(|ty| ty.lanes().is_some() && ty.element().is_float());
        let has_floats = passes_floats && attributes::has_vector_floats(first);
        let entry = abi::Entry::new(invocation, has_floats)?;
        Ok((entry.install(invocation.garbage, memory)?, (entry.general(), has_floats)))
    }

    fn leave(
        &self,
        (before, has_floats): &Self::Promise,
        invocation: &Invocation,
        _: &mut Memory,
    ) -> Result<Vec<u8>, Trap> {
        abi::leave(before, &self.now.words, self.now.vectors.as_flattened(), invocation, *has_floats)
    }

    fn registers(&self) -> Vec<(String, String)> {
        self.now.named()
    }

    fn visit_registers(&mut self, visitor: &mut Visitor) {
        self.now.visit(visitor);
    }

    /// A packet stores at its opening brace and branches at its closing one.
    fn responsible_statement(statements: &[&str], position: usize) -> usize {
        let destination = |other: usize| statements[other].split_once(" = ").map(|(left, _)| left);
        let mut others = 1..statements.len();
        let found = match statements[position] {
            "{" => others.find(|&other| destination(other).is_some_and(|left| left.ends_with(')'))),
            "}" => others.find(|&other| destination(other).is_none() && statements[other] != "nop"),
            _ => None,
        };
        found.unwrap_or(position)
    }
}

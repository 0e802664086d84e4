//! All that a target implements.
//!
//! # Adding a target
//!
//! Make the folder `src/target/NAME/` and take these steps in order. `hexagon/` is the smallest example that has them all.
//!
//! 1. [`Processor`]: the registers, the syntax of the assembly, how an instruction is decoded and executed, and how a
//!    function is entered and left. The shared [`Interpreter`](super::interpreter::Interpreter) makes an [`Evaluator`] of
//!    it, so no target implements that trait itself.
//! 2. [`Abi`]: where the calling standard puts arguments and results.
//! 3. [`Dialect`]: how wide a vector is, how C spells it, and what a CPU's predefined macros allow.
//! 4. [`RegisterContract`]: which registers a function must preserve.
//! 5. [`Target`]: a unit struct that names the target and hands out the above.
//! 6. `configs/targets/NAME.toml` with its CPUs and transforms, and at least one profile, `configs/NAME-*.toml`.
//! 7. `sample.s` in the folder: a short function `f` that returns, and may read the data at `d`. Tests mangle it.
//! 8. Declare the folder in `target/mod.rs`, and add the struct to the list in `target/registry.rs`.
//!
//! The commands, the fuzz target `profiles`, the benchmark and the tests of what every target must do then include it.
//! docs/contributing.md lists the tests and the pages of the manual that are the target's own.
//!
//! The shared layers make two assumptions. Memory is little-endian. A scalable vector grows in units of 128 bits, in
//! [`LaneCount`](crate::machine::LaneCount) and in the `vscale` of emitted IR; a target with another unit must change both.
//!
//! # What is optional
//!
//! - A method that has a default. Its comment says when a target needs its own.
//! - [`Caller`], on a target that has no programs in C. It lets code call library routines such as `memcpy`:
//!   [`Processor::routine`] passes such a call to `routine::call`.
//! - [`Harness`], if an emulator runs the target's code. It confirms findings and tests the evaluator, so write one if you can.
//!   Put it in `harness.rs`, where `scripts/setup` reads the emulator's name and package.
//! - [`Waves`], only for a machine that runs each program in many lanes at once, as a GPU does.
//! - [`Target::intrinsics`] may be empty. The generators then use generic operations alone.
//! - `configs/benchmark/NAME.toml`, for those measurements of the benchmark that need to know the architecture.
//!
//! # Where an instruction's meaning goes
//!
//! In one row of a table in the target's folder, which [`Processor::decode`] looks up: see `mve/vector/integer.rs`,
//! `sve/integer_lanes.rs`, `hexagon/vector_rows.rs` or `amdgpu/meaning.rs`. A row says what happens in one lane, and the
//! code around the table applies predication and lane order once. Arithmetic that several targets need is on
//! [`Element`](crate::machine::Element).
//!
//! An instruction without a row must give [`Trap::Unsupported`](crate::machine::Trap::Unsupported), which is neither a pass
//! nor a finding. [`Trap::Invalid`](crate::machine::Trap::Invalid) is a finding, and is only for code that the manual forbids.
//!
//! The generators need three of the traits, so those are defined in `program`, which is a lower layer.
//!
//! [`Abi`]: crate::program::call::Abi
//! [`Dialect`]: crate::program::Dialect
//! [`Waves`]: crate::program::kernel::Waves

mod caller;
mod evaluator;
mod harness;
mod processor;
mod register_contract;
mod target;

pub use self::{
    caller::Caller,
    evaluator::{Evaluator, Excerpt, Step},
    harness::{Harness, Platform, StandaloneRuntime},
    processor::{Flow, Processor},
    register_contract::{Duty, RegisterContract, WHOLE},
    target::{CompilerOutput, CrosscheckMethod, LengthProbe, Target},
};

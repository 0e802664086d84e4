//! Turns bytes into a program.
//!
//! Every byte string gives a well-formed program that its language can spell, and a small change of the bytes gives a
//! small change of the program. The generator does not avoid undefined behaviour: the reference drops the inputs that
//! have it.
//!
//! A kernel is made in three steps, in [`kernel`]:
//!
//! 1. `swarm` picks the few types and operations that this case will use.
//! 2. The [`ProgramKind`] chooses the loop around the body: `vector_loop`, `scalar_loop` or `recurrences`.
//! 3. `moves` fills the body from a table, and `observe` makes every value reach memory or the result.
//!
//! `calls` and `wave` make the two other families of program. docs/contributing.md says how to add a kind of loop or of
//! statement.

mod builder;
mod calls;
mod choices;
mod computations;
mod control;
mod groups;
mod intrinsics;
mod memory;
mod moves;
pub(crate) mod mutate;
mod observe;
mod operands;
mod recurrences;
mod scalar_loop;
mod swarm;
mod values;
mod vector_loop;
mod wave;

use serde::{Deserialize, Serialize};

pub(crate) use self::calls::samples;
use self::{builder::KernelBuilder, choices::ChoiceBytes, swarm::Swarm};
use crate::program::{Dialect, Language, Program, Spelling, kernel::Kernel};

/// A kernel reads no more bytes than this.
pub const BYTES: usize = 1200;

/// The kinds of program that a profile can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProgramKind {
    /// Loops over whole registers, with a mask for the last elements.
    VectorLoops,
    /// A few operations on whole registers, under masks of any shape.
    VectorChains,
    /// A few operations on fixed-length vectors of 64 to 512 bits.
    FixedVectors,
    /// Loops over single elements, for the vectoriser.
    ScalarLoops,
    /// Nested branches, loops and early exits.
    Branches,
    /// Scalar loops that carry values through memory, up or down, with starts and bounds of any size.
    Recurrences,
    /// Vectors of any lane count, masks as integers, lanes chosen at run time, and scalar accesses among vector ones.
    MixedVectors,
    /// Loops that call an instrumentation handler while conditions, counters and vectors are live.
    Instrumented,
    /// What each lane of a wave does: branches, loops and jumps to outer joins.
    WaveBranches,
    /// What each lane of a wave does, with arithmetic in the shapes that a GPU's instructions match.
    WaveIdioms,
    /// A wave's machine instructions in MIR, on constants, copies and parts of registers.
    MachineInstructions,
    /// One call, with a caller and a callee that pass values on.
    Calls,
}

impl ProgramKind {
    /// Whether the target with this `dialect` has programs of this kind in `language`.
    pub(crate) fn suit(self, dialect: &dyn Dialect, language: Language) -> bool {
        let has_waves = dialect.waves().is_some();
        match self {
            Self::WaveBranches | Self::WaveIdioms => has_waves && language == Language::Ir,
            Self::MachineInstructions => has_waves && language == Language::Mir,
            Self::Calls if has_waves => language == Language::Ir,
            _ => !has_waves && language != Language::Mir,
        }
    }
}

/// The program for `bytes`, and the seed of its inputs.
pub fn program(bytes: &[u8], spelling: &Spelling, programs: ProgramKind) -> (Program, u64) {
    if programs == ProgramKind::Calls {
        let (call, seed) = calls::call(bytes, spelling);
        return (Program::Call(call), seed);
    }
    let (kernel, seed) = kernel(bytes, spelling, programs);
    (Program::Kernel(kernel), seed)
}

/// The kernel for `bytes`, and the seed of its inputs.
pub(crate) fn kernel(bytes: &[u8], spelling: &Spelling, programs: ProgramKind) -> (Kernel, u64) {
    let mut choices = ChoiceBytes::new(bytes);
    let swarm = Swarm::draw(&mut choices, spelling, programs);
    let seed = choices.bits();
    let mut builder = KernelBuilder::new(spelling, choices, swarm);
    let finished_loop = match programs {
        ProgramKind::WaveBranches | ProgramKind::WaveIdioms => return (wave::kernel(builder, programs), seed),
        ProgramKind::MachineInstructions => return (wave::machine::kernel(builder), seed),
        ProgramKind::VectorLoops => builder.vector_loop(),
        ProgramKind::ScalarLoops => builder.scalar_loop(),
        ProgramKind::Branches if builder.choices.chance(60) => builder.scalar_loop(),
        ProgramKind::Recurrences => builder.recurrence_loop(),
        ProgramKind::Instrumented if builder.swarm.lanes.is_some() => builder.vector_loop(),
        ProgramKind::Instrumented => builder.scalar_loop(),
        ProgramKind::Branches
        | ProgramKind::VectorChains
        | ProgramKind::FixedVectors
        | ProgramKind::MixedVectors
        | ProgramKind::Calls => None,
    };
    // A kind that has no loop gets its moves as straight-line code.
    if finished_loop.is_none() {
        builder.moves(usize::MAX);
    }
    builder.observe_at_end();
    (builder.finish(), seed)
}

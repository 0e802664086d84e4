//! The interpreter of LLVM IR. It says what a function must compute on one input, by LLVM's language reference.
//!
//! 1. `machine` links the modules, and gives each global its place among the `objects` of memory.
//! 2. `prepare` turns a function into steps when it is first called. `meaning` has what each operation does.
//! 3. `thread` runs the steps. `group` runs one thread on a CPU, and one for each work-item on a GPU.
//! 4. `library` calls the C library. `alone` hands over a target's intrinsics and inline assembly, to be compiled by
//!    themselves and run on an evaluator.
//!
//! Each bit of a value is either known or *open*: poison, `undef`, or unspecified as a NaN's payload is. Open bits of
//! the outcome may have any value in compiled code. A run is [`Stopped`] if its behaviour is undefined, if an open bit
//! decides a branch or an address, or if it meets something that is not interpreted.
//!
//! Some freedom cannot be kept in bits: where the globals lie, and how relaxed floats round. A run makes one choice,
//! and says in its [`Observations`] that it had one. A run with another [`Perturbation`] then shows what that changes.
//!
//! It does not check what attributes such as `readonly` promise of a function's effects, nor scopes of aliasing. Of
//! `noalias` and of type-based aliasing it tells only that a run may have broken the promise.

mod alone;
mod constants;
mod group;
mod library;
mod machine;
mod meaning;
mod objects;
mod path;
mod prepare;
mod promises;
mod stopped;
mod thread;
mod values;
mod word;
mod world;

use std::{ops::Range, sync::Arc};

use rustc_hash::FxHashMap;

use self::machine::Machine;
pub use self::{
    alone::{AloneCall, IntrinsicKind, LoweredIntrinsic, NothingAlone, RunsAlone},
    path::{Nearest, Visit},
    stopped::{StopReason, Stopped},
    values::ComputedValue,
    world::Observations,
};
use super::{
    Dialect,
    ir::{FloatRelaxation, IrModule},
};
use crate::machine::{Invocation, Layout, Outcome};

/// A module, and what its text does not say of its meaning.
#[derive(Clone)]
pub struct SourceIr {
    pub module: Arc<IrModule>,
    /// What the compiler's flags allow it to do with floats, without a trace in the text.
    pub relaxation: FloatRelaxation,
    /// A front end made it of C or C++. There, a scalar integer that comes out as poison is undefined behaviour at once.
    pub is_from_c: bool,
}

/// What one run does with the freedom that the source leaves. The default makes the plainest choices.
#[derive(Clone, Copy, Debug, Default)]
pub struct Perturbation {
    /// Chooses where globals and locals lie, and the values that are tried for open bits.
    pub placement: u32,
    /// Seeds the rounding errors of relaxed floats. Zero makes none.
    pub jitter: u32,
    /// Also looks for memory that is accessed as two types. That is slow.
    pub watches_types: bool,
    /// Also records what [`IrInterpreter::visits`] gives.
    pub records_path: bool,
    /// Also records [`Observations::values`]. That is slow.
    pub records_values: bool,
    /// The lane mask for no elements has no lane set, as since LLVM 22. Otherwise it is poison.
    pub defines_empty_mask: bool,
    /// The IR may have been through the first passes of a back end, so a [`LoweredIntrinsic`] has its meaning.
    pub is_from_back_end: bool,
}

/// What a function has left behind, with the bits of it that are open.
#[derive(Clone, Default)]
pub struct ReferenceOutcome {
    pub outcome: Outcome,
    /// It has the shape of `outcome`, and a set bit for each open one.
    pub open: Outcome,
    /// For the result and then for each buffer, the operation that its first open byte comes from.
    origins: Vec<Option<u32>>,
}

/// A global variable that a run has written.
pub struct WrittenGlobal {
    pub name: String,
    /// The position of its module.
    pub module: usize,
    pub bytes: usize,
    /// From the first byte that was written to the last.
    pub written: Range<usize>,
    pub is_exported: bool,
}

/// Interprets the functions of some modules that link together.
pub struct IrInterpreter<'a> {
    modules: &'a [SourceIr],
    dialect: &'static dyn Dialect,
    /// Buffers get the addresses that they have in the target's evaluator.
    layout: Layout,
    alone: Box<dyn RunsAlone + 'a>,
    /// By vector length, placement and whether values are recorded, which all go into the prepared steps.
    machines: FxHashMap<(u32, u32, bool), Machine<'a>>,
    latest: (u32, u32, bool),
}

impl<'a> IrInterpreter<'a> {
    pub fn new(
        modules: &'a [SourceIr],
        dialect: &'static dyn Dialect,
        layout: Layout,
        alone: Box<dyn RunsAlone + 'a>,
    ) -> Self {
        Self { modules, dialect, layout, alone, machines: FxHashMap::default(), latest: (0, 0, false) }
    }

    fn machine(&mut self) -> (&mut Machine<'a>, &mut dyn RunsAlone) {
        let (vector_bits, placement, _) = self.latest;
        let make = || Machine::new(self.modules, self.dialect, self.layout, vector_bits, placement);
        (self.machines.entry(self.latest).or_insert_with(make), &mut *self.alone)
    }

    /// Calls `function` for at most `steps`. The methods below then tell of this run.
    pub fn run(
        &mut self,
        function: &str,
        invocation: &Invocation,
        steps: u64,
        perturbation: Perturbation,
    ) -> (Result<(), Stopped>, Observations) {
        self.latest = (invocation.vector_bits, perturbation.placement, perturbation.records_values);
        let (machine, alone) = self.machine();
        machine.world.reset(invocation, steps, perturbation);
        let ended = group::run(machine, alone, function, invocation);
        (ended, machine.world.take_observations(invocation.buffers.len()))
    }

    pub fn written_globals(&mut self) -> Vec<WrittenGlobal> {
        self.machine().0.written_globals()
    }

    /// What the run has left in the places that `invocation` names. Its buffers may have been cut or lengthened since.
    pub fn outcome(&mut self, invocation: &Invocation) -> ReferenceOutcome {
        self.machine().0.outcome(invocation)
    }

    /// Says where the open bits in a buffer of the run's outcome come from, or with `None` those in its result.
    pub fn origin(&mut self, outcome: &ReferenceOutcome, buffer: Option<usize>) -> Option<String> {
        let site = (*outcome.origins.get(buffer.map_or(0, |index| index + 1))?)?;
        self.machine().0.describe(site)
    }

    /// What the run has done at the instructions of a function of the first module. Those past the end have no visit.
    pub fn visits(&mut self, function: &str) -> &[Visit] {
        let machine = self.machine().0;
        let first = machine.function_named(0, function).map(|number| machine.first_site(number) as usize);
        first.and_then(|first| machine.world.path.visits.get(first..)).unwrap_or_default()
    }

    /// The text of the instruction at the site of a [`ComputedValue`].
    pub fn text_at(&mut self, site: u32) -> Option<&'a str> {
        self.machine().0.instruction_at(site).map(|(module, _, instruction)| &module.text[instruction.span.clone()])
    }

    /// Names the operation at which the run stopped.
    pub fn last_operation(&mut self) -> Option<String> {
        let machine = self.machine().0;
        machine.describe(machine.world.site)
    }
}

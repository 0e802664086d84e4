//! The back ends that lanefuzz can judge. Nothing outside this folder names one.

mod acle;
pub mod amdgpu;
pub mod contract;
pub mod harness;
pub mod hexagon;
pub mod interpreter;
pub mod mve;
mod routine;
pub mod sve;
mod table;
pub mod watch;

use itertools::Itertools;

use crate::{
    machine::{Invocation, Layout, Outcome, Stop},
    program::{Dialect, Features, Language, Spelling, kernel::Intrinsic},
    target::{contract::Examiner, harness::Harness},
};

pub fn all() -> &'static [&'static dyn Target] {
    &[&mve::Mve, &sve::Sve, &amdgpu::Amdgpu, &hexagon::Hexagon]
}

pub fn named(name: &str) -> Option<&'static dyn Target> {
    all().iter().copied().find(|target| target.name() == name)
}

pub fn names() -> Vec<&'static str> {
    all().iter().map(|target| target.name()).collect()
}

pub trait Target: Sync {
    /// As on the command line: `mve`.
    fn name(&self) -> &'static str;

    /// Reads and links assembly texts. What it cannot read is reported when a function reaches it.
    fn load<'text>(&self, texts: &[&'text str]) -> Box<dyn Evaluator + 'text>;

    /// In bits, shortest first.
    fn vector_lengths(&self) -> &'static [u32];

    /// The vector lengths that code allows, given the compiler's flags and the source.
    fn lengths_for(&self, _flags: &[String], _source: &str) -> Vec<u32> {
        self.vector_lengths().to_vec()
    }

    /// The assembler flags that depend on `assembly`. Each set is added to those of the target's settings, and under
    /// one of the sets the assembler takes each instruction. There is no set if the text says too little to tell.
    fn assembler_flags(&self, _assembly: &str) -> Vec<Vec<String>> {
        vec![Vec::new()]
    }

    /// Whether an instruction, with its packet or prefix, has an encoding whatever else is in a function of a usual size.
    fn has_independent_statements(&self) -> bool {
        false
    }

    /// What the evaluator takes for granted about `assembly`, and the text cannot say.
    fn assumption(&self, _assembly: &str) -> Option<&'static str> {
        None
    }

    fn dialect(&self) -> &'static dyn Dialect;

    fn intrinsics(&self) -> &'static [Intrinsic];

    fn spelling(&self, language: Language, features: Features) -> Spelling {
        let is_available = |row: &&Intrinsic| {
            let mut elements = row.slots.iter().map(|slot| slot.ty).chain([row.result]).map(|ty| ty.element());
            elements.all(|element| !element.is_float() || features.floats.contains(&element))
                && row.feature.is_none_or(|needed| features.extensions.iter().any(|extension| extension == needed))
        };
        let rows = if language != Language::Ir { self.intrinsics() } else { &[] };
        let rows = rows.iter().filter(is_available).sorted_by_key(|row| row.family).chunk_by(|row| row.family);
        let families = rows.into_iter().map(|(_, family)| family.collect()).collect();
        Spelling { language, dialect: self.dialect(), features, families }
    }

    /// Whether an IR intrinsic leaves undefined the lanes that its first operand, a mask, switches off.
    fn leaves_lanes_undefined(&self, _intrinsic: &str) -> bool {
        false
    }

    /// What holds hand-written routines to their contract.
    fn examiner(&self) -> Examiner;

    /// What an independent emulator needs to run this target's code, if there is one.
    fn harness(&self) -> Option<&'static dyn Harness> {
        None
    }
}

/// Assembly that is ready to run.
pub trait Evaluator {
    /// A hash of the code and constants that `function` reaches, whatever their labels are called. `None` if the
    /// assembly does not define it.
    fn fingerprint(&self, function: &str) -> Option<u64>;

    /// The instructions and braces that `function` reaches in text number `unit`, each with its line. Those after a
    /// directive that could not be read are left out, since they may mean anything.
    fn statements(&self, function: &str, unit: usize) -> Vec<(usize, &str)>;

    /// The lines of the first text that have the instructions which `function` reaches.
    fn lines(&self, function: &str) -> Vec<usize> {
        let instructions = self.statements(function, 0).into_iter().filter(|(_, text)| !text.starts_with(['{', '}']));
        instructions.map(|(line, _)| line).collect()
    }

    /// The value of a symbol that some text defines.
    fn symbol(&self, name: &str) -> Option<u64>;

    /// The addresses that instructions have.
    fn code(&self) -> Vec<std::ops::Range<u64>>;

    fn layout(&self) -> Layout;

    /// Whether `address` is in the module, on the stack or wherever else two builds need not put things alike.
    fn is_movable(&self, address: u64) -> bool;

    /// From now on, adds `ulps` to each result that hardware only estimates, and to those of routines such as `sin`,
    /// which libraries round differently. False if the target has none of the first, and no call has had one of the second.
    fn skew_estimates(&mut self, _ulps: i32) -> bool {
        false
    }

    /// Decodes all that `function` reaches, and reports an instruction that is invalid, or else one that is unsupported.
    fn validate(&mut self, function: &str) -> Result<(), Stop>;

    /// Calls `function` by the target's ABI, from the module's initial data, for at most `steps` instructions.
    fn call(
        &mut self,
        function: &str,
        invocation: &Invocation,
        steps: u64,
        trace: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Outcome, Stop>;

    /// The same, with a pause on entry and after each instruction.
    fn watch(
        &mut self,
        function: &str,
        invocation: &Invocation,
        steps: u64,
        _watcher: &mut dyn FnMut(watch::Moment),
    ) -> Result<Outcome, Stop> {
        self.call(function, invocation, steps, None)
    }
}

/// One executed instruction.
#[derive(Clone, Debug)]
pub struct Step {
    pub line: usize,
    pub instruction: String,
    /// The registers that it changed, with their new values.
    pub changes: Vec<(String, String)>,
}

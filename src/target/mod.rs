//! The back ends that lanefuzz can judge. Nothing outside this folder names one.

pub mod interpreter;
pub mod mve;
pub mod sve;

use crate::{
    case::Intrinsic,
    emulator::Harness,
    machine::{Invocation, Outcome, Stop},
};

pub fn all() -> &'static [&'static dyn Target] {
    &[&mve::Mve, &sve::Sve]
}

pub fn named(name: &str) -> Option<&'static dyn Target> {
    all().iter().copied().find(|target| target.name() == name)
}

pub trait Target: Sync {
    /// As on the command line: `mve`.
    fn name(&self) -> &'static str;

    /// Reads and links assembly texts. What it cannot read is reported when a function reaches it.
    fn load<'text>(&self, texts: &[&'text str]) -> Box<dyn Evaluator + 'text>;

    fn intrinsics(&self) -> &'static [Intrinsic];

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
}

/// One executed instruction.
#[derive(Clone, Debug)]
pub struct Step {
    pub line: usize,
    pub instruction: String,
    /// The registers that it changed, with their new values.
    pub changes: Vec<(String, String)>,
}

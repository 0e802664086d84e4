//! How the rest of lanefuzz runs assembly, whatever its target.

use std::ops::Range;

use crate::{
    machine::{Invocation, Layout, Outcome, Stop},
    target::watch::Moment,
};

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
    fn code(&self) -> Vec<Range<u64>>;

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
        _watcher: &mut dyn FnMut(Moment),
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

//! The passes of one compilation, each with the code that it left, and what two such lists tell when they are compared.

use rustc_hash::FxHashSet;

/// The line with which a dump of machine code starts, before the function's name.
pub(super) const MACHINE_CODE: &str = "# Machine code for function";

pub(super) struct Dump {
    pub pass: String,
    /// The name that `-stop-after` takes; empty if the header has none.
    pub option: String,
    pub code: String,
}

/// Each pass that ran, with the code after it.
pub struct Pipeline(pub(super) Vec<Dump>);

/// What `InstCombinePass` and `instcombine` have in common.
fn stem(name: &str) -> String {
    name.trim_end_matches("Pass").to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

impl Pipeline {
    fn uses_global_isel(&self) -> bool {
        self.find("IRTranslator").0.is_some()
    }

    /// The first pass that leaves other code than it does in `other`, or, once their passes differ, code which `other`
    /// never has. If that is the very first, they differ from the start.
    pub fn first_departure(&self, other: &Self) -> Option<String> {
        // Another instruction selector differs from its first pass on, whichever is at fault.
        if self.uses_global_isel() != other.uses_global_isel() {
            return None;
        }
        let mut in_step = self.0.iter().zip(&other.0).take_while(|(own, theirs)| own.pass == theirs.pass);
        let position = in_step.position(|(own, theirs)| own.code != theirs.code).or_else(|| {
            let theirs: FxHashSet<_> = other.0.iter().map(|dump| &dump.code).collect();
            self.0.iter().position(|dump| !theirs.contains(&dump.code))
        });
        position.filter(|&position| position > 0).map(|position| self.0[position].pass.clone())
    }

    /// The first pass after which `function` has an opcode. The printer may have added an encoding's suffix to that.
    pub fn maker_of(&self, opcode: &str, function: &str) -> Option<String> {
        let title = format!("{MACHINE_CODE} {function}:");
        let maker = |opcode: &str| {
            let has =
                |dump: &&Dump| dump.code.starts_with(&title) && dump.code.split_whitespace().any(|it| it == opcode);
            self.0.iter().find(has)
        };
        let dump = maker(opcode).or_else(|| maker(opcode.rsplit_once('_')?.0))?;
        Some(self.find(&dump.pass).1)
    }

    /// Whether a pass belongs to clang's optimiser, whose passes have no option.
    pub fn is_optimiser(&self, pass: &str) -> bool {
        self.0.iter().any(|dump| dump.pass == pass && dump.option.is_empty())
    }

    /// Where a pass first runs, and its full name. Releases differ in which of its names they print.
    pub fn find(&self, pass: &str) -> (Option<usize>, String) {
        match self.0.iter().enumerate().find(|(_, it)| [stem(&it.pass), stem(&it.option)].contains(&stem(pass))) {
            Some((position, Dump { pass, option, .. })) if option.is_empty() => (Some(position), pass.clone()),
            Some((position, Dump { pass, option, .. })) => (Some(position), format!("{pass} ({option})")),
            None => (None, pass.to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pipeline(dumps: &[(&str, &str)]) -> Pipeline {
        let dump = |&(pass, code): &(&str, &str)| Dump { pass: pass.into(), option: String::new(), code: code.into() };
        Pipeline(dumps.iter().map(dump).collect())
    }

    #[test]
    fn a_pass_departs_by_what_it_does_and_by_what_it_leaves_undone() {
        let own = pipeline(&[("select", "a"), ("frame", "a"), ("expand", "b")]);
        let saving = pipeline(&[("select", "a"), ("frame", "a saved"), ("expand", "b saved")]);
        assert_eq!(own.first_departure(&saving).as_deref(), Some("frame"));
        let shorter = pipeline(&[("select", "a"), ("print", "a")]);
        assert_eq!(own.first_departure(&shorter).as_deref(), Some("expand"));
        assert_eq!(own.first_departure(&pipeline(&[("select", "c")])), None);
        let global = pipeline(&[("select", "a"), ("IRTranslator", "generic")]);
        assert_eq!(global.first_departure(&own), None);
    }
}

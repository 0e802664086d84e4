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

/// A pass's name in a form that is the same for each spelling of it, such as `InstCombinePass` and `instcombine`.
fn stem(name: &str) -> String {
    name.trim_end_matches("Pass").to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

impl Pipeline {
    fn uses_global_isel(&self) -> bool {
        self.find("IRTranslator").0.is_some()
    }

    /// The first pass whose code differs from that of `other`.
    ///
    /// While both run the same passes, the code is compared pass by pass. If that shows nothing, the answer is the first
    /// pass whose code `other` has nowhere. The very first pass is never named, since its input may differ already.
    pub fn first_departure(&self, other: &Self) -> Option<String> {
        // Two instruction selectors differ from their first pass on, which says nothing of the pass at fault.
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

    /// The full name of the first pass after which `function` has an instruction with `opcode`. An opcode in assembly
    /// may end in a suffix for its encoding, so it is also tried without its last part.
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

    /// Whether a pass belongs to clang's optimiser, and not to the back end. Only the back end's are printed with an option.
    pub fn is_optimiser(&self, pass: &str) -> bool {
        self.0.iter().any(|dump| dump.pass == pass && dump.option.is_empty())
    }

    /// The position at which a pass first runs, if it does, and its full name. `pass` may be its name or its option,
    /// since releases differ in which they print.
    pub fn find(&self, pass: &str) -> (Option<usize>, String) {
        let wanted = stem(pass);
        let position = self.0.iter().position(|dump| stem(&dump.pass) == wanted || stem(&dump.option) == wanted);
        let full_name = match position.map(|position| &self.0[position]) {
            Some(dump) if dump.option.is_empty() => dump.pass.clone(),
            Some(dump) => format!("{} ({})", dump.pass, dump.option),
            None => pass.to_owned(),
        };
        (position, full_name)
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

//! Says in one line what is wrong: who does what to which code.
//!
//! `operations` has the words for a function of IR, and `calls` those for a generated call.

mod calls;
mod operations;

use itertools::Itertools;

pub use self::operations::short_intrinsic_name;
use self::{
    calls::{c_call_in_words, ir_call_in_words, signature},
    operations::{MOST_NAMED, Operations, function_in_words},
};
use super::Finding;
use crate::{
    judge::{Distinctness, FailureKind, Subject},
    program::{
        Language,
        emit::ENTRY,
        ir::{IrFunction, IrModule, IrType},
    },
};

patterns! {
    // A call of an intrinsic in C. Their names have an underscore, and C's keywords have none.
    C_CALL = r"\b(\w+_\w+)\(";
    // Intrinsics that make masks, or move values to memory, from it or between types.
    C_PLUMBING =
        "^(?:__attribute|svptrue|svwhilelt|svld1_|svst1_|vctp|vld1q|vst1q|vldr.q_z|vstr.q_p|[sv]+reinterpret|[sv]+dup)";
    // The opcode of an instruction of MIR that has a result.
    MIR_OPCODE = r"(?m)^ +[%$].* = (?:[a-z-]+ )*([A-Z]\w+)";
    // Opcodes that only fetch the operands, or compute their addresses.
    MIR_PLUMBING = "COPY|LOAD|V_LSHLREV_B32";
    // The words of a pass's name that a title can do without: its target, and that it is a pass.
    PASS_TRIMMINGS = "^(?:ARM|AArch64|AMDGPU|Hexagon) | pass$|Pass$";
}

/// A pass as the subject of a sentence. It is stored as `NAME (OPTION)`, and a guess starts with a word that says so.
fn pass_in_words(stored: &str) -> Option<String> {
    let name = stored.split(" (").next().filter(|name| !name.starts_with("probably"))?;
    let is_selection = name.ends_with("Instruction Selection");
    Some(if is_selection { "Instruction selection".into() } else { PASS_TRIMMINGS.replace_all(name, "").into() })
}

/// A compiler's message up to where it goes into detail.
fn gist(message: &str) -> String {
    let end = [" in `", ", compilation aborted"].iter().filter_map(|detail| message.find(detail)).min();
    message[..end.unwrap_or(message.len())].trim_end_matches(['.', '!']).replace('`', "")
}

impl Finding {
    fn function_under_test(&self) -> Option<&str> {
        let compared = self.comparison.as_ref().map(|comparison| &comparison.function);
        compared.or(self.call.as_ref().map(|call| &call.function)).map(String::as_str)
    }

    fn function_in<'a>(&self, module: &'a IrModule) -> Option<&'a IrFunction> {
        // An entry point only calls the function that matters, and `export` may have renamed it.
        let call = self.call.as_ref().filter(|call| call.expectation.invocation.is_entry());
        let is_entry = |name: &str| name == ENTRY || call.is_some_and(|call| call.function == name);
        let named = self.function_under_test().filter(|name| !is_entry(name)).and_then(|name| module.function(name));
        named.or_else(|| module.definitions().min_by_key(|function| is_entry(&function.name)))
    }

    /// The body of the function under test, or else of the first function, as far as the layout of the text tells.
    fn body_in_c(&self) -> &str {
        let start = self.function_under_test().and_then(|name| self.source.find(&format!(" {name}(")));
        let body = self.source[start.unwrap_or(0)..].split_once(") {").map_or("", |(_, body)| body);
        body.split("\n}").flat_map(|part| part.split("\n\n")).next().unwrap_or_default()
    }

    /// The intrinsics of a source in C or the opcodes of one in MIR, or else what the finding is known to need.
    fn operations_in_text(&self) -> Vec<&str> {
        let (text, operation, plumbing) = match self.language {
            Language::C => (self.body_in_c(), &C_CALL, &C_PLUMBING),
            Language::Ir | Language::Mir => (&*self.source, &MIR_OPCODE, &MIR_PLUMBING),
        };
        let names = operation.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str()));
        let mut names = names.filter(|name| !plumbing.is_match(name)).unique().peekable();
        let needs = self.identity.pattern.needs.iter().filter_map(|families| families.first().map(String::as_str));
        if names.peek().is_some() { names.take(MOST_NAMED).collect() } else { needs.take(MOST_NAMED).collect() }
    }

    fn ir_in_words(&self) -> Option<String> {
        let module = IrModule::read(&self.source);
        ir_call_in_words(&module, self.other_side.is_some()).or_else(|| {
            let function = self.function_in(&module)?;
            function_in_words(function).or_else(|| Some(format!("a function of type {}", signature(function))))
        })
    }

    /// The code that goes wrong, as a noun phrase.
    fn code_in_words(&self) -> String {
        let known = match self.language {
            Language::Ir => self.ir_in_words(),
            Language::C => c_call_in_words(&self.source),
            Language::Mir => None,
        };
        known.unwrap_or_else(|| {
            let has_loop = ["for (", "while ("].iter().any(|start| self.body_in_c().contains(start));
            let names = self.operations_in_text().join("/");
            match (names.is_empty(), has_loop) {
                _ if self.is_of_call() || self.kind == FailureKind::Abi => "a call".to_owned(),
                (false, true) => format!("a loop with {names}"),
                (false, false) => names,
                (true, true) => "a loop".to_owned(),
                (true, false) => self.function_under_test().unwrap_or("a function").to_owned(),
            }
        })
    }

    /// A name for the function under test that says what it does, such as `bitreverse_v4i32`.
    pub(crate) fn name_for_test(&self) -> String {
        let module = IrModule::read(if self.language == Language::Ir { &self.source } else { "" });
        let (names, ty) = match self.function_in(&module).map(Operations::of) {
            Some(operations) => (operations.names().collect(), operations.ty()),
            // These names are long, and have their types in them.
            None => (self.operations_in_text().into_iter().take(1).collect_vec(), None),
        };
        let ty = ty.map(|ty| {
            let lanes = ty.lanes().map(|lanes| format!("{}v{}", if lanes.scalable { "nx" } else { "" }, lanes.count));
            let lane = match ty.lane() {
                IrType::Float(format) => format!("f{}", format.bits()),
                other => other.to_string(),
            };
            lanes.unwrap_or_default() + &lane
        });
        let name = names.into_iter().take(2).chain(ty.as_deref()).join("_").to_lowercase();
        let name = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).join("_");
        // A function in C cannot have the name of the intrinsic that it calls.
        match self.language {
            _ if name.is_empty() => "test".to_owned(),
            Language::C => format!("test_{name}"),
            Language::Ir | Language::Mir => name,
        }
    }

    /// What is wrong, as a sentence without its full stop. It needs no compiler.
    pub(crate) fn what_is_wrong(&self) -> String {
        self.what_is_wrong_under("")
    }

    /// The same, with a `setting` such as ` at -O0` after the words for the code.
    pub(crate) fn what_is_wrong_under(&self, setting: &str) -> String {
        let (code, message) = (self.code_in_words() + setting, gist(self.message.without_place()));
        let pass = self.pass.as_deref().and_then(pass_in_words);
        let has_own_words = matches!(self.identity.signature, Distinctness::Specific(_));
        let value = self.evidence.as_ref().and_then(|evidence| evidence.value);
        let condition = value.map(|value| format!(", given {value}")).unwrap_or_default();
        match (self.kind, pass.as_deref(), &self.message.subject) {
            (FailureKind::Crash, Some(pass), _) if self.stops_compiler() && !has_own_words => {
                format!("{pass} crashes on {code}")
            }
            (FailureKind::Crash, ..) if self.stops_compiler() => format!("Crash on {code}: {message}"),
            (FailureKind::Crash, ..) => format!("The code for {code} takes a {message}"),
            (FailureKind::Hang, pass, _) if self.stops_compiler() => {
                format!("{} hangs on {code}", pass.unwrap_or("The compiler"))
            }
            // A run that is cut off might have ended later.
            (FailureKind::Hang, Some(pass), _) => format!("{pass} makes {code} run far too long"),
            (FailureKind::Hang, None, _) => format!("The code for {code} runs far too long"),
            (FailureKind::WrongValue, Some(pass), _) => format!("{pass} miscompiles {code}{condition}"),
            (FailureKind::WrongValue, None, _) => format!("Wrong result from {code}{condition}"),
            (FailureKind::OutOfBounds, Some(pass), _) => format!("{pass} makes {code} access memory out of bounds"),
            (FailureKind::OutOfBounds, None, _) => format!("The code for {code} accesses memory out of bounds"),
            (FailureKind::Abi, ..) => format!("A value arrives changed in {code}"),
            (FailureKind::Clobber, _, Subject::Trap { .. }) => format!("{message} in {code}"),
            (FailureKind::Clobber, ..) => format!("A live value is lost across {code}"),
            (FailureKind::InvalidCode, pass, Subject::RejectedInstruction { code: instruction, .. }) => match pass {
                Some(pass) => format!("{pass} makes \"{instruction}\", which does not assemble"),
                None => format!("The code for {code} has \"{instruction}\", which does not assemble"),
            },
            (FailureKind::InvalidCode, _, Subject::Trap { .. }) => format!("The code for {code} is {message}"),
            (FailureKind::InvalidCode, ..) => format!("Invalid code for {code}: {message}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finding::corpus::built_in;

    #[test]
    fn a_title_names_the_code_and_what_happens_to_it() {
        let titles = [
            ("sve-abi-12eb84", "A value arrives changed in a tail call of tailcc void (i128, i32)"),
            ("mve-abi-547c51", "A value arrives changed in a variadic call with a vector of 8 bytes"),
            ("mve-fminimum-v2f64-hang", "Crash on minimum on <2 x double>: Cannot select: fminimum"),
            ("sve-shift-folded-as-ir-shift", "InstCombine miscompiles svasr_s16_m"),
        ];
        for (id, title) in titles {
            assert_eq!(built_in().iter().find(|entry| entry.id == id).unwrap().what_is_wrong(), title);
        }
    }

    #[test]
    fn a_pass_and_a_message_lose_what_a_title_does_not_need() {
        let pass = |stored| pass_in_words(stored).unwrap();
        assert_eq!(pass("ARM Low Overhead Loops pass (arm-low-overhead-loops)"), "Low Overhead Loops");
        assert_eq!(pass("Hexagon DAG->DAG Pattern Instruction Selection (hexagon-isel)"), "Instruction selection");
        assert_eq!(gist("Cannot convert a size in `TypeSize::operator ScalarTy()`"), "Cannot convert a size");
    }
}

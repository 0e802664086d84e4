//! Says in one line what is wrong: who does what to which code.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::Finding;
use crate::{
    judge::{Distinctness, FailureKind, Subject},
    program::{
        Language,
        emit::ENTRY,
        ir::{IrFunction, IrInstruction, IrModule, IrType, IrValue},
    },
};

/// The most operations that a title names.
const MOST_NAMED: usize = 3;
/// Operations that only carry values or count iterations. A title names them if there is nothing else.
const PLUMBING: &str = "
    load store bitcast freeze insertelement insertvalue extractvalue
    vscale stepvector active.lane.mask lifetime.start lifetime.end assume workitem.id.x
    vctp8 vctp16 vctp32 vctp64 pred.i2v pred.v2i ptrue dup.x convert.to.svbool convert.from.svbool";

/// A call of an intrinsic in C. Their names have an underscore, and C's keywords have none.
static C_CALL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b(\w+_\w+)\(").expect("the pattern is valid"));
/// Intrinsics that make masks, or move values to memory, from it or between types.
static C_PLUMBING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        "^(?:__attribute|svptrue|svwhilelt|svld1_|svst1_|vctp|vld1q|vst1q|vldr.q_z|vstr.q_p|[sv]+reinterpret|[sv]+dup)",
    )
    .expect("the pattern is valid")
});

/// One operation of a source, as a title names it.
struct Operation {
    name: String,
    ty: Option<IrType>,
}

/// An intrinsic's name without the words that many have, such as its target: `shr.imm` for `arm.mve.shr.imm.predicated`.
pub fn short_intrinsic_name(name: &str) -> &str {
    let starts = "arm. mve. aarch64. sve. neon. amdgcn. hexagon. V6. experimental. vector. get.".split(' ');
    starts.fold(name, |name, start| name.trim_start_matches(start)).trim_end_matches(".predicated")
}

fn operation_name(instruction: &IrInstruction) -> &str {
    instruction.intrinsic().unwrap_or(&instruction.opcode)
}

/// The operations that say most about a function, the most telling first.
fn telling_operations(function: &IrFunction) -> Vec<Operation> {
    let type_of = |instruction: &IrInstruction| {
        let types = [&instruction.ty].into_iter().chain(instruction.inputs().iter().map(|operand| &operand.ty));
        let numbers = types.filter(|ty| matches!(ty.lane(), IrType::Integer(_) | IrType::Float(_)));
        numbers.min_by_key(|ty| (ty.lanes().is_none(), *ty.lane() == IrType::BOOL)).cloned()
    };
    let rank = |instruction: &&IrInstruction| {
        let name = operation_name(instruction);
        let is_splat = name == "shufflevector"
            && instruction.operands.last().is_some_and(|mask| matches!(mask.value, IrValue::Zero));
        let is_plumbing = is_splat || PLUMBING.split_whitespace().contains(&short_intrinsic_name(name));
        let is_scalar = type_of(instruction).is_none_or(|ty| ty.lanes().is_none());
        let is_common = ["add", "sub", "icmp", "masked.load", "masked.store"].contains(&name);
        (is_plumbing || (is_scalar && is_common), is_scalar, is_common, instruction.intrinsic().is_none())
    };
    let is_silent = |it: &IrInstruction| {
        it.ends_block() || ["phi", "getelementptr", "alloca", "call"].contains(&operation_name(it))
    };
    let ranked = function.instructions.iter().filter(|it| type_of(it).is_some() && !is_silent(it));
    let ranked = ranked.sorted_by_key(rank).unique_by(|it| operation_name(it)).collect_vec();
    let Some(best) = ranked.first().map(rank) else { return Vec::new() };
    let named = ranked
        .into_iter()
        .take_while(|it| if best.0 { rank(it) == best } else { (rank(it).0, rank(it).1) == (best.0, best.1) });
    named.map(|it| Operation { name: operation_name(it).to_owned(), ty: type_of(it) }).collect()
}

/// A function's type as IR writes it, with its convention, and with a count for each run of equal parameters.
fn signature(function: &IrFunction) -> String {
    let parameters = function.parameters.iter().map(|it| format!("{} {}", it.ty, it.attributes.passing()));
    let parameters = parameters.dedup_with_count().map(|(count, ty)| match count {
        1 => ty.trim().to_owned(),
        2 => [ty.trim(); 2].join(", "),
        _ => format!("{count} times {}", ty.trim()),
    });
    let parameters = parameters.chain(function.is_variadic.then(|| "...".to_owned())).join(", ");
    let convention = function.prefix.convention().map(|convention| format!("{convention} ")).unwrap_or_default();
    format!("{convention}{} ({parameters})", function.result)
}

impl Finding {
    fn function_under_test(&self) -> Option<&str> {
        let compared = self.comparison.as_ref().map(|comparison| &comparison.function);
        compared.or(self.call.as_ref().map(|call| &call.function)).map(String::as_str)
    }

    fn function_in<'a>(&self, module: &'a IrModule) -> Option<&'a IrFunction> {
        let named = self.function_under_test().filter(|name| *name != ENTRY).and_then(|name| module.function(name));
        named.or_else(|| module.definitions().min_by_key(|function| function.name == ENTRY))
    }

    /// The body of the function under test, or else of the first function, as far as the layout of the text tells.
    fn body_in_c(&self) -> &str {
        let start = self.function_under_test().and_then(|name| self.source.find(&format!(" {name}(")));
        let body = self.source[start.unwrap_or(0)..].split_once(") {").map_or("", |(_, body)| body);
        body.split("\n}").flat_map(|part| part.split("\n\n")).next().unwrap_or_default()
    }

    fn has_loop_in_c(&self) -> bool {
        ["for (", "while ("].iter().any(|start| self.body_in_c().contains(start))
    }

    fn operations(&self, module: &IrModule) -> Vec<Operation> {
        let untyped = |name: &str| Operation { name: name.to_owned(), ty: None };
        let mut operations = self.function_in(module).map(telling_operations).unwrap_or_default();
        if self.language == Language::C {
            let calls = C_CALL.captures_iter(self.body_in_c());
            let names = calls.filter_map(|found| Some(found.get(1)?.as_str())).unique();
            operations.extend(names.filter(|name| !C_PLUMBING.is_match(name)).map(untyped));
        }
        if operations.is_empty() {
            operations
                .extend(self.identity.pattern.needs.iter().filter_map(|families| Some(untyped(families.first()?))));
        }
        operations.truncate(MOST_NAMED);
        operations
    }

    fn module(&self) -> IrModule {
        if self.language == Language::Ir { IrModule::read(&self.source) } else { IrModule::default() }
    }

    /// The code that goes wrong, as a noun phrase.
    fn code_in_words(&self) -> String {
        let module = self.module();
        if let Some(callee) = module.functions.iter().find(|function| function.name.ends_with("callee")) {
            let is_tail = module.functions.iter().any(|function| function.name.ends_with("forwarder"));
            return format!("a {}call of {}", if is_tail { "tail " } else { "" }, signature(callee));
        } else if self.is_of_call() || self.kind == FailureKind::Abi {
            return if self.source.contains(", ...)") { "a variadic call" } else { "a call" }.to_owned();
        }
        let (operations, function) = (self.operations(&module), self.function_in(&module));
        let has_loop = function.map_or(self.has_loop_in_c(), |function| {
            function.successors().iter().enumerate().any(|(block, targets)| targets.iter().any(|&to| to <= block))
        });
        // Some operations are called `and` and `or`, so no word can join them.
        let names = operations.iter().map(|operation| &operation.name).join("/");
        let ty =
            operations.first().and_then(|first| first.ty.as_ref()).map(|ty| format!(" on {ty}")).unwrap_or_default();
        match (names.is_empty(), has_loop, function) {
            (false, true, _) => format!("a loop with {names}{ty}"),
            (false, false, _) => format!("{names}{ty}"),
            (true, true, _) => "a loop".to_owned(),
            (true, false, Some(function)) => format!("a function of type {}", signature(function)),
            (true, false, None) => self.function_under_test().unwrap_or("a function").to_owned(),
        }
    }

    /// A name for the function under test that says what it does, such as `bitreverse_v4i32`.
    pub(crate) fn name_for_test(&self) -> String {
        let operations = self.operations(&self.module());
        let names = operations.iter().take(2).map(|operation| short_intrinsic_name(&operation.name));
        let ty = operations.first().and_then(|first| first.ty.as_ref()).map(|ty| {
            let lanes = ty.lanes().map(|lanes| format!("{}v{}", if lanes.scalable { "nx" } else { "" }, lanes.count));
            let lane = if let IrType::Float(format) = ty.lane() {
                format!("f{}", format.bits())
            } else {
                ty.lane().to_string()
            };
            lanes.unwrap_or_default() + &lane
        });
        let name = names.chain(ty.as_deref()).join("_").replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        if name.is_empty() { "test".to_owned() } else { name }
    }

    /// What is wrong, as a sentence without its full stop. It needs no compiler.
    pub(crate) fn what_is_wrong(&self) -> String {
        let (code, message) = (self.code_in_words(), self.message.without_place());
        // A pass is stored as `NAME (OPTION)`, and a guess starts with a word that says so.
        let pass = self.pass.as_deref().filter(|pass| !pass.starts_with("probably"));
        let pass = pass.map(|pass| pass.split(" (").next().unwrap_or(pass));
        let has_own_words = matches!(self.identity.signature, Distinctness::Specific(_));
        let value = self.evidence.as_ref().and_then(|evidence| evidence.value);
        let condition = value.map(|value| format!(", given {value}")).unwrap_or_default();
        match (self.kind, pass, &self.message.subject) {
            (FailureKind::Crash, Some(pass), _) if self.stops_compiler() && !has_own_words => {
                format!("{pass} crashes on {code}")
            }
            (FailureKind::Crash, ..) if self.stops_compiler() => format!("Crash on {code}: {message}"),
            (FailureKind::Crash, ..) => format!("The code for {code} takes a {message}"),
            (FailureKind::Hang, ..) if self.stops_compiler() => {
                format!("{} hangs on {code}", pass.unwrap_or("The compiler"))
            }
            (FailureKind::Hang, ..) => format!("The code for {code} never returns"),
            (FailureKind::WrongValue, Some(pass), _) => format!("{pass} miscompiles {code}{condition}"),
            (FailureKind::WrongValue, None, _) => format!("Wrong result from {code}{condition}"),
            (FailureKind::OutOfBounds, ..) => format!("The code for {code} accesses memory out of bounds"),
            (FailureKind::Abi, ..) => format!("A value arrives changed in {code}"),
            (FailureKind::Clobber, _, Subject::Trap { .. }) => format!("{message} in {code}"),
            (FailureKind::Clobber, ..) => format!("A live value is lost across {code}"),
            (FailureKind::InvalidCode, _, Subject::RejectedInstruction { code: instruction, .. }) => {
                format!("The code for {code} has \"{instruction}\", which does not assemble")
            }
            (FailureKind::InvalidCode, _, Subject::Trap { .. }) => format!("The code for {code} is {message}"),
            (FailureKind::InvalidCode, ..) => format!("Invalid code for {code}: {message}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::finding::corpus::built_in;

    #[test]
    fn a_title_names_the_code_and_what_happens_to_it() {
        let titles = [
            ("sve-abi-12eb84", "A value arrives changed in a tail call of tailcc void (i128, i32)"),
            (
                "hexagon-masked-load-reads-all-lanes",
                "The code for masked.load on <32 x i32> accesses memory out of bounds",
            ),
            ("mve-fminimum-v2f64-hang", "Crash on minimum on <2 x double>: Cannot select: fminimum"),
            ("sve-shift-folded-as-ir-shift", "InstCombinePass miscompiles svasr_s16_m"),
        ];
        for (id, title) in titles {
            assert_eq!(built_in().iter().find(|entry| entry.id == id).unwrap().what_is_wrong(), title);
        }
    }
}

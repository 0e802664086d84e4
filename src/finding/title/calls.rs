//! Puts the signature of a generated call into words.

use itertools::Itertools;

use crate::program::ir::{IrFunction, IrModule, IrType};

/// An aggregate with a longer spelling is named by its first member.
const LONGEST_TYPE: usize = 40;
/// An `alloca` with this alignment makes every target realign its stack.
const LARGE_ALIGNMENT: u64 = 64;

patterns! {
    // The callee in C, with its result and its parameters.
    C_CALLEE = r"(\w+) \w*callee\(([^)]*)\)";
    C_UNNAMED = r"__builtin_va_arg\(\w+, ([^;]+)\);";
    C_VECTOR = r"vector_size\((\d+)\)";
}

/// A list with a count for each run of more than two equal items.
fn with_counts(items: impl Iterator<Item = String>) -> String {
    let runs = items.dedup_with_count();
    runs.map(|(count, it)| if count > 2 { format!("{count} times {it}") } else { vec![it; count].join(", ") })
        .join(", ")
}

fn type_in_words(ty: &IrType) -> String {
    let spelling = ty.to_string();
    let first = std::iter::successors(Some(ty), |ty| ty.member(0).filter(|_| ty.lanes().is_none())).last();
    match first.filter(|first| *first != ty && spelling.len() > LONGEST_TYPE) {
        Some(first) => format!("an aggregate with {first}"),
        None => spelling,
    }
}

/// A function's type as IR writes it, with its convention.
pub fn signature(function: &IrFunction) -> String {
    let parameters = function.parameters.iter();
    let parameters =
        parameters.map(|it| format!("{} {}", type_in_words(&it.ty), it.attributes.passing()).trim().into());
    let parameters = with_counts(parameters.chain(function.is_variadic.then(|| "...".to_owned())));
    let convention = function.prefix.convention().map(|convention| format!("{convention} ")).unwrap_or_default();
    format!("{convention}{} ({parameters})", type_in_words(&function.result))
}

/// What is unusual about the frames of a module, after a preposition.
fn frame_in_words(module: &IrModule) -> &'static str {
    let instructions = module.definitions().flat_map(|function| &function.instructions);
    let allocas = instructions.filter(|it| it.opcode == "alloca").collect_vec();
    if allocas.iter().any(|it| it.operands.iter().any(|count| count.local().is_some())) {
        " with a variable-sized alloca"
    } else if allocas.iter().any(|it| it.attributes.number("align") >= Some(LARGE_ALIGNMENT)) {
        " with an over-aligned alloca"
    } else {
        ""
    }
}

/// `None` if the module is no generated call. With `has_other_side`, the caller may be in another file.
pub fn ir_call_in_words(module: &IrModule, has_other_side: bool) -> Option<String> {
    let callee = module.functions.iter().find(|function| function.name.ends_with("callee"))?;
    let noun = if module.functions.iter().any(|function| function.name.ends_with("forwarder")) {
        "a tail call of"
    } else if has_other_side || module.definitions().any(|function| function.name != callee.name) {
        "a call of"
    } else {
        "a function of type"
    };
    Some(format!("{noun} {}{}", signature(callee), frame_in_words(module)))
}

/// A type of C, in words if `source` has made up its name.
fn c_type_in_words(source: &str, name: &str) -> String {
    let defines = |line: &&str| line.starts_with("typedef ") && line.split([' ', ';', '[']).contains(&name);
    let Some(definition) = source.lines().find(defines) else { return name.to_owned() };
    let definition = definition.trim_start_matches("typedef ");
    match C_VECTOR.captures(definition) {
        _ if definition.starts_with("struct") => "a struct".to_owned(),
        Some(vector) => format!("a vector of {} bytes", &vector[1]),
        None if definition.contains("vector_bits") => format!("a fixed-length {}", first_word(definition)),
        None => name.to_owned(),
    }
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

/// `None` if the source is no generated call.
pub fn c_call_in_words(source: &str) -> Option<String> {
    let callee = C_CALLEE.captures_iter(source).find(|found| &found[1] != "return")?;
    let in_words = |name: &str| c_type_in_words(source, name);
    if callee[2].ends_with("...") {
        let unnamed = with_counts(C_UNNAMED.captures_iter(source).map(|found| in_words(&found[1])));
        return Some(if unnamed.is_empty() {
            "a variadic call".into()
        } else {
            format!("a variadic call with {unnamed}")
        });
    }
    let parameters = callee[2].split(", ").filter_map(|parameter| Some(in_words(parameter.rsplit_once(' ')?.0)));
    let passes = Some(with_counts(parameters)).filter(|list| !list.is_empty()).map(|list| format!("passes {list}"));
    let returns = (&callee[1] != "void").then(|| format!("returns {}", in_words(&callee[1])));
    let clauses = passes.into_iter().chain(returns).join(" and ");
    Some(if clauses.is_empty() { "a call".to_owned() } else { format!("a call that {clauses}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_callee_without_a_caller_is_no_call_and_a_long_type_is_cut_short() {
        let ir = "define void @callee([1 x { <vscale x 2 x i1>, <vscale x 2 x i1>, i8 }] %a) {\n\
                  %b = alloca i8, align 64\nret void\n}\n";
        assert_eq!(
            ir_call_in_words(&IrModule::read(ir), false).unwrap(),
            "a function of type void (an aggregate with <vscale x 2 x i1>) with an over-aligned alloca"
        );
    }

    #[test]
    fn a_call_in_c_is_named_by_what_it_passes() {
        let types = "typedef uint32_t t0 __attribute__((vector_size(8)));\ntypedef struct { t0 m0; } t1;\n";
        let words = |functions: &str| c_call_in_words(&format!("{types}{functions}")).unwrap();
        assert_eq!(
            words("t1 callee(int a, t0 b);"),
            "a call that passes int, a vector of 8 bytes and returns a struct"
        );
        assert_eq!(
            words("void callee(int a, ...) {\n  x = __builtin_va_arg(rest, t0);\n}"),
            "a variadic call with a vector of 8 bytes"
        );
    }
}

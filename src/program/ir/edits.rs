//! Changed copies of a module's text.
//!
//! Most give the compiler less to rely on, or to decide. A difference that such an edit cures may be the source's doing.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

use super::{IrFunction, IrModule, graph::symbols_in, is_of_sanitizer};

static UNCHECKED: LazyLock<Regex> = LazyLock::new(|| {
    let promises = [
        r"(getelementptr)(?: inbounds| nusw| nuw)+",
        r", !(?:tbaa|tbaa\.struct|range|nonnull|noundef|align|noalias|alias\.scope|invariant\.load) ![\w.]+",
        r" (?:nonnull|noundef|(?:range|nofpclass|dereferenceable|dereferenceable_or_null)\([^)]*\))",
    ];
    Regex::new(&promises.join("|")).expect("the pattern is valid")
});
static APART: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:define|declare) .*|, !llvm\.(?:access\.group|mem\.parallel_loop_access) !\d+")
        .expect("the pattern is valid")
});
/// A call that asks what the optimiser knows: `__builtin_constant_p`, `__builtin_object_size` and their like.
static QUESTION: LazyLock<Regex> = LazyLock::new(|| {
    let asking = r"is\.constant|objectsize|allow\.runtime\.check|experimental\.widenable\.condition";
    Regex::new(&format!(r"(?:tail )?call [^@\n]*?(i\d+) @llvm\.({asking})[^(\n]*\((.*)")).expect("the pattern is valid")
});

/// `ir` without the promises that the sanitized build cannot hold it to.
pub fn without_unchecked_promises(ir: &str) -> String {
    UNCHECKED.replace_all(ir, "$1").into_owned()
}

/// `ir` without `restrict`, and without any loop's promise that its iterations are independent.
pub fn without_promises_of_no_overlap(ir: &str) -> String {
    let edit =
        |found: &Captures| if found[0].starts_with(',') { String::new() } else { found[0].replace(" noalias", "") };
    APART.replace_all(ir, edit).into_owned()
}

/// `ir` with a fixed answer to each question about what the optimiser knows: that it knows something, or nothing.
pub fn with_answers(ir: &str, knows: bool) -> String {
    let answer = |found: &Captures| {
        let wants_least_size = found[3].split(", i1 ").nth(1).is_some_and(|argument| argument.starts_with("true"));
        let unknown = if &found[2] == "objectsize" && !wants_least_size { -1 } else { 0 };
        format!("add {} 0, {}", &found[1], if knows { 1 } else { unknown })
    };
    QUESTION.replace_all(ir, answer).into_owned()
}

/// A generated module without its inline assembly.
pub fn without_inline_assembly(ir: &str) -> String {
    ir.lines().filter(|line| !line.contains(" asm ")).join("\n")
}

/// `ir` without the functions and variables that `function` does not reach, and without the comments between them. The
/// rest stays as it is written.
pub fn without_unreached(ir: &str, function: &str) -> String {
    let module = IrModule::read(ir);
    let functions = module.function(function).map(|function| module.reached(function)).unwrap_or_default();
    // A function names its personality routine before its body.
    let personalities = functions.iter().flat_map(|function| symbols_in(&function.tail));
    let reached = module.reached_symbols(personalities.chain([function]).collect());
    let is_kept = |position: usize, line: &str| {
        let owner = module.function_lines.iter().position(|lines| lines.contains(&position));
        let names_symbol = line.starts_with("declare ") || line.starts_with('@');
        match owner {
            Some(owner) => reached.contains(&module.functions[owner].symbol.as_str()),
            None if names_symbol => symbols_in(line).next().is_none_or(|symbol| reached.contains(&symbol)),
            None => !line.starts_with(';') && !line.starts_with("source_filename"),
        }
    };
    let kept = ir.lines().enumerate().filter(|&(position, line)| is_kept(position, line)).map(|(_, line)| line);
    kept.dedup_by(|one, next| one.trim().is_empty() && next.trim().is_empty()).flat_map(|line| [line, "\n"]).collect()
}

impl IrFunction {
    /// Whether its source asks what the optimiser knows.
    pub fn asks_optimiser(&self) -> bool {
        self.body.iter().any(|line| line.contains("@llvm.") && !is_of_sanitizer(line) && QUESTION.is_match(line))
    }

    /// Whether one of its loops promises that its iterations are independent.
    pub fn has_parallel_loop(&self) -> bool {
        self.body.iter().any(|line| line.contains("!llvm.access.group") || line.contains("!llvm.mem.parallel_loop"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_function_reaches_stays_as_it_is_written() {
        let wanted =
            "define void @f() personality ptr @unwind {\n  call void @\"a b\"() ; not @run\n\n  ret void\n} ; end\n";
        let callee = "define void @\"a b\"() {\n  call void @used(ptr @table-1)\n  ret void\n}\n";
        let (needed, unneeded) =
            ("@table-1 = global i8 0\ndeclare void @used(ptr)\ndeclare i32 @unwind(...)\n", "@table-2 = global i8 0\n");
        let ir = format!("; header\n{unneeded}{needed}\n{wanted}\ndefine void @run() {{\n  ret void\n}}\n\n{callee}");
        assert_eq!(without_unreached(&ir, "f"), format!("{needed}\n{wanted}\n{callee}"));
    }
}

//! A module with less for the compiler to rely on, or to decide. A difference that such an edit cures may be the source's doing.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::IrFunction;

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

/// `ir` without the promises that the witness cannot hold it to.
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

impl IrFunction {
    /// Whether its source asks what the optimiser knows.
    pub fn asks_optimiser(&self) -> bool {
        self.body.iter().any(|line| line.contains("@llvm.") && !line.contains("!nosanitize") && QUESTION.is_match(line))
    }

    /// Whether one of its loops promises that its iterations are independent.
    pub fn has_parallel_loop(&self) -> bool {
        self.body.iter().any(|line| line.contains("!llvm.access.group") || line.contains("!llvm.mem.parallel_loop"))
    }
}

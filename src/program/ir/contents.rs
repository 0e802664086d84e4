//! What a module declares, and what the code of a function does.

use std::sync::LazyLock;

use regex::Regex;

use super::{IrFunction, IrInstruction, IrModule, assembly_name, graph::symbols_in, has_word, is_of_sanitizer};

static FIXED_ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"inttoptr \(?i\d+ (-?\d+) to").expect("the pattern is valid"));
static COMPARED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:, |\bi\d+ )(-?\d+)\b").expect("the pattern is valid"));

/// A global variable.
pub struct IrVariable<'a> {
    /// In assembly.
    pub name: String,
    /// Its whole definition.
    pub line: &'a str,
    /// From its type on.
    pub contents: &'a str,
}

impl IrModule {
    /// The variables that it defines for other modules to read.
    pub fn exported_variables(&self) -> impl Iterator<Item = IrVariable<'_>> {
        self.lines.iter().filter_map(|line| {
            let (name, rest) = line.strip_prefix('@')?.split_once(" = ")?;
            let (linkage, contents) = rest.split_once("global ")?;
            let is_exported = !has_word(linkage, &["internal", "private", "external", "constant"]);
            is_exported.then(|| IrVariable { name: assembly_name(name), line, contents })
        })
    }

    /// The lines that name its target and define its types. A module that calls into it needs them too.
    pub fn target_and_types(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(String::as_str).filter(|line| line.starts_with("target ") || line.starts_with('%'))
    }

    /// What a type such as `%pair` stands for. Any other type stands for itself.
    pub fn resolved_type<'a>(&'a self, ty: &'a str) -> &'a str {
        let definition = |line: &'a String| line.strip_prefix(ty)?.strip_prefix(" = type ");
        if ty.starts_with('%') { self.lines.iter().find_map(definition).unwrap_or(ty) } else { ty }
    }

    /// Whether it declares a function of another module, or an intrinsic.
    pub fn declares(&self, symbol: &str) -> bool {
        self.lines.iter().any(|line| line.starts_with("declare ") && symbols_in(line).next() == Some(symbol))
    }

    pub fn has_sanitizer_checks(&self) -> bool {
        self.functions.iter().flat_map(|function| &function.body).any(|line| is_of_sanitizer(line))
    }

    /// Whether `function` may take two pointers to be apart. So may any function of another module that it calls.
    pub fn may_keep_pointers_apart(&self, function: &IrFunction) -> bool {
        let is_elsewhere = |symbol: &str| !symbol.starts_with("llvm.") && self.function(symbol).is_none();
        function.own_lines().chain(&function.parameters).any(|line| {
            ["noalias", "llvm.access.group", "llvm.memcpy"].iter().any(|mark| line.contains(mark))
                || IrInstruction::read(line).call().is_some_and(|call| is_elsewhere(call.symbol))
        })
    }
}

impl IrFunction {
    /// Without those that a sanitizer has added.
    fn own_lines(&self) -> impl Iterator<Item = &String> {
        self.body.iter().filter(|line| !is_of_sanitizer(line))
    }

    /// The numbers that its code compares with.
    pub fn compared_constants(&self) -> impl Iterator<Item = i64> {
        let compares = self.own_lines().filter(|line| line.contains("icmp ") || line.starts_with("switch "));
        compares.flat_map(|line| COMPARED.captures_iter(line)).filter_map(|found| found[1].parse().ok())
    }

    /// The numbers that its code turns into pointers.
    pub fn fixed_addresses(&self) -> impl Iterator<Item = i64> {
        self.own_lines().filter_map(|line| FIXED_ADDRESS.captures(line)?[1].parse().ok())
    }

    pub fn has_volatile_access(&self) -> bool {
        self.own_lines().any(|line| has_word(line, &["volatile"]))
    }

    /// Whether it promises that a parameter or its result is not in some class of floats, such as NaN.
    pub fn excludes_some_floats(&self) -> bool {
        self.parameters.iter().chain([&self.head]).any(|text| text.contains("nofpclass("))
    }
}

/// The triple that a module of IR or MIR names. It is asked of every file, so the rest of the text is not read.
pub fn target_triple(text: &str) -> Option<&str> {
    text.lines().find_map(|line| line.trim().strip_prefix("target triple")?.split('"').nth(1))
}

/// The words of those instructions of a MIR file that have a result. They include the fast-math flags of IR.
pub fn machine_code_words(mir: &str) -> impl Iterator<Item = &str> {
    mir.lines().filter(|line| line.contains(" = ")).flat_map(str::split_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_triple_in_a_comment_is_not_the_modules() {
        assert_eq!(target_triple("; target triple = \"hexagon\"\n  target triple = \"aarch64\"\n"), Some("aarch64"));
    }
}

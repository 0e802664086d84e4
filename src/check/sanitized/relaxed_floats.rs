//! Relaxed floating point: how far each instruction of a module may depart from IEEE arithmetic.
//!
//! A relaxation comes from the instruction's own flags, from its function's attributes, from a hint on its loop, or
//! from the compiler's flags. Clang has turned pragmas into the first three.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use crate::{
    program::ir::{IrFunction, IrInstruction, IrModule, ReorderingHints},
    toolchain::FloatRelaxation,
};

/// Functions that a compiler may fold with its host's library, or replace with one another.
static TRANSCENDENTAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^_*(?:a?(?:sin|cos|tan)|exp[^e]|exp$|log|pow|cbrt|erf|hypot|[tl]gamma)").expect("the pattern is valid")
});

/// Tells the relaxation of any instruction in one module.
pub struct ModuleRelaxations<'a> {
    module: &'a IrModule,
    of_flags: FloatRelaxation,
    hints: ReorderingHints<'a>,
    /// The functions that are called in a loop whose hint allows reordering. They may be inlined into that loop.
    called_in_hinted_loops: FxHashSet<&'a str>,
}

impl<'a> ModuleRelaxations<'a> {
    /// `of_flags` is what the compiler's flags allow without a trace in the module.
    pub fn of(module: &'a IrModule, of_flags: FloatRelaxation) -> Self {
        let mut relaxations =
            Self { module, of_flags, hints: ReorderingHints::of(module), called_in_hinted_loops: FxHashSet::default() };
        for function in &module.functions {
            let lines = relaxations.hints.lines_in_loops(function);
            let calls = lines.into_iter().filter_map(|line| IrInstruction::read(&function.body[line]).call());
            let callees =
                calls.filter_map(|call| module.function(call.symbol)).flat_map(|callee| module.reached(callee));
            relaxations.called_in_hinted_loops.extend(callees.map(|callee| callee.symbol.as_str()));
        }
        relaxations
    }

    /// The relaxation of each line of a function's body.
    pub fn of_lines(&self, function: &IrFunction) -> Vec<FloatRelaxation> {
        let general = self.of_attributes(function).or(self.of_flags);
        let hinted = self.hints.lines_in_loops(function);
        let is_called_there = self.called_in_hinted_loops.contains(function.symbol.as_str());
        let relaxations = function.body.iter().enumerate().map(|(position, line)| {
            let instruction = IrInstruction::read(line);
            let operation = operation(&instruction);
            let is_sum = ["fadd", "fsub", "fmul"].contains(&operation);
            let is_exact = ["fdiv", "frem", "fptrunc", "fpext", "sqrt"].contains(&operation);
            let is_library = instruction.call().is_some_and(|call| self.module.function(call.symbol).is_none());
            let own = FloatRelaxation {
                fuses: operation == "fmuladd" || (general.fuses && !is_exact),
                reorders: general.reorders || (is_sum && (is_called_there || hinted.contains(&position))),
                approximates: (general.approximates && !is_sum)
                    || (is_library && TRANSCENDENTAL.is_match(operation))
                    || line.contains("!fpmath"),
                ignores_sign_of_zero: general.ignores_sign_of_zero || (is_library && picks_either_zero(&instruction)),
                ..general
            };
            FloatRelaxation::of_all(instruction.flags.split(' ').map(FloatRelaxation::of_fast_math_flag)).or(own)
        });
        relaxations.collect()
    }

    /// The union of the relaxations in some functions.
    pub fn within<'f>(&self, functions: impl IntoIterator<Item = &'f IrFunction>) -> FloatRelaxation {
        FloatRelaxation::of_all(functions.into_iter().map(|function| {
            let is_finite = function.excludes_some_floats();
            FloatRelaxation::of_all(self.of_lines(function))
                .or(FloatRelaxation { is_finite, ..FloatRelaxation::default() })
        }))
    }

    fn of_attributes(&self, function: &IrFunction) -> FloatRelaxation {
        let attributes = self.module.attribute_values(function);
        FloatRelaxation::of_all(attributes.map(|(name, value)| FloatRelaxation::of_attribute(name, value)))
    }
}

/// An opcode, or the name of what is called without LLVM's prefixes and types.
fn operation<'a>(instruction: &IrInstruction<'a>) -> &'a str {
    let Some(call) = instruction.call() else { return instruction.opcode };
    let prefixes = ["llvm.", "experimental.constrained.", "vp."];
    let name = prefixes.iter().fold(call.symbol, |name, prefix| name.trim_start_matches(prefix));
    name.split('.').next().unwrap_or(name)
}

/// Whether it is a minimum or a maximum that need not order the two zeros.
fn picks_either_zero(instruction: &IrInstruction) -> bool {
    instruction
        .call()
        .is_some_and(|call| ["minnum", "maxnum", "fmin", "fmax"].iter().any(|name| call.symbol.contains(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_frees_only_the_sums_of_its_own_loop() {
        let reordered = |hint: &str| {
            let module = IrModule::read(&format!(
                "define float @f(float %a, i1 %c) {{\n%before = fadd float %a, %a\nbr label %head\n\
                 head:\nbr i1 %c, label %body, label %end\n\
                 end:\n%after = fadd float %a, %a\nret float %after\n\
                 body:\n%sum = fadd float %a, %a\n%quotient = fdiv float %a, %a\nbr label %head, !llvm.loop !0\n}}\n\
                 !0 = distinct !{{!0, !1}}\n!1 = !{{!\"llvm.loop.{hint}}}\n"
            ));
            let function = &module.functions[0];
            let lines =
                function.body.iter().zip(ModuleRelaxations::of(&module, FloatRelaxation::default()).of_lines(function));
            lines.filter(|(_, relaxation)| relaxation.reorders).map(|(line, _)| line.clone()).collect::<Vec<_>>()
        };
        for hint in ["vectorize.enable\", i1 true", "vectorize.width\", i32 16"] {
            assert_eq!(reordered(hint), ["%sum = fadd float %a, %a"]);
        }
        for hint in ["vectorize.enable\", i1 false", "vectorize.width\", i32 1", "unroll.count\", i32 4"] {
            assert!(reordered(hint).is_empty(), "{hint}");
        }
    }
}

//! Writes a module of IR as LLVM's tests have it: with a plain name for each value, block and function.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};
use rustc_hash::FxHashSet;

use super::{
    call::{RECEIVED, SENT},
    trial::Verified,
};
use crate::{
    check::with_globals_renamed,
    finding::{Finding, RecordedCall, short_intrinsic_name},
    judge::JudgeError,
    machine::{Argument, assembly::spliced},
    program::ir::{IrFunction, IrInstruction, IrModule, IrOperand, IrType, IrValue},
};

/// A number, a letter with a number, or a name that passes have added to again and again.
static POOR_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^t$|^(?:[tvx]\.?)?\d+$|^\.|\.\.|(?:\..*){3}|sroa|[^\w.]").expect("the pattern is valid")
});

static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").expect("the pattern is valid"));

/// `wanted`, with a number after it if that is needed to make it new.
fn fresh(wanted: &str, taken: &mut FxHashSet<String>) -> String {
    let mut names = (1..).map(|count| if count == 1 { wanted.to_owned() } else { format!("{wanted}{count}") });
    names.find(|name| taken.insert(name.clone())).unwrap_or_default()
}

fn name_of_result(instruction: &IrInstruction) -> &str {
    match (instruction.intrinsic(), &*instruction.opcode) {
        (Some(name), _) => short_intrinsic_name(name),
        (_, "getelementptr") => "gep",
        (_, "icmp" | "fcmp") => "cmp",
        (_, "shufflevector") => "shuffle",
        (_, "insertelement" | "insertvalue") => "insert",
        (_, "extractelement" | "extractvalue") => "extract",
        (_, opcode) => opcode,
    }
}

/// A name for each of the function's locals. Those that have a good one keep it.
fn local_names(function: &IrFunction) -> Vec<String> {
    let mut names = function.locals.iter().map(|name| name.to_string()).collect_vec();
    let mut taken = names.iter().filter(|name| !POOR_NAME.is_match(name)).cloned().collect();
    let parameters = function.parameters.iter().filter_map(|parameter| Some((parameter.local()?, "arg")));
    let successors = function.successors();
    let blocks = function.blocks.iter().zip(&successors).enumerate().map(|(position, (block, targets))| {
        let name = match targets[..] {
            _ if position == 0 => "entry",
            [] => "exit",
            _ if successors[position..].iter().flatten().contains(&position) => "loop",
            _ => "block",
        };
        (block.label, name)
    });
    let results = function.instructions.iter().filter_map(|it| Some((it.result?, name_of_result(it))));
    for (local, wanted) in parameters.chain(blocks).chain(results) {
        if POOR_NAME.is_match(&names[local]) {
            names[local] = fresh(wanted, &mut taken);
        }
    }
    names
}

/// The function with its new names, one instruction to a line, and without comments.
fn reprinted(module: &IrModule, function: &IrFunction) -> String {
    let names = local_names(function);
    let respelled = |operand: &IrOperand| match (&operand.value, &operand.ty) {
        (IrValue::Local(local), _) => {
            Some(format!("{}%{}", if operand.span.is_empty() { " " } else { "" }, names[*local]))
        }
        (IrValue::Zero, IrType::Float(_)) => Some("0.0".to_owned()),
        (IrValue::Zero, IrType::Pointer(_)) => Some("null".to_owned()),
        _ => None,
    };
    let part = |start: usize, end: usize, operands: &[IrOperand]| {
        let changes = operands.iter().filter(|operand| start <= operand.span.start && operand.span.end <= end);
        let changes = changes.filter_map(|it| Some((it.span.start - start..it.span.end - start, respelled(it)?)));
        spliced(&module.text[start..end], changes.collect())
    };
    let blocks = function.blocks.iter().map(|block| {
        let lines = function.instructions[block.instructions.clone()].iter().map(|instruction| {
            let result = instruction.result.map(|local| format!("%{} = ", names[local])).unwrap_or_default();
            let span = instruction.after_name(module);
            format!("  {result}{}\n", part(span.start, span.end, &instruction.operands))
        });
        format!("{}:\n{}", names[block.label], lines.format(""))
    });
    let first = function.instructions.first().map_or(function.span.end, |first| first.span.start);
    let brace = module.text[..first].rfind('{').unwrap_or(first).max(function.span.start);
    format!("{} {{\n{}}}", part(function.span.start, brace, &function.parameters).trim_end(), blocks.format("\n"))
}

/// The module in paragraphs: its header, its variables, each function, its declarations and its metadata.
pub fn laid_out(ir: &str) -> String {
    let module = IrModule::read(ir);
    let variables = module.variables.iter().map(|variable| &variable.span).collect_vec();
    let symbols = module.functions.iter().map(|function| &function.span).chain(variables.iter().copied());
    let rest = module.edited(symbols.map(|span| (span.clone(), String::new())));
    let rest = rest.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(';'));
    let (last, first): (Vec<_>, Vec<_>) =
        rest.partition(|line| line.starts_with('!') || line.starts_with("attributes"));
    let declarations = module.functions.iter().filter(|function| !function.is_defined());

    let mut paragraphs = vec![first.join("\n"), variables.into_iter().map(|span| &ir[span.clone()]).join("\n")];
    // Some back ends print a function before those that call it, and checks must come in the order of the output.
    let functions = module.definitions().sorted_by_key(|function| module.reached(function).len());
    paragraphs.extend(functions.map(|function| reprinted(&module, function)));
    paragraphs.extend([declarations.map(|function| &ir[function.span.clone()]).join("\n"), last.join("\n")]);
    paragraphs.iter().filter(|text| !text.is_empty()).join("\n\n") + "\n"
}

/// Gives a call the names that the parameters and the globals now have.
fn name_inputs(call: &mut RecordedCall, module: &IrModule) {
    let Some(function) = module.function(&call.function) else { return };
    let invocation = &call.expectation.invocation;
    call.parameters =
        function.parameters.iter().filter_map(|it| Some(function.locals[it.local()?].to_string())).collect();
    let buffers = (0..invocation.buffers.len()).map(|index| {
        let is_its_pointer =
            |argument: &&Argument| matches!(argument, Argument::Pointer { buffer, .. } if *buffer == index);
        let pointer = invocation.arguments.iter().zip(&call.parameters).find(|(argument, _)| is_its_pointer(argument));
        pointer.map(|(_, name)| name).or(call.buffer_names.get(index)).cloned().unwrap_or("memory".to_owned())
    });
    call.buffer_names = buffers.chain(invocation.globals.iter().map(|global| global.name.clone())).collect();
}

/// The name that a symbol should have, if it has one that the generator gives to all its kind.
fn better_name<'a>(name: &'a str, module: &IrModule, subject: &'a str) -> Option<&'a str> {
    let is_other =
        |function: &IrFunction| function.name != name && (function.is_defined() || function.name.ends_with("_callee"));
    let has_callee = module.functions.iter().any(is_other);
    match name {
        "kernel" | "run" => Some(if has_callee { "caller" } else { subject }),
        _ if name.starts_with("kernel_") || name.starts_with("run_") => name.split_once('_').map(|(_, role)| role),
        _ => [SENT, RECEIVED].into_iter().find(|role| name.trim_end_matches(char::is_numeric) == *role),
    }
}

impl Verified {
    pub fn lay_out(&mut self) -> Result<(), JudgeError> {
        self.adopt_source(laid_out(&self.finding.source))?;
        let module = IrModule::read(&self.finding.source);
        self.finding.call.iter_mut().for_each(|call| name_inputs(call, &module));
        Ok(())
    }

    /// Names the function under test after what it does, and the parts of a call after their roles.
    pub fn rename_symbols(&mut self) -> Result<(), JudgeError> {
        let (module, subject) = (IrModule::read(&self.finding.source), self.finding.name_for_test());
        let variables = module.variables.iter().filter(|_| self.finding.other_side.is_none());
        let symbols = module.functions.iter().map(|it| &*it.name).chain(variables.map(|it| &*it.name));
        let mut taken = FxHashSet::default();
        let renamed = symbols.filter_map(|name| Some((name, fresh(better_name(name, &module, &subject)?, &mut taken))));
        let renamed = renamed.collect_vec();
        let rename = |name: &str| renamed.iter().find(|(old, _)| *old == name).map(|(_, new)| new.clone());

        let source = with_globals_renamed(&self.finding.source, rename);
        let mut candidate = Finding { source, ..self.finding.clone() };
        if let Some(call) = &mut candidate.call {
            let globals = call.expectation.invocation.globals.iter_mut().map(|global| &mut global.name);
            for name in globals.chain([&mut call.function]) {
                *name = rename(name).unwrap_or(name.clone());
            }
        }
        if let Some(other) = &mut candidate.other_side {
            let rename = |word: &Captures| rename(&word[0]).unwrap_or(word[0].to_owned());
            for text in [&mut other.source, &mut other.assembly] {
                *text = WORD.replace_all(text, rename).into_owned();
            }
        }
        if !renamed.is_empty() {
            self.adopt(candidate)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_become_names_and_good_names_stay() {
        let ir = "; header\ndefine i8 @f(i8, i8 %add) {\nbr label %2\n2: ; preds = %1\n%3 = phi i8 [ %0, %1 ], [ %a.b.c.d, %2 ]\n\
                  %a.b.c.d = add i8 %3, %add ; sum\nbr label %2\n}\n";
        assert_eq!(
            laid_out(ir),
            "define i8 @f(i8 %arg, i8 %add) {\nentry:\n  br label %loop\n\nloop:\n  \
             %phi = phi i8 [ %arg, %entry ], [ %add2, %loop ]\n  %add2 = add i8 %phi, %add\n  br label %loop\n}\n"
        );
    }
}

//! Writes a module of IR as LLVM's tests have it: with a plain name for each value and block.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::trial::Verified;
use crate::{
    finding::{RecordedCall, short_intrinsic_name},
    judge::JudgeError,
    machine::assembly::spliced,
    program::ir::{IrFunction, IrInstruction, IrModule, IrOperand, IrType, IrValue},
};

patterns! {
    // A number, a letter with a number, or a name that passes have added to.
    POOR_NAME = r"^t$|^(?:[tvx]\.?)?\d+$|^\.|\.\.|(?:\..*){3}|\.\d+(?:\.|$)|\.addr|\.not\d*$|sroa|[^\w.]";
    // The generator's words for an address, a test, a parameter or an object on the stack.
    GENERATED_NAME = r"^(?:own|at|test|argument|object)\d*$|\.(?:row|at)$";
    // The variable that a value stands for, by the start of its name.
    VARIABLE = r"^[a-z]{2,}|^[ijn]\b";
}

fn is_poor(name: &str) -> bool {
    POOR_NAME.is_match(name) || GENERATED_NAME.is_match(name)
}

/// `wanted`, with a number after it if that is needed to make it new.
pub fn fresh(wanted: &str, taken: &mut FxHashSet<String>) -> String {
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

/// The names of a function's locals, while the poor ones are replaced.
struct LocalNames {
    names: Vec<String>,
    taken: FxHashSet<String>,
    /// Those that have a good name, or a new one.
    is_settled: Vec<bool>,
}

impl LocalNames {
    /// Gives a local the name `wanted`, or one like it, unless it has a good one.
    fn offer(&mut self, local: usize, wanted: &str) {
        if !std::mem::replace(&mut self.is_settled[local], true) {
            self.names[local] = fresh(wanted, &mut self.taken);
        }
    }

    /// Names a phi after its variable, and the value that it gets from one of `latches` after the phi.
    fn name_phi(&mut self, phi: &IrInstruction, latches: &[usize]) {
        let Some(local) = phi.result else { return };
        let variable = match VARIABLE.find(&self.names[local]).map(|found| found.as_str()) {
            // The generator names an induction variable after the parameter that it starts from.
            Some("limit") => {
                self.is_settled[local] = false;
                "iv".to_owned()
            }
            found => found.unwrap_or("phi").to_owned(),
        };
        let is_free = variable == "phi" || !self.taken.contains(&variable);
        self.offer(local, &if is_free { variable } else { format!("{variable}.phi") });
        let from_latch =
            phi.operands.chunks_exact(2).filter(|it| it[1].local().is_some_and(|it| latches.contains(&it)));
        for next in from_latch.filter_map(|incoming| incoming[0].local()) {
            self.offer(next, &format!("{}.next", self.names[local].replace(".phi", "")));
        }
    }
}

/// A name for each of the function's locals. Those that have a good one keep it.
fn local_names(function: &IrFunction) -> Vec<String> {
    let names = function.locals.iter().map(|name| name.to_string()).collect_vec();
    let taken = names.iter().filter(|name| !is_poor(name)).cloned().collect();
    let mut locals = LocalNames { is_settled: names.iter().map(|name| !is_poor(name)).collect(), names, taken };
    function.parameters.iter().filter_map(IrOperand::local).for_each(|local| locals.offer(local, "arg"));
    let back_edges = function.back_edges();
    for (position, (block, targets)) in function.blocks.iter().zip(function.successors()).enumerate() {
        let name = match targets[..] {
            _ if position == 0 => "entry",
            [] => "exit",
            _ if back_edges.iter().any(|&(_, header)| header == position) => "loop",
            _ => "block",
        };
        locals.offer(block.label, name);
    }
    let latches = back_edges.iter().map(|&(latch, _)| function.blocks[latch].label).collect_vec();
    function.instructions.iter().filter(|it| it.opcode == "phi").for_each(|phi| locals.name_phi(phi, &latches));
    for instruction in &function.instructions {
        instruction.result.into_iter().for_each(|local| locals.offer(local, name_of_result(instruction)));
    }
    locals.names
}

#[derive(Clone, Copy, PartialEq)]
enum BlockOrder {
    /// As a person writes them. Clang puts a loop's exit before its body.
    ExitsLast,
    Unchanged,
}

/// The function with its new names, one instruction to a line, and without comments.
fn reprinted(module: &IrModule, function: &IrFunction, order: BlockOrder) -> String {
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
    let successors = function.successors();
    let goes_last = |position: usize| order == BlockOrder::ExitsLast && position > 0 && successors[position].is_empty();
    let blocks = function.blocks.iter().enumerate().sorted_by_key(|(position, _)| goes_last(*position));
    let blocks = blocks.map(|(_, block)| {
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
fn laid_out(ir: &str, order: BlockOrder) -> String {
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
    paragraphs.extend(functions.map(|function| reprinted(&module, function, order)));
    paragraphs.extend([declarations.map(|function| &ir[function.span.clone()]).join("\n"), last.join("\n")]);
    paragraphs.iter().filter(|text| !text.is_empty()).join("\n\n") + "\n"
}

/// Gives a call the names that the parameters and the globals now have.
fn name_inputs(call: &mut RecordedCall, module: &IrModule) {
    let Some(function) = module.function(&call.function) else { return };
    call.parameters =
        function.parameters.iter().filter_map(|it| Some(function.locals[it.local()?].to_string())).collect();
    let name = |buffer| call.pointer_to(buffer).or(call.buffer_names.get(buffer)).map_or("memory", |it| it).to_owned();
    let invocation = &call.expectation.invocation;
    let globals = invocation.globals.iter().map(|global| global.name.clone());
    call.buffer_names = (0..invocation.buffers.len()).map(name).chain(globals).collect();
}

impl Verified {
    pub fn lay_out(&mut self) -> Result<(), JudgeError> {
        if !self.adopt_edited(|ir| laid_out(ir, BlockOrder::ExitsLast))? {
            self.adopt_edited(|ir| laid_out(ir, BlockOrder::Unchanged))?;
        }
        let module = self.module();
        self.finding.call.iter_mut().for_each(|call| name_inputs(call, &module));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_become_names_and_good_names_stay() {
        let ir = "; header\ndefine i8 @f(i8, i8 %add) {\nbr label %2\n2: ; preds = %1\n%3 = phi i8 [ %0, %1 ], [ %add, %2 ]\n\
                  %a.b.c.d = add i8 %3, %add ; sum\nbr label %2\n}\n";
        assert_eq!(
            laid_out(ir, BlockOrder::Unchanged),
            "define i8 @f(i8 %arg, i8 %add) {\nentry:\n  br label %loop\n\nloop:\n  \
             %phi = phi i8 [ %arg, %entry ], [ %add, %loop ]\n  %add2 = add i8 %phi, %add\n  br label %loop\n}\n"
        );
    }

    #[test]
    fn a_carried_value_is_named_after_its_variable_and_the_exit_comes_last() {
        let ir = "define void @f(i1 %left) {\nentry:\nbr label %body\nend:\nret void\nbody:\n\
                  %left.addr.08 = phi i1 [ %left, %entry ], [ %left.2, %body ]\n%left.2 = xor i1 %left.addr.08, true\n\
                  br i1 %left.2, label %body, label %end\n}\n";
        let text = laid_out(ir, BlockOrder::ExitsLast);
        assert!(
            text.contains("%left.next = xor i1 %left.phi, true") && text.ends_with("end:\n  ret void\n}\n"),
            "{text}"
        );
    }
}

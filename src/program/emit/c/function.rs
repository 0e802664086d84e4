//! A kernel's statements in C. A value that is read once is written where it is read, and loops take the form of
//! `for`, `while` or `do` that fits them.

use itertools::Itertools;
use smallvec::SmallVec;

use super::{
    Types,
    expression::{fill, has_operator, template},
    uses_vectors,
};
use crate::program::{
    Dialect,
    emit::{
        Linkage,
        names::{VariableNames, is_written},
    },
    kernel::{Kernel, Op, Operand, Operation, Purpose, Scope, Statement, Var, arithmetic::Arithmetic, walk},
};

/// The longest expression that is folded into another.
const FOLDED_LENGTH: usize = 44;

/// A value whose only reader has not come yet.
struct Pending {
    var: Var,
    text: String,
    reads: SmallVec<[Var; 6]>,
    reads_memory: bool,
}

struct CKernelWriter<'a> {
    kernel: &'a Kernel,
    types: Types<'a>,
    names: VariableNames,
    assignments: Vec<u32>,
    reads: Vec<u32>,
    declared: Vec<bool>,
    pending: Vec<Pending>,
    /// The lines of the current block, not yet indented.
    lines: Vec<String>,
}

pub fn function(out: &mut String, dialect: &dyn Dialect, name: &str, kernel: &Kernel, linkage: Linkage) {
    let types = Types { dialect, header: uses_vectors(kernel) };
    let mut writer = CKernelWriter {
        kernel,
        types,
        names: VariableNames::of(kernel),
        assignments: kernel.assignment_counts(),
        reads: kernel.read_counts(),
        declared: vec![false; kernel.variables.len()],
        pending: Vec::new(),
        lines: Vec::new(),
    };
    let parameters = kernel.parameters.iter().map(|&parameter| {
        writer.declared[parameter.0] = true;
        let (ty, name) = (types.name(kernel.ty(parameter)), &writer.names[parameter]);
        if !kernel.ty(parameter).is_pointer() {
            return format!("{ty} {name}");
        }
        let constant = if is_written(kernel, parameter) { "" } else { "const " };
        let restrict = if kernel.restrict { "restrict " } else { "" };
        match kernel.extent {
            Some(extent) => format!("{constant}{ty} {name}[{restrict}static {extent}]"),
            None => format!("{constant}{ty} *{restrict}{name}"),
        }
    });
    let parameters =
        Some(parameters.collect_vec().join(", ")).filter(|list| !list.is_empty()).unwrap_or_else(|| "void".to_owned());
    let result = kernel.result_type().map_or("void".to_owned(), |ty| types.name(ty));

    writer.statements(&kernel.body);
    if let Some(result) = kernel.result {
        let value = writer.read(&result.into());
        writer.lines.push(format!("return {value};"));
    }
    let attributes = if linkage == Linkage::Opaque { "__attribute__((weak, noinline))\n" } else { "" };
    out.extend([attributes, &result, " ", name, "(", &parameters, ") {\n"]);
    writer.lines.iter().for_each(|line| out.extend(["  ", line, "\n"]));
    out.push_str("}\n");
}

impl CKernelWriter<'_> {
    fn take_pending(&mut self, operand: &Operand) -> Option<Pending> {
        let position = self.pending.iter().position(|pending| Some(pending.var) == operand.var())?;
        Some(self.pending.remove(position))
    }

    fn plain(&self, operand: &Operand) -> String {
        match operand {
            Operand::Var(var) => self.names[*var].to_owned(),
            Operand::Constant(ty, lanes) => self.types.constant(*ty, lanes),
        }
    }

    fn read(&mut self, operand: &Operand) -> String {
        self.take_pending(operand).map_or_else(|| self.plain(operand), |pending| pending.text)
    }

    /// Gives the pending values that `is_due` picks a variable of their own.
    fn settle(&mut self, is_due: impl Fn(&Pending) -> bool) {
        for pending in self.pending.extract_if(.., |pending| is_due(pending)).collect_vec() {
            self.assign(pending.var, &pending.text);
        }
    }

    fn assign(&mut self, var: Var, value: &str) {
        let name = &self.names[var];
        let update = value.strip_prefix(name).and_then(|rest| rest.strip_prefix(' ')?.split_once(' '));
        let line = match update.filter(|(_, operand)| !has_operator(operand)) {
            _ if !self.declared[var.0] => format!("{} {name} = {value};", self.types.name(self.kernel.ty(var))),
            Some(("+", "1" | "1u")) => format!("{name}++;"),
            Some(("-", "1" | "1u")) => format!("{name}--;"),
            Some((operator @ ("+" | "-" | "*" | "&" | "|" | "^"), operand)) => format!("{name} {operator}= {operand};"),
            _ => format!("{name} = {value};"),
        };
        self.declared[var.0] = true;
        self.lines.push(line);
    }

    fn operation(&mut self, operation: &Operation) {
        let Operation { op, no_wrap, operands, target, .. } = operation;
        let (kernel, result) = (self.kernel, target.map(|target| self.kernel.ty(target)));
        let template = template(self.types.dialect, *op, *no_wrap, operands, &kernel.types_of(operands), result)
            .expect("kernels hold only what their language can spell");

        let (mut reads, mut reads_memory) = (SmallVec::new(), *op == Op::Load);
        let mut texts = Vec::new();
        for (position, operand) in operands.iter().enumerate() {
            let is_this =
                |piece: &&str| piece[..piece.bytes().take_while(u8::is_ascii_digit).count()].parse() == Ok(position);
            if template.split('$').skip(1).filter(is_this).count() > 1 {
                self.settle(|pending| Some(pending.var) == operand.var());
            }
            texts.push(match (self.take_pending(operand), operand) {
                (Some(folded), _) => {
                    reads.extend(folded.reads);
                    reads_memory |= folded.reads_memory;
                    folded.text
                }
                (None, Operand::Constant(_, lanes)) if *op == Op::Shuffle && position == 2 => lanes.iter().join(", "),
                (None, _) => {
                    reads.extend(operand.var());
                    self.plain(operand)
                }
            });
        }
        let text = fill(&template, &texts, result, self.types);

        let (Some(var), Some(ty)) = (*target, result) else {
            self.settle(|pending| pending.reads_memory);
            return self.lines.push(text + ";");
        };
        self.settle(|pending| pending.reads.contains(&var));
        // Clang may fuse a multiplication with an addition in the same expression.
        let may_fuse = !ty.is_vector() && matches!(op, Op::Arithmetic(Arithmetic { name: "fmul", .. }));
        let once = self.assignments[var.0] == 1 && self.reads[var.0] == 1 && kernel.purpose(var) == Purpose::Data;
        if !once || may_fuse || text.len() > FOLDED_LENGTH {
            return self.assign(var, &text);
        }
        let promoted = !ty.is_vector()
            && (8..32).contains(&ty.element().bits)
            && !template.starts_with("($t)")
            && !matches!(op, Op::Copy | Op::Load);
        let text = if promoted { fill("($t)$0", &[text], result, self.types) } else { text };
        self.pending.push(Pending { var, text, reads, reads_memory });
    }

    /// A condition, after which control flow follows.
    fn condition(&mut self, operand: &Operand) -> String {
        let text = self.read(operand);
        self.settle(|_| true);
        text
    }

    /// Runs `write` on a block of its own, and returns that block's lines.
    fn nested<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> (Vec<String>, T) {
        let (outer, declared) = (std::mem::take(&mut self.lines), self.declared.clone());
        let extra = write(self);
        self.settle(|_| true);
        self.declared = declared;
        (std::mem::replace(&mut self.lines, outer), extra)
    }

    fn enclose(&mut self, opening: String, lines: Vec<String>, closing: &str) {
        self.lines.push(opening);
        self.lines.extend(lines.iter().map(|line| ["  ", line].concat()));
        self.lines.push(closing.to_owned());
    }

    fn statements(&mut self, block: &[Statement]) {
        for statement in block {
            match statement {
                Statement::Compute(operation) => self.operation(operation),
                Statement::If { condition, then, otherwise, .. } => {
                    let condition = self.condition(condition);
                    let [then, otherwise] = [then, otherwise].map(|arm| self.nested(|writer| writer.statements(arm)).0);
                    self.enclose(format!("if ({condition}) {{"), then, "}");
                    if !otherwise.is_empty() {
                        self.lines.pop();
                        self.enclose("} else {".to_owned(), otherwise, "}");
                    }
                }
                Statement::Loop { body, pragma, .. } => self.repeat(body, *pragma),
                Statement::Region { id, body } => {
                    let lines = self.nested(|writer| writer.statements(body)).0;
                    self.enclose("{".to_owned(), lines, &format!("}} done{id}:;"));
                }
                Statement::Exit { stay, scope, .. } => {
                    let leave = fill("!$0", &[self.condition(stay)], None, self.types);
                    self.lines.push(match (scope, self.kernel.result) {
                        (Scope::Loop, _) => format!("if ({leave}) break;"),
                        (Scope::Region(id), _) => format!("if ({leave}) goto done{id};"),
                        (Scope::Function, None) => format!("if ({leave}) return;"),
                        (Scope::Function, Some(result)) => format!("if ({leave}) return {};", &self.names[result]),
                    });
                }
            }
        }
    }

    fn repeat(&mut self, body: &[Statement], pragma: Option<&str>) {
        self.settle(|_| true);
        let outer = self.declared.clone();
        let (mut lines, bottom_test) = self.nested(|writer| {
            let [rest @ .., last @ Statement::Exit { stay, scope: Scope::Loop, .. }] = body else {
                writer.statements(body);
                return None;
            };
            writer.statements(rest);
            // The test of a `do` loop cannot see the body's variables.
            let test = writer.pending.iter().find(|pending| Some(pending.var) == stay.var());
            if test.is_some_and(|test| test.reads.iter().all(|var| outer[var.0])) {
                return Some(writer.condition(stay));
            }
            writer.statements(std::slice::from_ref(last));
            None
        });
        let top_test =
            lines.first().and_then(|line| line.strip_prefix("if (!(")?.strip_suffix(")) break;")).map(str::to_owned);
        let (opening, closing) = match (bottom_test, top_test) {
            (Some(test), _) => ("do {".to_owned(), format!("}} while ({test});")),
            (None, Some(test)) => {
                lines.remove(0);
                (
                    self.counted_header(body, &test, &mut lines).unwrap_or_else(|| format!("while ({test}) {{")),
                    "}".to_owned(),
                )
            }
            (None, None) => ("for (;;) {".to_owned(), "}".to_owned()),
        };
        self.lines.extend(pragma.map(|pragma| format!("#pragma clang loop {pragma}")));
        self.enclose(opening, lines, &closing);
    }

    /// The `for` line of a loop whose last line steps an index that a line before the loop declares, and that nothing
    /// else uses. It takes over both lines.
    fn counted_header(&mut self, body: &[Statement], test: &str, lines: &mut Vec<String>) -> Option<String> {
        let index = body
            .last()?
            .target()
            .filter(|&var| self.kernel.purpose(var) == Purpose::Index && self.assignments[var.0] == 2)?;
        let reads_inside = walk(body).flat_map(Statement::reads).filter(|&var| var == index).count();
        let declaration = format!("{} {} = ", self.types.name(self.kernel.ty(index)), &self.names[index]);
        let position = self.lines.iter().rposition(|line| line.starts_with(&declaration))?;
        let can_move = position + 1 == self.lines.len()
            || self.lines[position][declaration.len()..].trim_end_matches(['u', 'l', ';']).parse::<u64>().is_ok();
        (can_move && reads_inside == self.reads[index.0] as usize).then_some(())?;
        let step = lines.pop()?;
        Some(format!("for ({} {test}; {}) {{", self.lines.remove(position), step.trim_end_matches(';')))
    }
}

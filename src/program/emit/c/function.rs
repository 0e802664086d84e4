//! A kernel's statements in C. A value that is read once is written where it is read, and loops take the form of
//! `for`, `while` or `do` that fits them.

use itertools::Itertools;
use smallvec::SmallVec;

use super::{
    Types,
    expression::{fill, has_operator, template, uses_of_operand},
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

/// The length of the longest expression that is folded into another.
const LONGEST_FOLDED: usize = 44;

/// An expression that is held back, to be folded into its only reader.
struct Pending {
    var: Var,
    text: String,
    /// The variables that the expression reads. It must be written out before one of them changes.
    reads: SmallVec<[Var; 6]>,
    /// Whether the expression loads. It must then be written out before a store.
    reads_memory: bool,
}

struct CKernelWriter<'a> {
    kernel: &'a Kernel,
    types: Types<'a>,
    names: VariableNames,
    /// For each variable, how often the kernel assigns it.
    assignments: Vec<u32>,
    /// For each variable, how often the kernel reads it.
    reads: Vec<u32>,
    /// For each variable, whether a declaration of it is in scope.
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
        let ty = types.name(kernel.ty(parameter));
        let name = &writer.names[parameter];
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
    let parameters = parameters.collect_vec().join(", ");
    let parameters = if parameters.is_empty() { "void" } else { &parameters };
    let result = kernel.result_type().map_or("void".to_owned(), |ty| types.name(ty));

    writer.statements(&kernel.body);
    if let Some(result) = kernel.result {
        let value = writer.read(&result.into());
        writer.lines.push(format!("return {value};"));
    }
    out.extend([linkage.c_attributes(), &result, " ", name, "(", parameters, ") {\n"]);
    for line in &writer.lines {
        out.extend(["  ", line, "\n"]);
    }
    out.push_str("}\n");
}

impl CKernelWriter<'_> {
    fn take_pending(&mut self, operand: &Operand) -> Option<Pending> {
        let position = self.pending.iter().position(|pending| Some(pending.var) == operand.var())?;
        Some(self.pending.remove(position))
    }

    fn name_or_constant(&self, operand: &Operand) -> String {
        match operand {
            Operand::Var(var) => self.names[*var].to_owned(),
            Operand::Constant(ty, lanes) => self.types.constant(*ty, lanes),
        }
    }

    /// The text of an operand, which is its expression if that is pending.
    fn read(&mut self, operand: &Operand) -> String {
        self.take_pending(operand).map_or_else(|| self.name_or_constant(operand), |pending| pending.text)
    }

    /// Writes out the pending expressions that `is_due` picks, each as an assignment to its own variable.
    fn flush_pending(&mut self, is_due: impl Fn(&Pending) -> bool) {
        for pending in self.pending.extract_if(.., |pending| is_due(pending)).collect_vec() {
            self.assign(pending.var, &pending.text);
        }
    }

    /// Writes `var = value` as a declaration, an increment, a compound assignment or a plain one.
    fn assign(&mut self, var: Var, value: &str) {
        let name = &self.names[var];
        // The operator and the operand, if the value has the form `name operator operand`.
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
        let kernel = self.kernel;
        let result = target.map(|target| kernel.ty(target));
        let template = template(self.types.dialect, *op, *no_wrap, operands, &kernel.types_of(operands), result)
            .expect("kernels hold only what their language can spell");

        let mut reads = SmallVec::new();
        let mut reads_memory = *op == Op::Load;
        let mut texts = Vec::new();
        for (position, operand) in operands.iter().enumerate() {
            // An expression must not be written twice.
            if uses_of_operand(&template, position) > 1 {
                self.flush_pending(|pending| Some(pending.var) == operand.var());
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
                    self.name_or_constant(operand)
                }
            });
        }
        let text = fill(&template, &texts, result, self.types);

        let (Some(var), Some(ty)) = (*target, result) else {
            self.flush_pending(|pending| pending.reads_memory);
            return self.lines.push(text + ";");
        };
        self.flush_pending(|pending| pending.reads.contains(&var));
        // Clang may fuse a multiplication with an addition in the same expression.
        let may_fuse = !ty.is_vector() && matches!(op, Op::Arithmetic(Arithmetic { name: "fmul", .. }));
        let is_temporary =
            self.assignments[var.0] == 1 && self.reads[var.0] == 1 && kernel.purpose(var) == Purpose::Data;
        if !is_temporary || may_fuse || text.len() > LONGEST_FOLDED {
            return self.assign(var, &text);
        }
        // C computes on narrow integers as `int`, and no assignment will narrow a folded result, so it needs a cast.
        let promoted = !ty.is_vector()
            && (8..32).contains(&ty.element().bits)
            && !template.starts_with("($t)")
            && !matches!(op, Op::Copy | Op::Load);
        let text = if promoted { fill("($t)$0", &[text], result, self.types) } else { text };
        self.pending.push(Pending { var, text, reads, reads_memory });
    }

    /// The text of a condition. Control flow follows, so all other pending expressions are written out.
    fn condition(&mut self, operand: &Operand) -> String {
        let text = self.read(operand);
        self.flush_pending(|_| true);
        text
    }

    /// Runs `write` on a block of its own. Returns that block's lines, and what `write` returned.
    fn nested<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> (Vec<String>, T) {
        let outer = std::mem::take(&mut self.lines);
        let declared = self.declared.clone();
        let extra = write(self);
        self.flush_pending(|_| true);
        self.declared = declared;
        (std::mem::replace(&mut self.lines, outer), extra)
    }

    /// Adds `lines`, indented, between an opening and a closing line.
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
                Statement::Loop { body, pragma, .. } => self.write_loop(body, *pragma),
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

    /// Writes a loop as `do` if it ends in its test, as `for` or `while` if it starts with it, and otherwise as `for
    /// (;;)`.
    fn write_loop(&mut self, body: &[Statement], pragma: Option<&str>) {
        self.flush_pending(|_| true);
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
                let header = self.for_header(body, &test, &mut lines).unwrap_or_else(|| format!("while ({test}) {{"));
                (header, "}".to_owned())
            }
            (None, None) => ("for (;;) {".to_owned(), "}".to_owned()),
        };
        self.lines.extend(pragma.map(|pragma| format!("#pragma clang loop {pragma}")));
        self.enclose(opening, lines, &closing);
    }

    /// The `for` line of a loop with an index, if it can have one. The index must be declared before the loop, stepped
    /// by the last of the body's `lines`, and read only in the loop. The declaration and the step are removed from
    /// where they were.
    fn for_header(&mut self, body: &[Statement], test: &str, lines: &mut Vec<String>) -> Option<String> {
        let index = body.last()?.target()?;
        if self.kernel.purpose(index) != Purpose::Index || self.assignments[index.0] != 2 {
            return None;
        }
        let reads_inside = walk(body).flat_map(Statement::reads).filter(|&var| var == index).count();
        let declaration = format!("{} {} = ", self.types.name(self.kernel.ty(index)), &self.names[index]);
        let position = self.lines.iter().rposition(|line| line.starts_with(&declaration))?;
        // The declaration can move past other lines only if its value is a constant.
        let can_move = position + 1 == self.lines.len()
            || self.lines[position][declaration.len()..].trim_end_matches(['u', 'l', ';']).parse::<u64>().is_ok();
        if !can_move || reads_inside != self.reads[index.0] as usize {
            return None;
        }
        let step = lines.pop()?;
        Some(format!("for ({} {test}; {}) {{", self.lines.remove(position), step.trim_end_matches(';')))
    }
}

//! A kernel's blocks and phis. Variables become SSA values as the structure is walked.

use std::{fmt::Write, rc::Rc};

use itertools::Itertools;

use super::{Declarations, IrType, constant};
use crate::program::{
    Dialect,
    emit::{
        Linkage,
        names::{VariableNames, numbered},
    },
    kernel::{Kernel, Launch, Op, Operand, Scope, Statement, Var, assigns, walk},
};

/// The SSA value of each variable that is in scope.
type SsaValues = Vec<Option<Rc<str>>>;

/// A branch to a block that is still to be written, with the values that variables have there.
struct Edge {
    from: Rc<str>,
    values: SsaValues,
}

/// A loop or region that is being written.
struct OpenScope {
    scope: Scope,
    /// The label of the block after it.
    end: String,
    /// The branches that exits make to that block.
    edges: Vec<Edge>,
}

pub(super) struct IrKernelWriter<'a> {
    pub out: &'a mut String,
    pub declarations: &'a mut Declarations,
    pub kernel: &'a Kernel,
    pub dialect: &'a dyn Dialect,
    names: VariableNames,
    /// For each variable, how many SSA names it has had.
    versions: Vec<u32>,
    values: SsaValues,
    /// The label of the block that is being written.
    block: Rc<str>,
    /// How often each stem of a label or a temporary has been used.
    stems: Vec<(&'static str, u32)>,
    /// The open loops and regions, the innermost last.
    scopes: Vec<OpenScope>,
    /// The branches that exits from the function make to the block `return`.
    returns: Vec<Edge>,
    /// For each variable, the reads that are still to come. Those in a loop count until the loop is closed.
    reads_left: Vec<u32>,
}

pub fn function(
    out: &mut String,
    declarations: &mut Declarations,
    dialect: &dyn Dialect,
    name: &str,
    kernel: &Kernel,
    linkage: Linkage,
) {
    let count = kernel.variables.len();
    let mut writer = IrKernelWriter {
        out,
        declarations,
        kernel,
        dialect,
        names: VariableNames::of(kernel),
        versions: vec![0; count],
        values: vec![None; count],
        block: "entry".into(),
        stems: Vec::new(),
        scopes: Vec::new(),
        returns: Vec::new(),
        reads_left: kernel.read_counts(),
    };
    let waves = dialect.waves().filter(|_| kernel.launch == Launch::EachLane);
    match waves {
        Some(waves) => writer.open_wave(waves, name, linkage == Linkage::WithInput),
        None => writer.open(name, linkage),
    }
    writer.statements(&kernel.body, None);
    if !writer.returns.is_empty() {
        let mut edges = std::mem::take(&mut writer.returns);
        edges.push(writer.jump("return"));
        let mut scope = vec![None; count];
        if let Some(result) = kernel.result {
            scope[result.0] = writer.values[result.0].clone();
        }
        writer.join("return", &edges, &scope);
    }
    match waves {
        Some(waves) => writer.close_wave(waves),
        None => {
            let value = kernel.result.map(|result| format!(" {}", writer.value(&result.into()))).unwrap_or_default();
            _ = writeln!(writer.out, "  ret {}{value}\n}}", writer.result_type());
        }
    }
}

impl IrKernelWriter<'_> {
    fn result_type(&self) -> String {
        self.kernel.result_type().map_or("void".to_owned(), |ty| IrType(ty).to_string())
    }

    fn open(&mut self, name: &str, linkage: Linkage) {
        let kernel = self.kernel;
        let result = self.result_type();
        let parameters = kernel.parameters.iter().map(|&parameter| {
            let ty = kernel.ty(parameter);
            let noalias = if kernel.restrict && ty.is_pointer() { " noalias" } else { "" };
            format!("{}{noalias} {}", IrType(ty), self.define(parameter))
        });
        let parameters = parameters.collect_vec().join(", ");
        let (weak, noinline) = linkage.ir_words();
        let small = if kernel.small { " minsize optsize" } else { "" };
        _ = writeln!(self.out, "define {weak}{result} @{name}({parameters}) nounwind{noinline}{small} {{\nentry:");
    }

    /// Makes `var` stand for an SSA value that is defined already.
    pub fn bind(&mut self, var: Var, value: &str) {
        self.values[var.0] = Some(value.into());
    }

    fn is_in_loop(&self) -> bool {
        self.scopes.iter().any(|open| open.scope == Scope::Loop)
    }

    pub fn value(&self, operand: &Operand) -> Rc<str> {
        match operand {
            Operand::Var(var) => self.values[var.0].clone().expect("kernels are well formed"),
            Operand::Constant(ty, lanes) => constant(*ty, lanes).into(),
        }
    }

    /// Gives `var` a new SSA name.
    pub fn define(&mut self, var: Var) -> Rc<str> {
        let name: Rc<str> = match self.versions[var.0] {
            0 => ["%", &self.names[var]].concat().into(),
            version => format!("%{}.{version}", &self.names[var]).into(),
        };
        self.versions[var.0] += 1;
        self.values[var.0] = Some(name.clone());
        name
    }

    /// Makes `var` a copy of `operand`, which takes no instruction.
    pub fn alias(&mut self, var: Var, operand: &Operand) {
        self.values[var.0] = Some(self.value(operand));
    }

    /// A name for a label or a temporary that the function does not have yet.
    pub fn fresh(&mut self, stem: &'static str) -> String {
        numbered(&mut self.stems, stem)
    }

    fn edge(&self) -> Edge {
        Edge { from: self.block.clone(), values: self.values.clone() }
    }

    fn jump(&mut self, label: &str) -> Edge {
        _ = writeln!(self.out, "  br label %{label}");
        self.edge()
    }

    fn start_block(&mut self, label: &str) {
        _ = writeln!(self.out, "{label}:");
        self.block = label.into();
    }

    fn phi(&self, name: &str, var: Var, edges: &[&Edge]) -> String {
        let incoming = edges
            .iter()
            .map(|edge| format!("[ {}, %{} ]", edge.values[var.0].as_deref().unwrap_or_default(), edge.from));
        format!("  {name} = phi {} {}\n", IrType(self.kernel.ty(var)), incoming.format(", "))
    }

    /// Starts the block where `edges` meet, with a phi for each variable that needs one. Only the variables that have a
    /// value in `scope` stay in scope.
    fn join(&mut self, label: &str, edges: &[Edge], scope: &SsaValues) {
        self.start_block(label);
        for (var, outer) in scope.iter().enumerate() {
            self.values[var] = outer.as_ref().and(edges.first()).and_then(|edge| edge.values[var].clone());
            if outer.is_some() && self.reads_left[var] > 0 && !edges.iter().map(|edge| &edge.values[var]).all_equal() {
                let name = self.define(Var(var));
                let phi = self.phi(&name, Var(var), &edges.iter().collect_vec());
                self.out.push_str(&phi);
            }
        }
    }

    /// Writes a list of statements. `header` is the label of the loop whose body it is, if any. If such a body ends in
    /// an exit, that exit is made the latch, and the result is true.
    fn statements(&mut self, block: &[Statement], header: Option<&str>) -> bool {
        for (position, statement) in block.iter().enumerate() {
            if !self.is_in_loop() {
                statement.reads().for_each(|var| self.reads_left[var.0] -= 1);
            }
            match statement {
                Statement::Compute(operation) => match operation.target {
                    Some(target) if operation.op == Op::Copy => self.alias(target, &operation.operands[0]),
                    _ => self.operation(operation),
                },
                Statement::If { condition, then, otherwise, .. } => self.branch(condition, then, otherwise),
                Statement::Loop { body, .. } => self.write_loop(body),
                Statement::Region { id, body } => self.region(Scope::Region(*id), body),
                Statement::Exit { stay, scope, .. } => {
                    let latch = header.filter(|_| position + 1 == block.len());
                    let next = latch.map_or_else(|| self.fresh("next"), str::to_owned);
                    let edge = self.edge();
                    let stay = self.value(stay);
                    let (label, edges) = match self.scopes.iter_mut().rfind(|open| open.scope == *scope) {
                        Some(open) => (open.end.as_str(), &mut open.edges),
                        None => ("return", &mut self.returns),
                    };
                    edges.push(edge);
                    _ = writeln!(self.out, "  br i1 {stay}, label %{next}, label %{label}");
                    if latch.is_some() {
                        return true;
                    }
                    self.start_block(&next);
                }
            }
        }
        false
    }

    fn branch(&mut self, condition: &Operand, then: &[Statement], otherwise: &[Statement]) {
        let outer = self.values.clone();
        let end = self.fresh("join");
        let then_label = if then.is_empty() { end.clone() } else { self.fresh("then") };
        let else_label = if otherwise.is_empty() { end.clone() } else { self.fresh("else") };
        _ = writeln!(self.out, "  br i1 {}, label %{then_label}, label %{else_label}", self.value(condition));
        let from = self.block.clone();
        let edges = [(then_label, then), (else_label, otherwise)].map(|(label, arm)| {
            self.values.clone_from(&outer);
            if arm.is_empty() {
                return Edge { from: from.clone(), values: outer.clone() };
            }
            self.start_block(&label);
            self.statements(arm, None);
            self.jump(&end)
        });
        self.join(&end, &edges, &outer);
    }

    fn region(&mut self, scope: Scope, body: &[Statement]) {
        let outer = self.values.clone();
        let end = self.fresh("done");
        self.scopes.push(OpenScope { scope, end: end.clone(), edges: Vec::new() });
        self.statements(body, None);
        let mut edges = self.scopes.pop().map(|open| open.edges).unwrap_or_default();
        edges.push(self.jump(&end));
        self.join(&end, &edges, &outer);
    }

    /// Writes a loop. The header's phis are inserted last, when the values on the back edge are known.
    fn write_loop(&mut self, body: &[Statement]) {
        let (header, exit) = (self.fresh("loop"), self.fresh("exit"));
        let entry = self.jump(&header);
        self.start_block(&header);
        let phi_position = self.out.len();
        let carried =
            (0..entry.values.len()).map(Var).filter(|&var| entry.values[var.0].is_some() && assigns(body, var));
        // Joins make no phi for a variable that is never read again, so it has no value to carry.
        let carried = carried.filter(|var| self.reads_left[var.0] > 0).collect_vec();
        let carried = carried.into_iter().map(|var| (var, self.define(var))).collect_vec();

        self.scopes.push(OpenScope { scope: Scope::Loop, end: exit, edges: Vec::new() });
        let back = if self.statements(body, Some(&header)) { self.edge() } else { self.jump(&header) };
        // A variable that is only written in the loop needs no phi, unless a value from before is used.
        let is_used = |name: &str| mentions(&self.out[phi_position..], name);
        let edges = || self.scopes.iter().flat_map(|open| &open.edges).chain(&self.returns).chain([&back]);
        let needed = carried
            .iter()
            .filter(|(_, name)| is_used(name) || edges().any(|edge| edge.values.contains(&Some(name.clone()))));
        let phis: String = needed.map(|(var, name)| self.phi(name, *var, &[&entry, &back])).collect();
        self.out.insert_str(phi_position, &phis);
        if let Some(OpenScope { end, edges, .. }) = self.scopes.pop() {
            if !self.is_in_loop() {
                walk(body).flat_map(Statement::reads).for_each(|var| self.reads_left[var.0] -= 1);
            }
            self.join(&end, &edges, &entry.values);
        }
    }
}

/// Whether `text` has the SSA name `name`, other than as the start of a longer name.
fn mentions(text: &str, name: &str) -> bool {
    let continues_name = |next: char| next == '.' || next.is_alphanumeric();
    text.match_indices(name).any(|(at, _)| !text[at + name.len()..].starts_with(continues_name))
}

//! Cleans a kernel up with copy propagation, dead code elimination and coalescing.

use super::{Kernel, Op, Operand, Operation, Purpose, Statement, Var, assigns, walk};

impl Kernel {
    /// Removes copies, and the statements and parameters that neither the result nor memory depends on.
    pub(crate) fn tidy(&mut self) {
        let assignments = self.assignment_counts();
        propagate_copies(&mut self.body, &assignments, &mut Vec::new());
        loop {
            let live = self.live_variables();
            self.parameters.retain(|parameter| live[parameter.0]);
            if !remove_dead_statements(&mut self.body, &live) {
                break;
            }
        }
        let assignments = self.assignment_counts();
        let reads = self.read_counts();
        let is_temporary = |var: Var| assignments[var.0] == 1 && reads[var.0] == 1;
        coalesce(&mut self.body, &is_temporary);
        self.turn_accumulators_into_parameters(&is_temporary);
    }

    /// Makes an accumulator a parameter if its first value is a copy of a parameter that has no other use. The copy and
    /// the old parameter go.
    fn turn_accumulators_into_parameters(&mut self, is_temporary: &impl Fn(Var) -> bool) {
        let mut assigned = self.parameters.clone();
        self.body.retain(|statement| {
            let Some(Operation { target: Some(target), op, operands, .. }) = statement.operation() else { return true };
            let is_first = !assigned.contains(target);
            assigned.push(*target);
            if !is_first || *op != Op::Copy || self.variables[target.0].purpose != Purpose::Accumulator {
                return true;
            }
            let source = self.parameters.iter_mut().find(|parameter| operands[0].var() == Some(**parameter));
            match source {
                // Inputs depend on a parameter's purpose, so only a parameter for plain data can be replaced.
                Some(source) if is_temporary(*source) && self.variables[source.0].purpose == Purpose::Data => {
                    *source = *target;
                    false
                }
                _ => true,
            }
        });
    }

    /// For each variable, whether the result, a store or a condition depends on it. A volatile load is always live.
    fn live_variables(&self) -> Vec<bool> {
        let mut live: Vec<_> = self.variables.iter().map(|it| it.purpose == Purpose::Volatile).collect();
        if let Some(result) = self.result {
            live[result.0] = true;
        }
        let statements: Vec<_> = walk(&self.body).collect();
        let mut changed = true;
        while changed {
            changed = false;
            for statement in statements.iter().rev() {
                if statement.target().is_none_or(|target| live[target.0]) {
                    for var in statement.reads() {
                        changed |= !live[var.0];
                        live[var.0] = true;
                    }
                }
            }
        }
        live
    }
}

/// Makes readers of a copy read its source, for as long as the source keeps its value. `copies` has the copies that
/// hold on entry to the block, each with its source.
fn propagate_copies(block: &mut [Statement], assignments: &[u32], copies: &mut Vec<(Var, Operand)>) {
    for statement in block {
        if let Statement::Loop { body, .. } = statement {
            copies.retain(|(_, source)| source.var().is_none_or(|source| !assigns(body, source)));
        }
        for operand in statement.operands_mut() {
            if let Some((_, source)) = copies.iter().find(|(copy, _)| operand.var() == Some(*copy)) {
                *operand = source.clone();
            }
        }
        if let Statement::Compute(operation) = statement
            && let Some(target) = operation.target
        {
            copies.retain(|(_, source)| source.var() != Some(target));
            if let Some(constant) = fold_constant(operation) {
                operation.op = Op::Copy;
                operation.operands = smallvec::smallvec![constant];
            }
            if operation.op == Op::Copy && assignments[target.0] == 1 {
                copies.push((target, operation.operands[0].clone()));
            }
        }
        for inner in statement.blocks_mut() {
            propagate_copies(inner, assignments, copies);
        }
    }
}

/// Turns `temporary = operation; variable = temporary` into `variable = operation`.
fn coalesce(block: &mut Vec<Statement>, is_temporary: &impl Fn(Var) -> bool) {
    for inner in block.iter_mut().flat_map(Statement::blocks_mut) {
        coalesce(inner, is_temporary);
    }
    // `dedup_by` gives each pair of neighbours in reverse order, and removes the second if the closure returns true.
    block.dedup_by(|second, first| match (first, second) {
        (Statement::Compute(first), Statement::Compute(copy))
            if copy.op == Op::Copy
                && first.target.is_some_and(is_temporary)
                && first.target == copy.operands[0].var() =>
        {
            first.target = copy.target;
            true
        }
        _ => false,
    });
}

/// The result of `operation`, if it is loop control and its two operands are constants.
fn fold_constant(operation: &Operation) -> Option<Operand> {
    match (operation.op, &operation.operands[..]) {
        (Op::Arithmetic(row), [Operand::Constant(ty, a), Operand::Constant(_, b)]) if operation.control => {
            let lane = (row.meaning)(ty.element(), [a[0], b[0], 0]).ok()?;
            Some(Operand::Constant(*ty, smallvec::smallvec![lane]))
        }
        _ => None,
    }
}

/// Removes dead statements. Returns whether it removed a branch, whose condition may have kept other statements alive.
fn remove_dead_statements(block: &mut Vec<Statement>, live: &[bool]) -> bool {
    let mut lost_branch = false;
    block.retain_mut(|statement| {
        for inner in statement.blocks_mut() {
            lost_branch |= remove_dead_statements(inner, live);
        }
        match statement {
            Statement::Compute(operation) => operation.target.is_none_or(|target| {
                let copies_itself = operation.op == Op::Copy && operation.operands[0].var() == Some(target);
                live[target.0] && !copies_itself
            }),
            Statement::If { then, otherwise, .. } if then.is_empty() && otherwise.is_empty() => {
                lost_branch = true;
                false
            }
            _ => true,
        }
    });
    lost_branch
}

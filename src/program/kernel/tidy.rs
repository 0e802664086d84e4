//! Removes copies and whatever no result depends on.

use super::{Kernel, Op, Operand, Operation, Purpose, Statement, Var, assigns, walk};

impl Kernel {
    pub fn tidy(&mut self) {
        let assignments = self.assignment_counts();
        forward_copies(&mut self.body, &assignments, &mut Vec::new());
        loop {
            let live = self.live_variables();
            self.parameters.retain(|parameter| live[parameter.0]);
            if !sweep(&mut self.body, &live) {
                break;
            }
        }
        let (assignments, reads) = (self.assignment_counts(), self.read_counts());
        let is_temporary = |var: Var| assignments[var.0] == 1 && reads[var.0] == 1;
        coalesce(&mut self.body, &is_temporary);
        self.start_from_parameters(&is_temporary);
    }

    /// Makes a parameter of each variable that starts as a copy of one with no other use.
    fn start_from_parameters(&mut self, is_temporary: &impl Fn(Var) -> bool) {
        let mut assigned = self.parameters.clone();
        self.body.retain(|statement| {
            let Some(Operation { target: Some(target), op, operands, .. }) = statement.operation() else { return true };
            let is_first = !assigned.contains(target);
            assigned.push(*target);
            let source = self.parameters.iter_mut().find(|parameter| {
                *op == Op::Copy && operands[0].var() == Some(**parameter) && is_temporary(**parameter)
            });
            // Inputs go by a parameter's purpose.
            let purposes = |source: &Var| [self.variables[source.0].purpose, self.variables[target.0].purpose];
            let source = source.filter(|source| is_first && purposes(source) == [Purpose::Data, Purpose::Accumulator]);
            source.map(|source| *source = *target).is_none()
        });
    }

    fn live_variables(&self) -> Vec<bool> {
        let mut live: Vec<_> = self.variables.iter().map(|it| it.purpose == Purpose::Volatile).collect();
        self.result.iter().for_each(|result| live[result.0] = true);
        let statements: Vec<_> = walk(&self.body).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for statement in statements.iter().rev() {
                if statement.target().is_none_or(|target| live[target.0]) {
                    statement.reads().for_each(|var| changed |= !std::mem::replace(&mut live[var.0], true));
                }
            }
        }
        live
    }
}

/// Makes readers of a copy read its source, for as long as the source keeps its value.
fn forward_copies(block: &mut [Statement], assignments: &[u32], copies: &mut Vec<(Var, Operand)>) {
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
            if let Some(constant) = folded(operation) {
                (operation.op, operation.operands) = (Op::Copy, smallvec::smallvec![constant]);
            }
            if operation.op == Op::Copy && assignments[target.0] == 1 {
                copies.push((target, operation.operands[0].clone()));
            }
        }
        statement.blocks_mut().for_each(|inner| forward_copies(inner, assignments, copies));
    }
}

/// Turns `temporary = operation; variable = temporary` into `variable = operation`.
fn coalesce(block: &mut Vec<Statement>, is_temporary: &impl Fn(Var) -> bool) {
    block.iter_mut().flat_map(Statement::blocks_mut).for_each(|inner| coalesce(inner, is_temporary));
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

/// Loop control on constants as the constant that it gives.
fn folded(operation: &Operation) -> Option<Operand> {
    match (operation.op, &operation.operands[..]) {
        (Op::Arithmetic(row), [Operand::Constant(ty, a), Operand::Constant(_, b)]) if operation.control => {
            Some(Operand::Constant(*ty, smallvec::smallvec![(row.meaning)(ty.element(), [a[0], b[0], 0]).ok()?]))
        }
        _ => None,
    }
}

/// Removes dead statements. Returns whether a branch went, whose condition may have kept others alive.
fn sweep(block: &mut Vec<Statement>, live: &[bool]) -> bool {
    let mut lost_branch = false;
    block.retain_mut(|statement| {
        statement.blocks_mut().for_each(|inner| lost_branch |= sweep(inner, live));
        match statement {
            Statement::Compute(operation) => operation.target.is_none_or(|target| {
                live[target.0] && !(operation.op == Op::Copy && operation.operands[0].var() == Some(target))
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

//! Removes copies and whatever no result depends on.

use super::{Kernel, Op, Operand, Statement, Var, assigns, walk};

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
    }

    fn live_variables(&self) -> Vec<bool> {
        let mut live = vec![false; self.variables.len()];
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
            if operation.op == Op::Copy && assignments[target.0] == 1 {
                copies.push((target, operation.operands[0].clone()));
            }
        }
        statement.blocks_mut().for_each(|inner| forward_copies(inner, assignments, copies));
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

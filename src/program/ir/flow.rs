//! Where the values of a function come from, and which of its branches close a loop.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{IrFunction, IrInstruction, IrOperand};

/// The instructions of one function, by the locals that they define.
pub struct Definitions<'a>(FxHashMap<usize, &'a IrInstruction>);

impl<'a> Definitions<'a> {
    pub fn of(function: &'a IrFunction) -> Self {
        Self(function.instructions.iter().filter_map(|it| Some((it.result?, it))).collect())
    }

    /// `None` for a parameter or a label.
    pub fn of_local(&self, local: usize) -> Option<&'a IrInstruction> {
        self.0.get(&local).copied()
    }

    /// `None` for a parameter, a label or a constant.
    pub fn of_value(&self, value: &IrOperand) -> Option<&'a IrInstruction> {
        self.of_local(value.local()?)
    }

    /// `value`, and the locals that it is computed from, however indirectly. Only operands that `is_followed` count.
    pub fn sources(&self, value: &IrOperand, is_followed: impl Fn(&IrOperand) -> bool) -> FxHashSet<usize> {
        let (mut waiting, mut seen) = (Vec::from_iter(value.local()), FxHashSet::default());
        while let Some(local) = waiting.pop() {
            if seen.insert(local) {
                let inputs = self.of_local(local).into_iter().flat_map(IrInstruction::inputs);
                waiting.extend(inputs.filter(|input| is_followed(input)).filter_map(IrOperand::local));
            }
        }
        seen
    }

    /// Whether `value` is computed from an instruction that `is_wanted`, or by one.
    pub fn comes_from(&self, value: &IrOperand, is_wanted: impl Fn(&IrInstruction) -> bool) -> bool {
        self.sources(value, |_| true).into_iter().filter_map(|local| self.of_local(local)).any(is_wanted)
    }
}

impl IrFunction {
    /// The edges that close a loop, as the positions of its latch and of its header.
    pub fn back_edges(&self) -> Vec<(usize, usize)> {
        let (successors, mut is_passed) = (self.successors(), vec![false; self.blocks.len()]);
        let mut edges = Vec::new();
        for block in self.blocks_in_order() {
            is_passed[block] = true;
            edges.extend(successors[block].iter().filter(|&&next| is_passed[next]).map(|&header| (block, header)));
        }
        edges
    }

    /// What the block at this position branches on, if it ends with a conditional `br`.
    pub fn condition_of(&self, block: usize) -> Option<&IrOperand> {
        let branch = self.instructions[self.blocks[block].instructions.clone()].last()?;
        branch.operands.first().filter(|first| branch.opcode == "br" && !first.is_label())
    }
}

#[cfg(test)]
mod tests {
    use crate::program::ir::IrModule;

    #[test]
    fn a_branch_to_an_earlier_block_need_not_close_a_loop() {
        let ir = "define void @f(i1 %c) {\nentry:\n  br label %body\nexit:\n  ret void\n\
                  body:\n  br i1 %c, label %exit, label %body\n}\n";
        let module = IrModule::read(ir);
        assert_eq!(module.functions[0].back_edges(), [(2, 2)]);
        assert_eq!([0, 1, 2].map(|block| module.functions[0].condition_of(block).is_some()), [false, false, true]);
    }
}

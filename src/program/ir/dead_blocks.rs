//! Proves that some blocks of a function can never run, from the ranges of the integers that its branches compare.
//!
//! An optimiser often unrolls or vectorises a loop that only mops up after another, and so makes a loop that needs more
//! iterations than can be left. No input reaches such a loop, and none has to.

use std::cell::Cell;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{IrFunction, IrInstruction, IrOperand, IrType, ranges::IntegerSet};

/// How many definitions are followed back from a value.
const DEPTH: u32 = 8;
/// The most blocks of a function that is analysed.
const MOST_BLOCKS: usize = 2000;

/// How many values are looked at for one edge.
const MOST_LOOKS: u32 = 300;

struct Ranges<'a> {
    function: &'a IrFunction,
    predecessors: Vec<Vec<usize>>,
    /// For each block that can run but the entry, the last block that every way to it goes through.
    dominators: Vec<Option<usize>>,
    /// For each block, its predecessor if it has only one, apart from those that close its loop.
    entries: Vec<Option<usize>>,
    /// The instruction that defines each local, and its block.
    definitions: FxHashMap<usize, (&'a IrInstruction, usize)>,
    looks_left: Cell<u32>,
}

/// The number of values of an integer type of up to 64 bits.
fn modulus(ty: &IrType) -> Option<i128> {
    if let IrType::Integer(bits @ 1..=64) = *ty { Some(1 << bits) } else { None }
}

fn predicate_of(compare: &IrInstruction) -> Option<&'static str> {
    ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"]
        .into_iter()
        .find(|name| compare.attributes.has(name))
}

impl<'a> Ranges<'a> {
    fn of(function: &'a IrFunction) -> Self {
        let (order, successors) = (function.blocks_in_order(), function.successors());
        let mut predecessors = vec![Vec::new(); function.blocks.len()];
        order.iter().for_each(|&block| successors[block].iter().for_each(|&next| predecessors[next].push(block)));
        let blocks = function.blocks.iter().enumerate();
        let instructions = blocks
            .flat_map(|(block, it)| function.instructions[it.instructions.clone()].iter().map(move |it| (it, block)));
        let definitions = instructions.filter_map(|item| Some((item.0.result?, item))).collect();
        let mut ranges = Self {
            function,
            predecessors,
            dominators: vec![None; function.blocks.len()],
            entries: Vec::new(),
            definitions,
            looks_left: Cell::new(0),
        };
        // Each pass takes the nearest block that dominates all the predecessors seen so far, until nothing changes.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &block in order.iter().skip(1) {
                let known =
                    ranges.predecessors[block].iter().copied().filter(|&it| it == 0 || ranges.dominators[it].is_some());
                let common = known.reduce(|one, other| {
                    let of_other = ranges.chain(other).collect_vec();
                    ranges.chain(one).find(|it| of_other.contains(it)).unwrap_or(0)
                });
                has_changed |= std::mem::replace(&mut ranges.dominators[block], common) != common;
            }
        }
        let entry = |block: usize| {
            let from_outside = ranges.predecessors[block].iter().filter(|&&from| !ranges.chain(from).contains(&block));
            from_outside.copied().exactly_one().ok()
        };
        Self { entries: (0..function.blocks.len()).map(entry).collect(), ..ranges }
    }

    /// A block, and then its dominators.
    fn chain(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(block), |&block| self.dominators[block])
    }

    fn definition(&self, operand: &IrOperand) -> Option<(&'a IrInstruction, usize)> {
        self.definitions.get(&operand.local()?).copied()
    }

    /// The conditions whose values are known on an edge, each with that value.
    fn known_on(&self, from: usize, to: usize) -> Vec<(&'a IrInstruction, bool)> {
        let Some([condition, then, otherwise]) = self.ending(from, "br") else { return Vec::new() };
        let holds = then.local() == Some(self.function.blocks[to].label);
        let (mut known, mut waiting) =
            (Vec::new(), Vec::from_iter((then.local() != otherwise.local()).then_some(condition)));
        while let Some((condition, _)) = waiting.pop().filter(|_| known.len() < 8).and_then(|it| self.definition(it)) {
            known.push((condition, holds));
            match (&*condition.opcode, &condition.operands[..], holds) {
                ("and", [one, other], true) | ("or", [one, other], false) => waiting.extend([one, other]),
                ("select", [one, other, no], true) if no.integer() == Some(0) => waiting.extend([one, other]),
                ("select", [one, yes, other], false) if yes.integer() == Some(-1) => waiting.extend([one, other]),
                _ => {}
            }
        }
        known
    }

    /// The operands of the last instruction of a block, if that has this opcode.
    fn ending(&self, block: usize, opcode: &str) -> Option<&'a [IrOperand]> {
        let last = self.function.instructions[self.function.blocks[block].instructions.clone()].last()?;
        (last.opcode == opcode).then_some(&last.operands)
    }

    /// The edges that every way to a block takes.
    fn edges_before(&self, block: usize) -> impl Iterator<Item = (usize, usize)> {
        self.chain(block).filter_map(|to| Some((self.entries[to]?, to)))
    }

    /// The values that a value may have in `block`, or on the edge from there to `next`.
    fn values(&self, value: &IrOperand, block: usize, next: Option<usize>, depth: u32) -> Option<IntegerSet> {
        let modulus = modulus(&value.ty)?;
        if let Some(constant) = value.integer() {
            return Some(IntegerSet::new(modulus, [(constant.into(), constant.into())]));
        }
        let (mut set, depth) = (IntegerSet::all(modulus), depth.checked_sub(1));
        let Some(looks_left) = self.looks_left.get().checked_sub(1) else { return Some(set) };
        self.looks_left.set(looks_left);
        set = depth.and_then(|depth| self.computed(value, block, depth)).unwrap_or(set);
        let edges = self.edges_before(block).chain(next.map(|next| (block, next)));
        for (compare, holds) in edges.flat_map(|(from, to)| self.known_on(from, to)) {
            if let ([left, right], Some(predicate)) = (&compare.operands[..], predicate_of(compare))
                && compare.opcode == "icmp"
                && left.local().is_some_and(|left| Some(left) == value.local())
                && (right.local().is_none() || depth > Some(0))
            {
                set = set.and(&self.values(right, block, None, depth.unwrap_or(0) / 2)?.compared(predicate, holds));
            }
        }
        Some(set)
    }

    /// The operation and the operands of a remainder, if `sum` is one. Optimisers write that as `x - x / c * c`.
    fn remainder_in(&self, sum: &'a IrInstruction) -> Option<(&'static str, &'a [IrOperand])> {
        let sign = [("sub", 1), ("add", -1)].into_iter().find(|(opcode, _)| sum.opcode == *opcode)?.1;
        let mut orders = [(0, 1), (1, 0)].into_iter().take(if sign == 1 { 1 } else { 2 });
        orders.find_map(|(whole, part)| {
            let (product, _) = self.definition(&sum.operands[part]).filter(|(it, _)| it.opcode == "mul")?;
            let (quotient, _) = self.definition(&product.operands[0])?;
            let operation =
                [("udiv", "urem"), ("sdiv", "srem")].into_iter().find(|(opcode, _)| quotient.opcode == *opcode)?.1;
            let undoes = quotient.operands[1].integer()?.checked_mul(sign)? == product.operands[1].integer()?;
            (undoes && quotient.operands[0].local()? == sum.operands[whole].local()?)
                .then_some((operation, &quotient.operands[..]))
        })
    }

    /// The values that a value's definition gives it, as seen from `block`.
    fn computed(&self, value: &IrOperand, block: usize, depth: u32) -> Option<IntegerSet> {
        let ((instruction, home), modulus) =
            (self.definition(value).filter(|(it, _)| it.is_understood)?, modulus(&value.ty)?);
        let union = |sets: Vec<IntegerSet>| IntegerSet::new(modulus, sets.into_iter().flat_map(|set| set.ranges));
        let own = (instruction.intrinsic().unwrap_or(&instruction.opcode), instruction.inputs());
        let (operation, operands) = self.remainder_in(instruction).unwrap_or(own);
        let operand = |position: usize| self.values(operands.get(position)?, block, None, depth);
        match operation {
            "phi" => {
                // LLVM runs the odd iterations of an unrolled loop first. If those are all, it goes on from a block of
                // this name, with values that the unrolled loop could have ended with too.
                let label = |pair: &[IrOperand]| pair[1].local().map_or("", |label| &self.function.locals[label]);
                let ends_alike = |pair: &&[IrOperand]| {
                    label(pair).strip_suffix(".prol.loopexit").is_some_and(|unrolled| {
                        self.function.locals[self.function.blocks[home].label] != unrolled
                            && operands.chunks_exact(2).any(|other| label(other) == unrolled)
                    })
                };
                let incoming = operands.chunks_exact(2).filter(|pair| !ends_alike(pair)).map(|pair| {
                    let from = self.predecessors[home]
                        .iter()
                        .find(|&&from| Some(self.function.blocks[from].label) == pair[1].local())?;
                    self.values(&pair[0], *from, Some(home), depth.saturating_sub(2))
                });
                incoming.collect::<Option<_>>().map(union)
            }
            "zext" | "trunc" => Some(union(vec![operand(0)?])),
            "sext" => Some(IntegerSet::new(modulus, operand(0)?.signed())),
            "select" => Some(union(vec![operand(1)?, operand(2)?])),
            _ if operands.len() == 2 && operands[0].ty == value.ty => operand(0)?.combined(operation, &operand(1)?),
            _ => None,
        }
    }

    fn may_take(&self, from: usize, to: usize) -> bool {
        self.looks_left.set(MOST_LOOKS);
        let is_label = |operand: &IrOperand| operand.local() == Some(self.function.blocks[to].label);
        if let Some([value, default, cases @ ..]) = self.ending(from, "switch") {
            let values = self.values(value, from, None, DEPTH);
            let mut own = cases
                .chunks_exact(2)
                .filter(|case| is_label(&case[1]))
                .map(|case| self.values(&case[0], from, None, 0));
            return is_label(default)
                || own.any(|case| {
                    case.zip(values.as_ref()).is_none_or(|(case, values)| values.and(&case).bounds().is_some())
                });
        }
        let earlier = self.edges_before(from).flat_map(|(from, to)| self.known_on(from, to)).collect_vec();
        self.known_on(from, to).into_iter().all(|(condition, holds)| {
            let values = |position: usize| self.values(condition.operands.get(position)?, from, None, DEPTH);
            let possible =
                || {
                    Some(values(0)?.and(
                        &values(1)?.compared(predicate_of(condition).filter(|_| condition.opcode == "icmp")?, holds),
                    ))
                };
            let is_contradicted =
                earlier.iter().any(|(known, held)| known.result == condition.result && *held != holds);
            !is_contradicted && possible().is_none_or(|set| set.bounds().is_some())
        })
    }
}

impl IrFunction {
    /// The labels of blocks that can never run.
    pub fn dead_blocks(&self) -> Vec<&str> {
        if !(1..=MOST_BLOCKS).contains(&self.blocks.len()) {
            return Vec::new();
        }
        let (ranges, successors) = (Ranges::of(self), self.successors());
        let (mut may_run, mut waiting) = (vec![false; self.blocks.len()], vec![0]);
        while let Some(block) = waiting.pop() {
            if !std::mem::replace(&mut may_run[block], true) {
                waiting
                    .extend(successors[block].iter().filter(|&&next| !may_run[next] && ranges.may_take(block, next)));
            }
        }
        self.blocks
            .iter()
            .zip(may_run)
            .filter(|(_, may_run)| !may_run)
            .map(|(block, _)| &*self.locals[block.label])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::program::ir::IrModule;

    #[test]
    fn a_loop_is_dead_only_if_it_needs_more_than_can_be_left() {
        let dead = |guard: &str| {
            let module = IrModule::read(&format!(
                "define void @f(i32 %n) {{\nentry:\n%many = icmp ugt i32 %n, 511\nbr i1 %many, label %main, label %rest\n\
                 main:\n%i = phi i32 [ %n, %entry ], [ %next, %main ]\n%next = add i32 %i, -512\n\
                 %again = icmp ugt i32 %next, 511\nbr i1 %again, label %main, label %rest\n\
                 rest:\n%left = phi i32 [ %n, %entry ], [ %next, %main ]\n%some = icmp ugt i32 %left, 127\nbr i1 %some, label %guard, label %end\n\
                 guard:\n%less = add i32 %left, -128\n%few = icmp {guard}\nbr i1 %few, label %end, label %unrolled\n\
                 unrolled:\nbr label %unrolled\nend:\nret void\n}}"
            ));
            module.functions[0].dead_blocks().join(" ")
        };
        let guards =
            ["ult i32 %less, 384", "slt i32 %less, 384", "ult i32 %less, 383", "slt i32 %n, 384", "ne i32 %less, 0"];
        assert_eq!(guards.map(dead), ["unrolled", "unrolled", "", "", ""]);
    }

    #[test]
    fn what_is_known_before_a_loop_holds_after_it() {
        let dead = |divisor: u32| {
            let module = IrModule::read(&format!(
                "define void @f(i32 %n, i1 %again) {{\nentry:\n%left = urem i32 %n, {divisor}\n\
                 %none = icmp eq i32 %left, 0\nbr i1 %none, label %end, label %first\n\
                 first:\nbr i1 %again, label %first, label %between\n\
                 between:\n%one = icmp eq i32 %left, 1\nbr i1 %one, label %end, label %second\n\
                 second:\nbr i1 %again, label %second, label %end\nend:\nret void\n}}"
            ));
            module.functions[0].dead_blocks().join(" ")
        };
        assert_eq!([2, 3].map(dead), ["second", ""]);
    }
}

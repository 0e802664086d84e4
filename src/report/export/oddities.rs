//! What a reducer drifts into, and no test should have. Such code is still defined on the one input that is tried, but
//! it misleads a reader, and a later optimisation may fold it away.

use super::pointers::Accesses;
use crate::program::ir::{Definitions, IrFunction, IrInstruction, IrModule, IrOperand, IrType, IrValue};

/// Each counts one kind of oddity in a function.
const KINDS: [fn(&IrFunction, &Definitions) -> usize; 6] =
    [null_pointers, fixed_branches, shared_buffers, poison_lanes, constant_operations, empty_masks];

/// How often a module has each kind of oddity.
pub struct Oddities([usize; KINDS.len()]);

fn null_pointers(function: &IrFunction, _: &Definitions) -> usize {
    let inputs = function.instructions.iter().filter(|it| it.opcode != "icmp").flat_map(IrInstruction::inputs);
    inputs.filter(|input| matches!(input.value, IrValue::Zero) && input.ty.lane().is_pointer()).count()
}

/// Branches on a constant, and branches in a loop that go the same way each time.
fn fixed_branches(function: &IrFunction, definitions: &Definitions) -> usize {
    let back_edges = function.back_edges();
    let loops = back_edges.iter().map(|&(latch, header)| function.blocks_of_loop(header, |block| block == latch));
    let in_loops: Vec<_> = loops.flatten().collect();
    let may_change = |it: &IrInstruction| it.opcode == "phi" || it.opcode == "load";
    let is_fixed = |block: &usize| match function.condition_of(*block) {
        Some(condition) if in_loops.contains(block) => !definitions.comes_from(condition, may_change),
        Some(condition) => condition.local().is_none(),
        None => back_edges.contains(&(*block, *block)),
    };
    (0..function.blocks.len()).filter(is_fixed).count()
}

/// Pointer parameters that serve both as input and as output.
fn shared_buffers(function: &IrFunction, _: &Definitions) -> usize {
    let accesses = Accesses::of(function);
    accesses.read.intersection(&accesses.written).count()
}

/// Uses of a vector that is poison but for one lane, other than to fill its other lanes.
fn poison_lanes(function: &IrFunction, definitions: &Definitions) -> usize {
    let users = function.instructions.iter().filter(|it| it.opcode != "shufflevector" && it.opcode != "insertelement");
    let used = users.flat_map(IrInstruction::inputs).filter_map(|input| definitions.of_value(input));
    let starts_open = |it: &IrInstruction| matches!(it.operands[0].value, IrValue::Poison | IrValue::Undef);
    used.filter(|it| it.opcode == "insertelement" && it.is_understood && starts_open(it)).count()
}

/// Instructions that compute with constants alone. Those that make a vector or a mask of scalars do not count.
fn constant_operations(function: &IrFunction, _: &Definitions) -> usize {
    let computes = |it: &&IrInstruction| match it.call() {
        Some((arguments, _)) => it.intrinsic().is_some() && arguments.iter().any(|it| it.ty.lanes().is_some()),
        None => it.result.is_some() && !["alloca", "insertelement", "insertvalue"].contains(&&*it.opcode),
    };
    function.instructions.iter().filter(computes).filter(|it| has_only_constants(it)).count()
}

fn has_only_constants(instruction: &IrInstruction) -> bool {
    instruction.inputs().iter().all(|input| input.local().is_none() && !input.ty.is_pointer())
}

/// Masks under which an intrinsic or a `select` does nothing.
fn empty_masks(function: &IrFunction, _: &Definitions) -> usize {
    let masked = function.instructions.iter().filter(|it| it.intrinsic().is_some() || it.opcode == "select");
    // The others count as operations on constants.
    let masked = masked.filter(|it| !has_only_constants(it));
    let is_mask = |input: &&IrOperand| input.ty.lanes().is_some() && *input.ty.lane() == IrType::BOOL;
    masked.flat_map(IrInstruction::inputs).filter(is_mask).filter(|mask| matches!(mask.value, IrValue::Zero)).count()
}

impl Oddities {
    pub fn of(ir: &str) -> Self {
        let mut counts = [0; KINDS.len()];
        for function in IrModule::read(ir).definitions() {
            let definitions = Definitions::of(function);
            counts.iter_mut().zip(KINDS).for_each(|(count, kind)| *count += kind(function, &definitions));
        }
        Self(counts)
    }

    /// Whether `ir` has no more of any kind than these.
    pub fn bound(&self, ir: &str) -> bool {
        Self::of(ir).0.iter().zip(&self.0).all(|(count, most)| count <= most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_drift_of_a_loop_is_noticed() {
        let ir = "define void @f(ptr %in, ptr %out, i8 %n) {\nentry:\nbr label %loop\nloop:\n\
                  %i = phi i8 [ 0, %entry ], [ %next, %loop ]\n%x = load i8, ptr %in\n\
                  %one = insertelement <2 x i8> poison, i8 %x, i8 0\n\
                  %all = shufflevector <2 x i8> %one, <2 x i8> poison, <2 x i32> zeroinitializer\n\
                  store <2 x i8> %all, ptr %out\n%next = add i8 %i, 1\n%more = icmp ne i8 %next, %n\n\
                  br i1 %more, label %loop, label %exit\nexit:\nret void\n}\n";
        let oddities = Oddities::of(ir);
        assert_eq!(oddities.0, [0; KINDS.len()]);
        let drifts = [
            ("ptr %in\n", "ptr null\n"),
            ("ne i8 %next", "ne i8 1"),
            ("ptr %out\n", "ptr %in\n"),
            ("> %all,", "> %one,"),
            ("ret void", "%bit = trunc i8 0 to i1\nret void"),
            (
                "ret void",
                "call void @llvm.masked.store.v2i8.p0(<2 x i8> %all, ptr %out, <2 x i1> zeroinitializer)\nret void",
            ),
        ];
        for (before, after) in drifts {
            assert!(!oddities.bound(&ir.replace(before, after)), "{after}");
        }
    }
}

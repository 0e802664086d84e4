//! What a reducer drifts into, and no test should have. Such code is still defined on the one input that is tried, but
//! it misleads a reader, and a later optimisation may fold it away.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::program::ir::{IrFunction, IrInstruction, IrModule, IrOperand, IrValue};

/// How often a module has each kind of oddity.
pub struct Oddities([usize; 4]);

/// The instructions of one function, by the locals that they define.
struct Definitions<'a>(FxHashMap<usize, &'a IrInstruction>);

impl Definitions<'_> {
    /// The locals that a value is computed from, however indirectly. Only operands that `is_followed` count.
    fn sources(&self, value: &IrOperand, is_followed: impl Fn(&IrOperand) -> bool) -> FxHashSet<usize> {
        let (mut waiting, mut seen) = (Vec::from_iter(value.local()), FxHashSet::default());
        while let Some(local) = waiting.pop() {
            if seen.insert(local) {
                let inputs = self.0.get(&local).into_iter().flat_map(|instruction| instruction.inputs());
                waiting.extend(inputs.filter(|input| is_followed(input)).filter_map(IrOperand::local));
            }
        }
        seen
    }
}

fn null_pointers(function: &IrFunction) -> usize {
    let inputs = function.instructions.iter().filter(|it| it.opcode != "icmp").flat_map(IrInstruction::inputs);
    inputs.filter(|input| matches!(input.value, IrValue::Zero) && input.ty.lane().is_pointer()).count()
}

/// Branches on a constant, and branches in a loop that go the same way each time.
fn fixed_branches(function: &IrFunction, definitions: &Definitions) -> usize {
    let successors = function.successors();
    let blocks = function.blocks.iter().zip(&successors).enumerate();
    let fixed = blocks.filter(|(position, (block, targets))| {
        let Some(branch) = function.instructions[block.instructions.clone()].last() else { return false };
        let is_in_loop = successors[*position..].iter().flatten().any(|target| target <= position);
        let may_change =
            |local: &usize| definitions.0.get(local).is_some_and(|it| it.opcode == "phi" || it.opcode == "load");
        match branch.operands.first().filter(|_| branch.opcode == "br" && targets.len() > 1) {
            Some(condition) if is_in_loop => !definitions.sources(condition, |_| true).iter().any(may_change),
            Some(condition) => condition.local().is_none(),
            None => **targets == [*position],
        }
    });
    fixed.count()
}

/// Pointer parameters that serve both as input and as output.
fn shared_buffers(function: &IrFunction, definitions: &Definitions) -> usize {
    let reached_by = |words: [&str; 2]| -> FxHashSet<usize> {
        let is_access =
            |it: &&IrInstruction| words.iter().any(|word| it.intrinsic().unwrap_or(&it.opcode).contains(word));
        let is_pointer = |operand: &IrOperand| operand.ty.lane().is_pointer();
        let inputs = function.instructions.iter().filter(is_access).flat_map(IrInstruction::inputs);
        inputs.filter(|input| is_pointer(input)).flat_map(|address| definitions.sources(address, is_pointer)).collect()
    };
    let (read, written) = (reached_by(["load", "gather"]), reached_by(["store", "scatter"]));
    read.intersection(&written).filter(|local| **local < function.parameters.len()).count()
}

/// Uses of a vector that is poison but for one lane, other than to fill its other lanes.
fn poison_lanes(function: &IrFunction, definitions: &Definitions) -> usize {
    let users = function.instructions.iter().filter(|it| it.opcode != "shufflevector" && it.opcode != "insertelement");
    let used = users.flat_map(IrInstruction::inputs).filter_map(|input| definitions.0.get(&input.local()?));
    let starts_open = |it: &IrInstruction| matches!(it.operands[0].value, IrValue::Poison | IrValue::Undef);
    used.filter(|it| it.opcode == "insertelement" && it.is_understood && starts_open(it)).count()
}

impl Oddities {
    pub fn of(ir: &str) -> Self {
        let mut counts = [0; 4];
        for function in IrModule::read(ir).definitions() {
            let definitions =
                &Definitions(function.instructions.iter().filter_map(|it| Some((it.result?, it))).collect());
            let own = [
                null_pointers(function),
                fixed_branches(function, definitions),
                shared_buffers(function, definitions),
                poison_lanes(function, definitions),
            ];
            counts.iter_mut().zip(own).for_each(|(count, more)| *count += more);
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
        assert_eq!(oddities.0, [0; 4]);
        let drifts = [
            ("ptr %in\n", "ptr null\n"),
            ("ne i8 %next", "ne i8 1"),
            ("ptr %out\n", "ptr %in\n"),
            ("> %all,", "> %one,"),
        ];
        for (before, after) in drifts {
            assert!(!oddities.bound(&ir.replace(before, after)), "{after}");
        }
    }
}

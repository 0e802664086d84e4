//! What a pass was given and what it changed, in words that are the same for any spelling of the source.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    program::ir::{IrInstruction, IrModule},
    toolchain::{PassRun, Phase},
};

/// The operations that nearly every function has.
const PLUMBING: [&str; 7] = ["ret", "br", "phi", "getelementptr", "alloca", "call", "unreachable"];

/// An opcode or an intrinsic, such as `vector icmp`, `sdiv` or `masked.load`.
fn operation(instruction: &IrInstruction) -> Option<String> {
    if let Some(intrinsic) = instruction.intrinsic() {
        return Some(intrinsic.to_owned());
    }
    let mut types = instruction.operands.iter().map(|operand| &operand.ty).chain([&instruction.ty]);
    let shape = if types.any(|ty| ty.lanes().is_some()) { "vector " } else { "" };
    (!PLUMBING.contains(&&*instruction.opcode)).then(|| format!("{shape}{}", instruction.opcode))
}

/// How often `functions` have each operation. With none, all functions count.
pub fn operations(module: &str, functions: &[String]) -> BTreeMap<String, usize> {
    let module = IrModule::read(module);
    let chosen = module.definitions().filter(|it| functions.is_empty() || functions.iter().any(|name| it.name == name));
    let mut counts = BTreeMap::new();
    for operation in chosen.flat_map(|function| &function.instructions).filter_map(operation) {
        *counts.entry(operation).or_default() += 1;
    }
    counts
}

/// The operations or opcodes of which a pass left more, each after `+`, and those of which it left fewer, after `-`.
pub fn changes(run: &PassRun, functions: &[String]) -> BTreeSet<String> {
    if run.phase == Phase::Machine {
        return run.rewrites();
    }
    PassRun::difference(&operations(&run.before.text, functions), &operations(&run.after.text, functions))
}

//! Says where a call's pointers lead, since a result may depend on how they overlap, and what is done through them.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{
    finding::{RecordedCall, ShownArgument},
    program::ir::{Definitions, IrFunction, IrInstruction, IrOperand},
};

/// The parameters of a function through which it may read, and those through which it may write.
pub struct Accesses {
    pub read: FxHashSet<usize>,
    pub written: FxHashSet<usize>,
}

impl Accesses {
    pub fn of(function: &IrFunction) -> Self {
        let definitions = Definitions::of(function);
        let is_pointer = |operand: &IrOperand| operand.ty.lane().is_pointer();
        let reached_by = |is_access: &dyn Fn(&IrInstruction) -> bool| {
            let inputs = function.instructions.iter().filter(|it| is_access(it)).flat_map(IrInstruction::inputs);
            let locals = inputs.filter(|it| is_pointer(it)).flat_map(|it| definitions.sources(it, is_pointer));
            locals.filter(|local| *local < function.parameters.len()).collect()
        };
        let writes = |it: &IrInstruction| {
            ["store", "scatter", "vst", ".st"].iter().any(|word| it.intrinsic().unwrap_or(&it.opcode).contains(word))
        };
        let only_computes = |it: &IrInstruction| ["getelementptr", "phi", "select", "icmp"].contains(&&*it.opcode);
        Self { read: reached_by(&|it| !writes(it) && !only_computes(it)), written: reached_by(&writes) }
    }
}

/// The pointers into a buffer with their offsets, unless it has only one that points to its start.
fn pointers_within(call: &RecordedCall, buffer: usize) -> Vec<(&String, usize)> {
    let pointers = call.pointers_into(buffer).collect_vec();
    if matches!(pointers[..], [(_, 0)]) { Vec::new() } else { pointers }
}

/// Gives a name of its own to each buffer that no single pointer stands for.
pub fn name_shared_buffers(call: &mut RecordedCall) {
    for buffer in 0..call.expectation.invocation.buffers.len() {
        if call.buffer_names.len() == buffer {
            call.buffer_names.push(call.pointer_to(buffer).cloned().unwrap_or_default());
        }
        if !pointers_within(call, buffer).is_empty() {
            call.buffer_names[buffer] = format!("memory{buffer}");
        }
    }
}

/// The arguments of a call. Pointers that overlap, or that lead into a buffer, are given by their offsets.
pub fn arguments_of(call: &RecordedCall) -> Vec<ShownArgument> {
    let mut shown = call.inputs();
    for (buffer, memory) in call.buffer_names.iter().enumerate() {
        let mut contents = None;
        for (name, offset) in pointers_within(call, buffer) {
            let Some(pointer) = shown.iter_mut().find(|argument| argument.name == *name) else { continue };
            let place = ShownArgument {
                name: name.clone(),
                lanes: vec![format!("{memory} + {offset} bytes")],
                is_scalar: true,
            };
            contents = Some(ShownArgument { name: memory.clone(), ..std::mem::replace(pointer, place) });
        }
        shown.extend(contents);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finding::corpus::built_in;

    #[test]
    fn pointers_into_one_buffer_are_given_by_their_offsets() {
        let entry = built_in().iter().find(|entry| entry.id == "sve-extending-load-keeps-passthru-bits").unwrap();
        let mut call = entry.call.clone().unwrap();
        name_shared_buffers(&mut call);
        let shown = arguments_of(&call).iter().join("; ");
        for part in ["src = memory0 + ", "dst = memory0 + ", "; memory0 = ["] {
            assert!(shown.contains(part), "{shown}");
        }
    }
}

//! Says where a call's pointers lead, since a result may depend on how they overlap.

use itertools::Itertools;

use crate::{
    finding::{RecordedCall, ShownArgument},
    machine::Argument,
};

/// The pointers into a buffer with their offsets, unless it has only one that points to its start.
fn pointers_within(call: &RecordedCall, buffer: usize) -> Vec<(&String, usize)> {
    let arguments = call.parameters.iter().zip(&call.expectation.invocation.arguments);
    let pointers = arguments.filter_map(|(name, argument)| match *argument {
        Argument::Pointer { buffer: own, offset } if own == buffer => Some((name, offset)),
        _ => None,
    });
    let pointers = pointers.collect_vec();
    if matches!(pointers[..], [(_, 0)]) { Vec::new() } else { pointers }
}

/// Gives a name of its own to each buffer that no single pointer stands for.
pub fn name_shared_buffers(call: &mut RecordedCall) {
    for buffer in 0..call.expectation.invocation.buffers.len() {
        let first = call
            .expectation
            .invocation
            .arguments
            .iter()
            .position(|it| matches!(it, Argument::Pointer { buffer: own, .. } if *own == buffer));
        let own_name = first.and_then(|position| call.parameters.get(position)).cloned().unwrap_or_default();
        if call.buffer_names.len() == buffer {
            call.buffer_names.push(own_name);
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

//! Makes plainer the values that a call passes, once `call` has given each a global.

use itertools::Itertools;

use super::call::{RECEIVED, SENT};
use crate::{
    machine::{Element, Global, Invocation},
    program::ir::{IrModule, IrOperand, IrType},
};

/// The position of the global that `address` names, if it is one whose name starts with `role`.
fn slot_at(address: &IrOperand, role: &str, input: &Invocation) -> Option<usize> {
    let name = address.global().filter(|name| name.starts_with(role))?;
    input.globals.iter().position(|global| global.name == name)
}

/// `ir` without the extensions that make each integer 64 bits wide before it is stored where it arrives.
pub fn with_narrow_stores(ir: &str, input: Option<&mut Invocation>) -> String {
    let (module, Some(input)) = (IrModule::read(ir), input) else { return ir.to_owned() };
    let mut edits = Vec::new();
    for function in module.definitions() {
        for store in function.instructions.iter().filter(|it| it.opcode == "store") {
            let [value, address] = &store.operands[..] else { continue };
            let Some(slot) = slot_at(address, RECEIVED, input) else { continue };
            let extension = function.instructions.iter().find(|it| it.result.is_some() && it.result == value.local());
            let Some(extension) = extension.filter(|it| it.opcode == "zext" || it.opcode == "sext") else { continue };
            let (narrow, global) = (&extension.operands[0], &mut input.globals[slot]);
            let (IrType::Integer(bits @ (8 | 16 | 32)), Some(variable)) = (&narrow.ty, module.variable(&global.name))
            else {
                continue;
            };
            (global.element, global.bytes) = (Element::unsigned(*bits), *bits as usize / 8);
            edits.extend([
                (variable.span.clone(), format!("@{} = global i{bits} 0", global.name)),
                (module.whole_lines(&extension.span), String::new()),
                (store.span.clone(), format!("store i{bits} {}, ptr @{}", &ir[narrow.span.clone()], global.name)),
            ]);
        }
    }
    module.edited(edits.into_iter().unique_by(|(span, _)| span.clone()))
}

/// `ir` with the integers that are sent as constants, and not read from globals.
pub fn with_sent_constants(ir: &str, input: Option<&mut Invocation>) -> String {
    let (module, Some(input)) = (IrModule::read(ir), input) else { return ir.to_owned() };
    let mut edits = Vec::new();
    for function in module.definitions() {
        for load in function.instructions.iter().filter(|it| it.opcode == "load") {
            let slot = load.operands.first().and_then(|address| slot_at(address, SENT, input));
            let (Some(slot), IrType::Integer(bits @ 1..=128)) = (slot, &load.ty) else { continue };
            let Global { name, initial, .. } = input.globals.remove(slot);
            let unsigned = initial.iter().take(16).rev().fold(0, |number, &byte| number << 8 | u128::from(byte));
            let number = (unsigned << (128 - bits)) as i128 >> (128 - bits);
            let uses =
                function.operands().filter(|operand| operand.local().is_some() && operand.local() == load.result);
            edits.extend(uses.map(|operand| (operand.span.clone(), number.to_string())));
            let gone = module.variable(&name).map(|variable| &variable.span).into_iter().chain([&load.span]);
            edits.extend(gone.map(|span| (module.whole_lines(span), String::new())));
        }
    }
    module.edited(edits)
}

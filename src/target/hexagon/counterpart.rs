//! Writes the assembly of a caller or a callee that follows our model of the ABI, to be run against a compiled one.
//!
//! In that assembly r28 holds the address of the record of values, and r6 to r9 are temporaries.

use super::{VECTOR_BITS, standard::STANDARD};
use crate::program::{
    call::{Abi, AbiRegister, AbiStep, ArgumentLocation, MemoryLocation},
    emit::SHARED,
};

/// The instructions that put the address of a location in `register`.
fn address(
    register: &str,
    MemoryLocation { on_stack, offset, indirect }: MemoryLocation,
) -> impl Iterator<Item = String> {
    let sum = format!("{register} = add({},##{offset})", if on_stack { "r29" } else { "r28" });
    [sum].into_iter().chain(indirect.then(|| format!("{register} = memw({register}+#0)")))
}

/// The instructions that load or store `register` at `offset` in the record.
fn access(is_load: bool, register: AbiRegister, offset: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let place = if register.0 == 'r' {
        format!("memw(r28+##{offset})")
    } else {
        lines.push(format!("r6 = add(r28,##{offset})"));
        "vmemu(r6+#0)".to_owned()
    };
    lines.push(if is_load { format!("{register} = {place}") } else { format!("{place} = {register}") });
    lines
}

/// The instructions that load or store every argument register, from `offset` in the record on.
fn access_all(is_load: bool, offset: usize) -> Vec<String> {
    let registers = STANDARD.argument_registers().into_iter();
    registers
        .flat_map(|register| access(is_load, register, offset + STANDARD.bank_offset(register, VECTOR_BITS)))
        .collect()
}

/// The instructions for one step.
pub fn lines(step: &AbiStep) -> Vec<String> {
    let find_record = format!("r28 = memw(##{SHARED})");
    let fixed = |text: &str| text.split("; ").map(str::to_owned).collect::<Vec<_>>();
    match *step {
        AbiStep::EnterCaller(stack) => {
            fixed(&format!("memw(##return_address) = r31; memw(##{SHARED}) = r0; r28 = r0; r29 = add(r29,##-{stack})"))
        }
        AbiStep::Call(callee) => vec![format!("call {callee}"), find_record],
        AbiStep::LeaveCaller(stack) => {
            fixed(&format!("r29 = add(r29,##{stack}); r31 = memw(##return_address); jumpr r31"))
        }
        AbiStep::EnterCallee => vec![find_record],
        AbiStep::LeaveCallee => fixed("r28 = #85; jumpr r31"),
        AbiStep::LoadAll(offset) => access_all(true, offset),
        AbiStep::StoreAll(offset) => access_all(false, offset),
        AbiStep::Load(register, slot, offset) => access(true, register, slot + offset.count as usize),
        AbiStep::Store(register, slot, offset) => access(false, register, slot + offset.count as usize),
        AbiStep::Point(ArgumentLocation::Register(register), offset) => {
            vec![format!("{register} = add(r28,##{offset})")]
        }
        AbiStep::Point(ArgumentLocation::Stack(at), offset) => {
            fixed(&format!("r6 = add(r28,##{offset}); memw(r29+##{at}) = r6"))
        }
        AbiStep::Move { from, to, size } => {
            let copy = fixed(&format!(
                "r9 = #{}; loop0(1f,r9); 1: r8 = memub(r6+#0); memb(r6++#1) = r9; {{ memb(r7++#1) = r8 }}:endloop0",
                size.count
            ));
            address("r6", from).chain(address("r7", to)).chain(copy).collect()
        }
        AbiStep::Scramble { .. } => {
            let general = (6..16).map(|number| format!("r{number} = #85"));
            let vectors = (16..32).map(|number| format!("v{number} = vsplat(r6)"));
            let masks = (0..4).map(|number| format!("q{number} = vsetq(r6)"));
            general.chain(vectors).chain(masks).chain(fixed("p3:0 = r6; lc0 = r6; lc1 = r6")).collect()
        }
    }
}

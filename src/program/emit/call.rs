//! What the sides of a call share in every language, and the sides that are made from the model.

use std::fmt::Write;

use crate::program::call::{
    Abi, AbiStep, ArgumentLocation, Call, MemoryLocation, Pairing, Passing, Placement, Record, ValuePiece, ValueRole,
};

/// The global through which the callee finds the record. The callee's side defines it.
pub const SHARED: &str = "shared";

/// The functions that a source holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Both,
    /// With its forwarder.
    Caller,
    Callee,
}

impl Sides {
    pub fn has_caller(self) -> bool {
        self != Self::Callee
    }

    pub fn has_callee(self) -> bool {
        self != Self::Caller
    }
}

/// What the sources call a value.
pub fn value_name(call: &Call, position: usize) -> String {
    match call.values[position].role {
        ValueRole::Result => "result".to_owned(),
        _ => call.describe(position).replace("stack ", "").replace(" value", "").replace(' ', ""),
    }
}

/// Assembly for one side of calls, each with its caller's name and its placement.
pub fn counterparts<'a>(
    abi: &dyn Abi,
    pairing: Pairing,
    calls: impl Iterator<Item = (&'a str, &'a Record<'a>, &'a Placement)>,
) -> String {
    let mut out = abi.preamble();
    for (caller, record, placement) in calls {
        let callee = format!("{caller}_callee");
        let (name, steps) = match pairing {
            Pairing::ModelCaller => (caller, caller_steps(record, placement, &callee)),
            _ => (&*callee, callee_steps(record, placement)),
        };
        _ = writeln!(out, "\n.globl {name}\n.type {name}, %function\n{name}:");
        steps.iter().for_each(|step| abi.write_step(&mut out, step));
        _ = writeln!(out, ".size {name}, .-{name}");
    }
    let (name, directives) =
        if pairing == Pairing::ModelCaller { ("return_address", "") } else { (SHARED, ".globl shared\n") };
    _ = writeln!(out, "\n.data\n.p2align 3\n{directives}{name}:\n.zero 8");
    out
}

fn in_record(offset: usize) -> MemoryLocation {
    MemoryLocation { on_stack: false, offset, indirect: false }
}

fn on_stack(offset: usize) -> MemoryLocation {
    MemoryLocation { on_stack: true, offset, indirect: false }
}

/// The steps that put a value in its places or take it from them, as those that leave the argument registers alone and
/// those that do not.
#[derive(Default)]
struct Transfers<'a> {
    registers: Vec<AbiStep<'a>>,
    memory: Vec<AbiStep<'a>>,
}

impl Transfers<'_> {
    fn pieces(&mut self, pieces: &[ValuePiece], slot: usize, is_sending: bool) {
        for &ValuePiece { offset, size, place } in pieces {
            let own = in_record(slot + offset.count as usize);
            match (place, is_sending) {
                (ArgumentLocation::Register(register), true) => {
                    self.registers.push(AbiStep::Load(register, slot, offset))
                }
                (ArgumentLocation::Register(register), false) => {
                    self.registers.push(AbiStep::Store(register, slot, offset))
                }
                (ArgumentLocation::Stack(at), true) => {
                    self.memory.push(AbiStep::Move { from: own, to: on_stack(at), size })
                }
                (ArgumentLocation::Stack(at), false) => {
                    self.memory.push(AbiStep::Move { from: on_stack(at), to: own, size })
                }
            }
        }
    }
}

fn caller_steps<'a>(record: &Record, placement: &Placement, callee: &'a str) -> Vec<AbiStep<'a>> {
    let (mut before, mut after) = (Transfers::default(), Transfers::default());
    for ((position, _), passing) in record.call.arguments().zip(&placement.arguments) {
        match passing {
            Passing::Pieces(pieces) => before.pieces(pieces, record.sent(position), true),
            Passing::Reference(place, _) => before.registers.push(AbiStep::Point(*place, record.sent(position))),
        }
    }
    match record.call.result().zip(placement.result.as_ref()) {
        Some(((position, _), Passing::Pieces(pieces))) => after.pieces(pieces, record.seen(position), false),
        Some(((position, _), Passing::Reference(place, _))) => {
            before.registers.push(AbiStep::Point(*place, record.seen(position)))
        }
        None => {}
    }
    let mut steps = vec![AbiStep::EnterCaller(placement.stack_bytes)];
    steps.extend(before.memory.into_iter().chain([AbiStep::LoadAll(record.decoys())]).chain(before.registers));
    steps.extend([AbiStep::Call(callee), AbiStep::StoreAll(record.notes())].into_iter().chain(after.registers));
    steps.push(AbiStep::LeaveCaller(placement.stack_bytes));
    steps
}

fn callee_steps<'a>(record: &Record, placement: &Placement) -> Vec<AbiStep<'a>> {
    let (mut before, mut after) = (Transfers::default(), Transfers::default());
    // General registers lie at the same offsets at every vector length.
    let behind = |place| match place {
        ArgumentLocation::Register(register) => MemoryLocation {
            indirect: true,
            ..in_record(record.notes() + record.call.model.bank_offset(register, 128))
        },
        ArgumentLocation::Stack(offset) => MemoryLocation { indirect: true, ..on_stack(offset) },
    };
    for ((position, _), passing) in record.call.arguments().zip(&placement.arguments) {
        match *passing {
            Passing::Pieces(ref pieces) => before.pieces(pieces, record.seen(position), false),
            Passing::Reference(place, size) => {
                before.memory.push(AbiStep::Move { from: behind(place), to: in_record(record.seen(position)), size })
            }
        }
    }
    match record.call.result().zip(placement.result.as_ref()) {
        Some(((position, _), Passing::Pieces(pieces))) => after.pieces(pieces, record.sent(position), true),
        Some(((position, _), &Passing::Reference(place, size))) => {
            before.memory.push(AbiStep::Move { from: in_record(record.sent(position)), to: behind(place), size });
        }
        None => {}
    }
    let mut steps = vec![AbiStep::EnterCallee, AbiStep::StoreAll(record.notes())];
    steps.extend(before.registers.into_iter().chain(before.memory));
    steps.extend([
        AbiStep::Scramble { preserves_more: placement.preserves_as_for.is_some() },
        AbiStep::LoadAll(record.decoys()),
    ]);
    steps.extend(after.registers.into_iter().chain([AbiStep::LeaveCallee]));
    steps
}

//! The parts of a call's text that do not depend on the language: the names of its values, and the assembly of a side
//! that is made from the model.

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
    /// The caller, with its forwarder.
    Caller,
    Callee,
}

impl Sides {
    pub(crate) fn has_caller(self) -> bool {
        self != Self::Callee
    }

    pub(crate) fn has_callee(self) -> bool {
        self != Self::Caller
    }
}

/// What the sources call a value: `argument1`, `result`, `live1` or `object1`.
pub fn value_name(call: &Call, position: usize) -> String {
    match call.values[position].role {
        ValueRole::Result => "result".to_owned(),
        _ => call.describe(position).replace("stack ", "").replace(" value", "").replace(' ', ""),
    }
}

/// The last part of the name of the function that the caller calls.
pub fn called_by_caller(call: &Call) -> &'static str {
    if call.forwarder.is_some() { "forwarder" } else { "callee" }
}

/// The assembly for the side of each call that `pairing` has made from the model. A call is given as its caller's name,
/// its record and its placement.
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
        for step in &steps {
            abi.write_step(&mut out, step);
        }
        _ = writeln!(out, ".size {name}, .-{name}");
    }
    // The model's caller keeps its return address in a global, and the callee's side defines the shared one.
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

/// The steps that send or receive values. They are in two lists, since their order matters.
#[derive(Default)]
struct Transfers<'a> {
    /// The steps that change no argument register but their own.
    registers: Vec<AbiStep<'a>>,
    /// The copies in memory, which may change any argument register.
    memory: Vec<AbiStep<'a>>,
}

impl Transfers<'_> {
    /// Adds the steps that put the pieces of the value at `slot` where they are passed.
    fn send(&mut self, pieces: &[ValuePiece], slot: usize) {
        for &ValuePiece { offset, size, place } in pieces {
            let from = in_record(slot + offset.count as usize);
            match place {
                ArgumentLocation::Register(register) => self.registers.push(AbiStep::Load(register, slot, offset)),
                ArgumentLocation::Stack(at) => self.memory.push(AbiStep::Move { from, to: on_stack(at), size }),
            }
        }
    }

    /// Adds the steps that write the pieces of a value that has arrived to `slot`.
    fn receive(&mut self, pieces: &[ValuePiece], slot: usize) {
        for &ValuePiece { offset, size, place } in pieces {
            let to = in_record(slot + offset.count as usize);
            match place {
                ArgumentLocation::Register(register) => self.registers.push(AbiStep::Store(register, slot, offset)),
                ArgumentLocation::Stack(at) => self.memory.push(AbiStep::Move { from: on_stack(at), to, size }),
            }
        }
    }
}

fn caller_steps<'a>(record: &Record, placement: &Placement, callee: &'a str) -> Vec<AbiStep<'a>> {
    let (mut before, mut after) = (Transfers::default(), Transfers::default());
    for ((position, _), passing) in record.call.arguments().zip(&placement.arguments) {
        match passing {
            Passing::Pieces(pieces) => before.send(pieces, record.sent(position)),
            Passing::Reference(place, _) => before.registers.push(AbiStep::Point(*place, record.sent(position))),
        }
    }
    match record.call.result().zip(placement.result.as_ref()) {
        Some(((position, _), Passing::Pieces(pieces))) => after.receive(pieces, record.seen(position)),
        Some(((position, _), Passing::Reference(place, _))) => {
            before.registers.push(AbiStep::Point(*place, record.seen(position)))
        }
        None => {}
    }
    let mut steps = vec![AbiStep::EnterCaller(placement.stack_bytes)];
    steps.extend(before.memory);
    steps.push(AbiStep::LoadAll(record.decoys()));
    steps.extend(before.registers);
    steps.push(AbiStep::Call(callee));
    steps.push(AbiStep::StoreAll(record.notes()));
    steps.extend(after.registers);
    steps.push(AbiStep::LeaveCaller(placement.stack_bytes));
    steps
}

fn callee_steps<'a>(record: &Record, placement: &Placement) -> Vec<AbiStep<'a>> {
    let (mut before, mut after) = (Transfers::default(), Transfers::default());
    // An address that came in a register is read from the saved bank, where general registers lie at the same offsets at
    // every vector length.
    let pointed_to_by = |place| match place {
        ArgumentLocation::Register(register) => MemoryLocation {
            indirect: true,
            ..in_record(record.notes() + record.call.model.bank_offset(register, 128))
        },
        ArgumentLocation::Stack(offset) => MemoryLocation { indirect: true, ..on_stack(offset) },
    };
    for ((position, _), passing) in record.call.arguments().zip(&placement.arguments) {
        match *passing {
            Passing::Pieces(ref pieces) => before.receive(pieces, record.seen(position)),
            Passing::Reference(place, size) => before.memory.push(AbiStep::Move {
                from: pointed_to_by(place),
                to: in_record(record.seen(position)),
                size,
            }),
        }
    }
    match record.call.result().zip(placement.result.as_ref()) {
        Some(((position, _), Passing::Pieces(pieces))) => after.send(pieces, record.sent(position)),
        Some(((position, _), &Passing::Reference(place, size))) => {
            before.memory.push(AbiStep::Move {
                from: in_record(record.sent(position)),
                to: pointed_to_by(place),
                size,
            });
        }
        None => {}
    }
    let mut steps = vec![AbiStep::EnterCallee, AbiStep::StoreAll(record.notes())];
    steps.extend(before.registers);
    steps.extend(before.memory);
    steps.push(AbiStep::Scramble { preserves_more: placement.preserves_as_for.is_some() });
    steps.push(AbiStep::LoadAll(record.decoys()));
    steps.extend(after.registers);
    steps.push(AbiStep::LeaveCallee);
    steps
}

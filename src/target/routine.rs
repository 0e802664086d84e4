//! Calls a routine that no text defines, with its values where the target's model of its calling standard puts them.

use smallvec::SmallVec;

use super::traits::Caller;
use crate::{
    machine::{Element, LibraryCall, Memory, Routine, Trap, printed_arguments},
    program::call::{Abi, ArgumentLocation, Passing, Prototype, ValueShape},
};

fn shape(letter: u8, abi: &dyn Abi) -> ValueShape {
    let integer = |bits| ValueShape::Integer { bits, signed: letter.is_ascii_lowercase() };
    match letter.to_ascii_lowercase() {
        b'i' => integer(32),
        b'l' => integer(8 * abi.terms().word as u32),
        b'x' => integer(64),
        b't' => integer(128),
        b'h' => ValueShape::Float(Element::F16),
        b'f' => ValueShape::Float(Element::F32),
        b'd' => ValueShape::Float(Element::F64),
        _ => ValueShape::Float(Element::float(128)),
    }
}

/// `value` with copies of its sign, or else zeros, above its low `bytes`.
fn extended(value: u128, bytes: usize, is_signed: bool) -> u128 {
    let spare = 128 - 8 * bytes;
    if is_signed { ((value << spare) as i128 >> spare) as u128 } else { value << spare >> spare }
}

fn read(caller: &impl Caller, memory: &mut Memory, place: ArgumentLocation, bytes: usize) -> Result<u128, Trap> {
    Ok(match place {
        ArgumentLocation::Register(register) => extended(caller.register(register), bytes, false),
        ArgumentLocation::Stack(offset) => {
            let bytes = memory.read(caller.stack_pointer().wrapping_add(offset as u64), bytes)?;
            bytes.iter().rev().fold(0, |value, &byte| value << 8 | u128::from(byte))
        }
    })
}

/// The values of arguments, each extended as its type says.
fn values(
    shapes: &[ValueShape],
    passings: &[Passing],
    caller: &impl Caller,
    memory: &mut Memory,
) -> Result<SmallVec<[u128; 4]>, Trap> {
    let values = shapes.iter().zip(passings).map(|(shape, passing)| {
        let mut value = 0;
        // No routine takes a composite, and so nothing comes by reference.
        for piece in if let Passing::Pieces(pieces) = passing { &pieces[..] } else { &[] } {
            value |= read(caller, memory, piece.place, piece.size.at(128))? << (8 * piece.offset.at(128));
        }
        Ok(extended(value, shape.extent().at(128), shape.integer().is_some_and(|(_, signed)| signed)))
    });
    values.collect()
}

/// Notes the numbers that follow a format, which is the last of the `named` arguments.
fn print(
    named: &[ValueShape],
    format: u64,
    abi: &dyn Abi,
    caller: &impl Caller,
    memory: &mut Memory,
) -> Result<(), Trap> {
    let unnamed = printed_arguments(memory, format)?;
    let shapes: Vec<_> = named.iter().cloned().chain(unnamed.iter().map(|&(letter, _)| shape(letter, abi))).collect();
    let arguments: Vec<_> = shapes.iter().collect();
    let placement = abi.place(&Prototype { arguments: &arguments, named: Some(named.len()), result: None });
    let values = values(&shapes, &placement.arguments, caller, memory)?;
    for (&value, (letter, _)) in values[named.len()..].iter().zip(unnamed).filter(|(_, (_, is_number))| *is_number) {
        memory.library.printed[usize::from(letter == b'd')].push(value as u64);
    }
    Ok(())
}

pub fn call(routine: &Routine, abi: &dyn Abi, caller: &mut impl Caller, memory: &mut Memory) -> Result<(), Trap> {
    let (letters, members) = routine.signature.split_once('>').unwrap_or_default();
    let shapes = |letters: &str| letters.bytes().map(|letter| shape(letter, abi)).collect::<SmallVec<[_; 4]>>();
    let (parameters, mut members) = (shapes(letters.trim_end_matches('%')), shapes(members));
    let result = match members.len() {
        0 | 1 => members.pop(),
        _ => Some(ValueShape::Struct { members: members.into_vec(), packed: false, alignment: 1 }),
    };
    let arguments: SmallVec<[_; 4]> = parameters.iter().collect();
    let placement = abi.place(&Prototype { arguments: &arguments, named: None, result: result.as_ref() });

    memory.set_stack_pointer(caller.stack_pointer());
    let values = values(&parameters, &placement.arguments, caller, memory)?;
    if let Some(&format) = values.last().filter(|_| letters.ends_with('%')) {
        print(&parameters, format as u64, abi, caller, memory)?;
    }
    let arguments = std::array::from_fn(|index| values.get(index).copied().unwrap_or(0));
    let value = (routine.body)(&mut LibraryCall { arguments, memory })?;

    if let Some(Passing::Reference(place, size)) = placement.result {
        let address = read(caller, memory, place, abi.terms().word)?;
        memory.write(address as u64, &value.to_le_bytes()[..size.at(128)])?;
    }
    caller.scramble();
    if let Some(Passing::Pieces(pieces)) = &placement.result {
        for piece in pieces {
            if let ArgumentLocation::Register(register) = piece.place {
                caller.set_register(register, piece.size.at(128), value >> (8 * piece.offset.at(128)));
            }
        }
    }
    Ok(())
}

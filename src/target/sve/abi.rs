//! Enters and leaves a function as our model of AAPCS64 says, for the types that an [`Invocation`] can hold.

use std::ops::Range;

use super::{
    LAYOUT,
    registers::{Bits, Flags, PredicateBits, Registers},
    standard::Aapcs64,
};
use crate::{
    machine::{Argument, Element, Invocation, Memory, Trap, Type, garbage},
    program::call::{self, Abi, AbiRegister, Passing, Prototype, ValueShape},
};

/// Where some bytes are at a call. In a register, they start at its low end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    X(usize),
    Z(usize),
    P(usize),
    /// An address on the stack.
    Memory(u64),
}

/// The state at the first instruction of a function: garbage, but for `values`.
#[derive(Clone, Debug)]
pub struct Entry {
    pub vector_bits: u32,
    pub garbage: u32,
    /// The arguments, the return address and sp.
    pub values: Vec<(Place, Vec<u8>)>,
    /// Whether an argument or the result is in a Z or P register, so that the function must preserve more.
    pub uses_sve_registers: bool,
}

/// The bytes of a register that a call must preserve, and the name by which a change to them is reported.
pub struct Preserved {
    pub letter: char,
    pub numbers: Range<usize>,
    pub place: fn(usize) -> Place,
    pub bytes: usize,
}

/// Each register's garbage is that of the words at its offset in this layout, at the largest vector length.
pub const fn garbage_offset(place: Place) -> usize {
    match place {
        Place::X(number) => 8 * number,
        Place::P(number) => 256 + 32 * number,
        Place::Z(number) => 1024 + 256 * number,
        Place::Memory(address) => address as usize,
    }
}

/// The word whose top four bits are the flags.
pub const FLAGS_OFFSET: usize = 768;

/// A predicate of any width is passed as the widest is.
fn shape(ty: Type) -> Result<ValueShape, Trap> {
    match ty.lanes().map(|lanes| (ty.element().bits, lanes.count * ty.element().bits, lanes.scalable)) {
        Some((1, 2 | 4 | 8 | 16, true)) => Ok(ValueShape::PREDICATE),
        None | Some((8.., 128, true) | (8.., 64 | 128, false)) => Ok(ValueShape::of(ty, Aapcs64.terms())),
        _ => Err(Trap::Unsupported(format!("passing {ty}").into())),
    }
}

/// The one place of a value that is no composite, or of its address.
fn place(passing: &Passing, sp: u64) -> Place {
    match match passing {
        Passing::Pieces(pieces) => pieces[0].place,
        Passing::Reference(place, _) => *place,
    } {
        call::ArgumentLocation::Register(AbiRegister('x', number)) => Place::X(number),
        call::ArgumentLocation::Register(AbiRegister('p', number)) => Place::P(number),
        call::ArgumentLocation::Register(AbiRegister(_, number)) => Place::Z(number),
        call::ArgumentLocation::Stack(offset) => Place::Memory(sp + offset as u64),
    }
}

fn size(ty: Type, vector_bits: u32) -> usize {
    if ty.is_pointer() { 8 } else { ty.lane_count(vector_bits) * ty.element().bytes() }
}

/// A predicate whose lanes are `mask`, and whose bits between lanes are garbage.
fn predicate_bytes(mask: &[u8], invocation: &Invocation, argument: usize) -> Vec<u8> {
    let mut bits: PredicateBits = garbage_bits(!invocation.garbage, Place::P(argument), 4);
    let length = invocation.vector_bits as usize / 8;
    mask.iter().enumerate().for_each(|(lane, &on)| bits.set_field(lane * (length / mask.len()), 1, on.into()));
    bits.to_bytes(length / 8)
}

fn garbage_bits<const WORDS: usize>(seed: u32, place: Place, words: usize) -> Bits<WORDS> {
    let mut bits = Bits::ZERO;
    for (word, index) in bits.0[..words].iter_mut().zip((garbage_offset(place) as u32 / 4..).step_by(2)) {
        *word = u64::from(garbage(seed, index)) | u64::from(garbage(seed, index + 1)) << 32;
    }
    bits
}

impl Entry {
    pub fn new(invocation: &Invocation) -> Result<Self, Trap> {
        let Invocation { vector_bits, garbage, .. } = *invocation;
        if !(vector_bits.is_power_of_two() && (128..=2048).contains(&vector_bits)) {
            return Err(Trap::Unsupported(format!("a vector length of {vector_bits} bits").into()));
        }
        let mut arguments = Vec::with_capacity(invocation.arguments.len());
        for (index, argument) in invocation.arguments.iter().enumerate() {
            arguments.push(match *argument {
                Argument::Pointer { buffer, offset } => (
                    shape(Type::Pointer(Element::U8))?,
                    LAYOUT.pointer(invocation, buffer, offset)?.to_le_bytes().to_vec(),
                ),
                Argument::Value { r#type, ref bytes } if bytes.len() != size(r#type, vector_bits) => {
                    return Err(Trap::Unsupported(format!("a {type} of {} bytes", bytes.len()).into()));
                }
                Argument::Value { r#type, ref bytes } => (
                    shape(r#type)?,
                    if r#type.is_mask() { predicate_bytes(bytes, invocation, index) } else { bytes.clone() },
                ),
            });
        }
        let (shapes, result): (Vec<_>, _) =
            (arguments.iter().map(|(shape, _)| shape).collect(), invocation.result.map(shape).transpose()?);
        let placement = Aapcs64.place(&Prototype { arguments: &shapes, named: None, result: result.as_ref() });
        let uses_sve_registers = placement.preserves_as_for.is_some();

        // Copies of what is passed by reference go at the top of the stack, and stacked arguments below them.
        let (mut values, mut copies) = (Vec::with_capacity(arguments.len() + 2), LAYOUT.stack_top);
        for ((_, bytes), passing) in arguments.iter_mut().zip(&placement.arguments) {
            if matches!(passing, Passing::Reference(..)) {
                copies -= bytes.len().next_multiple_of(16) as u64;
                values.push((Place::Memory(copies), std::mem::replace(bytes, copies.to_le_bytes().to_vec())));
            }
        }
        let sp = copies - placement.stack_bytes as u64;
        values.extend(
            arguments.into_iter().zip(&placement.arguments).map(|((_, bytes), passing)| (place(passing, sp), bytes)),
        );
        let special = [(Registers::LINK, LAYOUT.return_address), (Registers::SP, sp)];
        values.extend(special.map(|(number, value)| (Place::X(number), value.to_le_bytes().to_vec())));
        Ok(Self { vector_bits, garbage, values, uses_sve_registers })
    }

    /// Gives the registers, and writes the rest to `memory`, which has just been reset.
    pub fn install(&self, memory: &mut Memory) -> Result<Box<Registers>, Trap> {
        let mut registers = Box::new(Registers::zeroed(self.vector_bits));
        let (words, all) = (registers.lanes(64), registers.all_true(8));
        registers.x = garbage_bits(self.garbage, Place::X(0), 32).0;
        for (number, vector) in registers.z.iter_mut().enumerate() {
            *vector = garbage_bits(self.garbage, Place::Z(number), words);
        }
        for (number, predicate) in registers.p.iter_mut().enumerate() {
            *predicate = garbage_bits(self.garbage, Place::P(number), words.div_ceil(8)) & all;
        }
        registers.ffr = all;
        registers.flags = Flags((garbage(self.garbage, FLAGS_OFFSET as u32 / 4) >> 28) as u8);

        memory.set_stack_pointer(0);
        for (place, bytes) in &self.values {
            match *place {
                Place::X(number) => {
                    let mut word = Bits([registers.x[number]]);
                    word.overwrite(bytes);
                    registers.x[number] = word.0[0];
                }
                Place::Z(number) => registers.z[number].overwrite(bytes),
                Place::P(number) => registers.p[number].overwrite(bytes),
                Place::Memory(address) => memory.write(address, bytes)?,
            }
        }
        memory.set_stack_pointer(registers.x[Registers::SP]);
        Ok(registers)
    }

    pub fn preserved(&self) -> [Preserved; 4] {
        let length = self.vector_bits as usize / 8;
        let vectors = match self.uses_sve_registers {
            true => Preserved { letter: 'z', numbers: 8..24, place: Place::Z, bytes: length },
            false => Preserved { letter: 'd', numbers: 8..16, place: Place::Z, bytes: 8 },
        };
        let predicates = if self.uses_sve_registers { 4..16 } else { 0..0 };
        [
            Preserved { letter: 'x', numbers: Registers::SP..Registers::SP + 1, place: Place::X, bytes: 8 },
            Preserved { letter: 'x', numbers: 19..30, place: Place::X, bytes: 8 },
            vectors,
            Preserved { letter: 'p', numbers: predicates, place: Place::P, bytes: length / 8 },
        ]
    }

    /// Fails on the first register that a function entered with `before` has not preserved.
    pub fn check_preserved(&self, before: &Registers, after: &Registers) -> Result<(), Trap> {
        for group in self.preserved() {
            let differs = |&number: &usize| match (group.place)(number) {
                Place::Z(_) => before.z[number].0[..group.bytes / 8] != after.z[number].0[..group.bytes / 8],
                Place::P(_) => before.p[number] != after.p[number],
                _ => before.x[number] != after.x[number],
            };
            if let Some(number) = group.numbers.clone().find(differs) {
                return Err(group.clobber(number));
            }
        }
        Ok(())
    }
}

impl Preserved {
    pub fn clobber(&self, number: usize) -> Trap {
        Trap::Clobber(if number == Registers::SP { "sp".into() } else { format!("{}{number}", self.letter) })
    }
}

/// The register that holds a result of type `ty`, and how many of its bytes.
pub fn result_place(ty: Type, vector_bits: u32) -> Result<(Place, usize), Trap> {
    let shape = shape(ty)?;
    let placement = Aapcs64.place(&Prototype { arguments: &[], named: None, result: Some(&shape) });
    Ok((placement.result.map_or(Place::X(0), |passing| place(&passing, 0)), shape.extent().at(vector_bits)))
}

/// The lanes of a result, from the bytes of its register.
pub fn result_lanes(ty: Type, vector_bits: u32, bytes: Vec<u8>) -> Vec<u8> {
    if ty.element() != Element::BOOL || ty.is_pointer() {
        return bytes;
    }
    let (bits, count) = (PredicateBits::from_bytes(&bytes), ty.lane_count(vector_bits));
    (0..count).map(|lane| bits.is_active(vector_bits / count as u32, lane).into()).collect()
}

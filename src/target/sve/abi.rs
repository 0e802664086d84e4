//! AAPCS64 for the types that an [`Invocation`] can hold: where they go, and what a call must preserve.

use std::ops::Range;

use super::{
    LAYOUT,
    registers::{Bits, Flags, PredicateBits, Registers},
};
use crate::machine::{Argument, Element, Invocation, Memory, Trap, Type, garbage};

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Integer,
    /// A float or a short vector.
    Simd,
    ScalableVector,
    ScalableMask,
}

fn class(ty: Type) -> Result<Class, Trap> {
    Ok(match ty {
        Type::Scalar(element) if element.is_float() => Class::Simd,
        Type::Scalar(_) | Type::Pointer(_) => Class::Integer,
        Type::Vector(element, lanes) => match (element.bits, lanes.count * element.bits, lanes.scalable) {
            (1, 2 | 4 | 8 | 16, true) => Class::ScalableMask,
            (8.., 128, true) => Class::ScalableVector,
            (8.., 64 | 128, false) => Class::Simd,
            _ => return Err(Trap::Unsupported(format!("passing {ty}"))),
        },
    })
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
            return Err(Trap::Unsupported(format!("a vector length of {vector_bits} bits")));
        }
        let result = invocation.result.map(class).transpose()?;
        let mut uses_sve_registers = matches!(result, Some(Class::ScalableVector | Class::ScalableMask));
        let mut values = Vec::with_capacity(invocation.arguments.len() + 2);
        let (mut general, mut vectors, mut predicates) = (0..8, 0..8, 0..4);
        // Copies of what is passed by reference go at the top of the stack, and stacked arguments below them.
        let (mut copies, mut stacked, mut stacked_size) = (LAYOUT.stack_top, Vec::new(), 0_u64);

        for (index, argument) in invocation.arguments.iter().enumerate() {
            let (mut class, mut bytes) = match *argument {
                Argument::Pointer { buffer, offset } => {
                    (Class::Integer, LAYOUT.pointer(invocation, buffer, offset)?.to_le_bytes().to_vec())
                }
                Argument::Value { r#type, ref bytes } if bytes.len() != size(r#type, vector_bits) => {
                    return Err(Trap::Unsupported(format!("a {type} of {} bytes", bytes.len())));
                }
                Argument::Value { r#type, ref bytes } => match class(r#type)? {
                    Class::ScalableMask => (Class::ScalableMask, predicate_bytes(bytes, invocation, index)),
                    class => (class, bytes.clone()),
                },
            };
            let mut place = match class {
                Class::Integer => general.next().map(Place::X),
                Class::Simd | Class::ScalableVector => vectors.next().map(Place::Z),
                Class::ScalableMask => predicates.next().map(Place::P),
            };
            if matches!(class, Class::ScalableVector | Class::ScalableMask) && place.is_none() {
                copies -= bytes.len().next_multiple_of(16) as u64;
                values.push((Place::Memory(copies), std::mem::replace(&mut bytes, copies.to_le_bytes().to_vec())));
                (class, place) = (Class::Integer, general.next().map(Place::X));
            }
            uses_sve_registers |= matches!(class, Class::ScalableVector | Class::ScalableMask);
            match place {
                Some(place) => values.push((place, bytes)),
                None => {
                    let slot = bytes.len().max(8) as u64;
                    stacked.push((stacked_size.next_multiple_of(slot), bytes));
                    stacked_size = stacked_size.next_multiple_of(slot) + slot;
                }
            }
        }
        let sp = copies - stacked_size.next_multiple_of(16);
        values.extend(stacked.into_iter().map(|(offset, bytes)| (Place::Memory(sp + offset), bytes)));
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
    Ok(match class(ty)? {
        Class::Integer => (Place::X(0), size(ty, vector_bits)),
        Class::Simd | Class::ScalableVector => (Place::Z(0), size(ty, vector_bits)),
        Class::ScalableMask => (Place::P(0), vector_bits as usize / 64),
    })
}

/// The lanes of a result, from the bytes of its register.
pub fn result_lanes(ty: Type, vector_bits: u32, bytes: Vec<u8>) -> Vec<u8> {
    if ty.element() != Element::BOOL || ty.is_pointer() {
        return bytes;
    }
    let (bits, count) = (PredicateBits::from_bytes(&bytes), ty.lane_count(vector_bits));
    (0..count).map(|lane| bits.is_active(vector_bits / count as u32, lane).into()).collect()
}

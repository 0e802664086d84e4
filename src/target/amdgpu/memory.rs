//! Loads and stores: scalar, global, flat, and the two ways to reach a lane's private memory.

use smallvec::SmallVec;

use super::{
    launch::{ARGUMENTS, SCRATCH_DESCRIPTOR, UNMODELLED},
    operand::{Input, Line, OFFSET_TABLE, PRIVATE_BASE, Place, registers, scalar_register, split_half},
    wave::{EXEC, MOST_LANES, Wave},
};
use crate::machine::{Element, Memory, Trap, assembly::constant, wave::lanes_of};

/// The private memory that a lane may use.
const SCRATCH_BYTES: u64 = 1 << 17;
const CACHE_MODIFIERS: [&str; 9] = ["glc", "slc", "dlc", "sc0", "sc1", "nt", "nv", "th", "scope"];

pub struct Access {
    space: Space,
    is_store: bool,
    /// The first register.
    data: usize,
    bytes: usize,
    /// How less than a word is extended.
    part: Element,
    /// The first bit of the register's half, in an access that leaves the other half alone.
    half: Option<u32>,
    /// These add up to the address, with the offset.
    terms: SmallVec<[Input; 2]>,
    offset: i64,
}

#[derive(Clone, Copy)]
enum Space {
    Scalar,
    Global,
    Flat,
    Scratch,
    /// Through a descriptor, and with an offset that counts the bytes of all lanes.
    Buffer {
        descriptor: usize,
        wave_offset: Input,
    },
}

/// The bytes that a mnemonic's ending stands for, and whether they are signed.
fn size(ending: &str) -> Option<(usize, bool)> {
    Some(match ending {
        "ubyte" | "byte" | "u8" | "b8" => (1, false),
        "sbyte" | "i8" => (1, true),
        "ushort" | "short" | "u16" | "b16" => (2, false),
        "sshort" | "i16" => (2, true),
        "dword" => (4, false),
        _ => match ending.strip_prefix("dwordx") {
            Some(words) => (4 * usize::from(words.parse::<u8>().ok()?), false),
            None => {
                (usize::from(ending.strip_prefix('b')?.parse::<u16>().ok().filter(|bits| bits % 32 == 0)? / 8), false)
            }
        },
    })
    .filter(|(bytes, _)| (1..=64).contains(bytes))
}

pub fn decode(line: &mut Line) -> Option<Access> {
    let mut words = line.mnemonic.split('_');
    let (space, verb) = (words.next()?, words.next()?);
    let is_store = ["load", "store"].iter().position(|known| *known == verb)? == 1;
    let (mut half, mut ending) = (None, None);
    for word in words {
        match word {
            "d16" => half = Some(0),
            "hi" => half = Some(16),
            _ => ending.replace(word).is_none().then_some(())?,
        }
    }
    let (bytes, is_signed) = size(ending?)?;
    CACHE_MODIFIERS.iter().for_each(|name| _ = line.take(name));
    let offset = line.take("offset").map_or(Some(0), constant)?;
    line.take("offen");

    let mut operands = line.operands.clone();
    let position = usize::from(is_store && space != "buffer");
    let (data, named_half) = split_half((position < operands.len()).then(|| operands.remove(position))?);
    let term = |text: &str| {
        let bits = registers(text).map_or(32, |(_, words)| 32 * words.min(2) as u32);
        line.input(text, Element::unsigned(bits))
    };
    let space = match (space, &operands[..]) {
        ("s", _) if !is_store => Space::Scalar,
        ("global", _) => Space::Global,
        ("flat", _) => Space::Flat,
        ("scratch", _) => Space::Scratch,
        ("buffer", &[_, descriptor, wave_offset]) => {
            operands.truncate(1);
            Space::Buffer { descriptor: scalar_register(descriptor, 4)?, wave_offset: term(wave_offset)? }
        }
        _ => return None,
    };
    let data = match (space, registers(data).filter(|(_, words)| *words == bytes.div_ceil(4))?.0) {
        (Space::Scalar, Place::Scalar(register)) => register,
        (Space::Scalar, _) => return None,
        (_, Place::Vector(register)) => register,
        _ => return None,
    };
    let mut access = Access {
        space,
        is_store,
        data,
        bytes,
        part: if is_signed { Element::S32 } else { Element::U32 }.with_bits(8 * bytes.min(4) as u32),
        half: half.max(named_half),
        terms: SmallVec::new(),
        offset,
    };
    for text in operands.into_iter().filter(|text| *text != "off") {
        match constant(text) {
            Some(offset) => access.offset = access.offset.wrapping_add(offset),
            None => access.terms.push(term(text)?),
        }
    }
    Some(access)
}

impl Access {
    pub fn execute(&self, wave: &mut Wave, memory: &mut Memory) -> Result<(), Trap> {
        if let Space::Scalar = self.space {
            return self.load_scalars(wave, memory);
        }
        let (mut addresses, mut values) = ([self.offset as u64; MOST_LANES], [0; MOST_LANES]);
        for term in &self.terms {
            term.read(wave, &mut values);
            addresses.iter_mut().zip(values).for_each(|(address, value)| *address = address.wrapping_add(value));
        }
        let active = wave.mask(EXEC);
        if let Space::Buffer { descriptor, wave_offset } = self.space {
            if active != 0 && wave.scalars[descriptor..][..4] != SCRATCH_DESCRIPTOR {
                return Err(match wave.frames {
                    Some(_) => Trap::Fault("an access through a descriptor that is not that of the stack".into()),
                    None => Trap::Unsupported("buffer descriptors".into()),
                });
            }
            let offset = wave_offset.scalar(wave) / wave.lanes as u64;
            addresses.iter_mut().for_each(|address| *address = address.wrapping_add(offset));
        }
        let (size, shift) = (self.bytes.min(4), self.half.unwrap_or(0));
        let kept = self.half.map_or(0, |shift| !(0xffff << shift));
        let is_private = |address: u64| match self.space {
            Space::Flat => address >> 32 == PRIVATE_BASE >> 32,
            space => matches!(space, Space::Scratch | Space::Buffer { .. }),
        };
        let places = || lanes_of(active).map(|lane| addresses[lane]).filter(|&address| is_private(address));
        if let Some(highest) = places().map(|address| address as u32).max() {
            self.check_private(wave, highest.into())?;
        }
        if !self.is_store {
            lanes_of(active).try_for_each(|lane| self.check_arguments(wave, addresses[lane]))?;
        }
        memory.note_elsewhere(
            places().map(|address| PRIVATE_BASE | u64::from(address as u32)),
            self.bytes,
            self.is_store,
        );
        for word in 0..self.bytes.div_ceil(4) {
            let mut row = *wave.vector(self.data + word);
            for lane in lanes_of(active) {
                let address = addresses[lane].wrapping_add(4 * word as u64);
                let stored = self.is_store.then(|| row[lane] >> shift);
                let loaded = match is_private(address) {
                    true => private(wave, lane, address, size, stored)?,
                    false => global(wave, memory, address, size, stored)?,
                };
                row[lane] = row[lane] & kept | (self.part.value(loaded.into()) as u32) << shift & !kept;
            }
            if !self.is_store {
                *wave.vector(self.data + word) = row;
            }
        }
        Ok(())
    }

    fn check_private(&self, wave: &Wave, address: u64) -> Result<(), Trap> {
        if !matches!(self.space, Space::Buffer { .. }) {
            wave.resources.check_flat_scratch()?;
        }
        // An address this far off is wrong in itself, and is reported as out of bounds.
        if address >= 2 * SCRATCH_BYTES {
            return Ok(());
        }
        // A compiler may widen an aligned load past the end of its object.
        wave.resources.check_private(address + if self.is_store { self.bytes as u64 } else { 1 })
    }

    /// A load may be widened here too, so it needs only its first byte and those that hold a given argument.
    fn check_arguments(&self, wave: &Wave, address: u64) -> Result<(), Trap> {
        if address >> 32 != ARGUMENTS >> 32 {
            return Ok(());
        }
        let offset = address as u32 as usize;
        wave.resources.check_arguments((offset + self.bytes).min(wave.arguments.len()).max(offset + 1))
    }

    /// The address of whole words is rounded down to one.
    fn load_scalars(&self, wave: &mut Wave, memory: &mut Memory) -> Result<(), Trap> {
        let address = self.terms.iter().fold(self.offset as u64, |sum, term| sum.wrapping_add(term.scalar(wave)));
        self.check_arguments(wave, address)?;
        let size = self.bytes.min(4);
        for word in 0..self.bytes.div_ceil(4) {
            let loaded =
                global(wave, memory, (address & !(size as u64 - 1)).wrapping_add(4 * word as u64), size, None)?;
            wave.scalars[self.data + word] = self.part.value(loaded.into()) as u32;
        }
        Ok(())
    }
}

/// Loads up to a word, or stores it.
#[inline]
fn global(wave: &Wave, memory: &mut Memory, address: u64, size: usize, stored: Option<u32>) -> Result<u32, Trap> {
    let offset = address as u32 as usize;
    match (address >> 32 << 32, stored) {
        (_, Some(value)) => memory.store(address, size, value.into()).map(|()| 0),
        (ARGUMENTS, _) if offset + size <= wave.arguments.len() => {
            Ok(Element::unsigned(8 * size as u32).read(&wave.arguments[offset..], 0) as u32)
        }
        (ARGUMENTS | UNMODELLED, _) if offset < 1 << 12 => {
            Err(Trap::Unsupported("hidden arguments and the dispatch packet".into()))
        }
        (OFFSET_TABLE, _) => Ok(if offset.is_multiple_of(8) { offset as u32 / 8 } else { 0 }),
        _ => memory.load(address, size).map(|value| value as u32),
    }
}

/// The same in a lane's own memory, where only the low half of an address counts.
#[inline]
fn private(wave: &mut Wave, lane: usize, address: u64, size: usize, stored: Option<u32>) -> Result<u32, Trap> {
    let address = u64::from(address as u32);
    if address >= SCRATCH_BYTES {
        return Err(match address < 2 * SCRATCH_BYTES && !wave.has_made_up_arguments {
            true => Trap::Unsupported("a stack of over 128 KiB a lane".into()),
            false => Trap::OutOfBounds { address, size, write: stored.is_some(), near: None },
        });
    }
    if size == 4 && address.is_multiple_of(4) {
        let word = &mut wave.scratch.at(address as usize / 4)[lane];
        *word = stored.unwrap_or(*word);
        return Ok(*word);
    }
    let mut loaded = [0; 4];
    for (index, at) in (address as usize..).take(size).enumerate() {
        let word = &mut wave.scratch.at(at / 4)[lane];
        let mut bytes = word.to_le_bytes();
        bytes[at % 4] = stored.map_or(bytes[at % 4], |value| value.to_le_bytes()[index]);
        (*word, loaded[index]) = (u32::from_le_bytes(bytes), bytes[at % 4]);
    }
    Ok(u32::from_le_bytes(loaded))
}

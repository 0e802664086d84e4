//! The state that one call starts from, and ways to vary it.

use std::rc::Rc;

use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::parts::RegisterParts;
use crate::{
    machine::{Access, Element},
    program::input::edge,
    support::hash::mix,
    target::{traits::Duty, watch::RegisterClass},
};

/// Made-up pointers lie from here up, clear of every target's code, data and stack.
const POINTERS: u64 = 0xa000_0000;

/// A kind of value for a register or a word of memory.
#[derive(Clone, Copy)]
enum RegisterStyle {
    /// Aligned for any access.
    Pointer,
    Small,
    /// A small multiple of 16, which serves as a pointer and as a count.
    Round,
    Zero,
    Edge,
    Random,
}

/// Each entry state takes one of these mixtures, and draws its values in the styles of that mixture.
const MIXTURES: [&[RegisterStyle]; 7] = [
    &[RegisterStyle::Pointer],
    &[RegisterStyle::Round],
    &[RegisterStyle::Pointer, RegisterStyle::Round, RegisterStyle::Zero],
    &[RegisterStyle::Pointer, RegisterStyle::Small],
    &[RegisterStyle::Small],
    &[RegisterStyle::Pointer, RegisterStyle::Pointer, RegisterStyle::Small, RegisterStyle::Edge, RegisterStyle::Random],
    &[RegisterStyle::Random],
];

impl RegisterStyle {
    fn value(self, bits: u64, bytes: usize) -> u64 {
        match self {
            Self::Pointer => POINTERS | bits & 0x0fff_ff00,
            Self::Small => (bits % 10).wrapping_sub(1),
            Self::Round => 16 * (bits % 9),
            Self::Zero => 0,
            Self::Edge => edge(Element::unsigned(8 * bytes.clamp(1, 8) as u32), bits),
            Self::Random => bits,
        }
    }
}

/// The registers and memory that one call starts from. A value follows from the seed unless it was set on purpose.
#[derive(Clone)]
pub struct EntryState {
    seed: u64,
    /// How far below its usual place the stack lies.
    pub stack_depth: u64,
    mixture: &'static [RegisterStyle],
    /// The values that were set on purpose: registers by position, and memory by address. Later entries win.
    registers: Vec<(usize, u64)>,
    memory: Rc<Vec<(u64, u8)>>,
}

/// What one call read and computed, which suggests how to vary its entry state.
#[derive(Default)]
pub struct Hints {
    /// The first reads outside its own frame.
    pub reads: Vec<Access>,
    /// The first values that it put in scalar registers.
    pub values: Vec<u64>,
}

/// The first eight bytes as a little-endian number.
pub fn number(bytes: &[u8]) -> u64 {
    bytes.iter().take(8).rfold(0, |value, &byte| value << 8 | u64::from(byte))
}

/// Writes `value` into `bytes`. If there are more than eight, its low 32 bits are repeated in each word.
pub fn write_repeated(value: u64, bytes: &mut [u8]) {
    let period = if bytes.len() > 8 { 4 } else { 8 };
    bytes.iter_mut().enumerate().for_each(|(at, byte)| *byte = value.to_le_bytes()[at % period]);
}

impl EntryState {
    pub fn new(seed: u64) -> Self {
        let mixture = MIXTURES[seed as usize % MIXTURES.len()];
        Self { seed: mix(seed, 0), stack_depth: 0, mixture, registers: Vec::new(), memory: Rc::default() }
    }

    /// The value that the seed gives to the register or word of memory that `key` stands for.
    fn drawn(&self, key: u64, bytes: usize) -> u64 {
        let bits = mix(self.seed, key);
        self.mixture[(bits >> 32) as usize % self.mixture.len()].value(mix(bits, 1), bytes)
    }

    /// Gives values to the free parts of a snapshot for which `is_chosen` holds.
    pub fn fill(&self, parts: &RegisterParts, snapshot: &mut [u8], is_chosen: impl Fn(usize) -> bool) {
        for (position, part) in
            parts.iter().enumerate().filter(|(position, part)| part.is_free() && is_chosen(*position))
        {
            let (bytes, key) = (&mut snapshot[part.span.clone()], !(part.span.start as u64));
            if let Some(&(_, value)) = self.registers.iter().rfind(|(set, _)| *set == position) {
                write_repeated(value, bytes);
            } else if part.is_scalar() {
                write_repeated(self.drawn(key, bytes.len()), bytes);
            } else if part.register.class == RegisterClass::Vector
                && part.duty == Duty::Argument
                && self.seed.is_multiple_of(2)
            {
                bytes.chunks_mut(4).zip(0..).for_each(|(lane, at)| write_repeated(self.drawn(key - 4 * at, 4), lane));
            } else {
                bytes.chunks_mut(8).zip(0..).for_each(|(word, at)| write_repeated(mix(self.seed, key - 8 * at), word));
            }
        }
    }

    /// A function that gives each byte of memory, which holds numbers of `word` bytes. The module's own data keeps its
    /// value unless it was set on purpose.
    pub fn contents(&self, word: u64) -> Box<dyn Fn(u64, Option<u8>) -> u8> {
        let input = self.clone();
        Box::new(move |address, own| {
            let set = input.memory.iter().rfind(|(at, _)| *at == address).map(|&(_, byte)| byte);
            set.or(own)
                .unwrap_or_else(|| input.drawn(address / word, word as usize).to_le_bytes()[(address % word) as usize])
        })
    }

    /// A copy of this state with up to three other values, in registers or in memory that its call read. `constants`
    /// are the numbers in the routine's text.
    pub fn varied(&self, parts: &RegisterParts, hints: &Hints, constants: &[u64], random: &mut Pcg64) -> Self {
        let mut input = self.clone();
        for _ in 0..random.random_range(1..=3) {
            let read = hints.reads.choose(random).filter(|_| random.random_bool(0.5));
            let is_argument = random.random_bool(0.7);
            let positions = (0..parts.len())
                .filter(|&at| parts[at].is_free() && (parts[at].duty == Duty::Argument || !is_argument));
            // Earlier arguments are used more often than later ones.
            let positions: Vec<_> = positions.collect();
            let limit = if is_argument { random.random_range(1..=positions.len()) } else { positions.len() };
            let position = positions[random.random_range(0..limit)];

            let [constant, seen] = [constants, &hints.values].map(|known| known.choose(random).copied().unwrap_or(0));
            let nudge = [0, 0, 1, u64::MAX][random.random_range(0..4)];
            let bytes = read.map_or(parts[position].span.len(), |read| read.size);
            let value = match random.random_range(0..10) {
                0..3 => constant.wrapping_add(nudge),
                3..5 => seen.wrapping_add(nudge),
                5 => constant.wrapping_sub(constants.choose(random).copied().unwrap_or(0)),
                6 => RegisterStyle::Small.value(random.random(), bytes),
                7 => RegisterStyle::Edge.value(random.random(), bytes),
                8 => RegisterStyle::Pointer.value(random.random(), bytes),
                _ => random.random::<u64>() >> random.random_range(0..64),
            };
            match read {
                Some(read) => {
                    let mut bytes = vec![0; read.size.min(256)];
                    write_repeated(value, &mut bytes);
                    Rc::make_mut(&mut input.memory)
                        .extend((0..).map(|offset| read.address.wrapping_add(offset)).zip(bytes));
                }
                None => input.registers.push((position, value)),
            }
        }
        input
    }
}

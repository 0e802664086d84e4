//! A call that a wave makes. Lanes have no record to share, so each side keeps a hash of all that it gets instead.
//!
//! Some lanes of a kernel read their values from the standard buffer and make the call. The callee hashes its arguments,
//! and makes its result from that hash. The kernel hashes the result and what it kept across the call, and stores that.
//! [`Side`] is the one description of both, which the reference computes and the emitter writes.

use super::{Call, CallValue, ValueRole, ValueShape};
use crate::{
    machine::{Element, GARBAGE_FACTOR, wave},
    program::{
        Input,
        kernel::wave::UNIFORM_BYTES,
        reference::{self, Trial},
    },
};

/// A word is added to the rotated hash. That is all for each word, since compile time goes by their number; a
/// multiplication before a value is made from the hash spreads each bit over all.
pub const HASH_FACTOR: u32 = GARBAGE_FACTOR;
pub const HASH_ROTATION: u32 = 7;
/// Values start at one of so many words of the buffer.
const SOURCE_WORDS: usize = 128;
const BUFFER_BYTES: usize = 1280;
const STEPS: u64 = 100_000;

/// What stands in for a missing result, since the hash must come back somehow.
static PLAIN_RESULT: CallValue = CallValue::new(ValueShape::PLAIN, ValueRole::Result);

/// The steps that both sides are made of. Each takes the leaves of a value in turn.
pub trait Side {
    type Whole;

    /// Reads the value at a position from the buffer.
    fn read(&mut self, position: usize, value: &CallValue) -> Self::Whole;
    /// Makes a value from the hash, which moves on with each word.
    fn invent(&mut self, value: &CallValue) -> Self::Whole;
    fn absorb(&mut self, value: &CallValue, whole: &Self::Whole);
    /// Puts a value in a stack object, for `fetch` to read back.
    fn park(&mut self, value: &CallValue, whole: Self::Whole) -> Self::Whole;
    fn fetch(&mut self, value: &CallValue, parked: Self::Whole) -> Self::Whole;
    fn invoke(&mut self, arguments: Vec<Self::Whole>) -> Self::Whole;
}

impl ValueShape {
    /// The bits of a leaf.
    pub fn bits(&self) -> u32 {
        match *self {
            Self::Vector(element, lanes) => element.bits * lanes.count,
            _ => self.integer().map_or(8 * self.extent().count, |(bits, _)| bits),
        }
    }
}

impl Call {
    pub fn wave_result(&self) -> &CallValue {
        self.result().map_or(&PLAIN_RESULT, |(_, value)| value)
    }

    /// Where in the buffer a leaf starts for lane 0. Each further lane starts a word later, unless the value is wave-wide.
    pub fn source_offset(position: usize, leaf: usize) -> usize {
        UNIFORM_BYTES.start + 4 * ((19 * position + 5 * leaf) % SOURCE_WORDS)
    }

    fn objects(&self, in_callee: bool) -> impl Iterator<Item = (usize, &CallValue)> {
        let is_own =
            move |value: &CallValue| matches!(value.role, ValueRole::Object(object) if object.in_callee == in_callee);
        self.values.iter().enumerate().filter(move |(_, value)| is_own(value))
    }

    pub fn as_caller<S: Side>(&self, side: &mut S) {
        let live = self.values.iter().enumerate().filter(|(_, value)| value.role == ValueRole::Live);
        let live: Vec<_> = live.map(|(position, value)| (value, side.read(position, value))).collect();
        let parked = self.objects(false).map(|(position, value)| {
            let whole = side.read(position, value);
            (value, side.park(value, whole))
        });
        let parked: Vec<_> = parked.collect();
        let arguments = self.arguments().map(|(position, value)| side.read(position, value)).collect();
        let result = side.invoke(arguments);
        side.absorb(self.wave_result(), &result);
        live.iter().for_each(|(value, whole)| side.absorb(value, whole));
        Self::unpark(side, parked);
    }

    pub fn as_callee<S: Side>(&self, side: &mut S, arguments: &[S::Whole]) -> S::Whole {
        let parked = self.objects(true).map(|(_, value)| {
            let whole = side.invent(value);
            (value, side.park(value, whole))
        });
        let parked: Vec<_> = parked.collect();
        self.arguments().zip(arguments).for_each(|((_, value), whole)| side.absorb(value, whole));
        Self::unpark(side, parked);
        side.invent(self.wave_result())
    }

    fn unpark<S: Side>(side: &mut S, parked: Vec<(&CallValue, S::Whole)>) {
        for (value, place) in parked {
            let whole = side.fetch(value, place);
            side.absorb(value, &whole);
        }
    }

    /// The lanes whose own word starts with its top bit set make the call. The others leave their word as it is.
    pub fn wave_trial(&self, input: &Input) -> Trial {
        let mut before = wave::standard_buffer();
        before.bytes.truncate(BUFFER_BYTES);
        let mut lanes = WaveCallReference { call: self, buffer: &before.bytes, hash: [0; wave::MOST_LANES] };
        self.as_caller(&mut lanes);
        let mut after = before.clone();
        for lane in
            (0..wave::lanes(input.vector_bits)).filter(|&lane| Element::U32.read(&before.bytes, lane) >> 31 == 1)
        {
            Element::U32.write(&mut after.bytes, lane, lanes.hash[lane].into());
        }
        reference::wave_trial(input, before, after, STEPS)
    }
}

type LaneWords = [u32; wave::MOST_LANES];

/// The reference, for all lanes at once. A value is the words of its leaves, each extended as its sign says.
struct WaveCallReference<'a> {
    call: &'a Call,
    buffer: &'a [u8],
    hash: LaneWords,
}

impl WaveCallReference<'_> {
    fn mix(&mut self, words: LaneWords) {
        let mixed = |(hash, word): (&mut u32, u32)| *hash = hash.rotate_left(HASH_ROTATION).wrapping_add(word);
        self.hash.iter_mut().zip(words).for_each(mixed);
    }

    /// `word` is given the leaf's number and the word's.
    fn build(
        &mut self,
        value: &CallValue,
        mut word: impl FnMut(&mut Self, usize, usize) -> LaneWords,
    ) -> Vec<LaneWords> {
        let mut whole = Vec::new();
        for (number, leaf) in self.call.model.sizes(0).leaves(&value.shape).iter().enumerate() {
            let (bits, is_signed) = (leaf.shape.bits(), leaf.shape.integer().is_some_and(|(_, signed)| signed));
            for (index, start) in (0..bits).step_by(32).enumerate() {
                let part = if is_signed { Element::S32 } else { Element::U32 }.with_bits((bits - start).min(32));
                whole.push(word(self, number, index).map(|word| part.value(word.into()) as u32));
            }
        }
        whole
    }
}

impl Side for WaveCallReference<'_> {
    type Whole = Vec<LaneWords>;

    fn read(&mut self, position: usize, value: &CallValue) -> Self::Whole {
        self.build(value, |lanes, leaf, word| {
            let bytes = &lanes.buffer[Call::source_offset(position, leaf)..];
            std::array::from_fn(|lane| Element::U32.read(bytes, word + lane * usize::from(!value.uniform)) as u32)
        })
    }

    fn invent(&mut self, value: &CallValue) -> Self::Whole {
        self.hash = self.hash.map(|hash| hash.wrapping_mul(HASH_FACTOR));
        self.build(value, |lanes, _, _| {
            lanes.mix([1; wave::MOST_LANES]);
            lanes.hash
        })
    }

    fn absorb(&mut self, _: &CallValue, whole: &Self::Whole) {
        whole.iter().for_each(|words| self.mix(*words));
    }

    fn park(&mut self, _: &CallValue, whole: Self::Whole) -> Self::Whole {
        whole
    }

    fn fetch(&mut self, _: &CallValue, parked: Self::Whole) -> Self::Whole {
        parked
    }

    fn invoke(&mut self, arguments: Vec<Self::Whole>) -> Self::Whole {
        self.call.as_callee(&mut Self { hash: [0; wave::MOST_LANES], ..*self }, &arguments)
    }
}

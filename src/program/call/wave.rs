//! A call that a wave makes. Lanes have no record to share, so each side keeps a hash of all that it receives instead.
//!
//! Some lanes of a kernel read their values from the standard buffer and make the call. The callee hashes its
//! arguments, and makes its result from that hash. The kernel hashes the result and what it kept across the call, and
//! stores the hash.
//!
//! [`Call::as_caller`] and [`Call::as_callee`] describe the two sides once, as steps of a [`Side`]. The reference
//! implements the steps by computing them, and the emitter by writing them as IR.

use super::{Call, CallValue, ValueRole, ValueShape};
use crate::{
    machine::{Element, GARBAGE_FACTOR, wave},
    program::{
        Input,
        kernel::wave::UNIFORM_BYTES,
        reference::{self, Trial},
    },
};

/// The hash is multiplied by this before a value is made from it, which spreads each of its bits over all.
pub const HASH_FACTOR: u32 = GARBAGE_FACTOR;
/// The hash is rotated left by this before a word is added. Nothing more is done for each word, since compile time grows
/// with their number.
pub const HASH_ROTATION: u32 = 7;
/// The number of words of the buffer at which a value may start.
const SOURCE_WORDS: usize = 128;
/// The words between the starts of two neighbouring values, and of two neighbouring leaves of one value.
const VALUE_DISTANCE: usize = 19;
const LEAF_DISTANCE: usize = 5;
/// How much of the standard buffer a call gets.
const BUFFER_BYTES: usize = 1280;
/// The most instructions that a call may run.
const STEPS: u64 = 100_000;

/// The result of a call that has none of its own, since the hash must come back somehow.
static PLAIN_RESULT: CallValue = CallValue::new(ValueShape::PLAIN, ValueRole::Result);

/// The steps that both sides are made of. Each takes the leaves of a value in turn.
pub trait Side {
    /// How an implementation holds a whole value.
    type Value;

    /// Reads the value at a position from the buffer.
    fn read(&mut self, position: usize, value: &CallValue) -> Self::Value;
    /// Makes a value from the hash, which changes with each word that is made.
    fn derive_from_hash(&mut self, value: &CallValue) -> Self::Value;
    fn add_to_hash(&mut self, value: &CallValue, whole: &Self::Value);
    /// Puts a value in a new stack object, and returns that object.
    fn store_object(&mut self, value: &CallValue, whole: Self::Value) -> Self::Value;
    fn load_object(&mut self, value: &CallValue, object: Self::Value) -> Self::Value;
    /// Calls the callee, and returns its result.
    fn make_call(&mut self, arguments: Vec<Self::Value>) -> Self::Value;
}

impl ValueShape {
    /// The bits of a leaf.
    pub(crate) fn bits(&self) -> u32 {
        match *self {
            Self::Vector(element, lanes) => element.bits * lanes.count,
            _ => self.integer().map_or(8 * self.extent().count, |(bits, _)| bits),
        }
    }
}

impl Call {
    pub(crate) fn wave_result(&self) -> &CallValue {
        self.result().map_or(&PLAIN_RESULT, |(_, value)| value)
    }

    /// Where in the buffer a leaf starts for lane 0. Each further lane starts a word later, unless the value is wave-wide.
    pub(crate) fn source_offset(position: usize, leaf: usize) -> usize {
        UNIFORM_BYTES.start + 4 * ((VALUE_DISTANCE * position + LEAF_DISTANCE * leaf) % SOURCE_WORDS)
    }

    /// Takes the caller's steps.
    pub(crate) fn as_caller<S: Side>(&self, side: &mut S) {
        let live = self.values.iter().enumerate().filter(|(_, value)| value.role == ValueRole::Live);
        let live: Vec<_> = live.map(|(position, value)| (value, side.read(position, value))).collect();
        let mut objects = Vec::new();
        for (position, value, _) in self.stack_objects(false) {
            let whole = side.read(position, value);
            objects.push((value, side.store_object(value, whole)));
        }
        let arguments = self.arguments().map(|(position, value)| side.read(position, value)).collect();
        let result = side.make_call(arguments);
        side.add_to_hash(self.wave_result(), &result);
        for (value, whole) in &live {
            side.add_to_hash(value, whole);
        }
        Self::hash_objects(side, objects);
    }

    /// Takes the callee's steps, and returns its result.
    pub(crate) fn as_callee<S: Side>(&self, side: &mut S, arguments: &[S::Value]) -> S::Value {
        let mut objects = Vec::new();
        for (_, value, _) in self.stack_objects(true) {
            let whole = side.derive_from_hash(value);
            objects.push((value, side.store_object(value, whole)));
        }
        for ((_, value), whole) in self.arguments().zip(arguments) {
            side.add_to_hash(value, whole);
        }
        Self::hash_objects(side, objects);
        side.derive_from_hash(self.wave_result())
    }

    /// Reads stack objects back, and adds their contents to the hash.
    fn hash_objects<S: Side>(side: &mut S, objects: Vec<(&CallValue, S::Value)>) {
        for (value, place) in objects {
            let whole = side.load_object(value, place);
            side.add_to_hash(value, &whole);
        }
    }

    /// The trial of a wave's call. The lanes whose own word starts with its top bit set make the call, and the others
    /// leave their word as it is.
    pub(crate) fn wave_trial(&self, input: &Input) -> Trial {
        let mut before = wave::standard_buffer();
        before.bytes.truncate(BUFFER_BYTES);
        let mut lanes = WaveCallReference { call: self, buffer: &before.bytes, hash: [0; wave::MOST_LANES] };
        self.as_caller(&mut lanes);
        let mut after = before.clone();
        for lane in 0..wave::lanes(input.vector_bits) {
            let makes_call = Element::U32.read(&before.bytes, lane) >> 31 == 1;
            if makes_call {
                Element::U32.write(&mut after.bytes, lane, lanes.hash[lane].into());
            }
        }
        reference::wave_trial(input, before, after, STEPS)
    }
}

/// One word for each lane.
type LaneWords = [u32; wave::MOST_LANES];

/// The reference, for all lanes at once. A value is the words of its leaves, each extended as its sign says.
struct WaveCallReference<'a> {
    call: &'a Call,
    buffer: &'a [u8],
    hash: LaneWords,
}

impl WaveCallReference<'_> {
    fn mix(&mut self, words: LaneWords) {
        for (hash, word) in self.hash.iter_mut().zip(words) {
            *hash = hash.rotate_left(HASH_ROTATION).wrapping_add(word);
        }
    }

    /// Makes a value of the words that `word` gives. `word` is told the number of the leaf, and that of the word within
    /// the leaf.
    fn build(
        &mut self,
        value: &CallValue,
        mut word: impl FnMut(&mut Self, usize, usize) -> LaneWords,
    ) -> Vec<LaneWords> {
        let mut whole = Vec::new();
        for (number, leaf) in self.call.model.sizes(0).leaves(&value.shape).iter().enumerate() {
            let bits = leaf.shape.bits();
            for (index, start) in (0..bits).step_by(32).enumerate() {
                let full_word = if leaf.shape.is_signed() { Element::S32 } else { Element::U32 };
                let part = full_word.with_bits((bits - start).min(32));
                whole.push(word(self, number, index).map(|word| part.value(word.into()) as u32));
            }
        }
        whole
    }
}

impl Side for WaveCallReference<'_> {
    type Value = Vec<LaneWords>;

    fn read(&mut self, position: usize, value: &CallValue) -> Self::Value {
        self.build(value, |lanes, leaf, word| {
            let bytes = &lanes.buffer[Call::source_offset(position, leaf)..];
            std::array::from_fn(|lane| {
                let index = if value.uniform { word } else { word + lane };
                Element::U32.read(bytes, index) as u32
            })
        })
    }

    fn derive_from_hash(&mut self, value: &CallValue) -> Self::Value {
        self.hash = self.hash.map(|hash| hash.wrapping_mul(HASH_FACTOR));
        self.build(value, |lanes, _, _| {
            lanes.mix([1; wave::MOST_LANES]);
            lanes.hash
        })
    }

    fn add_to_hash(&mut self, _: &CallValue, whole: &Self::Value) {
        whole.iter().for_each(|words| self.mix(*words));
    }

    fn store_object(&mut self, _: &CallValue, whole: Self::Value) -> Self::Value {
        whole
    }

    fn load_object(&mut self, _: &CallValue, object: Self::Value) -> Self::Value {
        object
    }

    fn make_call(&mut self, arguments: Vec<Self::Value>) -> Self::Value {
        self.call.as_callee(&mut Self { hash: [0; wave::MOST_LANES], ..*self }, &arguments)
    }
}

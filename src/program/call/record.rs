//! The one buffer that a call's values come from and go to.

use serde::{Deserialize, Serialize};

use super::{Call, CallValue, StackObject, TypeSizes, ValueRole, ValueShape};
use crate::{
    machine::{Argument, Buffer, Element, Expectation, Guard, Invocation, Outcome, fill_with_garbage},
    program::{Input, Style, reference::Trial},
    support::hash::mix,
};

/// The record starts with zeros, from which a length that the compiler cannot know is read.
const HEADER: usize = 4;
/// Slots are padded to this, since a side made from the model loads and stores whole registers.
const SLOT: usize = 16;
const STEPS: u64 = 100_000;

/// Who made the two sides of a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pairing {
    #[default]
    Compiled,
    /// The caller is assembly made from our model.
    ModelCaller,
    ModelCallee,
}

impl Pairing {
    /// Whether `value` comes to a side made from the model.
    pub fn receives(self, value: &CallValue) -> bool {
        (self == Self::ModelCaller && value.role == ValueRole::Result)
            || (self == Self::ModelCallee && value.is_argument())
    }

    /// Whether `value` belongs to the side that the model has replaced, so that nothing carries it.
    fn skips(self, value: &CallValue) -> bool {
        match value.role {
            ValueRole::Live | ValueRole::Object(StackObject { in_callee: false, .. }) => self == Self::ModelCaller,
            ValueRole::Object(_) => self == Self::ModelCallee,
            _ => false,
        }
    }
}

/// Offsets that hold at all of a call's vector lengths.
pub struct Record<'a> {
    pub call: &'a Call,
    /// At the longest of them.
    pub sizes: TypeSizes,
    /// Of the record, and so of its size.
    pub alignment: usize,
    slots: Vec<usize>,
    half: usize,
}

impl<'a> Record<'a> {
    pub fn of(call: &'a Call) -> Self {
        let sizes = call.model.sizes(call.lengths.last().copied().unwrap_or(128));
        let mut end = HEADER;
        let slots = call.values.iter().map(|value| {
            let start = end.next_multiple_of(sizes.alignment(&value.shape).max(SLOT));
            end = start + sizes.size(&value.shape);
            start
        });
        let alignment =
            call.values.iter().map(|value| sizes.alignment(&value.shape)).fold(StackObject::ALIGNMENT, usize::max);
        Self { call, sizes, alignment, slots: slots.collect(), half: end.next_multiple_of(alignment) }
    }

    /// Where a value is read from.
    pub fn sent(&self, position: usize) -> usize {
        self.slots[position]
    }

    /// Where it is written to.
    pub fn seen(&self, position: usize) -> usize {
        self.half + self.slots.get(position).unwrap_or(&0)
    }

    /// A side made from the model fills the argument registers that carry nothing from here.
    pub fn decoys(&self) -> usize {
        2 * self.half
    }

    /// It keeps here what the argument registers held when control came to it.
    pub fn notes(&self) -> usize {
        self.decoys() + self.call.model.bank_bytes(self.sizes.vector_bits).next_multiple_of(self.alignment)
    }

    /// One trial with bytes that a person can read, and one with bytes that differ from those and from each other.
    pub fn trials(&self, seed: u64) -> Vec<Trial> {
        if self.call.model.is_for_waves() {
            let input = Input { seed, style: Style::Standard, count: 0, vector_bits: self.sizes.vector_bits };
            return vec![self.call.wave_trial(&input)];
        }
        let lengths = [self.call.lengths.first().copied().unwrap_or(128), self.sizes.vector_bits];
        let inputs = [Style::Ramp, Style::Random].into_iter().zip(lengths);
        let trials = inputs.map(|(style, vector_bits)| Input { seed, style, count: 0, vector_bits });
        trials.map(|input| self.trial(input, Pairing::Compiled)).collect()
    }

    pub fn trial(&self, input: Input, pairing: Pairing) -> Trial {
        if self.call.model.is_for_waves() {
            return self.call.wave_trial(&input);
        }
        let garbage = mix(input.seed, input.style as u64) as u32;
        let length = if pairing == Pairing::Compiled { self.decoys() } else { 2 * self.notes() - self.decoys() };
        let mut before = vec![0; length];
        fill_with_garbage(&mut before[self.decoys()..], !garbage, 0);
        let (mut after, mut significant) = (vec![0; length], vec![0; length]);
        for (position, value) in self.call.values.iter().enumerate().filter(|(_, value)| !pairing.skips(value)) {
            for leaf in self.sizes.leaves(&value.shape) {
                let size = if value.is_widened() { 8 } else { leaf.shape.extent().at(input.vector_bits) };
                let [sent, seen] =
                    [self.sent(position), self.seen(position)].map(|at| at + leaf.offset..at + leaf.offset + size);
                let bytes = &mut before[sent.clone()];
                bytes.iter_mut().zip(leaf.offset..).for_each(|(byte, offset)| *byte = label(&input, position, offset));
                let bits = self.make_valid(value, leaf.shape, bytes, pairing);
                let mask = &mut significant[seen.clone()];
                mask[..bits / 8].fill(0xff);
                mask[bits / 8..].iter_mut().take(1).for_each(|byte| *byte = (1 << (bits % 8)) - 1);
                after[seen.clone()].copy_from_slice(bytes);
                if let Some((bits, signed)) = leaf.shape.integer() {
                    extend(&mut after[seen.clone()], bits, signed);
                }
                // A value that never arrives must not pass for one that is zero.
                seen.for_each(|at| before[at] = !after[at]);
                // No compiled code may change the original. The model's side is free to.
                if pairing == Pairing::Compiled || (pairing == Pairing::ModelCallee && value.role != ValueRole::Result)
                {
                    after[sent.clone()].copy_from_slice(&before[sent.clone()]);
                    significant[sent].fill(0xff);
                }
            }
        }
        after.iter_mut().zip(&significant).for_each(|(byte, mask)| *byte &= mask);

        let mut arguments = vec![Argument::Pointer { buffer: 0, offset: 0 }];
        // The model's caller passes on whatever the callee does to the registers, so it must be held to the same rules.
        let placement = (pairing == Pairing::ModelCaller).then(|| self.call.placement()).flatten();
        arguments.extend(placement.and_then(|placement| placement.preserves_as_for).map(|ty| Argument::Value {
            r#type: ty,
            bytes: vec![0; ty.lane_count(input.vector_bits) * ty.element().bytes()],
        }));
        let buffers = |bytes| vec![Buffer { element: Element::U8, bytes }];
        let vector_bits = input.vector_bits;
        let invocation = Invocation {
            arguments,
            buffers: buffers(before),
            result: None,
            vector_bits,
            garbage,
            guard: Guard::After,
            globals: Vec::new(),
        };
        let expected = Outcome { result: Vec::new(), buffers: buffers(after) };
        let call = Expectation { significant, ..Expectation::new(invocation, expected, STEPS) };
        Trial { input, call, reach: vec![length], irregularity: None }
    }

    /// Makes `bytes` a value of the leaf's type, and returns how many of its bits must arrive.
    fn make_valid(&self, value: &CallValue, leaf: &ValueShape, bytes: &mut [u8], pairing: Pairing) -> usize {
        let terms = self.sizes.terms;
        if let Some((bits, signed)) = leaf.integer() {
            let container = leaf.extent().count as usize;
            // Above this, a side made from the model sends whatever the label has.
            let defined = match (terms.extends, bits) {
                (true, _) => 8 * container.max(if value.is_widened() { terms.word } else { 0 }),
                (false, 1) => 8,
                (false, _) => bits as usize,
            };
            extend(&mut bytes[..defined / 8], bits, signed);
            return match (value.is_widened(), pairing.receives(value)) {
                (true, true) => defined,
                (true, false) => 64,
                (false, _) => bits as usize,
            };
        }
        match (leaf, leaf.carrier()) {
            (_, Some(carrier)) => bytes.chunks_mut(carrier.element().bytes()).enumerate().for_each(|(index, lane)| {
                lane[0] = (lane[0].count_ones() + (index as u32 / 3)) as u8;
                extend(lane, 1, false);
            }),
            // A NaN or a denormal need not survive a move.
            (
                ValueShape::Float(element)
                | ValueShape::Vector(element, _)
                | ValueShape::Pinned(element, _)
                | ValueShape::Tuple(element, _),
                _,
            ) if element.is_float() => {
                let tops = bytes.iter_mut().skip(element.bytes() - 1).step_by(element.bytes());
                tops.for_each(|top| *top = (*top & !0x20) | (!*top & 0x40) >> 1);
            }
            _ => {}
        }
        8 * bytes.len()
    }
}

/// In the readable style, the high digit is the value's number and the low digit is the offset.
fn label(input: &Input, position: usize, offset: usize) -> u8 {
    let readable = ((position + 1 + 5 * (offset / 16)) << 4 | (offset % 16)) as u8;
    match input.style {
        Style::Ramp => readable,
        _ => (mix(input.seed ^ (position as u64) << 32, offset as u64) as u8 & 0x7e) | (!readable & 0x81),
    }
}

/// Extends the low `bits` of a little-endian integer through the rest of `bytes`.
fn extend(bytes: &mut [u8], bits: u32, signed: bool) {
    let mut word = [0; 16];
    word[..bytes.len()].copy_from_slice(bytes);
    let (spare, number) = (128 - bits, u128::from_le_bytes(word));
    let number = if signed { ((number << spare) as i128 >> spare) as u128 } else { number << spare >> spare };
    bytes.copy_from_slice(&number.to_le_bytes()[..bytes.len()]);
}

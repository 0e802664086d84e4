//! Runs an HVX computation. Lane types, accumulation, saturation and `if (q0)` are applied here, so that a row of
//! [`vector_rows`] says only what is its own.

use std::sync::LazyLock;

use super::{
    line::Operand,
    packet::{Action, BareInstruction, register_action},
    shapes::{Accumulation, Table},
    state::{Core, VECTOR_BYTES},
    vector_float, vector_rows, vector_tables,
};
use crate::machine::Element;

/// What an HVX instruction computes: it reads the sources of an [`HvxComputation`] and fills its result.
pub type Meaning = fn(&mut HvxComputation);

pub static TABLE: LazyLock<Table<Meaning>> = LazyLock::new(|| {
    let rows = [vector_rows::ROWS, vector_rows::LATER_ROWS, vector_tables::ROWS, vector_float::ROWS];
    Table::new(rows.into_iter().flatten().copied())
});

/// The value of an operand, with room for a pair of vectors. A scalar, or a pair of them, is repeated to fill it.
/// The upper register of a pair follows the lower one directly, at either vector length.
pub struct Lanes {
    pub bytes: [u8; 2 * VECTOR_BYTES],
    pub element: Element,
    vector_bytes: usize,
}

impl Lanes {
    fn read(core: &Core, operand: Option<&Operand>) -> Self {
        let (element, vector_bytes) = (operand.map_or(Element::U8, |it| it.element), core.now.vector_bytes);
        let mut lanes = Self { bytes: [0; 2 * VECTOR_BYTES], element, vector_bytes };
        let Some(operand) = operand else { return lanes };
        if matches!(operand.class, b'V' | b'W' | b'Q') {
            let registers = if operand.is_pair() { 2 } else { 1 };
            for half in 0..registers {
                let register = core.vector(operand.id + half, operand.new >> half & 1 != 0);
                lanes.bytes[half * vector_bytes..][..VECTOR_BYTES].copy_from_slice(register);
            }
        } else {
            let value = Operand { half: None, ..*operand }.read(core);
            let repeated = if operand.is_pair() { value } else { value << 32 | value & 0xffff_ffff };
            lanes.bytes.as_chunks_mut().0.fill(repeated.to_le_bytes());
        }
        if operand.inverted {
            lanes.bytes.iter_mut().for_each(|byte| *byte = !*byte);
        }
        lanes
    }

    /// Reads a lane, extended as the operand's lane type says.
    #[inline(always)]
    pub fn at(&self, index: usize) -> i64 {
        self.at_as(self.element, index)
    }

    #[inline(always)]
    pub fn at_as(&self, element: Element, index: usize) -> i64 {
        element.value(element.read(&self.bytes, index)) as i64
    }

    pub fn unsigned(&self, index: usize) -> i64 {
        self.at_as(Element::unsigned(self.element.bits), index)
    }

    /// The value of a scalar operand.
    pub fn scalar(&self) -> i64 {
        self.at_as(Element::S32, 0)
    }

    /// The number of lanes in one register.
    pub fn count(&self) -> usize {
        self.vector_bytes >> self.element.bytes().trailing_zeros()
    }
}

/// An instruction's sources in their written order, and the `old` value of its destination.
pub struct VectorSources {
    pub a: Lanes,
    pub b: Lanes,
    pub c: Lanes,
    pub old: Lanes,
}

impl VectorSources {
    /// The length of a vector.
    pub fn vector_bytes(&self) -> usize {
        self.old.vector_bytes
    }

    /// For a lane of a destination pair, its position within its register.
    #[inline]
    pub fn lane(&self, index: usize) -> usize {
        index & (self.old.count() - 1)
    }

    /// For a lane of a destination pair, 0 if it is in the lower register and 1 if it is in the upper.
    #[inline]
    pub fn register(&self, index: usize) -> usize {
        usize::from(index >= self.old.count())
    }
}

/// One execution of an HVX instruction: its sources, and the result that its row fills in.
pub struct HvxComputation {
    pub sources: VectorSources,
    pub out: [u8; 2 * VECTOR_BYTES],
    /// The carries of an addition, which go to a Q register.
    pub carries: [u8; VECTOR_BYTES],
    /// The size of the destination in bytes.
    length: usize,
    accumulation: Accumulation,
    saturates: bool,
}

impl HvxComputation {
    /// Whether the destination is a pair.
    pub fn is_pair(&self) -> bool {
        self.length > self.sources.vector_bytes()
    }

    /// Applies a function of [`Element`] to each lane of the first source.
    pub fn unary(&mut self, apply: fn(Element, u64) -> u64) {
        self.each(|s, i| apply(s.a.element, s.a.unsigned(i) as u64) as i64);
    }

    /// Sets the destination's lane type, for an instruction whose text names none.
    pub fn typed(&mut self, element: Element) -> &mut Self {
        self.sources.old.element = element;
        self
    }

    /// Computes each lane of the destination from its index, then accumulates and saturates as the instruction says.
    #[inline]
    pub fn each(&mut self, make: impl Fn(&VectorSources, usize) -> i64) {
        let Self { sources, out, length, accumulation, saturates, .. } = self;
        let (element, accumulates) = (sources.old.element, *accumulation != Accumulation::NONE);
        for index in 0..*length / element.bytes() {
            let mut value = make(sources, index);
            if accumulates {
                value = accumulation.apply(sources.old.at(index), value);
            }
            element.write(out, index, if *saturates { element.saturate(value.into()) } else { value as u64 });
        }
    }

    /// Combines the first two sources lane by lane.
    #[inline]
    pub fn lanes(&mut self, combine: impl Fn(i64, i64) -> i64) {
        self.each(|s, index| combine(s.a.at(index), s.b.at(index)));
    }

    /// Combines the three sources byte by byte, whatever their lane types.
    #[inline]
    pub fn bytes(&mut self, combine: impl Fn(u8, u8, u8) -> u8) {
        let VectorSources { a, b, c, old } = &self.sources;
        for index in 0..self.length {
            let byte = combine(a.bytes[index], b.bytes[index], c.bytes[index]);
            self.out[index] = self.accumulation.apply(old.bytes[index].into(), byte.into()) as u8;
        }
    }

    /// Computes a pair of wider lanes. Even source lanes go to the lower register, and odd ones to the upper.
    #[inline]
    pub fn widen(&mut self, make: impl Fn(&VectorSources, usize) -> i64) {
        self.each(|s, index| make(s, 2 * s.lane(index) + s.register(index)));
    }

    /// Interleaves two sources into narrower lanes. The second source fills the even lanes, and the first the odd ones.
    #[inline]
    pub fn narrow(&mut self, change: impl Fn(i64) -> i64) {
        self.each(|s, index| {
            let source = if index % 2 == 0 { &s.b } else { &s.a };
            change(source.at(index / 2))
        });
    }

    /// Concatenates two sources into narrower lanes. The second source fills the lower half, and the first the upper.
    #[inline]
    pub fn pack(&mut self, change: impl Fn(i64) -> i64) {
        let count = self.sources.a.count();
        self.each(|s, index| {
            let source = if index < count { &s.b } else { &s.a };
            change(source.at(index % count))
        });
    }

    /// A funnel shift: puts the first source above the second, and shifts both down by `bytes`.
    pub fn funnel(&mut self, bytes: usize) {
        self.out[..VECTOR_BYTES].copy_from_slice(&self.sources.b.bytes[..VECTOR_BYTES]);
        self.out[self.sources.vector_bytes()..][..VECTOR_BYTES].copy_from_slice(&self.sources.a.bytes[..VECTOR_BYTES]);
        self.out.copy_within(bytes.., 0);
    }
}

/// Builds the action of an HVX computation, or returns `None` if no row has its shape.
pub fn build(instruction: BareInstruction) -> Option<Action> {
    let BareInstruction { line, shape, operands, .. } = instruction;
    if shape == "R=vextract(V,R)" {
        let target = line.output(operands[0]);
        let vector = operands[1];
        let offset = operands[2];
        return Some(register_action(move |core| {
            let lane = (offset.read(core) as usize & (core.now.vector_bytes - 1)) / 4;
            target.write(core, Element::U32.read(core.vector(vector.id, vector.new != 0), lane) as i64);
        }));
    }
    let (mask, BareInstruction { shape, operands, .. }) = instruction.split_vector_predicate();
    // These two work in place. They compute what the form with a pair does, whose upper half is the first operand.
    let is_in_place = matches!(shape, "vshuff(V,V,R)" | "vdeal(V,V,R)");
    let (meaning, accumulation) = if is_in_place { TABLE.find(&["W=", shape].concat())? } else { TABLE.find(shape)? };
    let mut sources = operands.to_vec();
    let (target, upper) = if is_in_place {
        (line.output(sources[1]), Some(line.output(sources[0]).id))
    } else {
        let target = line.output(sources.remove(0));
        (target, target.is_pair().then_some(target.id + 1))
    };
    // A sum of floats needs a row of its own.
    if target.element.is_float() && accumulation != Accumulation::NONE {
        return None;
    }
    // The carries go to a second destination, or else back to the Q register that the carries in came from.
    let carries = match shape.ends_with(":carry") {
        true if shape.contains(",Q=") => Some(line.output(sources.remove(0))),
        true => Some(line.output(sources[2])),
        false => None,
    };
    let saturates = shape.contains("sat");
    Some(register_action(move |core| {
        let vector_bytes = core.now.vector_bytes;
        let length = if upper.is_some() { 2 * vector_bytes } else { vector_bytes };
        let [a, b, c] = [0, 1, 2].map(|position| Lanes::read(core, sources.get(position)));
        let sources = VectorSources { a, b, c, old: Lanes::read(core, Some(&target)) };
        let mut computation = HvxComputation { sources, out: [0; _], carries: [0; _], length, accumulation, saturates };
        meaning(&mut computation);
        if mask.is_some() {
            let mask = Lanes::read(core, mask.as_ref()).bytes;
            let old = &computation.sources.old.bytes;
            for (at, byte) in computation.out.iter_mut().enumerate() {
                *byte = *byte & mask[at] | old[at] & !mask[at];
            }
        }
        core.write_vector(target.id, &computation.out);
        if let Some(upper) = upper {
            core.write_vector(upper, &computation.out[vector_bytes..]);
        }
        if let Some(carries) = carries {
            core.write_vector(carries.id, &computation.carries);
        }
    }))
}

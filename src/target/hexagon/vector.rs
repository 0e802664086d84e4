//! Runs an HVX computation. Lane types, accumulation and saturation are applied here, and the rows say the rest.

use std::sync::LazyLock;

use super::{
    line::Operand,
    packet::{Action, Form, plain},
    shapes::{Accumulation, Table},
    state::{Core, VECTOR_BYTES},
    vector_rows::ROWS,
};
use crate::machine::Element;

pub type Meaning = fn(&mut Work);

pub static TABLE: LazyLock<Table<Meaning>> = LazyLock::new(|| Table::new(ROWS.iter().copied()));

/// An operand's value. A scalar is repeated through a whole vector.
pub struct Lanes {
    pub bytes: [u8; 2 * VECTOR_BYTES],
    pub element: Element,
}

impl Lanes {
    fn read(core: &Core, operand: Option<&Operand>) -> Self {
        let mut lanes = Self { bytes: [0; 2 * VECTOR_BYTES], element: operand.map_or(Element::U8, |it| it.element) };
        let Some(operand) = operand else { return lanes };
        if matches!(operand.class, b'V' | b'W' | b'Q') {
            for (half, bytes) in
                lanes.bytes.chunks_mut(VECTOR_BYTES).take(1 + usize::from(operand.is_pair())).enumerate()
            {
                bytes.copy_from_slice(core.vector(operand.slot + half, operand.new >> half & 1 != 0));
            }
        } else {
            let word = (Operand { half: None, ..*operand }.read(core) as u32).to_le_bytes();
            lanes.bytes.chunks_exact_mut(4).for_each(|bytes| bytes.copy_from_slice(&word));
        }
        if operand.inverted {
            lanes.bytes.iter_mut().for_each(|byte| *byte = !*byte);
        }
        lanes
    }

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

    pub fn scalar(&self) -> i64 {
        self.at_as(Element::S32, 0)
    }

    /// In one register.
    pub fn count(&self) -> usize {
        VECTOR_BYTES / self.element.bytes()
    }
}

/// An instruction's sources in their written order, and what its destination holds.
pub struct Sources {
    pub a: Lanes,
    pub b: Lanes,
    pub c: Lanes,
    pub old: Lanes,
}

pub struct Work {
    pub sources: Sources,
    pub out: [u8; 2 * VECTOR_BYTES],
    /// The Q register that an addition's carries go to.
    pub carries: [u8; VECTOR_BYTES],
    length: usize,
    accumulation: Accumulation,
    saturates: bool,
}

impl Work {
    /// Sets the destination's lane type, where its text names none.
    pub fn typed(&mut self, element: Element) -> &mut Self {
        self.sources.old.element = element;
        self
    }

    /// Makes each lane of the destination from its number.
    #[inline]
    pub fn each(&mut self, make: impl Fn(&Sources, usize) -> i64) {
        let Self { sources, out, length, accumulation, saturates, .. } = self;
        let element = sources.old.element;
        for index in 0..*length / element.bytes() {
            let value = accumulation.apply(sources.old.at(index), make(sources, index));
            element.write(out, index, if *saturates { element.saturate(value.into()) } else { value as u64 });
        }
    }

    #[inline]
    pub fn lanes(&mut self, combine: impl Fn(i64, i64) -> i64) {
        self.each(|s, index| combine(s.a.at(index), s.b.at(index)));
    }

    /// Whatever their lane types, from the bytes of the three sources.
    #[inline]
    pub fn bytes(&mut self, combine: impl Fn(u8, u8, u8) -> u8) {
        let Sources { a, b, c, old } = &self.sources;
        for index in 0..self.length {
            let byte = combine(a.bytes[index], b.bytes[index], c.bytes[index]);
            self.out[index] = self.accumulation.apply(old.bytes[index].into(), byte.into()) as u8;
        }
    }

    /// Even lanes of the sources go to the lower register of the pair, and odd lanes to the upper one.
    #[inline]
    pub fn widen(&mut self, make: impl Fn(&Sources, usize) -> i64) {
        let count = self.sources.old.count();
        self.each(|s, index| make(s, 2 * (index % count) + index / count));
    }

    /// The second source's lanes go to the even lanes, and the first source's to the odd ones.
    #[inline]
    pub fn narrow(&mut self, change: impl Fn(i64) -> i64) {
        self.each(|s, index| change(if index % 2 == 0 { &s.b } else { &s.a }.at(index / 2)));
    }

    /// The second source's lanes go to the lower half, and the first source's to the upper one.
    #[inline]
    pub fn pack(&mut self, change: impl Fn(i64) -> i64) {
        let count = self.sources.a.count();
        self.each(|s, index| change(if index < count { &s.b } else { &s.a }.at(index % count)));
    }

    /// The first source above the second, moved down by so many bytes.
    pub fn funnel(&mut self, bytes: usize) {
        self.out[..VECTOR_BYTES].copy_from_slice(&self.sources.b.bytes[..VECTOR_BYTES]);
        self.out[VECTOR_BYTES..].copy_from_slice(&self.sources.a.bytes[..VECTOR_BYTES]);
        self.out.copy_within(bytes.., 0);
    }
}

pub fn build(Form { line, shape, operands, .. }: Form) -> Option<Action> {
    if shape == "R=vextract(V,R)" {
        let (target, vector, offset) = (line.output(operands[0]), operands[1], operands[2]);
        return Some(plain(move |core| {
            let lane = (offset.read(core) as usize % VECTOR_BYTES) / 4;
            target.write(core, Element::U32.read(core.vector(vector.slot, vector.new != 0), lane) as i64);
        }));
    }
    let (mask, shape) = shape.strip_prefix("if(Q)").map_or((None, shape), |rest| (Some(operands[0]), rest));
    let (meaning, accumulation) = TABLE.find(shape)?;
    let mut sources = operands[usize::from(mask.is_some())..].to_vec();
    let target = line.output(sources.remove(0));
    let carries = match shape.ends_with(":carry") {
        true if shape.contains(",Q=") => Some(line.output(sources.remove(0))),
        true => Some(line.output(sources[2])),
        false => None,
    };
    let (length, saturates) = (VECTOR_BYTES << usize::from(target.is_pair()), shape.contains("sat"));
    Some(plain(move |core| {
        let [a, b, c] = [0, 1, 2].map(|position| Lanes::read(core, sources.get(position)));
        let sources = Sources { a, b, c, old: Lanes::read(core, Some(&target)) };
        let mut work = Work { sources, out: [0; _], carries: [0; _], length, accumulation, saturates };
        meaning(&mut work);
        if mask.is_some() {
            let (mask, old) = (Lanes::read(core, mask.as_ref()).bytes, &work.sources.old.bytes);
            work.out.iter_mut().enumerate().for_each(|(at, byte)| *byte = *byte & mask[at] | old[at] & !mask[at]);
        }
        for (half, bytes) in work.out[..length].chunks(VECTOR_BYTES).enumerate() {
            core.write_vector(target.slot + half, bytes);
        }
        if let Some(carries) = carries {
            core.write_vector(carries.slot, &work.carries);
        }
    }))
}

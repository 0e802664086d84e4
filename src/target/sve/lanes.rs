//! Where the lanes of an instruction come from and go to. Scalar float, NEON and SVE differ in this alone, so
//! predication, widening, narrowing and indexing are applied here, once.

use super::{
    operand::{General, Operand, Predicate, Vector},
    operation::{Decoded, Refusal::Unknown, compute, encodable, governing, known, require},
    registers::{Bits, Flags, Registers, VectorBits},
};
use crate::machine::{Element, LaneCount, NumberKind};

/// Which lanes of a narrow operand meet those of a wide one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The lanes in order, from the first.
    Whole,
    /// NEON's `2`: the second half.
    Upper,
    /// SVE's even lanes.
    Bottom,
    /// SVE's odd lanes.
    Top,
}

/// The lanes that one instruction works on.
#[derive(Clone, Copy)]
pub struct Grid {
    pub lanes: LaneCount,
    /// The distance between the lanes of a Z register.
    pub pitch: u32,
    /// The size of the widest lane, in which the result is computed.
    pub widest: u32,
}

impl Grid {
    pub fn of(vector: Vector) -> Self {
        Self { lanes: vector.lanes, pitch: vector.bits, widest: vector.bits }
    }

    pub fn covering(destination: Operand, sources: &[Operand], part: Part) -> Decoded<Self> {
        let first = match destination {
            Operand::V(vector) => vector,
            Operand::P(Predicate { number, bits, .. }) => {
                Vector { number, bits, lanes: LaneCount::scalable(128 / bits) }
            }
            _ => return Err(Unknown),
        };
        let mut grid = Self::of(first);
        for source in sources {
            if let Operand::V(vector) = source {
                known(vector.is_scalable() == first.is_scalable())?;
                grid.widest = grid.widest.max(vector.bits);
            }
        }
        known(grid.widest <= 64)?;
        match part {
            Part::Bottom | Part::Top if first.is_scalable() => grid = Self::of(first.as_lanes_of(grid.widest)),
            Part::Upper if !first.is_scalable() && first.bits < grid.widest => grid.lanes.count /= 2,
            Part::Upper => known(!first.is_scalable())?,
            Part::Bottom | Part::Top => return Err(Unknown),
            Part::Whole => {}
        }
        Ok(grid)
    }

    /// The bits from one lane of `vector` to the next, and those before the first.
    fn stride_and_offset(self, vector: Vector, part: Part) -> (u32, u32) {
        let stride = if vector.is_scalable() { self.pitch.max(vector.bits) } else { vector.bits };
        match part {
            Part::Upper if vector.bits < self.widest => (stride, self.lanes.count * vector.bits),
            Part::Top => (stride, stride - vector.bits),
            _ => (stride, 0),
        }
    }

    /// Reads `operand`, extending its lanes as `kind` says.
    pub fn input(self, operand: Operand, kind: NumberKind, part: Part) -> Decoded<Input> {
        let ones = Element::unsigned(self.widest).ones();
        let (vector, shift, (stride, offset)) = match operand {
            Operand::Immediate(value) if kind == NumberKind::Float => {
                return self.input(Operand::Float(value as f64), kind, part);
            }
            Operand::Immediate(value) => return Ok(Input::Constant(value as u64 & ones)),
            Operand::Float(number) if kind == NumberKind::Float && self.widest > 8 => {
                return Ok(Input::Constant(Element::float(self.widest).nearest(number)));
            }
            // One lane of a wide operand serves all the narrow lanes that it overlaps.
            Operand::V(vector) if vector.is_scalable() => {
                (vector, (vector.bits / self.pitch).max(1).ilog2(), self.stride_and_offset(vector, part))
            }
            Operand::V(vector) => (vector, 0, self.stride_and_offset(vector, part)),
            Operand::Lane(vector, index) => {
                known(vector.is_scalable() == self.lanes.scalable && vector.bits <= self.widest)?;
                encodable(index < 128 / vector.bits as usize)?;
                let registers = match (vector.is_scalable(), self.pitch, vector.bits) {
                    (true, 64, _) | (false, _, 16) => 16,
                    (true, ..) => 8,
                    _ => 32,
                };
                require(vector.number < registers, "the register of an indexed lane cannot be encoded")?;
                // SVE indexes within each 128 bits.
                (vector, (128 / self.pitch).ilog2(), (128, index as u32 * vector.bits))
            }
            _ => return Err(Unknown),
        };
        let sign = if kind == NumberKind::Signed { Element::signed(vector.bits).sign_bit() } else { 0 };
        Ok(Input::Lanes { number: vector.number, bits: vector.bits, shift, stride, offset, sign, ones })
    }

    /// Writes `vector`. Lanes that `predicate` switches off are kept or cleared, as it says.
    pub fn output(self, vector: Vector, predicate: Option<Predicate>, part: Part) -> Decoded<Output> {
        known(vector.bits <= 64 && (predicate.is_none() || vector.is_scalable()))?;
        let (stride, offset) = self.stride_and_offset(vector, part);
        let kept = match (offset, predicate) {
            (1.., Some(Predicate { merging: false, .. })) => return Err(Unknown),
            (1.., _) if !vector.is_scalable() => Kept::VRegister,
            (1.., _) | (_, Some(Predicate { merging: true, .. })) => Kept::All,
            _ => Kept::Nothing,
        };
        let (number, predicate) = (vector.number, predicate.map(|predicate| predicate.number));
        Ok(Output { number, lanes: self.lanes, stride, offset, bits: vector.bits, kept, predicate })
    }
}

#[derive(Clone, Copy)]
pub enum Input {
    Constant(u64),
    General(General),
    /// Lane `i` is at bit `(i >> shift) * stride + offset`. It is extended from `sign`, and cut to `ones`.
    Lanes {
        number: usize,
        bits: u32,
        shift: u32,
        stride: u32,
        offset: u32,
        sign: u64,
        ones: u64,
    },
}

impl Input {
    /// One lane of `vector`, for every lane of the result.
    pub fn broadcast(vector: Vector, index: usize) -> Self {
        let Vector { number, bits, .. } = vector;
        Self::Lanes { number, bits, shift: 0, stride: 0, offset: index as u32 * bits, sign: 0, ones: u64::MAX }
    }

    /// A general register or a scalar, for every lane of `bits`.
    pub fn scalar(operand: Operand, bits: u32) -> Decoded<Self> {
        match operand {
            Operand::X(register) if register.bits == bits.max(32) => Ok(Self::General(register)),
            Operand::V(vector) if vector.is_scalar() && vector.bits == bits => Ok(Self::broadcast(vector, 0)),
            _ => Err(Unknown),
        }
    }

    #[inline]
    pub fn get(&self, registers: &Registers, lane: usize) -> u64 {
        match *self {
            Self::Lanes { number, bits, shift, stride, offset, sign, ones } => {
                let field = registers.z[number % 32].field((lane >> shift) * stride as usize + offset as usize, bits);
                (field ^ sign).wrapping_sub(sign) & ones
            }
            Self::Constant(value) => value,
            Self::General(register) => registers.get(register),
        }
    }
}

/// What survives of the bits that are not written.
#[derive(Clone, Copy)]
enum Kept {
    Nothing,
    /// Any write to a V register clears the rest of its Z register.
    VRegister,
    All,
}

#[derive(Clone, Copy)]
pub struct Output {
    number: usize,
    lanes: LaneCount,
    stride: u32,
    offset: u32,
    bits: u32,
    kept: Kept,
    predicate: Option<usize>,
}

impl Output {
    /// Every lane of `vector`.
    pub fn whole(vector: Vector) -> Decoded<Self> {
        Grid::of(vector).output(vector, None, Part::Whole)
    }

    /// One lane of a V register.
    pub fn lane(vector: Vector, index: usize) -> Decoded<Self> {
        known(!vector.is_scalable())?;
        encodable(index < 128 / vector.bits as usize)?;
        let offset = index as u32 * vector.bits;
        Ok(Self { lanes: LaneCount::fixed(1), offset, kept: Kept::VRegister, ..Self::whole(vector)? })
    }

    /// The new contents of the register, with each lane from `value`.
    #[inline]
    pub fn store(&self, registers: &mut Registers, mut value: impl FnMut(&Registers, usize) -> u64) {
        let mut result = VectorBits::ZERO;
        match self.kept {
            Kept::Nothing => {}
            Kept::VRegister => result.0[..2].copy_from_slice(&registers.z[self.number].0[..2]),
            Kept::All => result = registers.z[self.number],
        }
        // A write to an even lane clears the odd one after it.
        let width = if self.offset == 0 { self.stride } else { self.bits };
        let active = self.predicate.map_or(!Bits::ZERO, |number| registers.p[number]);
        for lane in (0..self.lanes.at(registers.vector_bits)).filter(|&lane| active.is_active(self.stride, lane)) {
            let value = value(registers, lane) & Element::unsigned(self.bits).ones();
            result.set_field(lane * self.stride as usize + self.offset as usize, width, value);
        }
        registers.z[self.number] = result;
    }

    /// The operation that sets each lane to `value` of the registers before it and the lane's index.
    pub fn write(self, value: impl Fn(&Registers, usize) -> u64 + Send + Sync + 'static) -> Decoded {
        compute(move |registers| self.store(registers, &value))
    }
}

/// The operation that makes `destination` true for the active lanes that pass `test`.
pub fn write_predicate(
    destination: Predicate,
    predicate: Predicate,
    sets_flags: bool,
    test: impl Fn(&Registers, usize) -> bool + Send + Sync + 'static,
) -> Decoded {
    let (Predicate { number, bits, .. }, predicate) = (destination, governing(predicate)?);
    compute(move |registers| {
        let active = registers.active(predicate, bits);
        let lanes =
            (0..registers.lanes(bits)).map(|lane| u64::from(active.is_active(bits, lane) && test(registers, lane)));
        registers.p[number] = Bits::from_lanes(bits / 8, lanes);
        if sets_flags {
            registers.flags = Flags::of_predicate(active, registers.p[number]);
        }
    })
}

/// The operation that sets a general register or a scalar of `bits`.
pub fn write_scalar(
    destination: Operand,
    bits: u32,
    value: impl Fn(&Registers) -> u64 + Send + Sync + 'static,
) -> Decoded {
    let ones = Element::unsigned(bits.min(64)).ones();
    match destination {
        Operand::X(register) if register.bits == bits.max(32) => {
            compute(move |registers| registers.set(register, value(registers) & ones))
        }
        Operand::V(vector) if vector.is_scalar() && vector.bits == bits && bits <= 64 => {
            compute(move |registers| registers.z[vector.number] = Bits::from_lanes(bits, [value(registers)]))
        }
        _ => Err(Unknown),
    }
}

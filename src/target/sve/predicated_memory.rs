//! SVE's loads, stores, gathers and scatters. An inactive lane touches no memory, and loads as zero.

use super::{
    general::Flexible,
    load_store::{base_address, base_register},
    operand::{
        General, Operand,
        Operand::{Close, Immediate, List, Open, P, Shifted, TimesVectorLength, V, X},
        Shift, Vector, memory_size,
    },
    operation::{Decoded, Refusal::Unknown, access, encodable, governing, known},
    registers::{Bits, PredicateBits, Registers, VectorBits},
};
use crate::machine::{Element, Memory, Trap};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Store,
    Load,
    /// Only the first active lane may fault.
    FirstFault,
    NoFault,
    /// One element to every lane.
    Broadcast,
    /// Sixteen bytes to every 128 bits.
    Quadword,
}

const STEMS: &[(&str, Form, usize)] = &[
    ("ld1rq", Form::Quadword, 1),
    ("ld1r", Form::Broadcast, 1),
    ("ld1", Form::Load, 1),
    ("st1", Form::Store, 1),
    ("ld2", Form::Load, 2),
    ("ld3", Form::Load, 3),
    ("ld4", Form::Load, 4),
    ("st2", Form::Store, 2),
    ("st3", Form::Store, 3),
    ("st4", Form::Store, 4),
    ("ldnt1", Form::Load, 1),
    ("stnt1", Form::Store, 1),
    ("ldff1", Form::FirstFault, 1),
    ("ldnf1", Form::NoFault, 1),
];

#[derive(Clone, Copy)]
enum Offset {
    Scalar(Flexible),
    /// In units of what one register takes in memory.
    Vectors(i64),
    /// A different one for each lane, extended and scaled.
    Lanes(usize, Shift, u32),
}

#[derive(Clone, Copy)]
struct Transfer {
    form: Form,
    first: Vector,
    /// The registers whose lanes are interleaved in memory.
    count: usize,
    in_memory: Element,
    predicate: usize,
    base: General,
    offset: Offset,
    /// Added to a vector of addresses.
    displacement: u64,
}

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    let stem = STEMS.iter().find_map(|&(stem, form, count)| Some((mnemonic.strip_prefix(stem)?, form, count)));
    let (suffix, form, count) = stem.ok_or(Unknown)?;
    let in_memory = match suffix.strip_prefix('s') {
        Some(size) if form != Form::Store => memory_size(size).map(Element::signed),
        _ => memory_size(suffix).map(Element::unsigned),
    };
    let in_memory = in_memory.ok_or(Unknown)?;
    let &[List(first, listed), P(predicate), Open, base, ref rest @ .., Close] = operands else { return Err(Unknown) };
    known(first.is_scalable() && listed == count && in_memory.bits <= first.bits)?;

    let (size, scale) = (in_memory.bytes() as i64, in_memory.bytes().ilog2());
    let multiple = |value: i64, unit: i64, range: std::ops::Range<i64>| {
        encodable(value % unit == 0 && range.contains(&(value / unit))).map(|()| value)
    };
    let constant = |value: i64| Offset::Scalar(Flexible::Constant(value as u64));
    let mut displacement = 0;
    let (base, offset) = match (base, rest) {
        (V(addresses), _) => {
            let base = match *rest {
                [] => General::zero(64),
                [X(base)] => base,
                [Immediate(bytes)] => {
                    displacement = multiple(bytes, size, 0..32)? as u64;
                    General::zero(64)
                }
                _ => return Err(Unknown),
            };
            (base, Offset::Lanes(addresses.number, Shift::Left, 0))
        }
        _ => {
            let offset = match (form, rest) {
                (_, []) => constant(0),
                (Form::Broadcast, &[Immediate(bytes)]) => constant(multiple(bytes, size, 0..64)?),
                (Form::Quadword, &[Immediate(bytes)]) => constant(multiple(bytes, 16, -8..8)?),
                (Form::Load | Form::Store | Form::NoFault, &[Immediate(times), TimesVectorLength]) => {
                    Offset::Vectors(multiple(times, count as i64, -8..8)?)
                }
                (_, &[X(index)] | &[X(index), Shifted(Shift::Left, _)]) => {
                    known(index.bits == 64 && (!index.is_zero() || form == Form::FirstFault))?;
                    encodable(scale == if let [_, Shifted(_, amount)] = *rest { amount } else { 0 })?;
                    Offset::Scalar(Flexible::Shifted(index, Shift::Left, scale))
                }
                (_, &[V(offsets)]) => Offset::Lanes(offsets.number, Shift::Left, 0),
                (_, &[V(offsets), Shifted(shift, amount)]) => {
                    encodable(amount == 0 || amount == scale).map(|()| Offset::Lanes(offsets.number, shift, amount))?
                }
                _ => return Err(Unknown),
            };
            (base_register(base)?, offset)
        }
    };
    let transfer =
        Transfer { form, first, count, in_memory, predicate: governing(predicate)?, base, offset, displacement };
    access(move |registers, memory| transfer.run(registers, memory))
}

impl Transfer {
    fn run(&self, registers: &mut Registers, memory: &mut Memory) -> Result<(), Trap> {
        let (bits, size) = (self.first.bits, self.in_memory.bytes());
        let lanes = if self.form == Form::Quadword { 128 / bits as usize } else { registers.lanes(bits) };
        let active = registers.p[self.predicate] & Bits::first_lanes(bits, lanes);
        let start = base_address(registers, self.base)?.wrapping_add(match self.offset {
            Offset::Scalar(offset) => offset.get(registers, Element::U64),
            Offset::Vectors(times) => (times * (lanes * size) as i64) as u64,
            Offset::Lanes(..) => self.displacement,
        });
        if matches!(self.form, Form::Load | Form::Store) && self.at_once(registers, memory, active, start).is_some() {
            return Ok(());
        }

        let mut loaded = [VectorBits::ZERO; 4];
        'lanes: for lane in (0..lanes).filter(|&lane| active.is_active(bits, lane)) {
            for (position, vector) in loaded[..self.count].iter_mut().enumerate() {
                let address = start.wrapping_add(match self.offset {
                    Offset::Lanes(number, shift, by) => {
                        shift.apply(Element::U64, registers.z[number].lane(bits, lane), by)
                    }
                    _ if self.form == Form::Broadcast => 0,
                    _ => ((lane * self.count + position) * size) as u64,
                });
                if self.form == Form::Store {
                    memory.store(address, size, registers.z[self.first.following(position)].lane(bits, lane))?;
                    continue;
                }
                match memory.load(address, size) {
                    Ok(value) => vector.set_lane(bits, lane, self.in_memory.value(value) as u64),
                    Err(Trap::OutOfBounds { .. }) if self.suppresses_fault(active, lane) => {
                        registers.ffr = registers.ffr & Bits::first_lanes(8, lane * bits as usize / 8);
                        break 'lanes;
                    }
                    Err(trap) => return Err(trap),
                }
            }
        }
        if self.form == Form::Quadword {
            loaded[0] = Bits::from_lanes(64, (0..registers.lanes(64)).map(|word| loaded[0].0[word % 2]));
        }
        if self.form != Form::Store {
            (0..self.count).for_each(|position| registers.z[self.first.following(position)] = loaded[position]);
        }
        Ok(())
    }

    fn suppresses_fault(&self, active: PredicateBits, lane: usize) -> bool {
        let is_first = active.lowest() == Some(lane * self.first.bits as usize / 8);
        self.form == Form::NoFault || (self.form == Form::FirstFault && !is_first)
    }

    /// The common case: a contiguous access that is in bounds up to its last active lane.
    fn at_once(&self, registers: &mut Registers, memory: &mut Memory, active: PredicateBits, start: u64) -> Option<()> {
        let (Self { in_memory, count, .. }, bits, stores) = (*self, self.first.bits, self.form == Form::Store);
        let last = active.highest().filter(|_| !matches!(self.offset, Offset::Lanes(..)))?;
        let lanes = (last >> (bits / 8).ilog2()) + 1;
        let place = memory.access(start, lanes * count * in_memory.bytes(), stores).ok()?;
        let is_plain = count == 1 && in_memory.bits == bits && active == Bits::first_lanes(bits, lanes);
        for position in 0..count {
            let vector = &mut registers.z[self.first.following(position)];
            let slots =
                (0..lanes).filter(|&lane| active.is_active(bits, lane)).map(|lane| (lane, lane * count + position));
            match (stores, is_plain) {
                (true, true) => vector.copy_to(place),
                (false, true) => *vector = Bits::from_bytes(place),
                (true, false) => slots.for_each(|(lane, slot)| in_memory.write(place, slot, vector.lane(bits, lane))),
                (false, false) => {
                    *vector = Bits::ZERO;
                    slots.for_each(|(lane, slot)| {
                        vector.set_lane(bits, lane, in_memory.value(in_memory.read(place, slot)) as u64)
                    });
                }
            }
        }
        Some(())
    }
}

//! Loads and stores of whole registers, of pairs, and of NEON structures.

use super::{
    general::{Flexible, assign},
    lanes::Output,
    operand::{
        General, Operand,
        Operand::{
            Close, Counter, Descriptor, Immediate, List, ListLane, Open, P, Shifted, Sp, TableEntry, TimesVectorLength,
            V, WriteBack, X,
        },
        Shift, Vector,
    },
    operation::{Decoded, Refusal::Unknown, access, encodable, known, require, within},
    registers::{Bits, Registers},
};
use crate::machine::{Element, Memory, Trap};

/// The value of an address's base register.
#[inline]
pub fn base_address(registers: &Registers, base: General) -> Result<u64, Trap> {
    match registers.get(base) {
        address if base.number == Registers::SP && address % 16 != 0 => {
            Err(Trap::Fault("sp is used as an address while it is not aligned to 16 bytes".into()))
        }
        address => Ok(address),
    }
}

pub fn base_register(operand: Operand) -> Decoded<General> {
    match operand {
        X(base) | Sp(base) if base.bits == 64 && !base.is_zero() => Ok(base),
        _ => Err(Unknown),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Indexing {
    Offset,
    Before,
    After,
}

#[derive(Clone, Copy)]
pub struct Address {
    base: General,
    offset: Flexible,
    indexing: Indexing,
}

impl Address {
    /// A literal pool's entry.
    pub fn absolute(address: u64) -> Self {
        Self { base: General::zero(64), offset: Flexible::Constant(address), indexing: Indexing::Offset }
    }

    fn read(operands: &[Operand]) -> Decoded<Self> {
        let &[Open, base, ref rest @ ..] = operands else { return Err(Unknown) };
        let (offset, indexing) = match *rest {
            [Close] => (Flexible::Constant(0), Indexing::Offset),
            [Immediate(offset), Close] => (Flexible::Constant(offset as u64), Indexing::Offset),
            [Immediate(offset), Close, WriteBack] => (Flexible::Constant(offset as u64), Indexing::Before),
            [Close, Immediate(offset)] => (Flexible::Constant(offset as u64), Indexing::After),
            [Close, X(offset @ General { bits: 64, .. })] => (Flexible::Register(offset), Indexing::After),
            [X(index @ General { bits: 64, .. }), Close] => (Flexible::Register(index), Indexing::Offset),
            [X(index), Shifted(shift, amount), Close] => {
                let extended = [Shift::Extend(Element::U32), Shift::Extend(Element::S32)];
                known(
                    if index.bits == 32 { extended } else { [Shift::Left, Shift::Extend(Element::S64)] }
                        .contains(&shift),
                )?;
                (Flexible::Shifted(index, shift, amount), Indexing::Offset)
            }
            _ => return Err(Unknown),
        };
        Ok(Self { base: base_register(base)?, offset, indexing })
    }

    /// Runs `transfer` at the address, and writes the base back.
    fn operation(
        self,
        transfer: impl Fn(&mut Registers, &mut Memory, u64) -> Result<(), Trap> + Send + Sync + 'static,
    ) -> Decoded {
        access(move |registers, memory| {
            let base = base_address(registers, self.base)?;
            let moved = base.wrapping_add(self.offset.get(registers, Element::U64));
            if self.indexing == Indexing::Before && self.base.number == Registers::SP {
                memory.set_stack_pointer(moved.min(base));
            }
            transfer(registers, memory, if self.indexing == Indexing::After { base } else { moved })?;
            if self.indexing != Indexing::Offset {
                registers.set(self.base, moved);
            }
            Ok(())
        })
    }
}

/// A register, and how much of it goes to or comes from memory.
#[derive(Clone, Copy, PartialEq)]
enum Data {
    General(General, Element),
    Vector { number: usize, bytes: usize },
}

impl Data {
    /// `suffix` ends the mnemonic: the `sb` of `ldrsb`.
    fn read(operand: Operand, suffix: &str, loads: bool) -> Decoded<Self> {
        Ok(match (operand, suffix) {
            (V(vector), "") if vector.is_scalar() => {
                Self::Vector { number: vector.number, bytes: vector.bits as usize / 8 }
            }
            (X(register), "") => Self::General(register, register.element()),
            (X(register), "b") if register.bits == 32 => Self::General(register, Element::U8),
            (X(register), "h") if register.bits == 32 => Self::General(register, Element::U16),
            (X(register), "sb") if loads => Self::General(register, Element::S8),
            (X(register), "sh") if loads => Self::General(register, Element::S16),
            (X(register), "sw") if loads && register.bits == 64 => Self::General(register, Element::S32),
            _ => return Err(Unknown),
        })
    }

    fn bytes(self) -> usize {
        match self {
            Self::General(_, element) => element.bytes(),
            Self::Vector { bytes, .. } => bytes,
        }
    }

    #[inline]
    fn transfer(self, registers: &mut Registers, place: &mut [u8], loads: bool) {
        match self {
            Self::General(register, element) if loads => {
                registers.set(register, element.value(element.read(place, 0)) as u64)
            }
            Self::General(register, element) => element.write(place, 0, registers.get(register)),
            Self::Vector { number, .. } if loads => registers.z[number] = Bits::from_bytes(place),
            Self::Vector { number, .. } => registers.z[number].copy_to(place),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Scaled,
    Unscaled,
    Pair,
}

/// Whether `mnemonic` loads, its form and its suffix. With one thread, ordered accesses are plain ones.
fn parts(mnemonic: &str) -> Option<(bool, Form, &str)> {
    let loads = mnemonic.starts_with("ld");
    let stem = mnemonic.strip_prefix(if loads { "ld" } else { "st" })?;
    let forms = [
        ("r", Form::Scaled),
        ("p", Form::Pair),
        ("ur", Form::Unscaled),
        ("np", Form::Pair),
        (if loads { "apr" } else { "llr" }, Form::Unscaled),
        (if loads { "apur" } else { "lur" }, Form::Unscaled),
        (if loads { "ar" } else { "lr" }, Form::Unscaled),
    ];
    forms.into_iter().find_map(|(name, form)| Some((loads, form, stem.strip_prefix(name)?)))
}

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    match (mnemonic, operands) {
        (_, [List(..) | ListLane(..), ..]) => return structures(mnemonic, operands),
        // As a static linker does, this puts the address in place of its load from the global offset table.
        ("ldr", &[X(destination), Open, X(page), TableEntry(address), Close]) => {
            return assign(destination, move |registers| registers.get(page).wrapping_add(address & 0xfff));
        }
        ("ldr", &[X(destination), Open, X(_), Descriptor(function), Close]) => {
            return assign(destination, move |_| function);
        }
        ("ldr" | "str", &[register @ (P(_) | Counter(..)), ref address @ ..]) => {
            return fill_or_spill(mnemonic, register, address);
        }
        ("ldr" | "str", &[V(vector), ref address @ ..]) if vector.is_scalable() => {
            return fill_or_spill(mnemonic, V(vector), address);
        }
        _ => {}
    }
    let (loads, form, suffix) = parts(mnemonic).ok_or(Unknown)?;
    let (data, address) = operands.split_at_checked(if form == Form::Pair { 2 } else { 1 }).ok_or(Unknown)?;
    let (first, address) = (Data::read(data[0], suffix, loads)?, Address::read(address)?);
    let size = first.bytes() as i64;
    let is_scaled = |offset: i64, range: std::ops::Range<i64>| offset % size == 0 && range.contains(&(offset / size));
    match (form, address.offset) {
        (Form::Pair, Flexible::Constant(offset)) => encodable(is_scaled(offset as i64, -64..64))?,
        (_, Flexible::Constant(offset)) => {
            let is_long = form == Form::Scaled && address.indexing == Indexing::Offset;
            encodable((-256..256).contains(&(offset as i64)) || (is_long && is_scaled(offset as i64, 0..4096)))?;
        }
        (Form::Scaled, Flexible::Shifted(_, _, amount)) => encodable(amount == 0 || amount == size.ilog2())?,
        _ => known(form == Form::Scaled && address.indexing == Indexing::Offset)?,
    }
    let overlaps = address.indexing != Indexing::Offset
        && data.iter().any(|operand| matches!(operand, X(register) if register.number == address.base.number));
    require(!overlaps, "a base that is written back may not be transferred as well")?;
    let &[_, second] = data else { return single(first, address, loads) };

    let second = Data::read(second, suffix, loads)?;
    known(std::mem::discriminant(&first) == std::mem::discriminant(&second) && second.bytes() == first.bytes())?;
    require(!loads || first != second, "a pair may not be loaded into one register")?;
    address.operation(move |registers, memory, address| {
        let (low, high) = memory.access(address, 2 * size as usize, !loads)?.split_at_mut(size as usize);
        first.transfer(registers, low, loads);
        second.transfer(registers, high, loads);
        Ok(())
    })
}

pub fn literal(mnemonic: &str, register: Operand, address: u64) -> Decoded {
    single(Data::read(register, &mnemonic[3..], true)?, Address::absolute(address), true)
}

fn single(data: Data, address: Address, loads: bool) -> Decoded {
    address.operation(move |registers, memory, address| {
        memory.access(address, data.bytes(), !loads).map(|place| data.transfer(registers, place, loads))
    })
}

/// LDR and STR of a Z or P register.
fn fill_or_spill(mnemonic: &str, register: Operand, address: &[Operand]) -> Decoded {
    let (base, times) = match *address {
        [Open, base, Close] => (base_register(base)?, 0),
        [Open, base, Immediate(times), TimesVectorLength, Close] => (base_register(base)?, within(times, -256..=255)?),
        _ => return Err(Unknown),
    };
    let (loads, (number, is_vector)) = match register {
        V(vector) => (mnemonic == "ldr", (vector.number, true)),
        P(predicate) | Counter(predicate, None) => (mnemonic == "ldr", (predicate.number, false)),
        _ => return Err(Unknown),
    };
    access(move |registers, memory| {
        let size = registers.lanes(if is_vector { 8 } else { 64 });
        let place =
            memory.access(base_address(registers, base)?.wrapping_add_signed(times * size as i64), size, !loads)?;
        match (is_vector, loads) {
            (true, true) => registers.z[number].overwrite(place),
            (true, false) => registers.z[number].copy_to(place),
            (false, true) => registers.p[number].overwrite(place),
            (false, false) => registers.p[number].copy_to(place),
        }
        Ok(())
    })
}

/// NEON's LD1 to LD4, ST1 to ST4 and LD1R to LD4R.
fn structures(mnemonic: &str, operands: &[Operand]) -> Decoded {
    let (loads, members, replicates) = match *mnemonic.as_bytes() {
        [b'l', b'd', digit @ b'1'..=b'4', ref rest @ ..] if matches!(rest, b"" | b"r") => {
            (true, digit - b'0', !rest.is_empty())
        }
        [b's', b't', digit @ b'1'..=b'4'] => (false, digit - b'0', false),
        _ => return Err(Unknown),
    };
    let (first, count, index) = match operands[0] {
        List(first, count) => (first, count, None),
        ListLane(first, count, index) if !replicates => (first, count, Some(index)),
        _ => return Err(Unknown),
    };
    let is_single = replicates || index.is_some();
    let interleaves = usize::from(members) == count;
    known(!first.is_scalable() && (interleaves || (members == 1 && !is_single)))?;
    let (element, lanes) = (Element::unsigned(first.bits), if is_single { 1 } else { first.lanes.count as usize });
    let (address, size) = (Address::read(&operands[1..])?, count * lanes * element.bytes());
    match (address.indexing, address.offset) {
        (Indexing::After, Flexible::Constant(step)) => encodable(step == size as u64)?,
        (Indexing::After, Flexible::Register(step)) => known(!step.is_zero())?,
        _ => known(operands.len() == 4)?,
    }
    let output = |position| {
        let vector = Vector { number: first.following(position), ..first };
        index.map_or_else(|| Output::whole(vector), |index| Output::lane(vector, index))
    };
    let outputs: Vec<Output> = (0..count).map(output).collect::<Decoded<_>>()?;
    address.operation(move |registers, memory, address| {
        let place = memory.access(address, size, !loads)?;
        for (position, output) in outputs.iter().enumerate() {
            let slot =
                |lane: usize| if interleaves { lane % lanes * count + position } else { position * lanes + lane };
            if loads {
                output.store(registers, |_, lane| element.read(place, slot(lane)));
                continue;
            }
            for lane in 0..lanes {
                let value = registers.z[first.following(position)].lane(element.bits, index.unwrap_or(lane));
                element.write(place, slot(lane), value);
            }
        }
        Ok(())
    })
}

//! Loads and stores of whole registers, of pairs, and of NEON structures.

use super::{
    general::{FlexibleOperand, assign},
    lanes::LaneWriter,
    operand::{
        General, Operand,
        Operand::{
            Close, Counter, GotEntry, Immediate, List, ListLane, MulVl, Open, P, Shifted, Sp, TlsDescriptor, V,
            WriteBack, X,
        },
        Shift, Vector,
    },
    operation::{DecodeError::Unknown, Decoded, access, require, require_encodable, require_known, within},
    registers::{Bits, Registers},
};
use crate::machine::{Element, Memory, Trap};

/// Reads an address's base register. Using sp while it is misaligned is a fault.
#[inline]
pub fn base_address(registers: &Registers, base: General) -> Result<u64, Trap> {
    match registers.get(base) {
        address if base.number == Registers::SP && address % 16 != 0 => {
            Err(Trap::Fault("sp is used as an address while it is not aligned to 16 bytes".into()))
        }
        address => Ok(address),
    }
}

/// Accepts an operand as a base register: a 64-bit general register or sp.
pub fn base_register(operand: Operand) -> Decoded<General> {
    match operand {
        X(base) | Sp(base) if base.bits == 64 && !base.is_zero() => Ok(base),
        _ => Err(Unknown),
    }
}

/// Whether and when an address's offset is written back to its base.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Indexing {
    Offset,
    PreIndex,
    PostIndex,
}

/// An addressing mode with a scalar base.
#[derive(Clone, Copy)]
pub struct Address {
    base: General,
    offset: FlexibleOperand,
    indexing: Indexing,
}

impl Address {
    /// A fixed address, such as that of an entry in a literal pool.
    pub fn absolute(address: u64) -> Self {
        Self { base: General::zero(64), offset: FlexibleOperand::Constant(address), indexing: Indexing::Offset }
    }

    fn read(operands: &[Operand]) -> Decoded<Self> {
        let &[Open, base, ref rest @ ..] = operands else { return Err(Unknown) };
        let (offset, indexing) = match *rest {
            [Close] => (FlexibleOperand::Constant(0), Indexing::Offset),
            [Immediate(offset), Close] => (FlexibleOperand::Constant(offset as u64), Indexing::Offset),
            [Immediate(offset), Close, WriteBack] => (FlexibleOperand::Constant(offset as u64), Indexing::PreIndex),
            [Close, Immediate(offset)] => (FlexibleOperand::Constant(offset as u64), Indexing::PostIndex),
            [Close, X(offset @ General { bits: 64, .. })] => (FlexibleOperand::Register(offset), Indexing::PostIndex),
            [X(index @ General { bits: 64, .. }), Close] => (FlexibleOperand::Register(index), Indexing::Offset),
            [X(index), Shifted(shift, amount), Close] => {
                let allowed = if index.bits == 32 {
                    [Shift::Extend(Element::U32), Shift::Extend(Element::S32)]
                } else {
                    [Shift::Left, Shift::Extend(Element::S64)]
                };
                require_known(allowed.contains(&shift))?;
                (FlexibleOperand::Shifted(index, shift, amount), Indexing::Offset)
            }
            _ => return Err(Unknown),
        };
        Ok(Self { base: base_register(base)?, offset, indexing })
    }

    /// The operation that runs `transfer` at the address, and then writes the base back if the mode asks for that.
    fn operation(
        self,
        transfer: impl Fn(&mut Registers, &mut Memory, u64) -> Result<(), Trap> + Send + Sync + 'static,
    ) -> Decoded {
        access(move |registers, memory| {
            let base = base_address(registers, self.base)?;
            let moved = base.wrapping_add(self.offset.get(registers, Element::U64));
            // A push lowers the stack pointer first, so that its stores do not count as being below the stack.
            if self.indexing == Indexing::PreIndex && self.base.number == Registers::SP {
                memory.set_stack_pointer(moved.min(base));
            }
            transfer(registers, memory, if self.indexing == Indexing::PostIndex { base } else { moved })?;
            if self.indexing != Indexing::Offset {
                registers.set(self.base, moved);
            }
            Ok(())
        })
    }
}

/// A register, and how much of it goes to or comes from memory.
#[derive(Clone, Copy, PartialEq)]
enum DataRegister {
    General(General, Element),
    Vector { number: usize, bytes: usize },
}

impl DataRegister {
    /// Reads the register operand. `suffix` is the end of the mnemonic, such as the `sb` of `ldrsb`.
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

/// The class of a load or store, which decides the offsets that it can encode: like `ldr`, `ldur` or `ldp`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AccessClass {
    Scaled,
    Unscaled,
    Pair,
}

/// Splits a mnemonic into whether it loads, its class and its size suffix. There is only one thread, so an acquire or
/// release access is the same as a plain one.
fn parse_mnemonic(mnemonic: &str) -> Option<(bool, AccessClass, &str)> {
    let loads = mnemonic.starts_with("ld");
    let stem = mnemonic.strip_prefix(if loads { "ld" } else { "st" })?;
    let forms = [
        ("r", AccessClass::Scaled),
        ("p", AccessClass::Pair),
        ("ur", AccessClass::Unscaled),
        ("np", AccessClass::Pair),
        (if loads { "apr" } else { "llr" }, AccessClass::Unscaled),
        (if loads { "apur" } else { "lur" }, AccessClass::Unscaled),
        (if loads { "ar" } else { "lr" }, AccessClass::Unscaled),
    ];
    forms.into_iter().find_map(|(name, class)| Some((loads, class, stem.strip_prefix(name)?)))
}

pub fn decode(mnemonic: &str, operands: &[Operand]) -> Decoded {
    match (mnemonic, operands) {
        (_, [List(..) | ListLane(..), ..]) => return structures(mnemonic, operands),
        // A load from the global offset table is replaced by the address that it would load, as a static linker does.
        ("ldr", &[X(destination), Open, X(page), GotEntry(address), Close]) => {
            return assign(destination, move |registers| registers.get(page).wrapping_add(address & 0xfff));
        }
        ("ldr", &[X(destination), Open, X(_), TlsDescriptor(function), Close]) => {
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
    let (loads, class, suffix) = parse_mnemonic(mnemonic).ok_or(Unknown)?;
    let (data, address) = operands.split_at_checked(if class == AccessClass::Pair { 2 } else { 1 }).ok_or(Unknown)?;
    let first = DataRegister::read(data[0], suffix, loads)?;
    let address = Address::read(address)?;
    let size = first.bytes() as i64;
    let is_scaled = |offset: i64, range: std::ops::Range<i64>| offset % size == 0 && range.contains(&(offset / size));
    match (class, address.offset) {
        (AccessClass::Pair, FlexibleOperand::Constant(offset)) => require_encodable(is_scaled(offset as i64, -64..64))?,
        (_, FlexibleOperand::Constant(offset)) => {
            let is_long = class == AccessClass::Scaled && address.indexing == Indexing::Offset;
            require_encodable(
                (-256..256).contains(&(offset as i64)) || (is_long && is_scaled(offset as i64, 0..4096)),
            )?;
        }
        (AccessClass::Scaled, FlexibleOperand::Shifted(_, _, amount)) => {
            require_encodable(amount == 0 || amount == size.ilog2())?
        }
        _ => require_known(class == AccessClass::Scaled && address.indexing == Indexing::Offset)?,
    }
    let overlaps = address.indexing != Indexing::Offset
        && data.iter().any(|operand| matches!(operand, X(register) if register.number == address.base.number));
    require(!overlaps, "a base that is written back may not be transferred as well")?;
    let &[_, second] = data else { return single(first, address, loads) };

    let second = DataRegister::read(second, suffix, loads)?;
    require_known(
        std::mem::discriminant(&first) == std::mem::discriminant(&second) && second.bytes() == first.bytes(),
    )?;
    require(!loads || first != second, "a pair may not be loaded into one register")?;
    address.operation(move |registers, memory, address| {
        let (low, high) = memory.access(address, 2 * size as usize, !loads)?.split_at_mut(size as usize);
        first.transfer(registers, low, loads);
        second.transfer(registers, high, loads);
        Ok(())
    })
}

/// Decodes a load from a label.
pub fn literal(mnemonic: &str, register: Operand, address: u64) -> Decoded {
    single(DataRegister::read(register, &mnemonic[3..], true)?, Address::absolute(address), true)
}

fn single(data: DataRegister, address: Address, loads: bool) -> Decoded {
    address.operation(move |registers, memory, address| {
        memory.access(address, data.bytes(), !loads).map(|place| data.transfer(registers, place, loads))
    })
}

/// LDR and STR of a Z or P register.
fn fill_or_spill(mnemonic: &str, register: Operand, address: &[Operand]) -> Decoded {
    let (base, times) = match *address {
        [Open, base, Close] => (base_register(base)?, 0),
        [Open, base, Immediate(times), MulVl, Close] => (base_register(base)?, within(times, -256..=255)?),
        _ => return Err(Unknown),
    };
    let loads = mnemonic == "ldr";
    let (number, is_vector) = match register {
        V(vector) => (vector.number, true),
        P(predicate) | Counter(predicate, None) => (predicate.number, false),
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
    require_known(!first.is_scalable() && (interleaves || (members == 1 && !is_single)))?;
    let element = Element::unsigned(first.bits);
    let lanes = if is_single { 1 } else { first.lanes.count as usize };
    let address = Address::read(&operands[1..])?;
    let size = count * lanes * element.bytes();
    match (address.indexing, address.offset) {
        (Indexing::PostIndex, FlexibleOperand::Constant(step)) => require_encodable(step == size as u64)?,
        (Indexing::PostIndex, FlexibleOperand::Register(step)) => require_known(!step.is_zero())?,
        _ => require_known(operands.len() == 4)?,
    }
    let output = |position| {
        let vector = Vector { number: first.following(position), ..first };
        index.map_or_else(|| LaneWriter::whole(vector), |index| LaneWriter::lane(vector, index))
    };
    let outputs: Vec<LaneWriter> = (0..count).map(output).collect::<Decoded<_>>()?;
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

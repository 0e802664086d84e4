//! Loads and stores, of scalars and of vectors.

use super::{
    address::Address,
    line::{Forwarding, Operand},
    packet::{Action, BareInstruction, register_action},
    shapes::Accumulation,
    state::{Core, SP, Store, Stored, VECTOR_BYTES, Vector},
};
use crate::machine::{Element, Memory, Trap, garbage};

/// The address of the global offset table. The table needs no storage: a symbol's offset in it is the symbol's address,
/// so a load from the table returns its own offset.
pub const OFFSET_TABLE: u32 = 0xe000_0000;
const OFFSET_TABLE_BYTES: u32 = 0x0500_0000;

fn check_alignment(address: u32, size: usize) -> Result<(), Trap> {
    if (address as usize).is_multiple_of(size) { Ok(()) } else { Err(Trap::Fault("misaligned access".into())) }
}

pub fn load(memory: &mut Memory, address: u32, size: usize) -> Result<u64, Trap> {
    match address.wrapping_sub(OFFSET_TABLE) {
        symbol @ ..OFFSET_TABLE_BYTES if size == 4 => Ok(symbol.into()),
        _ => check_alignment(address, size).and_then(|()| memory.load(address.into(), size)),
    }
}

/// Queues a scalar store for [`make_stores`].
pub fn store(core: &mut Core, address: u32, size: usize, value: u64) -> Result<(), Trap> {
    check_alignment(address, size)?;
    core.stores.push(Store { statement: core.statement, address, data: Stored::Scalar { size, value } });
    Ok(())
}

/// Carries out the queued stores. Where two overlap, the later one wins. A vector store always counts as the later one,
/// since it must take slot 0 of its packet.
pub fn make_stores(core: &mut Core, memory: &mut Memory) {
    // A packet may store into the frame that it makes.
    memory.set_stack_pointer(core.now.words[SP].min(core.word(SP, true)).into());
    core.stores.sort_by_key(|store| (matches!(store.data, Stored::Vector(_) | Stored::Gathered), store.statement));
    let length = core.now.vector_bytes;
    for Store { statement, address, data } in core.stores.drain(..) {
        let address = u64::from(address);
        let made = match data {
            Stored::Scalar { size, value } => memory.store(address, size, value),
            Stored::Sum { size, value } => {
                memory.load(address, size).and_then(|old| memory.store(address, size, old + value))
            }
            Stored::Vector(vector) => store_vector(memory, address, &vector.0[..length], vector.1.as_ref()),
            Stored::Gathered => match core.gathered.take() {
                Some(vector) => store_vector(memory, address, &vector.0[..length], vector.1.as_ref()),
                None => Err(Trap::Unsupported("vtmp.new without a gather".into())),
            },
        };
        if let Err(trap) = made {
            core.trap.get_or_insert((statement, trap));
        }
    }
}

fn store_vector(memory: &mut Memory, address: u64, bytes: &[u8], mask: Option<&Vector>) -> Result<(), Trap> {
    let Some(mask) = mask else { return memory.write(address, bytes) };
    let mut at = 0;
    for run in mask[..bytes.len()].chunk_by(|a, b| a == b) {
        if run[0] != 0 {
            memory.write(address + at as u64, &bytes[at..][..run.len()])?;
        }
        at += run.len();
    }
    Ok(())
}

/// The garbage that a vector load finds at an address next to a buffer.
pub fn surrounding_byte(seed: u32, address: u64) -> u8 {
    garbage(seed, (address / 4) as u32).to_le_bytes()[address as usize % 4]
}

/// Loads a vector, which may reach past a buffer as long as each aligned block that it touches has a readable byte. A
/// compiler may read all of such a block, since that cannot fault.
fn load_vector(core: &Core, memory: &mut Memory, address: u64) -> Result<Vector, Trap> {
    let (mut vector, length) = ([0; VECTOR_BYTES], core.now.vector_bytes);
    let trap = match memory.read(address, length) {
        Ok(bytes) => {
            vector[..length].copy_from_slice(bytes);
            return Ok(vector);
        }
        Err(trap @ Trap::OutOfBounds { .. }) => trap,
        Err(trap) => return Err(trap),
    };
    let size = length as u64;
    let mut is_in_readable_block = |byte: u64| (byte / size * size..).take(length).any(|at| memory.read(at, 1).is_ok());
    if !is_in_readable_block(address) || !is_in_readable_block(address + size - 1) {
        return Err(trap);
    }
    for (byte, at) in vector[..length].iter_mut().zip(address..) {
        *byte = memory.load(at, 1).map_or_else(|_| surrounding_byte(core.seed, at), |value| value as u8);
    }
    Ok(vector)
}

/// The type in memory that a scalar mnemonic loads or stores.
fn element(name: &str) -> Option<Element> {
    Some(match name {
        "memb" | "membh" => Element::S8,
        "memub" | "memubh" | "memb_fifo" => Element::U8,
        "memh" => Element::S16,
        "memuh" | "memh_fifo" => Element::U16,
        "memw" => Element::S32,
        "memd" => Element::S64,
        _ => return None,
    })
}

/// The bytes that a scalar mnemonic loads into `data` or stores from it.
fn access_size(name: &str, data: Operand) -> usize {
    match name {
        "membh" | "memubh" if data.is_pair() => 4,
        "membh" | "memubh" => 2,
        _ => element(name).map_or(0, Element::bytes),
    }
}

/// Builds the action of a load or a store, or returns `None` for any other shape.
pub fn build(instruction: BareInstruction) -> Option<Action> {
    let (mask, BareInstruction { shape, operands, .. }) = instruction.split_vector_predicate();
    // Without its inner brackets, a circular mode ends at the first closing one as the others do.
    let shape = if shape.contains(":circ") { &shape.replace(":circ(C)", ":circ[C]") } else { shape };
    // A load is `target=name(mode)`. A store is `name(mode)` with its data `after` that.
    let (before, rest) = shape.split_once('(').filter(|(before, _)| before.contains("mem"))?;
    let (mode, after) = rest.split_once(')')?;
    let (target, name) = before.split_once('=').unwrap_or(("", before));
    let (&data, within) = match (target, after) {
        // `vtmp` is no operand, so every operand belongs to the address.
        ("", "=vtmp.new") => (operands.first()?, operands),
        ("", _) => operands.split_last()?,
        _ => operands.split_first()?,
    };
    let address = Address::of(instruction, mode, within, access_size(name, data))?;
    let is_aligned = name == "vmem";
    match (target, name, after, mask) {
        ("V", "vmem" | "vmemu", "", None) => {
            let id = instruction.line.output(data).id;
            let is_temporary = instruction.line.forwarding == Some(Forwarding::Temporary);
            Some(Box::new(move |core, memory| {
                let at = address.resolve_vector(core, is_aligned);
                let vector = load_vector(core, memory, at.into())?;
                if is_temporary {
                    core.write_temporary(id, vector);
                } else {
                    core.write_vector(id, &vector);
                }
                Ok(())
            }))
        }
        ("", "vmem" | "vmemu", "=V", _) => Some(Box::new(move |core, _| {
            let mask =
                mask.map(|mask| core.vector(mask.id, false).map(|byte| if mask.inverted { !byte } else { byte }));
            let data = Stored::Vector(Box::new((*core.vector(data.id, data.new != 0), mask)));
            let store = Store { statement: core.statement, address: address.resolve_vector(core, is_aligned), data };
            core.stores.push(store);
            Ok(())
        })),
        ("", "vmem", "=vtmp.new", None) => Some(register_action(move |core| {
            let store = Store {
                statement: core.statement,
                address: address.resolve_vector(core, is_aligned),
                data: Stored::Gathered,
            };
            core.stores.push(store);
        })),
        ("R" | "D", _, "", None) => scalar_load(instruction.line.output(data), name, address),
        ("", "memb" | "memh" | "memw" | "memd", _, None) => scalar_store(data, element(name)?, after, address),
        _ => None,
    }
}

fn scalar_load(target: Operand, name: &str, address: Address) -> Option<Action> {
    let element = element(name)?;
    // `membh` and `memubh` load several bytes, and extend each to a halfword.
    if name.ends_with("bh") {
        let count = access_size(name, target);
        return Some(Box::new(move |core, memory| {
            let bytes = load(memory, address.resolve(core), count)?;
            let halves = (0..count).map(|lane| Element::U16.wrap(element.value(bytes >> (8 * lane))) << (16 * lane));
            target.write(core, halves.sum::<u64>() as i64);
            Ok(())
        }));
    }
    // These shift a pair down, and load its top lane.
    if name.ends_with("_fifo") && target.is_pair() {
        return Some(Box::new(move |core, memory| {
            let value = load(memory, address.resolve(core), element.bytes())?;
            target.write(core, (target.read(core) as u64 >> element.bits | value << (64 - element.bits)) as i64);
            Ok(())
        }));
    }
    if target.is_pair() != (element.bits == 64) {
        return None;
    }
    Some(Box::new(move |core, memory| {
        let value = load(memory, address.resolve(core), element.bytes())?;
        target.write(core, element.value(value) as i64);
        Ok(())
    }))
}

/// Builds a store, or an update in memory such as `memw(r0) += r1`. `operation` is the shape after the address.
fn scalar_store(data: Operand, element: Element, operation: &str, address: Address) -> Option<Action> {
    let size = element.bytes();
    if data.is_pair() != (size == 8) {
        return None;
    }
    let update: Box<dyn Fn(i64, i64) -> i64> = match operation {
        "=R" | "=D" | "=R.h" | "=#" => {
            return Some(Box::new(move |core, _| {
                let at = address.resolve(core);
                store(core, at, size, data.read(core) as u64)
            }));
        }
        "=setbit(#)" => Box::new(|old, bit| old | 1 << (bit & 31)),
        "=clrbit(#)" => Box::new(|old, bit| old & !(1 << (bit & 31))),
        _ => {
            let (accumulation, _) =
                Accumulation::split(operation).filter(|(_, rest)| matches!(&**rest, "=R" | "=#"))?;
            Box::new(move |old, value| accumulation.apply(old, value))
        }
    };
    Some(Box::new(move |core, memory| {
        let at = address.resolve(core);
        store(core, at, size, update(load(memory, at, size)? as i64, data.read(core)) as u64)
    }))
}

//! Loads and stores of core, S and D registers, and the addressing modes that vector loads and stores share.

use super::{branch::exchange, transfer::Special};
use crate::{
    machine::{Element, Memory, Trap},
    target::{
        mve::{
            decode::{Block, Built, InstructionSet, action, plain},
            operand::Line,
            state::{Core, PC, SP, ZR},
        },
        traits::Flow,
    },
};

const SINGLE: &[(&str, Element)] = &[
    ("ldrb strb", Element::U8),
    ("ldrh strh", Element::U16),
    ("ldrsb", Element::S8),
    ("ldrsh", Element::S16),
    ("ldr str", Element::U32),
];

/// Exclusive and acquire-release accesses. Those of the second column also give a status.
const ORDERED: &[(&str, &str, Element)] = &[
    ("ldrexb ldaexb ldab stlb", "strexb stlexb", Element::U8),
    ("ldrexh ldaexh ldah stlh", "strexh stlexh", Element::U16),
    ("ldrex ldaex lda stl", "strex stlex", Element::U32),
];

#[derive(Clone, Copy)]
pub struct Address {
    pub base: usize,
    index: usize,
    shift: u32,
    /// Added to give the address.
    before: u32,
    /// Added to give the new base.
    after: Option<u32>,
}

impl Address {
    /// A register with its write-back, if any.
    pub fn based(base: usize, before: u32, after: Option<u32>) -> Self {
        Self { base, index: ZR, shift: 0, before, after }
    }

    /// Operand `at`, with an offset that may follow it. An offset must be `encodable`, given whether it is written back.
    pub fn at(line: &Line, at: usize, encodable: impl Fn(i64, bool) -> bool) -> Result<Self, Trap> {
        let operand = line.operands[at];
        if operand.letter == b'x' {
            let address = line.source.value(operand.text).ok_or_else(|| line.unsupported())?;
            return Ok(Self::based(ZR, address as u32, None));
        }
        let (inner, writes_back) = line.bracketed(at);
        let [base, index] = inner.numbers();
        let offset = |value, written| line.require(encodable(value, written)).map(|()| value as u32);
        match (&inner.pattern[..], line.operands.get(at + 1)) {
            (b"r", Some(after)) if !writes_back => Ok(Self::based(base, 0, Some(offset(after.value, true)?))),
            (b"r", None) => Ok(Self::based(base, offset(0, writes_back)?, None)),
            (b"ri", None) => {
                let before = offset(inner.last().value, writes_back)?;
                Ok(Self::based(base, before, writes_back.then_some(before)))
            }
            // Only the loads and stores of one core register have an index.
            (b"rr" | b"rrh", None) if !writes_back && index != SP && encodable(4095, false) => {
                line.require(inner.find(b'h').is_none_or(|shift| shift.text.starts_with("lsl")))?;
                let shift = if inner.operands.len() == 3 { inner.immediate(2, 0..=3)? } else { 0 };
                Ok(Self { base, index, shift, before: 0, after: None })
            }
            _ => Err(line.unsupported()),
        }
    }

    /// Gives the address and writes the base back. What an instruction pushes is above the stack pointer at once.
    #[inline]
    pub fn take(self, core: &mut Core, memory: &mut Memory) -> u32 {
        let base = core.r[self.base];
        let address = base.wrapping_add(core.r[self.index] << self.shift).wrapping_add(self.before);
        if let Some(after) = self.after {
            core.r[self.base] = base.wrapping_add(after);
            if self.base == SP {
                memory.set_stack_pointer(base.min(core.r[SP]).into());
            }
        }
        address
    }

    /// A vector load or store cannot write the stack pointer back.
    pub fn for_vectors(self, line: &Line) -> Result<Self, Trap> {
        line.require(self.base != SP || self.after.is_none()).map(|()| self)
    }

    fn forbid_writing_back(self, line: &Line, registers: u32) -> Result<(), Trap> {
        line.forbid(self.after.is_some() && registers >> self.base & 1 != 0, "writes back a register that it transfers")
    }
}

pub fn aligned(address: u32, bytes: usize) -> Result<u64, Trap> {
    match address as usize & (bytes - 1) {
        0 => Ok(address.into()),
        _ => Err(Trap::Fault("misaligned access".into())),
    }
}

/// An offset of up to `most` units of `bytes`, either way.
pub fn scaled(bytes: usize, most: u64) -> impl Fn(i64, bool) -> bool {
    move |offset, _| offset % bytes as i64 == 0 && offset.unsigned_abs() <= most * bytes as u64
}

pub fn is_load(line: &Line) -> bool {
    line.mnemonic.contains("ld") || line.mnemonic.ends_with("pop")
}

pub fn define(set: &mut InstructionSet) {
    for &(names, element) in SINGLE {
        set.scalar(names, "rm rmi rx", move |line| single(line, element));
    }
    for &(names, exclusive_store, element) in ORDERED {
        set.scalar(names, "rm", move |line| ordered(line, element));
        set.scalar(exclusive_store, "rrm", move |line| ordered(line, element));
    }
    set.scalar("ldr", "pm pmi", |line| single(line, Element::U32));
    set.scalar("ldrd strd", "rrm rrmi rrx", |line| {
        let ([first, second], address) = (line.numbers(), Address::at(line, 2, scaled(4, 255))?);
        line.forbid(is_load(line) && first == second, "writes one register twice")?;
        address.forbid_writing_back(line, 1 << first | 1 << second)?;
        words(line, address, [first, second].into_iter())
    });
    set.scalar("push pop", "R", core_list);
    set.scalar("ldm ldmia ldmdb stm stmia stmdb", "rR wR", core_list);
    set.scalar("vpush vpop", "S D", float_list);
    set.scalar("vldmia vstmia vldm vstm", "rS rD wS wD", float_list);
    set.scalar("vldmdb vstmdb", "wS wD", float_list);
    set.add(Block::It, ["vldr vstr", " 16 32 64", "sm sx dm dx"], |line| {
        let per_register = if line.operands[0].letter == b'd' { 2 } else { 1 };
        let bytes = if line.types == "16" { 2 } else { 4 };
        line.require(line.types.is_empty() || line.element().bytes() == bytes * per_register)?;
        let address = Address::at(line, 1, |offset, written| !written && scaled(bytes, 255)(offset, written))?;
        floats(line, address, line.operands[0].number * per_register, per_register, bytes)
    });
    set.scalar("vldr vstr", "xm xmi", |line| {
        let (special, address) = (Special::named(line, 0)?, Address::at(line, 1, scaled(4, 127))?);
        let loads = is_load(line);
        action(move |core, memory| {
            let address = aligned(address.take(core, memory), 4)?;
            match loads {
                true => special.write(core, memory.load(address, 4)? as u32),
                false => memory.store(address, 4, special.read(core)?.into())?,
            }
            Ok(Flow::Next)
        })
    });
}

fn single(line: &Line, element: Element) -> Built {
    let ([register], loads) = (line.numbers(), is_load(line));
    if let Some(expression) = line.last().text.strip_prefix('=').filter(|_| line.mnemonic == "ldr") {
        let value = line.source.value(expression).ok_or_else(|| line.unsupported())?;
        return plain(move |core| core.r[register] = value as u32);
    }
    let address = Address::at(line, 1, |offset, written| (-255..=if written { 255 } else { 4095 }).contains(&offset))?;
    address.forbid_writing_back(line, 1 << register)?;
    action(move |core, memory| {
        let address = address.take(core, memory).into();
        match loads {
            true => core.r[register] = element.value(memory.load(address, element.bytes())?) as u32,
            false => memory.store(address, element.bytes(), core.r[register].into())?,
        }
        if register == PC { exchange(core.r[PC]) } else { Ok(Flow::Next) }
    })
}

/// With one thread, a store-exclusive always succeeds.
fn ordered(line: &Line, element: Element) -> Built {
    let (at, loads) = (line.operands.len() - 1, is_load(line));
    let most = if line.mnemonic.ends_with("rex") { 1020 } else { 0 };
    let address = Address::at(line, at, |offset, written| !written && offset % 4 == 0 && (0..=most).contains(&offset))?;
    let (register, status) = (line.operands[at - 1].number, (at == 2).then_some(line.operands[0].number));
    line.forbid(status.is_some_and(|it| it == register || it == address.base), "gives its status to a source")?;
    action(move |core, memory| {
        let address = aligned(address.take(core, memory), element.bytes())?;
        match loads {
            true => core.r[register] = memory.load(address, element.bytes())? as u32,
            false => memory.store(address, element.bytes(), core.r[register].into())?,
        }
        status.into_iter().for_each(|status| core.r[status] = 0);
        Ok(Flow::Next)
    })
}

/// The address of a transfer of `count` words, which go up from the base or end at it.
fn list_address(line: &Line, count: usize) -> Address {
    let (first, bytes) = (line.operands[0], 4 * count as u32);
    let base = if line.operands.len() == 1 { SP } else { first.number };
    let descends = line.mnemonic.ends_with("db") || line.mnemonic.ends_with("push");
    let (before, after) = if descends { (bytes.wrapping_neg(), bytes.wrapping_neg()) } else { (0, bytes) };
    Address::based(base, before, (first.letter != b'r').then_some(after))
}

fn core_list(line: &Line) -> Built {
    let members = line.last().value as u32;
    let address = list_address(line, members.count_ones() as usize);
    address.forbid_writing_back(line, members)?;
    line.require(members >> SP & 1 == 0 && (is_load(line) || members >> PC == 0))?;
    words(line, address, (0..16).filter(|register| members >> register & 1 != 0))
}

fn words(line: &Line, address: Address, registers: impl Iterator<Item = usize>) -> Built {
    let registers: smallvec::SmallVec<[u8; 16]> = registers.map(|register| register as u8).collect();
    let (loads, jumps) = (is_load(line), registers.contains(&(PC as u8)));
    action(move |core, memory| {
        let start = aligned(address.take(core, memory), 4)?;
        let bytes = memory.access(start, 4 * registers.len(), !loads)?;
        for (index, register) in registers.iter().map(|&register| usize::from(register)).enumerate() {
            match loads {
                true => core.r[register] = Element::U32.read(bytes, index) as u32,
                false => Element::U32.write(bytes, index, core.r[register].into()),
            }
        }
        if jumps { exchange(core.r[PC]) } else { Ok(Flow::Next) }
    })
}

fn float_list(line: &Line) -> Built {
    let list = line.last();
    let per_register = if list.letter == b'D' { 2 } else { 1 };
    let count = list.value.count_ones() as usize * per_register;
    floats(line, list_address(line, count), list.number * per_register, count, 4)
}

/// Transfers `bytes` of each of `count` S registers. A load clears the rest of them.
fn floats(line: &Line, address: Address, first: usize, count: usize, bytes: usize) -> Built {
    let loads = is_load(line);
    action(move |core, memory| {
        let start = aligned(address.take(core, memory), bytes)?;
        let place = memory.access(start, bytes * count, !loads)?;
        let registers = &mut core.q.as_flattened_mut()[4 * first..][..4 * count];
        if loads {
            registers[place.len()..].fill(0);
            registers[..place.len()].copy_from_slice(place);
        } else {
            place.copy_from_slice(&registers[..place.len()]);
        }
        Ok(Flow::Next)
    })
}

//! Loads and stores of core, S and D registers, and the addressing modes that vector loads and stores share.

use super::{branch::branch_exchange, transfer::SpecialRegister};
use crate::{
    machine::{Element, Memory, Trap},
    target::{
        mve::{
            decode::{Block, BuildResult, InstructionSet, action, register_action},
            operand::Line,
            state::{Core, PC, SP, ZR},
        },
        traits::Flow,
    },
};

/// Loads and stores of one core register, each with the type of the value in memory.
const SINGLE: &[(&str, Element)] = &[
    ("ldrb strb", Element::U8),
    ("ldrh strh", Element::U16),
    ("ldrsb", Element::S8),
    ("ldrsh", Element::S16),
    ("ldr str", Element::U32),
];

/// Exclusive and acquire-release accesses. The second column has the store-exclusives, which also write a status
/// register.
const ORDERED: &[(&str, &str, Element)] = &[
    ("ldrexb ldaexb ldab stlb", "strexb stlexb", Element::U8),
    ("ldrexh ldaexh ldah stlh", "strexh stlexh", Element::U16),
    ("ldrex ldaex lda stl", "strex stlex", Element::U32),
];

/// An addressing mode: `base + (index << shift) + offset`, with optional write-back.
#[derive(Clone, Copy)]
pub struct Address {
    pub base: usize,
    index: usize,
    shift: u32,
    /// The immediate that is added to the base to give the address.
    offset: u32,
    /// The amount that write-back adds to the base register, if there is write-back.
    write_back: Option<u32>,
}

impl Address {
    /// An address without an index register.
    pub fn based(base: usize, offset: u32, write_back: Option<u32>) -> Self {
        Self { base, index: ZR, shift: 0, offset, write_back }
    }

    /// Parses operand `at`, and a post-index offset that may follow it. `encodable` says whether the instruction can
    /// encode an offset, given whether it is written back.
    pub fn parse(line: &Line, at: usize, encodable: impl Fn(i64, bool) -> bool) -> Result<Self, Trap> {
        let operand = line.operands[at];
        if operand.letter == b'x' {
            let address = line.source.value(operand.text).ok_or_else(|| line.unsupported())?;
            return Ok(Self::based(ZR, address as u32, None));
        }
        let (inner, writes_back) = line.bracketed(at);
        let [base, index] = inner.numbers();
        let checked = |value, written| line.require(encodable(value, written)).map(|()| value as u32);
        match (&inner.pattern[..], line.operands.get(at + 1)) {
            (b"r", Some(post_index)) if !writes_back => {
                Ok(Self::based(base, 0, Some(checked(post_index.value, true)?)))
            }
            (b"r", None) => Ok(Self::based(base, checked(0, writes_back)?, None)),
            (b"ri", None) => {
                let offset = checked(inner.last().value, writes_back)?;
                Ok(Self::based(base, offset, writes_back.then_some(offset)))
            }
            // Only loads and stores of one core register take an index register. They alone reach an offset of 4095.
            (b"rr" | b"rrh", None) if !writes_back && index != SP && encodable(4095, false) => {
                line.require(inner.find(b'h').is_none_or(|shift| shift.text.starts_with("lsl")))?;
                let shift = if inner.operands.len() == 3 { inner.immediate(2, 0..=3)? } else { 0 };
                Ok(Self { base, index, shift, offset: 0, write_back: None })
            }
            _ => Err(line.unsupported()),
        }
    }

    /// Computes the address and does the write-back. A push lowers the stack pointer first, so that its stores do not
    /// count as being below the stack.
    #[inline]
    pub fn resolve(self, core: &mut Core, memory: &mut Memory) -> u32 {
        let base = core.r[self.base];
        let address = base.wrapping_add(core.r[self.index] << self.shift).wrapping_add(self.offset);
        if let Some(write_back) = self.write_back {
            core.r[self.base] = base.wrapping_add(write_back);
            if self.base == SP {
                memory.set_stack_pointer(base.min(core.r[SP]).into());
            }
        }
        address
    }

    /// Refuses write-back to `sp`, which a vector load or store cannot encode.
    pub fn for_vectors(self, line: &Line) -> Result<Self, Trap> {
        line.require(self.base != SP || self.write_back.is_none()).map(|()| self)
    }

    /// Refuses write-back to a base that is among `registers`, which has one bit for each register transferred.
    fn forbid_writing_back(self, line: &Line, registers: u32) -> Result<(), Trap> {
        line.forbid(
            self.write_back.is_some() && registers >> self.base & 1 != 0,
            "writes back a register that it transfers",
        )
    }
}

/// Returns the address, or an alignment fault if it is not a multiple of `bytes`.
pub fn aligned(address: u32, bytes: usize) -> Result<u64, Trap> {
    match address as usize & (bytes - 1) {
        0 => Ok(address.into()),
        _ => Err(Trap::Fault("misaligned access".into())),
    }
}

/// A test for [`Address::parse`] that accepts multiples of `bytes`, from `-most` to `most` times.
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
        let [first, second] = line.numbers();
        let address = Address::parse(line, 2, scaled(4, 255))?;
        line.forbid(is_load(line) && first == second, "writes one register twice")?;
        address.forbid_writing_back(line, 1 << first | 1 << second)?;
        transfer_words(line, address, [first, second].into_iter())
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
        let address = Address::parse(line, 1, |offset, written| !written && scaled(bytes, 255)(offset, written))?;
        transfer_floats(line, address, line.operands[0].number * per_register, per_register, bytes)
    });
    set.scalar("vldr vstr", "xm xmi", |line| {
        let special = SpecialRegister::named(line, 0)?;
        let address = Address::parse(line, 1, scaled(4, 127))?;
        let loads = is_load(line);
        action(move |core, memory| {
            let address = aligned(address.resolve(core, memory), 4)?;
            if loads {
                special.write(core, memory.load(address, 4)? as u32);
            } else {
                memory.store(address, 4, special.read(core)?.into())?;
            }
            Ok(Flow::Next)
        })
    });
}

fn single(line: &Line, element: Element) -> BuildResult {
    let [register] = line.numbers();
    let loads = is_load(line);
    if let Some(expression) = line.last().text.strip_prefix('=').filter(|_| line.mnemonic == "ldr") {
        let value = line.source.value(expression).ok_or_else(|| line.unsupported())?;
        return register_action(move |core| core.r[register] = value as u32);
    }
    let address =
        Address::parse(line, 1, |offset, written| (-255..=if written { 255 } else { 4095 }).contains(&offset))?;
    address.forbid_writing_back(line, 1 << register)?;
    action(move |core, memory| {
        let address = address.resolve(core, memory).into();
        if loads {
            core.r[register] = element.value(memory.load(address, element.bytes())?) as u32;
        } else {
            memory.store(address, element.bytes(), core.r[register].into())?;
        }
        if register == PC { branch_exchange(core.r[PC]) } else { Ok(Flow::Next) }
    })
}

/// Builds an exclusive or acquire-release access. There is only one thread, so a store-exclusive always succeeds.
fn ordered(line: &Line, element: Element) -> BuildResult {
    let at = line.operands.len() - 1;
    let loads = is_load(line);
    let most = if line.mnemonic.ends_with("rex") { 1020 } else { 0 };
    let address =
        Address::parse(line, at, |offset, written| !written && offset % 4 == 0 && (0..=most).contains(&offset))?;
    let register = line.operands[at - 1].number;
    let status = (at == 2).then_some(line.operands[0].number);
    line.forbid(
        status.is_some_and(|status| status == register || status == address.base),
        "gives its status to a source",
    )?;
    action(move |core, memory| {
        let address = aligned(address.resolve(core, memory), element.bytes())?;
        if loads {
            core.r[register] = memory.load(address, element.bytes())? as u32;
        } else {
            memory.store(address, element.bytes(), core.r[register].into())?;
        }
        if let Some(status) = status {
            core.r[status] = 0;
        }
        Ok(Flow::Next)
    })
}

/// The addressing mode of a list of `count` words, which start at the base or, for a descending list, end at it.
fn list_address(line: &Line, count: usize) -> Address {
    let first = line.operands[0];
    let bytes = 4 * count as u32;
    let base = if line.operands.len() == 1 { SP } else { first.number };
    let descends = line.mnemonic.ends_with("db") || line.mnemonic.ends_with("push");
    let (offset, write_back) = if descends { (bytes.wrapping_neg(), bytes.wrapping_neg()) } else { (0, bytes) };
    Address::based(base, offset, (first.letter != b'r').then_some(write_back))
}

fn core_list(line: &Line) -> BuildResult {
    let members = line.last().value as u32;
    let address = list_address(line, members.count_ones() as usize);
    address.forbid_writing_back(line, members)?;
    line.require(members >> SP & 1 == 0 && (is_load(line) || members >> PC == 0))?;
    transfer_words(line, address, (0..16).filter(|register| members >> register & 1 != 0))
}

/// Builds a transfer between core registers and consecutive words. Loading pc is a jump.
fn transfer_words(line: &Line, address: Address, registers: impl Iterator<Item = usize>) -> BuildResult {
    let registers: smallvec::SmallVec<[u8; 16]> = registers.map(|register| register as u8).collect();
    let loads = is_load(line);
    let jumps = registers.contains(&(PC as u8));
    action(move |core, memory| {
        let start = aligned(address.resolve(core, memory), 4)?;
        let bytes = memory.access(start, 4 * registers.len(), !loads)?;
        for (index, register) in registers.iter().map(|&register| usize::from(register)).enumerate() {
            if loads {
                core.r[register] = Element::U32.read(bytes, index) as u32;
            } else {
                Element::U32.write(bytes, index, core.r[register].into());
            }
        }
        if jumps { branch_exchange(core.r[PC]) } else { Ok(Flow::Next) }
    })
}

fn float_list(line: &Line) -> BuildResult {
    let list = line.last();
    let per_register = if list.letter == b'D' { 2 } else { 1 };
    let count = list.value.count_ones() as usize * per_register;
    transfer_floats(line, list_address(line, count), list.number * per_register, count, 4)
}

/// Builds a transfer of `count` S registers, `bytes` bytes each. A half-precision load clears the register's top half.
fn transfer_floats(line: &Line, address: Address, first: usize, count: usize, bytes: usize) -> BuildResult {
    let loads = is_load(line);
    action(move |core, memory| {
        let start = aligned(address.resolve(core, memory), bytes)?;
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

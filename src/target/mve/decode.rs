//! Finds an instruction's row, and follows IT and VPT blocks.
//!
//! Suffixes are ambiguous (`vmovlt`, `vcvtt`), so the block that an instruction is in says what to take off.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    encoding::{self, WRONG_BLOCK},
    operand::Line,
    scalar,
    state::{Condition, Core, PC, SP},
    vector,
};
use crate::{
    machine::{
        Memory, Trap,
        assembly::{LinkedInstruction, split_mnemonic},
    },
    target::traits::Flow,
};

/// What an instruction does, with its operands built in.
pub type Action = Box<dyn Fn(&mut Core, &mut Memory) -> Result<Flow, Trap>>;
pub type Built = Result<Action, Trap>;

/// An action that may touch memory, trap or branch.
pub fn action(run: impl Fn(&mut Core, &mut Memory) -> Result<Flow, Trap> + 'static) -> Built {
    Ok(Box::new(run))
}

/// An action on registers alone.
pub fn plain(run: impl Fn(&mut Core) + 'static) -> Built {
    action(move |core, _| {
        run(core);
        Ok(Flow::Next)
    })
}

/// The kind of block that may hold an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Block {
    It,
    Vpt,
    Neither,
}

struct Row {
    block: Block,
    build: Box<dyn Fn(&Line) -> Built + Send + Sync>,
}

#[derive(Default)]
pub struct InstructionSet {
    rows: Vec<Row>,
    /// By mnemonic, types and operand pattern.
    index: FxHashMap<(&'static str, &'static str, &'static [u8]), usize>,
}

pub static INSTRUCTIONS: LazyLock<InstructionSet> = LazyLock::new(|| {
    let mut set = InstructionSet::default();
    scalar::define(&mut set);
    vector::define(&mut set);
    set
});

impl InstructionSet {
    /// `mnemonics`, `types` and `patterns` list alternatives with blanks between them; an empty one means none.
    pub fn add(
        &mut self,
        block: Block,
        [mnemonics, types, patterns]: [&'static str; 3],
        build: impl Fn(&Line) -> Built + Send + Sync + 'static,
    ) {
        for key in itertools::iproduct!(mnemonics.split(' '), types.split(' '), patterns.split(' ').map(str::as_bytes))
        {
            let earlier = self.index.insert(key, self.rows.len());
            debug_assert!(earlier.is_none(), "{key:?} has two rows");
        }
        self.rows.push(Row { block, build: Box::new(build) });
    }

    /// Adds an instruction that has no type and may be in an IT block.
    pub fn scalar(
        &mut self,
        mnemonics: &'static str,
        patterns: &'static str,
        build: impl Fn(&Line) -> Built + Send + Sync + 'static,
    ) {
        self.add(Block::It, [mnemonics, "", patterns], build);
    }

    fn find(&self, mnemonic: &str, line: &Line) -> Option<&Row> {
        let get = |pattern: &[u8]| self.index.get(&(mnemonic, line.types, pattern)).copied();
        let row = get(&line.pattern).or_else(|| {
            // A label may have the name of a register.
            let mut pattern = line.pattern.clone();
            *pattern.last_mut().filter(|letter| b"rsdqz".contains(letter))? = b'x';
            get(&pattern).filter(|_| matches!(mnemonic, "b" | "bl"))
        });
        row.map(|row| &self.rows[row])
    }

    /// The row for a mnemonic as it is spelt in one kind of block, and the suffix that this leaves.
    fn find_in<'a>(&self, block: Block, spelling: &'a str, line: &Line) -> Option<(&Row, &'a str, &'a str)> {
        let length = match block {
            Block::It => 2,
            Block::Vpt => 1,
            Block::Neither => 0,
        };
        let (mnemonic, suffix) = spelling.split_at_checked(spelling.len().checked_sub(length)?)?;
        let is_suffix = matches!(suffix, "" | "t" | "e") || Condition::named(suffix).is_some();
        Some((self.find(mnemonic, line).filter(|_| is_suffix)?, mnemonic, suffix))
    }
}

pub struct Operation {
    action: Action,
    condition: Condition,
    is_vector: bool,
    predicated: bool,
    /// The next slot of the VPT block is of the other kind.
    inverts: bool,
    /// The length of the rest of its block, before and after it.
    pending: [u8; 2],
    pc: u32,
}

impl Operation {
    #[inline]
    pub fn execute(&self, core: &mut Core, memory: &mut Memory) -> Result<Flow, Trap> {
        if std::mem::replace(&mut core.pending, self.pending[1]) != self.pending[0] {
            return Err(Trap::invalid_group("a branch into or out of an IT or VPT block"));
        }
        if !self.condition.holds(core.apsr) {
            return Ok(Flow::Next);
        }
        core.r[PC] = self.pc;
        memory.set_stack_pointer(core.r[SP].into());
        if self.is_vector {
            core.mask = core.tail_mask() & if self.predicated { core.p0 } else { u16::MAX };
        }
        let flow = (self.action)(core, memory);
        if self.inverts {
            core.p0 = !core.p0;
        }
        flow
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    If(Condition),
    Then,
    Else,
}

#[derive(Default)]
pub struct Decoder {
    /// The rest of the current block, last first.
    slots: SmallVec<[Slot; 4]>,
}

impl Decoder {
    pub fn decode(&mut self, source: LinkedInstruction) -> Result<Operation, Trap> {
        let before = self.slots.len() as u8;
        let slot = self.slots.pop();
        let (word, operands) = split_mnemonic(source.instruction.text);
        let word = word.strip_suffix(".w").or_else(|| word.strip_suffix(".n")).unwrap_or(word);
        let (spelling, types) = word.split_once('.').filter(|_| word != ".inst").unwrap_or((word, ""));
        let mut line = Line::new(source, spelling, types, operands);

        // A breakpoint takes its place in an IT block, but has no suffix and always stops.
        let slot = slot.filter(|slot| spelling != "bkpt" || !matches!(slot, Slot::If(_)));
        let block = match slot {
            None => Block::Neither,
            Some(Slot::If(_)) => Block::It,
            Some(Slot::Then | Slot::Else) => Block::Vpt,
        };
        let misplaced = || Trap::invalid_group("an instruction's suffix does not match its IT or VPT block");
        let Some((row, mnemonic, suffix)) = INSTRUCTIONS.find_in(block, spelling, &line) else {
            let blocks = [Block::It, Block::Vpt, Block::Neither];
            let is_known = blocks.iter().any(|&other| INSTRUCTIONS.find_in(other, spelling, &line).is_some());
            return Err(if is_known { misplaced() } else { line.unsupported() });
        };
        line.mnemonic = mnemonic;
        let (condition, matches) = match slot {
            None => (Condition::ALWAYS, true),
            Some(Slot::If(condition)) => (condition, Condition::named(suffix) == Some(condition)),
            Some(slot) => (Condition::ALWAYS, suffix == if slot == Slot::Then { "t" } else { "e" }),
        };
        matches.then_some(()).ok_or_else(misplaced)?;
        line.forbid_in_block(slot.is_some() && row.block != block, WRONG_BLOCK)?;
        if block == Block::It {
            encoding::check_in_it_block(&line, self.slots.is_empty())?;
        }
        encoding::check_registers(&line)?;

        let inverts = block == Block::Vpt && self.slots.last().is_some_and(|&next| Some(next) != slot);
        let opened_vpt = self.open_block(&line, slot.is_some())?;
        Ok(Operation {
            action: (row.build)(&line)?,
            condition,
            is_vector: row.block == Block::Vpt || opened_vpt,
            predicated: block == Block::Vpt,
            inverts,
            pending: [before, self.slots.len() as u8],
            pc: source.instruction.address as u32 + 4,
        })
    }

    /// Whether the instruction opens a VPT block.
    fn open_block(&mut self, line: &Line, nested: bool) -> Result<bool, Trap> {
        let (rest, then, otherwise) = match line.mnemonic.as_bytes() {
            [b'i', b't', rest @ ..] => {
                let condition = line.condition(line.last().text)?;
                (rest, Slot::If(condition), Slot::If(condition.inverse()))
            }
            [b'v', b'p', b's', b't', rest @ ..] | [b'v', b'p', b't', rest @ ..] => (rest, Slot::Then, Slot::Else),
            _ => return Ok(false),
        };
        line.require(!nested)?;
        self.slots.extend(rest.iter().rev().map(|&letter| if letter == b't' { then } else { otherwise }));
        self.slots.push(then);
        Ok(then == Slot::Then)
    }
}

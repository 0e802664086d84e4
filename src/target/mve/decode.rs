//! Decodes an instruction: finds its definition, and keeps track of IT and VPT blocks.
//!
//! A mnemonic's ending is ambiguous: `vmovlt` is an instruction of its own, and also `vmov` with the condition `lt`. So
//! the block that an instruction is in decides which suffix to remove.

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

/// A closure that executes one instruction. It has captured the instruction's operands.
pub type Action = Box<dyn Fn(&mut Core, &mut Memory) -> Result<Flow, Trap>>;
/// An instruction's action, or the reason why the instruction is unsupported or invalid.
pub type BuildResult = Result<Action, Trap>;

/// An action that may touch memory, trap or branch.
pub fn action(run: impl Fn(&mut Core, &mut Memory) -> Result<Flow, Trap> + 'static) -> BuildResult {
    Ok(Box::new(run))
}

/// An action that touches only registers and goes on to the next instruction.
pub fn register_action(run: impl Fn(&mut Core) + 'static) -> BuildResult {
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

/// Defines an instruction: the kind of block that may hold it, and how to build its action from its operands.
struct Definition {
    block: Block,
    build: Box<dyn Fn(&Line) -> BuildResult + Send + Sync>,
}

/// The definitions of all the instructions that the evaluator knows.
#[derive(Default)]
pub struct InstructionSet {
    definitions: Vec<Definition>,
    /// The position of each definition, by mnemonic, type suffix and operand pattern.
    index: FxHashMap<(&'static str, &'static str, &'static [u8]), usize>,
}

pub static INSTRUCTIONS: LazyLock<InstructionSet> = LazyLock::new(|| {
    let mut set = InstructionSet::default();
    scalar::define(&mut set);
    vector::define(&mut set);
    set
});

impl InstructionSet {
    /// Defines every combination of `mnemonics`, `types` and operand `patterns` (see `operand.rs` for their letters).
    ///
    /// Each is a list of alternatives with blanks between them. An empty alternative means no type suffix or no
    /// operands, so `" f32"` accepts both `vmov` and `vmov.f32`.
    pub fn add(
        &mut self,
        block: Block,
        [mnemonics, types, patterns]: [&'static str; 3],
        build: impl Fn(&Line) -> BuildResult + Send + Sync + 'static,
    ) {
        for key in itertools::iproduct!(mnemonics.split(' '), types.split(' '), patterns.split(' ').map(str::as_bytes))
        {
            let earlier = self.index.insert(key, self.definitions.len());
            debug_assert!(earlier.is_none(), "{key:?} has two rows");
        }
        self.definitions.push(Definition { block, build: Box::new(build) });
    }

    /// Adds an instruction that has no type and may be in an IT block.
    pub fn scalar(
        &mut self,
        mnemonics: &'static str,
        patterns: &'static str,
        build: impl Fn(&Line) -> BuildResult + Send + Sync + 'static,
    ) {
        self.add(Block::It, [mnemonics, "", patterns], build);
    }

    fn find(&self, mnemonic: &str, line: &Line) -> Option<&Definition> {
        let get = |pattern: &[u8]| self.index.get(&(mnemonic, line.types, pattern)).copied();
        if let Some(position) = get(&line.pattern) {
            return Some(&self.definitions[position]);
        }
        // The target of a branch may be a label that has the name of a register.
        let mut pattern = line.pattern.clone();
        let last = pattern.last_mut()?;
        if !matches!(mnemonic, "b" | "bl") || !b"rsdqz".contains(last) {
            return None;
        }
        *last = b'x';
        get(&pattern).map(|position| &self.definitions[position])
    }

    /// Looks `spelling` up as it is written inside `block`. Returns the definition, the bare mnemonic and the suffix.
    fn find_in<'a>(&self, block: Block, spelling: &'a str, line: &Line) -> Option<(&Definition, &'a str, &'a str)> {
        let length = match block {
            Block::It => 2,
            Block::Vpt => 1,
            Block::Neither => 0,
        };
        let (mnemonic, suffix) = spelling.split_at_checked(spelling.len().checked_sub(length)?)?;
        let is_suffix = matches!(suffix, "" | "t" | "e") || Condition::named(suffix).is_some();
        if !is_suffix {
            return None;
        }
        Some((self.find(mnemonic, line)?, mnemonic, suffix))
    }
}

/// A decoded instruction: its action, and the predication that applies to it.
pub struct Operation {
    action: Action,
    /// The condition from its IT block, or "always".
    condition: Condition,
    /// Whether the action reads `Core::mask`.
    is_vector: bool,
    /// Whether the instruction is in a VPT block, so that P0 masks it.
    predicated: bool,
    /// Whether P0 is inverted afterwards, because the VPT block changes between "then" and "else".
    inverts_p0: bool,
    /// The value that `Core::block_remaining` must have before this instruction.
    remaining_before: u8,
    /// The value that `Core::block_remaining` has after it.
    remaining_after: u8,
    /// What the instruction reads as PC: its own address plus 4.
    pc: u32,
}

impl Operation {
    #[inline]
    pub fn execute(&self, core: &mut Core, memory: &mut Memory) -> Result<Flow, Trap> {
        if std::mem::replace(&mut core.block_remaining, self.remaining_after) != self.remaining_before {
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
        if self.inverts_p0 {
            core.p0 = !core.p0;
        }
        flow
    }
}

/// The predication of one instruction in a block: `If` in an IT block, `Then` or `Else` in a VPT block.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    If(Condition),
    Then,
    Else,
}

/// Decodes instructions in the order of the text, and remembers the IT or VPT block that is open.
#[derive(Default)]
pub struct Decoder {
    /// The slots that remain in the open block. The next one is at the end.
    slots: SmallVec<[Slot; 4]>,
}

impl Decoder {
    pub fn decode(&mut self, source: LinkedInstruction) -> Result<Operation, Trap> {
        let remaining_before = self.slots.len() as u8;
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
        let Some((definition, mnemonic, suffix)) = INSTRUCTIONS.find_in(block, spelling, &line) else {
            let blocks = [Block::It, Block::Vpt, Block::Neither];
            let is_known = blocks.iter().any(|&other| INSTRUCTIONS.find_in(other, spelling, &line).is_some());
            return Err(if is_known { misplaced() } else { line.unsupported() });
        };
        line.mnemonic = mnemonic;
        let (condition, suffix_matches) = match slot {
            None => (Condition::ALWAYS, true),
            Some(Slot::If(condition)) => (condition, Condition::named(suffix) == Some(condition)),
            Some(slot) => (Condition::ALWAYS, suffix == if slot == Slot::Then { "t" } else { "e" }),
        };
        if !suffix_matches {
            return Err(misplaced());
        }
        line.forbid_in_block(slot.is_some() && definition.block != block, WRONG_BLOCK)?;
        if block == Block::It {
            encoding::check_in_it_block(&line, self.slots.is_empty())?;
        }
        encoding::check_registers(&line)?;

        let inverts_p0 = block == Block::Vpt && self.slots.last().is_some_and(|&next| Some(next) != slot);
        let opened_vpt = self.open_block(&line, slot.is_some())?;
        Ok(Operation {
            action: (definition.build)(&line)?,
            condition,
            is_vector: definition.block == Block::Vpt || opened_vpt,
            predicated: block == Block::Vpt,
            inverts_p0,
            remaining_before,
            remaining_after: self.slots.len() as u8,
            pc: source.instruction.address as u32 + 4,
        })
    }

    /// Records the slots of the block that an `it`, `vpt` or `vpst` opens. Returns whether it opened a VPT block.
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

//! Hexagon's registers, as contracts know them.

use std::ops::Range;

use super::{
    abi, line,
    packet::Operation,
    standard::{GENERAL_ARGUMENTS, VECTOR_ARGUMENTS},
    state::{ALL_PREDICATES, CONTROL, CONTROL_NAMES, Core, LR, OVERFLOW, SLOTS, SP, USR, slot_name},
};
use crate::{
    machine::assembly::LinkedAssembly,
    target::{
        packet::is_brace,
        traits::{Duty, RegisterContract, WHOLE},
        watch::{Register, RegisterClass, Visitor},
    },
};

/// With the overflow bit, the sticky flags of `usr`. Its other bits are modes.
const FLAGS: u32 = 0x3e | OVERFLOW;

impl RegisterContract for Core {
    fn visit_others(&mut self, visitor: &mut Visitor) {
        let words = &mut self.now.words;
        visitor.number(RegisterClass::Scalar.numbered("r", SP), &mut words[SP]);
        for number in [6, 7, 10, 11, 12, 13, 16, 17] {
            visitor.number(RegisterClass::Scalar.named(CONTROL_NAMES[number]), &mut words[CONTROL + number]);
        }
        let (mut flags, mut modes) = (words[USR] & FLAGS, words[USR] & !FLAGS);
        visitor.number(RegisterClass::Mask.named("usr"), &mut flags);
        visitor.number(RegisterClass::Mask.named("usr.modes"), &mut modes);
        words[USR] = flags & FLAGS | modes;
    }

    fn duty(register: Register) -> Duty {
        match (register.bank, register.number) {
            ("r", Some(SP)) => Duty::StackPointer(8),
            ("usr.modes", _) => Duty::Fixed,
            ("r", Some(LR)) => Duty::Link,
            ("r", Some(number)) if abi::preserved().any(|preserved| preserved == number) => Duty::Preserved(WHOLE),
            ("r", Some(..GENERAL_ARGUMENTS)) | ("v", Some(..VECTOR_ARGUMENTS)) => Duty::Argument,
            ("gp" | "ugp" | "framelimit" | "framekey", _) => Duty::Preserved(WHOLE),
            _ => Duty::Scratch,
        }
    }

    fn alias(name: &str) -> Option<(String, Range<usize>)> {
        line::register(name).filter(|&(_, slot)| slot != ALL_PREDICATES).map(|(_, slot)| (slot_name(slot), WHOLE))
    }

    fn return_address(&self) -> u64 {
        self.now.words[LR].into()
    }

    /// A guard may come from a compare in the same packet, which random states seldom satisfy.
    fn declared_writes(operation: &Operation) -> Option<(Vec<String>, bool)> {
        let (slots, is_guarded) = operation.outputs();
        Some(((0..SLOTS).filter(|slot| slots >> slot & 1 != 0).map(slot_name).collect(), is_guarded))
    }

    /// A packet makes its call at its closing brace, which a reader would not call the instruction.
    fn named_writer(module: &LinkedAssembly, index: usize) -> usize {
        let text = |index: usize| module.instructions[index].text;
        if text(index) != "}" {
            return index;
        }
        let mut in_packet = (0..index).rev().take_while(|&other| !is_brace(text(other)));
        in_packet.find(|&other| text(other).contains("call") || text(other).contains("jump")).unwrap_or(index)
    }
}

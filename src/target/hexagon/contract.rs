//! Describes Hexagon's registers to the contract checker: which exist, and what a function owes its caller for each.

use std::ops::Range;

use super::{
    abi, line,
    packet::Operation,
    standard::{GENERAL_ARGUMENTS, VECTOR_ARGUMENTS},
    state::{ALL_PREDICATES, CONTROL, CONTROL_NAMES, Core, LR, OVERFLOW, REGISTER_COUNT, SP, USR, register_name},
};
use crate::{
    machine::assembly::LinkedAssembly,
    target::{
        packet::is_brace,
        traits::{Duty, RegisterContract, WHOLE},
        watch::{Register, RegisterClass, Visitor},
    },
};

/// The sticky flags of `usr`: the five floating-point exceptions and the overflow bit. Its other bits are modes.
const FLAGS: u32 = 0x3e | OVERFLOW;

impl RegisterContract for Core {
    fn visit_others(&mut self, visitor: &mut Visitor) {
        let words = &mut self.now.words;
        visitor.number(RegisterClass::Scalar.numbered("r", SP), &mut words[SP]);
        // m0, m1, ugp, gp, cs0, cs1, framelimit and framekey.
        for number in [6, 7, 10, 11, 12, 13, 16, 17] {
            visitor.number(RegisterClass::Scalar.named(CONTROL_NAMES[number]), &mut words[CONTROL + number]);
        }
        let mut flags = words[USR] & FLAGS;
        let mut modes = words[USR] & !FLAGS;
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
        line::register(name).filter(|&(_, id)| id != ALL_PREDICATES).map(|(_, id)| (register_name(id), WHOLE))
    }

    fn return_address(&self) -> u64 {
        self.now.words[LR].into()
    }

    /// Names the registers that an instruction may write, since running it may not show them: its guard may come from a
    /// compare in the same packet, which random states seldom satisfy.
    fn declared_writes(operation: &Operation) -> Option<(Vec<String>, bool)> {
        let (ids, is_guarded) = operation.outputs();
        Some(((0..REGISTER_COUNT).filter(|id| ids >> id & 1 != 0).map(register_name).collect(), is_guarded))
    }

    /// Finds the instruction to name in a report. A packet makes its call at its closing brace, so for a brace this
    /// looks inside the packet.
    fn named_writer(module: &LinkedAssembly, index: usize) -> usize {
        let text = |index: usize| module.instructions[index].text;
        if text(index) != "}" {
            return index;
        }
        let mut in_packet = (0..index).rev().take_while(|&other| !is_brace(text(other)));
        in_packet.find(|&other| text(other).contains("call") || text(other).contains("jump")).unwrap_or(index)
    }
}

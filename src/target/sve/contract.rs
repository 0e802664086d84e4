//! Describes AArch64's registers to the contract checks: their other names, and who must preserve them under AAPCS64.

use std::ops::Range;

use super::{Cpu, Registers};
use crate::{
    machine::assembly::{LinkedInstruction, split_mnemonic},
    target::{
        traits::{Duty, RegisterContract, WHOLE},
        watch::{Register, RegisterClass, Visitor},
    },
};

/// A register's duty in a function that follows the SVE procedure call standard.
fn duty_with_sve_values(register: Register) -> Duty {
    match (register.bank, register.number) {
        ("z", Some(8..24)) | ("p", Some(4..16)) => Duty::Preserved(WHOLE),
        _ => Cpu::duty(register),
    }
}

/// A register's duty in a function that follows `aarch64_vector_pcs`.
fn duty_with_neon_values(register: Register) -> Duty {
    match (register.bank, register.number) {
        ("z", Some(8..24)) => Duty::Preserved(0..16),
        _ => Cpu::duty(register),
    }
}

impl RegisterContract for Cpu {
    fn visit_others(&mut self, visitor: &mut Visitor) {
        visitor.number(RegisterClass::Scalar.named("sp"), &mut self.0.x[Registers::SP]);
        let mut bytes = self.0.ffr.to_bytes(self.0.lanes(8) / 8);
        visitor.bytes(RegisterClass::Mask.named("ffr"), &mut bytes);
        self.0.ffr.overwrite(&bytes);
    }

    fn duty(register: Register) -> Duty {
        match (register.bank, register.number) {
            ("sp", _) => Duty::StackPointer(16),
            ("x", Some(Registers::LINK)) => Duty::Link,
            ("x" | "z", Some(..8)) | ("p", Some(..4)) => Duty::Argument,
            ("x", Some(19..)) => Duty::Preserved(WHOLE),
            ("z", Some(8..16)) => Duty::Preserved(0..8),
            _ => Duty::Scratch,
        }
    }

    /// `.variant_pcs` marks both vector conventions. A marked function is taken to follow SVE's if its code names a Z
    /// or P register.
    fn convention(source: LinkedInstruction, function: &str) -> fn(Register) -> Duty {
        let is_marked =
            |note: &&str| matches!(split_mnemonic(note), (".variant_pcs", name) if name.trim_matches('"') == function);
        let module = source.module;
        let instructions =
            module.reached_from(source.instruction.piece).into_iter().flat_map(|piece| module.piece(piece));
        let mut words =
            instructions.flat_map(|index| module.instructions[index].text.split([' ', '\t', ',', '{', '[', '.', '/']));
        let is_of_sve =
            |word: &str| word.strip_prefix(['z', 'p', 'Z', 'P']).is_some_and(|number| number.parse::<u8>().is_ok());
        if !source.notes().iter().any(is_marked) {
            Self::duty
        } else if words.any(is_of_sve) {
            duty_with_sve_values
        } else {
            duty_with_neon_values
        }
    }

    /// Every alias covers its whole register, because a write to a part of a register clears the rest.
    fn alias(name: &str) -> Option<(String, Range<usize>)> {
        let own = match (name, name.split_at_checked(1)?) {
            ("fp", _) => "x29".to_owned(),
            ("lr", _) => "x30".to_owned(),
            ("cc" | "flags", _) => "nzcv".to_owned(),
            (_, ("w", number)) => format!("x{}", number.parse::<u8>().ok().filter(|&number| number < 32)?),
            (_, ("v" | "q" | "d" | "s" | "h" | "b", number)) => {
                format!("z{}", number.parse::<u8>().ok().filter(|&number| number < 32)?)
            }
            _ => return None,
        };
        Some((own, WHOLE))
    }

    fn return_address(&self) -> u64 {
        self.0.x[Registers::LINK]
    }
}

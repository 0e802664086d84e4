//! Describes the registers of an Armv8.1-M core to the contract checks: their other names, and who must preserve them.

use std::ops::Range;

use super::state::{Core, FLOAT_MODES, GREATER_OR_EQUAL, LR, LTPSIZE, NZCV, SATURATED, SP, replace_bits};
use crate::target::{
    traits::{Duty, RegisterContract, WHOLE},
    watch::{Register, RegisterClass, Visitor},
};

impl RegisterContract for Core {
    const RELOCATIONS: &'static [&'static str] = &["(GOT_PREL)", "(GOTOFF)", "(GOT)", "(PLT)", "(sbrel)"];

    fn visit_others(&mut self, visitor: &mut Visitor) {
        self.apsr &= NZCV | SATURATED | GREATER_OR_EQUAL;
        visitor.number(RegisterClass::Scalar.named("sp"), &mut self.r[SP]);
        for (name, bits) in [("fpscr", NZCV | SATURATED), ("fpscr.ltpsize", LTPSIZE), ("fpscr.modes", FLOAT_MODES)] {
            let mut field = self.fpscr & bits;
            visitor.number(RegisterClass::Mask.named(name), &mut field);
            replace_bits(&mut self.fpscr, bits, field);
        }
    }

    fn duty(register: Register) -> Duty {
        match (register.bank, register.number) {
            ("sp", _) => Duty::StackPointer(8),
            ("fpscr.ltpsize" | "fpscr.modes", _) => Duty::Fixed,
            ("lr", _) => Duty::Link,
            ("r" | "q", Some(..4)) => Duty::Argument,
            ("r" | "q", Some(4..12)) => Duty::Preserved(WHOLE),
            _ => Duty::Scratch,
        }
    }

    fn alias(name: &str) -> Option<(String, Range<usize>)> {
        let own = match name {
            "sb" => "r9",
            "sl" => "r10",
            "fp" => "r11",
            "ip" => "r12",
            "r13" => "sp",
            "r14" => "lr",
            "vpr" => "p0",
            "cc" | "flags" => "apsr",
            _ => {
                // An S or D register is a range of bytes in a Q register.
                let (letter, number) = name.split_at_checked(1)?;
                let size = match letter {
                    "s" => 4,
                    "d" => 8,
                    _ => return None,
                };
                let start = size * usize::from(number.parse::<u8>().ok()?);
                if start / 16 >= 8 {
                    return None;
                }
                return Some((format!("q{}", start / 16), start % 16..start % 16 + size));
            }
        };
        Some((own.to_owned(), WHOLE))
    }

    fn return_address(&self) -> u64 {
        self.r[LR].into()
    }
}

//! AArch64's registers, as contracts know them. The duties are those of the base procedure call standard.

use std::ops::Range;

use super::{Cpu, Registers};
use crate::{
    contract::{Contracted, Duty, WHOLE},
    target::watch::{Class, Register, Visitor},
};

impl Contracted for Cpu {
    fn visit_others(&mut self, visitor: &mut Visitor) {
        visitor.number(Class::Scalar.named("sp"), &mut self.0.x[Registers::SP]);
        let mut bytes = self.0.ffr.to_bytes(self.0.lanes(8) / 8);
        visitor.bytes(Class::Mask.named("ffr"), &mut bytes);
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

    /// A write to a part of a register clears the rest of it.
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

//! The library routines that compiled code may call: those that all targets share, and those of AArch64 Linux.

use std::sync::LazyLock;

use super::{
    atomic,
    registers::{Bits, Flags, Registers},
    standard::Aapcs64,
};
use crate::{
    machine::{Element, Memory, Routines, Trap},
    program::call::AbiRegister,
    target::{routine, traits::Caller},
};

/// What a routine leaves in each byte of the registers that it need not preserve. The emulator's routines do the same.
pub const SCRAMBLED: u8 = 0x55;

/// The name of the function in a TLS descriptor. It does nothing, because the evaluator has put the variable's offset
/// in x0 already.
pub const DESCRIPTOR_FUNCTION: &str = "_dl_tlsdesc_return";

static ROUTINES: LazyLock<Routines> = LazyLock::new(|| {
    let mut routines = Routines::shared(Element::S64);
    atomic::define_outlined(&mut routines);
    routines
});

impl Caller for Registers {
    fn stack_pointer(&self) -> u64 {
        self.x[Self::SP]
    }

    fn register(&self, AbiRegister(letter, number): AbiRegister) -> u128 {
        match (letter, &self.z[number].0) {
            ('x', _) => self.x[number].into(),
            (_, &[low, high, ..]) => u128::from(high) << 64 | u128::from(low),
        }
    }

    fn set_register(&mut self, AbiRegister(letter, number): AbiRegister, bytes: usize, value: u128) {
        let value = &value.to_le_bytes()[..bytes];
        if letter == 'x' {
            let mut word = Bits([self.x[number]]);
            word.overwrite(value);
            self.x[number] = word.0[0];
        } else {
            self.z[number].overwrite(value);
        }
    }

    fn scramble(&mut self) {
        let scrambled = u64::from_le_bytes([SCRAMBLED; 8]);
        let words = self.lanes(64);
        self.x[..19].fill(scrambled);
        for (number, vector) in self.z.iter_mut().enumerate() {
            // The low 64 bits of z8 to z15 are callee-saved.
            let first = if (8..16).contains(&number) { 1 } else { 0 };
            vector.0[first..words].fill(scrambled);
        }
        self.p = [Bits([scrambled; 4]) & self.all_true(8); 16];
        self.flags = Flags(SCRAMBLED & 15);
    }
}

pub fn exists(name: &str) -> bool {
    ROUTINES.find(name).is_some()
}

pub fn run(name: &str, registers: &mut Registers, memory: &mut Memory) -> Result<(), Trap> {
    match ROUTINES.find(name) {
        Some(found) => routine::call(&found, &Aapcs64, registers, memory),
        None if name == DESCRIPTOR_FUNCTION => Ok(()),
        None => Err(Trap::undefined(name)),
    }
}

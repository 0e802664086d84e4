//! What a function must leave as it found it.
//!
//! A caller may have live values in the inactive lanes of any vector register, so those count as callee-saved too. The
//! scalar registers are those that every release saves: from LLVM 21 on, every other group of eight above s39.

use super::wave::{EXEC, Rows, SCALARS, Wave};
use crate::machine::{Trap, wave::lanes_of};

const DEEPEST: usize = 256;

/// The state at a call.
pub struct Frame {
    return_address: u64,
    scalars: [u32; SCALARS],
    banks: [Rows; 2],
}

pub fn is_saved_scalar(register: usize) -> bool {
    matches!(register, 32..40 | 48..56 | 64..72 | 80..88 | 96..106)
}

pub fn is_saved_vector(bank: usize, register: usize) -> bool {
    bank == 0 && register >= 40 && register % 16 >= 8
}

impl Wave {
    pub fn note_call(&mut self, return_address: u64) -> Result<(), Trap> {
        let Some(frames) = &mut self.frames else { return Ok(()) };
        frames.push(Frame { return_address, scalars: self.scalars, banks: self.banks.clone() });
        if frames.len() > DEEPEST { Err(Trap::Unsupported("calls nested over 256 deep".into())) } else { Ok(()) }
    }

    /// A jump to anywhere else is a tail call or a long branch.
    pub fn check_return(&mut self, target: u64) -> Result<(), Trap> {
        let frames = self.frames.as_mut();
        let Some(mut frame) = frames.and_then(|frames| frames.pop_if(|frame| frame.return_address == target)) else {
            return Ok(());
        };
        let differs = |register: &usize| frame.scalars[*register] != self.scalars[*register];
        if (EXEC..EXEC + self.lanes / 32).any(|register| differs(&register)) {
            return Err(Trap::Clobber("exec".into()));
        }
        if let Some(register) = (0..SCALARS).filter(|&register| is_saved_scalar(register)).find(differs) {
            return Err(Trap::Clobber(format!("s{register}")));
        }
        let active = self.mask(EXEC);
        for (bank, letter) in ["v", "a"].into_iter().enumerate() {
            for (register, row) in self.banks[bank].made.iter().enumerate() {
                let before = frame.banks[bank].at(register);
                let changed = |mask: u64| lanes_of(mask).any(|lane| row[lane] != before[lane]);
                if row != before && is_saved_vector(bank, register) && changed(active) {
                    return Err(Trap::Clobber(format!("{letter}{register}")));
                }
                if row != before && changed(!active) {
                    return Err(Trap::Clobber(format!("{letter}{register}, in an inactive lane,")));
                }
            }
        }
        Ok(())
    }
}

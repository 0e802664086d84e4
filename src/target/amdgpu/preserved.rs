//! Checks at each return that the function has preserved the callee-saved registers.
//!
//! A caller may have live values in the inactive lanes of any vector register, so those count as callee-saved too.

use super::wave::{Bank, EXEC, SCALARS, Wave};
use crate::machine::{Trap, wave::lanes_of};

/// The deepest nesting of calls that is followed.
const MAX_CALL_DEPTH: usize = 256;

/// The registers as they were at a call that has not returned yet.
pub struct Frame {
    return_address: u64,
    scalars: [u32; SCALARS],
    banks: [Bank; 2],
}

/// Whether every LLVM release takes this SGPR to be callee-saved. From LLVM 21 on, only every other group of eight
/// above s39 is.
pub fn is_saved_scalar(register: usize) -> bool {
    matches!(register, 32..40 | 48..56 | 64..72 | 80..88 | 96..106)
}

/// Whether a vector register is callee-saved: every other group of eight VGPRs (bank 0) from v40 on.
pub fn is_saved_vector(bank: usize, register: usize) -> bool {
    bank == 0 && register >= 40 && register % 16 >= 8
}

impl Wave {
    /// Remembers the registers at a call, for [`Wave::check_return`].
    pub fn note_call(&mut self, return_address: u64) -> Result<(), Trap> {
        let Some(frames) = &mut self.frames else { return Ok(()) };
        frames.push(Frame { return_address, scalars: self.scalars, banks: self.banks.clone() });
        if frames.len() > MAX_CALL_DEPTH { Err(Trap::Unsupported("calls nested over 256 deep".into())) } else { Ok(()) }
    }

    /// Checks the callee-saved registers if a jump to `target` returns from the latest call. A jump to anywhere else is
    /// a tail call or a long branch.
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
            for (register, words) in self.banks[bank].allocated.iter().enumerate() {
                let before = frame.banks[bank].at(register);
                let changed = |mask: u64| lanes_of(mask).any(|lane| words[lane] != before[lane]);
                if words != before && is_saved_vector(bank, register) && changed(active) {
                    return Err(Trap::Clobber(format!("{letter}{register}")));
                }
                if words != before && changed(!active) {
                    return Err(Trap::Clobber(format!("{letter}{register}, in an inactive lane,")));
                }
            }
        }
        Ok(())
    }
}

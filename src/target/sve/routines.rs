//! The library routines that the compiler calls without being asked.

use super::registers::{Bits, Flags, Registers};
use crate::machine::{Memory, Trap, memory_routine};

/// What a routine leaves in each byte of the registers that it need not preserve. The emulator's routines do the same.
pub const SCRAMBLED: u8 = 0x55;

/// Takes x1:x0 and x3:x2, and gives x1:x0. `None` for a division by zero.
type WideRoutine = fn(u128, u128) -> Option<u128>;

fn wide_routine(name: &str) -> Option<WideRoutine> {
    Some(match name {
        "__udivti3" => u128::checked_div,
        "__umodti3" => u128::checked_rem,
        "__divti3" => |a, b| (b != 0).then(|| (a as i128).wrapping_div(b as i128) as u128),
        "__modti3" => |a, b| (b != 0).then(|| (a as i128).wrapping_rem(b as i128) as u128),
        "__ashlti3" => |a, amount| Some(a.wrapping_shl(amount as u32)),
        "__lshrti3" => |a, amount| Some(a.wrapping_shr(amount as u32)),
        "__ashrti3" => |a, amount| Some((a as i128).wrapping_shr(amount as u32) as u128),
        _ => return None,
    })
}

pub fn exists(name: &str) -> bool {
    memory_routine(name).is_some() || wide_routine(name).is_some()
}

pub fn run(name: &str, registers: &mut Registers, memory: &mut Memory) -> Result<(), Trap> {
    let [x0, x1, x2, x3, ..] = registers.x;
    let scrambled = u64::from_le_bytes([SCRAMBLED; 8]);
    let results = if let Some(routine) = memory_routine(name) {
        [routine(memory, [x0, x1, x2])?, scrambled]
    } else {
        let routine = wide_routine(name).ok_or_else(|| Trap::Unsupported(name.to_owned()))?;
        let result = routine(u128::from(x1) << 64 | u128::from(x0), u128::from(x3) << 64 | u128::from(x2));
        let result = result.ok_or_else(|| Trap::Fault("division by zero".into()))?;
        [result as u64, (result >> 64) as u64]
    };

    registers.x[..19].fill(scrambled);
    registers.x[..2].copy_from_slice(&results);
    let words = registers.lanes(64);
    for (number, vector) in registers.z.iter_mut().enumerate() {
        vector.0[usize::from((8..16).contains(&number))..words].fill(scrambled);
    }
    registers.p = [Bits([scrambled; 4]) & registers.all_true(8); 16];
    registers.flags = Flags(SCRAMBLED & 15);
    Ok(())
}

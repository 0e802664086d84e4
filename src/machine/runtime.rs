//! The C library's memory routines, which compilers call without being asked.

use super::{Memory, Trap};

/// Takes the first three integer arguments and gives the result.
pub type MemoryRoutine = fn(&mut Memory, [u64; 3]) -> Result<u64, Trap>;

pub fn memory_routine(name: &str) -> Option<MemoryRoutine> {
    Some(match name {
        "memcpy" | "memmove" => copy,
        "memset" => fill,
        "memcmp" | "bcmp" => compare,
        _ => return None,
    })
}

fn copy(memory: &mut Memory, [to, from, size]: [u64; 3]) -> Result<u64, Trap> {
    if size > 0 {
        let bytes = memory.read(from, size as usize)?.to_vec();
        memory.write(to, &bytes)?;
    }
    Ok(to)
}

fn fill(memory: &mut Memory, [to, byte, size]: [u64; 3]) -> Result<u64, Trap> {
    if size > 0 {
        memory.access(to, size as usize, true)?.fill(byte as u8);
    }
    Ok(to)
}

fn compare(memory: &mut Memory, [left, right, size]: [u64; 3]) -> Result<u64, Trap> {
    if size == 0 {
        return Ok(0);
    }
    let left = memory.read(left, size as usize)?.to_vec();
    Ok(left.as_slice().cmp(memory.read(right, size as usize)?) as u64)
}

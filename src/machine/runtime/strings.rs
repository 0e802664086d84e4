//! `string.h`. A routine reads no byte beyond the one that decides its result.

use std::cmp::Ordering;

use super::MemoryRoutine;
use crate::machine::{Memory, Trap};

/// The work that is charged for reading one byte by itself, which takes about as long as copying this many.
const COST_OF_A_BYTE: u64 = 32;

pub(super) fn named(name: &str) -> Option<MemoryRoutine> {
    Some(match name {
        "mempcpy" => |memory, [to, from, size]| copy(memory, [to, from, size]).map(|_| to.wrapping_add(size)),
        "bzero" | "explicit_bzero" => |memory, [to, size, _]| fill(memory, [to, 0, size]),
        "memchr" => |memory, [text, wanted, size]| {
            let at = search(memory, text, size, |byte| byte == wanted as u8)?;
            Ok(if at < size { text + at } else { 0 })
        },
        "memrchr" => |memory, [text, wanted, size]| last(memory, text, wanted, size),
        "strlen" => |memory, [text, ..]| length(memory, text, u64::MAX),
        "strnlen" => |memory, [text, most, _]| length(memory, text, most),
        "strchrnul" => |memory, [text, wanted, _]| first_or_end(memory, text, wanted),
        "strchr" => |memory, [text, wanted, _]| {
            let at = first_or_end(memory, text, wanted)?;
            Ok(if byte_at(memory, at)? == wanted as u8 { at } else { 0 })
        },
        "strrchr" => |memory, [text, wanted, _]| {
            length(memory, text, u64::MAX).and_then(|length| last(memory, text, wanted, length + 1))
        },
        "strcmp" => |memory, [left, right, _]| compare_strings(memory, [left, right, u64::MAX]),
        "strncmp" => compare_strings,
        "strcpy" => |memory, [to, from, _]| copy_string(memory, [to, from, u64::MAX]).map(|_| to),
        "stpcpy" => |memory, [to, from, _]| copy_string(memory, [to, from, u64::MAX]),
        "strncpy" => |memory, [to, from, size]| copy_padded(memory, [to, from, size]).map(|_| to),
        "stpncpy" => copy_padded,
        "strcat" => |memory, [to, from, _]| append(memory, [to, from, u64::MAX]),
        "strncat" => append,
        "strspn" => |memory, [text, set, _]| span(memory, text, set, true),
        "strcspn" => |memory, [text, set, _]| span(memory, text, set, false),
        "strpbrk" => |memory, [text, set, _]| {
            let at = text + span(memory, text, set, false)?;
            Ok(if byte_at(memory, at)? == 0 { 0 } else { at })
        },
        "strstr" => |memory, [text, part, _]| {
            let (whole, part) = (string(memory, text)?, string(memory, part)?);
            Ok(memchr::memmem::find(&whole, &part).map_or(0, |at| text + at as u64))
        },
        "strdup" => |memory, [text, ..]| {
            let size = length(memory, text, u64::MAX)? + 1;
            memory.library.allocate(size, 1).and_then(|to| copy(memory, [to, text, size]))
        },
        _ => return None,
    })
}

/// Accesses `size` bytes and charges for them. Nothing is accessed for a size of zero, so the address may then be
/// anything.
fn bytes(memory: &mut Memory, address: u64, size: u64, write: bool) -> Result<&mut [u8], Trap> {
    if size == 0 {
        return Ok(&mut []);
    }
    // Trap only for earlier work. If this size is out of bounds, that must be reported as the code's fault and not as
    // too much work.
    memory.library.charge(0)?;
    _ = memory.library.charge(size);
    memory.access(address, size as usize, write)
}

pub(super) fn copy(memory: &mut Memory, [to, from, size]: [u64; 3]) -> Result<u64, Trap> {
    let copied = bytes(memory, from, size, false)?.to_vec();
    if size > 0 {
        memory.write(to, &copied)?;
    }
    Ok(to)
}

pub(super) fn fill(memory: &mut Memory, [to, byte, size]: [u64; 3]) -> Result<u64, Trap> {
    bytes(memory, to, size, true)?.fill(byte as u8);
    Ok(to)
}

pub(super) fn compare(memory: &mut Memory, [left, right, size]: [u64; 3]) -> Result<u64, Trap> {
    let left = bytes(memory, left, size, false)?.to_vec();
    let ordering = if size == 0 { Ordering::Equal } else { left[..].cmp(memory.read(right, size as usize)?) };
    Ok(difference(memory, ordering))
}

/// The result of a comparison such as `memcmp`. Its magnitude is garbage, because C fixes only the sign and a compiler
/// that inlines the routine gives other magnitudes.
fn difference(memory: &Memory, ordering: Ordering) -> u64 {
    (ordering as i64 * (1 + i64::from(memory.library.garbage() % 255))) as u64
}

fn byte_at(memory: &mut Memory, address: u64) -> Result<u8, Trap> {
    memory.library.charge(COST_OF_A_BYTE)?;
    memory.load(address, 1).map(|byte| byte as u8)
}

/// The offset of the first byte that `is_wanted`, or else `most`.
fn search(memory: &mut Memory, text: u64, most: u64, mut is_wanted: impl FnMut(u8) -> bool) -> Result<u64, Trap> {
    for at in 0..most {
        // Not even open memory goes on past the last address.
        let address = text.checked_add(at).ok_or_else(|| Trap::Fault("a string wraps around".into()))?;
        if is_wanted(byte_at(memory, address)?) {
            return Ok(at);
        }
    }
    Ok(most)
}

fn length(memory: &mut Memory, text: u64, most: u64) -> Result<u64, Trap> {
    search(memory, text, most, |byte| byte == 0)
}

/// Reads a C string, without its terminator.
pub(super) fn string(memory: &mut Memory, text: u64) -> Result<Vec<u8>, Trap> {
    let size = length(memory, text, u64::MAX)?;
    bytes(memory, text, size, false).map(|bytes| bytes.to_vec())
}

/// The address of the first `wanted` byte of a string, or else of its terminator.
fn first_or_end(memory: &mut Memory, text: u64, wanted: u64) -> Result<u64, Trap> {
    search(memory, text, u64::MAX, |byte| byte == wanted as u8 || byte == 0).map(|at| text + at)
}

/// The address of the last `wanted` byte among `size`, or else null.
fn last(memory: &mut Memory, text: u64, wanted: u64, size: u64) -> Result<u64, Trap> {
    Ok(memchr::memrchr(wanted as u8, bytes(memory, text, size, false)?).map_or(0, |at| text.wrapping_add(at as u64)))
}

/// The length of the start of `text` whose bytes are all inside the string `set`, or all outside it.
fn span(memory: &mut Memory, text: u64, set: u64, is_inside: bool) -> Result<u64, Trap> {
    let mut members = [false; 256];
    string(memory, set)?.into_iter().for_each(|byte| members[usize::from(byte)] = true);
    search(memory, text, u64::MAX, |byte| byte == 0 || members[usize::from(byte)] != is_inside)
}

fn compare_strings(memory: &mut Memory, [left, right, most]: [u64; 3]) -> Result<u64, Trap> {
    for at in 0..most {
        let (a, b) = (byte_at(memory, left.wrapping_add(at))?, byte_at(memory, right.wrapping_add(at))?);
        if a != b || a == 0 {
            return Ok(difference(memory, a.cmp(&b)));
        }
    }
    Ok(0)
}

/// Copies at most `most` characters, and gives the address after them.
fn copy_characters(memory: &mut Memory, [to, from, most]: [u64; 3]) -> Result<u64, Trap> {
    let size = length(memory, from, most)?;
    copy(memory, [to, from, size]).map(|_| to.wrapping_add(size))
}

fn copy_string(memory: &mut Memory, arguments: [u64; 3]) -> Result<u64, Trap> {
    copy_characters(memory, arguments).and_then(|end| fill(memory, [end, 0, 1]))
}

fn copy_padded(memory: &mut Memory, [to, from, size]: [u64; 3]) -> Result<u64, Trap> {
    let end = copy_characters(memory, [to, from, size])?;
    fill(memory, [end, 0, size - end.wrapping_sub(to)])
}

fn append(memory: &mut Memory, [to, from, most]: [u64; 3]) -> Result<u64, Trap> {
    let end = to + length(memory, to, u64::MAX)?;
    copy_string(memory, [end, from, most]).map(|_| to)
}

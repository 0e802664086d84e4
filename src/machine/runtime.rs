//! The routines that code may call though no text defines them. docs/reference/routines.md lists them.

mod format;
mod helpers;
mod math;
mod process;
mod strings;
mod table;

pub use format::printed_arguments;
pub use table::{LibraryCall, Routine, Routines};

use super::{Memory, Trap};

/// Takes the first three integer arguments and gives the result.
pub type MemoryRoutine = fn(&mut Memory, [u64; 3]) -> Result<u64, Trap>;

/// A routine that is listed here exists on every target. Its arguments and its result have the size of a pointer.
pub fn memory_routine(name: &str) -> Option<MemoryRoutine> {
    Some(match name {
        "memcpy" | "memmove" => strings::copy,
        "memset" => strings::fill,
        "memcmp" | "bcmp" => strings::compare,
        _ => return strings::named(name).or_else(|| process::named(name)),
    })
}

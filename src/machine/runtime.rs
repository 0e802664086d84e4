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

/// A routine that takes up to three arguments and gives a result, all of the size of a pointer.
pub type MemoryRoutine = fn(&mut Memory, [u64; 3]) -> Result<u64, Trap>;

/// Finds a routine of `string.h`, of the heap or of the like. Each of these exists on every target.
pub fn memory_routine(name: &str) -> Option<MemoryRoutine> {
    Some(match name {
        "memcpy" | "memmove" => strings::copy,
        "memset" => strings::fill,
        "memcmp" | "bcmp" => strings::compare,
        _ => return strings::named(name).or_else(|| process::named(name)),
    })
}

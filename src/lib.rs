//! Finds miscompiles in LLVM back ends.

pub mod assembly;
pub mod case;
pub mod emulator;
pub mod machine;
pub mod target;
pub mod toolchain;

//! What is particular to LLVM: its programs, their flags and their messages.

pub(super) mod allowed;
pub(super) mod assemble;
pub(super) mod cpu;
pub(super) mod diagnosis;
pub(super) mod floats;
pub(super) mod version;

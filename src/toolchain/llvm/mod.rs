//! What is particular to LLVM: its programs, their flags and their messages.
//!
//! The module is private. Other layers reach it through methods of [`Flags`](super::Flags) and
//! [`Toolchain`](super::Toolchain) that are named for their purpose, and `tests/layers/` checks that they spell no flag.

pub(super) mod allowed;
pub(super) mod arguments;
pub(super) mod assemble;
pub(super) mod blocks;
mod brief;
pub(super) mod command;
pub(super) mod cpu;
pub(super) mod diagnosis;
mod disassemble;
mod dumps;
mod floats;
mod front_end;
pub(super) mod link;
pub(super) mod messages;
mod options;
pub(super) mod pass_names;
pub(super) mod passes;
pub(super) mod pipeline;
pub(super) mod simpler;
pub(super) mod triple;
pub(super) mod utilities;
pub(super) mod version;
mod warnings;

//! Finds miscompiles in LLVM back ends.
//!
//! A case goes one way: [`generate`] makes it, [`emit`] writes it, the [`toolchain`] compiles it, a [`target`]'s evaluator
//! runs the assembly, and the [`oracle`] holds the outcome against the [`reference`](mod@reference). A [`campaign`] does
//! that in batches, has failures shrunk by [`reduce`], and stores each as a [`finding`].
//!
//! # Running a campaign
//!
//! This is `examples/campaign.rs`. It needs clang and llc on PATH.
//!
//! ```no_run
#![doc = include_str!("../examples/campaign.rs")]
//! ```

pub mod annotated;
pub mod assembly;
pub mod bisect;
pub mod call;
pub mod campaign;
pub mod case;
pub mod check;
pub mod contract;
pub mod corpus;
pub mod crosscheck;
pub mod emit;
pub mod emulator;
pub mod explain;
pub mod export;
pub mod files;
pub mod finding;
pub mod generate;
pub mod html;
mod junit;
pub mod machine;
pub mod oracle;
pub mod profile;
pub mod reduce;
pub mod reference;
mod remembered;
pub mod shell;
pub mod target;
pub mod text;
pub mod toolchain;
pub mod triage;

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

pub mod campaign;
pub mod check;
pub mod finding;
pub mod judge;
pub mod machine;
pub mod profile;
pub mod program;
pub mod report;
pub mod support;
pub mod target;
pub mod toolchain;

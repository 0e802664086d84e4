//! Finds, probes and runs compilers.

pub mod process;

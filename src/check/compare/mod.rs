//! Runs the builds of one function on the same inputs, and decides whether a difference is the compiler's fault.
//!
//! [`function`] takes each input through these steps:
//!
//! 1. [`screen`] runs the sanitized build, and drops the input if the source has undefined behaviour on it.
//! 2. The other builds run. `outputs` finds the lanes in which they differ by more than the source allows.
//! 3. If there are none, `compared` notes which outputs had a defined value to agree on.
//! 4. If there are some, `difference` looks for an explanation other than a compiler bug.
//! 5. If it finds none, `disagreement` makes the finding.
//!
//! A difference that may be the source's fault makes the function "not judged", and never a finding. Agreement does not
//! prove that the code is right: all builds may share a bug, and only some inputs are tried.

mod compared;
mod difference;
mod disagreement;
pub mod function;
mod outputs;
pub mod screen;

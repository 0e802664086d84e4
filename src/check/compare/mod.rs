//! Holds the builds of one function against the reference, input by input.
//!
//! `schedule` says how many inputs are made, and `aim` finds those for the loops that chance does not reach.
//! [`function`] takes each input through these steps:
//!
//! 1. [`screen`] runs the reference, and drops the input if the source has no single result on it.
//! 2. The builds run. `outputs` finds the lanes in which one differs from the reference by more than the source allows.
//! 3. If there are none, `compared` notes which outputs had a defined value, and `coverage` which code has run.
//! 4. If there are some, `difference` looks for an explanation other than a compiler bug.
//! 5. If it finds none, `disagreement` makes the finding.
//!
//! Where the reference cannot run, `stand_in` takes a build for it. That misses a bug which all builds share, and sees
//! little undefined behaviour. So a difference then counts only in an entry or in MIR, whose author vouches for it.
//!
//! A difference that may be the source's fault makes the function "not judged", and never a finding. A pass does not
//! prove that the code is right, since only some inputs are tried.

mod aim;
mod compared;
pub mod coverage;
mod difference;
mod disagreement;
pub mod function;
pub mod input;
mod outputs;
mod schedule;
pub mod screen;
mod stand_in;
mod verdict;

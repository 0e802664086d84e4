//! Finds miscompiles in LLVM's vector back ends.
//!
//! A [`campaign`] is one fuzzing run. It generates the programs that some [`profile`]s ask for, compiles them with a
//! [`toolchain`], and runs the assembly in lanefuzz's own evaluators. It reduces each program whose result is wrong, and
//! stores it as a [`finding`].
//!
//! # Running a campaign
//!
//! This is `examples/campaign.rs`. It needs clang and llc on PATH.
//!
//! ```no_run
#![doc = include_str!("../examples/campaign.rs")]
//! ```

/// Declares regular expressions, each of which is compiled when it is first used.
macro_rules! patterns {
    ($($name:ident = $pattern:literal;)*) => {
        $(static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is valid"));)*
    };
}

pub mod campaign;
pub mod finding;
pub mod profile;
pub mod toolchain;

// The binary, the tests, the benchmark and the fuzz targets are other crates, and need parts of these layers.
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod machine;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod support;
#[doc(hidden)]
pub mod target;

//! Compiles a user's file in each of the ways that `check` compares.
//!
//! 1. [`targeting`] asks the compiler which machine the flags are for.
//! 2. [`setup`] finds the transforms that the compiler has. Files with the same flags share one setup.
//! 3. [`unit`](mod@unit) makes each build of one file when it is first needed, and keeps it.
//! 4. [`link`] joins a build with the builds of the files that it calls, and loads them into an evaluator.
//! 5. [`optimised`] ties the lines of the user's build to its IR, if some vector loop has not run.
//!
//! Every build of a C file must compile the same program, although other flags define other macros. So all builds but
//! the user's own start from what `preprocessed` gives them.

pub mod link;
pub mod optimised;
mod preprocessed;
pub mod setup;
pub mod targeting;
pub mod unit;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a cache. It holds only finished values, so it is still sound after another thread has panicked.
pub fn lock<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}

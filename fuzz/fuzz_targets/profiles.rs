//! Fuzzes the profile, target or file that `LANEFUZZ_PROFILE` names, and without it all built-in profiles.
//!
//! So a new target needs nothing in this folder. The targets named like `mve_loops` are shorthands for this one.

#![no_main]

lanefuzz_fuzz::target!();

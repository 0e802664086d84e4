//! The wave evaluator, on hand-written kernels and against an independent emulator's recorded results.

mod recorded;
mod rules;

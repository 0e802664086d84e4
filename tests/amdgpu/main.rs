//! The wave evaluator, on hand-written kernels and against an independent emulator's recorded results.

mod encodings;
mod recorded;
mod rules;
// Most of its helpers serve the targets that QEMU runs.
#[expect(dead_code)]
#[path = "../support/mod.rs"]
mod support;

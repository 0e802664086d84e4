//! Holds the Hexagon evaluator against QEMU, and against the rules that QEMU does not enforce.

mod encodings;
mod handlers;
mod instructions;
mod later;
mod rules;
mod short_vectors;
// Its helpers for intrinsics serve the other targets.
#[expect(dead_code)]
#[path = "../support/mod.rs"]
mod support;

const ASSEMBLER: [&str; 3] = ["-triple=hexagon", "-mcpu=hexagonv67", "-mattr=+hvxv67,+hvx-length128b"];

fn function(name: &str, body: &str) -> String {
    format!(".globl {name}\n.p2align 2\n{name}:\n{body}\n.size {name}, . - {name}\n")
}

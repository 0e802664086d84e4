//! Holds the MVE evaluator against QEMU.

mod calls;
mod compiled;
mod encodings;
mod instructions;
mod intrinsics;
#[path = "../support/mod.rs"]
mod support;

use lanefuzz::{
    machine::{Element, Invocation, Type},
    target::mve::Mve,
};
use support::{Results, c_element, lane, lanes, random, tool_output};

const HEADER: &str = ".syntax unified\n.thumb\n.eabi_attribute 28, 1\n";

fn function(name: &str, body: &str) -> String {
    format!(".globl {name}\n.p2align 2\n.thumb_func\n{name}:\n{body}\n.size {name}, . - {name}\n")
}

/// Assembly for a Cortex-M55, with hard floats unless `flags` say otherwise.
fn compile(source: &str, flags: &[&str]) -> String {
    let target = ["--target=arm-none-eabi", "-mcpu=cortex-m55", "-mfloat-abi=hard", "-ffreestanding", "-Werror"];
    tool_output("clang", &[&target, flags, &["-fno-crash-diagnostics", "-S", "-o-", "-xc"]].concat(), source)
}

fn c_type(ty: Type) -> String {
    let name = c_element(ty.element());
    match ty {
        _ if ty.is_mask() => "mve_pred16_t".into(),
        Type::Vector(_, lanes) => format!("{name}x{}_t", lanes.count),
        Type::Scalar(Element::F64) => "double".into(),
        _ => format!("{name}_t"),
    }
}

fn evaluate(text: &str, calls: &[(&str, &Invocation)]) -> Results {
    support::evaluate(&Mve, text, calls)
}

fn emulate(text: &str, calls: &[(&str, &Invocation)]) -> Results {
    support::emulate(&Mve, text, calls)
}

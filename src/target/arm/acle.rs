//! What the Arm C Language Extensions spell alike for MVE and SVE.

use std::collections::HashMap;

use crate::machine::{Element, NumberKind};

/// `uint32`, as in `uint32x4_t` and `svuint32_t`.
pub fn stem(element: Element) -> String {
    let kind = match element.kind {
        NumberKind::Unsigned => "uint",
        NumberKind::Signed => "int",
        NumberKind::Float => "float",
    };
    format!("{kind}{}", element.bits)
}

/// The value of a predefined macro; zero if it is not defined.
pub fn number(macros: &HashMap<String, String>, name: &str) -> u32 {
    let parse = |text: &String| {
        text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16)).ok()
    };
    macros.get(name).and_then(parse).unwrap_or(0)
}

pub fn big_endian(macros: &HashMap<String, String>) -> Option<&'static str> {
    macros.contains_key("__ARM_BIG_ENDIAN").then_some("the evaluator runs only little-endian code")
}

/// The letter for an element of `bits` in the name of an intrinsic, such as the `h` of `vldrhq` and `svcnth`.
pub fn size_letter(bits: u32) -> char {
    match bits {
        8 => 'b',
        16 => 'h',
        32 => 'w',
        _ => 'd',
    }
}

/// The stem that MVE and SVE intrinsics share for an operation, such as the `eor` of `veorq` and `sveor`.
pub fn arithmetic_stem(operation: &str) -> Option<&str> {
    match operation {
        "add" | "sub" | "mul" | "fadd" | "fsub" | "fmul" | "and" | "min" | "max" => {
            Some(operation.trim_start_matches('f'))
        }
        "or" => Some("orr"),
        "xor" => Some("eor"),
        _ => None,
    }
}

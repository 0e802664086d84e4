//! Writes programs as LLVM IR, in spellings that every release from 14 reads.
//!
//! `function` turns a kernel's statements into basic blocks and phis, and `operation` gives the instructions in them.
//! The few intrinsics that only later releases have are in [`later_intrinsics`], and are used only if the toolchain has
//! them.

mod call;
mod entry;
mod function;
mod operation;
pub mod wave;
pub mod wave_call;

use std::{collections::BTreeSet, fmt};

pub use self::{
    call::call,
    entry::entry,
    function::function,
    operation::{can_spell, later_intrinsics},
};
use crate::{
    machine::{Element, Type},
    program::Handler,
};

/// The `declare` lines that a module needs.
pub type Declarations = BTreeSet<String>;

/// The global that holds the name of the instrumentation handler.
const HANDLER_NAME: &str = "@handler.name";

/// The lines that put an instrumentation handler's code and name in a module, which then needs no other file.
pub fn handler(Handler { function, assembly }: &Handler) -> String {
    let escaped = |text: &str| text.replace('\\', "\\5C").replace('"', "\\22");
    let lines = assembly.lines().filter(|line| !line.trim().is_empty());
    let code: String = lines.map(|line| format!("module asm \"{}\"\n", escaped(line))).collect();
    format!("{code}{HANDLER_NAME} = private constant [{} x i8] c\"{}\\00\"", function.len() + 1, escaped(function))
}

/// Displays a type as IR spells it.
struct IrType(Type);

impl fmt::Display for IrType {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Type::Scalar(element) => out.write_str(element_name(element)),
            Type::Vector(element, lanes) => {
                write!(
                    out,
                    "<{}{} x {}>",
                    if lanes.scalable { "vscale x " } else { "" },
                    lanes.count,
                    element_name(element)
                )
            }
            Type::Pointer(_) => out.write_str("ptr"),
        }
    }
}

/// Displays a type as the suffix of an intrinsic's name.
struct Mangled(Type);

impl fmt::Display for Mangled {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(lanes) = self.0.lanes() {
            write!(out, "{}v{}", if lanes.scalable { "nx" } else { "" }, lanes.count)?;
        }
        match self.0 {
            Type::Pointer(_) => out.write_str("p0"),
            ty => write!(out, "{}{}", if ty.element().is_float() { 'f' } else { 'i' }, ty.element().bits),
        }
    }
}

fn element_name(element: Element) -> &'static str {
    match (element.is_float(), element.bits) {
        (true, 16) => "half",
        (true, 32) => "float",
        (true, _) => "double",
        (_, 1) => "i1",
        (_, 8) => "i8",
        (_, 16) => "i16",
        (_, 32) => "i32",
        _ => "i64",
    }
}

fn literal(element: Element, lane: u64) -> String {
    if element.bits == 1 {
        return (lane == 1).to_string();
    }
    if !element.is_float() {
        return Element::signed(element.bits).value(lane).to_string();
    }
    match element.number(lane) {
        number if !number.is_finite() => format!("{:#018X}", Element::F64.nearest(number)),
        number if number.fract() == 0.0 => format!("{number:.1}"),
        number => number.to_string(),
    }
}

/// The lanes of a vector or array, each with its type.
fn typed_lanes(element: Element, lanes: impl Iterator<Item = u64>) -> String {
    lanes.map(|lane| [element_name(element), &literal(element, lane)].join(" ")).collect::<Vec<_>>().join(", ")
}

/// A scalar or vector constant, without its type. A single lane is a splat.
fn constant(ty: Type, lanes: &[u64]) -> String {
    let Type::Vector(element, shape) = ty else { return literal(ty.element(), lanes[0]) };
    if lanes.iter().all(|&lane| lane == 0) {
        return "zeroinitializer".to_owned();
    }
    if !shape.scalable {
        return format!("<{}>", typed_lanes(element, lanes.iter().copied().cycle().take(shape.count as usize)));
    }
    let vector = IrType(ty);
    let numbers = IrType(ty.with_element(Element::S32));
    let lane = typed_lanes(element, lanes.iter().copied());
    format!(
        "shufflevector ({vector} insertelement ({vector} poison, {lane}, i32 0), {vector} poison, {numbers} zeroinitializer)"
    )
}

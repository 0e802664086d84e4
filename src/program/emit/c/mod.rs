//! Writes programs as C. Scalars use C's own operators, and vectors use the target's intrinsics.
//!
//! `expression` has a template for each operation, and `function` arranges those into statements that read as a person
//! would write them. An operation without a template cannot be in a C kernel.

mod call;
mod entry;
mod expression;
mod function;

pub use self::{
    call::{ALIASING, call},
    entry::entry,
    expression::template,
    function::function,
};
use crate::{
    machine::{Element, NumberKind, Type},
    program::{
        Dialect,
        kernel::{Kernel, Op},
    },
};

/// Whether the kernel needs the target's header.
pub fn uses_vectors(kernel: &Kernel) -> bool {
    let is_vector = |ty: Type| ty.is_vector();
    kernel.parameters.iter().any(|&parameter| is_vector(kernel.ty(parameter)))
        || kernel.operations().any(|operation| {
            operation.target.is_some_and(|target| is_vector(kernel.ty(target)))
                || operation.operands.iter().any(|operand| is_vector(kernel.type_of(operand)))
                || matches!(operation.op, Op::LaneCount(_) | Op::Intrinsic(_))
        })
}

/// Spells types and constants.
#[derive(Clone, Copy)]
struct Types<'a> {
    dialect: &'a dyn Dialect,
    /// Whether the source includes the target's header. A half-precision float is then that header's `float16_t`, since
    /// its loads take pointers to that type.
    header: bool,
}

impl Types<'_> {
    fn element(self, element: Element) -> String {
        match (element.kind, element.bits) {
            (_, 1) => "_Bool".to_owned(),
            (NumberKind::Float, 16) => (if self.header { "float16_t" } else { "_Float16" }).to_owned(),
            (NumberKind::Float, 32) => "float".to_owned(),
            (NumberKind::Float, _) => "double".to_owned(),
            (NumberKind::Signed, bits) => format!("int{bits}_t"),
            (NumberKind::Unsigned, bits) => format!("uint{bits}_t"),
        }
    }

    fn name(self, ty: Type) -> String {
        if ty.is_vector() { self.dialect.c_type(ty) } else { self.element(ty.element()) }
    }

    fn constant(self, ty: Type, lanes: &[u64]) -> String {
        let literal = |lane| literal(ty.element(), lane);
        if ty.is_vector() { self.dialect.c_constant(ty, lanes, &literal) } else { literal(lanes[0]) }
    }
}

/// A literal that takes part in C's usual conversions as a variable of its type would.
fn literal(element: Element, lane: u64) -> String {
    if element.is_float() {
        let suffix = if element.bits == 64 { "" } else { "f" };
        return match element.number(lane) {
            number if number.is_nan() => format!("__builtin_nan{suffix}(\"\")"),
            number if number.is_infinite() => format!("{}__builtin_inf{suffix}()", if number < 0.0 { "-" } else { "" }),
            number if element.bits == 64 => format!("{number:?}"),
            number => format!("{:?}f", number as f32),
        };
    }
    let suffix = match (element.is_signed(), element.bits) {
        (true, 64) => "ll",
        (false, 64) => "ull",
        (false, 32) => "u",
        _ => "",
    };
    match element.value(lane) {
        value if value == element.smallest() && element.is_signed() => format!("INT{}_MIN", element.bits),
        value if value.abs() < 256 => format!("{value}{suffix}"),
        value => format!("{}{:#x}{suffix}", if value < 0 { "-" } else { "" }, value.abs()),
    }
}

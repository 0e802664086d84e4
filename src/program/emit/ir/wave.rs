//! The prologue and epilogue of a wave's kernel in IR. They read its parameters from the buffer, and store its result
//! there.

use std::fmt::Write;

use super::{Declarations, IrType, function::IrKernelWriter, typed_lanes};
use crate::{
    machine::{Buffer, Element, Type},
    program::{
        emit::WAVE_INPUT,
        kernel::{Purpose, Waves, wave::UNIFORM_BYTES},
    },
};

/// The type of a pointer into the buffer.
pub fn pointer(waves: &dyn Waves) -> String {
    format!("ptr addrspace({})", waves.buffer_address_space())
}

/// Opens a kernel, and defines `%lane` and the address `%own` of that lane's word.
pub fn open(out: &mut String, declarations: &mut Declarations, waves: &dyn Waves, name: &str) {
    let pointer = pointer(waves);
    let lane = waves.lane_intrinsic();
    declarations.insert(format!("declare i32 @{lane}()"));
    _ = writeln!(
        out,
        "define {} void @{name}({pointer} %buffer) nounwind {{
entry:
  %lane = call i32 @{lane}()
  %own = getelementptr i32, {pointer} %buffer, i32 %lane",
        waves.kernel_convention()
    );
}

/// Defines the global that holds a standalone source's parameters, for when the standard buffer's would not show the
/// fault. It is `externally_initialized`, so that the compiler knows its contents no more than the buffer's.
pub fn input(waves: &dyn Waves, buffer: &Buffer) -> String {
    let words = Element::U32.lanes(&buffer.bytes[UNIFORM_BYTES.start..]);
    format!(
        "@{WAVE_INPUT} = internal addrspace({}) externally_initialized global [{} x i32] [{}], align 8",
        waves.buffer_address_space(),
        words.len(),
        typed_lanes(Element::U32, words)
    )
}

impl IrKernelWriter<'_> {
    /// Opens the kernel and loads its parameters: from the global [`WAVE_INPUT`] if `has_input`, or else from the
    /// buffer.
    pub fn open_wave(&mut self, waves: &dyn Waves, name: &str, has_input: bool) {
        open(self.out, self.declarations, waves, name);
        let kernel = self.kernel;
        let pointer = pointer(waves);
        for &var in &kernel.parameters {
            match (kernel.ty(var), kernel.purpose(var)) {
                (Type::Pointer(_), _) => self.bind(var, "%own"),
                (_, Purpose::Lane) => self.bind(var, "%lane"),
                _ => {}
            }
        }
        let (base, skipped) =
            if has_input { (format!("@{WAVE_INPUT}"), UNIFORM_BYTES.start) } else { ("%buffer".to_owned(), 0) };
        for (var, place) in kernel.parameter_sources() {
            let name = self.define(var);
            let ty = kernel.ty(var);
            let stored = IrType(if ty == Type::BOOL { Type::Scalar(Element::U8) } else { ty });
            let mut address = format!("{name}.row");
            _ = writeln!(self.out, "  {address} = getelementptr i8, {pointer} {base}, i32 {}", place.offset - skipped);
            if place.is_per_lane {
                _ = writeln!(self.out, "  {name}.at = getelementptr {stored}, {pointer} {address}, i32 %lane");
                address = format!("{name}.at");
            }
            let load = format!("load {stored}, {pointer} {address}");
            _ = match ty {
                Type::BOOL => writeln!(self.out, "  {name}.byte = {load}\n  {name} = trunc i8 {name}.byte to i1"),
                _ => writeln!(self.out, "  {name} = {load}"),
            };
        }
    }

    /// Stores the result in the lane's own word, and ends the kernel. A 64-bit result is stored as the sum of its
    /// halves.
    pub fn close_wave(&mut self, waves: &dyn Waves) {
        if let Some(result) = self.kernel.result {
            let ty = self.kernel.ty(result);
            let bits = ty.lane_count(0) as u32 * ty.element().bits;
            let mut value = self.value(&result.into());
            let mut step = |name: &str, text: String| {
                _ = writeln!(self.out, "  {name} = {text}");
                name.into()
            };
            if ty.is_vector() || ty.element().is_float() {
                value = step("%bits", format!("bitcast {} {value} to i{bits}", IrType(ty)));
            }
            if bits < 32 {
                value = step("%word", format!("zext i{bits} {value} to i32"));
            } else if bits == 64 {
                step("%high", format!("lshr i64 {value}, 32"));
                step("%halves", format!("add i64 {value}, %high"));
                value = step("%word", "trunc i64 %halves to i32".to_owned());
            }
            _ = writeln!(self.out, "  store i32 {value}, {} %own", pointer(waves));
        }
        self.out.push_str("  ret void\n}\n");
    }
}

//! Writes a caller or a callee in Thumb assembly, from our model of AAPCS, to run against the compiled other side.
//!
//! In this code r12 points to the record of the values that are passed, and lr is a temporary.

use std::fmt::{self, Write};

use crate::program::{
    call::{AbiRegister, AbiStep, ArgumentLocation, Extent, MemoryLocation},
    emit::SHARED,
};

/// The bytes that a callee pushes: its return address, and a word that keeps the stack aligned.
const PUSHED: usize = 8;

/// The directives that start the file, and the routine `move_bytes`, which copies r2 bytes from r0 to r1 and overwrites
/// the source.
pub fn preamble(hard_float: bool) -> String {
    let variant = if hard_float { ".eabi_attribute 28, 1\n" } else { "" };
    format!(
        ".syntax unified\n.thumb\n{variant}.text\n.p2align 1

.type move_bytes, %function
move_bytes:
  ldrb r3, [r0]
  strb r2, [r0], #1
  strb r3, [r1], #1
  subs r2, #1
  bne move_bytes
  bx lr
.size move_bytes, .-move_bytes\n"
    )
}

/// The instructions that put an address in `register`. The stacked arguments start `pushed` bytes above the stack
/// pointer.
fn address(register: &str, MemoryLocation { on_stack, offset, indirect }: MemoryLocation, pushed: usize) -> String {
    let (base, offset) = if on_stack { ("sp", offset + pushed) } else { ("r12", offset) };
    let mut lines = format!("  addw {register}, {base}, #{}", offset & 0xfff);
    // `addw` takes a 12-bit immediate.
    if offset > 0xfff {
        lines += &format!("\n  add.w {register}, {register}, #{}", offset & !0xfff);
    }
    if indirect {
        lines += &format!("\n  ldr {register}, [{register}]");
    }
    lines
}

/// The instructions that point `register` at byte `offset` of the record.
fn in_record(register: &str, offset: usize) -> String {
    address(register, MemoryLocation { on_stack: false, offset, indirect: false }, 0)
}

/// Writes a load or a store (`verb` is `ldr` or `str`) between a register and the record.
fn write_load_or_store(
    out: &mut String,
    verb: &str,
    register: AbiRegister,
    slot: usize,
    offset: Extent,
) -> fmt::Result {
    let (prefix, suffix) = match register.0 {
        'r' => ("", ""),
        'q' => ("v", "w.u32"),
        _ => ("v", ""),
    };
    write!(out, "{}\n  {prefix}{verb}{suffix} {register}, [lr]", in_record("lr", slot + offset.count as usize))
}

/// Writes the instructions for one step, without a final newline.
pub fn write_step(out: &mut String, step: &AbiStep) -> fmt::Result {
    let point_r12_at = |name| format!("  movw r12, :lower16:{name}\n  movt r12, :upper16:{name}");
    let all_argument_registers = |verb, offset| {
        format!(
            "{}\n  {verb} lr!, {{r0, r1, r2, r3}}\n  v{verb}ia lr, {{d0, d1, d2, d3, d4, d5, d6, d7}}",
            in_record("lr", offset)
        )
    };
    match *step {
        AbiStep::EnterCaller(stack) => write!(
            out,
            "{}\n  str lr, [r12]\n{}\n  str r0, [r12]\n  mov r12, r0\n  subw sp, sp, #{stack}",
            point_r12_at("return_address"),
            point_r12_at(SHARED)
        ),
        AbiStep::Call(callee) => write!(out, "  bl {callee}\n{}\n  ldr r12, [r12]", point_r12_at(SHARED)),
        AbiStep::LeaveCaller(stack) => {
            write!(out, "  addw sp, sp, #{stack}\n{}\n  ldr lr, [r12]\n  bx lr", point_r12_at("return_address"))
        }
        AbiStep::EnterCallee => write!(out, "  push {{r4, lr}}\n{}\n  ldr r12, [r12]", point_r12_at(SHARED)),
        AbiStep::LeaveCallee => write!(out, "  pop {{r4, pc}}"),
        AbiStep::LoadAll(offset) => out.write_str(&all_argument_registers("ldm", offset)),
        AbiStep::StoreAll(offset) => out.write_str(&all_argument_registers("stm", offset)),
        AbiStep::Load(register, slot, offset) => write_load_or_store(out, "ldr", register, slot, offset),
        AbiStep::Store(register, slot, offset) => write_load_or_store(out, "str", register, slot, offset),
        AbiStep::Point(ArgumentLocation::Register(register), offset) => {
            out.write_str(&in_record(&register.to_string(), offset))
        }
        AbiStep::Point(ArgumentLocation::Stack(at), offset) => {
            write!(out, "{}\n  str lr, [sp, #{at}]", in_record("lr", offset))
        }
        // Only a callee copies from the stack and only a caller copies to it, so `PUSHED` applies to the source alone.
        AbiStep::Move { from, to, size } => {
            write!(
                out,
                "{}\n{}\n  movw r2, #{}\n  bl move_bytes",
                address("r0", from, PUSHED),
                address("r1", to, 0),
                size.count
            )
        }
        AbiStep::Scramble { .. } => write!(out, "  movw r0, #0x5555\n  vmsr p0, r0\n  cmp r0, r0"),
    }
}

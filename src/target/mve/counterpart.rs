//! The sides of a call that are made from the model, in Thumb assembly.
//!
//! r12 holds the record, and lr is a temporary.

use std::fmt::{self, Write};

use crate::program::{
    call::{AbiRegister, AbiStep, ArgumentLocation, Extent, MemoryLocation},
    emit::SHARED,
};

/// What a callee pushes: its return address, and a word that keeps the stack aligned.
const PUSHED: usize = 8;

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

/// The lines that put an address in a register. `pushed` is how far the stacked arguments are from the stack pointer.
fn address(register: &str, MemoryLocation { on_stack, offset, indirect }: MemoryLocation, pushed: usize) -> String {
    let (base, offset) = if on_stack { ("sp", offset + pushed) } else { ("r12", offset) };
    let mut lines = format!("  addw {register}, {base}, #{}", offset & 0xfff);
    lines.extend((offset > 0xfff).then(|| format!("\n  add.w {register}, {register}, #{}", offset & !0xfff)));
    lines.extend(indirect.then(|| format!("\n  ldr {register}, [{register}]")));
    lines
}

fn in_record(register: &str, offset: usize) -> String {
    address(register, MemoryLocation { on_stack: false, offset, indirect: false }, 0)
}

fn access(out: &mut String, verb: &str, register: AbiRegister, slot: usize, offset: Extent) -> fmt::Result {
    let (prefix, suffix) = match register.0 {
        'r' => ("", ""),
        'q' => ("v", "w.u32"),
        _ => ("v", ""),
    };
    write!(out, "{}\n  {prefix}{verb}{suffix} {register}, [lr]", in_record("lr", slot + offset.count as usize))
}

/// Without the last line's end.
pub fn write_step(out: &mut String, step: &AbiStep) -> fmt::Result {
    let global = |name| format!("  movw r12, :lower16:{name}\n  movt r12, :upper16:{name}");
    let all = |verb, offset| {
        format!(
            "{}\n  {verb} lr!, {{r0, r1, r2, r3}}\n  v{verb}ia lr, {{d0, d1, d2, d3, d4, d5, d6, d7}}",
            in_record("lr", offset)
        )
    };
    match *step {
        AbiStep::EnterCaller(stack) => write!(
            out,
            "{}\n  str lr, [r12]\n{}\n  str r0, [r12]\n  mov r12, r0\n  subw sp, sp, #{stack}",
            global("return_address"),
            global(SHARED)
        ),
        AbiStep::Call(callee) => write!(out, "  bl {callee}\n{}\n  ldr r12, [r12]", global(SHARED)),
        AbiStep::LeaveCaller(stack) => {
            write!(out, "  addw sp, sp, #{stack}\n{}\n  ldr lr, [r12]\n  bx lr", global("return_address"))
        }
        AbiStep::EnterCallee => write!(out, "  push {{r4, lr}}\n{}\n  ldr r12, [r12]", global(SHARED)),
        AbiStep::LeaveCallee => write!(out, "  pop {{r4, pc}}"),
        AbiStep::LoadAll(offset) => out.write_str(&all("ldm", offset)),
        AbiStep::StoreAll(offset) => out.write_str(&all("stm", offset)),
        AbiStep::Load(register, slot, offset) => access(out, "ldr", register, slot, offset),
        AbiStep::Store(register, slot, offset) => access(out, "str", register, slot, offset),
        AbiStep::Point(ArgumentLocation::Register(register), offset) => {
            out.write_str(&in_record(&register.to_string(), offset))
        }
        AbiStep::Point(ArgumentLocation::Stack(at), offset) => {
            write!(out, "{}\n  str lr, [sp, #{at}]", in_record("lr", offset))
        }
        // Only a callee moves from the stack, and only a caller to it.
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

//! Writes a caller or a callee in AArch64 assembly, from our model of AAPCS64, to run against the compiled other side.
//!
//! In this code x9 points to the record of the values that are passed, x10 to x12 are temporaries, and x15 holds a
//! callee's return address.

use std::{
    fmt::{self, Write},
    ops::Range,
    sync::LazyLock,
};

use crate::program::{
    call::{AbiRegister, AbiStep, ArgumentLocation, Extent, MemoryLocation},
    emit::SHARED,
};

/// The bytes reserved for x0 to x8 at the start of a block of saved argument registers.
pub const GENERAL_BYTES: usize = 80;

/// The directives that start the file, and the routines that the steps call.
pub static PREAMBLE: LazyLock<String> = LazyLock::new(|| {
    let each = |numbers: Range<usize>, line: &dyn Fn(usize) -> String| {
        numbers.map(|number| format!("  {}\n", line(number))).collect::<String>()
    };
    let routine = |name: &str, body: &[String]| {
        format!("\n.type {name}, %function\n{name}:\n{}  ret\n.size {name}, .-{name}\n", body.concat())
    };
    let all = |verb: &str| {
        [
            each(0..9, &|number| format!("{verb} x{number}, [x10, #{}]", 8 * number)),
            format!("  add x10, x10, #{GENERAL_BYTES}\n"),
            each(0..8, &|number| format!("{verb} z{number}, [x10, #{number}, mul vl]")),
            // The offset counts predicate lengths, and the eight Z registers take 64 of those.
            each(0..4, &|number| format!("{verb} p{number}, [x10, #{}, mul vl]", 64 + number)),
        ]
    };
    // Overwritten registers get 85, which is 0x55, in each byte of a vector or as the value of a general register.
    let fill = |numbers| each(numbers, &|number| format!("mov z{number}.b, #85"));
    let general =
        each(10..15, &|number| format!("mov x{number}, #85")) + &each(16..19, &|number| format!("mov x{number}, #85"));
    // Only the low 64 bits of z8 to z15 survive an ordinary call.
    let upper = "  ptrue p0.d, vl1\n  mov z0.b, #85\n".to_owned()
        + &each(8..16, &|number| format!("sel z{number}.d, p0, z{number}.d, z0.d"));
    let mover = "  mov x13, #0\n  mov z1.b, #85\n  whilelo p0.b, x13, x12\n1:\n  ld1b { z0.b }, p0/z, [x10, x13]\n  \
                 st1b { z1.b }, p0, [x10, x13]\n  st1b { z0.b }, p0, [x11, x13]\n  incb x13\n  whilelo p0.b, x13, x12\n  b.mi 1b\n";
    [
        ".arch armv8.2-a+sve\n.text\n.p2align 2\n".to_owned(),
        routine("load_all", &all("ldr")),
        routine("store_all", &all("str")),
        routine("move_bytes", &[mover.to_owned()]),
        routine("scramble", &[general, fill(24..32), "  cmp x10, #85\n".to_owned()]),
        routine("scramble_more", &[upper, fill(16..24), each(4..16, &|number| format!("ptrue p{number}.s"))]),
    ]
    .concat()
});

/// The instructions that put an address in `register`.
fn address(register: &str, MemoryLocation { on_stack, offset, indirect }: MemoryLocation) -> String {
    let mut lines = format!("  add {register}, {}, #{}", if on_stack { "sp" } else { "x9" }, offset & 0xfff);
    // `add` takes a 12-bit immediate.
    if offset > 0xfff {
        lines += &format!("\n  add {register}, {register}, #{}, lsl #12", offset >> 12);
    }
    if indirect {
        lines += &format!("\n  ldr {register}, [{register}]");
    }
    lines
}

/// The instructions that point `register` at byte `offset` of the record.
fn in_record(register: &str, offset: usize) -> String {
    address(register, MemoryLocation { on_stack: false, offset, indirect: false })
}

/// Writes a load or a store (`verb` is `ldr` or `str`) between a register and the record.
fn write_load_or_store(
    out: &mut String,
    verb: &str,
    register: AbiRegister,
    slot: usize,
    offset: Extent,
) -> fmt::Result {
    if offset.scalable {
        write!(out, "{}\n  {verb} {register}, [x10, #{}, mul vl]", in_record("x10", slot), offset.count / 16)
    } else {
        write!(out, "{}\n  {verb} {register}, [x10]", in_record("x10", slot + offset.count as usize))
    }
}

/// Writes the instructions for one step, without a final newline.
pub fn write_step(out: &mut String, step: &AbiStep) -> fmt::Result {
    let global = |verb, register, name| format!("  adrp x10, {name}\n  {verb} {register}, [x10, :lo12:{name}]");
    match *step {
        AbiStep::EnterCaller(stack) => {
            write!(
                out,
                "{}\n{}\n  mov x9, x0\n  sub sp, sp, #{stack}",
                global("str", "x0", SHARED),
                global("str", "x30", "return_address")
            )
        }
        AbiStep::Call(callee) => write!(out, "  bl {callee}\n{}", global("ldr", "x9", SHARED)),
        AbiStep::LeaveCaller(stack) => {
            write!(out, "  add sp, sp, #{stack}\n{}\n  ret", global("ldr", "x30", "return_address"))
        }
        AbiStep::EnterCallee => write!(out, "  mov x15, x30\n{}", global("ldr", "x9", SHARED)),
        AbiStep::LeaveCallee => write!(out, "  ret x15"),
        AbiStep::LoadAll(offset) => write!(out, "{}\n  bl load_all", in_record("x10", offset)),
        AbiStep::StoreAll(offset) => write!(out, "{}\n  bl store_all", in_record("x10", offset)),
        // Load the whole V register, so that the bits above the value are not zero.
        AbiStep::Load(AbiRegister('h' | 's' | 'd', number), slot, offset) => {
            write_load_or_store(out, "ldr", AbiRegister('q', number), slot, offset)
        }
        AbiStep::Load(register, slot, offset) => write_load_or_store(out, "ldr", register, slot, offset),
        AbiStep::Store(register, slot, offset) => write_load_or_store(out, "str", register, slot, offset),
        AbiStep::Point(ArgumentLocation::Register(register), offset) => {
            out.write_str(&in_record(&register.to_string(), offset))
        }
        AbiStep::Point(ArgumentLocation::Stack(at), offset) => {
            write!(out, "{}\n  str x10, [sp, #{at}]", in_record("x10", offset))
        }
        AbiStep::Move { from, to, size } => {
            writeln!(out, "{}\n{}", address("x10", from), address("x11", to))?;
            match size {
                Extent { scalable: false, count } => write!(out, "  mov x12, #{count}"),
                Extent { count: 2, .. } => write!(out, "  cntd x12"),
                Extent { count, .. } => write!(out, "  rdvl x12, #{}", count / 16),
            }?;
            write!(out, "\n  bl move_bytes")
        }
        AbiStep::Scramble { preserves_more: true } => write!(out, "  bl scramble"),
        AbiStep::Scramble { preserves_more: false } => write!(out, "  bl scramble\n  bl scramble_more"),
    }
}

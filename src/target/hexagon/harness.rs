//! Runs calls under user-mode QEMU. This file writes a record for each call and reads the results; harness.s runs in
//! the emulator, and describes the layout of a record.

use std::sync::LazyLock;

use itertools::Itertools;
use nix::sys::signal::Signal;
use regex::Regex;

use super::{
    LAYOUT, SYNTAX, VECTOR_BITS,
    abi::{self, Entry, VECTOR_GARBAGE},
    memory::surrounding_byte,
    runtime::SCRAMBLED,
    state::{SP, VECTOR_BYTES},
};
use crate::{
    machine::{
        Element, GARBAGE_FACTOR, Invocation, Outcome, STACK_BYTES, Trap,
        assembly::{LinkedInstruction, MAX_IMAGE_BYTES},
    },
    target::{
        table::{self, out_of_bounds, push_list},
        traits::{Harness, Platform, StandaloneRuntime},
    },
};

/// Matches a packet that has `:mem_noshuf`.
static IN_ORDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{[^{}]*\}(?:\s|//.*|:endloop\d+)*:mem_noshuf").expect("the pattern is valid"));

/// The larger of QEMU's page sizes for Hexagon, which is 4 KiB in some releases and 64 KiB in others.
const PAGE: u64 = 1 << 16;
/// Where the harness keeps the vector registers before a call.
const ENTRY_VECTORS: u64 = 0x0800_0000;
/// Where the harness saves the state after a call.
const EXIT: u64 = ENTRY_VECTORS + PAGE / 2;
/// The size of that state. It has a signal's number and address, the general registers from byte 128, and v1:0 from
/// byte 256.
const EXIT_BYTES: usize = 4 * VECTOR_BYTES;
/// The part of the stack that starts as the evaluator's garbage. Filling it all would take longer than most calls.
const FILLED_STACK: u64 = 16 << 10;
/// The CPU time that a call gets on top of a microsecond for each step. QEMU cannot count instructions in user mode.
const SPARE_MICROSECONDS: u64 = 200_000;

/// QEMU runs no floating-point HVX, so it is given no function that passes floats in vectors.
const HAS_FLOATS: bool = false;

const PLATFORM: Platform = Platform {
    emulator: "qemu-hexagon",
    package: "qemu-user",
    emulator_arguments: &[],
    assembler_arguments: &["-triple=hexagon", "-mcpu=hexagonv67", "-mattr=+hvxv67,+hvx-length128b"],
    defects: &[],
    syntax: &SYNTAX,
    layout: LAYOUT,
};

/// The harness for `qemu-hexagon`.
pub struct UserMode;

/// The assembly of Hexagon's own runtime routines.
fn routines() -> String {
    format!(".set SCRAMBLED, {:#x}\n{}", u32::from_le_bytes([SCRAMBLED; 4]), include_str!("runtime.s"))
}

/// Pads a buffer to whole aligned vectors with the garbage that the evaluator shows a vector load. Returns the new
/// start address and the bytes.
fn with_surroundings(seed: u32, start: u64, bytes: &[u8]) -> (u64, Vec<u8>) {
    let block = VECTOR_BYTES as u64;
    let end = start + bytes.len() as u64;
    let around = |addresses: std::ops::Range<u64>| addresses.map(|address| surrounding_byte(seed, address));
    let first = start / block * block;
    (first, around(first..start).chain(bytes.iter().copied()).chain(around(end..end.next_multiple_of(block))).collect())
}

impl Harness for UserMode {
    fn platform(&self) -> &'static Platform {
        &PLATFORM
    }

    /// QEMU 7.2 wrongly cancels a `:mem_noshuf` store if an earlier packet's instruction in the same slot was
    /// cancelled. Any predicated packet clears that state, so one that changes nothing is put before each such store.
    fn around_defects(&self, assembly: &str) -> String {
        IN_ORDER.replace_all(assembly, "{ if (p0) r0 = add(r0,#0) }; $0").into_owned()
    }

    fn awk_around_defects(&self) -> Option<&'static str> {
        Some(concat!(
            r#"/^\t[{]$/ { held = 1 } !held { print; next } { packet = packet $0 "\n" } "#,
            r#"/^\t[}].*:mem_noshuf/ { print "{ if (p0) r0 = add(r0,#0) }" } "#,
            r#"/^\t[}]/ { printf "%s", packet; packet = ""; held = 0 }"#,
        ))
    }

    fn linker_script(&self) -> String {
        let harness = LAYOUT.return_address;
        let read_only = LAYOUT.module.read_only;
        let writable = LAYOUT.module.writable;
        let table = LAYOUT.stack_top + MAX_IMAGE_BYTES;
        format!(
            "SECTIONS {{
                .harness {harness:#x} : {{ *(.lanefuzz_harness) }}
                .text {read_only:#x} : {{ *(.text*) *(.rodata*) }}
                .data {writable:#x} : AT({writable:#x}) {{
                    lanefuzz_data = .; *(.data*) *(.got*) _SDA_BASE_ = .; *(.sdata*) *(.sbss*) *(.CONST*) *(.gnu.linkonce.l*)
                    *(.bss*) *(COMMON) . = ALIGN({VECTOR_BYTES});
                }}
                lanefuzz_data_bytes = SIZEOF(.data);
                .table {table:#x} : AT({table:#x}) {{ *(.lanefuzz_state) *(.lanefuzz_table) }}
                /DISCARD/ : {{ *(.eh_frame*) *(.note*) }}
            }}\n"
        )
    }

    fn source(&self, _: LinkedInstruction, steps: u64) -> String {
        let limit = steps.min(1 << 40) + SPARE_MICROSECONDS;
        let constants = [
            ("ENTRY_VECTORS", ENTRY_VECTORS),
            ("EXIT", EXIT),
            ("PAGE", PAGE),
            ("DATA_BYTES", MAX_IMAGE_BYTES),
            ("STACK_TOP", LAYOUT.stack_top),
            ("STACK_BYTES", STACK_BYTES),
            ("FILLED_STACK", FILLED_STACK),
            ("SECONDS", limit / 1_000_000),
            ("MICROSECONDS", limit % 1_000_000),
            ("GARBAGE_FACTOR", GARBAGE_FACTOR.into()),
            ("VECTOR_GARBAGE", VECTOR_GARBAGE.into()),
        ];
        table::constants(&constants) + &routines() + include_str!("harness.s")
    }

    fn standalone_runtime(&self, _: LinkedInstruction, vector_bits: u32) -> Option<StandaloneRuntime> {
        let start = include_str!("start.s").to_owned() + &routines();
        (vector_bits == VECTOR_BITS).then_some(StandaloneRuntime {
            start,
            linker_script: None,
            emulator_arguments: Vec::new(),
        })
    }

    fn record(&self, _: LinkedInstruction, index: usize, invocation: &Invocation) -> Result<Vec<u8>, Trap> {
        if invocation.vector_bits != VECTOR_BITS {
            return Err(Trap::Unsupported("QEMU has only 128-byte HVX".into()));
        }
        let entry = Entry::new(invocation, HAS_FLOATS)?;
        let mut buffers = Vec::new();
        for (index, buffer) in invocation.buffers.iter().enumerate() {
            buffers.push((LAYOUT.pointer(invocation, index, 0)?, &buffer.bytes[..]));
        }
        buffers.retain(|(_, bytes)| !bytes.is_empty());
        let pages = buffers.iter().map(|&(start, bytes)| table::pages(start, bytes.len(), PAGE));
        let blocks = buffers.iter().map(|&(start, bytes)| with_surroundings(invocation.garbage, start, bytes));
        let vectors = entry.vectors.iter().map(|(offset, bytes)| (ENTRY_VECTORS + *offset as u64, bytes.clone()));
        let values = blocks.chain(vectors).chain([(entry.words[SP].into(), entry.stack.clone())]).collect_vec();
        let outputs =
            [(EXIT, EXIT_BYTES)].into_iter().chain(buffers.iter().map(|(start, bytes)| (*start, bytes.len())));

        let header = [index as u32, invocation.garbage];
        let mut record = header.into_iter().chain(entry.words).flat_map(u32::to_le_bytes).collect();
        push_list(&mut record, 4, pages);
        push_list(&mut record, 4, values.iter().map(|(address, bytes)| (*address, bytes.len(), &bytes[..])));
        push_list(&mut record, 4, outputs.map(|(address, size)| (address, size, &[][..])));
        Ok(record)
    }

    fn result(
        &self,
        _: LinkedInstruction,
        invocation: &Invocation,
        output: &mut &[u8],
    ) -> Option<Result<Outcome, Trap>> {
        let exit = output.split_off(..EXIT_BYTES)?;
        let buffers = table::buffers(invocation, |size| output.split_off(..size))?;
        let words = Element::U32.lanes(exit).map(|word| word as u32).collect_vec();
        Some(match Signal::try_from(words[0] as i32) {
            // No signal was raised, so the call returned.
            Err(_) => {
                let before = Entry::new(invocation, HAS_FLOATS).ok()?.words;
                let result = abi::leave(&before, &words[32..], &exit[2 * VECTOR_BYTES..], invocation, HAS_FLOATS);
                result.map(|result| Outcome { result, buffers })
            }
            Ok(Signal::SIGSEGV) => Err(out_of_bounds(&LAYOUT, invocation, words[1].into())),
            Ok(Signal::SIGVTALRM) => Err(Trap::StepLimit),
            Ok(signal) => Err(Trap::Fault(signal.to_string())),
        })
    }
}

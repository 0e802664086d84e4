//! Runs calls under user-mode QEMU. harness.s is the code that runs there, and it defines the layout of the record that
//! describes one call.

use itertools::Itertools;
use nix::sys::signal::Signal;

use super::{
    LAYOUT, SYNTAX,
    abi::{self, EntryState, FLAGS_OFFSET, Location, garbage_offset},
    routines::SCRAMBLED,
};
use crate::{
    machine::{
        BUFFER_STRIDE, Element, GARBAGE_FACTOR, Invocation, MAX_BUFFERS, Outcome, STACK_BYTES, Trap,
        assembly::{LinkedInstruction, MAX_IMAGE_BYTES},
    },
    target::{
        table::{self, out_of_bounds, push_list},
        traits::{Harness, Platform, StandaloneRuntime},
    },
};

const PAGE: u64 = 4096;
/// The address of the block that holds the registers before a call, each at its [`garbage_offset`].
const ENTRY: u64 = 0x0800_0000;
/// The address of the same block after the call.
const EXIT: u64 = ENTRY + 4 * PAGE;
/// QEMU cannot count instructions in user mode, so a call is limited by CPU time: one microsecond for each step, plus
/// this margin.
const SPARE_MICROSECONDS: u64 = 200_000;

const PLATFORM: Platform = Platform {
    emulator: "qemu-aarch64",
    package: "qemu-user",
    // The architected algorithm for pointer authentication is slow.
    emulator_arguments: &["-cpu", "max,pauth-impdef=on"],
    assembler_arguments: &[
        "-triple=aarch64-linux-gnu",
        "-mattr=+all,+v8.6a,+sve2,+sve2-bitperm,+fullfp16,+fp16fml,+sha3",
    ],
    defects: &["uqxtn"],
    syntax: &SYNTAX,
    layout: LAYOUT,
};

pub struct UserMode;

/// The assembly of the routines that compiled code may call.
fn routines() -> String {
    format!(".set SCRAMBLED, {:#x}\n{}", u64::from_le_bytes([SCRAMBLED; 8]), include_str!("routines.s"))
}

/// The address of a location in the harness, given the address of the block of `registers`.
fn address(place: Location, registers: u64) -> u64 {
    garbage_offset(place) as u64 + if matches!(place, Location::Memory(_)) { 0 } else { registers }
}

/// Each register that the call must preserve, with its size and the trap for a change to it.
fn checks(entry: &EntryState) -> impl Iterator<Item = (Location, usize, Trap)> {
    let groups = entry.preserved().into_iter();
    groups.flat_map(|group| {
        group.numbers.clone().map(move |number| ((group.place)(number), group.bytes, group.clobber(number)))
    })
}

impl Harness for UserMode {
    fn platform(&self) -> &'static Platform {
        &PLATFORM
    }

    fn linker_script(&self) -> String {
        // The data comes right after the code, which the tiny code model needs.
        let read_only = LAYOUT.module.read_only;
        let table = 2 * ENTRY;
        format!(
            "SECTIONS {{
                .text {read_only:#x} : {{ *(.text*) *(.rodata*) }}
                .data ALIGN({PAGE}) : {{ lanefuzz_data = .; *(.data*) *(.got) *(.bss*) *(COMMON) }}
                lanefuzz_data_bytes = SIZEOF(.data);
                .table {table:#x} : {{ *(.lanefuzz_state) *(.lanefuzz_table) }}
                /DISCARD/ : {{ *(.eh_frame*) *(.note*) }}
            }}\n"
        )
    }

    fn source(&self, _: LinkedInstruction, steps: u64) -> String {
        let constants = [
            ("ENTRY", ENTRY),
            ("EXIT", EXIT),
            ("P_OFFSET", address(Location::P(0), 0)),
            ("Z_OFFSET", address(Location::Z(0), 0)),
            ("FLAGS_OFFSET", FLAGS_OFFSET as u64),
            ("DATA_BYTES", MAX_IMAGE_BYTES),
            ("STACK_TOP", LAYOUT.stack_top),
            ("STACK_BYTES", STACK_BYTES),
            ("BUFFERS", LAYOUT.buffers),
            ("BUFFERS_BYTES", MAX_BUFFERS as u64 * BUFFER_STRIDE),
            ("RETURN_ADDRESS", LAYOUT.return_address),
            ("TIME_LIMIT", steps.min(1 << 40) + SPARE_MICROSECONDS),
            ("GARBAGE_FACTOR", GARBAGE_FACTOR.into()),
        ];
        table::constants(&constants) + include_str!("harness.s") + &routines()
    }

    fn standalone_runtime(&self, _: LinkedInstruction, vector_bits: u32) -> Option<StandaloneRuntime> {
        Some(StandaloneRuntime {
            start: include_str!("start.s").to_owned() + &routines(),
            linker_script: None,
            emulator_arguments: vec!["-cpu".to_owned(), format!("max,sve-default-vector-length={}", vector_bits / 8)],
        })
    }

    fn record(&self, _: LinkedInstruction, index: usize, invocation: &Invocation) -> Result<Vec<u8>, Trap> {
        let entry = EntryState::new(invocation)?;
        let mut buffers = Vec::new();
        for (index, buffer) in invocation.buffers.iter().enumerate() {
            buffers.push((LAYOUT.pointer(invocation, index, 0)?, buffer.bytes.len(), &buffer.bytes[..]));
        }
        let pages =
            buffers.iter().filter(|(_, size, _)| *size > 0).map(|&(start, size, _)| table::pages(start, size, PAGE));
        let values = entry.values.iter().map(|(place, bytes)| (address(*place, ENTRY), bytes.len(), &bytes[..]));
        let result = invocation.result.map(|ty| abi::result_place(ty, entry.vector_bits)).transpose()?;
        let outputs = result.map(|(place, size)| (address(place, EXIT), size)).into_iter();
        let outputs = outputs.chain(buffers.iter().map(|&(start, size, _)| (start, size)));

        let header = [index as u64, u64::from(entry.vector_bits / 8), entry.garbage.into()];
        let mut record = header.into_iter().flat_map(u64::to_le_bytes).collect();
        push_list(&mut record, 8, pages);
        push_list(&mut record, 8, values.chain(buffers.iter().copied()));
        push_list(&mut record, 8, checks(&entry).map(|(place, size, _)| (address(place, 0), size, &[][..])));
        push_list(&mut record, 8, outputs.map(|(address, size)| (address, size, &[][..])));
        Ok(record)
    }

    fn result(
        &self,
        _: LinkedInstruction,
        invocation: &Invocation,
        output: &mut &[u8],
    ) -> Option<Result<Outcome, Trap>> {
        let (status, detail) = Element::U64.lanes(output.split_off(..16)?).collect_tuple()?;
        // A status of -1 means that a callee-saved register changed, and `detail` is the number of checks left. Any
        // other nonzero status is a signal, and `detail` is its address.
        if status == u64::MAX {
            let traps = checks(&EntryState::new(invocation).ok()?).map(|(.., trap)| trap).collect_vec();
            return traps.into_iter().nth_back(detail as usize).map(Err);
        } else if status != 0 {
            return Some(Err(match Signal::try_from(status as i32) {
                Ok(Signal::SIGSEGV) => out_of_bounds(&LAYOUT, invocation, detail),
                Ok(Signal::SIGVTALRM) => Trap::StepLimit,
                Ok(Signal::SIGILL) => Trap::Fault("an undefined instruction".into()),
                Ok(Signal::SIGTRAP) => Trap::Fault("a trap instruction".into()),
                _ => Trap::Fault("a misaligned address".into()),
            }));
        }
        let mut result = Vec::new();
        if let Some(ty) = invocation.result {
            let (_, size) = abi::result_place(ty, invocation.vector_bits).ok()?;
            result = abi::result_lanes(ty, invocation.vector_bits, output.split_off(..size)?.to_vec());
        }
        Some(Ok(Outcome { result, buffers: table::buffers(invocation, |size| output.split_off(..size))? }))
    }
}

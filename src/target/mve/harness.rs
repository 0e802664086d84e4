//! Runs calls on QEMU's Cortex-M55 board. harness.s is the code that runs there, and it defines the layout of the
//! record that holds one call's inputs and results.

use super::{
    LAYOUT, SYNTAX,
    abi::{self, EntryState},
    is_hard_float,
    state::{Core, LR, SP},
};
use crate::{
    machine::{
        Element, GARBAGE_FACTOR, Invocation, Outcome, STACK_BYTES, Trap,
        assembly::{LinkedInstruction, MAX_IMAGE_BYTES},
    },
    target::{
        table::{self, out_of_bounds},
        traits::{Harness, Platform, StandaloneRuntime},
    },
};

/// The MPU has 16 regions, and the code, the data and the stack take one each.
const MAX_BUFFERS: usize = 13;
/// MPU regions are rounded to QEMU's page size. If a region ends inside a page, QEMU is slow and misses accesses that
/// straddle the region's edge.
const PAGE: u64 = 1024;
/// With `-icount shift=0` an instruction takes 1 ns, and SysTick counts at 32 MHz.
const STEPS_PER_TICK: u64 = 31;
/// Extra steps for the run-time routines, which take one step in the evaluator but many instructions on the board.
const SPARE_STEPS: u64 = 200_000;

/// The exception number of SysTick, which ends a call that runs for too long.
const SYSTICK: u32 = 15;
/// The next three constants are bits of CFSR, the Configurable Fault Status Register.
const FETCH_DENIED: u32 = 1 << 0;
const ACCESS_DENIED: u32 = 1 << 1;
const UNDEFINED: u32 = 1 << 16;
/// The message for each group of CFSR bits.
const FAULTS: &[(u32, &str)] = &[
    (1 << 4 | 1 << 12, "the stack pointer is outside the stack"),
    (FETCH_DENIED, "jump to what is not code"),
    (UNDEFINED, "undefined or trap instruction"),
    (1 << 17, "invalid execution state"),
    (1 << 24, "misaligned access"),
];

const PLATFORM: Platform = Platform {
    emulator: "qemu-system-arm",
    package: "qemu-system-arm",
    emulator_arguments: &[
        "-M",
        "mps3-an547",
        "-nodefaults",
        "-nic",
        "none",
        "-display",
        "none",
        "-icount",
        "shift=0,sleep=off",
        "-semihosting-config",
        "enable=on,target=native",
        "-kernel",
    ],
    assembler_arguments: &[
        "-triple=thumbv8.1m.main-none-eabi",
        "-mattr=+mve.fp,+fp-armv8d16,+fullfp16,+lob,+dsp,+pacbti",
    ],
    defects: &[],
    syntax: &SYNTAX,
    layout: LAYOUT,
};

/// The harness for the MPS3 AN547 board.
pub struct Board;

impl Harness for Board {
    fn platform(&self) -> &'static Platform {
        &PLATFORM
    }

    /// `AT` gives the table a segment of its own. A segment shared with the data would also load all the memory between
    /// the two.
    fn linker_script(&self) -> String {
        let harness = LAYOUT.return_address;
        let read_only = LAYOUT.module.read_only;
        let writable = LAYOUT.module.writable;
        let table = LAYOUT.stack_top + 2 * MAX_IMAGE_BYTES;
        format!(
            "ENTRY(lanefuzz_reset)
            SECTIONS {{
                .vectors 0 : {{ *(.lanefuzz_vectors) }}
                .harness {harness:#x} : {{ *(.lanefuzz_harness) }}
                .text {read_only:#x} : {{ *(.text*) *(.rodata*) }}
                .data {writable:#x} : {{ *(.data*) *(.bss*) *(COMMON) . = ALIGN({PAGE}); lanefuzz_data_end = .; }}
                .table {table:#x} : AT({table:#x}) {{ *(.lanefuzz_table) }}
                /DISCARD/ : {{ *(.ARM.exidx*) *(.ARM.extab*) }}
            }}\n"
        )
    }

    fn source(&self, first: LinkedInstruction, steps: u64) -> String {
        let constants = [
            ("DATA", LAYOUT.module.writable),
            ("DATA_COPY", LAYOUT.stack_top + MAX_IMAGE_BYTES),
            ("STACK_TOP", LAYOUT.stack_top),
            ("CODE_BASE", LAYOUT.return_address / PAGE * PAGE),
            // SysTick's counter has 24 bits.
            ("TICKS", (steps.saturating_add(SPARE_STEPS) / STEPS_PER_TICK).min(0xff_ffff)),
            ("GARBAGE_FACTOR", GARBAGE_FACTOR.into()),
            ("HARD_FLOAT", is_hard_float(first).into()),
        ];
        table::constants(&constants) + include_str!("runtime.s") + include_str!("harness.s")
    }

    fn standalone_runtime(&self, entry: LinkedInstruction, _: u32) -> Option<StandaloneRuntime> {
        let arguments = "-M mps3-an547 -nodefaults -nic none -display none -chardev stdio,id=out \
                         -semihosting-config enable=on,target=native,chardev=out -kernel";
        let hard_float = table::constants(&[("HARD_FLOAT", is_hard_float(entry).into())]);
        Some(StandaloneRuntime {
            start: [include_str!("start.s"), &hard_float, include_str!("runtime.s")].concat(),
            linker_script: Some(
                "SECTIONS {
    .text 0 : { *(.vectors) *(.text*) *(.rodata*) }
    .data 0x20000000 : { *(.data*) *(.bss*) *(COMMON) }
    /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) }
}",
            ),
            emulator_arguments: arguments.split(' ').map(str::to_owned).collect(),
        })
    }

    fn record(&self, entry: LinkedInstruction, index: usize, invocation: &Invocation) -> Result<Vec<u8>, Trap> {
        if invocation.buffers.len() > MAX_BUFFERS {
            return Err(Trap::Unsupported(format!("more than {MAX_BUFFERS} buffers").into()));
        }
        let EntryState { core, stack } = EntryState::new(invocation, is_hard_float(entry))?;
        let blocks = 1 + invocation.buffers.len() as u32;
        let rest = [core.apsr, core.fpscr, core.p0.into(), index as u32, invocation.garbage, blocks, 0, 0, 0];
        let mut record: Vec<u8> = core.r[..=LR].iter().chain(&rest).flat_map(|word| word.to_le_bytes()).collect();
        record.extend(core.q.as_flattened());
        push_block(&mut record, core.r[SP].into(), &stack, LAYOUT.stack_top - STACK_BYTES);
        for (index, buffer) in invocation.buffers.iter().enumerate() {
            let start = LAYOUT.pointer(invocation, index, 0)?;
            push_block(&mut record, start, &buffer.bytes, start);
        }
        Ok(record)
    }

    fn result(
        &self,
        entry: LinkedInstruction,
        invocation: &Invocation,
        output: &mut &[u8],
    ) -> Option<Result<Outcome, Trap>> {
        let EntryState { core: before, stack } = EntryState::new(invocation, is_hard_float(entry)).ok()?;
        // The offsets and word numbers here follow the `RECORD_` constants of harness.s.
        let words = output.split_off(..96)?;
        let vectors = output.split_off(..128)?;
        let word = |index| Element::U32.read(words, index) as u32;
        let mut after = Core { r: std::array::from_fn(word), fpscr: word(16), ..Core::default() };

        after.q.as_flattened_mut().copy_from_slice(vectors);
        take_block(output, stack.len())?;
        let buffers = table::buffers(invocation, |size| take_block(output, size))?;

        let [pc, exception, status, address] = [18, 21, 22, 23].map(word);
        let is_at_undefined_symbol = u64::from(pc).wrapping_sub(LAYOUT.module.external) < MAX_IMAGE_BYTES;
        Some(if u64::from(pc) == LAYOUT.return_address && status == UNDEFINED {
            abi::leave(&before, &after, invocation.result).map(|result| Outcome { result, buffers })
        } else if exception == SYSTICK {
            Err(Trap::StepLimit)
        } else if status & ACCESS_DENIED != 0 {
            Err(out_of_bounds(&LAYOUT, invocation, address.into()))
        } else if is_at_undefined_symbol {
            Err(out_of_bounds(&LAYOUT, invocation, pc.into()))
        } else {
            let known = FAULTS.iter().find(|(bits, _)| status & bits != 0);
            Err(Trap::Fault(known.map_or_else(|| format!("exception {exception}"), |(_, name)| (*name).into())))
        })
    }
}

/// Appends a block to a record: `bytes` to copy to `address`, and an MPU region for them that starts at or below
/// `lowest`.
fn push_block(record: &mut Vec<u8>, address: u64, bytes: &[u8], lowest: u64) {
    /// The access bits of MPU_RBAR that let any code read and write, and none execute.
    const READ_WRITE: u64 = 0b011;
    let start = lowest / PAGE * PAGE;
    let end = (address + bytes.len() as u64).next_multiple_of(PAGE);
    // MPU_RLAR holds the address of the region's last 32 bytes, and its lowest bit enables the region.
    let limit = (end - 32) | u64::from(end > start);
    let header = [address, bytes.len() as u64, start | READ_WRITE, limit];
    record.extend(header.iter().flat_map(|&word| (word as u32).to_le_bytes()));
    record.extend(bytes);
    record.resize(record.len().next_multiple_of(4), 0);
}

/// Takes one block from the output, and returns its bytes without the 16-byte header and the padding.
fn take_block<'a>(output: &mut &'a [u8], length: usize) -> Option<&'a [u8]> {
    Some(&output.split_off(..16 + length.next_multiple_of(4))?[16..][..length])
}

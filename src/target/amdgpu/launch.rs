//! Sets up the state in which a kernel starts, as its descriptor asks: one wave, with all lanes active, in workgroup 0.

use super::{
    LAYOUT,
    descriptor::{Descriptor, generation_of},
    modes::Modes,
    resources::Resources,
    wave::{TRAP_TEMPORARIES, Wave},
};
use crate::machine::{Argument, Invocation, Memory, Trap, assembly::LinkedInstruction, wave::standard_buffer};

/// The address of the kernel's argument segment.
pub const ARGUMENTS: u64 = 0x20_0000_0000;
/// The address given for the dispatch packet and the queue. A load from them is unsupported.
pub const UNMODELLED: u64 = 0x21_0000_0000;
/// The buffer descriptor of private memory. The evaluator only recognises these words, and does not read their fields.
pub const SCRATCH_DESCRIPTOR: [u32; 4] = [0x5c00_0000, 0x8000_0022, u32::MAX, 0x00e0_0000];

/// The user SGPRs in their order: the directive that enables each, and the words that it holds.
const USER_REGISTERS: [(&str, &[u32]); 7] = [
    ("user_sgpr_private_segment_buffer", &SCRATCH_DESCRIPTOR),
    ("user_sgpr_dispatch_ptr", &[0, (UNMODELLED >> 32) as u32]),
    ("user_sgpr_queue_ptr", &[0, (UNMODELLED >> 32) as u32]),
    ("user_sgpr_kernarg_segment_ptr", &[0, (ARGUMENTS >> 32) as u32]),
    ("user_sgpr_dispatch_id", &[0, 0]),
    ("user_sgpr_flat_scratch_init", &[0, 0]),
    ("user_sgpr_private_segment_size", &[0]),
];

/// The directives that enable the system SGPRs, which follow the user SGPRs. All hold zero in the first wave.
const SYSTEM_REGISTERS: [&str; 5] = [
    "system_sgpr_workgroup_id_x",
    "system_sgpr_workgroup_id_y",
    "system_sgpr_workgroup_id_z",
    "system_sgpr_workgroup_info",
    "system_sgpr_private_segment_wavefront_offset",
];

const MOST_USER_REGISTERS: usize = 32;

impl Descriptor<'_> {
    /// The words of the user SGPRs that come before the preloaded arguments.
    fn user_words(&self) -> Result<Vec<u32>, Trap> {
        let mut all = Vec::new();
        for (name, words) in USER_REGISTERS {
            if self.is_set(name)? {
                all.extend(words);
            }
        }
        Ok(all)
    }

    /// How many user SGPRs there are. A stated count may include padding.
    pub fn user_registers(&self) -> Result<usize, Trap> {
        let count = match self.stated("user_sgpr_count")? {
            Some(count) => count as usize,
            None => self.user_words()?.len() + self.value("user_sgpr_kernarg_preload_length")? as usize,
        };
        Ok(count.min(MOST_USER_REGISTERS))
    }
}

/// Makes the wave that starts the kernel at `entry`. An invocation without arguments is for a standalone source, whose
/// kernel gets the standard buffer.
pub fn enter(entry: LinkedInstruction, invocation: &Invocation, memory: &mut Memory) -> Result<Wave, Trap> {
    let unsupported = |what: &str| Trap::Unsupported(what.into());
    let descriptor = Descriptor::of(entry).ok_or_else(|| unsupported("a start in a function that is not a kernel"))?;
    let generation = generation_of(entry)?;
    let is_wave32 = descriptor.stated("wavefront_size32")?.map_or(generation > 9, |value| value == 1);
    let lanes = if is_wave32 { 32 } else { 64 };
    let mut wave = Wave::new(lanes, invocation.garbage);
    wave.modes = Modes::set_by(&descriptor)?;
    wave.resources = Resources::declared_by(&descriptor, generation)?;

    let with_buffer;
    let invocation = if invocation.is_entry() {
        let arguments = vec![Argument::Pointer { buffer: 0, offset: 0 }];
        with_buffer = Invocation { arguments, buffers: vec![standard_buffer()], ..invocation.clone() };
        memory.reset(&with_buffer)?;
        &with_buffer
    } else if invocation.vector_bits as usize == 32 * lanes {
        // The assembly does not name a function's calling convention. Only in a call with arguments is every function
        // known to follow the usual one, so only then are returns checked.
        wave.frames = Some(Vec::new());
        invocation
    } else {
        return Err(unsupported("a kernel for another wave size"));
    };
    for argument in &invocation.arguments {
        let bytes = match argument {
            Argument::Pointer { buffer, offset } => &LAYOUT.pointer(invocation, *buffer, *offset)?.to_le_bytes()[..],
            Argument::Value { bytes, .. } => bytes,
        };
        wave.arguments.resize(wave.arguments.len().next_multiple_of(bytes.len().next_power_of_two()), 0);
        wave.arguments.extend(bytes);
    }

    set_registers(&mut wave, &descriptor, generation)?;
    Ok(wave)
}

/// Fills the user and system SGPRs, and the VGPRs that hold the work-item id.
fn set_registers(wave: &mut Wave, descriptor: &Descriptor, generation: u32) -> Result<(), Trap> {
    let mut user = descriptor.user_words()?;
    let preloaded = wave.arguments.chunks(4).skip(descriptor.value("user_sgpr_kernarg_preload_offset")? as usize);
    let preloaded = preloaded.take(descriptor.value("user_sgpr_kernarg_preload_length")? as usize);
    user.extend(preloaded.map(|word| word.iter().rev().fold(0, |sum, &byte| sum << 8 | u32::from(byte))));
    user.truncate(MOST_USER_REGISTERS);
    wave.scalars[..user.len()].copy_from_slice(&user);
    let mut next = descriptor.user_registers()?;
    for name in SYSTEM_REGISTERS {
        if descriptor.is_set(name)? {
            wave.scalars[next] = 0;
            next += 1;
        }
    }
    // gfx12 passes the workgroup's position in `ttmp` registers.
    if generation >= 12 {
        wave.scalars[TRAP_TEMPORARIES + 7..=TRAP_TEMPORARIES + 9].fill(0);
    }
    *wave.vector(0) = std::array::from_fn(|lane| lane as u32);
    // Older CPUs have the other two coordinates in registers of their own.
    for register in 1..=descriptor.value("system_vgpr_workitem_id")?.min(2) {
        wave.vector(register as usize).fill(0);
    }
    Ok(())
}

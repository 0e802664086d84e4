//! The state in which a kernel starts, as its own directives ask for it: one wave, with all lanes on, in workgroup 0.

use super::{
    LAYOUT,
    wave::{TRAP_TEMPORARIES, Wave},
};
use crate::{
    assembly::{Source, constant, split_mnemonic},
    machine::{Argument, Invocation, Memory, Trap, wave::standard_buffer},
};

pub const ARGUMENTS: u64 = 0x20_0000_0000;
/// Where the dispatch packet and the queue would be.
pub const UNMODELLED: u64 = 0x21_0000_0000;
pub const SCRATCH_DESCRIPTOR: [u32; 4] = [0x5c00_0000, 0x8000_0022, u32::MAX, 0x00e0_0000];

/// The user SGPRs in their order, each with its words.
const USER_REGISTERS: [(&str, &[u32]); 7] = [
    ("user_sgpr_private_segment_buffer", &SCRATCH_DESCRIPTOR),
    ("user_sgpr_dispatch_ptr", &[0, (UNMODELLED >> 32) as u32]),
    ("user_sgpr_queue_ptr", &[0, (UNMODELLED >> 32) as u32]),
    ("user_sgpr_kernarg_segment_ptr", &[0, (ARGUMENTS >> 32) as u32]),
    ("user_sgpr_dispatch_id", &[0, 0]),
    ("user_sgpr_flat_scratch_init", &[0, 0]),
    ("user_sgpr_private_segment_size", &[0]),
];

/// Those that follow them, each with whether it is there by default. All are zero in the first wave.
const SYSTEM_REGISTERS: [(&str, i64); 5] = [
    ("system_sgpr_workgroup_id_x", 1),
    ("system_sgpr_workgroup_id_y", 0),
    ("system_sgpr_workgroup_id_z", 0),
    ("system_sgpr_workgroup_info", 0),
    ("system_sgpr_private_segment_wavefront_offset", 0),
];

/// The evaluator rounds to nearest and keeps denormals. Each mode with its default and the value for that.
const FLOAT_MODES: [(&str, i64, i64); 4] = [
    ("float_round_mode_32", 0, 0),
    ("float_round_mode_16_64", 0, 0),
    ("float_denorm_mode_32", 3, 3),
    ("float_denorm_mode_16_64", 3, 3),
];

/// The CPU that a text or a flag names: `gfx90a`.
pub fn processor(text: &str) -> Option<&str> {
    let name = &text[text.find("gfx")?..];
    name.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

/// The generation of a CPU that the evaluator knows.
pub fn generation(processor: &str) -> Option<u32> {
    let digits = processor.strip_prefix("gfx")?;
    let generation = digits.get(..digits.len().checked_sub(2)?)?.parse().ok()?;
    ((9..=12).contains(&generation) && !digits.starts_with("125")).then_some(generation)
}

pub fn generation_of(source: Source) -> Result<u32, Trap> {
    let target = source.notes().iter().find(|note| note.starts_with(".amdgcn_target"));
    let name = target.and_then(|target| processor(target));
    name.and_then(generation).ok_or_else(|| Trap::Unsupported(name.unwrap_or("code without .amdgcn_target").into()))
}

/// The directives between `.amdhsa_kernel` and its end.
pub fn descriptor<'a>(entry: Source<'a, 'a>) -> Option<&'a [&'a str]> {
    let notes = entry.notes();
    // Compilers put it right after the code.
    let after = notes.partition_point(|note| note.as_ptr() < entry.instruction.text.as_ptr());
    let is_own = |&position: &usize| {
        matches!(split_mnemonic(notes[position]), (".amdhsa_kernel", name)
            if entry.module.entry(name).is_some_and(|named| named.index == entry.index))
    };
    let rest = &notes[(after..notes.len()).chain(0..after).find(is_own)? + 1..];
    rest.split(|note| *note == ".end_amdhsa_kernel").next()
}

/// A call without arguments is one of a standalone source's entry, which gets the standard buffer.
pub fn enter(entry: Source, invocation: &Invocation, memory: &mut Memory) -> Result<Wave, Trap> {
    let unsupported = |what: &str| Trap::Unsupported(what.to_owned());
    let directives = descriptor(entry).ok_or_else(|| unsupported("a start in a function that is not a kernel"))?;
    let settings = directives.iter().filter_map(|note| Some(split_mnemonic(note.strip_prefix(".amdhsa_")?)));
    let settings: Vec<_> = settings.collect();
    let setting = |name: &str, default: i64| match settings.iter().find(|(key, _)| *key == name) {
        // One that depends on a function in another text can only be the need for a stack.
        Some((_, value)) => constant(value).unwrap_or(1),
        None => default,
    };
    if let Some((name, ..)) = FLOAT_MODES.iter().find(|(name, default, known)| setting(name, *default) != *known) {
        return Err(unsupported(&format!("another .amdhsa_{name}")));
    }
    let generation = generation_of(entry)?;
    let lanes = if setting("wavefront_size32", (generation > 9).into()) == 1 { 32 } else { 64 };
    let mut wave = Wave::new(lanes, invocation.garbage);

    let with_buffer;
    let invocation = if invocation.is_entry() {
        let arguments = vec![Argument::Pointer { buffer: 0, offset: 0 }];
        with_buffer = Invocation { arguments, buffers: vec![standard_buffer()], ..invocation.clone() };
        memory.reset(&with_buffer)?;
        &with_buffer
    } else if invocation.vector_bits as usize == 32 * lanes {
        // Only here is every function known to follow the usual convention, which the assembly does not name.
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

    let user = USER_REGISTERS.iter().filter(|(name, _)| setting(name, 0) == 1).flat_map(|(_, words)| *words);
    let preloaded = wave.arguments.chunks(4).skip(setting("user_sgpr_kernarg_preload_offset", 0) as usize);
    let preloaded = preloaded.map(|word| word.iter().rev().fold(0, |sum, &byte| sum << 8 | u32::from(byte)));
    let user: Vec<_> =
        user.copied().chain(preloaded.take(setting("user_sgpr_kernarg_preload_length", 0) as usize)).take(32).collect();
    wave.scalars[..user.len()].copy_from_slice(&user);
    // The count may include padding.
    let first = setting("user_sgpr_count", user.len() as i64).clamp(0, 32) as usize;
    let system = SYSTEM_REGISTERS.iter().filter(|(name, default)| setting(name, *default) != 0).count();
    wave.scalars[first..][..system].fill(0);
    if generation >= 12 {
        wave.scalars[TRAP_TEMPORARIES + 7..=TRAP_TEMPORARIES + 9].fill(0);
    }
    *wave.vector(0) = std::array::from_fn(|lane| lane as u32);
    // Older CPUs have the other two coordinates in registers of their own.
    (1..=setting("system_vgpr_workitem_id", 0).clamp(0, 2)).for_each(|at| wave.vector(at as usize).fill(0));
    Ok(wave)
}

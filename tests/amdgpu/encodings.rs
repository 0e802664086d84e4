//! Holds the forms of instruction in the recorded kernels, and near misses of each, against the assembler.

use itertools::Itertools;
use lanefuzz::target::amdgpu::Amdgpu;

use crate::support::{
    near_misses::{Changes, hold, near_misses},
    random,
};

const CHANGES: Changes = &[
    // Too many scalars or literals for the constant bus, and operands where none fits.
    (r"\b([vs]\d+)\b[^.]", "s1 s2 v1 a1 0x1234 0x4321 7 vcc_lo m0 s[2:3] v256 s106"),
    (r"\b[vs]\[(\d+:\d+)\]", "1:2 2:3 2:5 1:4 0:2"),
    (r" (0x[0-9a-f]+|-?\d+)\b", "0x12345 65 -17 s3 v3"),
    (r"offset:(-?\d+)", "-4097 4096 16777216"),
    (r"(_e32|_e64|_sdwa) ", "_ _e32 _e64"),
];

#[test]
fn nothing_passes_that_the_assembler_rejects() {
    let mut random = random();
    // LLVM 19 lacks gfx950, so its forms are tried on the CPUs before it.
    for (cpu, recorded, count, descriptor) in [
        ("gfx90a", include_str!("recorded/gfx950.s"), 780, ""),
        ("gfx942", include_str!("recorded/gfx950.s"), 780, ""),
        ("gfx1100", include_str!("recorded/gfx1100.s"), 388, "; .amdhsa_wavefront_size32 1\n"),
        ("gfx1200", include_str!("recorded/gfx1200.s"), 654, "; .amdhsa_wavefront_size32 1\n"),
    ] {
        let lines = recorded.lines().map(|line| line.split(';').next().unwrap().trim());
        let is_instruction = |line: &&str| line.contains(' ') && line.split(' ').next().unwrap().contains('_');
        // Halves of registers are written in two ways, of which an assembler takes one at a time.
        let instructions =
            lines.filter(is_instruction).filter(|line| !line.contains(['.', '@']) && !line.contains("16"));
        let forms = instructions.unique_by(|line| line.replace(char::is_numeric, "")).map(str::to_owned).collect_vec();
        let snippets = near_misses(&forms, CHANGES, 8, &mut random);
        let header = format!(".amdgcn_target \"amdgcn-amd-amdhsa--{cpu}\"\n{descriptor}");
        hold(&Amdgpu, include_str!("../../docs/reference/amdgpu.md"), &header, &snippets, "s_nop 0");
        assert_eq!(forms.len(), count);
    }
}

//! What a kernel's descriptor declares, and what it means by the directives that it leaves out.

use std::process::Command;

use lanefuzz::{
    machine::{Invocation, Trap},
    target::{Target, amdgpu::Amdgpu},
    toolchain::newest_program,
};

use crate::{kernel, run};

const CALL: &str = "s_getpc_b64 s[6:7] | s_add_u32 s6, s6, f@rel32@lo+4 | s_addc_u32 s7, s7, f@rel32@hi+12
    s_swappc_b64 s[30:31], s[6:7]";

/// `directives` are apart by semicolons and lack `.amdhsa_`.
fn declaring(cpu: &str, body: &str, directives: &str, rest: &str) -> String {
    let directives = directives.split("; ").filter(|it| !it.is_empty()).map(|it| format!(".amdhsa_{it}\n"));
    kernel(cpu, body, &directives.collect::<String>(), rest)
}

fn first_lane(text: &str) -> Result<u32, Trap> {
    run(text, &Invocation::entry(2048, 7)).map(|lanes| lanes[0])
}

#[track_caller]
fn assert_faults(text: &str, reason: &str) {
    let result = first_lane(text);
    assert!(matches!(&result, Err(Trap::Fault(fault)) if fault.contains(reason)), "{result:?} on {text}");
}

#[test]
fn a_kernel_may_use_what_it_declares_and_no_more() {
    let store = "scratch_store_dword off, v0, off offset:2048";
    let through_flat = "s_mov_b64 s[6:7], src_private_base | v_mov_b32 v2, 0 | v_mov_b32 v3, s7
        flat_store_dword v[2:3], v0";
    let stack = "system_sgpr_private_segment_wavefront_offset 1; private_segment_fixed_size";
    let room = "enable_private_segment 1; private_segment_fixed_size";
    // The CPU, the code, the directives that it needs, and the words of the fault if the last is one less.
    #[rustfmt::skip]
    let rows = [
        ("gfx1100", "v_mov_b32 v200, 0", "next_free_vgpr 201", "VGPR"),
        ("gfx1100", "v_add_f32 v1, v0, -|v9|", "float_denorm_mode_32 3; next_free_vgpr 10", "VGPR"),
        ("gfx1100", "v_mov_b16 v9.h, 0", "next_free_vgpr 10", "VGPR"),
        ("gfx1100", "v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v8, 0", "next_free_vgpr 9", "VGPR"),
        ("gfx1100", "v_mov_b32 v15, 0", "wavefront_size32 0; next_free_vgpr 8; shared_vgpr_count 1", "VGPR"),
        ("gfx90a", "v_lshlrev_b64 v[6:7], 0, 0", "accum_offset 8; next_free_vgpr 8", "VGPR"),
        ("gfx90a", "v_mov_b32 v7, 0", "next_free_vgpr 64; accum_offset 8", "VGPR"),
        ("gfx90a", "v_accvgpr_write_b32 a3, 0", "accum_offset 8; next_free_vgpr 12", "AGPR"),
        ("gfx908", "v_accvgpr_write_b32 a11, 0", "next_free_vgpr 12", "AGPR"),
        ("gfx90a", "s_mov_b64 s[100:101], 0", "next_free_sgpr 102", "SGPR"),
        ("gfx90a", "v_cmp_eq_u32 vcc, 0, v0", "reserve_vcc 1", "reserve_vcc"),
        ("gfx90a", "v_cmp_eq_u32 0, v0", "reserve_vcc 1", "reserve_vcc"),
        ("gfx90a", "s_cbranch_vccz next | next:", "reserve_vcc 1", "reserve_vcc"),
        ("gfx90a", "s_mov_b32 flat_scratch_lo, 0", "reserve_flat_scratch 1", "reserve_flat_scratch"),
        ("gfx90a", through_flat, &format!("{stack} 4; reserve_flat_scratch 1"), "reserve_flat_scratch"),
        ("gfx90a", through_flat, &format!("{stack} 4"), "private_segment_fixed_size"),
        ("gfx90a", "buffer_store_dword v0, off, s[0:3], 0 offset:8", &format!("{stack} 12"), "private_segment_fixed_size"),
        ("gfx942", store, &format!("{room} 2052"), "private_segment_fixed_size"),
        ("gfx942", "scratch_load_dword v1, v0, off", &format!("{room} 64"), "private_segment_fixed_size"),
        ("gfx942", store, "private_segment_fixed_size 2052; enable_private_segment 1", "does not enable"),
        ("gfx942", store, &format!("{room} 16; uses_dynamic_stack 1"), "private_segment_fixed_size"),
        ("gfx90a", "", "kernarg_size 8", "kernarg_size"),
    ];
    for (cpu, body, directives, reason) in rows {
        let enough = declaring(cpu, body, directives, "");
        assert_eq!(first_lane(&enough).err(), None, "{enough}");
        let (start, last) = directives.rsplit_once(' ').unwrap();
        assert_faults(&declaring(cpu, body, &format!("{start} {}", last.parse::<u32>().unwrap() - 1), ""), reason);
    }
    assert_faults(&declaring("gfx90a", "s_load_dword s6, s[4:5], 8", "kernarg_size 8", ""), "kernarg_size");
}

#[test]
fn what_hardware_always_gives_needs_no_declaration() {
    let text =
        declaring("gfx1100", "s_mov_b32 vcc_lo, 5 | v_mov_b32 v1, vcc_lo", "next_free_sgpr 0; reserve_vcc 0", "");
    assert_eq!(first_lane(&text), Ok(5));
    let text = declaring("gfx900", "v_mov_b32 v1, 5", "next_free_vgpr .amdgcn.next_free_vgpr; kernarg_size 0", "");
    assert_eq!(first_lane(&text), Ok(5));
}

#[test]
fn a_stack_that_the_compiler_could_only_guess_is_not_its_fault() {
    let guessed = "enable_private_segment 1; private_segment_fixed_size 4096";
    let body = "s_movk_i32 s6, 0x1000 | scratch_store_dword off, v0, s6";
    assert!(matches!(first_lane(&declaring("gfx942", body, guessed, "")), Err(Trap::Unsupported(_))));
    assert_faults(&declaring("gfx942", body, &format!("{guessed}; uses_dynamic_stack 0"), ""), "private memory");
}

#[test]
fn a_callee_counts_if_the_compiler_saw_it() {
    let callee = "\n.globl f\nf:\nv_mov_b32 v40, 5\nv_mov_b32 v1, v40\ns_setpc_b64 s[30:31]\n";
    let directives = "next_free_vgpr max(totalnumvgprs(run.num_agpr, run.num_vgpr), 1, 0); \
        accum_offset (((((alignto(max(1, run.num_vgpr), 4)/4)-1)&~65536)&63)+1)*4; \
        next_free_sgpr max(100+extrasgprs(1, run.num_vgpr>0||0, 1), 1, 0)-6";
    let text = |count: u32| {
        let symbols =
            format!(".set run.num_agpr, 0 | .set run.num_vgpr, max(2, f.num_vgpr) | .set f.num_vgpr, {count}");
        declaring("gfx90a", CALL, directives, &symbols)
    };
    assert_eq!(first_lane(&(text(41) + callee)), Ok(5));
    assert_faults(&(text(40) + callee), "VGPR");

    let apart = Amdgpu.load(&[&text(0), &format!(".amdgcn_target \"gfx90a\"{callee}")]).call(
        "run",
        &Invocation::entry(2048, 7),
        100,
        None,
    );
    assert_eq!(apart.unwrap().checksum(), 5);
}

#[test]
fn a_value_that_cannot_be_computed_is_unsupported() {
    for expression in ["elsewhere", "cycle", "alignto(1, 0)", "unknown(1)", "max(", "-1"] {
        let text = declaring("gfx90a", "", &format!("next_free_vgpr {expression}"), ".set cycle, cycle+cycle");
        assert_eq!(first_lane(&text), Err(Trap::Unsupported("the expression of .amdhsa_next_free_vgpr".into())));
    }
}

#[test]
fn other_float_modes_run_until_they_would_matter() {
    let unsupported = |what: &str| Err(Trap::Unsupported(what.into()));
    let flushed = unsupported("a denormal that .amdhsa_float_denorm_mode_32 flushes");
    #[rustfmt::skip]
    let rows = [
        ("v_add_f32 v1, 1, 1", "float_denorm_mode_32 3", Ok(2)),
        ("v_add_f32 v1, 1, 1", "", flushed.clone()),
        ("v_mul_f32 v1, 0x800000, 0.5", "", flushed.clone()),
        ("s_add_f32 s6, 1, 1", "", flushed),
        ("v_add_f32 v1, 1.0, 1.0 | v_cmp_eq_f32 vcc_lo, v1, v1", "", Ok(0x4000_0000)),
        ("v_mov_b32 v1, 0 | v_add_f16 v1, 1, 1", "", Ok(2)),
        ("v_add_f16 v1, 1, 1", "float_denorm_mode_16_64 0", unsupported("a denormal that .amdhsa_float_denorm_mode_16_64 flushes")),
        ("v_max_f32 v1, 0x7f800001, 1.0", "ieee_mode 0", unsupported("a signalling NaN without .amdhsa_ieee_mode")),
        ("v_max_f32 v1, 0x7fc00000, 0x7fc00000 clamp", "", Ok(0)),
        ("v_max_f32 v1, 0x7fc00000, 0x7fc00000 clamp", "dx10_clamp 0", Ok(0x7fc0_0000)),
        ("", "fp16_overflow 1", unsupported("another .amdhsa_fp16_overflow")),
    ];
    for (body, directives, expected) in rows {
        assert_eq!(first_lane(&declaring("gfx1150", body, directives, "")), expected, "{body} under {directives}");
    }
}

/// The assembler prints every directive, so what it makes of a short descriptor must run as that does.
#[test]
fn defaults_are_those_of_the_assembler() {
    let bodies = [
        "v_add_f32 v1, 1, 1",
        "v_add_f16 v1, 1, 1",
        "v_mov_b32 v2, 0x7f800001 | v_max_f32 v1, v2, v2",
        "v_mov_b32 v2, 0x7fc00000 | v_max_f32_e64 v1, v2, v2 clamp",
        "s_mov_b32 vcc_lo, 5 | v_mov_b32 v1, vcc_lo",
        "v_mov_b32 v1, s6",
        "v_mov_b32 v1, s7",
        "buffer_store_dword v0, off, s[0:3], 0",
    ];
    let assembler = newest_program("llvm-mc").expect("llvm-mc is not on PATH; scripts/test installs it");
    let file = tempfile::NamedTempFile::new().unwrap();
    for cpu in ["gfx900", "gfx1030"] {
        for body in bodies {
            let short = declaring(cpu, body, "next_free_vgpr 3; next_free_sgpr 100", "");
            std::fs::write(&file, &short).unwrap();
            let flags = ["-triple=amdgcn-amd-amdhsa".to_owned(), format!("-mcpu={cpu}")];
            let output = Command::new(&assembler).args(flags).arg(file.path()).output().unwrap();
            let full = String::from_utf8(output.stdout).unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            assert!(full.contains(".amdhsa_float_denorm_mode_32 0"), "{full}");
            let invocation = Invocation::entry(2048, 7);
            assert_eq!(run(&short, &invocation), run(&full, &invocation), "{cpu}: {body}");
        }
    }
}

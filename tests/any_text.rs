//! Any text gets a result from every evaluator. `cargo fuzz run assembly` goes on where this stops.

#[path = "../fuzz/fuzz_targets/assembly/input.rs"]
mod input;

use lanefuzz::{
    machine::{Invocation, Trap},
    target,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// In the order of `target::all`.
const FUNCTIONS: [&str; 4] = [
    "f: push {r4, lr}\nldr r1, =d\nvldrw.u32 q0, [r1, #0]\nvpt.s8 gt, q0, zr\nvaddt.i32 q1, q0, r2\nit eq\n\
     addeq r0, r1, r2, lsl #3\nmovs r0, #8\nbl malloc\npop {r4, pc}",
    "f: adrp x1, d\nldr q0, [x1, :lo12:d]\nptrue p0.s, vl4\nmovprfx z1, z0\nfmla z1.s, p0/m, z0.s, z2.s\n\
     ext v2.16b, v0.16b, v1.16b, #3\nubfx x0, x1, #3, #9\nb __floatuntisf",
    ".amdgcn_target \"gfx950\"\nf: s_mov_b64 s[2:3], exec\nv_add_u32_e32 v1, 4, v0\nv_cmp_gt_u32_e32 vcc, 7, v1\n\
     s_and_saveexec_b64 s[4:5], vcc\ns_endpgm\n.amdhsa_kernel f\n.amdhsa_user_sgpr_count 2\n.end_amdhsa_kernel",
    "f: { r1 = memw(##d)\np0 = cmp.eq(r0,#1)\nif (p0.new) r2 = add(r3,#4) }\nv1:0.w = vadd(v3:2.w,v5:4.w)\n\
     r3:2 = extractu(r1:0,#9,#3)\njump __hexagon_divsi3",
];
const DATA: &str =
    "\n.data\n.p2align 4\nd: .long 1, (2 << 3) | 4\n.asciz \"a\\101\"\n.fill 3, 2, 7\n.zero 8\n.comm c, 8, 4\n";

#[test]
fn edited_assembly_never_panics() {
    let mut random = Pcg64::seed_from_u64(0);
    for (target, function) in (0..).zip(FUNCTIONS) {
        let original = [&[target, 15], function.as_bytes(), DATA.as_bytes()].concat();
        assert_eq!(input::exercise(&original), 2, "{function}");
        for _ in 0..500 {
            let mut bytes =
                (0..random.random_range(1..4)).fold(original.clone(), |it, _| input::edited(&it, &mut random));
            bytes[1] = random.random();
            input::exercise(&bytes);
        }
    }
}

#[test]
fn a_routine_on_128_bits_is_unsupported_where_there_is_no_such_type() {
    for (name, text) in [("mve", "f: b __addtf3"), ("hexagon", "f: jump __floatuntisf")] {
        let stop = target::named(name).unwrap().load(&[text]).validate("f").unwrap_err();
        assert!(matches!(stop.trap, Trap::Unsupported(_)), "{stop}");
    }
}

/// Each part would take minutes if its time grew with the square of its size.
#[test]
fn many_labels_holes_and_comments_are_no_burden() {
    const MANY: usize = 100_000;
    let text = format!(
        "f: adrp x1, d\n2: ldr w0, [x1, :lo12:d]\nb 2b\n.data\n.p2align 2\nd: .long 5\n{}{}\nx {}*/ y",
        "1: .long 2b\n".repeat(MANY),
        ".byte 256\n".repeat(MANY),
        "/* ".repeat(MANY)
    );
    let result = target::named("sve").unwrap().load(&[&text]).call("f", &Invocation::entry(128, 0), MANY as u64, None);
    assert_eq!(result.unwrap_err().trap, Trap::StepLimit);
}

#[test]
fn a_blank_inside_a_hexagon_suffix_is_not_passed_over() {
    let validate = |line: &str| target::named("hexagon").unwrap().load(&[&format!("f: {line}")]).validate("f");
    for (before, suffix, after) in [("v7:6.h = vmpa(v7:6.ub,v3:2", ".ub", ")"), ("r0 = combine(r1.h,r2", ".h", ")")] {
        assert_eq!(validate(&[before, suffix, after].concat()), Ok(()));
        for (start, end) in (0..suffix.len()).map(|at| suffix.split_at(at)) {
            let stop = validate(&format!("{before}{start} {end}{after}")).unwrap_err();
            assert!(matches!(stop.trap, Trap::Unsupported(_)), "{stop}");
        }
    }
}

//! Any text gets a result from every evaluator. `cargo fuzz run assembly` goes on where this stops.

#[path = "../fuzz/fuzz_targets/assembly/input.rs"]
mod input;

use std::fs;

use lanefuzz::{
    machine::{Invocation, Trap},
    target,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// What follows each sample.
const DATA: &str =
    "\n.data\n.p2align 4\nd: .long 1, (2 << 3) | 4\n.asciz \"a\\101\"\n.fill 3, 2, 7\n.zero 8\n.comm c, 8, 4\n";

#[test]
fn edited_assembly_never_panics() {
    let mut random = Pcg64::seed_from_u64(0);
    for (position, name) in (0..).zip(target::names()) {
        let path = format!("{}/src/target/{name}/sample.s", env!("CARGO_MANIFEST_DIR"));
        let function = fs::read_to_string(&path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
        let original = [&[position, 15], function.trim_end().as_bytes(), DATA.as_bytes()].concat();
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

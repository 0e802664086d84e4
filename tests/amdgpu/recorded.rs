//! `recorded/` holds generated kernels as LLVM compiled them. Before each, a comment has the words that tinygrad's emulator
//! left in the buffer, lane 0 first. They were chosen so that every form of instruction in a much larger run is among them.

use std::fs;

use itertools::Itertools;
use lanefuzz::{
    machine::Invocation,
    target::{Target, amdgpu::Amdgpu},
};

/// The recordings leave out what the emulator gave every kernel.
const SHARED_DIRECTIVES: &str = ".amdhsa_float_denorm_mode_32 3
.amdhsa_enable_private_segment 1
.amdhsa_uses_dynamic_stack 1
.end_amdhsa_kernel";

#[test]
fn every_lane_is_as_the_emulator_left_it() {
    let mut compared = 0;
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/amdgpu/recorded")).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap().replace(".end_amdhsa_kernel", SHARED_DIRECTIVES);
        let mut evaluator = Amdgpu.load(&[&text]);
        for (function, recorded) in text.lines().filter_map(|line| line.strip_prefix("; ")?.split_once(" leaves ")) {
            // The emulator starts from zeros, but none of these kernels depends on that.
            for garbage in [0, 1] {
                let outcome = evaluator.call(function, &Invocation::entry(1024, garbage), 200_000, None).unwrap();
                assert_eq!(format!("{:x}", outcome.checksums().format(" ")), recorded, "{function} in {path:?}");
            }
            compared += 1;
        }
    }
    assert_eq!(compared, 401);
}

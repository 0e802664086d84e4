//! `cargo fuzz` instruments all of lanefuzz, but the paths taken in lanefuzz say nothing about the compiler: they would
//! fill the corpus with junk, and tracing each comparison is slow. So the linker sends those calls to a function that does
//! nothing, and libFuzzer sees only the counters that `src/counters.rs` sets. The target `assembly` is after lanefuzz's
//! own faults, and keeps its coverage.

const TARGETS: [&str; 4] = ["mve", "sve", "hexagon", "amdgpu"];

const HOOKS: [&str; 12] = [
    "8bit_counters_init",
    "pcs_init",
    "trace_pc_indir",
    "trace_switch",
    "trace_cmp1",
    "trace_cmp2",
    "trace_cmp4",
    "trace_cmp8",
    "trace_const_cmp1",
    "trace_const_cmp2",
    "trace_const_cmp4",
    "trace_const_cmp8",
];

fn main() {
    for hook in HOOKS.map(|hook| format!("__sanitizer_cov_{hook}")) {
        let argument = format!("-Wl,--wrap={hook},--defsym=__wrap_{hook}=__sanitizer_lanefuzz_ignore");
        for target in TARGETS {
            println!("cargo::rustc-link-arg-bin={target}_loops={argument}");
            println!("cargo::rustc-link-arg-bin={target}_calls={argument}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}

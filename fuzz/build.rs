//! `cargo fuzz` instruments all of lanefuzz, but the paths taken in lanefuzz say nothing about the compiler: they would
//! fill the corpus with junk, and tracing each comparison is slow. So the linker sends those calls to a function that does
//! nothing, and libFuzzer sees only the counters that `src/counters.rs` sets.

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
        println!("cargo::rustc-link-arg-bins=-Wl,--wrap={hook},--defsym=__wrap_{hook}=__sanitizer_lanefuzz_ignore");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

//! `cargo fuzz` instruments all of lanefuzz, but the paths taken in lanefuzz say nothing about the compiler: they would
//! fill the corpus with junk, and tracing each comparison is slow. So the linker sends those calls to a function that does
//! nothing, and libFuzzer sees only the counters that `src/counters.rs` sets. The target `assembly` is after lanefuzz's
//! own faults, and keeps its coverage.

use std::fs;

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

/// The fuzz targets that test a compiler. Each is one file in `fuzz_targets`, where `assembly` is a folder.
fn compiler_fuzz_targets() -> Vec<String> {
    let entries = fs::read_dir("fuzz_targets").expect("the crate has its fuzz targets");
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    names.filter_map(|name| name.strip_suffix(".rs").map(str::to_owned)).collect()
}

fn main() {
    for target in compiler_fuzz_targets() {
        for hook in HOOKS.map(|hook| format!("__sanitizer_cov_{hook}")) {
            let argument = format!("-Wl,--wrap={hook},--defsym=__wrap_{hook}=__sanitizer_lanefuzz_ignore");
            println!("cargo::rustc-link-arg-bin={target}={argument}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=fuzz_targets");
}

//! What libFuzzer takes for coverage.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use lanefuzz::machine::assembly::{CodeShape, SHAPES};

/// libFuzzer clears the section a word at a time.
#[repr(align(8))]
struct Counters([AtomicU8; SHAPES]);

/// libFuzzer clears this section before each input, and reads it afterwards.
#[unsafe(link_section = "__libfuzzer_extra_counters")]
#[used]
static COUNTERS: Counters = Counters([const { AtomicU8::new(0) }; SHAPES]);

pub fn mark(shapes: &[CodeShape]) {
    shapes.iter().for_each(|&shape| COUNTERS.0[usize::from(shape)].store(1, Relaxed));
}

/// Stands in for the hooks that `build.rs` lists. LLVM does not instrument a function whose name starts like this.
#[unsafe(no_mangle)]
extern "C" fn __sanitizer_lanefuzz_ignore() {}

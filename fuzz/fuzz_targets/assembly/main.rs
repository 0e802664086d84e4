//! Fuzzes lanefuzz itself: any text must get a result from the assembly reader and an evaluator.

#![no_main]

mod input;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    input::exercise(bytes);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, room: usize, seed: u32| {
    let mut random = Pcg64::seed_from_u64(seed.into());
    match random.random_bool(0.5).then(|| input::edited(&data[..size], &mut random)).filter(|new| new.len() <= room) {
        Some(new) => {
            data[..new.len()].copy_from_slice(&new);
            new.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, room),
    }
});

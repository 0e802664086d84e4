//! Garbage: pseudo-random bits for all that an ABI leaves unspecified, such as unused registers and fresh stack.
//! Correct code gives the same result for every seed.

/// Word `index` of the garbage for `seed`. It is simple enough for an emulator's harness to compute as well:
/// two rounds of a multiplication by [`GARBAGE_FACTOR`] and an exclusive-or with the upper half.
///
/// Seed zero gives zeros, which is the state in which a plain emulator starts a program.
pub const fn garbage(seed: u32, index: u32) -> u32 {
    const fn round(word: u32) -> u32 {
        let product = word.wrapping_mul(GARBAGE_FACTOR);
        product ^ (product >> 16)
    }
    if seed == 0 { 0 } else { round(round(index) ^ seed) }
}

/// 2³² over the golden ratio, made odd.
pub const GARBAGE_FACTOR: u32 = 0x9e37_79b1;

/// Fills `bytes`, a whole number of words, with the garbage from word `first` on.
pub fn fill_with_garbage(bytes: &mut [u8], seed: u32, first: u32) {
    for (index, word) in bytes.chunks_exact_mut(4).enumerate() {
        word.copy_from_slice(&garbage(seed, first.wrapping_add(index as u32)).to_le_bytes());
    }
}

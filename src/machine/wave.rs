//! The entry of a standalone source on a machine that runs it in many lanes at once.
//!
//! It is a kernel for one wave that takes the address of the standard buffer, and lane L leaves its checksum in word L.

use super::{Buffer, Element, GARBAGE_FACTOR, LaneCount};

pub const BUFFER_BYTES: usize = 4096;
pub const MOST_LANES: usize = 64;
/// Those of a vector with an element for each lane of the wave.
pub const ALL_LANES: LaneCount = LaneCount::scalable(4);

/// A vector register has a word for each lane.
pub const fn lanes(vector_bits: u32) -> usize {
    vector_bits as usize / 32
}

pub fn standard_buffer() -> Buffer {
    let words = (0..BUFFER_BYTES as u32 / 4).map(|index| index.wrapping_mul(GARBAGE_FACTOR).to_le_bytes());
    Buffer { element: Element::U32, bytes: words.collect::<Vec<_>>().into_flattened() }
}

/// The numbers of the bits that are set.
pub fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(lane)
    })
}

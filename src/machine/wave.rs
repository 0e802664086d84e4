//! What all GPU targets share. They run a program in all the lanes of a wave at once.
//!
//! There, the entry of a standalone source is a kernel for one wave. It takes the address of the [`standard_buffer`],
//! and lane L leaves its checksum in word L.

use super::{Buffer, Element, GARBAGE_FACTOR, LaneCount};

pub(crate) const BUFFER_BYTES: usize = 4096;
pub(crate) const MOST_LANES: usize = 64;
/// The lane count of a vector with an element for each lane of the wave: one for every 32 bits of the vector length.
pub(crate) const ALL_LANES: LaneCount = LaneCount::scalable(4);

/// The number of lanes in a wave whose vector registers have `vector_bits`. A register has a word for each lane.
pub(crate) const fn lanes(vector_bits: u32) -> usize {
    vector_bits as usize / 32
}

/// The buffer that the kernel of a standalone source gets. It always starts with the same words.
pub fn standard_buffer() -> Buffer {
    let words = (0..BUFFER_BYTES as u32 / 4).map(|index| index.wrapping_mul(GARBAGE_FACTOR).to_le_bytes());
    Buffer { element: Element::U32, bytes: words.collect::<Vec<_>>().into_flattened() }
}

/// The lanes whose bits are set in `mask`, lowest first.
pub(crate) fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = mask.trailing_zeros() as usize;
        // Clear the lowest set bit, or end if there is none.
        mask &= mask.checked_sub(1)?;
        Some(lane)
    })
}

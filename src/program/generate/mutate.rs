//! Changes to a case's bytes that alter some of its parts and leave the others.

use super::choices::CHUNK;
use crate::support::hash::mix;

/// The first parts choose the types and operations that all the others draw from.
const SWARM_PARTS: usize = 2;

/// `parent`, with a quarter or a half of its parts taken from `donor`.
pub fn crossed(parent: &[u8], mut donor: Vec<u8>, seed: u64) -> Vec<u8> {
    let share = 2 << (seed % 2);
    for (part, (to, from)) in donor.chunks_mut(CHUNK).zip(parent.chunks(CHUNK)).enumerate() {
        if part < SWARM_PARTS || !mix(seed, part as u64).is_multiple_of(share) {
            to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
        }
    }
    donor
}

/// `bytes` without one of its parts, or without its end. A part that has no bytes is the plainest.
pub fn shortened(bytes: &[u8], seed: u64) -> Vec<u8> {
    let at = mix(seed, 0) as usize % bytes.len().max(1);
    let part = at / CHUNK * CHUNK;
    if seed.is_multiple_of(2) {
        bytes[..at].to_vec()
    } else {
        [&bytes[..part], &bytes[bytes.len().min(part + CHUNK)..]].concat()
    }
}

//! Checks that a lane-wise instruction has an encoding for its registers and lane sizes, as listed in shapes.txt. The
//! instruction's row cannot tell, because it computes with lanes of any size.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    operand::{Operand, Vector, size},
    operation::{Decoded, require_known, split_predicate},
};

/// For each mnemonic, its patterns, each with the bits of the narrowest lane.
static SHAPES: LazyLock<FxHashMap<String, Vec<(&str, u32)>>> = LazyLock::new(|| {
    let mut shapes = FxHashMap::<_, Vec<_>>::default();
    for line in include_str!("shapes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (patterns, sizes, names) = line.split(" | ").collect_tuple().expect("a line has three columns");
        let sizes = sizes.split("").filter_map(size).collect_vec();
        for name in names.split(' ').flat_map(|name| ["s", "u"].map(|sign| name.replace('?', sign))).dedup() {
            shapes.entry(name).or_default().extend(iproduct!(patterns.split(' '), sizes.iter().copied()));
        }
    }
    shapes
});

/// An operand's letter in a pattern, and the bits of its lanes if it has any. `position` counts from the destination.
fn describe(position: usize, operand: Operand) -> Option<(u8, Option<u32>)> {
    Some(match operand {
        Operand::V(vector) => (letter(vector), Some(vector.bits)),
        Operand::Lane(vector, _) => (b'i', Some(vector.bits)),
        Operand::P(predicate) if position == 0 => (b'p', Some(predicate.bits)),
        Operand::P(predicate) => (if predicate.merging { b'm' } else { b'g' }, None),
        Operand::Immediate(_) | Operand::Float(_) => (b'#', None),
        // A shift belongs to the immediate before it.
        Operand::Shifted(..) => return None,
        _ => (b'?', None),
    })
}

fn letter(vector: Vector) -> u8 {
    match vector.bits * vector.lanes.count {
        _ if vector.is_scalable() => b'z',
        _ if vector.is_scalar() => b's',
        128 => b'v',
        64 => b'u',
        32 => b't',
        _ => b'?',
    }
}

/// Refuses a lane-wise instruction whose operands match none of its patterns. Every other instruction, such as the
/// `add` of general registers, is accepted.
pub fn check(mnemonic: &str, text: &str, operands: &[Operand]) -> Decoded<()> {
    let sources = split_predicate(operands.get(1..).unwrap_or_default()).1;
    let ([Operand::V(_), ..], Some(shapes)) = (sources, SHAPES.get(mnemonic)) else { return Ok(()) };
    // `v0.1d` parses to the same operand as `d0`, but only the pairwise long additions, such as `uaddlp`, may use it.
    require_known(!text.contains(".1d") || mnemonic.ends_with("lp"))?;
    let described = || operands.iter().enumerate().filter_map(|(position, &operand)| describe(position, operand));
    let narrowest = described().filter_map(|(_, bits)| bits).min().unwrap_or(8);
    let mut pattern = SmallVec::<[u8; 16]>::new();
    for (letter, bits) in described() {
        pattern.push(letter);
        pattern.extend(bits.filter(|&bits| bits > narrowest).map(|bits| b'0' + (bits / narrowest) as u8));
    }
    require_known(shapes.iter().any(|&(other, bits)| bits == narrowest && other.as_bytes() == &pattern[..]))
}

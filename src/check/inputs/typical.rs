//! The values that a number is likely to be meant to have, by its name.
//!
//! Kernels often end by scaling and clamping their results. With arbitrary limits or shifts, every result is then the
//! same, and shows nothing of the loop that computed it. So half of all inputs heed the names.

use std::ops::RangeInclusive;

use super::cells::Cell;
use crate::machine::Element;

/// Each row has some words, with the range for an integer and for a float that has one of them in its name.
type Row = (&'static [&'static str], RangeInclusive<f64>, RangeInclusive<f64>);

const ROWS: [Row; 7] = [
    (&["min", "low", "lo"], -128.0..=-120.0, -60_000.0..=-50_000.0),
    (&["max", "high", "hi"], 120.0..=127.0, 50_000.0..=60_000.0),
    (&["shift", "shifts"], -8.0..=4.0, 0.0..=1.0),
    (&["mult", "multiplier"], 1e9..=2e9, 0.25..=2.0),
    (&["offset", "offs", "pad", "padding"], 0.0..=0.0, -1.0..=1.0),
    (&["zero", "zp"], -3.0..=3.0, -1.0..=1.0),
    (&["scale", "eps"], 1.0..=3.0, 0.002..=0.2),
];

/// The words for a distance in bytes, which must keep an address aligned.
const DISTANCES: [&str; 5] = ["stride", "increment", "bytes", "nb", "pitch"];
/// The alignment of the longest vectors that need any.
const ALIGNMENT: u64 = 128;

pub enum TypicalValues {
    Within(RangeInclusive<f64>),
    Aligned,
}

/// A long word may have a letter after it, as in `offseta`.
fn is_named(word: &str, known: &str) -> bool {
    word.strip_prefix(known).is_some_and(|rest| rest.len() <= usize::from(known.len() > 4))
}

pub fn typical_values(cell: &Cell) -> Option<TypicalValues> {
    let name = cell.name.rsplit('.').next()?.to_lowercase();
    let mut last_words = name.rsplit('_').take(2).map(|word| word.trim_end_matches(char::is_numeric));
    // Such a distance is a `size_t`. With a sign, it more often counts elements.
    if cell.is_size()
        && cell.element.bits >= 32
        && !cell.element.is_signed()
        && last_words.clone().any(|word| DISTANCES.contains(&word))
    {
        return Some(TypicalValues::Aligned);
    }
    let (words, integers, floats) =
        last_words.find_map(|word| ROWS.iter().find(|(words, ..)| words.iter().any(|known| is_named(word, known))))?;
    Some(TypicalValues::Within(match cell.element {
        element if element.is_float() => floats.clone(),
        element if !element.is_signed() && words.contains(&"max") => 250.0..=255.0,
        _ => integers.clone(),
    }))
}

/// Whether a cell is a size whose name does not say that it is something else.
pub fn may_be_count(cell: &Cell) -> bool {
    cell.is_size() && typical_values(cell).is_none()
}

impl TypicalValues {
    /// One of them, as far as its type allows. `bits` are random.
    pub fn lane(&self, element: Element, bits: u64) -> u64 {
        let Self::Within(range) = self else { return ALIGNMENT * (1 + bits % 4) };
        let number = range.start() + (range.end() - range.start()) * f64::from(bits as u32) / f64::from(u32::MAX);
        if element.is_float() { element.nearest(number) } else { element.truncate(number.round()) }
    }
}

//! An input is a byte that picks the target, a byte that picks the state, and texts with a NUL between them.

use lanefuzz::{
    machine::{Argument, Buffer, Element, Invocation, assembly::add_shapes},
    target::{self, watch::Moment},
};
use rand::{Rng, RngExt, seq::IndexedRandom};

const HEADER_BYTES: usize = 2;
const FUNCTIONS: usize = 2;
const STEPS: u64 = 200;
/// A trace formats every register after each step.
const TRACED_STEPS: u64 = 3;

const NUMBERS: &str = "0 1 2 3 4 7 8 15 16 31 32 33 63 64 65 127 128 255 256 4095 65536 16777215 2147483647 2147483648 \
    4294967295 4294967296 9223372036854775807 9223372036854775808 18446744073709551615";

/// Does all that lanefuzz does with an evaluator, and gives the number of calls that returned.
pub fn exercise(bytes: &[u8]) -> usize {
    let Some((&[target, state], text)) = bytes.split_first_chunk::<HEADER_BYTES>() else { return 0 };
    let target = target::all()[usize::from(target) % target::all().len()];
    let (text, lengths) = (String::from_utf8_lossy(text), target.vector_lengths());
    let entry = Invocation::entry(lengths[usize::from(state) % lengths.len()], state.into());
    let buffer = Buffer { element: Element::U8, bytes: (0..=255_u8).map(|byte| byte.wrapping_mul(state)).collect() };
    let with_pointers = Invocation {
        arguments: (0..4).map(|buffer| Argument::Pointer { buffer, offset: 128 }).collect(),
        buffers: vec![buffer; 4],
        ..entry.clone()
    };

    add_shapes(&text, target.syntax(), |_| Some(0), &mut [Vec::new()]);
    target.assembler_flags(&text);
    let mut evaluator = target.load(&text.split('\0').collect::<Vec<_>>());
    let mut returned = 0;
    for (function, _) in text.lines().filter_map(|line| line.split_once(':')).take(FUNCTIONS) {
        _ = (evaluator.fingerprint(function), evaluator.lines(function), evaluator.validate(function));
        for invocation in [&entry, &with_pointers] {
            returned += usize::from(evaluator.call(function, invocation, STEPS, None).is_ok());
        }
        // These two are slow, and so are left to one state in sixteen.
        if state % 16 == 15 {
            _ = evaluator.call(function, &entry, TRACED_STEPS, Some(&mut drop));
            _ = evaluator.watch(function, &with_pointers, TRACED_STEPS, &mut |_: Moment| {});
        }
    }
    returned
}

/// Changes a line, an operand, a word or a number as a whole, which changes of single bytes seldom do.
pub fn edited(bytes: &[u8], random: &mut impl Rng) -> Vec<u8> {
    let (header, text) = bytes.split_at(HEADER_BYTES.min(bytes.len()));
    let kind = random.random_range(0..5);
    let belongs = |byte: &u8| match kind {
        0 => *byte != b'\n',
        1 => !b",\n\t".contains(byte),
        2 => byte.is_ascii_alphanumeric() || *byte == b'_',
        3 => byte.is_ascii_alphabetic(),
        _ => byte.is_ascii_digit(),
    };
    let mut parts: Vec<_> = text.chunk_by(|a, b| belongs(a) == belongs(b)).map(<[u8]>::to_vec).collect();
    let places: Vec<_> = (0..parts.len()).filter(|&at| belongs(&parts[at][0])).collect();
    let (Some(&at), Some(&other)) = (places.choose(random), places.choose(random)) else { return bytes.to_vec() };
    let numbers: Vec<_> = NUMBERS.split_whitespace().collect();
    match (kind, random.random_range(0..4)) {
        (4, sign) => {
            parts[at] = format!("{}{}", if sign == 0 { "-" } else { "" }, numbers.choose(random).unwrap_or(&"")).into();
        }
        (_, 0) => drop(parts.drain(at.saturating_sub(1)..=at)),
        (_, 1) => drop(parts.splice(at + 1..at + 1, parts[other.saturating_sub(1)..=other].to_vec())),
        _ => parts[at] = parts[other].clone(),
    }
    [header, &parts.concat()].concat()
}

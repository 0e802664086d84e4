//! Long and halfword multiplies, saturation, extension, and arithmetic on the lanes of a core register.

use std::sync::LazyLock;

use super::arithmetic::FlexibleOperand;
use crate::{
    machine::Element,
    target::mve::{
        decode::{BuildResult, InstructionSet, register_action},
        operand::{Line, Operand},
        state::{GREATER_OR_EQUAL, ZR, replace_bits},
    },
};

type Product = fn(u32, u32) -> i128;

/// Multiplies. The mnemonics are the plain one, the one that adds a word, and the one that accumulates in a register
/// pair. An empty string means that there is no such form.
const PRODUCTS: &[([&str; 3], Product)] = &[
    (["smulbb", "smlabb", "smlalbb"], |a, b| bottom(a) * bottom(b)),
    (["smulbt", "smlabt", "smlalbt"], |a, b| bottom(a) * top(b)),
    (["smultb", "smlatb", "smlaltb"], |a, b| top(a) * bottom(b)),
    (["smultt", "smlatt", "smlaltt"], |a, b| top(a) * top(b)),
    (["smulwb", "smlawb", ""], |a, b| (signed(a) * bottom(b)) >> 16),
    (["smulwt", "smlawt", ""], |a, b| (signed(a) * top(b)) >> 16),
    (["smuad", "smlad", "smlald"], |a, b| bottom(a) * bottom(b) + top(a) * top(b)),
    (["smuadx", "smladx", "smlaldx"], |a, b| bottom(a) * top(b) + top(a) * bottom(b)),
    (["smusd", "smlsd", "smlsld"], |a, b| bottom(a) * bottom(b) - top(a) * top(b)),
    (["smusdx", "smlsdx", "smlsldx"], |a, b| bottom(a) * top(b) - top(a) * bottom(b)),
    (["smmul", "smmla", ""], |a, b| (signed(a) * signed(b)) >> 32),
    (["smmulr", "smmlar", ""], |a, b| (signed(a) * signed(b) + (1 << 31)) >> 32),
    (["", "smmls", ""], |a, b| (-signed(a) * signed(b)) >> 32),
    (["", "smmlsr", ""], |a, b| (-signed(a) * signed(b) + (1 << 31)) >> 32),
    (["", "", "smull smlal"], |a, b| signed(a) * signed(b)),
    (["", "", "umull umlal umaal"], |a, b| i128::from(a) * i128::from(b)),
    (["usad8", "usada8", ""], |a, b| {
        a.to_le_bytes().into_iter().zip(b.to_le_bytes()).map(|(a, b)| i128::from(a.abs_diff(b))).sum()
    }),
];

/// The mnemonics of the parallel additions and subtractions, such as `uqadd8`.
static PARALLEL: LazyLock<String> = LazyLock::new(|| {
    let names =
        itertools::iproduct!(["s", "q", "sh", "u", "uq", "uh"], ["add8", "add16", "sub8", "sub16", "asx", "sax"]);
    names.map(|(prefix, operation)| [prefix, operation].concat()).collect::<Vec<_>>().join(" ")
});

fn signed(word: u32) -> i128 {
    (word as i32).into()
}

fn bottom(word: u32) -> i128 {
    (word as i16).into()
}

fn top(word: u32) -> i128 {
    bottom(word >> 16)
}

/// Packs a word from the value that `lane` gives for each lane index.
fn word_of(element: Element, mut lane: impl FnMut(u32) -> i128) -> u32 {
    (0..32 / element.bits).fold(0, |word, index| word | (element.wrap(lane(index)) as u32) << (index * element.bits))
}

fn lane(element: Element, word: u32, index: u32) -> i128 {
    element.value((word >> (index * element.bits)).into())
}

pub fn define(set: &mut InstructionSet) {
    for &(names, product) in PRODUCTS {
        for (form, name) in names.into_iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            let build = if form == 2 { long_multiply } else { multiply };
            set.scalar(name, if form == 0 { "rrr" } else { "rrrr" }, move |line| build(line, product));
        }
    }
    set.scalar(&PARALLEL, "rrr", parallel);
    set.scalar("sxtb sxth uxtb uxth sxtb16 uxtb16", "rr rrh", extend);
    set.scalar("sxtab sxtah uxtab uxtah sxtab16 uxtab16", "rrr rrrh", extend);
    set.scalar("ssat usat", "rir rirh", saturate);
    set.scalar("ssat16 usat16", "rir", saturate);
    set.scalar("qadd qsub qdadd qdsub", "rrr", |line| {
        let [d, m, n] = line.numbers();
        let factor = if line.mnemonic.starts_with("qd") { 2 } else { 1 };
        let sign = if line.mnemonic.ends_with("sub") { -1 } else { 1 };
        register_action(move |core| {
            let term = core.saturate(Element::S32, factor * signed(core.r[n]));
            core.r[d] = core.saturate(Element::S32, signed(core.r[m]) + sign * term) as u32;
        })
    });
    set.scalar("pkhbt pkhtb", "rrr rrrh", |line| {
        let [d, n] = line.numbers();
        let second = FlexibleOperand::parse(line, 2)?;
        let shift = if line.mnemonic == "pkhbt" { "lsl" } else { "asr" };
        line.require(line.find(b'h').is_none_or(|operand| operand.text.starts_with(shift)))?;
        let kept = if line.mnemonic == "pkhbt" { 0xffff } else { 0xffff << 16 };
        register_action(move |core| core.r[d] = core.r[n] & kept | second.read(core).0 & !kept)
    });
    set.scalar("sel", "rrr", |line| {
        let [d, n, m] = line.numbers();
        register_action(move |core| {
            let source = |index: u32| core.r[if core.apsr >> (16 + index) & 1 != 0 { n } else { m }];
            core.r[d] = word_of(Element::U8, |index| lane(Element::U8, source(index), index));
        })
    });
}

fn multiply(line: &Line, product: Product) -> BuildResult {
    let [d, n, m, addend] = line.numbers();
    let sets_q = !line.mnemonic.starts_with("smm") && !line.mnemonic.starts_with("usad");
    register_action(move |core| {
        let sum = product(core.r[n], core.r[m]) + signed(core.r[addend]);
        if sets_q {
            core.note_overflow(Element::S32, sum);
        }
        core.r[d] = sum as u32;
    })
}

fn long_multiply(line: &Line, product: Product) -> BuildResult {
    let [low, high, n, m] = line.numbers();
    line.forbid(low == high, "writes one register twice")?;
    // The registers that are added to the product: a 64-bit pair and a single word.
    let [pair_low, pair_high, word] = match line.mnemonic {
        "smull" | "umull" => [ZR, ZR, ZR],
        "umaal" => [low, ZR, high],
        _ => [low, high, ZR],
    };
    register_action(move |core| {
        let addend = i128::from(core.pair(pair_low, pair_high)) + i128::from(core.r[word]);
        core.set_pair(low, high, (product(core.r[n], core.r[m]) + addend) as u64);
    })
}

fn parallel(line: &Line) -> BuildResult {
    let [d, n, m] = line.numbers();
    let name = line.mnemonic.trim_end_matches(char::is_numeric);
    let (prefix, operation) = name.split_at(name.len() - 3);
    let bits = if line.mnemonic.ends_with('8') { 8 } else { 16 };
    let element = if prefix.starts_with('u') { Element::unsigned(bits) } else { Element::signed(bits) };
    let saturates = prefix.ends_with('q');
    let halves = prefix.ends_with('h');
    // `subtracting` has a bit for each lane that subtracts. `swap` is 1 if the second operand's halves change places.
    let (subtracting, swap) = match operation {
        "add" => (0b0000, 0),
        "sub" => (0b1111, 0),
        "asx" => (0b01, 1),
        _ => (0b10, 1),
    };
    register_action(move |core| {
        let mut flags = 0;
        core.r[d] = word_of(element, |index| {
            let subtracts = subtracting >> index & 1 != 0;
            let a = lane(element, core.r[n], index);
            let b = lane(element, core.r[m], index ^ swap);
            let exact = if subtracts { a - b } else { a + b };
            let flag = if element.is_signed() || subtracts { exact >= 0 } else { !element.holds(exact) };
            // APSR.GE has one bit for each byte, so a halfword lane sets two.
            flags |= (u32::from(flag) * (bits / 4 - 1)) << (index * bits / 8);
            if saturates { element.saturate(exact).into() } else { exact >> u32::from(halves) }
        });
        if !saturates && !halves {
            replace_bits(&mut core.apsr, GREATER_OR_EQUAL, flags << 16);
        }
    })
}

fn extend(line: &Line) -> BuildResult {
    let adds = line.mnemonic.contains('a');
    let [d, n] = line.numbers();
    let second = FlexibleOperand::parse(line, 1 + usize::from(adds))?;
    line.require(line.find(b'h').is_none_or(|shift| shift.text.starts_with("ror") && shift.value % 8 == 0))?;
    let n = if adds { n } else { ZR };
    let bits = if line.mnemonic.contains('b') { 8 } else { 16 };
    let narrow = if line.mnemonic.starts_with('s') { Element::signed(bits) } else { Element::unsigned(bits) };
    let wide = if line.mnemonic.ends_with("16") { Element::U16 } else { Element::U32 };
    register_action(move |core| {
        let source = second.read(core).0;
        core.r[d] =
            word_of(wide, |index| lane(wide, core.r[n], index) + narrow.value(lane(wide, source, index) as u64));
    })
}

fn saturate(line: &Line) -> BuildResult {
    let [d] = line.numbers();
    let second = FlexibleOperand::parse(line, 2)?;
    let is_encodable = |shift: Operand| shift.value < 32 && matches!(shift.text.get(..3), Some("lsl" | "asr"));
    line.require(line.find(b'h').is_none_or(is_encodable))?;
    let source = if line.mnemonic.ends_with("16") { Element::S16 } else { Element::S32 };
    let is_signed = line.mnemonic.starts_with('s');
    let bits = line.immediate(1, i64::from(is_signed)..=i64::from(source.bits) - i64::from(!is_signed))?;
    // The largest unsigned number of n bits is the largest signed one of n + 1 bits. This also works when n is 0.
    let limit = Element::signed(bits + u32::from(!is_signed));
    register_action(move |core| {
        let word = second.read(core).0;
        core.r[d] = word_of(source, |index| match lane(source, word, index) {
            value if value < 0 && !is_signed => core.saturate(Element::U32, value),
            value => core.saturate(limit, value),
        });
    })
}

//! Small changes to one line of assembly.
//!
//! They are made on the text alone, so most give no instruction at all. The evaluator weeds those out.

use std::ops::Range;

use itertools::Itertools;

use super::{REGISTER, form, is_instruction};
use crate::{
    machine::assembly::{ListingLine, spliced},
    report::explain::Explanation,
};

/// The most lines of the good build that may stand for one of the bad build.
const MOST_REPLACING: usize = 3;

/// Each row has parts of words that tell sibling instructions apart.
const SIBLINGS: &[&[&str]] = &[
    &["add", "sub"],
    &["min", "max"],
    &["and", "or", "xor"],
    &["and", "orr", "eor", "bic"],
    &["lsl", "asl", "lsr", "asr"],
    &["lshl", "lshr", "ashr"],
    &["eq", "ne"],
    &["lt", "le", "gt", "ge"],
    &["lo", "ls", "hi", "hs"],
    &["lt", "lo"],
    &["le", "ls"],
    &["gt", "hi"],
    &["ge", "hs"],
    &["8", "16", "32", "64"],
];
/// The same for single letters: signs, halves, sizes and ways to predicate.
const SIBLING_LETTERS: &[&str] = &["su", "iu", "tb", "lh", "bhwd", "bhsd", "mz"];

patterns! {
    WORD = r"[A-Za-z][A-Za-z0-9]*";
    // A number that is no part of a name, with the character before it.
    NUMBER = r"(?:[# ]|[a-z]:)(-?(?:0x[0-9a-f]+|\d+))\b";
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum LineEdit {
    /// Without any line, this deletes the line.
    Replace(Vec<String>),
    InsertBefore(Vec<String>),
    /// Moves the line to just before the one with this number.
    MoveBefore(usize),
}

impl LineEdit {
    /// The text with these `lines`, once `line` has been edited.
    pub fn applied(&self, lines: &[&str], line: &ListingLine) -> String {
        let mut text = String::new();
        let mut add = |line: &str| text.extend([line, "\n"]);
        for (old, number) in lines.iter().zip(1..) {
            match self {
                Self::Replace(new) | Self::InsertBefore(new) if number == line.number => {
                    new.iter().for_each(|it| add(it))
                }
                Self::MoveBefore(other) if number == *other => add(&line.text),
                _ => {}
            }
            if number != line.number || matches!(self, Self::InsertBefore(_)) {
                add(old);
            }
        }
        text
    }
}

/// The edits that the diff from the good build suggests, which are its small hunks.
pub fn from_good_build(explanation: &Explanation) -> Vec<(&ListingLine, LineEdit)> {
    let Explanation { bad, good: Some(good), diff, .. } = explanation else { return Vec::new() };
    let is_plain = |line: &&ListingLine| !line.is_label && is_instruction(&line.text);
    // An instruction that has only moved is neither missing nor too many.
    let surplus = |line: &ListingLine| {
        let [ours, theirs] = [bad, good].map(|build| {
            build.listing.instructions_of(&line.function).filter(|other| form(&other.text) == form(&line.text)).count()
        });
        ours.cmp(&theirs)
    };
    let mut edits = Vec::new();
    let mut hunks = diff.chunk_by(|a, b| a.is_same == b.is_same).peekable();
    while let Some(rows) = hunks.next() {
        let ours = rows.iter().filter_map(|row| Some(&bad.listing.0[row.bad?])).collect_vec();
        let theirs = rows.iter().filter_map(|row| Some(&good.listing.0[row.good?])).collect_vec();
        if rows[0].is_same || theirs.len() > MOST_REPLACING || !theirs.iter().all(is_plain) {
            continue;
        }
        let code = theirs.iter().map(|line| line.text.clone()).collect_vec();
        let stands_for = |line: &ListingLine| match theirs[..] {
            [] => surplus(line).is_gt(),
            _ => destination(line).is_none_or(|own| theirs.iter().any(|line| destination(line) == Some(own))),
        };
        match ours[..] {
            [] if theirs.iter().any(|line| surplus(line).is_lt()) => {
                let next = hunks.peek().and_then(|rows| Some(&bad.listing.0[rows[0].bad?]));
                edits.extend(next.map(|line| (line, LineEdit::InsertBefore(code))));
            }
            [line] if stands_for(line) => edits.push((line, LineEdit::Replace(code))),
            _ => {}
        }
    }
    edits.retain(|(line, _)| is_plain(line));
    edits
}

/// The number of the register that is an instruction's first operand. Code that writes another does not stand for it.
fn destination(line: &ListingLine) -> Option<&str> {
    Some(REGISTER.captures(line.text.split(',').next()?)?.get(3)?.as_str())
}

/// Where `text` names registers.
fn registers(text: &str) -> Vec<Range<usize>> {
    let span = |found: regex::Captures| {
        let (start, end) = (found.get(2)?.start(), found.get(0)?.end());
        // The bracket of an address is no part of the name.
        Some(start..end - usize::from(text[..end].ends_with(']') && !text[start..end].contains('[')))
    };
    REGISTER.captures_iter(text).filter_map(span).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = (Range<usize>, i64)> {
    NUMBER.captures_iter(text).filter_map(|found| {
        let found = found.get(1)?;
        let digits = found.as_str().trim_start_matches('-');
        let value = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |digits| i64::from_str_radix(digits, 16));
        Some((found.range(), value.ok()? * if found.as_str().starts_with('-') { -1 } else { 1 }))
    })
}

/// `text` with a sibling for one of its words, or with a condition negated.
pub fn with_sibling_words(text: &str) -> Vec<String> {
    let (names, mut texts) = (registers(text), Vec::new());
    for word in WORD.find_iter(text).filter(|word| names.iter().all(|name| name.start != word.start())) {
        let mut replace = |at: usize, old: &str, new: &str| {
            texts.push(spliced(text, vec![(word.start() + at..word.start() + at + old.len(), new.to_owned())]));
        };
        for (old, new) in SIBLINGS.iter().flat_map(|row| row.iter().cartesian_product(*row)) {
            word.as_str().match_indices(old).for_each(|(at, _)| replace(at, old, new));
        }
        // Such a letter stands at either end of a word, or after a prefix of one letter.
        for at in [0, 1, word.len() - 1].into_iter().filter(|&at| at < word.len()) {
            let old = &word.as_str()[at..=at];
            let others = SIBLING_LETTERS.iter().filter(|row| row.contains(old)).flat_map(|row| row.chars());
            others.for_each(|new| replace(at, old, &new.to_string()));
        }
        // Where a sign has a letter only if it is `u`, that is the last letter or the one before.
        for at in [word.len() - 1, word.len()] {
            let has_it = word.as_str()[at..].starts_with('u');
            replace(at, if has_it { "u" } else { "" }, if has_it { "" } else { "u" });
        }
    }
    texts.extend(text.contains('!').then(|| text.replacen('!', "", 1)));
    texts.extend(text.contains(" = ").then(|| text.replacen(" = ", " = !", 1)));
    texts
}

/// The words that the edits of a function draw on.
pub struct Vocabulary<'a> {
    registers: Vec<&'a str>,
    /// Each number of the function, with the first operand of its instruction.
    numbers: Vec<(&'a str, i64)>,
    /// Instructions of both builds, one of each form.
    instructions: Vec<&'a str>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(own: &[&'a str], good: impl Iterator<Item = &'a str>) -> Self {
        let names = own.iter().flat_map(|text| registers(text).into_iter().map(|span| &text[span]));
        let instructions = good.chain(own.iter().copied()).unique_by(|text| form(text));
        let numbers = own.iter().flat_map(|&text| numbers(text).map(move |(_, value)| (first_operand(text), value)));
        Self {
            registers: names.unique().collect(),
            numbers: numbers.unique().collect(),
            instructions: instructions.collect(),
        }
    }

    /// What may stand in the place of `text`, starting with the smallest changes.
    pub fn replacements(&self, text: &str) -> Vec<LineEdit> {
        let texts = [
            with_sibling_words(text),
            self.with_other_registers(text),
            self.with_other_numbers(text),
            self.alike(text),
        ];
        let texts = texts.into_iter().flatten().filter(|other| other != text).unique();
        [Vec::new()].into_iter().chain(texts.map(|text| vec![text])).map(LineEdit::Replace).collect()
    }

    /// Those of the replacements that change a number.
    pub fn renumberings(&self, text: &str) -> Vec<LineEdit> {
        self.with_other_numbers(text).into_iter().unique().map(|text| LineEdit::Replace(vec![text])).collect()
    }

    /// `text` with two registers swapped, or with another register of the function for one of its own.
    fn with_other_registers(&self, text: &str) -> Vec<String> {
        let is_like = |one: &str, other: &str| one[..1] == other[..1] && one.contains(':') == other.contains(':');
        let (spans, mut texts) = (registers(text), Vec::new());
        for (position, span) in spans.iter().enumerate() {
            let name = &text[span.clone()];
            for later in spans[position + 1..].iter().filter(|later| is_like(name, &text[(*later).clone()])) {
                let swap = vec![(span.clone(), text[later.clone()].to_owned()), (later.clone(), name.to_owned())];
                texts.push(spliced(text, swap));
            }
            let others = self.registers.iter().filter(|other| is_like(name, other));
            texts.extend(others.map(|other| spliced(text, vec![(span.clone(), other.to_string())])));
        }
        texts
    }

    /// The instructions that take the same kinds of registers as `text`, with its registers.
    fn alike(&self, text: &str) -> Vec<String> {
        let own = registers(text).into_iter().map(|span| &text[span]).collect_vec();
        let with_own = |other: &&str| {
            let spans = registers(other);
            let fits = spans.iter().map(|span| &other[span.start..=span.start]).eq(own.iter().map(|name| &name[..1]));
            let names = own.iter().map(|name| name.to_string());
            (fits && !own.is_empty()).then(|| spliced(other, spans.into_iter().zip(names).collect()))
        };
        self.instructions.iter().filter_map(with_own).collect()
    }

    /// `text` with a number that is off by a power of two, by a factor of two or by its sign, or with one that the function
    /// applies to the same register elsewhere.
    fn with_other_numbers(&self, text: &str) -> Vec<String> {
        let elsewhere = self.numbers.iter().filter(|(operand, _)| *operand == first_operand(text)).map(|it| it.1);
        let mut texts = Vec::new();
        for (span, value) in numbers(text) {
            let near =
                [1, 2, 4, 8, 16].into_iter().flat_map(|step| [value.wrapping_add(step), value.wrapping_sub(step)]);
            let others = [0, value.wrapping_neg(), value.wrapping_mul(2), value / 2].into_iter().chain(near);
            texts.extend(
                others.chain(elsewhere.clone()).map(|other| spliced(text, vec![(span.clone(), other.to_string())])),
            );
        }
        texts
    }
}

/// The word before the first comma or assignment.
fn first_operand(text: &str) -> &str {
    text.split([',', '=']).next().and_then(|start| start.split_whitespace().last()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_edited_in_its_words_registers_and_numbers() {
        let function = ["ptrue p0.h, vl4", "ld1b { z1.s }, p0/z, [x2]", "mov x3, x2", "v_lshr v[4:5], 3, v[0:1]"];
        let vocabulary = Vocabulary::new(&function, [].into_iter());
        for (text, edited) in [
            ("p0 = cmp.gt(r1,#0)", "p0 = cmp.gtu(r1,#0)"),
            ("vmovlb.s8 q0, q1", "vmovlt.s8 q0, q1"),
            ("vsub.i32 q0, q1, q2", "vsub.i32 q0, q2, q1"),
            ("r0 = memub(r4+#2)", "r0 = memub(r4+#1)"),
            ("ptrue p1.h", "ptrue p1.h, vl4"),
            (function[1], "ld1b { z1.s }, p0/z, [x3]"),
            (function[3], "v_lshr v[4:5], 3, v[4:5]"),
        ] {
            assert!(vocabulary.replacements(text).contains(&LineEdit::Replace(vec![edited.to_owned()])), "{edited}");
        }
    }
}

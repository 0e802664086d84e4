//! The symbols that a compiler's output names, as far as they can be told without knowing its target.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::operand::{name_length, tokens};

static FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^\s*\.type\s+(".*"|[^\s,]+)\s*,\s*(?:[@%#]\w*function|STT_\w*FUNC)"#)
        .expect("the pattern is valid")
});
static EXPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^\s*\.(?:globl|global|weak|comm)\s+("(?:[^"\\\n]|\\.)*"|[^\s,;]+)"#)
        .expect("the pattern is valid")
});

fn captured<'a>(pattern: &'static Regex, text: &'a str) -> impl Iterator<Item = &'a str> {
    pattern.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str().trim_matches('"'))).unique()
}

/// Those that `text` marks as functions, in its order.
pub fn function_names(text: &str) -> impl Iterator<Item = &str> {
    captured(&FUNCTION, text)
}

/// Those that it marks as global or weak, which it may also do with what it takes from other files.
pub fn global_names(text: &str) -> impl Iterator<Item = &str> {
    captured(&EXPORT, text)
}

/// The words in `text` that may be symbols of another file, sorted.
pub fn undefined_names(text: &str) -> Vec<&str> {
    const WITHOUT_SYMBOLS: [&str; 7] = [".ascii", ".asciz", ".string", ".file", ".ident", ".loc", ".addrsig_sym"];
    let may_be_symbol = |word: &&str| {
        word.starts_with(|first: char| first.is_alphabetic() || "_$\"".contains(first) || !first.is_ascii())
    };
    let (mut words, mut defined) = (rustc_hash::FxHashSet::default(), Vec::new());
    for line in text.lines().map(str::trim) {
        let (first, rest) = line.split_at(name_length(line));
        // A pair of registers, such as `r1:0`, is no label.
        if rest.strip_prefix(':').is_some_and(|after| !after.starts_with(|next: char| next.is_ascii_digit())) {
            defined.push(first);
        } else if !WITHOUT_SYMBOLS.contains(&first) {
            if [".comm", ".set", ".equ", ".thumb_set"].contains(&first) {
                defined.extend(tokens(rest).next());
            } else if rest.trim_start().starts_with('=') {
                defined.push(first);
            }
            words.extend(tokens(rest).filter(may_be_symbol).map(|word| word.trim_matches('"')));
        }
    }
    for name in defined {
        words.remove(name.trim_matches('"'));
    }
    words.into_iter().sorted().collect()
}

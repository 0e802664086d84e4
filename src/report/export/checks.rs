//! FileCheck lines that one build's code fails and that of every good build passes.
//!
//! They say as little as will do, so that they also hold for a fix that gives other code than any build at hand.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::machine::assembly::{Listing, ListingLine, Syntax, function_text, split_mnemonic};

/// What a register allocator or the numbering of blocks decides.
static REGISTER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"((?:^|[^\w.])[a-z])[0-9]+\b").expect("the pattern is valid"));
static LABEL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\.L\w+").expect("the pattern is valid"));

/// How much of an instruction a check spells out, least first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Mnemonic,
    AnyRegisters,
    Exact,
}

/// Text as FileCheck takes it, where `{{…}}` holds a regular expression.
struct CheckPattern {
    text: String,
    matcher: Regex,
}

impl CheckPattern {
    fn of(instruction: &str, detail: Detail) -> Option<Self> {
        let first = split_mnemonic(instruction).0;
        let text = match detail {
            // An algebraic syntax has no mnemonic in front.
            Detail::Mnemonic if instruction.contains(" = ") || !first.starts_with(char::is_alphabetic) => return None,
            Detail::Mnemonic => first,
            _ => instruction,
        };
        if !text.contains(char::is_alphabetic) || text.contains("{{") || text.contains("[[") {
            return None;
        }
        let text = LABEL.replace_all(text, "{{.+}}");
        let text = if detail == Detail::AnyRegisters { REGISTER.replace_all(&text, "${1}{{[0-9]+}}") } else { text };
        // FileCheck would take a list's closing brace for a part of the expression before it.
        let text = text.replace("}}}", "[}]}}");
        let pieces = text.split("{{").flat_map(|piece| piece.split("}}")).enumerate();
        // Plain text and regular expressions alternate.
        let matcher: String =
            pieces.map(|(at, piece)| if at % 2 == 0 { regex::escape(piece) } else { piece.into() }).collect();
        Some(Self { matcher: Regex::new(&matcher).ok()?, text })
    }

    fn is_in(&self, code: &str) -> bool {
        self.matcher.is_match(code)
    }
}

/// One build's own assembly.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub assembly: &'a str,
    pub listing: &'a Listing,
    pub syntax: &'static Syntax,
}

impl Code<'_> {
    /// A function as FileCheck sees it: with its comments and directives, and with single blanks.
    fn of_function(&self, function: &str) -> Option<String> {
        let lines = function_text(self.assembly, self.syntax, function)?;
        Some(lines.iter().map(|line| line.split_whitespace().join(" ")).join("\n"))
    }
}

/// The directives for `function`, or `None` if nothing in it sets `bad` apart from all of `good`. `suspects` are the
/// instructions that a check had best be about.
pub fn checks(function: &str, bad: Code, good: &[Code], suspects: &[&ListingLine]) -> Option<Vec<String>> {
    let ours = bad.of_function(function)?;
    let theirs: Vec<_> = good.iter().map(|code| code.of_function(function)).collect::<Option<_>>()?;
    let suspects = suspects.iter().copied().filter(|line| line.function == function);
    let unwanted = |lines: &[&ListingLine], detail| {
        let mut patterns = lines.iter().filter_map(|line| CheckPattern::of(&line.text, detail));
        let pattern =
            patterns.find(|pattern| pattern.is_in(&ours) && !theirs.iter().any(|code| pattern.is_in(code)))?;
        Some(vec![format!("CHECK-NOT: {}", pattern.text)])
    };
    let body = || {
        let Some(first) = good.first() else { return unwanted(&suspects.clone().take(1).collect_vec(), Detail::Exact) };
        let wanted = |detail| {
            let mut patterns =
                first.listing.instructions_of(function).filter_map(|line| CheckPattern::of(&line.text, detail));
            let pattern =
                patterns.find(|pattern| !pattern.is_in(&ours) && theirs.iter().all(|code| pattern.is_in(code)))?;
            Some(vec![format!("CHECK: {}", pattern.text)])
        };
        let (suspects, all) = (suspects.clone().collect_vec(), bad.listing.instructions_of(function).collect_vec());
        (unwanted(&suspects, Detail::Mnemonic).or_else(|| unwanted(&suspects, Detail::AnyRegisters)))
            .or_else(|| unwanted(&all, Detail::Mnemonic).or_else(|| wanted(Detail::Mnemonic)))
            .or_else(|| unwanted(&all, Detail::AnyRegisters).or_else(|| wanted(Detail::AnyRegisters)))
            .or_else(|| unwanted(&[suspects, all].concat(), Detail::Exact).or_else(|| wanted(Detail::Exact)))
            .or_else(|| in_order(first.listing.instructions_of(function), &ours, &theirs))
    };
    let label = format!("CHECK-LABEL: {{{{^}}}}{function}:");
    Some([vec![label], body()?, vec!["CHECK: .Lfunc_end".to_owned()]].concat())
}

/// Checks for all of a good build's instructions in order, for code that differs from the bad code only in its order.
fn in_order<'a>(lines: impl Iterator<Item = &'a ListingLine>, ours: &str, theirs: &[String]) -> Option<Vec<String>> {
    let patterns = lines.filter_map(|line| CheckPattern::of(&line.text, Detail::Exact)).collect_vec();
    let holds = |code: &str| {
        patterns.iter().try_fold(0, |from, pattern| Some(pattern.matcher.find_at(code, from)?.end())).is_some()
    };
    (!holds(ours) && theirs.iter().all(|code| holds(code)))
        .then(|| patterns.iter().map(|pattern| format!("CHECK: {}", pattern.text)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body(bad: &str, good: &str) -> Option<Vec<String>> {
        let texts = [bad, good].map(|code| [format!("f: // @f\n\t{}\n.Lfunc_end0:\n", code.replace("; ", "\n\t"))]);
        let syntax = crate::target::named("sve").unwrap().syntax();
        let listings = texts.each_ref().map(|text| Listing::of(text, syntax));
        let [bad, good] = [0, 1].map(|side| Code { assembly: &texts[side][0], listing: &listings[side], syntax });
        checks("f", bad, &[good], &[]).map(|lines| lines[1..lines.len() - 1].to_vec())
    }

    #[test]
    fn a_check_says_as_little_as_sets_the_builds_apart() {
        let cases = [
            ("dlstp lr, r0; ret", "dls lr, r0; ret", &["CHECK-NOT: dlstp"][..]),
            // `CHECK-NOT: dls` would match the good build as well.
            ("dls lr, r0; ret", "dlstp lr, r0; ret", &["CHECK: dlstp"][..]),
            ("pop {r4, r5}; ret", "pop {r4}; ret", &["CHECK-NOT: pop {r{{[0-9]+}}, r{{[0-9]+[}]}}"][..]),
            ("mov x0, x1; ret", "mov x0, x2; ret", &["CHECK-NOT: mov x0, x1"][..]),
            ("add x0; neg x0", "neg x0; add x0", &["CHECK: neg x0", "CHECK: add x0"][..]),
        ];
        for (bad, good, expected) in cases {
            assert_eq!(body(bad, good).unwrap(), expected, "{bad}");
        }
        assert_eq!(body("ret", "ret"), None);
    }
}

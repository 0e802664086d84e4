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

    /// A pattern that matches whatever one of `choices` matches.
    fn any_of(choices: &[Self]) -> Option<Self> {
        let expression = choices.iter().map(|choice| choice.matcher.as_str()).unique().join("|");
        Some(Self { matcher: Regex::new(&expression).ok()?, text: ["{{(", &expression, ")}}"].concat() })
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

/// What a test demands of one function.
pub struct Check {
    pub function: String,
    demand: Demand,
}

enum Demand {
    Absent(CheckPattern),
    InOrder(Vec<CheckPattern>),
}

impl Demand {
    fn is_met_by(&self, code: &str) -> bool {
        match self {
            Self::Absent(pattern) => !pattern.is_in(code),
            Self::InOrder(patterns) => {
                patterns.iter().try_fold(0, |from, pattern| Some(pattern.matcher.find_at(code, from)?.end())).is_some()
            }
        }
    }
}

impl Check {
    /// The check for `function`, or `None` if nothing in it sets `bad` apart from all of `good`. `suspects` are the
    /// instructions that a check had best be about.
    pub fn find(function: &str, bad: Code, good: &[Code], suspects: &[&ListingLine]) -> Option<Self> {
        let ours = bad.of_function(function)?;
        let theirs: Vec<_> = good.iter().map(|code| code.of_function(function)).collect::<Option<_>>()?;
        let sets_apart = |demand: &Demand| !demand.is_met_by(&ours) && theirs.iter().all(|code| demand.is_met_by(code));
        let patterns = |lines: &[&ListingLine], detail| {
            lines.iter().filter_map(|line| CheckPattern::of(&line.text, detail)).collect_vec()
        };
        let patterns_of = |code: &Code, detail| patterns(&code.listing.instructions_of(function).collect_vec(), detail);
        let unwanted =
            |lines: &[&ListingLine], detail| patterns(lines, detail).into_iter().map(Demand::Absent).find(sets_apart);
        let suspects = suspects.iter().copied().filter(|line| line.function == function).collect_vec();
        let demand = || {
            let Some(first) = good.first() else { return unwanted(suspects.get(..1)?, Detail::Exact) };
            let wanted = |detail| {
                patterns_of(first, detail).into_iter().map(|pattern| Demand::InOrder(vec![pattern])).find(sets_apart)
            };
            // For code that differs from the bad code only in its order.
            let all_in_order = || Some(Demand::InOrder(patterns_of(first, Detail::Exact))).filter(sets_apart);
            // For good builds that avoid the bug in different ways, so that each has an instruction of its own.
            let one_of_each = || {
                let own_pattern = |code| {
                    let details = [Detail::Mnemonic, Detail::AnyRegisters, Detail::Exact].into_iter();
                    details.flat_map(|detail| patterns_of(code, detail)).find(|pattern| !pattern.is_in(&ours))
                };
                let choices: Vec<_> = good.iter().map(own_pattern).collect::<Option<_>>()?;
                Some(Demand::InOrder(vec![CheckPattern::any_of(&choices)?])).filter(sets_apart)
            };
            let all = bad.listing.instructions_of(function).collect_vec();
            (unwanted(&suspects, Detail::Mnemonic).or_else(|| unwanted(&suspects, Detail::AnyRegisters)))
                .or_else(|| unwanted(&all, Detail::Mnemonic).or_else(|| wanted(Detail::Mnemonic)))
                .or_else(|| unwanted(&all, Detail::AnyRegisters).or_else(|| wanted(Detail::AnyRegisters)))
                .or_else(|| unwanted(&[&suspects[..], &all].concat(), Detail::Exact).or_else(|| wanted(Detail::Exact)))
                .or_else(all_in_order)
                .or_else(one_of_each)
        };
        Some(Self { function: function.to_owned(), demand: demand()? })
    }

    pub fn accepts(&self, code: Code) -> bool {
        code.of_function(&self.function).is_some_and(|code| self.demand.is_met_by(&code))
    }

    pub fn directives(&self) -> Vec<String> {
        let body = match &self.demand {
            Demand::Absent(pattern) => vec![format!("CHECK-NOT: {}", pattern.text)],
            Demand::InOrder(patterns) => patterns.iter().map(|pattern| format!("CHECK: {}", pattern.text)).collect(),
        };
        let label = format!("CHECK-LABEL: {{{{^}}}}{}:", self.function);
        [vec![label], body, vec!["CHECK: .Lfunc_end".to_owned()]].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body(bad: &str, good: &str) -> Option<Vec<String>> {
        let texts = [bad, good].map(|code| [format!("f: // @f\n\t{}\n.Lfunc_end0:\n", code.replace("; ", "\n\t"))]);
        let syntax = crate::target::named("sve").unwrap().syntax();
        let listings = texts.each_ref().map(|text| Listing::of(text, syntax));
        let [bad, good] = [0, 1].map(|side| Code { assembly: &texts[side][0], listing: &listings[side], syntax });
        let lines = Check::find("f", bad, &[good], &[])?.directives();
        Some(lines[1..lines.len() - 1].to_vec())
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

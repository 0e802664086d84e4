//! A compiler's assembly as a person compares it: functions, labels and instructions, and nothing else.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Compilers put a blank on each side of the mark that starts a comment, where an operand such as `f@rel32` has none.
static COMMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?:^|\s)(?:@|;|//).*").expect("the pattern is valid"));
static LABEL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^([\w.$]+):$").expect("the pattern is valid"));

#[derive(Clone, Debug, Serialize)]
pub struct ListingLine {
    /// Which text it is in: 1 is the other side of a call.
    pub unit: usize,
    /// In that text, from 1.
    pub number: usize,
    pub function: String,
    /// Without its comment, and with single blanks.
    pub text: String,
    pub is_label: bool,
}

/// The code of each function.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Listing(pub Vec<ListingLine>);

/// One row of two listings side by side. The indices are into their lines.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ListingRow {
    pub bad: Option<usize>,
    pub good: Option<usize>,
    pub is_same: bool,
}

impl Listing {
    pub fn of(texts: &[String]) -> Self {
        let mut lines = Vec::new();
        for (unit, text) in texts.iter().enumerate() {
            let (mut function, mut is_metadata) = (String::new(), false);
            for (line, number) in text.lines().zip(1..) {
                let text = COMMENT.replace(line, "").split_whitespace().join(" ");
                let label = LABEL.captures(&text).map(|found| found[1].to_owned());
                // A block that runs to a directive `.end_…` holds no code.
                is_metadata = (is_metadata || text.ends_with("_metadata")) && !text.starts_with(".end_");
                if let Some(name) =
                    label.as_ref().filter(|name| !name.starts_with(|it: char| !it.is_alphabetic() && it != '_'))
                {
                    function = name.clone();
                }
                let is_code = label.as_ref().map_or(!text.starts_with('.'), |name| !name.starts_with(".Lfunc"));
                if is_code && !is_metadata && !text.is_empty() {
                    lines.push(ListingLine {
                        unit,
                        number,
                        function: function.clone(),
                        text,
                        is_label: label.is_some(),
                    });
                }
            }
        }
        // The labels of data have no instruction after them.
        let functions = lines.chunk_by(|a, b| a.function == b.function);
        Self(functions.filter(|lines| lines.iter().any(|line| !line.is_label)).flatten().cloned().collect())
    }

    pub fn line(&self, unit: usize, number: usize) -> Option<&ListingLine> {
        self.0.binary_search_by_key(&(unit, number), |line| (line.unit, line.number)).ok().map(|index| &self.0[index])
    }

    pub fn instructions_of<'a>(&'a self, function: &'a str) -> impl Iterator<Item = &'a ListingLine> + Clone {
        self.0.iter().filter(move |line| line.function == function && !line.is_label)
    }

    /// Every line of both, in order.
    pub fn beside(&self, good: &Self) -> Vec<ListingRow> {
        let [ours, theirs] = [self, good].map(|it| it.0.iter().map(|line| line.text.as_str()).collect_vec());
        let rows = capture_diff_slices(Algorithm::Patience, &ours, &theirs).into_iter().flat_map(|operation| {
            let (tag, bad, good) = operation.as_tag_tuple();
            let pairs = bad.zip_longest(good).map(|pair| pair.left_and_right());
            pairs.map(move |(bad, good)| ListingRow { bad, good, is_same: tag == DiffTag::Equal })
        });
        rows.collect()
    }
}

//! An explanation as plain text.

use std::fmt;

use itertools::Itertools;

use super::{Explanation, Waypoint};
use crate::{
    finding::ShownArgument,
    machine::assembly::{ListingLine, ListingRow},
};

/// What stands in the place of the instruction at fault, if there is no proof.
pub const UNPROVEN: &str = "no instruction could be proven to be at fault, so none is marked";
/// The most instructions of a trail that are shown beside the one at fault.
const MOST_SHOWN: usize = 16;
/// How many unchanged lines the diff shows around each change.
const CONTEXT: usize = 4;

impl fmt::Display for Waypoint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { line: ListingLine { number, function, text, .. }, effect, run: (run, runs), .. } = self;
        let run = if *runs > 1 { format!(", run {run} of {runs}") } else { String::new() };
        write!(out, "`{text}` ({function}, line {number}{run}) {effect}")
    }
}

impl Explanation {
    /// The input, the lanes and the trail, as labelled lines.
    pub(crate) fn rows(&self) -> Vec<(&'static str, String)> {
        let labelled = |label, lines: Vec<String>| [label].into_iter().chain(std::iter::repeat("")).zip(lines);
        let mut rows = Vec::from_iter(self.lanes.is_none().then(|| ("symptom", self.message.to_string())));
        rows.extend(labelled("input", self.input.iter().map(ShownArgument::to_string).collect()));
        rows.extend(self.lanes.iter().flat_map(|lanes| lanes.rows()));
        let (label, rest) = match self.culprit() {
            Some(culprit) => {
                rows.push(("at fault", culprit.to_string()));
                rows.extend(culprit.proof.iter().map(|proof| ("proof", proof.reason.clone())));
                ("then", &self.trail[1..])
            }
            None => {
                rows.extend((!self.bad.texts.is_empty()).then(|| ("at fault", UNPROVEN.to_owned())));
                ("path", &self.trail[..])
            }
        };
        let more = (rest.len() > MOST_SHOWN).then(|| format!("and {} more", rest.len() - MOST_SHOWN));
        rows.extend(labelled(label, rest.iter().take(MOST_SHOWN).map(Waypoint::to_string).chain(more).collect()));
        rows
    }

    /// A diff from the good build to the bad one, like that of `diff -u`, with the instruction at fault marked. Without
    /// a good build, it is the bad listing of the function in which the trail starts.
    pub(crate) fn unified_diff(&self) -> String {
        let bad = |row: &ListingRow| row.bad.map(|index| &self.bad.listing.0[index]);
        let good = |row: &ListingRow| Some(&self.good.as_ref()?.listing.0[row.good?]);
        let is_marked = |line: &ListingLine| self.mark(line).is_some();
        let write = |sign: char, line: &ListingLine, may_mark: bool| {
            let mark = self.mark(line).filter(|_| may_mark).map(|mark| format!("    <-- {mark}")).unwrap_or_default();
            format!("{sign} {}{}{mark}\n", if line.is_label { "" } else { "    " }, line.text)
        };
        let Some(good_build) = &self.good else {
            let is_shown =
                |line: &&ListingLine| self.trail.first().is_none_or(|first| first.line.function == line.function);
            return self.bad.listing.0.iter().filter(is_shown).map(|line| write(' ', line, true)).collect();
        };
        let is_shown = |index: usize| {
            let near = self.diff.iter().take(index + CONTEXT + 1).skip(index.saturating_sub(CONTEXT));
            near.into_iter().any(|row| !row.is_same || bad(row).is_some_and(is_marked))
        };
        let mut text = format!("--- right, {}\n+++ wrong, by {}\n", good_build.name, self.bad.name);
        let runs = self.diff.iter().enumerate().chunk_by(|(index, row)| (is_shown(*index), row.is_same));
        for ((is_shown, is_same), rows) in &runs {
            let rows = rows.map(|(_, row)| row).collect_vec();
            let lines = |side: &dyn Fn(&ListingRow) -> Option<String>| rows.iter().filter_map(|row| side(row)).join("");
            text += &if !is_shown {
                "@@\n".to_owned()
            } else if is_same {
                lines(&|row| Some(write(' ', bad(row)?, true)))
            } else {
                lines(&|row| Some(write('-', good(row)?, false))) + &lines(&|row| Some(write('+', bad(row)?, true)))
            };
        }
        text
    }
}

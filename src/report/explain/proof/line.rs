//! Proves that one line is at fault by putting the good build's code in its place.

use itertools::Itertools;

use super::{Deed, ProofKind, Proven, Prover, REGISTER, form, is_instruction, trials::enough_pass};
use crate::{judge::judge_calls, machine::assembly::ListingLine, report::explain::Explanation};

/// The most lines of the good build that may stand for one of the bad build.
const MOST_REPLACING: usize = 3;
/// The most edits that are tried. Each loads the assembly anew.
const MOST_EDITS: usize = 60;

/// A change to one line of the bad build.
struct Edit<'a> {
    line: &'a ListingLine,
    /// Whether the line stays, after the good build's lines.
    is_kept: bool,
    good: Vec<&'a ListingLine>,
}

/// The edits that the diff suggests, which are its small hunks.
fn edits(explanation: &Explanation) -> Vec<Edit<'_>> {
    let Explanation { bad, good: Some(good), diff, .. } = explanation else { return Vec::new() };
    let mut edits = Vec::new();
    let mut hunks = diff.chunk_by(|a, b| a.is_same == b.is_same).peekable();
    while let Some(rows) = hunks.next() {
        let ours = rows.iter().filter_map(|row| Some(&bad.listing.0[row.bad?])).collect_vec();
        let theirs = rows.iter().filter_map(|row| Some(&good.listing.0[row.good?])).collect_vec();
        let next = hunks.peek().and_then(|rows| Some(&bad.listing.0[rows[0].bad?]));
        match ours[..] {
            _ if rows[0].is_same => {}
            [] => edits.extend(next.map(|line| Edit { line, is_kept: true, good: theirs })),
            [line] => edits.push(Edit { line, is_kept: false, good: theirs }),
            _ => {}
        }
    }
    let is_plain = |line: &&ListingLine| !line.is_label && is_instruction(&line.text);
    edits.retain(|Edit { line, good, .. }| good.len() <= MOST_REPLACING && good.iter().chain([line]).all(is_plain));
    // An instruction that has only moved is neither missing nor too many.
    let surplus = |line: &ListingLine| {
        let [ours, theirs] = [bad, good].map(|build| {
            build.listing.instructions_of(&line.function).filter(|other| form(&other.text) == form(&line.text)).count()
        });
        ours.cmp(&theirs)
    };
    edits.retain(|edit| match edit.good[..] {
        [] => surplus(edit.line).is_gt(),
        _ if edit.is_kept => edit.good.iter().any(|line| surplus(line).is_lt()),
        _ => destination(edit.line).is_none_or(|own| edit.good.iter().any(|line| destination(line) == Some(own))),
    });
    edits
}

/// The number of the register that is an instruction's first operand. Code that writes another does not stand for it.
fn destination(line: &ListingLine) -> Option<&str> {
    Some(REGISTER.captures(line.text.split(',').next()?)?.get(3)?.as_str())
}

impl Edit<'_> {
    fn applied(&self, texts: &[String]) -> Vec<String> {
        let code = self.good.iter().chain(self.is_kept.then_some(&self.line)).map(|line| &line.text).join("\n");
        let mut texts = texts.to_vec();
        let lines = texts[self.line.unit].lines().zip(1..);
        texts[self.line.unit] = lines.map(|(text, at)| if at == self.line.number { &code } else { text }).join("\n");
        texts
    }

    fn proven(&self, step: usize) -> Proven {
        let good = self.good.iter().map(|line| format!("`{}`", line.text)).join(", ");
        let (kind, deed, reason) = match (self.is_kept, self.good.is_empty()) {
            (true, _) => (ProofKind::MissingLine, "comes after missing code", format!("with {good} before it")),
            (false, true) => (ProofKind::WrongLine, "should not be there", "without it".to_owned()),
            (false, false) => (ProofKind::WrongLine, "should be other code", format!("with {good} in its place")),
        };
        let reason = format!("{reason}, as in the right build, the call comes out right");
        Proven::new(step, Deed::Words(deed.to_owned()), kind, reason)
    }
}

impl Prover<'_, '_, '_, '_> {
    /// If edits of two lines each cure the call, neither is proven.
    pub(super) fn wrong_line(&self) -> Option<Proven> {
        let (bad, steps) = (&self.explanation.bad, &self.walk.trace.steps);
        let executed = edits(self.explanation).into_iter().filter_map(|edit| {
            let step = steps.iter().position(|step| (step.unit, step.line) == (edit.line.unit, edit.line.number))?;
            Some((edit, step))
        });
        let curing = executed.take(MOST_EDITS).filter(|(edit, _)| {
            let texts = edit.applied(&bad.texts);
            let mut evaluator = bad.tester.link(&texts).evaluator;
            enough_pass(self.trials.len(), |number| {
                let mut call = self.trials[number].call.clone();
                call.steps = call.steps.min(10 * steps.len() as u64 + 10_000);
                judge_calls(&mut *evaluator, self.walk.rerun.function, [&call]).is_pass()
            })
        });
        curing.exactly_one().ok().map(|(edit, step)| edit.proven(step))
    }
}

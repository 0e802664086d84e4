//! Reduces a module of IR in rounds. Each tries a batch of edits by themselves, and then those that work together.

use std::time::Instant;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    candidates::{Candidate, CandidateJudge},
    rewrite::{Change, Edit, changes_of, rewritten},
};
use crate::{
    judge::JudgeError,
    machine::Invocation,
    program::ir::{IrModule, Name},
};

/// A batch ends with the candidate that takes it past this many bytes, or with this many candidates.
const BATCH_BYTES: usize = 60_000;
const BATCH_CANDIDATES: usize = 32;
/// With more edits than this, whole runs of them are tried first.
const FEW_EDITS: usize = 200;

pub struct IrReducer<'a> {
    pub judge: CandidateJudge<'a>,
    /// The function whose failure it is. The root may be its adapter, and neither may then lose a parameter.
    pub function: &'a str,
    pub deadline: Option<Instant>,
    /// Each failing module so far, the smallest last.
    pub history: Vec<Candidate>,
    /// Whether the text of a module is fit to be the result.
    pub admits: &'a dyn Fn(&str) -> bool,
}

/// Some edits, with the module that they give.
type Edited<'e> = (&'e [Edit], Candidate);

/// Names an edit in a way that other edits do not change.
type EditKey = (Name, String, std::mem::Discriminant<Change>, usize);

fn key(module: &IrModule, Edit { function, change }: Edit) -> EditKey {
    let function = &module.functions[function];
    let instruction = change.instruction().map_or("", |at| &module.text[function.instructions[at].span.clone()]);
    let position = match change {
        Change::UseOperand(_, position) | Change::AlwaysJump(_, position) | Change::DropParameter(position) => position,
        _ => 0,
    };
    (function.name.clone(), instruction.to_owned(), std::mem::discriminant(&change), position)
}

/// What a reduction makes less.
fn weight(candidate: &Candidate) -> (usize, usize) {
    (candidate.text.lines().count(), candidate.text.len())
}

impl IrReducer<'_> {
    fn edits(&self, module: &IrModule, parent: &Candidate) -> Vec<Edit> {
        let (addressed, root) = (module.addressed(), self.judge.root);
        let is_adapted = root != self.function;
        let functions =
            module.functions.iter().enumerate().filter(|(_, it)| it.is_defined() && !(is_adapted && it.name == root));
        let edits = functions.flat_map(|(position, function)| {
            let takes_arguments = |call: &Invocation| call.arguments.len() == function.parameters.len();
            let is_fixed = (function.name == root && !parent.call.as_ref().is_none_or(takes_arguments))
                || (is_adapted && function.name == self.function);
            let changes = changes_of(function, !is_fixed && !addressed.contains(&*function.name));
            changes.into_iter().map(move |change| Edit { function: position, change })
        });
        // What comes last in a function has most before it that only it needs.
        edits.rev().collect()
    }

    fn candidate(&self, module: &IrModule, parent: &Candidate, edits: &[Edit]) -> Candidate {
        let (text, mut call) = (rewritten(module, self.judge.root, edits), parent.call.clone());
        if let Some(call) = &mut call {
            let of_root = edits.iter().filter(|edit| module.functions[edit.function].name == self.judge.root);
            let dropped = of_root.filter_map(|edit| {
                if let Change::DropParameter(position) = edit.change { Some(position) } else { None }
            });
            dropped.sorted().rev().for_each(|position| _ = call.arguments.remove(position));
            // One name may be the start of another.
            let is_end = |rest: &str| !rest.starts_with(|next: char| next.is_alphanumeric() || "_.$".contains(next));
            call.globals.retain(|global| text.split(&global.name).skip(1).any(is_end));
        }
        Candidate { text, call }
    }

    /// Tries the first of `options` in one batch. Gives how many it has taken, and those that fail with their modules.
    fn try_batch<'e>(
        &self,
        module: &IrModule,
        parent: &Candidate,
        options: &[&'e [Edit]],
    ) -> Result<(usize, Vec<Edited<'e>>), JudgeError> {
        let (mut taken, mut bytes, mut smaller) = (0, 0, Vec::<(&[Edit], Candidate)>::new());
        while let Some(&edits) = options.get(taken).filter(|_| bytes < BATCH_BYTES && smaller.len() < BATCH_CANDIDATES)
        {
            let candidate = self.candidate(module, parent, edits);
            taken += 1;
            let is_new = smaller.iter().all(|(_, other)| other.text != candidate.text);
            if weight(&candidate) < weight(parent) && is_new && (self.admits)(&candidate.text) {
                bytes += candidate.text.len();
                smaller.push((edits, candidate));
            }
        }
        smaller.sort_by_key(|(_, candidate)| weight(candidate));
        let candidates = smaller.iter().map(|(_, candidate)| candidate.clone()).collect_vec();
        let failing = if candidates.is_empty() { Vec::new() } else { self.judge.failing(module, &candidates)? };
        Ok((taken, failing.into_iter().map(|position| smaller[position].clone()).collect()))
    }

    /// Reduces the last module of the history, until no edit works or the time is up.
    pub fn reduce(&mut self) -> Result<(), JudgeError> {
        // This tells the judge how many steps a candidate needs.
        if let Some(first) = self.history.last().filter(|first| first.call.is_some()) {
            self.judge.failing(&IrModule::read(&first.text), std::slice::from_ref(first))?;
        }
        let mut fruitless = FxHashSet::default();
        // How many edits are tried as one. It halves whenever none of that many works.
        let mut run = usize::MAX;
        while let Some(parent) =
            self.history.last().filter(|_| self.deadline.is_none_or(|deadline| Instant::now() < deadline))
        {
            let module = IrModule::read(&parent.text);
            let mut edits = self.edits(&module, parent);
            run = run.min(if edits.len() > FEW_EDITS { edits.len() / 32 } else { 1 });
            edits.retain(|&edit| {
                if run > 1 {
                    matches!(edit.change, Change::Remove(_) | Change::AlwaysJump(..))
                } else {
                    !fruitless.contains(&key(&module, edit))
                }
            });
            if edits.is_empty() && run == 1 {
                break;
            }
            let options = edits.chunks(run).collect_vec();
            let (mut tried, mut successes) = (0, Vec::new());
            while successes.is_empty()
                && tried < options.len()
                && self.deadline.is_none_or(|deadline| Instant::now() < deadline)
            {
                let (taken, found) = self.try_batch(&module, parent, &options[tried..])?;
                // A batch that stops the compiler is not tried to its end.
                if run == 1 && (found.is_empty() || !self.judge.stops_compiler) {
                    let failed = options[tried..][..taken]
                        .iter()
                        .filter(|option| found.iter().all(|(edits, _)| edits != *option));
                    fruitless.extend(failed.map(|option| key(&module, option[0])));
                }
                (tried, successes) = (tried + taken, found);
            }

            // Edits that work alone mostly work together: try all of them, the better half, and so on.
            let proven = successes.iter().flat_map(|(edits, _)| *edits).copied().collect_vec();
            let counts =
                std::iter::successors(Some(proven.len()), |count| Some(count * 2 / 3)).take_while(|&count| count > run);
            let (_, combined) = self.try_batch(&module, parent, &counts.map(|count| &proven[..count]).collect_vec())?;
            match successes
                .into_iter()
                .map(|(_, it)| it)
                .chain(combined.into_iter().map(|(_, it)| it))
                .min_by_key(weight)
            {
                Some(smallest) => self.history.push(smallest),
                None => run = run.div_ceil(2),
            }
        }
        Ok(())
    }
}

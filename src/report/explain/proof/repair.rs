//! Proves that a line is at fault by mending it.
//!
//! Each line that runs gets many small edits. An edit is a repair if it cures the finding's call and the other samples.
//! If only one line has a repair, that line is at fault. If several have, one may make up for another, and none is marked.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    Deed, ProofKind, Proven, Prover,
    edits::{LineEdit, Vocabulary, from_good_build, with_sibling_words},
    is_instruction,
    samples::{Samples, comes_out_right, passes},
};
use crate::{
    machine::assembly::ListingLine,
    target::{Evaluator, watch::RegisterClass},
};

/// Each edit loads the assembly anew. If that comes to more lines than this, only moves are tried, or nothing.
const MOST_LOADED_LINES: usize = 1_500_000;
/// Past how many instructions or packets a line is moved.
const FARTHEST_MOVE: usize = 4;
/// The most steps that the finding's call gets under an edit.
const MOST_STEPS: usize = 5000;
/// How many of the bad run's instructions a repair may leave out. With more, it may merely lead around the fault, as a
/// change to the guard of a vector loop does.
const MOST_AVOIDED: usize = 3;
/// A repair may change the number of steps by so many, and by a tenth.
const SPARE_STEPS: usize = 6;

/// The first step of a line, with the edits to try on it.
type Candidates = (usize, Vec<LineEdit>);

struct Repair {
    step: usize,
    edit: LineEdit,
    /// How many other samples come out right.
    others: usize,
    /// How many steps the finding's call then takes.
    steps: usize,
}

impl Repair {
    fn is_move(&self) -> bool {
        matches!(self.edit, LineEdit::MoveBefore(_))
    }
}

impl Prover<'_, '_, '_, '_> {
    /// Seeks a repair of any line that runs.
    pub(super) fn repair(&self, samples: &Samples) -> Option<Proven> {
        let steps = self.first_steps();
        if !self.is_of_call() {
            return self.repair_among(samples, &steps);
        }
        let has_model = self.finding.other_side.as_ref().is_some_and(|other| other.compiler.is_none());
        // If two compiled sides disagree on where a value is, a change to either cures the call.
        (has_model || self.walk.trace.end.is_err()).then_some(())?;
        let own = steps.into_iter().filter(|&step| !has_model || self.walk.trace.steps[step].unit == 0).collect_vec();
        self.only_repair(samples, &own)
    }

    /// Seeks a repair of one of the lines that first run at `steps`.
    pub(super) fn repair_among(&self, samples: &Samples, steps: &[usize]) -> Option<Proven> {
        let suggested = from_good_build(self.explanation).into_iter().filter_map(|(line, edit)| {
            let step = steps.iter().find(|&&step| self.walk.trace.steps[step].place() == (line.unit, line.number))?;
            Some((*step, vec![edit]))
        });
        if let Ok(repair) = self.repairs(samples, suggested.collect()).into_iter().exactly_one() {
            return self.proven(&repair, ", as in the right build,");
        }
        samples.are_telling().then_some(())?;
        self.only_repair(samples, steps)
    }

    /// One line computes a condition, and each failing sample comes out right if it computes another. Some samples pass,
    /// so the instructions that use the condition have its sense right.
    pub(super) fn wrong_condition(&self, samples: &Samples) -> Option<Proven> {
        let (trace, failing) = (self.walk.trace, samples.only_failing());
        if failing.all.len() < 2 || failing.all.len() == samples.all.len() {
            return None;
        }
        let changes = trace.changes().into_iter().into_group_map();
        let sets_only_mask = |step: &usize| {
            changes.get(step).is_some_and(|all| all.iter().all(|&it| trace.registers[it].class == RegisterClass::Mask))
        };
        let once = trace.runs_of_lines().into_iter().filter_map(|steps| steps.into_iter().exactly_one().ok());
        let candidates = once.filter(sets_only_mask).filter_map(|step| {
            let texts = with_sibling_words(&self.line_of(step)?.text).into_iter().unique();
            Some((step, texts.map(|text| LineEdit::Replace(vec![text])).collect()))
        });
        let Repair { step, others, .. } =
            self.repairs(&failing, candidates.collect()).into_iter().exactly_one().ok()?;
        let deed = Deed::Words("computes a wrong condition, or is handed a wrong operand for it".to_owned());
        let reason = format!(
            "with another condition here, the call and {others} more that fail come out right; no other condition cures them"
        );
        Some(Proven::new(step, deed, ProofKind::WrongCondition, reason))
    }

    /// The first step of each line that has an instruction.
    fn first_steps(&self) -> Vec<usize> {
        let firsts = self.walk.trace.runs_of_lines().into_iter().map(|steps| steps[0]);
        firsts.filter(|&step| self.line_of(step).is_some_and(|line| is_instruction(&line.text))).collect()
    }

    /// Moves each line past the instructions or packets that run next to it in its block, if any of them uses memory. Any
    /// other move changes which value an instruction reads, and is just an odd way to replace it.
    fn moves(&self, steps: &[usize]) -> Vec<Candidates> {
        let (all, listing) = (&self.walk.trace.steps, &self.explanation.bad.listing.0);
        let of_line = |&step: &usize| {
            let own = &all[step];
            let is_in_block = |other: &usize| {
                let between = own.line.min(all[*other].line)..own.line.max(all[*other].line);
                let parts =
                    |line: &ListingLine| line.is_label && line.unit == own.unit && between.contains(&line.number);
                all[*other].unit == own.unit && !listing.iter().any(parts)
            };
            let is_start = |&other: &usize| all[other].first == other && is_in_block(&other);
            let before = (0..step).rev().filter(is_start).take(FARTHEST_MOVE);
            let after = (step + 1..all.len()).filter(is_start).take(FARTHEST_MOVE + 1);
            let uses_memory = |&other: &usize| {
                all[own.first.min(other)..(step + 1).max(other)].iter().any(|step| !step.accesses.is_empty())
            };
            let places = before.interleave(after).filter(uses_memory);
            (step, places.map(|other| LineEdit::MoveBefore(all[other].line)).unique().collect())
        };
        steps.iter().map(of_line).collect()
    }

    fn replacements(&self, steps: &[usize]) -> Vec<Candidates> {
        let Some(&first) = steps.first() else { return Vec::new() };
        let own = self.first_steps().into_iter().filter_map(|step| Some(&*self.line_of(step)?.text)).collect_vec();
        let vocabulary = Vocabulary::new(&own, self.good_code_around(first));
        // A call is not varied, so an edit that gives its frame some other memory would pass. Only its numbers change.
        let edits = if self.is_of_call() { Vocabulary::renumberings } else { Vocabulary::replacements };
        let of_line = |step| self.line_of(step).map(|line| edits(&vocabulary, &line.text)).unwrap_or_default();
        steps.iter().map(|&step| (step, of_line(step))).collect()
    }

    /// Two lines are marked together if they are in the wrong order, or if they make and undo a frame differently.
    fn only_repair(&self, samples: &Samples, steps: &[usize]) -> Option<Proven> {
        let moves = self.moves(steps);
        let all = self.replacements(steps).into_iter().zip(&moves);
        let all =
            all.map(|((step, replacements), (_, moves))| (step, [replacements, moves.clone()].concat())).collect_vec();
        let lines: usize = self.explanation.bad.texts.iter().map(|text| text.lines().count()).sum();
        let is_affordable =
            |all: &Vec<Candidates>| all.iter().map(|it| it.1.len() * lines).sum::<usize>() <= MOST_LOADED_LINES;
        let mut repairs = self.repairs(samples, [all, moves].into_iter().find(is_affordable)?);
        // An edit that gives the work to another loop also leads around the fault.
        let (usual, returns) = (self.walk.trace.steps.len(), self.walk.trace.end.is_ok());
        if returns && repairs.iter().any(|repair| repair.steps.abs_diff(usual) > SPARE_STEPS + usual / 10) {
            return None;
        }
        // A move may do no more than keep a needless line from having an effect.
        if repairs.iter().any(|repair| repair.edit == LineEdit::Replace(Vec::new())) {
            repairs.retain(|repair| !repair.is_move());
        }
        match &repairs[..] {
            [repair] => self.proven(repair, ""),
            [earlier, later] if self.is_of_call() || (earlier.is_move() && later.is_move()) => {
                let (other, mut proven) = (self.line_of(earlier.step)?, self.proven(later, "")?);
                proven.proof.reason += &format!("; a change to `{}` cures it too, so either may be wrong", other.text);
                proven.proof.together_with.push(other.clone());
                (other.function == self.line_of(later.step)?.function).then_some(proven)
            }
            _ => None,
        }
    }

    /// The first repair of each line, for up to three lines.
    fn repairs(&self, samples: &Samples, candidates: Vec<Candidates>) -> Vec<Repair> {
        let bad = &self.explanation.bad;
        let lines = bad.texts.iter().map(|text| text.lines().collect_vec()).collect_vec();
        let repair = |(step, edits): Candidates| {
            let line = self.line_of(step)?;
            edits.into_iter().find_map(|edit| {
                let edited = edit.applied(&lines[line.unit], line);
                let mut texts = bad.texts.iter().map(String::as_str).collect_vec();
                texts[line.unit] = &edited;
                let (others, steps) = self.samples_cured(&mut *bad.tester.target.load(&texts), samples)?;
                Some(Repair { step, edit, others, steps })
            })
        };
        candidates.into_iter().filter_map(repair).take(3).collect()
    }

    /// Gives what [`Samples::cured_by`] does, and the steps of the finding's call.
    fn samples_cured(&self, evaluator: &mut dyn Evaluator, samples: &Samples) -> Option<(usize, usize)> {
        let (function, usual) = (self.walk.rerun.function, &self.walk.trace.steps);
        let first_steps = MOST_STEPS.min(4 * usual.len() + 500) as u64;
        let others = samples.cured_by(|number| {
            let call = &samples.all[number].call;
            passes(evaluator, function, call, if number == 0 { first_steps } else { call.steps })
        })?;
        let mut avoided: FxHashSet<_> = usual.iter().map(|step| &*step.text).filter(|it| is_instruction(it)).collect();
        let mut steps = 0;
        _ = evaluator.watch(function, &samples.all[0].call.invocation, first_steps, &mut |moment| {
            if let Some(executed) = moment.executed {
                avoided.remove(&*executed.text.split_whitespace().join(" "));
                steps += 1;
            }
        });
        (avoided.len() <= MOST_AVOIDED).then_some((others, steps))
    }

    /// `origin` says where the edit is from, if that is worth saying.
    fn proven(&self, Repair { step, edit, others, .. }: &Repair, origin: &str) -> Option<Proven> {
        let quoted = |lines: &[String]| lines.iter().map(|line| format!("`{line}`")).join(", ");
        let (kind, deed, change) = match edit {
            LineEdit::Replace(new) if new.is_empty() => {
                (ProofKind::WrongLine, "should not be there", "without it".into())
            }
            LineEdit::Replace(new) => {
                (ProofKind::WrongLine, "should be other code", format!("with {} in its place", quoted(new)))
            }
            LineEdit::InsertBefore(new) => {
                (ProofKind::MissingLine, "comes after missing code", format!("with {} before it", quoted(new)))
            }
            LineEdit::MoveBefore(number) => {
                let deed = if *number < self.line_of(*step)?.number { "comes too late" } else { "comes too early" };
                (ProofKind::WrongOrder, deed, format!("with it moved to just before line {number}"))
            }
        };
        let reason = format!("{change}{} {}", if origin.is_empty() { "," } else { origin }, comes_out_right(*others));
        Some(Proven::new(*step, Deed::Words(deed.to_owned()), kind, reason))
    }
}

//! Judges many cases with one compiler process. A function that crashes or hangs the compiler costs only itself.

use std::{collections::BTreeSet, ops::ControlFlow};

use super::{Bench, BenchError, Symptom, Verdict};
use crate::{
    assembly::{Shape, add_shapes},
    case::{Case, Spelling},
    emit::{Module, function_name, function_position},
    toolchain::{Refusal, RefusalKind, Source},
};

/// A batch gets this many times the time that it should take. One that runs out of it is only split, and one with a hang
/// uses it all.
const BATCH_SLACK: u32 = 3;

/// Cases that were compiled together. The function at a position is called [`function_name`] of it.
pub struct Piece {
    /// Positions in the batch. A refusal is always for a single case.
    pub members: Vec<usize>,
    /// A text for each module.
    pub assembly: Result<Vec<String>, Refusal>,
}

#[derive(Clone)]
pub struct Judged {
    pub verdict: Verdict,
    /// Of its code, if there was any.
    pub fingerprint: Option<u64>,
    /// Whether compiling it again with the transform flipped could tell anything.
    pub is_worth_flipping: bool,
    /// Of its code, if the sources ask for them.
    pub shapes: Vec<Shape>,
}

impl Judged {
    fn without_code(verdict: Verdict) -> Self {
        Self { verdict, fingerprint: None, is_worth_flipping: false, shapes: Vec::new() }
    }
}

/// Cases with their source text, which every build of them shares.
pub struct Sources<'a> {
    pub spelling: &'a Spelling,
    pub cases: Vec<&'a Case>,
    /// What the transform that is to be flipped leaves in the assembly, if that is known.
    pub mark: Option<&'a str>,
    pub wants_shapes: bool,
    whole: Vec<Module>,
}

impl<'a> Sources<'a> {
    pub fn new(spelling: &'a Spelling, cases: impl IntoIterator<Item = &'a Case>) -> Self {
        let cases: Vec<_> = cases.into_iter().collect();
        Self {
            whole: Module::of(spelling, &cases.iter().map(|case| &case.program).collect::<Vec<_>>()),
            spelling,
            cases,
            mark: None,
            wants_shapes: false,
        }
    }
}

/// The positions of the functions whose text has `mark`.
fn functions_with(assembly: &str, mark: &str) -> Vec<usize> {
    let label = |line: &str| function_position(line.split_once(':')?.0);
    assembly.match_indices(mark).filter_map(|(at, _)| assembly[..at].lines().rev().find_map(label)).collect()
}

/// The positions, below `count`, of the functions that have the refusal's error, if the compiler went on after it.
fn diagnosed(refusal: &Refusal, count: usize) -> BTreeSet<usize> {
    let errors = refusal.stderr.lines().filter(|line| line.contains("error: ") && line.ends_with(&refusal.message));
    let position = |line: &str| function_position(line.split_once("in function ")?.1.split(' ').next()?);
    errors.filter_map(position).filter(|&position| position < count).collect()
}

impl Bench {
    /// Compiles the cases at `members`, and hands each piece to `take` until that says to stop.
    pub fn compile_cases(
        &self,
        sources: &Sources,
        members: Vec<usize>,
        mut take: impl FnMut(Piece) -> Result<ControlFlow<()>, BenchError>,
    ) -> Result<(), BenchError> {
        let mut waiting = vec![members];
        while let Some(members) = waiting.pop() {
            let part;
            let modules = match members.len() {
                0 => continue,
                count if count == sources.cases.len() => &sources.whole,
                _ => {
                    part = Module::of(
                        sources.spelling,
                        &members.iter().map(|&member| &sources.cases[member].program).collect::<Vec<_>>(),
                    );
                    &part
                }
            };
            let piece = match self.compile_modules(modules, members.len() as u32)? {
                Err((module, refusal)) if members.len() > 1 => {
                    let named = diagnosed(&refusal, members.len());
                    if !named.is_empty() {
                        let mut is_enough = false;
                        for &culprit in &named {
                            let piece = Piece { members: vec![members[culprit]], assembly: Err(refusal.clone()) };
                            is_enough |= take(piece)?.is_break();
                        }
                        if is_enough {
                            break;
                        }
                        waiting
                            .push((0..members.len()).filter(|it| !named.contains(it)).map(|it| members[it]).collect());
                        continue;
                    }
                    let culprit = match refusal.kind {
                        RefusalKind::Rejected => refusal.lines.first().and_then(|(line, _)| module.function_at(*line)),
                        _ => refusal.function.as_deref().and_then(function_position),
                    };
                    let Some(culprit) = culprit.filter(|&culprit| culprit < members.len()) else {
                        waiting.extend(members.chunks(members.len().div_ceil(2)).rev().map(<[usize]>::to_vec));
                        continue;
                    };
                    // The compiler takes functions in order, so those before the culprit are likely to be sound.
                    waiting.extend([members[culprit + 1..].to_vec(), members[..culprit].to_vec()]);
                    // A slow batch may merely have got as far as this function. What is left of a hang after its
                    // reduction is compiled alone in any case.
                    if refusal.kind == RefusalKind::Hang && !self.seeks_hang() {
                        waiting.push(vec![members[culprit]]);
                        continue;
                    }
                    Piece { members: vec![members[culprit]], assembly: Err(refusal) }
                }
                assembly => Piece { members, assembly: assembly.map_err(|(_, refusal)| refusal) },
            };
            if take(piece)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Stops at the first module that is refused.
    fn compile_modules<'m>(
        &self,
        modules: &'m [Module],
        functions: u32,
    ) -> Result<Result<Vec<String>, (&'m Module, Refusal)>, BenchError> {
        let mut texts = Vec::new();
        for module in modules {
            let compiled = match self.is_split() && module.sides != self.own_sides() {
                true => self.compile_other(&module.text, functions)?,
                false => self.compile_within(Source::Text(&module.text, self.language), functions, BATCH_SLACK)?,
            };
            match compiled {
                Ok(text) => texts.push(text),
                Err(refusal) => return Ok(Err((module, refusal))),
            }
        }
        Ok(Ok(texts))
    }

    pub fn judge(&self, sources: &Sources) -> Result<Vec<Judged>, BenchError> {
        self.judge_beside(sources, &[], |_| false)
    }

    /// As `judge`, but a case keeps its `earlier` judgement if its code is the same, or if it had none: what crashed the
    /// compiler once would cost a second process for nothing. A failure of the compiler that is `enough` leaves the
    /// remaining cases unsupported.
    pub fn judge_beside(
        &self,
        sources: &Sources,
        earlier: &[Judged],
        enough: impl Fn(&Symptom) -> bool,
    ) -> Result<Vec<Judged>, BenchError> {
        let mut judged = earlier.to_vec();
        judged.resize(sources.cases.len(), Judged::without_code(Verdict::Unsupported(String::new())));
        let members = (0..judged.len())
            .filter(|&member| earlier.get(member).is_none_or(|earlier| earlier.is_worth_flipping))
            .collect();
        self.compile_cases(sources, members, |Piece { members, assembly }| {
            let assembly = match assembly {
                Ok(assembly) => assembly,
                Err(refusal) => {
                    judged[members[0]] = Judged::without_code(Verdict::of_refusal(&refusal));
                    return Ok(if judged[members[0]].verdict.symptom().is_some_and(&enough) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    });
                }
            };
            let (mut loaded, mut fresh) = (self.link(&assembly), Vec::new());
            let marked = sources.mark.map(|mark| functions_with(&assembly[0], mark));
            let mut shapes = vec![Vec::new(); members.len()];
            assembly
                .iter()
                .filter(|_| sources.wants_shapes)
                .for_each(|text| add_shapes(text, function_position, &mut shapes));
            for (position, (member, shapes)) in members.into_iter().zip(shapes).enumerate() {
                let function = function_name(position);
                let fingerprint = loaded.evaluator.fingerprint(&function);
                if fingerprint.is_none() || judged[member].fingerprint != fingerprint {
                    let verdict =
                        loaded.judge(&function, sources.cases[member].trials.iter().map(|trial| &trial.call))?;
                    let is_worth_flipping =
                        fingerprint.is_some() && marked.as_ref().is_none_or(|marked| marked.contains(&position));
                    fresh.push((position, member, Judged { verdict, fingerprint, is_worth_flipping, shapes }));
                }
            }
            let verdicts = fresh
                .iter_mut()
                .map(|(position, member, judged)| (*position, sources.cases[*member], &mut judged.verdict));
            self.hold_to_model(&assembly, verdicts.collect());
            fresh.into_iter().for_each(|(_, member, new)| judged[member] = new);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(judged)
    }
}

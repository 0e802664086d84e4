//! Compiles a batch, and splits it where the compiler fails, so that a function which crashes or hangs it costs only itself.

use std::{collections::BTreeSet, ops::ControlFlow, time::Duration};

use itertools::Itertools;

use super::{BatchSources, JudgeError, Strictness, Tester, Verdict, is_same_failure};
use crate::{
    program::emit::{SourceModule, function_position},
    toolchain::{Refusal, RefusalKind, Source},
};

/// A batch gets this many times the time that it should take. It is small, because a batch that runs out of time is
/// only split, and a real hang uses all of the time.
const BATCH_SLACK: u32 = 3;

/// Hundreds of times what one small function takes, so that neither a slow pass nor a busy machine is reported as a hang.
pub const HANG_PATIENCE: Duration = Duration::from_secs(10);

/// What the compiler made of some cases of a batch.
pub struct CompiledPart {
    /// Positions in the batch.
    pub members: Vec<usize>,
    /// A text for each module.
    pub assembly: Result<Vec<String>, Refusal>,
    /// All the cases in the compilation: `members`, and others if the compiler named the function that it failed on. A
    /// case's position here gives its function's name, through [`crate::program::emit::function_name`].
    pub compiled_with: Vec<usize>,
}

struct Splitter<'a, F> {
    tester: &'a Tester,
    sources: &'a BatchSources<'a>,
    take: F,
    /// Every refusal that has been put down to some cases so far.
    placed: Vec<Refusal>,
    joint_failures: Vec<CompiledPart>,
    /// The cases that the compiler had got past when it failed. They are compiled again at the end, in one process.
    likely_sound: Vec<usize>,
}

/// The module that the compiler has refused, by its position, and why.
type RefusedModule = (usize, Refusal);

/// What to do with the cases of a refused module, by their positions in it.
#[derive(Default)]
struct Regrouping {
    /// The cases that caused the refusal.
    culprits: Vec<usize>,
    /// The groups of cases to compile again.
    parts: Vec<Vec<usize>>,
    likely_sound: Vec<usize>,
}

/// The positions, below `count`, of the functions that have the refusal's error, if the compiler went on after it.
fn diagnosed(refusal: &Refusal, count: usize) -> BTreeSet<usize> {
    refusal.functions_with_error().filter_map(function_position).filter(|&position| position < count).collect()
}

impl Regrouping {
    /// For a module of `count` functions. With `trusts_hang`, a function in which the time ran out is taken to hang.
    fn of(refusal: &Refusal, module: &SourceModule, count: usize, trusts_hang: bool) -> Self {
        let named = diagnosed(refusal, count);
        if !named.is_empty() {
            let rest = (0..count).filter(|position| !named.contains(position)).collect();
            return Self { culprits: named.into_iter().collect(), parts: vec![rest], ..Self::default() };
        }
        let culprit = match refusal.kind {
            RefusalKind::Rejected => refusal.lines.first().and_then(|(line, _)| module.function_at(*line)),
            _ => refusal.function.as_deref().and_then(function_position),
        };
        let Some(culprit) = culprit.filter(|&culprit| culprit < count) else {
            let half = count.div_ceil(2);
            return Self { parts: vec![(0..half).collect(), (half..count).collect()], ..Self::default() };
        };
        // The compiler takes functions in order, so those before the culprit are likely to be sound.
        let (before, after) = ((0..culprit).collect(), (culprit + 1..count).collect());
        // A slow batch may merely have got as far as this function.
        if refusal.kind == RefusalKind::Hang && !trusts_hang {
            Self { parts: vec![vec![culprit], before, after], ..Self::default() }
        } else {
            Self { culprits: vec![culprit], parts: vec![after], likely_sound: before }
        }
    }
}

impl<F: FnMut(CompiledPart) -> Result<ControlFlow<()>, JudgeError>> Splitter<'_, F> {
    fn hand_over(&mut self, part: CompiledPart) -> Result<ControlFlow<()>, JudgeError> {
        self.placed.extend(part.assembly.as_ref().err().cloned());
        (self.take)(part)
    }

    /// `first_module` is the position of the module to start with, as the one that is most likely to be refused.
    fn compile(&mut self, members: Vec<usize>, first_module: usize) -> Result<ControlFlow<()>, JudgeError> {
        let (tester, sources) = (self.tester, self.sources);
        let part;
        let modules = match members.len() {
            0 => return Ok(ControlFlow::Continue(())),
            count if count == sources.cases.len() => &sources.whole,
            _ => {
                let programs = members.iter().map(|&member| &sources.cases[member].program).collect_vec();
                part = SourceModule::of(sources.spelling, &programs);
                &part
            }
        };
        let (refused, refusal) = match tester.compile_modules(modules, members.len(), first_module)? {
            Err(refused) if members.len() > 1 => refused,
            compiled => {
                let assembly = compiled.map_err(|(_, refusal)| refusal);
                return self.hand_over(CompiledPart { compiled_with: members.clone(), members, assembly });
            }
        };

        let placed_before = self.placed.len();
        // What is left of a hang after its reduction is compiled alone in any case.
        let Regrouping { culprits, parts, likely_sound } =
            Regrouping::of(&refusal, &modules[refused], members.len(), tester.seeks_hang());
        let members_at = |positions: Vec<usize>| positions.into_iter().map(|position| members[position]).collect_vec();
        self.likely_sound.extend(members_at(likely_sound));
        let mut is_enough = false;
        for culprit in culprits {
            let assembly = Err(refusal.clone());
            let compiled_with = members.clone();
            is_enough |=
                self.hand_over(CompiledPart { members: vec![members[culprit]], assembly, compiled_with })?.is_break();
        }
        for part in parts {
            is_enough = is_enough || self.compile(members_at(part), refused)?.is_break();
        }
        if is_enough {
            return Ok(ControlFlow::Break(()));
        }
        let of_batch = Verdict::of_refusal(&refusal);
        let is_same = |part: &Refusal| is_same_failure(&of_batch, &Verdict::of_refusal(part), Strictness::PartOfBatch);
        if refusal.is_failure() && !tester.is_seeking() && !self.placed[placed_before..].iter().any(is_same) {
            self.note_joint_failure(members, modules, refusal)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Records a failure of the compiler that no part of `members` has shown by itself. A hang must recur with more
    /// time.
    fn note_joint_failure(
        &mut self,
        members: Vec<usize>,
        modules: &[SourceModule],
        mut refusal: Refusal,
    ) -> Result<(), JudgeError> {
        if refusal.kind == RefusalKind::Hang {
            match self.tester.patient(HANG_PATIENCE).compile_modules(modules, members.len(), 0)? {
                Err((_, again)) if again.is_failure() => refusal = again,
                _ => return Ok(()),
            }
        }
        self.placed.push(refusal.clone());
        self.joint_failures.push(CompiledPart { compiled_with: members.clone(), members, assembly: Err(refusal) });
        Ok(())
    }
}

impl Tester {
    /// Compiles the cases at `members`, and hands each part to `take` until that says to stop. A refusal there is always
    /// for a single case. Returns the failures of the compiler that only several cases together have shown.
    pub fn compile_cases(
        &self,
        sources: &BatchSources,
        members: Vec<usize>,
        take: impl FnMut(CompiledPart) -> Result<ControlFlow<()>, JudgeError>,
    ) -> Result<Vec<CompiledPart>, JudgeError> {
        let mut splitter = Splitter {
            tester: self,
            sources,
            take,
            placed: Vec::new(),
            joint_failures: Vec::new(),
            likely_sound: Vec::new(),
        };
        let mut open = members;
        while !open.is_empty() && splitter.compile(open, 0)?.is_continue() {
            open = splitter.likely_sound.drain(..).sorted().collect();
        }
        Ok(splitter.joint_failures)
    }

    /// Compiles each module, from the one at position `first` on, and stops at the first that is refused.
    fn compile_modules(
        &self,
        modules: &[SourceModule],
        functions: usize,
        first: usize,
    ) -> Result<Result<Vec<String>, RefusedModule>, JudgeError> {
        let mut texts = vec![String::new(); modules.len()];
        for position in (first..modules.len()).chain(0..first) {
            match self.compile_module(&modules[position], functions as u32)? {
                Ok(text) => texts[position] = text,
                Err(refusal) => return Ok(Err((position, refusal))),
            }
        }
        Ok(Ok(texts))
    }

    fn compile_module(&self, module: &SourceModule, functions: u32) -> Result<Result<String, Refusal>, JudgeError> {
        let source = Source::Text(&module.text, self.language);
        let is_other_side = self.is_split() && module.sides != self.own_sides();
        let mut compiled = if is_other_side {
            self.compile_other(&module.text, functions)?
        } else {
            self.compile_within(source, functions, BATCH_SLACK)?
        };
        if let Err(refusal @ Refusal { kind: RefusalKind::Crash, function: None, .. }) = &mut compiled
            && functions > 1
        {
            let build = if is_other_side { &self.other()?.build } else { &self.build };
            refusal.function = build.function_that_dies(source, refusal)?;
        }
        Ok(compiled)
    }
}

//! Builds the two sides of a call, which may have different toolchains or optimisation levels.

use std::sync::Arc;

use itertools::Itertools;

use super::{JudgeError, Tester};
use crate::{
    judge::BatchSources,
    program::{
        Case, Program, Spelling,
        emit::{Other, Sides},
        generate,
    },
    toolchain::{Flags, Refusal, RefusalKind, Source, Toolchain},
};

/// How one side of each call is built, where that differs from the tester's own way.
#[derive(Clone, Default)]
pub struct OtherSideBuild {
    /// Another toolchain, with flags that name no transform.
    pub foreign: Option<(Arc<Toolchain>, Flags)>,
    pub level: Option<String>,
    /// Whether the other side is the caller.
    pub is_caller: bool,
}

impl Tester {
    /// Whether the caller and the callee are built in different ways.
    pub(crate) fn is_split(&self) -> bool {
        self.other_side.foreign.is_some() || self.other_side.level.is_some()
    }

    /// The sides that its own compiler and flags build.
    pub(crate) fn own_sides(&self) -> Sides {
        match (self.is_split(), self.other_side.is_caller) {
            (false, _) => Sides::Both,
            (true, false) => Sides::Caller,
            (true, true) => Sides::Callee,
        }
    }

    pub(crate) fn with_other_side(&self, other_side: OtherSideBuild) -> Self {
        let mut tester = self.clone();
        tester.other_side = other_side;
        tester
    }

    /// The tester that builds the other side.
    pub(crate) fn other(&self) -> Result<Self, JudgeError> {
        let mut other = self.with_other_side(OtherSideBuild::default());
        let mut flags = self.flags.clone();
        if let Some(foreign) = &self.other_side.foreign {
            (other.toolchain, flags) = foreign.clone();
        }
        let level = self.other_side.level.as_deref().or(self.flags.level());
        other.with_flags(level.map_or(flags.clone(), |level| flags.at_level(level)))
    }

    /// For each way in which this toolchain builds one side of a split call, a tester that builds both sides that way.
    pub(crate) fn unsplit(&self) -> Result<Vec<Self>, JudgeError> {
        let own = self.is_split().then(|| self.with_other_side(OtherSideBuild::default()));
        let other = (self.is_split() && self.other_side.foreign.is_none()).then(|| self.other()).transpose()?;
        Ok(own.into_iter().chain(other).collect())
    }

    /// As [`Tester::compile`], for the other side. Another toolchain is not under test, so its failures are no findings.
    pub(super) fn compile_other(&self, text: &str, functions: u32) -> Result<Result<String, Refusal>, JudgeError> {
        let compiled = self.other()?.compile(Source::Text(text, self.language), functions)?;
        let is_excused = |refusal: &Refusal| self.other_side.foreign.is_some() && refusal.kind != RefusalKind::Rejected;
        let excuse = |refusal: Refusal| {
            let signature = format!("the other side's toolchain fails: {}", refusal.signature);
            Refusal { kind: RefusalKind::Unsupported, signature, ..refusal }
        };
        Ok(compiled.map_err(|refusal| if is_excused(&refusal) { excuse(refusal) } else { refusal }))
    }

    /// The assembly of a standalone source, and that of its other side.
    pub fn compile_standalone(
        &self,
        source: &str,
        other: Option<&Other>,
    ) -> Result<Result<Vec<String>, Refusal>, JudgeError> {
        // A hang takes all the time that it is given, and the source is known to be a few small functions.
        let functions = Self::functions_in(source) - if self.seeks_hang() { Self::functions_in("") } else { 0 };
        let own = self.compile(Source::Text(source, self.language), functions)?;
        let other = match other.filter(|_| own.is_ok()) {
            Some(Other::Source(text)) => Some(self.compile_other(text, Self::functions_in(text))?),
            Some(Other::Assembly(text)) => Some(Ok(text.clone())),
            None => None,
        };
        Ok([own].into_iter().chain(other).collect())
    }

    /// Narrows `spelling` to the calls that this tester can build, and says which variant of the standard they follow.
    pub fn fit_calls(&self, spelling: &mut Spelling) -> Result<(), JudgeError> {
        let (tags, samples): (Vec<_>, Vec<_>) = generate::samples(spelling).into_iter().unzip();
        let cases = samples.into_iter().filter_map(|call| Case::of(Program::Call(call), 0, &[], drop)).collect_vec();
        let plain = Case::of(Program::Call(crate::program::call::Call::empty(spelling)), 0, &[], drop);
        let sources = BatchSources::new(spelling, cases.iter().chain(&plain));
        let mut features = spelling.features.clone();
        let abi = spelling.dialect.abi(&features);
        self.compile_cases(&sources, (0..sources.cases.len()).collect(), |part| {
            match &part.assembly {
                Ok(texts) => features.extensions.extend(abi.variant(&texts[0]).map(str::to_owned)),
                // A crash on a plain call is a finding, so such calls stay in.
                Err(refusal) if refusal.is_failure() => {}
                Err(_) => features.lacks.extend(tags.get(part.members[0]).map(|&tag| tag.to_owned())),
            }
            Ok(std::ops::ControlFlow::Continue(()))
        })?;
        features.lacks.extend(
            self.other_side.foreign.as_ref().map(|_| crate::program::call::tags::Tag::Undocumented.name().to_owned()),
        );
        if self.language == crate::program::Language::C && self.flags.packs_structs() {
            features.lacks.push(crate::program::call::tags::Tag::Aggregate.name().to_owned());
        }
        features.extensions.dedup();
        spelling.features = features;
        Ok(())
    }
}

//! A toolchain set up for one target, language and set of flags.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use thiserror::Error;

use super::{FailureKind, OtherSideBuild, Symptom, Verdict};
use crate::{
    machine::Expectation,
    profile::Transform,
    program::{Features, Language, emit::Other},
    support::process::ProcessError,
    target::Target,
    toolchain::{Build, Compiled, Flags, Refusal, Source, Toolchain, ToolchainError},
};

/// What every time limit has to spare, unless [`Tester::patient`] gives another time.
const USUAL_PATIENCE: Duration = Duration::from_millis(300);
/// Every time limit allows this many times the compiler's time for a trivial source.
const START_UP_SLACK: u32 = 20;
/// A source gets this many times the time that its functions should take.
const SOURCE_SLACK: u32 = 6;
/// The fewest functions with which a batch counts as a measure of the compiler's speed.
const FUNCTIONS_TO_MEASURE: u32 = 64;

/// Compiles and judges code with one toolchain, target, language and set of flags.
#[derive(Clone)]
pub struct Tester {
    pub target: &'static dyn Target,
    pub toolchain: Arc<Toolchain>,
    pub flags: Flags,
    pub language: Language,
    pub build: Build,
    pub other_side: OtherSideBuild,
    /// Time limits follow the compiler's measured speed, since a build with assertions can be ten times slower. This is
    /// its time for a trivial source.
    start_up: Duration,
    /// Added to every time limit.
    patience: Duration,
    /// The longest average time for a function that a batch has taken so far.
    per_function: Arc<Mutex<Option<Duration>>>,
    /// During a reduction, the one kind of failure that matters.
    sought: Option<FailureSought>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FailureSought {
    InvalidCode,
    CompilerHang,
    Other,
}

#[derive(Debug, Error)]
pub enum JudgeError {
    #[error(transparent)]
    Toolchain(#[from] ToolchainError),
    #[error(transparent)]
    Process(#[from] ProcessError),
    #[error("`{command}` does not work: {message}")]
    Refused { command: String, message: String },
    #[error("the finding is not compiled: {0}")]
    Unsafe(#[from] crate::toolchain::Hazard),
}

impl JudgeError {
    /// The error of a process that could not run at all, as opposed to a toolchain that lacks something.
    pub(crate) fn process_error(&self) -> Option<&ProcessError> {
        match self {
            Self::Process(error) | Self::Toolchain(ToolchainError::Process(error)) => Some(error),
            _ => None,
        }
    }
}

impl Tester {
    /// Fails unless the compiler takes the flags, and knows the CPU and features that they name.
    pub fn new(
        target: &'static dyn Target,
        toolchain: &Arc<Toolchain>,
        flags: Flags,
        language: Language,
    ) -> Result<Self, JudgeError> {
        let build = toolchain.build(&flags, language)?;
        let tester = Self {
            target,
            toolchain: toolchain.clone(),
            flags,
            language,
            build,
            other_side: OtherSideBuild::default(),
            start_up: Duration::ZERO,
            patience: USUAL_PATIENCE,
            per_function: Arc::default(),
            sought: None,
        };
        Ok(Self { start_up: tester.accepted(tester.compile_trivial_source()?)?, ..tester })
    }

    fn compile_trivial_source(&self) -> Result<Compiled, JudgeError> {
        let source = match self.language {
            Language::C => "void probe(void);\nvoid probe(void) {}\n",
            Language::Ir => "define void @probe() {\n  ret void\n}\n",
            Language::Mir => "--- |\n  declare void @probe()\n...\n",
        };
        Ok(self.build.compile(Source::Text(source, self.language), Build::PROBE_LIMIT)?)
    }

    /// The time that a trivial source has taken, unless the compiler has objected to it.
    fn accepted(&self, compiled: Compiled) -> Result<Duration, JudgeError> {
        let message = match compiled.assembly {
            Err(refusal) => Some(refusal.message),
            Ok(_) => compiled.unknown_cpu_or_feature().map(str::to_owned),
        };
        message.map_or(Ok(compiled.elapsed), |message| {
            Err(JudgeError::Refused { command: self.build.command().join(" "), message })
        })
    }

    /// Why the evaluator cannot run what clang makes under these flags, if it cannot.
    pub(crate) fn obstacle(&self) -> Result<Option<&'static str>, JudgeError> {
        Ok(self.target.dialect().obstacle(&self.toolchain.macros(&self.flags)?))
    }

    /// What generated code may use under clang's flags, or why there can be none.
    pub(crate) fn features(&self) -> Result<Result<Features, &'static str>, JudgeError> {
        let dialect = self.target.dialect();
        let macros = self.toolchain.macros(&self.flags)?;
        let mut features = match dialect.obstacle(&macros).map_or_else(|| dialect.features(&macros), Err) {
            Ok(features) => features,
            Err(reason) => return Ok(Err(reason)),
        };
        if self.flags.relax_floats() {
            features.floats.clear();
        }
        let allowed = self.vector_lengths()?;
        if features.vector_bits.len() > 1 && allowed.len() == 1 {
            // The macros name no length, so no C type can depend on one.
            features.lacks.push(crate::program::call::tags::Tag::Pinned.name().to_owned());
        }
        features.vector_bits.retain(|bits| allowed.contains(bits));
        Ok(if features.vector_bits.is_empty() { Err("these flags allow no vector length") } else { Ok(features) })
    }

    /// Macros do not tell the vector lengths on every target, so the flags or the compiler itself are asked.
    fn vector_lengths(&self) -> Result<Vec<u32>, JudgeError> {
        let Some(probe) = self.target.length_probe() else {
            return Ok(self.target.lengths_for(&self.flags.flags, ""));
        };
        let compiled = self.toolchain.probe(&self.flags, Source::Text(probe.ir, Language::Ir))?;
        Ok(compiled.assembly.iter().map(|assembly| (probe.vector_bits)(assembly)).collect())
    }

    pub(crate) fn realm(&self) -> String {
        self.flags.realm(self.target.name())
    }

    /// The same compiler with other flags, which are taken on trust.
    pub fn with_flags(&self, flags: Flags) -> Result<Self, JudgeError> {
        self.for_source(flags, self.language)
    }

    pub(crate) fn for_source(&self, flags: Flags, language: Language) -> Result<Self, JudgeError> {
        Ok(Self { build: self.toolchain.build(&flags, language)?, flags, language, ..self.clone() })
    }

    /// A copy that measures the compiler's speed afresh, for programs of another kind.
    pub(crate) fn for_other_programs(&self) -> Self {
        Self { per_function: Arc::default(), ..self.clone() }
    }

    /// A copy for variants of a program that has `symptom`, whose other faults do not matter. It measures their speed
    /// separately, because they may be much slower to compile than the average of their batch.
    pub(crate) fn seeking(&self, symptom: &Symptom) -> Self {
        let sought = match symptom.kind {
            _ if symptom.hangs_compiler() => FailureSought::CompilerHang,
            FailureKind::InvalidCode => FailureSought::InvalidCode,
            _ => FailureSought::Other,
        };
        Self { sought: Some(sought), per_function: Arc::new(Mutex::new(*self.pace())), ..self.clone() }
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.sought.is_some()
    }

    pub(super) fn seeks_hang(&self) -> bool {
        self.sought == Some(FailureSought::CompilerHang)
    }

    pub(super) fn seeks_invalid_code(&self) -> bool {
        self.sought.is_none_or(|sought| sought == FailureSought::InvalidCode)
    }

    /// A copy that adds `patience` to each time limit, for a compilation whose timeout would be reported as a hang.
    pub(crate) fn patient(&self, patience: Duration) -> Self {
        Self { patience: patience.min(Duration::from_secs(u32::MAX.into())), ..self.clone() }
    }

    /// A copy that compiles with `transforms` flipped.
    pub fn flipping<'a>(&self, transforms: impl IntoIterator<Item = &'a Transform>) -> Result<Self, JudgeError> {
        self.with_flags(self.flags.with(transforms.into_iter().flat_map(|transform| transform.flip(&self.flags))))
    }

    /// Gives each of `transforms` in the spelling that the compiler takes, or the error with which it refuses the flag.
    pub(crate) fn fit(&self, transforms: &[Transform]) -> Result<Vec<Result<Transform, JudgeError>>, JudgeError> {
        let flipped = self.flipping(transforms)?;
        let compiled = flipped.compile_trivial_source()?;
        // A compiler that crashes with a flag has that flag, and a bug to report.
        if transforms.len() == 1 && compiled.assembly.as_ref().is_err_and(Refusal::is_failure) {
            return Ok(vec![Ok(transforms[0].clone())]);
        }
        match (flipped.accepted(compiled), transforms) {
            (Ok(_), _) => Ok(transforms.iter().cloned().map(Ok).collect()),
            (Err(error @ JudgeError::Refused { .. }), [transform]) => match transform.or_flags.clone() {
                Some(flags) => self.fit(&[Transform { flags, or_flags: None, ..transform.clone() }]),
                None => Ok(vec![Err(error)]),
            },
            (Err(JudgeError::Refused { .. }), [_, ..]) => {
                let (first, second) = transforms.split_at(transforms.len() / 2);
                Ok(self.fit(first)?.into_iter().chain(self.fit(second)?).collect())
            }
            (Err(error), _) => Err(error),
        }
    }

    /// Those of `transforms` that the compiler has.
    pub(crate) fn supported(&self, transforms: &[Transform]) -> Result<Vec<Transform>, JudgeError> {
        let applying: Vec<_> = transforms.iter().filter(|it| it.applies_to(self.flags.driver)).cloned().collect();
        Ok(self.fit(&applying)?.into_iter().flatten().collect())
    }

    fn pace(&self) -> MutexGuard<'_, Option<Duration>> {
        self.per_function.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Compiles a source, and decodes the `.inst` words of its inline assembly. The time limit grows with the number of
    /// `functions`.
    pub fn compile(&self, source: Source, functions: u32) -> Result<Result<String, Refusal>, JudgeError> {
        Ok(match self.compile_within(source, functions, SOURCE_SLACK)? {
            Ok(assembly) => Ok(self.toolchain.with_words_decoded(self.target, assembly)?),
            refused => refused,
        })
    }

    /// Compiles a source in `slack` times the time that its `functions` should take.
    pub(super) fn compile_within(
        &self,
        source: Source,
        functions: u32,
        slack: u32,
    ) -> Result<Result<String, Refusal>, JudgeError> {
        let allowance = self.pace().map_or(self.start_up, |time| slack * time);
        let compiled =
            self.build.compile(source, self.patience + START_UP_SLACK * self.start_up + functions * allowance)?;
        let sample = match self.sought {
            None if functions >= FUNCTIONS_TO_MEASURE => Some(compiled.elapsed / functions),
            None => None,
            Some(_) => compiled.elapsed.saturating_sub(self.start_up).checked_div(functions),
        };
        if compiled.assembly.is_ok() {
            let mut pace = self.pace();
            *pace = pace.max(sample);
        }
        Ok(compiled.assembly)
    }

    /// As [`Tester::judge_source`], for a source that leaves one side of a call to a second file.
    pub fn judge_sources(
        &self,
        source: &str,
        other: Option<&Other>,
        calls: &[(&str, &[Expectation])],
    ) -> Result<Verdict, JudgeError> {
        let texts = match self.compile_standalone(source, other)? {
            Ok(texts) => texts,
            Err(refusal) => return Ok(Verdict::of_refusal(&refusal)),
        };
        let mut loaded = self.link(&texts);
        for (function, calls) in calls {
            let verdict = loaded.judge(function, calls.iter())?;
            if !verdict.is_pass() {
                return Ok(verdict);
            }
        }
        Ok(Verdict::Pass)
    }

    /// How many generated functions a text counts as, for time limits. It is generous, so that a slow compilation is
    /// not taken for a hang.
    pub fn functions_in(source: &str) -> u32 {
        100 + (source.len() / 400) as u32
    }
}

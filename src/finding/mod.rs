//! A finding is a standalone source, with all that is needed to judge it again without the generator.
//!
//! This file has the stored form, and compiles and judges it again. The other files follow a finding's life:
//!
//! 1. `record` reads and writes the files of one finding, with its `other_side` and each `attachment`. `store` keeps
//!    findings in a folder, and `search` finds them again.
//! 2. `guard` checks the flags and the source before a compiler gets them, since anyone may have written a finding.
//! 3. `report` and `lanes` show a finding in the terminal, and `title` says in a line what is wrong. `wording` reads
//!    what a record says only in words.
//! 4. `status`, `history` and `releases` hold the user's mark and the results of other builds. `fault` holds where the
//!    compiler goes wrong.
//! 5. `identity` groups findings by cause, with the help of their `evidence`. `corpus` keeps findings as regression
//!    cases.
//!
//! Stored records must stay readable, so no serialised field or variant may be renamed. A finding is not promised to be
//! a bug of its own: one compiler bug may give several findings.

mod attachment;
pub mod corpus;
mod evidence;
mod fault;
mod guard;
mod history;
pub mod identity;
mod lanes;
mod other_side;
mod record;
mod releases;
mod report;
mod search;
mod status;
mod store;
mod title;
mod wording;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub(crate) use self::{
    attachment::Attachment,
    evidence::{Evidence, SpecialValue},
    fault::FaultRecord,
    history::History,
    lanes::{ShownArgument, ShownLane, ShownLanes},
    other_side::OtherSide,
    record::OTHER_CASES,
    releases::Releases,
    report::{NextStep, TerminalReport},
    search::{Found, MEMORY_FILE},
    store::{StoreError, as_file_name, is_folder_name},
    title::short_intrinsic_name,
};
pub use self::{releases::Seen, status::Status, store::Store};
use crate::{
    judge::{Blame, Distinctness, FailureKey, FailureKind, JudgeError, Message, Symptom, Tester, Verdict},
    machine::{Expectation, Outcome, assembly::SymbolNames},
    profile::Transform,
    program::{Features, Language, Pattern, emit::ENTRY, generate::ProgramKind},
    support::process::CpuSeconds,
    toolchain::{Flags, Refusal, Source},
};

/// The version of the stored form that this build writes, and the newest that it reads.
pub(crate) const FORMAT: u32 = 1;

/// The instructions that an entry may take, with the call in it and its checksum.
pub const ENTRY_STEPS: u64 = 20_000_000;

/// The contents of `finding.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub format: u32,
    pub id: String,
    pub target: String,
    pub kind: FailureKind,
    pub message: Message,
    pub language: Language,
    #[serde(default, skip_serializing_if = "Status::is_open")]
    pub status: Status,
    /// The address of its public bug report.
    pub url: Option<String>,
    /// What the bug is, in a sentence by whoever promoted it.
    pub summary: Option<String>,
    /// In a corpus, the id of another entry that the same fix would mend.
    pub same_cause_as: Option<String>,
    /// The LLVM pass at fault, if the evidence leaves no other.
    pub pass: Option<String>,
    /// The narrowest transform that cures it.
    pub transform: Option<String>,
    /// The flags that flip that transform.
    pub off_flags: Option<Vec<String>>,
    /// What the entry point must return.
    pub expected: Option<Checksum>,
    /// What the entry point returns in the faulty code, if it returns.
    pub actual: Option<Checksum>,
    pub vector_bits: u32,
    /// For a wave, the lane that `expected` and `actual` belong to.
    pub lane: Option<usize>,
    /// Whether the failure depends on an estimate, so that hardware may get it right. See [`Symptom`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rests_on_estimate: bool,
    /// The independent tool that shows the bug too.
    pub confirmed_by: Option<String>,
    /// Why a baseline toolchain, if one was given, could not judge the case.
    pub baseline_unable: Option<String>,
    /// The version line of a baseline toolchain that gets the case right.
    pub passes_on_baseline: Option<String>,
    pub reduced: bool,
    /// The same compiler passed the same source when it was run again. The attachments show both runs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub does_not_recur: bool,
    /// The number of cases that ran into it.
    pub hits: u64,
    pub found_after_cpu_seconds: f64,
    /// The results that `bisect` and `promote` recorded. [`Finding::known_releases`] adds the release it was found on.
    #[serde(default, skip_serializing_if = "Releases::is_empty")]
    pub releases: Releases,
    /// What runs with later builds have seen.
    #[serde(default, skip_serializing_if = "History::is_empty")]
    pub history: History,
    pub compiler: Compiler,
    pub other_side: Option<OtherSide>,
    pub identity: Identity,
    /// Absent until a compiler has been asked.
    pub evidence: Option<Evidence>,
    /// Absent until the pass at fault has been looked for.
    pub fault: Option<FaultRecord>,
    pub call: Option<RecordedCall>,
    /// For a user's own code.
    pub comparison: Option<ComparisonBuild>,
    pub origin: Option<CaseOrigin>,
    /// The contents of the source file beside it.
    #[serde(skip)]
    pub source: String,
    /// The contents of its further files.
    #[serde(skip)]
    pub attachments: Vec<(Attachment, String)>,
    /// The user's file that it was just found in.
    #[serde(skip)]
    pub file: Option<PathBuf>,
    /// The text that it was read from, with the user's comments and keys. `None` for one that was just found.
    #[serde(skip)]
    pub record: Option<Arc<str>>,
    /// Whether this user's own command made the finding. If so, its flags and sources are trusted.
    #[serde(skip)]
    pub is_users_own: bool,
}

impl<'a> From<&'a Finding> for FailureKey<'a> {
    fn from(finding: &'a Finding) -> Self {
        Self { message: Some(&finding.message), ..Self::new(finding.kind, &finding.identity.signature) }
    }
}

/// The compiler that built a source, and how it was run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Compiler {
    pub version: String,
    /// Followed by the source, `-o` and a file, this writes the faulty assembly.
    pub command: Vec<String>,
    /// The flags of that command, in a form that any toolchain can be given.
    #[serde(flatten)]
    pub flags: Flags,
}

impl Compiler {
    pub(crate) fn of(tester: &Tester) -> Self {
        Self { version: tester.build.version.clone(), command: tester.build.command(), flags: tester.flags.clone() }
    }
}

/// What tells this finding from others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub signature: Distinctness,
    #[serde(flatten)]
    pub pattern: Pattern,
}

/// The call of the function under test that `run` makes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedCall {
    pub function: String,
    /// The parameters' names in the source.
    pub parameters: Vec<String>,
    /// The names of the outcome's buffers, if some are not those of parameters.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub buffer_names: Vec<String>,
    #[serde(flatten)]
    pub expectation: Expectation,
    pub actual: Option<Outcome>,
}

/// What a user's code was compared with, which gave the expected result. If that is a second build, either may be wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ComparisonBuild {
    pub function: String,
    /// [`ComparisonBuild::REFERENCE`], or what sets the second build apart: `-O0`, a transform's flags, or a baseline's
    /// version.
    pub other: String,
    /// The integers that the call passes in structs, each as `name = value`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<String>,
    /// Each input on which it failed had an integer of zero or less.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_empty_count: bool,
}

impl ComparisonBuild {
    /// Stands for the meaning of the source, as the interpreter of IR gives it.
    pub const REFERENCE: &str = "the reference";

    pub fn is_reference(&self) -> bool {
        self.other == Self::REFERENCE
    }
}

/// Where the case came from. Only `reduce` needs it, to make the unreduced case again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseOrigin {
    pub profile: String,
    pub programs: ProgramKind,
    /// The generator's input; kept only until the finding is reduced.
    #[serde(with = "hex", default, skip_serializing_if = "Vec::is_empty")]
    pub bytes: Vec<u8>,
    #[serde(deserialize_with = "known_features")]
    pub features: Features,
}

/// Reads features and ignores unknown keys. In a profile an unknown key is a mistake, but in a record it is a user's
/// note.
fn known_features<'de, D: serde::Deserializer<'de>>(table: D) -> Result<Features, D::Error> {
    #[derive(Deserialize)]
    struct Annotated {
        #[serde(flatten)]
        features: Features,
    }
    Ok(Annotated::deserialize(table)?.features)
}

/// A value that the entry point returns. It is written as `0x` and eight hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde_with::SerializeDisplay, serde_with::DeserializeFromStr)]
pub struct Checksum(pub u32);

impl std::fmt::Display for Checksum {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:#010x}", self.0)
    }
}

impl std::str::FromStr for Checksum {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let value = text
            .to_lowercase()
            .strip_prefix("0x")
            .map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16));
        value.map(Self).map_err(|_| format!("`{text}` is not a 32-bit value such as 0x0000f0ff"))
    }
}

impl Finding {
    /// Starts a finding from a failure. The caller must still give it an id and a source.
    pub fn new(tester: &Tester, symptom: &Symptom, blame: Option<Blame>, vector_bits: u32) -> Self {
        let (transform, off_flags) = blame.map(|blame| (blame.transform, blame.off_flags)).unzip();
        Self {
            format: FORMAT,
            id: String::new(),
            target: tester.target.name().to_owned(),
            kind: symptom.kind,
            message: symptom.message.clone(),
            language: tester.language,
            status: Status::Open,
            url: None,
            summary: None,
            same_cause_as: None,
            pass: None,
            transform,
            off_flags,
            expected: None,
            actual: None,
            vector_bits,
            lane: None,
            rests_on_estimate: symptom.rests_on_estimate,
            confirmed_by: None,
            baseline_unable: None,
            passes_on_baseline: None,
            reduced: false,
            does_not_recur: false,
            hits: 1,
            found_after_cpu_seconds: (CpuSeconds::so_far().total() * 100.0).round() / 100.0,
            releases: Releases::default(),
            history: History::default(),
            compiler: Compiler::of(tester),
            other_side: None,
            identity: Identity { signature: symptom.signature.clone(), pattern: Pattern::default() },
            evidence: None,
            fault: None,
            call: None,
            comparison: None,
            origin: None,
            source: String::new(),
            attachments: Vec::new(),
            file: None,
            record: None,
            is_users_own: true,
        }
    }

    /// Replaces the finding's case with another case of the same bug. Marks, notes and history stay. The results of
    /// releases go, because they were for the old source.
    pub(crate) fn with_case_of(self, case: Self) -> Self {
        Self {
            kind: case.kind,
            message: case.message,
            transform: case.transform,
            off_flags: case.off_flags,
            expected: case.expected,
            actual: case.actual,
            vector_bits: case.vector_bits,
            lane: case.lane,
            rests_on_estimate: case.rests_on_estimate,
            confirmed_by: case.confirmed_by,
            reduced: case.reduced,
            releases: case.releases,
            compiler: case.compiler,
            other_side: case.other_side,
            identity: case.identity,
            evidence: case.evidence,
            pass: case.pass.or(self.pass),
            fault: case.fault,
            call: case.call,
            comparison: case.comparison,
            origin: case.origin,
            source: case.source,
            ..self
        }
    }

    /// A name such as `mve-wrong-value-3fa91c`, which depends on nothing but the target, the kind and `distinction`.
    pub(crate) fn id_for(&self, distinction: &impl Serialize) -> String {
        let digest = Sha256::digest(serde_json::to_vec(distinction).unwrap_or_default());
        format!("{}-{}-{}", self.target, self.kind, hex::encode(&digest[..3]))
    }

    /// The transform that cures it, as far as the finding tells.
    pub fn cure(&self) -> Option<Transform> {
        let flags = self.off_flags.clone()?;
        Some(Transform {
            name: self.transform.clone()?,
            clang: Some(flags.clone()),
            flags,
            never_blamed: false,
            or_flags: None,
            leaves: None,
            check_only: false,
            optimiser_only: false,
            broad: false,
            weight: 1,
            optional: true,
        })
    }

    /// The flags that cure it, as its own command takes them.
    pub(crate) fn cure_arguments(&self) -> Option<Vec<String>> {
        Some(crate::toolchain::arguments_for(&self.compiler.command, self.off_flags.as_ref()?))
    }

    /// The user's file that the finding is in, or `otherwise` if it has none.
    pub(crate) fn file_or<'a>(&'a self, otherwise: &'a Path) -> &'a Path {
        self.file.as_deref().unwrap_or(otherwise)
    }

    pub(crate) fn source_name(&self) -> PathBuf {
        Self::source_name_in(self.language)
    }

    fn source_name_in(language: Language) -> PathBuf {
        PathBuf::from("case").with_extension(language.extension())
    }

    /// The calls that judge the finding, each with its function's name: the stored call, which is the sharper test, and
    /// then the entry point.
    pub(crate) fn calls(&self) -> Vec<(&str, Expectation)> {
        let entry = self.expected.map(|checksum| Expectation {
            lane: self.lane,
            ..Expectation::entry(checksum.0, self.vector_bits, ENTRY_STEPS)
        });
        let call = self.call.iter().map(|call| (call.function.as_str(), call.expectation.clone()));
        call.chain(entry.map(|entry| (ENTRY, entry))).collect()
    }

    /// Compiles the finding. Gives the assembly of the source and then that of the other side, or the compiler's
    /// refusal.
    pub fn compile(&self, tester: &Tester) -> Result<Result<Vec<String>, Refusal>, JudgeError> {
        let tester = self.split(tester);
        let other = self.other_side.as_ref().map(OtherSide::contents);
        self.guarded(&tester, || tester.compile_standalone(&self.source, other.as_ref()))
    }

    /// Compiles the source again, and runs the stored call and the entry.
    pub fn replay(&self, tester: &Tester) -> Result<Verdict, JudgeError> {
        match self.compile(tester) {
            Ok(Ok(texts)) => self.judge(tester, &texts),
            Ok(Err(refusal)) => Ok(Verdict::of_refusal(&refusal)),
            Err(JudgeError::Unsafe(hazard)) => Ok(Verdict::Unsupported(hazard.to_string())),
            Err(error) => Err(error),
        }
    }

    /// Judges what [`Finding::compile`] gave.
    pub fn judge(&self, tester: &Tester, texts: &[String]) -> Result<Verdict, JudgeError> {
        let is_stored = self.other_side.as_ref().is_some_and(|other| other.is_assembled);
        let source = Source::Text(&self.source, self.language);
        let mut loaded = tester.link(texts).compiled_from(source, if is_stored { 1 } else { texts.len() });
        let mut verdict = Verdict::Pass;
        let calls = self.calls();
        // A finding in a user's file may have no call. Only invalid code shows without one.
        if calls.is_empty() && !self.stops_compiler() {
            if self.kind != FailureKind::InvalidCode {
                return Ok(Verdict::Unsupported("a call with a known result to run".to_owned()));
            }
            for function in &SymbolNames::of(&texts[0], tester.target.syntax()).functions {
                if verdict.is_pass() {
                    verdict = loaded.judge(function, std::iter::empty())?;
                }
            }
        }
        for (function, call) in calls {
            if verdict.is_pass() {
                verdict = loaded.judge(function, [&call].into_iter())?;
            }
        }
        // A replay sees only wrong bytes. It took the generated case to tell their kind, so the stored kind is kept.
        if let Verdict::Fail(symptom) = &mut verdict
            && symptom.kind == FailureKind::WrongValue
            && matches!(self.kind, FailureKind::Abi | FailureKind::Clobber)
        {
            symptom.kind = self.kind;
            symptom.message = self.message.clone();
        }
        Ok(verdict)
    }
}

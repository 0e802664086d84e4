//! A finding: a standalone source, and all that is needed to judge it again without the generator.

mod attachment;
pub mod corpus;
mod evidence;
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
mod wording;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::{
    attachment::Attachment,
    evidence::{Evidence, SpecialValue},
    history::History,
    lanes::{ShownArgument, ShownLane, ShownLanes},
    other_side::OtherSide,
    record::OTHER_CASES,
    releases::{Releases, Seen},
    report::{NextStep, TerminalReport},
    search::{Found, MEMORY_FILE},
    status::Status,
    store::{Store, StoreError, as_file_name, is_folder_name},
};
use crate::{
    judge::{Blame, Distinctness, FailureKey, FailureKind, JudgeError, Message, Symptom, Tester, Verdict},
    machine::{Expectation, Outcome, assembly::SymbolNames},
    profile::Transform,
    program::{Features, Language, Pattern, emit::ENTRY, generate::ProgramKind},
    support::process::CpuSeconds,
    toolchain::{Flags, Refusal, Source},
};

/// The version of the stored form that this build writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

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
    /// Its public report.
    pub url: Option<String>,
    /// What the bug is, in a sentence by whoever promoted it.
    pub summary: Option<String>,
    /// The LLVM pass at fault, as `bisect` named it.
    pub pass: Option<String>,
    /// The narrowest transform that cures it, and the flags that flip that.
    pub transform: Option<String>,
    pub off_flags: Option<Vec<String>>,
    /// What `run` must return, and what it does return if it does.
    pub expected: Option<Checksum>,
    pub actual: Option<Checksum>,
    pub vector_bits: u32,
    /// For a wave, the lane that those two are of.
    pub lane: Option<usize>,
    /// As in [`Symptom`]: hardware may well get it right.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rests_on_estimate: bool,
    /// What agreed with the evaluator.
    pub confirmed_by: Option<String>,
    /// Why a baseline toolchain, if one was given, could not judge the case.
    pub baseline_unable: Option<String>,
    /// The version line of a baseline toolchain that gets the case right.
    pub passes_on_baseline: Option<String>,
    pub reduced: bool,
    /// The same compiler passed the same source when it was run again. The attachments show both runs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub does_not_recur: bool,
    /// The cases that ran into it.
    pub hits: u64,
    pub found_after_cpu_seconds: f64,
    /// What `bisect` and `promote` saw; [`Finding::known_releases`] adds the one that it was found on.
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
    pub call: Option<RecordedCall>,
    /// For a user's own code, which has no reference.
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
    /// This user's own command has made it, so its flags and sources are taken on trust.
    #[serde(skip)]
    pub is_users_own: bool,
}

impl<'a> From<&'a Finding> for FailureKey<'a> {
    fn from(finding: &'a Finding) -> Self {
        Self { message: Some(&finding.message), ..Self::new(finding.kind, &finding.identity.signature) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Compiler {
    pub version: String,
    /// Followed by the source, `-o` and a file, this writes the faulty assembly.
    pub command: Vec<String>,
    /// The same, for any toolchain.
    #[serde(flatten)]
    pub flags: Flags,
}

impl Compiler {
    fn of(tester: &Tester) -> Self {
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

/// What is expected of a user's code is only what another build of it gives. Either may be the wrong one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ComparisonBuild {
    pub function: String,
    /// What sets that build apart: `-O0`, a transform's flags, or a baseline's version.
    pub other: String,
    /// The integers that the call passes in structs, each as `name = value`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<String>,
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

/// In a profile an unknown feature is a mistake, and in a record it is a user's note.
fn known_features<'de, D: serde::Deserializer<'de>>(table: D) -> Result<Features, D::Error> {
    #[derive(Deserialize)]
    struct Annotated {
        #[serde(flatten)]
        features: Features,
    }
    Ok(Annotated::deserialize(table)?.features)
}

/// Written as `0x` and eight hex digits.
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
    /// What any failure says of itself. It still needs an id.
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

    /// This finding with another case of its bug. Its marks, notes and history stay. What the releases made of the old
    /// source does not hold for the new one.
    pub fn with_case_of(self, case: Self) -> Self {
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
            call: case.call,
            origin: case.origin,
            source: case.source,
            ..self
        }
    }

    /// A name such as `mve-wrong-value-3fa91c`, which depends on nothing but the target, the kind and `distinction`.
    pub fn id_for(&self, distinction: &impl Serialize) -> String {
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
            weight: 1,
            optional: true,
        })
    }

    /// The flags that cure it, as its own command takes them.
    pub fn cure_arguments(&self) -> Option<Vec<String>> {
        Some(crate::toolchain::arguments_for(&self.compiler.command, self.off_flags.as_ref()?))
    }

    pub fn file_or<'a>(&'a self, otherwise: &'a Path) -> &'a Path {
        self.file.as_deref().unwrap_or(otherwise)
    }

    pub fn source_name(&self) -> PathBuf {
        Self::source_name_in(self.language)
    }

    fn source_name_in(language: Language) -> PathBuf {
        PathBuf::from("case").with_extension(language.extension())
    }

    /// What is run to judge it: the stored call, which is the sharper test, and then the entry.
    pub fn calls(&self) -> Vec<(&str, Expectation)> {
        let entry = self.expected.map(|checksum| Expectation {
            lane: self.lane,
            ..Expectation::entry(checksum.0, self.vector_bits, ENTRY_STEPS)
        });
        let call = self.call.iter().map(|call| (call.function.as_str(), call.expectation.clone()));
        call.chain(entry.map(|entry| (ENTRY, entry))).collect()
    }

    /// The assembly of the source, and then that of the other side.
    pub fn compile(&self, tester: &Tester) -> Result<Result<Vec<String>, Refusal>, JudgeError> {
        let (tester, other) = (self.split(tester), self.other_side.as_ref().map(OtherSide::contents));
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
        let (mut verdict, calls) = (Verdict::Pass, self.calls());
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
        // Only the generated case could tell from the wrong bytes what had gone wrong.
        if let Verdict::Fail(symptom) = &mut verdict
            && symptom.kind == FailureKind::WrongValue
            && matches!(self.kind, FailureKind::Abi | FailureKind::Clobber)
        {
            (symptom.kind, symptom.message) = (self.kind, self.message.clone());
        }
        Ok(verdict)
    }
}

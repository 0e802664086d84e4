//! Judges a user's own file. With no reference to say what it means, its builds are held against each other.

mod compare;
mod routine;
mod signature;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use thiserror::Error;

use self::compare::Subject;
pub use self::routine::Fault;
use crate::{
    case::Language,
    contract::{Clobbers, SourceError, UnknownRegister},
    emit::ENTRY,
    finding::{Checksum, Finding},
    machine::{Invocation, wave},
    oracle::{Bench, BenchError, Loaded, Verdict, blame},
    profile::{TargetSettings, Transform},
    target::{self, Target},
    text::read_text,
    toolchain::{Driver, Flags, RefusalKind, Source, Toolchain},
};

#[derive(Clone, Default)]
pub struct Request {
    /// For clang if the file is C or assembly, and for llc if it is IR or MIR.
    pub flags: Vec<String>,
    /// Gives default flags, which `flags` then override.
    pub target: Option<&'static dyn Target>,
    pub function: Option<String>,
    /// What the entry must return.
    pub expect: Option<Checksum>,
    /// What a routine in assembly may change.
    pub clobbers: Clobbers,
    /// For a wave, the lane that must return it.
    pub lane: Option<usize>,
    pub transform: Option<String>,
    pub vector_bits: Option<u32>,
    /// Files to link with, and the toolchain that builds them under the same flags.
    pub other_side: Option<(Arc<Toolchain>, Vec<PathBuf>)>,
    /// The compiler is taken to hang only after this much time, beyond what its measured speed allows.
    pub patience: Duration,
}

/// What became of one function, or of a file that gave no code.
pub struct Checked {
    pub function: String,
    /// Some flipped transform changed its code.
    pub fired: bool,
    pub result: CheckResult,
}

pub enum CheckResult {
    /// With how it was judged.
    Passed(String),
    NotJudged(String),
    Found(Box<Finding>),
    /// What is wrong with a routine in assembly, and a note on what was not reached.
    Faulty(Vec<Fault>, Option<String>),
}

#[derive(Debug, Error)]
pub enum CheckError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} is not named as C (.c), C++ (.cpp), LLVM IR (.ll), MIR (.mir) or assembly (.s, .S)", .0.display())]
    UnknownLanguage(PathBuf),
    #[error("nothing says which target {} is for; give --target ({}), or the compiler's flags after `--`", .0.display(), target::names().join(" or "))]
    NoTarget(PathBuf),
    #[error("{} does not compile:\n{message}", path.display())]
    DoesNotCompile { path: PathBuf, message: String },
    #[error("{} defines no function `{function}`", path.display())]
    NoFunction { path: PathBuf, function: String },
    #[error("unknown transform `{0}` for this target and toolchain")]
    UnknownTransform(String),
    #[error("{target} has no {bits}-bit vectors")]
    VectorLength { target: &'static str, bits: u32 },
    #[error("--clobbers is for assembly, which {} is not named as", .0.display())]
    NotAssembly(PathBuf),
    #[error(transparent)]
    Register(#[from] UnknownRegister),
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error("the code has no lane {0}")]
    Lane(usize),
    #[error(transparent)]
    Bench(#[from] BenchError),
}

/// The triple that flags or an IR file name.
fn triple<'a>(flags: &'a [String], text: &'a str) -> Option<&'a str> {
    let of_flags = flags.iter().enumerate().rev().find_map(|(position, flag)| {
        match flag.trim_start_matches('-').split_once('=') {
            Some(("target" | "mtriple", triple)) => Some(triple),
            None if ["-target", "-mtriple"].contains(&flag.as_str()) => flags.get(position + 1).map(String::as_str),
            _ => None,
        }
    });
    of_flags.or_else(|| text.lines().find_map(|line| line.trim().strip_prefix("target triple")?.split('"').nth(1)))
}

fn default_flags(request: &Request, driver: Driver) -> Flags {
    let defaults = request.target.map(|target| TargetSettings::of(target).cpus[0].flags(driver).at_level("-O2"));
    defaults.unwrap_or(Flags { driver, flags: Vec::new() }).overridden_by(&request.flags)
}

fn target_of(triple: &str) -> Option<&'static dyn Target> {
    let is_for = |target: &&dyn Target| {
        TargetSettings::of(*target).triples.iter().any(|start| format!("{triple}-").starts_with(start))
    };
    target::all().iter().copied().find(is_for)
}

/// The vector lengths at which to run a text.
fn lengths(target: &dyn Target, request: &Request, flags: &[String], text: &str) -> Result<Vec<u32>, CheckError> {
    let lengths = request.vector_bits.map_or_else(|| target.lengths_for(flags, text), |bits| vec![bits]);
    match lengths.iter().find(|bits| !target.vector_lengths().contains(bits)) {
        Some(&bits) => Err(CheckError::VectorLength { target: target.name(), bits }),
        None => Ok(lengths),
    }
}

/// A file with the compiler that it is for.
struct File<'a> {
    path: &'a Path,
    text: &'a str,
    source: Source<'a>,
    bench: Bench,
    suspects: Vec<Transform>,
    /// The assembly of the other side's files.
    linked: Vec<String>,
    /// The one lane of a wave that is judged.
    lane: Option<usize>,
}

impl File<'_> {
    fn compile(&self, bench: &Bench) -> Result<Result<String, crate::toolchain::Refusal>, BenchError> {
        // Headers may bring in far more code than the file itself shows.
        let headers = if bench.language == Language::C { 600 } else { 100 };
        bench.compile(self.source, headers + Bench::functions_in(self.text))
    }

    fn link<'b>(&'b self, bench: &'b Bench, assembly: &'b str) -> Loaded<'b> {
        bench.link([assembly].into_iter().chain(self.linked.iter().map(String::as_str)))
    }

    fn found(&self, function: &str, mut finding: Finding) -> CheckResult {
        finding.id = finding.id_for(&(self.text, function, &finding.compiler.flags));
        finding.source = self.text.to_owned();
        CheckResult::Found(Box::new(finding))
    }
}

pub fn check(path: &Path, toolchain: &Arc<Toolchain>, request: &Request) -> Result<Vec<Checked>, CheckError> {
    let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    if matches!(extension.as_deref(), Some("s" | "sx" | "asm")) {
        return routine::check(path, toolchain, request);
    } else if request.clobbers != Clobbers::Standard {
        return Err(CheckError::NotAssembly(path.to_owned()));
    }
    let text = read_text(path).map_err(|cause| CheckError::Unreadable { path: path.to_owned(), cause })?;
    let (language, driver, source) = match extension.as_deref() {
        Some("c" | "cc" | "cpp" | "cxx") => (Language::C, Driver::Clang, Source::File(path)),
        // As decoded, since llc stumbles over a byte order mark.
        Some("ll") => (Language::Ir, Driver::Llc, Source::Text(&text, Language::Ir)),
        Some("mir") => (Language::Mir, Driver::Llc, Source::File(path)),
        _ => return Err(CheckError::UnknownLanguage(path.to_owned())),
    };
    let whole = |result| Ok(vec![Checked { function: String::new(), fired: false, result }]);

    let flags = default_flags(request, driver);
    let triple = triple(&flags.flags, &text)
        .map(str::to_owned)
        .or_else(|| toolchain.default_triple(driver).filter(|_| !flags.flags.is_empty()));
    let triple = triple.ok_or_else(|| CheckError::NoTarget(path.to_owned()))?;
    let Some(target) = target_of(&triple) else {
        return whole(CheckResult::NotJudged(format!("no evaluator runs code for {triple}")));
    };
    let flags = if language != Language::C && self::triple(&flags.flags, "").is_none() {
        flags.with([format!("-mtriple={triple}")])
    } else {
        flags
    };
    let bench = Bench::new(target, toolchain, flags, language)?;

    let lengths = lengths(target, request, &bench.flags.flags, &text)?;
    if lengths.is_empty() {
        return whole(CheckResult::NotJudged(
            "its flags and attributes allow no vector length that the evaluator has".to_owned(),
        ));
    }
    let lanes = target.dialect().waves().map(|_| wave::lanes(lengths[0]));
    if let Some(lane) = request.lane.filter(|&lane| lanes.is_none_or(|lanes| lane >= lanes)) {
        return Err(CheckError::Lane(lane));
    }
    let lane = lanes.and(request.expect).map(|_| request.lane.unwrap_or(0));
    let mut suspects = TargetSettings::of(target).transforms;
    suspects.retain(|suspect| request.transform.as_ref().map_or(!suspect.never_blamed, |name| suspect.name == *name));
    let suspects = bench.supported(&suspects)?;
    if let Some(name) = request.transform.as_ref().filter(|_| suspects.is_empty()) {
        return Err(CheckError::UnknownTransform(name.clone()));
    }
    let linked = other_side(&bench, request)?;
    let file = File { path, text: &text, source, bench, suspects, linked, lane };

    let assembly = match file.compile(&file.bench.patient(request.patience))? {
        Ok(assembly) => assembly,
        Err(refusal) if refusal.kind == RefusalKind::Rejected => {
            return Err(CheckError::DoesNotCompile {
                path: path.to_owned(),
                message: refusal.stderr.trim_end().to_owned(),
            });
        }
        Err(refusal) => {
            let Verdict::Fail(symptom) = Verdict::of_refusal(&refusal) else {
                return whole(CheckResult::NotJudged(format!(
                    "the compiler deliberately refuses it: {}",
                    refusal.message
                )));
            };
            let blame = blame(&file.bench, &file.suspects, |flipped| Ok(file.compile(flipped)?.is_ok()))?;
            return whole(file.found("", Finding::new(&file.bench, &symptom, blame, lengths[0])));
        }
    };
    if language == Language::C
        && let Some(reason) = file.bench.obstacle()?
    {
        return whole(CheckResult::NotJudged(reason.to_owned()));
    }
    let subjects = subjects(&file, &assembly, request, &lengths)?;
    if subjects.is_empty() {
        return whole(CheckResult::NotJudged("it defines no function".to_owned()));
    }
    Ok(compare::compare(&file, &assembly, &subjects, request.expect)?)
}

fn other_side(bench: &Bench, request: &Request) -> Result<Vec<String>, CheckError> {
    let Some((toolchain, paths)) = &request.other_side else { return Ok(Vec::new()) };
    let other = Bench::new(bench.target, toolchain, bench.flags.clone(), bench.language)?.patient(request.patience);
    let assembly = |path: &PathBuf| {
        let text = read_text(path).map_err(|cause| CheckError::Unreadable { path: path.clone(), cause })?;
        let compiled = other.compile(Source::File(path), Bench::functions_in(&text))?;
        compiled.map_err(|refusal| CheckError::DoesNotCompile { path: path.clone(), message: refusal.stderr })
    };
    paths.iter().map(assembly).collect()
}

/// The functions to judge: the entry if there is one, and else each function on inputs made from its signature.
fn subjects(file: &File, assembly: &str, request: &Request, lengths: &[u32]) -> Result<Vec<Subject>, CheckError> {
    let evaluator = file.link(&file.bench, assembly).evaluator;
    let plain = request.function.as_deref().unwrap_or(ENTRY);
    // C++ adds the parameters to a name.
    let mangled = format!("_Z{}{plain}v", plain.len());
    let defined = [plain, &mangled].into_iter().find(|name| evaluator.fingerprint(name).is_some());
    let (name, is_defined) = (defined.unwrap_or(plain), defined.is_some());
    let entry = || Subject {
        function: name.to_owned(),
        is_entry: true,
        calls: Ok(lengths.iter().map(|&bits| Invocation::entry(bits, 0)).collect()),
    };
    if !is_defined && (request.function.is_some() || request.expect.is_some()) {
        return Err(CheckError::NoFunction { path: file.path.to_owned(), function: name.to_owned() });
    }
    let ir = match file.bench.language {
        Language::C => {
            file.compile(&file.bench.with_flags(file.bench.flags.with(["-emit-llvm".to_owned()]))?)?.unwrap_or_default()
        }
        Language::Ir | Language::Mir => file.text.to_owned(),
    };
    let signatures = signature::read(&ir).filter(|signature| !is_defined || signature.name == name);
    let subjects = signatures.map(|signature| match signature.is_entry(file.bench.target.dialect()) && is_defined {
        true => entry(),
        false => Subject {
            calls: signature.calls(file.bench.target.dialect(), lengths),
            function: signature.name,
            is_entry: false,
        },
    });
    Ok(subjects.collect())
}

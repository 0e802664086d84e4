//! Judges a user's own files, by holding their builds against what the interpreter of IR says that they mean.
//!
//! [`check_all`] takes each file through these steps:
//!
//! 1. `builds` compiles it with the user's flags, and links it with the files that it calls.
//! 2. `file` chooses the functions to judge, from those that `functions` finds in the assembly.
//! 3. `inputs` makes up arguments and buffers for each function.
//! 4. `compare` runs the builds on each input, and the interpreter on the IR that `reference` gathers.
//!
//! With an expected value, `expect` takes the place of the last two steps. Hand-written assembly goes to `routine`.
//! Around these, `project` reads a compilation database, `causes` groups findings, `unjudged` and `junit` serve CI, and `shrink` reduces a
//! failing file.
//!
//! Every function is accounted for: one that cannot be run or compared is "not judged", and never passes. A pass says
//! that the builds are right on the inputs that were tried, and that those have run each vector loop.

mod builds;
mod causes;
mod compare;
mod expect;
mod file;
mod functions;
mod inputs;
mod junit;
mod project;
mod reference;
mod routine;
mod shrink;
mod unjudged;

use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use rayon::prelude::*;
use serde::Serialize;
use thiserror::Error;

pub use self::routine::handler::handler;
use self::{
    builds::{
        link::LinkedFiles,
        setup::{Setups, default_flags},
        targeting,
        unit::{Unit, Variation},
    },
    routine::text::{RoutineText, SourceError},
};
pub(crate) use self::{
    causes::CheckCauses,
    inputs::description::{DescriptionError, Descriptions},
    junit::junit,
    project::read_project,
    routine::RoutineFault,
    shrink::{ShrinkTest, Shrinking, StoredShrinker, with_globals_renamed, without_unused_definitions},
    unjudged::Unjudged,
};
use crate::{
    finding::{Checksum, ENTRY_STEPS, Finding},
    judge::JudgeError,
    program::emit::ENTRY,
    support::{
        file_error::{FileError, read_file},
        process::ProcessError,
        text::counted,
    },
    target::{
        self, Target,
        contract::{Clobbers, UnknownRegister},
    },
    toolchain::{Driver, FileKind, Toolchain, expand_response_files, flags_for_assembly},
};

/// What to judge in the files, and how.
#[derive(Clone)]
pub struct CheckRequest {
    /// Flags for clang if a file is C or assembly, and for llc if it is IR or MIR. They come after the file's own
    /// flags.
    pub flags: Vec<String>,
    /// The target whose default flags are used. Other flags override those.
    pub target: Option<&'static dyn Target>,
    pub function: Option<String>,
    /// IR goes through the optimiser too, and not only through the back end.
    pub optimises_ir: bool,
    /// What the entry must return.
    pub expect: Option<Checksum>,
    /// What a routine in assembly may change.
    pub clobbers: Clobbers,
    /// For a wave, the lane that must return the expected value.
    pub lane: Option<usize>,
    /// The only transform to flip.
    pub transform: Option<String>,
    pub vector_bits: Option<u32>,
    pub baseline: Option<Arc<Toolchain>>,
    pub descriptions: Arc<Descriptions>,
    /// The most inputs that are made up for a function, unless it needs more to cover its vector loops.
    pub inputs: usize,
    /// The most instructions that one call of the user's build may take.
    pub steps: u64,
    /// The files come from a compilation database, so a function named `run` is not taken for an entry.
    pub is_project: bool,
    /// Whether to go on long after a first finding, and to ask an emulator about each.
    pub is_thorough: bool,
    /// The compiler is taken to hang only after this much time, beyond what its measured speed allows.
    pub patience: Duration,
}

impl CheckRequest {
    pub(crate) const INPUTS: usize = 200;
}

impl Default for CheckRequest {
    fn default() -> Self {
        Self {
            flags: Vec::new(),
            target: None,
            function: None,
            optimises_ir: false,
            expect: None,
            clobbers: Clobbers::default(),
            lane: None,
            transform: None,
            vector_bits: None,
            baseline: None,
            descriptions: Arc::default(),
            inputs: Self::INPUTS,
            steps: ENTRY_STEPS,
            is_project: false,
            is_thorough: true,
            patience: Duration::from_secs(15),
        }
    }
}

/// A file, and what builds it.
#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    /// The toolchain, or why there is none that can be used.
    pub toolchain: Result<Arc<Toolchain>, String>,
    pub flags: Vec<String>,
    /// The file is linked unchanged into every build, and is not judged.
    pub is_other_side: bool,
    /// The file is judged only as far as other files call it.
    pub is_only_linked: bool,
}

impl SourceFile {
    pub fn new(path: &Path, toolchain: &Arc<Toolchain>) -> Self {
        Self {
            path: path.to_owned(),
            toolchain: Ok(toolchain.clone()),
            flags: Vec::new(),
            is_other_side: false,
            is_only_linked: false,
        }
    }

    /// Whether a file is named as one that `check` takes.
    pub(crate) fn is_named(path: &Path) -> bool {
        FileKind::of(path).is_some()
    }
}

/// What became of one function, or of a file as a whole.
pub struct Checked {
    /// The function's name. It is empty if the result is for the whole file.
    pub function: String,
    /// Some flipped transform changed its code.
    pub fired: bool,
    pub result: CheckResult,
}

impl Checked {
    /// A result for a file as a whole.
    fn whole(result: CheckResult) -> Self {
        Self { function: String::new(), fired: false, result }
    }

    /// The only result of a file that is not judged.
    fn file_not_judged(reason: &str) -> Vec<Self> {
        vec![Self::whole(CheckResult::NotJudged(reason.to_owned()))]
    }
}

/// The verdict on one function.
pub enum CheckResult {
    /// It returned the expected value or kept its contract. The text says which.
    Passed(String),
    /// Its builds give what the reference does, or agree with each other where there is none.
    Agreed(Agreement),
    /// No verdict was possible, for this reason.
    NotJudged(String),
    /// The compiler has a bug.
    Found(Vec<Finding>),
    /// What is wrong with a routine in assembly, and a note on what was not reached.
    Faulty(Vec<RoutineFault>, Option<String>),
}

impl CheckResult {
    pub fn findings(&self) -> &[Finding] {
        if let Self::Found(findings) = self { findings } else { &[] }
    }
}

/// How far the builds of a function were seen to be right.
#[derive(Serialize)]
pub struct Agreement {
    pub builds: usize,
    /// How many inputs counted. An entry has one for each vector length, and may have one at other addresses.
    pub inputs: usize,
    #[serde(rename = "entry")]
    pub is_entry: bool,
    /// On how many of those inputs the builds were only compared with each other, and why.
    pub without_reference: usize,
    pub why_no_reference: Option<String>,
    /// How many vector loops the inputs have run.
    pub vector_loops: usize,
    /// How many instructions the user's build has, in the function and in what it calls in its file.
    pub instructions: usize,
    /// How many of those instructions ran.
    pub reached: usize,
    /// How many inputs were dropped, by the reason.
    pub dropped: BTreeMap<&'static str, usize>,
    /// The file's functions that are judged only as part of this one.
    pub includes: Vec<String>,
    /// The file's functions that this one can call, but that no input led to.
    pub never_ran: Vec<String>,
    pub notes: Vec<String>,
}

impl fmt::Display for Agreement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (builds, inputs) = (counted(self.builds, "build"), counted(self.inputs, "made-up input"));
        match (self.without_reference == self.inputs, self.is_entry) {
            (true, true) => write!(out, "the file's entry gives the same in {builds}")?,
            (true, false) => write!(out, "{builds} agree on {inputs}")?,
            (false, true) => write!(out, "the file's entry gives the same in {builds} and in the reference")?,
            (false, false) if self.builds == 1 => write!(out, "its build matches the reference on {inputs}")?,
            (false, false) => write!(out, "{builds} agree on {inputs} and match the reference")?,
        }
        write!(
            out,
            ", {}% of {}",
            100 * self.reached / self.instructions.max(1),
            counted(self.instructions, "instruction")
        )?;
        if self.vector_loops > 0 {
            write!(out, ", {}", counted(self.vector_loops, "vector loop"))?;
        }
        match &self.why_no_reference {
            Some(reason) if self.without_reference == self.inputs => {
                write!(out, "; there is no reference, since {reason}")?
            }
            Some(reason) => {
                write!(out, "; {} had no reference, since {reason}", counted(self.without_reference, "input"))?
            }
            None => {}
        }
        for (label, names) in [("it includes", &self.includes), ("no input led to", &self.never_ran)] {
            if !names.is_empty() {
                write!(out, "; {label} `{}`", names.join("`, `"))?;
            }
        }
        self.notes.iter().try_for_each(|note| write!(out, "; {note}"))
    }
}

#[derive(Debug, Error)]
pub enum CheckError {
    #[error(transparent)]
    File(#[from] FileError),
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
    #[error(transparent)]
    Description(#[from] DescriptionError),
    #[error("the code has no lane {0}")]
    Lane(usize),
    #[error(transparent)]
    Judge(#[from] JudgeError),
}

impl CheckError {
    pub(crate) fn is_interruption(&self) -> bool {
        matches!(self, Self::Judge(error) if matches!(error.process_error(), Some(ProcessError::Cancelled)))
    }
}

pub type FileResult = Result<Vec<Checked>, CheckError>;

/// Judges one file by itself.
pub fn check(path: &Path, toolchain: &Arc<Toolchain>, request: &CheckRequest) -> FileResult {
    check_all(&[SourceFile::new(path, toolchain)], request, &|_, _| {}).pop().unwrap_or(Ok(Vec::new()))
}

/// What can be said of a file before the others are known.
struct Opened {
    unit: Option<Unit>,
    results: Vec<Checked>,
    /// The file's functions are still to be judged.
    is_pending: bool,
}

/// Judges files that link together, in parallel. `progress` is told twice of each: with `None` once it is compiled, and
/// then with its result.
pub(crate) fn check_all(
    sources: &[SourceFile],
    request: &CheckRequest,
    progress: &(dyn Fn(&SourceFile, Option<&FileResult>) + Sync),
) -> Vec<FileResult> {
    let setups = Setups::default();
    let open = |source: &SourceFile| {
        let opened = open(source, &setups, request, sources.len() > 1);
        progress(source, None);
        if source.is_only_linked {
            Ok(Opened { unit: opened.ok().and_then(|opened| opened.unit), results: Vec::new(), is_pending: false })
        } else {
            opened
        }
    };
    let mut opened: Vec<_> = sources.par_iter().with_max_len(1).map(open).collect();
    let mut units = Vec::new();
    let indices: Vec<_> = opened
        .iter_mut()
        .map(|opened| {
            units.push(opened.as_mut().ok()?.unit.take()?);
            Some(units.len() - 1)
        })
        .collect();
    let files = match LinkedFiles::new(units) {
        Ok(files) => files,
        Err(error) => return vec![Err(error.into())],
    };

    let judge = |((opened, index), source): ((Result<Opened, CheckError>, Option<usize>), &SourceFile)| {
        let result = opened.and_then(|Opened { mut results, is_pending, .. }| {
            if let Some(unit) = index.map(|index| &files.units[index]).filter(|_| is_pending) {
                let checked = file::judge(&files, unit, request);
                files.forget(unit);
                results.extend(checked?);
            }
            Ok(results)
        });
        progress(source, Some(&result));
        result
    };
    let mut results: Vec<_> = opened.into_par_iter().zip(indices).zip(sources).with_max_len(1).map(judge).collect();
    // A file may have only data, or lack the function that was asked for, as long as another has something.
    let is_nothing_judged = results.iter().all(|result| result.as_ref().is_ok_and(Vec::is_empty));
    if is_nothing_judged && let Some((first, source)) = results.first_mut().zip(sources.first()) {
        *first = match request.function.as_deref().or(request.expect.map(|_| ENTRY)) {
            Some(function) => Err(CheckError::NoFunction { path: source.path.clone(), function: function.to_owned() }),
            None => Ok(Checked::file_not_judged("it defines no function")),
        };
        progress(source, Some(first));
    }
    results
}

/// Finds a file's compiler and makes the user's own build.
fn open(
    source: &SourceFile,
    setups: &Setups,
    request: &CheckRequest,
    has_other_files: bool,
) -> Result<Opened, CheckError> {
    let not_judged = |reason: &str| Checked::whole(CheckResult::NotJudged(reason.to_owned()));
    let done = |results| Ok(Opened { unit: None, results, is_pending: false });
    let path = &source.path;
    let given = expand_response_files(&request.flags, Path::new(""))
        .map_err(|(path, cause)| FileError::Unreadable { path, cause })?;
    let (flags, delays_code) = flags_for_assembly(source.flags.iter().chain(&given), path);
    let (kind, toolchain) = match (FileKind::named_by(&flags).or(FileKind::of(path)), &source.toolchain) {
        (Some(FileKind::Offloaded), _) => return done(vec![not_judged("HIP and CUDA are not judged")]),
        (_, Err(reason)) => return done(vec![not_judged(reason)]),
        (None, _) if request.is_project => return done(vec![not_judged("it is not C, C++, LLVM IR or assembly")]),
        (None, _) => return Err(CheckError::UnknownLanguage(path.clone())),
        (Some(kind), Ok(toolchain)) => (kind, toolchain),
    };
    let request = &CheckRequest { flags, ..request.clone() };
    if kind == FileKind::Assembly {
        return open_assembly(source, toolchain, setups, request, has_other_files);
    } else if request.clobbers != Clobbers::Standard {
        return Err(CheckError::NotAssembly(path.clone()));
    }
    let text = read_file(path)?;
    // The other side's compiler need not have LLVM's options.
    let of_side = CheckRequest { transform: None, baseline: None, ..request.clone() };
    let setup =
        match setups.of((path, kind, &text), toolchain, if source.is_other_side { &of_side } else { request })? {
            Ok(setup) => setup,
            Err(reason) => return done(vec![not_judged(&reason)]),
        };
    let unit = Unit::new(path.clone(), text, setup, source.is_other_side);
    if let Some(Err(refusal)) = unit.build(&Variation::Own)? {
        return done(vec![Checked::whole(file::refused(&unit, &refusal)?)]);
    }
    let late = "link-time code generation is not judged; its functions are, as they compile without -flto";
    let results = Vec::from_iter(delays_code.then(|| not_judged(late)));
    Ok(Opened { unit: Some(unit), results, is_pending: !source.is_other_side })
}

/// Checks hand-written assembly against its contract, and makes a unit of it that the other files can call.
fn open_assembly(
    source: &SourceFile,
    toolchain: &Arc<Toolchain>,
    setups: &Setups,
    request: &CheckRequest,
    has_other_files: bool,
) -> Result<Opened, CheckError> {
    // Flags for llc are those of the IR beside it, and say only its target.
    let is_for_llc = Driver::is_llc_meant_by(&request.flags);
    let for_llc = is_for_llc.then(|| targeting::ask(toolchain, &default_flags(request, Driver::Llc))).transpose()?;
    let target = for_llc.and_then(Result::ok).map(|flag_meaning| flag_meaning.target);
    let request =
        &if target.is_some() { CheckRequest { target, flags: Vec::new(), ..request.clone() } } else { request.clone() };
    let results = match (!source.is_other_side).then(|| routine::check(&source.path, toolchain, request)) {
        Some(Err(CheckError::NoFunction { .. })) if has_other_files => Vec::new(),
        checked => checked.transpose()?.unwrap_or_default(),
    };
    let unit = || {
        let setup = setups.of((&source.path, FileKind::Assembly, ""), toolchain, request).ok()?.ok()?;
        let written = RoutineText::read(&source.path, toolchain, &setup.tester.flags).ok()?;
        let assembly = written.assembled(setup.tester.target).ok()?.text;
        Some(Unit::new(source.path.clone(), String::new(), setup, true).with_assembly(assembly))
    };
    Ok(Opened { unit: has_other_files.then(unit).flatten(), results, is_pending: false })
}

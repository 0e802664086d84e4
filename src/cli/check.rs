use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use lanefuzz::{
    check::{
        CheckRequest, CheckResult, Checked, Descriptions, FileResult, SourceFile, Unjudged, check_all, junit,
        read_project,
    },
    finding::{Checksum, ENTRY_STEPS, Store, StoreError, TerminalReport},
    target::{Target, contract::Clobbers},
    toolchain::Toolchain,
};

use super::{
    Exit,
    checked::{FunctionCounts, print_results},
    options::{JobsOption, JsonOption, ToolchainOption, cancellable, find_if_named, parse_target},
    output::{log, tell},
};

/// Says how a user's own file is built and called.
#[derive(Args)]
pub struct FileOptions {
    /// Use this target's default flags
    #[arg(long, value_parser = parse_target)]
    target: Option<&'static dyn Target>,

    /// Judge only this function
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// Flip only this transform
    #[arg(long, value_name = "NAME")]
    transform: Option<String>,

    /// SVE: only this vector length
    #[arg(long, value_name = "N")]
    vector_bits: Option<u32>,

    /// Compare with this toolchain's build too, and leave out what it gets wrong in the same way
    #[arg(long, value_name = "T")]
    pub baseline: Option<PathBuf>,

    /// A TOML file that describes inputs where a signature does not say enough
    #[arg(long, value_name = "FILE")]
    pub describe: Option<PathBuf>,

    /// Flags for clang (C and assembly) or llc (IR and MIR), which say the target
    #[arg(last = true)]
    flags: Vec<String>,
}

impl FileOptions {
    pub fn request(&self) -> Result<CheckRequest> {
        Ok(CheckRequest {
            flags: self.flags.clone(),
            target: self.target,
            function: self.function.clone(),
            transform: self.transform.clone(),
            vector_bits: self.vector_bits,
            baseline: find_if_named(self.baseline.as_deref())?,
            descriptions: Arc::new(self.describe.as_deref().map(Descriptions::read).transpose()?.unwrap_or_default()),
            ..CheckRequest::default()
        })
    }
}

/// Judge your own C, C++, LLVM IR or MIR, function by function or by its entry `uint32_t run(void)`; and assembly by its
/// contract
#[derive(Args)]
pub struct Check {
    /// They link together. With --project: judge only these of its files
    #[arg(value_name = "FILE", required_unless_present = "project")]
    files: Vec<PathBuf>,

    /// Judge a whole project: its compile_commands.json, or the folder that has it
    #[arg(long, short, value_name = "PATH", conflicts_with_all = ["expect", "clobbers", "other_side"])]
    project: Option<PathBuf>,

    #[command(flatten)]
    toolchain: ToolchainOption,
    #[command(flatten)]
    options: FileOptions,

    /// The value that the entry must return. Other builds then serve only to blame a transform
    #[arg(long, value_name = "0x…")]
    expect: Option<Checksum>,

    /// Assembly: the only registers that a routine may change, such as r0,r14 or r0-r5, or `none` [default: what the ABI allows]
    #[arg(long, value_name = "REGISTERS")]
    clobbers: Option<Clobbers>,

    /// For a GPU: the lane that must return it [default: 0]
    #[arg(long, value_name = "L", requires = "expect")]
    lane: Option<usize>,

    /// Build the files after the first with this toolchain, and link them with it
    #[arg(long, value_name = "T")]
    other_side: Option<PathBuf>,

    /// Make up at most this many inputs for a function
    #[arg(long, value_name = "N", default_value_t = CheckRequest::INPUTS as u32, value_parser = clap::value_parser!(u32).range(1..))]
    inputs: u32,

    /// Let one call run about this many instructions
    #[arg(long, value_name = "N", default_value_t = ENTRY_STEPS)]
    steps: u64,

    /// Wait at least this long for the compiler before it counts as a hang
    #[arg(long, value_name = "TIME", default_value = "15s", value_parser = humantime::parse_duration)]
    compile_timeout: Duration,

    /// A list of what is known not to be judged. What is in it does not change the exit code
    #[arg(long, value_name = "FILE")]
    not_judged: Option<PathBuf>,

    /// Write what this run does not judge to that list
    #[arg(long, requires = "not_judged")]
    update: bool,

    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Also store each finding, with a copy of its file, in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    jobs: JobsOption,
    #[command(flatten)]
    output: JsonOption,
}

impl Check {
    fn sources(&self) -> Result<Vec<SourceFile>> {
        let Some(project) = &self.project else {
            let (own, other) = (self.toolchain.find()?, find_if_named(self.other_side.as_deref())?);
            let sources =
                self.files.iter().enumerate().map(|(position, path)| match other.as_ref().filter(|_| position > 0) {
                    Some(other) => SourceFile { is_other_side: true, ..SourceFile::new(path, other) },
                    None => SourceFile::new(path, &own),
                });
            return Ok(sources.collect());
        };
        let named = find_if_named(self.toolchain.toolchain.as_deref())?;
        let mut sources = read_project(project, named.as_ref(), |name| {
            Toolchain::find(Some(name)).inspect(Toolchain::remember).map(cancellable)
        })?;
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let chosen = self.files.iter().map(|file| real(file)).collect_vec();
        let paths = sources.iter().map(|source| real(&source.path)).collect_vec();
        if let Some(absent) = chosen.iter().position(|file| !paths.iter().any(|path| path.starts_with(file))) {
            bail!("{} has no entry for {}", project.display(), self.files[absent].display());
        }
        for (source, path) in sources.iter_mut().zip(paths) {
            source.is_only_linked = !chosen.is_empty() && !chosen.iter().any(|file| path.starts_with(file));
        }
        Ok(sources)
    }

    pub fn execute(self) -> Result<Exit> {
        let request = CheckRequest {
            expect: self.expect,
            lane: self.lane,
            clobbers: self.clobbers.clone().unwrap_or_default(),
            inputs: self.inputs as usize,
            steps: self.steps,
            is_project: self.project.is_some(),
            patience: self.compile_timeout,
            ..self.options.request()?
        };
        let mut known = self.not_judged.as_deref().map(|path| Unjudged::read(path, self.update)).transpose()?;
        let (sources, json) = (self.sources()?, self.output.json);
        let store = self.out.as_deref().map(Store::open).transpose()?;

        let bar = if request.is_project { ProgressBar::new(2 * sources.len() as u64) } else { ProgressBar::hidden() };
        bar.set_style(ProgressStyle::with_template("[{elapsed_precise}] {bar:30} {percent}% {wide_msg}")?);
        let unstored = Mutex::new(None);
        // Each file is told of and stored as it ends, so that an interrupted run loses nothing.
        let progress = |source: &SourceFile, result: Option<&FileResult>| {
            bar.inc(1);
            bar.set_message(format!(
                "{} {}",
                if result.is_some() { "judged" } else { "compiled" },
                source.path.display()
            ));
            let mut unstored = unstored.lock().unwrap_or_else(PoisonError::into_inner);
            result.into_iter().for_each(|result| bar.suspend(|| show(&source.path, result, json)));
            let all = result.into_iter().flatten().flatten();
            let failed = all.cartesian_product(&store).find_map(|(checked, store)| keep(&checked.result, store).err());
            *unstored = unstored.take().or(failed);
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.count()).build()?;
        let results = pool.install(|| check_all(&sources, &request, &progress));
        bar.finish_and_clear();
        if results.iter().any(|result| result.as_ref().is_err_and(|error| error.is_interruption())) {
            bail!("interrupted");
        }

        let files = sources.iter().zip(&results).filter(|(source, _)| !source.is_only_linked);
        let files =
            files.filter_map(|(source, result)| Some((&*source.path, &result.as_ref().ok()?[..]))).collect_vec();
        let functions = files.iter().flat_map(|(_, all)| *all).map(|checked| checked.function.as_str()).collect_vec();
        // A description may also be for files that this run leaves out.
        let has_met_all = sources.len() == files.len()
            && request.expect.is_none()
            && files.iter().all(|(_, all)| match all {
                [] => request.function.is_none(),
                _ => all.iter().any(|checked| !checked.function.is_empty()),
            });
        let unused = request.descriptions.unused();
        for misfit in unused.iter().filter(|_| results.iter().all(Result::is_ok)) {
            log(format_args!("{}: {misfit}", if has_met_all { "error" } else { "note" }));
        }
        if let Some(known) = known.as_mut().filter(|_| self.update) {
            known.update(&files, request.function.is_none())?;
        }
        let tally = FunctionCounts::of(&files, known.as_ref());
        if request.is_project {
            tell(json, &tally);
        }
        if json && !functions.is_empty() {
            print_results(&files, known.as_ref());
        }
        if let Some(path) = &self.junit {
            let xml = junit(&sources, &results, known.as_ref())?;
            fs::write(path, xml).with_context(|| format!("cannot write {}", path.display()))?;
        }
        unstored.into_inner().unwrap_or_default().map_or(Ok(()), Err)?;
        // One bad file does not hide what is wrong with the others.
        Ok(if results.iter().any(Result::is_err) || (has_met_all && !unused.is_empty()) {
            Exit::Error
        } else {
            Exit::of(tally.found > 0, tally.not_judged > tally.known)
        })
    }
}

fn keep(result: &CheckResult, store: &Store) -> Result<(), StoreError> {
    for finding in result.findings() {
        store.add(finding)?;
    }
    for fault in result.faults() {
        let folder = Store::open(&store.folder().join(&fault.id))?;
        for (name, text) in fault.files() {
            folder.rewrite(name, |_| (text, ()))?;
        }
    }
    Ok(())
}

fn show(path: &Path, result: &FileResult, json: bool) {
    let all = match result {
        Ok(all) => all,
        Err(error) if error.is_interruption() => return,
        Err(error) => return log(format_args!("error: {error}")),
    };
    for Checked { function, result, .. } in all {
        let function = &cpp_demangle::Symbol::new(function)
            .ok()
            .filter(|_| function.starts_with("_Z"))
            .and_then(|it| it.demangle().ok())
            .unwrap_or(function.clone());
        let place = [&path.display().to_string(), function].into_iter().filter(|part| !part.is_empty()).join(": ");
        match result {
            CheckResult::Passed(how) => tell(json, format_args!("passed        {place}: {how}")),
            CheckResult::Agreed(judged) => tell(json, format_args!("passed        {place}: {judged}")),
            CheckResult::NotJudged(reason) => tell(json, format_args!("not judged    {place}: {reason}")),
            CheckResult::Faulty(faults, note) => {
                faults.iter().for_each(|fault| tell(json, fault));
                note.iter().for_each(|note| tell(json, format_args!("note          {place}: {note}")));
            }
            CheckResult::Found(findings) => findings
                .iter()
                .for_each(|finding| tell(json, TerminalReport { finding, source: finding.file_or(path) })),
        }
    }
}

//! One source file with its compiler, and its builds, each of which is made once.

use std::{
    path::PathBuf,
    rc::Rc,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    inputs::Layout,
    ir::{
        Module, assembly_name,
        debug::{DebugInfo, Shape},
        has_word,
    },
    setup::Setup,
    signature::shape_of,
    witness::{self, Licence, Object},
};
use crate::{
    case::Language,
    machine::Element,
    oracle::{Bench, BenchError},
    profile::Transform,
    toolchain::{Driver, Flags, Refusal, Source},
};

/// Under these, clang gives the source's own IR, with its types and with a trap wherever its behaviour is undefined. The
/// two checks that are left out need a library, or data in front of each function.
const SANITIZED_IR: [&str; 10] = [
    "-emit-llvm",
    "-Xclang",
    "-disable-llvm-passes",
    "-g",
    "-fstandalone-debug",
    "-fsanitize=undefined",
    "-fno-sanitize=vptr,function",
    "-fsanitize-trap=all",
    "-fno-discard-value-names",
    "-w",
];

static EXPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^\s*\.(?:globl|global|weak|comm)\s+"?([^\s,"]+)"#).expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Variation {
    /// With the user's flags.
    Own,
    /// With every transform flipped.
    AllFlipped,
    Flipped(String),
    /// At the other end of the optimisation levels, and with none of LLVM's own options.
    OtherLevel,
    Baseline,
    BaselineOtherLevel,
    /// Without the promises of the source that the witness cannot check.
    Lenient,
    Witness,
}

/// Assembly, with what is needed to link it.
#[derive(Default)]
pub struct Built {
    pub assembly: String,
    /// The words in it that may be symbols of another file.
    pub references: Vec<String>,
    /// Only a witness has the rest.
    pub is_witness: bool,
    pub licence: Licence,
    /// Each with its layout if other files can see it. What becomes of the others is the optimiser's affair.
    pub objects: Vec<(Object, Option<Layout>)>,
}

pub type Compiled = Result<Arc<Built>, Arc<Refusal>>;

pub struct Unit {
    /// Among those of its program.
    pub index: usize,
    pub path: PathBuf,
    pub text: String,
    pub setup: Arc<Setup>,
    /// It is linked as it is in every build: another toolchain's side, or assembly.
    pub is_fixed: bool,
    builds: Mutex<FxHashMap<Variation, Arc<Mutex<Option<Compiled>>>>>,
    ir: Mutex<Option<Arc<Module>>>,
}

impl Built {
    pub fn of(assembly: String) -> Self {
        let (mut words, mut labels) = (FxHashSet::default(), FxHashSet::default());
        for line in assembly.lines().map(str::trim) {
            let mut names = line.split(|letter: char| !letter.is_ascii_alphanumeric() && !"_.$".contains(letter));
            let first = names.next().unwrap_or_default();
            if line[first.len()..].starts_with(':') {
                labels.insert(first);
            } else if first == ".comm" {
                labels.extend(names.find(|name| !name.is_empty()));
            } else if ![".ascii", ".asciz", ".string", ".file", ".ident", ".loc", ".addrsig_sym"].contains(&first) {
                words.extend(
                    names.filter(|name| name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')),
                );
            }
        }
        let mut references: Vec<_> = words.difference(&labels).map(|&word| word.to_owned()).collect();
        references.sort();
        Self { references, assembly, ..Self::default() }
    }

    pub fn exports(&self) -> impl Iterator<Item = &str> {
        let names = EXPORT.captures_iter(&self.assembly).filter_map(|found| Some(found.get(1)?.as_str()));
        // A file also names what it takes from others as global or weak.
        names.filter(|name| self.references.binary_search_by(|it| it.as_str().cmp(name)).is_err())
    }
}

impl Unit {
    pub fn new(path: PathBuf, text: String, setup: Arc<Setup>, is_fixed: bool) -> Self {
        Self { index: 0, path, text, setup, is_fixed, builds: Mutex::default(), ir: Mutex::default() }
    }

    /// For assembly, which needs no compiler.
    pub fn with_assembly(self, assembly: String) -> Self {
        let own = Arc::new(Mutex::new(Some(Ok(Arc::new(Built::of(assembly))))));
        Self { builds: Mutex::new(FxHashMap::from_iter([(Variation::Own, own)])), ..self }
    }

    pub fn bench(&self) -> &Bench {
        &self.setup.bench
    }

    pub fn is_optimised(&self) -> bool {
        self.bench().flags.level().map_or(self.bench().language != Language::C, |level| level != "-O0")
    }

    pub fn other_level(&self) -> &'static str {
        if self.is_optimised() { "-O0" } else { "-O2" }
    }

    pub fn suspect(&self, name: &str) -> Option<&Transform> {
        self.setup.suspects.iter().find(|suspect| suspect.name == name)
    }

    /// Each transform flipped by itself, narrowest first.
    pub fn flips(&self) -> impl Iterator<Item = Variation> {
        self.setup.suspects.iter().map(|suspect| Variation::Flipped(suspect.name.clone()))
    }

    /// How a report names a build.
    pub fn describe(&self, variation: &Variation) -> String {
        let baseline = self.setup.baseline.as_ref().map_or("", |bench| &bench.build.version);
        match variation {
            Variation::Flipped(_) => self.blame(variation).map(|blame| blame.arguments.join(" ")).unwrap_or_default(),
            Variation::AllFlipped => "every transform flipped".to_owned(),
            Variation::OtherLevel | Variation::Witness => self.other_level().to_owned(),
            Variation::Baseline => baseline.to_owned(),
            Variation::BaselineOtherLevel => format!("{baseline} at {}", self.other_level()),
            Variation::Lenient if self.bench().language == Language::C => "-fno-strict-aliasing".to_owned(),
            Variation::Lenient => "its poison flags and aliasing metadata stripped".to_owned(),
            Variation::Own => "your flags".to_owned(),
        }
    }

    fn compile_text(&self, bench: &Bench, text: &str) -> Result<Result<String, Refusal>, BenchError> {
        // Headers may bring in far more code than the file itself shows.
        let headers = if bench.language == Language::C { 600 } else { 100 };
        let source = match bench.language {
            // As decoded, since llc stumbles over a byte order mark.
            Language::Ir => Source::Text(text, Language::Ir),
            Language::C | Language::Mir => Source::File(&self.path),
        };
        bench.compile(source, headers + Bench::functions_in(text))
    }

    pub fn source(&self) -> Source<'_> {
        match self.bench().language {
            Language::C => Source::File(&self.path),
            language => Source::Text(&self.text, language),
        }
    }

    pub fn compile(&self, bench: &Bench) -> Result<Result<String, Refusal>, BenchError> {
        self.compile_text(bench, &self.text)
    }

    /// Compiles IR of our own under `flags`, which are for this file.
    pub fn compile_ir(&self, flags: &Flags, ir: &str) -> Result<Result<String, Refusal>, BenchError> {
        let more = ["-w", "-Qunused-arguments", "-x", "ir"].map(str::to_owned).into_iter();
        let flags = flags.with(more.filter(|_| flags.driver == Driver::Clang));
        self.compile_text(&self.bench().for_source(flags, Language::Ir)?, ir)
    }

    /// The file as IR, which is empty if the compiler gives none.
    pub fn ir(&self) -> Result<Arc<Module>, BenchError> {
        let mut kept = self.ir.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(module) = &*kept {
            return Ok(module.clone());
        }
        let bench = self.bench();
        let module = match bench.language {
            Language::C => {
                let bench = bench.with_flags(bench.flags.with(SANITIZED_IR.map(str::to_owned)))?;
                Module::read(&self.compile(&bench)?.unwrap_or_default())
            }
            Language::Ir | Language::Mir => Module::read(&self.text),
        };
        Ok(kept.insert(Arc::new(module)).clone())
    }

    /// `None` if the file has no such build.
    pub fn build(&self, variation: &Variation) -> Result<Option<Compiled>, BenchError> {
        let variation = match (variation, &self.setup.suspects[..]) {
            _ if self.is_fixed => &Variation::Own,
            (Variation::Flipped(name), [only]) if only.name == *name => &Variation::AllFlipped,
            _ => variation,
        };
        let slot =
            self.builds.lock().unwrap_or_else(PoisonError::into_inner).entry(variation.clone()).or_default().clone();
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.is_none() {
            *slot = self.make(variation)?.map(|built| built.map(Arc::new).map_err(Arc::new));
        }
        Ok(slot.clone())
    }

    pub fn own(&self) -> Result<Option<Arc<Built>>, BenchError> {
        Ok(self.build(&Variation::Own)?.and_then(Result::ok))
    }

    /// Frees the IR, and the builds too unless another file links with them.
    pub fn forget(&self, is_needed: bool) {
        *self.ir.lock().unwrap_or_else(PoisonError::into_inner) = None;
        self.builds
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|variation, _| is_needed || *variation == Variation::Own);
    }

    fn make(&self, variation: &Variation) -> Result<Option<Result<Built, Refusal>>, BenchError> {
        let (own, baseline) = (self.bench(), self.setup.baseline.as_ref());
        let other_level =
            |bench: &Bench| bench.with_flags(bench.flags.without_llvm_options().at_level(self.other_level()));
        let bench = match (variation, own.language) {
            (Variation::Own, _) => Some(own.clone()),
            (Variation::AllFlipped, _) => return self.all_flipped(),
            (Variation::Flipped(name), _) => self.suspect(name).map(|suspect| own.flipping([suspect])).transpose()?,
            (Variation::OtherLevel, _) => Some(other_level(own)?),
            (Variation::Baseline, _) => baseline.cloned(),
            (Variation::BaselineOtherLevel, _) => baseline.map(other_level).transpose()?,
            (Variation::Lenient | Variation::Witness, Language::Mir) => None,
            (Variation::Lenient, Language::C) => Some(own.with_flags(own.flags.with([self.describe(variation)]))?),
            (Variation::Lenient, Language::Ir) => {
                return Ok(Some(
                    self.compile_text(own, &witness::without_unchecked_promises(&self.text))?.map(Built::of),
                ));
            }
            (Variation::Witness, _) => return self.witness(),
        };
        let Some(bench) = bench else { return Ok(None) };
        Ok(Some(self.compile(&bench)?.map(Built::of)))
    }

    /// The broadest transform may be one that the source cannot do without, as intrinsics need their extension.
    fn all_flipped(&self) -> Result<Option<Result<Built, Refusal>>, BenchError> {
        let (suspects, mut last) = (&self.setup.suspects, None);
        for count in (1..=suspects.len()).rev().take(2) {
            if !matches!(last, Some(Ok(_))) {
                last = Some(self.compile(&self.bench().flipping(&suspects[..count])?)?.map(Built::of));
            }
        }
        Ok(last)
    }

    fn witness(&self) -> Result<Option<Result<Built, Refusal>>, BenchError> {
        let (bench, module) = (self.bench(), self.ir()?);
        if module.is_empty() {
            return Ok(None);
        }
        let text = witness::rewrite(&module, bench.target, bench.language == Language::C);
        // The quick instruction selectors of -O0 have bugs of their own, which the witness should not share with that build.
        let flags = bench.flags.without_llvm_options().at_level("-O0");
        let assembly = self.compile_ir(&flags.with(flags.spell(&["-global-isel=0", "-fast-isel=0"])), &text)?;
        Ok(Some(assembly.map(|assembly| {
            let (assembly, objects) = witness::spaced(&assembly, self.index);
            let mut shapes = exported_globals(&module);
            let pointer = Element::unsigned(bench.target.dialect().pointer_bits());
            let objects = objects.into_iter().map(|object| {
                let layout = shapes.remove(&*object.name).map(|shape| Layout::of("", &shape, pointer, false).0);
                (object, layout)
            });
            Built { is_witness: true, licence: Licence::of(&module), objects: objects.collect(), ..Built::of(assembly) }
        })))
    }
}

/// The variables that a module defines for others to read.
fn exported_globals(module: &Module) -> FxHashMap<&str, Rc<Shape>> {
    let debug = std::cell::LazyCell::new(|| DebugInfo::of(module));
    let globals = module.lines.iter().filter_map(|line| {
        let (name, rest) = line.strip_prefix('@')?.split_once(" = ")?;
        let (linkage, contents) = rest.split_once("global ")?;
        let is_exported = !has_word(linkage, &["internal", "private", "external", "constant"]);
        is_exported.then(|| (assembly_name(name), debug.global(line).unwrap_or_else(|| shape_of(contents))))
    });
    globals.collect()
}

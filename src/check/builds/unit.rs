//! One source file with its compiler, and its builds, each of which is made once.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use rustc_hash::FxHashMap;

use super::{
    lock,
    preprocessed::{Preprocessed, SourceForm},
    setup::FileSetup,
};
use crate::{
    judge::{JudgeError, Tester},
    machine::assembly::SymbolNames,
    profile::Transform,
    program::{
        Language,
        ir::{FloatRelaxation, IrModule, edits},
    },
    toolchain::{Flags, Refusal, Source},
};

/// One way to build a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Variation {
    /// With the user's flags.
    Own,
    /// With every transform flipped.
    AllFlipped,
    /// With the transform of this name flipped.
    Flipped(String),
    /// At the other end of the optimisation levels, and with none of LLVM's own options.
    OtherLevel,
    /// With the user's flags, by the baseline toolchain.
    Baseline,
    /// At the other level, by the baseline toolchain.
    BaselineOtherLevel,
    /// Optimised, without the promises that accesses of different types or scopes do not alias.
    Lenient,
    /// Optimised, without `restrict` and other promises that accesses do not overlap.
    Unrestricted,
    /// Optimised, but told that nothing is known wherever the source asks what the optimiser knows.
    KnowingNothing,
    /// Unoptimised, but told that something is known wherever the source asks what the optimiser knows.
    KnowingAll,
}

impl Variation {
    /// All but the flips of single transforms.
    pub const FIXED: [Self; 9] = [
        Self::Own,
        Self::AllFlipped,
        Self::OtherLevel,
        Self::Baseline,
        Self::BaselineOtherLevel,
        Self::Lenient,
        Self::Unrestricted,
        Self::KnowingNothing,
        Self::KnowingAll,
    ];
}

/// Assembly, with what is needed to link it.
#[derive(Default)]
pub struct UnitAssembly {
    pub assembly: String,
    pub names: SymbolNames,
}

pub type UnitResult = Result<Arc<UnitAssembly>, Arc<Refusal>>;

type SameSource = Result<Arc<Preprocessed>, Refusal>;

/// One source file with its compiler, and the builds that have been made of it.
pub struct Unit {
    /// Its position among the files of the check.
    pub index: usize,
    pub path: PathBuf,
    pub text: String,
    pub setup: Arc<FileSetup>,
    /// The file is linked unchanged into every build: it is another toolchain's side, or assembly.
    pub is_fixed: bool,
    builds: Mutex<FxHashMap<Variation, Arc<Mutex<Option<UnitResult>>>>>,
    ir: Mutex<Option<Arc<IrModule>>>,
    preprocessed: Mutex<FxHashMap<SourceForm, SameSource>>,
}

impl Unit {
    pub fn new(path: PathBuf, text: String, setup: Arc<FileSetup>, is_fixed: bool) -> Self {
        Self {
            index: 0,
            path,
            text,
            setup,
            is_fixed,
            builds: Mutex::default(),
            ir: Mutex::default(),
            preprocessed: Mutex::default(),
        }
    }

    /// Takes `assembly` as the only build, for a file that needs no compiler.
    pub fn with_assembly(self, assembly: String) -> Self {
        let own = Arc::new(Mutex::new(Some(Ok(Arc::new(self.with_names(assembly))))));
        Self { builds: Mutex::new(FxHashMap::from_iter([(Variation::Own, own)])), ..self }
    }

    /// Finds in `assembly` the names that linking needs.
    pub fn with_names(&self, assembly: String) -> UnitAssembly {
        let names = SymbolNames::of(&assembly, self.tester().target.syntax());
        UnitAssembly { names, assembly }
    }

    pub fn tester(&self) -> &Tester {
        &self.setup.tester
    }

    pub fn is_optimised(&self) -> bool {
        self.setup.flag_meaning.expanded.is_optimised()
    }

    /// The flag for the level at the other end from the user's.
    pub fn other_level(&self) -> &'static str {
        if self.is_optimised() { Flags::UNOPTIMISED } else { Flags::OPTIMISED }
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
        let baseline = self.setup.baseline.as_ref().map_or("", |tester| &tester.build.version);
        match variation {
            Variation::Flipped(_) => self.blame(variation).map(|blame| blame.arguments.join(" ")).unwrap_or_default(),
            Variation::AllFlipped => "every transform flipped".to_owned(),
            Variation::OtherLevel => self.other_level().to_owned(),
            Variation::Baseline => baseline.to_owned(),
            Variation::BaselineOtherLevel => format!("{baseline} at {}", self.other_level()),
            Variation::Lenient if self.tester().language == Language::C => Flags::NO_STRICT_ALIASING.to_owned(),
            Variation::Lenient => "its aliasing metadata stripped".to_owned(),
            Variation::Unrestricted => {
                "no `restrict` and no promise that a loop's iterations are independent".to_owned()
            }
            Variation::KnowingNothing | Variation::KnowingAll => {
                "fixed answers from `__builtin_constant_p` and `__builtin_object_size`".to_owned()
            }
            Variation::Own => "your flags".to_owned(),
        }
    }

    fn compile_text(&self, tester: &Tester, ir: &str) -> Result<Result<String, Refusal>, JudgeError> {
        tester.compile(Source::Text(ir, Language::Ir), 100 + Tester::functions_in(ir))
    }

    pub fn source(&self) -> Source<'_> {
        match self.tester().language {
            Language::C => Source::File(&self.path),
            language => Source::Text(&self.text, language),
        }
    }

    /// A generous count of functions, for time limits. Headers may bring in far more code than the file itself shows.
    fn functions(&self) -> u32 {
        600 + Tester::functions_in(&self.text)
    }

    /// Compiles the file itself, as the user would with these flags.
    pub fn compile(&self, tester: &Tester) -> Result<Result<String, Refusal>, JudgeError> {
        match tester.language {
            // As decoded, since llc stumbles over a byte order mark.
            Language::Ir => self.compile_text(tester, &self.text),
            Language::Mir => tester.compile(Source::File(&self.path), 100 + Tester::functions_in(&self.text)),
            Language::C => tester
                .with_flags(tester.flags.with_stopped_clock())?
                .compile(Source::File(&self.path), self.functions()),
        }
    }

    /// Compiles the program that the user's own build does, whatever macros `tester` would define.
    fn compile_same(&self, tester: &Tester) -> Result<Result<String, Refusal>, JudgeError> {
        if tester.language != Language::C {
            return self.compile(tester);
        }
        let form = SourceForm::for_build(tester, self.tester());
        let mut forms = lock(&self.preprocessed);
        let preprocessed = match (forms.get(&form), &self.setup.flag_meaning.predefined) {
            (Some(known), _) => known.clone(),
            (None, Err(refusal)) => Err(refusal.clone()),
            (None, Ok(predefined)) => {
                let made = Preprocessed::of(&self.path, self.tester(), predefined, (form, tester))?.map(Arc::new);
                forms.entry(form).or_insert(made).clone()
            }
        };
        drop(forms);
        match preprocessed {
            Ok(same) => {
                tester.with_flags(same.flags(&tester.flags))?.compile(Source::File(&same.source), self.functions())
            }
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// The IR that clang makes under `flags`, which ask for IR. It is empty if there is none.
    fn emitted(&self, tester: &Tester, flags: Flags) -> Result<String, JudgeError> {
        Ok(self.compile_same(&tester.with_flags(flags)?)?.unwrap_or_default())
    }

    /// The IR that each optimised build of a C file hands to its back end.
    pub fn optimised_modules(&self) -> Result<Vec<IrModule>, JudgeError> {
        let testers = [self.tester()].into_iter().chain(&self.setup.baseline);
        let modules = testers.map(|tester| {
            let flags = self.optimising(tester)?.flags.emitting_ir();
            Ok(IrModule::read(&self.emitted(tester, flags)?))
        });
        modules.filter(|module| !module.as_ref().is_ok_and(IrModule::is_empty)).collect()
    }

    fn optimising(&self, tester: &Tester) -> Result<Tester, JudgeError> {
        if self.is_optimised() { Ok(tester.clone()) } else { self.at_other_level(tester) }
    }

    fn at_other_level(&self, tester: &Tester) -> Result<Tester, JudgeError> {
        tester.with_flags(tester.flags.plain_at_level(self.other_level()))
    }

    /// What the compiler may do with the file's floats, beyond what its IR says.
    pub fn relaxation(&self) -> Result<FloatRelaxation, JudgeError> {
        let mut relaxation = FloatRelaxation::beside_ir(&self.setup.flag_meaning.expanded);
        let optimised = if self.is_optimised() { Variation::Own } else { Variation::OtherLevel };
        if let Some(Ok(built)) = self.build(&optimised)?
            && self.tester().target.departs_from_ieee(&built.assembly)
        {
            relaxation = relaxation.or(FloatRelaxation::of_foreign_format());
        }
        Ok(relaxation)
    }

    /// Compiles IR of our own under `flags`, which are for this file.
    pub fn compile_ir(&self, flags: &Flags, ir: &str) -> Result<Result<String, Refusal>, JudgeError> {
        self.compile_text(&self.tester().for_source(flags.reading_ir(), Language::Ir)?, ir)
    }

    /// The file as IR, which is empty if the compiler gives none.
    pub fn ir(&self) -> Result<Arc<IrModule>, JudgeError> {
        let mut kept = lock(&self.ir);
        if let Some(module) = &*kept {
            return Ok(module.clone());
        }
        let tester = self.tester();
        let module = match tester.language {
            Language::C => {
                IrModule::read(&self.emitted(tester, tester.flags.emitting_unoptimised_ir().with_types_and_names())?)
            }
            Language::Ir | Language::Mir => IrModule::read(&self.text),
        };
        Ok(kept.insert(Arc::new(module)).clone())
    }

    /// The build in this variation, which is made on first use. `None` if the file has no such build.
    pub fn build(&self, variation: &Variation) -> Result<Option<UnitResult>, JudgeError> {
        let variation = match (variation, &self.setup.suspects[..]) {
            _ if self.is_fixed => &Variation::Own,
            (Variation::Flipped(name), [only]) if only.name == *name => &Variation::AllFlipped,
            _ => variation,
        };
        let slot = lock(&self.builds).entry(variation.clone()).or_default().clone();
        let mut slot = lock(&slot);
        if slot.is_none() {
            *slot = self.make(variation)?.map(|built| built.map(Arc::new).map_err(Arc::new));
        }
        Ok(slot.clone())
    }

    pub fn own(&self) -> Result<Option<Arc<UnitAssembly>>, JudgeError> {
        Ok(self.build(&Variation::Own)?.and_then(Result::ok))
    }

    /// Frees the IR and the builds, unless another file links with them.
    pub fn forget(&self, is_needed: bool) {
        lock(&self.ir).take_if(|_| !is_needed);
        lock(&self.preprocessed).clear();
        lock(&self.builds).retain(|variation, _| is_needed || *variation == Variation::Own);
    }

    /// The compiler and the flags of a build that compiles the file as it is. `None` for any other build.
    pub fn tester_for(&self, variation: &Variation) -> Result<Option<Tester>, JudgeError> {
        let (own, baseline) = (self.tester(), self.setup.baseline.as_ref());
        Ok(match variation {
            Variation::Own => Some(own.clone()),
            Variation::Flipped(name) => self.suspect(name).map(|suspect| own.flipping([suspect])).transpose()?,
            Variation::OtherLevel => Some(self.at_other_level(own)?),
            Variation::Baseline => baseline.cloned(),
            Variation::BaselineOtherLevel => baseline.map(|tester| self.at_other_level(tester)).transpose()?,
            _ => None,
        })
    }

    fn make(&self, variation: &Variation) -> Result<Option<Result<UnitAssembly, Refusal>>, JudgeError> {
        let own = self.tester();
        let tester = match (variation, own.language) {
            (Variation::Own, _) => return Ok(Some(self.compile(own)?.map(|assembly| self.with_names(assembly)))),
            (Variation::AllFlipped, _) => return self.all_flipped(),
            (
                Variation::Flipped(_) | Variation::OtherLevel | Variation::Baseline | Variation::BaselineOtherLevel,
                _,
            ) => self.tester_for(variation)?,
            (_, Language::Mir) => None,
            (Variation::Lenient, Language::C) => {
                let flags = self.optimising(own)?.flags.with([Flags::NO_STRICT_ALIASING]);
                Some(own.with_flags(flags)?)
            }
            (Variation::Lenient, Language::Ir) => {
                return self.edited(&self.optimising(own)?, edits::without_aliasing_metadata);
            }
            (Variation::Unrestricted, _) => {
                return self.edited(&self.optimising(own)?, edits::without_promises_of_no_overlap);
            }
            (Variation::KnowingNothing, _) => {
                return self.edited(&self.optimising(own)?, |ir| edits::with_answers(ir, false));
            }
            (Variation::KnowingAll, _) => {
                return self.edited(&own.with_flags(own.flags.unoptimised())?, |ir| edits::with_answers(ir, true));
            }
        };
        let Some(tester) = tester else { return Ok(None) };
        Ok(Some(self.compile_same(&tester)?.map(|assembly| self.with_names(assembly))))
    }

    /// A build of the source's own IR after an edit.
    fn edited(
        &self,
        tester: &Tester,
        edit: impl Fn(&str) -> String,
    ) -> Result<Option<Result<UnitAssembly, Refusal>>, JudgeError> {
        let ir = if tester.language == Language::C {
            &self.emitted(tester, tester.flags.emitting_unoptimised_ir())?
        } else {
            &self.text
        };
        if ir.is_empty() {
            return Ok(None);
        }
        Ok(Some(self.compile_ir(&tester.flags, &edit(ir))?.map(|assembly| self.with_names(assembly))))
    }

    /// The build with every transform flipped. If that does not compile, the broadest transform is left alone: the
    /// source may need it, as intrinsics need their extension.
    fn all_flipped(&self) -> Result<Option<Result<UnitAssembly, Refusal>>, JudgeError> {
        let suspects = &self.setup.suspects;
        let mut last = None;
        for count in (1..=suspects.len()).rev().take(2) {
            let compiled = self.compile_same(&self.tester().flipping(&suspects[..count])?)?;
            last = Some(compiled.map(|assembly| self.with_names(assembly)));
            if matches!(last, Some(Ok(_))) {
                break;
            }
        }
        Ok(last)
    }
}

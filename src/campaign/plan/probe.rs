//! Asks the toolchain whether it can do what a profile needs.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use itertools::Itertools;

use super::{Choices, CpuCompiler, RunnableProfile};
use crate::{
    judge::{BatchSources, Distinctness, JudgeError, OtherBuild, OtherSideBuild, Tester, Verdict},
    machine::{Element, Type},
    profile::{Cpu, Profile, TargetSettings, Transform},
    program::{
        Case, Language, emit,
        generate::ProgramKind,
        kernel::{Kernel, Op, Operand, Statement},
    },
    support::text::shortened,
    toolchain::{Driver, Flags, Source, Toolchain},
};

/// All that decides which flags flip a transform in one toolchain.
#[derive(PartialEq, Eq, Hash)]
struct FlipProbe {
    compiler_flags: Flags,
    flags: Vec<String>,
    or_flags: Option<Vec<String>>,
    clang_flags: Option<Vec<String>>,
}

/// Tries profiles on the toolchain. It remembers the answers, since profiles share most of their flags.
pub struct Prober<'a> {
    toolchain: &'a Arc<Toolchain>,
    baseline: Option<Arc<OtherBuild>>,
    choices: &'a Choices,
    /// The tester for each set of flags, or why the toolchain does not take them.
    testers: HashMap<(Flags, Language), Result<Tester, Reason>>,
    /// The flags that flip a transform, or why none do.
    flips: HashMap<FlipProbe, Result<Vec<String>, Reason>>,
    /// Whether the toolchain follows the ABI, for each set of flags that has been tried.
    abi_verdicts: HashMap<(Flags, Language), bool>,
    /// The generic intrinsics that the toolchain lacks, once it has been asked.
    lacking: Option<Vec<String>>,
    /// The target and name of each CPU that a note says the toolchain lacks. Many profiles share a CPU.
    lacking_cpus: HashSet<(&'static str, String)>,
    pub notes: Vec<String>,
}

/// Why the toolchain cannot do something, in two lengths.
#[derive(Clone)]
pub struct Reason {
    /// For an error. It has the command that failed, and the compiler's whole message.
    pub full: String,
    /// For a note, of which there may be dozens.
    pub brief: String,
}

impl Reason {
    /// The most characters of a compiler's message that a note quotes.
    const MOST_QUOTED: usize = 80;

    fn of(error: JudgeError) -> Self {
        let full = error.to_string();
        let brief = match error {
            JudgeError::Refused { message, .. } => shortened(&message.split_whitespace().join(" "), Self::MOST_QUOTED),
            _ => full.clone(),
        };
        Self { full, brief }
    }

    /// This reason as the cause of `effect`.
    fn after(&self, effect: &str) -> Self {
        Self { full: format!("{effect}: {}", self.full), brief: format!("{effect}: {}", self.brief) }
    }
}

/// Why a profile, or one of its CPUs, was not set up.
pub enum ProbeError {
    /// The toolchain cannot do what is needed, for the reason given. Other profiles may still run.
    Unsuitable(Reason),
    /// The probe itself failed, which ends the run.
    Fatal(JudgeError),
}

impl From<JudgeError> for ProbeError {
    fn from(error: JudgeError) -> Self {
        Self::Fatal(error)
    }
}

fn unsuitable<T>(reason: impl Into<String>) -> Result<T, ProbeError> {
    let full = reason.into();
    Err(ProbeError::Unsuitable(Reason { brief: full.clone(), full }))
}

/// Whether the toolchain has the target's instrumentation intrinsic. A release that lacks it compiles a call to an
/// unknown function, which the evaluator cannot run.
fn has_probes(CpuCompiler { tester, spelling }: &CpuCompiler) -> Result<bool, JudgeError> {
    if spelling.language != Language::Ir || spelling.dialect.probe().is_none() {
        return Ok(false);
    }
    let mut kernel = Kernel::returning_argument(Type::Scalar(Element::U32));
    if let [Statement::Compute(copy)] = &mut kernel.body[..] {
        copy.op = Op::Probe;
        copy.operands.push(Operand::immediate(0));
    }
    let case = Case::new(kernel, 0, &spelling.features.vector_bits, drop);
    let judged = tester.judge(&BatchSources::new(spelling, &case))?;
    Ok(judged.iter().all(|judged| !matches!(judged.verdict, Verdict::Unsupported(_))))
}

impl<'a> Prober<'a> {
    pub fn new(toolchain: &'a Arc<Toolchain>, baseline: Option<Arc<OtherBuild>>, choices: &'a Choices) -> Self {
        Self {
            toolchain,
            baseline,
            choices,
            testers: HashMap::new(),
            flips: HashMap::new(),
            abi_verdicts: HashMap::new(),
            lacking: None,
            lacking_cpus: HashSet::new(),
            notes: Vec::new(),
        }
    }

    /// Sets up a compiler for each of the profile's CPUs, and drops the transforms that the toolchain lacks.
    pub fn fit(&mut self, mut profile: Profile) -> Result<RunnableProfile, ProbeError> {
        // The user's flags name the CPU that they ship for, so the profile's other CPUs are not used.
        let cpus = if self.choices.flags.is_empty() { profile.cpus.len() } else { 1 };
        let mut compilers = Vec::new();
        for cpu in &profile.cpus[..cpus] {
            compilers.push(self.usable_compiler(&profile, cpu)?);
        }
        let Some(first) = compilers.iter().flatten().next().cloned() else {
            return unsuitable(
                "the toolchain lacks each of its CPUs, or does not follow the ABI there at the chosen vector length",
            );
        };
        compilers.resize(profile.cpus.len(), None);
        self.fit_transforms(&mut profile, &first.tester)?;
        if first.tester.flags.level().is_some() {
            profile.levels.clear();
        }
        Ok(RunnableProfile {
            profile,
            compilers: compilers.into_iter().map(|compiler| compiler.unwrap_or_else(|| first.clone())).collect(),
            baseline: self.baseline.clone(),
        })
    }

    /// The compiler for one CPU of a profile, or `None` if the profile is to run without that CPU.
    fn usable_compiler(&mut self, profile: &Profile, cpu: &Cpu) -> Result<Option<Arc<CpuCompiler>>, ProbeError> {
        let name = &cpu.name;
        match self.compiler_for(profile, cpu) {
            Ok(Some(compiler)) if profile.programs != ProgramKind::Calls && !self.follows_abi(&compiler)? => {
                self.notes.push(format!(
                    "leaving out the CPU {name}, except in call profiles: this toolchain passes its vector arguments \
                     in other places than the ABI says"
                ));
                Ok(None)
            }
            Ok(compiler) => Ok(compiler.map(Arc::new)),
            Err(ProbeError::Unsuitable(reason)) if cpu.optional => {
                if self.lacking_cpus.insert((profile.target.name(), name.clone())) {
                    self.notes
                        .push(format!("leaving out the CPU {name}, which this toolchain lacks: {}", reason.brief));
                }
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Gives each of the profile's transforms the flags that flip it in this toolchain, and drops those that have none.
    fn fit_transforms(&mut self, profile: &mut Profile, tester: &Tester) -> Result<(), ProbeError> {
        let key = |transform: &Transform| FlipProbe {
            compiler_flags: tester.flags.clone(),
            flags: transform.flags.clone(),
            or_flags: transform.or_flags.clone(),
            clang_flags: transform.clang.clone(),
        };
        let unknown = profile
            .suspects
            .iter()
            .filter(|transform| !self.flips.contains_key(&key(transform)))
            .cloned()
            .collect_vec();
        if !unknown.is_empty() {
            let fitted = tester
                .fit(&unknown)?
                .into_iter()
                .map(|fitted| fitted.map(|transform| transform.flags).map_err(Reason::of));
            self.flips.extend(unknown.iter().map(key).zip(fitted));
        }
        for transform in &profile.transforms {
            let Err(reason) = &self.flips[&key(transform)] else { continue };
            let name = &transform.name;
            if !transform.optional {
                return Err(ProbeError::Unsuitable(
                    reason.after(&format!("this toolchain lacks the transform {name}")),
                ));
            }
            self.notes.push(format!("leaving out the transform {name}, which this toolchain lacks"));
        }
        for transforms in [&mut profile.transforms, &mut profile.suspects] {
            transforms.retain_mut(|transform| {
                let Ok(flags) = &self.flips[&key(transform)] else { return false };
                transform.flags.clone_from(flags);
                true
            });
        }
        Ok(())
    }

    /// Whether the compiler passes a vector to a kernel as the ABI says.
    ///
    /// The evaluator calls kernels by the ABI. Under a compiler that departs from it, every kernel would fail, and yet
    /// no reproducer's entry point could show the failure.
    fn follows_abi(&mut self, CpuCompiler { tester, spelling }: &CpuCompiler) -> Result<bool, JudgeError> {
        if !tester.target.execution().can_start_functions() {
            return Ok(true);
        }
        let key = (tester.flags.clone(), tester.language);
        if !self.abi_verdicts.contains_key(&key) {
            let case = Case::new(
                Kernel::returning_argument(spelling.vector(Element::U32)),
                0,
                &spelling.features.vector_bits,
                drop,
            );
            let judged = tester.judge(&BatchSources::new(spelling, &case))?;
            let is_misplaced = judged
                .iter()
                .filter_map(|judged| judged.verdict.symptom())
                .any(|symptom| symptom.signature == Distinctness::Behaviour);
            self.abi_verdicts.insert(key.clone(), !is_misplaced);
        }
        Ok(self.abi_verdicts[&key])
    }

    /// The names of the generic intrinsics that the toolchain lacks.
    fn lacking(&mut self, tester: &Tester) -> Result<Vec<String>, JudgeError> {
        if self.lacking.is_none() {
            let (names, module) = emit::later_intrinsics();
            let assembly = tester.compile(Source::Text(&module, Language::Ir), Tester::functions_in(&module))?;
            // If the compiler crashes on the intrinsics, that is a bug worth finding, so they are not counted as
            // lacking.
            let is_lacking = |name: &&str| match &assembly {
                Ok(assembly) => assembly.contains(name),
                Err(refusal) => !refusal.is_failure(),
            };
            self.lacking = Some(names.into_iter().filter(is_lacking).map(str::to_owned).collect());
        }
        Ok(self.lacking.clone().unwrap_or_default())
    }

    fn tester(&mut self, profile: &Profile, flags: &Flags) -> Result<Tester, ProbeError> {
        let key = (flags.clone(), profile.language);
        if !self.testers.contains_key(&key) {
            let tester = match Tester::new(profile.target, self.toolchain, flags.clone(), profile.language) {
                Err(error) if error.process_error().is_some() => return Err(error.into()),
                other => other.map_err(Reason::of),
            };
            self.testers.insert(key.clone(), tester);
        }
        self.testers[&key].clone().map(|tester| tester.for_other_programs()).map_err(ProbeError::Unsuitable)
    }

    /// Sets up the compiler for one CPU of a profile. Returns `None` if the CPU lacks the chosen vector length.
    fn compiler_for(&mut self, profile: &Profile, cpu: &Cpu) -> Result<Option<CpuCompiler>, ProbeError> {
        let own_flags = &self.choices.flags;
        let driver = if own_flags.is_empty() { Driver::reading(profile.language) } else { Driver::Clang };
        let mut flags = cpu.flags(driver);
        if !own_flags.is_empty() {
            // Generated code is correct but not tidy, so a user's `-Werror` must not reject it.
            flags = flags.overridden_by(own_flags).without_warnings();
        }
        let tester = self.tester(profile, &flags)?;
        let features =
            if own_flags.is_empty() { cpu.features.clone() } else { tester.features()?.or_else(unsuitable)? };
        let Some(spelling) = self.choices.spelling(profile, features) else { return Ok(None) };
        let mut compiler = CpuCompiler { tester, spelling };
        if profile.programs == ProgramKind::Calls {
            self.prepare_for_calls(&mut compiler, profile, flags)?;
        } else if profile.language == Language::Ir {
            compiler.spelling.features.lacks.extend(self.lacking(&compiler.tester)?);
        }
        if profile.programs == ProgramKind::Instrumented && !has_probes(&compiler)? {
            return unsuitable("this toolchain has no instrumentation intrinsic for the target");
        }
        Ok(Some(compiler))
    }

    /// Sets up the toolchain that builds the other side, if the user chose one, and narrows the calls to those that can
    /// be built.
    fn prepare_for_calls(&self, compiler: &mut CpuCompiler, profile: &Profile, flags: Flags) -> Result<(), ProbeError> {
        if let Some(flag) = flags.other_convention(&TargetSettings::of(profile.target).standard_abis) {
            return unsuitable(format!("{flag} chooses a calling convention of which we have no model"));
        }
        if let Some(other) = &self.choices.other_side {
            if !profile.target.has_stable_abi() {
                return unsuitable("its calling convention changes between releases, so one must build both sides");
            }
            match Tester::new(profile.target, other, flags.clone(), profile.language) {
                Err(error) if error.process_error().is_some() => return Err(error.into()),
                Err(error) => {
                    return Err(ProbeError::Unsuitable(Reason::of(error).after("the other side cannot be built")));
                }
                Ok(_) => {}
            }
            compiler.tester.other_side =
                OtherSideBuild { foreign: Some((other.clone(), flags)), ..OtherSideBuild::default() };
        }
        Ok(compiler.tester.fit_calls(&mut compiler.spelling)?)
    }
}

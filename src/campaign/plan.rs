//! Fits profiles to a toolchain: which CPUs and transforms it has, and what the user's own flags allow.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use itertools::Itertools;

use super::CampaignError;
use crate::{
    judge::{BatchSources, Distinctness, JudgeError, OtherBuild, OtherSideBuild, Tester, Verdict},
    machine::{Element, Type},
    profile::{Cpu, Profile, Transform},
    program::{
        Case, Features, Handler, Language, Spelling,
        call::tags,
        emit,
        generate::ProgramKind,
        kernel::{Kernel, Op, Operand, Statement},
    },
    toolchain::{Driver, Flags, Source, Toolchain},
};

/// How a user narrows or changes what profiles do.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Flip only this transform, and run only the profiles that name it.
    pub transform: Option<String>,
    /// The user's own clang flags, put after the profile's.
    pub flags: Vec<String>,
    pub vector_bits: Option<u32>,
    /// Builds one side of each call.
    pub other_side: Option<Arc<Toolchain>>,
    /// What instrumented programs call.
    pub handler: Option<Handler>,
}

/// A profile that the toolchain can run.
pub struct RunnableProfile {
    pub profile: Profile,
    /// For each of the profile's CPUs; one that the toolchain lacks has the first one's.
    pub machines: Vec<Arc<Machine>>,
    /// The plan's own.
    pub baseline: Option<Arc<OtherBuild>>,
}

/// A compiler set up for one CPU.
pub struct Machine {
    pub tester: Tester,
    pub spelling: Spelling,
}

pub struct Plan {
    pub toolchain: Arc<Toolchain>,
    pub baseline: Option<Arc<OtherBuild>>,
    pub setups: Vec<RunnableProfile>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

/// All that decides which flags flip a transform in one toolchain.
#[derive(PartialEq, Eq, Hash)]
struct FlipProbe {
    compiler_flags: Flags,
    flags: Vec<String>,
    or_flags: Option<Vec<String>>,
    clang_flags: Option<Vec<String>>,
}

/// Remembers probes, since profiles share most of their flags.
struct Prober<'a> {
    toolchain: &'a Arc<Toolchain>,
    baseline: Option<Arc<OtherBuild>>,
    choices: &'a Choices,
    testers: HashMap<(Flags, Language), Result<Tester, String>>,
    /// The flags that flip a transform, or why none do.
    flips: HashMap<FlipProbe, Result<Vec<String>, String>>,
    abi_verdicts: HashMap<(Flags, Language), bool>,
    /// The generic intrinsics that the toolchain lacks, once it has been asked.
    lacking: Option<Vec<String>>,
    /// The target and name of each CPU that a note says the toolchain lacks. Many profiles share a CPU.
    lacking_cpus: HashSet<(&'static str, String)>,
    notes: Vec<String>,
}

/// Holds the reason why a profile cannot run, unless no process can.
type Fitted<T> = Result<Result<T, String>, JudgeError>;

impl Choices {
    /// The profiles that remain, with only the chosen transform.
    pub fn narrow(&self, mut profiles: Vec<Profile>) -> Result<Vec<Profile>, CampaignError> {
        if let Some(bits) = self
            .vector_bits
            .filter(|bits| profiles.iter().all(|profile| !profile.target.vector_lengths().contains(bits)))
        {
            return Err(CampaignError::VectorLength(bits));
        }
        if self.handler.is_some() && profiles.iter().all(|profile| profile.programs != ProgramKind::Instrumented) {
            let profile = profiles.iter().map(|profile| &profile.name).join(", ");
            return Err(CampaignError::CannotRun {
                profile,
                reason: "only instrumented programs call a handler".to_owned(),
            });
        }
        let Some(name) = &self.transform else { return Ok(profiles) };
        let known =
            profiles.iter().flat_map(|profile| &profile.suspects).map(|transform| &transform.name).unique().join(", ");
        // A transform that no profile flips by itself may still be asked for.
        let is_named = profiles.iter().flat_map(|profile| &profile.transforms).any(|transform| transform.name == *name);
        for profile in &mut profiles {
            let options = if is_named { &profile.transforms } else { &profile.suspects };
            profile.transforms = options
                .iter()
                .filter(|transform| transform.name == *name)
                .map(|transform| Transform { optional: false, ..transform.clone() })
                .collect();
            profile.suspects.clone_from(&profile.transforms);
            profile.flipped_percent = 100;
        }
        profiles.retain(|profile| !profile.transforms.is_empty());
        if profiles.is_empty() {
            Err(CampaignError::UnknownTransform { name: name.clone(), known })
        } else {
            Ok(profiles)
        }
    }

    /// `None` if the code is built for one vector length, and another was chosen.
    pub fn spelling(&self, profile: &Profile, mut features: Features) -> Option<Spelling> {
        if let Some(bits) = self.vector_bits.filter(|bits| profile.target.vector_lengths().contains(bits)) {
            (features.vector_bits.len() > 1 || features.vector_bits == [bits]).then_some(())?;
            // The compiler is not told of the choice, so no type can depend on it.
            features.lacks.extend((features.vector_bits.len() > 1).then(|| tags::Tag::Pinned.name().to_owned()));
            features.vector_bits = vec![bits];
        }
        if self.handler.is_some() && profile.programs == ProgramKind::Instrumented {
            features.handler.clone_from(&self.handler);
        }
        Some(profile.target.spelling(profile.language, features))
    }
}

impl Plan {
    pub fn new(
        profiles: Vec<Profile>,
        toolchain: &Arc<Toolchain>,
        baseline: Option<&Arc<Toolchain>>,
        choices: &Choices,
    ) -> Result<Self, CampaignError> {
        let mut prober = Prober {
            toolchain,
            baseline: baseline.map(|baseline| Arc::new(OtherBuild::baseline(baseline))),
            choices,
            testers: HashMap::new(),
            flips: HashMap::new(),
            abi_verdicts: HashMap::new(),
            lacking: None,
            lacking_cpus: HashSet::new(),
            notes: Vec::new(),
        };
        let (mut setups, mut first_refusal) = (Vec::new(), None);
        for profile in choices.narrow(profiles)? {
            let (name, named) = (profile.name.clone(), profile.named);
            match prober.setup(profile)? {
                Ok(setup) => setups.push(setup),
                Err(reason) if named => return Err(CampaignError::CannotRun { profile: name, reason }),
                Err(reason) => {
                    prober.notes.push(format!("skipping profile {name}: {reason}"));
                    first_refusal.get_or_insert(CampaignError::CannotRun { profile: name, reason });
                }
            }
        }
        match first_refusal {
            Some(error) if setups.is_empty() => Err(error),
            _ => {
                let notes = prober.notes.into_iter().unique().collect();
                Ok(Self { toolchain: toolchain.clone(), baseline: prober.baseline, setups, notes })
            }
        }
    }

    pub fn profiles(&self) -> Vec<&Profile> {
        self.setups.iter().map(|setup| &setup.profile).collect()
    }
}

/// To a release that lacks an intrinsic, it is a function like any other, which the evaluator then cannot call.
fn has_probes(Machine { tester, spelling }: &Machine) -> Result<bool, JudgeError> {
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

impl Prober<'_> {
    fn setup(&mut self, mut profile: Profile) -> Fitted<RunnableProfile> {
        let mut machines: Vec<Option<Arc<Machine>>> = Vec::new();
        // The user's flags say what they ship, so the profile's other CPUs would only get in the way.
        let cpus = if self.choices.flags.is_empty() { profile.cpus.len() } else { 1 };
        for cpu in &profile.cpus[..cpus] {
            machines.push(match self.machine(&profile, cpu)? {
                Ok(Some(machine)) if profile.programs != ProgramKind::Calls && !self.follows_abi(&machine)? => {
                    let name = &cpu.name;
                    self.notes.push(format!("only call profiles use the CPU {name}: there, this toolchain does not pass vectors as it declares"));
                    None
                }
                Ok(machine) => machine.map(Arc::new),
                Err(reason) if !cpu.optional => return Ok(Err(reason)),
                Err(reason) => {
                    if self.lacking_cpus.insert((profile.target.name(), cpu.name.clone())) {
                        self.notes.push(format!("leaving out the CPU {}, which this toolchain lacks: {reason}", cpu.name));
                    }
                    None
                }
            });
        }
        let Some(first) = machines.iter().flatten().next().cloned() else {
            return Ok(Err(
                "the toolchain lacks each of its CPUs, or does not follow the ABI there at the chosen vector length"
                    .to_owned(),
            ));
        };
        machines.resize(profile.cpus.len(), None);

        let key = |transform: &Transform| FlipProbe {
            compiler_flags: first.tester.flags.clone(),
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
            let fitted = first.tester.fit(&unknown)?.into_iter().map(|fitted| fitted.map(|transform| transform.flags));
            self.flips.extend(unknown.iter().map(key).zip(fitted));
        }
        for transform in &profile.transforms {
            let (Err(reason), name) = (&self.flips[&key(transform)], &transform.name) else { continue };
            if !transform.optional {
                return Ok(Err(format!("this toolchain lacks the transform {name}: {reason}")));
            }
            self.notes.push(format!("leaving out the transform {name}, which this toolchain lacks"));
        }
        for transforms in [&mut profile.transforms, &mut profile.suspects] {
            transforms.retain_mut(|transform| {
                self.flips[&key(transform)].clone().map(|flags| transform.flags = flags).is_ok()
            });
        }
        if first.tester.flags.level().is_some() {
            profile.levels.clear();
        }
        Ok(Ok(RunnableProfile {
            profile,
            machines: machines.into_iter().map(|machine| machine.unwrap_or_else(|| first.clone())).collect(),
            baseline: self.baseline.clone(),
        }))
    }

    /// Kernels are called by the ABI. Under a compiler that does not keep to it all would fail, though no `run` could show it.
    fn follows_abi(&mut self, Machine { tester, spelling }: &Machine) -> Result<bool, JudgeError> {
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

    fn lacking(&mut self, tester: &Tester) -> Result<Vec<String>, JudgeError> {
        if self.lacking.is_none() {
            let (names, module) = emit::later_intrinsics();
            let assembly = tester.compile(Source::Text(&module, Language::Ir), Tester::functions_in(&module))?;
            // A crash on them is a finding, so they then stay in.
            let is_lacking = |name: &&str| match &assembly {
                Ok(assembly) => assembly.contains(name),
                Err(refusal) => !refusal.is_failure(),
            };
            self.lacking = Some(names.into_iter().filter(is_lacking).map(str::to_owned).collect());
        }
        Ok(self.lacking.clone().unwrap_or_default())
    }

    fn tester(&mut self, profile: &Profile, flags: &Flags) -> Fitted<Tester> {
        let key = (flags.clone(), profile.language);
        if !self.testers.contains_key(&key) {
            let tester = match Tester::new(profile.target, self.toolchain, flags.clone(), profile.language) {
                Err(error) if error.process_error().is_some() => return Err(error),
                other => other.map_err(|error| error.to_string()),
            };
            self.testers.insert(key.clone(), tester);
        }
        Ok(self.testers[&key].clone().map(|tester| tester.for_other_programs()))
    }

    fn machine(&mut self, profile: &Profile, cpu: &Cpu) -> Fitted<Option<Machine>> {
        let own_flags = &self.choices.flags;
        let driver = if own_flags.is_empty() { Driver::reading(profile.language) } else { Driver::Clang };
        let mut flags = cpu.flags(driver);
        if !own_flags.is_empty() {
            // Generated code is correct but not tidy, so a user's `-Werror` must not reject it.
            flags = flags.overridden_by(own_flags).without_warnings();
        }
        let tester = match self.tester(profile, &flags)? {
            Ok(tester) => tester,
            Err(reason) => return Ok(Err(reason)),
        };
        let features = match if own_flags.is_empty() { Ok(cpu.features.clone()) } else { tester.features()? } {
            Ok(features) => features,
            Err(reason) => return Ok(Err(reason.to_owned())),
        };
        let Some(spelling) = self.choices.spelling(profile, features) else { return Ok(Ok(None)) };
        let mut machine = Machine { tester, spelling };
        if profile.programs == ProgramKind::Calls {
            if let Some(flag) = flags.other_convention() {
                return Ok(Err(format!("{flag} chooses a calling convention of which we have no model")));
            }
            if let Some(other) = &self.choices.other_side {
                if !profile.target.has_stable_abi() {
                    return Ok(Err(
                        "its calling convention changes between releases, so one must build both sides".to_owned()
                    ));
                }
                match Tester::new(profile.target, other, flags.clone(), profile.language) {
                    Err(error) if error.process_error().is_some() => return Err(error),
                    Err(error) => return Ok(Err(format!("the other side cannot be built: {error}"))),
                    Ok(_) => {
                        machine.tester.other_side =
                            OtherSideBuild { foreign: Some((other.clone(), flags)), ..OtherSideBuild::default() }
                    }
                }
            }
            machine.tester.fit_calls(&mut machine.spelling)?;
        }
        if profile.language == Language::Ir && profile.programs != ProgramKind::Calls {
            machine.spelling.features.lacks.extend(self.lacking(&machine.tester)?);
        }
        if profile.programs == ProgramKind::Instrumented && !has_probes(&machine)? {
            return Ok(Err("this toolchain has no instrumentation intrinsic for the target".to_owned()));
        }
        Ok(Ok(Some(machine)))
    }
}

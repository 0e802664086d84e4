//! The CPU that code was compiled for, in the terms that the assembler takes.

use std::sync::{LazyLock, Mutex, PoisonError};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    program::{
        Language,
        ir::{IrModule, RequestedCpu, target_triple},
    },
    toolchain::{Driver, Flags, Source, Toolchain, ToolchainError},
};

/// What each clang command has said that it targets.
static ASKED: LazyLock<Mutex<FxHashMap<Vec<String>, Option<DeclaredCpu>>>> = LazyLock::new(Mutex::default);

patterns! {
    // Inside IR, a tab is written `\09`.
    CHOOSING_DIRECTIVE = r"\.(?:arch|arch_extension|cpu|fpu)(?:[ \t]|\\09)+\w";
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DeclaredCpu {
    triple: String,
    name: Option<String>,
    /// Lists such as `+sve,-neon`, of which the later wins.
    features: Vec<String>,
}

/// Whether assembly, by itself or inside IR, has a directive that chooses the instruction set.
pub fn chooses_instruction_set(text: &str) -> bool {
    CHOOSING_DIRECTIVE.is_match(text)
}

impl Toolchain {
    /// The IR of a source before any pass has run. `None` if it does not compile.
    pub(crate) fn unoptimised_ir(&self, flags: &Flags, source: Source) -> Result<Option<String>, ToolchainError> {
        if let Source::Text(text, Language::Ir | Language::Mir) = source {
            return Ok(Some(text.to_owned()));
        }
        Ok(self.probe(&flags.emitting_unoptimised_ir().without_warnings(), source)?.assembly.ok())
    }
}

impl DeclaredCpu {
    /// `None` if neither the flags nor the source name a target.
    pub fn of(toolchain: &Toolchain, flags: &Flags, source: Option<Source>) -> Result<Option<Self>, ToolchainError> {
        if flags.driver == Driver::Clang {
            return Self::of_clang(toolchain, &flags.without_llvm_options().unoptimised());
        }
        let options = flags.llvm_options();
        let values = |wanted| options.iter().filter(move |(name, _)| *name == wanted).filter_map(|(_, value)| *value);
        let in_source = match source {
            // `-march` replaces a part of the source's triple, so that triple does not hold under it.
            Some(Source::Text(text, _)) if values("march").next().is_none() => target_triple(text),
            _ => None,
        };
        Ok(values("mtriple").next_back().or(in_source).map(|triple| Self {
            triple: triple.to_owned(),
            name: values("mcpu").next_back().map(str::to_owned),
            features: values("mattr").map(str::to_owned).collect(),
        }))
    }

    /// Clang has many ways to name a CPU, so it is asked what it makes of them.
    fn of_clang(toolchain: &Toolchain, flags: &Flags) -> Result<Option<Self>, ToolchainError> {
        let command = toolchain.build(flags, Language::C)?.command();
        let asked = || ASKED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = asked().get(&command) {
            return Ok(known.clone());
        }
        let source = Source::Text("void probe(void) {}\n", Language::C);
        let ir = toolchain.unoptimised_ir(flags, source)?.unwrap_or_default();
        let cpu = target_triple(&ir).map(|triple| {
            let plain = Self { triple: triple.to_owned(), name: None, features: Vec::new() };
            // The one function's attributes have the CPU and its features.
            plain.others_in(&ir).into_iter().next().unwrap_or(plain)
        });
        asked().insert(command, cpu.clone());
        Ok(cpu)
    }

    /// This CPU as a function's attributes change it.
    fn with_request(&self, requested: RequestedCpu) -> Self {
        let mut cpu = self.clone();
        cpu.name = requested.name.map(str::to_owned).or(cpu.name);
        cpu.features.extend(requested.features.map(str::to_owned));
        cpu
    }

    /// The other CPUs that functions of `ir` ask for by their attributes.
    pub fn others_in(&self, ir: &str) -> Vec<Self> {
        let module = IrModule::read(ir);
        let cpus = module.requested_cpus().map(|requested| self.with_request(requested));
        cpus.filter(|cpu| cpu != self).unique().collect()
    }

    /// The flags that choose this CPU in llc.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = vec![format!("-mtriple={}", self.triple)];
        flags.extend(self.name.iter().map(|name| format!("-mcpu={name}")));
        flags.extend(self.features.iter().filter(|list| !list.is_empty()).map(|list| format!("-mattr={list}")));
        flags
    }
}

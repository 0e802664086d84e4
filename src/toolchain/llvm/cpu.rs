//! The CPU that code was compiled for, in the terms that the assembler takes.

use std::sync::{LazyLock, Mutex, PoisonError};

use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashMap;

use super::triple::triple_in_ir;
use crate::{
    program::Language,
    toolchain::{Driver, Flags, Source, Toolchain, ToolchainError},
};

/// What each clang command has said that it targets.
static ASKED: LazyLock<Mutex<FxHashMap<Vec<String>, Option<DeclaredCpu>>>> = LazyLock::new(Mutex::default);

static CHOOSING_DIRECTIVE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\.(?:arch|arch_extension|cpu|fpu)(?:[ \t]|\\09)+\w").expect("a valid pattern"));

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DeclaredCpu {
    triple: String,
    name: Option<String>,
    /// Lists such as `+sve,-neon`, of which the later wins.
    features: Vec<String>,
}

/// Whether assembly, by itself or inside IR, has a directive that chooses the instruction set.
pub fn chooses_its_own(text: &str) -> bool {
    CHOOSING_DIRECTIVE.is_match(text)
}

/// The text between the quotes that follow `key`.
fn quoted_after<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split_once(key)?.1.split('"').nth(1)
}

/// The IR of a source, before any pass.
pub fn ir_of(toolchain: &Toolchain, flags: &Flags, source: Source) -> Result<Option<String>, ToolchainError> {
    if let Source::Text(text, Language::Ir | Language::Mir) = source {
        return Ok(Some(text.to_owned()));
    }
    Ok(toolchain.probe(&flags.emitting_unoptimised_ir().without_warnings(), source)?.assembly.ok())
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
            // `-march` would replace a part of it.
            Some(Source::Text(text, _)) if values("march").next().is_none() => triple_in_ir(text),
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
        let ir = ir_of(toolchain, flags, Source::Text("void probe(void) {}\n", Language::C))?.unwrap_or_default();
        let cpu = triple_in_ir(&ir)
            .map(|triple| Self { triple: triple.to_owned(), name: None, features: Vec::new() }.with_attributes(&ir));
        asked().insert(command, cpu.clone());
        Ok(cpu)
    }

    fn with_attributes(&self, attributes: &str) -> Self {
        let mut cpu = self.clone();
        cpu.name = quoted_after(attributes, "\"target-cpu\"").map(str::to_owned).or(cpu.name);
        cpu.features.extend(quoted_after(attributes, "\"target-features\"").map(str::to_owned));
        cpu
    }

    /// The other CPUs that functions of `ir` ask for by their attributes.
    pub fn others_in(&self, ir: &str) -> Vec<Self> {
        let attributes = ir.lines().filter(|line| line.contains("\"target-"));
        attributes.map(|line| self.with_attributes(line)).filter(|cpu| cpu != self).unique().collect()
    }

    /// For llc.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = vec![format!("-mtriple={}", self.triple)];
        flags.extend(self.name.iter().map(|name| format!("-mcpu={name}")));
        flags.extend(self.features.iter().filter(|list| !list.is_empty()).map(|list| format!("-mattr={list}")));
        flags
    }
}

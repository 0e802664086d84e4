//! Asks the toolchain's own assembler about code. It tells a line that an evaluator lacks from one that is no
//! instruction, and it knows which packets and immediates have an encoding where an evaluator does not.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Kind, Signature, Symptom};
use crate::{
    profile::TargetSettings,
    target::Target,
    toolchain::{Toolchain, ToolchainError, without_numbers},
    triage::mnemonic,
};

/// A line that the assembler rejects.
#[derive(Clone, Debug)]
pub struct Objection {
    /// From 1.
    pub line: usize,
    pub error: String,
}

/// An instruction or a packet that has no encoding.
pub struct Rejection {
    pub line: usize,
    pub code: String,
    pub error: String,
}

impl Rejection {
    pub fn symptom(&self, name: &str) -> Symptom {
        let message = format!("the assembler rejects `{}`: {}", self.code, self.error);
        Symptom::new(
            Kind::InvalidCode,
            message,
            Signature::Specific(without_numbers(&format!("{name}: {}", self.error))),
        )
    }

    /// What tells it from other faults of which the assembler says the same.
    pub fn subject(&self) -> &str {
        if self.code.starts_with('{') { "packet" } else { mnemonic(&self.code).unwrap_or_default() }
    }
}

/// `text` with only the first of packets that are alike, if a compiler has laid them out. That is half the work.
fn without_repeats(text: &str) -> String {
    let mut seen = FxHashSet::default();
    text.split_inclusive("\t{\n").filter(|&part| !part.contains("\t}") || seen.insert(part)).collect()
}

pub fn objections(toolchain: &Toolchain, target: &dyn Target, text: &str) -> Result<Vec<Objection>, ToolchainError> {
    let flags = target.assembler_flags(text);
    let short = without_repeats(text);
    if 4 * short.len() < 3 * text.len() && toolchain.objections(&flags, &short)?.is_empty() {
        return Ok(Vec::new());
    }
    let excuse = TargetSettings::of(target).assembler_excuse;
    let errors = toolchain.objections(&flags, text)?.into_iter().filter(|(_, error)| Some(error) != excuse.as_ref());
    Ok(errors.map(|(line, error)| Objection { line, error }).collect())
}

/// The first of the `objections` to `text` that is to an instruction on one of its `lines`, or to its packet.
pub fn rejection(text: &str, lines: &[usize], objections: &[Objection]) -> Option<Rejection> {
    let code = text.lines().map(|line| line.split("//").next().unwrap_or_default().trim()).collect_vec();
    objections.iter().find_map(|Objection { line, error }| {
        let before = code.get(..*line)?;
        // A packet is found wanting at its end.
        let is_packet = before.last()?.contains('}');
        let first = before.iter().rposition(|line| !is_packet || line.contains('{'))?;
        (first + 1..=*line).find(|line| lines.contains(line))?;
        let code = before[first..].iter().filter(|line| !line.is_empty()).join("; ");
        let code = code.replace("{;", "{").replace("; }", " }").replace('\t', " ");
        Some(Rejection { line: *line, code, error: error.clone() })
    })
}

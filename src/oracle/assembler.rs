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

/// How the message of such a finding starts.
pub const REJECTS: &str = "the assembler rejects";

/// An instruction or a packet that has no encoding.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// From 1.
    pub line: usize,
    /// The first of its packet, if it ends one.
    pub first_line: usize,
    pub code: String,
    pub error: String,
}

impl Rejection {
    pub fn symptom(&self, name: &str) -> Symptom {
        let message = format!("{REJECTS} `{}`: {}", self.code, self.error);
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

pub fn rejections(toolchain: &Toolchain, target: &dyn Target, text: &str) -> Result<Vec<Rejection>, ToolchainError> {
    let flags = target.assembler_flags(text);
    let short = without_repeats(text);
    if 4 * short.len() < 3 * text.len() && toolchain.objections(&flags, &short)?.is_empty() {
        return Ok(Vec::new());
    }
    let excuse = TargetSettings::of(target).assembler_excuse;
    let errors = toolchain.objections(&flags, text)?.into_iter().filter(|(_, error)| Some(error) != excuse.as_ref());
    let lines = text.lines().collect_vec();
    let rejection = |(line, error)| {
        let before = lines.get(..line)?.iter().map(|line: &&str| line.split("//").next().unwrap_or_default().trim());
        // A packet is found wanting at its end.
        let is_packet = before.clone().next_back()?.contains('}');
        let first = before.clone().rposition(|line| !is_packet || line.contains('{'))?;
        let code = before.skip(first).filter(|line| !line.is_empty()).join("; ");
        let code = code.replace("{;", "{").replace("; }", " }").replace('\t', " ");
        Some(Rejection { line, first_line: first + 1, code, error })
    };
    Ok(errors.filter_map(rejection).collect())
}

/// The first of `rejections` that is of an instruction on one of `lines`, or of its packet.
pub fn first_on<'a>(rejections: &'a [Rejection], lines: &[usize]) -> Option<&'a Rejection> {
    rejections.iter().find(|it| (it.first_line..=it.line).any(|line| lines.contains(&line)))
}

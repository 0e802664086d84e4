//! The passes of one compilation, each with the code before and after it, and what two such lists tell when they are
//! compared.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    sync::Arc,
};

use rustc_hash::FxHashSet;

use super::pass_names::Pass;

/// Opcodes that only move values between registers or mark something. Every pass may add or remove them.
const BOOKKEEPING: &str = "
    COPY PHI IMPLICIT_DEF REG_SEQUENCE INSERT_SUBREG EXTRACT_SUBREG SUBREG_TO_REG KILL BUNDLE CFI_INSTRUCTION DBG_VALUE
    DBG_VALUE_LIST DBG_INSTR_REF DBG_PHI DBG_LABEL LIFETIME_START LIFETIME_END";

patterns! {
    // The pseudo instructions that nearly every function has, and that always expand in the same way.
    PLAIN_PSEUDO = r"^-(?:RET_ReallyLR|MOVi(?:32|64)imm|MOVaddr\w*|[A-Z]+[WX]rr|\w+_UNDEF(?:_[BHSD])?|t2MOVi32imm|TCRETURN\w*|MQPRCopy)$";
}

/// The parts of a compilation, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Optimiser,
    /// The passes over IR with which the back end starts.
    Preparation,
    /// Instruction selection, and all that follows it.
    Machine,
}

/// A whole module of IR, or the machine code of one function.
#[derive(Default)]
pub struct Snapshot {
    pub text: String,
    /// It is the same for the same code in another run, or in another build of the release.
    pub(super) digest: u64,
}

/// One run of one pass.
#[derive(Clone)]
pub struct PassRun {
    pub pass: Pass,
    pub phase: Phase,
    /// Its number for [`crate::toolchain::Flags::stopping_after_pass`], if it can be left out.
    pub number: Option<u32>,
    pub before: Arc<Snapshot>,
    pub after: Arc<Snapshot>,
}

#[derive(Default)]
pub struct Pipeline {
    /// The IR before any pass.
    pub first_module: Option<Arc<Snapshot>>,
    pub runs: Vec<PassRun>,
    /// The pass that started and never ended.
    pub unfinished: Option<(Pass, Phase)>,
    /// A run without a name may stand for several passes, and only instruction selection is seen to be unfinished.
    pub is_brief: bool,
}

impl Snapshot {
    /// For machine code, the name of its function.
    fn function(&self) -> &str {
        self.text.split(':').next().unwrap_or_default()
    }

    /// The opcodes of its machine instructions, with their counts.
    fn opcodes(&self) -> BTreeMap<&str, usize> {
        let lines = self.text.lines().map(|line| line.rsplit('\t').next().unwrap_or_default());
        let instructions = lines.skip_while(|line| !line.starts_with("bb.")).filter(|line| line.starts_with("  "));
        let mut counts = BTreeMap::new();
        for line in instructions.map(str::trim_start) {
            let operation = line.split_once(" = ").filter(|_| !opcode_of(line).is_some_and(|it| line.starts_with(it)));
            if let Some(opcode) = opcode_of(operation.map_or(line, |(_, operation)| operation))
                && !BOOKKEEPING.split_whitespace().any(|word| word == opcode)
            {
                *counts.entry(opcode).or_default() += 1;
            }
        }
        counts
    }

    /// What the function keeps on the stack, each with its size and place.
    pub fn stack_objects(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| line.starts_with("  fi#"))
    }
}

/// The opcode at the start of `text`. Flags in lower case, such as `nsw`, may come before it.
fn opcode_of(text: &str) -> Option<&str> {
    let is_flag = |word: &&str| word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-');
    let word = text.split(' ').find(|word| !is_flag(word))?;
    word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_').then_some(word)
}

impl PassRun {
    pub fn has_changed_code(&self) -> bool {
        self.before.digest != self.after.digest
    }

    /// For a machine pass, whether `other` has run on the same function.
    pub fn is_of_same_function(&self, other: &Self) -> bool {
        self.after.function() == other.after.function()
    }

    /// Whether `other` made the same code of the same code.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.before.digest, self.after.digest) == (other.before.digest, other.after.digest)
    }

    /// Whether it did only what is done to nearly every function. That says nothing of a fault.
    pub fn is_routine(&self) -> bool {
        let rewrites = self.rewrites();
        let mut removed = rewrites.iter().filter(|rewrite| rewrite.starts_with('-')).peekable();
        let only_expands = !self.pass.selects_instructions()
            && removed.peek().is_some()
            && removed.all(|rewrite| PLAIN_PSEUDO.is_match(rewrite));
        // A prefix is chosen by which registers are the same, and that has gone wrong before.
        self.pass.is_routine() || (only_expands && !rewrites.iter().any(|rewrite| rewrite.starts_with("+MOVPRFX")))
    }

    /// For a machine pass, the opcodes of which it left more, as `+t2LE`, and those of which it left fewer, as `-t2B`.
    pub fn rewrites(&self) -> BTreeSet<String> {
        if self.phase != Phase::Machine || !self.has_changed_code() {
            return BTreeSet::new();
        }
        Self::difference(&self.before.opcodes(), &self.after.opcodes())
    }

    /// How the counts of some names have changed, in the form of [`PassRun::rewrites`].
    pub fn difference<N: Ord + Display>(before: &BTreeMap<N, usize>, after: &BTreeMap<N, usize>) -> BTreeSet<String> {
        let added = after.iter().filter(|(opcode, count)| before.get(*opcode) < Some(count));
        let removed = before.iter().filter(|(opcode, count)| after.get(*opcode) < Some(count));
        added.map(|(opcode, _)| format!("+{opcode}")).chain(removed.map(|(opcode, _)| format!("-{opcode}"))).collect()
    }
}

impl Pipeline {
    fn uses_global_isel(&self) -> bool {
        self.runs.iter().any(|run| run.pass.starts_global_isel())
    }

    /// Whether `run` is part of an attempt by GlobalISel that SelectionDAG then had to make again.
    pub fn has_abandoned(&self, run: &PassRun) -> bool {
        let selects_again = |other: &PassRun| {
            let is_other_selector = other.pass.selects_instructions() && !other.pass.is_of_global_isel();
            is_other_selector && other.is_of_same_function(run) && !other.rewrites().is_empty()
        };
        run.pass.is_of_global_isel() && self.runs.iter().any(selects_again)
    }

    pub fn has_optimised(&self) -> bool {
        self.runs.iter().any(|run| run.phase == Phase::Optimiser && run.has_changed_code())
    }

    /// The position of the first pass that is in `phase` or after it.
    pub fn start_of(&self, phase: Phase) -> Option<usize> {
        self.runs.iter().position(|run| run.phase >= phase)
    }

    /// The module after the last pass that is in `phase` or before it.
    pub fn module_after(&self, phase: Phase) -> Option<&str> {
        let last = self.runs.iter().rfind(|run| run.phase <= phase.min(Phase::Preparation));
        Some(&last.map(|run| &run.after).or(self.first_module.as_ref())?.text)
    }

    /// The position of the first pass whose code differs from that of `other`. `None` also if the two start from
    /// different IR.
    ///
    /// While both run the same passes, the code is compared pass by pass. If that shows nothing, the answer is the first
    /// pass whose code `other` has nowhere.
    pub fn first_departure(&self, other: &Self) -> Option<usize> {
        let start = |pipeline: &Self| pipeline.first_module.as_ref().map(|module| module.digest);
        // Two instruction selectors differ from their first pass on, which says nothing of the pass at fault.
        if self.uses_global_isel() != other.uses_global_isel() || start(self) != start(other) {
            return None;
        }
        let mut in_step = self.runs.iter().zip(&other.runs).take_while(|(own, theirs)| own.pass == theirs.pass);
        in_step.position(|(own, theirs)| own.after.digest != theirs.after.digest).or_else(|| {
            let theirs: FxHashSet<_> = other.runs.iter().map(|run| run.after.digest).collect();
            self.runs.iter().position(|run| run.has_changed_code() && !theirs.contains(&run.after.digest))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::hash::hash_of;

    fn run(pass: &str, before: &str, after: &str) -> PassRun {
        let [before, after] =
            [before, after].map(|text| Arc::new(Snapshot { text: text.into(), digest: hash_of(&text) }));
        PassRun { pass: Pass::named(pass), phase: Phase::Machine, number: None, before, after }
    }

    fn pipeline(dumps: &[(&str, &str)]) -> Pipeline {
        let befores = [""].into_iter().chain(dumps.iter().map(|(_, code)| *code));
        let runs = dumps.iter().zip(befores).map(|(&(pass, after), before)| run(pass, before, after));
        Pipeline { runs: runs.collect(), ..Pipeline::default() }
    }

    #[test]
    fn a_pass_departs_by_what_it_does_and_by_what_it_leaves_undone() {
        let own = pipeline(&[("select", "a"), ("frame", "a"), ("expand", "b")]);
        let saving = pipeline(&[("select", "a"), ("frame", "a saved"), ("expand", "b saved")]);
        assert_eq!(own.first_departure(&saving), Some(1));
        assert_eq!(own.first_departure(&pipeline(&[("select", "a"), ("print", "a")])), Some(2));
        assert_eq!(pipeline(&[("select", "a"), ("IRTranslator", "generic")]).first_departure(&own), None);
    }

    #[test]
    fn rewrites_are_the_opcodes_that_come_and_go() {
        let before =
            "Frame Objects:\n  fi#0: size=4\nbb.0:\n  successors: %bb.1\n  %1:gpr = nsw t2ADDri %0, 1\n  t2B %bb.1";
        let after = "0B\tbb.0:\n\t  liveins: $r0\n16B\t  %2:gpr = COPY $r0\n32B\t  dead %1:gpr, $cpsr = tADDi8 %2, 1\n\
                     48B\t  t2B %bb.1\n64B\t  frame-setup tPUSH $lr";
        assert_eq!(Vec::from_iter(run("shrink", before, after).rewrites()), ["+tADDi8", "+tPUSH", "-t2ADDri"]);
    }
}

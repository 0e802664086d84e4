//! Shortens the assembly of a batch to what can be wrong with its instructions. Nearly every batch is sound, and the
//! assembler says so of its digest in a fraction of the time. Nothing is reported from a digest.

use std::{
    hash::{BuildHasher, Hash},
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use rustc_hash::{FxBuildHasher, FxHashSet};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::CHOOSING_CPU;
use crate::{
    machine::assembly::{Syntax, with_whole_packets},
    target::traits::CompilerOutput,
};

/// The beginnings of those directives of every target on which no instruction depends.
const IDLE: &[&str] = &[".cfi_", ".globl", ".protected", ".type", ".size", ".set"];

/// The set of what was taken starts anew at this size, which bounds its memory in a long run.
const MOST_TAKEN: usize = 1 << 20;

/// A hash of each instruction or group that an assembler has taken in this process, and of that assembler.
static TAKEN: LazyLock<Mutex<FxHashSet<u64>>> = LazyLock::new(Mutex::default);

fn taken() -> MutexGuard<'static, FxHashSet<u64>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Digest {
    pub text: String,
    /// The hashes of its code. `None` if code cannot be judged apart from its neighbours.
    fresh: Option<FxHashSet<u64>>,
}

impl Digest {
    /// If the target's statements are independent, repeats are left out, and so are those that `assembler` has taken
    /// before.
    pub fn of(text: &str, syntax: &Syntax, assembler: impl Hash, output: CompilerOutput) -> Self {
        let seed = FxBuildHasher.hash_one(assembler);
        let mut digest =
            Self { text: String::new(), fresh: output.has_independent_statements.then(FxHashSet::default) };
        let mut statements = with_whole_packets(text, syntax);
        while let Some(statement) = statements.next() {
            if statement.directive().is_some_and(|(name, _)| is_left_out(name, output)) {
                continue;
            }
            // A prefix is right or wrong only with the instruction after it.
            let prefixed = if (output.is_prefix)(statement.text) { statements.next() } else { None };
            let part = &text[statement.start..prefixed.unwrap_or(statement).end()];
            if let Some(fresh) = digest.fresh.as_mut().filter(|_| statement.is_instruction()) {
                let hash = xxh3_64_with_seed(part.as_bytes(), seed);
                if taken().contains(&hash) || !fresh.insert(hash) {
                    continue;
                }
            }
            digest.text.extend([part, "\n"]);
        }
        digest
    }

    pub fn has_nothing_new(&self) -> bool {
        self.fresh.as_ref().is_some_and(FxHashSet::is_empty)
    }

    pub fn note_as_taken(self) {
        let mut taken = taken();
        if taken.len() > MOST_TAKEN {
            taken.clear();
        }
        taken.extend(self.fresh.into_iter().flatten());
    }
}

fn is_left_out(directive: &str, output: CompilerOutput) -> bool {
    IDLE.iter().chain(output.idle_directives).any(|start| directive.starts_with(start))
        || CHOOSING_CPU.contains(&directive)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::target;

    fn digest(target: &str, text: &str, assembler: &str, are_independent: bool) -> Digest {
        let target = target::named(target).unwrap();
        let output = CompilerOutput { has_independent_statements: are_independent, ..target.compiler_output() };
        Digest::of(text, target.syntax(), assembler, output)
    }

    #[test]
    fn labels_and_one_of_each_packet_stay() {
        let packet = "{\n\t\tr0 = #1\n\t\tnop\n\t} :endloop0\n";
        let other = "{\n\t\tr0 = #1\n\t}\n";
        let text = format!("\t.globl f0\nf0:\n// %bb.0:\n\t{packet}.LBB0_1:\n\t{packet}\t{other}\t.size f0, 4\n");
        assert_eq!(digest("hexagon", &text, "one", true).text, format!("f0:\n{packet}.LBB0_1:\n{other}"));
        assert_eq!(digest("hexagon", &text, "one", false).text, format!("f0:\n{packet}.LBB0_1:\n{packet}{other}"));
    }

    #[test]
    fn only_the_same_code_is_spared_the_same_assembler() {
        let (line, prefixed) = ("abs z0.s, p0/m, z1.s\n", "movprfx z0, z2\n\tabs z0.s, p0/m, z1.s\n");
        digest("sve", line, "first", true).note_as_taken();
        assert!(digest("sve", &format!("f1:\n\t{line}"), "first", true).has_nothing_new());
        assert_eq!(digest("sve", line, "second", true).text, line);
        assert_eq!(digest("sve", prefixed, "first", true).text, prefixed);
    }

    #[test]
    fn an_instruction_stays_that_shares_its_line_with_a_label_or_a_directive() {
        let found = digest("sve", "f: wrong x0\n.cfi_startproc; wrong x1\n", "one", true);
        assert_eq!(found.text, "f:\nwrong x0\nwrong x1\n");
        assert!(!found.has_nothing_new());
    }
}

//! Shortens the assembly of a batch to what can be wrong with its instructions. Nearly every batch is sound, and the
//! assembler says so of its digest in a fraction of the time. Nothing is reported from a digest.

use std::{
    hash::{BuildHasher, Hash},
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use rustc_hash::{FxBuildHasher, FxHashSet};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::target::traits::CompilerOutput;

/// The beginnings of comments, and of those directives of every target on which no instruction depends.
const IDLE: &[&str] = &["@", ";", "//", ".cfi_", ".globl", ".protected", ".type", ".size", ".set"];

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

/// The length of the line that `text` starts with, or of the group of lines that are encoded together.
fn part_length(text: &str, output: CompilerOutput) -> usize {
    let start = (output.last_line_of_group)(text).unwrap_or(0);
    text[start..].find('\n').map_or(text.len(), |end| start + end + 1)
}

impl Digest {
    /// `text` must be laid out as a compiler does it, with a statement a line. If the target's statements are independent,
    /// repeats are left out, and so are those that `assembler` has taken before.
    pub fn of(text: &str, assembler: impl Hash, output: CompilerOutput) -> Self {
        let seed = FxBuildHasher.hash_one(assembler);
        let mut digest =
            Self { text: String::new(), fresh: output.has_independent_statements.then(FxHashSet::default) };
        let mut rest = output.end_of_code.and_then(|end| text.split_once(end)).map_or(text, |(code, _)| code);
        while !rest.is_empty() {
            let (part, after) = rest.split_at(part_length(rest, output));
            rest = after;
            let statement = part.trim_ascii_start();
            if statement.is_empty()
                || IDLE.iter().chain(output.idle_directives).any(|start| statement.starts_with(start))
            {
                continue;
            }
            let is_code = !statement.starts_with('.') && !is_label(statement);
            if let Some(fresh) = digest.fresh.as_mut().filter(|_| is_code) {
                let hash = xxh3_64_with_seed(part.as_bytes(), seed);
                if taken().contains(&hash) || !fresh.insert(hash) {
                    continue;
                }
            }
            digest.text.push_str(part);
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

fn is_label(statement: &str) -> bool {
    statement.split_ascii_whitespace().next().is_some_and(|word| word.ends_with(':'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::target::{Target, hexagon::Hexagon, sve::Sve};

    #[test]
    fn labels_and_one_of_each_packet_stay() {
        let packet = "\t{\n\t\tr0 = #1\n\t\tnop\n\t} :endloop0\n";
        let other = "\t{\n\t\tr0 = #1\n\t}\n";
        let text = format!("\t.globl f0\nf0:\n// %bb.0:\n{packet}.LBB0_1:\n{packet}{other}\t.size f0, 4\n");
        let independent = Hexagon.compiler_output();
        let dependent = CompilerOutput { has_independent_statements: false, ..independent };
        assert_eq!(Digest::of(&text, "one", independent).text, format!("f0:\n{packet}.LBB0_1:\n{other}"));
        assert_eq!(Digest::of(&text, "one", dependent).text, format!("f0:\n{packet}.LBB0_1:\n{packet}{other}"));
    }

    #[test]
    fn only_the_same_code_is_spared_the_same_assembler() {
        let (line, prefixed) = ("\tabs z0.s, p0/m, z1.s\n", "\tmovprfx z0, z2\n\tabs z0.s, p0/m, z1.s\n");
        let output = Sve.compiler_output();
        Digest::of(line, "first", output).note_as_taken();
        assert!(Digest::of(&format!("f1:\n{line}"), "first", output).has_nothing_new());
        assert_eq!(Digest::of(line, "second", output).text, line);
        assert_eq!(Digest::of(prefixed, "first", output).text, prefixed);
    }
}

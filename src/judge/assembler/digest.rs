//! Shortens the assembly of a batch to what can be wrong with its instructions. Nearly every batch is sound, and the
//! assembler says so of its digest in a fraction of the time. Nothing is reported from a digest.

use std::{
    hash::{BuildHasher, Hash},
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use rustc_hash::{FxBuildHasher, FxHashSet};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The beginnings of comments, and of directives on which no instruction depends.
const IDLE: &[&str] = &[
    "@",
    ";",
    "//",
    ".cfi_",
    ".globl",
    ".protected",
    ".type",
    ".size",
    ".fnstart",
    ".fnend",
    ".save",
    ".vsave",
    ".pad",
    ".setfp",
    ".movsp",
    ".cantunwind",
    ".eabi_attribute",
    ".amdhsa_",
    ".end_amdhsa_",
    ".amdgcn_",
    ".set",
];

/// The set of what was taken starts anew at this size, which bounds its memory in a long run.
const MOST_TAKEN: usize = 1 << 20;

/// A hash of each instruction or packet that an assembler has taken in this process, and of that assembler.
static TAKEN: LazyLock<Mutex<FxHashSet<u64>>> = LazyLock::new(Mutex::default);

fn taken() -> MutexGuard<'static, FxHashSet<u64>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Digest {
    pub text: String,
    /// The hashes of its code. `None` if code cannot be judged apart from its neighbours.
    fresh: Option<FxHashSet<u64>>,
}

/// The length of the line that `text` starts with, or of the packet, or of a prefix with its instruction.
fn part_length(text: &str) -> usize {
    let last_line = match text {
        _ if text.starts_with("\t{\n") => text.find("\t}"),
        _ if text.starts_with("\tmovprfx") => text.find('\n').map(|end| end + 1),
        _ => None,
    };
    let start = last_line.unwrap_or(0);
    text[start..].find('\n').map_or(text.len(), |end| start + end + 1)
}

impl Digest {
    /// `text` must be laid out as a compiler does it: a statement a line, and each brace of a packet on its own. If its
    /// statements `are_independent`, repeats are left out, and so are those that `assembler` has taken before.
    pub fn of(text: &str, assembler: impl Hash, are_independent: bool) -> Self {
        let seed = FxBuildHasher.hash_one(assembler);
        let mut digest = Self { text: String::new(), fresh: are_independent.then(FxHashSet::default) };
        let mut rest = text.split_once(".amdgpu_metadata").map_or(text, |(code, _)| code);
        while !rest.is_empty() {
            let (part, after) = rest.split_at(part_length(rest));
            rest = after;
            let statement = part.trim_ascii_start();
            if statement.is_empty() || IDLE.iter().any(|start| statement.starts_with(start)) {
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

    #[test]
    fn labels_and_one_of_each_packet_stay() {
        let packet = "\t{\n\t\tr0 = #1\n\t\tnop\n\t} :endloop0\n";
        let other = "\t{\n\t\tr0 = #1\n\t}\n";
        let text = format!("\t.globl f0\nf0:\n// %bb.0:\n{packet}.LBB0_1:\n{packet}{other}\t.size f0, 4\n");
        assert_eq!(Digest::of(&text, "one", true).text, format!("f0:\n{packet}.LBB0_1:\n{other}"));
        assert_eq!(Digest::of(&text, "one", false).text, format!("f0:\n{packet}.LBB0_1:\n{packet}{other}"));
    }

    #[test]
    fn only_the_same_code_is_spared_the_same_assembler() {
        let (line, prefixed) = ("\tabs z0.s, p0/m, z1.s\n", "\tmovprfx z0, z2\n\tabs z0.s, p0/m, z1.s\n");
        Digest::of(line, "first", true).note_as_taken();
        assert!(Digest::of(&format!("f1:\n{line}"), "first", true).has_nothing_new());
        assert_eq!(Digest::of(line, "second", true).text, line);
        assert_eq!(Digest::of(prefixed, "first", true).text, prefixed);
    }
}

//! A compiler's flags, in terms that hold for any toolchain.

use serde::{Deserialize, Serialize};

use super::FloatLicence;
use crate::program::Language;

/// The program whose flags are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Driver {
    Clang,
    Llc,
}

impl Driver {
    /// The one that compiles `language`.
    pub fn reading(language: Language) -> Self {
        match language {
            Language::Ir | Language::Mir => Self::Llc,
            Language::C => Self::Clang,
        }
    }
}

impl std::fmt::Display for Driver {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(out)
    }
}

/// How to compile, in terms that hold for any toolchain.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flags {
    pub driver: Driver,
    pub flags: Vec<String>,
}

impl Flags {
    pub fn with(&self, more: impl IntoIterator<Item = String>) -> Self {
        Self { driver: self.driver, flags: self.flags.iter().cloned().chain(more).collect() }
    }

    /// These flags, less those that the user's own flags replace, and then the user's.
    pub fn overridden_by(&self, own: &[String]) -> Self {
        let names_cpu = |flag: &String| ["-mcpu=", "-march=", "-mfpu="].iter().any(|prefix| flag.starts_with(prefix));
        let key = |flag: &String| {
            if flag.starts_with("-O") { "-O".to_owned() } else { flag.split('=').next().unwrap_or_default().to_owned() }
        };
        let has_own_cpu = own.iter().any(|flag| names_cpu(flag) && key(flag) != "-mfpu");
        let is_replaced =
            |flag: &String| (names_cpu(flag) && has_own_cpu) || own.iter().any(|own| key(own) == key(flag));
        Self {
            driver: self.driver,
            flags: self.flags.iter().filter(|flag| !is_replaced(flag)).chain(own).cloned().collect(),
        }
    }

    /// Whether the compiler may give other float results than the source says.
    pub fn relax_floats(&self) -> bool {
        FloatLicence::of_flags(self) != FloatLicence::default()
    }

    /// For each flag, whether it is one of LLVM's own options or only passes one on.
    fn marks_of_llvm_options(&self) -> Vec<bool> {
        let mut marks = vec![self.driver == Driver::Llc; self.flags.len()];
        for (position, flag) in self.flags.iter().enumerate().filter(|_| self.driver == Driver::Clang) {
            let is_for_front_end = position > 0 && self.flags[position - 1] == "-Xclang";
            let words = match flag.as_str() {
                "-mllvm" if is_for_front_end => position - 1..position + 3,
                "-mllvm" | "-Xclang=-mllvm" => position..position + 2,
                _ if flag.starts_with("-mllvm=") => position..position + 1,
                _ => continue,
            };
            marks.iter_mut().take(words.end).skip(words.start).for_each(|mark| *mark = true);
        }
        marks
    }

    /// LLVM's own options among the flags, without their dashes, and each with its value if it has one.
    pub fn llvm_options(&self) -> Vec<(&str, Option<&str>)> {
        let marked = self.flags.iter().zip(self.marks_of_llvm_options()).filter(|(_, is_marked)| *is_marked);
        let words = marked.map(|(flag, _)| flag.trim_start_matches("-Xclang=").trim_start_matches("-mllvm="));
        let mut words = words.filter(|word| !["-mllvm", "-Xclang"].contains(word)).peekable();
        let mut options = Vec::new();
        while let Some(word) = words.next() {
            let option = word.trim_start_matches('-');
            options.push(match option.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (option, words.next_if(|next| !next.starts_with('-'))),
            });
        }
        options
    }

    /// LLVM's own options as this driver takes them.
    pub fn spell(&self, options: &[impl AsRef<str>]) -> Vec<String> {
        let prefix = (self.driver == Driver::Clang).then_some("-mllvm");
        options.iter().flat_map(|option| prefix.into_iter().chain([option.as_ref()])).map(str::to_owned).collect()
    }

    /// Where a bug can recur: on its target, and under its instruction selector, since the two share few bugs.
    pub fn realm(&self, target: &str) -> String {
        let last = self.flags.iter().rfind(|flag| flag.split('=').next() == Some("-global-isel"));
        if last.is_some_and(|flag| flag == "-global-isel") {
            format!("{target} with GlobalISel")
        } else {
            target.to_owned()
        }
    }

    /// The optimisation level that is in force, if one is given.
    pub fn level(&self) -> Option<&str> {
        self.flags.iter().rfind(|flag| flag.starts_with("-O")).map(String::as_str)
    }

    /// Only what says the target, the ABI and how to read the source.
    pub fn without_llvm_options(&self) -> Self {
        const KEPT_BY_LLC: [&str; 12] = [
            "mtriple",
            "march",
            "mcpu",
            "mattr",
            "float-abi",
            "target-abi",
            "meabi",
            "relocation-model",
            "code-model",
            "opaque-",
            "start-",
            "run-pass",
        ];
        let (mut flags, mut is_kept) = (Vec::new(), true);
        for (flag, is_llvm_option) in self.flags.iter().zip(self.marks_of_llvm_options()) {
            is_kept = match self.driver {
                Driver::Clang => !is_llvm_option,
                // A value goes with the option before it.
                Driver::Llc if !flag.starts_with('-') => is_kept,
                Driver::Llc => KEPT_BY_LLC.iter().any(|kept| flag.trim_start_matches('-').starts_with(kept)),
            };
            flags.extend(is_kept.then(|| flag.clone()));
        }
        Self { driver: self.driver, flags }
    }

    pub fn at_level(&self, level: &str) -> Self {
        let others = self.flags.iter().filter(|flag| !flag.starts_with("-O")).cloned();
        Self { driver: self.driver, flags: others.chain([level.to_owned()]).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flags(driver: Driver, line: &str) -> Flags {
        Flags { driver, flags: line.split(' ').map(str::to_owned).collect() }
    }

    #[test]
    fn llvm_options_are_found_however_they_are_passed() {
        let clang = flags(Driver::Clang, "-O2 -mllvm --a=1 -Xclang -mllvm -Xclang -b -mllvm=-c -mllvm -d -mllvm 4 -g");
        assert_eq!(clang.llvm_options(), [("a", Some("1")), ("b", None), ("c", None), ("d", Some("4"))]);
        assert_eq!(clang.without_llvm_options().flags, ["-O2", "-g"]);
        let llc = flags(Driver::Llc, "--mcpu cortex-m55 -fp-contract fast -mattr=+mve");
        assert_eq!(llc.llvm_options()[1], ("fp-contract", Some("fast")));
        assert_eq!(llc.without_llvm_options().flags, ["--mcpu", "cortex-m55", "-mattr=+mve"]);
    }

    #[test]
    fn only_flags_that_relax_floats_count_as_such() {
        for line in
            ["-Ofast", "-Xclang -mreassociate", "-mllvm --force-vector-width=4", "-fdenormal-fp-math=preserve-sign"]
        {
            assert!(flags(Driver::Clang, line).relax_floats(), "{line}");
        }
        for line in ["-fno-fast-math", "-I/src/fast-math", "-fno-unsafe-math-optimizations", "-fdenormal-fp-math=ieee"]
        {
            assert!(!flags(Driver::Clang, line).relax_floats(), "{line}");
        }
        assert!(flags(Driver::Llc, "--fp-contract fast").relax_floats());
        assert!(!flags(Driver::Llc, "-enable-unsafe-fp-math=false -fp-contract=off").relax_floats());
    }
}

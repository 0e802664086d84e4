//! LLVM's own options, which steer its passes. llc takes them as they are, and clang takes each after `-mllvm`.

use crate::toolchain::{Driver, Flags};

pub(super) const MACHINE_VERIFIER: &str = "-verify-machineinstrs";

/// How those options of llc start that say the target, the ABI and how to read the source.
const ESSENTIAL_TO_LLC: [&str; 12] = [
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

/// LLVM takes each of its options with one dash or with two.
pub(super) fn starts_with_any(option: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| option.trim_start_matches('-').starts_with(start))
}

impl Flags {
    /// The option under which only the first `count` of the passes that can be left out are run.
    pub(crate) fn pass_limit(count: u32) -> String {
        format!("-opt-bisect-limit={count}")
    }

    /// Whether a word of a command line does nothing but hand the next word to another part of the compiler.
    pub(crate) fn only_passes_on(word: &str) -> bool {
        word == "-mllvm" || word == "-Xclang"
    }

    /// LLVM's own options as this driver takes them.
    pub(crate) fn spell(&self, options: &[impl AsRef<str>]) -> Vec<String> {
        let mut words = Vec::new();
        for option in options {
            if self.driver == Driver::Clang {
                words.push("-mllvm".to_owned());
            }
            words.push(option.as_ref().to_owned());
        }
        words
    }

    pub(crate) fn with_llvm_options(&self, options: &[impl AsRef<str>]) -> Self {
        self.with(self.spell(options))
    }

    /// The compiler then checks its machine code after each pass.
    pub(crate) fn with_machine_verifier(&self) -> Self {
        self.with_llvm_options(&[MACHINE_VERIFIER])
    }

    /// Of the passes that can be left out, the compiler then runs only the first `count`.
    pub(crate) fn stopping_after_pass(&self, count: u32) -> Self {
        self.with_llvm_options(&[Self::pass_limit(count)])
    }

    /// Each function then aligns its stack anew, which on most targets gives it another frame.
    pub(crate) fn realigning_stack(&self) -> Self {
        self.with([if self.driver == Driver::Clang { "-mstackrealign" } else { "-stackrealign" }])
    }

    /// Whether some passes are left out already by their numbers.
    pub(crate) fn limits_passes(&self) -> bool {
        self.llvm_options().iter().any(|(name, _)| *name == "opt-bisect-limit")
    }

    /// Where a bug can recur: on its target, and under its instruction selector, since the two selectors share few bugs.
    pub(crate) fn realm(&self, target: &str) -> String {
        let last = self.flags.iter().rfind(|flag| flag.split('=').next() == Some("-global-isel"));
        if last.is_some_and(|flag| flag == "-global-isel") {
            format!("{target} with GlobalISel")
        } else {
            target.to_owned()
        }
    }

    /// For each word, whether it is one of LLVM's own options or a word that passes one on.
    fn marks_of_llvm_options(&self) -> Vec<bool> {
        if self.driver == Driver::Llc {
            return vec![true; self.flags.len()];
        }
        let mut marks = vec![false; self.flags.len()];
        for (position, flag) in self.flags.iter().enumerate() {
            let is_for_front_end = position > 0 && self.flags[position - 1] == "-Xclang";
            let (start, count) = match flag.as_str() {
                // -Xclang -mllvm -Xclang OPTION
                "-mllvm" if is_for_front_end => (position - 1, 4),
                "-mllvm" | "-Xclang=-mllvm" => (position, 2),
                _ if flag.starts_with("-mllvm=") => (position, 1),
                _ => continue,
            };
            for mark in marks.iter_mut().skip(start).take(count) {
                *mark = true;
            }
        }
        marks
    }

    /// LLVM's own options among the flags, as llc would take them.
    pub(crate) fn llvm_option_words(&self) -> impl Iterator<Item = &str> {
        let marked = self.flags.iter().zip(self.marks_of_llvm_options()).filter(|(_, is_marked)| *is_marked);
        let words = marked.map(|(flag, _)| flag.trim_start_matches("-Xclang=").trim_start_matches("-mllvm="));
        words.filter(|word| !Self::only_passes_on(word))
    }

    /// The same, as a list.
    pub(crate) fn options_for_llc(&self) -> Vec<String> {
        self.llvm_option_words().map(str::to_owned).collect()
    }

    /// LLVM's own options among the flags, without their dashes, and each with its value if it has one.
    pub(super) fn llvm_options(&self) -> Vec<(&str, Option<&str>)> {
        let mut words = self.llvm_option_words().peekable();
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

    /// Without the options that steer LLVM's passes. Of llc's flags, only those are left that say the target, the ABI
    /// and how to read the source.
    pub(crate) fn without_llvm_options(&self) -> Self {
        let mut kept = Vec::new();
        let mut is_kept = true;
        for (flag, is_llvm_option) in self.flags.iter().zip(self.marks_of_llvm_options()) {
            is_kept = match self.driver {
                Driver::Clang => !is_llvm_option,
                // A value goes with the option before it.
                Driver::Llc if !flag.starts_with('-') => is_kept,
                Driver::Llc => starts_with_any(flag, &ESSENTIAL_TO_LLC),
            };
            if is_kept {
                kept.push(flag);
            }
        }
        Self::new(self.driver, kept)
    }

    /// For a build of the same program at another level, and without the options that steer LLVM's passes.
    pub(crate) fn plain_at_level(&self, level: &str) -> Self {
        let plain = self.without_llvm_options().at_level(level);
        // That level also changes what the front end makes of floats.
        if self.level() == Some("-Ofast") { plain.after(["-ffast-math"]) } else { plain }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn llvm_options_are_found_however_they_are_passed() {
        let line = "-O2 -mllvm --a=1 -Xclang -mllvm -Xclang -b -mllvm=-c -mllvm -d -mllvm 4 -g";
        let clang = Flags::of_line(Driver::Clang, line);
        assert_eq!(clang.llvm_options(), [("a", Some("1")), ("b", None), ("c", None), ("d", Some("4"))]);
        assert_eq!(clang.without_llvm_options().flags, ["-O2", "-g"]);
        let llc = Flags::of_line(Driver::Llc, "--mcpu cortex-m55 -fp-contract fast -mattr=+mve");
        assert_eq!(llc.llvm_options()[1], ("fp-contract", Some("fast")));
        assert_eq!(llc.without_llvm_options().flags, ["--mcpu", "cortex-m55", "-mattr=+mve"]);
    }

    #[test]
    fn fast_math_outlives_the_level_that_brought_it() {
        let fast = Flags::of_line(Driver::Clang, "-g -Ofast -mllvm -a");
        assert_eq!(fast.plain_at_level(Flags::UNOPTIMISED).flags, ["-ffast-math", "-g", "-O0"]);
    }
}

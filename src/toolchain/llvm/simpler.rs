//! Steps that take a compiler's flags toward its defaults, and flags in the form that LLVM's own tests have.

use itertools::Itertools;

use super::options::starts_with_any;
use crate::{
    program::Language,
    support::shell::{shell_word, shell_words},
    toolchain::{Driver, Flags},
};

/// Without these options of llc, the source would be read in another way or be for another machine.
const KEPT_BY_LLC: [&str; 7] = ["mtriple", "march", "mcpu", "mattr", "opaque-", "start-", "run-pass"];
/// Flags that have no bearing on what a source means, or on how its arguments are passed.
const IDLE: [&str; 5] = ["-g", "-G0", "-fno-pic", "-fvectorize", "-hexagon-small-data-threshold=0"];
const FEATURES: &str = "-mattr=";

/// What one step toward the defaults takes away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DroppedFlag {
    Level,
    /// The choice of an instruction selector.
    Selector,
    /// A flag that bears neither on the meaning of a source nor on its calling convention.
    Idle,
    Option,
    /// Something that the CPU has or lacks.
    Feature,
}

impl Flags {
    /// Each set of flags that has one thing less than these, or the usual level in the place of another.
    pub(crate) fn simpler(&self) -> Vec<(DroppedFlag, Self)> {
        let usual_level = match (self.driver, self.level()) {
            (Driver::Llc, Some(_)) => Some(self.without_level()),
            // The other levels change what a source means, or are the default.
            (Driver::Clang, Some("-O1" | "-O3" | "-Os" | "-Oz")) => Some(self.optimised()),
            _ => None,
        };
        let mut steps = Vec::from_iter(usual_level.map(|flags| (DroppedFlag::Level, flags)));
        for (position, flag) in self.flags.iter().enumerate() {
            let replaced = |count: usize, word: Option<String>| {
                Self::new(self.driver, &self.flags[..position]).with(word).with(&self.flags[position + count..])
            };
            let next = self.flags.get(position + 1);
            match self.driver {
                _ if IDLE.contains(&&**flag) && self.flags[..position].last().is_none_or(|it| it != "-mllvm") => {
                    steps.push((DroppedFlag::Idle, replaced(1, None)))
                }
                Driver::Clang if flag == "-mllvm" && next.is_some_and(|next| !Self::only_passes_on(next)) => {
                    steps.push((DroppedFlag::Option, replaced(2, None)))
                }
                Driver::Llc if flag.starts_with(FEATURES) => {
                    let features = flag[FEATURES.len()..].split(',').collect_vec();
                    // The version of HVX and the length of its vectors only make sense together.
                    let unit = |feature: &&'_ str| {
                        if feature.starts_with("+hvx") { "+hvx".to_owned() } else { feature.to_string() }
                    };
                    for dropped in features.iter().map(unit).unique() {
                        let rest = features.iter().filter(|feature| unit(feature) != dropped).join(",");
                        let word = (!rest.is_empty()).then(|| format!("{FEATURES}{rest}"));
                        steps.push((DroppedFlag::Feature, replaced(1, word)));
                    }
                }
                Driver::Llc
                    if flag.starts_with('-') && !Self::is_level(flag) && !starts_with_any(flag, &KEPT_BY_LLC) =>
                {
                    let has_value = next.is_some_and(|next| !next.starts_with('-'));
                    let is_selector = starts_with_any(flag, &["global-isel", "fast-isel"]);
                    let dropped = if is_selector { DroppedFlag::Selector } else { DroppedFlag::Option };
                    steps.push((dropped, replaced(1 + usize::from(has_value), None)));
                }
                _ => {}
            }
        }
        steps
    }

    pub(crate) fn without_level(&self) -> Self {
        self.without(Self::is_level)
    }

    /// Whether these flags name a CPU, and not only features.
    pub(crate) fn has_cpu(&self) -> bool {
        self.flags.iter().any(|flag| Self::names_cpu(flag))
    }

    /// These flags of llc, with those of `machine` in the place of their own triple, CPU and features.
    pub(crate) fn on_machine(&self, machine: &Self) -> Self {
        let is_replaced = |flag: &str| {
            starts_with_any(flag, &["mtriple=", "mcpu=", "mattr="]) || machine.flags.iter().any(|it| it == flag)
        };
        self.without(is_replaced).after(&machine.flags)
    }

    /// llc's flags for a triple, and for the CPU and the features that a function of IR asks for.
    pub(crate) fn of_machine(triple: &str, cpu: Option<&str>, features: Option<&str>) -> Self {
        let cpu = cpu.filter(|name| *name != "generic").map(|name| format!("-mcpu={name}"));
        Self::none(Driver::Llc).with_triple(triple).with(cpu).with(features.map(|list| format!("{FEATURES}{list}")))
    }

    /// The IR that clang emits then has names for its values.
    pub(crate) fn naming_values(&self) -> Self {
        self.with(["-fno-discard-value-names"])
    }

    /// Whether these flags of llc ask for GlobalISel, or against it.
    pub(crate) fn names_global_isel(&self) -> bool {
        self.flags.iter().any(|flag| starts_with_any(flag, &["global-isel"]))
    }

    /// The name under which LLVM's bug tracker and its source know the back end of these flags.
    pub(crate) fn back_end_name(&self) -> Option<&'static str> {
        let names = [("aarch64", "AArch64"), ("arm64", "AArch64"), ("arm", "ARM"), ("thumb", "ARM")];
        let mut names = names.into_iter().chain([("amdgcn", "AMDGPU"), ("hexagon", "Hexagon")]);
        let triple = self.triple()?;
        names.find_map(|(start, name)| triple.starts_with(start).then_some(name))
    }

    /// The command that writes to standard output what a compiler makes of `file`, as a person types it. With `pass`,
    /// the compiler is `opt`.
    pub(crate) fn typed_command(&self, pass: Option<&str>, file: &str) -> String {
        let flags = shell_words(&self.flags);
        match (pass, self.driver) {
            (Some(pass), _) => format!("opt {} {flags} -S {file}", shell_word(&format!("-passes={pass}"))),
            (None, Driver::Llc) => format!("llc {flags} {file} -o -"),
            (None, Driver::Clang) => format!("clang {flags} -S {file} -o -"),
        }
    }

    /// The same in a test for LLVM's lit, where `file` is in lit's words.
    pub(crate) fn lit_command(&self, pass: Option<&str>, language: Language, file: &str) -> String {
        // lit gives `%` a meaning of its own.
        let flags = Self::new(self.driver, self.flags.iter().map(|flag| flag.replace('%', "%%")));
        match (self.driver, language) {
            // With the source on standard input, its path cannot get into the output.
            (Driver::Llc, Language::Ir) => {
                flags.typed_command(pass, &format!("< {file}")).trim_end_matches(" -o -").to_owned()
            }
            (Driver::Llc, _) => flags.typed_command(pass, file),
            (Driver::Clang, _) => format!("%{}", flags.typed_command(pass, file)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(driver: Driver, line: &str) -> Vec<String> {
        Flags::of_line(driver, line).simpler().into_iter().map(|(_, flags)| flags.flags.join(" ")).collect()
    }

    #[test]
    fn a_step_takes_one_feature_or_one_option_with_its_value() {
        assert_eq!(
            steps(Driver::Llc, "-mcpu=a -mattr=+b,+c -d 4 -O3"),
            [
                "-mcpu=a -mattr=+b,+c -d 4",
                "-mcpu=a -mattr=+c -d 4 -O3",
                "-mcpu=a -mattr=+b -d 4 -O3",
                "-mcpu=a -mattr=+b,+c -O3"
            ]
        );
    }

    #[test]
    fn a_flag_that_gives_c_its_meaning_stays() {
        assert_eq!(steps(Driver::Clang, "-fwrapv -Ofast -mllvm -a"), ["-fwrapv -Ofast"]);
    }
}

//! Says whether the program that a record names may be run. Anyone may have written the record, so it must be a compiler
//! on PATH, or one that this user has named before.

use std::{
    env,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;

use super::Toolchain;
use crate::support::{remembered::COMPILERS, shell::file_name};

/// Such as `llc-22`, `armclang` and `aarch64-linux-gnu-gcc-12`, and not `clang-format`.
static COMPILER_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:\w[\w.+-]*-)?(?:[a-z]*clang(?:\+\+)?|llc|gcc|g\+\+)(?:-[0-9][0-9.]*)?$").expect("a valid pattern")
});

pub fn is_compiler_name(name: &str) -> bool {
    COMPILER_NAME.is_match(name)
}

/// The program in its real folder. Its own name stays, since clang reads that.
fn place_of(program: &Path) -> Option<PathBuf> {
    let program = std::path::absolute(which::which(program).ok()?).ok()?;
    Some(program.parent()?.canonicalize().ok()?.join(program.file_name()?))
}

/// A compiler as PATH spells it. A relative folder there, such as `.`, may be the download itself.
fn on_path(program: &Path) -> Option<PathBuf> {
    let (name, place) = (file_name(program), place_of(program)?);
    let path = env::var_os("PATH").filter(|_| is_compiler_name(&name))?;
    let mut candidates = env::split_paths(&path).filter(|folder| folder.is_absolute()).map(|folder| folder.join(&name));
    candidates.find(|candidate| place_of(candidate).as_ref() == Some(&place))
}

/// The clang and the llc of the toolchain as part of which the user has named `program`.
fn named(program: &Path) -> Option<[Option<PathBuf>; 2]> {
    serde_json::from_str(&COMPILERS.get(&place_of(program)?)?).ok()
}

/// Whether `program` is here and may be run.
pub fn is_trusted(program: &Path) -> bool {
    on_path(program).is_some() || named(program).is_some()
}

impl Toolchain {
    /// Whether each of the programs of `other` is one of its own, perhaps by another name.
    pub fn has_programs_of(&self, other: &Self) -> bool {
        let real = |toolchain: &Self| toolchain.programs().map(|program| program?.canonicalize().ok());
        real(self).into_iter().zip(real(other)).all(|(own, other)| other.is_none() || own == other)
    }

    /// Notes that the user has named it, so that later commands may run it for its findings.
    pub fn remember(&self) {
        let Ok(text) = serde_json::to_string(&self.programs()) else { return };
        let others = self.programs().into_iter().flatten().filter(|program| on_path(program).is_none());
        for place in others.filter_map(|program| place_of(&program)) {
            COMPILERS.set(&place, &text);
        }
    }

    /// The toolchain that has a record's `program`, if that may be run. `major` is the release that it claims to be.
    pub fn recorded(program: &Path, major: Option<u32>) -> Option<Self> {
        let Some(program) = on_path(program) else {
            return Self::of(named(program)?.map(|tool| tool.filter(|path| path.is_file()))).ok();
        };
        // Its version or its folder gives the other programs too.
        let major = major.map(|major| PathBuf::from(major.to_string()));
        let names = major.as_deref().filter(|name| !name.exists()).into_iter().chain(program.parent());
        let has_program = |found: &Self| found.programs().contains(&Some(program.clone()));
        let whole = names.filter_map(|name| Self::find(Some(name)).ok()).find(has_program);
        whole.or_else(|| Self::find(Some(&program)).ok())
    }
}

#[cfg(test)]
mod tests {
    use super::is_compiler_name;

    #[test]
    fn only_a_compiler_has_a_compilers_name() {
        for name in ["llc", "clang-22", "clang++-14", "armclang", "arm-none-eabi-clang", "aarch64-linux-gnu-gcc-12"] {
            assert!(is_compiler_name(name), "{name}");
        }
        for name in ["sh", "python3", "clang-format", "clang-tidy-19", "llc.sh", "lli", "gcc-ar", "-clang"] {
            assert!(!is_compiler_name(name), "{name}");
        }
    }
}

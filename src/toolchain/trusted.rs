//! Says whether the program that a record names may be run. Anyone may have written the record, so it must be a compiler
//! on PATH, or one that this user has named before.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::{Programs, Toolchain};
use crate::support::{remembered::COMPILERS, shell::file_name};

patterns! {
    // Such as `llc-22`, `armclang` and `aarch64-linux-gnu-gcc-12`, and not `clang-format`.
    COMPILER_NAME = r"^(?:\w[\w.+-]*-)?(?:[a-z]*clang(?:\+\+)?|llc|gcc|g\+\+)(?:-[0-9][0-9.]*)?$";
}

pub fn is_compiler_name(name: &str) -> bool {
    COMPILER_NAME.is_match(name)
}

/// The path of `program` with the links among its folders resolved. If the file itself is a link, that stays, since
/// clang's behaviour depends on the name by which it is run.
fn place_of(program: &Path) -> Option<PathBuf> {
    let program = std::path::absolute(which::which(program).ok()?).ok()?;
    Some(program.parent()?.canonicalize().ok()?.join(program.file_name()?))
}

/// The path by which PATH leads to `program`, if it does and that has a compiler's name. Relative folders of PATH do not
/// count, since `.` may be the folder that came with a stranger's record.
fn on_path(program: &Path) -> Option<PathBuf> {
    let name = file_name(program);
    if !is_compiler_name(&name) {
        return None;
    }
    let place = place_of(program)?;
    let path = env::var_os("PATH")?;
    let mut candidates = env::split_paths(&path).filter(|folder| folder.is_absolute()).map(|folder| folder.join(&name));
    candidates.find(|candidate| place_of(candidate).as_ref() == Some(&place))
}

/// If the user has ever named a toolchain that has `program`, the programs of that toolchain.
fn named(program: &Path) -> Option<Programs> {
    serde_json::from_str(&COMPILERS.get(&place_of(program)?)?).ok()
}

/// Whether `program` is here and may be run.
pub fn is_trusted(program: &Path) -> bool {
    on_path(program).is_some() || named(program).is_some()
}

impl Toolchain {
    /// Whether each of the programs of `other` is one of its own, perhaps by another name.
    pub(crate) fn has_programs_of(&self, other: &Self) -> bool {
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
    pub(crate) fn recorded(program: &Path, major: Option<u32>) -> Option<Self> {
        let Some(program) = on_path(program) else {
            let still_there = named(program)?.map(|tool| tool.filter(|path| path.is_file()));
            return Self::of(still_there).ok();
        };
        // The toolchain of that release, or else of that folder, has the other program too. A file or a folder that is
        // named like the release must not be taken for it.
        let release = major.map(|major| PathBuf::from(major.to_string())).filter(|name| !name.exists());
        for name in [release.as_deref(), program.parent()].into_iter().flatten() {
            if let Ok(whole) = Self::find(Some(name))
                && whole.programs().contains(&Some(program.clone()))
            {
                return Some(whole);
            }
        }
        Self::find(Some(&program)).ok()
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

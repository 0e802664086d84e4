//! The flags that ask for another calling convention or layout than the target's standard gives.

use super::Flags;

/// The starts of the flags that change which registers a call keeps, or where a result goes.
const CONVENTION_FLAGS: [&str; 3] = ["-fcall-saved-", "-fcall-used-", "-fpcc-struct-return"];

impl Flags {
    /// The flag that chooses another calling convention, if there is one. `standard_abis` are the values of `-mabi`
    /// that mean the target's own standard.
    pub(crate) fn other_convention(&self, standard_abis: &[String]) -> Option<&String> {
        let last_abi = self.flags.iter().rfind(|flag| flag.starts_with("-mabi=") || flag.starts_with("-target-abi="));
        let is_standard =
            |flag: &String| flag.split_once('=').is_some_and(|(_, name)| standard_abis.iter().any(|abi| abi == name));
        let changes_convention = |flag: &&String| CONVENTION_FLAGS.iter().any(|start| flag.starts_with(start));
        last_abi.filter(|flag| !is_standard(flag)).or_else(|| self.flags.iter().find(changes_convention))
    }

    /// Whether C's structs have another layout than the standard gives them.
    pub(crate) fn packs_structs(&self) -> bool {
        self.flags.iter().any(|flag| flag.starts_with("-fpack-struct"))
    }
}

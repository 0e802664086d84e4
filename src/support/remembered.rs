//! Remembers which compilers and findings the user trusts. The lists are in the user's state folder, so that a
//! downloaded folder cannot add to them.
//!
//! Each entry is a file of its own, so that processes need no lock. Losing one only makes lanefuzz more careful, so a
//! failure to write it is not an error.

use std::{fs, path::PathBuf};

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::support::files;

/// The toolchains that the user has named. Each of a toolchain's programs is a key.
pub const COMPILERS: List = List("compilers");
/// The findings that the user's own commands have stored. A finding's flags and sources are its key.
pub const FINDINGS: List = List("findings");

/// A stored map from keys to texts. It is a folder with a file for each entry, named by the hash of the key.
pub struct List(&'static str);

impl List {
    fn path(&self, key: &impl Serialize) -> Option<PathBuf> {
        let digest = Sha256::digest(serde_json::to_vec(key).ok()?);
        Some(dirs::state_dir()?.join("lanefuzz").join(self.0).join(hex::encode(digest)))
    }

    pub fn get(&self, key: &impl Serialize) -> Option<String> {
        fs::read_to_string(self.path(key)?).ok()
    }

    pub fn set(&self, key: &impl Serialize, text: &str) {
        let Some(path) = self.path(key) else { return };
        if self.get(key).as_deref() != Some(text) {
            _ = fs::create_dir_all(path.with_file_name("")).and_then(|()| files::replace(&path, text));
        }
    }
}

//! What a user has vouched for. It is kept in the user's state folder, where no download can add to it.
//!
//! Each fact is a file of its own, so that processes need no lock. Losing one only makes lanefuzz more careful, so a
//! failure to write it is no error.

use std::{fs, path::PathBuf};

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::support::files;

/// The toolchains that the user has named, by each of their programs.
pub const COMPILERS: List = List("compilers");
/// The findings that the user's own commands have stored, by their flags and sources.
pub const FINDINGS: List = List("findings");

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
        if let Some(path) = self.path(key).filter(|_| self.get(key).as_deref() != Some(text)) {
            _ = fs::create_dir_all(path.with_file_name("")).and_then(|()| files::replace(&path, text));
        }
    }
}

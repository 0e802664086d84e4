//! What the benchmark knows about one target, from `configs/benchmark/NAME.toml`.
//!
//! The file and each key at its top level are optional. A measurement that lacks its key is left out for that target.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use lanefuzz::target::Target;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The releases of LLVM that have all the target's known bugs between them.
    pub known_bug_releases: Vec<u32>,
    /// The files on which `check` is timed.
    pub timed_checks: Vec<TimedCheck>,
    pub loops: Option<Loops>,
    pub reach: Option<OpcodeSpace>,
}

/// A file of so many generated functions.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedCheck {
    pub profile: String,
    pub functions: usize,
}

/// How the target's predicated or pipelined loops are counted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loops {
    /// The transform that makes them.
    pub transform: String,
    /// Text that the assembly of each has once.
    pub mark: String,
}

/// Where the architecture has its vector and predicate instructions.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpcodeSpace {
    /// For llvm-mc: the extensions that our profiles build for.
    pub flags: String,
    /// A pattern that finds an opcode in what `--show-inst` prints.
    pub opcode: String,
    /// How many instructions the disassembler is asked about.
    pub samples: usize,
    pub encodings: Vec<Encoding>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encoding {
    /// The bits that are set in every sample.
    pub set: u64,
    /// The bits that are drawn at random.
    pub drawn: u64,
    pub bytes: usize,
}

impl Settings {
    pub fn of(target: &dyn Target) -> Result<Self> {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("configs/benchmark/{}.toml", target.name()));
        if !path.exists() {
            return Ok(Self::default());
        }
        toml::from_str(&fs::read_to_string(&path)?).with_context(|| format!("{} is not valid", path.display()))
    }
}

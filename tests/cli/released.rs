//! What commit a57935c promised its users: the cases and finding ids of a seed, stored records, JSON and the example.
//!
//! These tests drive the binary, and use LLVM 19, which `scripts/setup test` installs. `tests/released/README.md`
//! says where each fixture comes from.

mod json;
mod records;

use std::{fs, path::Path};

use lanefuzz::profile::Profile;
use sha2::{Digest, Sha256};

use crate::{Ran, Sandbox, text};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

impl Sandbox {
    /// A sandbox with a copy of all in `tests/released`.
    fn with_released_files() -> Self {
        let sandbox = Self::new();
        Ran::of(sandbox.command("cp").args(["-R", &format!("{PROJECT}/tests/released/."), "."])).exits(0);
        sandbox
    }

    /// One digest of the sources that `gen` writes for a few seeds.
    fn digest_of_cases(&self, profile: &str) -> String {
        let mut sources = String::new();
        for seed in 1..=4 {
            let generated = self.lanefuzz(&format!("gen {profile} --seed {seed} --cases 8 --out cases --json"));
            for record in generated.exits(0).json()["sources"].as_array().unwrap() {
                sources += &self.read(text(&record["source"]));
            }
        }
        digest(&sources)
    }
}

fn digest(contents: &str) -> String {
    hex::encode(&Sha256::digest(contents)[..8])
}

fn finding_ids(ran: &Ran) -> Vec<String> {
    ran.findings().iter().map(|finding| text(&finding["id"]).to_owned()).collect()
}

#[test]
fn a_seed_gives_the_same_cases_in_each_profile() {
    let sandbox = Sandbox::with_released_files();
    let pinned = sandbox.read("cases.txt");
    let mut changed = Vec::new();
    for line in pinned.lines() {
        let (profile, pinned_digest) = line.split_once(' ').unwrap();
        let actual_digest = sandbox.digest_of_cases(profile);
        if actual_digest != pinned_digest {
            changed.push(format!("{profile} {actual_digest}"));
        }
    }
    for profile in Profile::built_in() {
        if !pinned.lines().any(|line| line.starts_with(&format!("{} ", profile.name))) {
            changed.push(format!("{} {}", profile.name, sandbox.digest_of_cases(&profile.name)));
        }
    }
    assert!(changed.is_empty(), "these differ from cases.txt:\n{}", changed.join("\n"));
}

#[test]
fn a_seed_gives_the_same_finding_ids_on_each_target() {
    let runs: [(&str, &[&str]); 5] = [
        ("mve-ir --seed 4 --cases 16", &["mve-hang-87e578", "mve-wrong-value-8b7b12"]),
        ("mve-calls-ir --seed 2 --cases 64", &["mve-crash-98caf2", "mve-abi-ca5d2e"]),
        ("sve-calls-ir --seed 1 --cases 16", &["sve-crash-12ef64"]),
        ("hexagon-masks --seed 1 --cases 12", &["hexagon-crash-c63e64"]),
        ("amdgpu-idioms --seed 1 --cases 32", &["amdgpu-wrong-value-7b61f0"]),
    ];
    for (options, ids) in runs {
        let ran = Sandbox::new().lanefuzz(&format!("run {options} --toolchain 19 --jobs 1 --json")).exits(1);
        assert_eq!(finding_ids(&ran), ids, "{options}");
    }
}

#[test]
fn a_finding_that_the_release_stored_keeps_its_id_and_its_mark() {
    let sandbox = Sandbox::with_released_files();
    // The folder would otherwise go on with new cases.
    fs::remove_file(sandbox.path("findings/.campaign.json")).unwrap();
    sandbox.mark_all(lanefuzz::finding::Status::Known);
    let ran = sandbox.lanefuzz("run mve-ir --seed 4 --cases 16 --toolchain 19 --jobs 1 --json").exits(0);
    assert!(ran.findings().iter().any(|finding| finding["id"] == "mve-wrong-value-ecd51f"), "{}", ran.stdout);
}

#[test]
fn a_file_gives_the_same_finding_ids() {
    let sandbox = Sandbox::with_released_files();
    let checks: [(&str, &[&str]); 3] = [
        ("loop.c --function kernel", &["mve-wrong-value-62cc94", "mve-out-of-bounds-62cc94"]),
        ("routines.s", &["mve-clobber-fc4990"]),
        ("routines.s --expect 0x8", &["mve-wrong-value-2ac54b"]),
    ];
    for (options, ids) in checks {
        let ran = sandbox.lanefuzz(&format!("check {options} --target mve --toolchain 19 --json")).exits(1);
        assert_eq!(finding_ids(&ran), ids, "{options}");
    }
}

/// The example is compiled with the tests, so while its text stays, programs that were written like it still compile.
#[test]
fn the_example_is_as_released() {
    let example = fs::read_to_string(Path::new(PROJECT).join("examples/campaign.rs")).unwrap();
    assert_eq!(digest(&example), "0423e342eeb18c2f", "change the library to fit examples/campaign.rs, not the reverse");
}

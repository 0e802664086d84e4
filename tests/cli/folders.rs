//! Which findings `triage` and `replay` see in a folder.

use std::os::unix::fs::symlink;

use itertools::Itertools;
use lanefuzz::finding::Finding;

use crate::{
    Sandbox, text,
    triage::{LANE_READ, NAN, sample},
};

#[test]
fn findings_are_found_at_any_depth_and_once_through_a_loop_of_links() {
    let sandbox = Sandbox::new();
    sandbox.store("night/1/2/3/4/5/6/7", [sample(LANE_READ)]);
    sandbox.store("night", [sample(NAN[0])]);
    sandbox.store(&format!("night/{}/related", NAN[0]), [sample(NAN[1])]);
    symlink("../..", sandbox.path("night/1/2/up")).unwrap();
    symlink("1/2/3", sandbox.path("night/latest")).unwrap();
    symlink("itself", sandbox.path("night/itself")).unwrap();
    let findings = sandbox.triage("night --json").exits(1).findings();
    assert_eq!(findings.iter().map(|it| it["folders"].as_array().unwrap().len()).collect_vec(), [1, 1, 1]);
}

#[test]
fn a_folder_of_other_things_is_an_error_and_a_clean_runs_folder_is_not() {
    let sandbox = Sandbox::new();
    sandbox.write("packed/night/findings.tar.gz", "");
    sandbox.write("sources/main.c", "");
    sandbox.store("hidden/.out", [sample(LANE_READ)]);
    sandbox.store("full", [sample(LANE_READ)]);
    sandbox.triage("packed").exits(2).says("unpack packed/night/findings.tar.gz");
    sandbox.triage("full packed").exits(2).says("there is no finding in packed");
    sandbox.triage("sources").exits(2).says("sources/main.c");
    sandbox.triage("hidden").exits(2).says("hidden/.out");
    sandbox.triage("packed/night/findings.tar.gz").exits(2);
    sandbox.write("full/more.zip", "");
    sandbox.triage("full").exits(1).says("full/more.zip is not unpacked");

    sandbox.store("empty", []);
    sandbox.write("kept/.gitkeep", "");
    sandbox.write("night/0/.campaign.json", "{}");
    sandbox.write("night/0.log", "");
    sandbox.triage("empty kept night").exits(0).says("no findings");
}

#[test]
fn a_link_out_of_the_folders_given_is_named_and_not_followed() {
    let sandbox = Sandbox::new();
    sandbox.store("elsewhere", [sample(LANE_READ)]);
    sandbox.store("night", []);
    symlink("../elsewhere", sandbox.path("night/shard")).unwrap();
    assert!(sandbox.triage("night --json").exits(3).says("night/shard is a link").findings().is_empty());
    assert_eq!(sandbox.triage("night night/shard --json").exits(1).findings()[0]["hits"], sample(LANE_READ).hits);
}

#[test]
fn replay_runs_the_entries_of_subfolders_too() {
    let (sandbox, folder) = Sandbox::with_finding();
    let named = |id: &str| Finding { id: id.into(), ..Finding::read(&sandbox.path(&folder)).unwrap() };
    sandbox.store("corpus", [named("sum")]);
    sandbox.store("corpus/mve/old", [named("sum"), named("deep")]);
    sandbox.llc("build", "LLVM version 32.0.0git", "s/vadd/vsub/");
    let report = sandbox.lanefuzz("replay --toolchain ./build --json").exits(1).json();
    let names = report["entries"].as_array().unwrap().iter().map(|entry| text(&entry["id"])).collect_vec();
    assert_eq!((names, &report["regression"]), (vec!["deep", "mve/old/sum", "sum"], &3.into()));
}

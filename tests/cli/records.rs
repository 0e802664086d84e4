//! What users add to a record or an expectations file survives every command that rewrites it.

use std::fs::File;

use lanefuzz::finding::{Finding, Status};

use crate::{
    PLAIN_PROFILE, Ran, Sandbox, text,
    triage::{LANE_READ, sample},
};

const NOTES: [&str; 6] =
    ["# On top", "owner = \"me\"", "# By the compiler", "built_by = 'ci'", "in_last_table = 1", "[mine.deep]\nx = [1]"];

impl Sandbox {
    fn annotate(&self, folder: &str) {
        let path = format!("{folder}/finding.toml");
        let record = self.read(&path).replace("[compiler]\n", "[compiler] # By the compiler\nbuilt_by = 'ci'\n");
        let record = format!("\u{feff}# On top\nowner = \"me\"\n{record}in_last_table = 1\n[mine.deep]\nx = [1]\n");
        self.write(&path, record.replace('\n', "\r\n"));
    }

    #[track_caller]
    fn annotated(&self, folder: &str) -> Finding {
        let record = self.read(&format!("{folder}/finding.toml"));
        NOTES.iter().for_each(|note| assert_eq!(record.matches(note).count(), 1, "{note} in {record}"));
        Finding::read(&self.path(folder)).unwrap()
    }
}

#[test]
fn notes_survive_marks_evidence_bisection_promotion_and_merging() {
    let (sandbox, folder) = Sandbox::with_finding();
    sandbox.annotate(&folder);
    sandbox
        .lanefuzz(&format!("triage --gather --finding {folder} --mark reported --url https://example.org/7"))
        .exits(0);
    assert!(sandbox.annotated(&folder).evidence.is_some());
    sandbox.lanefuzz(&format!("bisect {folder} --toolchain ./good --toolchain ./bad")).exits(0);
    let finding = sandbox.annotated(&folder);
    assert_eq!((finding.status, finding.releases.0.len()), (Status::Reported, 2));

    sandbox.lanefuzz(&format!("promote {folder} --name sum --toolchain ./bad")).exits(0);
    assert_eq!(sandbox.annotated("corpus/sum").url.as_deref(), Some("https://example.org/7"));
    sandbox.lanefuzz("triage --out merged").exits(0);
    assert_eq!(sandbox.annotated(&format!("merged/{}", finding.id)).status, Status::Reported);
}

#[test]
fn a_marked_finding_keeps_its_mark_and_notes_through_runs_and_reduction() {
    let sandbox = Sandbox::new();
    sandbox.write("plain.toml", PLAIN_PROFILE);
    sandbox.llc("bad", "LLVM version 31.1.0", "s/\\teors/\\torrs/");
    let run = "run plain.toml --toolchain ./bad --seed 1 --cases 64 --jobs 1 --no-reduce --json";
    let found = sandbox.lanefuzz(run).exits(1).findings();
    let id = text(&found.iter().find(|finding| finding["transform"] == "machine-sink").unwrap()["id"]);
    let folder = format!("findings/{id}");
    sandbox.annotate(&folder);
    let hits_before = Finding::read(&sandbox.path(&folder)).unwrap().hits;
    // Without this file, the next run has the same cases.
    std::fs::remove_file(sandbox.path("findings/.campaign.json")).unwrap();
    sandbox.lanefuzz(run).exits(1);
    sandbox.lanefuzz(&format!("triage --finding {id} --mark reported --url https://example.org/7")).exits(0);
    let original = sandbox.annotated(&folder);
    assert!(original.hits > hits_before);

    for (options, place) in [("--out small", format!("small/{id}")), ("", folder.clone())] {
        sandbox.lanefuzz(&format!("reduce {folder} {options}")).exits(0);
        let reduced = sandbox.annotated(&place);
        assert!(reduced.reduced && reduced.source.len() < original.source.len());
        assert_eq!((reduced.status, &reduced.url, reduced.hits), (Status::Reported, &original.url, original.hits));
    }
    assert_eq!(sandbox.annotated(&format!("{folder}/unreduced")).source, original.source);
}

#[test]
fn a_merged_finding_has_the_notes_of_every_copy() {
    let sandbox = Sandbox::new();
    sandbox.store("night/0", [sample(LANE_READ)]);
    sandbox.store("night/1", [Finding { summary: Some("A lane is read".into()), ..sample(LANE_READ) }]);
    sandbox.annotate(&format!("night/1/{LANE_READ}"));
    sandbox.write(&format!("night/1/{LANE_READ}/notes.txt"), "mine");
    sandbox.triage("night --out merged").exits(1);
    assert_eq!(sandbox.annotated(&format!("merged/{LANE_READ}")).summary.as_deref(), Some("A lane is read"));
    assert_eq!(sandbox.read(&format!("merged/{LANE_READ}/notes.txt")), "mine");
}

#[test]
fn an_update_of_expectations_keeps_their_comments() {
    let (sandbox, folder) = Sandbox::with_finding();
    let id = folder.trim_start_matches("findings/");
    let file = |seen: &str| {
        format!(
            "# Ours\nformat = 1\ntoolchain = \"LLVM version 30.1.0\"\n\n[entries]\n# Why\n{id} = \"{seen}\" # Ask\n"
        )
    };
    sandbox.write("ours.toml", file("crash"));
    sandbox.lanefuzz("replay findings --toolchain ./good --expectations ours.toml --update").exits(0);
    assert_eq!(sandbox.read("ours.toml"), file("pass"));
}

#[test]
fn output_that_cannot_be_written_is_an_error_unless_its_reader_has_gone() {
    let (sandbox, folder) = Sandbox::with_finding();
    let lanefuzz = |line: &str| {
        let mut command = sandbox.command(env!("CARGO_BIN_EXE_lanefuzz"));
        command.args(line.split(' '));
        command
    };
    let full = || File::options().write(true).open("/dev/full").unwrap();
    for line in ["triage --json", "triage", "replay findings --toolchain ./good --json", "completions bash", "--help"] {
        Ran::of(lanefuzz(line).stdout(full())).exits(2).says("cannot write the output");
    }
    Ran::of(lanefuzz(&format!("bisect {folder} --git --toolchain ./good")).stdout(full())).exits(125);
    sandbox.lanefuzz("replay findings --toolchain ./good --junit /dev/full").exits(2).says("cannot write /dev/full");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Ran::of(lanefuzz("triage --json").stdout(writer)).exits(1);
}

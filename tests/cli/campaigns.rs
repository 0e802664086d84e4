//! Runs that follow each other, share a folder, or meet with trouble.

use std::{
    collections::BTreeSet,
    fs,
    process::{Child, Stdio},
    time::Duration,
};

use itertools::Itertools;
use lanefuzz::finding::{Finding, Status};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

use crate::{
    PLAIN_PROFILE, Ran, Sandbox, program, text,
    toolchains::{ASSERTION, on_and},
};

const SOUND: &str = r#"exec "$real" "$@""#;
/// Notes a checksum of each batch's source.
const LOGGING: &str = r#"if grep -q '@f9(' "$source"; then cksum <"$source" >>"$LOG"; fi; exec "$real" "$@""#;

fn with_compiler(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("plain.toml", PLAIN_PROFILE);
    sandbox.wrapper("odd", "llc", body);
    sandbox
}

/// The real llc is the baseline, so its own bugs are left out.
fn line(options: &str) -> String {
    format!("run plain.toml --toolchain ./odd --baseline {} --seed 1 --json {options}", program("llc"))
}

fn start(sandbox: &Sandbox, options: &str) -> Child {
    fs::create_dir_all(sandbox.path("tmp")).unwrap();
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_lanefuzz"));
    command.args(shlex::split(&line(options)).unwrap()).env("TMPDIR", sandbox.path("tmp"));
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[track_caller]
fn wait_until(what: &str, holds: impl Fn() -> bool) {
    (0..2400).take_while(|_| !holds()).for_each(|_| std::thread::sleep(Duration::from_millis(50)));
    assert!(holds(), "gave up waiting until {what}");
}

fn stored(sandbox: &Sandbox) -> Vec<Finding> {
    sandbox.finding_folders().iter().map(|folder| Finding::read(folder).unwrap()).collect()
}

fn batches(sandbox: &Sandbox, options: &str) -> Vec<String> {
    sandbox.write("log", "");
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_lanefuzz"));
    let words = shlex::split(&line(&format!("--no-steering --no-reduce {options}"))).unwrap();
    Ran::of(command.args(words).env("LOG", sandbox.path("log"))).exits(0);
    sandbox.read("log").lines().map(str::to_owned).sorted().dedup().collect()
}

#[test]
fn shards_judge_the_cases_of_one_run_and_a_second_run_judges_others() {
    let sandbox = with_compiler(LOGGING);
    let whole = batches(&sandbox, "--cases 400 --out whole");
    assert_eq!(whole.len(), 6);
    // They share a folder, as they may on one machine.
    let shards = (0..3).flat_map(|shard| batches(&sandbox, &format!("--cases 400 --shard {shard}/3 --out shards")));
    assert_eq!(shards.sorted().collect_vec(), whole);
    let again = batches(&sandbox, "--cases 40 --out whole");
    assert!(!again.is_empty() && again != batches(&sandbox, "--cases 40 --out fresh"));
}

#[test]
fn a_second_run_neither_replays_nor_reduces_what_it_knows() {
    let sandbox = Sandbox::new();
    let first = sandbox.lanefuzz("run mve-ir --transform tail-predication --seed 1 --cases 96 --json").exits(1);
    let second = sandbox.lanefuzz("run mve-ir --transform tail-predication --seed 1 --cases 96 --json").exits(1);
    let second = second.says("goes on with new cases");
    assert!(!second.stderr.contains("replaying"), "{}", second.stderr);
    let ids = |ran: &Ran, new: bool| -> BTreeSet<String> {
        ran.findings().iter().filter(|it| it["new"] == new).map(|it| text(&it["id"]).to_owned()).collect()
    };
    assert!(!ids(&second, false).is_empty() && ids(&second, false).is_subset(&ids(&first, true)));
    assert_eq!(stored(&sandbox).len(), ids(&first, true).len() + ids(&second, true).len());
}

#[test]
fn a_rebuilt_compiler_fixes_a_finding_and_may_regress() {
    let sandbox = with_compiler(&on_and(ASSERTION));
    let status = || stored(&sandbox).iter().map(|finding| finding.status).collect_vec();
    sandbox.lanefuzz(&line("--cases 24")).exits(1);
    assert_eq!(status(), [Status::Open]);

    sandbox.wrapper("odd", "llc", SOUND);
    let ran = sandbox.lanefuzz(&line("--cases 24")).exits(0).says("1 stored finding now marked fixed");
    assert_eq!((status(), ran.json()["steered_around"].as_u64()), (vec![Status::Fixed], Some(0)));

    sandbox.wrapper("odd", "llc", &on_and(ASSERTION));
    let ran = sandbox.lanefuzz(&line("--cases 1")).exits(1).says("regression");
    assert_eq!((status(), text(&ran.findings()[0]["status"])), (vec![Status::Regression], "regression"));

    sandbox.mark_all(Status::Known);
    sandbox.lanefuzz(&line("--cases 96 --no-steering")).exits(0).says("marked as known");
}

#[test]
fn an_open_finding_fails_each_run_though_no_case_meets_it() {
    let sandbox = with_compiler(&on_and(ASSERTION));
    sandbox.lanefuzz(&line("--cases 24")).exits(1);
    // Only the stored source still crashes it.
    sandbox.wrapper(
        "odd",
        "llc",
        &format!("if grep -q '@kernel(' \"$source\"; then {}; fi; {SOUND}", on_and(ASSERTION)),
    );
    sandbox.lanefuzz(&line("--cases 24")).exits(1).says("still open");
    let itself = "run plain.toml --toolchain ./odd --baseline ./odd --seed 1 --cases 24";
    sandbox.lanefuzz(itself).exits(0);
}

#[test]
fn marks_stay_and_a_status_belongs_to_one_line_of_builds() {
    let (sandbox, folder) = Sandbox::with_finding();
    sandbox.write("plain.toml", PLAIN_PROFILE);
    let run = |toolchain: &str| sandbox.lanefuzz(&format!("run plain.toml --toolchain {toolchain} --seed 1 --cases 1"));
    let status = || Finding::read(&sandbox.path(&folder)).unwrap().status;
    let of_it = r"/^kernel:/,/^run:/ s/vadd/vsub/";
    sandbox.llc("bad", "LLVM version 31.1.0", of_it);
    sandbox.llc("mended", "LLVM version 32.1.0", "");
    sandbox.llc("trunk", "LLVM version 33.0.0git", of_it);

    // Neither an older release nor a later one fixes what the compiler that found it still has.
    for other in ["./good", "./mended"] {
        run(other).exits(0).says("each keeps its status");
        assert_eq!(status(), Status::Open);
    }
    assert!(!run("./bad").exits(1).stdout.contains("regression"));

    sandbox.lanefuzz(&format!("triage --finding {folder} --mark reported --url https://example.org/1")).exits(0);
    ["./good", "./mended", "./bad"].into_iter().for_each(|toolchain| _ = run(toolchain).exits(0));
    assert_eq!(status(), Status::Reported);

    // It is back after the release that mended it. The mark still holds for the release that it was made for.
    run("./trunk").exits(1).says("regression");
    sandbox.lanefuzz("triage --new").exits(1).says("regression");
    run("./bad").exits(0);
    sandbox.llc("trunk", "LLVM version 33.0.0git", "");
    run("./trunk").exits(0);
    let finding = Finding::read(&sandbox.path(&folder)).unwrap();
    assert_eq!((finding.status, finding.url.as_deref()), (Status::Reported, Some("https://example.org/1")));
}

/// Starts an endless run under nohup, sends it each of `signals` once it is compiling, and waits for its end.
fn signalled(signals: &[Signal]) -> Ran {
    let sandbox = with_compiler(&format!("if grep -q '@f9(' \"$source\"; then echo >>batches; fi; {SOUND}"));
    sandbox.write("batches", "");
    let mut command = sandbox.command("nohup");
    command.arg(env!("CARGO_BIN_EXE_lanefuzz")).args(shlex::split(&line("--time 8h --jobs 1")).unwrap());
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    for &signal in signals {
        let before = sandbox.read("batches").len();
        wait_until("it has gone on to another batch", || sandbox.read("batches").len() > before + 2);
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
    }
    Ran::of_output(child.wait_with_output().unwrap())
}

#[test]
fn a_run_outlives_a_hangup_under_nohup_and_says_what_cut_it_short() {
    let ran = signalled(&[Signal::SIGHUP, Signal::SIGTERM]).exits(0).says("cut short by SIGTERM");
    assert_eq!(ran.json()["cut_short_by"], "SIGTERM");
}

#[test]
fn two_processes_share_a_folder_and_count_every_hit() {
    let sandbox = with_compiler(&on_and(ASSERTION));
    let children = [0, 1].map(|_| start(&sandbox, "--cases 24 --no-steering"));
    let hits =
        children.map(|child| Ran::of_output(child.wait_with_output().unwrap()).exits(1).findings()[0]["hits"].clone());
    let hits: u64 = hits.iter().map(|hits| hits.as_u64().unwrap()).sum();
    assert_eq!(stored(&sandbox).iter().map(|finding| finding.hits).collect_vec(), [hits]);
}

#[test]
fn a_compiler_that_is_replaced_or_removed_ends_the_run() {
    let changes = [
        (r#"cp "$0" "$0.new"; echo >>"$0.new"; mv "$0.new" "$0""#, "odd was replaced during the run"),
        (r#"rm -f "$0""#, "odd was removed during the run"),
        ("real=/nowhere/llc", "/nowhere/llc"),
    ];
    for (change, message) in changes {
        let sandbox = with_compiler(&format!("if grep -q '@f9(' \"$source\"; then {change}; fi; {SOUND}"));
        sandbox.lanefuzz(&line("--cases 96")).exits(2).says(message);
        assert!(stored(&sandbox).is_empty());
    }
}

#[test]
fn a_full_disk_is_an_error_and_no_crash() {
    let full = "echo 'LLVM ERROR: IO failure on output stream: No space left on device' >&2; kill -ABRT $$";
    let sandbox = with_compiler(&format!("if grep -q '@f9(' \"$source\"; then {full}; fi; {SOUND}"));
    sandbox.lanefuzz(&line("--cases 96")).exits(2).says("cannot write temporary files");
    assert!(stored(&sandbox).is_empty());
}

#[test]
fn compilers_and_temporary_files_do_not_outlive_a_killed_run() {
    let stuck = r#"touch "$TMPDIR/bundle"; sleep 600 & echo $! >pid.new; mv pid.new pid; wait"#;
    let sandbox = with_compiler(&format!("if grep -q '@f9(' \"$source\"; then {stuck}; fi; {SOUND}"));
    let mut child = start(&sandbox, "--cases 96");
    wait_until("the compiler runs", || sandbox.path("pid").exists());
    child.kill().and_then(|()| child.wait()).unwrap();
    // What is left of a process that nobody has waited for has no command line.
    let command_line = format!("/proc/{}/cmdline", sandbox.read("pid").trim());
    wait_until("the compiler has ended", || fs::read(&command_line).unwrap_or_default().is_empty());
    wait_until("the files are gone", || fs::read_dir(sandbox.path("tmp")).unwrap().next().is_none());
}

#[test]
fn a_compiler_that_is_held_up_is_not_late() {
    // Stopped for longer than any limit on one function; a limit that ran out would send SIGABRT.
    let held = r#"trap 'touch aborted' ABRT; echo $$ >pid.new; mv pid.new pid; kill -STOP $$"#;
    let sandbox = with_compiler(&format!("if grep -q '@f1(' \"$source\" && mkdir once; then {held}; fi; {SOUND}"));
    let child = start(&sandbox, "--cases 2");
    wait_until("the compiler runs", || sandbox.path("pid").exists());
    std::thread::sleep(Duration::from_secs(5));
    kill(Pid::from_raw(sandbox.read("pid").trim().parse().unwrap()), Signal::SIGCONT).unwrap();
    Ran::of_output(child.wait_with_output().unwrap()).exits(0);
    assert!(!sandbox.path("aborted").exists());
}

#[test]
fn a_compiler_that_takes_too_much_memory_is_ended() {
    let sandbox = with_compiler(&format!(
        "if grep -q greedy \"$source\"; then {{ head -c 200000000 /dev/zero; sleep 600; }} | tail; fi; {SOUND}"
    ));
    sandbox.write("case.ll", "define i32 @run() {\n  ret i32 1 ; greedy\n}\n");
    let ran =
        sandbox.lanefuzz("check case.ll --target mve --toolchain ./odd --memory-limit 100 --compile-timeout 1h --json");
    assert_eq!(ran.exits(1).findings()[0]["kind"], "hang");
}

#[test]
fn the_summary_warns_of_a_transform_that_never_fires() {
    let sandbox = Sandbox::new();
    let transform = "[[transform]]\nname = 'idle'\nflags = ['-hexagon-mux=false']\n";
    sandbox.write("idle.toml", format!("target = 'mve'\nprograms = 'branches'\nlanguage = 'ir'\n{transform}"));
    let ran = sandbox.lanefuzz("run idle.toml --seed 1 --cases 16 --no-reduce --json");
    assert_eq!(ran.says("the transform idle never fired, in 16 cases").json()["never_fired"][0], "idle");
}

#[test]
fn a_transform_keeps_its_other_flags_beside_one_that_has_none() {
    let sandbox = Sandbox::new();
    let profile = "target = 'mve'\nprograms = 'branches'\nlanguage = 'ir'\n";
    let renamed = "[[transform]]\nname = 'renamed'\nflags = ['-no-such-option']\nor_flags = ['-disable-arm-loloops']\n";
    let gone = "[[transform]]\nname = 'gone'\nflags = ['-no-such-option']\noptional = true\n";
    sandbox.write("two.toml", format!("{profile}{renamed}{gone}"));
    let ran = sandbox.lanefuzz("run two.toml --seed 1 --cases 16 --no-reduce --json");
    let summary = ran.says("leaving out the transform gone").json();
    assert!(summary["profiles"]["two"]["renamed"].is_object(), "{summary}");
}
